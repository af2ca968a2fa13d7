from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.locales import LANGUAGES, Refusal
from core.rules import (
    Check,
    Sheet,
    check_story_use,
    complete_skill,
    describe_check,
    parse_check,
    parse_sheet_edit,
    roll_check,
    run_procedure,
    story_procedures,
)
from tests.rules.playing import COC, DND, FREEFORM, PACKS, WOD, Hero, dice, refused


@pytest.mark.parametrize(
    ("pack", "text", "skill", "fields"),
    [
        (COC, "困难侦查80", "spot_hidden", {"difficulty": "hard", "value": 80}),
        (COC, "極難偵查　８０", "spot_hidden", {"difficulty": "extreme", "value": 80}),
        (COC, "b 侦查", "spot_hidden", {"edge": 1}),
        (COC, "b2侦查60+10", "spot_hidden", {"edge": 2, "value": 60, "modifier": 10}),
        (COC, "p2 spot hidden", "spot_hidden", {"edge": -2}),
        (COC, "b2 p1 brawl", "brawl", {"edge": 1}),
        (COC, "hard Spot Hidden", "spot_hidden", {"difficulty": "hard"}),
        (COC, "侦查60看门", "spot_hidden", {"value": 60, "label": "看门"}),
        (COC, "b 60", "", {"edge": 1, "value": 60}),
        (COC, "60", "", {"value": 60}),
        (COC, "驾驶飞机60", "驾驶飞机", {"value": 60}),
        (COC, "60 juggling", "juggling", {"value": 60}),
        (COC, "侦查 60 看看门后", "spot_hidden", {"value": 60, "label": "看看门后"}),
        (COC, "listen at the door", "listen", {"label": "at the door"}),
        (DND, "stealth adv dc15", "stealth", {"edge": 1, "dc": 15}),
        (COC, "聆听 # 3号房", "listen", {"label": "3号房"}),
        (COC, "science (biology) 40", "science (biology)", {"value": 40}),
        (DND, "stealth+1d4 -d6 dc 12", "stealth", {"bonus": "+1d4-d6", "dc": 12}),
        (WOD, "5 willpower", "", {"value": 5, "options": {"resolve": 1}}),
        (WOD, "hard willpower", "willpower", {"difficulty": "hard"}),
        (WOD, "willpower", "willpower", {}),
        (DND, "隐匿优势", "stealth", {"edge": 1}),
        (DND, "DEX save very hard", "dex_save", {"difficulty": "very_hard"}),
        (DND, "-1", "", {"value": 0, "modifier": -1}),
        (WOD, "dexterity + brawl diff 7", "dexterity+brawl", {"dc": 7}),
        (WOD, "wits+2 spec", "wits", {"modifier": 2, "options": {"specialty": 1}}),
    ],
)
def test_typed_checks(pack, text, skill, fields):
    assert parse_check(pack, text) == Check(skill=skill, **fields)


@pytest.mark.parametrize(
    ("pack", "text", "key"),
    [
        (COC, "", "check_what"),
        (COC, "hard", "check_what"),
        (COC, "spot hiden", "did_you_mean"),
        (COC, "侦杳", "did_you_mean"),
        (COC, "xyzzy", "unknown_stat"),
        (COC, "侦查 60 70", "unreadable_check"),
        (COC, "侦查1d6", "unreadable_check"),
        (COC, "侦查 99999", "value_too_large"),
        (COC, "hp", "not_checkable"),
        (COC, "b10 侦查", "edge_too_large"),
        (COC, "spot hidden hrad", "did_you_mean"),
        (COC, "x" * 500, "too_long"),
        (COC, "侦查+1d4", "unreadable_check"),
        (COC, "侦查+d4", "unreadable_check"),
        (COC, "侦查 # +1d4", "unreadable_check"),
        (COC, "侦查/2", "scaled_check"),
        (COC, "spot hidden / 2", "scaled_check"),
        (COC, "力量x5", "scaled_check"),
        (COC, "侦查÷2", "scaled_check"),
        (COC, "侦查加10", "unclear_number"),
        (COC, "侦查 2楼房间", "unclear_number"),
        (COC, "侦查201号房", "unclear_number"),
        (COC, "聆听 3号房", "unclear_number"),
        (COC, "3号房 聆听", "unclear_number"),
        (COC, "listen at door 3", "unclear_number"),
        (COC, "listen 2 doors down", "unclear_number"),
        (DND, "athletics 15", "bare_number"),
        (DND, "15", "bare_number"),
        (DND, "stealth advv", "did_you_mean"),
        (WOD, "dexterity brawl", "did_you_mean"),
        (WOD, "3 diff 11", "out_of_range"),
    ],
)
def test_a_check_that_cannot_be_read_rolls_nothing(pack, text, key):
    with refused(key):
        Hero(pack).check(text)


