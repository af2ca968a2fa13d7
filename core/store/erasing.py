"""Really deleting a game, or one person's part in everything."""

import json
import re
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import delete, select, update

from core.messages import Chat, Person
from core.recall import Passage
from core.store import notes, recall_schema
from core.store import schema as sql
from core.store.connection import Connection
from core.store.recall import Recall
from core.store.records import Game, Turn
from core.store.saves import Saves
from core.world.turn import Brief

NOBODY = "?"

_PROSE = {"beat", "events", "harm", "held_back", "intent", "note", "roll", "text", "told", "words"}
_RECALL = (
    recall_schema.passages,
    recall_schema.tellings,
    recall_schema.unpacked,
    recall_schema.buckets,
    recall_schema.vectors,
)


class Eraser:
    def __init__(self, connection: Connection) -> None:
        self._db = connection
        self.used = False  # Then the store empties its caches and its log.

    async def game(self, game: Game) -> None:
        self.used = True
        entries = select(sql.history.c.id).filter_by(game=game.id)
        for table in (sql.sent_dms, sql.outbox):
            await self._db.execute(delete(table).where(table.c.entry.in_(entries)))
        for table in (*_RECALL, sql.notes, sql.history, sql.members):
            await self._db.execute(delete(table).filter_by(game=game.id))
        await self._db.execute(delete(sql.shelf).filter_by(owner=game.id))
        await self._db.execute(delete(sql.games).filter_by(id=game.id))
        await self._db.execute(delete(sql.offers).filter_by(chat=game.chat.key))
        saves = Saves(self._db)
        for save in (await saves.all(game.chat)).values():
            if save.game == game.id:
                await saves.remove(game.chat, save.name)
        # A world that was built from a premise belongs to this game alone.
        source = game.content.partition(":")[0]
        shared = select(sql.games.c.id).where(sql.games.c.data.contains(source)).limit(1)
        if await self._db.scalar(shared) is None:
            await self._db.execute(delete(sql.contents).where(sql.contents.c.id.startswith(source)))

    async def person(self, person: Person) -> None:
        """What is theirs outside any game."""
        self.used = True
        for table in (sql.rosters, sql.presses, sql.members):
            await self._db.execute(delete(table).filter_by(person=person.key))
        await self._chat(person.dm)

    async def part_in(self, game: Game, person: Person, characters: Collection[str]) -> None:
        """Drop the tellings of the turns in which they acted, and their name from the rest."""
        self.used = True
        name = re.compile(rf"(?<![A-Za-z0-9]){re.escape(person.name)}(?![A-Za-z0-9])")
        theirs = await self._blank_history(game, name, characters)
        for note in await self._db.execute(select(sql.notes).filter_by(game=game.id)):
            if note.topic == notes.STAGED:  # Ids alone.
                continue
            if note.topic.startswith(notes.STAGED):  # A handout, which a model may have written.
                if any(name.search(json.loads(note.text)[part]) for part in ("title", "text")):
                    await self._db.execute(delete(sql.notes).filter_by(seq=note.seq))
                continue
            digest = note.topic.startswith("summary:") or note.topic in (notes.KEEPER, notes.ROLLS)
            if digest or (note.entry in theirs and note.topic != notes.BUTTONS):
                await self._db.execute(delete(sql.notes).filter_by(seq=note.seq))
            elif name.search(note.text) and note.topic != notes.PLOT:
                row = {"text": name.sub(NOBODY, note.text)}
                await self._db.execute(update(sql.notes).filter_by(seq=note.seq), row)
        await self._reindex(game, theirs, name)
        await self._db.execute(delete(sql.offers).filter_by(chat=game.chat.key))

    async def _chat(self, chat: Chat) -> None:
        for table in (sql.tables, sql.saves, sql.pending, sql.outbox, sql.offers):
            await self._db.execute(delete(table).filter_by(chat=chat.key))
        await self._db.execute(delete(sql.shelf).filter_by(owner=chat.key))
        await self._db.execute(delete(sql.inbox).filter_by(chat=chat.key, status="done"))

    async def _blank_history(
        self, game: Game, name: re.Pattern[str], characters: Collection[str]
    ) -> set[str]:
        theirs = set()
        for row in await self._db.execute(select(sql.history).filter_by(game=game.id)):
            world, changes = json.loads(row.world), {}
            for id in world["characters"].keys() & characters:
                if id.startswith("pc"):  # A ready-made character's name is the seed's.
                    world["characters"][id] |= {"name": NOBODY, "about": ""}
            turn = Turn.model_validate_json(row.turn) if row.turn else None
            if turn and any(each.action.character in characters for each in turn.plan.attempts):
                theirs.add(row.id)
                blank = Turn(
                    epoch=turn.epoch,
                    entry=turn.entry,
                    inputs=(),
                    plan=turn.plan.but(attempts=(), held_back=()),
                    brief=Brief(deeds=(), news=(), lines=()),
                )
                changes["turn"] = blank.model_dump_json()
            elif turn:
                changes["turn"] = json.dumps(
                    _unnamed(json.loads(row.turn), name), ensure_ascii=False
                )
            changes["world"] = json.dumps(world, ensure_ascii=False)
            await self._db.execute(update(sql.history).filter_by(id=row.id), changes)
        return theirs

    async def _reindex(self, game: Game, without: Collection[str], name: re.Pattern[str]) -> None:
        """The index holds words too, so it is made anew from what is left."""
        passage, telling = recall_schema.passages.c, recall_schema.tellings.c
        query = (
            select(telling.entry, telling.turn, telling.readers, telling.kind)
            .add_columns(passage.text, passage.subject)
            .where(telling.game == game.id, passage.game == game.id, passage.slot == telling.slot)
            .order_by(telling.seq)
        )
        rows = [row for row in await self._db.execute(query) if row.entry not in without]
        for table in _RECALL:
            await self._db.execute(delete(table).filter_by(game=game.id))
        for (entry, turn), group in groupby(rows, key=lambda row: (row.entry, row.turn)):
            kept: Sequence[Passage] = [
                Passage(name.sub(NOBODY, r.text), tuple(json.loads(r.readers)), r.kind, r.subject)
                for r in group
            ]
            await Recall(self._db).add(game.id, entry, turn, kept)


def _unnamed(data: Any, name: re.Pattern[str], is_prose: bool = False) -> Any:
    """Only prose is touched, since a name may also be the id of a place or an NPC."""
    if isinstance(data, dict):
        return {key: _unnamed(value, name, key in _PROSE) for key, value in data.items()}
    if isinstance(data, list):
        return [_unnamed(each, name, is_prose) for each in data]
    return name.sub(NOBODY, data) if is_prose and isinstance(data, str) else data
