"""Keeps and searches the recall index. Statements are built once, as they run on every turn."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from hashlib import blake2b
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, ScalarSelect, Text, bindparam, func, null, select, union_all

from core.messages.words import words
from core.recall import Hit, Kind, Passage, Vector, Viewer, postings
from core.recall.postings import ANY, BLOCK, STATED, Postings, bucket_of, newest_first
from core.recall.scoring import WEAK_BELOW, Likeness, SignBlock, rank, signs_of
from core.recall.shortlist import Findings, Found, Shortlist, fuse
from core.recall.terms import query_terms
from core.store import schema as sql
from core.store.backend import Queries

_passage, _telling = sql.passages.c, sql.tellings.c
_bucket, _unpacked = sql.buckets.c, sql.unpacked.c
_GAME = bindparam("game", type_=_passage.game.type)
_SLOTS = bindparam("slots", expanding=True, type_=_passage.slot.type)

_COUNT = select(func.coalesce(func.max(_passage.slot) + 1, 0)).where(_passage.game == _GAME)
_KNOWN_AND_COUNT = union_all(
    select(_passage.digest, _passage.slot).where(
        _passage.game == _GAME, _passage.digest.in_(bindparam("digests", expanding=True))
    ),
    select(null(), _COUNT.scalar_subquery()),
)
_BUCKETS_AND_UNPACKED = union_all(
    select(_bucket.bucket, _bucket.block, _bucket.entries).where(
        _bucket.game == _GAME, _bucket.bucket.in_(bindparam("buckets", expanding=True))
    ),
    select(null(), _unpacked.first_slot, _unpacked.entries).where(_unpacked.game == _GAME),
)


_earlier = sql.tellings.alias().c


def _latest_telling(*conditions: ColumnElement[bool]) -> ScalarSelect[Any]:
    is_live = select(sql.history.c.live).filter_by(id=_earlier.entry).scalar_subquery()
    latest = select(_earlier.seq).where(_earlier.game == _GAME, *conditions, is_live)
    return latest.order_by(_earlier.seq.desc()).limit(1).scalar_subquery()


_FOUND = select(
    _passage.slot,
    _telling.seq,
    _telling.topic,
    _passage.text,
    _telling.turn,
    _telling.kind,
    _passage.subject,
    _telling.readers,
)
_last_told = _latest_telling(
    _earlier.slot == _passage.slot,
    (_earlier.kind != "story") | (_earlier.turn < bindparam("before_turn")),
)
_IN_SLOTS = (
    _FOUND.add_columns(null())
    .join_from(sql.passages, sql.tellings, _telling.seq == _last_told)
    .where(_passage.game == _GAME, _passage.slot.in_(_SLOTS))
)

# Viewers differ in which version of a fact they know, so each set of readers has its own latest.
_readerships = (
    select(
        _telling.topic,
        _telling.readers,
        func.aggregate_strings(_telling.slot.cast(Text), " ").label("slots"),
    )
    .where(_telling.game == _GAME, _telling.topic.in_(bindparam("topics", expanding=True)))
    .group_by(_telling.topic, _telling.readers)
    .subquery()
)
_last_stated = _latest_telling(
    _earlier.topic == _readerships.c.topic, _earlier.readers == _readerships.c.readers
)
_LATEST_ON_TOPICS = (
    _FOUND.add_columns(_readerships.c.slots)
    .join_from(_readerships, sql.tellings, _telling.seq == _last_stated)
    .join(sql.passages, (_passage.game == _telling.game) & (_passage.slot == _telling.slot))
)


class Recall(Queries):
    async def add(
        self, game: str, entry: str, turn: int, passages: Sequence[Passage], lang: str = "en"
    ) -> None:
        """They count for as long as the history's `entry` is live."""
        await self.add_each(game, [(entry, turn, passage) for passage in passages], lang)

    async def add_each(
        self, game: str, placed: Sequence[tuple[str, int, Passage]], lang: str
    ) -> None:
        """Each passage with an entry and a turn of its own."""
        if not placed:
            return
        told = [(_digest(passage), passage) for _, _, passage in placed]
        asked = {"game": game, "digests": [digest for digest, _ in told]}
        known = await self._db.execute(_KNOWN_AND_COUNT, asked)
        slots: dict[str | None, int] = {row.digest: row.slot for row in known}
        count = slots.pop(None)
        new = {digest: passage for digest, passage in told if digest not in slots}
        slots |= {digest: slot for slot, digest in enumerate(new, count)}
        if new:
            rows = [
                {
                    "game": game,
                    "slot": slots[digest],
                    "digest": digest,
                    "text": passage.text,
                    "subject": passage.subject,
                }
                for digest, passage in new.items()
            ]
            await self._db.insert(sql.passages, rows)
            await self._index(
                game, count, [postings.term_line(each, lang) for each in new.values()]
            )
        tellings = [
            {"game": game, "entry": entry, "turn": turn, "slot": slots[digest], **_standing(each)}
            for (entry, turn, each), (digest, _) in zip(placed, told, strict=True)
        ]
        await self._db.insert(sql.tellings, tellings)

    async def forget(self, entry: str, kind: Kind) -> None:
        await self._db.delete(sql.tellings, entry=entry, kind=kind)

    async def search(
        self,
        game: str,
        query: str,
        viewers: Sequence[Viewer],
        *,
        limit: int,
        before_turn: int,
        vector: Vector | None = None,
        lang: str = "en",
    ) -> list[list[Hit]]:
        """The best hits for each viewer. Story from `before_turn` onwards is left out."""
        wanted = query_terms(query, lang)
        marks = {postings.reader_mark(tag) for viewer in viewers for tag in viewer or ()}
        bitmaps = await self._postings(game, {*wanted, *marks, ANY, STATED})
        likeness = vector and Likeness(vector.values, await self._sign_blocks(game, vector.model))
        by_viewer = []
        for viewer in viewers:
            visible = postings.visible_to(viewer, bitmaps)
            own = [Shortlist(rank(wanted, bitmaps, visible), viewer, limit, WEAK_BELOW)]
            if likeness:
                own.append(Shortlist(likeness.rank(visible), viewer, limit))
            by_viewer.append(own)
        shortlists = [shortlist for own in by_viewer for shortlist in own]
        while slots := {slot for shortlist in shortlists for slot in shortlist.next_page()}:
            findings = await self._look_up(game, slots, before_turn)
            for shortlist in shortlists:
                shortlist.take(findings)
        return [fuse((shortlist.hits() for shortlist in own), limit) for own in by_viewer]

    async def unembedded(self, game: str, model: str, limit: int) -> list[tuple[int, str]]:
        """Ids and texts, the newest first. Undone passages too, since a load may revive them."""
        missing = (1 << await self._db.scalar(_COUNT, {"game": game})) - 1
        done = select(sql.vectors.c.block, sql.vectors.c.filled).filter_by(game=game, model=model)
        for block, filled in await self._db.execute(done):
            missing &= ~(int(filled, 16) << block * BLOCK)
        slots = list(islice(newest_first(missing), limit))
        texts = select(_passage.slot, _passage.text).filter_by(game=game)
        texts = texts.where(_passage.slot.in_(slots)).order_by(_passage.slot.desc())
        return [(slot, text) for slot, text in await self._db.execute(texts)]

    async def set_vectors(
        self, game: str, model: str, vectors: Mapping[int, Sequence[float]]
    ) -> None:
        changes: dict[int, dict[int, bytes]] = defaultdict(dict)
        for slot, values in vectors.items():
            changes[slot // BLOCK][slot % BLOCK] = signs_of(values)
        stored = await self._sign_blocks(game, model, only=changes)
        for number, by_offset in changes.items():
            block = stored.get(number, SignBlock()).updated(by_offset)
            key = {"game": game, "model": model, "block": number}
            row = {"filled": f"{block.filled:x}", "signs": block.signs}
            await self._db.put(sql.vectors, key | row)

    async def _index(self, game: str, first: int, lines: list[str]) -> None:
        """Take the term lines of the slots from `first` on, and pack each block that they fill."""
        while lines:
            room = BLOCK - first % BLOCK
            row = {"game": game, "first_slot": first, "entries": postings.batch(lines[:room])}
            await self._db.insert(sql.unpacked, row)
            if len(lines) >= room:
                await self._pack(game, first // BLOCK)
            first, lines = first + room, lines[room:]

    async def _pack(self, game: str, block: int) -> None:
        waiting = select(_unpacked.first_slot, _unpacked.entries).filter_by(game=game)
        batches = [(slot, entries) for slot, entries in await self._db.execute(waiting)]
        await self._db.delete(sql.unpacked, game=game)
        rows = [
            {"game": game, "bucket": bucket, "block": block, "entries": entries}
            for bucket, entries in postings.pack(batches).items()
        ]
        await self._db.insert(sql.buckets, rows)

    async def _postings(self, game: str, wanted: Collection[str]) -> Postings:
        asked = {"game": game, "buckets": list({bucket_of(term) for term in wanted})}
        by_bucket: dict[int | None, list[tuple[int, bytes]]] = defaultdict(list)
        for bucket, place, data in await self._db.execute(_BUCKETS_AND_UNPACKED, asked):
            by_bucket[bucket].append((place, data))
        newest = postings.scan(wanted, by_bucket[None])
        return {t: postings.unpack(t, by_bucket[bucket_of(t)]) | newest[t] for t in wanted}

    async def _look_up(self, game: str, slots: Collection[int], before_turn: int) -> Findings:
        """The passages in these slots that count, and the facts that may have replaced them."""
        asked = {"game": game, "slots": [*slots], "before_turn": before_turn}
        found = [_found(row) for row in await self._db.execute(_IN_SLOTS, asked)]
        if topics := {each.topic for each in found if each.topic}:
            rows = await self._db.execute(_LATEST_ON_TOPICS, {"game": game, "topics": [*topics]})
            found += [_found(row) for row in rows]
        return Findings(found)

    async def _sign_blocks(
        self, game: str, model: str, only: Collection[int] | None = None
    ) -> dict[int, SignBlock]:
        query = select(sql.vectors).filter_by(game=game, model=model)
        if only is not None:
            query = query.where(sql.vectors.c.block.in_(list(only)))
        rows = await self._db.execute(query)
        return {row.block: SignBlock(int(row.filled, 16), row.signs) for row in rows}


def _digest(passage: Passage) -> str:
    fields = json.dumps([passage.text, passage.readers, passage.kind, passage.subject])
    return blake2b(fields.encode(), digest_size=12).hexdigest()


def _standing(passage: Passage) -> dict[str, str | None]:
    topic = " ".join(words(passage.subject or "")) if passage.kind == "fact" else ""
    return {"kind": passage.kind, "topic": topic or None, "readers": json.dumps(passage.readers)}


def _found(row: Sequence[Any]) -> Found:
    slot, seq, topic, text, turn, kind, subject, readers, versions = row
    hit = Hit(text, turn, kind, subject, tuple(json.loads(readers)))
    return Found(slot, seq, topic, hit, [int(version) for version in (versions or "").split()])
