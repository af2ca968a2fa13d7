"""Which of the author's moves can be made now, and which way leads to more of them."""

from collections import deque
from contextlib import suppress

from core.expr.work import INPUT_STEPS, TooMuchWork, budget, spend
from core.locales import plain
from core.messages.words import words
from core.world import gates
from core.world.apply import apply_all
from core.world.basics import Illegal
from core.world.changes.common import Cause
from core.world.effects import Carry, Engage, Go, MarkDone
from core.world.seed import Move, Scripted
from core.world.state import World, derived

MAX_SUGGESTIONS = 3


def is_open(world: World, id: str, actor: str | None = None) -> bool:
    move = world.seed.moves.get(id)
    if move is None or move.place not in (None, world.place) or world.is_fighting:
        return False
    if (id in world.done and not move.repeat) or not gates.holds(world, move.when):
        return False
    speaks = any(outcome.say for outcome in move.outcomes())
    if move.npc and move.npc not in (gates.active if speaks else gates.present)(world):
        return False
    # Its text tells of its effects, so it waits until they can happen, reveals included.
    cause = Cause(actor or next(iter(world.characters), None), move.check is not None, trusted=True)
    try:
        apply_all(world, [MarkDone(move=id), *move.success.effects], cause)
        if move.partial and any(isinstance(each, Carry) for each in move.partial.effects):
            apply_all(world, [MarkDone(move=id), *move.partial.effects], cause)  # Its price too.
    except Illegal:
        return False
    return True


@derived
@budget(INPUT_STEPS)
def open_moves(world: World) -> list[str]:
    return [id for id in world.seed.moves if is_open(world, id)]


@derived
def options(world: World) -> dict[str, Move]:
    """The open moves, and a move for the way to each place within reach."""
    moves = {id: world.seed.moves[id] for id in open_moves(world)}
    ways = () if world.is_fighting else gates.destinations(world)
    return moves | _into_battle(world) | {f"go:{id}": _travel(world, id) for id in ways}


def _into_battle(world: World) -> dict[str, Move]:
    """The way into a fight that waits for a turn, or back into one that no open move restarts."""
    if world.is_fighting or world.scene:
        return {}
    if world.coming:
        label = plain(world.lang, "fight.press_start")
        return {"fight:": Move(label=label, success=Scripted())}
    for id in gates.unfinished_fights(world):
        starters = {key: move for key, move in world.seed.moves.items() if _starts(move, id)}
        if starters.keys().isdisjoint(open_moves(world)):
            usual = plain(world.lang, "seed_fights.again_words").split(",")
            again = Move(
                label=plain(world.lang, "seed_fights.again"),
                keywords=(*usual, *(word for each in starters.values() for word in each.keywords)),
                success=Scripted(effects=(Engage(against=id),)),
            )
            return {f"fight:{id}": again}
    return {}


def _starts(move: Move, fight: str) -> bool:
    return any(isinstance(each, Engage) and each.against == fight for each in move.success.effects)


def pastimes(world: World) -> dict[str, Move]:
    """Looking around and small talk, which take no time in rules-only play."""
    found = {}
    for id in gates.active(world):
        npc = world.npcs[id]
        small_talk = npc.lines[world.turn % len(npc.lines)] if npc.lines else ""
        found[f"talk:{id}"] = Move(
            label=plain(world.lang, "play.talk_to", name=_mid_sentence(npc.name))[:80],
            keywords=(npc.name, *npc.keywords),
            npc=id,
            success=Scripted(text="" if small_talk else npc.about, say=small_talk),
        )
    if world.place:
        sights = [world.places[world.place].about]
        sights += (
            plain(world.lang, "play.sight", name=npc.name, about=npc.about)
            if npc.about
            else npc.name
            for npc in (world.npcs[id] for id in gates.present(world))
        )
        found["look:around"] = Move(
            label=plain(world.lang, "play.look"),
            keywords=tuple(plain(world.lang, "play.look_words").split(",")),
            success=Scripted(text="\n\n".join(sights)),
        )
    return found


def named_exactly(world: World, text: str) -> str | None:
    said = words(text)
    return next((id for id, move in options(world).items() if words(move.label) == said), None)


def suggestions(world: World) -> list[str]:
    """The labels of what is most worth doing: new moves here, then the way to more."""
    if world.is_fighting:
        return [plain(world.lang, "fight.attack")]
    battles = [*_into_battle(world).values()]
    if world.coming and battles:
        return [battles[0].label]
    moves = [world.seed.moves[id] for id in open_moves(world)]
    fresh = [move for move in moves if not move.repeat]
    fresh[1:1] = battles
    promising, spent = ([_travel(world, id) for id in ways] for ways in promising_exits(world))
    best = [*fresh[: MAX_SUGGESTIONS - 1], *promising[:1], *fresh, *promising, *moves, *spent]
    return list(dict.fromkeys(move.label for move in best))[:MAX_SUGGESTIONS]


def _travel(world: World, id: str) -> Move:
    place = world.places[id]
    return Move(
        label=plain(world.lang, "play.go_to", place=_mid_sentence(place.name))[:80],
        keywords=(place.name, *place.keywords),
        success=Scripted(effects=(Go(place=id),)),
    )


def _mid_sentence(name: str) -> str:
    return f"t{name[1:]}" if name.startswith("The ") else name


def promising_exits(world: World) -> tuple[list[str], list[str]]:
    """The exits that lead to something new, nearest first; and the others."""
    ways = gates.exits(world, world.place)
    queue = deque((way, way) for way in ways)
    seen = {world.place, *ways}
    promising: list[str] = []
    open_now = {*open_moves(world)}
    waiting = {id: m for id, m in world.seed.moves.items() if not (m.repeat or id in open_now)}
    with suppress(TooMuchWork), budget(gates.LOOKING_AHEAD_STEPS):
        while queue:
            way, place = queue.popleft()
            if way not in promising and _has_news(world, place, waiting):
                promising.append(way)
            for onward in gates.exits(world, place):
                if onward not in seen:
                    seen.add(onward)
                    queue.append((way, onward))
    return promising, [way for way in ways if way not in promising]


def _has_news(world: World, place: str, waiting: dict[str, Move]) -> bool:
    spend(10 + len(waiting) // 10)
    there = world.but(place=place)
    if place not in world.visited or gates.unfinished_fights(there):
        return True
    return any(is_open(there, id) for id, move in waiting.items() if move.place in (None, place))
