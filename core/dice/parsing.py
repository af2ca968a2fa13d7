"""Text to syntax tree and label. Notation that was not understood must never pass as a label."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from core.locales import Refusal

Syntax = Tree[Token]

# One character for one, so that a label can be cut from the text as typed.
# NFKC would not do: it leaves × and − alone, and turns d6² into d62.
_FOLDED = {
    **{wide: wide - 0xFEE0 for wide in range(ord("！"), ord("～") + 1)},
    **str.maketrans("×✕✖∗÷➗−–—➖➕【】\u3000\u00a0\t\n", "****//----+[]    "),
}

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
# Dice Maiden's that have no number. One that is also a word is taken for one when more follow.
_MAIDEN = (
    "cpr|gbs?|hs[nkh]|wng|fitd|bnw|mnm|wwc?|sil|swc?|tdh|nr|ul|irg?|rg|km|tl|ds"
    "|dndstats|dheart(gm)?"
)
_MAIDEN_WORDS = "c|i|s|wit|aliens?|fudge"
_MAIDEN_ROLLS = ("age", "conan", "cd", "dp", "mm", "ms", "mm e", "mm t")
_HINTS = (
    (re.compile(rf"({_MAIDEN})\b|(({_MAIDEN_WORDS})\b ?)+($|!|({_MAIDEN})\b)"), "dice.other_bots"),
    (re.compile(r"[./。][a-z]"), "dice.command"),
    (re.compile(r"[bp]\d*( |$)"), "dice.bonus_dice"),
    (re.compile(r"x( *$|[<>=])"), "dice.x_unclear"),
    (re.compile(r"(wod|cod|vtm)(\d|$)"), "dice.named_pool"),
    (re.compile(r"\{"), "dice.braces"),
)


def fold(text: str) -> str:
    """Turn full-width characters and typeset operators into their ASCII forms."""
    return text if text.isascii() and text.isprintable() else text.translate(_FOLDED)


@cache
def _parser() -> Lark:
    grammar = (files(__package__) / "grammar.lark").read_text("utf-8")
    return Lark(grammar, parser="lalr", g_regex_flags=re.IGNORECASE | re.ASCII)


@lru_cache(maxsize=1024)
def parse(text: str) -> Syntax:
    """The tree for one roll. It is shared between callers, so none may change it."""
    try:
        return _parser().parse(fold(text))
    except UnexpectedInput as error:
        raise _explain(text, error) from None


def _explain(text: str, error: UnexpectedInput) -> Refusal:
    found = error.token.type if isinstance(error, UnexpectedToken) else None
    rest = text[error.pos_in_stream :]
    if found == "$END":
        return Refusal("dice.unfinished", text=text)
    if found == "MODIFIER":
        return _looks_like_dice(rest)
    return Refusal("dice.unreadable", text=rest)


def holds_dice(text: str) -> bool:
    """Or a word for advantage, which no label may hide either."""
    seen = _as_seen(text)
    return bool(_DICE.search(seen) or _EDGE.search(seen))


def read_label(typed: str, *, joined: bool, alone: bool = False) -> str:
    """The label in what follows an expression. `joined` is whether no space came between."""
    seen = _as_seen(fold(typed))
    if alone and seen in _MAIDEN_ROLLS:
        raise Refusal("dice.other_bots", text=typed)
    if seen.startswith("# ") and not _DICE.search(seen):
        return " ".join(typed[1:].split())
    # Some bots start a comment with " ! ". It vouches for nothing, as it may be a stray explosion.
    if seen.startswith("! ") and not _resembles_notation(seen[2:]):
        return " ".join(typed[1:].split())
    # Chinese needs no space before a label. In a script with letter case, it is notation.
    runs_on = joined and seen[:1].islower()
    if runs_on or _resembles_notation(seen):
        raise _looks_like_dice(typed)
    return " ".join(typed.lstrip(",，:：.。").split())


def read_tag(bracketed: str) -> str:
    """The word in a note such as `[fire]`."""
    tag = " ".join(bracketed[1:-1].split())
    if not tag or _resembles_notation(_as_seen(tag)):
        raise _looks_like_dice(bracketed)
    return tag


def _looks_like_dice(typed: str) -> Refusal:
    """The refusal of stray notation, with the most fitting hint."""
    seen = _as_seen(typed)
    for pattern, key in _HINTS:
        if pattern.match(seen):
            return Refusal(key, text=typed)
    if _EDGE.search(seen):
        return Refusal("dice.edge_in_label", text=typed)
    return Refusal("dice.not_a_label", text=typed)


def _resembles_notation(seen: str) -> bool:
    found = holds_dice(seen) or _NOTATION.search(seen.lstrip(",:. "))
    return bool(found) or any(pattern.match(seen) for pattern, _ in _HINTS)


def _as_seen(text: str) -> str:
    """Without what a reader would not notice: case, look-alike forms and invisible characters."""
    normal = unicodedata.normalize("NFKC", text).casefold()
    return " ".join("".join(c for c in normal if unicodedata.category(c) != "Cf").split())
