"""A whole game's rows, on their way out to a file or in from one."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select

from core.recall import Kind, Passage
from core.store import schema as sql
from core.store.backend import Queries
from core.store.notes import Note
from core.store.recall import Recall

_BATCH = 500  # A statement takes only so many values.


class HistoryRow(NamedTuple):
    id: str
    parent: str | None
    live: bool
    world: str
    turn: str | None


class Told(NamedTuple):
    """A passage of the recall index, as one entry of the history told it."""

    entry: str
    turn: int
    kind: Kind
    text: str
    readers: tuple[str, ...]
    subject: str | None


class Copier(Queries):
    async def history(self, game: str) -> list[HistoryRow]:
        query = select(*(sql.history.c[name] for name in HistoryRow._fields))
        rows = await self._db.execute(query.where(sql.history.c.game == game))
        return [HistoryRow(*row) for row in rows]

    async def live_turns(self, game: str) -> dict[str, str]:
        """Each turn on the way to the head, as JSON, by its entry."""
        entry = sql.history.c
        query = select(entry.id, entry.turn).filter_by(game=game, live=True)
        return {id: turn for id, turn in await self._db.execute(query) if turn}

    async def notes(self, game: str) -> list[Note]:
        query = select(*(sql.notes.c[name] for name in Note._fields))
        query = query.where(sql.notes.c.game == game).order_by(sql.notes.c.seq)
        return [Note(*row) for row in await self._db.execute(query)]

    async def recall(self, game: str) -> list[Told]:
        passage, telling = sql.passages.c, sql.tellings.c
        query = (
            select(telling.entry, telling.turn, telling.kind, passage.text)
            .add_columns(telling.readers, passage.subject)
            .where(telling.game == game, passage.game == game, passage.slot == telling.slot)
            .order_by(telling.seq)
        )
        return [
            Told(entry, turn, kind, text, tuple(json.loads(readers)), subject)
            for entry, turn, kind, text, readers, subject in await self._db.execute(query)
        ]

    async def add_history(self, game: str, rows: Sequence[HistoryRow]) -> None:
        await self._db.insert(sql.history, [{"game": game, **row._asdict()} for row in rows])

    async def add_recall(self, game: str, told: Sequence[Told], lang: str) -> None:
        placed = [(t.entry, t.turn, Passage(t.text, t.readers, t.kind, t.subject)) for t in told]
        for start in range(0, len(placed), _BATCH):
            await Recall(self._db).add_each(game, placed[start : start + _BATCH], lang)
