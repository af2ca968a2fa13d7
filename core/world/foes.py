"""Brings into a fight the foes that a seed or a ruling has called for."""

from core.catalogue.entries import Creature
from core.combat import naming, roster, stand_ins, typed
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.state import Side
from core.locales import Refusal
from core.rules.initiative import MAX_COMBATANTS
from core.rules.schema.basics import fold
from core.world import gates
from core.world.effects import Engage, Strike
from core.world.names import as_name
from core.world.seed import MAX_FOES, Foes
from core.world.state import World


def bring_in(combat: Combat, world: World, called: Engage) -> list[Actor]:
    authored, added = world.seed.fights.get(called.against), []
    combat.fight.spares |= bool(authored and authored.spares)
    party = sum(each.is_character and each.is_present for each in combat.actors.values())
    for foes in authored.foes if authored else [_improvised(world, called)]:
        npc = world.npcs[foes.npc] if foes.npc else None
        kind = foes.creature or (npc and npc.creature) or ""
        key = None if called.by_tier else naming.key_of(combat.book.catalogue.creatures, kind)
        if key is None and authored:
            raise Refusal("fight.no_creature", name=kind)
        name = foes.name or (npc.name if npc else naming.alias_in(combat.book, kind))
        creature: str | Creature = key or stand_ins.of_tier(
            combat.book, name or _as_called(combat, kind), called.tier
        )
        count = min(foes.against(party), MAX_COMBATANTS - len(combat.actors))
        for actor in roster.add_creatures(combat, creature, count, name) if count else ():
            actor.fighter.npc, actor.fighter.far = foes.npc or "", foes.far
            added.append(actor)
    return added


def provoked(combat: Combat, world: World, actor: Actor, strike: Strike) -> Engage | None:
    """The NPC whom it would hurt, with their side of a seed's fight if they have one."""
    named = (id for id in gates.active(world) if _is_called(world, id, strike.whom))
    if (npc := next(named, None)) is None or naming.fighters_called(combat, strike.whom):
        return None
    power = actor.power(typed.loosely(combat, actor, strike.what, "").power)
    if not (power and any(each.damage for each in power.act.effects)):
        return None
    fights = ((id, world.seed.fights[id]) for id in gates.open_fights(world))
    theirs = (id for id, fight in fights if any(each.npc == npc for each in fight.foes))
    return Engage(against=next(theirs, npc))


def _is_called(world: World, npc: str, typed_name: str) -> bool:
    return fold(typed_name) in (fold(npc), fold(world.npcs[npc].name))


def _improvised(world: World, called: Engage) -> Foes:
    if npc := world.npcs.get(called.against):
        return Foes(creature=npc.creature or npc.name[:60], npc=called.against)
    return Foes(creature=called.against[:60], count=(min(called.count, MAX_FOES),))


def _as_called(combat: Combat, typed: str) -> str:
    creatures = combat.book.catalogue.creatures
    key = naming.key_of(creatures, typed)
    name = creatures[key].name.shown(combat.book.lang) if key else as_name(typed)
    return name[:1].upper() + name[1:]


def who_is_surprised(world: World, called: tuple[Engage, ...]) -> Side | None:
    sides = (getattr(world.seed.fights.get(e.against), "surprised", "nobody") for e in called)
    for side in (*sides, *(each.surprised for each in called)):
        if side != "nobody":
            return "party" if side == "party" else "foes"
    return None
