"""`.set`: the die that a bare `.r` rolls here, or the rules that bring their own."""

from contextlib import suppress

from core.commands.declaration import Call, Slow
from core.commands.rights import require_may_set_rules
from core.commands.rolls.rulebooks import choose_rules
from core.commands.sheet_refs import sheet_of
from core.dice.limits import MAX_SIDES
from core.locales import Refusal
from core.rules import find_pack


async def set_die(call: Call) -> Slow | None:
    typed = call.option("sides").lower()
    sides = "0" if typed in ("clr", "clear") else typed.removeprefix("d")
    if "--my" in typed:
        raise Refusal("habits.own_die")
    if sides.isdecimal():
        if len(sides) > 9 or int(sides) > MAX_SIDES:
            raise Refusal("dice.too_many_sides", limit=f"{MAX_SIDES:,}")
        await require_may_set_rules(call)
        call.tx.configure(default_die=int(sides))
    elif typed not in ("", "info"):
        with suppress(Refusal):  # Found at once, it holds for the roll that is typed next.
            typed = find_pack(call.packs, typed).id
        call.options = {"name": typed}
        return await choose_rules(call)
    ref = await sheet_of(call, call.sender)
    call.reply.notice("habits.default_die", sides=call.tx.default_die(ref.pack))
    return None
