"""The tasks that the engine has under way, so that it can wait for them all, or stop them."""

import asyncio
import logging
from collections.abc import Coroutine, Hashable
from typing import Any

from core.store import StoreDown

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    def start(self, work: Coroutine[Any, Any, None], key: Hashable = None) -> asyncio.Task[None]:
        """If work with this `key` is under way, that is returned instead."""
        key = key or object()

        def finished(task: asyncio.Task[None]) -> None:
            del self._running[key]
            fault = None if task.cancelled() else task.exception()
            if fault and not isinstance(fault, StoreDown):  # Recovery takes that work up again.
                log.error("Background work failed", exc_info=fault)

        if key in self._running:
            work.close()
        else:
            self._running[key] = asyncio.create_task(work)
            self._running[key].add_done_callback(finished)
        return self._running[key]

    async def wait_for(self, key: Hashable) -> bool:
        """False if no work with this `key` is under way."""
        if task := self._running.get(key):
            await asyncio.wait([task])
        return task is not None

    async def drain(self) -> None:
        while self._running:
            await asyncio.wait(self._running.values())

    async def stop(self) -> None:
        while tasks := [*self._running.values()]:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
