from fractions import Fraction

import pytest

from core.rules import (
    Check,
    Pack,
    Sheet,
    SheetChange,
    change_sheet,
    check_changes,
    check_odds,
    describe_check,
    describe_contest,
    roll_contest,
    roll_sheet,
    second_chances,
    take_second_chance,
)
from tests.rules.playing import COC, Hero, dice, refused

LEVELS = ("critical", "extreme", "hard", "regular", "failure", "fumble")


@pytest.mark.parametrize(
    ("skill", "last_rolls"), [(60, (1, 12, 30, 60, 99, 100)), (45, (1, 9, 22, 45, 95, 100))]
)
def test_every_roll_has_its_level(skill, last_rolls):
    for roll in range(1, 101):
        level = next(level for level, last in zip(LEVELS, last_rolls, strict=True) if roll <= last)
        assert Hero(COC).check(str(skill), roll).level == level


@pytest.mark.parametrize(
    ("text", "roll", "level", "target"),
    [
        ("困难侦查80", 96, "fumble", 40),
        ("侦查80", 96, "failure", 80),
        ("hard 80", 41, "failure", 40),
        ("hard 80", 40, "hard", 40),
        ("hard 99", 96, "fumble", 49),
        ("extreme 80", 17, "failure", 16),
        ("50", 96, "failure", 50),
        ("150", 100, "fumble", 150),
    ],
)
def test_the_number_needed_follows_the_difficulty(text, roll, level, target):
    result = Hero(COC).check(text, roll)
    assert (result.level, result.target) == (level, target)


def test_a_check_reads_the_sheet_that_it_is_given():
    result = Hero(COC, spot_hidden=70).check("Spot Hidden", 50)
    assert (result.grade, result.target) == ("success", 70)


@pytest.mark.parametrize(
    ("faces", "bonus", "penalty"),
    [((4, 2, 4), 24, 44), ((10, 3, 10), 30, 100), ((10, 3, 5), 5, 35), ((10, 10, 10), 100, 100)],
)
def test_bonus_and_penalty_dice_form_whole_numbers_first(faces, bonus, penalty):
    assert Hero(COC).check("b 侦查", *faces).total == bonus
    assert Hero(COC).check("p 侦查", *faces).total == penalty
    assert Hero(COC).run("bonus_roll", "", *faces).lines[0].roll.total == bonus
    assert Hero(COC).run("penalty_roll", "1", *faces).lines[0].roll.total == penalty


def test_a_check_is_told_on_one_line():
    result = Hero(COC, spot_hidden=60).check("b hard spot hidden", 4, 2, 4)
    assert describe_check(COC, result, "en") == (
        r"Spot Hidden (Hard, bonus die): \[~~44~~, 24\] = 24 against 30 → **Hard success**"
    )


@pytest.mark.parametrize(
    "line", ["{dice_total} against {target}", "{dice} = {total} against {target}"]
)
def test_a_lone_die_is_shown_once_even_by_a_pack_that_an_earlier_release_stored(line):
    stored = COC.model_dump()
    stored["check"]["line"] = line
    pack = Pack.model_validate(stored)
    hero = Hero(pack, spot_hidden=60)
    assert r": \[24\] against 60" in describe_check(pack, hero.check("spot hidden", 24), "en")
    with_bonus = hero.check("b spot hidden", 4, 2, 4)
    assert r": \[~~44~~, 24\] = 24 against 60" in describe_check(pack, with_bonus, "en")


@pytest.mark.parametrize(("edge", "eighths"), [(2, 7), (1, 6), (0, 4), (-1, 2), (-2, 1)])
def test_the_chance_of_fifty_or_less(edge, eighths):
    levels = check_odds(COC, Sheet(), Check(skill="", value=50, edge=edge)).levels
    assert sum(levels[level] for level in LEVELS[:4]) == Fraction(eighths, 8)


@pytest.mark.parametrize(("edge", "thousandths"), [(1, 1), (-1, 19)])
def test_the_chance_of_a_hundred(edge, thousandths):
    levels = check_odds(COC, Sheet(), Check(skill="", value=50, edge=edge)).levels
    assert levels["fumble"] == Fraction(thousandths, 1000)


