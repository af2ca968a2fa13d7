"""The order of a fight, for any rule pack."""

import re

from core import dice, rules
from core.commands.declaration import Call, Command, Option
from core.commands.parsing import split_verb
from core.commands.sheet_refs import sheet_of
from core.locales import Refusal
from core.messages import join
from core.table.transaction import TableTx

_VERBS = {
    "show": ("", "show", "list"),
    "roll": ("roll", "add", "set"),
    "next": ("next", "ed", "下一个"),
    "remove": ("remove", "del", "rm", "删除"),
    "clear": ("clear", "clr", "end", "清空"),
}
_DICE_WORD = r"(?:[=+\-＋－]?[\d(（][!-~]*|[+\-＋－]\s*\d+|d\d[!-~]*|adv\b|dis\b|优势|劣势)"
# The dice may stand before the name or after it: `+2 goblin`, `goblin 15`.
_DICE_FIRST = re.compile(rf"(?P<dice>(?:{_DICE_WORD}\s*)+)(?P<name>.*)", re.IGNORECASE)
_NAME_FIRST = re.compile(rf"(?P<name>.*?)(?P<dice>(?:\s+{_DICE_WORD}){{0,3}})", re.IGNORECASE)
_MAX_TEXT = 120


async def initiative(call: Call) -> None:
    tx, order = call.tx, _order(call.tx)
    typed = " ".join(f"{call.option('action')} {call.option('text')}".split())
    verb, rest = split_verb(typed, _VERBS)
    if tx.playing and verb != "show":
        call.require_place()
    match verb:
        case "roll" if len(rest) <= _MAX_TEXT:
            await _roll(call, rest)
            return
        case "next":
            order = order.next()
        case "remove":
            order = order.remove(rest or (await sheet_of(call, call.sender)).name)
        case "clear":
            order = rules.Initiative()
        case "show":
            pass
        case _:
            raise Refusal("sheets.initiative_how")
    _keep(tx, order)
    cleared = tx.say("sheets.initiative_cleared")
    call.reply.post("notice", cleared if verb == "clear" else order.describe(tx.lang))


def _order(tx: TableTx) -> rules.Initiative:
    """A game's order ends with it."""
    return tx.game.initiative if tx.playing else tx.settings.initiative


def _keep(tx: TableTx, order: rules.Initiative) -> None:
    (tx.update if tx.playing else tx.configure)(initiative=order)


async def _roll(call: Call, typed: str) -> None:
    tx, ref = call.tx, await sheet_of(call, call.sender)
    parts = _DICE_FIRST.match(typed) or _NAME_FIRST.fullmatch(typed)
    assert parts
    name = parts["name"].strip() or ref.name
    sheet = ref.sheet if name == ref.name else rules.Sheet()
    roll = rules.roll_initiative(ref.pack, sheet, call.dice, parts["dice"].strip(" ="))
    _keep(tx, order := _order(tx).add(name, roll.total))
    line = tx.say("sheets.initiative", name=name, roll=dice.describe(roll, tx.lang))
    text = join([line, order.describe(tx.lang)], "\n\n")
    call.reply.post("roll", text, data={"total": roll.total})


COMMANDS = (Command("init", initiative, (Option("action", choices=tuple(_VERBS)), Option("text"))),)
