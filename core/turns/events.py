"""Sends events to a table's turn, and does what goes with stopping one."""

from collections.abc import Sequence

from core.games import lifecycle
from core.games.rewinding import autosave
from core.games.suggestions import suggest
from core.logs import amending
from core.memory.chronicle import forget_telling
from core.messages import Person, new_id
from core.store.records import Turn
from core.table import tracker
from core.table.transaction import CHAT, TableTx
from core.turns.machine import UNDER_WAY, Abandon, Event, Stop, advance
from core.world import moves


async def send(tx: TableTx, event: Event, to: Turn | None = None) -> Turn:
    """To the turn under way, or to a new one. `to` is a past turn, while none is under way."""
    turn = advance(to or tx.turn or Turn(), event)
    tx.turn = turn if turn.phase in UNDER_WAY else None
    if tx.turn is None:
        await tx.db.inbox.finish(tx.chat, turn.inputs)
        if turn.brief:
            await tx.db.games.end_turn(turn)
    return turn


def is_busy(tx: TableTx) -> bool:
    """Whether a turn is past gathering its actions."""
    return tx.turn is not None and tx.turn.phase != "gathering"


def wants_review(tx: TableTx) -> bool:
    return tx.game.mode == "approve"


async def abandon(tx: TableTx, event: Event | None = None, quietly: bool = False) -> None:
    """Drop the turn under way and the actions that wait for one, and retire the old buttons."""
    turn = tx.turn
    await drop_actions(tx, turn.inputs if turn and turn.brief else (), quietly)
    if turn:
        await send(tx, event or Abandon())
    tx.update(epoch=new_id(), passed=())


async def stop(tx: TableTx, person: Person) -> None:
    """What is under way stops. If they can see nothing that is, their latest scene is taken out."""
    under_way, waiting = tx.turn, await tx.db.inbox.actions(tx.chat)
    is_ruling = is_busy(tx)  # While a round only gathers, the scene in view is the last one.
    await abandon(tx, Stop())
    if under_way and under_way.brief:
        await _take_out(tx, under_way)
        if tx.game.can_read(person, under_way.plan.scene):
            return
    elif is_ruling and any(tx.game.can_read(person, action.scene) for action in waiting):
        assert under_way
        await amending.take_out(tx, under_way)
        return
    tree = await tx.db.saves.tree(tx.game.id)
    for entry in (each for each in tree.back_from(tx.game.head) if each.is_turn):
        turn = await tx.db.games.turn_at(entry.id)
        if turn and tx.game.can_read(person, turn.plan.scene):
            await _take_out(tx, await send(tx, Stop(), to=turn))
            return


async def _take_out(tx: TableTx, turn: Turn) -> None:
    """Its words reach no later prompt, recap or button. What it did to the world stands."""
    await tx.db.outbox.withdraw(turn.entry, ("story", "speech", "staging"))
    await forget_telling(tx, turn.entry)
    await amending.take_out(tx, turn)
    if not turn.plan.scene:
        suggest(tx, moves.suggestions(await tx.world()))


async def drop_actions(tx: TableTx, keeping: Sequence[str], quietly: bool = False) -> None:
    dropped = [each for each in await tx.db.inbox.actions(tx.chat) if each.input_id not in keeping]
    await tx.db.inbox.finish(tx.chat, [action.input_id for action in dropped])
    if quietly:
        return
    if names := ", ".join(dict.fromkeys(each.name for each in dropped if not each.scene)):
        tx.to(CHAT).notice("play.dropped", names=names)
    for action in dropped:
        if action.scene and action.person:
            tx.to(action.person).notice("play.dropped", names=action.name)


async def end_game(tx: TableTx) -> None:
    await abandon(tx)
    tracker.close(tx)
    await lifecycle.close(tx)


async def make_way(tx: TableTx) -> None:
    """For another game: the one that is running is saved and ended."""
    if tx.playing:
        await autosave(tx)
        await end_game(tx)
