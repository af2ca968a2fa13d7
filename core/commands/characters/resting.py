"""`/rest`: the pack's own rest or, where it has none, one that only refills counters."""

from functools import partial

from core import rules
from core.commands.declaration import Call, Command, Option, Slow
from core.commands.fights import applying
from core.commands.parsing import split_verb
from core.commands.parties import for_each, party_of
from core.commands.rolls.rolling import note_roll
from core.commands.rolls.rulebooks import apply_rule
from core.commands.sheet_refs import PLAYER, SheetRef, pack_of, split_player, subject_of
from core.locales import Refusal
from core.messages import Markdown, join
from core.rules.belongings import Rest
from core.rules.rests import refills, rest_procedure

_LENGTHS = {"short": ("short", "短休", "短"), "long": ("long", "长休", "長休", "长", "長")}
_ALONE = ("me", "alone", "我")


async def rest(call: Call) -> Slow | None:
    tx, pack = call.tx, await pack_of(call)
    typed, player = split_player(call, call.option("length"))
    verb, details = split_verb(typed, _LENGTHS)
    details = details.removeprefix("rest").strip()
    if verb is None and (own := pack.procedure_id("rest")):  # A pack's `/rest` keeps its meaning.
        return await _apply(call, own, typed, player)
    if verb is None and (typed.strip() or rest_procedure(pack, "short")):
        raise Refusal("entries.which_rest")
    length: Rest = "short" if verb == "short" else "long"
    await applying.require_peace(call)
    is_alone = details.lower() in _ALONE
    # Anything else, such as a number of dice, is for one person to say.
    party = [] if player or details else await party_of(call, together=True)
    has_company = len(party) > 1 or any(not each.is_senders for each in party)
    if has_company and await _may_lead(party):
        _tell(call, join(await for_each(party, partial(_rest, length))))
        return await applying.after_rest(call, party, length)
    slow = None
    if procedure := rest_procedure(pack, length):
        slow = await _apply(call, procedure, "" if is_alone else details, player)
    elif details and not is_alone:
        raise Refusal("entries.which_rest")
    else:
        _tell(call, await _rest(length, await subject_of(call, player)))
    if has_company:
        too = tx.choice("levels.rest_too", "rest", length=f"{length} me")
        call.reply.ask(tx.say(f"levels.others_{length}"), too, epoch=tx.epoch)
    return slow


def _tell(call: Call, text: Markdown) -> None:
    call.reply.post("notice", text)
    note_roll(call.tx, text)


async def _may_lead(party: list[SheetRef]) -> bool:
    """Whether the sender may rest them all. It spends their dice, so others are only invited."""
    try:
        for ref in party:
            await ref.require_may_change("server.not_your_sheet", on_trust=True)
    except Refusal:
        return False
    return True


async def _rest(length: Rest, ref: SheetRef) -> Markdown:
    tx, pack, before = ref.tx, ref.pack, ref.sheet
    if procedure := rest_procedure(pack, length):
        run = rules.run_procedure(pack, before, procedure, "", ref.call.dice, tx.lang, ref.variant)
        await ref.write(run.changes)
        await ref.remember(None)
        changes = join((Markdown(line.text) for line in run.lines), " · ")
    else:
        await ref.write(refills(before, length))
        changes = rules.describe_changes(pack, before, ref.sheet, tx.lang)
    return tx.say(f"entries.rested_{length}", name=ref.name, changes=changes)


async def _apply(call: Call, procedure: str, details: str, player: str) -> Slow | None:
    call.options = {"rule": procedure, "details": details, "player": player}
    return await apply_rule(call)


COMMANDS = (Command("rest", rest, (Option("length", choices=tuple(_LENGTHS)), PLAYER)),)