HOUSE_RULES = {
    "0": [(1, 96), (1, 96), (1, 100), (1, 100)],
    "1": [(1, 96), (1, 96), (5, 100), (5, 100)],
    "2": [(3, 96), (5, 96), (5, 96), (5, 98)],
    "3": [(5, 96), (5, 96), (5, 96), (5, 96)],
    "4": [(0, 96), (3, 99), (5, 100), (5, 100)],
    "5": [(0, 96), (2, 96), (2, 99), (2, 99)],
}


@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_house_rules(rule):
    hero = Hero(COC, rule)
    for skill, (critical, fumble) in zip((3, 30, 60, 97), HOUSE_RULES[rule], strict=True):
        for roll in (*range(1, 8), *range(94, 101)):
            level = hero.check(str(skill), roll).level
            assert (level == "critical", level == "fumble") == (roll <= critical, roll >= fumble)
    assert hero.check("100", 100).level == "fumble"


def test_only_the_book_lets_difficulty_move_the_fumble_line():
    assert Hero(COC, "1").check("hard 80", 96).level == "failure"


@pytest.mark.parametrize(
    ("san", "text", "faces", "left"),
    [
        (60, "1/1d6", (60,), 59),
        (60, "1/1d6", (61, 4), 56),
        (40, "1/1d6+1", (97, 99), 33),
        (60, "1d6", (100, 99), 54),
        (60, "1d6", (5,), 60),
        (60, "１／１ｄ６ 看到尸体", (61, 2), 58),
        (60, "0/1 70", (71,), 60),
    ],
)
def test_sanity_loss(san, text, faces, left):
    hero = Hero(COC, san=san)
    hero.run("sanity", text, *faces)
    assert hero["san"] == left


def test_a_typed_san_is_rolled_against():
    run = Hero(COC).run("sanity", "0/1 70", 71)
    assert run.lines[0].check.target == 70
    assert "SAN 70 → 69" in run.markdown()


def test_the_house_rule_decides_what_a_sanity_fumble_is():
    hero = Hero(COC, "3", san=60)
    hero.run("sanity", "1d4", 96)
    assert hero["san"] == 56


def test_understanding_a_great_loss_brings_a_bout():
    hero = Hero(COC, san=60, int=70)
    run = hero.run("sanity", "0/5", 61, 30, 4, 7, 2)
    assert hero["temporary_insanity"]
    assert "You run" in run.markdown()


def test_losing_a_fifth_in_one_day_is_indefinite_insanity():
    hero = Hero(COC, san=60)
    for loss in (4, 4, 3):
        hero.run("sanity", str(loss), 90)
    assert not hero["indefinite_insanity"]
    tomorrow = Hero(COC)
    tomorrow.sheet = hero.sheet
    hero.run("sanity", "1", 90, 1, 1)
    assert hero["indefinite_insanity"]
    tomorrow.run("new_day")
    tomorrow.run("sanity", "1", 90)
    assert not tomorrow["indefinite_insanity"]


def test_sanity_stops_at_zero_and_under_the_mythos():
    hero = Hero(COC, san=2)
    hero.run("sanity", "4", 90)
    assert (hero["san"], hero["permanent_insanity"]) == (0, 1)
    assert Hero(COC, san=95).edit("mythos 8")["san"] == 91
    assert Hero(COC, san=90, mythos=8).edit("san+5")["san"] == 91


@pytest.mark.parametrize("name", ["bout", "lost_hours"])
def test_madness_tables_have_ten_rows(name):
    assert len({Hero(COC).run(name, "", row, 1).markdown()[-120:] for row in range(1, 11)}) == 10


@pytest.mark.parametrize(
    ("skill", "text", "faces", "grown"),
    [
        (60, "侦查", (60,), 60),
        (60, "侦查", (61, 7), 67),
        (98, "spot hidden", (96, 5), 103),
        (60, "侦查 +1d3/1d10", (60, 2), 62),
        (60, "侦查+1d4", (61, 4), 64),
        (60, "侦查 30", (31, 4), 60),
    ],
)
def test_growth(skill, text, faces, grown):
    hero = Hero(COC, spot_hidden=skill)
    hero.run("growth", text, *faces)
    assert hero["spot_hidden"] == grown


def test_growing_to_ninety_restores_sanity():
    hero = Hero(COC, spot_hidden=85, san=50)
    hero.run("growth", "spot hidden", 86, 6, 3, 4)
    assert (hero["spot_hidden"], hero["san"]) == (91, 57)


