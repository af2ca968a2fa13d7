"""A whole character from one line, and the buttons that change it."""

import pytest

from core.content import catalogues
from tests.doubles.club import DM
from tests.imports import sheet_files as made
from tests.imports.files import json_file, text_file
from tests.levels.looking import figures, pressing


async def test_a_wizard_is_ready_at_once(table):
    sheet = await table.say("ann", "/sheet")
    for words in ("HP 8/8", "Level 1 slots 2/2", "Burning Hands", "Magic Missile", "Human"):
        assert words in sheet
    assert "15 gp" in (things := await table.say("ann", "/inventory")) and "Quarterstaff" in things
    assert "AC 19" in await table.say("bob", "/sheet")


async def test_the_first_command_waits_for_the_catalogue(table, monkeypatch):
    read = catalogues._bundled["dnd5e"]
    monkeypatch.setattr(catalogues, "_read", lambda _: read)
    for typed, shown in [("/sheet", "Arcane Recovery"), ("/levelup roll", "rolls for hit")]:
        monkeypatch.setattr(catalogues, "_bundled", {})
        assert shown in await table.say("ann", typed)


async def test_armour_class_follows_what_is_worn_until_it_is_typed(table):
    assert "AC 19 → 17" in await table.say("bob", "/unequip shield")
    await table.say("bob", "/drop chain mail")
    assert await figures(table, "bob", "ac") == [12]
    await table.say("bob", "/give half plate")
    assert "AC 12 → 18" in await table.say("bob", "/equip half plate")
    await table.say("bob", "/sheet ac 21")
    await table.say("bob", "/equip shield")
    await table.say("bob", "/levelup")
    assert await figures(table, "bob", "ac") == [21]


async def test_armour_put_on_in_secret_does_not_show_in_the_tables_status(game):
    await game.say("bob", "/unequip shield", DM)
    assert "AC 19" in (await game.status()).in_chat()


async def test_buttons_change_race_scores_and_spells_and_outlast_a_restart(table):
    assert (await table.press("bob", "Race")).of("error")
    await pressing(table, "ann", "Race", "Hill Dwarf")
    await table.restart()
    await pressing(table, "ann", "Swap two", "Constitution", "Strength")
    await pressing(table, "ann", "Spells", "Shield", "More", "Grease")
    sheet = await table.say("ann", "/sheet")
    assert "Grease" in sheet and "Shield" not in sheet and "Dwarven Toughness" in sheet
    assert await figures(table, "ann", "str", "con", "hp") == [16, 8, 6]
    assert "Race" not in await table.say("ann", "/character change")


async def test_expertise_moves_with_the_skill_that_is_given_up(table):
    await table.say("ann", "/character new Pip class:rogue")
    await pressing(table, "ann", "Skills", "Stealth", "Athletics")
    sheet = await table.say("ann", "/sheet")
    assert "Stealth" not in sheet and sheet.text.count("(expertise)") == 2


async def test_buttons_do_not_reach_the_next_character(table):
    swap = table.heard.button("Spells")
    await table.say("ann", "/character new Osric class:wizard")
    assert "/character change" in (await table.press("ann", swap)).of("error")


async def test_in_chinese_and_by_dot_command(table):
    await table.say("ann", "/language zh")
    heard = await table.say("ann", ".pc new 阿岚 职业：野蛮人 等级:3 种族:半精灵")
    for words in ("野蛮人（狂战士道途）", "狂暴 Rage 3/3", "鲁莽攻击", "对调两项属性"):
        assert words in heard
    assert "4 级" in await table.say("ann", "/levelup")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("new X class:wizzard", "Did you mean Wizard"),
        ("new X class:wizard level:21", "from 1 to 20"),
        ("new X class:wizard level:two", "not a level"),
        ("new X class:wizard race:orc", "Choose from"),
        ("new X level:2", "Name a class"),
        ("new Ilvar class:bard", "Ilvar"),
        ("use Ilvar class:bard", "new character"),
    ],
)
async def test_a_mistake_makes_nobody(table, typed, said):
    assert said in (await table.say("ann", f"/character {typed}")).of("error")
    assert "Wizard" in await table.say("ann", "/sheet")


async def test_rules_without_classes_say_so(dry_club):
    for typed in ("/character new X class:wizard", "/xp 5", "/levelup", "/character change"):
        assert "no classes or levels" in (await dry_club.say("ann", typed)).of("error")


async def test_a_keeper_who_approves_characters_is_asked_about_a_veteran(game):
    await game.say("ann", "/gm approval on")
    assert "cyd plays **Pip**" in await game.say("cyd", "/join Pip class:rogue")
    assert "asks to play" in await game.say("dan", "/join Max class:monk level:20")


async def test_slots_can_be_typed(table):
    await table.say("ann", ".st slots_1 1 max_slots_2:2 slots 3 1/3")
    await table.say("ann", ".st 二环-1")
    sheet = await table.say("ann", "/sheet")
    assert "Level 1 slots 1/2 · Level 2 slots 1/2 · Level 3 slots 1/3" in sheet


async def test_an_imported_character_gets_its_class_and_can_rise(dry_club):
    classes = [made.beyond_class("Paladin", 4, 10, first=True)]
    document = made.beyond()
    document.get("data", document)["classes"] = classes
    await dry_club.say("ann", "/import", file=json_file(document, "brenna.json"))
    sheet = await dry_club.say("ann", "/sheet")
    for words in ("Level 1 slots 3/3", "Lay on Hands 20/20", "Divine Smite"):
        assert words in sheet
    assert "Extra Attack" in await dry_club.say("ann", "/levelup")
    assert "Paladin 5" in await dry_club.say("ann", "/sheet")


async def test_an_exported_character_comes_back_whole(table):
    before = await table.say("bob", "/sheet")
    file = next(each.file for each in await table.say("bob", "/character export") if each.file)
    await table.say("cyd", "/import", file=file)
    assert (await table.say("cyd", "/sheet")).text == before.text


async def test_house_rules_keep_their_own_stats_of_the_same_names(table):
    stats = "{xp: {name: Glory}, magic_dc: {name: Spell DC, default: 9}}"
    text = f"id: grim\nextends: dnd5e\nname: Grim\nsheet: {{own: {{name: Own, stats: {stats}}}}}"
    await table.say("ann", "/import", file=text_file("grim.yaml", text))
    await table.say("ann", "/rules grim")
    assert "Glory 0 · Spell DC 9" in await table.say("ann", "/sheet")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("rogue", "Level 5: Uncanny Dodge"), ("半精灵", "Charisma +2"), ("champion", "Survivor")],
)
async def test_classes_and_races_can_be_looked_up(table, typed, shown):
    assert shown in await table.say("ann", f"/lookup {typed}")
