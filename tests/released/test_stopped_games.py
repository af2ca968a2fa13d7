"""Games that the release left waiting go on from where they stopped. Never remake their files.

`record.py` shows how each chat got there. The manor's party began with 10 gold, a ruling made by
the release is worth 3, and one made since is worth 5. The tests share one club, a chat to each.
"""

import gzip
import json
import os
import time
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
import pytest_asyncio

from bot.settings import Settings
from core.store import backups
from tests.doubles.club import Club
from tests.doubles.databases import POSTGRES, fresh_postgres
from tests.doubles.model import FakeModel
from tests.doubles.rulings import attempt, gold
from tests.released.tables import DATA, Table

pytestmark = pytest.mark.asyncio(loop_scope="module")

STOPPED = json.loads((DATA / "stopped.json").read_text("utf-8"))
HOUR = 3600
TOLD_NOW = "The rain keeps falling."
WELL = {"text": "A well lies under the hall.", "tells": ["well"]}


@asynccontextmanager
async def reopened(folder, hours_later=0):
    """The club and its model, once all that needed no person has been done."""
    (file := folder / "game.db").write_bytes(gzip.decompress((DATA / "stopped.db.gz").read_bytes()))
    async with AsyncExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            patch.delenv(name)  # `bare_machine` comes too late for a module's fixture.
        database = f"sqlite:///{file}"
        if POSTGRES:
            database = await stack.enter_async_context(fresh_postgres())
            async with backups.opened(file) as rows:
                await backups.restore(database, rows)
        model = await stack.enter_async_context(FakeModel())
        model.always["ruling"] = {"actions": [attempt("Coins.", gold(5))]}
        model.always["preparation"] = {"listed": [], "further": [WELL]}
        settings = Settings(
            database_url=database,
            model={"base_url": model.url},
            access={"allow": "*", "requests_per_minute": 0},
            game={"turn_timeout": 20, "round_quiet": HOUR, "staging": False},
        )
        club = Club(settings)
        club.skipped = STOPPED["stopped_at"] + hours_later * HOUR - time.time()
        club.rolls(17)  # For the one check that was accepted, and not yet rolled.
        await stack.enter_async_context(club)
        await club.engine.drain()
        yield club, model


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def evening(tmp_path_factory):
    async with reopened(tmp_path_factory.mktemp("released")) as opened:
        yield opened


@pytest.fixture
def model(evening):
    return evening[1]


@pytest.fixture
def at(evening):
    return lambda chat: Table(evening[0], chat, STOPPED[chat])


def stories(heard):
    return [output.text for output in heard.of("story")]


def totals(heard):
    return [output.data["total"] for output in heard.of("roll")]


def prompt(model, role, words):
    """The latest that holds those words."""
    return [request.prompt for request in model.asked(role) if words in request.prompt][-1]


async def exports_and_undoes(table, now, before="Gold: 10/100", turns=1):
    assert now in await table.status()
    copy = Table(table.club, f"copy-of-{table.chat}")
    await copy.say("ann", "/import", file=await table.export())
    assert now in await copy.status()

    undone = await table.say("ann", f"/undo {turns}")
    assert undone.kinds and "error" not in undone.kinds
    assert before in await table.status()


async def test_a_gathering_round_keeps_its_action_and_takes_an_old_button(at, model):
    table = at("gathering")
    assert not table.heard
    model.rules(attempt("Light.", gold(1)), attempt("Ledgers.", gold(1)))
    await table.press_old("bob", "Go to the study")

    assert "Go to the study" in prompt(model, "ruling", "I light the lamp")
    assert stories(table.heard) == [TOLD_NOW]
    await exports_and_undoes(table, "Turn 1", "Turn 0")


async def test_someone_who_had_passed_is_not_waited_for(at, model):
    table = at("passed")
    assert not table.heard
    model.rules(attempt("Tick.", gold(1)), attempt("Tock.", gold(1)))
    await table.say("cat", "I listen")

    assert "I listen" in prompt(model, "ruling", "I wind the clock")
    assert stories(table.heard) == [TOLD_NOW]
    await exports_and_undoes(table, "Gold: 12/100")


async def test_a_round_by_post_stays_open_and_sends_no_second_reminder(at, model):
    table = at("reminded")
    assert not table.heard
    assert "2025-01-16 20:00 UTC" in await table.status()
    model.rules(attempt("Sent.", gold(1)), attempt("Read.", gold(1)))
    await table.say("bob", "I answer it")

    assert "I answer it" in prompt(model, "ruling", "I post a letter")
    assert stories(table.heard) == [TOLD_NOW]
    await exports_and_undoes(table, "Gold: 12/100")


@pytest.mark.parametrize(
    ("chat", "id", "action"),
    [("ruling", "first", "I tap the panels"), ("unread", "last", "I ring the bell")],
)
async def test_an_action_that_had_no_ruling_yet_is_played_once(at, model, chat, id, action):
    table = at(chat)
    assert action in model.shown("ruling")
    assert not await table.say("ann", action, id=id)  # The platform delivers it again.
    assert stories(table.heard) == [TOLD_NOW]
    await exports_and_undoes(table, "Gold: 15/100")


