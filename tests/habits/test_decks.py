"""A table's own decks and random tables."""

import json

import pytest

from core.messages import File
from tests.doubles.club import DM

FILES = {
    "omens.json": """\ufeff{ // As they are written by hand.
        "_title": ["Omens"], "_author": ["Ann"],
        "预兆": ["::9::{player}: {_bird}, {_bird}, {%_bird} × [1d6] [图:a.png]", "nothing",],
        "_bird": ["crow", "owl"],
    }""",
    "omens.yaml": """
name: Omens
author: Ann
command: 预兆
default:
  - "::9::【name】: {%bird}, {%bird}, {bird} × [1d6]"
  - nothing
bird: [crow, owl]
""",
    "omens.toml": """
[meta]
title = "Omens"
date = 2024-01-02
[decks]
__bird = ["crow", "owl"]
[omen]
aliases = ["预兆"]
options = ["::9::[$t玩家]: {__bird}, {__bird}, {%__bird} × [1d6]", "nothing"]
""",
}


async def bring(club, piles, name="deck.json", who="ann", **how):
    text = piles if isinstance(piles, str) else json.dumps(piles)
    return await club.say(who, "/import", file=File(name=name, data=text.encode()), **how)


@pytest.mark.parametrize("name", FILES)
async def test_a_sealdice_deck_is_imported_and_drawn_from(dry_club, name):
    assert "The deck omens" in await bring(dry_club, FILES[name], name)
    await dry_club.restart()
    dry_club.rolls(9, 1, 1, 5)
    assert (await dry_club.say("bob", ".draw 预兆")).text.endswith("bob: crow, owl, crow × 5")
    assert "_bird" not in await dry_club.say("bob", ".draw keys")
    assert "no 预兆" in await dry_club.say("bob", ".draw 预兆", chat="elsewhere")
    await dry_club.say("ann", "/shelf remove omens")
    assert "no 预兆" in await dry_club.say("bob", ".draw 预兆")


@pytest.mark.parametrize(
    ("cards", "face", "drawn"),
    [
        ("sun | fog, thick | rain", 2, "fog, thick"),
        ("晴，雾，雨", 3, "雨"),
        ("\n1-4 nothing\n5 wolves\n6 a tinker", 5, "wolves"),
        ("01-95 nothing | 96-00 a dragon", 100, "a dragon"),
        ("1 gold | 2 gold", 2, "2 gold"),
    ],
)
async def test_a_table_is_typed_as_it_is_printed(dry_club, cards, face, drawn):
    await dry_club.say("ann", f"/deck add The Road: {cards}")
    dry_club.rolls(face)
    assert (await dry_club.say("bob", "/draw the road")).text.splitlines()[1] == drawn


async def test_cards_are_added_and_none_comes_twice_in_a_hand(dry_club):
    await dry_club.say("ann", "/deck add lots: a | b")
    await dry_club.say("ann", ".deck add lots: c | {lots 2}")
    await dry_club.say("ann", "/deck add lots 2: d")
    for typed in (".draw lots 4#", ".draw 4#lots", "/draw lots 4"):
        hand = (await dry_club.say("ann", typed)).text.splitlines()[1:]
        assert sorted(hand) == ["- a", "- b", "- c", "- d"]


async def test_a_keepers_own_deck_is_drawn_from_in_secret_and_never_named(club):
    await club.say("ann", "/deck add traitors: the butler", chat=DM)
    heard = await club.say("ann", ".drawh traitors")
    assert "butler" in heard.by_dm("ann")
    for typed in (".draw", ".draw traitor"):
        heard += await club.say("ann", typed)
    assert "traitors" not in heard.in_chat()
    assert (await club.say("bob", ".draw traitors")).kinds == ["error"]


async def test_a_deck_is_its_makers_and_in_a_game_the_keepers(dry_club):
    await dry_club.say("bob", "/deck add lots: a | b")
    for typed in ("/deck add lots: c", "/deck remove lots"):
        assert (await dry_club.say("cat", typed)).kinds == ["error"]
    await dry_club.say("ann", "/newgame manor")
    assert (await dry_club.say("cat", "/deck add mine: c")).kinds == ["error"]
    assert "removed" in await dry_club.say("ann", "/deck remove lots")


async def test_a_card_stays_text(dry_club):
    await bring(dry_club, {"x": ["@everyone **run** /endgame [$m金币=$m金币+1] \ud83d"]})
    (drawn,) = await dry_club.say("ann", ".draw x")
    assert "@everyone" not in drawn.text
    assert "**run**" not in drawn.text


@pytest.mark.parametrize(
    ("piles", "typed", "cause"),
    [
        ({"x": ["{x}"]}, ".draw x", "never end"),
        (
            {"x": ["{%y}" * 99], "y": ["{%z}" * 99], "z": ["{%w}" * 99], "w": [""]},
            ".draw x",
            "That takes",
        ),
        ({"x": ["long " * 400]}, ".draw x 2#", "3,500"),
        ({"x": ["::0::a"]}, ".draw x", "weight of 0"),
        ({"x": ["a"]}, ".draw x 99#", "1 to 10"),
        ({"x": ["a"]}, "/deck add y: 1-4 goblins | 2-8 wolves", "no gap"),
    ],
)
async def test_a_deck_that_cannot_be_drawn_says_why(dry_club, piles, typed, cause):
    await bring(dry_club, piles)
    assert cause in (await dry_club.say("ann", typed)).of("error")


async def test_a_broken_deck_file_is_refused_with_its_line(dry_club):
    assert "line 2" in (await bring(dry_club, '{"x": ["a"\n"b"]}')).of("error")
    assert "line 1" in (await bring(dry_club, "[decks\n", "deck.toml")).of("error")
