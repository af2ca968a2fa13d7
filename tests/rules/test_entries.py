"""Texts, counters, formulas and spells, as they are typed onto a sheet."""

import pytest

from core.locales import Refusal
from core.rules import Sheet, sheet_card
from core.rules.belongings import Counter
from core.rules.entry_lines import portrait
from tests.rules.playing import COC, DND, FREEFORM, Hero

DWARF = {"class": "fighter", "race": "dwarf"}


@pytest.mark.parametrize(
    ("pack", "line", "values", "texts"),
    [
        (DND, "class fighter race dwarf level 3", {"character_level": 3}, DWARF),
        (DND, "level 3 Race: dwarf, class=fighter", {"character_level": 3}, DWARF),
        (FREEFORM, "class fighter race dwarf level 3", {"level": 3}, DWARF),
        (DND, "class eldritch knight ac 18", {"ac": 18}, {"class": "eldritch knight"}),
        (DND, "class bard 3 / monk 2", {}, {"class": "bard 3 / monk 2"}),
        (DND, "race half-elf armor class 15", {"ac": 15}, {"race": "half-elf"}),
        (DND, "职业 战士 等级 3", {"character_level": 3}, {"class": "战士"}),
        (DND, "looks upper-class, 6 feet tall", {}, {"looks": "upper-class, 6 feet tall"}),
        (DND, "looks tall notes a spy", {}, {"looks": "tall", "notes": "a spy"}),
        (DND, "notes vault: level 3\nrace there", {}, {"notes": "vault: level 3\nrace there"}),
        (DND, 'class "level 3 hero" str 9', {"str": 9}, {"class": "level 3 hero"}),
        (DND, 'motto="Never"', {}, {"motto": "Never"}),
        (COC, "职业:记者力量60", {"str": 60}, {"occupation": "记者"}),
        (COC, "外貌：高瘦，戴眼镜 外貌50", {"app": 50}, {"looks": "高瘦，戴眼镜"}),
        (COC, "cash 50 faith 3 race car 40", {"cash": 50, "faith": 3, "race car": 40}, {}),
        (DND, "spell 5 spell slots 4", {"spell_attack": 5, "spell slots": 4}, {}),
        (COC, "语言:英语40 信仰5 性别:女", {"语言:英语": 40, "信仰": 5}, {"gender": "女"}),
        (COC, "faith 3 sex: f", {"faith": 3}, {"gender": "f"}),
        (COC, "职业:记者dex:14", {"dex": 14}, {"occupation": "记者"}),
        (COC, "dex 14 art: painting 40", {"dex": 14, "art: painting": 40}, {}),
        (DND, "hp 7/12", {"hp": 7, "max_hp": 12}, {}),
    ],
)
def test_text_among_numbers(pack, line, values, texts):
    assert Hero(pack).edit(line).sheet == Sheet(values=values, texts=texts)


@pytest.mark.parametrize(
    ("lines", "name", "counter"),
    [
        (["ki 3/3 short", "ki-2", "KI+1"], "ki", (2, 3, "short")),
        (["rage 1/2", "rage+9"], "rage", (2, 2, "long")),
        (["ki 3/3 (short rest)", "ki 1", "ki 2/4"], "ki", (2, 4, "short")),
        (["arrows 20 never"], "arrows", (20, 20, None)),
        (["气3/3短休", "气-1"], "气", (2, 3, "short")),
        (['"wand 1" 4/4', "wand 1-1"], "wand 1", (3, 4, "long")),
        (["ki 5", "ki 3/3"], "ki", (3, 3, "long")),
    ],
)
def test_counters(lines, name, counter):
    hero = Hero(DND)
    for line in lines:
        hero.edit(line)
    value, most, refills = counter
    assert hero.sheet == Sheet(counters={name: Counter(value=value, most=most, refills=refills)})


def test_dice_make_a_formula_except_for_the_rules_own_stats_and_in_an_adjustment():
    hero = Hero(DND, warhammer=7, gold=1)
    hero.edit("warhammer 1d8+str, pool 6d10cs>=8 str 3d6 gold+1d6", 4, 5, 6, 2)
    formulas = {"warhammer": "1d8+str", "pool": "6d10cs>=8"}
    assert hero.sheet == Sheet(values={"gold": 3, "str": 15}, formulas=formulas)


def test_an_unused_skill_on_a_card_is_left_unset():
    hero = Hero(DND).edit("力量10敏捷16体质10智力10感知10魅力10隐匿0")
    assert hero["stealth"] == 3
    assert hero.edit("stealth 0")["stealth"] == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ki-3", "costs 3 ki, and the sheet has 2"),
        ("ki 4", "from 0 to 3"),
        ("rage 5/2", "from 0 to 2"),
        ("rage 1/99999999999", "from 0 to"),
        ("str 3/30", "own numbers"),
        ("&axe=smite", "worked out from itself"),
        ("&mace=1d6+might", "“might”"),
        ("&big=" + "+".join(["smite"] * 13) + " &vast=big+big", "at most 100 numbers"),
        ("&d6=1d8", "reads as dice"),
        ("&proficiency=9", "worked out from other values"),
        ("strenght 4d6kh3", "Did you mean"),
        ("del race", "nothing under"),
        ("del smitte", "Did you mean smite"),
        ("notes " + "x" * 2001, "too long"),
        (" ".join(f"&{chr(0x4E00 + n)}=1" for n in range(49)), "at most 50 formulas"),
    ],
    ids=lambda each: each[:20],
)
def test_a_bad_entry_is_refused_with_its_cause(line, cause):
    hero = Hero(DND).edit("ki 2/3 axe 1d8 &smite=axe+2d8")
    with pytest.raises(Refusal, match=cause):
        hero.edit(line)


def test_each_kind_can_be_removed():
    hero = Hero(COC).edit("&handgun=1d10 handgun 40 ki 1/1 job spy; spells Elder Sign, Ward, Bind")
    assert hero.edit("del &handgun, ki elder sign 职业").sheet == Sheet(
        values={"handgun": 40}, spells=("Ward", "Bind")
    )
    assert hero.edit("del spells").sheet == Sheet(values={"handgun": 40})
    assert hero.edit("ki 1/1 axe 1d8 notes x").edit("clr").sheet == Sheet()


def test_the_fullest_sheet_fits_a_card_and_a_prompt():
    names = [f"{'*' * 70}{n}" for n in range(50)]
    sheet = Sheet(
        texts=dict.fromkeys(["class", "race", "looks", *names[3:]], "*" * 2000),
        counters=dict.fromkeys(names, Counter(value=1, most=2)),
        formulas=dict.fromkeys(names, "1d6"),
        spells=tuple(f"{name}{n}" for name in names for n in range(4)),
    )
    card = sheet_card(DND, sheet, "Mira", "en", private=True)
    assert len(card.markdown()) < 6000
    assert max(len(value) for _, value in card.fields) <= 1024
    assert "do not fit" in card.body
    assert 100 < len(portrait(sheet)) < 250
    assert 0 < len(portrait(sheet, party=20)) < 70
