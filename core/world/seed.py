"""A scenario, as it is copied into a game and locked."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field, field_validator
from pydantic.json_schema import SkipJsonSchema

from core.locales import Language
from core.messages import Frozen
from core.rules import Sheet
from core.rules.belongings import Label
from core.rules.schema.basics import Added, AddedWords
from core.rules.schema.money import Money
from core.world.basics import Variable
from core.world.effects import Carry, StoryEffect

MAX_REVEALS = 9
MAX_FOES = 12  # Of one kind.

Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,39}$")]

# A list of one may be written without its brackets.
Words = Annotated[tuple[str, ...], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]

# A picture or a sound from an installed pack: `PACK/path/in/pack`.
Media = Annotated[str, Field(min_length=1, max_length=200)]

Layer = Literal["music", "ambience", "effect"]
LAYERS: tuple[Layer, ...] = get_args(Layer)
Beat = Literal["scene", "find", "climax", "ending"]

Topic = Literal["time", "places", "character", "rules", "goal", "opening", "known", "glossary"]


class Section(Frozen):
    """A heading and its prose. With no topic, it stays behind the screen."""

    topic: Topic | None = None
    heading: str
    text: str


class ReadyMade(Frozen):
    name: str
    about: str = ""
    sheet: dict[str, int | str] = {}
    items: Words = ()  # Such as `3 torches` and `10 gp`.
    of_class: str = ""  # Written `class`. It gives a whole sheet, which `sheet` then changes.
    race: str = ""
    level: int = 1
    whole: SkipJsonSchema[Sheet | None] = None  # That sheet, made when a game locks its copy.


class StoryItem(Frozen):
    """An item with an id, which a condition can ask after and a translation can rename."""

    name: Label
    kind: Literal["weapon", "armour", "gear"] = "gear"
    locked: bool = False  # Only the seed's own effects bring it into the party, or take it out.


class Place(Frozen):
    name: str
    about: str = ""
    exits: Words = ()
    when: str | None = None  # Unknown and shut until this holds.
    keywords: Words = ()
    picture: Media | None = None  # Behind its title card.


class Track(Frozen):
    """One side of how an NPC feels about the party."""

    name: str = ""
    value: int = 0
    min: int = -5
    max: int = 5
    step: int = 1
    levels: dict[int, str] = {}  # A word for each value from which it applies.


class Act(Frozen):
    """Something that one NPC can do to the world, when the Referee has them do it."""

    about: str
    when: str | None = None
    repeat: bool = False
    effects: tuple[StoryEffect, ...]


class Npc(Frozen):
    name: str
    about: str = ""  # What anyone can see.
    place: str | None = None  # None: wherever the party is.
    when: str | None = None  # Off stage until this holds.
    persona: str = ""
    wants: str = ""
    knows: Words = ()  # Things that they are free to tell.
    covers: dict[str, str] = {}  # For each secret that they keep, what they say instead.
    truth: str = ""  # For the Referee alone.
    lines: Words = ()  # Small talk for rules-only play.
    keywords: Words = ()
    tracks: dict[Id, Track] = {"trust": Track()}
    acts: dict[Id, Act] = {}
    sheet: dict[str, int | str] | None = None  # Makes them a companion while with the party.
    items: Words = ()  # A companion's.
    creature: str | None = None  # Whose numbers they have, if it comes to a fight with them.
    model: str | None = None
    portrait: Media | None = None


class Secret(Frozen):
    text: str
    hint: str = ""
    tells: Words = ()
    gate: str | None = None
    sealed: bool = False
    private: bool = False  # Goes to its finder alone.


class Translation(Frozen):
    """What a seed hides and shows, as one language would put it. Only the Screen reads it."""

    lang: str
    secrets: dict[str, Secret] = {}
    hidden: tuple[str, ...] = ()
    public: tuple[str, ...] = ()
    by_model: bool = False


class FromCampaign(Frozen):
    """Who came from a campaign's earlier stories, and what those never revealed."""

    party: tuple[str, ...] = ()
    loose_ends: dict[str, str] = {}  # Of the seed's secrets, each with its story's title.
    # Only the Screen reads these: other secrets and wordings by id, and the last story's prose.
    withheld: tuple[tuple[str, Secret], ...] = ()
    backstory: tuple[str, ...] = ()


