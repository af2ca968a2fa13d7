"""Plays a seed by the game's own rules, choosing the dice, to find a way to a goal."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from math import inf
from random import Random

from core.content.proof.levers import Lever, Levers
from core.content.proof.logic import Test
from core.content.proof.planning import LeverIndex, Plan, Planner, is_met
from core.rules import Pack, make_sheet
from core.world import effects as fx
from core.world import gates, moves
from core.world.apply import apply_all
from core.world.basics import Illegal
from core.world.changes.common import Cause
from core.world.pacing import Pacing
from core.world.state import World

MAX_TURNS = 150  # In one game.
BUDGET = 3_000  # Turns, over all the games of one proof. Counted, so that every machine agrees.

_PRICES = {"move": 1, "fight": 1, "travel": 1, "automatic": 0.5, "time": 2, "referee": 3}
_PLAYERS = ("move", "fight", "travel")
_REGRET = 10
_STALLED_AFTER = 16  # Turns that bring the goal no nearer.
_LOST_AFTER = 4  # Turns in a row with no way to the goal in sight.


@dataclass(frozen=True)
class Playthrough:
    world: World
    route: tuple[Lever, ...] = ()  # One for each turn.

    @property
    def needs_referee(self) -> bool:
        return any(lever.kind == "referee" for lever in self.route)

    @property
    def merit(self) -> tuple[bool, int]:
        return not self.needs_referee, -len(self.route)


class Search:
    def __init__(self, levers: Levers, pack: Pack) -> None:
        self._levers = levers
        self._rng = Random(0)
        self._budget = BUDGET
        self._played: Counter[Test | Lever] = Counter()
        self._regrets: defaultdict[Test | Lever, Counter[Lever]] = defaultdict(Counter)
        self._index = cache(
            lambda referee, unfound: LeverIndex(
                lever
                for lever in levers.all
                if (referee or lever.kind != "referee") and unfound not in lever.gates
            )
        )
        seed = levers.seed
        sheets = {id: each.sheet for id, each in seed.characters.items()} or {"pc1": {}}
        sheets |= {id: npc.sheet for id, npc in seed.npcs.items() if npc.sheet is not None}
        self._actor = next(iter(sheets))
        self._has_early_hooks = any(hook.at == "before" for hook in seed.hooks.values())
        world = World.begin(seed, pack, seed.lang, solo=False)
        for id, sheet in sheets.items():
            with suppress(Illegal):  # A table seats only so many.
                # A lone player has only the first character's things, and the companions'.
                outfit = id == self._actor or id in seed.npcs
                joining = fx.AddCharacter(
                    id=id, name=id, sheet=make_sheet(pack, sheet), outfit=outfit
                )
                world = apply_all(world, [joining])
        pacing = Pacing(world, self._actor)
        pacing.fire("start", 0)
        self._start = Playthrough(pacing.world)

    def could_do_alone(self, goal: Test) -> bool:
        """Whether anything but a Referee seems to lead to `goal`."""
        index = self._index(False, None)
        return Planner(self._start.world, index, lambda _: 1).towards(goal) is not None

    def games(
        self, goal: Test | Lever, tries: int, referee: bool, unfound: str | None = None
    ) -> Iterator[Playthrough]:
        """Each moment of up to `tries` games that aim at `goal`, and never reveal `unfound`."""
        yield self._start
        for _ in range(tries):
            self._played[goal] += 1
            if self._budget > 0:
                yield from self._game(goal, self._index(referee, unfound), referee)

    def replay(self, route: Iterable[Lever]) -> Iterator[Playthrough]:
        """Each moment of a game that was found for the same seed in another language."""
        own = {e.where: e for e in self._levers.all if e.kind in ("move", "fight")}
        game = self._start
        for lever in (own.get(each.where, each) for each in route):
            if game.world.ending or (world := self._play(game.world, lever)) is None:
                return
            yield (game := Playthrough(world, (*game.route, lever)))

    def _game(self, goal: Test | Lever, index: LeverIndex, referee: bool) -> Iterator[Playthrough]:
        # Each game has its own tastes, and later ones are more wayward.
        earlier, regrets = self._played[goal] - 1, self._regrets[goal]
        taste = cache(lambda _: 1 + min(earlier, 6) * self._rng.random() ** 2)

        def price(lever: Lever) -> float:
            return float(_PRICES[lever.kind] * taste(lever) + _REGRET * regrets[lever])

        def plan_for(game: Playthrough) -> Plan | None:
            made = [lever for lever in game.route if lever.kind == "move"]
            focused = bool(earlier % 2) or len(set(made)) < len(made)  # It may be going in circles.
            return Planner(game.world, index, price, focused, regrets).towards(goal)

        game, nearest, lost, whim = self._start, inf, 0.0, min(0.1, earlier / 200)
        plan = plan_for(game)
        patience = _STALLED_AFTER if plan else inf  # With no plan at all, it wanders.
        while len(game.route) < MAX_TURNS and lost < patience:
            planned = plan.steps if plan and self._rng.random() >= whim else ()
            best = None
            for lever in self._choices(game.world, planned, index.all, price, referee):
                if self._budget <= 0:
                    return
                if (world := self._play(game.world, lever)) is None:
                    continue
                self._budget -= 1
                yield (after := Playthrough(world, (*game.route, lever)))
                onward = None if world.ending else plan_for(after)
                if onward or not (plan or world.ending):
                    best = after, onward
                    break
                if lever in planned and lever.kind == "move":  # It shuts off the goal.
                    regrets[lever] += 1
                    if regrets[lever] % 3:
                        best = game, plan_for(game)
                        break
                best = best if world.ending else (after, None)
            if best is None:
                return
            game, plan = best
            if plan and plan.cost < nearest:
                nearest, lost = plan.cost, 0
            else:
                lost += 1 if plan else _STALLED_AFTER / _LOST_AFTER

    def _choices(
        self,
        world: World,
        planned: tuple[Lever, ...],
        usable: list[Lever],
        price: Callable[[Lever], float],
        referee: bool,
    ) -> Iterator[Lever]:
        """What was planned, with work here before travel, and then a few ways to pass a turn."""
        if under_way := _under_way(world):
            ends = [e for e in usable if e.where[:2] == ("fights", under_way)]
            yield from sorted(ends, key=lambda lever: lever not in planned)
            return
        acts = (lever for lever in planned if lever.kind not in ("automatic", "time"))
        yield from sorted(acts, key=lambda lever: (lever.kind == "travel", price(lever)))
        # In rules-only play, a seed with moves has no idle turns.
        if planned and (referee or not world.seed.moves):
            yield self._levers.time
        others = [e for e in usable if e.kind in _PLAYERS and is_met(e.needs, world)]
        self._rng.shuffle(others)
        if planned and self._rng.random() < 0.8:
            others.sort(key=lambda lever: lever.kind != "travel")
        yield from others[:8]
        if referee or not world.seed.moves:
            yield self._levers.time

    def _play(self, world: World, lever: Lever) -> World | None:
        """One turn, as `Settling` plays it but for the telling. None if it is not allowed."""
        if lever.kind == "fight" or _under_way(world):
            return self._fight(world, lever)
        world = world.but(coming=()) if world.coming else world  # Nothing hangs on any other.
        move = str(lever.where[1]) if lever.kind == "move" else None
        if lever.kind == "travel" and lever.where[1] == world.place:
            return None
        if not is_met(lever.needs, world) or (move and not moves.is_open(world, move)):
            return None
        if lever.npc and not move and lever.npc not in gates.present(world):
            return None
        pacing = Pacing(world, self._actor)
        pacing.open_turn(())
        opened = pacing.world
        if opened.ending or (move and self._has_early_hooks and not moves.is_open(opened, move)):
            return None
        effects = () if lever.kind == "time" else lever.effects
        cause = Cause(self._actor, lever.passed, trusted=lever.kind != "referee", since=opened)
        try:
            pacing.world = apply_all(opened, effects, cause)
        except Illegal:
            return None
        idle = all(isinstance(each, fx.Hint | fx.Pin | fx.Note) for each in effects)
        check = world.seed.moves[move].check if move else None
        pacing.close_turn(not idle, bool(idle and check and not check.hidden), [*world.characters])
        return pacing.world

    def _fight(self, world: World, lever: Lever) -> World | None:
        """To its end, as `Aftermath` has it. Only to fight it again takes a turn's time."""
        under_way = _under_way(world)
        ids = [under_way] if under_way else gates.unfinished_fights(world)
        if lever.kind != "fight" or lever.where[1] not in ids:
            return None
        others = tuple(each for each in world.coming if each.against != lever.where[1])
        pacing = Pacing(world.but(coming=others), self._actor)
        pacing.attempt_each(lever.effects)
        pacing.close_turn(True, False, [] if under_way else [*world.characters])
        return pacing.world


def _under_way(world: World) -> str | None:
    return next((each.against for each in world.coming if each.against in world.seed.fights), None)
