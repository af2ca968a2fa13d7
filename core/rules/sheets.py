"""A character's sheet, and the values that a pack reads from it."""

import re
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from core.dice import Values
from core.expr import ExpressionError, evaluate
from core.expr.work import RULES_STEPS, budget, spend
from core.locales import Refusal, nearest
from core.messages import Frozen
from core.rules.belongings import (
    MAX_ENTRIES,
    MAX_FEATURES,
    MAX_GIFTS,
    MAX_ITEMS,
    MAX_SPELLS,
    MAX_TEXT,
    Count,
    Counter,
    Item,
    Label,
)
from core.rules.formulas import formula_called
from core.rules.schema.basics import MAX_NAME, PackRefusal, Text, fold, spellings
from core.rules.schema.pack import Pack, Stat

SURELY_MISSPELT = 85  # How like a known name a word must be, out of 100.
_PLAIN_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")


class Sheet(Frozen):
    """Only what was set."""

    values: dict[str, int | str] = {}  # Numbers and ranks, by stat.
    marks: tuple[str, ...] = ()  # The stats that are marked for growth.
    texts: Annotated[  # Such as `class`, `race`, `looks` and `notes`.
        dict[Label, Annotated[str, Field(max_length=MAX_TEXT)]], Field(max_length=MAX_ENTRIES)
    ] = {}
    counters: Annotated[dict[Label, Counter], Field(max_length=MAX_ENTRIES)] = {}
    formulas: Annotated[dict[Label, Label], Field(max_length=MAX_ENTRIES)] = {}  # Dice, by name.
    items: Annotated[tuple[Item, ...], Field(max_length=MAX_ITEMS)] = ()
    money: Annotated[dict[Label, Count], Field(max_length=MAX_ENTRIES)] = {}  # By the pack's coin.
    spells: Annotated[tuple[Label, ...], Field(max_length=MAX_SPELLS)] = ()
    # How many more of each thing it has given to others than taken from them: see `gifts.py`.
    gifts: Annotated[dict[Label, int], Field(max_length=MAX_GIFTS)] = {}
    # The catalogue's keys: of traits, and of the gear or kinds of gear that they are trained in.
    features: Annotated[tuple[Label, ...], Field(max_length=MAX_FEATURES)] = ()


