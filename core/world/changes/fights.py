"""Calling for a fight, and storing one. Its dice are rolled as a turn settles."""

from core.world import effects as fx
from core.world import gates
from core.world.basics import Illegal
from core.world.changes.common import Cause
from core.world.state import FightStory, World

MAX_COMING = 8
STANCES = ("flee", "yield")


def engage(world: World, effect: fx.Engage, cause: Cause) -> World:
    id, story = effect.against, world.fight_story
    if world.scene:
        raise Illegal("a fight is played in the open, so settle this with a check")
    if story and story.place != world.place:
        raise Illegal("others are in a fight elsewhere, so settle this with a check")
    is_called = any(each.against == id for each in world.coming)
    if is_called or (story and id in story.authored):
        return world  # Two players have started the same fight.
    if id in world.seed.fights:
        if not (
            gates.can_be_fought(world, id) if cause.trusted else id in gates.open_fights(world)
        ):
            raise Illegal(f"the fight {id} cannot happen now")
        world = world.but(begun=world.begun | {id: world.place})
    elif id in world.npcs:
        if id not in gates.active(world) or id in world.characters:
            raise Illegal(f"{id} is not here to be fought")
        if world.fight and any(each.npc == id for each in world.fight.fighters.values()):
            return world
    if len(world.coming) >= MAX_COMING or not id.strip():
        raise Illegal("name a few kinds of foe")
    return world.but(coming=(*world.coming, effect))


def strike(world: World, effect: fx.Strike, cause: Cause) -> World:
    """It has dice, so it is only tested here."""
    if world.scene:
        raise Illegal("weapons and spells are used in the open, so settle this with a check")
    if effect.do == "foe" and not world.is_fighting:
        raise Illegal("no fight is on")
    if effect.do == "foe" and effect.what not in STANCES and not (cause.passed or cause.trusted):
        raise Illegal("unless what is flee or yield, it needs a check that succeeds")
    return world


def store(world: World, effect: fx.SetFight) -> World:
    changed = {id: world.characters[id].but(sheet=sheet) for id, sheet in effect.sheets.items()}
    fight = effect.fight if effect.fight and effect.fight.fighters else None
    story = (world.fight_story or FightStory(place=world.place)) if fight and fight.is_on else None
    return world.but(fight=fight, fight_story=story, characters=world.characters | changed)
