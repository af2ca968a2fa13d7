"""`.nn` and `.sn`: the name that someone's rolls go under, and the card that shows it."""

from core.commands.characters.own_characters import rename
from core.commands.declaration import Call
from core.commands.seats.entering import placeholder_of
from core.commands.seats.seating import tidy_name
from core.commands.sheet_refs import sheet_of
from core.rules.sheets import Reader

_ON_A_CARD = ("san", "hp", "health", "ac", "dex")


async def nickname(call: Call) -> None:
    tx, ref, name = call.tx, await sheet_of(call, call.sender), call.option("text")
    if not name:
        call.reply.notice("habits.called", player=call.sender.name, name=ref.name)
    elif name.lower() in ("clr", "reset") and not ref.character:
        if ref.own:
            await tx.db.characters.put(ref.own.but(name=""))
        await tx.db.characters.set_nickname(tx.chat, call.sender, "")
        call.reply.notice("sheets.renamed", old=ref.name, name=call.sender.name)
    elif ref.character and tx.game.mode == "manual" and await placeholder_of(tx, call.sender):
        call.instead = f"/join character:{name}"
    else:
        await rename(call, tidy_name(name))
        renamed = await sheet_of(call, call.sender)  # The name outlasts a change of rules.
        await tx.db.characters.set_nickname(tx.chat, call.sender, renamed.name)


async def name_card(call: Call) -> None:
    """SealDice writes it into a member's nickname, which takes a right that we never ask for."""
    ref = await sheet_of(call, call.sender)
    reader, parts = Reader(ref.pack, ref.sheet), [ref.name]
    for key in (key for key in _ON_A_CARD if key in ref.pack.stats):
        most = ref.pack.stats[key].out_of
        parts.append(f"{key.upper()}{reader[key]}" + (f"/{reader.whole(most)}" if most else ""))
    call.reply.notice("habits.name_card", card=" ".join(parts))
