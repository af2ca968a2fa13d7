"""Wakes a table, now or later, so that its turns are played. One run at a time for each table.

A wake-up carries nothing but the chat: what there is to do is read from the database.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol
from weakref import WeakValueDictionary

from core.jobs.tasks import Tasks
from core.messages import Chat


class Scheduler(Protocol):
    def set(self, key: str, seconds: float, ring: Callable[[], None]) -> None:
        """Call `ring` on the event loop after `seconds`, in place of any alarm with this key."""

    def close(self) -> None: ...


class Signals:
    """A future for each key, which exists only while someone expects it."""

    def __init__(self) -> None:
        self._expected: WeakValueDictionary[Hashable, asyncio.Future[None]] = WeakValueDictionary()

    def expect(self, key: Hashable) -> asyncio.Future[None]:
        return self._expected.setdefault(key, asyncio.Future())

    def give(self, key: Hashable) -> None:
        if future := self._expected.pop(key, None):
            future.set_result(None)


@dataclass
class Waker:
    _play: Callable[[Chat], Awaitable[None]]
    _tasks: Tasks
    _scheduler: Scheduler
    _clock: Callable[[], float]
    awake: dict[Chat, asyncio.Task[None]] = field(default_factory=dict)
    interruptions: Signals = field(default_factory=Signals)  # A chat's model call is not wanted.
    answers: Signals = field(default_factory=Signals)  # An input, by chat and id, is finished.
    _woken: set[Chat] = field(default_factory=set)  # Since their run last began to play.

    def wake(self, chat: Chat, at: float | None = None) -> None:
        if at is not None:
            self._scheduler.set(chat.key, at - self._clock(), partial(self.wake, chat))
            return
        self._woken.add(chat)
        if chat not in self.awake:
            self.awake[chat] = self._tasks.start(self._run(chat))

    async def until(self, chat: Chat, answer: asyncio.Future[None]) -> None:
        """Wait for `answer`, or until the table has nothing left to do. Raises what stopped it."""
        if run := self.awake.get(chat):
            await asyncio.wait([run, answer], return_when=asyncio.FIRST_COMPLETED)
            if not answer.done():
                run.result()

    async def _run(self, chat: Chat) -> None:
        try:
            while chat in self._woken:
                self._woken.remove(chat)
                await self._play(chat)
        finally:
            del self.awake[chat]
