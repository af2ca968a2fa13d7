"""Experience, and the level that it earns. It needs no catalogue."""

from bisect import bisect_right
from typing import NamedTuple

from core.levels.build import LEVEL
from core.locales import Refusal
from core.rules import Pack, Sheet, SheetChange, change_sheet
from core.rules.changes import require_within
from core.rules.sheets import Reader

XP = "xp"


class Award(NamedTuple):
    sheet: Sheet
    changes: tuple[SheetChange, ...]  # That lead to it.
    is_due: bool  # Whether they have now earned a level that they lack.


def has_levels(pack: Pack) -> bool:
    return bool(pack.experience) and {XP, LEVEL} <= pack.stats.keys()


def require_levels(pack: Pack, lang: str) -> None:
    if not has_levels(pack):
        key = "levels.old_rules" if LEVEL in pack.stats else "levels.no_levels"
        raise Refusal(key, rules=pack.title(lang))


def require_level(pack: Pack, level: int, lang: str) -> None:
    require_levels(pack, lang)
    require_within(pack.stats[LEVEL].name, level, (1, len(pack.experience)))


def award(pack: Pack, sheet: Sheet, amount: int) -> Award:
    """Under rules with no experience, nothing changes."""
    if not has_levels(pack):
        return Award(sheet, (), is_due=False)
    least, most = Reader(pack, sheet).bounds(XP)
    total = max(least, min(most, experience(pack, sheet) + amount))
    olds = (SheetChange(stat=key, op="clear") for key in _by_other_names(pack, sheet))
    changes = (*olds, SheetChange(stat=XP, value=total))
    sheet = change_sheet(pack, sheet, changes)
    return Award(sheet, changes, is_due(pack, sheet))


def experience(pack: Pack, sheet: Sheet) -> int:
    """At least what their level takes, since a sheet may have been made or typed at any level."""
    typed = (sheet.values.get(key) for key in (XP, *_by_other_names(pack, sheet)))
    return max(0, *pack.experience[: level_of(pack, sheet)], *(n for n in typed if type(n) is int))


def _by_other_names(pack: Pack, sheet: Sheet) -> list[str]:
    """Such as `XP`, typed while the pack had no such stat."""
    return [key for key in sheet.values if key != XP and pack.stat_id(key) == XP]


def level_of(pack: Pack, sheet: Sheet) -> int:
    return Reader(pack, sheet).number(LEVEL)


def is_due(pack: Pack, sheet: Sheet) -> bool:
    return bisect_right(pack.experience, experience(pack, sheet)) > level_of(pack, sheet)


def next_mark(pack: Pack, sheet: Sheet) -> int | None:
    """The experience at which they will earn another level."""
    now = experience(pack, sheet)
    return next((mark for mark in pack.experience if mark > now), None)
