"""What a fighter may do out of turn. Each is an offer, which a player or code answers."""

from collections.abc import Iterable
from dataclasses import replace

from core.combat import rolls
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Step
from core.combat.worth import worth


def best_melee(actor: Actor) -> Power | None:
    if "attack" in actor.cannot:
        return None
    usable = (
        each
        for each in actor.kit.arsenal.own.values()
        if each.is_weapon and each.act.attack != "ranged" and each.act.cost == "action"
        if not (each.points or each.uses or each.consumes or each.act.when)
        if not each.act.only_while or each.act.only_while in actor.held
        if not (each.act.effects and (only := each.act.effects[0].only) and only.with_condition)
        if each.id != f"act:{actor.rules.improvised}"
    )
    return max(usable, key=lambda each: worth(actor, each), default=None)


def defends_at(actor: Actor, key: str) -> int:
    """The number that they would roll, to meet a blow in this way."""
    way = actor.rules.defences[key]
    counter = best_melee(actor) if way.strikes_back else None
    return counter.bonus if counter else actor.skill(way.skill) if way.skill else 0


def on_being_shot_at(targets: Iterable[Actor], by: Actor) -> list[Step]:
    return [
        offer
        for each in dict.fromkeys(targets)
        for offer in _offer(each, _ready_for(each, ("shot_at",)), by.id, "shot_at")
    ]


def on_being_hit(combat: Combat, blow: Step, target: Actor, is_melee: bool) -> list[Step]:
    """What only raises their defence is offered only if it would turn the blow."""
    if not (blow.hit and blow.check and target.kit.arsenal.timed and target.can_react):
        return []
    moments = ("hit", "hit_in_melee") if is_melee else ("hit",)
    margin = blow.check.total - blow.check.target

    def helps(power: Power) -> bool:
        conditions = combat.book.catalogue.conditions
        given = (conditions[key].adds for each in power.act.effects for key in each.gives)
        raised = [
            rolls.fixed(target, adds[key]) for adds in given for key in adds if key == against
        ]
        return not raised or (sum(raised) > margin and not blow.critical)

    against = combat.rules.against
    options = (each for each in _ready_for(target, moments) if helps(each))
    return _offer(target, options, blow.who, "hit")


def on_casting(combat: Combat, caster: Actor, spell: Power, targets: list[Actor]) -> list[Step]:
    """A foe may counter it, and a target may raise whatever stops that very spell."""
    conditions, key = combat.book.catalogue.conditions, spell.id.removeprefix("spell:")
    counters: list[Step] = []
    shields: list[Step] = []
    for foe in (each for each in combat.foes_of(caster) if each.kit.arsenal.timed):
        offers = _offer(foe, _ready_for(foe, ("casting",)), caster.id, "casting")
        counters += (replace(each, power=spell.id) for each in offers)
        stopping = (
            power
            for power in (_ready_for(foe, ("hit",)) if foe in targets else ())
            if any(key in conditions[k].stops for each in power.act.effects for k in each.gives)
        )
        shields += _offer(foe, stopping, caster.id, "hit")
    return counters + shields


def on_being_hurt(combat: Combat, target: Actor, by: Actor) -> None:
    if target.kit.arsenal.timed and by.side != target.side and by.is_standing:
        combat.next(*_offer(target, _ready_for(target, ("hurt",)), by.id, "hurt"))


def on_hitting(combat: Combat, actor: Actor, target: Actor, critical: bool) -> None:
    if target.is_standing:
        options = _ready_for(actor, ("hitting",))
        combat.next(*_offer(actor, options, target.id, "hitting", critical))


def on_leaving(combat: Combat, actor: Actor) -> list[Step]:
    if not combat.rules.opportunity_attacks or "provoke" in actor.cannot:
        return []
    watching = (each for each in combat.engaged_with(actor) if each.can_react and each.can_act)
    return [
        offer
        for each in (watching if combat.fight.has_started else ())
        for offer in _offer(each, filter(None, [best_melee(each)]), actor.id, "leaves")
    ]


def on_acting(combat: Combat, actor: Actor) -> list[Step]:
    """An action that was readied is loosed at the first foe who acts, or at the one it named."""
    offers = []
    for each in combat.actors.values():
        if (order := each.fighter.turn.readied) and each.side != actor.side and each.can_react:
            named = [
                id for id in order.targets if (e := combat.actors.get(id)) and e.side != each.side
            ]
            if not named or actor.id in named:
                offers += _offer(each, filter(None, [each.power(order.power)]), actor.id, "readied")
    return offers


def _ready_for(actor: Actor, moments: tuple[str, ...]) -> Iterable[Power]:
    timely = (each for each in actor.kit.arsenal.timed if each.act.when in moments)
    return (e for e in timely if actor.can_afford(e) and (actor.can_cast or not e.is_spell))


def _offer(
    to: Actor, powers: Iterable[Power], other: str, why: str, critical: bool = False
) -> list[Step]:
    options = tuple(each.id for each in powers)
    offer = Step("offer", to.id, targets=(other,), options=options, why=why, critical=critical)
    return [offer] if options else []
