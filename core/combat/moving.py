"""Distance, in three bands: engaged, near and far. A turn's move crosses one."""

from core.combat import costs, marks, reactions, triggers
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Step

_BANDS = ("self", "engaged", "near", "far")
_PACES = {"quarter": 0.25, "half": 0.5, "double": 2}


def moves_a_turn(actor: Actor) -> int:
    """One, unless they are much slowed or twice as quick."""
    changes = [each.condition.speed for each in actor.held.values() if each.condition.speed]
    if not changes:
        return 1
    own = actor.profile.speed
    speed: float = own + sum(each for each in changes if isinstance(each, int))
    for pace in {each for each in changes if isinstance(each, str)}:
        speed *= _PACES[pace]
    return 0 if speed < min(own, actor.rules.stride) else 2 if speed >= 2 * own else 1


def bands_short(actor: Actor, power: Power, target: Actor) -> int:
    """How many moves it would take to bring the target within its reach."""
    reach = power.act.reach
    if reach == "far" and power.act.attack != "melee":
        return 0
    if power.act.attack == "melee" and not power.is_magical:
        reach = "engaged"  # A long arm still means standing in the fray.
    return max(0, _BANDS.index(actor.band_to(target)) - max(1, _BANDS.index(reach)))


def fears(actor: Actor, other: Actor) -> bool:
    return actor.barred_by("near_giver", other) and other.is_standing


def moves_left(combat: Combat, actor: Actor) -> int:
    if "move" in actor.cannot:
        return 0
    turn = actor.fighter.turn  # Between two attacks, a step to the next foe is free.
    return max(turn.move, turn.attacks > 0) if combat.fight.has_started else 2


def can_reach(combat: Combat, actor: Actor, power: Power, target: Actor) -> bool:
    short = bands_short(actor, power, target)
    if not short:
        return True
    return not (power.points or fears(actor, target)) and short <= moves_left(combat, actor)


def close_in(combat: Combat, actor: Actor, target: Actor) -> list[Step]:
    """The steps of one move towards them."""
    if fears(actor, target):
        combat.object("afraid", name=actor.name, target=target.name)
    return [*reactions.on_leaving(combat, actor), Step("approach", actor.id, targets=(target.id,))]


def pay_to_move(combat: Combat, actor: Actor) -> None:
    """With their move gone, they run, which takes their action."""
    if "move" in actor.cannot:
        combat.object("cannot_move", name=actor.name)
    turn = actor.fighter.turn
    costs.take(combat, actor, "action" if turn.move <= 0 < turn.action else "move")


def approach(combat: Combat, actor: Actor, target: Actor, quietly: bool) -> None:
    mine, theirs = actor.fighter, target.fighter
    if actor.band_to(target) == "far":
        mine.spot = 0
        for each in (actor, target):  # The ground between them is crossed, whoever had hung back.
            for other in combat.actors.values():
                if other is each or (each.fighter.spot and other.fighter.spot == each.fighter.spot):
                    other.fighter.far = False
        combat.tell("nears", actor, whom=target.name)
    else:
        mine.spot = theirs.spot = theirs.spot or combat.new_spot()
        mine.far, mine.turn.has_charged = theirs.far, True
        if not quietly:
            combat.tell("engages", actor, whom=target.name)
    _has_moved(combat, actor)


def retreat(combat: Combat, actor: Actor) -> None:
    was_engaged = any(combat.engaged_with(actor))
    actor.fighter.spot, actor.fighter.far = 0, actor.fighter.far or not was_engaged
    combat.tell("steps_back" if was_engaged else "falls_back", actor)
    _has_moved(combat, actor)


def flee(combat: Combat, actor: Actor) -> None:
    actor.fighter.gone, actor.fighter.spot = "fled", 0
    combat.tell("flees", actor)
    marks.let_go(combat, actor)


def shift(combat: Combat, actor: Actor, how: str, by: Actor) -> None:
    """A power moves them, which costs them nothing and draws no attack."""
    fighter = actor.fighter
    if how == "closer":
        fighter.spot = by.fighter.spot = by.fighter.spot or combat.new_spot()
        fighter.far = by.fighter.far
        combat.tell("pulled", actor)
    elif how == "away":
        fighter.spot = 0
        combat.tell("pushed", actor)
        marks.tear_loose(combat, actor)
    else:
        is_caught = any(combat.engaged_with(actor)) or "move" in actor.cannot
        marks.end_where(combat, actor, lambda e: e.lasting.escape or "moves" in e.lasting.ends_on)
        marks.tear_loose(combat, actor)
        if is_caught:
            fighter.spot = 0
            combat.tell("steps_back", actor)
        else:
            fighter.turn.move += 1


def _has_moved(combat: Combat, actor: Actor) -> None:
    marks.end_on(combat, actor, "moves")
    triggers.fire(combat, actor, "moves")
    for other in combat.actors.values():  # Whoever they hold is dragged along.
        holds = (mark for mark in other.fighter.marks if mark.is_hold)
        if other is not actor and any(mark.by == actor.id for mark in holds):
            other.fighter.spot = actor.fighter.spot = actor.fighter.spot or combat.new_spot()
            other.fighter.far = actor.fighter.far
