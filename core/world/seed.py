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
    name: str  # By default, its id.
    about: str = ""  # Who they are, in words that all can read.
    sheet: dict[str, int | str] = {}  # Values by the rule pack's names, such as `{wits: 2}`.
    items: Words = ()  # What they start with, such as `3 torches` and `10 gp`.
    of_class: str = ""  # Written `class`. It gives a whole sheet, which `sheet` then changes.
    race: str = ""  # With a `class`: their race.
    level: int = 1  # With a `class`: their level.
    # Not for authors. That sheet, made when a game locks its copy.
    whole: SkipJsonSchema[Sheet | None] = None


class StoryItem(Frozen):
    """An item with an id, which a condition can ask after and a translation can rename."""

    name: Label  # By default, its id.
    kind: Literal["weapon", "armour", "gear"] = "gear"  # What sort of thing it is.
    # Only the seed's own effects bring it into the party or take it out, though players may pass it
    # around. One of the same name from another story does not count.
    locked: bool = False


class Place(Frozen):
    name: str  # By default, its id.
    about: str = ""  # What anyone there can see.
    exits: Words = ()  # The places that it leads to. Each leads one way only.
    when: str | None = None  # Unknown and shut until this condition holds.
    keywords: Words = ()  # Words that lead here when typed, with no model.
    picture: Media | None = None  # A file to put behind its title card.


class Track(Frozen):
    """One side of how an NPC feels about the party."""

    name: str = ""
    value: int = 0  # At the start.
    min: int = -5  # The lowest that it goes.
    max: int = 5  # The highest that it goes.
    step: int = 1  # The most that the Referee may move it in one turn.
    levels: dict[int, str] = {}  # Words that players see, each from its value up: `{3: warm}`.


class Act(Frozen):
    """Something that one NPC can do to the world, when the Referee has them do it."""

    about: str  # Tells the Referee what it is.
    when: str | None = None  # It can be done only while this condition holds.
    repeat: bool = False  # It can be done more than once.
    effects: tuple[StoryEffect, ...]  # What it changes.


class Npc(Frozen):
    name: str  # By default, their id.
    about: str = ""  # What anyone can see.
    place: str | None = None  # Where they are. With none, wherever the party is.
    when: str | None = None  # Off stage until this condition holds.
    persona: str = ""  # Their manner, for their Voice.
    wants: str = ""  # What they are after.
    knows: Words = ()  # Things that their Voice is free to tell.
    covers: dict[str, str] = {}  # For each secret that they keep, what they say instead.
    truth: str = ""  # For the Referee alone.
    lines: Words = ()  # Their small talk, with no model.
    keywords: Words = ()  # Words that address them, with no model.
    tracks: dict[Id, Track] = {"trust": Track()}  # By default, one called `trust`.
    acts: dict[Id, Act] = {}  # By id.
    # Makes them a companion while they have no `place`. Up to two act in each round.
    sheet: dict[str, int | str] | None = None
    items: Words = ()  # What a companion starts with.
    creature: str | None = None  # Whose numbers they have, if it comes to a fight with them.
    model: str | None = None  # Their Voice's own, if it is in the operator's `model.npc_models`.
    portrait: Media | None = None  # A file for their scenes' cards, and their lines on Discord.


class Secret(Frozen):
    text: str  # What its finder is told.
    hint: str = ""  # Given when a move fails to find it, or the story stalls.
    tells: Words = ()  # Words that would give it away. `Oban + silver` needs both.
    gate: str | None = None  # The condition for finding it. With none, the Referee judges.
    sealed: bool = False  # Kept even from the Referee until its gate is open.
    private: bool = False  # Goes to its finder alone, by DM.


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

    skill: str  # One of the rule pack's.
    difficulty: str | None = None  # One of the rule pack's. With none, its first.
    dc: int | None = None  # An author's own number, in place of the difficulty's.
    hidden: bool = False  # The players do not see the roll.
    edge: int = 0  # Advantage or bonus dice if positive, the opposite if negative.
    who: str | None = None  # A character, or `all`. With none, whoever acts.


class Scripted(Frozen):
    text: str = ""  # What the table is told.
    say: str = ""  # A line for the move's NPC, or for a fight's first NPC.
    effects: tuple[StoryEffect, ...] = ()  # What it changes.


