"""Taking and giving up a seat, and which character is meant to go with it."""

from core.commands.characters.naming_characters import (
    find_own,
    goes_by,
    own_named,
    require_new_name,
)
from core.commands.declaration import Call, Command
from core.commands.seats.admitting import bring
from core.commands.seats.entering import (
    enter,
    enter_placeholder,
    first_sheet,
    has_namesake,
    is_theirs,
    placeholder_of,
    require_no_namesake,
    require_welcome,
    sit,
)
from core.games.belonging import Belonging
from core.games.cast import is_unplayed
from core.games.reclaiming import reclaim
from core.locales import Refusal
from core.messages.events import MAX_NAME
from core.rules.things import empty_handed
from core.store.records import Seat
from core.table.transaction import TableTx
from core.world.state import Character, World


async def take_seat(call: Call, wanted: str = "", may_make: bool = True) -> Seat:
    """Seat the sender as a character of theirs, a ready-made one, or a new one of that name."""
    tx, person, world = call.tx, call.sender, await call.tx.world()
    require_welcome(tx, person)
    wanted = tidy_name(reclaim(tx, world, person, wanted))
    mine = await Belonging.of(tx, world.pack.id, person)
    if not wanted:
        return await _seat_unasked(call, mine)
    if id := _in_the_story(tx, world, mine, wanted):
        if id in world.seed.characters and mine.called(world.seed.characters[id].name):
            call.reply.notice("characters.ready_made_namesake", name=world.seed.characters[id].name)
        return await sit(call, person, id)
    cast = [each.name for each in world.seed.characters.values()]
    cast += (each.name for each in world.characters.values())
    found = find_own(mine, wanted) if may_make else own_named(mine, wanted, cast)
    own = found and await mine.get(found.id)
    if own:
        return await bring(call, own)
    require_new_name(mine, wanted)
    await require_no_namesake(tx, person, wanted)
    placeholder = await placeholder_of(tx, person)
    sheet = world.characters[placeholder].sheet if placeholder else first_sheet(call, world.pack)
    seat = await enter(call, person, Character(name=wanted, sheet=empty_handed(sheet)))
    call.reply.notice("characters.newborn", name=wanted)
    return seat


async def _seat_unasked(call: Call, mine: Belonging) -> Seat:
    """Their old character, a free ready-made one, their current one here, or a placeholder."""
    tx, person, world = call.tx, call.sender, await call.tx.world()
    old, ready_made = tx.game.seats.get(person.key), world.seed.characters
    if old and (old.character in world.characters or old.character in ready_made):
        return await sit(call, person, old.character)
    if id := next((id for id in ready_made if is_free(tx, world, id)), None):
        return await sit(call, person, id)
    own = await mine.get(mine.roster.current)
    if own and own.name and await has_namesake(tx, person, own.name):
        call.reply.notice("characters.kept_outside", name=own.name)
    elif own:
        return await bring(call, own)
    return await enter_placeholder(call)


def tidy_name(typed: str) -> str:
    return " ".join(typed.split())[:MAX_NAME]


def is_free(tx: TableTx, world: World, id: str) -> bool:
    """A ready-made one that was put down before it was played, as by a keeper, is free again."""
    held = any(s.character == id and (s.present or s.removed) for s in tx.game.seats.values())
    was_put_down = is_unplayed(world, id) or id not in world.characters
    return id not in tx.game.owners or (id in world.seed.characters and was_put_down and not held)


def _in_the_story(tx: TableTx, world: World, mine: Belonging, wanted: str) -> str | None:
    """The id of the party's or the seed's character that is meant, rather than one of their own."""
    names = {id: each.name for id, each in world.seed.characters.items()}
    names |= {id: each.name for id, each in world.characters.items() if id not in world.npcs}
    found = [id for id, name in names.items() if wanted.casefold() in (id, name.casefold())]
    if not (found or mine.called(wanted)):
        found = [id for id, name in names.items() if goes_by(name, wanted)]
    # Someone who has left keeps their character, and with it their private clues.
    theirs = [id for id in found if is_theirs(tx, mine.person, id) or is_free(tx, world, id)]
    if found and not theirs and not any(goes_by(each.name, wanted) for each in mine.all):
        raise Refusal("play.character_taken", character=names[found[0]])
    return next(iter(theirs), None)


async def leave(call: Call) -> None:
    tx, seat = call.tx, call.require_seat()
    tx.update(seats=tx.game.seats | {call.sender.key: seat.but(present=False)})
    call.reply.notice("play.left", name=call.sender.name)
    await call.wake()  # The round may have been waiting for them.


COMMANDS = (Command("leave", leave, in_order=True),)
