"""Makes a game file into a new game at a table, with ids of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from core.content.importing.game_file import GAME, GameFile
from core.content.shelved import with_house_models
from core.games.exporting import recast
from core.games.lifecycle import switch_to
from core.games.reclaiming import stand_in
from core.locales import Refusal
from core.memory.chapters import Chapter
from core.memory.recollection import PLANNED
from core.messages import Chat, Input, Person, new_id
from core.roles.director import Shown
from core.store import Store, notes
from core.store.copying import HistoryRow, Told
from core.store.notes import Note
from core.store.records import MAX_LABEL, Game, Save, Seat
from core.table.transaction import TableTx
from core.world import moves
from core.world.seed import Handout
from core.world.turn import Action

Row = TypeVar("Row")

_BATCH = 200
_SHOWN = TypeAdapter(dict[str, Shown])


@dataclass(frozen=True)
class Restoration:
    file: GameFile
    game: Game
    history: list[HistoryRow]
    notes: list[Note]
    recall: list[Told]
    saves: list[Save]

    @property
    def size(self) -> int:
        rows = (len(row.world) + len(row.turn or "") for row in self.history)
        texts = (len(each.text) for part in (self.notes, self.recall) for each in part)
        return sum((*rows, *texts, *map(len, self.file.media.values())))

    @classmethod
    def plan(cls, file: GameFile, input: Input) -> "Restoration":
        """Slow. The game's id follows from the input, so a second try after a crash finds it."""
        chat, keeper = input.chat, input.sender
        id = sha256(f"{chat.key}:{input.id}".encode()).hexdigest()[:20]
        owners = _owners(file, chat, keeper)
        ids = {entry.id: new_id() for entry in file.history}
        by_id = {entry.id: entry for entry in file.history}
        way = [by_id[file.head]]
        while way[-1].parent:
            way.append(by_id[way[-1].parent])
        live = {ids[entry.id] for entry in way}

        def person_of(action: Action) -> Person:
            return owners.get(action.character, keeper)

        history, turns = [], {}
        for entry in file.history:
            world = file.world_at(entry).but(solo=chat.private)
            turn = entry.turn and recast(entry.turn, person_of).but(entry=ids[entry.id])
            turns[entry.id] = world.turn
            history.append(
                HistoryRow(
                    id=ids[entry.id],
                    parent=ids[entry.parent] if entry.parent else None,
                    live=ids[entry.id] in live,
                    world=world.model_dump_json(),
                    turn=turn.model_dump_json() if turn else None,
                )
            )
        # A rewind expects to find buttons, however far back it goes.
        noted = [Note(id, history[0].id, 0, notes.BUTTONS, "")]
        noted += (
            Note(id, ids[n.entry], n.turn, n.topic, _sound(n.topic, n.text)) for n in file.notes
        )
        buttons = [n for n in noted if n.topic == notes.BUTTONS and n.entry in live][-1]
        over = file.world_at(way[0]).ending is not None
        game = Game(
            id=id,
            chat=chat,
            content=id,
            head=ids[file.head],
            last_turn=ids[next((entry for entry in way if entry.turn), way[-1]).id],
            turn=turns[file.head],
            keeper=keeper,
            keeper_looked=file.keeper_looked,
            mode=file.mode,
            blank=file.mode == "manual" and not file.seed.sections,
            owners=owners,
            suggestions=() if over else tuple(buttons.text.splitlines()),
            suggested=new_id(),
            left_in=file.language,
            initiative=file.customs.initiative,
            reveals_per_turn=file.customs.reveals_per_turn,
            pictures={name: keeper.key for name in file.posted if name in file.media},
            over=over,
        )
        saves = [
            Save(
                name=" ".join(each.name.split()) or "save",
                game=id,
                entry=ids[each.entry],
                title=file.seed.title,
                turn=turns[each.entry],
                at=0,
                automatic=each.automatic,
            )
            for each in file.saves
        ]
        recall = [each._replace(entry=ids[each.entry]) for each in file.recall]
        return cls(file, game, history, noted, recall, saves)

    async def write(self, store: Store) -> None:
        """A little at a time, since every other table waits on each transaction.

        Nothing points at these rows until `open` has run.
        """
        id = self.game.id
        await self.take_back(store)
        for rows in _batches(self.history):
            async with store.transaction() as db:
                await db.copy.add_history(id, rows)
        for noted in _batches(self.notes):
            async with store.transaction() as db:
                await db.notes.add(noted)
        for told in _batches(self.recall):
            async with store.transaction() as db:
                await db.copy.add_recall(id, told, self.file.language)

    async def take_back(self, store: Store) -> None:
        async with store.transaction() as db:
            if await db.saves.tree(self.game.id):
                await db.erase.game(self.game)

    async def open(self, tx: TableTx, trusted: bool, room_for_saves: int) -> int:
        """Make it the table's game. Returns how many saves came with it."""
        file, db, keeper, now = self.file, tx.db, self.game.keeper, tx.now
        seed = file.seed if trusted else with_house_models(file.seed)
        content = await db.games.lock_content(seed, file.pack)
        await switch_to(tx, self.game.but(content=content, size=self.size))
        here = (await tx.world()).characters
        own = [id for id, owner in self.game.owners.items() if owner == keeper and id in here]
        seats = {keeper.key: Seat(person=keeper, character=own[0], acted_at=now)} if own else {}
        tx.update(seats=seats, reclaimed=(*seats,), told_at=now)
        await db.games.add_member(self.game.id, keeper)
        for name, data in file.media.items():
            await db.shelf.put(self.game.id, "media", name, data)
        table, customs = tx.settings, file.customs
        tx.configure(
            style=customs.style,
            lines=(*dict.fromkeys((*table.lines, *customs.lines)),),
            veils=(*dict.fromkeys((*table.veils, *customs.veils)),),
            variants=table.variants
            | ({file.pack.id: file.pack.variant_id(customs.variant)} if customs.variant else {}),
        )
        taken = {*await db.saves.all(tx.chat)}
        saves = self.saves[max(0, len(self.saves) - room_for_saves) :]
        for order, save in enumerate(saves):
            names = (f"{save.name[:36]} {n}" if n > 1 else save.name for n in range(1, 999))
            name = next(each for each in names if each.casefold() not in taken)
            taken.add(name.casefold())
            await db.saves.put(tx.chat, save.but(name=name, at=now + order / 1000))
        return len(saves)


