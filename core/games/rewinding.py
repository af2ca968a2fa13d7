"""Moving a game's head. Seats, the keeper and the dice stay as they are."""

from core.games.cast import keep_cast
from core.locales import plain
from core.logs import amending
from core.messages import join
from core.store import notes
from core.store.records import Save, Turn
from core.store.saves import Tree
from core.table.transaction import CHAT, TableTx
from core.world import moves

MAX_AUTOSAVES = 10


async def rewind(tx: TableTx, tree: Tree, head: str, cancelled: Turn | None) -> None:
    """`cancelled` is the turn that was under way until now, if any."""
    before, old_head = await tx.world(), tx.game.head
    left = await tx.db.saves.move_head(tree, head)
    unsettled = [cancelled.entry] if cancelled and not cancelled.brief else []
    if tx.settings.log:
        unsent = {each.item.entry for each in await tx.db.outbox.waiting(tx.chat)}
        await amending.untell(tx, [entry for entry in left if entry in unsent])
    if await tx.db.saves.withdraw_messages([*left, *unsettled]):
        tx.to(CHAT).notice("saves.dm_was_sent")
    way = tree.back_from(head)
    last_turn = next(entry.id for entry in way if entry.is_turn or entry.parent is None)
    await tx.db.notes.forget_between_turns(last_turn)
    tx.update(head=head, last_turn=last_turn)
    world, noted = await tx.world(), await tx.db.notes.last(tx.game.id, notes.BUTTONS)
    labels = [label for note in noted for label in note.text.splitlines()]
    if not (tx.has_model or tx.game.blank):  # Then a label is understood only in today's language.
        labels = moves.suggestions(world)[: moves.MAX_SUGGESTIONS] or [plain(tx.lang, "play.look")]
    tx.update(turn=world.turn, over=world.ending is not None, suggestions=tuple(labels))
    await keep_cast(tx, before, [entry.id for entry in tree.back_from(old_head)])


async def save_as(tx: TableTx, name: str, automatic: bool = False) -> None:
    game, title = tx.game, (await tx.world()).seed.title
    save = Save(
        name=name,
        game=game.id,
        entry=game.head,
        title=title,
        turn=game.turn,
        at=tx.now,
        automatic=automatic,
    )
    await tx.db.saves.put(tx.chat, save)


async def autosave(tx: TableTx, always: bool = False) -> None:
    """Keep the way back to a game that is about to be left: if it is under way, or `always`."""
    saves = await tx.db.saves.all(tx.chat)
    if not always and (not tx.playing or tx.game.turn == 0):
        return
    if any(save.entry == tx.game.head for save in saves.values()):
        return
    automatic = [save for save in saves.values() if save.automatic]
    for old in [save for save in automatic[: 1 - MAX_AUTOSAVES] if save.warned]:
        await tx.db.saves.remove(tx.chat, old.name)
        automatic.remove(old)
    name = next(f"auto{n}" for n in range(1, len(saves) + 2) if f"auto{n}" not in saves)
    await save_as(tx, name, automatic=True)
    lines = [tx.say("saves.autosaved", name=name)]
    for old in automatic[: 2 - MAX_AUTOSAVES]:
        await tx.db.saves.put(tx.chat, old.but(warned=True))
        lines.append(tx.say("saves.next_to_go", name=old.name, title=old.title, turn=old.turn))
    tx.to(CHAT).post("notice", join(lines))
