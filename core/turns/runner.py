"""Takes a table's turn through its phases, as far as it can go without a person.

It alternates between a transaction, which moves the turn on and reads what the next model call
needs, and that call. Any transaction can be the first after a restart.
"""

import asyncio
import logging
import time
from typing import Any

from core.delivery.drafts import Progress
from core.expr.work import TooMuchWork
from core.games.suggestions import offer_again
from core.jobs import log_labels
from core.jobs.suspects import SetAside
from core.messages import Chat
from core.store import StoreDown
from core.store.records import Turn
from core.table.tables import Superseded, Tables
from core.table.transaction import TableTx, readers_of
from core.turns import between_blows, checks, fights, preparation, rounds, ruling, settling, telling
from core.turns.events import is_busy, send
from core.turns.machine import Abandon, StopWaiting
from core.turns.steps import Answer, Step, TurnContext
from core.world.ruling import MAX_ACTIONS

log = logging.getLogger(__name__)


async def run(tables: Tables, chat: Chat, context: TurnContext) -> None:
    log_labels.table.set(chat.key)
    try:
        await _play(tables, chat, context)
    except Superseded:
        tables.waker.wake(chat)
    except StoreDown:  # The turn is stored as far as it got, and is taken up later.
        raise
    except Exception as fault:
        log.exception("A turn failed")
        context.counts["failed"] += 1
        async with tables.open(chat) as tx:
            await _give_up(tx, fault)


async def _play(tables: Tables, chat: Chat, context: TurnContext) -> None:
    """One turn. If more wait behind it, it wakes the table again."""
    async with context.watch("begin"), tables.open(chat) as tx:
        step = await _advance(tx, context) if tx.last_game else None
        interruption = tables.waker.interruptions.expect(chat)
        if step is None:
            await _rest(tx)
            return
    async with Progress.shown(tables.outbox, step.seen_in, tx.lang) as progress:
        while step:
            answer, turn = await _unless(interruption, step, progress), tx.turn
            async with context.watch(str(_version(turn))), tables.open(chat, epoch=tx.epoch) as tx:
                if _version(tx.turn) != _version(turn):
                    raise Superseded
                await answer(tx)
                if (step := await _advance(tx, context)) is None:
                    await _rest(tx)
            progress.draft = None


async def _advance(tx: TableTx, context: TurnContext) -> Step | None:
    """Move the turn on until it needs the model, waits for a person, or has ended."""
    if tx.chat in tx.writes.wake_ups:
        return None
    if step := await preparation.step(tx, context):
        return step
    if step := await between_blows.catch_up(tx, context.dice):
        return step
    if not (context.has_begun or is_busy(tx)):
        await rounds.gather(tx)
    while turn := tx.turn:
        context.has_begun = True
        log_labels.turn.set(f"{tx.game.id}/{tx.game.turn + (not turn.brief)}")
        match turn.phase:
            case "ruling":
                step = await ruling.step(tx, turn, context)
            case "rolling":
                await checks.roll(tx, turn, context.dice)
            case "choosing" if tx.now >= (turn.wake_at or 0):
                await send(tx, StopWaiting())
            case "resolving" if any(each.unresolved for each in turn.plan.attempts):
                step = await ruling.resolving_step(tx, turn, context)
            case "resolving":
                if not (step := await fights.preparing(tx, turn)):
                    await settling.settle(tx, turn, context.dice)
            case "drafting" | "telling":
                step = await telling.step(tx, turn, context)
                if tx.turn is None:
                    await _after_telling(tx, turn, context)
            case _:
                return None
        if step:
            return step
    # Not if it found no turn, or a paused table would wake itself for ever.
    if context.has_begun and (await tx.db.inbox.actions(tx.chat) or await fights.patience_ends(tx)):
        tx.wake()
    return None


async def _after_telling(tx: TableTx, turn: Turn, context: TurnContext) -> None:
    seconds = time.monotonic() - context.started_at
    log.info("Told in %.1f s, as ruled by: %s", seconds, turn.plan.source)
    context.counts["told_plainly" if turn.trouble else "told"] += 1
    model = context.model(tx, [each.action for each in turn.plan.attempts])
    # The keeper's own narration needs no model, so nothing has yet asked whether they may spend.
    if model and turn.plan.source == "keeper" and await context.access.refusal(tx, tx.game.keeper):
        model = None
    await context.stager.follow(tx, turn, model)
    if model and tx.playing and not turn.plan.scene and tx.game.mode != "manual":
        await context.upkeep.follow(tx, model, context.crowded)


async def _rest(tx: TableTx) -> None:
    """Unless it has more to play, the table now waits for a person or for its alarm."""
    if tx.chat in tx.writes.wake_ups:
        return
    await tx.db.inbox.finish_commands(tx.chat)
    if tx.turn and tx.turn.wake_at:
        tx.wake(at=tx.turn.wake_at)


def _version(turn: Turn | None) -> tuple[str, int] | None:
    return (turn.entry, turn.version) if turn else None


async def _unless(interruption: asyncio.Future[None], step: Step, progress: Progress) -> Answer:
    asking = asyncio.create_task(step.ask(progress))
    either: list[asyncio.Future[Any]] = [asking, interruption]
    try:
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
    finally:
        asking.cancel()
        await asyncio.wait([asking])
    if asking.cancelled():
        raise Superseded
    return asking.result()


async def _give_up(tx: TableTx, fault: Exception) -> None:
    """Free the table after a fault of our own, and say whether the turn counted."""
    turn, waiting = tx.turn, await tx.db.inbox.actions(tx.chat)
    own = [action for action in waiting if turn and action.input_id in turn.inputs]
    if turn and turn.brief:
        tx.to(readers_of(tx.game, turn.plan.scene)).post("error", tx.say("play.not_told"))
    elif isinstance(fault, SetAside | TooMuchWork):  # Trying again would not help.
        own = own or waiting[:MAX_ACTIONS]
        why = fault.key if isinstance(fault, TooMuchWork) else "access.set_aside"
        for scene in {action.scene for action in own}:
            tx.to(readers_of(tx.game, scene)).post("error", tx.say(why))
    else:
        own = own or waiting[:MAX_ACTIONS]
        for action in own:
            offer_again(tx, action, tx.say("play.not_saved", name=action.name))
    await tx.db.inbox.finish(tx.chat, [action.input_id for action in own])
    if turn:
        await send(tx, Abandon())
    if len(own) < len(waiting):
        tx.wake()
    await _rest(tx)
