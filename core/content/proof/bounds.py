"""All that could ever be true in a game, with any dice and any Referee, and perhaps more.

It ignores order, cost and the clock. So it may allow what cannot happen, but never the reverse.
"""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from core.content.proof.levers import BEGUN, ENDING, Change, Lever, Levers
from core.content.proof.logic import Domain, Items, Test, call, possible, subjects_of
from core.locales import Refusal
from core.world import carrying
from core.world.basics import Variable
from core.world.gates import FUNCTIONS, ids_for

_NO, _YES = frozenset([False]), frozenset([True])
_ENDLESS = 10**15


class Bounds:
    def __init__(self, levers: Levers, unfound: str | None = None) -> None:
        """With `unfound`, for as long as that secret has not been found."""
        self._seed = seed = levers.seed
        start = next(iter(seed.places), None)
        self._domains: dict[str, Domain] = {
            call(function, id): _YES if (function, id) == ("visited", start) else _NO
            for function in FUNCTIONS
            for id in ids_for(seed, function)
        }
        self._domains |= {call("done", BEGUN + id): _NO for id in seed.fights}
        self._domains |= {id: _at_first(variable) for id, variable in seed.variables.items()}
        self._domains |= {
            call("feeling", f"{id}.{name}"): range(min(t.min, t.value), max(t.max, t.value) + 1)
            for id, npc in seed.npcs.items()
            for name, t in npc.tracks.items()
        }
        # A Referee can hand out money, and any item that is not locked.
        self._domains |= {
            call("has", id): range(_ENDLESS) for id in (*seed.items, *levers.money.coins)
        }
        at_first = _carried_at_first(levers)
        self._domains |= {
            call("has", id): range(at_first[id] + 1) for id, e in seed.items.items() if e.locked
        }
        self._domains |= {
            "place": frozenset([start]),
            "turn": range(_ENDLESS),
            "minutes": range(_ENDLESS),
            "day": range(1, _ENDLESS),
            "hour": range(24),
            ENDING: frozenset(),
        }
        self._history: dict[str, tuple[list[int], list[int]]] = {}  # Values set, and steps taken.
        self.pulled: set[Lever] = set()
        self._spread([lever for lever in levers.all if unfound not in lever.gates])

    def allows(self, test: Test, passed: bool = False) -> bool:
        return possible(test, self._domains | {"passed": _YES if passed else _NO})

    def allows_gate(self, gate: Test) -> bool:
        return self.allows(gate, passed=True) or self.allows(gate)

    def allows_ending(self, id: str) -> bool:
        return isinstance(endings := self._domains[ENDING], frozenset) and id in endings

    def _spread(self, levers: list[Lever]) -> None:
        watched = {each: subjects_of(each.needs, *each.gates.values()) for each in levers}
        due = levers
        while due:
            before = dict(self._domains)
            for lever in due:
                self._try(lever)
            changed = {key for key, domain in self._domains.items() if domain != before.get(key)}
            due = [lever for lever in levers if watched[lever] & changed]

    def _try(self, lever: Lever) -> None:
        reveals = {call("found", id): gate for id, gate in lever.gates.items()}
        if lever not in self.pulled and self.allows(lever.needs):
            self.pulled.add(lever)
            self._widen((each for each in lever.changes if each.subject not in reveals), lever.once)
        for subject, gate in reveals.items() if lever in self.pulled else ():
            # The Referee may call for a check or not, as the gate requires.
            if self._domains[subject] == _NO and self.allows_gate(gate):
                self._domains[subject] = _NO | _YES

    def _widen(self, changes: Iterable[Change], once: bool) -> None:
        for subject, how, value in changes:
            domain, variable = self._domains.get(subject), self._seed.variables.get(subject)
            if isinstance(domain, frozenset) and how == "set":
                self._domains[subject] = domain | {value}
            elif isinstance(domain, Items) and how == "add":
                self._domains[subject] = Items(domain.items | {value})
            elif isinstance(domain, range) and subject.startswith("has(") and type(value) is int:
                more = max(0, value) if once else max(0, value) * _ENDLESS
                self._domains[subject] = range(min(domain.stop + more, _ENDLESS))
            elif isinstance(domain, range) and variable and variable.locked and type(value) is int:
                self._domains[subject] = self._stretched(subject, how == "set", value, once)

    def _stretched(self, id: str, is_set: bool, value: int, once: bool) -> range:
        """As if each rise came after the highest value set, and each fall after the lowest."""
        variable = self._seed.variables[id]
        assert isinstance(variable.start, int)
        bases, steps = self._history.setdefault(id, ([variable.start], []))
        if is_set:
            bases.append(variable.clamp(value))
        else:
            steps.append(value if once else value * _ENDLESS)
        low = min(bases) + sum(step for step in steps if step < 0)
        high = max(bases) + sum(step for step in steps if step > 0)
        return range(variable.clamp(low), variable.clamp(high) + 1)


def _carried_at_first(levers: Levers) -> Counter[str]:
    seed, counts = levers.seed, Counter[str]()
    for id in (*seed.characters, *seed.npcs):
        with suppress(Refusal):  # It is a fault already.
            counts += levers.counted(carrying.starting_things(seed, levers.money, id))
    return counts


def _at_first(variable: Variable) -> Domain:
    """A Referee can give an unlocked variable any value."""
    start = variable.start
    if isinstance(start, tuple):
        return Items(frozenset(start)) if variable.locked else None
    if type(start) is int:
        return range(start, start + 1) if variable.locked else range(variable.min, variable.max + 1)
    if variable.locked:
        return frozenset([start])
    return _NO | _YES if variable.type == "flag" else None
