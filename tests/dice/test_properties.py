"""What holds for any text, and for any dice."""

import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from math import sqrt

import pytest
from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st

from core.dice import Rolls, describe_all, describe_odds, inline, odds, roll, roll_one
from core.locales import LANGUAGES, Refusal
from tests.doubles.dice import ScriptedDice

SHEET = {"db": "-1d2", "dex": 3, "力量": "2d2+1"}.get

seeded = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

PIECES = (
    "d D d6 2d6 d20 4dF d% 0 1 2 6 20 999 + - * / x ( ) [ ] [a] # ; ! !! k kh q dl e ie r ro rr mi "
    "ma cs t f < > = >= adv dis 优势 db dex 力量 hide 侦查 ２ ｄ ＋ × ² ≥ . { \u200b"
)
# The default alphabet is the same, but takes seconds to work out.
ANY_CHARACTER = st.characters(exclude_categories=["Cs"])
texts = st.text(ANY_CHARACTER) | st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=8).map(
    "".join
)


def joined(*parts: list[str] | st.SearchStrategy[str]) -> st.SearchStrategy[str]:
    choices = (st.sampled_from(part) if isinstance(part, list) else part for part in parts)
    return st.tuples(*choices).map("".join)


def dice_terms(*endless: str) -> st.SearchStrategy[str]:
    return joined(
        ["d4", "2d3", "3d2", "2dF", "2d4"],
        ["", "", "ro1", "ro>1", *endless],
        ["", "", "mi2", "ma2"],
        ["", "", "kh1", "kl1", "kh2", "dl1", "dh1"],
        ["", "", "t2", "cs<2", "t2f1"],
    )


def expressions(terms: st.SearchStrategy[str]) -> st.SearchStrategy[str]:
    tails = ["", "+1", "-d2", "*d2", "/2", "+db", "*-2", "-力量"]
    return joined(["(", "-("], terms, tails, [")"], ["", ">=3", "<d2"])


class NeedsAnotherDie(Exception):
    pass


class PartialScript(ScriptedDice):
    def randint(self, a: int, b: int) -> int:
        if not self.faces:
            raise NeedsAnotherDie(b)
        return super().randint(a, b)


def every_roll(text, faces=(), chance=Fraction(1)):
    """Each way that the dice can fall, with its chance, but for the longest runs."""
    try:
        yield roll_one(text, PartialScript(faces), values=SHEET), chance
    except NeedsAnotherDie as more:
        (sides,) = more.args
        if chance > Fraction(1, 100_000):
            for face in range(1, sides + 1):
                yield from every_roll(text, (*faces, face), chance / sides)


@settings(seeded, max_examples=1000)
@given(texts)
def test_any_text_gives_a_result_or_a_refusal(text):
    try:
        rolls = roll(text, random.Random(0), values=SHEET)
    except Refusal as refusal:
        assert all(refusal.text(lang) for lang in LANGUAGES)
    else:
        assert Rolls.model_validate_json(rolls.model_dump_json()) == rolls
        assert len("\n".join(describe_all(rolls.rolls, "en"))) <= 1800
    with suppress(Refusal):
        describe_odds(odds(text, values=SHEET), "zh")
    with suppress(Refusal):
        roll_one(text, random.Random(0), values=SHEET, maximise=True, double_dice=True)
    with suppress(Refusal):
        inline(f"I [[{text}]]", random.Random(0), values=SHEET)


@settings(seeded, max_examples=200)
@given(joined(texts, [" ", ", ", " # "], ["2d6", "d8", "4dF", "２Ｄ６", "d%"], ["", " fire"]))
def test_dice_never_end_up_in_a_label(text):
    with suppress(Refusal):
        labels = {each.label for each in roll(f"d20 {text}", random.Random(0), values=SHEET).rolls}
        assert not any(
            dice in label for label in labels for dice in ("2d6", "4dF", "２Ｄ６", "d8", "d%")
        )


@settings(seeded, max_examples=300)
@given(texts | expressions(dice_terms("!", "!!", "rr1", "e=2")))
def test_the_canonical_form_rolls_the_same(text):
    try:
        first = roll_one(text, random.Random(0), values=SHEET)
    except Refusal:
        return
    assert roll_one(first.notation, random.Random(0)) == first


@settings(seeded, max_examples=80)
@given(expressions(dice_terms()))
def test_odds_match_every_way_the_dice_can_fall(text):
    try:
        expected = odds(text, values=SHEET)
    except Refusal:
        reject()
    totals, passing = Counter(), 0
    for result, chance in every_roll(text):
        totals[result.total] += chance
        passing += chance * bool(result.passed)
    assert totals == expected.chances
    assert passing == (expected.passing or 0)
    assert roll_one(text, ScriptedDice(), values=SHEET, maximise=True).total == max(totals)


@pytest.mark.parametrize(
    "text",
    ["2d4!", "2d4!!kh1", "2d4!!dh1t5", "d4rr1!", "2d4ro1!mi2", "2d4!t3f1", "d6e>=5", "3d4rr1kl2"],
)
def test_odds_of_endless_dice_match_as_far_as_they_are_followed(text):
    expected = odds(text)
    totals = Counter()
    for result, chance in every_roll(text):
        totals[result.total] += chance
    slack = 1 - totals.total() + expected.cut_off
    assert slack < Fraction(1, 100)
    assert all(abs(totals[total] - chance) <= slack for total, chance in expected.chances.items())


@pytest.mark.parametrize("text", ["d%", "4d6kh3", "d20+5 adv", "3d6!", "6d10!t8f1", "4dF"])
def test_real_rolls_follow_the_odds(text):
    rng, trials = random.Random(7), 4000
    seen = Counter(roll_one(text, rng).total for _ in range(trials))
    chances = odds(text).chances
    assert seen.keys() <= chances.keys()
    for total, chance in chances.items():
        assert abs(seen[total] - trials * chance) <= 4 * sqrt(trials * chance) + 2
