"""`.ri` and `.init`, as SealDice's users type them."""

import re

import pytest


def order(heard):
    return [
        (name, int(n)) for name, n in re.findall(r"\d\\?\. \**(.+?)\** \((-?\d+)\)", heard.text)
    ]


def acting(heard):
    return re.search(r"\*\*(.+)\*\* .* ◀", heard.text)[1]


ENTRIES = [
    (".ri 12 Ash, +2 Birch, 7 Cole", [9], [("Ash", 12), ("Birch", 11), ("Cole", 7)]),
    (
        "。ri+2狗头人1，3 狗头人2，=d30 丙",
        [9, 25],
        [("丙", 25), ("狗头人1", 11), ("狗头人2", 3)],
    ),
    (".ri =d20+3", [9], [("ann", 12)]),
    (".ri =D+3 Ash", [9], [("Ash", 12)]),
    (".ri Ash adv", [4, 17], [("Ash", 17)]),
    (".ri +2 goblin chief dis", [4, 17], [("goblin chief", 6)]),
    (".ri 优势+2 狗头人2", [4, 17], [("狗头人2", 19)]),
    (".ri -1 wolf 2", [9], [("wolf 2", 8)]),
    (".ri", [9], [("ann", 9)]),
    (".init set 狗头人3 16", [], [("狗头人3", 16)]),
]


@pytest.mark.parametrize("rules", ["", "dnd5e", "coc7"])
async def test_each_entry_is_read(dry_club, rules):
    await dry_club.say("ann", f"/rules {rules}")
    for typed, faces, expected in ENTRIES:
        dry_club.rolls(*faces)
        assert order(await dry_club.say("ann", typed)) == expected, typed
        await dry_club.say("ann", ".init clr")


@pytest.mark.parametrize(
    ("who", "typed", "total"),
    [
        ("ann", ".ri", 13),
        ("ann", ".ri +3", 13),
        ("ann", "/init roll +3", 16),
        ("bob", ".ri @ann", 13),
    ],
)
async def test_a_bonus_typed_after_ri_is_not_added_to_the_sheets(dry_club, who, typed, total):
    await dry_club.say("ann", "/rules dnd5e")
    await dry_club.say("ann", ".st dex 16")
    dry_club.rolls(10)
    assert order(await dry_club.say(who, typed)) == [("ann", total)]


@pytest.mark.parametrize("typed", [".ri 5 Ash, 12Birch", ".ri 5 Ash, 3#+2 goblin"])
async def test_one_bad_entry_adds_nobody(dry_club, typed):
    assert (await dry_club.say("ann", typed)).kinds == ["error"]
    assert not order(await dry_club.say("ann", ".init"))


@pytest.mark.parametrize("clearing", [".init clr", "/init end"])
async def test_init_end_passes_the_turn(dry_club, clearing):
    await dry_club.say("ann", ".ri 12 Ash, 7 Cole")
    assert acting(await dry_club.say("ann", ".init end")) == "Cole"
    assert acting(again := await dry_club.say("ann", "。init ed")) == "Ash"
    assert "round 2" in again
    assert "cleared" in await dry_club.say("ann", clearing)


async def test_several_leave_the_order_at_once(dry_club):
    await dry_club.say("ann", ".ri 9 wolf, 8 bat, 7 wolf chief, 6 chief, 5 Ash")
    await dry_club.say("ann", ".init del wolf chief")
    assert order(await dry_club.say("ann", ".init del wolf bat")) == [("chief", 6), ("Ash", 5)]
