"""What code does with a fighter whom nobody plays."""

from collections.abc import Iterator

from core.catalogue.fight_rules import Tactics
from core.combat import dispelling, fitting, moving, reactions, targeting, weighing
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Order, Step
from core.combat.worth import worth

_USUAL, _A_CHARACTERS = Tactics(), Tactics(strikes="weakest")


def tactics_of(actor: Actor) -> Tactics:
    creature = actor.profile.creature
    if creature is None:
        return _A_CHARACTERS
    return creature.tactics or actor.rules.tactics.get(creature.kind or "") or _USUAL


def turn_for(combat: Combat, actor: Actor) -> list[Order]:
    """An order with no target is aimed when its moment comes."""
    tactics, turn = tactics_of(actor), actor.fighter.turn
    if _has_lost_nerve(combat, actor, tactics):
        can_run = tactics.then == "flees" and "move" not in actor.cannot
        return [Order(do="flee" if can_run else "yield")]
    if not combat.foes_of(actor):
        return []
    powers = weighing.repertoire(actor)
    cure, cared_for = next(_care(combat, actor, powers), (None, actor))
    orders = [Order(power=cure.id, targets=(cared_for.id,))] if cure else []
    if cure and cure.act.cost == "action":
        return orders
    if cure and cure.is_spell:
        powers = [each for each in powers if not each.level]
    actions = [each for each in powers if each.act.cost == "action" and turn.action > 0]
    if not cure and (dash := _dash_to_close(combat, actor, powers)):
        return [Order(power=dash.id), Order(do="auto")]
    action, quick = weighing.best(combat, actor, actions), [e for e in powers if e not in actions]
    extras = _extras(combat, actor, quick, action, has_bonus=turn.bonus > 0 and not cure)
    orders += (Order(power=each.id) for each in extras)
    if action:
        return [*orders, *_manoeuvred(combat, actor, quick, action, has_bonus=not orders)]
    if turn.action <= 0:
        return orders
    return [*orders, *_with_nothing_in_reach(combat, actor, powers)]


def _care(combat: Combat, actor: Actor, powers: list[Power]) -> Iterator[tuple[Power, Actor]]:
    """Healing: for a friend who is down, or as a bonus action for themselves."""
    cures = [e for e in powers if e.act.side == "ally" and any(it.heal for it in e.act.effects)]
    turn = actor.fighter.turn
    for power in sorted(cures, key=lambda each: each.act.cost == "action"):
        if getattr(turn, power.act.cost, 1) <= 0 or not weighing.is_usable(combat, actor, power):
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


def _extras(
    combat: Combat, actor: Actor, quick: list[Power], action: list[Power], has_bonus: bool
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

    matched = [each for each in quick if worth(actor, each) and goes_with(each)]
    yield from (e for e in matched if e.act.cost == "free" and weighing.is_of_use(combat, actor, e))
    if has_bonus and not (action and "do_both" in actor.cannot):
        yield from weighing.best(combat, actor, [e for e in matched if e.act.cost == "bonus"])


def _manoeuvred(
    combat: Combat, actor: Actor, quick: list[Power], action: list[Power], has_bonus: bool
) -> list[Order]:
    """Their action, twice if they can. A creature that can then slip away unharmed does."""
    orders = [Order(power=each.id) for each in action]
    if action[0].is_weapon and (surge := _one_more(combat, actor, quick, "free", "action")):
        orders = [Order(power=surge.id), *orders, *orders]
    is_free = not actor.is_character and moving.moves_left(combat, actor)
    if not (is_free and actor.held and any(combat.engaged_with(actor))):
        return orders
    if "provoke" in actor.cannot:
        return [*orders, Order(do="away")]
    conditions = combat.book.catalogue.conditions
    slips = (
        [Order(power=each.id), Order(do="away")]
        for each in (actor.powers() if has_bonus and "do_both" not in actor.cannot else ())
        if each.id.startswith("bonus:")
        if any("provoke" in conditions[k].cannot for it in each.act.effects for k in it.gives)
    )
    return [*orders, *next(slips, ())]


def _with_nothing_in_reach(combat: Combat, actor: Actor, powers: list[Power]) -> list[Order]:
    foes = combat.foes_of(actor)
    if any(mark.lasting.escape for mark in actor.fighter.marks) and combat.rules.escape_with:
        return [Order(do="escape")]
    if "move" in actor.cannot:
        return [Order(do="wait")]
    if _is_harmless(combat, actor, powers):
        return [Order(do="flee")]
    wanted = [each for each in foes if not moving.fears(actor, each)]
    if "harm" in actor.cannot and len(wanted) < len(foes):
        return [Order(do="away")] * 2
    if any(combat.engaged_with(actor)) or not wanted:
        return [Order(do="wait")]
    nearest = min(wanted, key=lambda each: actor.band_to(each) == "far")
    return [Order(do="closer", targets=(nearest.id,))] * 2


def _dash_to_close(combat: Combat, actor: Actor, powers: list[Power]) -> Power | None:
    """For one who fights best in melee, with every foe far off."""
    if not (
        actor.held and combat.fight.has_started and actor.cannot.isdisjoint(("move", "do_both"))
    ):
        return None
    if any(actor.band_to(each) != "far" for each in combat.foes_of(actor)):
        return None
    best = max(powers, key=lambda each: worth(actor, each), default=None)
    return (
        _one_more(combat, actor, powers, "bonus", "move")
        if best and best.act.attack == "melee"
        else None
    )


def _is_harmless(combat: Combat, actor: Actor, powers: list[Power]) -> bool:
    """A foe that could hurt nobody even in reach, and holds nobody, has no reason to stay."""
    if actor.side == "party" or not actor.profile.speed:
        return False
    if any("harm" in each.cannot for each in actor.profile.traits.values()):
        return True
    held = (mark for each in combat.actors.values() for mark in each.fighter.marks if mark.is_hold)
    hurting = (each for each in powers if any(effect.damage for effect in each.act.effects))
    foes = combat.foes_of(actor)
    return not any(mark.by == actor.id for mark in held) and not any(
        weighing.would_tell(combat, actor, each, foe) for each in hurting for foe in foes
    )


def _one_more(
    combat: Combat, actor: Actor, powers: list[Power], cost: str, part: str
) -> Power | None:
    """What would give them that part of a turn again, at this cost."""
    found = (
        each
        for each in (powers if getattr(actor.fighter.turn, cost, 1) > 0 else ())
        if each.act.cost == cost and not each.is_spell
        if any(effect.extra == part for effect in each.act.effects)
    )
    return next((each for each in found if weighing.is_usable(combat, actor, each)), None)


def legendary_for(combat: Combat, actor: Actor) -> Order | None:
    left = actor.fighter.turn.legendary
    usable = (
        each
        for each in actor.kit.arsenal.own.values()
        if 0 < each.points <= left
        and each.act.side == "foe"
        and weighing.is_of_use(combat, actor, each)
    )
    best = max(usable, key=lambda each: worth(actor, each) / each.points, default=None)
    return Order(power=best.id) if best else None


def target_for(combat: Combat, actor: Actor, power: Power) -> Actor | None:
    """They stay with whoever is beside them, since turning away is dangerous."""
    foes = [each for each in combat.foes_of(actor) if weighing.suits(combat, actor, power, each)]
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
    return [each.id for each in foes if weighing.suits(combat, actor, power, each)][: int(most) - 1]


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
    return next(
        (e.id for e in powers if is_own_wish or not weighing.is_spared(combat, actor, e)), ""
    )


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
