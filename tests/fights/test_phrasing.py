"""Fights, as people really type them."""

import pytest

from tests.fights.tables import numbers, table, values


async def begun(club, bob="paladin level:5", foes="2 ogres and five goblins"):
    await table(club, ann="wizard level:5", bob=bob)
    await club.say("gus", f"/fight add {foes}")
    for name, place in (("Tor", 50), ("ogre", 40), ("Ilvar", 30)):
        await club.say("gus", f"/fight set {name} init {place}")
    await club.say("gus", "/fight start")
    return club


async def test_a_weapon_and_a_target_are_read_in_any_order(dry_club):
    club = await begun(dry_club, bob="barbarian level:5")
    for typed, weapon in {
        "ogre 2 javelin": "Javelin",
        "javelin -t ogre2": "Javelin",
        "with javelin at ogre 2": "Javelin",
        "用javelin刺ogre 2": "Javelin",
        "the second ogre w/ axe with advantage": "Greataxe",
    }.items():
        club.rolls(1, 1)
        assert f"misses Ogre 2 with {weapon}" in await club.say("bob", f"/attack {typed}"), typed
    assert "with longsword" in (await club.say("bob", "/attack ogre 1d8+3")).of("error").text


async def test_a_spells_targets_and_level_are_read_as_avrae_and_the_book_write_them(dry_club):
    club = await begun(dry_club)
    heard = await club.say("bob", "/cast bless -t Tor -t Ilvar at 2nd level")
    assert "Bless (level 2) on Tor, Ilvar" in heard
    assert "Lay on Hands on Ilvar" in await club.say("bob", "/fight lay on hands on Ilvar")
    await club.say("bob", "/give potion of healing")
    assert "Tor is healed" in await club.say("bob", "/fight drink potion")


async def test_a_question_can_be_answered_by_typing(dry_club):
    club = await begun(dry_club)
    club.rolls(15, 1)
    assert "Do you add to it?" in await club.say("bob", "/attack ogre 1 with longsword and smite")
    assert "Divine Smite (level 2) on Ogre 1" in await club.say("bob", "/fight smite level 2")
    club.rolls(8)
    await club.say("gus", "/attack Ilvar as ogre 2")
    assert "misses Ilvar" in await club.say("ann", "/cast shield")
    assert (await values(club, "ann"))["hp"] == 32


async def test_ending_a_turn_does_not_end_the_fight(dry_club):
    club = await begun(dry_club, foes="an ogre")
    assert "**Ogre**, your turn" in await club.say("bob", "/fight done")
    assert "**Ilvar**, your turn" in await club.say("gus", "/fight end turn")


@pytest.mark.parametrize(
    ("who", "typed"), [("gus", "/apply damage 11 resistant"), ("bob", "/fight help ogre 1")]
)
async def test_what_would_land_on_the_wrong_fighter_is_refused(dry_club, who, typed):
    club = await begun(dry_club)
    assert (await club.say(who, typed)).kinds == ["error"]


async def test_a_plural_is_all_the_twins(dry_club):
    club = await begun(dry_club, foes="ogre、两只wolf")
    await club.say("gus", "/apply damage 4 fire wolves")
    found = await numbers(club)
    assert [found[name]["hp"] for name in ("Wolf 1", "Wolf 2", "Ogre")] == [7, 7, 59]


async def test_an_attack_with_no_fight_on_says_how_to_begin_one(dry_club):
    club = await table(dry_club)
    assert "No fight is on" in (await club.say("bob", "/attack goblin")).of("error").text


async def test_the_runner_is_shown_legendary_actions_and_a_cleric_only_what_could_work(dry_club):
    club = await begun(dry_club, bob="cleric level:5", foes="ogre, adult red dragon")
    await club.say("gus", "/fight detect as dragon")
    heard = await club.say("gus", "/fight")
    assert "2 legendary actions left" in heard.of("secret").text
    assert not any("Turn Undead" in each.label for each in heard[-1].buttons)


async def test_a_bare_attack_in_a_fight_is_at_the_obvious_foe(dry_club):
    club = await begun(dry_club, foes="ogre")
    club.rolls(1)
    assert "Tor misses Ogre with Longsword" in await club.say("bob", "/attack")
