"""The one way to write to a sheet."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal

from core.expr.work import RULES_STEPS, budget, spend
from core.locales import Refusal
from core.messages import Frozen, printable
from core.rules.belongings import Counter
from core.rules.entries import Part, counted, differing, stored_name, with_entry
from core.rules.schema.basics import MAX_NAME, PackRefusal, Text, fold, normalise, pick
from core.rules.schema.pack import Pack
from core.rules.sheets import Reader, Sheet

MAX_VALUES = 400
_CHANGE_STEPS = 10
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


class SheetChange(Frozen):
    """`add` stops at the stat's limits; `set` and `spend` are refused beyond them.

    In another `part` of the sheet, `stat` names an entry to `set` or `clear`, or a counter to
    `add` to.
    """

    stat: str
    op: Literal["set", "add", "spend", "clear", "mark", "unmark"] = "set"
    value: int | str | Counter = 0
    part: Literal["values"] | Part = "values"


@budget(RULES_STEPS)
def change_sheet(pack: Pack, sheet: Sheet, changes: Iterable[SheetChange]) -> Sheet:
    """Apply all the changes or none."""
    sheet, assigned = _applied(pack, sheet, changes)
    # Limits hang on other stats, so they are tested last: the order of changes is free.
    reader, values = Reader(pack, sheet), dict(sheet.values)
    spend(len(reader) // 4)
    for key, value in sheet.values.items():
        if isinstance(value, int) and (key in pack.stats or pack.unlisted):
            least, most = reader.bounds(key)
            values[key] = max(least, min(most, value))
            if key in assigned and values[key] != value:
                require_within(reader.name(key), value, (least, most))
    return sheet.but(values=values)


def changes_between(before: Sheet, after: Sheet) -> list[SheetChange]:
    """To its stats and entries. What is taken away goes first, to make room."""
    old, new = before.values, after.values
    changes = [SheetChange(stat=key, op="clear") for key in old if key not in new]
    changes += (SheetChange(stat=key, value=new[key]) for key in new if new[key] != old.get(key))
    changes += (
        SheetChange(part=part, stat=name, op="clear" if now is None else "set", value=now or "")
        for (part, name), _, now in differing(before, after)
    )
    return sorted(changes, key=lambda each: each.op != "clear")


def beyond_limits(
    pack: Pack, sheet: Sheet, changes: Iterable[SheetChange]
) -> dict[str, tuple[int, int]]:
    """The stats that the changes would set out of range, each with its range."""
    sheet, assigned = _applied(pack, sheet, changes)
    reader = Reader(pack, sheet)
    return {
        key: bounds
        for key, value in sheet.values.items()
        if key in assigned and isinstance(value, int)
        if not (bounds := reader.bounds(key))[0] <= value <= bounds[1]
    }


def _applied(pack: Pack, sheet: Sheet, changes: Iterable[SheetChange]) -> tuple[Sheet, set[str]]:
    """The sheet before limits are tested, and the stats that were set outright."""
    assigned: set[str] = set()
    for change in changes:
        spend(_CHANGE_STEPS + len(sheet.marks) // 20)
        if change.part != "values":
            sheet = _with_entry(sheet, change.part, change)
            continue
        if change.op == "clear" and change.stat in sheet.values:
            sheet = _without(sheet, change.stat)  # Even a value that another pack left.
            continue
        reader = Reader(pack, sheet)
        key = reader.find(change.stat) or _new_key(reader, change)
        sheet = _apply(reader, key, change)
        if change.op == "set":
            assigned.add(key)
    if len(sheet.values) > MAX_VALUES:
        raise Refusal("rules.sheet_full", most=MAX_VALUES)
    return sheet, assigned


def _with_entry(sheet: Sheet, part: Part, change: SheetChange) -> Sheet:
    name, value = change.stat, change.value
    if change.op == "clear":
        return with_entry(sheet, part, name, None)
    if change.op == "set" and not isinstance(value, int):
        return with_entry(sheet, part, name, value)
    counter = stored_name(sheet, "counters", name)
    if not (counter and change.op == "add" and isinstance(value, int)):
        raise Refusal("entries.counter_how", name=name[:MAX_NAME])
    return with_entry(sheet, part, counter, counted(counter, sheet.counters[counter], value))


@budget(RULES_STEPS)
def make_sheet(pack: Pack, values: Mapping[str, int | str]) -> Sheet:
    for name in values:
        refuse_misspelling(Reader(pack, Sheet()), name)
    return assign(pack, Sheet(), values)


def assign(pack: Pack, sheet: Sheet, values: Mapping[str, int | str]) -> Sheet:
    changes = [SheetChange(stat=name, value=value) for name, value in values.items()]
    return change_sheet(pack, sheet, changes)


def refuse_misspelling(reader: Reader, name: str) -> None:
    """Stop a typo from becoming a stat of its own, in a pack that takes unlisted ones."""
    if not reader.find(name) and reader.guess(name):
        raise reader.unknown(name)


def stored_form(reader: Reader, key: str, value: int | str) -> int | str:
    """A number, or the id of one of the stat's ranks."""
    if isinstance(value, int) or _NUMBER.fullmatch(value := normalise(value)):
        return int(value)
    if ranks := reader.stat(key).ranks:
        return pick({rank: reader.pack.ranks[rank] for rank in ranks}, value)
    raise PackRefusal("rules.not_a_number", name=reader.name(key), value=value[:MAX_NAME])


def require_within(name: Text, value: int, limits: tuple[int, int]) -> int:
    least, most = limits
    if not least <= value <= most:
        raise PackRefusal("rules.out_of_range", name=name, least=least, most=most, value=value)
    return value


def _new_key(reader: Reader, change: SheetChange) -> str:
    if change.op == "set" and reader.pack.unlisted:
        name = normalise(printable(change.stat))
        if not fold(name) or len(name) > MAX_NAME:
            raise Refusal("rules.bad_name", most=MAX_NAME)
        return name
    raise reader.unknown(change.stat)


def _apply(reader: Reader, key: str, change: SheetChange) -> Sheet:
    stat, sheet = reader.stat(key), reader.sheet
    if stat.derived:
        raise PackRefusal("rules.derived", name=stat.name)
    other_marks = tuple(mark for mark in sheet.marks if mark != key)
    match change.op:
        case "mark":
            return sheet.but(marks=(*other_marks, key))
        case "unmark":
            return sheet.but(marks=other_marks)
        case "clear":
            return _without(sheet, key)
        case "set":
            given = change.value
            value = stored_form(reader, key, given if isinstance(given, int) else str(given))
        case "add" | "spend":
            value = _adjusted(reader, key, change)
    if stat.flag and value == 0:
        return _without(sheet, key)
    return sheet.but(values={**sheet.values, key: value})


def _without(sheet: Sheet, key: str) -> Sheet:
    values = {other: value for other, value in sheet.values.items() if other != key}
    return sheet.but(values=values, marks=tuple(mark for mark in sheet.marks if mark != key))


def _adjusted(reader: Reader, key: str, change: SheetChange) -> int:
    name = reader.name(key)
    if not isinstance(change.value, int):
        raise PackRefusal("rules.not_a_number", name=name, value=str(change.value)[:MAX_NAME])
    current, (least, most) = reader.number(key), reader.bounds(key)
    if change.op == "add":
        return max(least, min(most, current + change.value))
    if not 0 <= change.value <= current - least:
        raise PackRefusal("rules.cannot_pay", name=name, cost=change.value, held=current)
    return current - change.value
