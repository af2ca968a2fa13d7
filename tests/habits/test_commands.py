"""SealDice's and Avrae's own examples: each does what it does there, or says our way."""

import re

import pytest

from core.commands.habits import avrae, sealdice
from core.locales import catalogue
from core.store.ledger import DAY


async def test_a_nickname_is_what_rolls_go_under(dry_club):
    await dry_club.say("ann", ".nn 林夕")
    assert "林夕 rolls" in await dry_club.say("ann", ".r")
    assert "rolls as 林夕" in await dry_club.say("ann", ".nn")
    await dry_club.say("ann", ".st 意志60体质50体型65敏捷70")
    assert "林夕 SAN60 HP11/11 DEX70" in await dry_club.say("ann", ".sn coc")
    await dry_club.say("ann", ".nn clr")
    assert "ann rolls" in await dry_club.say("ann", ".r")


async def test_at_a_blank_table_a_nickname_names_an_unnamed_seat(dry_club):
    await dry_club.say("ann", "/newgame blank coc7")
    for typed in ("/join", ".st 侦查70", ".nn 林夕"):
        await dry_club.say("bob", typed)
    assert "林夕 · Spot Hidden 70" in await dry_club.say("bob", ".st show 侦查")


async def test_set_picks_the_default_die_or_the_rules(dry_club):
    for typed, die in [(".set 6", 6), (".set clr", 100), (".set8", 8), (".set dnd", 20)]:
        await dry_club.say("ann", typed)
        assert f"rolls 1d{die}:" in await dry_club.say("bob", ".r")


async def test_in_a_game_the_default_die_is_the_keepers(club):
    assert (await club.say("bob", ".set 6")).kinds == ["error"]
    await club.say("ann", ".set 6")
    assert "rolls 1d6" in await club.say("ann", "I throw [[d]] knives")


async def test_the_days_luck_holds_for_a_day(dry_club):
    today = (await dry_club.say("ann", ".jrrp")).text
    assert (await dry_club.say("ann", ".jrrp", chat="elsewhere")).text == today
    week = set()
    for _ in range(7):
        dry_club.skipped += DAY
        week.add((await dry_club.say("ann", ".jrrp")).text)
    assert len(week) > 1


@pytest.mark.parametrize(
    ("typed", "count", "form"),
    [
        (".name", 5, r"[A-Z]\w+ [A-Z]\w+"),
        (".name cn3女", 3, r"[一-龥]{2,4}"),
        (".name jp 10 male", 10, r"[一-龥]{2,5}"),
        (".namednd 精灵 2", 2, r"[A-Z][a-z]+"),
        (".who a b c d", 4, "[a-d]"),
    ],
)
async def test_names_are_made_up_or_shuffled(dry_club, typed, count, form):
    names = (await dry_club.say("ann", typed)).text.partition(": ")[2].split(", ")
    assert len(set(names)) == count
    assert all(re.fullmatch(form, name) for name in names)


@pytest.mark.parametrize(
    ("typed", "sides"),
    [
        (".rav 斗殴 闪避 @wang", [("ann", 50), ("wang", 40)]),
        (".rav spot hidden dodge @wang", [("ann", 70), ("wang", 40)]),
        (".rav 侦查+10 @wang", [("ann", 80), ("wang", 40)]),
        (".rcv 侦查,b 闪避 @wang", [("ann", 70), ("wang", 40)]),
        (".rav 闪避 斗殴 @wang @ann", [("wang", 40), ("ann", 50)]),
        ("/oppose spot hidden+10 @wang", [("ann", 80), ("wang", 30)]),
    ],
)
async def test_an_opposed_check_takes_each_sides_skill(coc, typed, sides):
    said = re.findall(r"(\w+) · .* against (\d+)", (await coc.say("ann", typed)).text)
    assert [(name, int(target)) for name, target in said] == sides


async def test_rolled_up_investigators_come_with_their_totals(coc):
    coc.rolls(*[3] * 24)
    assert "HP 10/10 · total 405, or 450 with Luck" in await coc.say("wang", ".coc")


