"""A restored game's characters wait for their players, who may have other ids by now."""

from core.locales import Refusal
from core.messages import Person
from core.table.transaction import TableTx
from core.world.state import World

_ABSENT = "?absent-"


def stand_in(platform: str, number: int, name: str) -> Person:
    """Holds one player's characters until they come for them. No platform has such an id."""
    return Person(platform=platform, id=f"{_ABSENT}{number}", name=name)


def unclaimed(tx: TableTx) -> dict[str, Person]:
    return {id: each for id, each in tx.game.owners.items() if each.id.startswith(_ABSENT)}


def reclaim(tx: TableTx, world: World, person: Person, wanted: str) -> str:
    """Hand over the character that `wanted` names or, with no name, their namesake's.

    Returns what they should now be seated as.
    """
    waiting = {id: each for id, each in unclaimed(tx).items() if id in world.characters}
    typed = wanted.casefold()

    def is_meant(id: str) -> bool:
        name = world.characters[id].name.casefold()
        if wanted:
            return typed in (id, name, *name.split()[:1])
        return person.key not in tx.game.seats and waiting[id].name == person.name

    id = next(filter(is_meant, waiting), None)
    if id is None:
        return wanted
    # A character comes with private clues, so nobody may collect another player's as well.
    if person.key in tx.game.reclaimed:
        raise Refusal("play.character_taken", character=world.characters[id].name)
    theirs = {each: person for each, owner in tx.game.owners.items() if owner == waiting[id]}
    tx.update(owners=tx.game.owners | theirs, reclaimed=(*tx.game.reclaimed, person.key))
    return id
