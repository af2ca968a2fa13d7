"""The sheets of a whole party, in a game or at a table with none."""

from collections.abc import Awaitable, Callable, Sequence

from core.commands.declaration import Call
from core.commands.sheet_refs import SheetRef, in_game, pack_of, sheet_of
from core.locales import Refusal
from core.messages import Markdown
from core.rules import out_of_play
from core.world import carrying


async def party_of(call: Call, together: bool = False) -> list[SheetRef]:
    """The living who play here. `together` means those at the sender's side, companions too."""
    tx, pack = call.tx, await pack_of(call)
    if not await in_game(call):
        people = await tx.db.characters.players(tx.chat, pack.id)
        # Each owner's characters are locked, so every table takes the owners in the same order.
        refs = [await sheet_of(call, each) for each, _ in sorted(people, key=lambda e: e[0].key)]
        return [each for each in refs if each.own and not out_of_play(pack, each.sheet)]
    world, own = await tx.world(), await sheet_of(call, call.sender)
    refs = [await sheet_of(call, seat.person) for seat in tx.game.seats.values() if seat.present]
    if together:
        here = carrying.beside(world, own.character) if own.character else carrying.at_hand(world)
        refs = [each for each in refs if each.character in here]
        companions = {id: world.characters[id] for id in here if id in world.npcs}
        refs += (
            SheetRef(call, pack, own.roster, each.name, each.sheet, id)
            for id, each in companions.items()
        )
    return [each for each in refs if not out_of_play(pack, each.sheet)]


async def for_each(
    party: Sequence[SheetRef], change: Callable[[SheetRef], Awaitable[Markdown]]
) -> list[Markdown]:
    """A line for each. One whose sheet cannot be changed is passed over, with the reason."""
    lines, last = [], None
    for ref in party:
        if last and last.roster.person == ref.roster.person:
            ref.roster = last.roster  # A companion's steps are kept with the sender's own.
        last = ref if ref.is_senders else last
        try:
            lines.append(await change(ref))
        except Refusal as refusal:
            if len(party) == 1:
                raise
            lines.append(ref.tx.say("play.check", name=ref.name, check=refusal.text(ref.tx.lang)))
    return lines