@pytest.mark.parametrize(
    ("text", "faces", "ticks"),
    [
        ("listen", (10,), True),
        ("p listen", (1, 1, 1), True),
        ("listen", (90,), False),
        ("b listen", (1, 1, 1), False),
        ("listen 90", (10,), False),
        ("mythos", (5,), False),
        ("credit rating", (5,), False),
        ("str", (5,), False),
    ],
)
def test_ticks(text, faces, ticks):
    hero = Hero(COC, mythos=8, credit_rating=30)
    assert bool(check_changes(COC, hero.sheet, hero.check(text, *faces))) == ticks


def test_growth_uses_up_each_tick_once():
    hero = Hero(COC, 炼金=40)
    for skill in ("listen", "listen", "炼金"):
        ticks = check_changes(COC, hero.sheet, hero.check(skill, 10))
        hero.sheet = change_sheet(COC, hero.sheet, ticks)
    hero.run("growth", "", 90, 3, 10)
    assert (hero["listen"], hero["炼金"], hero.sheet.marks) == (23, 40, ())
    with refused("pack_says", "No skill is marked"):
        hero.run("growth")


def test_luck_buys_each_level_and_earns_no_tick():
    hero = Hero(COC, listen=50, luck=50)
    failed = hero.check("listen", 57)
    offers = second_chances(COC, hero.sheet, failed, "en")
    assert [(offer.id, offer.cost) for offer in offers] == [
        ("luck:7", 7),
        ("luck:32", 32),
        ("luck:47", 47),
        ("push", 0),
    ]
    for offer, level in zip(offers, ("regular", "hard", "extreme"), strict=False):
        with dice() as rng:
            retake = take_second_chance(COC, hero.sheet, failed, offer.id, rng)
        assert retake.result.level == level
        assert retake.changes == (SheetChange(stat="luck", op="spend", value=offer.cost),)
    assert "Luck 47" in describe_check(COC, retake.result, "en")


@pytest.mark.parametrize(
    ("text", "roll", "points", "key"),
    [
        ("luck", 55, 5, "pack_says"),
        ("san", 55, 5, "pack_says"),
        ("listen", 100, 50, "pack_says"),
        ("listen", 1, 1, "pack_says"),
        ("listen", 57, 6, "spend_changes_nothing"),
        ("listen", 57, 51, "cannot_pay"),
        ("listen", 57, -7, "out_of_range"),
        ("climb", 90, None, "cannot_afford"),
    ],
)
def test_luck_is_refused(text, roll, points, key):
    hero = Hero(COC, listen=50, luck=50)
    with refused(key), dice() as rng:
        take_second_chance(COC, hero.sheet, hero.check(text, roll), "幸运", rng, points)


def test_a_push_is_one_retry_that_luck_cannot_follow():
    hero = Hero(COC, listen=50)
    with dice(51) as rng:
        pushed = take_second_chance(COC, hero.sheet, hero.check("listen", 57), "push", rng).result
    assert (pushed.total, second_chances(COC, hero.sheet, pushed, "en")) == (51, ())
    with refused("second_chance_taken"), dice() as rng:
        take_second_chance(COC, hero.sheet, pushed, "luck", rng, 1)


@pytest.mark.parametrize(
    ("text", "roll"), [("listen", 100), ("brawl", 90), ("luck", 90), ("san", 90), ("listen", 5)]
)
def test_some_rolls_cannot_be_pushed(text, roll):
    with refused("pack_says"), dice() as rng:
        take_second_chance(COC, Sheet(), Hero(COC).check(text, roll), "push", rng)


@pytest.mark.parametrize(
    ("luck", "faces", "after"), [(50, (50,), 50), (50, (51, 6), 56), (95, (99, 9), 99)]
)
def test_luck_recovery(luck, faces, after):
    hero = Hero(COC, luck=luck)
    hero.run("luck_recovery", "", *faces)
    assert hero["luck"] == after


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [
        (("stealth", 40, 20), ("listen", 70, 50), 0),
        (("stealth", 40, 35), ("listen", 70, 50), 1),
        (("stealth", 70, 40), ("listen", 70, 50), None),
        (("brawl", 70, 50), ("dodge", 40, 35), 1),
        (("brawl", 40, 35), ("brawl", 70, 50), 0),
        (("brawl", 40, 80), ("dodge", 40, 80), None),
        (("brawl", 40, 80), ("dodge", 40, 100), None),
        (("stealth", 40, 80), ("listen", 70, 100), 0),
        (("stealth", 40, 80), ("listen", 70, 80), 1),
        (("stealth", 40, 80), ("listen", 40, 90), None),
    ],
)
def test_opposed_rolls(first, second, winner):
    sides = [(Sheet(), Check(skill=skill, value=value)) for skill, value, _ in (first, second)]
    with dice(first[2], second[2]) as rng:
        contest = roll_contest(COC, *sides, rng)
    assert contest.winner == winner
    verdict = {0: "**Ann** wins.", 1: "**Bo** wins.", None: "Neither side wins."}[winner]
    assert describe_contest(COC, contest, ("Ann", "Bo"), "en").endswith(verdict)
    assert "push" not in [o.id for o in second_chances(COC, Sheet(), contest.results[0], "en")]


