"""What happens as a turn starts and ends."""

from core.combat import harm, marks, tactics
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.state import Step, Turn


def pass_on(combat: Combat) -> None:
    fight = combat.fight
    fight.order, fight.used = fight.order.next(), []
    if fight.order.turn == 0:
        combat.tell("round", number=fight.order.round)
        for each in fight.fighters.values():
            each.turn.defences = 0
    if actor := combat.current:
        _start(combat, actor)


def _start(combat: Combat, actor: Actor) -> None:
    fighter = actor.fighter
    marks.tick(combat, actor, "start")
    fighter.turn = Turn(defences=fighter.turn.defences)
    if actor.is_dead or fighter.gone:
        return
    if not (combat.rules.harm.grace and fighter.hurt_by):
        harm.cling_to_life(combat, actor)
    if fighter.spent:
        _recharge(combat, actor)
    if fighter.marks:
        harm.save_again(combat, actor, "start")
    if actor.can_act and "move" not in actor.cannot:
        marks.cure(combat, actor, [k for k, each, _ in actor.held.values() if each.shaken_off])
    for other in combat.actors.values():
        if other.fighter.marks:
            harm.trigger(combat, other, "giver_start", actor)
    for foe in combat.engaged_with(actor):
        harm.trigger(combat, foe, "foe_start", actor)
    harm.trigger(combat, actor, "own_start")
    fighter.hurt_by = ()


def _recharge(combat: Combat, actor: Actor) -> None:
    """The table is not told, since that is one of a foe's numbers."""
    spent = actor.fighter.spent
    faces = {e.tally: e.uses.recharge for e in actor.powers() if e.uses and e.tally in spent}
    for tally, least in faces.items():
        if least and combat.dice.randint(1, 6) >= least:
            del spent[tally]


def end(combat: Combat, actor: Actor) -> None:
    combat.next(Step("next_turn"))
    if not (actor.is_dead or actor.fighter.gone):
        for other in combat.foes_of(actor) if actor.is_standing else ():
            is_legend = other.profile.creature and other.profile.creature.legendary
            may_act = is_legend and other.can_act and combat.is_played_by_code(other)
            if may_act and (order := tactics.legendary_for(combat, other)):
                combat.next(Step("order", other.id, order=order, why="by_code"))
        if actor.fighter.marks:
            harm.save_again(combat, actor, "end")
        harm.trigger(combat, actor, "own_end")
    marks.tick(combat, actor, "end")
