"""A character that was made, rolled or imported becomes the sender's own."""

from core.commands.declaration import Call
from core.commands.seats.admitting import bring
from core.commands.seats.entering import has_namesake
from core.commands.seats.seating import tidy_name
from core.commands.sheet_refs import belonging_of, in_game
from core.world.state import Character


async def adopt(
    call: Call, character: Character, made_here: bool = False, needs_approval: bool = False
) -> Character:
    """Make it their current character here, and seat them as it if a game is running.

    It is kept under the chat's rules, or under `call.pack` if that is set. It never replaces
    another: if its name is taken it gets a number, and they are told. One that the bot has
    `made_here` keeps its name, and enters unasked unless it `needs_approval`. Returns it as kept.
    """
    mine, wanted = await belonging_of(call), tidy_name(character.name) or call.sender.name
    await call.require_storage(len(character.model_dump_json()))
    kept = character.but(name=wanted if made_here else mine.unused_name(wanted), origin="")
    if kept.name != wanted:
        call.reply.notice("characters.numbered", wanted=wanted, name=kept.name)
    own = await mine.add(kept)
    if await in_game(call):
        if await has_namesake(call.tx, call.sender, kept.name):
            call.reply.notice("characters.kept_outside", name=kept.name)
        else:
            await bring(call, own, approved=made_here and not needs_approval)
    return kept
