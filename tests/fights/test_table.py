"""A fight with a human game master, and no game or model."""

import pytest

from tests.fights.tables import attacks, numbers, table, values


@pytest.fixture
async def ogre(dry_club):
    """Tor is first, then the ogre, then Ilvar."""
    club = await table(dry_club)
    await club.say("gus", "/fight add ogre")
    for name, place in (("Tor", 20), ("ogre", 10), ("Ilvar", 5)):
        await club.say("gus", f"/fight set {name} init {place}")
    await club.say("gus", "/fight start")
    return club


async def test_twins_are_numbered_and_a_lone_foe_is_not_until_it_has_one(dry_club):
    club = await table(dry_club)
    await club.say("gus", "/fight add goblin")
    await club.say("gus", "/fight add 3 wolves, troll of the bridge hp 59 ac 11")
    found = await numbers(club)
    assert {"Goblin", "Wolf 1", "Wolf 2", "Wolf 3", "Ilvar", "Tor"} < found.keys()
    assert [found["troll of the bridge"][key] for key in ("hp", "max_hp", "ac")] == [59, 59, 11]
    await club.say("gus", "/fight add goblin")
    assert {"Goblin 1", "Goblin 2"} < (await numbers(club)).keys()


async def test_three_wolves_share_a_roll_and_are_hurt_and_removed_apart(dry_club):
    club = await table(dry_club)
    await club.say("gus", "/fight add wolf 3")
    assert (await club.say("gus", "/fight start")).of("roll").text.count("initiative") == 3
    await club.say("gus", "/apply damage 4 wolf 2")
    await club.say("gus", "/fight remove wolf 3")
    found = await numbers(club)
    assert (found["Wolf 1"]["hp"], found["Wolf 2"]["hp"], "Wolf 3" in found) == (11, 7, False)


async def test_an_attack_comes_from_the_sheet_and_hurts_the_foe(ogre):
    ogre.rolls(6, 4)
    heard = await ogre.say("bob", "/attack ogre with longsword")
    assert attacks(heard) == [{"total": 11, "hit": True, "damage": 7}]
    assert (await numbers(ogre))["Ogre"]["hp"] == 52


async def test_a_foes_numbers_reach_only_whoever_runs_the_fight(ogre):
    ogre.rolls(15, 4)
    await ogre.say("bob", "/attack ogre")
    assert not (await ogre.say("ann", "/fight")).of("secret")
    await ogre.say("gus", "/fight")
    shown = ogre.heard.in_chat()
    assert "52" in ogre.heard.by_dm("gus") and "52" not in shown and "59" not in shown
    trackers = shown.of("tracker")
    foes = [e for each in trackers for e in each.data["fighters"] if e["side"] == "foes"]
    assert foes and not any("hp" in each or "ac" in each for each in foes)


async def test_order_and_the_action_limit_warn_and_refuse_nothing(ogre):
    await ogre.say("ann", "/cast fire bolt at ogre")
    heard = await ogre.say("ann", "/cast fire bolt at ogre")
    assert "It is Tor's turn" in heard and "no action left" in heard and attacks(heard)


async def test_with_no_slot_left_a_cast_is_an_error(ogre):
    for _ in range(2):
        assert (await ogre.say("ann", "/cast magic missile at ogre")).of("roll")
    before = await numbers(ogre)
    assert (await ogre.say("ann", "/cast burning hands at ogre")).kinds == ["error"]
    assert await numbers(ogre) == before


async def test_the_game_master_plays_a_foe_on_its_turn_and_nobody_else_may(ogre):
    await ogre.say("bob", "/fight next")
    assert "whoever runs" in (await ogre.say("bob", "/attack Ilvar as ogre")).of("error")
    assert (await ogre.press("bob", "Greatclub → Tor")).kinds == ["error"]
    ogre.rolls(19, 1, 1)
    assert attacks(await ogre.say("gus", "/attack Tor"))[0]["damage"] == 6
    assert (await values(ogre, "bob"))["hp"] == 6


async def test_code_plays_the_foes_when_asked_to(ogre):
    await ogre.say("gus", "/fight auto on")
    ogre.rolls(2)
    heard = await ogre.press("bob", "End turn")
    assert "Ogre misses" in heard and "**Ilvar**, your turn" in heard


async def test_code_waits_for_someone_to_fight(dry_club):
    for typed in ("/rules dnd5e", "/fight 2 goblins", "/fight auto on"):
        await dry_club.say("gus", typed)
    heard = await dry_club.say("gus", "/fight start")
    assert "Round 1" in heard and "Round 2" not in heard


