"""What a character may choose: skills, features and spells. Each kind is handled alike."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass

from core.catalogue.classes import Magic, Pick
from core.catalogue.entries import Spell
from core.levels.build import Build, at_level
from core.locales import plain
from core.rules.schema.basics import fold
from core.rules.sheets import Reader, Sheet

SPELLS, CANTRIPS = "spells", "cantrips"


@dataclass(frozen=True)
class Choice(ABC):
    build: Build
    key: str

    @property
    def title(self) -> str:
        return self.build.catalogue.words[self.key].shown(self.build.lang)

    @abstractmethod
    def name(self, option: str) -> str: ...

    @abstractmethod
    def allowed(self, sheet: Sheet) -> int: ...

    @abstractmethod
    def held(self, sheet: Sheet) -> list[str]: ...

    @abstractmethod
    def offered(self, sheet: Sheet) -> list[str]:
        """What they could take instead, the obvious one first."""

    @abstractmethod
    def taking(self, sheet: Sheet, option: str) -> Sheet: ...

    @abstractmethod
    def dropping(self, sheet: Sheet, option: str) -> Sheet: ...

    def filled(self, sheet: Sheet, most: int) -> Sheet:
        """With up to `most` more of the obvious ones, as far as there is room."""
        for _ in range(min(most, self.allowed(sheet) - len(self.held(sheet)))):
            if offered := self.offered(sheet):
                sheet = self.taking(sheet, offered[0])
        return sheet


@dataclass(frozen=True)
class _Features(Choice):
    pick: Pick

    def name(self, option: str) -> str:
        return self.build.catalogue.traits[option].name.shown(self.build.lang)

    def allowed(self, sheet: Sheet) -> int:
        return self.pick.count

    def held(self, sheet: Sheet) -> list[str]:
        return [key for key in self.pick.among if key in sheet.features]

    def offered(self, sheet: Sheet) -> list[str]:
        return [key for key in self.pick.among if key not in sheet.features]

    def taking(self, sheet: Sheet, option: str) -> Sheet:
        return sheet.but(features=(*sheet.features, option))

    def dropping(self, sheet: Sheet, option: str) -> Sheet:
        return sheet.but(features=tuple(key for key in sheet.features if key != option))


@dataclass(frozen=True)
class _Ranks(Choice):
    pick: Pick

    def name(self, option: str) -> str:
        return self.build.pack.stats[option].name.shown(self.build.lang)

    def allowed(self, sheet: Sheet) -> int:
        return self.pick.count

    def held(self, sheet: Sheet) -> list[str]:
        if self.pick.over:
            return [key for key in self.pick.among if sheet.values.get(key) == self.pick.rank]
        return [k for k in self.pick.among if k in sheet.values and k not in self.build.stats]

    def offered(self, sheet: Sheet) -> list[str]:
        return [key for key in self.pick.among if sheet.values.get(key) == self.pick.over]

    def taking(self, sheet: Sheet, option: str) -> Sheet:
        return sheet.but(values=sheet.values | {option: self.pick.rank})

    def dropping(self, sheet: Sheet, option: str) -> Sheet:
        values = sheet.values | {option: self.pick.over}
        return sheet.but(values={key: value for key, value in values.items() if value is not None})


@dataclass(frozen=True)
class _Spells(Choice):
    magic: Magic

    @property
    def title(self) -> str:
        return plain(self.build.lang, f"levels.{self.key}")

    def name(self, option: str) -> str:
        return self.build.catalogue.spells[option].name.shown(self.build.lang)

    def allowed(self, sheet: Sheet) -> int:
        table = self.magic.cantrips if self.key == CANTRIPS else self.magic.spells
        return Reader(self.build.pack, sheet).whole(at_level(table, self.build.level) or "0")

    def held(self, sheet: Sheet) -> list[str]:
        known, spells = spells_on(self.build, sheet), self.build.catalogue.spells
        return [k for k in known if self._is_of_kind(spells[k]) and k not in self.build.spells]

    def offered(self, sheet: Sheet) -> list[str]:
        """First is one of the level at which they have the fewest, and of those the highest."""
        build, spells, known = self.build, self.build.catalogue.spells, spells_on(self.build, sheet)
        listed = build.catalogue.spell_lists.get(build.class_key, ())
        keys = [
            key
            for key in dict.fromkeys((*self.magic.obvious, *listed))
            if self._is_of_kind(spells[key]) and spells[key].level <= len(build.slots)
            if key not in known
        ]
        counts = Counter(spells[key].level for key in self.held(sheet))

        def order(key: str) -> tuple[bool, int, int]:
            return key not in self.magic.obvious, counts[spells[key].level], -spells[key].level

        return sorted(keys, key=order)

    def taking(self, sheet: Sheet, option: str) -> Sheet:
        return sheet.but(spells=(*sheet.spells, self.name(option)))

    def dropping(self, sheet: Sheet, option: str) -> Sheet:
        name = spells_on(self.build, sheet)[option]
        return sheet.but(spells=tuple(each for each in sheet.spells if each != name))

    def _is_of_kind(self, spell: Spell) -> bool:
        return (spell.level == 0) == (self.key == CANTRIPS)


def choices(build: Build) -> dict[str, Choice]:
    found: dict[str, Choice] = {
        key: (_Ranks if pick.rank else _Features)(build, key, pick)
        for key, pick in build.picks.items()
    }
    if (magic := build.of_class.magic) and build.slots:
        kinds = (CANTRIPS, SPELLS) if magic.cantrips else (SPELLS,)
        found |= {key: _Spells(build, key, magic) for key in kinds}
    return found


def swapped(choice: Choice, sheet: Sheet, old: str, new: str) -> Sheet:
    """Expertise in a skill that they give up goes to another."""
    others = [each for each in choices(choice.build).values() if each.key != choice.key]
    after = choice.taking(choice.dropping(sheet, old) if old else sheet, new)
    for each in others:
        after = each.filled(after, len(each.held(sheet)) - len(each.held(after)))
    return after


def spells_on(build: Build, sheet: Sheet) -> dict[str, str]:
    """Those that the catalogue knows, by key, each as the sheet spells it."""
    keys = build.catalogue.spell_keys
    return {keys[fold(name)]: name for name in sheet.spells if fold(name) in keys}
