"""A fighter while a fight is being played: their state and their profile, read together."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from core.catalogue.acts import Act, Band
from core.catalogue.entries import Condition, Deed, Defences
from core.combat.arsenal import Arsenal
from core.combat.powers import Power, scaled
from core.combat.profiles import Profile
from core.combat.state import Fighter, Mark
from core.rules import Sheet
from core.rules.schema.basics import Text

Health = Literal["unhurt", "hurt", "bloodied", "down"]
MAX_SLOT = 9
_SLOTS = [f"slots_{level}" for level in range(1, MAX_SLOT + 1)]
_FOES_STAT = re.compile(r"\bfoe_(\w+)")


class Kit(NamedTuple):
    """It takes long to work out, so fights that are played for the odds share it."""

    profile: Profile
    arsenal: Arsenal
    worth: dict[tuple[str, int], float]  # Of each power at each slot, and each skill at each bonus.
    repertoire: list[Power]  # What code would use, once it has been worked out.

    @classmethod
    def of(cls, profile: Profile) -> "Kit":
        return cls(profile, Arsenal(profile), {}, [])


class Held(NamedTuple):
    """A trait, a flag on the sheet, or a condition that a `mark` gives."""

    key: str
    condition: Condition
    mark: Mark | None = None


class Actor:
    def __init__(self, fighter: Fighter, kit: Kit, all: dict[str, "Actor"]) -> None:
        self.fighter, self.kit, self.profile = fighter, kit, kit.profile
        self.id, self.name, self.side = fighter.id, fighter.name, fighter.side
        self.is_character = bool(fighter.character)
        self.rules = kit.profile.book.rules
        self.base = kit.profile.sheet
        self.sheet = self.base  # With its counters and items as they now are.
        self._all = all
        self._health, self._dead = self.rules.health, self.rules.harm.dead
        self.has_numbers = bool(fighter.character or fighter.creature)
        self.refresh()

    def refresh(self) -> None:
        """After their marks or their sheet's flags have changed."""
        book = self.profile.book
        held = {key: Held(key, each) for key, each in self.profile.traits.items()}
        given: list[tuple[str, Mark | None]] = [
            (key, mark) for mark in self.fighter.marks for key in mark.conditions
        ]
        given += [(key, None) for each in held.values() for key in each.condition.includes]
        if self.fighter.character:
            given += [(key, None) for key in book.flags if self.stat(key)]
        for counted, stages in book.stages.items():
            given += [(key, None) for n, key in stages.items() if self.stat(counted) >= n]
        for key, mark in given:  # The list grows as it is walked.
            if key not in held and (condition := book.catalogue.conditions.get(key)):
                held[key] = Held(key, condition, mark)
                given += [(each, mark) for each in condition.includes]
        lifted = (e.condition.never for e in held.values() if not e.condition.versus)
        for key in [key for keys in lifted for key in keys]:  # It is back once that ends.
            held.pop(key, None)
        self.held = held
        self.moments = {moment for each in held.values() for moment in each.condition.triggers}
        self.cannot = {what for each in held.values() for what in each.condition.cannot}
        self.proofs = [e for e in self.defences() if e.immune or e.resistant or e.vulnerable]
        self._is_defeated = any(each.condition.defeats for each in held.values())

    def stat(self, key: str) -> int:
        value = self.fighter.stats.get(key)
        return self.profile.stat(key) if value is None else value

    def stored(self, key: str) -> int | str | None:
        value = self.fighter.stats.get(key)
        return self.sheet.values.get(key) if value is None else value

    def add(self, key: str, amount: int) -> None:
        self.fighter.stats[key] = self.stat(key) + amount

    def skill(self, key: str) -> int:
        """With whatever a game master has corrected."""
        if key in self.fighter.stats:
            return Profile(self.profile.book, self.sheet_now()).skill(key)
        return self.profile.skill(key)

    def against(self, other: "Actor", formula: str) -> int:
        """The formula names the other's stats as `foe_build` and so on."""
        theirs = {f"foe_{key}": other.stat(key) for key in _FOES_STAT.findall(formula)}
        return int(self.profile.work_out(formula, **theirs))

    def would_resort_to(self, power: Power) -> bool:
        """Of what anyone can do. Only a person can say that there is something to pick up."""
        creature = self.profile.creature
        return power.id != f"act:{self.rules.improvised}" and not (creature and creature.actions)

    def gun(self, power: Power) -> Text:
        """Its name, however it is fired."""
        return (self.power(power.id.replace("rapid:", "item:", 1)) or power).name

    def is_empty(self, power: Power) -> bool:
        holds = power.act.holds
        return holds is not None and self.fighter.spent.get(power.magazine, 0) >= holds

    def sheet_now(self) -> Sheet:
        stats = self.profile.book.pack.stats
        changed = {key: value for key, value in self.fighter.stats.items() if key in stats}
        values = self.sheet.values | changed
        cleared = {key for key, value in changed.items() if stats[key].flag and not value}
        return self.sheet.but(values={k: v for k, v in values.items() if k not in cleared})

    @property
    def hp(self) -> int:
        value = self.fighter.stats.get(self._health)
        return self.profile.stat(self._health) if value is None else value

    @property
    def max_hp(self) -> int:
        return max(self.hp, self.stat("max_hp"))

    @property
    def health(self) -> Health:
        hp, most = self.hp, self.max_hp
        return (
            "down"
            if hp <= 0
            else "unhurt"
            if hp == most
            else "hurt"
            if hp * 2 > most
            else "bloodied"
        )

    @property
    def is_dead(self) -> bool:
        if self.is_character:
            return bool(self.stat(self._dead))
        return self.has_numbers and self.hp <= 0

    @property
    def is_present(self) -> bool:
        return self.fighter.gone in (None, "yielded")

    @property
    def is_standing(self) -> bool:
        if self.fighter.gone or self._is_defeated or self.hp <= 0:
            return False
        return not (self.is_character and self.stat(self._dead))

    @property
    def can_act(self) -> bool:
        return self.is_standing and "act" not in self.cannot

    @property
    def can_react(self) -> bool:
        return self.is_standing and self.fighter.turn.reaction > 0 and "react" not in self.cannot

    @property
    def can_cast(self) -> bool:
        return self.cannot.isdisjoint(("speak", "cast"))

    def defences(self) -> Iterator[Defences]:
        yield from filter(None, [self.profile.creature])
        yield from (each.condition for each in self.held.values())

    def barred_by(self, deed: Deed, other: "Actor") -> bool:
        """Whether something that `other` gave them forbids it."""
        return deed in self.cannot and any(
            mark and mark.by == other.id and deed in condition.cannot
            for _, condition, mark in self.held.values()
        )

    def band_to(self, other: "Actor") -> Band:
        mine, theirs = self.fighter, other.fighter
        if mine is theirs:
            return "self"
        if mine.spot and mine.spot == theirs.spot:
            return "engaged"
        is_beside = mine.far == theirs.far and (not mine.far or mine.side == theirs.side)
        return "near" if is_beside else "far"

    def powers(self) -> Iterator[Power]:
        yield from self.kit.arsenal.own.values()
        yield from self.granted()

    def granted(self) -> Iterator[Power]:
        """By their conditions."""
        for held in self.held.values():
            if held.key not in self.profile.traits:
                yield from self._granted(held)

    def power(self, id: str) -> Power | None:
        source, _, key = id.partition(":")
        if source == "trigger":
            return self._triggered(id, *key.partition(":")[::2])
        found = self.kit.arsenal.get(id)
        return found or next((each for each in self.powers() if each.id == id), None)

    def uses_left(self, power: Power) -> int | None:
        """None, if they are not counted."""
        if power.counter:
            return self.sheet.counters[power.counter].value // power.draws
        if power.consumes and power.is_owned:
            return sum(each.count for each in self.sheet.items if each.name == power.consumes)
        return power.uses.times - self.fighter.spent.get(power.tally, 0) if power.uses else None

    def slots_from(self, least: int) -> list[int]:
        return [n for n, key in enumerate(_SLOTS, 1) if n >= least and self.stat(key) > 0]

    def can_afford(self, power: Power) -> bool:
        left = self.uses_left(power)
        return (
            (left is None or left > 0)
            and (not power.slot or any(self.stat(key) > 0 for key in _SLOTS[power.slot - 1 :]))
            and all(self.stat(key) >= cost for key, cost in power.act.spends.items())
        )

    def _granted(self, held: Held) -> list[Power]:
        condition = held.condition
        if not (condition.grants or condition.as_bonus):
            return []
        found = self.kit.arsenal.granted(held.key, condition, self.source_of(held.mark))
        return [replace(each, act=self._as_cast(each.act, held.mark)) for each in found]

    def _triggered(self, id: str, key: str, moment: str) -> Power | None:
        if (held := self.held.get(key)) is None:
            return None
        acts = (each for when, each in held.condition.triggers.items() if when == moment)
        if (act := next(acts, None)) is None:
            return None
        giver = self.source_of(held.mark)
        act = self._as_cast(act.but(cost="free"), held.mark)
        return self.kit.arsenal.derived(id, held.condition.name, act, giver)

    def origin_of(self, power: Power) -> Mark | None:
        """The mark that grants this power, or sets it off."""
        source, _, rest = power.id.partition(":")
        held = self.held.get(rest.partition(":")[0]) if source in ("grant", "trigger") else None
        return held.mark if held else None

    def source_of(self, mark: Mark | None) -> Power | None:
        giver = self._all.get(mark.by) if mark else None
        return giver.kit.arsenal.get(mark.power) if giver and mark else None

    def _as_cast(self, act: Act, mark: Mark | None) -> Act:
        """What a spell leaves behind grows with its slot, as the spell does."""
        source = self.source_of(mark)
        if not (mark and source and source.slot and (scaling := source.act.scaling)):
            return act
        steps = max(0, mark.slot - source.slot) // scaling.every
        return scaled(act, scaling.but(targets=0, times=0), steps)
