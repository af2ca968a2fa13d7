"""What other dice bots' users have reported as wrong."""

import pytest

from core.dice import inline, roll
from core.locales import Refusal
from tests.doubles.dice import ScriptedDice


async def values(club, who="ann"):
    return (await club.say(who, "/sheet"))[0].data["values"]


async def test_sanity_lost_by_hand_counts_towards_the_days_fifth(coc):
    coc.rolls(99)
    assert "INT" in await coc.say("ann", ".st san-10")
    coc.rolls(10)
    assert "Indefinite insanity" in await coc.say("ann", ".sc 2/2")
    assert (await values(coc))["san"] == 48


@pytest.mark.parametrize(
    ("typed", "faces", "state"),
    [
        (".st san-5", [20], "temporary_insanity"),
        ("/sheet san-2d6", [6, 6], "indefinite_insanity"),
        (".st 理智-70", [], "permanent_insanity"),
    ],
)
async def test_a_loss_by_hand_brings_the_madness_that_a_roll_would(coc, typed, faces, state):
    coc.rolls(*faces)
    await coc.say("ann", typed)
    assert (await values(coc))[state]
    await coc.say("ann", "/sheet undo")
    assert not (await values(coc))[state]


async def test_hit_points_gained_by_hand_are_healing(coc):
    await coc.say("ann", ".st hp-11")
    assert (await values(coc))["dying"]
    await coc.say("ann", ".st hp+1")
    assert [(await values(coc))[key] for key in ("hp", "dying", "unconscious")] == [1, 0, 0]


async def test_a_gain_is_not_cut_to_a_maximum_that_was_never_given(coc):
    await coc.say("wang", ".st hp 8")
    assert "8 → 13" in await coc.say("wang", ".st hp+5")


@pytest.mark.parametrize(
    "typed",
    [
        ".st 力量:8 敏捷:16 体质:10 智力:10 感知:10 魅力:10 隐匿:0 运动:0",
        ".st str:8 dex:16 stealth:0 athletics:0",
        "/sheet STR 8 (-1) DEX 16 (+3) CON 10 (+0) INT 10 (+0) WIS 14 (+2) CHA 8 (-1)\n"
        "Skills Stealth +0, Athletics +0",
    ],
)
async def test_a_pasted_skill_at_zero_keeps_its_abilitys_bonus(dnd, typed):
    await dnd.say("ann", "/sheet stealth 9")
    await dnd.say("ann", typed)
    assert [(await values(dnd))[key] for key in ("stealth", "athletics")] == [3, -1]


@pytest.mark.parametrize("typed", ["/sheet stealth 0", "/sheet dex 6, stealth 0"])
async def test_a_zero_that_is_meant_stands(dnd, typed):
    await dnd.say("ann", typed)
    assert (await values(dnd))["stealth"] == 0


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (".st 力量*:20", {"str": 20, "str_save": 7, "dex_save": 2}),
        (".st 运动*:0 隐匿*2:0 巧手*0.5:0", {"athletics": 5, "stealth": 6, "sleight_of_hand": 3}),
        (".st 运动*:3 特技:1 力量:12 熟练:2", {"athletics": 6, "acrobatics": 3}),
        (
            ".st 林夕-感知*：14 熟练:3 医疗*:0 欺诈:-1",
            {"wis_save": 5, "medicine": 5, "deception": -1},
        ),
        (".st 等级:9 熟练:4 运动*:0", {"character_level": 9, "athletics": 7}),
    ],
)
async def test_a_star_is_proficiency_and_a_skills_number_comes_on_top(dnd, typed, expected):
    assert "new entries" not in await dnd.say("ann", typed)
    assert expected.items() <= (await values(dnd)).items()