@pytest.mark.parametrize(("answer", "hp", "slots"), [("Shield", 8, 1), ("Let it go", 2, 2)])
async def test_a_reaction_is_offered_by_button(ogre, answer, hp, slots):
    ogre.rolls(8, 1, 1)
    assert "about to hit you" in await ogre.say("gus", "/attack Ilvar with greatclub as ogre")
    await ogre.press("ann", answer)
    now = await values(ogre, "ann")
    assert (now["hp"], now["slots_1"]) == (hp, slots)


async def test_a_reaction_lapses_when_the_fight_goes_on(ogre):
    ogre.rolls(8, 1, 1)
    shield = (await ogre.say("gus", "/attack Ilvar with greatclub as ogre")).button("Shield")
    await ogre.say("gus", "/fight next")
    assert "moved on" in (await ogre.press("ann", shield)).of("error")
    assert (await values(ogre, "ann"))["hp"] == 2


async def test_the_last_act_can_be_taken_back_with_all_that_it_cost(ogre):
    await ogre.say("ann", "/give potion of healing")
    await ogre.say("ann", "/cast magic missile at ogre")
    assert (await ogre.say("ann", "/fight undo")).kinds == ["error"]
    await ogre.say("gus", "/fight undo")
    assert (await numbers(ogre))["Ogre"]["hp"] == 59
    assert (await values(ogre, "ann"))["slots_1"] == 2
    assert (await ogre.say("gus", "/fight undo")).kinds == ["error"]
    await ogre.say("ann", "/fight potion of healing")
    assert "otion" not in await ogre.say("ann", "/inventory")
    await ogre.say("gus", "/fight undo")
    assert "otion" in await ogre.say("ann", "/inventory")


async def test_any_number_can_be_corrected(ogre):
    await ogre.say("gus", "/fight set ogre hp -9 ac 14")
    await ogre.say("gus", "/fight set Tor hp 3")
    found = await numbers(ogre)
    assert (found["Ogre"]["hp"], found["Ogre"]["ac"], found["Tor"]["hp"]) == (50, 14, 3)
    assert (await ogre.say("bob", "/fight set ogre hp 1")).kinds == ["error"]


async def test_a_second_press_of_one_button_does_nothing(ogre):
    button = ogre.heard.button("Longsword → Ogre")
    assert attacks(await ogre.press("bob", button))
    assert (await ogre.press("bob", button)).kinds == ["error"]


@pytest.mark.parametrize(
    ("typed", "left"),
    [("11 fire resistant vulnerable", 24), ("11 resistant", 29), ("11[fire] immune", 30)],
)
async def test_damage_meets_defences_and_then_temporary_hit_points(dry_club, typed, left):
    await dry_club.say("ann", "/rules dnd5e")
    await dry_club.say("ann", ".st hpmax30 hp30 thp4")
    await dry_club.say("ann", f"/damage {typed}")
    assert (await values(dry_club, "ann"))["hp"] == left


async def test_a_word_after_damage_is_applied_or_refused_and_never_hurts_the_sender(ogre):
    assert "Did you mean Ogre" in await ogre.say("bob", "/apply damage 7 orge")
    assert (await ogre.say("bob", "/damage 7 shiny")).kinds == ["error"]
    await ogre.say("gus", "/fight end")
    assert "in no fight" in (await ogre.say("bob", "/apply damage 7 goblin")).of("error")
    assert (await values(ogre, "bob"))["hp"] == 12
    await ogre.say("bob", "/damage 7 (goblin)")
    assert (await values(ogre, "bob"))["hp"] == 5


async def test_the_older_forms_of_attack_keep_their_meaning_in_a_fight(ogre):
    ogre.rolls(12, 5)
    heard = await ogre.say("bob", "/attack melee 1d8+3 ac 15")
    assert "17 against 15" in heard and "**8**" in heard
    assert "Ilvar · Melee attack" in await ogre.say("gus", "/attack melee ac 15 @ann")
    assert (await numbers(ogre))["Ogre"]["hp"] == 59


async def test_an_order_that_init_began_goes_on_in_the_fight(dry_club):
    club = await table(dry_club)
    for who, typed in (("ann", ".ri 18"), ("bob", ".ri 3"), ("gus", ".ri 10 goblin, 7 Mule")):
        await club.say(who, typed)
    await club.say("gus", "/init next")
    await club.say("gus", "/fight add goblin")
    assert [*await numbers(club)] == ["Ilvar", "Goblin", "Mule", "Tor"]
    assert "**Goblin**, your turn" in await club.say("ann", ".init end")
    await club.say("gus", ".ri 20 Dune")
    assert next(iter(await numbers(club))) == "Dune"
    await club.say("gus", "/init clear")
    assert "No fight is on" in await club.say("gus", "/fight")


async def test_its_end_shares_the_experience_and_closes_the_tracker(ogre):
    assert "No foe is left" in await ogre.say("gus", "/apply damage 99 ogre")
    heard = await ogre.press("gus", "End the fight")
    assert "**225** XP each" in heard and heard.of("tracker")[-1].data["over"]
    assert (await values(ogre, "ann"))["xp"] == 225


