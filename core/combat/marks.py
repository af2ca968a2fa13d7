"""Conditions: giving them, and ending them at the right moment."""

from collections.abc import Callable, Iterable
from typing import Literal

from core.catalogue.acts import Ending, Lasting
from core.combat.actors import Actor
from core.combat.combat import Combat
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
    never = {key for each in target.defences() for key in each.never}
    if shrugged := [key for key in mark.conditions if key in never]:
        combat.tell("unaffected_by", target, what=_names(combat, shrugged))
    mark.conditions = [key for key in mark.conditions if key not in never]
    if not (mark.conditions or mark.max_hp):
        return
    fighter = target.fighter
    for old in [*fighter.marks]:  # The same thing twice does not add up, and the later one holds.
        if (old.conditions, old.power, old.by) == (mark.conditions, mark.power, mark.by):
            remove(combat, target, old, quietly=True)
    if len(fighter.marks) >= MAX_MARKS:
        remove(combat, target, fighter.marks[0])
    fighter.marks.append(timed(combat, mark, target))
    if mark.max_hp:
        fighter.stats |= {combat.rules.health: target.hp, "max_hp": target.max_hp + mark.max_hp}
    if fighter.character:
        fighter.stats |= {key: 1 for key in mark.conditions if key in combat.book.flags}
    target.refresh()
    if mark.conditions and not quietly:
        combat.tell("gains", target, what=_names(combat, mark.conditions))
    if "react" in target.cannot and "act" in target.cannot:
        let_go(combat, target)


def remove(combat: Combat, target: Actor, mark: Mark, quietly: bool = False) -> None:
    fighter = target.fighter
    if not any(each is mark for each in fighter.marks):
        return
    fighter.marks = [each for each in fighter.marks if each is not mark]
    if mark.max_hp:
        most = max(1, target.stat("max_hp") - mark.max_hp)
        fighter.stats |= {combat.rules.health: min(target.hp, most), "max_hp": most}
    _drop(combat, target, mark.conditions, quietly)
    giver = combat.actors.get(mark.by)
    if mark.needs_focus and giver and not any(_focused_by(combat, giver)):
        giver.fighter.focus = ""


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


def lose_focus(combat: Combat, actor: Actor) -> None:
    if not actor.fighter.focus:
        return
    if power := actor.power(actor.fighter.focus):
        combat.tell("focus_ends", actor, what=(power.name,))
    for bearer, mark in [*_focused_by(combat, actor)]:
        remove(combat, bearer, mark)
    actor.fighter.focus = ""


def let_go(combat: Combat, actor: Actor) -> None:
    """One who is out of action keeps up no spell, and holds nobody."""
    lose_focus(combat, actor)
    for other in combat.actors.values():
        if other.fighter.marks:
            end_where(combat, other, lambda mark: mark.by == actor.id and is_hold(mark))


def is_hold(mark: Mark) -> bool:
    """As a grapple is, and a web is not."""
    return "grappled" in mark.conditions or "giver_down" in mark.lasting.ends_on


def _focused_by(combat: Combat, giver: Actor) -> Iterable[tuple[Actor, Mark]]:
    pairs = ((each, mark) for each in combat.actors.values() for mark in each.fighter.marks)
    return ((each, mark) for each, mark in pairs if mark.needs_focus and mark.by == giver.id)


def _is_fleeting(lasting: Lasting) -> bool:
    """Nobody needs telling that a dodge is over."""
    return lasting.until is not None


def _names(combat: Combat, keys: Iterable[str]) -> tuple[Text, ...]:
    return tuple(combat.book.catalogue.conditions[key].name for key in keys)
