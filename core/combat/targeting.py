"""Whom a power is aimed at, and whom it catches."""

from core.combat import fitting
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


def bar(combat: Combat, actor: Actor, power: Power, target: Actor) -> str | None:
    """Why they cannot use it on this target, as the key of a refusal."""
    act = power.act
    if act.only_while and act.only_while not in actor.held:
        return "not_ready"
    if target is actor:
        return "not_on_self" if act.others else None
    if act.side == "foe" and ("harm" in actor.cannot or actor.barred_by("harm_giver", target)):
        return "will_not_harm"
    if _is_cut_off(actor, target) or _is_cut_off(target, actor):
        return "cut_off"
    held = fitting.gripped(combat, actor, power) if act.grips else []
    return "grip_full" if act.grips and len(held) >= act.grips and target not in held else None


def _is_cut_off(one: Actor, other: Actor) -> bool:
    if "be_reached" not in one.cannot:
        return False
    return not any(mark.is_hold and mark.by == other.id for mark in one.fighter.marks)


def chosen(combat: Combat, actor: Actor, power: Power, order: Order) -> list[Actor]:
    act, targets = power.act, named(combat, order)
    if act.reach == "self" and (act.side == "ally" or not act.effects):
        if any(each is not actor for each in targets):
            raise PackRefusal("fight.only_self", power=power.name)
        return [actor]
    if not targets and (not act.effects or (act.side == "foe" and not combat.fight.is_on)):
        return []
    targets = targets or _obvious(combat, actor, power)
    is_aid = power.id.startswith("act:") and act.side == "ally"
    is_aid = is_aid and not any(each.heal or each.life or each.ends for each in act.effects)
    if is_aid and any(each.side != actor.side for each in targets):  # `/fight help ogre`
        raise PackRefusal("fight.not_for_a_foe", power=power.name)
    for each in dict.fromkeys(targets):
        if why := bar(combat, actor, power, each):
            shown = power.name.shown(combat.book.lang)
            combat.object(why, name=actor.name, power=shown, target=each.name)
    revives = any(each.life in ("revives", "restores") for each in act.effects)
    if dead := next((each for each in targets if each.is_dead and not revives), None):
        raise Refusal("fight.already_down", name=dead.name)
    if act.targets == "area":
        if len(targets) == 1:
            return _caught(combat, actor, power, targets[0])[: act.catches]
        if act.catches and len(targets) > act.catches:
            shown = power.name.shown(combat.book.lang)
            combat.object("too_many_targets", power=shown, most=act.catches)
        return targets
    if len(targets) > (most := max(act.targets, act.times)):
        raise PackRefusal("fight.too_many_targets", power=power.name, most=most)
    return targets if act.times > 1 else [*dict.fromkeys(targets)]


def _obvious(combat: Combat, actor: Actor, power: Power) -> list[Actor]:
    """With nobody named: themselves and their friends, or the only foe that they could mean."""
    act = power.act
    if act.side == "ally":
        friends = [each for each in combat.side_of(actor) if each.is_standing and each is not actor]
        friends = [each for each in (actor, *friends) if not bar(combat, actor, power, each)]
        return (friends if act.targets == "area" else friends[: act.targets]) or [actor]
    foes = nearest(combat, actor)
    foes = [each for each in foes if not bar(combat, actor, power, each)] or foes
    if act.targets == "area" or len(foes) == 1:
        return foes[:1]
    if len(engaged := [each for each in combat.engaged_with(actor) if each in foes]) == 1:
        return engaged
    raise PackRefusal("fight.at_whom", power=power.name, names=combat.listed(foes))


def _caught(combat: Combat, actor: Actor, power: Power, target: Actor) -> list[Actor]:
    """An area takes in all of the target's side who are in the same band as they are."""
    band = actor.band_to(target)
    group = (each for each in combat.side_of(target) if each is not target and not each.is_dead)
    there = (each for each in group if not each.fighter.gone and actor.band_to(each) == band)
    if power.act.side == "ally" and actor.side == target.side:  # It spreads from whoever uses it.
        there = (
            e for e in combat.side_of(actor) if e is not target and e.is_present and not e.is_dead
        )
    others = (each for each in there if not bar(combat, actor, power, each))
    return [target, *sorted(others, key=lambda each: not each.is_standing)]
