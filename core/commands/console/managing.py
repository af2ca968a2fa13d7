"""The keeper's hand on the table: its mode, its pace and its seats."""

import re

from core.commands.console.naming import require, take, take_player, usage
from core.commands.declaration import Call
from core.commands.play.keeper_dm import glance
from core.games.lifecycle import with_keeper
from core.games.same_story import warn_of_same_story
from core.locales import Refusal
from core.messages import Person
from core.table.transaction import CHAT, TableTx
from core.turns import approval, events, fights, rounds
from core.turns.machine import Accept, StopWaiting
from core.world.effects import Regroup
from core.world.seed import MAX_REVEALS

_DURATION = re.compile(r"(\d{1,5})\s*(m|h|d|分|小时|天)[a-z钟]*", re.IGNORECASE)
_SECONDS = {"m": 60, "分": 60, "h": 3600, "小时": 3600, "d": 86400, "天": 86400}
_LONGEST_DEADLINE = 30 * 86400


async def mode(call: Call, text: str) -> None:
    tx = call.tx
    chosen, _ = take(require(call, text), {m: m for m in ("auto", "approve", "manual")})
    if chosen != "auto":
        glance(call)
    turn = tx.turn
    if chosen == "manual" and turn and turn.brief:  # What is settled must still be told.
        await events.drop_actions(tx, keeping=turn.inputs)
    elif chosen == "manual":
        await events.abandon(tx)
    elif chosen == "auto" and turn and turn.phase in approval.PHASES:
        await events.send(tx, Accept())
    tx.update(mode=chosen)
    tx.to(CHAT).notice(f"console.mode_{chosen}")
    await call.wake()


async def pause(call: Call, text: str) -> None:
    call.tx.update(paused=True)
    call.tx.to(CHAT).notice("console.paused")


async def resume(call: Call, text: str) -> None:
    call.tx.update(paused=False, told_at=call.tx.now)
    call.tx.to(CHAT).notice("console.resumed")
    await call.wake()


async def skip(call: Call, text: str) -> None:
    """Stop waiting: for one player, or for all who have yet to act or choose."""
    tx = call.tx
    if text:
        seat, _ = await take_player(call, text)
        tx.update(passed=(*tx.game.passed, seat.person.key))
    elif tx.turn and tx.turn.phase == "choosing":
        await events.send(tx, StopWaiting())
    elif await rounds.open_actions(tx):
        await rounds.stop_waiting(tx)
    elif not events.is_busy(tx) and await fights.awaits_a_player(tx):
        await fights.go_on_without(tx)
    else:
        raise Refusal("console.nobody_acted")
    call.reply.notice("console.done")
    await call.wake()


async def deadline(call: Call, text: str) -> None:
    tx, typed = call.tx, _DURATION.fullmatch(require(call, text))
    seconds = int(typed[1]) * _SECONDS[typed[2].lower()] if typed else 0
    if text.lower() != "off" and not 0 < seconds <= _LONGEST_DEADLINE:
        raise usage(call)
    tx.configure(deadline=seconds)
    tx.to(CHAT).notice("console.deadline" if seconds else "console.no_deadline", time=text)
    await call.wake()


async def pace(call: Call, text: str) -> None:
    tx, typed = call.tx, require(call, text).lower()
    if typed not in ("default", *map(str, range(1, MAX_REVEALS + 1))):
        raise usage(call)
    tx.update(reveals_per_turn=None if typed == "default" else int(typed))
    most = tx.game.reveals_per_turn or (await tx.world()).seed.reveals_per_turn
    call.reply.notice("console.paced", most=most)


async def approve_characters(call: Call, text: str) -> None:
    if (typed := require(call, text).lower()) not in ("on", "off"):
        raise usage(call)
    call.tx.configure(approves_characters=typed == "on")
    call.tx.to(CHAT).notice(f"characters.approval_{typed}")


async def regroup(call: Call, text: str) -> None:
    require(call, text)
    tx, apart = call.tx, call.option("action") == "split"
    named = []
    while text:
        seat, text = await take_player(call, text.removeprefix("and "))
        named.append(seat.character)
    ids = tuple(dict.fromkeys(named))
    characters = (await tx.world()).characters
    for id in ids if apart else ():
        if await fights.has_to_fight(tx, id):
            raise Refusal("fight.no_splitting", name=characters[id].name)
    await tx.edit(Regroup(characters=ids, apart=apart))
    names = ", ".join(characters[id].name for id in ids)
    tx.to(CHAT).notice("console.split" if apart else "console.rejoined", names=names)
    await call.wake()


async def remove(call: Call, text: str) -> None:
    tx = call.tx
    seat, _ = await take_player(call, require(call, text), or_gone=True)
    key, game = seat.person.key, tx.game
    tx.update(seats=game.seats | {key: seat.but(present=False, removed=key != game.keeper.key)})
    taken = tx.turn.inputs if tx.turn else ()
    waiting = await tx.db.inbox.actions(tx.chat)
    theirs = (each.input_id for each in waiting if each.character == seat.character)
    await tx.db.inbox.finish(tx.chat, [id for id in theirs if id not in taken])
    tx.to(CHAT).notice("console.removed", name=seat.person.name)
    await call.wake()


async def readmit(call: Call, text: str) -> None:
    tx, seats = call.tx, call.tx.game.seats
    key, _ = take(text, {seat.person.name: key for key, seat in seats.items() if seat.removed})
    tx.update(seats=seats | {key: seats[key].but(removed=False)})
    call.reply.notice("console.done")


async def hand_over(call: Call, text: str) -> None:
    seat, _ = await take_player(call, require(call, text))
    await _make_keeper(call.tx, seat.person)
    call.tx.to(CHAT).notice("console.new_keeper", name=seat.person.name)
    await call.wake()


async def take_over(call: Call) -> None:
    """For an abandoned table. It is always done in public."""
    tx = call.tx
    tx.require_playing()
    if tx.chat.private or not call.is_admin():
        raise Refusal("console.admins_only")
    old = tx.game.keeper.name
    await _make_keeper(tx, call.sender)
    tx.to(CHAT).notice("console.taken_over", name=call.sender.name, old=old)
    await call.wake()


async def _make_keeper(tx: TableTx, person: Person) -> None:
    tx.last_game = with_keeper(tx.game, person).but(touched_at=tx.now)
    await tx.db.games.add_member(tx.game.id, person)
    await warn_of_same_story(tx, person)
    await approval.withdraw(tx)


ACTIONS = {
    "mode": mode,
    "pace": pace,
    "pause": pause,
    "resume": resume,
    "skip": skip,
    "deadline": deadline,
    "split": regroup,
    "rejoin": regroup,
    "approval": approve_characters,
    "remove": remove,
    "readmit": readmit,
    "handover": hand_over,
}
