"""The roll to hit: against a defence, opposed, or as a plain check."""

from dataclasses import replace

from core.catalogue.entries import Condition
from core.combat import fitting, guards, marks, reactions, rolls, triggers
from core.combat.actors import Actor, Held
from core.combat.combat import Combat
from core.combat.events import Event
from core.combat.landing import Landing
from core.combat.powers import Power
from core.combat.state import Step
from core.rules import CheckResult
from core.rules.checks import PreparedCheck
from core.rules.schema.basics import Text
from core.rules.sheets import stat_name


def is_melee(actor: Actor, power: Power, target: Actor) -> bool:
    kind = "melee" if power.act.contest and power.act.reach == "engaged" else power.act.attack
    return kind == "melee" or (kind != "ranged" and actor.band_to(target) == "engaged")


def attack(combat: Combat, step: Step, actor: Actor, power: Power, target: Actor) -> None:
    """It ends by putting the `strike` on the agenda, behind anything that might yet turn it."""
    rules, melee = combat.rules, is_melee(actor, power, target)
    contest = power.act.contest
    is_opposed = bool(rules.defences and melee and not (contest and contest.against))
    if actor.is_empty(power):
        return
    if is_opposed and not step.defence and target.can_act:
        may_strike = reactions.best_melee(target) is not None
        ways = tuple(k for k, each in rules.defences.items() if may_strike or not each.strikes_back)
        choice = Step("offer", target.id, power.id, (actor.id,), options=ways, why="defence")
        # The first way stands unless the answer names another.
        combat.next(*[choice] * (len(ways) > 1), replace(step, defence=next(iter(ways), "none")))
        return
    situation = _situation(combat, step, actor, power, target, melee)
    if not contest and (decoy := guards.decoy_found(combat, actor, target)):
        _attack_decoy(situation, actor, power, target, decoy)
        return
    dc: int | str | None = None
    if power.act.far_difficulty and actor.band_to(target) == "far":
        dc = power.act.far_difficulty
        situation.causes.append("long_range")
    if rules.against and not power.act.contest:
        dc = rolls.guarded(target, rules.against, cover_in(combat, step))
    own = situation.prepared(actor, power.skill, power.bonus, dc)
    result = own.roll(combat.dice)
    if _jams(combat, actor, power, result):
        return
    hit, countered = rolls.passed(result), None
    defence = rules.defences.get(step.defence) if is_opposed else None
    if contest and contest.against:
        if target.can_act:
            hit = _resist(combat, target, target.profile.best_of(contest.against), own, result) == 0
        hit |= not target.can_act
    elif defence and defence.skill:
        counter = reactions.best_melee(target) if defence.strikes_back else None
        skill, value = (counter.skill, counter.bonus) if counter else (defence.skill, None)
        won = _resist(combat, target, skill, own, result, value, defence.name)
        hit, countered = won == 0, counter if won == 1 else None
        target.fighter.turn.defences += 1
    elif is_opposed and rules.unresisted_misses:
        hit = result.level not in rules.unresisted_misses
    hit |= power.act.sure_of_held and target in fitting.gripped(combat, actor, power)
    if hit:
        _mark_for_growth(actor, own, result, power.specialty)
    critical = hit and not power.act.contest and _is_critical(combat, actor, target, result)
    causes = tuple(situation.causes)
    struck = replace(step, do="strike", check=result, hit=hit, critical=critical, causes=causes)
    back = [Step("land", target.id, countered.id, (actor.id,), why="counter")] if countered else []
    combat.next(*reactions.on_being_hit(combat, struck, target, melee), struck, *back)
    _has_attacked(combat, actor)


def _has_attacked(combat: Combat, actor: Actor) -> None:
    actor.fighter.turn.has_fought = True
    marks.end_on(combat, actor, "attacks")
    marks.end_on(combat, actor, "harms")


