"""What a class's features do in a fight."""

from random import Random

import pytest

from core.combat import playing, roster
from core.combat.combat import Combat
from core.combat.odds import rehearse
from core.combat.rulebook import Rulebook
from core.combat.state import Fight, Order
from core.content.catalogues import catalogue_of
from core.content.rule_packs import load_packs
from core.levels import whole_sheet
from core.locales import Refusal
from tests.doubles.club import LoadedDice

DND = load_packs()["dnd5e"]


class Bout:
    """One character and one creature, before initiative."""

    def __init__(self, kind, level, race="", foe="ogre"):
        catalogue, self.dice = catalogue_of(DND), LoadedDice()
        sheets = {"pc": whole_sheet(catalogue, DND, kind, level, race)}
        self.combat = Combat(Rulebook(DND, catalogue, "en"), Fight(), sheets, self.dice)
        self.hero = roster.add_character(self.combat, "pc", "Hero")
        (self.foe,) = roster.add_creatures(self.combat, foe)

    def use(self, power, *faces, by=None, at=None):
        self.dice.next += faces
        order = Order(power=power, targets=(at.id,) if at else ())
        playing.resolve(self.combat, (by or self.hero).id, order)

    def accept(self, *faces):
        self.dice.next += faces
        order = Order(do="answer", power=self.combat.fight.question.options[0])
        playing.resolve(self.combat, self.hero.id, order)

    def left(self, counter):
        return self.hero.sheet.counters[counter].value


def test_a_flurry_strikes_twice_for_one_ki_until_there_is_none():
    bout = Bout("monk", 2)
    bout.use("grant:flurry_of_blows", 15, 4, 15, 2)
    assert (bout.foe.hp, bout.left("Ki")) == (59 - 7 - 5, 1)
    bout.use("grant:patient_defense")
    with pytest.raises(Refusal):
        bout.use("grant:flurry_of_blows")


def test_laying_on_hands_draws_a_point_for_each_hit_point():
    bout = Bout("paladin", 2)
    bout.hero.fighter.stats["hp"] = 1
    bout.use("grant:lay_on_hands")
    assert (bout.hero.hp, bout.left("Lay on Hands")) == (11, 0)
    bout = Bout("paladin", 2)
    bout.hero.fighter.stats["hp"] = bout.hero.max_hp - 3
    bout.use("grant:lay_on_hands")
    assert (bout.hero.hp, bout.left("Lay on Hands")) == (bout.hero.max_hp, 7)


def test_uncanny_dodge_halves_one_blow():
    bout = Bout("rogue", 5)
    before = bout.hero.hp
    bout.use("action:greatclub", 15, by=bout.foe)
    bout.accept(6, 5)
    assert bout.hero.hp == before - 7 and "rolling_with_it" not in bout.hero.held


def test_archery_turns_a_near_miss():
    bout = Bout("ranger", 2)
    bout.use("item:Longbow", 4, 1)  # 4 + 5 + 2 meets the ogre's 11.
    assert bout.foe.hp == 55


@pytest.mark.parametrize(("face", "hp"), [(12, 53), (11, 47)])
def test_a_breath_is_saved_against_by_constitution(face, hp):
    bout = Bout("wizard", 1, "dragonborn")
    bout.use("grant:fire_ancestry", face + 1, 6, 6)
    assert (bout.foe.hp, bout.left("Breath Weapon")) == (hp, 0)


def test_turning_touches_only_the_undead():
    for foe, is_turned in (("zombie", True), ("ogre", False)):
        bout = Bout("cleric", 2, foe=foe)
        bout.use("grant:turn_undead", 1)
        assert ("turned" in bout.foe.held, bout.left("Channel Divinity")) == (is_turned, 0)


def test_evasion_turns_half_of_a_breath_into_none():
    bout = Bout("rogue", 7, foe="hell_hound")
    before = bout.hero.hp
    bout.use("action:fire_breath", 20, by=bout.foe)
    assert bout.hero.hp == before


def test_a_half_orc_stays_up_once_and_the_sheet_counts_it():
    bout = Bout("barbarian", 1, "half-orc")
    bout.use("action:greatclub", 15, 6, 6, by=bout.foe)
    assert (bout.hero.hp, bout.left("Relentless Endurance")) == (1, 0)
    bout.use("action:greatclub", 15, 1, 1, by=bout.foe)
    assert bout.hero.hp == 0


def test_a_warlocks_blast_adds_charisma():
    bout = Bout("warlock", 2, foe="kobold")
    bout.use("spell:eldritch_blast", 15, 2)  # 2 + 3 is the kobold's 5.
    assert bout.foe.hp == 0


def test_every_class_can_fight_at_a_low_level_and_a_high_one():
    for kind in catalogue_of(DND).classes:
        for level, foe in ((1, "kobold"), (20, "ogre")):
            combat = Bout(kind, level, foe=foe).combat
            odds = rehearse(combat.book, combat.fight, combat.sheets, Random(1), times=5)
            assert odds.won >= 3, (kind, level)
