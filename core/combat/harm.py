"""Damage and healing. A character's go through the pack's procedures, as they do out of a fight."""

from collections.abc import Mapping
from typing import Any

from core.combat import marks, rolls
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Step

ALL_DAMAGE = "all_damage"


def after_defences(
    combat: Combat, target: Actor, kind: str, amount: int, power: Power | None = None
) -> tuple[int, list[str]]:
    """What gets through, and which defences changed it. Resistance comes before vulnerability."""
    words = {kind, ALL_DAMAGE}
    if power and power.is_weapon and not power.is_magical and kind in combat.rules.mundane_types:
        name = power.name.en.casefold()
        words |= {key for key, word in combat.rules.mundane.items() if not word or word not in name}
    defences, found = [*target.defences()], []
    for how in ("immune", "resistant", "vulnerable") if amount > 0 else ():
        if any(not words.isdisjoint(getattr(each, how)) for each in defences):
            found.append(how)
    return adjusted(amount, found), found


def adjusted(amount: int, defences: list[str]) -> int:
    amount = 0 if "immune" in defences else max(0, amount)
    return amount // (1 + ("resistant" in defences)) * (1 + ("vulnerable" in defences))


def hurt(
    combat: Combat,
    target: Actor,
    damage: Mapping[str, int],
    critical: bool = False,
    **shown: Any,
) -> int:
    """`damage` is by type, after their defences. `shown` goes on the event."""
    amount, rules, words = sum(damage.values()), combat.rules, combat.book.catalogue.words
    kinds = tuple(words[kind] for kind, some in damage.items() if some and kind in words)
    event = combat.tell(
        "hurt" if amount else "unharmed", target, what=kinds, number=amount, **shown
    )
    if amount <= 0 or target.is_dead:
        return 0
    was_up, looked = target.hp > 0, target.health
    text = f"{amount} {rules.harm.critical if critical else ''}"
    if (ran := run(combat, target, rules.harm.hurt, text)) is not None:
        event.detail = ran
    else:
        absorbed = min(amount, target.stat(rules.temporary_health))
        if absorbed:
            target.add(rules.temporary_health, -absorbed)
        target.fighter.stats[rules.health] = max(0, target.hp - amount + absorbed)
    if target.is_character and target.is_dead:
        event.health = "dead"
    elif target.health != looked:
        event.health = target.health
    target.fighter.hurt_by = (*{*target.fighter.hurt_by, *damage},)
    if target.hp > 0:
        _shaken(combat, target, amount)
    if was_up and not target.is_standing:
        fall(combat, target)
    return amount


def _shaken(combat: Combat, target: Actor, amount: int) -> None:
    marks.end_on(combat, target, "hurt")
    save_again(combat, target, "hurt")
    if target.fighter.focus and (rule := combat.rules.concentration):
        dc = int(target.profile.work_out(rule.dc, damage=amount))
        if rolls.save(combat, target, rule.save, dc):
            marks.lose_focus(combat, target)


def fall(combat: Combat, target: Actor) -> None:
    marks.let_go(combat, target)
    target.fighter.plans, target.fighter.turn.readied = (), None
    if target.is_dead:
        trigger(combat, target, "death")


def save_again(combat: Combat, actor: Actor, moment: str) -> None:
    for mark in [m for m in actor.fighter.marks if m.lasting.save_again == moment and m.save]:
        if not rolls.save(combat, actor, mark.save, mark.dc, actor.source_of(mark)):
            marks.remove(combat, actor, mark)
        elif mark.lasting.becomes:
            marks.remove(combat, actor, mark, quietly=True)
            marks.give(combat, actor, type(mark)([*mark.lasting.becomes], by=mark.by))


def trigger(combat: Combat, bearer: Actor, moment: str, other: Actor | None = None) -> None:
    """Set off what their traits and conditions do at this moment, to themselves or to `other`."""
    for key, condition, mark in bearer.held.values():
        for when, act in condition.triggers.items():
            if when != moment or not {*condition.stopped_by}.isdisjoint(bearer.fighter.hurt_by):
                continue
            if moment == "giver_start" and not (mark and other and mark.by == other.id):
                continue
            is_own = act.reach == "self" or moment == "giver_start"
            targets = (bearer.id,) if is_own else (other.id,) if other else ()
            combat.next(Step("aim", bearer.id, f"trigger:{key}:{moment}", targets))


def heal(combat: Combat, target: Actor, amount: int, **shown: Any) -> None:
    if target.is_dead or "heal" in target.cannot:
        combat.tell("not_healed", target)
        return
    event = combat.tell("healed", target, number=max(0, amount), **shown)
    if (ran := run(combat, target, combat.rules.harm.heal, str(max(0, amount)))) is not None:
        event.detail = ran
    else:
        target.fighter.stats[combat.rules.health] = min(target.max_hp, target.hp + max(0, amount))


def set_life(combat: Combat, target: Actor, how: str) -> None:
    rules, stats = combat.rules, target.fighter.stats
    if how == "stabilises" and target.hp <= 0 and not target.is_dead:
        combat.tell("stabilised", target, detail=run(combat, target, rules.harm.stabilise) or "")
    elif how == "kills" and not target.is_dead:
        stats |= {rules.health: 0, rules.harm.dead: 1}
        combat.tell("killed", target)
        fall(combat, target)
    elif how == "revives" and target.is_dead:
        stats |= {rules.harm.dead: 0, rules.health: 0 if target.fighter.character else 1}
        combat.tell("revived", target)
        if target.fighter.character:
            heal(combat, target, 1)
    else:
        combat.tell("unaffected", target)


def is_dying(combat: Combat, actor: Actor) -> bool:
    if actor.hp > 0 or actor.is_dead or not combat.book.has(combat.rules.harm.dying):
        return False
    return bool(actor.profile.work_out(combat.rules.harm.is_dying, **actor.fighter.stats))


def cling_to_life(combat: Combat, actor: Actor) -> None:
    if is_dying(combat, actor):
        detail = run(combat, actor, combat.rules.harm.dying) or ""
        state = "dies" if actor.is_dead else "comes_round" if actor.hp > 0 else "clings"
        combat.tell(state, actor, detail=detail)


def run(combat: Combat, actor: Actor, procedure: str | None, text: str = "") -> str | None:
    """None if they are no character, or the pack has no such procedure."""
    if not (procedure and actor.fighter.character and combat.book.has(procedure)):
        return None
    ran = combat.book.run(actor, procedure, text.strip(), combat.dice)
    actor.fighter.stats |= ran.changed
    if not ran.changed.keys().isdisjoint(combat.book.flags):
        actor.refresh()
    return ran.text
