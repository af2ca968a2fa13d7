"""The world as graphs: the places that an audience has found, the plot, and the web of clues."""

import re
from collections.abc import Iterator
from typing import Literal, TypeVar

from core.expr import calls_in, names_in
from core.messages import Frozen
from core.world import effects as fx
from core.world import gates
from core.world.basics import Audience
from core.world.seed import Seed
from core.world.stage import as_known
from core.world.state import World

Standing = Literal[
    "party", "apart", "visited", "unvisited", "shut",  # A place.
    "reached", "next", "ahead", "lost",  # A step of the plot.
    "found", "private", "unfound", "ending",  # In the web of clues.
]  # fmt: skip

Kind = TypeVar("Kind")

_DENIED = re.compile(r"\bnot\s+\w+(\([^()]*\))?")


class Point(Frozen):
    name: str
    standing: Standing
    notes: tuple[str, ...] = ()  # Who is there, or where it is to be had.


class Chart(Frozen):
    """Links are places in `points`, so that no id, which may say too much, leaves the world."""

    points: tuple[Point, ...]
    links: tuple[tuple[int, int], ...]


def places(world: World, audience: Audience) -> Chart:
    """Where they have been, and the ways on that they saw from there."""
    if audience == "screen":
        return _all_places(world)
    own = as_known(world, audience)
    ways = [
        (id, way)
        for id in own.visited
        for way in own.places[id].exits
        if own.places[way].when is None
        or (id, way) in world.noticed
        or (id == own.place and way in gates.exits(world, id))
    ]
    points = {}
    for id in (*own.visited, *(way for _, way in ways)):
        standing: Standing = "visited" if id in own.visited else "unvisited"
        apart = _openly_at(world, id)
        standing = "apart" if id == own.place else standing
        standing = "party" if id == world.place or apart else standing
        if id == world.place and world.elsewhere:  # No group is more the party than another.
            apart = _in_view(world)
        seen = (npc for npc, was in own.met.items() if was.place == id and not was.gone)
        names = (*(world.characters[c].name for c in apart), *(own.npcs[n].name for n in seen))
        points[id] = Point(name=own.places[id].name, standing=standing, notes=names)
    return _chart(points, ways)


def _openly_at(world: World, place: str) -> list[str]:
    return [id for id, at in world.elsewhere.items() if at == place and id not in world.npcs]


def _in_view(world: World) -> list[str]:
    """With those who have slipped away, since a map must not tell on them."""
    others = {*world.elsewhere, *world.npcs, *world.unplayed, *world.retired}
    return [id for id in world.characters if id not in others]


def _all_places(world: World) -> Chart:
    points = {}
    for id, place in world.places.items():
        apart = [who for who, each in world.perspectives.items() if each.group and each.place == id]
        apart += _openly_at(world, id)
        npcs = [n for n in world.npcs if world.whereabouts(n) == id and n not in world.retired]
        if id == world.place:
            npcs += gates.travelling(world)
        standing: Standing = "visited" if id in world.visited else "unvisited"
        standing = standing if gates.holds(world, place.when) else "shut"
        points[id] = Point(
            name=place.name,
            standing="party" if id == world.place else "apart" if apart else standing,
            notes=(*(world.characters[c].name for c in apart), *(world.npcs[n].name for n in npcs)),
        )
    ways = [(id, way) for id, place in world.places.items() for way in place.exits]
    return _chart(points, ways)


def plot(world: World) -> Chart:
    """For the keeper. Each step comes straight after its parent's earlier descendants."""
    tree = world.seed.plot | world.planned
    texts = world.plot | {id: step.text for id, step in tree.items()}
    # A step that the model planned is remembered only by its text, and by the one before it.
    parents = dict(zip(world.plot, (None, *world.plot), strict=False))
    parents |= {id: step.after if step.after in texts else None for id, step in tree.items()}
    ahead, upcoming = world.steps, world.next_steps

    def below(parent: str | None) -> Iterator[tuple[str, Point]]:
        for id in (id for id in texts if parents[id] == parent):
            standing: Standing = "next" if id in upcoming else "ahead" if id in ahead else "lost"
            yield id, Point(name=texts[id], standing="reached" if id in world.plot else standing)
            yield from below(id)

    points = dict(below(None))
    return _chart(points, [(parent, id) for id in points if (parent := parents[id])])


