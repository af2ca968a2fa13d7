"""A fight keeps the clock of its conditions, so whoever leaves its keeping leaves them behind."""

from core.combat.state import Fight
from core.messages import Person
from core.rules import Sheet
from core.store.records import TableFight
from core.table import tracker
from core.table.transaction import TableTx
from core.world.state import World


def unmarked(fight: Fight | None, character: str, sheet: Sheet) -> Sheet:
    fighter = fight.played_as(character) if fight else None
    given = {key for mark in fighter.marks for key in mark.conditions} if fighter else set()
    return sheet.but(values={k: v for k, v in sheet.values.items() if k not in given})


def at_peace(world: World) -> World:
    """With its characters as they go home, or on to another story."""
    if world.fight is None:
        return world
    characters = world.characters.items()
    return world.but(
        characters={id: e.but(sheet=unmarked(world.fight, id, e.sheet)) for id, e in characters}
    )


async def owners(tx: TableTx) -> dict[str, Person]:
    """Of the characters in the fight that the table has with no game, in their locks' order."""
    kept = tx.settings.fight
    here = await tx.db.characters.players(tx.chat, kept.pack) if kept.players else ()
    people = sorted((person for person, _ in here), key=lambda each: each.key)
    return {id: p for p in people for id, digest in kept.players.items() if digest == p.digest}


async def release(tx: TableTx, owner: Person, id: str) -> None:
    """From the table's fight."""
    own = await tx.db.characters.get(owner, id)
    if own and (sheet := unmarked(tx.settings.fight.fight, id, own.sheet)) != own.sheet:
        await tx.db.characters.put(own.but(sheet=sheet, revision=own.revision + 1))


async def clear_the_table(tx: TableTx) -> None:
    """For a game, whose fights are its own."""
    for id, owner in (await owners(tx)).items():
        await release(tx, owner, id)
    tracker.close(tx)
    tx.configure(fight=TableFight(plays_foes=tx.settings.fight.plays_foes))
