"""An engine with no platform, which plays the turns that gateways queue, and their background work.

Its messages wait in the outbox for a gateway. Each transaction checks, as it commits, that the
database is of a format that it knows and that the job has not been taken from it.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy import text

from core.delivery.outbox import OutboxSender
from core.engine import WIND_DOWN
from core.jobs import recovery
from core.jobs.tasks import Tasks
from core.jobs.waker import Waker
from core.locales import Refusal
from core.messages import Chat
from core.store import Store, StoreDown, StoreError
from core.store.backend import LEASE_POLL
from core.store.outbox import Queued
from core.store.versions import formats
from core.table.tables import Superseded, Tables
from core.table.transaction import TableTx
from core.turns import runner
from core.workers.drafts import DraftsOut
from core.workers.member import Member
from core.workers.news import Committed, News, Played, Rewritten
from core.workers.queue import Request

log = logging.getLogger(__name__)

_FORMAT = "SELECT version_num FROM alembic_version"
_CHECK_AND_NOTIFY = text(f"""
    SELECT ({_FORMAT}), EXISTS (SELECT FROM procrastinate_jobs WHERE id = :job),
    (SELECT count(pg_notify(:channel, piece)) FROM unnest(CAST(:pieces AS text[])) AS piece)
""")
_NOTIFY_IF_HELD = """
    SELECT pg_notify($1, piece) FROM unnest($2::text[]) AS piece
    WHERE EXISTS (SELECT FROM procrastinate_jobs WHERE id = $3)
"""


class _Outbox(OutboxSender):
    def deliver(self, chat: Chat, first: Queued | None = None, table: Chat | None = None) -> None:
        """The gateway has heard of it with the commit."""


class _Waker(Waker):
    """For one job. Alarms are the gateway's, and a table with more to play queues again."""

    again = False

    def wake(self, chat: Chat, at: float | None = None) -> None:
        self.again |= at is None


class Worker(Member):
    async def start(self) -> None:
        self._unfit: asyncio.Future[Exception] = asyncio.Future()  # Why it may not go on.
        self._tables.announce = partial(self._announce, None)
        self._queue.listen()
        await super().start()
        self._watching = asyncio.create_task(recovery.watch(self._store, self._take_up))

    async def work(self, on_ready: Callable[[], object] = lambda: None) -> None:
        """Until cancelled. It then takes no more turns, and lets those under way be told."""
        at_once = self._models.limiter.size
        working = asyncio.create_task(self._queue.work(self._do, at_once, WIND_DOWN, on_ready))
        try:
            either: list[asyncio.Future[Any]] = [working, self._unfit]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._stop_by = asyncio.get_running_loop().time() + WIND_DOWN
            self._queue.stop_taking()
            working.cancel()
            await asyncio.wait([working])
            await self.wind_down()
        if self._unfit.done():
            raise self._unfit.result()
        working.result()

    def _new_outbox(self, store: Store, tasks: Tasks, clock: Callable[[], float]) -> OutboxSender:
        return _Outbox(store, tasks, clock)

    async def _do(self, job: int, request: Request) -> None:
        chat, awake, task = request.chat, self._waker.awake, asyncio.current_task()
        assert task
        if stale := awake.get(chat):  # It was frozen, and this job stands in for that one.
            stale.cancel()
        awake[chat] = task
        tables, waker = self._tables_for(job, request)
        try:
            while not await self._try(tables, request):
                await asyncio.sleep(LEASE_POLL)
                while self._store.faltered.is_set():  # noqa: ASYNC110
                    await asyncio.sleep(LEASE_POLL)
        except Superseded:
            waker.again = True
        except Exception:  # Asking again would meet the same fault.
            log.exception("A turn could not even be given up")
        finally:
            if awake.get(chat) is task:
                del awake[chat]
        with suppress(StoreDown):  # Its gateway will see that the job has gone.
            await self._tell_for(job, Played(ticket=request.ticket, again=waker.again))

    async def _try(self, tables: Tables, request: Request) -> bool:
        """False if the database is away."""
        if request.has_model != (self._models.model is not None):
            self._refuse(Refusal(f"workers.{'no' if request.has_model else 'spare'}_model"))
            raise Superseded
        with suppress(StoreDown):
            async with self._store.transaction() as db:
                self._models.switch(await db.ledger.model_choices())
                if request.resumed:
                    await self._suspects.note_restart(db)
            await runner.run(tables, request.chat, self._context_for(request.chat, request.resumed))
            return True
        return False

    def _tables_for(self, job: int, request: Request) -> tuple[Tables, _Waker]:
        platform = {request.chat.platform}
        self._access.owners |= set(request.owners)
        self._access.trusted_platforms |= platform if request.trusted else set()
        self._tables.status_cards.platforms |= platform if request.status_card else set()
        self._outbox.bundles.platforms |= platform if request.bundles else set()
        clock = self._tables.clock
        outbox = _Outbox(self._store, self._tasks, clock)
        outbox.bundles = self._outbox.bundles
        drafts = DraftsOut(partial(self._tell_for, job), request.ticket)
        outbox.senders[request.chat.platform] = drafts
        waker = _Waker(self._play, self._tasks, self._scheduler, clock)
        waker.interruptions = self._waker.interruptions
        announce = partial(self._announce, job)
        return replace(self._tables, outbox=outbox, waker=waker, announce=announce), waker

    async def _tell_for(self, job: int, told: News) -> None:
        await self._line.fetch(_NOTIFY_IF_HELD, told.channel, told.pieces(), job)

    async def _announce(self, job: int | None, tx: TableTx, background: bool) -> None:
        commit = Committed(
            table=tx.chat,
            venue=tx.settings.venue,
            lang=tx.lang,
            is_awaited=not background,
            written_to=[*dict.fromkeys(item.output.to for item in tx.writes.messages)],
            wake_ups=[*tx.writes.wake_ups.items()],
            finished=tx.db.inbox.finished,
        )
        pieces = commit.pieces() if commit.written_to or commit.wake_ups or commit.finished else []
        values = {"job": job, "channel": commit.channel, "pieces": pieces}
        ((format, is_held, _),) = await tx.db.execute(_CHECK_AND_NOTIFY, values)
        if not self._knows(format) or (job and not is_held):
            raise Superseded

    def _hear(self, heard: News) -> None:
        if isinstance(heard, Rewritten):
            self._models.usage.leave_unnamed(heard.forgotten)
        super()._hear(heard)

    async def _tick(self) -> None:
        await self._queue.beat()
        self._knows((await self._line.fetch(_FORMAT))[0][0])
        self._census = await self._queue.census()

    def _knows(self, format: str) -> bool:
        if format != formats()[0]:
            name, cause = self._store.backend.name, Refusal("database.newer")
            self._refuse(StoreError(Refusal("database.not_opened", name=name, cause=cause)))
        return format == formats()[0]

    def _refuse(self, why: Exception) -> None:
        self._queue.stop_taking()
        if not self._unfit.done():
            self._unfit.set_result(why)
