"""Damage and healing. A character's go through the pack's procedures, as they do out of a fight."""

from collections.abc import Mapping
from typing import Any

from core.catalogue.acts import Lasting
from core.combat import fitting, guards, marks, rolls, triggers
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Mark

ALL_DAMAGE = "all_damage"
_A_DAY = 14_400  # Rounds.


def after_defences(
    combat: Combat,
    target: Actor,
    kind: str,
    amount: int,
    power: Power | None = None,
    user: Actor | None = None,
) -> tuple[int, list[str]]:
    """What gets through, and which defences changed it. Resistance comes before vulnerability."""
    if not target.proofs or amount <= 0:
        return max(0, amount), []
    words = {kind, ALL_DAMAGE}
    is_enchanted = user and any(each.condition.enchants for each in user.held.values())
    is_mundane = power and power.is_weapon and not (power.is_magical or is_enchanted)
    if power and is_mundane and kind in combat.rules.mundane_types:
        name = power.name.en.casefold()
        words |= {key for key, word in combat.rules.mundane.items() if not word or word not in name}
    found = [
        how
        for how in ("immune", "resistant", "vulnerable")
        if any(not words.isdisjoint(getattr(each, how)) for each in target.proofs)
    ]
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
    lost = guards.endured(combat, target, damage, critical)
    if combat.fight.spares and target.is_character:
        lost = min(lost, target.hp + target.stat(rules.temporary_health))
    text = f"{lost} {rules.harm.critical if critical else ''}"
    is_plain = combat.manner.is_rehearsal and rules.harm.only_subtracts and lost < target.hp
    if not is_plain and (ran := run(combat, target, rules.harm.hurt, text)) is not None:
        event.detail = ran
    else:
        absorbed = min(lost, target.stat(rules.temporary_health))
        if absorbed:
            target.add(rules.temporary_health, -absorbed)
        target.fighter.stats[rules.health] = max(0, target.hp - lost + absorbed)
    if target.is_character and target.is_dead:
        event.health = "dead"
    elif target.health != looked:
        event.health = target.health
    felt = (kind for kind, some in damage.items() if some)
    target.fighter.hurt_by = (*dict.fromkeys((*target.fighter.hurt_by, *felt)),)
    target.fighter.turn.has_fought = True
    if target.hp > 0:
        _shaken(combat, target, amount)
    if was_up and target.hp <= 0:
        fall(combat, target)
    return amount


def _shaken(combat: Combat, target: Actor, amount: int) -> None:
    if target.fighter.marks:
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
        triggers.fire(combat, target, "death")


def save_again(combat: Combat, actor: Actor, moment: str) -> None:
    for mark in [*actor.fighter.marks]:
        lasting = mark.lasting
        edge = lasting.edge if lasting.save_again == moment else None
        if moment == "hurt" and lasting.when_hurt is not None:
            edge = lasting.when_hurt
        is_early = lasting.until and (mark.left or 0) > 1  # It was given in this very turn.
        if edge is not None and mark.save and not is_early:
            _save_against(combat, actor, mark, edge)


def _save_against(combat: Combat, actor: Actor, mark: Mark, edge: int) -> None:
    giver, lasting = combat.actors.get(mark.by), mark.lasting
    situation = rolls.Situation(combat, giver, actor.source_of(mark), threats=mark.conditions)
    situation.tilt(edge)
    if not rolls.save(combat, actor, mark.save, mark.dc, situation):
        marks.remove(combat, actor, mark)
        if (safe := fitting.safety(mark.by, mark.power, actor)) not in combat.fight.seen:
            combat.fight.seen.append(safe)  # It counts only if one pass is enough.
    elif lasting.becomes:
        marks.remove(combat, actor, mark, quietly=True)
        worse = Mark([*lasting.becomes], Lasting(rounds=lasting.for_rounds), mark.by)
        marks.give(combat, actor, worse)


def heal(combat: Combat, target: Actor, amount: int, **shown: Any) -> None:
    if target.is_dead or "heal" in target.cannot:
        combat.tell("not_healed", target)
        return
    had = [*target.held.values()]
    event = combat.tell("healed", target, number=max(0, amount), **shown)
    if (ran := run(combat, target, combat.rules.harm.heal, str(max(0, amount)))) is not None:
        event.detail = ran
    else:
        target.fighter.stats[combat.rules.health] = min(target.max_hp, target.hp + max(0, amount))
    marks.leave_behind(combat, target, had)


def drain(combat: Combat, target: Actor, amount: int) -> None:
    """Of their maximum, until a long rest. With none left, they die."""
    combat.tell("drained", target, number=amount)
    if amount >= target.max_hp:
        set_life(combat, target, "kills")
    else:
        marks.give(combat, target, Mark([], Lasting(rounds=_A_DAY), max_hp=-amount))


def set_life(combat: Combat, target: Actor, how: str) -> None:
    rules, stats = combat.rules, target.fighter.stats
    if how == "stabilises" and target.hp <= 0 and not target.is_dead:
        combat.tell("stabilised", target, detail=run(combat, target, rules.harm.stabilise) or "")
    elif how == "kills" and not target.is_dead:
        stats |= {rules.health: 0, rules.harm.dead: 1}
        combat.tell("killed", target)
        fall(combat, target)
    elif how == "drops" and target.hp > 0:
        hurt(combat, target, {"": target.hp + target.stat(rules.temporary_health)})
    elif how in ("revives", "restores") and target.is_dead:
        hp = target.max_hp if how == "restores" else 1
        stats |= {rules.harm.dead: 0, rules.health: 0 if target.fighter.character else hp}
        combat.tell("revived", target)
        if target.fighter.character:
            heal(combat, target, hp)
    else:
        combat.tell("unaffected", target)


def is_dying(combat: Combat, actor: Actor) -> bool:
    if actor.hp > 0 or actor.is_dead or combat.fight.spares:
        return False
    if not combat.book.has(combat.rules.harm.dying):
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
