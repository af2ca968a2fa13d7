"""Finds the work that keeps killing or hanging the process, so that it can be set aside.

What a restart finds unfinished is run a step at a time, with a mark in the database while the step
lasts. A mark that is still there at the next start was left by the step that stopped the process.
With the stop that left it unfinished, that makes two.

A process that keeps being killed from outside leaves marks by chance. So each restart in quick
succession that finds nothing to blame gives the suspects one more chance.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext

from core.locales import Refusal
from core.store import Store, Transaction
from core.store.shelf import EVERYONE

log = logging.getLogger(__name__)

Watch = Callable[[str], AbstractAsyncContextManager[None]]
"""Goes around a named step of some work. It raises `SetAside` in place of one that is fatal."""

OFF_THE_LOOP = "compute"
"""The name of a step that takes too long for new work to wait for it."""

_KIND = "suspect"
_RESTARTS = (EVERYONE, _KIND, "restarts")  # The time of the last, and the chances that it gave.
# Seconds between restarts within which, if no step is found to blame, each step gets one more try.
# A kill from outside can fall on one by chance.
_QUICK_SUCCESSION = 300
_MOST_CHANCES = 5  # The most tries that a step gets in that way.


class SetAside(Refusal):
    def __init__(self) -> None:
        super().__init__("access.set_aside")


class Suspects:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        self._chances = 0  # The marks that a new suspect may leave.
        self._one_at_a_time = asyncio.Lock()
        self._alone = asyncio.Lock()
        # As first read. A mark that an outage kept this process from clearing is no crash.
        self._chances_left: dict[str, int] = {}

    async def note_restart(self, db: Transaction) -> None:
        """Call it on finding unfinished work, before any of that is watched."""
        if not self._chances:
            then, given = map(int, (await db.shelf.get(*_RESTARTS) or b"0 0").split())
            is_soon = (now := self._clock()) - then < _QUICK_SUCCESSION
            self._chances = min(given + 1, _MOST_CHANCES) if is_soon else 1
            await db.shelf.put(*_RESTARTS, b"%d %d" % (now, self._chances))

    @asynccontextmanager
    async def unsuspected(self, step: str) -> AsyncIterator[None]:
        """The `Watch` for new work. If that were fatal beside a suspect, the suspect would pay."""
        async with self._alone:
            pass
        yield

    def watch(self, work: str) -> Watch:
        @asynccontextmanager
        async def around(step: str) -> AsyncIterator[None]:
            slot = (EVERYONE, _KIND, name := f"{work} {step}")
            async with self._one_at_a_time, nullcontext() if step == OFF_THE_LOOP else self._alone:
                try:
                    async with self._store.transaction() as db:
                        found = int(await db.shelf.get(*slot) or self._chances)
                        if left := self._chances_left.setdefault(name, found):
                            await db.shelf.put(*slot, b"%d" % (left - 1))
                        else:
                            await db.shelf.remove(*_RESTARTS)
                    if not left:
                        log.error("Work that keeps stopping the process is set aside: %s", name)
                        raise SetAside
                    yield
                finally:
                    async with self._store.transaction() as db:
                        await db.shelf.remove(*slot)
                    self._chances_left.pop(name, None)

        return around
