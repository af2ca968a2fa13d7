"""discord.py's own HTTP client, against a server that enforces Discord's limits."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import discord
import pytest

from adapters.discord.client import GameClient
from bot.wiring import open_engine
from core.messages import Button, Card, Chat, Output
from tests.doubles.discord_api import APPLICATION, TOKEN, LimitedDiscord, ids_of, point_at
from tests.telegram.stage import VirtualClock, until


def story(table, text="Thunder rolls on.", **fields):
    chat = Chat(platform="discord", id=ids_of(table)[1])
    return Output(**{"to": chat, "kind": "story", "text": text, **fields})


@pytest.fixture
def clock(monkeypatch):
    """It stands still, for the bot and the server, unless the bot waits."""
    clock = VirtualClock()
    monkeypatch.setattr("adapters.discord.rate_limits.time", SimpleNamespace(monotonic=clock.now))
    waiting = SimpleNamespace(sleep=clock.sleep, Lock=asyncio.Lock)
    monkeypatch.setattr("adapters.discord.rate_limits.asyncio", waiting)
    return clock


@pytest.fixture
async def api(monkeypatch, clock):
    async with LimitedDiscord(now=clock.now) as server:
        point_at(server.url, monkeypatch.setattr)
        yield server


@pytest.fixture
def open_bot(api, settings, clock):
    @asynccontextmanager
    async def opened(shards=None):
        async with (
            open_engine(settings()) as engine,
            GameClient(engine, print, reads_chatter=True, shards=shards) as client,
        ):
            await client.login(TOKEN)
            clock.time += 1
            yield client

    return opened


async def fill(sender, tables):
    for table in tables:
        await sender.send(story(table))


async def test_whole_messages_wait_for_room_and_none_is_refused(open_bot, api, clock):
    async with open_bot() as bot:
        await fill(bot.sender, range(100))
    assert (api.requests["send"], api.requests["refused"]) == (100, 0)
    assert clock.slept == [1, 1]


async def test_gateways_that_share_the_shards_share_the_limit(open_bot, clock):
    async with open_bot(shards=([0], 3)) as bot:
        await fill(bot.sender, range(15))
        assert not clock.slept
        await fill(bot.sender, [15])
        assert clock.slept == [1]


async def test_later_edits_go_first_then_tidying_then_first_words(
    open_bot, api, clock, monkeypatch
):
    monkeypatch.setattr("adapters.waiting_cards.LOOK_EVERY", 0.001)
    go_on = [(Button(id="a-0", label="Go", moment=moment),) for moment in "12"]
    async with open_bot() as bot:
        sender, told = bot.sender, story(0, buttons=go_on[1])
        await sender.send(story(0, "Before.", buttons=go_on[0]))
        await sender.draft(told.but(text="Thunder"))

        await fill(sender, range(10, 30))
        await sender.draft(told.but(text="Thunder rolls"))
        await sender.typing(told.to)
        assert [*api.messages[0].values()] == ["Before.", "Thunder"]
        assert not api.requests["typing"]

        await fill(sender, range(30, 45))
        await sender.send(story(1, kind="status", card=Card(title="Manor"), data={"game": "1"}))
        await sender.draft(story(2, "First words"))
        assert not api.messages[1] and api.messages[2]

        await fill(sender, range(45, 48))
        await sender.draft(story(3, "First words"))
        await sender.send(told)
        assert not api.messages[3] and not api.requests["buttons"]
        assert [*api.messages[0].values()] == ["Before.", told.text]
        assert not clock.slept

        clock.time += 1
        await until(lambda: api.messages[1])


async def test_an_answer_to_an_interaction_waits_for_no_limit(open_bot, api, clock):
    async with open_bot() as bot:
        await fill(bot.sender, range(45))
        answer = f"/webhooks/{APPLICATION}/{ids_of(50)[1]}-1/messages/@original"
        await bot.http.request(discord.http.Route("PATCH", answer), json={"content": "Ann rolls"})
    assert api.messages[50] and not clock.slept


@pytest.mark.parametrize("its_own", [True, False])
async def test_a_draft_left_by_the_last_process_is_finished_or_removed(open_bot, api, its_own):
    told = story(0)
    async with open_bot() as bot:
        await bot.sender.draft(told.but(text="Thunder " * 300))
    first, _ = api.messages[0]
    async with open_bot() as bot:
        await bot.sender.send(told if its_own else story(0))
    assert [*api.messages[0].values()] == [told.text]
    assert (first in api.messages[0]) == its_own
