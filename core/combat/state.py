"""A fight as it is stored. `Combat` works on a copy, so a stored one never changes."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from core.catalogue.acts import Lasting
from core.catalogue.entries import Creature
from core.messages import Frozen
from core.rules import CheckResult, Initiative
from core.rules.schema.basics import Text

Side = Literal["party", "foes"]
Result = Literal["won", "lost", "fled"]


class Order(Frozen):
    """What someone tells a fighter to do. An `answer` with no `power` turns an offer down."""

    do: Literal[
        "use",
        "ready",
        "closer",
        "away",
        "flee",
        "yield",
        "escape",
        "wait",
        "stunt",
        "auto",
        "answer",
    ] = "use"
    power: str = ""
    targets: tuple[str, ...] = ()
    slot: int = 0
    edge: int = 0
    cover: str = ""  # A condition that the targets have against this alone.


@dataclass(slots=True)
class Mark:
    """What one effect has left on a fighter. Its conditions end together."""

    conditions: list[str]
    lasting: Lasting = field(default_factory=Lasting)
    by: str = ""
    power: str = ""
    slot: int = 0
    clock: str = ""  # It counts this fighter's turns:
    at: Literal["start", "end"] = "start"  # their starts or their ends,
    left: int | None = None  # until so many have passed.
    needs_focus: bool = False  # It ends with its giver's concentration.
    save: str = ""
    dc: int = 0
    max_hp: int = 0
    temp_hp: int = 0  # These go when it does.
    is_hold: bool = False
    is_spell: bool = False
    decoys_lost: int = 0


@dataclass(slots=True)
class Turn:
    """What a fighter has left, until their next turn starts."""

    action: int = 1
    bonus: int = 1
    reaction: int = 1
    move: int = 1
    attacks: int = 0  # Of an action that they have begun.
    legendary: int = 3
    defences: int = 0  # That they have made this round.
    has_charged: bool = False
    has_fought: bool = False  # They have attacked, or been hurt since their last turn.
    spell: Literal["bonus", "levelled"] | None = None  # That they have cast.
    readied: Order | None = None


@dataclass(slots=True)
class Fighter:
    """A `character`, a `creature`, or with neither only a name in the order."""

    id: str
    name: str
    side: Side
    character: str = ""
    creature: str = ""
    npc: str = ""
    group: str = ""  # What twins are called, before their numbers.
    stats: dict[str, int] = field(default_factory=dict)  # Those that no sheet holds.
    marks: list[Mark] = field(default_factory=list)
    spent: dict[str, int] = field(default_factory=dict)  # Of what has limited uses.
    turn: Turn = field(default_factory=Turn)
    spot: int = 0  # Those who share one, other than 0, are engaged.
    far: bool = False
    gone: Literal["fled", "yielded", "absent"] | None = None
    focus: str = ""  # The power that they are concentrating on.
    hurt_by: tuple[str, ...] = ()  # Types of damage, since their last turn.
    plans: tuple[Order, ...] = ()  # Sent before their turn.

    def copy(self) -> Self:
        marks = [replace(each, conditions=[*each.conditions]) for each in self.marks]
        stats, spent = dict(self.stats), dict(self.spent)
        return replace(self, stats=stats, marks=marks, spent=spent, turn=replace(self.turn))


@dataclass(frozen=True, slots=True)
class Step:
    """Something that has yet to happen. A question can stop a fight between any two."""

    do: Literal[
        "order",
        "play",
        "aim",
        "release",
        "approach",
        "retreat",
        "flee",
        "attack",
        "strike",
        "land",
        "offer",
        "begin_turn",
        "end_turn",
        "close_turn",
        "next_turn",
    ]
    who: str = ""
    power: str = ""
    targets: tuple[str, ...] = ()
    slot: int = 0
    order: Order | None = None
    options: tuple[str, ...] = ()  # Of an offer.
    why: str = ""  # What the offer answers.
    defence: str = ""
    check: CheckResult | None = None
    causes: tuple[Text | str, ...] = ()
    hit: bool = True
    critical: bool = False


@dataclass(slots=True)
class Fight:
    """With no foes, it is what still lasts on the party from the one before."""

    id: str = ""
    fighters: dict[str, Fighter] = field(default_factory=dict)
    order: Initiative = field(default_factory=Initiative)  # Of the fighters' ids.
    creatures: dict[str, Creature] = field(default_factory=dict)  # Those that no catalogue has.
    agenda: list[Step] = field(default_factory=list)
    question: Step | None = None
    used: list[str] = field(default_factory=list)  # This turn, of what is allowed once a turn.
    seen: list[str] = field(default_factory=list)  # Who is past which shock, or safe from what.
    spares: bool = False  # A character can go down in it, but cannot die.
    joined: int = 0  # How many ever have, so that no id is used twice.
    version: int = 0  # Rises with each command at a table, which outdates its buttons.

    @property
    def is_on(self) -> bool:
        return any(each.side == "foes" for each in self.fighters.values())

    @property
    def has_started(self) -> bool:
        return self.order.round > 0

    @property
    def current(self) -> Fighter | None:
        return self.fighters[self.order.current.name] if self.order.current else None

    @property
    def awaited(self) -> Fighter | None:
        return self.fighters[self.question.who] if self.question else self.current

    def played_as(self, character: str) -> Fighter | None:
        return next((each for each in self.fighters.values() if each.character == character), None)

    def copy(self) -> Self:
        return replace(
            self,
            fighters={id: each.copy() for id, each in self.fighters.items()},
            creatures=dict(self.creatures),
            agenda=[*self.agenda],
            used=[*self.used],
            seen=[*self.seen],
        )
