"""Opens the database, brings it up to date, and hands out transactions."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from functools import lru_cache
from pathlib import Path
from typing import Self

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from core.locales import Refusal
from core.store.backend import LEASE_POLL, Backend, Connection, StoreDown, StoreError
from core.store.characters import Characters
from core.store.copying import Copier
from core.store.erasing import Eraser
from core.store.games import Games, RecentRows
from core.store.holdings import Holdings
from core.store.inbox import Inbox
from core.store.ledger import Ledger
from core.store.logs import Logs
from core.store.notes import Notes
from core.store.offers import Offers
from core.store.outbox import Outbox
from core.store.recall import Recall
from core.store.saves import Saves
from core.store.servers import Servers
from core.store.shelf import Shelf
from core.store.sqlite import Sqlite
from core.store.versions import format_of, formats, migrate

log = logging.getLogger(__name__)


class Transaction:
    def __init__(self, connection: Connection, recent: RecentRows) -> None:
        self.lock = connection.lock
        self.execute = connection.execute  # For what is not stored, such as a notification.
        self.games = Games(connection, recent)
        self.characters = Characters(connection)
        self.notes = Notes(connection)
        self.logs = Logs(connection)
        self.recall = Recall(connection)
        self.saves = Saves(connection)
        self.shelf = Shelf(connection)
        self.copy = Copier(connection)
        self.ledger = Ledger(connection)
        self.servers = Servers(connection)
        self.holdings = Holdings(connection)
        self.erase = Eraser(connection, recent)
        self.inbox = Inbox(connection)
        self.outbox = Outbox(connection)
        self.offers = Offers(connection)


class Store:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.recent = RecentRows()
        self.commits = 0
        self.faltered = asyncio.Event()  # Set by each `StoreDown`, for whoever takes work up again.

    @classmethod
    async def open(
        cls, url: str, lease: str | None = None, on_wait: Callable[[], None] = lambda: None
    ) -> Self:
        """With a `lease`, first wait until no other process holds the one of that name."""
        return await cls.on(backend_for(url), lease, on_wait)

    @classmethod
    async def on(cls, backend: Backend, lease: str | None, on_wait: Callable[[], None]) -> Self:
        try:
            if lease:
                await _take_lease(backend, lease, on_wait)
            await _bring_up_to_date(backend)
        except BaseException:
            await backend.aclose()
            raise
        return cls(backend)

    async def close(self) -> None:
        await self.backend.aclose()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """All or none. Nothing slow belongs inside: on SQLite, every other table waits for it."""
        tx, has_committed = None, False
        try:
            async with self.backend.begin() as connection:
                yield (tx := Transaction(connection, self.recent))
            has_committed = True
        except StoreDown as fault:
            if not self.faltered.is_set():
                log.error("The database is not working: %s", fault)
            self.faltered.set()
            raise
        finally:
            if tx and not has_committed:
                tx.games.forget_appended()
            if tx and tx.erase.used:  # Whether or not it committed, they may be wrong.
                self.recent.clear()
        self.commits += 1
        if tx.erase.used:
            await self.backend.scrub()


def backend_for(url: str) -> Backend:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    if parsed and parsed.get_backend_name() == "sqlite" and parsed.database:
        return Sqlite(Path(parsed.database))
    if parsed and parsed.get_backend_name() in ("postgres", "postgresql"):
        from core.store.postgres import Postgres  # Slow to import, and often not needed.

        return Postgres(parsed)
    raise StoreError(Refusal("database.bad_url"))


async def examine(url: str) -> str:
    """What is at `url`, in words. It changes nothing, and raises `StoreError` if it is unusable."""
    async with aclosing(backend_for(url)) as backend:
        if isinstance(backend, Sqlite) and not backend.path.exists():
            return f"{make_url(url).database} (not made yet)"
        await _require_sessions(backend)
        found = await format_of(backend)
    later = "" if found == formats()[0] else ", to be migrated at the next start"
    return f"{backend.name} (format {found}{later})" if found else f"{backend.name} (empty)"


async def _take_lease(backend: Backend, lease: str, on_wait: Callable[[], None]) -> None:
    await _require_sessions(backend)
    await format_of(backend)  # There is no use in waiting for one that will be refused.
    if not await backend.try_lease(lease):
        on_wait()
        while not await backend.try_lease(lease):  # noqa: ASYNC110
            await asyncio.sleep(LEASE_POLL)


async def _require_sessions(backend: Backend) -> None:
    """A lease is a lock on a session, which a transaction pooler would hand to anyone."""
    if require := getattr(backend, "require_sessions", None):
        await require()


async def _bring_up_to_date(backend: Backend) -> None:
    found = await format_of(backend)
    if found == formats()[0]:
        return
    if found and isinstance(backend, Sqlite):
        await backend.keep_copy(copy := Path(f"{backend.path}.format-{found}"))
        log.warning("Migrating the database. It is kept as it was in %s", copy)
    async with _migrating(asyncio.get_running_loop()):
        await backend.alone(migrate)


@lru_cache(maxsize=1)
def _migrating(_: asyncio.AbstractEventLoop) -> asyncio.Lock:
    """Alembic keeps its state in globals, so two databases cannot be migrated side by side."""
    return asyncio.Lock()
