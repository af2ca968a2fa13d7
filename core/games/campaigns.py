"""A campaign is a chain of games with one party. This takes the party from one to the next."""

from dataclasses import dataclass
from typing import Self

from core.games import write_back
from core.games.leaving_fights import at_peace
from core.games.reclaiming import unclaimed
from core.games.redaction import Redactor
from core.memory import chapters
from core.memory.handover import Handover, chapter_so_far
from core.rules import out_of_play
from core.store.erasing import NOBODY
from core.store.records import Game, Original
from core.table.transaction import TableTx
from core.world import sequel
from core.world.carrying import outside_its_story
from core.world.sequel import Sequel
from core.world.state import Character, World

_BUILDER_TOKENS = 600


@dataclass(frozen=True)
class Crossing:
    """Read from the game that has ended, and written into the one that then begins."""

    world: World  # The new story's, with the party in it.
    before: Game
    ids: dict[str, str]
    originals: dict[str, Original]
    refreshed: list[str]  # The names of those who had changed between the stories.
    memory: Handover

    @classmethod
    async def read(cls, tx: TableTx, new: World, was_over: bool) -> Self:
        if was_over:  # If it was loaded at its ending, its characters have yet to go home.
            await write_back.write_back(tx)
        old, party, refreshed = at_peace(await tx.world()), {}, []
        for id in _going_on(tx.game, old):
            party[id] = copy = old.characters[id]
            # Going on a second time must not bring what the first time's story gave them.
            if was_over and not tx.game.was_followed and (now := await _as_now(tx, id, copy)):
                party[id] = now
                refreshed.append(copy.name)
        tx.update(was_followed=True)
        game, onward = tx.game, Sequel(old, new, tx.game.owners)
        originals = {
            write_back.key_of(onward.ids[id], copy): game.originals[key]
            for id, copy in party.items()
            if (key := write_back.key_of(id, copy)) in game.originals
        }
        memory = await Handover.read(tx, onward.ids)
        return cls(onward.world(party), game, onward.ids, originals, refreshed, memory)

    async def write(self, tx: TableTx) -> None:
        before, ids = self.before, self.ids
        tx.update(
            campaign=before.campaign or before.id,
            follows=before.id,
            seats={
                key: seat.but(character=ids[seat.character], acted_at=tx.now)
                for key, seat in before.seats.items()
            },
            # Of those who stay behind too, so that no id is used twice and /forgetme finds them.
            owners={ids[id]: owner for id, owner in before.owners.items()},
            originals=self.originals,
            reclaimed=before.reclaimed,
            onlookers=before.onlookers,
            forgotten_characters=before.forgotten_characters,
            reveals_per_turn=before.reveals_per_turn,
            mode=before.mode,
            keeper_looked=before.keeper_looked and before.mode != "auto",
        )
        await tx.db.games.copy_members(before.id, tx.game.id)
        await self.memory.write(tx)


def _going_on(game: Game, world: World) -> list[str]:
    """The party first. One who has fallen stays behind, unless their player has no other."""
    seated = [seat.character for seat in game.seats.values()]
    return [
        id
        for id in dict.fromkeys((*game.party, *game.owners))
        if id in world.characters
        and game.owners[id].id != NOBODY
        and (id in seated or not out_of_play(world.pack, world.characters[id].sheet))
    ]


async def _as_now(tx: TableTx, id: str, copy: Character) -> Character | None:
    """With its original's sheet, if its owner has changed that since the story ended."""
    game, owner = tx.game, tx.game.owners[id]
    original = game.originals.get(write_back.key_of(id, copy))
    if original is None or id in unclaimed(tx):
        return None
    own = await tx.db.characters.get(owner, original.id)
    if own is None or own.sheet == outside_its_story(copy.sheet):
        return None
    is_undecided = any(each.copy_key == f"{game.id}:{id}" for each in own.homecomings)
    if is_undecided or (tx.settings.approves_characters and not game.is_kept_by(owner)):
        return None
    await write_back.link(tx, id, copy := copy.but(sheet=own.sheet), own)
    return copy


async def for_the_builder(tx: TableTx) -> str:
    """What the table knows. No player's name, since /forgetme cannot reach into a seed."""
    game, world = tx.game, await tx.world()
    told = [*await chapters.earlier(tx.db, game.id, chapters.IN_PROMPTS), await chapter_so_far(tx)]
    names = {name for chapter in told for name in chapter.cast.values()}
    names |= {each.name for each in (game.keeper, *game.owners.values())}
    redactor = Redactor(names, [world.npcs[id].name for id in world.met], (), {})
    lines = [chapters.for_a_prompt(told, _BUILDER_TOKENS)]
    lines += (f"With the party: {world.npcs[id].name}" for id in sequel.companions(world))
    return redactor.unnamed("\n".join(lines))
