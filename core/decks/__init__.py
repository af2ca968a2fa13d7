"""Decks and random tables: piles of texts, which may draw from each other and roll dice.

A card may start with a weight, `::3::`. In it, `{pile}` is a card that is not put back, `{%pile}`
one that is, and `[2d6]` a roll.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from random import Random
from typing import TypeVar

from core.dice import roll_one
from core.expr.work import AWAY_STEPS, budget, spend
from core.locales import Refusal
from core.messages import Frozen

MAX_DRAWS = 10
MAX_DRAWN = 3500  # Characters, in all that one command draws.
MAX_DEPTH = 20

T = TypeVar("T")

_WEIGHT = re.compile(r"::\[?([^:\[\]]{1,20})\]?::")
_PILE = re.compile(r"\{([%$]?)([^{}]{1,80})\}")
_ROLL = re.compile(r"\[((?=[^\[\]]*\d[-+*/d]|d\d)[^\[\]]{1,80})\]", re.IGNORECASE)
_DRAWER = re.compile(r"\{%?(?:player|nick|pc|\$t玩家)\}|\[(?:name|\$t玩家(?:_RAW)?)\]|【name】")


class Deck(Frozen):
    name: str
    piles: dict[str, tuple[str, ...]]
    shown: tuple[str, ...] = ()  # The piles that are listed. The rest are there for those to use.


def pile_named(decks: Sequence[Deck], name: str) -> tuple[Deck, str] | None:
    """In the first deck that has it, in any letter case."""
    for deck in decks:
        if name in deck.piles:
            return deck, name
        spend(len(deck.piles) // 10)
        if pile := next((each for each in deck.piles if each.casefold() == name.casefold()), None):
            return deck, pile
    return None


@budget(AWAY_STEPS)
def draw(decks: Sequence[Deck], pile: str, count: int, rng: Random, drawer: str) -> list[str]:
    """No card comes twice until its pile has run out. The next command finds all piles whole."""
    found, hand = pile_named(decks, pile), _Hand(decks, rng)
    assert found
    cards = [hand.draw(*found, put_back=False, depth=0) for _ in range(count)]
    cards = [_DRAWER.sub(lambda _: drawer, card).strip() for card in cards]
    _require_short(sum(map(len, cards)))
    return cards


def _require_short(length: int) -> None:
    if length > MAX_DRAWN:
        raise Refusal("decks.too_long", limit=f"{MAX_DRAWN:,}")


class _Hand:
    def __init__(self, decks: Sequence[Deck], rng: Random) -> None:
        self._decks, self._rng = decks, rng
        self._left: dict[tuple[str, str, bool], list[tuple[int, str]]] = {}

    def draw(self, deck: Deck, pile: str, put_back: bool, depth: int) -> str:
        if depth > MAX_DEPTH:
            raise Refusal("decks.endless", name=pile)

        def inner(found: re.Match[str]) -> str:
            spend(50)
            named = pile_named([deck, *self._decks], found[2])
            return self.draw(*named, found[1] == "%", depth + 1) if named else found[0]

        text = _PILE.sub(inner, self._card(deck, pile, put_back))
        _require_short(len(text))
        spend(len(text))
        return _ROLL.sub(lambda found: str(self._total(found[1], found[0])), text)

    def _card(self, deck: Deck, pile: str, put_back: bool) -> str:
        left = self._left.setdefault((deck.name, pile, put_back), [])
        if not left:
            spend(len(deck.piles[pile]))
            left += (each for each in map(self._weighed, deck.piles[pile]) if each[0] > 0)
        if not left:
            raise Refusal("decks.empty", name=pile)
        spend(len(left) // 10)
        tops = [*accumulate(weight for weight, _ in left)]
        place = bisect_left(tops, self._rng.randint(1, tops[-1])) if left[1:] else 0
        return (left[place] if put_back else left.pop(place))[1]

    def _weighed(self, card: str) -> tuple[int, str]:
        if not (found := _WEIGHT.match(card)):
            return 1, card
        weight = int(found[1]) if found[1].isdecimal() else self._total(found[1], 1)
        return weight, card[found.end() :]

    def _total(self, dice: str, otherwise: T) -> int | T:
        with suppress(Refusal):
            return roll_one(dice, self._rng).total
        spend(1)  # Which refuses, if it was the work that ran out.
        return otherwise
