"""People on a simulated Telegram, and the real bot that they play with."""

import asyncio
import time
from contextlib import AsyncExitStack, suppress

from adapters.telegram import run_telegram
from bot.wiring import open_engine
from core.engine import Engine
from tests.doubles.club import LoadedDice
from tests.doubles.telegram import TOKEN

GROUP = -100
READING_TIME = 30


def person(id, name, language="en"):
    return {"id": id, "is_bot": False, "first_name": name, "language_code": language}


ANN, BOB = person(1, "Ann"), person(2, "Bob")


class VirtualClock:
    def __init__(self):
        self.time = 1000.0
        self.slept = []

    def now(self):
        return self.time

    async def sleep(self, seconds):
        self.slept.append(seconds)
        self.time += seconds
        await asyncio.sleep(0)


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.002)


def updates_in_hand():
    """One is confirmed to Telegram once it is stored, a moment before the engine works on it."""
    handling = {Engine.handle.__qualname__, "UpdateHandler._hand_on"}
    handling |= {Engine.edited.__qualname__, "UpdateHandler._hand_on_edit"}
    names = (getattr(task.get_coro(), "__qualname__", "") for task in asyncio.all_tasks())
    return not handling.isdisjoint(names)


class Seen(list):
    """Posts, which can be searched as one text."""

    @property
    def text(self):
        return "\n".join(post.text for post in self)

    def at(self, chat, topic=None):
        return Seen(post for post in self if (post.chat, post.topic) == (chat, topic))

    def saying(self, words):
        return Seen(post for post in self if words in post.text)

    def button(self, label=""):
        """The latest post that has such a button, and the button."""
        return next((p, b) for p in reversed(self) for b in p.buttons if label in b["text"])

    def __contains__(self, words):
        return words in self.text


class Stage:
    def __init__(self, telegram, clock, settings):
        self.telegram = telegram
        self.clock = clock
        self.settings = settings
        self.dice = LoadedDice()
        self.announced = []
        self.skipped = 0  # Seconds by which the game's calendar runs ahead.
        self.reading_time = READING_TIME
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        opening = open_engine(
            self.settings, rng=self.dice, clock=lambda: time.time() + self.skipped
        )
        self.engine = await self._stack.enter_async_context(opening)
        self.announced.clear()
        self.running = asyncio.create_task(
            run_telegram(self.engine, TOKEN, self.telegram.url, self.announced.append, self.clock)
        )
        self._stack.push_async_callback(self._stop)
        await until(lambda: self.announced or self.running.done())
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def _stop(self):
        if self.running.cancel():
            with suppress(asyncio.CancelledError):
                await self.running

    async def restart(self):
        await self.__aexit__()
        await self.__aenter__()

    @property
    def seen(self):
        return Seen(self.telegram.posts)

    async def replies(self):
        """Wait until all that was sent to the bot is dealt with, and return what it posted."""
        before = {(post.chat, post.id) for post in self.seen}
        await until(lambda: not self.telegram.unconfirmed and not updates_in_hand())
        async with asyncio.timeout(20):
            await self.engine.drain()
        self.clock.time += self.reading_time
        return Seen(post for post in self.seen if (post.chat, post.id) not in before)

    async def say(self, who, text, chat=None, **how):
        """With no `chat`, in private."""
        self.telegram.write(who, chat or who["id"], text, **how)
        return await self.replies()

    async def tap(self, who, label="", among=None):
        post, button = (among or self.seen).button(label)
        self.telegram.press(who, post, button["callback_data"])
        return await self.replies()
