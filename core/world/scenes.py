"""Private scenes. Inside one, "the table" means the characters who are in it."""

from core.world.state import Perspective, World

_WITH_THE_PARTY = Perspective()


def scene_of(world: World, character: str) -> tuple[str, ...]:
    """Who shares this character's private scenes."""
    return world.perspectives.get(character, _WITH_THE_PARTY).group or (character,)


def is_apart(world: World, character: str) -> bool:
    return bool(world.perspectives.get(character, _WITH_THE_PARTY).group)


def enter(world: World, scene: tuple[str, ...]) -> World:
    """The world as these characters have it: where they are, and what they alone have seen."""
    if not scene or world.scene:
        return world
    perspectives = [world.perspectives.get(character, _WITH_THE_PARTY) for character in scene]
    own = perspectives[0]
    # Only what all of them know, so that a scene never tells one of them another's secret.
    hinted = [id for id in own.hinted if all(id in each.hinted for each in perspectives)]
    visited = [id for id in own.visited if all(id in each.visited for each in perspectives)]
    met = {id: seen for id, seen in own.met.items() if all(id in each.met for each in perspectives)}
    return world.but(
        scene=scene,
        place=own.place if own.group else world.place,
        hinted=(*dict.fromkeys((*world.hinted, *hinted)),),
        visited=(*dict.fromkeys((*world.visited, *visited)),),
        met=world.met | met if own.group else met | world.met,
    )


def leave(inside: World, outside: World) -> World:
    """Keep what a scene changed, but put where it went and what it saw aside for its own."""
    if not inside.scene:
        return _reunited(inside) if inside.place != outside.place else inside
    if inside.place != enter(outside, inside.scene).place:
        outside = regroup(outside, inside.scene, apart=inside.place != outside.place)
    perspectives = dict(outside.perspectives)
    for character in inside.scene:
        old = perspectives.get(character, _WITH_THE_PARTY)
        perspectives[character] = old.but(
            place=inside.place,
            hinted=(*dict.fromkeys((*old.hinted, *inside.hinted)),),
            visited=(*dict.fromkeys((*old.visited, *inside.visited)),),
            met=old.met | inside.met,
        )
    # Someone who was first met under the party's nose must not simply be standing there for all.
    strangers = {
        id: inside.scene
        for id in inside.made_npcs.keys() - outside.made_npcs.keys()
        if inside.whereabouts(id) in (None, outside.place)
    }
    shared = {name: getattr(outside, name) for name in ("place", "hinted", "visited", "met")}
    return inside.but(
        scene=(), perspectives=perspectives, lurking=inside.lurking | strangers, **shared
    )


def regroup(world: World, characters: tuple[str, ...], apart: bool) -> World:
    """Send these characters off together from where the first is, or bring them back."""
    place = enter(world, characters[:1]).place
    perspectives = {
        id: own.but(group=tuple(each for each in own.group if each not in characters))
        for id, own in world.perspectives.items()
    }
    for id in characters:
        perspectives[id] = perspectives.get(id, _WITH_THE_PARTY).but(
            group=characters if apart else (), place=place
        )
    return world.but(perspectives=perspectives)


def _reunited(world: World) -> World:
    """The party has walked in on some of its own."""
    found = tuple(
        id for id, each in world.perspectives.items() if each.group and each.place == world.place
    )
    return regroup(world, found, apart=False) if found else world
