"""Travel: together or apart, to the author's places or to one that the Referee makes."""

from core.locales import plain
from core.messages.words import words
from core.recall import mentions
from core.world import effects as fx
from core.world import gates
from core.world.basics import Illegal
from core.world.changes.common import Cause, adding, require
from core.world.names import as_name
from core.world.seed import Place
from core.world.state import World

MAX_MADE = 50


def go(world: World, effect: fx.Go, cause: Cause) -> World:
    if world.is_fighting and not cause.trusted:
        raise Illegal("nobody travels in a fight: they must flee it first")
    ways = [world.place, *(world.places if cause.trusted else gates.destinations(world))]
    if effect.who and cause.since:  # They set off from where the round began.
        ways += [cause.since.place, *gates.destinations(cause.since)]
    # One that was made in a private scene is found again by name.
    ways += (id for id, made in world.made_places.items() if world.place in made.exits)
    id = effect.place if effect.place in ways else _named(world, effect.place, ways)
    if id is None:
        world, id = _make(world, effect), effect.place
    world = world.but(visited=adding(world.visited, id))
    if world.scene:
        return world.but(place=id)
    if effect.who:
        return _part(world, effect.who, id)
    return world.but(place=id, elsewhere={k: at for k, at in world.elsewhere.items() if at != id})


def _part(world: World, who: tuple[str, ...], place: str) -> World:
    """The table's view stays with those who stay."""
    players = world.characters.keys() - world.npcs.keys()
    able = {*players, *gates.travelling(world), *world.elsewhere}
    for id in who:
        require("one who can go, named", id, able)
    elsewhere = world.elsewhere | dict.fromkeys(who, place)
    return world.but(elsewhere={id: at for id, at in elsewhere.items() if at != world.place})


def _named(world: World, name: str, ids: list[str | None]) -> str | None:
    called = (id for id in ids if id and _bare(name) in map(_bare, (id, world.places[id].name)))
    return next(called, None)


def _bare(name: str) -> str:
    return " ".join(word for word in words(name.replace("_", " ")) if word not in ("a", "the"))


def _make(world: World, effect: fx.Go) -> World:
    """It hangs from this place alone, and shuts with it, so it opens no way to anywhere."""
    seed, name, made = world.seed, effect.place, world.made_places
    if seed.closed_world or name in world.places or _is_the_authors(world, name):
        raise Illegal(f"there is no open way to {name!r} now")
    if not (effect.about.strip() and _bare(name)):
        raise Illegal(f"there is no place {name!r}: use an id, or give `about` to make it")
    if len(seed.places) > 1 and seed.places.keys().isdisjoint(gates.destinations(world)):
        raise Illegal("they are shut in, so no new place can be reached")
    if world.scene and world.place is None:
        raise Illegal("a private scene cannot begin a map: tell the trip in the beat alone")
    if len(made) >= MAX_MADE:
        raise Illegal(f"a game holds at most {MAX_MADE} new places")
    if (origin := world.place) is None:  # With no map, they still need somewhere to come back to.
        origin = plain(world.lang, "play.first_place")
        world = world.but(place=origin, visited=(origin,), made_places={origin: Place(name=origin)})
    place = Place(
        name=as_name(name), about=effect.about, exits=(origin,), when=world.places[origin].when
    )
    return world.but(made_places=world.made_places | {name: place})


def _is_the_authors(world: World, name: str) -> bool:
    """Whether it could pass for a place of the seed's that they have not reached, or is shut."""
    return any(
        _bare(name) in map(_bare, (id, *place.keywords)) or mentions(name, _bare(place.name))
        for id, place in world.seed.places.items()
        if id not in world.visited or not gates.holds(world, place.when)
    )