def _attack_decoy(
    situation: rolls.Situation, actor: Actor, power: Power, target: Actor, decoy: Held
) -> None:
    assert decoy.condition.decoys
    combat, dc = situation.combat, rolls.fixed(target, decoy.condition.decoys.defence)
    result = situation.prepared(actor, power.skill, power.bonus, dc).roll(combat.dice)
    causes = (*situation.causes, decoy.condition.name)
    combat.tell("misses", actor, whom=target.name, what=(power.name,), check=result, causes=causes)
    if rolls.passed(result):
        guards.lose_decoy(combat, target, decoy)
    _has_attacked(combat, actor)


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
    marks.end_on(combat, target, "attacked")
    before, combat.last_attack = target.hp, event
    Landing(combat, actor, power, replace(step, hit=hit), melee).on([target])
    combat.last_attack = None
    if hit and not power.act.contest:
        blow = rolls.Situation(combat, target, power, melee, is_attack=True)
        triggers.fire(combat, actor, "hits", target, blow, step.critical)
        if melee:
            triggers.fire(combat, target, "struck", actor)
        if melee and before > 0 >= target.hp and actor is combat.current:
            triggers.fire(combat, actor, "fells")
    if target.hp < before:
        reactions.on_being_hurt(combat, target, actor)
    if hit and melee and power.is_weapon:
        reactions.on_hitting(combat, actor, target, step.critical)
    if actor.is_empty(power) and power.act.holds != 1:
        combat.tell("runs_dry", actor, what=(actor.gun(power),))


def _jams(combat: Combat, actor: Actor, power: Power, result: CheckResult) -> bool:
    """Either way, a shot is spent."""
    act, spent = power.act, actor.fighter.spent
    jams = act.jams_from is not None and result.roll >= act.jams_from
    if act.holds:
        spent[power.magazine] = act.holds if jams else spent.get(power.magazine, 0) + 1
    if jams:
        combat.tell("jams", actor, what=(actor.gun(power),), check=result)
    return jams


def cover_in(combat: Combat, step: Step) -> Condition | None:
    return combat.book.catalogue.conditions.get(step.order.cover) if step.order else None


def _situation(
    combat: Combat, step: Step, actor: Actor, power: Power, target: Actor, melee: bool
) -> rolls.Situation:
    rules, situation = combat.rules, rolls.Situation(combat, target, power, melee)
    situation.tilt(step.order.edge if step.order else 0)
    is_parried = melee and target.can_act
    for formula in filter(None, (power.act.edge, rules.melee_edge if is_parried else None)):
        situation.tilt(actor.against(target, formula))
    # One who attacks several times can defend as often.
    has_defended = target.fighter.turn.defences >= target.profile.attacks_per_action
    if melee and has_defended and combat.fight.has_started:
        situation.tilt(rules.outnumbered, "outnumbered")
    if power.act.contest:
        situation.weigh(actor, "check", power.skill)
        return situation
    situation.is_attack = True
    situation.weigh(actor, "attack")
    is_beside = actor.band_to(target) == "engaged"
    situation.weigh(
        target, "attacked", "attacked_engaged" if is_beside else "attacked_afar", roller=actor
    )
    if cover := cover_in(combat, step):
        situation.tilt(cover.edge.get("attacked_afar", 0))
        situation.causes.append(cover.name)
    if not melee:
        # Any foe at their elbow is a hindrance, but only the target's being there is a help.
        is_pressed = any(each.can_act for each in combat.engaged_with(actor))
        if is_beside if rules.point_blank > 0 else is_pressed:
            situation.tilt(rules.point_blank, "point_blank")
        if not is_beside and any(combat.engaged_with(target)):
            situation.tilt(rules.into_melee, "into_melee")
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
    what = (name or stat_name(combat.book.pack, skill),)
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


def _mark_for_growth(
    actor: Actor, check: PreparedCheck, result: CheckResult, specialty: str = ""
) -> None:
    skill = specialty or result.check.skill
    may_grow = actor.fighter.character and check.rule.marks != "false"
    if not may_grow or skill in actor.sheet.marks:
        return
    if check.reader.work_out(check.rule.marks, check.facts(result)):
        actor.sheet = actor.sheet.but(marks=(*actor.sheet.marks, skill))