def test_typed_names_stay_text():
    line = describe_check(COC, Hero(COC).check("侦查 ~~@everyone", 50), "en")
    assert "@everyone" not in line
    assert r"\~\~" in line


def test_completion():
    sheet = Hero(COC, stealth=60, 侦探小说=30).sheet
    assert complete_skill(COC, sheet, "st", "en")[:2] == ["Stealth", "STR"]
    assert complete_skill(COC, sheet, "侦", "zh") == ["侦探小说", "侦查"]
    assert len(complete_skill(COC, sheet, "", "en")) == 25


@pytest.mark.parametrize(
    ("pack", "text", "faces", "values"),
    [
        (COC, "力量50敏捷60", (), {"str": 50, "dex": 60}),
        (COC, "str:50 dex=60", (), {"str": 50, "dex": 60}),
        (COC, "str50dex60edu70", (), {"str": 50, "dex": 60, "edu": 70}),
        (COC, "Spot Hidden 60, Listen 40", (), {"spot_hidden": 60, "listen": 40}),
        (COC, "體質：５０，格斗:斗殴45", (), {"con": 50, "brawl": 45}),
        (COC, "射击(步枪/霰弹枪)35 母语(汉语)80", (), {"rifle": 35, "own_language": 80}),
        (COC, "射击（步枪）55驾驶(汽车)45", (), {"rifle": 55, "drive_auto": 45}),
        (COC, "Firearms (Rifle) 40, 图书馆利用65", (), {"rifle": 40, "library_use": 65}),
        (COC, "格斗(剑)40 art (history) 30", (), {"格斗(剑)": 40, "art (history)": 30}),
        (COC, "姓名:林夕 职业:记者 年龄25 力量60", (), {"age": 25, "str": 60}),
        (COC, "姓名：林夕，信仰：无，力量60 性别:女", (), {"str": 60}),
        (COC, "姓名:林夕年龄25职业:记者 炼金5", (), {"age": 25, "炼金": 5}),
        (COC, "Name: Mary-Jane Smith spot hidden 60", (), {"spot_hidden": 60}),
        (COC, "格斗:斗殴 45 射击:手枪 30", (), {"brawl": 45, "handgun": 30}),
        (COC, "背景知识40 姓名:林夕 火星历史30", (), {"背景知识": 40, "火星历史": 30}),
        (COC, "str60 db+1d4 体格1 mov8", (), {"str": 60}),
        (COC, "hp-1", (), {"hp": 9}),
        (COC, "hp -= 99", (), {"hp": 0}),
        (COC, "hp-1d6+1", (3,), {"hp": 6}),
        (COC, "hp12 san+1d6", (4,), {"hp": 12, "san": 54}),
        (COC, "siz (2d6+6)*5", (1, 1), {"siz": 40}),
        (COC, "speed6", (), {"speed": 6}),
        (DND, "str 4d6kh3 dex 12", (1, 2, 3, 4), {"str": 9, "dex": 12}),
        (
            DND,
            "stealth expertise, 察觉熟练",
            (),
            {"stealth": "expertise", "perception": "proficient"},
        ),
        (FREEFORM, "force=-1 gold 20", (), {"force": -1, "gold": 20}),
    ],
)
def test_sheet_edits(pack, text, faces, values):
    assert Hero(pack).edit(text, *faces).sheet.values == values


def test_a_long_export():
    extras = "".join(f"秘术{chr(0x4E00 + number)}{number}" for number in range(250))
    line = (
        "林晚-力量60str60敏捷70dex70意志55体质50体型65智力70灵感70san55san值55理智55幸运45运气45"
        f"mp11魔法11hp11体力11db+1d4体格1斗殴60格斗25计算机5电脑5克苏鲁0cm0侦查70{extras}"
    )
    with dice() as rng:
        edit = parse_sheet_edit(COC, Sheet(), line, rng)
    assert (edit.name, edit.skipped) == ("林晚", ("db", "体格"))
    hero = Hero(COC).edit(line)
    assert [hero[name] for name in ("str", "brawl", "侦察", "秘术丁")] == [60, 60, 70, 1]


