"""What using a power takes: a part of the turn, a slot, a use or an item."""

from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.locales import Refusal
from core.rules.schema.basics import PackRefusal
from core.rules.sheets import stat_name


def slot_for(actor: Actor, power: Power, asked: int) -> int:
    """Refuses whatever they cannot pay for. No game master waives that without changing a sheet."""
    if not power.is_owned and not power.slot:
        return 0
    if (left := actor.uses_left(power)) is not None and left <= 0:
        key = "recharging" if power.uses and power.uses.recharge else "used_up"
        raise PackRefusal(f"fight.{key}", name=actor.name, power=power.name)
    for key, cost in power.act.spends.items():
        if actor.stat(key) < cost:
            name = stat_name(actor.profile.book.pack, key)
            raise PackRefusal("rules.cannot_pay", name=name, cost=cost, held=actor.stat(key))
    if not power.slot:
        if asked:
            raise PackRefusal("fight.takes_no_slot", power=power.name)
        return 0
    if asked and asked < power.slot:
        raise PackRefusal("fight.slot_too_low", power=power.name, level=power.slot)
    slots = actor.slots_from(asked or power.slot)
    if not slots or (asked and slots[0] != asked):
        key = "no_such_slot" if asked else "no_slot"
        raise Refusal(f"fight.{key}", name=actor.name, level=asked or power.slot)
    return slots[0]


def spend(actor: Actor, power: Power, slot: int) -> None:
    fighter, sheet = actor.fighter, actor.sheet
    if slot:
        actor.add(f"slots_{slot}", -1)
    for key, cost in power.act.spends.items():
        actor.add(key, -cost)
    if power.counter:
        draw(actor, power.counter, power.draws)
    elif power.consumes and power.is_owned:
        used = next(each for each in sheet.items if each.name == power.consumes)
        items = (each.but(count=each.count - 1) if each is used else each for each in sheet.items)
        actor.sheet = sheet.but(items=tuple(each for each in items if each.count))
    elif power.uses:
        fighter.spent[power.tally] = fighter.spent.get(power.tally, 0) + 1


def draw(actor: Actor, name: str, points: int) -> None:
    counters = actor.sheet.counters
    left = counters[name].but(value=counters[name].value - points)
    actor.sheet = actor.sheet.but(counters=counters | {name: left})


def take_time(combat: Combat, actor: Actor, power: Power) -> None:
    """Nothing is counted until the fight has started."""
    turn, cost = actor.fighter.turn, power.act.cost
    if not combat.fight.has_started or cost == "free":
        return
    if power.is_spell and cost in ("action", "bonus"):
        if is_one_spell_too_many(actor, power):
            combat.object("one_spell", name=actor.name)
        turn.spell = "bonus" if cost == "bonus" else "levelled" if power.level else turn.spell
    if power.points:
        if turn.legendary < power.points:
            combat.object("no_legendary", name=actor.name)
        turn.legendary -= power.points
    elif cost == "long":
        combat.object("takes_long", power=power.name.shown(combat.book.lang))
    elif cost == "action" and is_one_attack(actor, power):
        if turn.attacks <= 0:
            take(combat, actor, "action")
            turn.attacks = 1 if "attack_again" in actor.cannot else actor.profile.attacks_per_action
        turn.attacks -= 1
    else:
        take(combat, actor, cost)


def is_one_spell_too_many(actor: Actor, power: Power) -> bool:
    rules, cast = actor.rules.spellcasting, actor.fighter.turn.spell
    if not (power.is_spell and rules and rules.one_with_bonus and cast):
        return False
    return power.act.cost == "bonus" or (cast == "bonus" and power.level > 0)


def is_one_attack(actor: Actor, power: Power) -> bool:
    """Whether an action may hold several such."""
    if creature := actor.profile.creature:
        return any(power.id.removeprefix("action:") in way for way in creature.multiattack)
    return (power.is_weapon or bool(power.act.contest)) and not power.consumes


def take(combat: Combat, actor: Actor, part: str) -> None:
    if combat.fight.has_started:
        if getattr(actor.fighter.turn, part) <= 0:
            combat.object(f"no_{part}", name=actor.name)
        setattr(actor.fighter.turn, part, max(0, getattr(actor.fighter.turn, part) - 1))
        if "do_both" in actor.cannot and part in ("action", "bonus"):
            actor.fighter.turn.action = actor.fighter.turn.bonus = 0
