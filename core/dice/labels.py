"""Tells a label from notation that was not understood, which must never pass as one."""

import re
import unicodedata

from core.locales import Refusal

_MODIFIER = "k[hl]?|d[hlf]?|p[hl]?|i?[er]|r[or]|c[sf]|m[ia]|min|max|[bfqtx]"
_DICE = re.compile(r"\dd[\d%f]|(?<![a-z])d[\d%]")
_EDGE = re.compile(r"(?<![a-z])((dis)?adv(antage)?|dis)(?![a-z])|[优優劣][势勢]")
_NOTATION = re.compile(
    rf"""
      [+<>=≤≥≠] | [-*/^加减減乘除]\ *\(?\d                # Arithmetic or a comparison
    | (?<![a-z])({_MODIFIER})\d | ^({_MODIFIER})(\ |$)    # A modifier out of place
    | ^[a-z]+\d | ^[!%^&*/\\|)\[\]{{}}-]                  # Another bot's notation
    | ^[\W_]*\d(?!\d*(st|nd|rd|th)\b)                     # A number with no operator
    | \b(plus|minus|times|keep|drop|reroll|explode)\ (\d|(the\ )?(high|low|best|worst|ones))
    | ^(explod(e|es|ing)$|取[高低大小])
    """,
    re.VERBOSE,
)
_HINTS = (
    (re.compile(r"[./。][a-z]"), "dice.command"),
    (re.compile(r"[bp]\d*( |$)"), "dice.bonus_dice"),
    (re.compile(r"x( *$|[<>=])"), "dice.x_unclear"),
    (re.compile(r"(wod|cod|vtm)(\d|$)"), "dice.named_pool"),
    (re.compile(r"\{"), "dice.braces"),
)


def read_label(typed: str, folded: str, *, joined: bool) -> str:
    """The label in what follows an expression. `joined` is whether no space came between."""
    seen = _as_seen(folded)
    if seen.startswith("# ") and not _DICE.search(seen):
        return " ".join(typed[1:].split())
    # Some bots start a comment with " ! ". It vouches for nothing, as it may be a stray explosion.
    if seen.startswith("! ") and not _resembles_notation(seen[2:]):
        return " ".join(typed[1:].split())
    # Chinese needs no space before a label. In a script with letter case, it is notation.
    runs_on = joined and seen[:1].islower()
    if runs_on or _resembles_notation(seen):
        raise looks_like_dice(typed)
    return " ".join(typed.lstrip(",，:：.。").split())


def read_tag(bracketed: str) -> str:
    """The word in a note such as `[fire]`."""
    tag = " ".join(bracketed[1:-1].split())
    if not tag or _resembles_notation(_as_seen(tag)):
        raise looks_like_dice(bracketed)
    return tag


def looks_like_dice(typed: str) -> Refusal:
    """The refusal of stray notation, with the most fitting hint."""
    seen = _as_seen(typed)
    for pattern, key in _HINTS:
        if pattern.match(seen):
            return Refusal(key, text=typed)
    if _EDGE.search(seen):
        return Refusal("dice.edge_in_label", text=typed)
    return Refusal("dice.not_a_label", text=typed)


def _resembles_notation(seen: str) -> bool:
    found = _DICE.search(seen) or _EDGE.search(seen) or _NOTATION.search(seen.lstrip(",:. "))
    return bool(found) or any(pattern.match(seen) for pattern, _ in _HINTS)


def _as_seen(text: str) -> str:
    """Without what a reader would not notice: case, look-alike forms and invisible characters."""
    normal = unicodedata.normalize("NFKC", text).casefold()
    return " ".join("".join(c for c in normal if unicodedata.category(c) != "Cf").split())
