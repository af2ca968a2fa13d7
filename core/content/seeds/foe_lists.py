"""Reads a fight's foes from plain words, such as `3 goblins and Snik`."""

import re
from typing import Any

from core.world.seed import MAX_FOES

_BETWEEN = re.compile(r"[,，、+&]| and |和")
_FOES = re.compile(
    r"(?:(?P<before>\d{1,3}) ?(?:[x×] |[个只名条头個隻])?|(?P<word>[a-z]{1,5}) )?"
    r"(?P<creature>.+?)(?: ?[x×*] ?(?P<after>\d{1,3}))?(?P<each> per (?:player|character|pc))?",
    re.IGNORECASE,
)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORDS = {"a": 1, "an": 1} | {word: n for n, word in enumerate(_NUMBERS, 1)}
_LONGEST = 200


def foes_in(written: Any) -> Any:
    """What is not words is left as it is."""
    if isinstance(written, str):
        written = [written]
    if not isinstance(written, list):
        return written
    return [foes for each in written for foes in _read(each)]


def _read(written: Any) -> list[Any]:
    if not isinstance(written, str) or len(written) > _LONGEST:
        return [written]
    pieces = (" ".join(each.split()) for each in _BETWEEN.split(written))
    return [_foes(found) for each in pieces if (found := _FOES.fullmatch(each))]


def _foes(found: re.Match[str]) -> dict[str, Any]:
    word, creature = found["word"] or "", found["creature"]
    if word and word.casefold() not in _WORDS:  # As in `giant rat`.
        creature = f"{word} {creature}"
    count = int(found["before"] or found["after"] or _WORDS.get(word.casefold(), 1))
    if found["each"] and 0 < count <= MAX_FOES:
        return {"creature": creature, "count": [*range(count, MAX_FOES + 1, count)]}
    return {"creature": creature, "count": count}
