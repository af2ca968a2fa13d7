"""Makes one turn's orders of the strikes in a ruling, however loosely it wrote them."""

from collections.abc import Sequence

from core.combat import costs, options, typed
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.state import Order
from core.rules.schema.basics import PackRefusal


def read(combat: Combat, actor: Actor, what: str, whom: str, by_model: bool) -> Order:
    """If a model names a target that is nobody, the player is asked. No other is struck."""
    order = typed.answer(combat, actor, what) or typed.loosely(combat, actor, what, whom)
    power, choice = actor.power(order.power), options.targets(combat, actor, order)
    if by_model and whom.strip() and power and choice and power.act.targets == 1:
        names = combat.listed(combat.actors[each.order.targets[0]] for each in choice)
        raise PackRefusal("fight.at_whom", power=power.name, names=names)
    return order


def for_one_turn(actor: Actor, orders: Sequence[Order]) -> tuple[Order, ...]:
    """An action ends a turn, so it comes last. Any more would take up their next turn too."""
    # A smite is offered once the blow has landed.
    orders = [each for each in orders if not _is_offered(actor, each)] or orders
    actions = [each for each in orders if _is_an_action(actor, each)]
    powers = [actor.power(each.power) for each in actions]
    are_attacks = all(each and costs.is_one_attack(actor, each) for each in powers)
    most = actor.profile.attacks_per_action if are_attacks else 1
    others = [each for each in orders if each not in actions]
    used = filter(None, (actor.power(each.power) for each in others))
    surges = sum(effect.extra == "action" for each in used for effect in each.act.effects)
    return (*others, *actions[: most * (1 + surges)])


def _is_offered(actor: Actor, order: Order) -> bool:
    power = actor.power(order.power) if order.do == "use" else None
    return bool(power and power.act.when)


def _is_an_action(actor: Actor, order: Order) -> bool:
    power = actor.power(order.power)
    return power.act.cost == "action" if power else order.do not in ("answer", "closer", "away")
