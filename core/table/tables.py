"""Opens a table's transaction, commits it, and sets going what it called for."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from core.delivery.outbox import OutboxSender
from core.jobs.waker import Waker
from core.messages import Chat
from core.store import Store
from core.store.outbox import Queued
from core.table import recording
from core.table.status_card import StatusCards
from core.table.transaction import Setup, TableTx, Writes
from core.table.usage import Usage


class Superseded(Exception):
    """The game changed while a model was at work for it, so the answer is dropped."""


@dataclass
class Tables:
    store: Store
    setup: Setup
    clock: Callable[[], float]
    outbox: OutboxSender
    waker: Waker
    usage: Usage
    status_cards: StatusCards = field(default_factory=StatusCards)
    # Tells other processes of a transaction, as its last step. It is told whether it is background.
    announce: Callable[[TableTx, bool], Awaitable[None]] | None = None

    @asynccontextmanager
    async def open(
        self,
        chat: Chat,
        *,
        epoch: str | None = None,
        lang: str | None = None,
        background: bool = False,
    ) -> AsyncIterator[TableTx]:
        """`epoch` guards against a late answer. `lang` is for a table that is new."""
        writes, lang = Writes(self.clock()), self.setup.config.lang or lang or "en"
        async with self.store.transaction() as db:
            tx = await TableTx.open(db, writes, self.setup, chat, lang)
            if epoch not in (None, tx.epoch):
                raise Superseded
            yield tx
            first_messages = await self._write(tx)
            if self.announce:
                await self.announce(tx, background)
        for to, first in first_messages.items():
            # No input's answer waits on a picture that followed an earlier turn.
            self.outbox.deliver(to, first, table=None if background else chat)
        for table in writes.interrupted:
            self.waker.interruptions.give(table)
        for table, at in writes.wake_ups.items():
            self.waker.wake(table, at)
        for input in db.inbox.finished:
            self.waker.answers.give(input)
        for start in writes.after_commit:
            start()
        writes.tables.clear()  # Each points back at it, which would leave them to the collector.

    async def _write(self, tx: TableTx) -> dict[Chat, Queued | None]:
        """Returns the first message that waits for each chat that was written to."""
        db, writes = tx.db, tx.writes
        for each in writes.tables:
            if each.for_the_log:
                await recording.write(each)
        writes.messages = await self.outbox.to_store(db, writes.messages)
        await db.offers.add(writes.offers, writes.now)
        for each in writes.tables:
            await each.save()
            await self.status_cards.refresh(each)
            if writes.offers or each.epoch != each.first_epoch:
                await db.offers.expire(each.chat, each.last_game, each.first_suggested, writes.now)
        await db.notes.add(writes.notes)
        await db.outbox.add(writes.messages)
        await self.outbox.keep_within_limits(db, [item.output for item in writes.messages])
        await self.usage.save(db)
        chats = [*dict.fromkeys(item.output.to for item in writes.messages)]
        return {chat: await db.outbox.first(chat, last_query=chat == chats[-1]) for chat in chats}
