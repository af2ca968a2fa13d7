"""The tree of a game's history: moving its head, and the names that people give its entries."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from sqlalchemy import delete, select, update

from core.messages import Chat
from core.store import schema as sql
from core.store.backend import Queries
from core.store.records import Save

_BATCH = 500


class Entry(NamedTuple):
    id: str
    parent: str | None
    live: bool
    is_turn: bool


class Tree(dict[str, Entry]):
    def back_from(self, id: str | None) -> Iterator[Entry]:
        while id:
            yield self[id]
            id = self[id].parent


class Saves(Queries):
    async def tree(self, game: str) -> Tree:
        entry = sql.history.c
        query = select(entry.id, entry.parent, entry.live, entry.turn.is_not(None))
        rows = await self._db.execute(query.where(entry.game == game))
        return Tree({row[0]: Entry(*row) for row in rows})

    async def move_head(self, tree: Tree, head: str) -> list[str]:
        """Make the way to `head` the live one, and return the entries left behind."""
        way = {entry.id for entry in tree.back_from(head)}
        left = [id for id, entry in tree.items() if entry.live and id not in way]
        for live, ids in ((False, left), (True, [id for id in way if not tree[id].live])):
            for batch in _batches(ids):
                changed = update(sql.history).where(sql.history.c.id.in_(batch))
                await self._db.execute(changed, {"live": live})
        return left

    async def withdraw_messages(self, entries: list[str]) -> bool:
        """Cancel what these entries have not yet delivered. True if a DM has already gone."""
        whispered = False
        for batch in _batches(entries):
            await self._db.execute(delete(sql.outbox).where(sql.outbox.c.entry.in_(batch)))
            sent = select(sql.sent_dms.c.entry).where(sql.sent_dms.c.entry.in_(batch))
            whispered |= await self._db.scalar(sent.limit(1)) is not None
        return whispered

    async def all(self, chat: Chat) -> dict[str, Save]:
        """By lower-case name, the oldest first."""
        saves = await self._db.records(Save, select(sql.saves.c.data).filter_by(chat=chat.key))
        return {save.name.casefold(): save for save in sorted(saves, key=lambda save: save.at)}

    async def put(self, chat: Chat, save: Save) -> None:
        row = {"chat": chat.key, "name": save.name.casefold(), "data": save.model_dump_json()}
        await self._db.put(sql.saves, row)

    async def remove(self, chat: Chat, name: str) -> None:
        await self._db.delete(sql.saves, chat=chat.key, name=name.casefold())


def _batches(ids: list[str]) -> Iterator[list[str]]:
    """A statement takes only so many values."""
    rest = iter(ids)
    while batch := list(islice(rest, _BATCH)):
        yield batch
