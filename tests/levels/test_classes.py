"""Every class and race, against the figures of the rules."""

import pytest

from core.content.catalogues import catalogue_of
from core.content.rule_packs import load_packs
from core.levels import award, level_up, whole_sheet
from core.rules import Sheet, change_sheet
from core.rules.belongings import Item
from core.rules.changes import changes_between
from core.rules.sheets import Reader

DND = load_packs()["dnd5e"]
CLASSES = "barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard"


@pytest.fixture(scope="module")
def catalogue():
    return catalogue_of(DND)


@pytest.mark.parametrize("kind", CLASSES.split())
def test_rising_level_by_level_comes_to_what_is_made_at_once(catalogue, kind):
    sheet = whole_sheet(catalogue, DND, kind)
    for level in range(2, 21):
        risen = level_up(catalogue, DND, sheet).sheet
        sheet = change_sheet(DND, sheet, changes_between(sheet, risen))
        made = whole_sheet(catalogue, DND, kind, level)
        assert (sheet.values, sheet.counters, sheet.texts) == (
            made.values,
            made.counters,
            made.texts,
        )
        assert ({*sheet.features}, len(sheet.spells)) == ({*made.features}, len(made.spells))


@pytest.mark.parametrize(
    ("kind", "level", "race", "figures", "counters"),
    [
        ("barbarian", 9, "", {"ac": 14, "rage_bonus": 3, "attacks_per_action": 2}, {"Rage": 4}),
        ("barbarian", 20, "half-orc", {"str": 24, "con": 24, "brutal_dice": 3}, {}),
        ("bard", 10, "half-elf", {"inspiration_die": 10, "slots_5": 2}, {"Bardic Inspiration": 5}),
        ("cleric", 6, "dwarf", {"hp": 57, "ac": 17, "spell_dc": 15}, {"Channel Divinity": 2}),
        ("fighter", 1, "", {"hp": 12, "ac": 19, "critical_from": 20}, {"Second Wind": 1}),
        ("fighter", 17, "", {"attacks_per_action": 3, "critical_from": 18}, {"Indomitable": 3}),
        ("monk", 11, "", {"ac": 17, "martial_die": 8}, {"Ki": 11}),
        ("paladin", 1, "", {"slots_1": 0, "ac": 18}, {"Lay on Hands": 5}),
        ("ranger", 5, "", {"slots_1": 4, "slots_2": 2, "spell_mod": 2}, {}),
        ("rogue", 5, "halfling", {"sneak_dice": 3, "stealth": 10}, {}),
        ("sorcerer", 3, "", {"hp": 23, "ac": 15}, {"Sorcery Points": 3}),
        ("warlock", 11, "", {"slots_4": 0, "slots_5": 3, "slots_6": 0}, {}),
        ("wizard", 20, "gnome", {"slots_7": 2, "slots_9": 1, "spell_attack": 11}, {}),
    ],
)
def test_figures(catalogue, kind, level, race, figures, counters):
    sheet = whole_sheet(catalogue, DND, kind, level, race)
    assert {key: Reader(DND, sheet)[key] for key in figures} == figures
    assert {name: sheet.counters[name].most for name in counters} == counters


def test_the_packs_armour_is_the_catalogues(catalogue):
    for key, gear in catalogue.gear.items():
        for name in gear.name.spellings if gear.armour else ():
            sheet = Sheet(values={"dex": 18}, items=(Item(name=name, equipped=True),))
            dex = 4 if gear.armour.most_dex is None else gear.armour.most_dex
            assert Reader(DND, sheet)["ac"] == gear.armour.ac + (14 if key == "shield" else dex)


def test_an_award_counts_from_their_level_and_from_experience_typed_before_the_pack_had_it():
    assert not award(DND, Sheet(), 299).is_due and award(DND, Sheet(), 300).is_due
    assert award(DND, Sheet(values={"character_level": 3}), 50).sheet.values["xp"] == 950
    assert award(DND, Sheet(values={"XP": 120}), 30).sheet.values == {"xp": 150}
    assert award(load_packs()["coc7"], Sheet(), 300) == (Sheet(), (), False)