def test_show_delete_and_clear():
    hero = Hero(COC, str=60, spot_hidden=70, listen=40, 炼金=5)
    for text, show in [("", ()), ("show", ()), ("show spot hidden 力量", ("spot_hidden", "str"))]:
        assert parse_sheet_edit(COC, hero.sheet, text, Random()).show == show
    assert hero.edit("del Spot Hidden 炼金").sheet.values == {"str": 60, "listen": 40}
    assert hero.edit("clr").sheet == Sheet()


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Spot Hiden 60", "did_you_mean"),
        ("db 2", "derived"),
        ("luck 100", "out_of_range"),
        ("con 50 siz 50 hp 11", "out_of_range"),
        ("str 50 dex", "unreadable_edit"),
        ("str 50.5", "unreadable_edit"),
        ("xyzzy+1", "unknown_stat"),
        ("del xyzzy", "unknown_stat"),
    ],
)
def test_a_bad_edit_is_refused_whole(text, key):
    with refused(key):
        Hero(COC).edit(text)


@pytest.mark.parametrize(
    ("pack", "name", "text"),
    [
        (COC, "sanity", ""),
        (COC, "sanity", "1/2/3"),
        (COC, "sanity", "1d3/1d10 b"),
        (COC, "sanity", "1/1d6 2楼尸体"),
        (DND, "damage", "1d6 crt"),
        (COC, "damage", "1d6 db"),
    ],
)
def test_misuse_is_answered_with_the_usage(pack, name, text):
    with refused("usage"):
        Hero(pack).run(name, text)


@pytest.mark.parametrize(
    ("name", "text", "key"),
    [
        ("damage", "3d10", "story_too_much"),
        ("sanity", "1d100/1", "story_too_much"),
        ("sanity", "0/1 99", "usage"),
        ("growth", "listen", "not_in_story"),
    ],
)
def test_a_model_is_held_to_the_bounds(name, text, key):
    with refused(key):
        check_story_use(COC, Sheet(), name, text)


def test_exploding_dice_and_labels_gain_a_model_nothing():
    with dice(6, 6, 2) as rng:
        run = run_procedure(
            COC,
            Hero(COC, siz=99, con=99, hp=1).sheet,
            "healing",
            "1d6! secret",
            rng,
            "en",
            in_story=True,
        )
    assert run.changes[0].value == 6
    assert "secret" not in run.markdown()
    assert "poisoned" in story_procedures(DND)["condition"]


PIECES = [
    *"0169 +-/*:,()d#b{}²",
    "侦查",
    "hp",
    "str",
    "adv",
    "dc",
    "1d6",
    "del ",
    "熟练",
    "stealth",
    "wp",
]


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(sorted(PACKS)),
    st.lists(st.sampled_from(PIECES), max_size=8).map("".join)
    | st.text(st.characters(exclude_categories=["Cs"]), max_size=20),
)
def test_any_text_gives_a_result_or_a_refusal(key, text):
    pack, rng = PACKS[key], Random(1)
    with suppress(Refusal):
        result = roll_check(pack, Sheet(), parse_check(pack, text), rng)
        assert all(describe_check(pack, result, lang) for lang in LANGUAGES)
    with suppress(Refusal):
        parse_sheet_edit(pack, Sheet(), text, rng)
    for name in pack.procedures:
        with suppress(Refusal):
            run_procedure(pack, Sheet(), name, text, rng, "en")


@pytest.mark.parametrize("line", ["str 5000", "dex 50 str 5000"])
def test_a_refusal_in_plain_text_names_the_stat_in_the_readers_language(line: str) -> None:
    with pytest.raises(Refusal) as caught:
        parse_sheet_edit(COC, Sheet(), line, Random(0))
    name = COC.stats["str"].name
    assert name.zh in caught.value.plain("zh")
    assert name.en not in caught.value.plain("zh")
    assert name.en in caught.value.plain("en")
