"""`/rest`: the pack's own rest or, where it has none, one that only refills counters."""

from core import rules
from core.commands.declaration import Call, Command, Option
from core.commands.parsing import split_verb
from core.commands.rolling import note_roll
from core.commands.rulebooks import apply_rule
from core.commands.sheet_refs import PLAYER, pack_of, split_player, subject_of
from core.locales import Refusal
from core.rules.belongings import Rest
from core.rules.rests import refills, rest_procedure

_LENGTHS = {"short": ("short", "短休", "短"), "long": ("long", "长休", "長休", "长", "長")}


async def rest(call: Call) -> None:
    tx, pack = call.tx, await pack_of(call)
    typed, player = split_player(call, call.option("length"))
    verb, details = split_verb(typed, _LENGTHS)
    details = details.removeprefix("rest").strip()
    if verb is None and (own := pack.procedure_id("rest")):  # A pack's `/rest` keeps its meaning.
        await _apply(call, own, typed, player)
        return
    if verb is None and (typed.strip() or rest_procedure(pack, "short")):
        raise Refusal("entries.which_rest")
    length: Rest = "short" if verb == "short" else "long"
    if procedure := rest_procedure(pack, length):
        await _apply(call, procedure, details, player)
        return
    if details:
        raise Refusal("entries.which_rest")
    ref = await subject_of(call, player)
    before = ref.sheet
    await ref.write(refills(before, length))
    changes = rules.describe_changes(pack, before, ref.sheet, tx.lang)
    line = tx.say(f"entries.rested_{length}", name=ref.name, changes=changes)
    call.reply.logged.post("notice", line)
    note_roll(tx, line)


async def _apply(call: Call, procedure: str, details: str, player: str) -> None:
    call.options = {"rule": procedure, "details": details, "player": player}
    await apply_rule(call)


COMMANDS = (Command("rest", rest, (Option("length", choices=tuple(_LENGTHS)), PLAYER)),)
