"""Whom a power is aimed at, and whom it catches."""

from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Order
from core.locales import Refusal
from core.rules.schema.basics import PackRefusal

_NEARNESS = {"self": 0, "engaged": 1, "near": 2, "far": 3}


def named(combat: Combat, order: Order) -> list[Actor]:
    targets = [combat.actors[id] for id in order.targets if id in combat.actors]
    for each in targets:
        if not each.has_numbers:
            raise Refusal("fight.no_numbers", name=each.name)
        if not each.is_present:
            raise Refusal("fight.has_fled", name=each.name)
    return targets


def nearest(combat: Combat, actor: Actor) -> list[Actor]:
    """Their foes who are standing, the nearest first."""
    if foes := combat.foes_of(actor):
        return sorted(foes, key=lambda each: _NEARNESS[actor.band_to(each)])
    raise Refusal("fight.no_foe")


def chosen(combat: Combat, actor: Actor, power: Power, order: Order) -> list[Actor]:
    act, targets = power.act, named(combat, order)
    if act.reach == "self" and (act.side == "ally" or not act.effects):
        if any(each is not actor for each in targets):
            raise PackRefusal("fight.only_self", power=power.name)
        return [actor]
    if not act.effects and not targets:
        return []
    targets = targets or _obvious(combat, actor, power)
    revives = any(each.life == "revives" for each in act.effects)
    if dead := next((each for each in targets if each.is_dead and not revives), None):
        raise Refusal("fight.already_down", name=dead.name)
    if act.targets == "area":
        return _caught(combat, actor, targets[0]) if len(targets) == 1 else targets
    if len(targets) > (most := max(act.targets, act.times)):
        raise PackRefusal("fight.too_many_targets", power=power.name, most=most)
    return targets if act.times > 1 else [*dict.fromkeys(targets)]


def _obvious(combat: Combat, actor: Actor, power: Power) -> list[Actor]:
    """With nobody named: themselves and their friends, or the only foe that they could mean."""
    act = power.act
    if act.side == "ally":
        friends = [each for each in combat.side_of(actor) if each.is_standing and each is not actor]
        if act.targets == "area":
            return [actor, *friends]
        return [actor, *friends][: act.targets]
    foes = nearest(combat, actor)
    if act.targets == "area" or len(foes) == 1:
        return foes[:1]
    if len(engaged := [*combat.engaged_with(actor)]) == 1:
        return engaged
    raise PackRefusal("fight.at_whom", power=power.name, names=", ".join(e.name for e in foes))


def _caught(combat: Combat, actor: Actor, target: Actor) -> list[Actor]:
    """An area takes in all of the target's side who are in the same band as they are."""
    band = actor.band_to(target)
    group = (each for each in combat.side_of(target) if each is not target and not each.is_dead)
    return [target, *(e for e in group if not e.fighter.gone and actor.band_to(e) == band)]
