"""Who is in a game's party follows its seats, which never rewind."""

from collections.abc import Sequence

from core.rules import Sheet
from core.rules.things import all_things, held, spent, with_things_of
from core.table.transaction import TableTx
from core.world import carrying
from core.world.effects import AddCharacter, Effect, Inherit, RemoveCharacter
from core.world.state import Character, World


async def bring_in(tx: TableTx, id: str, character: Character, again: bool = False) -> None:
    """It takes the place of whoever has that id: what they know and carry, and where they are."""
    legacy = await _legacy(tx, id, heir=id)
    await tx.edit(RemoveCharacter(id=id), AddCharacter(id=id, outfit=not again, **dict(character)))
    if legacy:  # In a row of its own, since the first shows what it came in with.
        await tx.edit(*legacy)


async def take_out(tx: TableTx, id: str, heir: str | None) -> None:
    """One that has parted with its own things stays, or it could be taken up again for more."""
    is_there = heir in (await tx.world()).characters
    if (legacy := await _legacy(tx, id, str(heir))) is not None:
        await tx.edit(*(legacy if is_there else ()), RemoveCharacter(id=id))


async def _legacy(tx: TableTx, id: str, heir: str) -> list[Effect] | None:
    """What the story has given them. None if they lack some of what they came in with."""
    world = await tx.world()
    if id not in world.characters:
        return []
    things, looks = world.characters[id].sheet, world.appearances.get(id, ())
    ready_made = world.seed.characters.get(id)
    original = await original_of(tx, id) or (ready_made and ready_made.whole)
    brought = all_things(original) if original else []
    for thing in (*brought, *carrying.starting_things(world.seed, world.money, id)):
        if held(world.money, things, thing) < thing.count:
            return None
        things = spent(world.money, things, thing)
    is_empty = not (looks or all_things(things))
    return [] if is_empty else [Inherit(character=heir, things=things, looks=looks)]


async def original_of(tx: TableTx, id: str) -> Sheet | None:
    """The sheet of the player's own character that this is a copy of, as it now stands."""
    copy, owner = (await tx.world()).characters[id], tx.game.owners.get(id)
    own = await tx.db.characters.get(owner, copy.origin) if owner and copy.origin else None
    return own.sheet if own else copy.sheet if copy.origin else None


def is_unplayed(world: World, id: str) -> bool:
    """Whether it can leave the story without a trace."""
    knows = any(id in who for who in world.found.values() if isinstance(who, tuple))
    has_a_past = id in world.perspectives or id in world.seed.from_campaign.party
    return world.turn == 0 and not has_a_past and not knows


async def keep_cast(tx: TableTx, before: World, way: Sequence[str]) -> None:
    """After a rewind from `before`, whose history is `way`, the latest entry first."""
    world, game = await tx.world(), tx.game
    seated = {seat.character for seat in game.seats.values() if seat.present}
    for id, character in before.characters.items():
        is_due = id in seated or (id in world.characters and id in game.owners)
        if is_due and not _holds(world, id, character):
            await bring_in(tx, id, await _without_loot(tx, id, character, way), again=True)
    for id in (id for id in world.characters if id not in before.characters):
        if id in game.owners and is_unplayed(world, id):
            seat = game.seats.get(game.owners[id].key)
            await take_out(tx, id, heir=seat.character if seat else None)


def _holds(world: World, id: str, character: Character) -> bool:
    there = world.characters.get(id)
    return there is not None and (there.name, there.origin) == (character.name, character.origin)


async def _without_loot(
    tx: TableTx, id: str, character: Character, way: Sequence[str]
) -> Character:
    """With the things that it came in with. What it got since is back where it came from."""
    first, newer, older = character, 0, len(way)
    while older - newer > 1:
        middle = (newer + older) // 2
        world = await tx.db.games.world(tx.game.but(head=way[middle]))
        if _holds(world, id, character):
            first, newer = world.characters[id], middle
        else:
            older = middle
    sheet = with_things_of(first.sheet, character.sheet)
    return character.but(sheet=sheet)
