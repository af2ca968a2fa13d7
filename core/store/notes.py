"""Prose that hangs on an entry of a game's history, and so rewinds with it."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import CompoundSelect, bindparam, delete, select, union_all

from core.store import schema as sql
from core.store.backend import Queries

STORY = "story"
CHRONICLE = "chronicle"
HIDDEN = "hidden"  # The chronicle of what is behind the screen.
CHAPTER = "chapter"  # One of a campaign's earlier stories, as JSON.
PLOT = "plot"
BUTTONS = "buttons"
KEEPER = "keeper"
ROLLS = "rolls"  # For the Referee's next ruling.
DICE = "dice"  # Those that the whole table saw rolled between turns, for the story's export.
STAGED = "staged"  # What each audience has been shown, as JSON. So are the topics under it.


def memory_of(npc: str) -> str:
    return f"npc:{npc}"


def scenes_of(character: str) -> str:
    return f"scene:{character}"


def handouts_of(audience: str) -> str:
    return f"{STAGED}:{audience}"


def summary_of(topic: str) -> str:
    """A summary hangs on the entry of the last note that it covers."""
    return f"summary:{topic}"


class Note(NamedTuple):
    game: str
    entry: str
    turn: int
    topic: str
    text: str


class Notes(Queries):
    async def add(self, notes: Sequence[Note]) -> None:
        await self._db.insert(sql.notes, [note._asdict() for note in notes])

    async def latest(self, game: str, counts: Mapping[str, int]) -> dict[str, list[Note]]:
        """For each topic, that many of the newest notes on the way to the head; oldest first."""
        topics = {f"topic{n}": topic for n, topic in enumerate(counts)}
        rows = await self._db.execute(_latest((*counts.values(),)), {"game": game, **topics})
        found: dict[str, list[Note]] = {topic: [] for topic in counts}
        for turn, _, entry, topic, text in sorted(map(tuple, rows)):
            found[topic].append(Note(game, entry, turn, topic, text))
        return found

    async def last(self, game: str, topic: str, count: int = 1) -> list[Note]:
        return (await self.latest(game, {topic: count}))[topic]

    async def forget_telling(self, entry: str) -> None:
        """Drop a turn's telling and all that came from it."""
        topic = sql.notes.c.topic
        told = topic.not_in((KEEPER, ROLLS, DICE, HIDDEN)) & ~topic.startswith(STAGED)
        await self._db.execute(delete(sql.notes).filter_by(entry=entry).where(told))

    async def forget_between_turns(self, entry: str) -> None:
        """Drop what was said and rolled toward the turn after this one."""
        between = sql.notes.c.topic.in_((KEEPER, ROLLS))
        await self._db.execute(delete(sql.notes).filter_by(entry=entry).where(between))


@cache
def _latest(counts: tuple[int, ...]) -> CompoundSelect[Any]:
    note = sql.notes.c
    live = select(sql.history.c.live).where(sql.history.c.id == note.entry).scalar_subquery()
    each_topic = (
        select(note.turn, note.seq, note.entry, note.topic, note.text)
        .where(note.game == bindparam("game"), note.topic == bindparam(f"topic{n}"), live)
        .order_by(note.turn.desc(), note.seq.desc())
        .limit(count)
        .subquery()
        .select()
        for n, count in enumerate(counts)
    )
    return union_all(*each_topic)
