"""Bringing one's own character into a game, with its keeper's approval if they ask for that."""

from core.commands.declaration import Call, Command
from core.commands.seats.entering import (
    enter_copy,
    enter_placeholder,
    is_theirs,
    require_no_namesake,
    require_welcome,
    sit,
)
from core.games import write_back
from core.games.belonging import Belonging
from core.locales import Refusal
from core.messages import Person
from core.rules import sheet_card
from core.store.records import OwnedCharacter, Seat
from core.table.transaction import CHAT, TableTx
from core.world.state import World


async def bring(call: Call, own: OwnedCharacter, approved: bool = False) -> Seat:
    """Seat the sender as a copy of it. If the keeper must approve it, ask, and seat them anyhow."""
    tx, person, world = call.tx, call.sender, await call.tx.world()
    require_welcome(tx, person)
    if id := _copy_of(tx, world, person, own):
        return await sit(call, person, id)
    if own.name:
        await require_no_namesake(tx, person, own.name)
    if approved or not tx.settings.approves_characters or tx.game.is_kept_by(person):
        return await enter_copy(call, person, own)
    old = tx.game.seats.get(person.key)
    if not tx.game.seat_of(person):
        has_one = old and old.character in world.characters
        await (sit(call, person, old.character) if old and has_one else enter_placeholder(call))
    await _ask_keeper(call, own)
    return tx.game.seats[person.key]


def _copy_of(tx: TableTx, world: World, person: Person, own: OwnedCharacter) -> str | None:
    for id, copy in world.characters.items():
        original = tx.game.originals.get(write_back.key_of(id, copy))
        if own.id == (original.id if original else copy.origin) and is_theirs(tx, person, id):
            return id
    return None


def _request(tx: TableTx, own: OwnedCharacter) -> str:
    return f"{tx.game.id}:{own.id}:{own.revision}"


async def _ask_keeper(call: Call, own: OwnedCharacter) -> None:
    tx, person, chat = call.tx, call.sender, call.tx.to(CHAT)
    pack, name = (await tx.world()).pack, own.name or person.name
    await (await Belonging.of(tx, pack.id, person)).keep(asked=_request(tx, own))
    chat.post("notice", sheet_card(pack, own.sheet, name, tx.lang))
    options = {"character": own.id, "request": _request(tx, own)}
    chat.ask(
        tx.say("characters.asks", name=person.name, character=name, keeper=tx.game.keeper.name),
        tx.choice("characters.approve", "admit", approve="yes", **options),
        tx.choice("characters.decline", "admit", **options),
    )


async def admit(call: Call) -> None:
    """The keeper's answer, which holds only for the sheet that was shown."""
    tx, request = call.tx, call.option("request")
    tx.require_playing()
    call.require_keeper()
    pack = (await tx.world()).pack.id
    for person in (seat.person for seat in tx.game.seats.values() if seat.present):
        if (await tx.db.characters.roster(tx.chat, pack, person)).asked == request:
            theirs = await Belonging.of(tx, pack, person)
            break
    else:
        raise Refusal("play.stale_button")
    own = await theirs.get(call.option("character"))
    if own is None or not request.startswith(tx.game.id):
        raise Refusal("play.stale_button")
    await theirs.keep(asked="")
    if not call.option("approve"):
        call.reply.notice("characters.declined", name=person.name, character=theirs.name_of(own))
    elif request != _request(tx, own):
        call.reply.notice("characters.ask_again", name=person.name, character=theirs.name_of(own))
    elif id := _copy_of(tx, await tx.world(), person, own):
        await sit(call, person, id)
    else:
        if own.name:
            await require_no_namesake(tx, person, own.name)
        await enter_copy(call, person, own)


COMMANDS = (Command("admit", admit, listed=False, in_order=True),)
