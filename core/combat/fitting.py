"""Whether someone is of the sort that an effect can touch."""

from core.catalogue.acts import Effect, Targets
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power


def fits(user: Actor, target: Actor, only: Targets | None) -> bool:
    """By all that can be known before the dice."""
    if only is None:
        return True
    kinds, grown = target.profile.kinds, sum(e.condition.grows for e in target.held.values())
    return (
        (not only.kinds or not kinds.isdisjoint(only.kinds))
        and kinds.isdisjoint(only.except_kinds)
        and (not only.largest or target.profile.is_within(only.largest, grown))
        and (not only.with_condition or any(_has(user, target, k) for k in only.with_condition))
        and not any(_has(user, target, key) for key in only.without)
        and not (only.open_to and only.open_to in immunities(target, user))
        and all(target.stat(key) >= least for key, least in only.at_least.items())
        and (only.most_hp is None or target.hp <= only.most_hp)
    )


def _has(user: Actor, target: Actor, key: str) -> bool:
    if (held := target.held.get(key)) is None:
        return False
    if not (held.condition.is_hold and held.mark):
        return True
    own = (each for each in target.fighter.marks if each.by == user.id)
    return any(each is held.mark or key in each.conditions for each in own)


def immunities(target: Actor, giver: Actor | None) -> set[str]:
    """The conditions that this giver cannot give them."""
    creature = target.profile.creature
    found = {*creature.never} if creature else set()
    for _, condition, _ in target.held.values():
        if not condition.versus or (giver and fits(target, giver, condition.versus)):
            found.update(condition.never)
    return found


def safety(user: str, power: str, target: Actor) -> str:
    """What a fight remembers of a save that need be passed only once."""
    return f"{target.id}:{user}:{power}"


def touches(combat: Combat, user: Actor, power: Power, effect: Effect, target: Actor) -> bool:
    is_once = effect.save and effect.save.once
    is_safe = is_once and safety(user.id, power.id, target) in combat.fight.seen
    return not is_safe and fits(user, target, effect.only)


def gripped(combat: Combat, user: Actor, power: Power) -> list[Actor]:
    """Those who bear its first condition from this user, who drops the fallen unless swallowed."""
    key = next((key for each in power.act.effects for key in each.gives), None)
    return [
        each
        for each in combat.actors.values()
        if any(mark.by == user.id and key in mark.conditions for mark in each.fighter.marks)
        if each.is_present and (each.hp > 0 or ("be_reached" in each.cannot and not each.is_dead))
    ]
