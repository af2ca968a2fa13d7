from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from adapters.telegram.addresses import Supergroups
from adapters.telegram.api import Chats
from adapters.telegram.connection import make_bot
from adapters.telegram.rate_limits import RateLimiter
from adapters.telegram.sender import TelegramSender
from bot.wiring import open_engine
from tests.doubles.telegram import TOKEN, FakeTelegram, Group
from tests.telegram.stage import ANN, GROUP, Stage, VirtualClock


@pytest.fixture
def clock():
    return VirtualClock()


@pytest.fixture
async def telegram(clock):
    """Privacy mode is on, as for a new bot, but the bot is an admin of the one group."""
    async with FakeTelegram(clock.now) as server:
        server.groups[GROUP] = Group(bot_is_admin=True, topics={7, 8})
        yield server


@pytest.fixture
async def open_stage(telegram, clock, settings):
    async with AsyncExitStack() as stack:
        yield lambda *args, **kw: stack.enter_async_context(
            Stage(telegram, clock, settings(*args, **kw))
        )


@pytest.fixture
async def stage(open_stage):
    """The bot is running, with no model."""
    return await open_stage()


@pytest.fixture
async def narrated(model, open_stage):
    """The bot is running, with a model."""
    return await open_stage(model)


@pytest.fixture
def open_sender(telegram, clock, settings):
    @asynccontextmanager
    async def opened():
        async with make_bot(TOKEN, telegram.url + "/") as bot, open_engine(settings()) as engine:
            sender = TelegramSender(engine, Chats(bot, RateLimiter(clock), Supergroups(engine)))
            yield sender
            await sender.close()

    return opened


@pytest.fixture
async def sender(telegram, open_sender):
    """The sender by itself. Ann has written to the bot."""
    telegram.started.add(ANN["id"])
    async with open_sender() as sender:
        yield sender
