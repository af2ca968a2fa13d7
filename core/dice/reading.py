"""Syntax tree to checked expression, with the default die and sheet values filled in."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lark import Token

from core.dice.limits import MAX_LENGTH, MAX_PARTS
from core.dice.modifiers import checked, modified, read_dice
from core.dice.parsing import parse, read_tag
from core.dice.terms import (
    Condition,
    Dice,
    Expression,
    Group,
    Negative,
    Operation,
    Selection,
    Tagged,
    Term,
    bounded,
    dice_in,
    notation_of,
    total_of,
)
from core.expr.work import TooMuchWork, spend
from core.locales import Refusal

Values = Callable[[str], int | str | None]

# A lark tree or token. The grammar fixes the shape of each, which a type cannot express.
Node = Any

_PART_STEPS = 10
_MODIFIER_STEPS = 25
_PLAIN_CAUSES = ("dice.loop", "dice.unknown_value", "dice.too_many_parts")
_SPELLINGS = {"==": "=", "≤": "<=", "≥": ">="}


class Reader:
    """Reads one expression."""

    def __init__(
        self, default_die: int | None, values: Values | None, within: tuple[str, ...] = ()
    ) -> None:
        self._default_die = default_die
        self._within = within  # The values whose text this is.
        self._values = values
        self._parts = 0
        self._edges: set[bool] = set()  # True for advantage, False for disadvantage.

    def expression(self, test: Node, edge: Node, label: str = "") -> Expression:
        if edge:
            self._note_edge(edge)
        if _kind(test) == "comparison":
            expression = replace(self._comparison(*test.children), label=label)
        else:
            expression = Expression(self._term(test), label=label)
        return self._with_edge(expression) if self._edges else expression

    def _comparison(self, left: Node, compare: Token, right: Node, after: Node) -> Expression:
        total, target = self._term(left), self._term(right)
        sign = _SPELLINGS.get(compare, compare.value)
        dice = _untagged(total)
        several = isinstance(dice, Dice) and dice.kept > 1 and not dice.success
        if isinstance(dice, Dice) and _is_bare_dice(left) and (several or after.children):
            number = _untagged(target)
            if not isinstance(number, int) or not (number in dice.faces or dice.compound):
                condition = f"{sign}{notation_of(target)}"
                raise Refusal("dice.count_or_total", dice=dice, condition=condition)
            pool = checked(modified(dice, [f"cs{Condition(sign, number)}", *after.children]))
            return Expression(total).with_dice(lambda _: pool)
        if after.children:
            raise Refusal("dice.not_a_label", text=after.children[0].value)
        # Brackets keep the canonical form from reading as a pool, or as "!>=".
        if several or notation_of(total).endswith("!"):
            total = Group(total)
        return Expression(total, sign, target)

    def _term(self, node: Node) -> Term:
        self._parts += 1
        if self._parts > MAX_PARTS:
            raise Refusal("dice.too_many_parts", limit=MAX_PARTS)
        spend(_PART_STEPS)
        if isinstance(node, Token):
            return bounded(int(node)) if node.type == "NUMBER" else self._value(node.lower())
        kind, children = str(node.data), node.children
        if kind == "dice":
            dice = read_dice(children[0].value, self._default_die)
            modifiers = children[1].children
            spend(_MODIFIER_STEPS * len(modifiers))
            if children[0][0] in "dD" and modifiers and modifiers[0].lower() in ("kh", "kl"):
                dice = replace(dice, count=2)  # SealDice's `d20kh` is the better of two.
            return checked(modified(dice, modifiers)) if modifiers else dice
        if kind == "operation":
            return _operation(self._term(children[0]), children[1].lower(), self._term(children[2]))
        if kind == "signed":
            inner = self._term(children[1])
            return Negative(inner) if children[0] == "-" else inner
        inner = self._term(children[0])
        if kind == "tagged":
            return Tagged(inner, read_tag(children[1].value))
        if kind == "edged":
            self._note_edge(children[1])
            return inner
        return Group(inner)

    def _value(self, name: str) -> Term:
        value = self._values(name) if self._values else None
        if value is None:
            raise Refusal("dice.unknown_value", name=name)
        term = self._value_text(name, str(value))
        if isinstance(term, Negative) and isinstance(term.inner, int | Dice):
            return Negative(Tagged(term.inner, name))
        return Tagged(term if isinstance(term, int | Dice | Group) else Group(term), name)

    def _value_text(self, name: str, text: str) -> Term:
        if name in self._within:
            raise Refusal("dice.loop", name=name)
        reader = Reader(None, self._values, (*self._within, name))
        reader._parts = self._parts  # However deep values name each other, the whole is bounded.
        unusable = Refusal("dice.bad_value", name=name, value=text[:MAX_LENGTH])
        if len(text) > MAX_LENGTH:
            raise unusable
        try:
            repeat, edge, test, label = parse(text).children
            if repeat or label or test is None or _kind(test) == "comparison":
                raise unusable
            term = reader.expression(test, edge).total
        except TooMuchWork:
            raise
        except Refusal as refusal:
            raise (refusal if refusal.key in _PLAIN_CAUSES else unusable) from None
        self._parts = reader._parts
        return term

    def _note_edge(self, word: str) -> None:
        self._edges.add(word.lower().startswith(("adv", "优", "優")))

    def _with_edge(self, expression: Expression) -> Expression:
        d20 = next((dice for dice in dice_in(expression.total) if dice.sides == 20), None)
        if d20 is None or d20.count > 1 or d20.selection:
            raise Refusal("dice.edge_needs_d20")
        if len(self._edges) > 1:  # Advantage and disadvantage cancel.
            return expression
        pair = replace(d20, count=2, selection=Selection(True, True in self._edges, 1))
        return expression.with_dice(lambda dice: pair if dice is d20 else dice)


def _operation(left: Term, sign: str, right: Term) -> Operation:
    if sign == "x":
        last = left
        while isinstance(last, Operation | Negative):
            last = last.right if isinstance(last, Operation) else last.inner
        if isinstance(last, Dice) and right == last.sides:
            raise Refusal("dice.x_unclear", text=f"{last}x{right}")
        sign = "*"
    elif sign == "/" and not total_of(right, _refuse_as_divisor):
        raise Refusal("dice.divide_by_zero")
    elif sign in "+-" and isinstance(right, Negative):
        return _operation(left, "-" if sign == "+" else "+", right.inner)
    return Operation(left, sign, right)


def _refuse_as_divisor(dice: Dice) -> int:
    """`1/1d6` is nearly always a sanity loss, typed into the wrong command."""
    raise Refusal("dice.divide_by_dice", text=dice)


def _kind(node: Node) -> str:
    return str(node.type if isinstance(node, Token) else node.data)


def _is_bare_dice(node: Node) -> bool:
    while _kind(node) in ("tagged", "edged", "signed"):
        node = node.children[_kind(node) == "signed"]
    return _kind(node) == "dice"


def _untagged(term: Term) -> Term:
    while isinstance(term, Tagged):
        term = term.inner
    return term
