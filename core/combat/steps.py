"""Takes one step from a fight's agenda."""

from dataclasses import replace
from itertools import islice
from typing import Literal

from core.combat import (
    attacks,
    costs,
    dispelling,
    guards,
    marks,
    moving,
    orders,
    reactions,
    tactics,
    targeting,
    turns,
)
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.landing import Landing
from core.combat.powers import Power
from core.combat.state import Order, Step
from core.dice.throwing import throw
from core.expr.work import TooMuchWork
from core.locales import Refusal


def take(combat: Combat, step: Step) -> None:
    actor = combat.actors.get(step.who)
    targets = [combat.actors[id] for id in step.targets if id in combat.actors]
    if step.do == "next_turn":
        turns.pass_on(combat)
    elif actor is None:  # They have been taken out of the fight since.
        return
    elif step.do == "begin_turn":
        turns.begin(combat, actor)
    elif step.do == "end_turn":
        turns.end(combat, actor)
    elif step.do == "close_turn":
        turns.close(combat, actor)
    elif step.do in ("aim", "release", "attack", "strike", "land"):
        _use(combat, step, actor, targets)
    elif not actor.is_standing and step.why != "defence":
        return
    elif step.do == "offer" and targets:
        _offer(combat, step, actor, targets[0])
    elif step.do == "play" and actor.can_act:
        planned = tactics.turn_for(combat, actor)
        combat.next(*(Step("order", actor.id, order=each, why="by_code") for each in planned))
    elif step.do == "order" and step.order and actor.can_act:
        _follow(combat, actor, step.order, step.why)
    elif step.do == "approach" and targets:
        moving.approach(combat, actor, targets[0], quietly=step.why == "quietly")
    elif step.do == "retreat":
        moving.retreat(combat, actor)
    elif step.do == "flee":
        moving.flee(combat, actor)


def _follow(combat: Combat, actor: Actor, order: Order, why: str) -> None:
    """An order that was given before its moment. If its target has fallen, it finds another."""
    power = actor.power(order.power) if order.do == "use" else None
    if power and power.act.side == "foe" and power.act.effects:
        standing = [id for id in order.targets if (e := combat.actors.get(id)) and e.is_standing]
        if not standing and (target := tactics.target_for(combat, actor, power)):
            standing = [target.id, *tactics.more_targets(combat, actor, power, target)]
        if not standing and why != "planned":
            _forgo(actor, why)
            return
        order = order.but(targets=tuple(standing or order.targets))
    manner, combat.manner = combat.manner, replace(combat.manner, strict=True)
    try:
        orders.begin(combat, actor, order)
    except TooMuchWork:
        raise
    except Refusal as refusal:
        if why == "planned":
            actor.fighter.plans = ()
            combat.tell("warning", detail=refusal.text(combat.book.lang))
        else:
            _forgo(actor, why)
    finally:
        combat.manner = manner


def _forgo(actor: Actor, why: str) -> None:
    """A character's attacks end with one that cannot be made. A creature goes on to its next."""
    if actor.is_character or why == "again":
        actor.fighter.turn.attacks = 0


def _use(combat: Combat, step: Step, actor: Actor, targets: list[Actor]) -> None:
    if (power := actor.power(step.power)) is None:
        return
    power = power.at(step.slot)
    if combat.manner.strict and not (actor.is_standing or power.is_trigger or step.do == "strike"):
        return
    if step.do == "aim":
        _aim(combat, step, actor, power, targets)
    elif step.do == "release":
        _release(combat, step, actor, power, targets)
    elif step.do == "land":
        _land(combat, step, actor, power, targets)
    elif targets and step.do == "strike":
        attacks.strike(combat, step, actor, power, targets[0])
    elif target := _still_there(combat, actor, power, targets):
        attacks.attack(combat, replace(step, targets=(target.id,)), actor, power, target)


