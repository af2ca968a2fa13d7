"""Play is the same when another process runs the turn."""

import asyncio

import pytest

from tests.conftest import OPEN_HOUSE
from tests.doubles.club import DM, until
from tests.doubles.databases import needs_postgres, stored
from tests.doubles.model import Say, held
from tests.doubles.rulings import attempt, checked, gold, outcome

pytestmark = needs_postgres

ENDLESS = "A spider drops on to your hand, and then another, and then a great many more of them."


async def test_a_worker_rolls_and_tells_and_the_gateway_shows_each_in_turn(team, model):
    model.rules(checked(outcome("It gives.", gold(-2)), outcome("No.")))
    model.will("narrator", Say("The lock gives way at the third try.\n>> Go in", pause=0.1))
    team.rolls(6, 6)

    heard = await team.say("ann", "I pick the lock")

    assert heard.kinds[:2] == ["roll", "story"]
    assert team.drafts[0].id == heard[1].id
    assert "third try" not in team.drafts[0].text
    assert team.typing_in
    assert "Gold: 8/100" in await team.status()
    assert "The rain keeps falling" in await team.press("ann", "Go in")
    assert not team.discarded


async def test_a_draft_too_long_for_one_notification_arrives_whole_and_masked(open_team, model):
    team = await open_team(model, workers=1, blocked_words=["蜘蛛"])
    await team.say("ann", "/newgame manor")
    model.will("narrator", Say(pieces=["蜘蛛爬过。" + "雨还在下。" * 1000, "完。"], stall_after=1))
    telling = team.begin("ann", "I wait")
    await until(lambda: team.drafts)

    assert team.drafts[0].text == "■■■爬过。" + "雨还在下。" * 1000
    await team.say("ann", "/x")
    await telling


async def test_a_tables_turns_stay_in_order_whichever_worker_takes_them(team, model):
    model.always["narrator"] = lambda request: f"Turn {len(model.asked('narrator'))} is told."
    turns = []
    for n in range(1, 6):
        model.will("ruling", ruling := held({"actions": [attempt(gold(1))]}))
        turns.append(team.begin("ann", f"I dig hole {n}"))
        await ruling.asked.wait()
        ruling.release.set()
    await asyncio.gather(*turns)

    stories = team.heard.of("story")[1:]
    assert [each.text for each in stories] == [f"Turn {n} is told." for n in range(1, 6)]
    assert "Gold: 15/100" in await team.status()


async def test_a_round_closes_at_its_alarm_and_a_whisper_stays_private(open_team, model):
    team = await open_team(model, workers=2, round_quiet=0.3)
    await team.say("ann", "/newgame manor")
    await team.say("bob", "/join")
    await team.say("ann", "I knock")
    await until(lambda: "The rain keeps falling" in team.heard.in_chat())

    model.will("narrator", Say("You pocket the spoon, and nobody sees it.", pause=0.05))
    team.drafts.clear()
    assert "pocket the spoon" in (await team.say("bob", "/whisper I steal", DM)).by_dm("bob")
    assert "spoon" not in team.heard.in_chat()
    assert {each.to.key for each in team.drafts} == {"club:dm:bob"}


async def test_a_private_story_waits_for_closed_dms_which_are_left_in_peace(team, model):
    await team.say("bob", "/join")
    team.closed_dms.add("bob")
    await team.say("bob", "/whisper I look")
    model.will("narrator", Say("You pocket the spoon, and nobody sees it.", pause=0.1))
    await team.say("bob", "/whisper I steal")
    await team.engine.drain()

    team.closed_dms.clear()
    await team.hire()  # The gateway looks over its drafts as often as it counts its workers.
    await until(lambda: team.engine.vitals().census.workers == 3)
    await team.engine.drain()
    assert "spoon" not in team.heard
    assert "pocket the spoon" in await team.say("bob", "/status", DM)


@pytest.mark.parametrize(("command", "coins"), [("/x", 7), ("/undo", 10)])
async def test_a_stop_or_a_rewind_reaches_the_worker_that_is_telling(team, model, command, coins):
    model.rules(attempt(gold(-3)))
    model.will("narrator", Say(ENDLESS, stall_after=6))
    telling = team.begin("ann", "I reach into the dark")
    await until(lambda: team.drafts)

    await team.say("ann", command)
    await until(lambda: team.drafts[0].id in team.discarded)
    await telling

    assert f"Gold: {coins}/100" in await team.status()
    assert "The rain keeps falling" in await team.say("ann", "I wait")
    assert "spider" not in team.heard
    assert len(model.asked("narrator")) == 2


