"""What code does with a fighter whom nobody plays."""

from collections.abc import Iterator

from core.catalogue.fight_rules import Tactics
from core.combat import moving, targeting
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Order, Step
from core.combat.worth import accuracy, worth

_MOST_CAUGHT = 3  # That an area is counted on for.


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
    usable = [each for each in actor.powers() if _is_usable(combat, actor, each)]
    orders = [*_care(combat, actor, usable)][:1]
    if orders and (power := actor.power(orders[0].power)) and power.act.cost == "action":
        return orders
    harmful = [each for each in usable if each.act.side == "foe" and not each.points]
    reaching = [each for each in harmful if any(_suits(combat, actor, each, foe) for foe in foes)]
    if not orders and turn.bonus > 0:
        orders = _best(combat, actor, [each for each in reaching if each.act.cost == "bonus"])
    if turn.action <= 0:
        return orders
    if action := _best(combat, actor, [each for each in reaching if each.act.cost == "action"]):
        return [*orders, *action]
    if any(mark.lasting.escape for mark in actor.fighter.marks) and combat.rules.escape_with:
        return [*orders, Order(do="escape")]
    can_close = "move" not in actor.cannot and not any(combat.engaged_with(actor))
    return [*orders, *[Order(do="closer")] * 2] if can_close else [*orders, Order(do="wait")]


def legendary_for(combat: Combat, actor: Actor) -> Order | None:
    left, foes = actor.fighter.turn.legendary, combat.foes_of(actor)
    usable = (
        each
        for each in actor.kit.arsenal.own.values()
        if 0 < each.points <= left and each.act.side == "foe" and _is_usable(combat, actor, each)
        if any(not moving.bands_short(actor, each, foe) for foe in foes)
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


def answer(combat: Combat, actor: Actor, offer: Step) -> str:
    """The option to take, or none."""
    if offer.why == "defence":
        ways = combat.rules.defences
        return max(offer.options, key=lambda key: actor.skill(ways[key].skill or ""))
    if offer.why == "shot_at":  # It would cost them their own attack.
        return ""
    powers = filter(None, map(actor.power, offer.options))
    is_own_wish = offer.why == "readied"
    return next((e.id for e in powers if is_own_wish or not _is_spared(combat, actor, e)), "")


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
    if act.when or act.contest or not worth(actor, power) or _is_spared(combat, actor, power):
        return False
    if power.id.startswith("act:") and not actor.would_resort_to(power):
        return False
    if act.attack and "attack" in actor.cannot:
        return False
    is_silenced = power.is_spell and not actor.can_cast
    return actor.can_afford(power) and not (
        is_silenced or (act.concentration and actor.fighter.focus)
    )


def _suits(combat: Combat, actor: Actor, power: Power, foe: Actor) -> bool:
    """Whether it could reach them this turn, and would do something new to them."""
    if not moving.can_reach(combat, actor, power, foe):
        return False
    first = power.act.effects[0]
    if only := first.only:
        kinds = foe.profile.kinds
        if (
            (only.with_condition and only.with_condition not in foe.held)
            or (only.kinds and kinds.isdisjoint(only.kinds))
            or not kinds.isdisjoint(only.except_kinds)
            or (only.largest and not foe.profile.is_within(only.largest))
        ):
            return False
    return bool(first.damage) or not any(key in foe.held for key in first.gives)


def _care(combat: Combat, actor: Actor, usable: list[Power]) -> Iterator[Order]:
    """Healing: for a friend who is down, or as a bonus action for themselves."""
    cures = [each for each in usable if each.act.side == "ally" and each.act.cost != "long"]
    turn = actor.fighter.turn
    for power in sorted(cures, key=lambda each: each.act.cost == "action"):
        if getattr(turn, power.act.cost, 1) <= 0:
            continue
        friends = [actor] if power.act.reach == "self" else combat.side_of(actor)
        for friend in (each for each in friends if each.is_present and not each.is_dead):
            is_quick = friend is actor and power.act.cost == "bonus"
            is_needed = friend.hp <= 0 or (is_quick and friend.health == "bloodied")
            is_needed &= all(
                not e.only or e.only.without not in friend.held for e in power.act.effects
            )
            if is_needed and moving.can_reach(combat, actor, power, friend):
                yield Order(power=power.id, targets=(friend.id,))


def _best(combat: Combat, actor: Actor, powers: list[Power]) -> list[Order]:
    foes, is_engaged = len(combat.foes_of(actor)), any(combat.engaged_with(actor))

    attacks = [each for each in powers if each.act.attack]
    surest = max((accuracy(actor, each) for each in attacks), default=1)

    def rating(power: Power) -> float:
        act, slot = power.act, actor.slots_from(power.slot)[0] if power.slot else 0
        caught = min(foes, _MOST_CAUGHT) if act.targets == "area" else 1
        is_awkward = is_engaged and act.attack == "ranged" and combat.rules.point_blank < 0
        likely = worth(actor, power, slot) * caught / (1 + is_awkward + actor.is_empty(power))
        likely *= accuracy(actor, power) / surest if act.attack else 1
        return likely + 0.1 * (act.attack == "melee")  # Of two that are equal, blade before bow.

    ways = [[each] for each in powers]
    by_id, creature = {each.id: each for each in powers}, actor.profile.creature
    for way in creature.multiattack if creature else ():
        parts = ((by_id.get(f"action:{key}"), times) for key, times in way.items())
        ways.append([power for power, times in parts if power for _ in range(times)])
    ratings = {each: rating(each) for each in powers}
    swings = 1 if creature else actor.profile.attacks_per_action
    best = max(
        ways,
        key=lambda way: sum(ratings[e] * (swings if e.is_weapon else 1) for e in way),
        default=[],
    )
    return [Order(power=each.id) for each in best]
