"""`talekeeper run` in a process of its own, and a simulated Telegram in this one. Needs Linux.

    async with TimedTelegram() as telegram, running_bot(telegram, {"model": {"base_url": url}}):
        ann, group = telegram.person("Ann"), telegram.group()
        asked = telegram.say(ann, group, "/roll 1d20")
        answer = await telegram.write_to(group, lambda write: "Ann rolls" in write.text)
        print(answer.at - asked)

Every time is `time.monotonic()` here, so a wait holds all that the bot and its library do.
"""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from itertools import count
from typing import Any, NamedTuple

from aiohttp import web

from benchmarks.service.process import RunningBot, bot_process
from tests.doubles.telegram import TOKEN, FakeTelegram, Group, Post

User = dict[str, Any]


class Write(NamedTuple):
    """A send or an edit, as it reached Telegram."""

    at: float
    text: str
    post: Post  # As it stands now.
    is_edit: bool


class TimedTelegram(FakeTelegram):
    """Each request takes `round_trip` seconds: half on its way here, and half on its way back."""

    def __init__(self, round_trip: float = 0) -> None:
        super().__init__()
        self.calls = deque(maxlen=100)
        self.written: dict[int, list[Write]] = defaultdict(list)  # By chat.
        self.polled = asyncio.Event()
        self._round_trip = round_trip
        self._ids = count(1)
        self._waiting: dict[int, list[tuple[Callable[[Write], object], asyncio.Future[Write]]]]
        self._waiting = defaultdict(list)

    def person(self, name: str, language: str = "en") -> User:
        """Their DMs are open, and their `id` is that chat's."""
        self.started.add(id := next(self._ids))
        return {"id": id, "is_bot": False, "first_name": name, "language_code": language}

    def group(self) -> int:
        """The bot is an admin of it, and so hears plain text."""
        self.groups[id := -next(self._ids)] = Group(bot_is_admin=True)
        return id

    def say(self, who: User, chat: int, text: str, file: tuple[str, bytes] | None = None) -> float:
        """Returns the time."""
        self.write(who, chat, text, **({"document": self.document(*file)} if file else {}))
        return time.monotonic()

    def write_to(self, chat: int, fits: Callable[[Write], object] = bool) -> asyncio.Future[Write]:
        """The first from this call on that `fits`."""
        self._waiting[chat].append((fits, found := asyncio.Future[Write]()))
        return found

    async def _serve(self, request: web.Request) -> web.Response:
        await asyncio.sleep(self._round_trip / 2)
        response = await super()._serve(request)
        await asyncio.sleep(self._round_trip / 2)
        return response

    async def _on_get_updates(self, **fields: str) -> list[dict[str, Any]]:
        self.polled.set()
        return await super()._on_get_updates(**fields)

    def _fill(self, post: Post, *content: Any, **more: Any) -> None:
        super()._fill(post, *content, **more)
        write = Write(time.monotonic(), post.text, post, is_edit=len(post.versions) > 1)
        self.written[post.chat].append(write)
        for fits, found in (waiting := self._waiting[post.chat]):
            if not found.done() and fits(write):
                found.set_result(write)
        waiting[:] = [each for each in waiting if not each[1].done()]


def running_bot(
    telegram: TimedTelegram, settings: Mapping[str, Any]
) -> AbstractAsyncContextManager[RunningBot]:
    given = {**settings, "telegram": {"token": TOKEN, "api_url": telegram.url}}
    return bot_process(given, lambda _: telegram.polled.wait())
