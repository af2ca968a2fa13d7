"""What does not change about a fighter in a fight: their numbers, traits and dice."""

import re
from functools import cached_property

from core.catalogue.acts import FORMULA
from core.catalogue.entries import Armour, Condition, Creature, Gear
from core.combat.rulebook import Rulebook
from core.dice.rolling import read_single
from core.dice.terms import Expression
from core.rules import Sheet, dice_values
from core.rules.schema.basics import Text, fold
from core.rules.sheets import Reader

_MOD = re.compile(r"\bmod\b")
_NOTHING_ADDED = re.compile(r"\s*\+\s*0(?!\d)")


class Profile:
    """Of a character's sheet, or of a creature."""

    def __init__(self, book: Rulebook, source: Sheet | Creature) -> None:
        self.book = book
        self.creature = source if isinstance(source, Creature) else None
        self.sheet = source if isinstance(source, Sheet) else _sheet_of(source)
        self.reader = Reader(book.pack, self.sheet)
        self._stats: dict[str, int] = {}
        self._skills: dict[str, int] = {}
        self._dice: dict[tuple[str, str, int], Expression] = {}

    def stat(self, key: str) -> int:
        if key not in self._stats:
            self._stats[key] = self._read(key)
        return self._stats[key]

    def _read(self, key: str) -> int:
        pack, rules, stored = self.book.pack, self.book.rules, self.sheet.values.get(key)
        if self.creature and isinstance(stored, int):
            return stored
        if key == rules.health and (self.creature or key not in pack.stats):
            return self.stat("max_hp")
        if key in pack.stats:
            value = self.reader[key]
            return value if isinstance(value, int) else 0
        if key not in rules.stats:
            return stored if isinstance(stored, int) else 0
        if key != "max_hp" and (own := self.own_stat(rules.stats[key].name)):
            return self.reader.number(own)
        return self.reader.whole(rules.stats[key].default) + (
            self._worn() if key == "armour" else 0
        )

    def own_stat(self, name: Text) -> str | None:
        """One that the player added to the sheet, under any spelling of this name."""
        found = map(self.reader.find, name.spellings if self.reader.unlisted() else ())
        return next((key for key in found if key and key not in self.book.pack.stats), None)

    def _worn(self) -> int:
        names = (each.name for each in self.sheet.items if each.equipped)
        worn = (each for name in names for each in self.book.catalogue.named(name))
        return max((each.soak for each in worn if isinstance(each, Gear)), default=0)

    def skill(self, key: str) -> int:
        """The number that a check of it uses."""
        if key not in self._skills:
            stat = self.book.pack.stats.get(key)
            paired = self.reader.rating(stat.pairs_with) if stat and stat.pairs_with else 0
            self._skills[key] = self.reader.rating(key) + paired if stat else self.stat(key)
        return self._skills[key]

    def best_of(self, skills: tuple[str, ...]) -> str:
        return max(skills, key=self.skill)

    def work_out(self, formula: str, **more: int) -> int | str:
        own = {key: self.stat(key) for key in self.book.rules.stats}
        value = self.reader.work_out(formula, own | more)
        return value if isinstance(value, str) else int(value)

    def dice(self, text: str, mod: str = "0", extra: int = 0) -> Expression:
        """`extra` is how far a hit was beyond a bare success, where successes are counted."""
        key = (text, mod, extra if "extra" in text else 0)
        if key not in self._dice:
            text = FORMULA.sub(lambda found: str(self.work_out(found[1], extra=extra)), text)
            text = _NOTHING_ADDED.sub("", _MOD.sub(mod, text))
            values = dice_values(self.book.pack, self.sheet)
            self._dice[key] = read_single("0" if text.startswith("0d") else text, values)
        return self._dice[key]

    @cached_property
    def traits(self) -> dict[str, Condition]:
        shared = self.book.catalogue.traits
        if self.creature is None:
            return {key: shared[key] for key in self.sheet.features if key in shared}
        return {
            each if isinstance(each, str) else f"own{n}": (
                shared[each] if isinstance(each, str) else each
            )
            for n, each in enumerate(self.creature.traits)
        }

    @cached_property
    def kinds(self) -> set[str | None]:
        """A half-elf is a humanoid, and an elf."""
        if self.creature:
            return {self.creature.kind}
        race = fold(self.sheet.texts.get("race", ""))
        words = self.book.catalogue.words.items() if race else ()
        named = (key for key, word in words if any(fold(each) in race for each in word.spellings))
        return {self.book.rules.usual_kind, *named}

    def is_within(self, largest: str, grown: int = 0) -> bool:
        rules = self.book.rules
        size = (self.creature and self.creature.size) or rules.usual_size
        if size not in rules.sizes or largest not in rules.sizes:
            return True
        return rules.sizes.index(size) + grown <= rules.sizes.index(largest)

    @cached_property
    def speed(self) -> int:
        speeds = self.creature.speed.values() if self.creature else ()
        return max(speeds, default=self.book.rules.usual_speed)

    @cached_property
    def is_strong(self) -> bool:
        return bool(self.work_out(self.book.rules.strong))

    @cached_property
    def worn(self) -> dict[str, Armour]:
        """Their `armour` and their `shield`, if they have them."""
        named = (self.book.catalogue.named(each.name) for each in self.sheet.items if each.equipped)
        gear = (each for found in named for each in found if isinstance(each, Gear))
        return {"shield" if "shield" in e.kinds else "armour": e.armour for e in gear if e.armour}

    @cached_property
    def attacks_per_action(self) -> int:
        ways = self.creature.multiattack if self.creature else ()
        return max(1, self.stat("attacks_per_action"), *(sum(way.values()) for way in ways))


def _sheet_of(creature: Creature) -> Sheet:
    slots = (pair for each in creature.casting for pair in enumerate(each.slots, 1))
    return Sheet(values={**{f"slots_{level}": n for level, n in slots}, **creature.stats})
