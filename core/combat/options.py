"""What a fighter could do now, for their buttons."""

from typing import NamedTuple

from core.combat import moving, reactions, typed
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.fitting import fits
from core.combat.powers import Power
from core.combat.state import Order, Step
from core.combat.worth import worth
from core.locales import plain

_DIRECT_TARGETS = 3
_FIRST_POWERS = 3
MOST_OPTIONS = 20


class Option(NamedTuple):
    label: str
    order: Order


def first(combat: Combat, actor: Actor) -> list[Option]:
    """Their usual attack on the nearest foes, and the best of the rest."""
    foes = sorted(combat.foes_of(actor), key=lambda each: actor.band_to(each) != "engaged")
    usable, found, shown = _usable(combat, actor), [], set()
    if _has_attack(actor, usable):
        for foe in foes[:_DIRECT_TARGETS]:
            power = _opening_attack(actor, foe, usable)
            if moving.can_reach(combat, actor, power, foe):
                found.append(aimed_at(combat, power, foe))
                shown.add(power.id)
    if foes and not found and moving.moves_left(combat, actor):
        found.append(_plain(combat, "closer"))
    if any(mark.lasting.escape for mark in actor.fighter.marks):
        found.append(_plain(combat, "escape"))
    others = [e for e in usable if e.id not in shown and not e.id.startswith(("act:", "bonus:"))]
    others.sort(key=lambda power: -_appeal(combat, actor, power))
    return found + [_using(combat, actor, each) for each in others[:_FIRST_POWERS]]


def rest(combat: Combat, actor: Actor) -> list[Option]:
    shown = {each.order.power for each in first(combat, actor) if not each.order.targets}
    powers = (each for each in _usable(combat, actor) if each.id not in shown)
    useful = [e for e in powers if e.act.effects and e.id != f"act:{combat.rules.improvised}"]
    basic = [each for each in useful if each.id.startswith(("act:", "bonus:"))]
    own = sorted((e for e in useful if e not in basic), key=lambda e: -_appeal(combat, actor, e))
    moves = [_plain(combat, each) for each in ("closer", "away", "flee")]
    room = MOST_OPTIONS - len(moves)
    chosen = [*own[: max(room // 2, room - len(basic))], *basic][:room]
    return [*(_using(combat, actor, each) for each in chosen), *moves]


def answers(combat: Combat, question: Step) -> list[Option]:
    lang, actor = combat.book.lang, combat.actors[question.who]
    if question.why == "defence":
        return [_defence(combat, actor, key) for key in question.options]
    found = [
        Option(_label(combat, actor, power, slot), Order(do="answer", power=power.id, slot=slot))
        for power in filter(None, map(actor.power, question.options))
        for slot in (actor.slots_from(power.slot)[:3] if power.slot and power.act.scaling else [0])
    ]
    return [*found, Option(plain(lang, "fight.let_it_go"), Order(do="answer"))]


def _defence(combat: Combat, actor: Actor, key: str) -> Option:
    way = combat.rules.defences[key]
    number = reactions.defends_at(actor, key) if way.skill else ""
    label = f"{way.name.shown(combat.book.lang)} {number}".strip()
    return Option(label, Order(do="answer", power=key))


def targets(combat: Combat, actor: Actor, order: Order) -> list[Option]:
    """None, if there is no choice to make."""
    power = actor.power(order.power)
    if power is None or order.targets or order.do != "use" or not power.act.effects:
        return []
    act = power.act
    if act.reach == "self" and act.side == "ally":
        return []
    if act.side == "foe":
        choice = combat.foes_of(actor)
    else:
        choice = [each for each in combat.side_of(actor) if each.is_present and not each.is_dead]
        choice = choice if act.targets != "area" and act.targets < len(choice) else []
    if act.targets == "area":
        choice = [*{actor.band_to(each): each for each in reversed(choice)}.values()]
    return [aimed_at(combat, power, each) for each in choice[:MOST_OPTIONS] if len(choice) > 1]


def aimed_at(combat: Combat, power: Power, target: Actor) -> Option:
    label = f"{power.name.shown(combat.book.lang)} → {target.name}"
    return Option(label, Order(power=power.id, targets=(target.id,)))


def _usable(combat: Combat, actor: Actor) -> list[Power]:
    turn = actor.fighter.turn
    left = {"action": turn.action + turn.attacks, "bonus": turn.bonus, "move": turn.move, "free": 1}
    is_loaded = not any(key.startswith("shots:") for key in actor.fighter.spent)
    return [
        each
        for each in actor.powers()
        if not (is_loaded and any(effect.reloads for effect in each.act.effects))
        if not ("attack" in actor.cannot and (each.act.attack or each.act.contest))
        if left.get(each.act.cost, 0) > 0 and actor.can_afford(each)
        if not (each.act.when or each.points or (each.is_spell and not actor.can_cast))
    ]


def _has_attack(actor: Actor, usable: list[Power]) -> bool:
    return any(each.is_weapon and each.act.cost == "action" for each in usable)


def _opening_attack(actor: Actor, foe: Actor, usable: list[Power]) -> Power:
    """A wizard's is a cantrip, until a foe is upon them."""
    weapon, is_engaged = typed.usual_attack(actor, foe), actor.band_to(foe) == "engaged"
    free = (e for e in usable if e.is_spell and not (e.slot or e.uses) and e.act.side == "foe")
    single = (e for e in free if e.act.cost == "action" and e.act.reach == "far")
    cantrips = [e for e in single if not (is_engaged and e.act.attack == "ranged")]
    return max([weapon, *cantrips], key=lambda each: worth(actor, each))


def _appeal(combat: Combat, actor: Actor, power: Power) -> float:
    act, hurt = power.act, [e.health for e in combat.side_of(actor) if not e.is_dead]
    if any(each.heal for each in act.effects):
        needy = [actor.health] if act.reach == "self" else hurt
        return 100 if {"down", "bloodied"} & {*needy} else -1
    if any(key in actor.held for each in act.effects for key in each.gives) and act.side == "ally":
        return -1
    foes = combat.foes_of(actor) if act.side == "foe" and act.effects else ()
    if foes and not any(fits(actor, foe, each.only) for foe in foes for each in act.effects):
        return -1  # As with Turn Undead among goblins.
    is_feature = power.id.startswith("grant:")
    return 50 if is_feature else worth(actor, power) + 2 * bool(act.effects) + power.slot


def _using(combat: Combat, actor: Actor, power: Power) -> Option:
    slot = actor.slots_from(power.slot)[0] if power.slot else 0
    return Option(_label(combat, actor, power, slot), Order(power=power.id))


def _label(combat: Combat, actor: Actor, power: Power, slot: int) -> str:
    lang = combat.book.lang
    notes = [plain(lang, "fight.slot", level=slot)] if slot else []
    notes += [plain(lang, "fight.bonus")] if power.act.cost == "bonus" else []
    notes += [f"×{left}"] if (left := actor.uses_left(power)) else []
    return " · ".join([power.name.shown(lang), *notes])


def _plain(combat: Combat, verb: str) -> Option:
    return Option(plain(combat.book.lang, f"fight.do_{verb}"), Order.model_validate({"do": verb}))
