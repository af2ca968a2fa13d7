"""Everything that can change a game of one seed: what each thing needs, and what it does."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from core.content.faults import Where
from core.content.proof.logic import All, Either, Test, as_test, atoms, call, literals, subjects_of
from core.content.seeds import seed_faults
from core.locales import Refusal
from core.rules import Pack
from core.rules.things import Cash, Thing
from core.world import carrying
from core.world import effects as fx
from core.world.basics import Value
from core.world.changes.people import MAX_CHARACTERS
from core.world.gates import EARLIEST_FREE_ENDING
from core.world.seed import Seed

ENDING = "Ending"  # A subject that no variable's id can be.
BEGUN = "begun:"  # Before a fight's id, in `done`: it has started at least once.

Kind = Literal["move", "fight", "travel", "referee", "automatic", "time"]


class Change(NamedTuple):
    subject: str
    how: Literal["set", "adjust", "add", "remove"]
    value: Value


@dataclass(frozen=True, eq=False)
class Lever:
    kind: Kind
    where: Where  # For a move or a fight: its part, its id, and the outcome.
    needs: Test
    effects: tuple[fx.Effect, ...]
    changes: tuple[Change, ...]
    gates: dict[str, Test]  # Of the secrets that it reveals. They are tested after its effects.
    passed: bool
    once: bool
    npc: str | None  # Who must be there.


class Levers:
    """It takes a seed with faults too: a faulty condition asks for nothing."""

    def __init__(self, seed: Seed, pack: Pack) -> None:
        self.seed = seed
        self.money = seed.money or pack.money
        self._outcomes = [o for o in seed_faults.OUTCOMES if o != "partial" or pack.has_partial]
        self._faulty = {
            source
            for where, source in seed_faults.conditions(seed)
            if any(seed_faults.condition_faults(seed, where, source))
        }
        ticks = [
            fx.Adjust(variable=id, by=v.each_turn) for id, v in seed.variables.items() if v.tick
        ]
        minutes = fx.PassTime(minutes=seed.clock.minutes_per_turn if seed.clock else 0)
        self.time = self._lever("time", (), [], [*ticks, minutes], Change("turn", "adjust", 1))
        self.all = [self.time, *self._moves(), *self._fights(), *self._travel()]
        self.all += (*self._story(), *self._rulings())

    def test(self, source: str | None, wanted: bool = True) -> Test:
        return as_test(None if source in self._faulty else source, wanted)

    def _moves(self) -> Iterator[Lever]:
        for id, move in self.seed.moves.items():
            needs = [move.when, None if move.repeat else f"not {call('done', id)}"]
            needs += [f"place == {move.place!r}"] if move.place in self.seed.places else []
            needs += self._prices(move.success.effects)
            for name in self._outcomes if move.check else ["success"]:
                won = name != "failure"
                outcome = getattr(move, name) or (move.success if won else None)
                done = [fx.MarkDone(move=id)] if won else []
                yield self._lever(
                    "move",
                    ("moves", id, name),
                    needs,
                    [*done, *(outcome.effects if outcome else ())],
                    passed=won and move.check is not None,
                    once=won and not move.repeat,
                    npc=move.npc,
                )

    def _fights(self) -> Iterator[Lever]:
        """How each can end, once it has begun. Until it is won, it can be fought again."""
        for id, fight in self.seed.fights.items():
            needs = [fight.when, f"not {call('done', id)}"]
            needs += [f"place == {fight.place!r}"] if fight.place in self.seed.places else []
            if fight.about:
                yield self._lever("referee", (), needs, [fx.Engage(against=id)])
            fallen = (fx.SetCondition(npc=npc, condition="", silent=True) for npc in fight.npcs)
            victory = [*fallen, fx.MarkDone(move=id)]
            for name in seed_faults.RESULTS:
                yield self._lever(
                    "fight",
                    ("fights", id, name),
                    [*needs, call("done", BEGUN + id)],
                    [*(victory if name == "won" else ()), *getattr(fight, name).effects],
                    once=name == "won",
                )

    def _travel(self) -> Iterator[Lever]:
        places = self.seed.places
        for id, place in places.items():
            doors = (f"place == {door!r}" for door, each in places.items() if id in each.exits)
            way = Either(tuple(map(as_test, (call("visited", id), *doors))))
            yield self._lever("travel", ("places", id), [place.when, way], [fx.Go(place=id)])

    def _story(self) -> Iterator[Lever]:
        seed = self.seed
        for id, npc in seed.npcs.items():
            met = Change(call("met", id), "set", True)
            yield self._lever("automatic", ("npcs", id), [], [], met, npc=id)
            for name, act in npc.acts.items():
                where, effects = ("npcs", id, "acts", name), [fx.NpcAct(act=f"{id}.{name}")]
                needs = [act.when, None if act.repeat else f"not done('{id}.{name}')"]
                yield self._lever("referee", where, needs, effects, once=not act.repeat, npc=id)
        for id, hook in seed.hooks.items():
            mark, once = f"hook:{id}", not hook.repeats
            needs = [hook.when, f"not {call('done', mark)}" if once else None]
            needs += self._prices(hook.effects)
            fired = [fx.MarkDone(move=mark), *hook.effects]
            yield self._lever("automatic", ("hooks", id), needs, fired, once=once, npc=hook.npc)
        for id, step in seed.plot.items():
            needs = [step.when, step.after and call("reached", step.after)]
            needs.append(f"not {call('reached', id)}")
            kind: Kind = "automatic" if step.when else "referee"
            yield self._lever(kind, ("plot", id), needs, [fx.Advance(step=id)], once=True)
        earlier: list[Test] = []  # The first ending that holds is the one.
        for id, ending in seed.endings.items():
            ends = [fx.End(ending=id)]
            if ending.when is None:
                late = f"turn >= {EARLIEST_FREE_ENDING}"
                yield self._lever("referee", ("endings", id), [late], ends)
                continue
            yield self._lever("automatic", ("endings", id), [ending.when, *earlier], ends)
            if not {"/", "%"} & {*ending.when}:  # It could be false by dividing by zero.
                earlier.append(self.test(ending.when, wanted=False))

    def _rulings(self) -> Iterator[Lever]:
        """What a Referee may do with no move to go by."""
        seed = self.seed
        for id in seed.secrets:
            yield self._lever("referee", ("secrets", id), [], [fx.Reveal(secret=id)], passed=True)
        effects: list[fx.Effect] = [fx.PassTime(minutes=60), *self._assignments(), *self._finds()]
        for id, npc in seed.npcs.items():
            effects.append(fx.MoveNpc(npc=id))
            yield self._lever("referee", (), [], [fx.RetireNpc(npc=id)], npc=id)
            for name, sign in ((name, sign) for name in npc.tracks for sign in (1, -1)):
                relate = fx.Relate(track=f"{id}.{name}", by=sign)
                yield self._lever("referee", (), [], [relate], npc=id)
        yield from (self._lever("referee", (), [], [effect]) for effect in effects)

    def _assignments(self) -> Iterator[fx.Effect]:
        """Changes to each unlocked variable, of the sizes and words that conditions care about."""
        named: dict[str, set[object]] = {}
        for _, source in seed_faults.conditions(self.seed):
            for atom in atoms(self.test(source)):
                for subject in atom.subjects:
                    named.setdefault(subject, set()).update(literals(atom))
        for id, variable in self.seed.variables.items():
            if variable.locked or id not in named:
                continue
            texts = sorted(n for n in named[id] if isinstance(n, str) and 0 < len(n) <= 60)
            if variable.type == "number":
                most = variable.max - variable.min if variable.step is None else variable.step
                sizes = sorted({min(size, most) for size in (1, 10, 100, 10_000)})
                yield from (fx.Adjust(variable=id, by=n * sign) for n in sizes for sign in (1, -1))
            elif variable.type == "list":
                yield from (fx.ChangeList(do="add", variable=id, item=text) for text in texts)
                yield from (fx.ChangeList(do="remove", variable=id, item=text) for text in texts)
            else:
                values = (True, False) if variable.type == "flag" else (*texts, "", "…")
                yield from (fx.Set(variable=id, value=value) for value in values)

    def _finds(self) -> Iterator[fx.Effect]:
        """Of the money and the unlocked items that a condition or a price asks for."""
        sources = [source for _, source in seed_faults.conditions(self.seed)]
        sources += self._prices(effect for _, effect in seed_faults.effects(self.seed))
        asked = subjects_of(*map(self.test, sources))
        for id in (*(id for id, e in self.seed.items.items() if not e.locked), *self.money.coins):
            for count in (1, 10, 100) if call("has", id) in asked else ():
                yield from (fx.Carry(do=do, item=id, count=count) for do in ("gain", "lose"))

    def _prices(self, effects: Iterable[fx.Effect]) -> list[str]:
        """What must be at hand, unless the same effects have brought some in first."""
        needs, gained = [], set()
        for effect in (each for each in effects if isinstance(each, fx.Carry)):
            for id, count in self.counted(self._things(effect)).items():
                if effect.do == "gain":
                    gained |= {*self.money.coins} if id in self.money.coins else {id}
                elif effect.do == "lose" and not effect.up_to and id not in gained:
                    needs.append(f"{call('has', id)} >= {count}")
        return needs

    def _things(self, effect: fx.Carry) -> list[Thing]:
        try:
            return carrying.named(self.seed, self.money, effect.item, effect.count)
        except Refusal:  # It is a fault already.
            return []

    def counted(self, things: Iterable[Thing]) -> Counter[str]:
        """By the ids that `has` knows them by."""
        counts: Counter[str] = Counter()
        for thing in things:
            id = thing.coin if isinstance(thing, Cash) else carrying.story_id(self.seed, thing.name)
            counts.update({id: thing.count} if id else {})
        return counts

    def _carried(self, effect: fx.Effect) -> Iterator[Change]:
        if not isinstance(effect, fx.Carry) or effect.do not in ("gain", "lose"):
            return
        sign, coins = 1 if effect.do == "gain" else -1, self.money.coins
        times = MAX_CHARACTERS if effect.who == fx.EVERYONE and sign > 0 else 1
        for id, count in self.counted(self._things(effect)).items():
            if id not in coins:
                yield Change(call("has", id), "adjust", sign * count * times)
            for other in coins if id in coins else ():
                worth = max(1, count * coins[id].worth // coins[other].worth)
                yield Change(call("has", other), "adjust", sign * worth)

    def _lever(
        self,
        kind: Kind,
        where: Where,
        needs: Iterable[str | Test | None],
        effects: Iterable[fx.Effect],
        *also: Change,
        passed: bool = False,
        once: bool = False,
        npc: str | None = None,
    ) -> Lever:
        seed, own = self.seed, tuple(effects)
        if npc := npc if npc in seed.npcs else None:
            needs = [*needs, seed.npcs[npc].when, f"not {call('gone', npc)}"]
        tests = (self.test(each) if isinstance(each, str) else each for each in needs if each)
        entailed = list(self._entailed(own))
        revealed = (each.secret for each in entailed if isinstance(each, fx.Reveal))
        gates = {id: self.test(seed.secrets[id].gate) for id in revealed if id in seed.secrets}
        changes = (*also, *(change for effect in entailed for change in _changes(effect)))
        changes += tuple(change for effect in entailed for change in self._carried(effect))
        return Lever(kind, where, All(tuple(tests)), own, changes, gates, passed, once, npc)

    def _entailed(self, effects: Iterable[fx.Effect]) -> Iterator[fx.Effect]:
        """With the effects of each plot step and act that they set off."""
        seed, pending = self.seed, list(effects)
        steps: set[str] = set()
        while pending:
            yield (effect := pending.pop(0))
            if isinstance(effect, fx.Advance) and effect.step in seed.plot.keys() - steps:
                steps.add(effect.step)
                pending += seed.plot[effect.step].effects
            elif isinstance(effect, fx.NpcAct):
                npc, _, name = effect.act.partition(".")
                if act := seed.npcs[npc].acts.get(name) if npc in seed.npcs else None:
                    pending += (each for each in act.effects if not isinstance(each, fx.NpcAct))


def _changes(effect: fx.Effect) -> Iterator[Change]:
    match effect:
        case fx.Adjust():
            yield Change(effect.variable, "adjust", effect.by)
        case fx.Set():
            yield Change(effect.variable, "set", effect.value)
        case fx.ChangeList():
            yield Change(effect.variable, effect.do, effect.item)
        case fx.Relate():
            yield Change(call("feeling", effect.track), "adjust", effect.by)
        case fx.PassTime():
            yield Change("minutes", "adjust", effect.minutes)
        case fx.Go():
            yield Change("place", "set", effect.place)
            yield Change(call("visited", effect.place), "set", True)
        case fx.MoveNpc():
            yield Change(call("Whereabouts", effect.npc), "set", effect.place or "")
        case fx.End():
            yield Change(ENDING, "set", effect.ending)
        case fx.Reveal():
            yield Change(call("found", effect.secret), "set", True)
        case fx.MarkDone(move=id) | fx.NpcAct(act=id):
            yield Change(call("done", id), "set", True)
        case fx.Engage():
            yield Change(call("done", BEGUN + effect.against), "set", True)
        case fx.RetireNpc():
            yield Change(call("gone", effect.npc), "set", True)
        case fx.Advance():
            yield Change(call("reached", effect.step), "set", True)
