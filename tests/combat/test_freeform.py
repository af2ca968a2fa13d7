"""Fights under the two light systems, in which a partial success is a graze."""

import pytest

from core.combat import roster
from core.combat.combat import Manner
from core.locales import Refusal
from tests.combat.skirmish import Skirmish, sheet


@pytest.mark.parametrize(
    ("rolls", "told"),
    [([3], "misses"), ([4, 5], "takes 4 "), ([10, 5], "takes 7 "), ([20, 5, 5], "takes 12 ")],
)
def test_a_freeform_blow_misses_grazes_lands_or_is_a_critical(rolls, told):
    it = Skirmish("freeform", "fighter", ann=sheet(force=2))
    assert told in it.use("Ann", "act:unarmed", "Fighter", rolls=rolls)


@pytest.mark.parametrize(
    ("rolls", "told"), [([2, 2], "misses"), ([2, 3, 2], "takes 2 "), ([4, 4, 2], "takes 3 ")]
)
def test_a_blow_with_two_dice_is_a_plain_check(rolls, told):
    it = Skirmish("2d6", "brute", ann=sheet(grit=2))
    assert told in it.use("Ann", "act:unarmed", "Brute", rolls=rolls)


def test_freeform_health_lasts_only_as_long_as_the_fight_and_nobody_dies():
    it = Skirmish("freeform", "monster", ann=sheet(nerve=1))
    assert "goes down" in it.use("Monster", "action:attack", "Ann", rolls=[20, 8, 8])
    assert not it["Ann"].is_dead
    roster.disband(it.combat)
    assert it.combat.finish()[1] == {}
    assert roster.add_character(it.combat, "ann", "Ann").hp == 16


def test_wounds_with_two_dice_go_to_the_sheet():
    it = Skirmish("2d6", "brute", ann=sheet(grit=1))
    it.use("Brute", "action:attack", "Ann", rolls=[6, 6, 4])
    assert it.combat.finish()[1]["ann"].values["health"] == 3


def test_outwitting_a_foe_gives_the_next_blow_an_edge():
    it = Skirmish("freeform", "brute", ann=sheet(wits=3), bo=sheet())
    it.use("Ann", "act:outwit", "Brute", rolls=[15, 1])
    assert "= 18 · Exposed" in it.use("Bo", "act:unarmed", "Brute", rolls=[2, 18, 1])


def test_each_may_rally_once_in_a_fight():
    it = Skirmish("freeform", "minion", ann=sheet())
    it.use("Ann", "act:first_aid")
    with pytest.raises(Refusal, match="no Rally left"):
        it.use("Ann", "act:first_aid")
    roster.disband(it.combat)
    assert it.combat.fight.fighters == {}


@pytest.mark.parametrize(("approach", "act"), [("force", "Strike"), ("tech", "Sabotage")])
def test_code_plays_a_character_to_their_strength(approach, act):
    manner = Manner(strict=True, unplayed=frozenset(["ann"]))
    it = Skirmish("freeform", "fighter", manner=manner, ann=sheet(**{approach: 3}))
    assert f"with {act}" in it.start()
