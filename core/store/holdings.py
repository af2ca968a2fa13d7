"""How much each chat and person has stored, and what nobody needs any more."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, Table, delete, func, select, update

from core.messages import Chat, Person
from core.store import schema as sql
from core.store.backend import Queries
from core.store.records import Game, Save, TableSettings

_game, _log = sql.games.c, sql.logs.c


class Holdings(Queries):
    async def of_chat(self, chat: Chat) -> int:
        """In bytes, its games and logs. Its shelf has a limit of its own."""
        games = await self._sum(_game.size, _game.chat == chat.key)
        return games + await self._sum(_log.size, _log.chat == chat.key)

    async def of_person(self, person: Person) -> int:
        """In bytes, in every chat: the games that they keep, their logs, imports and sheets."""
        key, shelf, rosters, own = person.key, sql.shelf.c, sql.rosters.c, sql.characters.c
        return (
            await self._sum(_game.size, _game.keeper == key)
            + await self._sum(_log.size, _log.opener == person.digest)
            + await self._sum(func.length(shelf.data), shelf.added_by == person.digest)
            + await self._sum(func.length(rosters.data), rosters.person == key)
            + await self._sum(func.length(own.data), own.person == key)
        )

    async def charge(self, person: Person, owner: str, slots: Collection[tuple[str, str]]) -> None:
        """Count these files on a shelf as theirs."""
        for kind, name in slots:
            file = update(sql.shelf).filter_by(owner=owner, kind=kind, name=name)
            await self._db.execute(file, {"added_by": person.digest})

    async def games_in(self, chat: Chat) -> list[Game]:
        return await self._db.records(Game, select(_game.data).filter_by(chat=chat.key))

    async def unreachable(self, where: ColumnElement[bool]) -> list[Game]:
        """The games that are not their chat's latest, and that no save leads back to."""
        latest = select(sql.tables.c.game).where(sql.tables.c.chat == _game.chat)
        left = select(_game.data, _game.chat).where(where, _game.id != _or_none(latest))
        chats = select(left.subquery().c.chat)
        saves = select(sql.saves.c.data).where(sql.saves.c.chat.in_(chats))
        saved = {save.game for save in await self._db.records(Save, saves)}
        games = await self._db.records(Game, left.with_only_columns(_game.data))
        return [game for game in games if game.id not in saved]

    async def unreachable_of(self, chat: Chat, person: Person) -> list[Game]:
        return await self.unreachable((_game.chat == chat.key) | (_game.keeper == person.key))

    async def unreachable_since(self, platform: str, time: float) -> list[Game]:
        return await self.unreachable(_on(platform, sql.games) & (_game.touched_at < time))

    async def idle_since(self, platform: str, time: float) -> list[Chat]:
        """The chats that hold games, none of which has been played since."""
        chats = select(_game.chat).where(_on(platform, sql.games)).group_by(_game.chat)
        idle = chats.having(func.max(_game.touched_at) < time)
        query = select(sql.tables.c.data).where(sql.tables.c.chat.in_(idle))
        return [table.chat for table in await self._db.records(TableSettings, query)]

    async def trim_inputs(self, platform: str, most: int) -> None:
        """Keep the ids of each chat's latest finished inputs."""
        await self._trim(sql.inbox, platform, sql.inbox.c.status == "done", sql.inbox.c.seq, most)

    async def trim_offers(self, platform: str, most: int) -> None:
        """Keep each chat's latest buttons, and its game's suggestions."""
        offer, press = sql.offers.c, sql.presses.c
        await self._trim(sql.offers, platform, offer.suggested.is_(None), offer.made_at, most)
        await self._db.execute(delete(sql.presses).where(press.offer.not_in(select(offer.id))))

    async def _trim(
        self, table: Table, platform: str, which: ColumnElement[bool], age: Any, most: int
    ) -> None:
        chats = select(table.c.chat).where(_on(platform, table), which).group_by(table.c.chat)
        for (chat,) in await self._db.execute(chats.having(func.count() > most)):
            here = which & (table.c.chat == chat)
            last = await self._db.scalar(select(age).where(here).order_by(-age).offset(most))
            await self._db.execute(delete(table).where(here, age <= last))

    async def _sum(self, size: ColumnElement[Any], where: ColumnElement[bool]) -> int:
        return int(await self._db.scalar(select(func.sum(size)).where(where)) or 0)


def _on(platform: str, table: Table) -> ColumnElement[bool]:
    return table.c.chat.startswith(f"{platform}:")


def _or_none(query: Any) -> ColumnElement[str]:
    return func.coalesce(query.scalar_subquery(), "")
