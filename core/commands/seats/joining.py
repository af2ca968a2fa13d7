"""`/join`: as a character that is there already, or as a new one of some class."""

from core.commands.characters import classes
from core.commands.declaration import Call, Command, Option, Slow
from core.commands.seats.entering import require_welcome
from core.commands.seats.seating import is_free, take_seat
from core.games.belonging import Belonging
from core.locales import Refusal


async def join(call: Call) -> Slow | None:
    call.tx.require_playing()
    name, wishes = classes.split_wishes(call, call.option("character"))
    if wishes:
        require_welcome(call.tx, call.sender)
        return await classes.make_whole(call, name, wishes)
    if call.tx.game.seat_of(call.sender) and not name:
        raise Refusal("play.already_seated")
    await take_seat(call, call.option("character"))
    return None


async def _free_characters(call: Call) -> list[tuple[str, str]]:
    world = await call.tx.world()
    mine = await Belonging.of(call.tx, world.pack.id, call.sender)
    free = [c.name for id, c in world.seed.characters.items() if is_free(call.tx, world, id)]
    return call.matching((name, name) for name in (*free, *map(mine.label, mine.all)))


_OPTIONS = (Option("character", complete=_free_characters), *classes.OPTIONS)
COMMANDS = (Command("join", join, _OPTIONS, in_order=True, common=True),)
