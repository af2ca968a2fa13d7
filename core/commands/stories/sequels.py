"""What starting a story involves when it is the next of a campaign."""

from core.commands.declaration import Call
from core.commands.play.status import AWAY_AFTER, look_back_on
from core.content.seeds.seed_faults import misfits, sheet_faults
from core.games.campaigns import Crossing
from core.games.rewinding import autosave
from core.games.same_story import warn_of_same_story
from core.locales import Refusal, plain
from core.messages import Markdown, join
from core.rules import Pack, out_of_play
from core.table.transaction import TableTx
from core.turns import events
from core.world import sequel
from core.world.seed import Seed
from core.world.state import World


async def partys_rules(call: Call, after: str) -> Pack:
    """Only for the keeper of `after`, which must still be this table's game."""
    call.require_keeper()
    if call.tx.game.id != after:
        raise Refusal("play.stale_button")
    return (await call.tx.world()).pack


def require_fit(seed: Seed, pack: Pack) -> None:
    """A campaign keeps its rules, since no sheet can be turned into another system's."""
    if seed.rules in (None, pack.id):
        return
    if next(misfits(seed, pack), None) or next(sheet_faults(seed.but(characters={}), pack), None):
        raise Refusal("campaign.other_rules", title=seed.title, theirs=seed.rules, ours=pack.id)


async def leave_for(tx: TableTx, new: World) -> Crossing:
    was_over = not tx.playing
    await autosave(tx, always=True)
    await events.make_way(tx)
    return await Crossing.read(tx, new, was_over)


def look_back(call: Call, crossing: Crossing) -> None:
    """Before the opening, for a table that has been away for days."""
    last = max((seat.acted_at for seat in crossing.before.seats.values()), default=call.tx.now)
    if call.tx.now - last > AWAY_AFTER:
        look_back_on(call.tx, call.reply, crossing.memory.chapter)


async def introduce(call: Call, crossing: Crossing) -> None:
    tx, world = call.tx, crossing.world
    lines, seed = [await party_line(tx)], world.seed
    if crossing.refreshed:
        lines.append(tx.say("campaign.refreshed", names=_listed(tx, crossing.refreshed)))
    party = (world.characters[id] for id in tx.game.party if id in world.characters)
    if fallen := [each.name for each in party if out_of_play(world.pack, each.sheet)]:
        lines.append(tx.say("campaign.fallen", names=_listed(tx, fallen)))
    if seed.rules not in (None, world.pack.id):
        lines.append(tx.say("campaign.own_rules", theirs=seed.rules, ours=world.pack.id))
    if seed.characters.keys() - tx.game.owners.keys():
        lines.append(tx.say("campaign.ready_made"))
    call.reply.post("notice", join(lines))
    for person in {each.key: each for each in (call.sender, *tx.game.party.values())}.values():
        await warn_of_same_story(tx, person)


async def party_line(tx: TableTx) -> Markdown:
    world = await tx.world()
    played = (seat.character for seat in tx.game.seats.values() if seat.present)
    names = [world.characters[id].name for id in played if id in world.characters]
    lines = [tx.say("campaign.party", names=_listed(tx, names))] if names else []
    if along := [world.npcs[id].name for id in sequel.companions(world)]:
        lines.append(tx.say("campaign.companions", names=_listed(tx, along)))
    return join(lines)


def _listed(tx: TableTx, names: list[str]) -> str:
    return plain(tx.lang, "status.comma").join(names)
