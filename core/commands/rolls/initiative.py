"""The order of a fight, for any rule pack."""

from functools import partial

from core import dice, rules
from core.combat import roster
from core.commands.declaration import Call, Command, Option, Slow
from core.commands.fights import running
from core.commands.fights.table import OpenFight, is_on, with_fight
from core.commands.parsing import split_verb
from core.commands.rolls.initiative_text import Entrant, read_entrants, read_names
from core.commands.sheet_refs import sheet_of, subject_of
from core.locales import Refusal
from core.messages import join
from core.rules.schema.basics import fold
from core.table.transaction import TableTx

_VERBS = {
    "show": ("", "show", "list"),
    "roll": ("roll", "add", "set"),
    "next": ("next", "ed", "下一个"),
    "remove": ("remove", "del", "rm", "删除"),
    "clear": ("clear", "clr", "end", "清空"),
}
_MAX_TEXT = 600


async def initiative(call: Call) -> Slow | None:
    tx, order = call.tx, _order(call.tx)
    typed = " ".join(f"{call.option('action')} {call.option('text')}".split())
    verb, rest = split_verb(typed, _VERBS)
    if call.option("dialect") and typed.lower() in ("end", "ed"):
        verb = "pass"
    if tx.playing and verb != "show":
        call.require_place()
    if verb and len(rest) <= _MAX_TEXT and await is_on(tx):
        return await with_fight(call, partial(_in_the_fight, verb, rest))
    match verb:
        case "roll" if len(rest) <= _MAX_TEXT:
            await _roll(call, rest)
            return None
        case "next":
            order = order.next()
        case "pass":  # To SealDice, the first in the order has the turn from the start.
            order = (order if order.round else order.next()).next()
        case "remove":
            names = read_names(rest, [each.name for each in order.order])
            for name in names or [(await sheet_of(call, call.sender)).name]:
                order = order.remove(name)
        case "clear":
            order = rules.Initiative()
        case "show":
            pass
        case _:
            raise Refusal("sheets.initiative_how")
    _keep(tx, order)
    cleared = tx.say("sheets.initiative_cleared")
    call.reply.post("notice", cleared if verb == "clear" else order.describe(tx.lang))
    return None


async def _in_the_fight(verb: str, text: str, fight: OpenFight) -> None:
    """The order is then the fight's own."""
    if verb != "roll":
        same = {"next": running.next_turn, "pass": running.next_turn, "clear": running.end}
        await (same | {"show": running.show, "remove": running.remove})[verb](fight, text)
        return
    combat = fight.combat
    for entrant in read_entrants(text):
        name, roll = await _roll_for(fight.call, entrant)
        if fight.is_story:
            await fight.require_runner()
        named = [
            e for e in combat.actors.values() if fold(name) in map(fold, (e.name, e.fighter.group))
        ]
        if not (named or entrant.name):
            named = [await fight.enlist_other(await subject_of(fight.call, entrant.player))]
        for actor in named or [roster.add_name(combat, name)]:
            roster.place(combat, actor, roll.total)
        combat.events[:] = [each for each in combat.events if each.who != name]
        combat.tell("initiative", number=roll.total, rolls=[(roll, None)]).who = name
    await fight.save()


def _order(tx: TableTx) -> rules.Initiative:
    """A game's order ends with it."""
    return tx.game.initiative if tx.playing else tx.settings.initiative


def _keep(tx: TableTx, order: rules.Initiative) -> None:
    (tx.update if tx.playing else tx.configure)(initiative=order)


async def _roll(call: Call, typed: str) -> None:
    tx, order, lines, totals = call.tx, _order(call.tx), [], []
    for entrant in read_entrants(typed):
        name, roll = await _roll_for(call, entrant)
        order = order.add(name, roll.total)
        lines.append(tx.say("sheets.initiative", name=name, roll=dice.describe(roll, tx.lang)))
        totals.append(roll.total)
    _keep(tx, order)
    text = join([join(lines), order.describe(tx.lang)], "\n\n")
    call.reply.post("roll", text, data={"total": totals[0]})


async def _roll_for(call: Call, entrant: Entrant) -> tuple[str, dice.Roll]:
    ref = await subject_of(call, entrant.player)
    name, text = entrant.name or ref.name, entrant.dice
    sheet = ref.sheet if name == ref.name else rules.Sheet()
    if call.option("dialect") and not entrant.is_whole:
        text = _as_in_sealdice(ref.pack, sheet, entrant)
    roll = rules.roll_initiative(ref.pack, sheet, call.dice, text)
    if roll.label:  # Such as a name with no space before it.
        raise Refusal("sheets.initiative_how")
    return name, roll


def _as_in_sealdice(pack: rules.Pack, sheet: rules.Sheet, entrant: Entrant) -> str:
    """There `+2` is the whole bonus, and someone with no sheet rolls a d20."""
    rule = pack.initiative
    if rule and rule.dice:
        return f"{rule.dice} {entrant.dice}" if entrant.has_bonus else entrant.dice
    return entrant.dice if rule and sheet.values else f"1d20 {entrant.dice}"


COMMANDS = (Command("init", initiative, (Option("action", choices=tuple(_VERBS)), Option("text"))),)
