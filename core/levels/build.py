"""A character's class, subclass and race together, and what they come to at a level."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from core.catalogue.classes import CharacterClass, Gains, Pick, Pool, Track
from core.catalogue.entries import Catalogue
from core.rules import Pack

LEVEL = "character_level"
T = TypeVar("T")


@dataclass(frozen=True)
class Build:
    catalogue: Catalogue
    pack: Pack
    lang: str  # Of the names that are written on the sheet.
    class_key: str
    level: int
    subclass: str | None = None
    race: str | None = None
    shares_slots: bool = False  # With another class of theirs, so that its own table does not hold.

    @property
    def of_class(self) -> CharacterClass:
        return self.catalogue.classes[self.class_key]

    @cached_property
    def races(self) -> list[Track]:
        """A subrace comes after its race."""
        races = self.catalogue.races
        return [races[key] for key in (races[self.race].of, self.race) if key] if self.race else []

    @cached_property
    def tracks(self) -> list[Track]:
        subclass = [self.catalogue.subclasses[self.subclass]] if self.subclass else []
        return [self.of_class, *subclass, *self.races]

    def gains_at(self, level: int) -> list[Gains]:
        return [track.levels[level] for track in self.tracks if level in track.levels]

    @cached_property
    def gains(self) -> list[Gains]:
        """All so far, the earliest first."""
        return [each for level in range(1, self.level + 1) for each in self.gains_at(level)]

    @cached_property
    def features(self) -> list[str]:
        return [*dict.fromkeys(key for e in self.gains for key in (*e.features, *e.counters))]

    @cached_property
    def spells(self) -> list[str]:
        """Those that are given, not chosen."""
        return [key for each in self.gains for key in each.spells]

    @cached_property
    def counters(self) -> dict[str, Pool]:
        return {key: pool for each in self.gains for key, pool in each.counters.items()}

    @cached_property
    def slots(self) -> tuple[int, ...]:
        magic = self.of_class.magic
        return (magic and at_level(magic.slots, self.level)) or ()

    @cached_property
    def stats(self) -> dict[str, str]:
        slots = {f"max_slots_{n}": str(count) for n, count in enumerate(self.slots, 1)}
        slots = {} if self.shares_slots else slots
        return {key: value for each in self.gains for key, value in each.stats.items()} | slots

    @cached_property
    def picks(self) -> dict[str, Pick]:
        found: dict[str, list[Pick]] = {}
        for each in (*self.gains, Gains(picks=self.catalogue.creation.picks)):
            for key, pick in each.picks.items():
                found.setdefault(key, []).append(pick)
        # A rank is given before one that builds on it.
        merged = ((key, _together(picks)) for key, picks in found.items())
        return dict(sorted(merged, key=lambda each: each[1].over is not None))


def _together(picks: list[Pick]) -> Pick:
    return Pick(
        count=sum(each.count for each in picks),
        among=tuple(dict.fromkeys(key for each in picks for key in each.among)),
        rank=next((each.rank for each in picks if each.rank), None),
        over=next((each.over for each in picks if each.over), None),
    )


def at_level(table: Mapping[int, T], level: int) -> T | None:
    """Each row holds from its level until the next."""
    return table.get(max((each for each in table if each <= level), default=0))


def branch_of(tracks: Mapping[str, Track], key: str) -> str | None:
    """The first subclass of a class, or subrace of a race."""
    return next((each for each, track in tracks.items() if track.of == key), None)
