"""What an audience can see has changed: the difference between two of its views."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeVar

from core.locales import plain
from core.messages import Frozen
from core.rules.thing_text import item_changes
from core.world.basics import Value
from core.world.views import Acquaintance, Described, Gauge, Hero, View

_NOTABLE_MINUTES = 60

Named = TypeVar("Named", Gauge, Acquaintance, Hero)
Kind = Literal[
    "place",
    "exit",
    "went",
    "joined",
    "variable",
    "time",
    "met",
    "npc",
    "gone",
    "rule",
    "clue",
    "hint",
    "things",
]


class News(Frozen):
    kind: Kind
    name: str = ""
    text: str = ""
    before: Value | None = None
    after: Value | None = None


def news(before: View, after: View) -> tuple[News, ...]:
    found: list[News] = []
    # A story with no map gets a name for where they stand when the first of them leaves.
    is_only_named = not before.place and after.place and not after.place.about
    if after.place and after.place != before.place and not is_only_named:
        found.append(News(kind="place", name=after.place.name, text=after.place.about))
    else:
        known = (*before.exits, *(each.at.name for each in after.characters if each.at))
        found += (News(kind="exit", name=way) for way in after.exits if way not in known)
    found += _partings(before, after)
    found += _variables(before, after)
    found += _things(before, after)
    if after.minutes - before.minutes >= _NOTABLE_MINUTES:
        found.append(News(kind="time", text=after.time))
    for was, npc in _paired(before.met, after.met):
        if was is None:
            found.append(News(kind="met", name=npc.name, text=npc.about))
        elif changed := _changed(was, npc, after.lang):
            found.append(News(kind="npc", name=npc.name, text=changed))
    found += (News(kind="gone", name=name) for name in after.gone if name not in before.gone)
    found += (
        News(kind="rule", name=rule.name, text=rule.about)
        for rule in after.house_rules
        if rule not in before.house_rules
    )
    found += (News(kind="clue", text=clue) for clue in after.clues if clue not in before.clues)
    found += (News(kind="hint", text=hint) for hint in after.hints if hint not in before.hints)
    return tuple(found)


def _paired(
    before: Iterable[Named], after: Iterable[Named]
) -> Iterator[tuple[Named | None, Named]]:
    """Each with what it was. Two may share a name, and are then taken in order."""
    earlier: dict[str, list[Named]] = {}
    for each in before:
        earlier.setdefault(each.name, []).append(each)
    for each in after:
        yield (same.pop(0) if (same := earlier.get(each.name)) else None), each


def _partings(before: View, after: View) -> Iterator[News]:
    """Those who have gone off to a place, or been met again, a line for each place."""
    moved: dict[Described | None, list[str]] = {}
    for was, hero in _paired(before.characters, after.characters):
        if was and was.at != hero.at and (hero.at or hero.here):
            moved.setdefault(hero.at, []).append(hero.name)
    for place, names in moved.items():
        listed = plain(after.lang, "status.comma").join(names)
        if place:
            yield News(kind="went", name=listed, text=place.name, after=place.about)
        else:
            yield News(kind="joined", name=listed)


def _variables(before: View, after: View) -> Iterator[News]:
    for was, gauge in _paired(before.variables, after.variables):
        if was is None or _as_read(was.value) != _as_read(gauge.value):
            yield News(
                kind="variable", name=gauge.name, before=was and was.value, after=gauge.value
            )


def _things(before: View, after: View) -> Iterator[News]:
    lang, nothing = after.lang, plain(after.lang, "things.no_money")
    for was, hero in _paired(before.characters, after.characters):
        if was is None or (was.items, was.purse) == (hero.items, hero.purse):
            continue
        changes = [*item_changes(was.items, hero.items, lang)]
        if was.purse != hero.purse:
            now = hero.purse or nothing
            changes.append(f"{was.purse} → {now}" if was.purse else f"+ {now}")
        if changes:
            text = plain(lang, "status.comma").join(changes)
            yield News(kind="things", name=hero.name, text=text)


def _as_read(value: Value) -> object:
    """A list in another order is no change, nor are words that are spaced another way."""
    if isinstance(value, tuple):
        return set(value)
    return value.split() if isinstance(value, str) else value


def _changed(was: Acquaintance, npc: Acquaintance, lang: str) -> str:
    changes = [e for e in (*npc.feelings, *npc.unfelt) if e not in (*was.feelings, *was.unfelt)]
    if npc.condition != was.condition:
        changes.insert(0, npc.condition or plain(lang, "rules.lost", name=was.condition))
    return plain(lang, "status.comma").join(changes)