def test_derived_values():
    hero = Hero(COC, str=60, con=50, siz=65, dex=70, pow=55, edu=75, age=42)
    names = ("hp", "mp", "san", "dodge", "db", "build", "mov", "own language")
    assert [hero[name] for name in names] == [11, 11, 55, 35, "1d4", 1, 7, 75]
    assert "hp" not in hero.sheet.values


@pytest.mark.parametrize(
    ("low", "high", "bonus", "build"),
    [
        (2, 64, -2, -2),
        (65, 84, -1, -1),
        (85, 124, 0, 0),
        (125, 164, "1d4", 1),
        (165, 204, "1d6", 2),
        (205, 284, "2d6", 3),
        (285, 364, "3d6", 4),
    ],
)
def test_damage_bonus_and_build(low, high, bonus, build):
    for total in (low, high):
        hero = Hero(COC, str=total - 1, siz=1)
        assert (hero["db"], hero["build"]) == (bonus, build)


@pytest.mark.parametrize(
    ("strength", "dex", "age", "mov"),
    [(60, 60, 39, 9), (40, 40, 20, 7), (50, 60, 20, 8), (60, 60, 50, 7), (60, 60, 85, 4)],
)
def test_movement(strength, dex, age, mov):
    assert Hero(COC, str=strength, dex=dex, siz=50, age=age)["mov"] == mov


def test_base_skills():
    bases = {
        **{"Spot Hidden": 25, "Listen": 20, "Library Use": 20, "Stealth": 20, "Brawl": 25},
        **{"Handgun": 20, "First Aid": 30, "Psychology": 10, "Persuade": 10, "Charm": 15},
        **{"Intimidate": 15, "Fast Talk": 5, "Occult": 5, "Locksmith": 1, "Medicine": 1},
        "Mythos": 0,
    }
    assert {name: Hero(COC)[name] for name in bases} == bases


def test_rolling_up_an_investigator():
    with dice(*[1] * 24) as rng:
        values = roll_sheet(COC, rng).values
    low = dict.fromkeys(("str", "con", "dex", "app", "pow", "luck"), 15)
    assert values == low | dict.fromkeys(("siz", "int", "edu"), 40)


@pytest.mark.parametrize(
    ("hits", "hp", "states"),
    [
        ([("5",)], 6, set()),
        ([("6", 10)], 5, {"major_wound"}),
        ([("6", 90)], 5, {"major_wound", "unconscious"}),
        ([("5",), ("5",), ("5",)], 0, {"unconscious"}),
        ([("6", 10), ("5",)], 0, {"major_wound", "unconscious", "dying"}),
        ([("11",)], 0, {"major_wound", "unconscious", "dying"}),
        ([("12",)], 0, {"dead"}),
        ([("1d3-2", 1)], 11, set()),
        ([("1d3+db", 1, 2)], 8, set()),
    ],
)
def test_wounds(hits, hp, states):
    hero = Hero(COC, str=60, con=50, siz=65)
    for hit in hits:
        hero.run("damage", *hit)
    assert hero["hp"] == hp
    assert {state for state in COC.sheet["states"].stats if hero[state]} == states


def test_healing_wakes_the_dying_and_stops_at_the_maximum():
    hero = Hero(COC, con=50, siz=65)
    hero.run("damage", "11")
    run = hero.run("healing", "1")
    assert run.markdown() == "HP 0 → 1, no longer Unconscious, no longer Dying"
    hero.run("healing", "50")
    assert (hero["hp"], hero["major_wound"]) == (11, 0)
