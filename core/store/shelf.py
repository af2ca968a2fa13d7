"""Files that must outlast a wiped disk: imported content, media, and adapters' bookmarks."""

from collections.abc import Sequence

from sqlalchemy import bindparam, func, select

from core.store import schema as sql
from core.store.backend import Queries
from core.store.records import Game

EVERYONE = ""
"""The owner of what the operator installs. Any other is a chat's key or a game's id."""

RESTORED = (EVERYONE, "store", "restored")
"""Changes with each restore, which is how a running bot learns of one."""

_FILES = select(sql.shelf.c.name, sql.shelf.c.data).filter_by(
    owner=bindparam("owner"), kind=bindparam("kind")
)
_NAMES = _FILES.with_only_columns(sql.shelf.c.name)
_ALL_FILES = select(sql.shelf).where(
    sql.shelf.c.owner.in_(bindparam("owners")), sql.shelf.c.kind.in_(bindparam("kinds"))
)


class Shelf(Queries):
    async def put(self, owner: str, kind: str, name: str, data: bytes) -> None:
        await self._db.put(sql.shelf, {"owner": owner, "kind": kind, "name": name, "data": data})

    async def get(self, owner: str, kind: str, name: str) -> bytes | None:
        data: bytes | None = await self._db.get(sql.shelf.c.data, owner=owner, kind=kind, name=name)
        return data

    async def media(self, game: Game, name: str) -> bytes | None:
        """The game's own, or else its chat's, or else the operator's."""
        for owner in (game.id, game.chat.key, EVERYONE):
            if data := await self.get(owner, "media", name):
                return data
        return None

    async def names(self, owner: str, kind: str) -> list[str]:
        rows = await self._db.execute(_NAMES, {"owner": owner, "kind": kind})
        return sorted(row.name for row in rows)

    async def files(self, owner: str, kind: str) -> dict[str, bytes]:
        rows = await self._db.execute(_FILES, {"owner": owner, "kind": kind})
        return {row.name: row.data for row in rows}

    async def files_of_each(
        self, owners: Sequence[str], kinds: Sequence[str]
    ) -> list[dict[tuple[str, str], bytes]]:
        """For each owner, by kind and name, in the order of `kinds` and then of names."""
        rows = await self._db.execute(_ALL_FILES, {"owners": [*owners], "kinds": [*kinds]})
        rows = sorted(rows, key=lambda row: (kinds.index(row.kind), row.name))
        return [{(r.kind, r.name): r.data for r in rows if r.owner == owner} for owner in owners]

    async def size(self, owner: str) -> int:
        """In bytes."""
        query = select(func.sum(func.length(sql.shelf.c.data))).filter_by(owner=owner)
        return int(await self._db.scalar(query) or 0)

    async def remove(self, owner: str, kind: str, name: str) -> None:
        await self._db.delete(sql.shelf, owner=owner, kind=kind, name=name)
