"""Plays a fight out many times, with code on both sides. Call it off the event loop."""

from collections.abc import Mapping
from math import inf
from random import Random
from time import thread_time
from typing import NamedTuple

from core.combat import harm, playing, roster
from core.combat.actors import Kit
from core.combat.combat import Combat, Manner
from core.combat.rulebook import Rulebook
from core.combat.state import Fight, Side
from core.rules import Sheet

REHEARSALS = 200
_LONGEST_DYING = 10  # Rounds.


class Odds(NamedTuple):
    fights: int
    won: int
    with_a_death: int
    rounds: int  # In all of them.


def rehearse(
    book: Rulebook,
    fight: Fight,
    sheets: Mapping[str, Sheet],
    dice: Random,
    times: int = REHEARSALS,
    surprised: Side | None = None,
    seconds: float = inf,
) -> Odds:
    """The party spends freely, heals whoever is down, and never runs.

    Once it has had `seconds` of the processor, it begins no more fights.
    """
    manner = Manner(strict=True, unplayed=frozenset(sheets), asks=False, is_rehearsal=True)
    kits: dict[str, Kit] = {}
    fights = won = deaths = rounds = 0
    stop_at = thread_time() + seconds
    while fights < times and thread_time() < stop_at:
        fights += 1
        combat = Combat(book, fight, sheets, dice, manner, kits)
        if not fight.has_started:
            roster.start(combat, surprised)
        playing.let_lapse(combat)
        playing.play_on(combat)
        if combat.result != "won":
            leave_the_dying(combat)
        party = (each for each in combat.actors.values() if each.fighter.character)
        won += combat.result == "won"
        deaths += any(
            each.is_dead and not each.profile.stat(book.rules.harm.dead) for each in party
        )
        rounds += combat.fight.order.round - max(0, fight.order.round - 1)
    return Odds(fights, won, deaths, rounds)


def leave_the_dying(combat: Combat) -> None:
    """With no friend standing, each lives or dies by their own rolls."""
    for actor in combat.actors.values():
        for _ in range(_LONGEST_DYING if actor.fighter.character else 0):
            harm.cling_to_life(combat, actor)