async def test_a_ruling_still_waits_for_the_keepers_old_button(at, model):
    table = at("ruling-waits")
    assert not table.heard
    table.club.rolls(16)
    await table.press_old("ann", "Accept")
    assert not stories(table.in_chat)
    await table.press("ann", "Accept")

    assert totals(table.heard) == [16]
    assert "The ruling-waits chest opens" in model.shown("narrator")
    assert stories(table.in_chat) == [TOLD_NOW]
    await exports_and_undoes(table, "Gold: 13/100")


async def test_an_accepted_ruling_is_rolled_and_its_story_goes_to_the_keeper(at):
    table = at("ruling-accepted")
    assert totals(table.heard) == [17]
    assert TOLD_NOW in table.by_dm("ann")
    assert (await table.press_old("ann", "Accept")).kinds == ["error"]
    assert not stories(table.in_chat)
    await table.press("ann", "Accept")

    assert stories(table.in_chat) == [TOLD_NOW]
    await exports_and_undoes(table, "Gold: 13/100")


async def test_a_ruling_that_was_sent_back_is_made_anew_with_the_keepers_note(at, model):
    table = at("ruling-redo")
    assert "Make it richer" in prompt(model, "ruling", "I force the ruling-redo chest")
    assert (await table.press_old("ann", "Accept")).kinds == ["error"]
    await table.press("ann", "Accept")
    await table.press("ann", "Accept")

    assert stories(table.in_chat) == [TOLD_NOW]
    await exports_and_undoes(table, "Gold: 15/100")


async def test_a_story_still_waits_for_the_keepers_old_button(at):
    table = at("story-waits")
    assert not table.heard
    await table.press_old("ann", "Accept")

    assert stories(table.in_chat) == ["The lid gives way."]
    assert not totals(table.heard)
    await exports_and_undoes(table, "Gold: 13/100")


async def test_an_accepted_story_is_posted_as_the_keeper_saw_it(at):
    table = at("story-accepted")
    assert stories(table.in_chat) == ["The lid gives way."]
    assert not totals(table.heard)
    await exports_and_undoes(table, "Gold: 13/100")


async def test_a_story_that_was_sent_back_is_told_anew_with_the_keepers_note(at, model):
    table = at("story-redo")
    assert "Make it colder" in prompt(model, "narrator", "The story-redo chest opens")
    assert not table.in_chat
    await table.press("ann", "Accept")

    assert stories(table.in_chat) == [TOLD_NOW]
    assert not totals(table.heard)
    await exports_and_undoes(table, "Gold: 13/100")


async def test_luck_is_still_on_offer_for_the_same_roll(at, model):
    table = at("luck")
    assert not table.heard
    await table.press_old("ann", "Spend 7 Luck")
    assert (await table.press_old("ann", "Push")).kinds == ["error"]

    assert [roll.data["level"] for roll in table.heard.of("roll")] == ["regular"]
    assert "The luck latch clicks" in model.shown("narrator")
    assert stories(table.heard) == [TOLD_NOW]
    assert "Luck 43" in await table.status()
    await exports_and_undoes(table, "Candles: 5/6", "Candles: 6/6")


async def test_luck_that_was_just_spent_buys_its_success(at, model):
    table = at("luck-spent")
    assert "The luck-spent latch clicks" in model.shown("narrator")
    assert table.heard.kinds == ["story", "notice"]
    assert "Luck 43" in await table.status()
    await exports_and_undoes(table, "Candles: 5/6", "Candles: 6/6")


async def test_a_story_in_flight_is_told_from_the_dice_already_shown(at, model):
    table = at("story")
    assert "A floorboard lifts" in model.shown("narrator")
    assert table.heard.kinds == ["story", "notice"]
    await exports_and_undoes(table, "Gold: 13/100")


async def test_a_voice_in_flight_speaks_without_the_story_being_told_again(at, model):
    table = at("voice")
    assert "The tray rings" in prompt(model, "voice", "Scold her for the tray")
    assert table.heard.kinds == ["speech", "notice"]
    assert [button.label for button in table.heard.buttons] == ["Apologise"]
    await exports_and_undoes(table, "Gold: 13/100")


async def test_a_retry_in_flight_takes_the_place_of_the_first_telling(at, model):
    table = at("retry")
    assert "A jar of coins" in model.shown("narrator")
    assert table.heard.kinds == ["story", "notice"]
    transcript = (await table.export("story")).data.decode()
    assert transcript.count(TOLD_NOW) == 1
    assert "The first telling" not in transcript
    await exports_and_undoes(table, "Gold: 13/100")


