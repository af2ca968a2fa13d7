"""Fights in Call of Cthulhu. A d100 with a bonus or penalty is its tens dice, then its units."""

import pytest

from core.combat import roster
from core.combat.combat import Manner
from core.combat.state import Order
from core.content.rule_packs import load_packs
from core.locales import Refusal
from core.rules import Sheet
from core.rules.belongings import Item
from tests.combat.skirmish import Skirmish, sheet

STRONG = {"str": 70, "siz": 70, "con": 50, "brawl": 50}  # 12 HP, build 1 and a bonus of 1d4.


def fight(*foes, **party):
    return Skirmish("coc7", *foes, **party)


def test_it_goes_by_dex_and_a_gun_in_hand_goes_first_unless_they_are_surprised():
    holstered = Sheet(values={"dex": 55}, items=(Item(name="revolver"),))
    party = {"ann": sheet("revolver", dex=40), "bo": holstered}
    it = fight("guard_dog", **party)
    it.start()
    assert [each.total for each in it.combat.fight.order.order] == [90, 70, 55]
    assert "Ann: initiative 40" in fight("guard_dog", **party).start(surprised="party")


@pytest.mark.parametrize(("roll", "told"), [(95, "hits Ann"), (96, "misses Ann")])
def test_one_who_does_not_resist_is_missed_only_on_a_fumble(roll, told):
    it = fight("cultist", ann=sheet(unconscious=1), bo=sheet())
    assert told in it.use("Cultist", "action:knife", "Ann", rolls=[roll])


@pytest.mark.parametrize(("choice", "told"), [("dodge", "misses"), ("fight_back", "hits")])
def test_the_defender_chooses_before_the_roll_and_only_a_dodger_wins_a_tie(choice, told):
    it = fight("cultist", ann=sheet(brawl=50, dodge=50))
    assert it.use("Cultist", "action:knife", "Ann") == ""
    assert it.combat.fight.question.options == ("dodge", "fight_back")
    assert f"Cultist {told} Ann" in it.answer("Ann", choice, [30, 45])


def test_if_both_fail_nobody_is_hurt():
    it = fight("cultist", ann=sheet())
    it.use("Cultist", "action:knife", "Ann")
    assert "takes" not in it.answer("Ann", "fight_back", [60, 60])


@pytest.mark.parametrize(("weapon", "more", "damage"), [("knife", [3], 11), ("club", [], 10)])
def test_an_extreme_hit_does_the_most_it_can_and_a_blade_impales(weapon, more, damage):
    it = fight("thug", ann=sheet(weapon, **STRONG))
    assert f"takes {damage} " in it.use("Ann", f"item:{weapon}", "Thug", rolls=[5, 90, *more])


def test_fighting_back_never_gets_extreme_damage():
    it = fight("cultist", ann=sheet("knife", **STRONG))
    it.use("Cultist", "action:knife", "Ann")
    assert "Cultist takes 3 " in it.answer("Ann", "fight_back", [30, 2, 1, 2])


def test_a_slight_build_takes_from_damage_and_never_heals():
    it = fight("thug", ann=sheet(str=20, siz=40))
    assert "takes no damage" in it.use("Ann", "act:unarmed", "Thug", rolls=[20, 90, 1])
    assert it["Thug"].hp == 13


def test_a_sheets_own_skill_for_a_weapon_is_rolled_and_marked():
    it = fight("thug", ann=sheet("sword", **{"Fighting (Sword)": 70}))
    assert "hits" in it.use("Ann", "item:sword", "Thug", rolls=[65, 90, 1])
    assert it.combat.finish()[1]["ann"].marks == ("Fighting (Sword)",)


def test_one_who_has_defended_is_outnumbered_until_the_round_ends():
    it = fight(("cultist", 2), ann=sheet(dex=10))
    it.start()

    def stab(who):
        it.use(who, "action:knife", "Ann")
        return it.answer("Ann", "dodge")

    assert "outnumbered" not in stab("Cultist 1")
    it.next_turn()
    assert "outnumbered" in stab("Cultist 2")
    it.next_turn(), it.next_turn()
    assert "outnumbered" not in stab("Cultist 1")


