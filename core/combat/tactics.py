"""What code does with a fighter whom nobody plays."""

from collections.abc import Callable, Iterator

from core.catalogue.acts import Effect
from core.catalogue.fight_rules import Tactics
from core.combat import costs, dispelling, fitting, harm, marks, moving, reactions, targeting
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Order, Step
from core.combat.worth import accuracy, worth

_MOST_CAUGHT = 3  # That an area is counted on for.
_EAGERNESS = 2  # For what recharges, since it cannot until it is used.
_ROUNDS_TO_PREPARE = 2  # After these, no action goes on a boon.


def tactics_of(actor: Actor) -> Tactics:
    creature = actor.profile.creature
    if creature is None:
        return Tactics(strikes="weakest")
    return creature.tactics or actor.rules.tactics.get(creature.kind or "") or Tactics()


def turn_for(combat: Combat, actor: Actor) -> list[Order]:
    """An order with no target is aimed when its moment comes."""
    tactics, turn = tactics_of(actor), actor.fighter.turn
    if _has_lost_nerve(combat, actor, tactics):
        can_run = tactics.then == "flees" and "move" not in actor.cannot
        return [Order(do="flee" if can_run else "yield")]
    if not (foes := combat.foes_of(actor)):
        return []
    powers = [each for each in actor.powers() if not each.points and worth(actor, each)]
    if _is_harmless(actor, powers):
        return [Order(do="flee")]
    usable = [each for each in powers if _is_usable(combat, actor, each)]
    cure, cared_for = next(_care(combat, actor, usable), (None, actor))
    orders = [Order(power=cure.id, targets=(cared_for.id,))] if cure else []
    if cure and cure.act.cost == "action":
        return orders
    options = [each for each in usable if _is_of_use(combat, actor, each, foes)]
    if cure and cure.is_spell:
        options = [each for each in options if not each.level]
    action = _best(
        combat, actor, [e for e in options if e.act.cost == "action"] * (turn.action > 0)
    )
    extras = [*_extras(combat, actor, options, action, has_bonus=turn.bonus > 0 and not cure)]
    orders += (Order(power=each.id) for each in extras)
    if action:
        return [*orders, *_manoeuvred(combat, actor, action, has_bonus=not orders)]
    return [*orders, *_with_nothing_in_reach(combat, actor, foes)] if turn.action > 0 else orders


def _is_harmless(actor: Actor, powers: list[Power]) -> bool:
    """A creature with nothing to fight with makes off, if it can."""
    creature = actor.profile.creature
    if not creature or actor.side == "party" or not any(creature.speed.values()):
        return False
    is_armed = any(e.act.side == "foe" and not e.id.startswith("act:") for e in powers)
    return not (is_armed or "move" in actor.cannot)


def _extras(
    combat: Combat, actor: Actor, options: list[Power], action: list[Power], has_bonus: bool
) -> Iterator[Power]:
    """What costs nothing, and their best bonus action, where these go with their action."""
    conditions = combat.book.catalogue.conditions
    is_swinging = any(each.is_weapon and each.act.attack != "ranged" for each in action)

    def goes_with(power: Power) -> bool:
        given = (conditions[key] for each in power.act.effects for key in each.gives)
        is_for_blows = power.act.side == "ally" and any(each.weapons for each in given)
        clashes = any(
            (power.is_spell and each.level) or (power.act.concentration and each.act.concentration)
            for each in action
        )
        return not clashes and (is_swinging or not is_for_blows)

    yield from (each for each in options if each.act.cost == "free" and goes_with(each))
    if has_bonus and not (action and "do_both" in actor.cannot):
        yield from _best(
            combat, actor, [e for e in options if e.act.cost == "bonus" and goes_with(e)]
        )


def _manoeuvred(combat: Combat, actor: Actor, action: list[Power], has_bonus: bool) -> list[Order]:
    """Whoever can slip away unharmed does: before they shoot, or after they swoop."""
    orders = [Order(power=each.id) for each in action]
    surge = _own(combat, actor, "free", lambda effect: effect.extra == "action")
    if surge and action[0].is_weapon:
        orders = [Order(power=surge.id), *orders, *orders]
    if not (moving.moves_left(combat, actor) and any(combat.engaged_with(actor))):
        return orders
    if "provoke" in actor.cannot:
        return [*orders, Order(do="away")]
    conditions = combat.book.catalogue.conditions
    slip = has_bonus and _own(
        combat, actor, "bonus", lambda it: any("provoke" in conditions[k].cannot for k in it.gives)
    )
    # A character stays, since their friends count on them to hold the line.
    return (
        [*orders, Order(power=slip.id), Order(do="away")]
        if slip and not actor.is_character
        else orders
    )