def _aim(combat: Combat, step: Step, actor: Actor, power: Power, targets: list[Actor]) -> None:
    act, rolls_to_hit = power.act, bool(power.act.attack or power.act.contest)
    if actor.is_empty(power):
        del actor.fighter.spent[power.magazine]
        combat.tell("reloads", actor, what=(actor.gun(power),))
        return
    if power.is_spell:
        marks.end_on(combat, actor, "casts")
    if act.concentration:
        marks.lose_focus(combat, actor)
    if power.is_trigger and _does_nothing(actor, power):
        return
    if power.is_spell or not rolls_to_hit or step.slot:
        others = "" if targets == [actor] else combat.listed(dict.fromkeys(targets))
        verb = "casts" if power.is_spell else "uses" if step.order else "triggers"
        kind = f"{verb}_at" if others else verb
        combat.tell(kind, actor, whom=others, what=(power.name,), number=step.slot)
    if power.is_spell and (offers := reactions.on_casting(combat, actor, power, targets)):
        combat.next(*offers, replace(step, do="release"))
    else:
        _release(combat, step, actor, power, targets)


def _release(combat: Combat, step: Step, actor: Actor, power: Power, targets: list[Actor]) -> None:
    act, rolls_to_hit = power.act, bool(power.act.attack or power.act.contest)
    if act.by_hand:
        combat.leave_to_hand(actor, power.name, act.by_hand)
    if act.concentration:
        actor.fighter.focus = power.id
    if not (targets or power.is_trigger):
        _roll_unaimed(combat, actor, power)
    if act.side == "foe" and targets and not power.is_trigger:
        if act.targets != "area":
            targets = _past_wards(combat, actor, power, targets)
        if not rolls_to_hit:  # Otherwise the roll comes first, with any edge that this would end.
            marks.end_on(combat, actor, "harms")
    if not targets:
        return
    if act.times > 1 or rolls_to_hit:
        shots = (targets[n % len(targets)] for n in range(max(act.times, len(targets))))
        do: Literal["attack", "land"] = "attack" if rolls_to_hit else "land"
        combat.next(*(replace(step, do=do, targets=(each.id,)) for each in shots))
        combat.next(*reactions.on_being_shot_at(targets if act.attack == "ranged" else (), actor))
    else:
        _land(combat, step, actor, power, targets)


def _past_wards(combat: Combat, actor: Actor, power: Power, targets: list[Actor]) -> list[Actor]:
    """Turned from one foe, they go for another in reach, if there is one."""
    warded = [each for each in dict.fromkeys(targets) if guards.is_warded(combat, each, actor)]
    if not warded:
        return targets
    others = (
        each
        for each in combat.foes_of(actor)
        if each not in warded and not moving.bands_short(actor, power, each)
        if not (targeting.bar(combat, actor, power, each) or guards.is_warded(combat, each, actor))
    )
    return [each for each in targets if each not in warded] or [*islice(others, 1)]


def _roll_unaimed(combat: Combat, actor: Actor, power: Power) -> None:
    """At something that is in no fight. The game master is given the dice."""
    if power.act.attack:
        check = combat.book.prepared(actor, power.skill, power.bonus, 0, None).roll(combat.dice)
        combat.tell("to_hit", actor, what=(power.name,), check=check)
    for effect in (each for each in power.act.effects if each.on != "miss"):
        if save := effect.save:
            name = combat.book.pack.stats[save.stat].name
            combat.tell("save_needed", what=(name,), number=save.dc or power.dc)
        for kind, dice in [*effect.damage.items()] * power.act.times:
            roll = throw(actor.profile.dice(dice, power.mod), combat.dice)
            words = (combat.book.catalogue.words[kind],)
            combat.tell("would_deal", what=words, number=roll.total, rolls=[(roll, None)])


def _does_nothing(actor: Actor, power: Power) -> bool:
    only_heals = all(each.heal for each in power.act.effects) and power.act.reach == "self"
    return only_heals and (actor.health in ("unhurt", "down") or "heal" in actor.cannot)


