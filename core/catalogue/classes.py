"""Classes, subclasses and races: what each gives a character, level by level."""

from typing import Any

from pydantic import NonNegativeInt, PositiveInt, model_validator

from core.catalogue.acts import Key
from core.messages import Frozen
from core.rules.belongings import Rest
from core.rules.schema.basics import Formula, Id, Text


class Pool(Frozen):
    """The uses of a feature, which become a counter."""

    most: Formula = "1"
    refills: Rest = "long"


class Pick(Frozen):
    """So many more to choose. Those under one key, which is a word, add up to one choice."""

    count: NonNegativeInt = 1
    among: tuple[Key, ...] = ()  # Features or stats, the obvious ones first.
    rank: Id | None = None  # What a chosen stat becomes,
    over: Id | None = None  # and what it must be already.


class Gains(Frozen):
    """What one level gives. A plain list is its features."""

    features: tuple[Key, ...] = ()  # Traits, and the gear or kinds of gear that they can use.
    spells: tuple[Key, ...] = ()  # Beside those that they choose.
    stats: dict[Id, Formula] = {}  # Or a rank. Worked out anew at each later level.
    counters: dict[Key, Pool] = {}  # By feature, which they gain with it.
    picks: dict[Key, Pick] = {}
    raises: dict[Id, int] = {}
    points: NonNegativeInt = 0  # To add to abilities of their choice.

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, written: Any) -> Any:
        return {"features": written} if isinstance(written, list) else written


class Track(Frozen):
    name: Text
    of: Key | None = None  # The class of a subclass, or the race of a subrace.
    levels: dict[PositiveInt, Gains]


class Magic(Frozen):
    """Its spells are those that list the class."""

    slots: dict[PositiveInt, tuple[NonNegativeInt, ...]]  # From each of these levels on.
    cantrips: dict[PositiveInt, Formula] = {}
    spells: dict[PositiveInt, Formula]  # How many are known or prepared.
    obvious: tuple[Key, ...] = ()


class CharacterClass(Track):
    abilities: tuple[Id, ...]  # The most needed first.
    wears: tuple[Key, ...] = ()
    carries: dict[Key, PositiveInt] = {}
    magic: Magic | None = None


class Race(Track):
    size: Key | None = None
    speed: PositiveInt | None = None  # In feet.
    languages: Text | None = None


class Creation(Frozen):
    """What every new character begins with."""

    scores: tuple[int, ...] = ()  # The best first.
    best_score: int = 0  # No point is added beyond it.
    race: Key | None = None  # Unless they name one.
    money: dict[Id, PositiveInt] = {}
    hit_points: Formula = "0"  # Of each later level, by the `roll` of its die, or with 0 unrolled.
    picks: dict[Key, Pick] = {}