async def test_a_worker_brings_back_nothing_of_someone_forgotten_in_its_turn(gateway, model):
    await gateway.hire()
    await gateway.say("zed", "/join", name="Zebedee")
    await gateway.say("zed", "I wait", name="Zebedee")
    model.will("narrator", Say(ENDLESS, stall_after=6))
    telling = gateway.begin("zed", "I hum", name="Zebedee")
    await until(lambda: "spider" in gateway.drafts)

    await gateway.say("zed", "/forgetme", name="Zebedee")
    await gateway.say("zed", press=gateway.heard.buttons[0].id, name="Zebedee")
    await until(telling.done)
    model.requests.clear()
    assert "The rain keeps falling" in await gateway.say("ann", "I wait")

    assert "Zebedee" not in model.shown("ruling", "narrator")
    assert b"zebedee" not in await stored(gateway.settings.database_url)


async def test_what_any_worker_spends_counts_against_one_budget(open_team, model):
    team = await open_team(model, access=OPEN_HOUSE | {"tokens_per_day": 1500})
    model.always["ruling"] = Say({"actions": []}, usage={"prompt_tokens": 800})
    model.always["narrator"] = Say("So it goes.", usage={"prompt_tokens": 100})
    for chat in ("one", "two", "three"):
        await team.say("ann", "/newgame manor", chat)
    model.always["ruling"] = Say({"actions": [attempt("Done.")]}, usage={"prompt_tokens": 800})
    for chat in ("one", "two"):
        async with team.worker():
            assert "So it goes" in await team.say("ann", "I wait", chat)

    assert (await team.say("ann", "I wait", "three")).kinds == ["error"]
    assert (await team.say("ann", "/usage", "two"))[0].data["tokens"] == 900


async def test_a_busy_table_goes_behind_those_that_wait(open_team, model):
    team = await open_team(model, workers=1, llm={"max_calls": 1})
    for chat in ("busy", "quiet"):
        await team.say("ann", "/newgame manor", chat)
    model.will("narrator", first := held("It goes on."))
    turns = [team.begin("ann", "I run", "busy")]
    await first.asked.wait()
    turns += [team.begin("ann", "I run on", "busy"), team.begin("ann", "I stroll", "quiet")]
    await until(lambda: team.engine.vitals().census.queue_depth == 1)
    first.release.set()
    await asyncio.gather(*turns)

    assert [each.to.id for each in team.heard.of("story")[2:]] == ["busy", "quiet", "busy"]


async def test_each_worker_makes_room_for_more_tables(open_team, model, monkeypatch):
    monkeypatch.setattr("core.workers.gateway.WAITING_ROOM", 0)
    team = await open_team(model, workers=2, llm={"max_calls": 1})
    for chat in ("one", "two", "three"):
        await team.say("ann", "/newgame manor", chat)
    await until(lambda: team.engine.vitals().census.workers == 2)
    model.always["narrator"] = slow = held("It goes on.")
    turns = [team.begin("ann", "I run", chat) for chat in ("one", "two")]
    await until(lambda: len(model.asked("narrator")) == 2)

    assert "more stories than I can keep up with" in await team.say("ann", "I run", "three")
    slow.release.set()
    await asyncio.gather(*turns)


async def test_the_operators_choice_of_model_holds_on_every_worker(team, model):
    await team.say("owner", "/model narrator bard")
    for _ in range(4):
        await team.say("ann", "I wait")
    assert {each.body["model"] for each in model.asked("narrator")} == {"bard"}

    await team.say("owner", "/model narrator default")
    await team.say("ann", "I wait")
    assert model.asked("narrator")[-1].body["model"] != "bard"


async def test_the_card_follows_the_game_whichever_process_changed_it(open_team, model):
    team = await open_team(model, asks_for={"status_card": True})
    await team.say("ann", "/newgame manor")
    model.rules(attempt(gold(-3)))
    async with team.worker():
        assert "Gold: 7/100" in (await team.say("ann", "I pay")).of("status")

    assert "Gold: 10/100" in (await team.say("ann", "/undo")).of("status")
    assert not (await team.say("ann", "/roll 1d6")).of("status")


async def test_a_scene_is_staged_once_whichever_worker_told_it(open_team, model):
    team = await open_team(model, staging=True)
    await team.say("ann", "/newgame manor")
    await team.engine.drain()
    model.rules(attempt({"do": "go", "place": "study"}))
    async with team.worker():
        await team.say("ann", "I go to the study")
    await until(lambda: "The study" in team.heard.of("staging"))

    await team.say("ann", "/gm set gold 3")  # The gateway stages an edit itself.
    await team.engine.drain()
    assert team.heard.of("staging").text.count("The study") == 1


async def test_with_no_model_a_worker_plays_by_the_rules(open_team):
    team = await open_team(workers=1)
    await team.say("ann", "/newgame manor")
    team.rolls(6, 6)
    assert "Something glints" in await team.say("ann", "Search the hall")