def clues(world: World) -> Chart:
    """For the keeper: each secret, and the secrets and endings whose conditions lead back to it."""
    seed = world.seed
    points: dict[str, Point] = {}
    links: list[tuple[str, str]] = []
    for id, secret in seed.secrets.items():
        ways = [(when, at) for each, when, at in _authored(seed, fx.Reveal) if each.secret == id]
        finders = world.found.get(id)
        points[id] = Point(
            name=secret.text,
            standing="found" if finders == "table" else "private" if finders else "unfound",
            notes=(
                *dict.fromkeys(seed.places[at].name for _, at in ways if at),
                *(npc.name for npc in seed.npcs.values() if id in npc.covers),
            ),
        )
        links += ((need, id) for need in _needs(seed, [secret.gate, *(when for when, _ in ways)]))
    for id, ending in seed.endings.items():
        ends = (when for effect, when, _ in _authored(seed, fx.End) if effect.ending == id)
        if needs := _needs(seed, [ending.when, *ends]):
            points[f"ending:{id}"] = Point(name=ending.title, standing="ending")
            links += ((need, f"ending:{id}") for need in needs)
    ordered: dict[str, Point] = {}
    while left := [id for id in points if id not in ordered]:
        # Each after all that leads to it, unless they lead to one another.
        waiting = {end for start, end in links if start in left and start != end}
        id = next((id for id in left if id not in waiting and id in seed.secrets), left[0])
        ordered[id] = points[id]
    return _chart(ordered, links)


def _authored(seed: Seed, kind: type[Kind]) -> list[tuple[Kind, str | None, str | None]]:
    """Each effect of this kind that the author wrote, with its condition and its place."""
    lists: list[tuple[tuple[fx.StoryEffect, ...], str | None, str | None]] = []
    for id, move in seed.moves.items():
        lists += ((outcome.effects, f"done('{id}')", move.place) for outcome in move.outcomes())
    for id, fight in seed.fights.items():
        lists.append((fight.won.effects, f"done('{id}')", fight.place))
        lists += ((each.effects, fight.when, fight.place) for each in (fight.lost, fight.fled))
    for npc in seed.npcs.values():
        lists += ((act.effects, act.when, npc.place) for act in npc.acts.values())
    lists += ((hook.effects, hook.when, None) for hook in seed.hooks.values())
    lists += ((step.effects, step.when, None) for step in seed.plot.values())
    return [(e, when, at) for effects, when, at in lists for e in effects if isinstance(e, kind)]


def _needs(seed: Seed, conditions: list[str | None]) -> list[str]:
    """The secrets that conditions ask for: outright, or by way of a move, a place or a flag."""
    needed, seen = set(), set()
    while conditions:
        if (condition := conditions.pop()) is None or condition in seen:
            continue
        seen.add(condition)
        condition = _DENIED.sub("true", condition)
        for function, id in calls_in(condition):
            if function == "found":
                needed.add(id)
            elif function == "done" and (deed := seed.moves.get(id) or seed.fights.get(id)):
                conditions += [deed.when, deed.place and seed.places[deed.place].when]
            elif function == "visited" and id in seed.places:
                conditions.append(seed.places[id].when)
        conditions += (
            when
            for effect, when, _ in _authored(seed, fx.Set)
            if effect.value is True and effect.variable in names_in(condition)
        )
    return [id for id in seed.secrets if id in needed]


def _chart(points: dict[str, Point], links: list[tuple[str, str]]) -> Chart:
    at = {id: n for n, id in enumerate(points)}
    pairs = ((at[start], at[end]) for start, end in links if start != end)
    return Chart(points=tuple(points.values()), links=tuple(dict.fromkeys(pairs)))
