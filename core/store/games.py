"""Tables, games and their history."""

import json
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar, cast

from sqlalchemy import Table as SqlTable
from sqlalchemy import bindparam, delete, insert, select

from core.messages import Chat, Frozen, Person, new_id
from core.rules import Pack
from core.store import schema as sql
from core.store.connection import Connection
from core.store.keeping import keep
from core.store.records import Game, Roster, Table, Turn
from core.world.seed import Seed
from core.world.state import World

Record = TypeVar("Record", bound=Frozen)

_CACHED_CONTENTS = 64
_CACHED_WORLDS = 1536

# Built once, as they run on every turn.
_TABLE = select(sql.tables.c.data).filter_by(chat=bindparam("key"))
_GAME = select(sql.games.c.data).filter_by(id=bindparam("key"))
_WORLD = select(sql.history.c.world).filter_by(id=bindparam("key"))
_APPEND = insert(sql.history)
_PENDING = select(sql.pending.c.data).filter_by(chat=bindparam("key"))
_CLEAR_PENDING = delete(sql.pending).filter_by(chat=bindparam("key"))


class Recent:
    """Rows that were read lately. Neither kind changes, unless it is erased or restored."""

    def __init__(self) -> None:
        self.contents: dict[str, tuple[Seed, Pack]] = {}
        self.worlds: dict[str, World] = {}

    def clear(self) -> None:
        self.contents.clear()
        self.worlds.clear()
        _parse.cache_clear()


class Games:
    def __init__(self, connection: Connection, recent: Recent) -> None:
        self._db = connection
        self._contents, self._worlds = recent.contents, recent.worlds

    async def table(self, chat: Chat) -> Table | None:
        data = await self._db.scalar(_TABLE, {"key": chat.key})
        return _parsed(Table, data) if data else None

    async def save_table(self, table: Table) -> None:
        await self._put(sql.tables, {"chat": table.chat.key}, table)

    async def roster(self, chat: Chat, pack: str, person: Person) -> Roster:
        query = select(sql.rosters.c.data).filter_by(chat=chat.key, pack=pack, person=person.key)
        data = await self._db.scalar(query)
        return (
            Roster.model_validate_json(data).but(person=person) if data else Roster(person=person)
        )

    async def rosters(self, chat: Chat, pack: str) -> list[Roster]:
        rows = await self._db.scalars(
            select(sql.rosters.c.data).filter_by(chat=chat.key, pack=pack)
        )
        return [Roster.model_validate_json(data) for data in rows]

    async def save_roster(self, chat: Chat, pack: str, roster: Roster) -> None:
        key = {"chat": chat.key, "pack": pack, "person": roster.person.key}
        await self._put(sql.rosters, key, roster)

    async def game(self, id: str) -> Game:
        data = await self._db.scalar(_GAME, {"key": id})
        return _parsed(Game, data)

    async def save_game(self, game: Game) -> None:
        await self._put(
            sql.games,
            {"id": game.id},
            game,
            keeper=game.keeper.key,
            touched_at=game.touched_at,
        )

    async def kept_by(self, keeper: Person) -> list[Game]:
        """The latest first."""
        query = select(sql.games.c.data).filter_by(keeper=keeper.key)
        rows = await self._db.scalars(query.order_by(sql.games.c.touched_at.desc()).limit(20))
        return [Game.model_validate_json(data) for data in rows]

    async def add_member(self, game: str, person: Person) -> None:
        await self._db.put(sql.members, {"game": game, "person": person.key}, old="keep")

    async def of_member(self, person: Person, limit: int | None = 20) -> list[Game]:
        """The games that they have played in or kept, the latest first."""
        theirs = select(sql.members.c.game).filter_by(person=person.key)
        query = select(sql.games.c.data).where(sql.games.c.id.in_(theirs))
        rows = await self._db.scalars(query.order_by(sql.games.c.touched_at.desc()).limit(limit))
        return [Game.model_validate_json(data) for data in rows]

    async def lock_content(self, seed: Seed, pack: Pack, id: str | None = None) -> str:
        """Keep a copy that never changes, and share it among the games that begin from it."""
        row = {"seed": seed.model_dump_json(), "pack": pack.model_dump_json()}
        id = id or sha256(json.dumps(row).encode()).hexdigest()
        if not await self.has_content(id):
            await self._db.put(sql.contents, {"id": id, **row}, old="keep")
        return id

    async def has_content(self, id: str) -> bool:
        return await self._db.scalar(select(sql.contents.c.id).filter_by(id=id)) is not None

    async def world(self, game: Game) -> World:
        seed, pack = await self._content(game.content)
        if (world := self._worlds.get(game.head)) is None:
            state = await self._db.scalar(_WORLD, {"key": game.head})
            world = World.model_validate(json.loads(state) | {"seed": seed, "pack": pack})
        return keep(self._worlds, game.head, world, _CACHED_WORLDS).equipped(seed=seed, pack=pack)

    async def append(self, game: str, parent: str | None, world: World, turn: Turn | None) -> str:
        """Add a turn, or an edit between turns, to a game's history."""
        row = {
            "id": turn.entry if turn else new_id(),
            "game": game,
            "parent": parent,
            "world": world.model_dump_json(),
        }
        await self._db.execute(
            _APPEND, row | {"live": True, "turn": turn and turn.model_dump_json()}
        )
        self._worlds.pop(parent or "", None)  # Only a rewind would read it again.
        keep(self._worlds, str(row["id"]), world.equipped(planned={}), _CACHED_WORLDS)
        return str(row["id"])

    async def turn_at(self, entry: str) -> Turn | None:
        data = await self._db.scalar(select(sql.history.c.turn).filter_by(id=entry))
        return Turn.model_validate_json(data) if data else None

    async def pending(self, chat: Chat) -> Turn | None:
        data = await self._db.scalar(_PENDING, {"key": chat.key})
        return Turn.model_validate_json(data) if data else None

    async def is_pending(self, chat: Chat) -> bool:
        return await self._db.scalar(_PENDING, {"key": chat.key}) is not None

    async def save_pending(self, chat: Chat, turn: Turn) -> None:
        await self._put(sql.pending, {"chat": chat.key}, turn)

    async def clear_pending(self, chat: Chat) -> None:
        await self._db.execute(_CLEAR_PENDING, {"key": chat.key})

    async def _content(self, id: str) -> tuple[Seed, Pack]:
        content = self._contents.get(id)
        if content is None:
            (row,) = await self._db.execute(select(sql.contents).filter_by(id=id))
            content = Seed.model_validate_json(row.seed), Pack.model_validate_json(row.pack)
        return keep(self._contents, id, content, _CACHED_CONTENTS)

    async def _put(
        self, table: SqlTable, key: dict[str, str], record: Frozen, **columns: object
    ) -> None:
        await self._db.put(table, {"data": record.model_dump_json(), **key, **columns})


@lru_cache(maxsize=1024)
def _parse(kind: type[Frozen], data: str) -> Frozen:
    return kind.model_validate_json(data)


def _parsed(kind: type[Record], data: str) -> Record:
    """A turn reads its table and its game several times over, mostly unchanged."""
    return cast(Record, _parse(kind, data))
