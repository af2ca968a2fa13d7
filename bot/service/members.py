"""Opens the database for a gateway or a worker. No other kind of process imports this."""

import asyncio
from collections.abc import Callable
from functools import partial

from core.locales import Refusal
from core.store import Store
from core.store.backend import LEASE_POLL, Share
from core.store.database import backend_for
from core.store.line import Line
from core.store.postgres import Postgres
from core.store.versions import format_of, formats
from core.workers.gateway import Gateway
from core.workers.member import Member
from core.workers.queue import WORKER
from core.workers.worker import Worker


async def open_store(
    url: str,
    role: str,
    lease: str | None,
    share: Share | None,
    say: Callable[[str], None],
) -> tuple[Store, Callable[..., Member]]:
    """With it comes what makes the engine. `say` prints a line for the operator, by its key."""
    database = backend_for(url)
    if not isinstance(database, Postgres):
        raise Refusal(f"workers.{role}_on_sqlite")
    if role == "worker":
        database.application = WORKER
        try:
            await database.require_sessions()
            await _until_migrated(database, say)
        except BaseException:
            await database.aclose()
            raise
    database.share = share
    store = await Store.on(database, lease, partial(say, "cli.lease_wait"))
    return store, partial(Worker if role == "worker" else Gateway, Line(database))


async def _until_migrated(database: Postgres, say: Callable[[str], None]) -> None:
    """A worker that migrated it would do so under an older gateway."""
    usable = (None, formats()[0])
    if await format_of(database) not in usable:
        say("workers.awaits_migration")
        while await format_of(database) not in usable:  # noqa: ASYNC110
            await asyncio.sleep(LEASE_POLL * 4)
