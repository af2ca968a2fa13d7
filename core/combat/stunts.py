"""What a ruling may do to foes beyond the rules: make them give up, hurt them or hamper them."""

from core.catalogue.acts import Lasting
from core.combat import harm, marks, moving, naming, orders
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.state import Mark
from core.dice.throwing import throw
from core.locales import Refusal

MOST_CAUGHT = 3


def apply(combat: Combat, actor: Actor, what: str, whom: str) -> None:
    """The amounts are the rules' own, and an effect works once on each foe in a turn."""
    named = naming.targets_called(combat, actor, whom or "all", several=True)
    foes = [each for each in dict.fromkeys(named) if each.side != actor.side and each.is_standing]
    if what not in ("flee", "yield"):
        foes = [e for e in foes[:MOST_CAUGHT] if (actor.id, what, e.id) not in combat.stunts]
        combat.stunts |= {(actor.id, what, each.id) for each in foes}
    for foe in foes:
        if what == "flee":
            moving.flee(combat, foe)
        elif what == "yield":
            orders.give_up(combat, foe)
        elif what == "hurt":
            roll = throw(actor.profile.dice(combat.rules.stunt_damage), combat.dice)
            harm.hurt(combat, foe, {"": roll.total}, rolls=[(roll, None)])
        elif what in combat.rules.stunt_conditions:
            marks.give(combat, foe, Mark([what], Lasting(until="own_end"), by=actor.id))
        else:
            raise Refusal("fight.no_condition", name=what[:40])
