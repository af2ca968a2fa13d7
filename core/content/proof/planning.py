"""Works back from a goal to what is worth doing next. It is only a guess, which play then tests."""

import ast
from collections import deque
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from core.content.proof.levers import BEGUN, ENDING, Change, Lever
from core.content.proof.logic import All, Atom, Either, Test, Values, as_test, call, work_out
from core.expr import parse
from core.world import carrying, gates
from core.world import effects as fx
from core.world.basics import Value
from core.world.state import World

_MAX_DEPTH = 40
_TIME = ("minutes", "hour", "day")
_MOMENTS = {"place", "turn", *_TIME}
_LASTING, _CHANGEABLE, _RISKY, _FLEETING = range(4)


class Plan(NamedTuple):
    cost: float
    steps: tuple[Lever, ...] = ()  # Any of these would be a start.
    lateness: int = _LASTING  # What other work could undo is left until after it.


_MET = Plan(0)


def value_of(world: World, subject: str) -> Value | None:
    function, _, rest = subject.partition("('")
    id = rest.removesuffix("')")
    held = {
        "found": world.found,
        "visited": world.visited,
        "done": world.done,
        "met": world.met,
        "gone": world.retired,
        "reached": world.plot,
    }
    if function == "has" and rest:
        return carrying.has(world, id)
    if function == "done" and id.startswith(BEGUN):
        return id.removeprefix(BEGUN) in world.begun
    if rest:
        return world.feeling(id) if function == "feeling" else id in held[function]
    if subject in world.seed.variables:
        return world.changed_values.get(subject, world.seed.variables[subject].start)
    day, hour, _ = gates.time_of_day(world)
    facts = {"place": world.place, "turn": world.turn, "minutes": world.minutes}
    return (facts | {"day": day, "hour": hour, ENDING: world.ending})[subject]


def is_met(test: Test, world: World, passed: bool = False) -> bool:
    if isinstance(test, Atom):
        values = {s: passed if s == "passed" else value_of(world, s) for s in test.subjects}
        return bool(test.holds(values))
    met = (is_met(part, world, passed) for part in test.parts)
    return all(met) if isinstance(test, All) else any(met)


class LeverIndex:
    """The levers that a search may use, by what they help with."""

    def __init__(self, levers: Iterable[Lever]) -> None:
        self.all = list(levers)
        self.changing: dict[str, list[Lever]] = {}
        for lever in self.all:
            for subject in dict.fromkeys(change.subject for change in lever.changes):
                self.changing.setdefault(subject, []).append(lever)
        self.helping = cache(self._helping)

    def _helping(self, atom: Atom, *values: Value | None) -> list[tuple[Lever, float]]:
        """Each lever that brings `atom` nearer, and how many pulls like it that would take."""
        now = dict(zip(atom.subjects, values, strict=True))
        gap = _gap(atom, now)
        gains = (
            (lever, 1 if each in _TIME[1:] else gap - _gap(atom, _changed(now, lever.changes)))
            for each in atom.subjects
            for lever in self.changing.get("minutes" if each in _TIME else each, ())
        )
        return [(each, max(1, gap / gain)) for each, gain in gains if gain > 0]