@pytest.mark.parametrize(
    "text",
    [
        *("5d10 f1 t7 c", "1d10 cpr", "1d10 wit", "3d8 gb", "2d10 gbs", "3d6 HSK", "4d6 alien"),
        *("2d6 fitd", "1d20 mnm", "4d6 i", "5d10 t7 c ! bite", "1d10 cpr shoot", "3d6 ul"),
        *("cpr", "dndstats", "age", "4d6 km2", "5d10 t7ds10", "wng 4d6", "s 4d6 k3", "4d6 ir2"),
        *(
            "1d20 (+2)",
            "1d20 (k3)",
            "d20（加5）",
            "1d20 (fire 2d6)",
            "1d20 (adv -2)",
            "1d20 (a-1) +5",
        ),
    ],
)
def test_notation_is_never_taken_for_a_label(text):
    with pytest.raises(Refusal):
        roll(text, ScriptedDice())


@pytest.mark.parametrize(
    ("text", "notation", "label"),
    [
        ("侦查（望远镜+200）", "1d20", "侦查 （望远镜+200）"),
        ("（望远镜+200）", "1d20", "（望远镜+200）"),
        ("d100【望远镜+200】", "1d100", "【望远镜+200】"),
        ("1d20+5 bow (long range -2; cover)", "1d20+5", "bow (long range -2; cover)"),
        ("(Attack) 1d20+5", "1d20+5", "(Attack)"),
        ("(str+2)*1d4", "(3[str]+2)*1d4", ""),
        ("1d20+(str+2)", "1d20+(3[str]+2)", ""),
        ("1d20 I jump", "1d20", "I jump"),
        ("3d6 age", "3d6", "age"),
        ("1d10 # cpr", "1d10", "cpr"),
        ("d20kh", "2d20kh1", ""),
    ],
)
def test_a_reason_is_a_label_and_adds_nothing(text, notation, label):
    (rolled,) = roll(text, ScriptedDice([1] * 3), values={"str": 3}.get).rolls
    assert (rolled.notation, rolled.label) == (notation, label)


@pytest.mark.parametrize(
    ("typed", "target"),
    [(".ra 侦查（望远镜+200）", 70), (".ra侦查60 (fog -20)", 60), (".sc 0/1（尸体x2）", 60)],
)
async def test_a_check_takes_a_reason_in_brackets_too(coc, typed, target):
    coc.rolls(50)
    assert (await coc.say("ann", typed))[0].data["target"] == target


@pytest.mark.parametrize("typed", ["/shortrest", "/shortrest 1", "/rest short"])
async def test_a_short_rest_at_full_health_spends_no_hit_die(dnd, typed):
    assert "No hit die is spent" in await dnd.say("ann", typed)
    assert (await values(dnd))["hit_dice"] == 1


async def test_several_skills_grow_at_once(coc):
    coc.rolls(71, 7, 5, 90, 2)
    said = await coc.say("ann", ".en 侦查 聆听，library use")
    assert "Spot Hidden grows" in said and said.text.count("77") == 1
    now = await values(coc)
    assert [now[key] for key in ("spot_hidden", "listen", "library_use")] == [77, 20, 22]
    assert "twice" in (await coc.say("ann", ".en 侦查 偵查")).of("error")


async def test_a_starred_line_chooses_the_rules_that_read_it(dry_club):
    assert "Fifth edition" in await dry_club.say("ann", ".st 力量*:16 敏捷:14")


def test_a_reason_alone_is_no_inline_roll():
    assert inline("I read [[(page 2)]]", ScriptedDice()) == ("I read [[(page 2)]]", ())


async def test_setcoc_in_a_chat_with_other_rules_means_what_it_says(dnd):
    assert "Call of Cthulhu" in await dnd.say("ann", ".setcoc 2")
    assert "1d100" in await dnd.say("ann", ".r")


async def test_a_checks_reason_has_one_pair_of_brackets(coc):
    assert "Spot Hidden (fog -20):" in await coc.say("ann", ".ra 侦查 (fog -20)")


@pytest.mark.parametrize(("typed", "skill"), [("perc", "perception"), ("ath", "athletics")])
async def test_the_start_of_a_skills_name_is_answered_with_the_whole(dnd, typed, skill):
    assert skill in (await dnd.say("ann", f"!c {typed}")).text.lower()
