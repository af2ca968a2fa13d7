"""Reads who is to join or leave the order: `12 Ash, +2 Birch, Cole adv`."""

import re
from collections.abc import Collection
from typing import NamedTuple

from core.locales import Refusal
from core.rules.schema.basics import fold

_MAX_ENTRANT = 120

_EDGE = r"(?:adv(?:antage)?\b|dis(?:advantage)?\b|[优優劣][势勢])"
_DICE = rf"(?:=\s*[!-~]+|[+\-＋－]?(?:[\d(（]|d\d)[!-~]*|[+\-＋－]\s*\d+|d[+-][!-~]+|{_EDGE})"
# The dice may stand before the name or after it, or both: `+2 goblin`, `goblin 15`, `+2 Ash adv`.
_DICE_FIRST = re.compile(
    rf"(?P<dice>(?:{_DICE}\s*)++)(?P<name>.*?)(?P<more>(?:\s+(?:{_EDGE}|[+-]\d+)){{0,2}})", re.I
)
_NAME_FIRST = re.compile(rf"(?P<name>.*?)(?P<dice>(?:\s+{_DICE}){{0,3}})(?P<more>)", re.I)
_COMMA = re.compile(r"\s*[,，、;；]\s*")


class Entrant(NamedTuple):
    name: str  # Empty for the character of `player`, or else of the sender.
    player: str
    dice: str

    @property
    def is_whole(self) -> bool:
        """Whether `dice` is all of the roll, and not something to add to the rules' own."""
        return re.match(r"[\d(（]|d[\d%]", self.dice, re.I) is not None

    @property
    def has_bonus(self) -> bool:
        return re.search(r"[+\-＋－]", self.dice) is not None


def read_entrants(typed: str) -> list[Entrant]:
    return [_entrant(each) for each in [*filter(None, _COMMA.split(typed))] or [""]]


def _entrant(typed: str) -> Entrant:
    if len(typed) > _MAX_ENTRANT:
        raise Refusal("sheets.initiative_how")
    parts = _DICE_FIRST.fullmatch(typed) or _NAME_FIRST.fullmatch(typed)
    assert parts
    dice = re.sub(r"^d(?![\w%])", "d20", (parts["dice"] + parts["more"]).strip(" ="), flags=re.I)
    name = parts["name"].strip()
    return Entrant("", name[1:], dice) if name.startswith("@") else Entrant(name, "", dice)


def read_names(typed: str, known: Collection[str]) -> list[str]:
    """Spaces divide names only where each word is one: `wolf bat`, but `goblin chief`."""
    folded = {fold(name) for name in known}
    names: list[str] = []
    for part in [typed] if fold(typed) in folded else _COMMA.split(typed):
        words = part.split()
        is_several = fold(part) not in folded and all(fold(word) in folded for word in words)
        names += words if is_several else [part]
    return names
