"""A word that stands for a roll or a command."""

import pytest

from core.commands.habits.shortcuts import MAX_SHORTCUTS
from core.messages import Venue
from tests.doubles.club import DM

GUILD = Venue(id="guild")


@pytest.mark.parametrize(
    "making",
    ["/shortcut add bow 1d20+5", ".alias --my Bow .r 1d20+5", "!alias bow r 1d20+5"],
)
async def test_ones_own_shortcut_works_in_any_chat_and_in_any_dialect(dry_club, making):
    await dry_club.say("ann", making)
    await dry_club.restart()
    for typed in ("/bow adv", "。bow adv", ".&bow adv", ".a BOW adv", "!bow adv"):
        dry_club.rolls(4, 10)
        assert (await dry_club.say("ann", typed, chat="elsewhere"))[0].data["total"] == 15
    from_menu = await dry_club.say("ann", command="shortcut", options={"text": "bow"})
    assert from_menu.kinds == ["roll"]
    assert not await dry_club.say("bob", "/bow", addressed=False)


async def test_words_typed_after_it_fill_its_places(coc):
    await coc.say("ann", "/shortcut add 难 .ra 困难%1%")
    assert (await coc.say("ann", ".难 侦查 b", addressed=False))[0].data["target"] == 35
    assert "Words needed after it: 1" in (await coc.say("ann", ".难")).of("error")


async def test_a_servers_shortcuts_are_its_admins_and_ones_own_come_first(dry_club):
    async def say(who, text, chat="table", venue=GUILD):
        return await dry_club.say(who, text, chat, venue=venue, admin=who == "root")

    assert "Only an admin" in await say("ann", ".alias loot .r 1d6")
    await say("root", ".alias loot .r 1d6")
    await say("bob", "/shortcut add loot 1d8")
    assert "1d6" in await say("ann", "/loot", chat="another channel")
    assert "1d8" in await say("bob", "/loot")
    assert "no command" in await say("ann", "/loot", "afar", Venue(id="other"))
    assert "Only an admin" in await say("ann", "/shortcut remove shared loot")
    await say("root", "!servalias delete loot")
    assert "no command" in await say("ann", "/loot")


async def test_it_runs_with_its_users_rights(pair):
    await pair.say("root", "/shortcut add shared back /undo", admin=True)
    assert "keeper" in (await pair.say("bob", "/back")).of("error")


async def test_an_action_by_shortcut_is_shown_to_the_table(club, model):
    await club.say("ann", "/shortcut add search /act I search %*% with care")
    assert "I search the desk with care" in (await club.say("ann", "/search the desk")).of("notice")
    assert '"action": "I search the desk with care"' in model.shown("ruling")


REFUSED = [
    ("two /one", "cannot use another"),
    ("two .a one", "cannot stand for /shortcut"),
    ("two /forgetme", "cannot stand for /forgetme"),
    ("two /allow on", "cannot stand for /allow"),
    ("two /whisper hush", "cannot stand for /whisper"),
    ("two I run", "start with /act"),
    ("two /roll {{1+1}}", "no scripts"),
    ("roll 1d6", "already means"),
    ("sc 1d6", "already means"),
    ("2d6 1d6", "Make one with"),
    ("two 1d6 " + "x" * 300, "300"),
]


async def test_what_cannot_be_a_shortcut_is_refused(dry_club):
    await dry_club.say("ann", "/shortcut add one 1d6")
    for typed, cause in REFUSED:
        assert cause in (await dry_club.say("ann", f"/shortcut add {typed}")).of("error"), typed


async def test_no_typed_word_makes_a_loop(dry_club):
    await dry_club.say("ann", "/shortcut add go .st%1%")
    await dry_club.say("ann", "/shortcut add al .r%1%")
    assert (await dry_club.say("ann", "/al oundabout")).kinds == ["error"]
    assert (await dry_club.say("ann", "/go %1%")).kinds == ["error"]


async def test_they_are_few_and_go_with_forgetme(dry_club):
    for n in range(MAX_SHORTCUTS):
        await dry_club.say("ann", f"/shortcut add mine{n} 1d6", chat=DM)
    assert "room for" in await dry_club.say("ann", "/shortcut add more 1d6")
    await dry_club.press("ann", (await dry_club.say("ann", "/forgetme")).buttons[0])
    assert "mine" not in await dry_club.say("ann", "/shortcut")
