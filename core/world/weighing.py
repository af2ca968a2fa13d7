"""Scales down a fight that a ruling has made up, if it would very likely wipe out the party."""

from collections.abc import Collection, Sequence
from random import Random

from core.combat import odds
from core.combat.combat import Manner
from core.combat.naming import key_of
from core.combat.rulebook import Rulebook
from core.combat.stand_ins import TIERS
from core.locales import plain
from core.world import foes
from core.world.effects import Engage, StoryEffect
from core.world.fighting import combat_in, muster
from core.world.seed import MAX_FOES
from core.world.state import World
from core.world.turn import Attempt, Plan

LEAST_CHANCE = {"gentle": 0.9, "fair": 0.5, "deadly": 0.15, "merciless": 0.0}
_REHEARSALS = 20  # Enough to tell a slaughter from a fight, while the table waits.
_SECONDS = 1  # Only a horde takes so long.


def is_due(world: World, plan: Plan) -> bool:
    return bool(_unweighed(world, plan))


def _called(plan: Plan) -> list[Engage]:
    ruled = (each for each in plan.attempts if not each.move)
    effects = (effect for each in ruled for branch in each.outcomes for effect in branch.effects)
    return [each for each in effects if isinstance(each, Engage) and not each.weighed]


def _unweighed(world: World, plan: Plan) -> list[Engage]:
    return [each for each in _called(plan) if each.against not in world.seed.fights]


def weighed(
    book: Rulebook, world: World, played: Collection[str], plan: Plan, deadliness: str
) -> Plan:
    """Fewer of them come, and then they are weaker. Call it off the event loop."""
    asked = {each.against: each for each in reversed(_unweighed(world, plan))}
    called = {id: each.but(count=min(each.count, MAX_FOES)) for id, each in asked.items()}
    least = LEAST_CHANCE[deadliness]
    authored = {each.against: each for each in _called(plan) if each.against not in asked}
    while least and _chance(book, world, played, [*(authored | called).values()]) < least:
        if (easier := _easier(book, world, called)) == called:
            break
        called = easier

    def fair(effect: StoryEffect) -> StoryEffect:
        if isinstance(effect, Engage) and effect.against in called:
            return called[effect.against].but(weighed=True)
        return effect

    def with_fair_fights(attempt: Attempt) -> Attempt:
        branches = attempt.branches.items()
        return attempt.but(
            branches={fate: b.but(effects=tuple(map(fair, b.effects))) for fate, b in branches}
        )

    notes = (
        plain(world.lang, "fight.scaled_down", name=id, asked=asked[id].count, count=each.count)
        for id, each in called.items()
        if each != asked[id]
    )
    attempts = tuple(map(with_fair_fights, plan.attempts))
    return plan.but(attempts=attempts, held_back=(*plan.held_back, *notes))


def _chance(
    book: Rulebook, world: World, played: Collection[str], called: Sequence[Engage]
) -> float:
    dice = Random(0)  # So that a restart comes to the same answer.
    combat = combat_in(world, book, dice, played, Manner(strict=True))
    muster(combat, world, played)
    for each in called:
        foes.bring_in(combat, world, each)
    surprised = foes.who_is_surprised(world, tuple(called))
    found = odds.rehearse(book, combat.fight, combat.sheets, dice, _REHEARSALS, surprised, _SECONDS)
    return found.won / found.fights


def _easier(book: Rulebook, world: World, called: dict[str, Engage]) -> dict[str, Engage]:
    if any(each.count > 1 for each in called.values()):
        return {id: each.but(count=max(1, each.count * 2 // 3)) for id, each in called.items()}
    return {id: _weaker(book, world, each) for id, each in called.items()}


def _weaker(book: Rulebook, world: World, called: Engage) -> Engage:
    """The strongest tier that has less health than it has now."""
    creatures, npc = book.catalogue.creatures, world.npcs.get(called.against)
    healths = [creatures[key].stats["max_hp"] for key in book.rules.tiers]
    key = None if called.by_tier else key_of(creatures, (npc and npc.creature) or called.against)
    now = creatures[key].stats["max_hp"] if key else healths[TIERS.index(called.tier)]
    below = [tier for tier, health in zip(TIERS, healths, strict=True) if health < now]
    return called.but(tier=below[-1], by_tier=True) if below else called
