"""Turns, the clock and countdowns."""

from core.world import effects as fx
from core.world.changes import variables
from core.world.changes.common import Cause, require, require_new
from core.world.state import Countdown, World

MAX_COUNTDOWNS = 10


def pass_turn(world: World, effect: fx.PassTurn) -> World:
    for id, variable in world.seed.variables.items():
        if variable.tick:
            tick = fx.Adjust(variable=id, by=variable.tick)
            world = variables.assign(world, tick, Cause(trusted=True))
    return world.but(
        turn=world.turn + 1,
        minutes=world.minutes + (world.seed.clock.minutes_per_turn if world.seed.clock else 0),
        briefs=(),
        quiet_turns=0 if effect.eventful else world.quiet_turns + 1,
    )


def count_down(world: World, effect: fx.StartCountdown) -> World:
    name, running = effect.name, world.countdowns
    if effect.turns == 0:
        require("countdown", name, running)
        return world.but(countdowns={key: each for key, each in running.items() if key != name})
    require_new("countdown", name, {key: key for key in running}, MAX_COUNTDOWNS)
    countdown = Countdown(
        due=world.turns_played + 1 + effect.turns,  # The turn that starts it does not count.
        turns=effect.turns,
        then=effect.then,
        audience="screen" if effect.hidden else world.audience,
    )
    return world.but(countdowns=running | {name: countdown})
