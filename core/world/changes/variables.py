"""Variables, with the clocks and countdowns that turns run down."""

from pydantic import ValidationError

from core.locales import causes
from core.world import effects as fx
from core.world.basics import Illegal, Value, Variable
from core.world.changes.common import Cause, adding, alone, folded, require, require_new
from core.world.names import as_name
from core.world.state import MAX_ACTIVE, MAX_PINNED, Countdown, World

MAX_VARIABLES = 200  # Variables.
MAX_COUNTDOWNS = 10  # Countdowns that are running.


def assign(world: World, effect: fx.Adjust | fx.Set | fx.ChangeList, cause: Cause) -> World:
    id = effect.variable
    require("variable", id, world.variables)
    variable = world.variables[id]
    if variable.locked and not cause.trusted:
        raise Illegal(f"{id} is changed only by the seed's own moves")
    value = _new_value(effect, world.values[id], cause)
    if type(value) is int and cause.trusted:
        value = variable.clamp(value)
    if fault := variable.fault(value):
        raise Illegal(fault)
    if type(value) is int and variable.step is not None and not cause.trusted:
        before = (cause.since or world).values.get(id, variable.start)
        if isinstance(before, int) and abs(value - before) > variable.step:
            raise Illegal(f"{id} may change by at most {variable.step} in a turn")
    return attend(world.but(changed_values=world.changed_values | {id: value}), id)


def _new_value(effect: fx.Adjust | fx.Set | fx.ChangeList, now: Value, cause: Cause) -> Value:
    match effect:
        case fx.Set():
            return effect.value
        case fx.Adjust() if type(now) is int:
            return now + effect.by
        case fx.ChangeList(item=item) if isinstance(now, tuple):
            rest = tuple(each for each in now if folded(each) != folded(item))
            if effect.do == "add":
                return (*now, item) if rest == now else now
            if rest == now and not cause.trusted:
                raise Illegal(f"{effect.variable} does not hold {item!r}")
            return rest
    raise Illegal(f"{effect.do} does not suit the type of {effect.variable}")


def create(world: World, effect: fx.CreateVariable, cause: Cause) -> World:
    taken = {id: variable.name for id, variable in world.variables.items()}
    require_new(effect.name, taken, MAX_VARIABLES)
    fields = effect.model_dump(exclude={"do"}, exclude_none=True)
    fields["name"] = as_name(effect.name)
    if effect.audience == "actor":
        fields["audience"] = alone(world, cause.actor)
    elif effect.audience == "table":
        fields["audience"] = world.audience
    if effect.type == "list":
        fields["value"] = (str(effect.value),) if effect.value else ()
    if effect.type == "number" and (effect.max is None or (effect.step or 0) < 1):
        raise Illegal(f"the number {effect.name} needs a max, and a step of 1 or more")
    try:
        variable = Variable(**fields)
    except ValidationError as error:
        raise Illegal(causes.of_field(error)) from error
    world = world.but(made_variables=world.made_variables | {effect.name: variable})
    return attend(world, effect.name)


def attend(world: World, *ids: str) -> World:
    variables = world.variables
    fresh = [id for id in ids if not variables[id].tick and id not in world.pinned]
    older = [id for id in world.touched if id not in fresh]
    return world.but(touched=(*older, *fresh)[-MAX_ACTIVE:])


def pin(world: World, effect: fx.Pin) -> World:
    id = effect.variable
    require("variable", id, world.variables)
    if effect.do == "unpin":
        return attend(world.but(pinned=tuple(each for each in world.pinned if each != id)), id)
    pinned = adding(world.pinned, id)
    if len(pinned) > MAX_PINNED:
        raise Illegal(f"{MAX_PINNED} variables are pinned already: unpin one first")
    return world.but(pinned=pinned)


def pass_turn(world: World, effect: fx.PassTurn) -> World:
    world = world.but(
        turn=world.turn + 1,
        stood_still=not effect.timed,
        busy=effect.busy,
        briefs=(),
        quiet_turns=0 if effect.eventful else world.quiet_turns + 1,
    )
    if not effect.timed:
        now = world.turns_played - 1
        # One that has just been started counted on this turn taking time.
        due = {k: c.but(due=min(c.due, now + c.turns)) for k, c in world.countdowns.items()}
        return world.but(untimed=world.untimed + 1, countdowns=due)
    for id, variable in world.seed.variables.items():
        if variable.tick:
            tick = fx.Adjust(variable=id, by=variable.each_turn)
            world = assign(world, tick, Cause(trusted=True))
    clock = world.seed.clock
    return world.but(minutes=world.minutes + (clock.minutes_per_turn if clock else 0))


def count_down(world: World, effect: fx.StartCountdown) -> World:
    name, running = effect.name, world.countdowns
    if effect.turns == 0:
        require("countdown", name, running)
        return world.but(countdowns={key: each for key, each in running.items() if key != name})
    require_new(name, {key: key for key in running}, MAX_COUNTDOWNS)
    countdown = Countdown(
        due=world.turns_played + 1 + effect.turns,  # The turn that starts it does not count.
        turns=effect.turns,
        then=effect.then,
        audience="screen" if effect.hidden else world.audience,
    )
    return world.but(countdowns=running | {name: countdown})