SEALDICE = [
    (".help ra", "`.ra Spot Hidden`"),
    (".sc help", "`.sc 1/1d6`"),
    (".help alias", "/shortcut"),
    (".r f+1", "4dF+1"),
    (".rx 侦查+1d4 @wang", "wang rolls 30"),
    (".st export", "```"),
    (".pc show", "Spot Hidden 70"),
    (".setcoc details", "5: Critical on 1–2"),
    (".rav 斗殴 60 闪避 @wang", "both sides"),
    (".pc save 林夕", "saved as it changes"),
    (".sc b 1/1d6", ".ra b san"),
    (".set 20 --my", ".alias --my"),
    (".ext coc7 on", "/rules"),
    (".dx 4c3", "rule pack"),
    (".咕咕", "/deck add"),
]


async def test_sealdices_other_commands_are_answered(coc):
    for typed, said in SEALDICE:
        assert said in await coc.say("ann", typed, addressed=False), typed


async def test_spell_slots_are_set_spent_and_refilled(dnd):
    async def slots(typed, who="ann"):
        return re.findall(r"slots (\d+/\d+)", (await dnd.say(who, typed)).text)

    assert await slots(".ss init 4 3") == ["4/4", "3/3"]
    assert await slots(".cast 2") == ["4/4", "2/3"]
    assert await slots(".ss 1环 -3, lv2 +5") == ["1/4", "3/3"]
    assert (await dnd.say("ann", ".cast 1 2")).kinds == ["error"]
    assert await slots(".ss set 3环 2 @ann", "bob") == ["1/4", "3/3", "2/2"]
    await dnd.say("ann", "/sheet undo")
    await dnd.say("ann", ".长休")
    assert await slots(".ss") == ["4/4", "3/3"]
    assert await slots(".ss clr") == []


FIFTH_EDITION = [
    (".buff hp:1d4+4", [3], "Temporary HP 0 → 7"),
    (".buff del hp", [], "deleted Temporary HP"),
    (".buff 力量:6", [], ".st str+6"),
    (".ds stat", [], "Death saves failed 0"),
    (".ds f+1", [], ".st death saves failed+1"),
    (".rc 先攻", [10], "ann (12)"),
    ("!r", [10], "1d20: **10**"),
    ("!2 -1", [10], "**9**"),
    ("!rr 2 1d20+3 adv", [1, 2, 3, 4], "**7**"),
    ("!rrr 2 1d20+3 15", [11, 12], "**15** against 15, success"),
    ('!check athletics adv -b 1d4 -dc 20 -phrase "heave"', [4, 1, 13], "20 against 20"),
    ("!save dex -rr 2", [1, 10], "+ 2 = 12"),
    ("!c stealth -h", [], "argument -h"),
    ("!g hp -3", [], "HP 20 → 17"),
    ("/hp set 5", [], "HP 17 → 5"),
    ("!g hp -5", [], "now Unconscious"),
    ("!g hp +2", [], "no longer Unconscious"),
    ("!g thp 5", [], "Temporary HP 0 → 5"),
    ("!cc create ki", [], "/sheet ki 3/3 short"),
    ("!i join adv", [4, 10], "ann (12)"),
    ("!i add 3 Orc", [10], "Orc (13)"),
    ("!i madd goblin -n 2", [], "/fight"),
    ("!a longsword -t goblin", [], "/attack"),
    ("!import https://ddb.ac/characters/1", [], "Attach the file"),
    ("!snippet sneak -d 2d6", [], "no snippets"),
    ("/save dex", [], "/check dex save"),
]


async def test_fifth_edition_habits_are_answered(dnd):
    for typed, faces, said in FIFTH_EDITION:
        dnd.rolls(*faces)
        assert said in await dnd.say("ann", typed), typed


async def test_avraes_short_rest_refills_counters_and_spends_no_hit_die(dnd):
    for typed in ("/sheet ki 3/3 short", "!cc ki -2", "!g hp -5"):
        await dnd.say("ann", typed)
    rested = await dnd.say("ann", "!g sr")
    assert "ki 1 → 3" in rested
    assert "No hit die" in rested


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_answer_has_its_words(lang):
    books = (avrae.COMMANDS, sealdice.FORMS, sealdice.WORDS)
    for ours in (each for book in books for each in book.answers.values()):
        assert ours[0] in "/." or f"habits.{ours}" in catalogue(lang)
