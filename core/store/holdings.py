"""How much each chat and person has stored, and what nobody needs any more."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Column, ColumnElement, Table, bindparam, delete, func, select, update

from core.messages import Chat, Person
from core.store import schema as sql
from core.store.backend import Connection, Queries
from core.store.records import Game, Save, TableSettings

_game, _log, _offer = sql.games.c, sql.logs.c, sql.offers.c


def _sum(size: ColumnElement[Any], owner: Column[str], parameter: str) -> ColumnElement[Any]:
    return select(func.sum(size)).where(owner == bindparam(parameter)).scalar_subquery()


def _on_platform(table: Table) -> ColumnElement[bool]:
    return table.c.chat.startswith(bindparam("prefix"))


class _Unreachable:
    """The games that are not their chat's latest, and that no save leads back to."""

    def __init__(self, where: ColumnElement[bool]) -> None:
        latest = select(sql.tables.c.game).where(sql.tables.c.chat == _game.chat).scalar_subquery()
        left = select(_game.data, _game.chat).where(where, _game.id != func.coalesce(latest, ""))
        chats = select(left.subquery().c.chat)
        self._saves = select(sql.saves.c.data).where(sql.saves.c.chat.in_(chats))
        self._games = left.with_only_columns(_game.data)

    async def find(self, db: Connection, **values: object) -> list[Game]:
        saved = {save.game for save in await db.records(Save, self._saves, values)}
        games = await db.records(Game, self._games, values)
        return [game for game in games if game.id not in saved]


class _Trimming:
    """Of these rows, it leaves each chat its latest."""

    def __init__(self, which: ColumnElement[bool], age: Column[Any]) -> None:
        self._which, self._age = which, age
        chat = age.table.c.chat
        chats = select(chat).where(_on_platform(age.table), which).group_by(chat)
        self._overfull = chats.having(func.count() > bindparam("most"))

    async def run(self, db: Connection, platform: str, most: int) -> None:
        age = self._age
        for (chat,) in await db.execute(self._overfull, {"prefix": f"{platform}:", "most": most}):
            here = self._which & (age.table.c.chat == chat)
            last = await db.scalar(select(age).where(here).order_by(-age).offset(most))
            await db.execute(delete(age.table).where(here, age <= last))


_OF_CHAT = select(
    _sum(_game.size, _game.chat, "key").label("games"),
    _sum(_log.size, _log.chat, "key").label("logs"),
)
_OF_PERSON = select(
    _sum(_game.size, _game.keeper, "key").label("games"),
    _sum(_log.size, _log.opener, "digest").label("logs"),
    _sum(func.length(sql.shelf.c.data), sql.shelf.c.added_by, "digest").label("imports"),
    _sum(func.length(sql.rosters.c.data), sql.rosters.c.person, "key").label("rosters"),
    _sum(func.length(sql.characters.c.data), sql.characters.c.person, "key").label("sheets"),
)
_LEFT_BY = _Unreachable((_game.chat == bindparam("chat")) | (_game.keeper == bindparam("person")))
_LEFT_SINCE = _Unreachable(_on_platform(sql.games) & (_game.touched_at < bindparam("time")))
_IDLE = select(sql.tables.c.data).where(
    sql.tables.c.chat.in_(
        select(_game.chat)
        .where(_on_platform(sql.games))
        .group_by(_game.chat)
        .having(func.max(_game.touched_at) < bindparam("time"))
    )
)
_OLD_INPUTS = _Trimming(sql.inbox.c.status == "done", sql.inbox.c.seq)
_OLD_OFFERS = _Trimming(_offer.suggested.is_(None), _offer.made_at)
_DROP_PRESSES = delete(sql.presses).where(sql.presses.c.offer.not_in(select(_offer.id)))


class Holdings(Queries):
    async def of_chat(self, chat: Chat) -> int:
        """In bytes, its games and logs. Its shelf has a limit of its own."""
        (sizes,) = await self._db.execute(_OF_CHAT, {"key": chat.key})
        return sum(int(size or 0) for size in sizes)

    async def of_person(self, person: Person) -> int:
        """In bytes, in every chat: the games that they keep, their logs, imports and sheets."""
        (sizes,) = await self._db.execute(_OF_PERSON, {"key": person.key, "digest": person.digest})
        return sum(int(size or 0) for size in sizes)

    async def charge(self, person: Person, owner: str, slots: Collection[tuple[str, str]]) -> None:
        """Count these files on a shelf as theirs."""
        for kind, name in slots:
            file = update(sql.shelf).filter_by(owner=owner, kind=kind, name=name)
            await self._db.execute(file, {"added_by": person.digest})

    async def games_in(self, chat: Chat) -> list[Game]:
        return await self._db.records(Game, select(_game.data).filter_by(chat=chat.key))

    async def unreachable_of(self, chat: Chat, person: Person) -> list[Game]:
        return await _LEFT_BY.find(self._db, chat=chat.key, person=person.key)

    async def unreachable_since(self, platform: str, time: float) -> list[Game]:
        return await _LEFT_SINCE.find(self._db, prefix=f"{platform}:", time=time)

    async def idle_since(self, platform: str, time: float) -> list[Chat]:
        """The chats that hold games, none of which has been played since."""
        values = {"prefix": f"{platform}:", "time": time}
        return [table.chat for table in await self._db.records(TableSettings, _IDLE, values)]

    async def trim_inputs(self, platform: str, most: int) -> None:
        """Keep the ids of each chat's latest finished inputs."""
        await _OLD_INPUTS.run(self._db, platform, most)

    async def trim_offers(self, platform: str, most: int) -> None:
        """Keep each chat's latest buttons, and its game's suggestions."""
        await _OLD_OFFERS.run(self._db, platform, most)
        await self._db.execute(_DROP_PRESSES)