class Stakes(Frozen):
    """The check that an attempt calls for."""

    skill: str
    difficulty: str | None = None
    dc: int | None = None  # An author's own number, in place of the difficulty's.
    hidden: bool = False
    edge: int = 0  # Advantage or bonus dice if positive, the opposite if negative.
    who: str | None = None  # A character, or "all". None: whoever acts.


class Scripted(Frozen):
    text: str = ""
    say: str = ""  # Spoken by the move's NPC.
    effects: tuple[StoryEffect, ...] = ()


class Move(Frozen):
    """An action that the author foresaw, with its outcomes."""

    label: Annotated[str, Field(min_length=1, max_length=80)]
    keywords: Words = ()
    place: str | None = None
    npc: str | None = None
    when: str | None = None
    repeat: bool = False  # Otherwise it is gone once it has worked.
    check: Stakes | None = None
    success: Scripted
    partial: Scripted | None = None
    failure: Scripted | None = None

    @field_validator("failure")
    @classmethod
    def _costs_what_there_is(cls, failure: Scripted | None) -> Scripted | None:
        """A failure buys nothing, so it happens even to those who cannot pay."""
        if failure is None:
            return None
        effects = (e.but(up_to=True) if isinstance(e, Carry) else e for e in failure.effects)
        return failure.but(effects=tuple(effects))

    def outcomes(self) -> Iterator[Scripted]:
        return filter(None, (self.success, self.partial, self.failure))


class Foes(Frozen):
    creature: Annotated[str, Field(max_length=60)] = ""  # With none, that of its NPC.
    count: Annotated[  # For a party of one, of two, and so on. The last holds for any larger.
        tuple[Annotated[int, Field(ge=0, le=MAX_FOES)], ...],
        BeforeValidator(lambda v: v if isinstance(v, list | tuple) else [v]),
        Field(min_length=1, max_length=MAX_FOES),
    ] = (1,)
    name: Annotated[str, Field(max_length=36)] = ""  # In place of the creature's.
    npc: str | None = None  # Who it is, so that it speaks.
    far: bool = False

    def against(self, party: int) -> int:
        return self.count[: max(1, party)][-1]


class Encounter(Frozen):
    """A fight that the author wrote. It can be fought until it is won, and then it is `done`."""

    about: str = ""  # Tells the Referee when it would start.
    place: str | None = None
    when: str | None = None
    foes: Annotated[tuple[Foes, ...], Field(min_length=1, max_length=8)]
    surprised: Literal["nobody", "party", "foes"] = "nobody"
    spares: bool = False  # A character can go down in it, but cannot die.
    won: Scripted = Scripted()
    lost: Scripted = Scripted()
    fled: Scripted = Scripted()

    def outcomes(self) -> Iterator[Scripted]:
        return iter((self.won, self.lost, self.fled))

    @property
    def npcs(self) -> list[str]:
        return [each.npc for each in self.foes if each.npc]


class Ending(Frozen):
    title: str
    text: str = ""
    when: str | None = None  # With none, it is the Referee's call.


class Hook(Frozen):
    at: Literal["start", "before", "after", "failure"] = "after"
    every: Annotated[int, Field(gt=0)] | None = None
    when: str | None = None
    repeat: bool | None = None  # By default, one with only a condition fires once.
    text: str = ""  # Told to the table.
    brief: str = ""  # Told to the Referee.
    npc: str | None = None
    say: str = ""
    effects: tuple[StoryEffect, ...] = ()

    @property
    def repeats(self) -> bool:
        return bool(self.every or not self.when) if self.repeat is None else self.repeat


class PlotStep(Frozen):
    text: str
    after: str | None = None  # Its parent in the tree.
    when: str | None = None  # With none, it is the Referee's call.
    effects: tuple[StoryEffect, ...] = ()


