"""Decides which actions are played together, and when a round has waited long enough."""

from collections.abc import Sequence
from datetime import UTC, datetime

from core.messages import Person
from core.rules import out_of_play
from core.table.transaction import CHAT, Replies, TableTx
from core.turns import fights
from core.turns.events import send
from core.turns.machine import Abandon, CloseRound, Wait
from core.world.ruling import MAX_ACTIONS
from core.world.scenes import is_apart, place_of
from core.world.state import World
from core.world.turn import Action

_REMIND_AT = 0.75  # Of the way to a deadline.


async def gather(tx: TableTx) -> None:
    """Close the round if it is due, and otherwise have it wait. A private scene never waits."""
    waiting = await tx.db.inbox.actions(tx.chat)
    if not waiting and (ends := await fights.patience_ends(tx)):
        if tx.now < ends:
            await send(tx, Wait(ends))
            return
        waiting = [await fights.go_on_without(tx)]
    if not waiting or tx.game.paused:
        if tx.turn:
            await send(tx, Abandon())
        return
    most = MAX_ACTIONS if await shares_turns(tx) else 1
    if scene := next((action.scene for action in waiting if action.scene), None):
        actions = [action for action in waiting if action.scene == scene][:most]
    else:
        until = []
        for group in _by_place(await tx.world(), waiting):
            if not (open_until := await _open_until(tx, group)):
                break
            until.append(open_until)
        else:
            await send(tx, Wait(min(until)))
            return
        actions = _in_initiative_order(tx, group[:most])
    await send(tx, CloseRound(tuple(action.input_id for action in actions)))


async def shares_turns(tx: TableTx) -> bool:
    """With no model each move needs the last one's outcome. A fight by post is the exception."""
    return tx.has_model or bool(tx.settings.deadline and (await tx.world()).is_fighting)


def _by_place(world: World, actions: Sequence[Action]) -> list[list[Action]]:
    """Each group of a split party has rounds of its own."""
    groups: dict[str | None, list[Action]] = {}
    for action in actions:
        groups.setdefault(place_of(world, action.character), []).append(action)
    return [*groups.values()]


async def _open_until(tx: TableTx, waiting: Sequence[Action]) -> float | None:
    if await fights.is_in_a_fight(tx, waiting[0].character):
        return None
    deadline, closes = tx.settings.deadline, await _closing_time(tx, waiting)
    awaited = await awaited_players(tx, waiting) if await shares_turns(tx) else []
    if awaited and tx.now < closes:
        reminds, reminded = closes - deadline * (1 - _REMIND_AT), tx.game.reminded.split("\n")
        if deadline and waiting[0].input_id not in reminded:
            if tx.now < reminds:
                return reminds
            tx.update(reminded="\n".join([waiting[0].input_id, *reminded[: len(tx.game.party)]]))
            await _remind(tx, awaited, closes)
        return closes
    _go_on_without(tx, awaited)
    if tx.game.passed:
        playing = {person.key for person in (await _players_with(tx, waiting)).values()}
        seated = {person.key for person in tx.game.party.values()}
        tx.update(passed=tuple(key for key in tx.game.passed if key in seated - playing))
    return None


async def open_actions(tx: TableTx) -> list[Action]:
    """The public actions that have not yet gone to the Referee."""
    taken = tx.turn.inputs if tx.turn else ()
    return [a for a in await tx.db.inbox.actions(tx.chat) if not (a.scene or a.input_id in taken)]


async def stop_waiting(tx: TableTx) -> None:
    """Whoever has yet to act sits this round out."""
    awaited = await awaited_players(tx, await open_actions(tx))
    _go_on_without(tx, awaited)
    tx.update(passed=(*tx.game.passed, *(person.key for person in awaited)))


def _go_on_without(tx: TableTx, awaited: Sequence[Person]) -> None:
    if awaited and tx.settings.deadline:
        tx.to(CHAT).notice("rounds.without", names=", ".join(person.name for person in awaited))


async def _closing_time(tx: TableTx, waiting: Sequence[Action]) -> float:
    """Time spent waiting on the turn before does not count, unless it may be another group's."""
    told_at = 0 if (await tx.world()).elsewhere.keys() & tx.game.party else tx.game.told_at
    if tx.settings.deadline:
        return max(waiting[0].at, told_at) + tx.settings.deadline
    return max(waiting[-1].at, told_at) + tx.config.round_quiet


async def _players_with(tx: TableTx, waiting: Sequence[Action]) -> dict[str, Person]:
    """Those at the places where these actions are made. With no action, everyone."""
    world = await tx.world()
    places = {place_of(world, action.character) for action in waiting}
    return {id: p for id, p in tx.game.party.items() if not places or place_of(world, id) in places}


async def awaited_players(tx: TableTx, waiting: Sequence[Action]) -> list[Person]:
    world, acted = await tx.world(), {action.character for action in waiting}
    return [
        person
        for id, person in (await _players_with(tx, waiting)).items()
        if id not in acted
        and person.key not in tx.game.passed
        and not is_apart(world, id)
        and not out_of_play(world.pack, world.characters[id].sheet)
    ]


async def beside(tx: TableTx, character: str) -> list[Action]:
    """The open actions of this character's round."""
    world = await tx.world()
    here = place_of(world, character)
    return [each for each in await open_actions(tx) if place_of(world, each.character) == here]


async def show_awaited(tx: TableTx, to: Replies, waiting: Sequence[Action]) -> None:
    for group in _by_place(await tx.world(), waiting):
        awaited, closes = await awaited_players(tx, group), await _closing_time(tx, group)
        names = ", ".join(person.name for person in awaited)
        if not awaited or not await shares_turns(tx) or closes <= tx.now:
            continue
        if tx.settings.deadline:
            to.post("notice", tx.say("rounds.due", names=names, time=_utc(closes)), when=closes)
        else:
            to.notice("rounds.waiting", names=names, seconds=round(tx.config.round_quiet))


async def _remind(tx: TableTx, awaited: Sequence[Person], closes: float) -> None:
    text = tx.say("rounds.reminder", title=(await tx.world()).seed.title, time=_utc(closes))
    for person in awaited:
        tx.to(person).post("notice", text, when=closes)


def _in_initiative_order(tx: TableTx, actions: Sequence[Action]) -> list[Action]:
    places = {each.name: place for place, each in enumerate(tx.game.initiative.order)}
    return sorted(actions, key=lambda action: places.get(action.name, len(places)))


def _utc(when: float) -> str:
    return f"{datetime.fromtimestamp(when, UTC):%Y-%m-%d %H:%M} UTC"