def _with_nothing_in_reach(combat: Combat, actor: Actor, foes: list[Actor]) -> list[Order]:
    if any(mark.lasting.escape for mark in actor.fighter.marks) and combat.rules.escape_with:
        return [Order(do="escape")]
    wanted = [each for each in foes if not moving.fears(actor, each)]
    if "move" in actor.cannot or any(combat.engaged_with(actor)) or not wanted:
        return [Order(do="wait")]
    closer = Order(do="closer", targets=(min(wanted, key=lambda e: actor.band_to(e) == "far").id,))
    dash = _own(combat, actor, "bonus", lambda effect: effect.extra == "move")
    if dash and combat.fight.has_started:
        return [Order(power=dash.id), Order(do="auto")]
    return [closer, closer]


def _own(combat: Combat, actor: Actor, cost: str, does: Callable[[Effect], bool]) -> Power | None:
    """Something that a trait or a condition lets them do now, at this cost."""
    if not actor.held or getattr(actor.fighter.turn, cost, 1) <= 0 or "do_both" in actor.cannot:
        return None
    found = (
        each
        for each in actor.powers()
        if each.act.cost == cost and not (each.is_spell or each.act.when or each.act.only_while)
        if any(map(does, each.act.effects)) and actor.can_afford(each)
    )
    return next((each for each in found if not _is_spared(combat, actor, each)), None)


def legendary_for(combat: Combat, actor: Actor) -> Order | None:
    left, foes = actor.fighter.turn.legendary, combat.foes_of(actor)
    usable = (
        each
        for each in actor.kit.arsenal.own.values()
        if 0 < each.points <= left and each.act.side == "foe" and _is_usable(combat, actor, each)
        if worth(actor, each) and any(_suits(combat, actor, each, foe) for foe in foes)
    )
    best = max(usable, key=lambda each: worth(actor, each) / each.points, default=None)
    return Order(power=best.id) if best else None


def target_for(combat: Combat, actor: Actor, power: Power) -> Actor | None:
    """They stay with whoever is beside them, since turning away is dangerous."""
    foes = [each for each in combat.foes_of(actor) if _suits(combat, actor, power, each)]
    foes = [each for each in foes if not moving.bands_short(actor, power, each)] or foes
    if len(foes) < 2:
        return next(iter(foes), None)
    match tactics_of(actor).strikes:
        case "weakest":
            return min(foes, key=lambda each: each.hp)
        case "nearest":
            band = actor.band_to(targeting.nearest(combat, actor)[0])
            foes = [each for each in foes if actor.band_to(each) == band] or foes
    return foes[combat.dice.randrange(len(foes))]


def more_targets(combat: Combat, actor: Actor, power: Power, first: Actor) -> list[str]:
    """For what can be aimed at several."""
    if (most := power.act.targets) in (1, "area"):
        return []
    foes = (each for each in combat.foes_of(actor) if each is not first)
    return [each.id for each in foes if _suits(combat, actor, power, each)][: int(most) - 1]


def answer(combat: Combat, actor: Actor, offer: Step) -> str:
    """The option to take, or none."""
    if offer.why == "defence":
        return max(offer.options, key=lambda key: reactions.defends_at(actor, key))
    if offer.why == "shot_at":  # It would cost them their own attack.
        return ""
    if offer.why == "casting" and not _is_worth_countering(combat, offer):
        return ""
    powers = filter(None, map(actor.power, offer.options))
    is_own_wish = offer.why == "readied"
    return next((e.id for e in powers if is_own_wish or not _is_spared(combat, actor, e)), "")


def _is_worth_countering(combat: Combat, offer: Step) -> bool:
    caster = combat.actors[offer.targets[0]]
    step = dispelling.being_cast(combat, caster)
    return bool(step and (spell := caster.power(step.power)) and spell.level)


def _has_lost_nerve(combat: Combat, actor: Actor, tactics: Tactics) -> bool:
    if not tactics.breaks_at or actor.side == "party":
        return False
    side = combat.side_of(actor)
    left = sum(each.hp for each in side if each.is_standing)
    return left <= tactics.breaks_at * sum(each.max_hp for each in side)


def _is_spared(combat: Combat, actor: Actor, power: Power) -> bool:
    is_limited = power.slot or power.uses or power.counter or power.consumes or power.act.spends
    return bool(combat.manner.thrifty and actor.fighter.character and is_limited)


