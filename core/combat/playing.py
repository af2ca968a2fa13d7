"""The way into a fight: give an order, and play on until a person must decide."""

from core.combat import orders, steps
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.state import Order, Step
from core.expr.work import spend
from core.locales import Refusal

MAX_ROUNDS_AT_ONCE = 12  # With nobody able to act, it stops to let people step in.
MAX_PLANS = 3
_STEP_STEPS = 20


def resolve(combat: Combat, who: str, order: Order) -> None:
    """At once, in or out of turn. A question that was left unanswered lapses first."""
    fight, actor = combat.fight, combat.actors[who]
    if order.do == "answer" and fight.question and fight.question.who == who:
        steps.answer(combat, fight.question, order)
    else:
        if order.do != "answer":
            let_lapse(combat)
        if fight.has_started and actor is not combat.current and _needs_own_turn(actor, order):
            combat.object("out_of_turn", name=actor.name, current=_current_name(combat))
        orders.begin(combat, actor, order)
    play_on(combat)


def plan(combat: Combat, who: str, planned: tuple[Order, ...]) -> None:
    """To be carried out when their turn comes. It replaces what they had planned."""
    fighter = combat.fight.fighters[who]
    if combat.actors[who].is_dead or fighter.gone:
        raise Refusal("fight.cannot_act", name=fighter.name)
    fighter.plans = planned[:MAX_PLANS]


def end_turn(combat: Combat) -> None:
    before = (combat.fight.order.round, combat.fight.order.turn)
    let_lapse(combat)
    if combat.current and (combat.fight.order.round, combat.fight.order.turn) == before:
        combat.next(Step("end_turn", combat.current.id))
    play_on(combat)


def let_lapse(combat: Combat) -> None:
    while combat.fight.question:
        steps.answer(combat, combat.fight.question, Order(do="answer"))
        play_on(combat)


def play_on(combat: Combat) -> None:
    fight = combat.fight
    last_round = fight.order.round + MAX_ROUNDS_AT_ONCE
    while not fight.question:
        spend(_STEP_STEPS)
        if fight.agenda:
            step = fight.agenda.pop(0)
            if not (step.do in ("end_turn", "next_turn") and _is_over(combat)):
                steps.take(combat, step)
        elif (
            (actor := combat.current) is None
            or _is_over(combat)
            or fight.order.round > last_round
            or not _goes_on(combat, actor)
        ):
            return


def _is_over(combat: Combat) -> bool:
    """A human game master may go on, for the dying or for a second wave."""
    return combat.manner.strict and combat.result is not None


def _goes_on(combat: Combat, actor: Actor) -> bool:
    fighter, end = actor.fighter, Step("end_turn", actor.id)
    has_acted = fighter.turn.action <= 0 and fighter.turn.attacks <= 0
    if all(each.is_dead or each.fighter.gone for each in combat.actors.values()):
        return False
    if actor.is_dead or fighter.gone or (combat.manner.strict and (has_acted or not actor.can_act)):
        fighter.plans = tuple(each for each in fighter.plans if each.do != "auto")
        combat.next(end)
    elif fighter.plans and fighter.plans[0].do != "auto":
        order, fighter.plans = fighter.plans[0], fighter.plans[1:]
        combat.next(Step("order", actor.id, order=order, why="planned"))
    elif fighter.plans or (combat.is_played_by_code(actor) and combat.foes_of(actor)):
        fighter.plans = ()
        combat.next(Step("play", actor.id), end)
    else:
        return False
    return True


def _needs_own_turn(actor: Actor, order: Order) -> bool:
    power = actor.power(order.power) if order.do == "use" else None
    return order.do != "answer" and not (power and (power.points or power.act.cost == "reaction"))


def _current_name(combat: Combat) -> str:
    return combat.current.name if combat.current else ""
