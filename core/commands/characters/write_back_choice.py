"""An owner's choice between a character as it is and as a game left it."""

from core.commands.declaration import Call, Command
from core.commands.shelves import pack_named, packs_of
from core.games.sheet_steps import revised
from core.games.write_back import ask_owner, offered
from core.locales import Refusal
from core.rules import Pack
from core.store.records import OwnedCharacter


async def ask_again(call: Call) -> None:
    """By DM, for each choice that the sender has yet to make."""
    tx, person = call.tx, call.sender
    for own in await tx.db.characters.awaiting_choice(person):
        for each in own.homecomings:
            if pack := await _pack(call, own):
                ask_owner(tx, person, pack, own, each)


async def choose(call: Call) -> None:
    tx, wanted = call.tx, call.option("homecoming")
    own = await tx.db.characters.get(call.sender, call.option("character"))
    chosen = next((each for each in own.homecomings if each.id == wanted), None) if own else None
    if own is None or chosen is None:
        raise Refusal("play.stale_button")
    name, takes = own.name or call.sender.name, bool(call.option("take"))
    if takes and call.option("revision") != str(own.revision):
        call.reply.notice("characters.changed_again", name=name)
        await ask_again(call)
        return
    if takes:
        pack = await _pack(call, own) or await pack_named(call, own.pack)
        own = revised(own, offered(pack, own, chosen), by_owner=True)
    left = tuple(each for each in own.homecomings if each is not chosen)
    await tx.db.characters.put(own.but(homecomings=left))
    key = "characters.took_games" if takes else "characters.kept_mine"
    call.reply.notice(key, name=name, title=chosen.title)


async def _pack(call: Call, own: OwnedCharacter) -> Pack | None:
    """A game has its own copy of its rules, which may since have left the shelf."""
    played = (await call.tx.world()).pack if call.tx.last_game else None
    return played if played and played.id == own.pack else (await packs_of(call)).get(own.pack)


COMMANDS = (Command("homecoming", choose, listed=False, anywhere=True),)
