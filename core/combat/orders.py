"""Turns an order into the steps that carry it out, or refuses it before anything has changed."""

from dataclasses import replace

from core.combat import costs, marks, moving, reactions, rolls, targeting
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Order, Step
from core.locales import Refusal


def begin(combat: Combat, actor: Actor, order: Order) -> None:
    if not actor.has_numbers:
        raise Refusal("fight.no_numbers", name=actor.name)
    if not actor.can_act and order.do != "wait":
        combat.object("cannot_act", name=actor.name)
    if order.do not in ("use", "answer") and not combat.fight.is_on:
        raise Refusal("fight.none")
    turn = actor.fighter.turn
    match order.do:
        case "use":
            use(combat, actor, _power(actor, order), order)
        case "ready":
            power = _power(actor, order)
            costs.slot_for(actor, power, order.slot)
            costs.take(combat, actor, "action")
            turn.readied = order
            combat.tell("readies", actor, what=(power.name,))
        case "closer":
            target = targeting.named(combat, order)[:1] or targeting.nearest(combat, actor)
            moving.pay_to_move(combat, actor)
            if actor.band_to(target[0]) in ("near", "far"):
                combat.next(*moving.close_in(combat, actor, target[0]))
        case "away":
            moving.pay_to_move(combat, actor)
            combat.next(*reactions.on_leaving(combat, actor), Step("retreat", actor.id))
        case "flee":
            if "move" in actor.cannot:
                combat.object("cannot_move", name=actor.name)
            turn.action = turn.attacks = 0
            combat.next(*reactions.on_leaving(combat, actor), Step("flee", actor.id))
        case "yield":
            give_up(combat, actor)
        case "escape":
            _escape(combat, actor)
        case "wait":
            turn.action = turn.attacks = 0
            combat.tell("waits", actor)
        case "stunt":  # The story has settled what came of it.
            costs.take(combat, actor, "action")
        case "auto":
            combat.next(Step("play", actor.id))
        case "answer":
            raise Refusal("fight.nothing_asked")


def give_up(combat: Combat, actor: Actor) -> None:
    actor.fighter.gone = "yielded"
    combat.tell("yields", actor)
    marks.let_go(combat, actor)


def _power(actor: Actor, order: Order) -> Power:
    if (power := actor.power(order.power)) is None:
        raise Refusal("fight.power_gone", name=actor.name)
    return power


def vet(combat: Combat, actor: Actor, power: Power, order: Order) -> tuple[int, list[Actor]]:
    """The slot and the targets. This much can be known before their turn has come."""
    shown = power.name.shown(combat.book.lang)
    listed = actor.sheet.spells if power.is_spell else actor.sheet.items
    if not power.is_owned and (combat.manner.strict or listed or actor.profile.creature):
        combat.object(
            "not_known" if power.is_spell else "not_carried", name=actor.name, power=shown
        )
    if power.act.when:
        combat.object("is_offered", power=shown)
    if power.is_spell and not actor.can_cast:
        combat.object("cannot_cast", name=actor.name)
    slot = costs.slot_for(actor, power, order.slot)
    targets = targeting.chosen(combat, actor, power.at(slot), order)
    for target in targets:
        if power.act.needs and not actor.against(target, power.act.needs):
            combat.object("outmatched", power=shown, target=target.name)
    return slot, targets


def use(combat: Combat, actor: Actor, power: Power, order: Order) -> None:
    slot, targets = vet(combat, actor, power, order)
    if (power.act.attack or power.act.contest) and "attack" in actor.cannot:
        combat.object("cannot_attack", name=actor.name)
    steps = _within_reach(combat, actor, power, targets[0]) if targets else []
    costs.take_time(combat, actor, power)
    steps += reactions.on_acting(combat, actor) if actor is combat.current else ()
    steps.append(aimed(combat, actor, power, slot, targets, order))
    if combat.manner.strict and not actor.profile.creature and power.act.cost == "action":
        # The rest of their attacks follow at once, so that a turn is one message.
        again = Step("order", actor.id, order=order, why="again")
        has_other_plans = any(each.do == "use" for each in actor.fighter.plans)
        steps += [again] * (actor.fighter.turn.attacks > 0 and not has_other_plans)
    combat.next(*steps)


def aimed(
    combat: Combat, actor: Actor, power: Power, slot: int, targets: list[Actor], order: Order | None
) -> Step:
    """It is paid for here, whatever then becomes of it."""
    costs.spend(actor, power, slot)
    return Step("aim", actor.id, power.id, tuple(each.id for each in targets), slot, order)


def _within_reach(combat: Combat, actor: Actor, power: Power, target: Actor) -> list[Step]:
    """They walk up to whoever is too far off, if they can."""
    short = moving.bands_short(actor, power, target)
    if short > moving.moves_left(combat, actor):
        combat.object("out_of_reach", name=actor.name, target=target.name)
        return []
    if combat.fight.has_started:
        actor.fighter.turn.move = max(0, actor.fighter.turn.move - short)
    steps = moving.close_in(combat, actor, target) if short else []
    quiet = [replace(each, why="quietly") if each.do == "approach" else each for each in steps]
    return quiet + quiet[-1:] * (short - 1)


def _escape(combat: Combat, actor: Actor) -> None:
    mark = next((each for each in actor.fighter.marks if each.lasting.escape), None)
    if mark is None or not combat.rules.escape_with:
        raise Refusal("fight.not_held", name=actor.name)
    costs.take(combat, actor, "action")
    skill, escape = actor.profile.best_of(combat.rules.escape_with), mark.lasting.escape
    situation, value = rolls.check_of(combat, actor, skill)
    dc = escape if isinstance(escape, int) else mark.dc or None
    holder, grip = combat.actors.get(mark.by), actor.source_of(mark)
    is_contest = escape == "contest" and holder is not None and grip is not None
    own = situation.prepared(actor, skill, value, None if is_contest else dc)
    result = own.roll(combat.dice)
    is_free = rolls.passed(result)
    event = combat.tell("", actor, check=result, causes=tuple(situation.causes))
    if is_contest and holder and grip:
        theirs = rolls.check_of(combat, holder, grip.skill)[0]
        holding = theirs.prepared(holder, grip.skill, grip.bonus, None)
        held = holding.roll(combat.dice)
        combat.tell("defends", holder, what=(grip.name,), check=held)
        is_free = combat.book.winner((own, holding), (result, held)) == 0
    event.kind = "escapes" if is_free else "struggles"
    if is_free:
        marks.remove(combat, actor, mark, quietly=True)
