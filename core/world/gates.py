"""What the author's conditions allow right now: secrets, places, people, moves and endings."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, product

from core.expr import ExpressionError, evaluate, names_in
from core.expr.work import TooMuchWork, budget, spend
from core.rules import out_of_play
from core.world import carrying
from core.world.basics import Value
from core.world.seed import Act, Seed
from core.world.silence import is_silencing
from core.world.state import World, derived

FACTS = ("place", "turn", "passed", "minutes", "day", "hour")
FUNCTIONS: dict[str, tuple[str, ...]] = {
    "found": ("secrets",),
    "visited": ("places",),
    "done": ("moves", "fights"),
    "met": ("npcs",),
    "gone": ("npcs",),
    "reached": ("plot",),
    "feeling": (),
    "has": (),
}
"""What a condition can call, and the parts of the seed whose ids each takes."""

# An ending left to the Referee waits this long, so that an eager model cannot cut a story short.
EARLIEST_FREE_ENDING = 8
LOOKING_AHEAD_STEPS = 50_000  # Past it, a guess at what could come next is given up.
_MAX_GUESSES = 256
_GUESS_STEPS = 20


def ids_for(seed: Seed, function: str) -> list[str]:
    return [id for part in FUNCTIONS[function] for id in getattr(seed, part)]


def holds(world: World, condition: str | None, passed: bool = False) -> bool:
    """`passed` is whether the action in hand has won its check. A broken condition is shut."""
    if condition is None:
        return True
    # Not kept with the world, which `feeling` would then tie into a cycle for the collector.
    functions: dict[str, Callable[..., object]] = {
        "reached": world.plot.__contains__,
        "feeling": world.feeling,
        "found": world.found.__contains__,
        "visited": world.visited.__contains__,
        "done": world.done.__contains__,
        "met": world.met.__contains__,
        "gone": world.retired.__contains__,
        "has": partial(carrying.has, world),
    }
    names = [_names(world, passed)]
    if world.place in world.made_places:  # Or a step into one would meet `place != 'cell'`.
        names.append(names[0] | {"place": world.nearest_authored})
    try:
        return all(evaluate(condition, each, functions) for each in names)
    except ExpressionError:
        return False


@derived
def _names(world: World, passed: bool) -> dict[str, object]:
    spend(len(world.values) // 4)
    day, hour, _ = time_of_day(world)
    now = (world.place, world.turns_played, passed, world.minutes, day, hour)
    return {**world.values, **dict(zip(FACTS, now, strict=True))}


def time_of_day(world: World) -> tuple[int, int, int]:
    """The day, counted from 1, the hour and the minute."""
    start = world.seed.clock.start if world.seed.clock else 0
    days, minutes = divmod(start + world.minutes, 24 * 60)
    return days + 1, *divmod(minutes, 60)


@derived
def exits(world: World, place: str | None) -> list[str]:
    places = world.places
    ways = places[place].exits if place else ()
    spend(len(ways))
    return [way for way in ways if holds(world, places[way].when)]


def destinations(world: World) -> list[str]:
    """One step onward, or back to anywhere that is still open."""
    spend(len(world.visited) // 2)
    back = [id for id in world.visited if holds(world, world.places[id].when)]
    ways = (*exits(world, world.place), *back, world.nearest_authored)
    return [id for id in dict.fromkeys(ways) if id and id != world.place]


@derived
def present(world: World) -> list[str]:
    spend(len(world.npcs) // 4)
    return [
        id
        for id, npc in world.npcs.items()
        if id not in world.retired
        and id not in world.elsewhere
        and world.moved_npcs.get(id, npc.place) in (None, world.place)
        and holds(world, npc.when)
        and (id not in world.lurking or {*world.scene} & {*world.lurking[id]})
    ]


def can_speak(world: World, npc: str) -> bool:
    """Whether they are alive and awake, wherever they are."""
    companion = world.characters.get(npc)
    return not (
        npc in world.retired
        or npc in world.silenced
        or is_silencing(world.conditions.get(npc, ""))
        or (companion and out_of_play(world.pack, companion.sheet))
    )


@derived
def active(world: World) -> list[str]:
    """The NPCs who are here, and can speak and act."""
    return [id for id in present(world) if can_speak(world, id)]


def travelling(world: World) -> list[str]:
    """The NPCs who go where the party goes."""
    return [id for id in present(world) if world.whereabouts(id) is None]


def companions(world: World) -> list[str]:
    """The NPCs with sheets who are travelling with the party."""
    return [id for id in travelling(world) if id in world.characters]


def open_acts(world: World) -> dict[str, Act]:
    spend(sum(len(npc.acts) for npc in world.npcs.values()))
    return {
        f"{npc}.{id}": act
        for npc in active(world)
        for id, act in world.npcs[npc].acts.items()
        if (act.repeat or f"{npc}.{id}" not in world.done) and holds(world, act.when)
    }


def can_be_fought(world: World, id: str) -> bool:
    """Of one of the seed's fights, here and now."""
    fight, under_way = world.seed.fights[id], world.fight_story
    if id in world.done or (under_way and id in under_way.authored):
        return False
    return fight.place in (None, world.place) and holds(world, fight.when)