class Move(Frozen):
    """An action that the author foresaw, with its outcomes."""

    # What its button says. By default, its id.
    label: Annotated[str, Field(min_length=1, max_length=80)]
    keywords: Words = ()  # Words that choose it when typed, with no model.
    place: str | None = None  # It is open only here.
    npc: str | None = None  # It is open only while they are present.
    when: str | None = None  # It is open only while this condition holds.
    repeat: bool = False  # Otherwise it is gone once it has worked, even in part.
    check: Stakes | None = None  # With none, it always succeeds.
    success: Scripted  # What happens if it works.
    partial: Scripted | None = None  # If it partly works. With none, `success`.
    failure: Scripted | None = None  # It also gives the hint of each secret that was missed.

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
    # The rule pack's or the seed's. With none, that of its `npc`.
    creature: Annotated[str, Field(max_length=60)] = ""
    # A number, or one for each size of party: `[0, 1, 3]` is for one, two, and three or more.
    count: Annotated[
        tuple[Annotated[int, Field(ge=0, le=MAX_FOES)], ...],
        BeforeValidator(lambda v: v if isinstance(v, list | tuple) else [v]),
        Field(min_length=1, max_length=MAX_FOES),
    ] = (1,)
    name: Annotated[str, Field(max_length=36)] = ""  # In place of the creature's.
    npc: str | None = None  # Which NPC it is, so that it speaks.
    far: bool = False  # It begins at a distance.

    def against(self, party: int) -> int:
        return self.count[: max(1, party)][-1]


class Encounter(Frozen):
    """A fight that the author wrote. It can be fought until it is won, and then it is `done`."""

    about: str = ""  # Lets the Referee start it too, and says when. Players never see it.
    place: str | None = None  # It can start only here.
    # It can start only while this holds. Until then, a move or hook for it waits.
    when: str | None = None
    # Or one line, such as `Snik and 1 goblin per player`.
    foes: Annotated[tuple[Foes, ...], Field(min_length=1, max_length=8)]
    surprised: Literal["nobody", "party", "foes"] = "nobody"  # Who is caught off guard.
    spares: bool = False  # A character can go down in it, but cannot die.
    won: Scripted = Scripted()  # If the party wins.
    lost: Scripted = Scripted()  # If the party loses.
    fled: Scripted = Scripted()  # If the party runs away.

    def outcomes(self) -> Iterator[Scripted]:
        return iter((self.won, self.lost, self.fled))

    @property
    def npcs(self) -> list[str]:
        return [each.npc for each in self.foes if each.npc]


class Ending(Frozen):
    title: str  # By default, its id.
    text: str = ""  # What the table is told.
    when: str | None = None  # With no condition, the Referee may choose it, after 8 turns.


class Hook(Frozen):
    # `before` a turn's ruling, `after` the turn, at the game's `start`, or on a `failure` whose
    # outcome has no cost.
    at: Literal["start", "before", "after", "failure"] = "after"
    every: Annotated[int, Field(gt=0)] | None = None  # It fires every so many turns.
    when: str | None = None  # It fires only while this condition holds.
    # By default, one with only a `when` fires once, and any other each time.
    repeat: bool | None = None
    text: str = ""  # Told to the table.
    brief: str = ""  # Told to the Referee, for its next ruling.
    npc: str | None = None  # Who speaks `say`. The hook waits until they are present.
    say: str = ""  # Their line.
    effects: tuple[StoryEffect, ...] = ()  # What it changes.

    @property
    def repeats(self) -> bool:
        return bool(self.every or not self.when) if self.repeat is None else self.repeat


class PlotStep(Frozen):
    text: str  # What happens, for the Referee.
    after: str | None = None  # Its parent in the tree, which must be written above it.
    when: str | None = None  # It is reached as soon as this holds. With none, the Referee judges.
    effects: tuple[StoryEffect, ...] = ()  # What reaching it changes.


class Lore(Frozen):
    text: str  # What the model is shown.
    keys: Words = ()  # Words, or regular expressions written `/pattern/flags`.
    also: Words = ()  # More keys, which must be there too.
    logic: Literal["any", "all", "none", "not_all"] = "any"  # How many of `also` must be there.
    match_case: bool = False  # Keys match only in their own letter case.
    always: bool = False  # It needs no key.
    priority: int = 0  # When not all have room, the highest are kept.
    order: int = 0  # In a prompt, the lowest come first.
    recall: bool = True  # Recall may find it by its text, with no key named.
    # It counts only while this holds. If it has no keys, it then needs none.
    when: str | None = None
    # Who may know it. A list names characters and NPCs.
    audience: Literal["table", "screen"] | Words = "screen"