def test_a_creature_defends_as_often_as_it_attacks():
    it = fight("ghoul", ann=sheet(con=90, siz=90), bo=sheet(con=90, siz=90), cy=sheet())
    it.start(1, 1, 1)
    told = [it.use(who, "act:unarmed", "Ghoul") for who in ("Ann", "Bo", "Cy")]
    assert ["outnumbered" in each for each in told] == [False, False, True]


def test_a_manoeuvre_takes_a_penalty_die_for_each_point_of_build_and_can_be_fought():
    it = fight("thug", ann=sheet(brawl=60))
    assert "Thug strikes back" in it.use("Ann", "act:grapple", "Thug", rolls=[1, 9, 5, 40, 1, 1])
    assert "Thug is now: Grappled" in it.use("Ann", "act:grapple", "Thug", rolls=[1, 2, 5, 90])
    assert "breaks free" in it.order("Thug", Order(do="escape"), [5, 50])


def test_no_manoeuvre_works_on_something_three_builds_larger():
    it = fight("shoggoth", ann=sheet(), manner=Manner(strict=True))
    with pytest.raises(Refusal, match="cannot work on Shoggoth"):
        it.use("Ann", "act:shove", "Shoggoth")


def test_a_shot_is_not_opposed_and_is_hard_at_long_range_and_easier_at_point_blank():
    it = fight("thug", ann=sheet("revolver", handgun=60))
    assert "hits" in it.use("Ann", "item:revolver", "Thug", rolls=[50, 1])
    it.order("Ann", Order(do="away"))
    assert "Failure · at long range" in it.use("Ann", "item:revolver", "Thug", rolls=[50])
    it.order("Thug", Order(do="closer")), it.order("Thug", Order(do="closer"))
    assert "hits" in it.use("Ann", "item:revolver", "Thug", rolls=[9, 5, 1, 1])


def test_firing_into_a_melee_takes_a_penalty_die():
    it = fight("thug", ann=sheet("revolver", handgun=60), bo=sheet())
    it.order("Bo", Order(do="closer"))
    assert "Failure · into a melee" in it.use("Ann", "item:revolver", "Thug", rolls=[9, 2, 1])


def test_three_shots_each_take_a_penalty_die_and_an_empty_gun_takes_an_action_to_reload():
    it = fight("thug", ann=sheet("revolver", handgun=60))
    it.use("Ann", "item:revolver", "Thug", rolls=[90])
    assert it.use("Ann", "rapid:revolver", "Thug", rolls=[1, 9, 1] * 3).count("misses") == 3
    told = it.use("Ann", "rapid:revolver", "Thug", rolls=[1, 9, 1] * 2)
    assert told.count("misses") == 2
    assert told.endswith("Ann's Revolver is empty")
    assert it.use("Ann", "item:revolver", "Thug") == "Ann reloads Revolver"
    assert "hits" in it.use("Ann", "item:revolver", "Thug", rolls=[50, 1])


def test_a_gun_that_jams_must_be_cleared_unless_the_fight_ends():
    it = fight("thug", ann=sheet("pistol", handgun=60))
    assert "Pistol jams" in it.use("Ann", "item:pistol", "Thug", rolls=[99])
    assert it["Ann"].is_empty(it["Ann"].power("item:pistol"))
    roster.disband(it.combat)
    assert it.combat.fight.fighters == {}


def test_diving_for_cover_spoils_the_shot_and_costs_their_next_attack():
    it = fight("gangster", ann=sheet(dodge=50))
    it.start()
    it.use("Gangster", "action:revolver", "Ann")
    assert "misses Ann" in it.answer("Ann", "act:dive", [40, 1, 8, 1])
    it.next_turn()
    assert "Ann cannot attack this turn" in it.use("Ann", "act:unarmed", "Gangster")
    it.next_turn()
    assert "attack" not in it["Ann"].cannot


