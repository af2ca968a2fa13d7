"""Takes a copy of a whole game, for a file."""

import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from core.content.importing.game_file import (
    MAX_ENTRIES,
    MAX_NOTES,
    Entry,
    GameFile,
    NoteRow,
    Player,
    SaveRow,
    StorySettings,
)
from core.content.shelved import media_of
from core.locales import Refusal
from core.messages import Person
from core.rules.text_fields import public_texts
from core.store.copying import HistoryRow, Told
from core.store.notes import Note
from core.store.records import Game, Save, TableSettings, Turn
from core.table.transaction import TableTx
from core.world.state import World
from core.world.turn import Action

MAX_MEDIA_BYTES = 8_000_000  # More would make a file that Discord does not carry.


@dataclass(frozen=True)
class Snapshot:
    """The rows are read in one transaction, and made into a file outside it."""

    table: TableSettings
    game: Game
    world: World
    history: list[HistoryRow]
    notes: list[Note]
    recall: list[Told]
    saves: list[Save]
    media: dict[str, bytes]
    media_left_out: int

    @classmethod
    async def take(cls, tx: TableTx) -> "Snapshot":
        db, game, world = tx.db, tx.game, await tx.world()
        media, room, left_out = {}, MAX_MEDIA_BYTES, 0
        for name in (*reversed(game.pictures), *media_of(world.seed)):
            data = await db.shelf.media(game, name)
            if data and len(data) <= room:
                media[name], room = data, room - len(data)
            elif data:
                left_out += 1
        return cls(
            table=tx.settings,
            game=game,
            world=world,
            history=await db.copy.history(game.id),
            notes=await db.copy.notes(game.id),
            recall=await db.copy.recall(game.id),
            saves=[s for s in (await db.saves.all(tx.chat)).values() if s.game == game.id],
            media=media,
            media_left_out=left_out,
        )

    def file(self) -> GameFile:
        game, table, pack = self.game, self.table, self.world.pack
        if len(self.history) > MAX_ENTRIES or max(len(self.notes), len(self.recall)) > MAX_NOTES:
            raise Refusal("exports.too_large")
        keepers = {id for id, owner in game.owners.items() if game.is_kept_by(owner)}
        return GameFile(
            seed=self.world.seed,
            pack=pack,
            head=game.head,
            turn=game.turn,
            solo=table.chat.private,
            lang=table.lang,
            keeper_looked=game.keeper_looked,
            mode=game.mode,
            customs=StorySettings(
                style=table.style,
                lines=table.lines,
                veils=table.veils,
                variant=table.variants.get(pack.id),
                initiative=game.initiative,
                reveals_per_turn=game.reveals_per_turn,
            ),
            players=self._players(),
            saves=tuple(
                SaveRow(name=s.name, entry=s.entry, automatic=s.automatic) for s in self.saves
            ),
            history=tuple(_entry(row, keepers) for row in _parents_first(self.history)),
            notes=tuple(
                NoteRow(entry=n.entry, turn=n.turn, topic=n.topic, text=n.text) for n in self.notes
            ),
            recall=tuple(self.recall),
            media=self.media,
        )

    def _players(self) -> tuple[Player, ...]:
        game = self.game
        playing = {seat.character for seat in game.seats.values()}
        owned: dict[str, list[str]] = defaultdict(list)
        for id in sorted(game.owners, key=lambda id: id not in playing):
            owned[game.owners[id].key].append(id)
        return tuple(
            Player(name=game.owners[ids[0]].name, characters=(*ids,), keeper=key == game.keeper.key)
            for key, ids in owned.items()
        )


def recast(turn: Turn, person_of: Callable[[Action], Person]) -> Turn:
    """The same turn, with other people behind its actions and no trace of their messages."""

    def action(old: Action) -> Action:
        return old.but(person=person_of(old), input_id=old.character) if old.person else old

    attempts = tuple(
        each.but(action=action(each.action), rolls=tuple(r.but(chooser=None) for r in each.rolls))
        for each in turn.plan.attempts
    )
    brief = turn.brief and turn.brief.but(
        deeds=tuple(deed.but(action=action(deed.action)) for deed in turn.brief.deeds)
    )
    return turn.but(plan=turn.plan.but(attempts=attempts), brief=brief, inputs=())


def _entry(row: HistoryRow, keepers: set[str]) -> Entry:
    """The file goes to the keeper, so only the `keepers` own characters keep private text."""
    world = json.loads(row.world)
    for id, character in world.get("characters", {}).items():
        if id not in keepers and (texts := character.get("sheet", {}).get("texts")):
            character["sheet"]["texts"] = public_texts(texts)
    turn = recast(Turn.model_validate_json(row.turn), _nameless) if row.turn else None
    return Entry(id=row.id, parent=row.parent, world=world, turn=turn)


def _nameless(action: Action) -> Person:
    return Person(platform="file", id=action.character, name=action.name)


def _parents_first(rows: list[HistoryRow]) -> list[HistoryRow]:
    children = defaultdict(list)
    for row in rows:
        children[row.parent].append(row)
    ordered = list(children[None])
    for row in ordered:
        ordered += children[row.id]
    return ordered
