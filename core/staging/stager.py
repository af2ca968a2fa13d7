"""Puts the Director's work in front of each audience, after the story and in the background."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cachetools import LRUCache
from pydantic import TypeAdapter

from core.jobs.locks import Locks
from core.jobs.tasks import Tasks
from core.llm import ModelError
from core.pictures import cards
from core.roles import director
from core.roles.director import Direction, Shown
from core.staging import illustrations
from core.staging.illustrations import Illustration
from core.staging.picture_maker import PictureMaker
from core.store import Transaction, notes
from core.store.notes import Note
from core.store.records import Game, TableSettings, Turn
from core.table.access import Access
from core.table.models import MeteredModel
from core.table.tables import Superseded, Tables
from core.table.transaction import CHAT, Readers, TableTx
from core.world.scenes import enter, is_apart
from core.world.stage import Stage, stage
from core.world.state import World

TABLE = ""
"""Among audiences, which are otherwise characters' ids."""

MAX_MESSAGES = 4  # For one audience on one beat.
MAX_HANDOUTS = 2
_MAX_FACES = 3
_PORTRAITS_A_TURN = 2
_DRAMATIC_LEVELS = ("critical", "fumble", "botch")
_RECORD = TypeAdapter(dict[str, Shown])


class _Overtaken(Exception):
    """Another process has staged the table while these pictures were drawn."""


@dataclass(frozen=True)
class _Moment:
    """A table as one commit left it."""

    table: TableSettings
    game: Game
    world: World
    turn: Turn | None  # The one just told. With none, something changed between turns.
    may_paint: bool
    writer: MeteredModel | None  # If the model may write handouts.


@dataclass(frozen=True)
class _Showing:
    """One audience's part in a moment."""

    audience: str
    readers: Readers
    stage: Stage
    direction: Direction

    @property
    def wants_painting(self) -> bool:
        return not self.stage.picture if self.direction.heading else self.direction.climax


