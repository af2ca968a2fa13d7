"""The pictures that a keeper has posted."""

from core.world import effects as fx
from core.world.basics import MAX_PICTURES
from core.world.changes.common import require
from core.world.state import World


def post(world: World, effect: fx.PostPicture) -> World:
    """It takes the place of that NPC's portrait, or of the same readers' handout of that title."""
    new = effect.picture
    if new.npc:
        require("NPC", new.npc, world.npcs)
    others = (each for each in world.pictures if not each.is_replaced_by(new))
    return world.but(pictures=(*others, new)[-MAX_PICTURES:])


def remove(world: World, effect: fx.RemovePicture) -> World:
    return world.but(pictures=tuple(each for each in world.pictures if each.file != effect.file))
