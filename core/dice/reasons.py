"""A reason in brackets, such as `(long range -2)`. It is a label, whatever numbers it holds."""

import re
from collections.abc import Callable

from core.dice.parsing import fold, holds_dice

_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*[\d+-][^\[\]]*\]")
_WORD = re.compile(r"[^\W\d]+")
_NOT_A_WORD = re.compile(
    r"[a-z]|k[hl]|d[hl]|r[or]|m[ia]|min|max|plus|minus|times|keep|drop|[加减減乘除][以上去]?"
)
_WANTS_AN_OPERAND = re.compile(r"[-+*/(#<>=≤≥] *$|\dx *$", re.IGNORECASE)
_GOES_ON = re.compile(r" *[-+*/<>=≤≥)]")


def split_reasons(text: str, is_value: Callable[[str], object]) -> tuple[str, str]:
    """`text` without its reasons, and those. `is_value` knows the names on the sheet."""
    folded, kept, reasons, end = fold(text), [], [], 0
    for found in _BRACKETED.finditer(folded):
        before, inner = folded[: found.start()], found[0].lower()
        words = [word for word in _WORD.findall(inner) if not _NOT_A_WORD.fullmatch(word)]
        is_arithmetic = (
            _WANTS_AN_OPERAND.search(before)
            or _GOES_ON.match(folded, found.end())
            or (not before.strip() and any(map(is_value, words)))
        )
        # One with no number is read with the rest of its label, or is a skill's specialty.
        needs_cutting = re.search(r"[\d+*/<>=-]", inner) or not before.strip()
        if words and needs_cutting and not (is_arithmetic or holds_dice(inner)):
            kept.append(text[end : found.start()])
            reasons.append(text[found.start() : found.end()])
            end = found.end()
    return " ".join([*kept, text[end:]]).strip(), " ".join(" ".join(reasons).split())
