"""Changes to what a log already holds. They reach a chat's ended logs too."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

from core.jobs.order import Order
from core.jobs.tasks import Tasks
from core.messages import Chat
from core.store import StoreDown
from core.store.logs import TOLD, TYPED
from core.store.records import Turn
from core.table.recording import MAX_LOG
from core.table.tables import Tables
from core.table.transaction import TableTx

Amendment = Callable[[TableTx], Awaitable[bool]]
"""True if a log had the message."""


@dataclass(frozen=True)
class Amender:
    """Follows an edit or a deletion, even of a message that is still on its way into a log."""

    tables: Tables
    order: Order
    tasks: Tasks

    def start(self, chat: Chat, messages: Collection[str], amend: Amendment) -> asyncio.Task[None]:
        return self.tasks.start(self._amend(chat, messages, amend))

    async def _amend(self, chat: Chat, messages: Collection[str], amend: Amendment) -> None:
        await self.order.caught_up(chat)
        with suppress(StoreDown):  # The store has reported it.
            async with self.tables.open(chat) as tx:
                if tx.settings.log is None or await amend(tx):
                    return
            if any([await self.tasks.wait_for((chat, id)) for id in messages]):
                async with self.tables.open(chat) as tx:
                    await amend(tx)


async def edit(tx: TableTx, message: str, author: str, text: str) -> bool:
    """`author` is a person's key. True if a log has that message of theirs."""
    rows = await tx.db.logs.rows_about(tx.chat, sources=[message])
    for row in (each for each in rows if each.line.kind in TYPED and each.line.person == author):
        log = await tx.db.logs.get(row.log)
        assert log
        fits = log.size - row.line.size + row.line._replace(text=text).size <= MAX_LOG
        await tx.db.logs.rewrite([(row, text if fits else "")])  # The old words go either way.
        return True
    return False


async def delete(tx: TableTx, messages: Collection[str]) -> bool:
    """A roll outlasts the message that asked for it. True if a log had any of them."""
    rows = await tx.db.logs.rows_about(tx.chat, sources=messages)
    await tx.db.logs.remove(typed := [row for row in rows if row.line.kind in TYPED])
    return bool(typed)


async def take_out(tx: TableTx, turn: Turn) -> None:
    """A scene that was stopped, with its actions and its dice."""
    if tx.settings.log:
        await tx.db.logs.remove(await tx.db.logs.rows_about(tx.chat, turn.inputs, [turn.entry]))


async def untell(tx: TableTx, entries: Collection[str]) -> None:
    """The story of these turns, which is being told anew or has reached nobody."""
    rows = await tx.db.logs.rows_about(tx.chat, entries=entries)
    await tx.db.logs.remove([row for row in rows if row.line.kind in (*TOLD, "event", "ending")])