def _land(combat: Combat, step: Step, actor: Actor, power: Power, targets: list[Actor]) -> None:
    if step.why == "counter":
        combat.tell("counters", actor, whom=targets[0].name, what=(power.name,))
    elif power.act.times > 1:
        target = _still_there(combat, actor, power, targets)
        if target and target not in targets:
            combat.tell("strays", whom=target.name)
        targets = [target] if target else []
    before = [each.hp for each in targets]
    Landing(combat, actor, power, step).on(targets)
    for target, hp in zip(targets, before, strict=True):
        if target.hp < hp:
            reactions.on_being_hurt(combat, target, actor)


def _still_there(combat: Combat, actor: Actor, power: Power, targets: list[Actor]) -> Actor | None:
    """A later dart or ray goes to another foe, if its own is dead."""
    if targets and targets[0].is_present and not targets[0].is_dead:
        return targets[0]
    return tactics.target_for(combat, actor, power) if power.act.times > 1 else None


def _offer(combat: Combat, offer: Step, actor: Actor, other: Actor) -> None:
    needs_reaction = offer.why not in ("defence", "hitting")
    if (needs_reaction and not actor.can_react) or not other.is_standing:
        return
    if offer.why != "defence":
        if not (options := [e for e in offer.options if _is_open(combat, offer, actor, e, other)]):
            return
        offer = replace(offer, options=tuple(options))
    if actor.fighter.character and combat.manner.asks and not combat.is_played_by_code(actor):
        combat.fight.question = offer
    else:
        answer(combat, offer, Order(do="answer", power=tactics.answer(combat, actor, offer)))


def _is_open(combat: Combat, offer: Step, actor: Actor, id: str, other: Actor) -> bool:
    """Things may have changed since it was put on the agenda."""
    power = actor.power(id)
    if power is None or (offer.why == "casting" and not dispelling.being_cast(combat, other)):
        return False
    if power.act.side == "ally":
        return True
    is_too_far = offer.why != "hitting" and moving.bands_short(actor, power, other)
    return not (is_too_far or targeting.bar(combat, actor, power, other))


def _friends(combat: Combat, actor: Actor, power: Power, readied: Order | None) -> tuple[str, ...]:
    """Those for whom it was readied. A foe who was named is only what sets it off."""
    named = readied.targets if readied and power.act.reach != "self" else ()
    return tuple(each.id for each in combat.side_of(actor) if each.id in named)


def answer(combat: Combat, offer: Step, order: Order) -> None:
    """With no power chosen, a defence is the rules' first, and anything else is let go."""
    actor, agenda = combat.actors[offer.who], combat.fight.agenda
    if order.power and order.power not in offer.options:
        raise Refusal("play.stale_button")
    combat.fight.question = None
    if offer.why == "defence":
        agenda[0] = replace(agenda[0], defence=order.power or offer.options[0])
        return
    if (power := actor.power(order.power) if order.power else None) is None:
        return
    readied = actor.fighter.turn.readied if offer.why == "readied" else None
    if not actor.can_afford(power):
        return
    slot = costs.slot_for(actor, power, order.slot or (readied.slot if readied else 0))
    if offer.why != "hitting":
        costs.take(combat, actor, "reaction")
        combat.tell("reacts", actor, causes=("leaves",) * (offer.why == "leaves"))
    if readied:
        actor.fighter.turn.readied = None
    is_hostile = power.act.side == "foe"
    aim = Order(
        power=power.id,
        targets=offer.targets if is_hostile else _friends(combat, actor, power, readied),
    )
    try:
        targets = targeting.chosen(combat, actor, power.at(slot), aim)
    except Refusal as refusal:  # It was readied for something that can no longer be.
        combat.tell("warning", detail=refusal.text(combat.book.lang))
        return
    step = orders.aimed(combat, actor, power, slot, targets, aim)
    combat.next(replace(step, critical=offer.critical))
