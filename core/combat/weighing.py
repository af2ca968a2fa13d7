"""Which of a fighter's powers code may use now, on whom, and which is the best."""

from core.combat import costs, fitting, harm, marks, moving, targeting
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.worth import accuracy, worth

_MOST_CAUGHT = 3  # That an area is counted on for.
_EAGERNESS = 2  # For a charge, and for what cannot recharge until it is used.
_ROUNDS_TO_PREPARE = 2  # After these, no action goes on a boon.


def repertoire(actor: Actor) -> list[Power]:
    """All that code would ever think of using in their turn."""

    def is_worthwhile(power: Power) -> bool:
        if power.points or power.act.when or power.act.contest or power.act.cost == "long":
            return False
        is_own = not power.id.startswith("act:") or actor.would_resort_to(power)
        return is_own and bool(worth(actor, power) or any(e.extra for e in power.act.effects))

    if not actor.kit.repertoire:
        actor.kit.repertoire.extend(filter(is_worthwhile, actor.kit.arsenal.own.values()))
    return [*actor.kit.repertoire, *filter(is_worthwhile, actor.granted())]


def is_spared(combat: Combat, actor: Actor, power: Power) -> bool:
    if combat.manner.is_rehearsal or not actor.is_character:
        return False
    return bool(power.slot or power.uses or power.counter or power.consumes or power.act.spends)


def is_usable(combat: Combat, actor: Actor, power: Power) -> bool:
    act = power.act
    if is_spared(combat, actor, power) or (act.attack and "attack" in actor.cannot):
        return False
    if power.is_spell and (not actor.can_cast or costs.is_one_spell_too_many(actor, power)):
        return False
    if act.concentration and actor.fighter.focus:
        bearers = (bearer for bearer, _ in marks.focused_by(combat, actor))
        if any(not each.is_dead for each in bearers):
            return False
    return actor.can_afford(power)


def is_of_use(combat: Combat, actor: Actor, power: Power) -> bool:
    act = power.act
    if not (worth(actor, power) and is_usable(combat, actor, power)):
        return False
    if act.side == "foe":
        return any(suits(combat, actor, power, foe) for foe in combat.foes_of(actor))
    if act.cost == "action" and combat.fight.order.round > _ROUNDS_TO_PREPARE:
        return False
    given = [key for each in act.effects for key in each.gives]
    is_new = bool(given) and not any(key in actor.held for key in given)
    return is_new and not (power.id.startswith(("act:", "bonus:")) or act.others)


def suits(combat: Combat, actor: Actor, power: Power, foe: Actor) -> bool:
    """Whether it could reach them this turn, and would do something new to them."""
    if not moving.can_reach(combat, actor, power, foe) or targeting.bar(combat, actor, power, foe):
        return False
    return would_tell(combat, actor, power, foe)


def would_tell(combat: Combat, actor: Actor, power: Power, foe: Actor) -> bool:
    if not power.act.effects:
        return False
    first = power.act.effects[0]
    if not fitting.touches(combat, actor, power, first, foe):
        return False
    if first.damage:
        kinds = (kind for each in power.act.effects for kind in each.damage)
        return not foe.proofs or any(
            harm.after_defences(combat, foe, kind, 2, power, actor)[0] for kind in kinds
        )
    bearer = actor if first.to == "self" else foe
    return not any(k in bearer.held or k in fitting.immunities(bearer, actor) for k in first.gives)


def best(combat: Combat, actor: Actor, powers: list[Power]) -> list[Power]:
    """One of these, or several that make a multiattack. None, if none is of any use."""
    if not powers:
        return []
    ratings, creature = _ratings(combat, actor, powers), actor.profile.creature
    ranked = sorted(powers, key=ratings.__getitem__, reverse=True)
    ways = [next(([each] for each in ranked if is_of_use(combat, actor, each)), [])]
    for way in creature.multiattack if creature and "attack_again" not in actor.cannot else ():
        parts = (
            (each, times)
            for key, times in way.items()
            for each in powers
            if each.id == f"action:{key}"
        )
        ways.append([e for e, times in parts if is_of_use(combat, actor, e) for _ in range(times)])
    return max(ways, key=lambda way: sum(ratings[each] for each in way))


def _ratings(combat: Combat, actor: Actor, powers: list[Power]) -> dict[Power, float]:
    foes, is_engaged = len(combat.foes_of(actor)), any(combat.engaged_with(actor))
    charges = {key for each in actor.held.values() for key in each.condition.actions}
    surest = max((accuracy(actor, each) for each in powers if each.act.attack), default=1)
    swings = 1 if actor.profile.creature else actor.profile.attacks_per_action

    def rating(power: Power) -> float:
        act, likely = power.act, worth(actor, power)
        if act.targets != 1:
            group = foes if act.side == "foe" else len(combat.side_of(actor))
            likely *= min(group, _MOST_CAUGHT, group if act.targets == "area" else act.targets)
        if act.attack:
            is_awkward = is_engaged and act.attack == "ranged" and combat.rules.point_blank < 0
            likely *= accuracy(actor, power) / surest / (1 + is_awkward + actor.is_empty(power))
            likely *= swings if power.is_weapon and act.cost == "action" else 1
        is_charge = charges and not is_engaged and power.id.removeprefix("action:") in charges
        if is_charge or (power.uses and power.uses.recharge):
            likely *= _EAGERNESS
        return likely + 0.1 * (act.attack == "melee")  # Of two that are equal, blade before bow.

    return {each: rating(each) for each in powers}
