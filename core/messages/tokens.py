"""The measure of a text's size in a prompt."""

import re
from bisect import bisect_right

# Greek, Cyrillic, Hebrew, Arabic, the scripts of India and Thai, and their neighbours.
_ALPHABETS = re.compile("[\u0370-\u1fff]+")


def tokens(text: str) -> int:
    """An estimate: a token is 4 ASCII characters, 2.5 letters of another alphabet, or 1 other."""
    if text.isascii():
        return len(text) // 4
    ascii_only = len(text.encode("ascii", "ignore"))
    letters = sum(map(len, _ALPHABETS.findall(text)))
    return ascii_only // 4 + letters * 2 // 5 + len(text) - ascii_only - letters


def clip(text: str, budget: int) -> str:
    if tokens(text) <= budget:
        return text
    end = bisect_right(range(len(text)), budget, key=lambda n: tokens(text[: n + 1]))
    return f"{text[:end]}…"
