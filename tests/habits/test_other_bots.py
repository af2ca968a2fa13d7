"""A channel that is shared with other bots, and with people who only watch."""

import pytest

from core.messages import Venue

OTHERS = [
    *("!r 1d20", "?remindme 2h", "$wa", "tul!list", "Tul!list", "pk;m", "m!play x", "!i next"),
    *("-play a song", ";;skip", "%daily", "+rank", "！roll", "!8ball will I live", "/ban @bob"),
]
ACTIONS = [
    *("...I hesitate", "!!! I jump back", "!I jump back", "?! What was that", "$5 for the ferry"),
    *("no!run away", "-Hola, digo", ">look", "~sighs~", "*draws a sword*", "！快跑", "¿Quién va?"),
    *("!Corre!", "?Qué fue eso?"),
]


async def test_another_bots_command_gets_no_answer_and_costs_no_turn(club, model):
    for text in OTHERS:
        assert not await club.say("ann", text, addressed=False), text
        assert not await club.say("bob", text, addressed=False), text
    assert '"action"' not in model.shown("ruling")


async def test_words_that_start_with_a_mark_are_still_actions(club, model):
    for text in ACTIONS:
        await club.say("ann", text, addressed=False)
        assert f'"action": "{text}"' in model.shown("ruling")


async def test_said_to_us_it_is_answered_and_still_costs_no_turn(club, model):
    assert (await club.say("ann", "!r 1d20")).kinds == ["roll"]
    assert "no turn passes" in (await club.say("ann", "?remindme 2h")).of("error")
    assert '"action"' not in model.shown("ruling")


async def test_a_table_can_have_us_answer_avraes_commands(dry_club):
    await dry_club.say("ann", "/bot avrae on")
    await dry_club.restart()
    assert (await dry_club.say("bob", "!r 1d20", addressed=False)).kinds == ["roll"]
    assert not await dry_club.say("bob", "!play a song", addressed=False)
    await dry_club.say("ann", command="bot", options={"avrae": "off"})
    assert not await dry_club.say("bob", "!r 1d20", addressed=False)


async def test_turned_off_the_bot_hears_only_what_is_said_to_it(club, model):
    assert "keeper" in (await club.say("bob", ".bot off")).of("error")
    assert not await club.say("ann", ".bot off @SealDice", addressed=False)
    await club.say("ann", "。bot off", addressed=False)
    await club.restart()
    for text in ("I open the door", ".r", "/roll 1d6", ".bottle it", ".ra 侦查"):
        assert not await club.say("ann", text, addressed=False)
    assert (await club.say("ann", ".r")).kinds == ["roll"]
    assert await club.say("ann", "/forgetme", addressed=False)
    await club.say("ann", ".bot on", addressed=False)
    assert "story" in (await club.say("ann", "I open the door", addressed=False)).kinds


async def test_a_blocked_person_gets_nothing_from_a_habit(dry_club):
    here = {"venue": Venue(id="guild")}
    await dry_club.say("ann", "/shortcut add bow 1d20", **here)
    await dry_club.say("root", "/server block 12345678", admin=True, **here)
    await dry_club.say("12345678", "/shortcut add bow 1d20", chat=None)
    for text in (".bow", ".jrrp", ".draw x", ".gugu", "/hp"):
        assert set((await dry_club.say("12345678", text, **here)).kinds) <= {"error"}
    assert not await dry_club.say("12345678", ".bow", **here)


async def test_an_observers_words_are_table_talk_and_no_round_waits(pair, model):
    await pair.say("bob", ".ob")
    assert not await pair.say("bob", "nice one", addressed=False)
    assert "story" in (await pair.say("ann", "I open the door")).kinds
    await pair.say("bob", ".ob exit")
    await pair.say("ann", "/pass")
    assert "story" in (await pair.say("bob", "I follow", addressed=False)).kinds
    assert "nice one" not in model.shown("ruling")


@pytest.mark.parametrize(("wish", "kept"), [("", True), (" talk:no", False)])
async def test_a_log_can_leave_observers_out(dry_club, wish, kept):
    await dry_club.say("ann", ".log new night")
    await dry_club.say("bob", ".ob")
    await dry_club.say("bob", "nice one", addressed=False)
    await dry_club.say("ann", "I open the door", addressed=False)
    text = next(each.file for each in await dry_club.say("ann", f"/log export{wish}") if each.file)
    assert b"I open the door" in text.data
    assert (b"nice one" in text.data) == kept


async def test_a_usual_dotted_command_of_anothers_is_no_action_unless_it_is_a_shortcut(club, model):
    for text in (".fm", ".daily", ".play a song"):
        assert not await club.say("ann", text, addressed=False), text
    assert '"action"' not in model.shown("ruling")
    await club.say("ann", "/shortcut add daily 1d6")
    assert (await club.say("ann", ".daily", addressed=False)).kinds == ["roll"]


async def test_a_shortcut_in_chinese_is_heard_among_talk(dry_club):
    await dry_club.say("ann", "/shortcut add 弓 1d6")
    assert (await dry_club.say("ann", "。弓", addressed=False)).kinds == ["roll"]
