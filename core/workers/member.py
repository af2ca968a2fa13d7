"""What a gateway and a worker have in common: each is one of several processes on one database."""

import asyncio
import logging
from abc import ABC, abstractmethod
from typing import Any

from core.engine import Engine, Vitals
from core.jobs.census import Census
from core.jobs.waker import Scheduler
from core.store import Store, StoreDown
from core.store.line import Line
from core.table.status_card import StoredStatusCards
from core.workers import news
from core.workers.news import News, Rewritten
from core.workers.queue import HEARTBEAT, Queue

log = logging.getLogger(__name__)


class Member(Engine, ABC):
    def __init__(self, line: Line, store: Store, scheduler: Scheduler, **parts: Any) -> None:
        self._line, self._queue = line, Queue(line)
        super().__init__(store, scheduler, **parts)
        self._census = Census(0, 0, 0)
        self._ticking: asyncio.Task[None] | None = None
        self._tables.status_cards = StoredStatusCards()
        self._stager.remembers = False
        news.listen(line, news.EVERYONE, self._hear)
        line.on_return = self._after_a_gap

    async def start(self) -> None:
        await self._queue.install()
        self._census = await self._queue.census()
        self._ticking = asyncio.create_task(self._keep_ticking())

    async def stop(self) -> None:
        if self._ticking:
            self._ticking.cancel()
            await asyncio.wait([self._ticking])
        await super().stop()
        self._line.close()

    def vitals(self) -> Vitals:
        return super().vitals()._replace(census=self._census)

    @abstractmethod
    async def _tick(self) -> None:
        """Once in each heartbeat. It is also what brings a lost line back."""

    def _hear(self, heard: News) -> None:
        if isinstance(heard, Rewritten):
            for chat in heard.tables:
                self._waker.interruptions.give(chat)
            if heard.erased:
                self._store.recent.clear()

    def _after_a_gap(self) -> None:
        """News may have been missed. Recovery does what a restart does."""
        self._store.recent.clear()
        self._store.faltered.set()

    async def _tell(self, told: News) -> None:
        await news.tell(self._line, told)

    async def _keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            try:
                await self._tick()
                if self._models.usage.is_unsaved:  # The others' budgets must count it.
                    self._tasks.start(self._save_usage(), "usage")
            except StoreDown:
                self._store.faltered.set()
            except Exception:
                log.exception("The queue could not be looked after")

    async def _save_usage(self) -> None:
        async with self._store.transaction() as db:
            await self._models.usage.save(db)
