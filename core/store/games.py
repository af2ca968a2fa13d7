"""Tables, games and their history."""

import json
from functools import lru_cache
from hashlib import sha256
from typing import Any

from cachetools import LRUCache
from sqlalchemy import Table, bindparam, select, update

from core.messages import Chat, Frozen, Person, new_id
from core.rules import Pack
from core.store import schema as sql
from core.store.backend import Connection
from core.store.records import Game, TableSettings, Turn
from core.world.seed import Seed
from core.world.state import World

_TABLE = (
    select(sql.tables.c.data, sql.games.c.data, sql.pending.c.data)
    .select_from(sql.tables)
    .outerjoin(sql.games, sql.games.c.id == sql.tables.c.game)
    .outerjoin(sql.pending, sql.pending.c.chat == sql.tables.c.chat)
    .where(sql.tables.c.chat == bindparam("key"))
)
_PENDING = select(sql.pending.c.chat).where(sql.pending.c.chat.startswith(bindparam("prefix")))
_IN_A_TURN = select(sql.tables.c.data).where(sql.tables.c.chat.in_(_PENDING))
_END_TURN = update(sql.history).filter_by(id=bindparam("key"))
_CONTENT = select(sql.contents).filter_by(id=bindparam("key"))

# Most games pair the same few seeds and packs, and so can share all that is worked out from them.
_read_seed = lru_cache(maxsize=8)(Seed.model_validate_json)
_read_pack = lru_cache(maxsize=8)(Pack.model_validate_json)


class RecentRows:
    """Rows that were read lately. A world is rewritten only as its game gets a new epoch."""

    def __init__(self) -> None:
        self.contents: LRUCache[str, tuple[Seed, Pack]] = LRUCache(64)
        self.worlds: LRUCache[str, World] = LRUCache(1536)
        self.epochs: LRUCache[str, str] = LRUCache(4096)  # Each game's, when it was last read.
        # By their JSON. A turn reads its table, game and turn several times, as it last wrote them.
        self.records: LRUCache[str, Any] = LRUCache(1024)
        self.bookmarks: LRUCache[Chat, dict[str, str]] = LRUCache(4096)

    def clear(self) -> None:
        for cache in (self.contents, self.worlds, self.records, self.bookmarks):
            cache.clear()


