"""The roll to hit: against a defence, opposed, or as a plain check."""

import re
from dataclasses import replace

from core.catalogue.entries import Condition
from core.combat import harm, marks, reactions, rolls
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.events import Event
from core.combat.landing import Landing
from core.combat.powers import Power
from core.combat.state import Step
from core.rules import CheckResult
from core.rules.checks import PreparedCheck, growth_marks
from core.rules.schema.basics import Text

_FOES_STAT = re.compile(r"\bfoe_(\w+)")


def is_melee(actor: Actor, power: Power, target: Actor) -> bool:
    kind = power.act.attack
    return kind == "melee" or (kind != "ranged" and actor.band_to(target) == "engaged")


def attack(combat: Combat, step: Step, actor: Actor, power: Power, target: Actor) -> None:
    """It ends by putting the `strike` on the agenda, behind anything that might yet turn it."""
    rules, melee = combat.rules, is_melee(actor, power, target)
    is_opposed = bool(rules.defences and melee and not power.act.contest)
    if is_opposed and not step.defence and target.can_act:
        choice = Step("offer", target.id, power.id, (actor.id,), options=(*rules.defences,))
        combat.next(replace(choice, why="defence"), step)
        return
    situation = _situation(combat, step, actor, power, target, melee)
    dc = None
    if rules.against and not power.act.contest:
        dc = rolls.guarded(target, rules.against, cover_in(combat, step))
    own = situation.prepared(actor, power.skill, power.bonus, dc)
    result = own.roll(combat.dice)
    hit, countered = rolls.passed(result), None
    defence = rules.defences.get(step.defence) if is_opposed else None
    if contest := power.act.contest:
        if target.can_act:
            hit = _resist(combat, target, target.profile.best_of(contest.against), own, result) == 0
        hit |= not target.can_act
    elif defence and defence.skill:
        counter = reactions.best_melee(target) if defence.strikes_back else None
        skill, value = (counter.skill, counter.bonus) if counter else (defence.skill, None)
        won = _resist(combat, target, skill, own, result, value, defence.name)
        hit, countered = won == 0, counter if won == 1 else None
        target.fighter.turn.has_defended = True
    elif is_opposed and rules.unresisted_misses:
        hit = result.level not in rules.unresisted_misses
    if hit:
        _mark_for_growth(actor, own, result)
    critical = hit and not power.act.contest and _is_critical(combat, actor, target, result)
    causes = tuple(situation.causes)
    struck = replace(step, do="strike", check=result, hit=hit, critical=critical, causes=causes)
    back = [Step("land", target.id, countered.id, (actor.id,), why="counter")] if countered else []
    combat.next(*reactions.on_being_hit(combat, struck, target, melee), struck, *back)
    marks.end_on(combat, actor, "attacks")
    marks.end_on(combat, target, "attacked")


def strike(combat: Combat, step: Step, actor: Actor, power: Power, target: Actor) -> None:
    assert step.check
    against, melee, hit = combat.rules.against, is_melee(actor, power, target), step.hit
    if hit and against and not (power.act.contest or step.critical):
        now = rolls.guarded(target, against, cover_in(combat, step))
        hit = now <= step.check.target or step.check.total >= now  # A reaction may have raised it.
    kind = "critical" if step.critical else "hits" if hit else "misses"
    if power.act.contest:
        kind = "overpowers" if hit else "is_held_off"
    event = combat.tell(
        kind, actor, whom=target.name, what=(power.name,), check=step.check, causes=step.causes
    )
    # The defender's roll was made with this one, but reads better after it.
    combat.events += combat.defence_rolls
    combat.defence_rolls = []
    before, combat.last_attack = target.hp, event
    Landing(combat, actor, power, replace(step, hit=hit), melee).on([target])
    combat.last_attack = None
    if hit and melee and not power.act.contest:
        harm.trigger(combat, target, "struck", actor)
    if target.hp < before:
        reactions.on_being_hurt(combat, target, actor)
    if hit and melee and power.is_weapon:
        reactions.on_hitting(combat, actor, target, step.critical)


def cover_in(combat: Combat, step: Step) -> Condition | None:
    return combat.book.catalogue.conditions.get(step.order.cover) if step.order else None


def _situation(
    combat: Combat, step: Step, actor: Actor, power: Power, target: Actor, melee: bool
) -> rolls.Situation:
    rules, situation = combat.rules, rolls.Situation(combat, target, power, melee)
    situation.tilt(step.order.edge if step.order else 0)
    if formula := power.act.edge:
        theirs = {f"foe_{key}": target.stat(key) for key in _FOES_STAT.findall(formula)}
        situation.tilt(int(actor.profile.work_out(formula, **theirs)))
    if power.act.contest:
        situation.weigh(actor, "check", power.skill)
        return situation
    situation.weigh(actor, "attack")
    is_beside = actor.band_to(target) == "engaged"
    situation.weigh(
        target, "attacked", "attacked_engaged" if is_beside else "attacked_afar", roller=actor
    )
    if cover := cover_in(combat, step):
        situation.tilt(cover.edge.get("attacked_afar", 0))
        situation.causes.append(cover.name)
    if not melee and any(each.can_act for each in combat.engaged_with(actor)):
        situation.tilt(rules.point_blank, "point_blank")
    if melee and target.fighter.turn.has_defended and combat.fight.has_started:
        situation.tilt(rules.outnumbered, "outnumbered")
    return situation


def _resist(
    combat: Combat,
    target: Actor,
    skill: str,
    attack: PreparedCheck,
    rolled: CheckResult,
    value: int | None = None,
    name: Text | None = None,
) -> int | None:
    """0 if the attacker wins, 1 if the target does."""
    situation, own_value = rolls.check_of(combat, target, skill)
    own = situation.prepared(target, skill, own_value if value is None else value, None)
    result = own.roll(combat.dice)
    what = (name or combat.book.pack.stats[skill].name,)
    combat.defence_rolls.append(Event("defends", target.name, what=what, check=result))
    won = combat.book.winner((attack, own), (rolled, result))
    if won == 1:
        _mark_for_growth(target, own, result)
    return won


def _is_critical(combat: Combat, actor: Actor, target: Actor, result: CheckResult) -> bool:
    rule = combat.rules.criticals
    least = actor.stat(rule.from_roll) if rule.from_roll else 0
    is_helpless = any(each.condition.helpless for each in target.held.values())
    return (
        result.level in rule.levels
        or 0 < least <= result.roll
        or (is_helpless and actor.band_to(target) == "engaged")
    )


def _mark_for_growth(actor: Actor, check: PreparedCheck, result: CheckResult) -> None:
    skill = result.check.skill
    may_grow = actor.fighter.character and check.rule.marks != "false"
    if not may_grow or skill in actor.sheet.marks:
        return
    if growth_marks(check, result.but(check=result.check.but(value=None))):
        actor.sheet = actor.sheet.but(marks=(*actor.sheet.marks, skill))
