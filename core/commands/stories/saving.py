"""Saves, undo and telling a turn again."""

from collections.abc import Mapping
from itertools import islice

from core.commands.declaration import Call, Command, Option
from core.commands.parsing import split_verb
from core.commands.play.status import recap
from core.commands.rights import guarding_rules, require_right
from core.commands.sheet_refs import pack_of
from core.games import lifecycle
from core.games.rewinding import autosave, rewind, save_as
from core.games.same_story import warn_of_same_story
from core.locales import Refusal, unknown
from core.messages import bullets, join
from core.store.records import Save, Turn
from core.store.saves import Tree
from core.table.transaction import CHAT, TableTx
from core.turns import events, fights
from core.turns.machine import Retell

MAX_SAVES = 50
MAX_SAVE_NAME = 40

_VERBS = {"list": ("", "list"), "rename": ("rename",), "delete": ("delete",)}


async def save(call: Call) -> None:
    tx = call.tx
    is_a_throw = (await pack_of(call)).stat_id(f"{call.option('name').partition(' ')[0]} save")
    if is_a_throw and not tx.playing:
        raise Refusal("habits.saving_throw")
    call.require_place()
    name = _name(call.option("name") or f"turn{tx.game.turn}")
    saves = await tx.db.saves.all(tx.chat)
    if old := saves.get(name.casefold()):
        call.require_keeper(await tx.db.games.game(old.game))
    if sum(not each.automatic for each in saves.values() if each is not old) >= MAX_SAVES:
        raise Refusal("saves.too_many", limit=MAX_SAVES)
    await save_as(tx, name)
    key = "saves.replaced" if old else "saves.saved"
    call.reply.notice(key, name=name, turn=tx.game.turn)
    if is_a_throw:
        call.reply.notice("habits.saving_throw")


async def load(call: Call) -> None:
    tx = call.tx
    wanted = _find(await tx.db.saves.all(tx.chat), call.option("name"))
    game, latest = await tx.db.games.game(wanted.game), tx.last_game
    if tx.playing or not (latest and latest.is_kept_by(call.sender)):
        call.require_keeper(latest if tx.playing else game)
    if not tx.playing or game.id != tx.settings.game:
        await require_right(call, "start")
    if game.id == tx.settings.game:
        await autosave(tx)
    else:
        await call.require_storage()
        await events.make_way(tx)
        async with guarding_rules(call):
            await lifecycle.switch_to(tx, lifecycle.with_roles(game, call.sender, latest))
        if not game.is_kept_by(call.sender):
            await tx.db.games.add_member(game.id, call.sender)
            tx.to(CHAT).notice("console.new_keeper", name=call.sender.name)
        await warn_of_same_story(tx, call.sender)
    await _rewind(tx, await tx.db.saves.tree(wanted.game), wanted.entry)
    call.reply.logged.notice("saves.loaded", name=wanted.name, turn=wanted.turn)
    await _resume(call)


async def undo(call: Call) -> None:
    tx, typed = call.tx, call.option("turns") or "1"
    call.require_keeper()
    if not tx.playing:
        await require_right(call, "start")
    if not typed.isdecimal() or len(typed) > 9 or int(typed) < 1:
        raise Refusal("saves.undo_how")
    is_told = tx.turn and tx.turn.brief
    unsettled = not is_told and bool(events.is_busy(tx) or await tx.db.inbox.actions(tx.chat))
    ended_by_hand = tx.game.over and not (await tx.world()).ending
    # A turn that has not settled yet, or an /endgame, is the first thing to be undone.
    count = int(typed) - (unsettled or ended_by_hand)
    tree = await tx.db.saves.tree(tx.game.id)
    turns = list(islice((each for each in tree.back_from(tx.game.head) if each.is_turn), count))
    if len(turns) < count:
        for back in () if turns else reversed((await tx.db.saves.all(tx.chat)).values()):
            if back.game == tx.game.follows:
                raise Refusal("campaign.undo_before", name=back.name, title=back.title)
        raise Refusal("saves.too_far" if turns else "saves.nothing_to_undo", turns=len(turns))
    await _rewind(tx, tree, str(turns[-1].parent) if turns else tx.game.head)
    call.reply.logged.notice("saves.undone", name=call.sender.name, turn=tx.game.turn)
    await _resume(call)


