"""Repeats, restarts and a Telegram that fails: nothing is lost, and nothing is done twice."""

import asyncio

import pytest
from aiohttp import web

from core.locales import Refusal
from core.store import StoreDown
from tests.doubles.model import held
from tests.doubles.telegram import TOKEN, Refused, flood
from tests.telegram.stage import ANN, BOB, until

pytestmark = pytest.mark.filterwarnings("ignore:.*retry_after.*timedelta")


async def test_editing_a_roll_does_not_roll_again(stage, telegram):
    update = telegram.write(ANN, ANN["id"], "/roll 1d100")
    assert len(await stage.replies()) == 1
    telegram.push(edited_message=update["message"] | {"text": "/roll 1d100+50", "edit_date": 2})
    assert await stage.replies() == []


async def test_updates_delivered_again_after_a_restart_take_effect_once(stage, telegram):
    post, button = (await stage.say(ANN, "/newgame manor")).button("Search the hall")
    updates = [
        telegram.write(ANN, ANN["id"], "/roll 1d100"),
        telegram.press(ANN, post, button["callback_data"]),
    ]
    assert "Search the hall" in await stage.replies()
    await stage.__aexit__()
    for update in updates:
        telegram.redeliver(update)
    before = len(stage.seen)
    await stage.__aenter__()
    await stage.replies()
    assert len(stage.seen) == before


async def test_a_double_press_plays_one_turn(stage, telegram):
    post, button = (await stage.say(ANN, "/newgame manor")).button("Search the hall")
    for _ in range(2):
        telegram.press(ANN, post, button["callback_data"])
    replies = await stage.replies()
    assert len(replies.saying("▸ Ann: Search the hall")) == 1
    assert "already chosen" in replies
    assert len(telegram.answered) == 2


async def test_a_message_does_not_overtake_the_press_before_it(stage, telegram):
    post, button = (await stage.say(ANN, "/seeds")).button("Harrow Manor")
    telegram.press(ANN, post, button["callback_data"])
    assert "No story is running" not in await stage.say(ANN, "/status")


async def test_buttons_work_after_a_restart(stage):
    await stage.say(ANN, "/newgame manor")
    await stage.restart()
    assert "▸ Ann: Search the hall" in await stage.tap(ANN, "Search the hall")


async def test_a_turn_that_outlasts_a_stop_is_finished_at_next_start(narrated, model, monkeypatch):
    monkeypatch.setattr("core.engine.WIND_DOWN", 0)
    await narrated.say(ANN, "/newgame manor")
    model.will("ruling", never := held({"actions": []}))
    narrated.telegram.write(ANN, ANN["id"], "I ponder")
    await asyncio.wait_for(never.asked.wait(), 20)
    await asyncio.wait_for(narrated.restart(), 20)
    await narrated.replies()
    assert len(narrated.seen.saying("The rain keeps falling.")) == 1


async def test_a_flood_wait_delays_messages_and_keeps_their_order(stage, telegram):
    telegram.faults["sendMessage"] += [None, flood(1)]
    await stage.say(ANN, "/newgame manor")
    await until(lambda: stage.seen[-1].buttons)
    await stage.say(ANN, "/roll 1d6")
    assert len({post.text for post in stage.seen}) == len(stage.seen)
    assert "Harrow Manor" in stage.seen[0].text
    assert "Ann rolls" in stage.seen[-1].text


async def test_polling_outlasts_faults_and_explains_a_rival_once(open_stage, telegram, caplog):
    rival = Refused(409, "Conflict: terminated by other getUpdates request")
    error_page = web.Response(status=502, text=f"<h1>No way to /bot{TOKEN}</h1>")
    telegram.faults["getUpdates"] += [rival, error_page, flood(5), rival]
    stage = await open_stage()
    assert "Ann rolls" in await stage.say(ANN, "/roll 1d6")
    assert sum("Another program" in line for line in stage.announced) == 1
    assert stage.clock.slept[:4] == [1, 2, 5, 4]
    assert TOKEN not in caplog.text


async def test_an_old_webhook_and_a_refused_menu_do_not_stop_play(open_stage, telegram):
    telegram.webhook = True
    telegram.faults["setMyCommands"].append(flood(600))
    assert "Ann rolls" in await (await open_stage()).say(ANN, "/roll 1d6")


async def test_a_token_revoked_while_running_ends_the_bot(open_stage, telegram):
    telegram.faults["getUpdates"].append(Refused(401, "Unauthorized"))
    stage = await open_stage()
    with pytest.raises(Refusal, match="refused the bot's token"):
        await asyncio.wait_for(stage.running, 20)


@pytest.mark.parametrize("page", ["<h1>Welcome</h1>", "{}", "[]"])
async def test_a_server_that_is_no_bot_api_is_refused_plainly(open_stage, telegram, page):
    telegram.faults["getMe"].append(web.Response(text=page))
    stage = await open_stage()
    with pytest.raises(Refusal, match="not Telegram's Bot API"):
        await stage.running


async def test_an_outage_at_start_is_explained_once_and_sat_out(open_stage, telegram):
    telegram.faults["getMe"] += [web.Response(status=502), flood(5), Refused(500, "Oops")]
    stage = await open_stage()
    assert "Ann rolls" in await stage.say(ANN, "/roll 1d6")
    assert sum("keeps trying" in line for line in stage.announced) == 1
    assert stage.clock.slept[:3] == [1, 5, 4]


async def test_an_update_is_confirmed_only_once_it_is_stored(stage, telegram, monkeypatch):
    accept, mended = stage.engine.accept, asyncio.Event()

    async def on_a_full_disk(input):
        if input.sender.name == "Ann" and not mended.is_set():
            raise StoreDown("store.down")
        await accept(input)

    monkeypatch.setattr(stage.engine, "accept", on_a_full_disk)
    monkeypatch.setattr(stage.clock, "sleep", lambda _: mended.wait())
    monkeypatch.setattr("adapters.telegram.updates._PATIENCE", 0.01)
    first = telegram.write(ANN, ANN["id"], "/roll 1d6")
    await until(lambda: "not lost" in stage.seen)
    telegram.write(ANN, ANN["id"], "/roll 1d8")
    telegram.write(BOB, BOB["id"], "/roll 1d10")
    await until(lambda: "Bob rolls" in stage.seen)
    assert first in telegram.unconfirmed

    mended.set()
    await stage.replies()
    rolls = [post.text.split()[2] for post in stage.seen.saying(" rolls ")]
    assert rolls == ["1d10:", "1d6:", "1d8:"]


async def test_a_stop_lets_the_turn_under_way_be_told(narrated, model, telegram):
    await narrated.say(ANN, "/newgame manor")
    model.will("narrator", slow := held("Thunder."))
    telegram.write(ANN, ANN["id"], "I ponder")
    await asyncio.wait_for(slow.asked.wait(), 20)
    narrated.running.cancel()
    await asyncio.sleep(0)
    late = telegram.write(ANN, ANN["id"], "/roll 1d6")
    slow.release.set()
    await asyncio.wait([narrated.running])
    assert "Thunder." in narrated.seen and "Ann rolls" not in narrated.seen
    assert late in telegram.unconfirmed
