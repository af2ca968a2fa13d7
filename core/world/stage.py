"""What may be staged for one audience: its view, with the pictures and sounds that go with it."""

from collections.abc import Iterator

from core.messages import Frozen
from core.world import gates, scenes
from core.world.basics import Audience, knows
from core.world.seed import Cue, Handout
from core.world.state import World
from core.world.views import View, view

_LAST_TICKS = 2


class Face(Frozen):
    """An NPC as anyone can see them."""

    name: str
    about: str
    portrait: str | None
    tone: str
    posted: str | None = None  # The keeper's own portrait, which comes first.


class Stage(Frozen):
    view: View
    place: str | None
    picture: str | None
    faces: tuple[Face, ...]
    finds: dict[str, str]
    handouts: dict[str, Handout]  # Those that are due now, whether or not they have been given.
    cues: dict[str, Cue]  # Those whose place and condition fit.
    pressing: tuple[str, ...]  # The clocks in sight that are about to run out.


def stage(world: World, audience: Audience) -> Stage:
    world = as_known(world, audience)
    seed = world.seed
    return Stage(
        view=view(world, audience),
        place=world.place,
        picture=world.places[world.place].picture if world.place else None,
        faces=tuple(face(world, id) for id in gates.present(world)),
        finds={id: seed.secrets[id].text for id in world.found},
        handouts={
            id: each.but(secret=None, when=None)
            for id, each in seed.handouts.items()
            if each.secret in (None, *world.found) and gates.holds(world, each.when)
        },
        cues={
            id: cue.but(when=None)
            for id, cue in seed.cues.items()
            if cue.place in (None, world.place) and gates.holds(world, cue.when)
        },
        pressing=tuple(_pressing(world, audience)),
    )


def as_known(world: World, audience: Audience) -> World:
    """A world in which `found('x')` holds only if this audience is among the finders."""
    world = scenes.enter(world, audience) if isinstance(audience, tuple) else world
    return world.but(found={id: who for id, who in world.found.items() if knows(audience, who)})


def face(world: World, id: str) -> Face:
    npc = world.npcs[id]
    posted = next((each.file for each in world.pictures if each.npc == id), None)
    return Face(
        name=npc.name, about=npc.about, portrait=npc.portrait, tone=world.seed.tone, posted=posted
    )


def _pressing(world: World, audience: Audience) -> Iterator[str]:
    values = world.values
    for id, clock in world.variables.items():
        if clock.tick and isinstance(value := values[id], int) and knows(audience, clock.audience):
            left = (clock.max if clock.tick > 0 else clock.min) - value
            if left / clock.tick <= _LAST_TICKS:
                yield id
    for name, countdown in world.countdowns.items():
        if knows(audience, countdown.audience) and countdown.due - world.turns_played <= 1:
            yield name