class Reader(Mapping[str, int | str]):
    """One sheet under one pack: every stat's value, with defaults and derived values filled in."""

    def __init__(self, pack: Pack, sheet: Sheet) -> None:
        self.pack = pack
        self.sheet = sheet
        self._known: dict[str, int | str] = {}
        self._found: dict[str, str | None] = {}

    def __iter__(self) -> Iterator[str]:
        return iter([*self.pack.stats, *self.unlisted()])

    def __len__(self) -> int:
        return len(self.pack.stats) + len(self.unlisted())

    def __getitem__(self, key: str) -> int | str:
        if key not in self._known:
            self._known[key] = self._read(key)
        return self._known[key]

    def _read(self, key: str) -> int | str:
        stat = self.stat(key)
        if stat.derived:
            value = self.work_out(stat.derived)
            return value if isinstance(value, str) else int(self._numeric(stat.derived, value))
        stored = self.sheet.values.get(key)
        if isinstance(stored, int):
            return stored
        base = self.whole(stat.default)
        if stored in stat.ranks:
            return self.whole(self.pack.ranks[stored].value, {"base": base})
        return base

    def unlisted(self) -> list[str]:
        """The stats that the player named. A pack without such stats leaves them unread."""
        if not self.pack.unlisted:
            return []
        return [key for key in self.sheet.values if key not in self.pack.stats]

    def stat(self, key: str) -> Stat:
        stat = self.pack.stats.get(key) or self.pack.unlisted
        if stat is None:
            raise self.unknown(key)
        return stat

    def number(self, key: str) -> int:
        value = self[key]
        if isinstance(value, str):
            raise PackRefusal("rules.not_a_number", name=self.name(key), value=value)
        return value

    def rating(self, key: str) -> int:
        """The number that a roll uses, such as the modifier of a score."""
        return self.whole(self.stat(key).rating, {"value": self.number(key)})

    def bounds(self, key: str) -> tuple[int, int]:
        stat = self.stat(key)
        return (0, 1) if stat.flag else (self.whole(stat.min), self.whole(stat.max))

    def name(self, key: str) -> Text:
        return stat_name(self.pack, key)

    def find(self, name: str) -> str | None:
        if key := self.pack.stat_id(name):
            return key
        if name not in self._found:
            self._found[name] = self._find_unlisted(name)
        return self._found[name]

    def _find_unlisted(self, name: str) -> str | None:
        folded = fold(name)
        spend(2 + len(self.sheet.values) // 10)
        own = self.unlisted()
        if key := next((key for key in own if fold(key) == folded), None):
            return key
        # `biology` for `Science (Biology)`, unless two skills have that specialty.
        short = [key for key in own if "(" in key and fold(key.partition("(")[2]) == folded]
        return short[0] if len(short) == 1 and folded else None

    def key(self, name: str) -> str:
        if key := self.find(name):
            return key
        raise self.unknown(name)

    def guess(self, name: str, cutoff: int = SURELY_MISSPELT) -> str | None:
        return nearest(name, [*spellings(self.pack.stats), *self.unlisted()], cutoff)

    def unknown(self, name: str) -> Refusal:
        # One wrong character is half of a two-character Chinese name.
        if guess := self.guess(name, 70 if name.isascii() else 50) or self._completed(name):
            return Refusal("rules.did_you_mean", name=name[:MAX_NAME], guess=guess)
        return Refusal("rules.unknown_stat", name=name[:MAX_NAME], pack=self.pack.id)

    def _completed(self, start: str) -> str | None:
        """`Perception` for `perc`, which is how Avrae's users type it."""
        names = (each for each in spellings(self.pack.stats) if fold(each).startswith(fold(start)))
        return next(names, None) if len(fold(start)) > 2 else None

    def work_out(self, formula: str, extra: Mapping[str, object] | None = None) -> Any:
        if _PLAIN_NUMBER.fullmatch(formula):  # As most limits and defaults are.
            spend(1)
            return int(formula)
        if formula in ("true", "false"):  # As most steps' conditions are.
            spend(1)
            return formula == "true"
        functions: dict[str, Callable[..., object]] = {
            "dice": lambda count, sides: f"{count}d{sides}",
            "is_set": lambda key: key in self.sheet.values,
            "value_of": self.number,
            "tagged": self._tagged,
            "has": lambda feature: feature in self.sheet.features,
            "worn": self._worn,
        }
        # ChainMap only ever writes to its first mapping, and nothing here writes.
        names: Mapping[str, object] = ChainMap(extra or {}, self)  # type: ignore[arg-type]
        try:
            return evaluate(formula, names, functions)
        except ExpressionError as error:
            raise Refusal("rules.bad_formula", pack=self.pack.id, cause=error) from error

    def whole(self, formula: str, extra: Mapping[str, object] | None = None) -> int:
        return int(self._numeric(formula, self.work_out(formula, extra)) // 1)

    def _numeric(self, formula: str, value: object) -> float:
        if not isinstance(value, int | float):
            raise Refusal("rules.bad_formula", pack=self.pack.id, cause=f"{formula} = {value!r}")
        return value

    def _worn(self, place: str) -> int:
        """The value of the best thing that is equipped there, or 0."""
        spend(len(self.sheet.items) // 4)
        values = self.pack.worn_values.get(place, {})
        names = (fold(item.name) for item in self.sheet.items if item.equipped)
        return max((self.whole(values[name]) for name in names if name in values), default=0)

    def _tagged(self, key: str, tag: str) -> bool:
        stat = self.pack.stats.get(key) or self.pack.unlisted
        spend(len(stat.tags) // 20 if stat else 0)
        return stat is not None and tag in stat.tags


def stat_name(pack: Pack, key: str) -> Text:
    return pack.stats[key].name if key in pack.stats else Text(en=key)


def dice_values(pack: Pack, sheet: Sheet) -> Values:
    """What each name inside dice, such as `1d6+bonus`, stands for on this sheet."""
    reader = Reader(pack, sheet)

    def value_of(name: str) -> int | str | None:
        key = reader.find(name)
        # A weapon may share its skill's name, but `db` and the like are always the rules' own.
        if (key is None or reader.stat(key).checkable) and (
            dice := formula_called(sheet.formulas, name)
        ):
            return dice
        if key is None:
            spend(len(sheet.counters) // 4)
            return next((c.value for n, c in sheet.counters.items() if fold(n) == fold(name)), None)
        value = reader[key]
        return value if isinstance(value, str) else reader.rating(key)

    return value_of


@budget(RULES_STEPS)
def out_of_play(pack: Pack, sheet: Sheet) -> bool:
    """Whether the character can no longer act at all, as when dead."""
    return bool(Reader(pack, sheet).work_out(pack.out_of_play))
