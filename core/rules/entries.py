"""A sheet's named entries that are not stats: texts, counters, formulas, spells, features."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, get_args

from core.expr.work import spend
from core.locales import Refusal
from core.messages import printable
from core.rules.belongings import (
    MAX_COUNT,
    MAX_ENTRIES,
    MAX_FEATURES,
    MAX_LABEL,
    MAX_SPELLS,
    MAX_TEXT,
    Counter,
    Rest,
)
from core.rules.schema.basics import fold
from core.rules.sheets import Sheet
from core.rules.text_fields import SPELLS, field_key

Part = Literal["texts", "counters", "formulas", "spells", "features"]
PARTS: tuple[Part, ...] = get_args(Part)
_ONLY_NAMES = {"spells": MAX_SPELLS, "features": MAX_FEATURES}  # With the most of each.
Held = str | Counter


class Entry(NamedTuple):
    part: Part
    name: str


def held(sheet: Sheet, part: Part) -> Mapping[str, Held]:
    """By name. A spell or a feature is only its name."""
    entries = getattr(sheet, part)
    return dict.fromkeys(entries, "") if part in _ONLY_NAMES else entries


def all_entries(sheet: Sheet) -> list[Entry]:
    return [Entry(part, name) for part in PARTS for name in held(sheet, part)]


def stored_name(sheet: Sheet, part: Part, typed: str) -> str | None:
    names, folded = held(sheet, part), fold(typed)
    spend(1 + len(names) // 4)
    if part == "texts":
        return key if (key := field_key(typed, sheet.texts)) in names else None
    return next((name for name in names if fold(name) == folded), None)


def entries_named(sheet: Sheet, typed: str) -> list[Entry]:
    """A counter, a formula and a spell may share a name. `spells` means all of those."""
    if fold(typed) in map(fold, SPELLS.spellings):
        return [Entry("spells", name) for name in sheet.spells]
    parts = (part for part in PARTS if part != "features")  # Those come and go with a class.
    return [Entry(part, name) for part in parts if (name := stored_name(sheet, part, typed))]


def differing(before: Sheet, after: Sheet) -> Iterator[tuple[Entry, Held | None, Held | None]]:
    for part in PARTS:
        old, new = held(before, part), held(after, part)
        for name in {**old, **new}:
            if old.get(name) != new.get(name):
                yield Entry(part, name), old.get(name), new.get(name)


def with_entry(sheet: Sheet, part: Part, name: str, value: Held | None) -> Sheet:
    """Or without it, if `value` is None."""
    entries = dict(held(sheet, part))
    if name not in entries:
        name = stored_name(sheet, part, name) or " ".join(printable(name).split())
    if value is None:
        entries.pop(name, None)
    elif not 0 < len(name) <= MAX_LABEL:
        raise Refusal("rules.bad_name", most=MAX_LABEL)
    elif isinstance(value, Counter) != (part == "counters"):
        raise Refusal("entries.counter_how", name=name)
    elif isinstance(value, str) and len(value) > (MAX_TEXT if part == "texts" else MAX_LABEL):
        raise Refusal("rules.too_long", most=MAX_TEXT if part == "texts" else MAX_LABEL)
    else:
        entries[name] = value
    if len(entries) > (most := _ONLY_NAMES.get(part, MAX_ENTRIES)):
        raise Refusal(f"entries.full_of_{part}", most=most)
    return sheet.but(**{part: tuple(entries) if part in _ONLY_NAMES else entries})


def counter_of(name: str, value: int, most: int, refills: Rest | None) -> Counter:
    if most > MAX_COUNT:
        raise Refusal("rules.out_of_range", name=name, least=0, most=MAX_COUNT, value=most)
    if not 0 <= value <= most:
        raise Refusal("rules.out_of_range", name=name, least=0, most=most, value=value)
    return Counter(value=value, most=most, refills=refills)


def counted(name: str, counter: Counter, by: int) -> Counter:
    """A gain stops at its most. Nobody spends what they lack."""
    if counter.value + by < 0:
        raise Refusal("rules.cannot_pay", name=name, cost=-by, held=counter.value)
    return counter.but(value=min(counter.most, counter.value + by))