@pytest.mark.parametrize(("chat", "gold"), [("whisper-ruling", 15), ("whisper-story", 13)])
async def test_a_whisper_in_flight_is_answered_to_its_sender_alone(at, chat, gold):
    table = at(chat)
    assert stories(table.by_dm("bob")) == [TOLD_NOW]
    assert table.heard == table.by_dm("bob")
    assert ("Leeds" in await table.dm("bob", "/clues")) == (chat == "whisper-story")
    assert "Leeds" not in await table.dm("ann", "/clues")
    await exports_and_undoes(table, f"Gold: {gold}/100")


async def test_the_keepers_line_for_a_voice_is_spoken_once(at, model):
    table = at("keepers-voice")
    assert "Warn them off the stairs" in model.shown("voice")
    assert [output.speaker.name for output in table.heard] == ["Tom"]
    assert b"Mind your step" in (await table.export("story")).data
    await exports_and_undoes(table, "Gold: 10/100")
    assert b"Mind your step" not in (await table.export("story")).data


async def test_a_plain_seed_is_prepared_though_its_file_is_gone(at, model):
    table = at("preparing")
    assert len(model.asked("preparation")) == 1
    secrets = await table.say("ann", "/secrets")
    assert "his lost daughter" in secrets
    assert WELL["text"] in secrets

    model.rules(attempt("Chalk dust."))
    assert stories(await table.press_old("ann", "Look around")) == [TOLD_NOW]
    await exports_and_undoes(table, "Turn 1", "Turn 0")


async def test_a_stopped_scene_stays_untold_and_its_effect_stands(at, model):
    table = at("stopped")
    assert not table.heard
    assert "Gold: 13/100" in await table.status()
    await table.say("ann", "I step outside")

    assert stories(table.heard) == [TOLD_NOW]
    await exports_and_undoes(table, "Gold: 18/100", turns=2)


async def test_a_game_that_was_switched_to_chinese_goes_on_in_it(at, model):
    table = at("chinese")
    assert not table.heard
    heard = await table.press_old("ann", "Listen")

    assert {output.lang for output in heard} == {"zh"}
    assert "A brass heron" in prompt(model, "narrator", "门后传来脚步声")
    await exports_and_undoes(table, "Gold：21/100", "Gold：16/100")


async def test_an_initiative_order_still_orders_the_round(at, model):
    table = at("initiative")
    order = (await table.say("ann", "/init")).text
    assert order.index("bob") < order.index("◀") < order.index("ghoul") < order.index("ann")
    model.rules(attempt("A hit.", gold(1)), attempt("A miss.", gold(1)))
    await table.say("bob", "I throw the lamp")

    ruled = prompt(model, "ruling", "I throw the lamp")
    assert ruled.rindex("I throw the lamp") < ruled.rindex("I swing the poker")
    await exports_and_undoes(table, "Gold: 12/100")


async def test_a_split_party_plays_on_apart(at, model):
    table = at("split")
    assert not table.heard
    await table.press_old("bob", "Read on")
    assert stories(table.by_dm("bob")) == [TOLD_NOW]
    assert not table.in_chat
    assert "📍 The study" in await table.dm("bob", "/status")
    assert "Leeds" in await table.dm("bob", "/clues")

    assert stories(await table.say("ann", "I pace the hall")) == [TOLD_NOW]
    assert "drawer" not in prompt(model, "narrator", "I pace the hall")
    assert "📍 The hall" in await table.status()
    await exports_and_undoes(table, "Gold: 23/100", "Gold: 13/100", turns=2)


async def test_what_an_outage_held_up_arrives_in_order_with_live_buttons(at):
    table = at("outbox")
    assert table.heard.kinds == ["roll", "story", "notice"]
    assert totals(table.heard) == [18]
    assert stories(table.heard) == ["A purse falls from the rafters."]

    assert stories(await table.press("ann", "Count it")) == [TOLD_NOW]
    await exports_and_undoes(table, "Gold: 18/100", "Gold: 13/100")


async def test_a_secret_that_waited_for_closed_dms_goes_only_there(at):
    table = at("closed-dm")
    assert table.heard.kinds == ["secret"]
    assert "Leeds" in table.by_dm("bob")


async def test_waits_that_ran_out_during_the_upgrade_end_once(tmp_path):
    async with reopened(tmp_path, hours_later=6) as (club, _):
        for chat in ("gathering", "passed", "reminded"):
            table = Table(club, chat)
            assert stories(table.heard) == [TOLD_NOW]
            assert not table.by_dm("bob")
            assert "Gold: 15/100" in await table.status()

        table = Table(club, "luck", STOPPED["luck"])
        assert stories(table.heard) == [TOLD_NOW]
        assert not totals(table.heard)
        assert (await table.press_old("ann", "Spend 7 Luck")).kinds == ["error"]
        status = await table.status()
        assert "Candles: 4/6" in status
        assert "Luck 50" in status

        assert not Table(club, "ruling-waits").heard
        assert not Table(club, "story-waits").heard
