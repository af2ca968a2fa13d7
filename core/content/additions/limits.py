"""How large an added entry may be, so that a turn stays short and fits in a few messages."""

import json
from collections.abc import Iterator

from core.content.faults import Fault, Where
from core.locales import Refusal

MAX_ENTRIES = 300  # In each section.
MAX_SIZE = 6_000  # Characters that an author writes for one entry.
MAX_NAME = 48
MAX_LINE = 400
MAX_LISTED = 60
MAX_NUMBER = 1_000_000
MAX_REPEATS = 10

_REPEATS = ("times", "rapid", "multiattack", "attacks_per_action")
_MOST = {
    **dict.fromkeys(_REPEATS, MAX_REPEATS),
    **dict.fromkeys(("bonus", "dc", "stats"), 999),
    **dict.fromkeys(("level", "slots", "slot", "targets"), 20),
    "max_hp": 9_999,
}


def excesses(written: object) -> Iterator[Fault]:
    """Of one entry, as its author wrote it."""
    if (size := len(json.dumps(written, ensure_ascii=False))) > MAX_SIZE:
        yield Fault((), Refusal("additions.too_long", size=size, most=MAX_SIZE))


def out_of_range(value: object, where: Where = (), most: int = MAX_NUMBER) -> Iterator[Fault]:
    """Of one entry, written out."""
    match value:
        case str() if len(value) > (longest := MAX_NAME if "name" in where else MAX_LINE):
            yield Fault(where, Refusal("additions.too_long", size=len(value), most=longest))
        case int() | float() if not abs(value) <= most:
            yield Fault(where, Refusal("additions.too_large", most=most))
        case dict() | list() if len(value) > MAX_LISTED:
            yield Fault(where, Refusal("additions.too_many", most=MAX_LISTED))
        case dict() if where[-2:-1] == ("multiattack",):
            yield from out_of_range(sum(value.values()), where, MAX_REPEATS)
        case dict():
            for key, each in value.items():
                is_uses = where[-1:] == ("uses",)  # Those `times` are not all in one action.
                yield from out_of_range(
                    each, (*where, key), most if is_uses else _MOST.get(key, most)
                )
        case list():
            for n, each in enumerate(value):
                yield from out_of_range(each, (*where, n), most)