class Games:
    def __init__(self, connection: Connection, recent: RecentRows) -> None:
        self._db = connection
        self._contents, self._worlds, self._records = recent.contents, recent.worlds, recent.records
        self._epochs = recent.epochs
        self._appended: list[str] = []

    async def table(self, chat: Chat) -> tuple[TableSettings | None, Game | None, Turn | None]:
        """A chat's settings, its latest game, and the turn under way."""
        rows = await self._db.execute(_TABLE, {"key": chat.key})
        settings, game, turn = rows[0] if rows else (None, None, None)
        return self._read(TableSettings, settings), self._read(Game, game), self._read(Turn, turn)

    async def save_table(self, settings: TableSettings) -> None:
        await self._put(sql.tables, settings, chat=settings.chat.key, game=settings.game)

    async def save_turn(self, chat: Chat, turn: Turn | None) -> None:
        if turn:
            await self._put(sql.pending, turn, chat=chat.key)
        else:
            await self._db.delete(sql.pending, chat=chat.key)

    async def chats_in_a_turn(self, platform: str) -> list[Chat]:
        tables = await self._db.records(TableSettings, _IN_A_TURN, {"prefix": f"{platform}:"})
        return [table.chat for table in tables]

    async def game(self, id: str) -> Game:
        return Game.model_validate_json(await self._db.get(sql.games.c.data, id=id))

    async def save_game(self, game: Game) -> None:
        columns = {"keeper": game.keeper.key, "chat": game.chat.key, "size": game.size}
        await self._put(sql.games, game, id=game.id, touched_at=game.touched_at, **columns)

    async def add_member(self, game: str, person: Person) -> None:
        await self._db.put(sql.members, {"game": game, "person": person.key}, old="keep")

    async def copy_members(self, source: str, game: str) -> None:
        query = select(sql.members.c.person).filter_by(game=source)
        for (person,) in await self._db.execute(query):
            await self._db.put(sql.members, {"game": game, "person": person}, old="keep")

    async def of_member(self, person: Person, limit: int | None = 20) -> list[Game]:
        """The games that they have played in or kept, the latest first."""
        theirs = select(sql.members.c.game).filter_by(person=person.key)
        query = select(sql.games.c.data).where(sql.games.c.id.in_(theirs))
        latest = query.order_by(sql.games.c.touched_at.desc()).limit(limit)
        return await self._db.records(Game, latest)

    async def lock_content(self, seed: Seed, pack: Pack, id: str | None = None) -> str:
        """Keep a copy that never changes, and share it among the games that begin from it."""
        row = {"seed": seed.model_dump_json(), "pack": pack.model_dump_json()}
        id = id or sha256(json.dumps(row).encode()).hexdigest()
        if not await self.has_content(id):
            await self._db.put(sql.contents, {"id": id, **row}, old="keep")
        return id

    async def has_content(self, id: str) -> bool:
        return await self._db.get(sql.contents.c.id, id=id) is not None

    async def is_current(self, game: Game) -> bool:
        return bool(await self._db.get(sql.tables.c.game, chat=game.chat.key) == game.id)

    async def world(self, game: Game, **parts: object) -> World:
        """`parts` are those of a world that its table supplies."""
        seed, pack = await self._content(game.content)
        if self._epochs.get(game.id) != game.epoch:  # Another process may have erased a name.
            self._epochs[game.id] = game.epoch
            self._worlds.pop(game.head, None)
        if (world := self._worlds.get(game.head)) is None:
            state = await self._db.get(sql.history.c.world, id=game.head)
            world = World.model_validate(json.loads(state) | {"seed": seed, "pack": pack})
        elif world.seed is not seed or world.pack is not pack:  # Comparing them would be slow.
            world = world.but(seed=seed, pack=pack)
        self._worlds[game.head] = world = world.equipped(**parts)
        return world

    async def append(
        self, game: str, parent: str | None, world: World, turn: Turn | None
    ) -> tuple[str, int]:
        """Add a turn, or an edit between turns, to a game's history. Returns its id and size."""
        id = turn.entry if turn else new_id()
        state, played = world.model_dump_json(), turn.model_dump_json() if turn else None
        row = {"id": id, "game": game, "parent": parent, "live": True}
        await self._db.insert(sql.history, row | {"world": state, "turn": played})
        self._worlds.pop(parent or "", None)  # Only a rewind would read it again.
        self._worlds[id] = world.equipped(planned={})
        self._appended.append(id)
        return id, len(state) + len(played or "")

    def forget_appended(self) -> None:
        """They did not land, and another process may settle the same turn in another way."""
        for id in self._appended:
            self._worlds.pop(id, None)

    async def end_turn(self, turn: Turn) -> None:
        """Record on its row of the history how a settled turn came to an end."""
        await self._db.execute(_END_TURN, {"key": turn.entry, "turn": turn.model_dump_json()})

    async def turn_at(self, entry: str) -> Turn | None:
        data = await self._db.get(sql.history.c.turn, id=entry)
        return Turn.model_validate_json(data) if data else None

    async def _content(self, id: str) -> tuple[Seed, Pack]:
        if id not in self._contents:
            (row,) = await self._db.execute(_CONTENT, {"key": id})
            self._contents[id] = _read_seed(row.seed), _read_pack(row.pack)
        return self._contents[id]

    async def _put(self, table: Table, record: Frozen, **columns: object) -> None:
        self._records[data := record.model_dump_json()] = record
        await self._db.put(table, {"data": data, **columns})

    def _read(self, kind: type[Frozen], data: str | None) -> Any:
        if data and data not in self._records:
            self._records[data] = kind.model_validate_json(data)
        return self._records[data] if data else None
