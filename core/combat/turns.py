"""What happens as a turn starts and ends."""

from core.combat import harm, marks, moving, tactics, triggers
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
    fighter.turn = Turn(defences=fighter.turn.defences, has_fought=bool(fighter.hurt_by))
    if actor.is_dead or fighter.gone:
        return
    if not (combat.rules.harm.grace and fighter.hurt_by):
        harm.cling_to_life(combat, actor)
    if fighter.spent:
        _recharge(combat, actor)
    if fighter.marks:
        harm.save_again(combat, actor, "start")
    waiting = len(combat.fight.agenda)
    for other in combat.actors.values():
        if other.moments:
            triggers.fire(combat, other, "giver_start", actor)
            if other.side != actor.side and other.is_standing and actor.is_standing:
                triggers.fire(combat, other, "foe_start", actor)
    triggers.fire(combat, actor, "own_start")
    fighter.hurt_by = ()
    if fired := len(combat.fight.agenda) - waiting:
        combat.fight.agenda.insert(fired, Step("begin_turn", actor.id))
    else:
        begin(combat, actor)


def begin(combat: Combat, actor: Actor) -> None:
    """Once all that the start of their turn sets off has happened."""
    actor.fighter.turn.move = moving.moves_a_turn(actor)
    shaken_off = [key for key, each, _ in actor.held.values() if each.shaken_off]
    if shaken_off and actor.can_act and "move" not in actor.cannot:
        marks.cure(combat, actor, shaken_off)


def _recharge(combat: Combat, actor: Actor) -> None:
    """The table is not told, since that is one of a foe's numbers."""
    spent = actor.fighter.spent
    faces = {e.tally: e.uses.recharge for e in actor.powers() if e.uses and e.tally in spent}
    for tally, least in faces.items():
        if least and combat.dice.randint(1, 6) >= least:
            del spent[tally]


def end(combat: Combat, actor: Actor) -> None:
    if "own_end" in actor.moments and not (actor.is_dead or actor.fighter.gone):
        combat.next(Step("close_turn", actor.id))
        triggers.fire(combat, actor, "own_end")
    else:
        close(combat, actor)


def close(combat: Combat, actor: Actor) -> None:
    """Once all that the end of their turn sets off has happened."""
    combat.next(Step("next_turn"))
    is_there = not (actor.is_dead or actor.fighter.gone)
    if is_there and actor.fighter.marks:
        harm.save_again(combat, actor, "end")
        if not actor.fighter.turn.has_fought:
            marks.end_on(combat, actor, "idle")
    marks.tick(combat, actor, "end")
    for other in combat.actors.values() if is_there else ():
        is_legend = other.profile.creature and other.profile.creature.legendary
        may_act = is_legend and other is not actor and other.can_act
        if (
            may_act
            and combat.is_played_by_code(other)
            and (order := tactics.legendary_for(combat, other))
        ):
            combat.next(Step("order", other.id, order=order, why="by_code"))
