"""How much a power is likely to do, in points of damage."""

from random import Random

from core.catalogue.acts import Act
from core.catalogue.entries import Condition
from core.combat.actors import Actor
from core.combat.powers import Power
from core.dice.terms import total_of

_A_LOST_TURN, _AN_EDGE = 9.0, 3.0
_TRIALS = 40


def worth(actor: Actor, power: Power, slot: int = 0) -> float:
    """To one target. What needs a target to fail first is left out."""
    known = actor.kit.worth
    if (key := (power.id, slot)) not in known:
        known[key] = _of_act(actor, power.at(slot).act, power.mod)
    return known[key]


def accuracy(actor: Actor, power: Power) -> float:
    """Roughly how often its roll comes off, at the usual difficulty. No real die is drawn."""
    known = actor.kit.worth
    if (key := (power.skill, power.bonus)) not in known:
        check, dice = actor.profile.book.prepared(actor, *key, 0, None), Random(0)
        shares = {"success": 1.0, "partial": 0.5, "failure": 0.0}
        known[key] = (1 + sum(shares[check.roll(dice).grade] for _ in range(_TRIALS))) / _TRIALS
    return known[key]


def _of_act(actor: Actor, act: Act, mod: str, is_granted: bool = False) -> float:
    total, conditions = 0.0, actor.profile.book.catalogue.conditions
    for each in act.effects:
        if each.on == "miss" or (each.only and (each.only.failed_by or each.only.felled)):
            continue
        dice = (*each.damage.values(), each.heal, each.pool and f"({each.pool})/3")
        total += sum(_average(actor, text, mod) for text in dice if text)
        total += _A_LOST_TURN * 2 * (each.life in ("drops", "kills"))
        is_boon = act.side == "ally" or each.to == "self"
        given = () if is_granted or each.pool else (conditions[key] for key in each.gives)
        total += max((_of_condition(actor, it, mod, is_boon) for it in given), default=0)
    return act.times * total


def _of_condition(actor: Actor, it: Condition, mod: str, is_boon: bool) -> float:
    conditions = actor.profile.book.catalogue.conditions
    acts = [*it.triggers.values(), *filter(None, [it.grants])]
    harmful = (each for each in acts if any(effect.damage for effect in each.effects))
    dealt = sum(_of_act(actor, each, mod, is_granted=True) for each in harmful)
    parts = [it, *(conditions[key] for key in it.includes)]
    if is_boon:
        is_keener = it.edge.get("attack", 0) > 0 or not {"attack", "damage"}.isdisjoint(it.adds)
        is_safer = it.edge.get("attacked", 0) < 0 or it.decoys
        return dealt + _AN_EDGE * bool(is_keener or is_safer)
    if any("act" in each.cannot for each in parts):
        return dealt + _A_LOST_TURN
    hampers = any(
        each.edge or each.adds or each.cannot or each.weakens or each.triggers for each in parts
    )
    return dealt + _AN_EDGE * hampers


def _average(actor: Actor, text: str, mod: str) -> float:
    expression = actor.profile.dice(text, mod)
    return total_of(
        expression.total,
        lambda dice: int(0.5 + dice.kept * sum(map(dice.score, dice.faces)) / len(dice.faces)),
    )
