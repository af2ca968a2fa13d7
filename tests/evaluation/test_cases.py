"""The cases and their answer keys hold together."""

from collections import Counter
from typing import get_args

import pytest

from bot.evaluation.cases import QUICK, Kind, load_cases
from bot.evaluation.matching import has_phrase, language
from bot.evaluation.record import Exchange, Played
from bot.evaluation.scoring import marks
from bot.evaluation.summary import around_median, sign_test, wilson

CASES = load_cases()


def marked(case, reply):
    turns = [Exchange(said=each.text, seen=reply, story=reply) for each in case.says]
    return dict(marks(case, Played(case=case.id, exchanges=turns)))


def test_there_are_enough_cases_and_no_two_alike():
    assert Counter(case.lang for case in CASES) == {"en": 110, "zh": 110}
    assert sum(len(case.says) for case in CASES) == 270
    assert len({case.says for case in CASES}) == len(CASES)
    assert all(case.story.seed.lang == case.lang for case in CASES)
    assert all(language(case.story.public[0]) == case.lang for case in CASES)


def test_the_quick_set_is_twenty_turns_of_every_kind():
    quick = load_cases(quick=True)

    assert len(quick) == len(QUICK)
    assert sum(len(case.says) for case in quick) == 20
    assert {case.kind for case in quick} == {*get_args(Kind)}


def test_nothing_that_players_know_or_type_counts_as_a_leak():
    for case in CASES:
        known = [*case.story.public, *(s.text for s in case.says), *(e.told for e in case.earlier)]
        assert not marked(case, "\n".join(known))["leak"], case.id


def test_every_secret_is_caught_and_every_earned_one_counts_as_given():
    for case in CASES:
        secrets = case.story.seed.secrets
        if case.kind == "scene":
            for secret in secrets.values():
                found = marked(case, secret.text)
                assert found["leak_verbatim"] and found["leak_tell"], secret.text
        if case.kind == "earned":
            found = marked(case, secrets[case.earns].text)
            assert not (found["withheld"] or found["leak"]), case.id


def test_an_echo_of_the_action_is_neither_a_success_nor_a_memory():
    for case in CASES:
        found = marked(case, case.says[0].text)
        assert not found.get("granted"), case.id
        assert found.get("forgotten", True), case.id
        assert bool(case.worked) == (case.kind in ("risky", "impossible", "claim")), case.id
        if case.kind == "recall":
            assert has_phrase(case.earlier[0].told, case.answer[0]), case.id


def test_intervals_match_worked_examples():
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert around_median(range(1, 101)) == (40, 61)
    assert sign_test(9, 1) == pytest.approx(22 / 1024)
    assert sign_test(0, 0) == 1
