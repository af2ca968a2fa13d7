"""Whether each secret and ending can be reached, and which parts of a seed can never be used."""

from collections.abc import Iterable, Iterator

from core.content.faults import Fault, Where
from core.content.proof.bounds import Bounds
from core.content.proof.levers import BEGUN, ENDING, Levers
from core.content.proof.logic import All, Test, as_test, atoms, call
from core.content.proof.search import Playthrough, Search
from core.content.seeds import seed_faults
from core.expr import ExpressionError, evaluate
from core.locales import Refusal
from core.world.gates import FACTS, FUNCTIONS
from core.world.seed import Seed

# How many games, and whether with a Referee. Every goal gets a few before any gets many.
_ROUNDS = ((3, False), (8, False), (3, True), (30, False), (20, True))
_PLACED = ("moves", "fights")


def unworkable(levers: Levers) -> Iterator[Fault]:
    """Conditions that mix up their types, such as `mood > 3` for a text, and so stay shut."""
    seed = levers.seed
    names = dict.fromkeys(FACTS, 1) | {id: each.start for id, each in seed.variables.items()}
    functions = dict.fromkeys(FUNCTIONS, lambda id: 1)
    for where, source in seed_faults.conditions(seed):
        for atom in atoms(levers.test(source)):
            try:
                evaluate(atom.source, names | {"place": "here"}, functions)
            except ExpressionError as error:
                if not isinstance(error.__cause__, ArithmeticError):
                    yield Fault(where, Refusal("proof.unworkable", part=atom.source))


def unreachable(levers: Levers, bounds: Bounds) -> Iterator[Fault]:
    seed = levers.seed
    for id, secret in seed.secrets.items():
        if not bounds.allows(as_test(call("found", id))):
            gate = levers.test(secret.gate)
            yield _never(("secrets", id, "gate"), "secret", _unchecked(gate), bounds)
    endings = list(seed.endings.items())
    for n, (id, ending) in enumerate(endings):
        when, where = levers.test(ending.when), ("endings", id, "when")
        if bounds.allows_ending(id):
            continue
        if not bounds.allows(when):
            yield _never(where, "ending", when, bounds)
            continue
        rivals = (
            other
            for other, each in endings[:n]
            if each.when and bounds.allows(All((when, levers.test(each.when))))
        )
        yield Fault(where, Refusal("proof.shadowed", rivals=", ".join(rivals)))


def unused(levers: Levers, bounds: Bounds) -> Iterator[Fault]:
    """What can never come into play, though the story may do without it."""
    seed = levers.seed
    for id, place in seed.places.items():
        if not bounds.allows(as_test(call("visited", id))):
            if bounds.allows(when := levers.test(place.when)):
                yield Fault(("places", id), Refusal("proof.no_way_in"))
            else:
                yield _never(("places", id, "when"), "part", when, bounds)
    for lever in levers.all:
        part, *inside = lever.where or ("",)
        if part == "fights" and not bounds.allows(as_test(call("done", f"{BEGUN}{inside[0]}"))):
            yield Fault(lever.where[:2], Refusal("seed_fights.never_starts", id=inside[0]))
        elif part in (*_PLACED, "hooks", "npcs") and lever not in bounds.pulled:
            where = lever.where[:2] if part in _PLACED else lever.where
            yield _never(where, "part", lever.needs, bounds)
        elif part in (*_PLACED, "hooks"):
            site = getattr(seed, part)[inside[0]].place if part in _PLACED else None
            stays = site and all(change.subject != "place" for change in lever.changes)
            here = as_test(f"place == {site!r}" if stays else None)
            for id, gate in lever.gates.items():
                if bounds.allows_gate(gate) and not bounds.allows(All((here, gate)), lever.passed):
                    yield Fault(lever.where, Refusal("proof.gate_shut_here", secret=id))
    for part in ("handouts", "lore", "cues"):
        for id, entry in getattr(seed, part).items():
            if not bounds.allows(when := levers.test(entry.when)):
                yield _never((part, id, "when"), "part", when, bounds)


def routes(
    seed: Seed, search: Search, skipped: set[Where], known: Iterable[Playthrough] = ()
) -> dict[Where, Playthrough | None]:
    """For each secret and ending a game that reaches it, with no Referee if one can.

    The `known` games of another language are tried first.
    """
    goals: dict[Where, Test] = {
        **{("endings", id): as_test(f"{ENDING} == {id!r}") for id in seed.endings},
        **{("secrets", id): as_test(call("found", id)) for id in seed.secrets},
    }
    found: dict[Where, Playthrough | None] = {
        where: None for where in goals if where not in skipped
    }

    def record(game: Playthrough) -> None:
        world = game.world
        for where in (("endings", world.ending or ""), *(("secrets", id) for id in world.found)):
            best = found.get(where)
            if where in found and (best is None or game.merit > best.merit):
                found[where] = game

    def is_open(where: Where, referee: bool) -> bool:
        game = found[where]
        return game is None or (game.needs_referee and not referee)

    for game in (moment for each in known for moment in search.replay(each.route)):
        record(game)
    for tries, referee in _ROUNDS:
        for where in found:
            if is_open(where, referee) and (referee or search.could_do_alone(goals[where])):
                for game in search.games(goals[where], tries, referee):
                    record(game)
                    if not is_open(where, referee):
                        break
    return found


def _unchecked(gate: Test) -> Test:
    return All(tuple(atom for atom in atoms(gate) if "passed" not in atom.subjects))


def _never(where: Where, what: str, test: Test, bounds: Bounds) -> Fault:
    """Names a part of `test` that can never hold, even alone, if it has one."""
    obstacle = next((atom for atom in atoms(test) if not bounds.allows(atom)), None)
    if obstacle is None:
        return Fault(where, Refusal(f"proof.{what}_contradicts"))
    if "passed" in obstacle.subjects:
        return Fault(where, Refusal("proof.passed_outside_gate"))
    return Fault(where, Refusal(f"proof.{what}_blocked", part=obstacle))
