"""`/lookup`, at a table with no game and no model."""

import pytest

from core.catalogue.cards import card
from core.catalogue.wording import Wording
from core.content.catalogues import catalogue_of
from core.content.rule_packs import load_packs
from tests.imports.files import text_file


@pytest.fixture
async def table(dry_club):
    await dry_club.say("ann", "/rules dnd5e")
    return dry_club


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("ghoul", "DC 10 Constitution save, or Paralyzed"),
        ("sleep", "5d8 HP of creatures"),
        ("bless", "1d4 to its attacks"),
        ("longsword", "1d8+mod slashing"),
        ("LIGHT CROSSBOW", "range 80/320 ft"),
        ("half plate", "AC 15 + Dexterity modifier, up to 2"),
        ("paralysed", "fails Strength save"),
        ("knight", "when hit in melee"),
        ("lion", "then Bite"),
        ("goblin", "as a bonus action: Disengage, Hide"),
        ("cockatrice", "on a failure Petrified"),
        ("mage armor", "13 + Dexterity modifier"),
        ("protection from energy", "Warded from cold"),
        ("长剑", "15 gp"),
        ("greater heal", "heals 4d4+4"),
    ],
)
async def test_an_entry_is_found_by_any_of_its_names_or_a_part_of_one(table, typed, shown):
    assert shown in await table.say("ann", f"/lookup {typed}")


async def test_a_creature_comes_with_its_armour_and_hit_points_as_data(table):
    (goblin,) = await table.say("ann", "/lookup goblin")
    assert goblin.data == {"ac": 15, "hp": 7}


async def test_a_name_that_two_share_shows_both(table):
    spell, armour = await table.say("ann", "/lookup shield")
    assert "abjuration" in spell.text and "10 gp" in armour.text


async def test_a_part_of_several_names_offers_them(table):
    await table.say("ann", "/lookup crossb")
    assert "1d10+mod piercing" in await table.press("ann", "Crossbow, heavy")


@pytest.mark.parametrize(
    ("typed", "said"),
    [("longswrod", "Longsword"), ("zzzz", "nothing called"), ("-", "Name a"), ("x" * 99, "Name a")],
)
async def test_a_miss_says_what_might_be_meant(table, typed, said):
    assert said in (await table.say("ann", f"/lookup {typed}")).of("error")


async def test_each_system_has_its_own_catalogue_and_house_rules_inherit_one(dry_club):
    assert "nothing called" in (await dry_club.say("ann", "/lookup goblin")).of("error")
    house = text_file("grim.yaml", "id: grim\nextends: dnd5e\nname: Grim")
    await dry_club.say("ann", "/import", file=house)
    await dry_club.say("ann", "/rules grim")
    assert "15 gp" in await dry_club.say("ann", "/lookup longsword")


async def test_it_answers_in_chinese(table):
    await table.say("ann", "/language zh")
    assert "1d8+mod 挥砍" in await table.say("ann", "/lookup longsword")


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_entry_has_a_card_that_says_something(lang):
    pack = load_packs()["dnd5e"]
    words = Wording(catalogue := catalogue_of(pack), pack, lang)
    assert [each.name.en for each in catalogue.entries if not card(each, words).body] == []


async def test_a_new_characters_gear_is_named_in_chinese(table):
    await table.say("ann", "/language zh")
    await table.say("ann", "/character new 梅林 class:wizard level:1")
    carried = await table.say("ann", "/inventory")
    assert "材料包" in carried and "学者套组" in carried
