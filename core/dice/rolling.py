"""The ways to ask for a roll. Each reads and checks all its text before any die is drawn."""

import random
import re
from collections.abc import Iterable, Sequence

from lark import Token

from core.dice.limits import MAX_DICE, MAX_DICE_IN_ALL, MAX_LENGTH, MAX_ROLLS
from core.dice.modifiers import too_many_dice
from core.dice.parsing import fold, parse, read_label
from core.dice.reading import Node, Reader, Values
from core.dice.reasons import split_reasons
from core.dice.terms import Expression, Negative
from core.dice.throwing import Roll, Rolls, doubled, throw, throw_highest
from core.expr.work import DICE_STEPS, budget, spend
from core.locales import Refusal
from core.messages import printable

_LABEL_STEPS = 50

_SEPARATOR = re.compile("[;；](?![^(（]*[)）])")
# Some bots read +d20 as advantage and -d20 as disadvantage.
_SIGNED_DIE = re.compile(r"(\d+ *# *)?[+-] *d[\d%]", re.IGNORECASE)
# In "1d20 - stealth" the dash is more likely punctuation than a wish to subtract a skill.
_DASHED_WORD = re.compile(r"-(?:-| ) *(?!d(?![a-z])|df\b)[^\W\d]", re.IGNORECASE)
_INLINE = re.compile(r"\[\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\]")


@budget(DICE_STEPS)
def roll(
    text: str, rng: random.Random, *, default_die: int = 20, values: Values | None = None
) -> Rolls:
    """Roll what a player typed. `values` is asked for sheet values by their lower-case names."""
    expressions = read_request(text, default_die, values)
    return Rolls(rolls=tuple(throw(each, rng) for each in expressions))


@budget(DICE_STEPS)
def roll_one(
    text: str,
    rng: random.Random,
    *,
    values: Values | None = None,
    maximise: bool = False,
    double_dice: bool = False,
) -> Roll:
    """Roll one expression with no label or repeat. `maximise` draws nothing from `rng`."""
    expression = read_single(text, values)
    if double_dice:
        expression = expression.with_dice(doubled)
        _check_size([expression])
    return throw_highest(expression) if maximise else throw(expression, rng)


@budget(DICE_STEPS)
def validate(text: str, names: Iterable[str] = ()) -> None:
    """Refuse `text` unless `roll_one` can read it, given sheet values called `names`."""
    known = dict.fromkeys((name.lower() for name in names), 1)
    spend(len(known) // 10)
    read_single(text, known.get)


def require_few(dice: float) -> None:
    """For all the rolls of one input together."""
    if dice > MAX_DICE_IN_ALL:
        raise Refusal("dice.too_many_in_all", limit=f"{MAX_DICE_IN_ALL:,}")


@budget(DICE_STEPS)
def inline(
    text: str, rng: random.Random, *, default_die: int = 20, values: Values | None = None
) -> tuple[str, tuple[Roll, ...]]:
    """Put its total in place of each `[[1d6]]`. Mere words in double brackets stay as they are."""
    requests: list[tuple[re.Match[str], list[Expression]]] = []
    wanted: list[Expression] = []
    for match in _INLINE.finditer(fold(text)):
        typed = text[match.start(1) : match.end(1)]
        if not _is_only_words(typed, values):
            requests.append((match, read_request(typed, default_die, values)))
            wanted += requests[-1][1]
        if len(wanted) > MAX_ROLLS:
            break
    _check_size(wanted)
    pieces: list[str] = []
    rolls: list[Roll] = []
    end = 0
    for match, expressions in requests:
        thrown = [throw(each, rng) for each in expressions]
        pieces += [text[end : match.start()], ", ".join(str(each.total) for each in thrown)]
        rolls += thrown
        end = match.end()
    return "".join(pieces) + text[end:], tuple(rolls)


def read_request(text: str, default_die: int, values: Values | None) -> list[Expression]:
    """Each roll that a player's text asks for, repeats included."""
    parts = [part.strip() for part in _SEPARATOR.split(_cleaned(text)) if part.strip()] or [""]
    expressions: list[Expression] = []
    for part in parts:
        if len(parts) > 1 and _is_only_words(part, values):
            raise Refusal("dice.no_dice", text=part)
        expressions += _read_part(part, default_die, values)
        if len(expressions) > MAX_ROLLS:
            break
    _check_size(expressions)
    return expressions


def read_single(text: str, values: Values | None) -> Expression:
    """Exactly one expression, with no label, repeat or default die."""
    repeat, edge, test, label = parse(_cleaned(text)).children
    if repeat or label or test is None:
        raise Refusal("dice.one_expression", text=text)
    expression = Reader(None, values).expression(test, edge)
    _check_size([expression])
    return expression


def _is_only_words(text: str, values: Values | None) -> bool:
    """Whether `text` is a label and no more. One that looks like notation is refused."""
    text, _ = _without_reasons(_cleaned(text), values)
    spend(_LABEL_STEPS + len(text))
    repeat, edge, test, _ = parse(text).children
    if repeat or edge or not (test is None or _is_word(test, values)):
        return False
    read_label(text, joined=False)
    return True


def _check_size(expressions: Sequence[Expression]) -> None:
    if len(expressions) > MAX_ROLLS:
        raise Refusal("dice.too_many_rolls", limit=MAX_ROLLS)
    distinct = {id(each): each for each in expressions}  # A repeat is the same object.
    draws = {key: each.expected_draws() for key, each in distinct.items()}
    if any(count > MAX_DICE for count in draws.values()):
        raise too_many_dice()
    require_few(sum(draws[id(each)] for each in expressions))


def _cleaned(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise Refusal("dice.too_long", limit=MAX_LENGTH)
    return printable(text).strip()


def _read_part(text: str, default_die: int, values: Values | None) -> list[Expression]:
    text, reasons = _without_reasons(text, values)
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
        label = read_label(text[start:], joined=joined, alone=test is None)
    if test is None:
        test = parse("d").children[2]
    expression = Reader(default_die, values).expression(test, edge, f"{label} {reasons}".strip())
    total = expression.total
    if isinstance(total.inner if isinstance(total, Negative) else total, int):
        raise Refusal("dice.no_dice", text=text)
    return [expression] * times


def _without_reasons(text: str, values: Values | None) -> tuple[str, str]:
    return split_reasons(text, lambda name: values and values(name) is not None)


def _is_word(test: Node, values: Values | None) -> bool:
    """A name on its own starts a label, as in `.rh 心理学`, unless its value is dice text."""
    if not (isinstance(test, Token) and test.type == "NAME"):
        return False
    return not (values and isinstance(values(test.lower()), str))