async def test_a_table_that_levels_by_milestones_gets_no_experience_from_fights(ogre):
    for typed in ("/fight xp off", "/apply damage 99 ogre", "/fight end"):
        await ogre.say("gus", typed)
    assert not (await values(ogre, "ann")).get("xp")


async def test_aid_outlasts_a_fight_and_ends_with_a_long_rest(dry_club):
    club = await table(dry_club, ann="cleric level:7")
    await club.say("ann", "/cast aid at Tor level 4")
    assert (await values(club, "ann"))["slots_4"] == 0
    await club.say("gus", "/fight add rat")
    await club.say("gus", "/fight start")
    assert (await club.say("bob", "/rest long")).kinds == ["error"]
    await club.say("gus", "/fight end")
    assert [(await values(club, "bob"))[key] for key in ("hp", "max_hp")] == [27, 27]
    await club.say("bob", "/rest long")
    assert [(await values(club, "bob"))[key] for key in ("hp", "max_hp")] == [12, 12]


async def test_a_character_that_plays_elsewhere_is_at_risk_only_once_its_player_joins(dry_club):
    club = await table(dry_club)
    await club.say("bob", "/rules dnd5e", "other")
    await club.say("bob", "/character use Tor", "other")
    assert "must `/fight join`" in await club.say("gus", "/fight add rat")
    assert (await club.say("gus", "/apply damage 5 Tor")).kinds == ["error"]
    await club.say("bob", "/fight join")
    await club.say("gus", "/apply damage 5 Tor")
    assert (await values(club, "bob"))["hp"] == 7


async def test_the_odds_go_to_the_game_master_alone_and_change_nothing(dry_club):
    club = await table(dry_club)
    (easy,) = (await club.say("gus", "/odds fight rat")).by_dm("gus")
    (hopeless,) = (await club.say("gus", "/odds fight troll 2")).by_dm("gus")
    assert easy.data["win"] > 0.95 and hopeless.data["win"] < 0.05 < hopeless.data["death"]
    assert "No fight is on" in await club.say("gus", "/fight")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("/fight add gobln", "Did you mean Goblin"),
        ("/fight add zzqx", "Give its numbers"),
        ("/fight add goblin 500", "1 to 20"),
        ("/fight add ogre hp 0", "whole number"),
        ("/attack ogre with lonsword", "Did you mean Longsword"),
        ("/attack wolf with longsword", "Nobody in the fight"),
        ("/cast magic misile at ogre", "Did you mean Magic Missile"),
        ("/fight effect ogre pronee", "Did you mean Prone"),
        ("/fight start", "already"),
    ],
)
async def test_a_mistake_is_named_and_changes_nothing(ogre, typed, cause):
    before = await numbers(ogre)
    assert cause in (await ogre.say("gus", typed)).of("error")
    assert await numbers(ogre) == before


async def test_it_all_plays_in_chinese(dry_club):
    club = await table(dry_club)
    await club.say("gus", "/language zh")
    await club.say("gus", "/fight 添加 地精 2")
    club.rolls(15, 1)
    assert "用长剑命中地精 2" in await club.say("bob", "/attack 地精2 用 长剑")
    assert "施放魔法飞弹" in await club.say("ann", "/cast 魔法飞弹 对 地精1")


async def test_a_small_area_catches_only_a_few(dry_club):
    club = await table(dry_club)
    await club.say("gus", "/fight add ogre 6")
    for whom in ("ogres", "ogre 6"):
        heard = await club.say("ann", f"/cast burning hands at {whom}")
        assert heard.text.count("Dexterity save") == 4


async def test_a_life_cleric_heals_more(dry_club):
    club = await table(dry_club, ann="cleric level:1")
    await club.say("bob", "/damage 11")
    club.rolls(1)
    assert "healed for **7**" in await club.say("ann", "/cast cure wounds on Tor")


async def test_objects_attack_and_what_is_left_to_hand_is_spelt_out_once(dry_club):
    club = await table(dry_club, ann="wizard level:10")
    await club.say("gus", "/fight add tarrasque")
    assert "Tiny objects" in await club.say("ann", "/cast animate objects")
    assert len(attacks(await club.say("ann", "/fight animated objects"))) == 10
    heard = await club.say("ann", "/cast animate objects")
    assert "✍️" in heard and "Tiny objects" not in heard


async def test_nobody_gains_a_level_or_chooses_anew_in_a_fight(ogre):
    for typed in ("/levelup", "/character change"):
        assert "wait until it ends" in (await ogre.say("ann", typed)).of("error").text
    await ogre.say("gus", "/fight end")
    assert "reaches level 2" in await ogre.say("ann", "/levelup")
