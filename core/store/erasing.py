"""Really deleting a game, its story, a log, or what is one person's outside any game."""

from sqlalchemy import delete, select, update

from core.messages import Person
from core.store import schema as sql
from core.store.backend import Connection
from core.store.games import RecentRows
from core.store.records import Game
from core.store.saves import Saves
from core.store.servers import Servers

NOBODY = "?"
"""Stands for the name and the id of a person who has been forgotten."""

_RECALL_INDEX = (sql.passages, sql.tellings, sql.unpacked, sql.buckets, sql.vectors)


class Eraser:
    def __init__(self, connection: Connection, recent: RecentRows) -> None:
        self._db = connection
        self._recent = recent
        self.used = False  # Then the store empties its caches and its log.
        self.people: list[str] = []  # The digests of those who are forgotten.

    async def story(self, game: str) -> None:
        """Its history, notes and recall index."""
        self.used = True
        self._recent.clear()
        for table in (*_RECALL_INDEX, sql.notes, sql.history):
            await self._db.delete(table, game=game)

    async def game(self, game: Game) -> None:
        entries = select(sql.history.c.id).filter_by(game=game.id)
        for table in (sql.sent_dms, sql.outbox):
            await self._db.execute(delete(table).where(table.c.entry.in_(entries)))
        await self.story(game.id)
        await self._db.delete(sql.members, game=game.id)
        await self._db.delete(sql.shelf, owner=game.id)
        await self._db.delete(sql.games, id=game.id)
        saves = Saves(self._db)
        for save in (await saves.all(game.chat)).values():
            if save.game == game.id:
                await saves.remove(game.chat, save.name)
        await self.content(game.content)

    async def media(self, game: str, name: str) -> None:
        self.used = True
        await self._db.delete(sql.shelf, owner=game, kind="media", name=name)

    async def content(self, id: str) -> None:
        """A locked seed, with its prepared versions, unless a game still plays it."""
        source = id.partition(":")[0]
        in_use = select(sql.games.c.id).where(sql.games.c.data.contains(source)).limit(1)
        if await self._db.scalar(in_use) is None:
            await self._db.execute(delete(sql.contents).where(sql.contents.c.id.startswith(source)))

    async def log(self, id: str) -> None:
        self.used = True
        await self._db.delete(sql.log_lines, log=id)
        await self._db.delete(sql.logs, id=id)

    async def person(self, person: Person) -> None:
        self.used, dm = True, person.dm.key
        self.people.append(person.digest)
        for table in (sql.characters, sql.rosters, sql.presses, sql.members):
            await self._db.delete(table, person=person.key)
        for table in (sql.tables, sql.saves, sql.pending, sql.outbox, sql.offers):
            await self._db.delete(table, chat=dm)
        await self._db.delete(sql.shelf, owner=dm)
        await Servers(self._db).forget(person)
        await self._db.execute(
            update(sql.spending).filter_by(person=person.digest), {"name": NOBODY}
        )
        await self._db.delete(sql.inbox, chat=dm, status="done")