def _is_usable(combat: Combat, actor: Actor, power: Power) -> bool:
    act = power.act
    if act.when or act.contest or _is_spared(combat, actor, power):
        return False
    if power.id.startswith("act:") and not actor.would_resort_to(power):
        return False
    if act.attack and "attack" in actor.cannot:
        return False
    if power.is_spell and (not actor.can_cast or costs.is_one_spell_too_many(actor, power)):
        return False
    if act.concentration and actor.fighter.focus:
        bearers = (bearer for bearer, _ in marks.focused_by(combat, actor))
        if any(not each.is_dead for each in bearers):
            return False
    return actor.can_afford(power)


def _is_of_use(combat: Combat, actor: Actor, power: Power, foes: list[Actor]) -> bool:
    act = power.act
    if act.side == "foe":
        return any(_suits(combat, actor, power, foe) for foe in foes)
    if act.cost == "action" and combat.fight.order.round > _ROUNDS_TO_PREPARE:
        return False
    given = [key for each in act.effects for key in each.gives]
    is_new = bool(given) and not any(key in actor.held for key in given)
    return is_new and not (power.id.startswith(("act:", "bonus:")) or act.others)


def _suits(combat: Combat, actor: Actor, power: Power, foe: Actor) -> bool:
    """Whether it could reach them this turn, and would do something new to them."""
    if not moving.can_reach(combat, actor, power, foe) or targeting.bar(combat, actor, power, foe):
        return False
    first = power.act.effects[0]
    if not fitting.touches(combat, actor, power, first, foe):
        return False
    if first.damage:
        kinds = (kind for each in power.act.effects for kind in each.damage)
        return any(harm.after_defences(combat, foe, kind, 2, power, actor)[0] for kind in kinds)
    bearer = actor if first.to == "self" else foe
    return not any(k in bearer.held or k in fitting.immunities(bearer, actor) for k in first.gives)


def _care(combat: Combat, actor: Actor, usable: list[Power]) -> Iterator[tuple[Power, Actor]]:
    """Healing: for a friend who is down, or as a bonus action for themselves."""
    cures = [e for e in usable if e.act.cost != "long" and any(it.heal for it in e.act.effects)]
    turn = actor.fighter.turn
    for power in sorted(cures, key=lambda each: each.act.cost == "action"):
        if getattr(turn, power.act.cost, 1) <= 0:
            continue
        for friend in [actor] if power.act.reach == "self" else combat.side_of(actor):
            is_quick = friend is actor and power.act.cost == "bonus"
            is_needed = friend.hp <= 0 or (is_quick and friend.health == "bloodied")
            if not is_needed or friend.is_dead or not friend.is_present or "heal" in friend.cannot:
                continue
            is_barred = targeting.bar(combat, actor, power, friend)
            fits = all(fitting.fits(actor, friend, each.only) for each in power.act.effects)
            if fits and not is_barred and moving.can_reach(combat, actor, power, friend):
                yield power, friend


def _best(combat: Combat, actor: Actor, powers: list[Power]) -> list[Power]:
    if not powers:
        return []
    foes, is_engaged = len(combat.foes_of(actor)), any(combat.engaged_with(actor))
    charges = {key for each in actor.held.values() for key in each.condition.actions}
    surest = max((accuracy(actor, each) for each in powers if each.act.attack), default=1)

    def rating(power: Power) -> float:
        act, slot = power.act, actor.slots_from(power.slot)[0] if power.slot else 0
        caught = _MOST_CAUGHT if act.targets == "area" else min(act.targets, _MOST_CAUGHT)
        if caught > 1:
            caught = min(caught, foes if act.side == "foe" else len(combat.side_of(actor)))
        is_awkward = is_engaged and act.attack == "ranged" and combat.rules.point_blank < 0
        likely = worth(actor, power, slot) * caught / (1 + is_awkward + actor.is_empty(power))
        likely *= accuracy(actor, power) / surest if act.attack else 1
        is_charge = charges and not is_engaged and power.id.removeprefix("action:") in charges
        if is_charge or (power.uses and power.uses.recharge):
            likely *= _EAGERNESS
        return likely + 0.1 * (act.attack == "melee")  # Of two that are equal, blade before bow.

    ways = [[each] for each in powers]
    by_id, creature = {each.id: each for each in powers}, actor.profile.creature
    for way in creature.multiattack if creature and "attack_again" not in actor.cannot else ():
        parts = ((by_id.get(f"action:{key}"), times) for key, times in way.items())
        ways.append([power for power, times in parts if power for _ in range(times)])
    ratings = {each: rating(each) for each in powers}
    swings = 1 if creature else actor.profile.attacks_per_action
    return max(
        ways,
        key=lambda way: sum(ratings[e] * (swings if e.is_weapon else 1) for e in way),
    )