def unfinished_fights(world: World) -> list[str]:
    """Those that were lost or fled here, and can be fought again."""
    here = (id for id, place in world.begun.items() if place == world.place)
    return [id for id in here if can_be_fought(world, id)]


def open_fights(world: World) -> list[str]:
    """The seed's that the Referee may start here."""
    told = (id for id, each in world.seed.fights.items() if each.about)
    return [id for id in told if can_be_fought(world, id)]


def free_endings(world: World) -> list[str]:
    if world.turn - world.narrated < EARLIEST_FREE_ENDING:
        return []
    return [id for id, ending in world.seed.endings.items() if ending.when is None]


def due_ending(world: World) -> str | None:
    endings = world.seed.endings.items()
    return next((id for id, end in endings if end.when and holds(world, end.when)), None)


@derived
def within_reach(world: World) -> list[str]:
    """The secrets that this turn could open, if it went well. `apply` has the last word."""
    gates = {id: s.gate for id, s in world.seed.secrets.items() if world.found.get(id) != "table"}
    near = {id for id, gate in gates.items() if holds(world, gate, passed=True)}
    with suppress(TooMuchWork), budget(LOOKING_AHEAD_STEPS):
        for id, gate in gates.items():
            if id in near or any(holds(each, gate, passed=True) for each in _futures(world, gate)):
                near.add(id)
    return [id for id in gates if id in near and can_be_here(world, id)]


def can_be_here(world: World, secret: str) -> bool:
    """A made place holds none of a mapped story's secrets, unless its keeper has come there."""
    if world.place not in world.made_places or not world.seed.places:
        return True
    return any(secret in world.npcs[id].covers for id in active(world))


def _futures(world: World, gate: str | None) -> Iterator[World]:
    names = names_in(gate or "true")
    named = sorted(names & world.variables.keys())
    places = [world.place, *(destinations(world) if names & {"place", "visited"} else ())]
    guesses = product(places, *(_reach(world, id) for id in named))
    for place, *values in islice(guesses, _MAX_GUESSES):
        spend(_GUESS_STEPS + len(named) + len(world.visited) // 20)
        changed = world.changed_values | dict(zip(named, values, strict=True))
        yield world.but(place=place, visited=(*world.visited, place), changed_values=changed)


def _reach(world: World, id: str) -> list[Value]:
    variable, now = world.variables[id], world.values[id]
    if variable.locked or not isinstance(now, int):
        return [now]
    if isinstance(now, bool):
        return [now, not now]
    step = variable.max - variable.min if variable.step is None else variable.step
    return [now, variable.clamp(now + step), variable.clamp(now - step)]