async def saves(call: Call) -> None:
    tx, taken = call.tx, await call.tx.db.saves.all(call.tx.chat)
    verb, rest = split_verb(f"{call.option('action')} {call.option('text')}", _VERBS)
    if verb == "list":
        listed = [s.model_dump(include={"name", "title", "turn", "at"}) for s in taken.values()]
        heading = tx.say("saves.list" if listed else "saves.none")
        lines = bullets(tx.say("saves.entry", **each) for each in listed)
        call.reply.post("notice", join([heading, lines]), data={"saves": listed})
        return
    if verb is None or not rest:
        raise Refusal("saves.how")
    # A name may hold spaces, so the old one is the longest that the text starts with.
    starts = (name for name in taken if f"{rest.casefold()} ".startswith(f"{name} "))
    old = _find(taken, max(starts, key=len, default=rest) if verb == "rename" else rest)
    game = await tx.db.games.game(old.game)
    if not (game.is_kept_by(call.sender) or (verb == "delete" and call.is_admin())):
        call.require_keeper(game)
    await tx.db.saves.remove(tx.chat, old.name)
    if verb == "delete":
        call.reply.notice("saves.deleted", name=old.name)
        return
    new = _name(rest[len(old.name) :].strip().removeprefix("to "))
    if new.casefold() in taken.keys() - {old.name.casefold()}:
        raise Refusal("saves.name_taken", name=new)
    if old.automatic and sum(not each.automatic for each in taken.values()) >= MAX_SAVES:
        raise Refusal("saves.too_many", limit=MAX_SAVES)
    await tx.db.saves.put(tx.chat, old.but(name=new, automatic=False, warned=False))
    call.reply.notice("saves.renamed", old=old.name, new=new)


async def retry(call: Call) -> None:
    """Tell the last turn again: the same outcome and dice, in new words."""
    tx = call.tx
    call.require_place()
    if events.is_busy(tx) or await tx.db.inbox.actions(tx.chat):
        raise Refusal("play.busy")
    turn = await tx.db.games.turn_at(tx.game.last_turn)
    if turn is None:
        raise Refusal("play.nothing_to_retell")
    if turn.phase == "stopped":
        raise Refusal("safety.stopped")
    if not tx.game.can_read(call.sender, turn.plan.scene):
        raise Refusal("play.not_yours_to_retell")
    if tx.game.mode == "manual":
        call.require_keeper()
    await call.require_model_access()
    await events.abandon(tx)  # Which retires the old buttons, and any summary being written.
    await _tell_again(call, turn)


async def _tell_again(call: Call, turn: Turn) -> None:
    call.pay_for(turn)
    call.tx.update(over=False)  # If it is the last turn, its telling ends the game again.
    await events.send(call.tx, Retell(events.wants_review(call.tx)), to=turn)
    await call.wake()


async def _rewind(tx: TableTx, tree: Tree, head: str) -> None:
    cancelled = tx.turn
    await events.abandon(tx)
    await rewind(tx, tree, head, cancelled)


async def _resume(call: Call) -> None:
    """Show where a rewind has led. A turn that was cut short before it was told is told now."""
    turn = await call.tx.db.games.turn_at(call.tx.game.last_turn)
    if turn and turn.phase == "interrupted":
        await _tell_again(call, turn)
    else:
        await recap(call, briefly=True)
        if await fights.needs_taking_up(call.tx):
            await call.wake()


def _name(typed: str) -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= MAX_SAVE_NAME:
        raise Refusal("saves.bad_name", limit=MAX_SAVE_NAME)
    return name


def _find(known: Mapping[str, Save], typed: str) -> Save:
    name = _name(typed)
    if name.casefold() in known:
        return known[name.casefold()]
    raise unknown("saves.unknown", name, (each.name for each in known.values()))


async def _save_names(call: Call) -> list[tuple[str, str]]:
    known = reversed((await call.tx.db.saves.all(call.tx.chat)).values())
    return call.matching((f"{each.name} ({each.title}, {each.turn})", each.name) for each in known)


COMMANDS = (
    Command("save", save, (Option("name"),), in_order=True),
    Command("load", load, (Option("name", True, complete=_save_names),), in_order=True),
    Command("saves", saves, (Option("action", choices=tuple(_VERBS)), Option("text"))),
    Command("undo", undo, (Option("turns"),), in_order=True, common=True),
    Command("retry", retry, in_order=True),
)
