"""Conditions: giving them, and ending them at the right moment."""

from collections.abc import Callable, Iterable
from typing import Literal

from core.catalogue.acts import Ending, Lasting
from core.combat import fitting
from core.combat.actors import Actor, Held
from core.combat.combat import SHIFT, Combat
from core.combat.state import Mark
from core.rules.schema.basics import Text

MAX_MARKS = 20


def timed(combat: Combat, mark: Mark, target: Actor) -> Mark:
    """Rounds are counted from the turn in which it is given, whoever joins the order later."""
    lasting, current = mark.lasting, combat.current
    if lasting.until:
        whose, _, at = lasting.until.partition("_")
        mark.clock = (mark.by if whose == "own" else "") or target.id
        mark.at = "start" if at == "start" else "end"
        is_under_way = at == "end" and current is not None and current.id == mark.clock
        mark.left = 1 + is_under_way
    elif lasting.rounds:
        mark.clock, mark.left = current.id if current else mark.by or target.id, lasting.rounds
        mark.left += current is None  # The first round's start is not the end of one.
    return mark


def give(combat: Combat, target: Actor, mark: Mark, quietly: bool = False) -> None:
    never = fitting.immunities(target, combat.actors.get(mark.by))
    if shrugged := [key for key in mark.conditions if key in never]:
        combat.tell("unaffected_by", target, what=_names(combat, shrugged))
    mark.conditions = [key for key in mark.conditions if key not in never]
    if not (mark.conditions or mark.max_hp):
        return
    fighter, conditions = target.fighter, combat.book.catalogue.conditions
    mark.is_hold = any(conditions[key].is_hold for key in mark.conditions)
    for old in [*fighter.marks]:  # The same thing twice does not add up, and the later one holds.
        is_alike = (old.conditions, old.power) == (mark.conditions, mark.power)
        if is_alike and (old.by == mark.by or old.max_hp > 0):
            mark.max_hp += min(0, old.max_hp)  # But what is drained does.
            _lift(combat, target, old, quietly=True)
    if len(fighter.marks) >= MAX_MARKS:
        remove(combat, target, fighter.marks[0])
    fighter.marks.append(timed(combat, mark, target))
    if mark.max_hp:
        _shift_maximum(combat, target, target.max_hp, mark.max_hp)
    if fighter.character:
        fighter.stats |= {key: 1 for key in mark.conditions if key in combat.book.flags}
    target.refresh()
    if mark.conditions and not quietly:
        combat.tell("gains", target, what=_names(combat, mark.conditions))
    if "react" in target.cannot and "act" in target.cannot:
        let_go(combat, target)
    elif "cast" in target.cannot and mark.by == target.id and not mark.needs_focus:
        lose_focus(combat, target)


def remove(combat: Combat, target: Actor, mark: Mark, quietly: bool = False) -> None:
    if not any(each is mark for each in target.fighter.marks):
        return
    had = [*target.held.values()]
    _lift(combat, target, mark, quietly)
    if mark.needs_focus and (giver := combat.actors.get(mark.by)):
        drop_idle_focus(combat, giver)
    leave_behind(combat, target, had)


def leave_behind(combat: Combat, target: Actor, had: Iterable[Held]) -> None:
    """What follows from those of these conditions that have ended."""
    conditions = combat.book.catalogue.conditions
    left = [key for each in had if each.key not in target.held for key in each.condition.leaves]
    for key in left if combat.fight.has_started and target.is_standing else ():
        lasting = Lasting() if conditions[key].shaken_off else Lasting(until="target_end")
        if key not in target.held:
            give(combat, target, Mark([key], lasting))


def _lift(combat: Combat, target: Actor, mark: Mark, quietly: bool) -> None:
    fighter = target.fighter
    fighter.marks = [each for each in fighter.marks if each is not mark]
    if mark.max_hp:
        _shift_maximum(combat, target, target.stat("max_hp"), -mark.max_hp)
    if 0 < target.stat(combat.rules.temporary_health) <= mark.temp_hp:
        fighter.stats[combat.rules.temporary_health] = 0
    _drop(combat, target, mark.conditions, quietly)