class Lore(Frozen):
    text: str
    keys: Words = ()  # Words, or patterns written `/pattern/flags`.
    also: Words = ()  # More keys, of which `logic` says how many must be there too.
    logic: Literal["any", "all", "none", "not_all"] = "any"
    match_case: bool = False
    always: bool = False
    priority: int = 0  # When not all have room, the highest are kept.
    order: int = 0  # In a prompt, the lowest come first.
    recall: bool = True  # Recall may find it by its text, with no key named.
    when: str | None = None
    audience: Literal["table", "screen"] | Words = (
        "screen"  # Its names may be characters' or NPCs'.
    )


class Handout(Frozen):
    """Shown once: to whoever learns `secret`, or else to the table as soon as `when` holds."""

    kind: Literal["letter", "clipping", "screen", "file"] = "letter"
    title: Annotated[str, Field(min_length=1, max_length=80)]
    text: Annotated[str, Field(min_length=1, max_length=900)]
    secret: str | None = None
    when: str | None = None


class Cue(Frozen):
    """A sound. Of the cues in a layer that fit, the last plays, and one with `at` comes first."""

    layer: Layer = "music"
    audio: Media
    title: Annotated[str, Field(max_length=80)] = ""  # Shown in place of the file's name.
    place: str | None = None
    when: str | None = None
    at: Beat | None = None


class Clock(Frozen):
    start: Annotated[int, Field(ge=0, lt=24 * 60)] = 8 * 60  # Minutes after midnight.
    minutes_per_turn: Annotated[int, Field(ge=0, le=43_200)] = 10

    @field_validator("start", mode="before")
    @classmethod
    def _from_hours_and_minutes(cls, start: object) -> object:
        # YAML itself reads 22:30 as 1350, but leaves 08:30 as text.
        if isinstance(start, str) and ":" in start:
            hours, minutes = start.split(":")
            return int(hours) * 60 + int(minutes)
        return start


class Message(Frozen):
    role: Literal["system", "user", "assistant"]
    content: str


class Seed(Frozen):
    name: str
    title: str
    blurb: str = ""
    lang: Language = "en"
    rules: str | None = None  # With none, it plays by the table's.
    tone: str = ""
    sections: tuple[Section, ...] = ()
    characters: dict[Id, ReadyMade] = {}
    variables: dict[Id, Variable] = {}
    items: dict[Id, StoryItem] = {}
    money: Money | None = None  # In place of the rule pack's.
    creatures: Added = {}
    gear: Added = {}
    spells: Added = {}
    conditions: Added = {}
    words: AddedWords = {}
    places: dict[Id, Place] = {}  # The first is where the story starts.
    npcs: dict[Id, Npc] = {}
    secrets: dict[Id, Secret] = {}
    moves: dict[Id, Move] = {}
    fights: dict[Id, Encounter] = {}
    endings: dict[Id, Ending] = {}
    hooks: dict[Id, Hook] = {}
    plot: dict[Id, PlotStep] = {}
    lore: dict[Id, Lore] = {}
    handouts: dict[Id, Handout] = {}
    cues: dict[Id, Cue] = {}
    clock: Clock | None = None
    closed_world: bool = False  # The Referee may make no places.
    talk_takes_time: bool = False
    reveals_per_turn: Annotated[int, Field(ge=1, le=MAX_REVEALS)] = 1  # By the Referee.
    prompts: dict[Literal["referee", "narrator", "voice", "scribe"], tuple[Message, ...]] = {}
    translations: tuple[Translation, ...] = ()  # Added when a game locks its copy.
    from_campaign: FromCampaign = FromCampaign()  # So is this.

    def script(self, role: str) -> tuple[tuple[str, str], ...]:
        """The author's own messages for a role, if any, in place of the usual two."""
        own = (messages for name, messages in self.prompts.items() if name == role)
        return tuple((each.role, each.content) for each in next(own, ()))

    def wordings(self) -> Iterator[tuple[str, Secret]]:
        """Each secret with its id: as it is written, and then as each translation has it."""
        for version in (self.secrets, *(each.secrets for each in self.translations)):
            yield from version.items()
        yield from self.from_campaign.withheld

    @property
    def hidden_sections(self) -> tuple[Section, ...]:
        return tuple(section for section in self.sections if section.topic is None)
