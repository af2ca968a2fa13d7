"""Wakes a table, now or later, so that its turns are played. One run at a time for each table.

A wake-up carries nothing but the chat: what there is to do is read from the database.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol
from weakref import WeakValueDictionary

from core.jobs.tasks import Tasks
from core.messages import Chat


class Scheduler(Protocol):
    def set(self, key: str, seconds: float, ring: Callable[[], None]) -> None:
        """Call `ring` on the event loop after `seconds`, in place of any alarm with this key."""

    def close(self) -> None: ...


class Waker:
    def __init__(
        self,
        play: Callable[[Chat], Awaitable[None]],
        tasks: Tasks,
        scheduler: Scheduler,
        clock: Callable[[], float],
    ) -> None:
        self.awake: dict[Chat, asyncio.Task[None]] = {}
        self._play = play
        self._tasks = tasks
        self._scheduler = scheduler
        self._clock = clock
        self._woken: set[Chat] = set()  # Since their run last began to play.
        self._interruptions: WeakValueDictionary[Chat, asyncio.Future[None]] = WeakValueDictionary()
        self._answers: WeakValueDictionary[tuple[Chat, str], asyncio.Future[None]]
        self._answers = WeakValueDictionary()

    def wake(self, chat: Chat, at: float | None = None) -> None:
        if at is not None:
            self._scheduler.set(chat.key, at - self._clock(), partial(self.wake, chat))
            return
        self._woken.add(chat)
        if chat not in self.awake:
            self.awake[chat] = self._tasks.start(self._run(chat))

    def interruption(self, chat: Chat) -> asyncio.Future[None]:
        """Done when the table's model call is no longer wanted."""
        self._interruptions[chat] = future = asyncio.get_running_loop().create_future()
        return future

    def interrupt(self, chat: Chat) -> None:
        if future := self._interruptions.pop(chat, None):
            future.set_result(None)

    def answer(self, chat: Chat, input_id: str) -> asyncio.Future[None]:
        """Done when that input has been finished."""
        return self._answers.setdefault((chat, input_id), asyncio.Future())

    def answered(self, chat: Chat, input_id: str) -> None:
        if future := self._answers.pop((chat, input_id), None):
            future.set_result(None)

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
