"""Experience, levels and rests, in a game and outside one."""

import pytest

from tests.imports.files import text_file
from tests.levels.looking import figures, pressing


@pytest.mark.parametrize(
    "typed",
    [
        "class fighter, level 3 con 14 hp 20",
        "class fighter, level 3 con 14 hp 20/28",
        "level 3 con 14 hit die size 10 hp 20/28",
    ],
)
async def test_a_fighter_of_28_hit_points_has_36_at_the_fourth_level(table, typed):
    await table.say("cyd", f"/sheet {typed}")
    await table.say("cyd", "/levelup")
    assert await figures(table, "cyd", "character_level", "hp", "max_hp") == [4, 28, 36]


async def test_hit_points_can_be_rolled_instead_but_once(table):
    await table.say("bob", "/levelup")
    table.rolls(9)
    assert "HP 39/39" in await table.press("bob", "Roll 1d10")
    assert (await table.press("bob", "Roll 1d10")).of("error")
    table.rolls(1)
    assert "HP 42/42" in (heard := await table.say("bob", "/levelup roll"))
    assert "instead" not in heard


async def test_a_point_moved_to_constitution_counts_for_every_level(table):
    await table.say("bob", "/sheet hp 20/28")
    assert "Strength 18" in await table.say("bob", "/levelup")
    await pressing(table, "bob", "Move an ability", "Strength", "Constitution")
    assert await figures(table, "bob", "str", "con", "hp", "max_hp") == [17, 16, 32, 40]


async def test_what_was_spent_stays_spent_and_the_dying_stay_down(table):
    await table.say("ann", "/sheet slots 1 0 hp 0 hit dice 0 arcane recovery 0")
    assert "Sculpt Spells" in await table.say("ann", "/levelup")
    assert await figures(table, "ann", "slots_1", "max_slots_1", "hp", "hit_dice") == [1, 3, 0, 1]
    assert "Arcane Recovery 0/1" in await table.say("ann", "/sheet")


async def test_one_of_two_classes_rises_with_its_own_die(table):
    await table.say("bob", '/sheet class "Fighter (Champion) 3 / Wizard 1"')
    assert "add up to level 4" in (await table.say("bob", "/levelup wizard")).of("error")
    await table.say("bob", "/sheet level 4 hp 34/34")
    assert "which class" in (await table.say("bob", "/levelup")).of("error")
    assert "no level in Bard" in (await table.say("bob", "/levelup class:bard")).of("error")
    await table.say("bob", "/levelup wizard")
    assert await figures(table, "bob", "max_hp", "slots_1", "int_save") == [40, 3, -1]
    assert "Wizard 2 (School of Evocation)" in await table.say("bob", "/sheet")


async def test_there_is_no_level_after_the_twentieth(table):
    await table.say("cyd", "/character new Max class:monk level:20")
    assert "highest" in (await table.say("cyd", "/levelup")).of("error")
    assert "Max: level 20, 355,000 XP" in await table.say("cyd", "/xp milestone")


async def test_experience_is_the_keepers_to_award_and_a_level_waits_for_it(game):
    assert (await game.say("bob", "/xp 5000")).of("error")
    assert "900 of the 2,700" in (await game.say("bob", "/levelup")).of("error")
    heard = await game.say("ann", "/xp 1,000")
    assert "Bruna: level 3, 1,900 of 2,700" in heard and "Ilvar: level 1, 1,000 XP. **A" in heard
    assert (await game.press("bob", "Level up")).of("error")
    assert "Another level is due" in await game.press("ann", "Level up")
    await game.say("ann", "/xp milestone @bob")
    assert "Bruna reaches level 4" in await game.press("bob", "Level up")


async def test_a_level_rewinds_with_the_game_and_goes_home_at_its_end(game):
    await game.say("ann", "/save before")
    await game.say("ann", "/levelup")
    roll = game.heard.button("Roll 1d6")
    await game.say("ann", "/load before")
    assert await figures(game, "ann", "character_level") == [1]
    assert (await game.press("ann", roll)).of("error")
    await game.say("ann", "/levelup")
    await game.say("ann", "/endgame")
    assert "Sculpt Spells" in await game.say("ann", "/sheet")
    await game.say("ann", "/sheet undo")
    assert "Sculpt Spells" not in await game.say("ann", "/sheet")


async def test_a_long_rest_is_for_the_whole_party(table):
    await table.say("ann", "/sheet hp 1 hit dice 0 temp_hp 4 slots 1 0")
    await table.say("bob", "/sheet hp 3 second wind 0")
    await table.say("cyd", "/rest long")
    assert await figures(table, "ann", "hp", "hit_dice", "temp_hp", "slots_1") == [8, 1, 0, 2]
    assert "Second Wind 1/1" in await table.say("bob", "/sheet")


async def test_a_short_rest_gives_back_only_pact_slots(table):
    await table.say("cyd", "/character new Vex class:warlock level:3")
    await table.say("cyd", "/sheet slots 2 0")
    await table.say("ann", "/sheet slots 1 0")
    await table.say("bob", "/sheet hp 3")
    table.rolls(5)
    heard = await table.say("ann", "/rest short")
    assert "HP 3 → 10" in heard and "Level 2 slots 0 → 2" in heard and "Level 1" not in heard


async def test_a_character_who_plays_elsewhere_too_is_passed_over_with_the_reason(table):
    await table.say("bob", "/rules dnd5e", "north")
    await table.say("bob", "/character use Bruna", "north")
    heard = await table.say("ann", "/xp 100")
    assert "Ilvar: level 1, 100" in heard and "/character trust" in heard
    assert await figures(table, "bob", "xp") == [0]


async def test_in_a_game_a_player_rests_alone_and_invites_the_others(game):
    for who in ("ann", "bob"):
        await game.say(who, "/sheet hp 1")
    await game.say("bob", "/rest long")
    assert await figures(game, "ann", "hp") == [1] and await figures(game, "bob", "hp") == [28]
    assert "HP 1 → 8" in await game.press("ann", "Rest too")


async def test_someone_who_is_away_from_the_party_does_not_rest_with_it(game):
    await game.say("cyd", "/join Pip class:rogue")
    await game.say("ann", "/gm split bob")
    heard = await game.say("ann", "/rest long")
    assert "Pip takes a long rest" in heard and "Bruna" not in heard


async def test_a_game_that_locked_rules_without_levels_says_so(dry_club):
    old = text_file("old.yaml", "id: old\nextends: dnd5e\nname: Old\nexperience: null")
    await dry_club.say("ann", "/import", file=old)
    await dry_club.say("ann", "/newgame crypt old")
    for typed in ("/join Pip class:rogue", "/xp 5", "/levelup"):
        assert "A new 5e game has them" in (await dry_club.say("ann", typed)).of("error")
