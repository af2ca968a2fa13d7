"""`.ss` and `.cast 2`: spell slots, for a pack with the stats `slots_N` and `max_slots_N`."""

import re
from collections.abc import Iterator

from core import rules
from core.commands.declaration import Call
from core.commands.rolls.rolling import note_roll
from core.commands.sheet_refs import SheetRef, on_behalf, sheet_named, sheet_of, split_player
from core.locales import Refusal
from core.rules import SheetChange
from core.rules.schema.basics import normalise
from core.rules.sheets import Reader

_LEVEL = r"(?:lv ?([1-9])|([1-9]) ?[环環cC])"
_SET = rf"{_LEVEL} ?(\d\d?)(?!\d)"
_STEP = rf"{_LEVEL} ?([-+]) ?(\d\d?)(?!\d)"


async def spell_slots(call: Call) -> None:
    typed, ref = await _line_and_sheet(call, "slots")
    await _change(call, ref, [*_changes(Reader(ref.pack, ref.sheet), typed)] if typed else [])


async def cast(call: Call) -> None:
    typed, ref = await _line_and_sheet(call, "level")
    if found := re.fullmatch(r"(?:lv ?)?([1-9]) ?[环環]?(?: (\d\d?))?", typed):
        count = int(found[2] or 1)
        await _change(call, ref, [SheetChange(stat=f"slots_{found[1]}", op="spend", value=count)])
    else:
        raise Refusal("habits.cast_how")


async def _line_and_sheet(call: Call, option: str) -> tuple[str, SheetRef]:
    typed, player = split_player(call, call.option(option))
    ref = await (sheet_named(call, player) if player else sheet_of(call, call.sender))
    return normalise(typed[:200]).lower(), ref


def _levels(reader: Reader) -> list[int]:
    return [n for n in range(1, 10) if {f"slots_{n}", f"max_slots_{n}"} <= reader.pack.stats.keys()]


def _changes(reader: Reader, typed: str) -> Iterator[SheetChange]:
    if typed in ("rest", "clr"):
        for level in _levels(reader):
            yield from _refilled(level, 0 if typed == "clr" else None)
    elif re.fullmatch(r"init(?: \d\d?){1,9}", typed):
        for level, most in enumerate(typed.split()[1:], 1):
            yield from _refilled(level, int(most))
    elif re.fullmatch(rf"set ?(?:{_SET}[ ,]*)+", typed):
        for lv, ring, most in re.findall(_SET, typed):
            yield from _refilled(int(lv or ring), int(most))
    elif re.fullmatch(rf"(?:{_STEP}[ ,]*)+", typed):
        for lv, ring, sign, count in re.findall(_STEP, typed):
            key = f"slots_{lv or ring}"
            if sign == "-":
                yield SheetChange(stat=key, op="spend", value=int(count))
            else:
                room = max(0, reader.number(reader.key(f"max_{key}")) - reader.number(key))
                yield SheetChange(stat=key, op="add", value=min(int(count), room))
    else:
        raise Refusal("habits.slots_how")


def _refilled(level: int, most: int | None) -> Iterator[SheetChange]:
    """With a new maximum, unless that is None."""
    yield SheetChange(stat=f"slots_{level}", op="clear")
    if most is not None:
        yield SheetChange(stat=f"max_slots_{level}", op="set" if most else "clear", value=most)


async def _change(call: Call, ref: SheetRef, changes: list[SheetChange]) -> None:
    if changes:
        await (await on_behalf(ref)).write(changes)
    tx, reader = call.tx, Reader(ref.pack, ref.sheet)
    held = [
        f"slots_{n}" for n in _levels(reader) if reader[f"slots_{n}"] or reader[f"max_slots_{n}"]
    ]
    slots = rules.describe_stats(ref.pack, ref.sheet, held, tx.lang) or tx.say("habits.no_slots")
    line = tx.say("play.check", name=ref.name, check=slots)
    (call.reply.logged if changes else call.reply).post("notice", line)
    if changes:
        note_roll(tx, line)
