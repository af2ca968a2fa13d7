"""Ending spells: one that is being cast, or those that last on someone."""

from core.catalogue.acts import Save
from core.combat import marks, rolls
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Step


def being_cast(combat: Combat, caster: Actor) -> Step | None:
    return next((e for e in combat.fight.agenda if (e.do, e.who) == ("release", caster.id)), None)


def counter(combat: Combat, user: Actor, power: Power, slot: int, caster: Actor) -> bool:
    """False if they are casting nothing."""
    step = being_cast(combat, caster)
    if not (step and (spell := caster.power(step.power))):
        return False
    if _overcomes(combat, user, power, slot, step.slot or spell.level):
        combat.fight.agenda.remove(step)
        combat.tell("countered", caster, what=(spell.name,))
    return True


def dispel(combat: Combat, user: Actor, power: Power, slot: int, target: Actor) -> bool:
    """False if no spell is on them. One that has left several marks takes one check."""
    found = [each for each in target.fighter.marks if each.is_spell]
    for spell, level in dict.fromkeys((each.power, each.slot) for each in found):
        if _overcomes(combat, user, power, slot, level):
            for mark in (each for each in found if (each.power, each.slot) == (spell, level)):
                marks.remove(combat, target, mark)
    return bool(found)


def _overcomes(combat: Combat, user: Actor, power: Power, slot: int, level: int) -> bool:
    rules = combat.rules.spellcasting
    if level <= slot or not (rules and rules.abilities):
        return True
    dc = int(user.profile.work_out(rules.dispel_dc, slot=level))
    ability = user.profile.best_of(rules.abilities)
    return rolls.check(combat, user, Save(stat=ability, dc=dc), rolls.fixed(user, power.mod))
