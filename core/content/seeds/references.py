"""Lets an author point at an entry by its name, or by its id in any letter case."""

import re
from collections.abc import Iterator
from typing import Any

from core.content.seeds.spelling import as_id
from core.world.gates import FACTS, FUNCTIONS

# The parts whose entries each field can name.
_NAMES = {
    **dict.fromkeys(("place", "exits"), ("places",)),
    **dict.fromkeys(("secret", "covers"), ("secrets",)),
    **dict.fromkeys(("step", "after"), ("plot",)),
    **dict.fromkeys(("who", "to", "audience"), ("characters", "npcs")),
    "npc": ("npcs",),
    "against": ("fights", "npcs"),
    "variable": ("variables",),
    "ending": ("endings",),
}
_NOT_ENTRIES = ("all", "table", "screen")
_ASKED_AFTER = FUNCTIONS | {"place": ("places",), "has": ("items",)}
_OF_CONDITIONS = {*FACTS, *FUNCTIONS, "and", "or", "not", "in", "true", "false"}
_PIECE = re.compile(
    r"""(?P<before>(?P<by>\w++)(?:\(| ?[=!]= ?) ?)?+(?P<quote>['"])(?P<name>.*?)(?P=quote)|\w++"""
)


class _Ids:
    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields
        self._by_name: dict[str, dict[str, str]] = {}

    def of(self, name: Any, *parts: str) -> Any:
        """The id that `name` stands for, or else `name`."""
        if not isinstance(name, str) or any(name in self._entries(part) for part in parts):
            return name
        if name.casefold() in _NOT_ENTRIES:
            return name.casefold()
        found = (self._names(part).get(_bare(name)) for part in parts)
        return next(filter(None, found), name)

    def in_condition(self, source: str) -> str:
        def mended(found: re.Match[str]) -> str:
            if not found["quote"]:
                return self._word(found[0])
            by = self._word(found["by"] or "")
            parts = _ASKED_AFTER.get(by)
            name = self.of(found["name"], *parts) if parts else found["name"]
            before = by + (found["before"] or "").removeprefix(found["by"] or "")
            return f"{before}{found['quote']}{name}{found['quote']}"

        return _PIECE.sub(mended, source)

    def as_foes(self, foes: Any) -> Any:
        """`Snik` among a fight's foes is the NPC, who says what creature they are."""
        if isinstance(foes, dict) and "npc" not in foes:
            npc = self._entries("npcs").get(id := str(self.of(foes.get("creature"), "npcs")))
            if isinstance(npc, dict) and npc.get("creature") and foes.get("count", 1) == 1:
                return {key: each for key, each in foes.items() if key != "creature"} | {"npc": id}
        return foes

    def _word(self, word: str) -> str:
        if word in _OF_CONDITIONS or word in ("", "True", "False") or word.isdecimal():
            return word
        variable = self.of(word, "variables")
        is_ours = variable not in self._entries("variables") and word.casefold() in _OF_CONDITIONS
        return word.casefold() if is_ours else str(variable)

    def _entries(self, part: str) -> dict[Any, Any]:
        return entries if isinstance(entries := self._fields.get(part), dict) else {}

    def _names(self, part: str) -> dict[str, str]:
        """A name that two entries share stands for neither."""
        if part not in self._by_name:
            names = self._by_name[part] = {}
            for id, entry in self._entries(part).items():
                own = entry if isinstance(entry, dict) else {}
                for name in {_bare(own[k]) for k in ("name", "label", "title") if k in own}:
                    names[name] = "" if name in names else id
            names |= {_bare(id): id for id in self._entries(part)}
        return self._by_name[part]


def resolve_references(fields: dict[str, Any]) -> None:
    ids = _Ids(fields)
    for entry in _holders(fields):
        for key, value in entry.items():
            if key in ("when", "gate") and isinstance(value, str):
                entry[key] = ids.in_condition(value)
            elif isinstance(value, list) and key in _NAMES:
                entry[key] = [ids.of(each, *_NAMES[key]) for each in value]
            elif isinstance(value, dict) and key == "covers":
                entry[key] = {ids.of(each, "secrets"): text for each, text in value.items()}
            elif key in _NAMES:
                entry[key] = ids.of(value, *_NAMES[key])
            elif key == "foes" and isinstance(value, list):
                entry[key] = [ids.as_foes(each) for each in value]
            elif key in ("track", "act") and isinstance(value, str) and "." in value:
                npc, _, own = value.rpartition(".")
                entry[key] = f"{ids.of(npc, 'npcs')}.{as_id(own)}"


def _bare(name: object) -> str:
    return as_id(name).removeprefix("the_")


def _holders(value: Any) -> Iterator[dict[Any, Any]]:
    """Every mapping in it, but for those whose keys are the author's own words."""
    if isinstance(value, dict):
        yield value
        value = [each for key, each in value.items() if key not in ("sheet", "change", "covers")]
    for each in value if isinstance(value, list) else ():
        yield from _holders(each)
