"""How much a power is likely to do, in points of damage."""

from random import Random

from core.combat.actors import Actor
from core.combat.powers import Power
from core.dice.terms import total_of

_A_CONDITION = 3.0
_TRIALS = 40


def worth(actor: Actor, power: Power, slot: int = 0) -> float:
    """To one target. What needs a target to be held, or to fail first, is left out."""
    known = actor.kit.worth
    if (key := (power.id, slot)) not in known:
        act = power.at(slot).act
        sure = [
            each
            for each in act.effects
            if each.on != "miss" and each.to == "target"
            if not (each.only and (each.only.failed_by or each.only.most_hp is not None))
        ]
        dice = [text for each in sure for text in (*each.damage.values(), each.heal) if text]
        damage = sum(_average(actor, text, power.mod) for text in dice)
        hampers = act.side == "foe" and any(each.gives for each in sure)
        known[key] = act.times * (damage + _A_CONDITION * hampers)
    return known[key]


def accuracy(actor: Actor, power: Power) -> float:
    """Roughly how often its roll comes off, at the usual difficulty. No real die is drawn."""
    known = actor.kit.worth
    if (key := (power.skill, power.bonus)) not in known:
        check, dice = actor.profile.book.prepared(actor, *key, 0, None), Random(0)
        shares = {"success": 1.0, "partial": 0.5, "failure": 0.0}
        known[key] = (1 + sum(shares[check.roll(dice).grade] for _ in range(_TRIALS))) / _TRIALS
    return known[key]


def _average(actor: Actor, text: str, mod: str) -> float:
    expression = actor.profile.dice(text, mod)
    return total_of(
        expression.total,
        lambda dice: int(0.5 + dice.kept * sum(map(dice.score, dice.faces)) / len(dice.faces)),
    )