def _shift_maximum(combat: Combat, target: Actor, was: int, by: int) -> None:
    most = max(1, was + by)
    target.fighter.stats |= {combat.rules.health: min(target.hp, most), "max_hp": most}
    target.add(SHIFT, most - was)


def cure(combat: Combat, target: Actor, keys: Iterable[str]) -> bool:
    """False if they had none of these."""
    had = [key for key in keys if key in target.held and key not in target.profile.traits]
    for mark in [*target.fighter.marks]:
        rest = [key for key in mark.conditions if key not in had]
        if mark.conditions and not rest:
            remove(combat, target, mark, quietly=True)
        mark.conditions = rest
    _drop(combat, target, had, quietly=False)
    return bool(had)


def _drop(combat: Combat, target: Actor, keys: list[str], quietly: bool) -> None:
    fighter, conditions = target.fighter, combat.book.catalogue.conditions
    kept = {key for each in fighter.marks for key in each.conditions}
    for key in keys if fighter.character else ():
        is_from_harm = conditions[key].defeats and target.hp <= 0
        if key in combat.book.flags and key not in kept and not is_from_harm:
            fighter.stats[key] = 0
    target.refresh()
    if not quietly and target.is_standing and (ended := [k for k in keys if k not in target.held]):
        combat.tell("loses", target, what=_names(combat, ended))


def end_where(combat: Combat, target: Actor, is_over: Callable[[Mark], object]) -> None:
    for mark in [each for each in target.fighter.marks if is_over(each)]:
        remove(combat, target, mark, quietly=_is_fleeting(mark.lasting))


def end_on(combat: Combat, target: Actor, what: Ending) -> None:
    if target.fighter.marks:
        end_where(combat, target, lambda mark: what in mark.lasting.ends_on)


def tick(combat: Combat, whose: Actor, at: Literal["start", "end"]) -> None:
    for actor in combat.actors.values():
        if actor.fighter.marks:
            for mark in actor.fighter.marks:
                if mark.left and (mark.clock, mark.at) == (whose.id, at):
                    mark.left -= 1
            end_where(combat, actor, lambda mark: mark.left == 0)


def drop_idle_focus(combat: Combat, actor: Actor) -> None:
    """Nobody need concentrate on a spell of which nothing is left."""
    if not any(focused_by(combat, actor)):
        actor.fighter.focus = ""


def lose_focus(combat: Combat, actor: Actor) -> None:
    if not actor.fighter.focus:
        return
    if power := actor.power(actor.fighter.focus):
        combat.tell("focus_ends", actor, what=(power.name,))
    for bearer, mark in [*focused_by(combat, actor)]:
        remove(combat, bearer, mark)
    actor.fighter.focus = ""


def let_go(combat: Combat, actor: Actor) -> None:
    """One who is out of action keeps up no spell, and holds nobody."""
    lose_focus(combat, actor)
    for other in combat.actors.values():
        for mark in [each for each in other.fighter.marks if each.by == actor.id]:
            if mark.is_hold or "giver_down" in mark.lasting.ends_on:
                remove(combat, other, mark)


def tear_loose(combat: Combat, actor: Actor) -> None:
    """They have been moved out of every hold, both others' and their own."""
    end_where(combat, actor, lambda mark: mark.is_hold)
    for other in combat.actors.values():
        end_where(combat, other, lambda mark: mark.is_hold and mark.by == actor.id)


def focused_by(combat: Combat, giver: Actor) -> Iterable[tuple[Actor, Mark]]:
    pairs = ((each, mark) for each in combat.actors.values() for mark in each.fighter.marks)
    return ((each, mark) for each, mark in pairs if mark.needs_focus and mark.by == giver.id)


def _is_fleeting(lasting: Lasting) -> bool:
    """Nobody needs telling that a dodge is over."""
    return lasting.until is not None


def _names(combat: Combat, keys: Iterable[str]) -> tuple[Text, ...]:
    return tuple(combat.book.catalogue.conditions[key].name for key in keys)
