from random import Random

import pytest

from core.content.library import Library
from core.messages.words import has_chinese
from tests.doubles.club import DM
from tests.doubles.sweeps import in_each_language


@pytest.mark.parametrize(("whim", "lang"), in_each_language([None, 1, 2]))
async def test_pressing_the_buttons_in_cyberpunk_leads_to_an_ending(dry_club, lang, whim):
    heard = await dry_club.say("ann", f"/newgame seed:cyberpunk lang:{lang}", DM)
    choose = Random(whim).choice if whim else lambda buttons: buttons[0]
    for _ in range(40):
        assert 1 <= len(heard.buttons) <= 3
        heard = await dry_club.press("ann", choose(heard.buttons), DM)
        assert not heard.of("error")
        if heard.of("ending"):
            break

    assert has_chinese(heard.of("ending")[0].text) == (lang == "zh")
    if whim is None:
        secrets = Library().read("cyberpunk", lang).secrets.values()
        assert sum(secret.text in dry_club.heard for secret in secrets) >= 5


@pytest.fixture
async def manor(dry_club):
    await dry_club.say("ann", "/newgame manor")
    return dry_club


async def test_typed_words_are_matched_to_what_the_author_wrote(manor):
    manor.rolls(2, 14)
    failed = await manor.say("ann", "I start searching")
    assert "You knock over a vase" in failed
    assert "The dust on one frame" in failed
    assert "silver key" in await manor.say("ann", "search again")
    assert "Black water" in (await manor.say("ann", "down to the cellar")).of("story")
    assert "the true will" in (await manor.say("ann", "wade to the strongbox!")).of("ending")


async def test_looking_and_small_talk_take_no_time(manor):
    assert "Cold flagstones" in await manor.say("ann", "I look around")
    assert "Least said" in (await manor.say("ann", "Hello, Mrs Grey")).of("speech")
    assert "Turn 0" in await manor.status()


@pytest.mark.parametrize("text", ["x", "🎲", "I eat the moon", "wade to the strongbox"])
async def test_anything_else_lists_what_can_be_done(manor, text):
    heard = await manor.say("ann", text)
    assert "- Search the hall\n- Go to the study" in heard
    assert "cellar" not in heard
    assert "Turn 0" in await manor.status()


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [("1d100", [57], 57), ("2d6+3", [2, 5], 10), ("4d6kh3", [1, 6, 4, 3], 13)],
)
async def test_dice_roll_with_no_game(dry_club, typed, faces, total):
    dry_club.rolls(*faces)
    (roll,) = await dry_club.say("ann", f"/roll {typed}")
    assert roll.text.startswith(f"ann rolls {typed}")
    assert roll.data == {"total": total}


async def test_a_new_game_says_what_the_goal_is(dry_club):
    heard = await dry_club.say("ann", "/newgame loop-day", DM)

    assert "Get to Sunday" in heard.of("notice")


BUSKING = """---
moves:
  hat:
    label: Pass the hat round
    success: {text: Three coins.}
---
# Busking
## Opening
A crowd gathers.
"""


async def test_the_start_of_a_label_is_enough(open_club, tmp_path):
    (tmp_path / "busking.md").write_text(BUSKING)
    club = await open_club(seeds=tmp_path)
    await club.say("ann", "/newgame busking")

    assert "Three coins" not in await club.say("ann", "pass")
    assert "Three coins" in await club.say("ann", "pass the hat")
