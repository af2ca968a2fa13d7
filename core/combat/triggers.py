"""What traits and conditions set off by themselves, such as an aura or a burst at death."""

from core.catalogue.acts import Act
from core.catalogue.entries import Moment
from core.combat import fitting
from core.combat.actors import Actor, Held
from core.combat.combat import Combat
from core.combat.rolls import Situation
from core.combat.state import Step

_WITHIN = {"engaged": ("engaged",), "near": ("engaged", "near"), "far": ("engaged", "near", "far")}


def fire(
    combat: Combat,
    bearer: Actor,
    moment: Moment,
    other: Actor | None = None,
    attack: Situation | None = None,
    critical: bool = False,
) -> None:
    """They go on the agenda, aimed at their bearer, at `other`, or else at the foes in reach."""
    for held in [*bearer.held.values()] if moment in bearer.moments else ():
        key, condition, mark = held
        if moment not in condition.triggers or _is_stopped(bearer, held):
            continue
        if moment == "giver_start" and not (mark and other and mark.by == other.id):
            continue
        power = bearer.power(f"trigger:{key}:{moment}")
        if not (power and (attack or Situation(combat, other)).suits(bearer, held)):
            continue
        act, tally = power.act, f"{bearer.id}:{power.id}"
        targets = tuple(
            each.id
            for each in _reached(combat, bearer, act, moment, other)
            if not act.effects
            or any(
                fitting.touches(combat, bearer, power, effect, each)
                for effect in act.effects
                if not (effect.only and effect.only.failed_by)
            )
        )
        if targets and tally not in combat.fight.used:
            combat.fight.used += [tally] * (condition.once_a_turn and combat.fight.has_started)
            combat.next(Step("aim", bearer.id, power.id, targets, critical=critical))


def _is_stopped(bearer: Actor, held: Held) -> bool:
    stoppers = held.condition.stopped_by
    return any(each in bearer.fighter.hurt_by or each in bearer.held for each in stoppers)


def _reached(
    combat: Combat, bearer: Actor, act: Act, moment: Moment, other: Actor | None
) -> list[Actor]:
    if act.reach == "self" or moment == "giver_start":
        return [bearer]
    if other and moment != "foe_start":
        return [] if other.is_dead else [other]
    foes = [other] if other else combat.foes_of(bearer)
    near = [each for each in foes if bearer.band_to(each) in _WITHIN[act.reach]]
    near = [each for each in near if "be_reached" not in each.cannot]
    return near if act.targets == "area" else near[: act.targets]