@dataclass
class Planner:
    """For one moment of one game. None means that it sees no way."""

    world: World
    index: LeverIndex
    price: Callable[[Lever], float]
    focused: bool = False  # Then it sees to one need at a time, in case two undo each other.
    risky: Container[Lever] = ()  # They have shut off the goal before, perhaps by coming too soon.
    _known: dict[Atom | Lever, Plan | None] = field(default_factory=dict, init=False)
    _depth: int = field(default=0, init=False)

    def towards(self, goal: Test | Lever) -> Plan | None:
        """Where needs go round in a circle, each pass builds on what the last one found."""
        while True:
            earlier = len(self._known)
            plan = self._pulling(goal) if isinstance(goal, Lever) else self._meeting(goal, None)
            self._known = {need: way for need, way in self._known.items() if way}
            if plan or len(self._known) == earlier:
                return plan

    def _meeting(self, test: Test, by: Lever | None) -> Plan | None:
        """`by` is the lever whose reveal has `test` for a gate."""
        if isinstance(test, Either):
            return _cheapest(self._meeting(part, by) for part in test.parts)
        if isinstance(test, All):
            return self._together(self._meeting(part, by) for part in test.parts)
        if "passed" in test.subjects:
            return _MET if is_met(test, self.world, bool(by and by.passed)) else None
        if by and any(change.subject in test.subjects for change in by.changes):
            own = (each for each in by.changes if not each.subject.startswith("found("))
            if test.holds(_changed(self._values(test), own)):
                return _MET
        if test not in self._known:
            self._known[test] = None  # It cannot be its own means.
            self._known[test] = self._bringing_about(test)
        return self._known[test]

    def _bringing_about(self, atom: Atom) -> Plan | None:
        if atom.holds(now := self._values(atom)):
            return _MET
        best = _cheapest(
            way._replace(cost=way.cost * pulls)
            for lever, pulls in self.index.helping(atom, *now.values())
            if (way := self._pulling(lever))
        )
        if best and _MOMENTS.intersection(atom.subjects):
            return best._replace(lateness=_FLEETING)
        if best is None or best.lateness >= _RISKY:
            return best
        is_variable = any(s in self.world.seed.variables or "has(" in s for s in atom.subjects)
        return best._replace(lateness=_CHANGEABLE if is_variable else _LASTING)

    def _pulling(self, lever: Lever) -> Plan | None:
        if lever.kind == "travel" and (way := self._open_ways.get(lever.where[1])):
            return way
        if lever not in self._known and self._depth < _MAX_DEPTH:
            self._known[lever] = None
            self._depth += 1
            needed = self._together(self._needs(lever))
            self._depth -= 1
            if needed:
                # A hook that keeps firing wherever the party stands is as fleeting as the place.
                recurs = lever.kind == "time" or (lever.where[:1] == ("hooks",) and not lever.once)
                follows = recurs and (needed is _MET or needed.lateness == _FLEETING)
                self._known[lever] = Plan(
                    needed.cost + self.price(lever),
                    needed.steps or (lever,),
                    _FLEETING if follows else _RISKY if lever in self.risky else _LASTING,
                )
        return self._known.get(lever)

    def _needs(self, lever: Lever) -> Iterable[Plan | None]:
        yield self._meeting(lever.needs, None)
        yield from (self._meeting(gate, lever) for gate in lever.gates.values())
        if lever.npc and (home := self.world.whereabouts(lever.npc)):
            move = self.world.seed.moves[str(lever.where[1])] if lever.kind == "move" else None
            site = move and move.place
            bringing = (
                self._pulling(each)
                for each in self.index.changing.get(call("Whereabouts", lever.npc), ())
                if any(isinstance(e, fx.MoveNpc) and e.place in (None, site) for e in each.effects)
            )
            going = self._meeting(as_test(f"place == {home!r}"), None)
            yield going if going and site in (None, home) else _cheapest(bringing)

    def _together(self, parts: Iterable[Plan | None]) -> Plan | None:
        unmet = []
        for part in parts:
            if part is None:
                return None
            if part is not _MET:
                unmet.append(part)
        if len(unmet) < 2:
            return unmet[0] if unmet else _MET
        lateness = min(part.lateness for part in unmet)
        due = [part for part in unmet if part.lateness == lateness]
        steps = dict.fromkeys(
            step for part in due[: 1 if self.focused else None] for step in part.steps
        )
        return Plan(sum(part.cost for part in unmet), tuple(steps), lateness)

    @cached_property
    def _open_ways(self) -> dict[str | int, Plan]:
        """The first step towards each place that needs nothing but walking."""
        world, places = self.world, self.world.seed.places
        travel = {each.where[1]: each for each in self.index.all if each.kind == "travel"}
        queue = deque((id, id, 1) for id in (*places[world.place or ""].exits, *world.visited))
        ways: dict[str | int, Plan] = {}
        while queue:
            id, first, steps = queue.popleft()
            if id not in ways and id != world.place and is_met(as_test(places[id].when), world):
                ways[id] = Plan(steps, (travel[first],))
                queue += ((onward, first, steps + 1) for onward in places[id].exits)
        return ways

    def _values(self, atom: Atom) -> Values:
        return {subject: value_of(self.world, subject) for subject in atom.subjects}


def _cheapest(ways: Iterable[Plan | None]) -> Plan | None:
    best = None
    for way in ways:
        if way is _MET:
            return way
        if way and (best is None or way.cost < best.cost):
            best = way
    return best


def _changed(values: Values, changes: Iterable[Change]) -> dict[str, Value | None]:
    after = dict(values)
    for subject, how, value in (each for each in changes if each.subject in values):
        match how, after[subject], value:
            case "adjust", int(now), int(by):
                after[subject] = now + by
            case "add" | "remove", tuple(items), str(item):
                rest = tuple(each for each in items if each != item)
                after[subject] = (*rest, item) if how == "add" else rest
            case "set", _, _:
                after[subject] = value
    return after


def _gap(atom: Atom, values: Values) -> float:
    """How far `atom` is from holding."""
    if atom.holds(values):
        return 0
    gap = work_out(_difference(atom.source), atom.subjects, *(values[s] for s in atom.subjects))
    return gap + 0.5 if isinstance(gap, int | float) and gap else 0.5


@lru_cache(maxsize=4096)
def _difference(source: str) -> str:
    """How far apart a comparison's sides are. Of `2 < x < 5`, how far `x` is from the nearer."""
    node = parse(source).body
    if not isinstance(node, ast.Compare):
        return "0"
    sides = [ast.unparse(each) for each in (node.left, *node.comparators)]
    return f"min(abs(({sides[0]}) - ({sides[1]})), abs(({sides[-2]}) - ({sides[-1]})))"
