"""What stands between a fighter and harm, other than armour: wards, doubles, sheer toughness."""

from collections.abc import Mapping

from core.combat import marks, rolls
from core.combat.actors import Actor, Held
from core.combat.combat import Combat
from core.combat.powers import Power


def is_warded(combat: Combat, target: Actor, foe: Actor) -> bool:
    """Whether the foe, who makes a save for it, cannot bring themselves to single them out."""
    for _, condition, mark in [*target.held.values()]:
        if condition.ward and mark and foe is not target:
            situation = rolls.Situation(combat, target, target.source_of(mark))
            if rolls.save(combat, foe, condition.ward, mark.dc, situation):
                combat.tell("warded", foe, whom=target.name, what=(condition.name,))
                return True
    return False


def stops(target: Actor, power: Power) -> bool:
    spell = power.id.split(":")[1]
    return power.is_spell and any(spell in each.condition.stops for each in target.held.values())


def decoy_found(combat: Combat, attacker: Actor, target: Actor) -> Held | None:
    for held in target.held.values():
        decoys = held.condition.decoys
        if decoys and held.mark and not rolls.sees_through(attacker, held.condition):
            is_fooled = combat.dice.randint(1, 20) >= decoys.from_rolls[held.mark.decoys_lost]
            return held if is_fooled else None
    return None


def lose_decoy(combat: Combat, target: Actor, held: Held) -> None:
    assert held.mark and held.condition.decoys
    held.mark.decoys_lost += 1
    combat.tell("loses_decoy", target)
    if held.mark.decoys_lost == len(held.condition.decoys.from_rolls):
        marks.remove(combat, target, held.mark)


def endured(combat: Combat, target: Actor, damage: Mapping[str, int], critical: bool) -> int:
    """How much of the damage they lose. It is all, unless something keeps them on their feet."""
    amount, left = sum(damage.values()), target.hp + target.stat(combat.rules.temporary_health)
    for held in [*target.held.values()] if target.hp > 0 and amount >= left else ():
        it = held.condition.endures
        if it is None or amount > (it.most or amount) or (critical and it.unless_critical):
            continue
        if any(damage.get(kind) for kind in it.unless):
            continue
        dc = int(target.profile.work_out(it.dc, damage=amount))
        if not (it.save and rolls.save(combat, target, it.save, dc)) and rolls.spend_use(
            target, held
        ):
            combat.tell("endures", target, what=(held.condition.name,))
            rolls.use_up(combat, target, held)
            return left - 1
    return amount
