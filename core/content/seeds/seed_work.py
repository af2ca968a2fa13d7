"""Reckons the most work that one turn of a seed could take, so that its author is told in time."""

from collections import Counter
from collections.abc import Iterable

from core.expr import steps_of
from core.world import effects as fx
from core.world.apply import EFFECT_STEPS
from core.world.seed import Hook, Scripted, Seed

_HARM_STEPS = 2_000  # A bundled pack's damage, for a party.


def turn_steps(seed: Seed, conditions: Iterable[str]) -> int:
    """With every condition tested, every hook fired, and every move and fight of one place."""
    cost = _Costs(seed)
    moves = _most_in_one_place(
        (move.place, cost.of_deed(move.success.effects)) for move in seed.moves.values()
    )
    hooks = sum(map(cost.with_harm, seed.hooks.values()))
    fights = _most_in_one_place(
        (fight.place, max(map(cost.with_harm, fight.outcomes()))) for fight in seed.fights.values()
    )
    plot = sum(cost.of_step[id] for id, step in seed.plot.items() if step.when)
    return sum(map(steps_of, conditions)) + moves + fights + hooks + plot


class _Costs:
    def __init__(self, seed: Seed) -> None:
        self._seed = seed
        ways = {id: 1 + _steps(place.when) for id, place in seed.places.items()}
        # After each effect, the party looks at who is there and which ways are open.
        self._effect = (
            EFFECT_STEPS
            + (len(seed.npcs) + len(seed.variables)) // 4
            + _most_in_one_place((npc.place, _steps(npc.when)) for npc in seed.npcs.values())
            + max((sum(ways.get(id, 0) for id in p.exits) for p in seed.places.values()), default=0)
        )
        self.of_step: dict[str, int] = {}
        self._of_act: dict[str, int] = {}
        for id, step in reversed(seed.plot.items()):  # A step can lead only to later ones.
            self.of_step[id] = self.of_deed(step.effects) + _steps(step.when) + len(seed.plot) // 4
        acts = {f"{n}.{id}": act for n, npc in seed.npcs.items() for id, act in npc.acts.items()}
        listing = sum(1 + _steps(act.when) for act in acts.values())
        self._of_act = {id: listing + self.of_deed(act.effects) for id, act in acts.items()}

    def of_deed(self, effects: Iterable[fx.StoryEffect]) -> int:
        """Its effects, and one more to mark it done."""
        return self._effect + sum(self._effect + self._beyond(each) for each in effects)

    def with_harm(self, deed: Hook | Scripted) -> int:
        harms = sum(each.do == "affect" for each in deed.effects)
        return self.of_deed(deed.effects) + _HARM_STEPS * harms

    def _beyond(self, effect: fx.StoryEffect) -> int:
        match effect:
            case fx.Advance():
                return self.of_step.get(effect.step, 0)
            case fx.NpcAct():
                return self._of_act.get(effect.act, 0)
            case fx.Reveal() if effect.secret in self._seed.secrets:
                return _steps(self._seed.secrets[effect.secret].gate)
        return 0


def _steps(condition: str | None) -> int:
    return 0 if condition is None else steps_of(condition)


def _most_in_one_place(costs: Iterable[tuple[str | None, int]]) -> int:
    """What has no place is in them all."""
    totals: Counter[str | None] = Counter()
    for place, steps in costs:
        totals[place] += steps
    return totals.pop(None, 0) + max(totals.values(), default=0)