def test_aiming_gives_the_next_shot_a_bonus_die():
    it = fight("thug", ann=sheet("rifle", rifle=60))
    it.use("Ann", "act:aim")
    assert "hits" in it.use("Ann", "item:rifle", "Thug", rolls=[9, 5, 1, 1, 1])
    assert "misses" in it.use("Ann", "item:rifle", "Thug", rolls=[91])


@pytest.mark.parametrize("ann", [sheet("bulletproof vest"), sheet(护甲=5)])
def test_armour_that_is_worn_or_on_the_sheet_takes_from_each_hit(ann):
    it = fight("gangster", ann=ann)
    it.use("Gangster", "action:revolver", "Ann")
    assert "Ann takes 2 " in it.answer("Ann", "", [40, 7])


def shot_down(rules="coc7"):
    it = Skirmish(rules, "gangster", ann=sheet(hp=5, dex=60), bo=sheet(first_aid=60))
    it.start()
    it.use("Gangster", "action:revolver", "Ann")
    assert "now Dying" in it.answer("Ann", "", [40, 6])
    return it


def test_a_major_wound_calls_for_con_to_stay_awake():
    it = fight("gangster", ann=sheet(), bo=sheet())
    it.use("Gangster", "action:revolver", "Ann")
    assert "now Major wound, now Unconscious" in it.answer("Ann", "", [40, 5, 80])
    assert not it["Ann"].is_standing


def test_the_dying_have_a_round_and_then_roll_con_in_each():
    it = shot_down()
    assert [it.next_turn() for _ in range(3)] == ["", "", "Round 2"]
    assert "clings to life" in it.next_turn(30)
    it.next_turn(), it.next_turn()
    assert "Ann dies" in it.next_turn(80)


def test_first_aid_stops_the_dying_and_works_once_for_each_wound():
    it = shot_down()
    assert "no longer Dying" in it.use("Bo", "act:first_aid", "Ann", rolls=[50])
    it.use("Bo", "act:first_aid", "Ann")
    assert it["Ann"].hp == 1


def test_the_sight_of_each_kind_of_horror_costs_sanity_once():
    it = fight(("ghoul", 2), "thug", ann=sheet())
    assert it.start(80, 3).count("sees") == 1
    roster.add_creatures(it.combat, "ghoul")
    assert it.combat.finish()[1]["ann"].values["san"] == 47


@pytest.mark.parametrize("id", ["coc7", "house_rules"])
def test_a_pack_that_an_earlier_release_locked_still_fights(id):
    pack = load_packs()["coc7"]
    procedures = {key: each for key, each in pack.procedures.items() if key != "dying_roll"}
    it = shot_down(pack.but(id=id, catalogue=None, procedures=procedures))
    assert not any("Ann" in it.next_turn() for _ in range(6))
    assert "no longer Dying" in it.use("Bo", "act:first_aid", "Ann", rolls=[50])


async def test_a_gunfight_by_command_and_button(dry_club):
    club = dry_club
    await club.say("gm", "/rules coc7")
    await club.say("ann", ".st dex 60 handgun 60 dodge 45")
    await club.say("ann", "/give revolver")
    assert "Wolf" in await club.say("gm", "/fight add wolf")
    await club.say("gm", "/fight auto")
    asked = await club.say("gm", "/fight start")
    club.rolls(40, 40)
    assert "Wolf misses" in await club.press("ann", asked.button("Dodge 45"))
    club.rolls(9, 9, 1)
    assert (await club.say("ann", "/attack wolf")).text.count("misses Wolf with Revolver") == 1
    assert "Reload" in await club.say("ann", "/fight reload")
    assert "penalty die" in await club.say("ann", "/lookup grappled")


def test_a_gun_can_be_reloaded_before_it_is_empty():
    it = fight("thug", ann=sheet("derringer"))
    it.use("Ann", "item:derringer", "Thug", rolls=[90])
    it.use("Ann", "act:reload")
    assert "empty" not in it.use("Ann", "item:derringer", "Thug", rolls=[90])
