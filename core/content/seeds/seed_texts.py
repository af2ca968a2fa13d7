"""The texts of a seed's front matter, and which of them the table or a storyteller may read."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import BaseModel

from core.content.faults import Where
from core.world import effects as fx
from core.world.basics import Variable
from core.world.seed import Act, Encounter, Lore, PlotStep, Seed

_NAMES = {
    "name",
    "title",
    "label",
    "subject",
    "levels",
    "item",
    "value",
    "condition",
    "sheet",
    "items",
}
_PROSE = {
    *("blurb", "tone", "about", "meaning", "persona", "wants", "knows", "covers", "lines"),
    *("text", "hint", "say", "then", "intent"),
}
_HIDDEN = {"truth", "brief"}
_NOT_WRITTEN_THERE = ("name", "sections", "prompts")


class Text(NamedTuple):
    where: Where
    text: str
    is_name: bool
    is_shown: bool  # Now, or once it has been found.


def texts(seed: Seed) -> Iterator[Text]:
    for field, value in seed:
        if field not in _NOT_WRITTEN_THERE:
            yield from _texts(value, (field,), field, True)


def _texts(value: object, where: Where, field: str, is_shown: bool) -> Iterator[Text]:
    if isinstance(value, str):
        if value and (field in _NAMES or field in _PROSE or field in _HIDDEN):
            yield Text(where, value, field in _NAMES, is_shown and field not in _HIDDEN)
    elif isinstance(value, BaseModel):
        is_open = not _is_behind_the_screen(value)
        for name, inner in value:
            if inner:
                yield from _texts(inner, (*where, name), name, is_open or name == "effects")
    elif isinstance(value, dict | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*where, key), field, is_shown)


def _is_behind_the_screen(entry: BaseModel) -> bool:
    match entry:
        case Variable() | Lore() | fx.CreateVariable():
            return entry.audience == "screen"
        case fx.Note():
            return entry.to == "screen"
        case fx.StartCountdown():
            return entry.hidden
    return isinstance(entry, Act | Encounter | PlotStep)