class Stager:
    def __init__(
        self, tables: Tables, tasks: Tasks, pictures: PictureMaker, access: Access
    ) -> None:
        self.pictures = pictures
        self.remembers = True  # What it has shown. Not if other processes stage the same tables.
        self._tables = tables
        self._tasks = tasks
        self._access = access
        self._locks = Locks()
        # By epoch, so that a turn with no beat costs no transaction, and a rewind is read afresh.
        self._records: LRUCache[str, dict[str, Shown]] = LRUCache(4096)
        self._latest: dict[str, World] = {}  # By epoch, while moments wait to be staged.

    async def follow(
        self, tx: TableTx, turn: Turn | None, model: MeteredModel | None = None
    ) -> None:
        """Stage the `turn` that `model` has just told or, with none, an edit between turns."""
        table = tx.settings
        if not (tx.config.staging and tx.last_game) or table.staging == "off":
            return
        if tx.game.blank and tx.game.mode == "manual":  # It has no scene to show.
            return
        if tx.turn and tx.turn.brief:  # The world is ahead of the story, and would spoil it.
            return
        # A keeper who approves each word has not approved these. Nor is a stopped scene dwelt on.
        game = tx.game
        free = game.mode == "auto" and game.turn >= game.veering_until
        may_paint = bool(free and self.pictures.painter and table.staging == "on")
        may_paint = may_paint and await self._access.admits(tx, game.keeper, table.venue)
        by_model = turn is not None and turn.plan.by_model and not turn.trouble
        may_write = free and by_model and tx.config.model_handouts
        writer = model if may_write else None
        moment = _Moment(table, game, await tx.world(), turn, may_paint, writer)
        tx.writes.after_commit.append(lambda: self._tasks.start(self._run(moment)))

    async def _run(self, moment: _Moment) -> None:
        epoch = moment.game.epoch
        self._latest[epoch] = moment.world
        try:
            with suppress(Superseded):
                async with self._locks[moment.game.chat]:
                    await self._tables.outbox.delivered_from(moment.game.chat)
                    showings = await self._stage(moment)
                for showing in showings:  # The next beat need not wait for a model.
                    await self._write(moment, showing)
                for showing in showings if moment.may_paint else ():
                    await self._paint(moment, showing)
        finally:
            if self._latest.get(epoch) is moment.world:
                del self._latest[epoch]

    async def _stage(self, moment: _Moment) -> list[_Showing]:
        """Post what needs no model, and note it in the same commit."""
        before = await self._record(moment.game)
        showings = _showings(moment, before, self._latest.get(moment.game.epoch, moment.world))
        record, posts = dict(before), []
        for showing in showings:
            pieces, record[showing.audience] = await self._pieces(moment, showing)
            posts += [(showing, piece) for piece in pieces]
        if posts or record != before:
            try:
                await self._post(moment, posts, (before, record))
            except _Overtaken:
                return await self._stage(moment)
        self._records[moment.game.epoch] = record
        return showings

    async def _record(self, game: Game) -> dict[str, Shown]:
        if not (self.remembers and game.epoch in self._records):
            async with self._tables.store.transaction() as db:
                self._records[game.epoch] = await _stored_record(db, game)
        return self._records[game.epoch]

    async def _pieces(self, moment: _Moment, showing: _Showing) -> tuple[list[Illustration], Shown]:
        direction, stage, game = showing.direction, showing.stage, moment.game
        lang, shown, in_full = stage.view.lang, direction.shown, moment.table.staging == "on"
        pieces, to_come = [], 1 * bool(direction.find and moment.writer)
        if moment.may_paint and showing.wants_painting:
            to_come += 1
        elif direction.heading and in_full:
            scenery = stage.picture and await self.pictures.scenery(game, stage.picture)
            pieces.append(await self._card(game, showing, scenery or None))
        for paper in direction.handouts[:MAX_HANDOUTS]:
            pieces.append(await illustrations.handout(self.pictures, lang, paper, in_full))
        if more := direction.handouts[MAX_HANDOUTS:]:
            pieces[-1] = illustrations.with_more(pieces[-1], lang, more)
        for cue in direction.sounds if in_full else ():
            if len(pieces) + to_come >= MAX_MESSAGES:  # It is still a change on the next beat.
                shown = shown.but(
                    playing={k: v for k, v in shown.playing.items() if k != cue.layer}
                )
            elif sound := await illustrations.sound(self.pictures, game, lang, cue):
                pieces.append(sound)
        return pieces, shown

    async def _card(self, game: Game, showing: _Showing, backdrop: bytes | None) -> Illustration:
        stage, heading = showing.stage, showing.direction.heading
        assert heading
        present = () if stage.view.ending else stage.faces[:_MAX_FACES]
        portraits = [await self.pictures.portrait(game, face) for face in present]
        faces = [portrait.data for portrait in portraits if portrait]
        return await illustrations.title_card(self.pictures, stage.view, heading, backdrop, faces)

    async def _write(self, moment: _Moment, showing: _Showing) -> None:
        model, view, find = moment.writer, showing.stage.view, showing.direction.find
        if model and find:
            with suppress(ModelError):
                if paper := await director.write_handout(model, view, find, model.deadline()):
                    drawn = moment.table.staging == "on"
                    piece = await illustrations.handout(self.pictures, view.lang, paper, drawn)
                    await self._post(moment, [(showing, piece)])

    async def _paint(self, moment: _Moment, showing: _Showing) -> None:
        game, stage, heading = moment.game, showing.stage, showing.direction.heading
        avoid = (*moment.table.lines, *moment.table.veils)
        paint = partial(self.pictures.paint, game, avoid=avoid)
        if showing.wants_painting:
            prompt = director.scenery(stage.view, climax=not heading)
            picture = await paint(prompt, tidy=cards.illustration)
            now = (await self._record(game)).get(showing.audience)
            if now and now.place == stage.place:  # Otherwise they have moved on.
                if heading:
                    await self._post(moment, [(showing, await self._card(game, showing, picture))])
                elif picture:
                    piece = illustrations.illustration(stage.view, picture)
                    await self._post(moment, [(showing, piece)])
        lines = moment.turn.brief.lines if moment.turn and moment.turn.brief else ()
        speakers = [moment.world.npcs[line.npc].name for line in lines]
        faces = [face for face in stage.faces if heading or face.name in speakers]
        for face in faces[:_PORTRAITS_A_TURN]:
            if not await self.pictures.portrait(game, face):
                await paint(director.likeness(face), tidy=cards.portrait)

    async def _post(
        self,
        moment: _Moment,
        posts: list[tuple[_Showing, Illustration]],
        records: tuple[dict[str, Shown], dict[str, Shown]] | None = None,
    ) -> None:
        """`records` are what had been shown before these, and what has been after."""
        game = moment.game
        note = partial(Note, game.id, game.head, game.turn)
        async with self._tables.open(game.chat, epoch=game.epoch, background=True) as tx:
            if tx.settings.staging == "off":
                raise Superseded
            if records:
                if not self.remembers and await _stored_record(tx.db, game) != records[0]:
                    raise _Overtaken
                after = _RECORD.dump_json(records[1], exclude_defaults=True)
                tx.writes.notes.append(note(notes.STAGED, after.decode()))
            for showing, piece in posts:
                tx.to(showing.readers, game.head).post("staging", piece.text, file=piece.file)
                topic = notes.handouts_of(showing.audience)
                tx.writes.notes += (note(topic, each.model_dump_json()) for each in piece.handouts)
        written_to = (item.output.to for item in tx.writes.messages)
        await self._tables.outbox.delivered(*written_to, files=True)


async def _stored_record(db: Transaction, game: Game) -> dict[str, Shown]:
    found = await db.notes.last(game.id, notes.STAGED)
    return _RECORD.validate_json(found[0].text) if found else {}


def _showings(moment: _Moment, record: dict[str, Shown], latest: World) -> list[_Showing]:
    """The table's, unless the turn was private, then that of each player who knows more.

    A scene that has been left by now, in the `latest` world, gets no card or sound.
    """
    world, turn, showings = moment.world, moment.turn, []
    scene, table = turn.plan.scene if turn else (), record.get(TABLE, Shown())
    attempts = turn.plan.attempts if turn else ()
    levels = (roll.result.level for each in attempts if not each.hidden for roll in each.rolls)
    dramatic = any(level in _DRAMATIC_LEVELS for level in levels)
    if world.ending or not scene:
        seen = stage(world, "table")
        direction = director.direct(seen, table, dramatic, own_scene=latest.place == seen.place)
        showings.append(_Showing(TABLE, CHAT, seen, direction))
        table = direction.shown
    finders = {id for who in world.found.values() if isinstance(who, tuple) for id in who}
    for seat in moment.game.seats.values():
        id, apart = seat.character, is_apart(world, seat.character)
        if seat.present and (apart or id in finders) and (id in scene or not scene or world.ending):
            seen, shown = stage(world, (id,)), record.get(id, Shown()).beside(table)
            there = apart and enter(latest, (id,)).place == seen.place
            direction = director.direct(seen, shown, dramatic and id in scene, own_scene=there)
            showings.append(_Showing(id, seat.person, seen, direction))
    return showings