class Handout(Frozen):
    """Shown once: to whoever learns `secret`, or else to the table as soon as `when` holds."""

    # How it is drawn. In a `file`, a line such as `Name: Mo` is set as a field.
    kind: Literal["letter", "clipping", "screen", "file"] = "letter"
    title: Annotated[str, Field(min_length=1, max_length=80)]  # By default, its id.
    text: Annotated[str, Field(min_length=1, max_length=900)]  # What is written on it.
    secret: str | None = None  # It goes to whoever learns this secret.
    # It waits for this condition. With no `secret` either, it is given at the opening.
    when: str | None = None


class Cue(Frozen):
    """A sound. Of the cues in a layer that fit, the last plays, and one with `at` comes first."""

    # Music and ambience are sent when they change, and an effect each time that it comes to fit.
    layer: Layer = "music"
    audio: Media  # An MP3, OGG, M4A, WAV or FLAC file of at most 8 MB.
    title: Annotated[str, Field(max_length=80)] = ""  # Shown in place of the file's name.
    place: str | None = None  # It fits only here.
    when: str | None = None  # It fits only while this condition holds.
    at: Beat | None = None  # It fits only at this moment.


class Clock(Frozen):
    # The time of day, such as `"22:30"`, or minutes after midnight. By default, 08:00.
    start: Annotated[int, Field(ge=0, lt=24 * 60)] = 8 * 60
    # Added by each turn that takes time.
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
    role: Literal["system", "user", "assistant"]  # Whose message the model takes it for.
    content: str  # Its text, which may hold `{{system}}`, `{{history}}` and `{{now}}`.


class Seed(Frozen):
    name: str  # Not for authors. The file's name.
    title: str  # By default, that in a `NAME.json` beside the file, or the first `# Heading`.
    blurb: str = ""  # A line for the list of stories.
    # A language's code, such as `zh`. By default, it is judged from the text.
    lang: Language = "en"
    # A rule pack. By default, the bundled one that has the seed's skills if it has moves,
    # characters or fights, and otherwise the chat's own.
    rules: str | None = None
    tone: str = ""  # How the Narrator should sound.
    sections: tuple[Section, ...] = ()  # Not for authors. The Markdown below the front matter.
    characters: dict[Id, ReadyMade] = {}  # Ready-made ones, which players get in order.
    variables: dict[Id, Variable] = {}  # Numbers, flags, texts and lists that code keeps.
    items: dict[Id, StoryItem] = {}  # Only those that need an id. Any other is just a name.
    money: Money | None = None  # In place of the rule pack's, with the same fields.
    creatures: Added = {}  # Added to the rule pack's.
    gear: Added = {}  # Weapons and armour of its own.
    spells: Added = {}  # Added to the rule pack's.
    conditions: Added = {}  # States such as being poisoned.
    words: AddedWords = {}  # Names that fight data needs, such as a new type of damage.
    places: dict[Id, Place] = {}  # The first is where the story starts.
    npcs: dict[Id, Npc] = {}  # The people whom no player plays.
    secrets: dict[Id, Secret] = {}  # What is there to be found out.
    moves: dict[Id, Move] = {}  # With no model, these and the exits are the game.
    fights: dict[Id, Encounter] = {}  # The effect `fight` starts one.
    endings: dict[Id, Ending] = {}  # The first whose condition holds after a turn ends the game.
    hooks: dict[Id, Hook] = {}  # What happens by itself.
    # A tree of what may happen. Reaching a step rules out its siblings and all below them. With
    # none, the model plans a few steps ahead.
    plot: dict[Id, PlotStep] = {}
    lore: dict[Id, Lore] = {}  # Background, which the model is shown when it comes up.
    handouts: dict[Id, Handout] = {}  # Documents for the players.
    cues: dict[Id, Cue] = {}  # Music and other sounds.
    clock: Clock | None = None  # The time of day.
    closed_world: bool = False  # The Referee may make no places, as on a ship or in a prison.
    talk_takes_time: bool = False  # Clocks move even in a turn of mere talk.
    # The most secrets that the Referee may reveal in a turn. `/gm pace` outranks it, and moves and
    # hooks are never held back.
    reveals_per_turn: Annotated[int, Field(ge=1, le=MAX_REVEALS)] = 1
    # Messages to send in place of a role's usual ones.
    prompts: dict[Literal["referee", "narrator", "voice", "scribe"], tuple[Message, ...]] = {}
    translations: tuple[Translation, ...] = ()  # Not for authors. Added when a game locks its copy.
    from_campaign: FromCampaign = FromCampaign()  # Not for authors. So is this.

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
