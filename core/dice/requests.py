"""A whole request: its separate rolls, repeats and labels, and the limits across them."""

import re
from collections.abc import Sequence

from lark import Token

from core.dice.labels import read_label
from core.dice.limits import MAX_DICE, MAX_DICE_IN_ALL, MAX_LENGTH, MAX_ROLLS
from core.dice.modifiers import too_many_dice
from core.dice.parsing import fold, parse
from core.dice.reading import Node, Reader, Values
from core.dice.terms import Expression, Negative
from core.locales import Refusal
from core.messages import printable

_SEPARATOR = re.compile("[;；]")
# Some bots read +d20 as advantage and -d20 as disadvantage.
_SIGNED_DIE = re.compile(r"(\d+ *# *)?[+-] *d[\d%]", re.IGNORECASE)
# In "1d20 - stealth" the dash is more likely punctuation than a wish to subtract a skill.
_DASHED_WORD = re.compile(r"-(?:-| ) *(?!d(?![a-z])|df\b)[^\W\d]", re.IGNORECASE)


def read_request(text: str, default_die: int, values: Values | None) -> list[Expression]:
    """Each roll that a player's text asks for, repeats included."""
    parts = [part.strip() for part in _SEPARATOR.split(_cleaned(text)) if part.strip()] or [""]
    expressions = []
    for part in parts:
        if len(parts) > 1 and is_only_words(part, values):
            raise Refusal("dice.no_dice", text=part)
        expressions += _read_part(part, default_die, values)
    check_size(expressions)
    return expressions


def read_single(text: str, values: Values | None) -> Expression:
    """Exactly one expression, with no label, repeat or default die."""
    repeat, edge, test, label = parse(_cleaned(text)).children
    if repeat or label or test is None:
        raise Refusal("dice.one_expression", text=text)
    expression = Reader(None, values).expression(test, edge)
    check_size([expression])
    return expression


def is_only_words(text: str, values: Values | None) -> bool:
    """Whether `text` is a label and no more. One that looks like notation is refused."""
    text = _cleaned(text)
    repeat, edge, test, _ = parse(text).children
    if repeat or edge or not (test is None or _is_word(test, values)):
        return False
    read_label(text, fold(text), joined=False)
    return True


def check_size(expressions: Sequence[Expression]) -> None:
    if len(expressions) > MAX_ROLLS:
        raise Refusal("dice.too_many_rolls", limit=MAX_ROLLS)
    draws = [each.expected_draws() for each in expressions]
    if any(count > MAX_DICE for count in draws):
        raise too_many_dice()
    if sum(draws) > MAX_DICE_IN_ALL:
        raise Refusal("dice.too_many_in_all", limit=f"{MAX_DICE_IN_ALL:,}")


def _cleaned(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise Refusal("dice.too_long", limit=MAX_LENGTH)
    return printable(text).strip()


def _read_part(text: str, default_die: int, values: Values | None) -> list[Expression]:
    children: list[Node] = parse(text).children
    repeat, edge, test, rest = children
    times = int(repeat.rstrip("# ")) if repeat else 1
    if not 1 <= times <= MAX_ROLLS:
        raise Refusal("dice.too_many_rolls", limit=MAX_ROLLS)
    folded = fold(text)
    if _SIGNED_DIE.match(folded):
        raise Refusal("dice.signed_die", text=text)
    if _is_word(test, values):
        test, rest = None, test
    start = rest.start_pos if rest else len(text)
    if _DASHED_WORD.search(folded, 0, start):
        raise Refusal("dice.dashed_word", text=text)
    label = ""
    if rest:
        joined = test is not None and folded[start - 1] != " "
        label = read_label(text[start:], folded[start:], joined=joined)
    if test is None:
        test = parse("d").children[2]
    expression = Reader(default_die, values).expression(test, edge, label)
    total = expression.total
    if isinstance(total.inner if isinstance(total, Negative) else total, int):
        raise Refusal("dice.no_dice", text=text)
    return [expression] * times


def _is_word(test: Node, values: Values | None) -> bool:
    """A name on its own starts a label, as in `.rh 心理学`, unless its value is dice text."""
    if not (isinstance(test, Token) and test.type == "NAME"):
        return False
    return not (values and isinstance(values(test.lower()), str))
