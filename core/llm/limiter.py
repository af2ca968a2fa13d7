"""Limits the model calls that run at once. Tables that wait are served in rotation."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from core.llm import ModelError


class FairLimiter:
    def __init__(self, size: int) -> None:
        self.size = size
        self.in_use = 0
        self._queues: dict[str, deque[asyncio.Future[None]]] = {}

    @asynccontextmanager
    async def slot(self, table: str, deadline: float) -> AsyncIterator[None]:
        if self.in_use < self.size:
            self.in_use += 1
        else:
            await self._wait(table, deadline)
        try:
            yield
        finally:
            self._hand_on()

    async def _wait(self, table: str, deadline: float) -> None:
        place = asyncio.get_running_loop().create_future()
        self._queues.setdefault(table, deque()).append(place)
        try:
            async with asyncio.timeout_at(deadline):
                await place
        except BaseException as stop:
            if place.done() and not place.cancelled():  # Its turn came just too late.
                self._hand_on()
            if isinstance(stop, TimeoutError):
                raise ModelError("busy") from None
            raise

    def _hand_on(self) -> None:
        while self._queues:
            table = next(iter(self._queues))
            queue = self._queues.pop(table)
            place = queue.popleft()
            if queue:
                self._queues[table] = queue  # At the back.
            if not place.done():
                place.set_result(None)
                return
        self.in_use -= 1
