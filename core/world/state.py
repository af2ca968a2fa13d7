"""The state of one game at one moment."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Annotated, Any, Self, TypeVar, cast

from pydantic import AliasChoices, Field, InstanceOf

from core.combat.state import Fight
from core.messages import Frozen
from core.rules import Pack, Sheet
from core.rules.schema.money import Money
from core.world.basics import MAX_PICTURES, Appearance, Audience, Picture, Value, Variable
from core.world.effects import Engage
from core.world.seed import Npc, Place, PlotStep, Seed, Track
from core.world.systems import System, SystemState

MAX_PINNED = 10  # Pinned variables. Prompts give these in full, as they do clocks.
# Variables last touched or mentioned that prompts give in full too. The rest are only named.
MAX_ACTIVE = 20

Function = TypeVar("Function", bound=Callable[..., Any])


class Character(Frozen):
    name: str
    about: str = ""
    sheet: Sheet = Sheet()
    origin: str = ""  # The id of the player's own character that it is a copy of.


class Sighting(Frozen):
    """An NPC as the party last saw them."""

    place: str | None
    condition: str = ""
    gone: bool = False


class Perspective(Frozen):
    """Where one character is and what they have seen, beyond the table."""

    group: tuple[str, ...] = ()  # Those who are away from the party together. Empty: with it.
    place: str | None = None
    hinted: tuple[str, ...] = ()
    visited: tuple[str, ...] = ()
    met: dict[str, Sighting] = {}


class Countdown(Frozen):
    due: int
    turns: int
    then: str
    audience: Audience


class Fact(Frozen):
    subject: str
    text: str
    audience: Audience


class FightStory(Frozen):
    """What the story keeps beside the fight that is on."""

    place: str | None = None
    authored: tuple[str, ...] = ()  # The seed's fights that it is made of.
    events: tuple[str, ...] = ()  # What has happened since the Narrator last told of it.


def derived(work_out: Function) -> Function:
    """Keep the answer for as long as its world lives. Callers share it, so none may change it.

    A turn asks one world the same things many times, and a world never changes.
    """

    @wraps(work_out)
    def cached(world: "World", *arguments: Hashable) -> Any:
        try:
            known = object.__getattribute__(world, "_derived")
        except AttributeError:
            object.__setattr__(world, "_derived", known := {})
        if (key := (work_out, arguments)) not in known:
            known[key] = work_out(world, *arguments)
        return known[key]

    return cast(Function, cached)


class World(Frozen):
    """Changed only by `apply`. A dump leaves out what is stored elsewhere."""

    __slots__ = ("_derived",)  # Not a field, so a changed copy starts without it.

    seed: Seed = Field(exclude=True)
    pack: Pack = Field(exclude=True)
    systems: dict[str, InstanceOf[System[Any, Any]]] = Field(default={}, exclude=True)
    planned: dict[str, PlotStep] = Field(default={}, exclude=True)  # By the model.
    skill_tracks: dict[str, Track] = Field(default={}, exclude=True)  # Every NPC has these.
    scene: tuple[str, ...] = Field(default=(), exclude=True)  # Set inside a private scene.
    lang: str = Field(default="en", exclude=True)  # Its table's, so that it never rewinds.
    unplayed: frozenset[str] = Field(default=frozenset(), exclude=True)  # With no player seated.
    solo: bool = False  # A private chat, where the table and its one player are the same.
    turn: int = 0
    narrated: int = 0  # How many of those turns were the keeper's narration, which takes no time.
    untimed: int = 0  # How many were only talk or a look around, which take none either.
    stood_still: bool = False  # The last one played was such a turn.
    place: str | None = None  # If the party has split in the open, that of the group in view.
    elsewhere: dict[str, str] = {}  # Where the others are, with the NPCs who travel with them.
    busy: tuple[str, ...] = ()  # Those of a split party who have had this tick of the clock.
    made_places: dict[str, Place] = {}  # Each has one exit: back to where it was reached from.
    visited: tuple[str, ...] = ()
    noticed: tuple[tuple[str, str], ...] = ()  # The ways seen open to places that can be hidden.
    characters: dict[str, Character] = {}
    appearances: dict[str, tuple[Appearance, ...]] = {}  # By character. The table's comes first.
    changed_values: dict[str, Value] = {}
    made_variables: dict[str, Variable] = {}
    house_rules: dict[str, str] = {}
    made_npcs: dict[str, Npc] = {}
    moved_npcs: dict[str, str | None] = {}
    met: dict[str, Sighting] = {}
    conditions: dict[str, str] = {}
    silenced: tuple[str, ...] = ()
    moved_tracks: dict[str, int] = {}
    retired: tuple[str, ...] = ()
    found: dict[str, Audience] = {}
    hinted: tuple[str, ...] = ()
    facts: tuple[Fact, ...] = ()
    done: tuple[str, ...] = ()
    ending: str | None = None
    pinned: tuple[str, ...] = ()
    touched: tuple[str, ...] = ()  # The latest last.
    remembered: dict[str, str] = {}
    minutes: int = 0
    countdowns: dict[str, Countdown] = {}
    plot: dict[str, str] = {}  # The steps reached, in order, with their text.
    perspectives: dict[str, Perspective] = Field(
        default={}, validation_alias=AliasChoices("perspectives", "asides")
    )
    lurking: dict[str, tuple[str, ...]] = {}  # NPCs who are on stage only for these characters.
    edited_npcs: dict[str, Npc] = {}
    pictures: Annotated[tuple[Picture, ...], Field(max_length=MAX_PICTURES)] = ()
    briefs: tuple[str, ...] = ()  # For the next ruling.
    quiet_turns: int = 0
    system_states: dict[str, SystemState] = {}
    fight: Fight | None = None
    fight_story: FightStory | None = None
    coming: tuple[Engage, ...] = ()  # Foes who have been called for. Their dice wait for a turn.
    begun: dict[str, str | None] = {}  # The seed's fights that have started, and where.

    @classmethod
    def begin(cls, seed: Seed, pack: Pack, lang: str, solo: bool) -> Self:
        start = next(iter(seed.places), None)
        visited = (start,) if start else ()
        pinned = tuple(id for id, each in seed.variables.items() if each.pinned)[:MAX_PINNED]
        return cls(
            seed=seed, pack=pack, lang=lang, solo=solo, place=start, visited=visited, pinned=pinned
        )

    def equipped(self, **parts: object) -> Self:
        """With these of the parts that a dump leaves out. If it has them, what it derived stays."""
        has = all((own := getattr(self, k)) is part or own == part for k, part in parts.items())
        return self if has else self.but(**parts)

    @property
    def turns_played(self) -> int:
        """What clocks, hooks and conditions count."""
        return self.turn - self.narrated - self.untimed

    @property
    def audience(self) -> Audience:
        """Who is listening to the story."""
        return self.scene or "table"

    @property
    def is_fighting(self) -> bool:
        """Whether those who are in view are."""
        fight, story = self.fight, self.fight_story
        is_here = story is not None and story.place == self.place
        return bool(fight and fight.is_on and fight.has_started and is_here)

    @property
    def money(self) -> Money:
        return self.seed.money or self.pack.money

    @property
    def variables(self) -> dict[str, Variable]:
        made = self.made_variables
        return self.seed.variables | made if made else self.seed.variables

    @property
    @derived
    def values(self) -> dict[str, Value]:
        return {id: each.start for id, each in self.variables.items()} | self.changed_values

    @property
    def npcs(self) -> dict[str, Npc]:
        made, edited = self.made_npcs, self.edited_npcs
        return self.seed.npcs | made | edited if made or edited else self.seed.npcs

    @property
    @derived
    def places(self) -> dict[str, Place]:
        """A way leads to a made place only for those who have been there."""
        places = self.seed.places | self.made_places if self.made_places else self.seed.places
        for id, made in self.made_places.items():
            for origin in made.exits if id in self.visited else ():
                places[origin] = places[origin].but(exits=(*places[origin].exits, id))
        return places

    @property
    def nearest_authored(self) -> str | None:
        """The author's place that this one was reached from, or this one itself."""
        place = self.place
        while place in self.made_places:
            place = next(iter(self.made_places[place].exits), None)
        return place

    def whereabouts(self, npc: str) -> str | None:
        return self.elsewhere.get(npc) or self.moved_npcs.get(npc, self.npcs[npc].place)

    def tracks(self, npc: str) -> dict[str, Track]:
        return self.skill_tracks | self.npcs[npc].tracks

    def feeling(self, track: str) -> int:
        """`track` is an NPC's id and a track's, such as `grey.trust`."""
        npc, _, id = track.rpartition(".")
        return self.moved_tracks.get(track, self.tracks(npc)[id].value)

    @property
    def in_focus(self) -> set[str]:
        """The variables that prompts give in full: the pinned, the clocks and the last touched."""
        always = {*self.pinned, *(id for id, each in self.seed.variables.items() if each.tick)}
        latest = dict.fromkeys((*reversed(self.touched), *self.variables))
        return always | {*[id for id in latest if id not in always][:MAX_ACTIVE]}

    @property
    def steps(self) -> dict[str, PlotStep]:
        """The plot that is still ahead. Reaching a step prunes its siblings and all below them."""
        ahead: dict[str, PlotStep] = {}
        parents, tree = {next(reversed(self.plot), None)}, self.seed.plot | self.planned
        while children := {
            id: s for id, s in tree.items() if s.after in parents and id not in ahead
        }:
            ahead |= children
            parents = {*children}
        return ahead

    @property
    def next_steps(self) -> dict[str, PlotStep]:
        here = next(reversed(self.plot), None)
        return {id: s for id, s in (self.seed.plot | self.planned).items() if s.after == here}
