"""Messages that wait for their platform to take them."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, func, select, update

from core.messages import Chat, Kind
from core.store import schema as sql
from core.store.backend import Queries
from core.store.records import OutboxItem

_WAITING = select(sql.outbox).filter_by(chat=bindparam("key")).order_by(sql.outbox.c.seq)
_FIRST = _WAITING.order_by(None).order_by(sql.outbox.c.file_size > 0, sql.outbox.c.seq).limit(1)
_TEXTS = _WAITING.filter_by(file_size=0)
_FIRST_TEXT = _TEXTS.limit(1)
_SIZES = _WAITING.with_only_columns(sql.outbox.c.seq, sql.outbox.c.file_size)
_LASTS = select(func.max(sql.outbox.c.seq)).filter_by(platform=bindparam("on")).group_by("chat")
_LAST_OF_EACH = select(sql.outbox.c.data).where(sql.outbox.c.seq.in_(_LASTS))
# SQLite gives the number of a message that was withdrawn in flight to the next one.
_REMOVE = delete(sql.outbox).where(
    sql.outbox.c.seq == bindparam("key"), sql.outbox.c.data.contains(bindparam("id"))
)


class Queued(NamedTuple):
    seq: int
    reported: bool  # Its table has been told that it cannot be delivered.
    item: OutboxItem


class Outbox(Queries):
    async def add(self, items: Sequence[OutboxItem]) -> None:
        rows = [
            {
                "platform": item.output.to.platform,
                "chat": item.output.to.key,
                "entry": item.entry,
                "reported": False,
                "file_size": len(item.output.file.data) if item.output.file else 0,
                "data": item.model_dump_json(),
            }
            for item in items
        ]
        await self._db.insert(sql.outbox, rows)

    async def first(self, chat: Chat, last_query: bool, files: bool = False) -> Queued | None:
        """Any `files` come last. The `last_query` of a transaction can travel with its commit."""
        execute = self._db.execute_last if last_query else self._db.execute
        rows = await execute(_FIRST if files else _FIRST_TEXT, {"key": chat.key})
        return next(iter(_queued(rows)), None)

    async def file_sizes(self, chat: Chat) -> dict[int, int]:
        """Of each message that waits, by its number, the oldest first. One with no file has 0."""
        rows = await self._db.execute(_SIZES, {"key": chat.key})
        return {row[0]: row[1] for row in rows}

    async def drop(self, seqs: Sequence[int]) -> None:
        await self._db.execute(delete(sql.outbox).where(sql.outbox.c.seq.in_(seqs)))

    async def waiting(self, chat: Chat) -> list[Queued]:
        return _queued(await self._db.execute(_WAITING, {"key": chat.key}))

    async def waiting_of_kind(self, chat: Chat, kind: Kind) -> list[Queued]:
        """Without reading any files."""
        texts = _queued(await self._db.execute(_TEXTS, {"key": chat.key}))
        return [each for each in texts if each.item.output.kind == kind]

    async def chats(self, platform: str) -> set[Chat]:
        items = await self._db.records(OutboxItem, _LAST_OF_EACH, {"on": platform})
        return {item.output.to for item in items}

    async def remove(self, queued: Queued) -> None:
        await self._db.execute(_REMOVE, {"key": queued.seq, "id": queued.item.output.id})

    async def withdraw(self, entry: str, kinds: Collection[Kind]) -> None:
        """Cancel a turn's undelivered messages of these kinds."""
        for queued in _queued(await self._db.execute(select(sql.outbox).filter_by(entry=entry))):
            if queued.item.output.kind in kinds:
                await self.remove(queued)

    async def note_sent_dm(self, entry: str) -> None:
        await self._db.insert(sql.sent_dms, {"entry": entry})

    async def mark_reported(self, seqs: Sequence[int]) -> None:
        await self._db.execute(
            update(sql.outbox).where(sql.outbox.c.seq.in_(seqs)), {"reported": True}
        )


def _queued(rows: Sequence[Any]) -> list[Queued]:
    return [Queued(row.seq, row.reported, OutboxItem.model_validate_json(row.data)) for row in rows]
