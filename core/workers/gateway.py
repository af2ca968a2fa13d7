"""An engine that answers commands and delivers, and has its turns played by workers."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from cachetools import LRUCache
from sqlalchemy import text

from core.delivery import limits
from core.engine import WAITING_ROOM
from core.jobs.tasks import Tasks
from core.messages import Chat, Sender, new_id
from core.store import Store
from core.table.transaction import TableTx, readers_of
from core.turns.events import is_busy
from core.workers import news
from core.workers.delivery import GatewayOutbox, ShardSender
from core.workers.member import Member
from core.workers.news import Committed, News, Played, Rewritten
from core.workers.queue import Request

log = logging.getLogger(__name__)

_NOTIFY = text("SELECT pg_notify(:channel, piece) FROM unnest(CAST(:pieces AS text[])) AS piece")
# In ticks.
_GRACE = 4  # For the workers to be heard from, when the database returns.
_UNTOLD = 2  # Before a table hears that no worker is there, since one may be starting.


@dataclass
class _Job:
    chat: Chat
    is_queued: bool = False
    ticks_unattended: int = 0
    is_told: bool = False  # That no worker is there.
    played: asyncio.Future[None] = field(default_factory=asyncio.Future)


class Gateway(Member):
    _outbox: GatewayOutbox

    async def start(self) -> None:
        self._jobs: dict[str, _Job] = {}  # By ticket.
        self._told_of_the_wait: LRUCache[tuple[Chat, str], None] = LRUCache(100_000)
        self._others_jobs = 0  # Other gateways', when they were last counted.
        self._grace = 0  # Ticks for which no worker is taken for dead.
        self._tables.announce = self._announce
        news.listen(self._line, news.GATEWAYS, self._hear)
        await super().start()
        await self._queue.drop_outdated(has_model=self._models.model is not None)

    async def attach(self, platform: str, sender: Sender, **options: Any) -> None:
        if options.get("shard"):
            sender = ShardSender(sender, self._shards, self._tell)
        await super().attach(platform, sender, **options)

    def _new_outbox(self, store: Store, tasks: Tasks, clock: Callable[[], float]) -> GatewayOutbox:
        return GatewayOutbox(store, tasks, clock, self._shards, self._tell)

    async def _run_turn(self, chat: Chat, resumed: bool) -> None:
        platform = chat.platform
        request = Request(
            ticket=new_id(),
            chat=chat,
            resumed=resumed,
            has_model=self._models.model is not None,
            trusted=platform in self._access.trusted_platforms,
            owners=[key for key in self._access.owners if key.startswith(f"{platform}:")],
            status_card=platform in self._tables.status_cards.platforms,
            bundles=platform in self._outbox.bundles.platforms,
        )
        self._jobs[request.ticket] = job = _Job(chat)
        try:
            await self._queue.add(request)
            job.is_queued = True
            await job.played
        finally:
            self._jobs.pop(request.ticket, None)

    def _has_room(self, chat: Chat) -> bool:
        """With no worker at all, actions are kept for the first to come."""
        awake, workers = self._waker.awake, self._census.workers
        most = workers * self._models.limiter.size + WAITING_ROOM
        return chat in awake or not workers or len(awake) + self._others_jobs < most

    async def _announce(self, tx: TableTx, background: bool) -> None:
        for each in tx.writes.tables:
            self._shards.note(each.chat, each.settings.venue)
        if tx.writes.wake_ups and not self._census.workers:
            for job in self._jobs.values():  # Whoever has just acted has yet to be told.
                job.is_told &= job.chat not in tx.writes.wake_ups
        tables, erase = tx.writes.interrupted, tx.db.erase
        if tables or erase.used:
            told = Rewritten(tables=tables, erased=erase.used, forgotten=erase.people)
            await tx.db.execute(_NOTIFY, {"channel": told.channel, "pieces": told.pieces()})

    def _hear(self, heard: News) -> None:
        outbox = self._outbox
        match heard:
            case Committed() if heard.table.platform in outbox.senders:
                self._follow(heard)
            case Played():
                outbox.drafts.discard_left_by([heard.ticket])
                self._end(heard.ticket, heard.again)
            case news.Drafted() if outbox.serves(heard.output.to):
                outbox.drafts.show(heard.output, heard.ticket)
            case news.Discarded():
                outbox.drafts.discard(heard.id)
            case news.Typing() if outbox.serves(heard.chat):
                outbox.drafts.show_typing(heard.chat)
            case news.Waiting() if outbox.serves(heard.chat):
                self._tasks.start(outbox.deliver_for_another(heard))
            case news.Delivered():
                outbox.answers.give(heard.asking)
            case news.Tried() if not outbox.serves(heard.output.to):
                if shard := self._shards.platforms.get(heard.output.to.platform):
                    shard.tried_elsewhere(heard.output, heard.advice)
            case _:
                super()._hear(heard)

    def _follow(self, commit: Committed) -> None:
        """As `Tables` does after a commit of this process's own."""
        self._shards.note(commit.table, commit.venue)
        for chat in filter(self._outbox.serves, commit.written_to):
            if self._outbox.is_held_up(chat):
                self._tasks.start(self._trim(chat, commit.lang), ("trim", chat))
            self._outbox.deliver(chat, table=commit.table if commit.is_awaited else None)
        for chat, at in commit.wake_ups:
            if self._outbox.serves(chat):
                self._waker.wake(chat, at)
        for input in commit.finished:
            self._waker.answers.give(input)

    async def _trim(self, chat: Chat, lang: str) -> None:
        async with self._store.transaction() as db:
            await limits.trim(db, chat, lang)

    def _end(self, ticket: str, again: bool, cut_short: bool = False) -> None:
        if (job := self._jobs.pop(ticket, None)) and not job.played.done():
            self._resumed |= {job.chat} if cut_short else set()
            if again:
                self._waker.wake(job.chat)
            job.played.set_result(None)

    def _after_a_gap(self) -> None:
        self._grace = _GRACE
        super()._after_a_gap()

    async def _tick(self) -> None:
        self._grace = max(0, self._grace - 1)
        if not self._grace and (dropped := await self._queue.drop_the_silent()):
            log.warning("A worker has gone silent. Turns taken from it: %d", dropped)
        known = self._outbox.drafts.tickets | {t for t, job in self._jobs.items() if job.is_queued}
        tickets = await self._queue.tickets()
        self._others_jobs = len(tickets - known - self._jobs.keys())
        self._outbox.drafts.discard_left_by(gone := known - tickets)
        for ticket in gone:
            self._end(ticket, again=True, cut_short=True)
        before, self._census = self._census, await self._queue.census()
        if self._census.workers != before.workers:
            log.info("Workers alive: %d", self._census.workers)
        if not (self._census.workers or self._grace):
            self._do_without_workers()
        if self._shards.platforms:  # `/model` may have been sent to another gateway.
            self._tasks.start(self._read_model_choices(), "models")

    def _do_without_workers(self) -> None:
        for ticket, job in [*self._jobs.items()]:
            job.ticks_unattended += 1
            if self._stop_by:  # There is nothing to wait for.
                self._end(ticket, again=False)
            elif job.ticks_unattended >= _UNTOLD and not job.is_told:
                job.is_told = True
                self._tasks.start(self._tell_of_the_wait(job.chat), ("wait", job.chat))

    async def _tell_of_the_wait(self, chat: Chat) -> None:
        """Once for each action, to those who will read its story."""
        async with self._tables.open(chat) as tx:
            waiting = {each.input_id: each.scene for each in await tx.db.inbox.actions(chat)}
            if tx.turn and is_busy(tx) and not waiting:
                waiting = {tx.turn.entry: tx.turn.plan.scene}
            new = {id: v for id, v in waiting.items() if (chat, id) not in self._told_of_the_wait}
            for scene in set(new.values()):
                tx.to(readers_of(tx.game, scene)).notice("workers.none_alive")
        self._told_of_the_wait.update(dict.fromkeys((chat, id) for id in new))

    async def _read_model_choices(self) -> None:
        async with self._store.transaction() as db:
            self._models.switch(await db.ledger.model_choices())
