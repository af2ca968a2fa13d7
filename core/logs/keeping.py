"""How long a chat's logs are kept, and deleting one."""

from datetime import UTC, datetime

from core.store.ledger import DAY
from core.store.records import Log
from core.table.tables import Tables
from core.table.transaction import CHAT, TableTx

_LATE = 2 * DAY


async def delete(tx: TableTx, log: Log) -> None:
    await tx.db.erase.log(log.id)
    if tx.settings.log == log.id:
        left = await tx.db.logs.of_chat(tx.chat)
        tx.configure(log=left[-1].id if left else None, recording=False)


async def sweep(tables: Tables, platform: str, idle_days: int, warning_days: int) -> None:
    """A log that nobody has added to or exported is deleted, once its chat has been warned."""
    since = tables.clock() - idle_days * DAY
    async with tables.store.transaction() as db:
        chats = {log.chat for log in await db.logs.unused_since(platform, since)}
    for chat in chats:
        async with tables.open(chat, background=True) as tx:
            unused = [log for log in await tx.db.logs.of_chat(chat) if log.used_at < since]
            await _expire(tx, unused, tx.now + warning_days * DAY)


async def _expire(tx: TableTx, unused: list[Log], next_due: float) -> None:
    is_unread, warned = bool(await tx.db.outbox.file_sizes(tx.chat)), []
    for log in unused:
        # A day that is long past may have come while the bot was down.
        if log.expires_at is None or tx.now > log.expires_at + _LATE:
            warned.append(log.name)
        elif not is_unread:
            if tx.now >= log.expires_at:
                await delete(tx, log)
            continue
        await tx.db.logs.put(log.but(expires_at=next_due))
    if warned:
        day = datetime.fromtimestamp(next_due, UTC).date()
        tx.to(CHAT).notice("logs.expiring", names=", ".join(warned), day=day)