def _owners(file: GameFile, chat: Chat, keeper: Person) -> dict[str, Person]:
    """Whoever restores it plays their namesake's characters, or else the old keeper's."""
    likely = [each for each in file.players if each.name == keeper.name]
    own = next(iter([*likely, *(each for each in file.players if each.keeper)]), None)
    return {
        id: keeper if player is own else stand_in(chat.platform, n, player.name)
        for n, player in enumerate(file.players, 1)
        for id in player.characters
    }


def _sound(topic: str, text: str) -> str:
    """Most notes are prose, but some are read by code."""
    if topic == notes.BUTTONS:
        labels = [line[:MAX_LABEL] for line in text.splitlines() if line.strip()]
        return "\n".join(labels[: moves.MAX_SUGGESTIONS])
    try:
        if topic == notes.PLOT:
            PLANNED.validate_json(text)
        elif topic == notes.CHAPTER:
            Chapter.model_validate_json(text)
        elif topic == notes.STAGED:
            _SHOWN.validate_json(text)
        elif topic.startswith(notes.STAGED):
            Handout.model_validate_json(text)
    except ValidationError:
        raise Refusal(
            "imports.bad_game", file=GAME, cause=Refusal("damage.note", topic=topic)
        ) from None
    return text


def _batches(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    return (rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH))
