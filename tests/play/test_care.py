import asyncio

import pytest

from tests.doubles.club import DM
from tests.doubles.databases import stored
from tests.doubles.model import Say, held
from tests.doubles.rulings import attempt, gold


async def test_lines_and_veils_are_in_every_prompt_of_their_own_table(open_club, model):
    club = await open_club(model)
    await club.say("ann", "/lines spiders")
    await club.say("ann", "/newgame a haunted ferry")
    await club.say("bob", "/join")
    assert "bob" not in (await club.say("bob", "/veils torture", DM)).in_chat()
    assert (await club.say("bob", "/lines remove spiders")).kinds == ["error"]
    await club.wait_turns(10)
    await club.say("ann", "Any tips?", DM)

    assert {"world", "ruling", "narrator", "scribe", "plot", "guide"} == {
        r.role for r in model.requests
    }
    assert all("spiders" in request.prompt for request in model.requests)
    assert all("torture" in request.prompt for request in model.requests[1:])
    await club.say("cat", "/newgame manor", DM)
    await club.say("cat", "I wait", DM)
    assert "spiders" not in model.requests[-1].prompt


async def test_x_stops_the_scene_without_a_name_and_steers_away(club, model):
    await club.say("bob", "/join")
    model.will("narrator", grim := held("It gets worse."))
    turn = asyncio.create_task(club.say("ann", "I open the pit"))
    await grim.asked.wait()
    heard = await club.say("bob", "/x", DM)
    grim.release.set()
    await turn

    assert "Someone has stopped this scene" in heard.in_chat()
    assert "bob" not in heard.in_chat()
    assert "gets worse" not in club.heard
    await club.wait_turns(3)
    assert ["stopped the last scene" in r.prompt for r in model.asked("narrator")] == [0, 1, 1, 0]


async def test_blocked_words_are_masked_even_while_they_stream(open_club, model):
    club = await open_club(model, blocked_words=["darn it", "混蛋"])
    await club.say("ann", "/newgame manor")
    model.will(
        "narrator", Say("Oh, DARN it all, you 混蛋! Go darning it.\n>> Say darn it", pause=0.06)
    )
    heard = await club.say("ann", "I swear")

    assert heard.of("story").text == "Oh, ■■■ all, you ■■■! Go darning it."
    assert heard.buttons[0].label == "Say ■■■"
    assert len(club.drafts) > 2
    assert "DA" not in club.drafts.text
    assert "混" not in club.drafts.text


async def test_the_operator_switches_a_roles_model_for_good(club, model):
    assert (await club.say("ann", "/model narrator big")).kinds == ["error"]
    await club.say("owner", "/model narrator big", DM)
    await club.restart()
    await club.say("ann", "I wait")
    await club.say("owner", "/model narrator default", DM)
    await club.say("ann", "I wait")
    assert [r.body["model"] == "big" for r in model.requests] == [False, True, False, False]


async def test_the_language_is_set_for_each_table(club, model):
    await club.say("ann", "/language zh")
    assert "接下来怎么做" in await club.say("ann", "I wait")
    assert "Simplified Chinese" in model.shown("narrator")
    assert "No story" in await club.status(chat="other")


async def test_help_shows_the_common_commands_and_the_rest_by_role(dry_club):
    first = await dry_club.say("ann", "/help")
    assert first.text.count("\n- ") == 11 and len(first[0].text) < 800
    assert "/gm" in await dry_club.press("ann", "Keeping")
    assert "/whisper" in await dry_club.press("ann", "In a group")


async def test_deleting_a_game_leaves_nothing_of_it_in_the_file(club, model, database):
    model.will("narrator", "A quokka watches.")
    await club.say("ann", "I feed the quokka")
    await club.say("ann", "/save quokka")
    assert (await club.say("bob", "/endgame delete")).kinds == ["error"]
    await club.say("ann", "/endgame delete")
    assert b"quokka" in await stored(database)

    await club.press("ann", "Delete it")
    assert b"quokka" not in await stored(database)
    assert (await club.say("ann", "/newgame manor")).of("story")


@pytest.mark.parametrize("as_keeper", [False, True])
async def test_forgetme_erases_a_person_and_the_group_plays_on(
    open_club, model, database, as_keeper
):
    club, zed = await open_club(model), {"name": "Zebedee"}
    first, second = (("zed7", zed), ("ann", {}))[:: 1 if as_keeper else -1]
    await club.say(first[0], "/newgame manor", **first[1])
    await club.say(second[0], "/join", **second[1])
    model.rules(attempt(gold(-3)))
    await club.say("zed7", "I buy a quokka", **zed)
    await club.say("zed7", "/whisper I hide the quokka", DM, **zed)
    model.will("narrator", "Zebedee watches Ann find a heron.")
    model.rules(attempt("Ann nudges Zebedee."))
    await club.say("ann", "I look out")
    await club.say("zed7", "/character new Quokka", "dice", **zed)
    await club.say("zed7", "/newgame crypt", DM, **zed)
    await club.say("zed7", "I pet my quokka", DM, **zed)

    await club.say("zed7", "/forgetme", DM, **zed)
    await club.say("zed7", chat=DM, press=club.heard.button("Forget me").id, **zed)
    assert b"quokka" not in await stored(database)
    assert b"zebedee" not in await stored(database)

    assert "Gold: 7/100" in await club.status()
    await club.wait_turns(4)
    await club.say("ann", "Where was that heron?")
    assert "find a heron" in model.asked("ruling")[-1].prompt
    assert "rewinds" in await club.say("ann", "/undo 6")


async def forget(club, who):
    await club.say(who, "/forgetme", DM)
    return await club.press(who, "Forget me", DM)


async def test_being_forgotten_neither_lifts_a_removal_nor_crowns_the_removed(club):
    for who in ("bob", "dan", "cat"):
        await club.say(who, "/join")
    for who in ("bob", "dan"):
        await club.say("ann", f"/gm remove {who}")
    await forget(club, "bob")
    assert "removed" in await club.say("bob", "/join")
    assert "cat is now the keeper" in await forget(club, "ann")


async def test_the_others_actions_outlast_a_forgetting_and_x_says_that_it_drops_them(
    open_club, model
):
    club = await open_club(model, round_quiet=3600)
    await club.say("ann", "/newgame manor")
    for who in ("zed", "cat"):
        await club.say(who, "/join")
    await club.say("ann", "I wave at zed")
    await forget(club, "zed")
    assert (await club.say("cat", "I bow")).of("story")
    assert "I wave at" in model.asked("ruling")[-1].prompt

    await club.say("ann", "I draw a knife")
    assert "ann" in (await club.say("cat", "/x", DM)).in_chat()


async def test_x_while_a_round_gathers_takes_out_the_scene_just_told_too(pair, model):
    model.will("narrator", "Spiders pour from the wall.")
    await pair.say("ann", "I knock")
    await pair.say("bob", "I listen")
    await pair.say("ann", "I stamp on them")
    await pair.say("bob", "/x")
    assert "Spiders" not in await pair.say("ann", "/recap")
