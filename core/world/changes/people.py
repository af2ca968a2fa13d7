"""Characters' sheets, and NPCs' lives and feelings."""

from core.levels.experience import award, experience
from core.locales import Refusal
from core.rules import change_sheet, check_story_use
from core.rules.rests import is_rest
from core.world import effects as fx
from core.world.basics import Illegal
from core.world.changes.common import Cause, adding, require, require_new
from core.world.changes.things import outfitted
from core.world.names import as_name
from core.world.seed import Npc
from core.world.state import Character, World

MAX_NPCS = 100  # NPCs.
MAX_KNOWN = 30
MAX_CHARACTERS = 200


def add_character(world: World, effect: fx.AddCharacter) -> World:
    require_new(effect.id, {id: id for id in world.characters}, MAX_CHARACTERS)
    sheet = outfitted(world, effect.id, effect.sheet) if effect.outfit else effect.sheet
    character = Character(name=effect.name, about=effect.about, sheet=sheet, origin=effect.origin)
    return world.but(characters=world.characters | {effect.id: character})


def remove_character(world: World, effect: fx.RemoveCharacter) -> World:
    return world.but(
        characters={id: c for id, c in world.characters.items() if id != effect.id},
        appearances={id: a for id, a in world.appearances.items() if id != effect.id},
    )


def write_sheet(world: World, effect: fx.Affect | fx.ChangeSheet, cause: Cause) -> World:
    try:
        return _write_sheet(world, effect, cause)
    except Refusal as refusal:
        raise Illegal(refusal) from refusal


def _write_sheet(world: World, effect: fx.Affect | fx.ChangeSheet, cause: Cause) -> World:
    if isinstance(effect, fx.ChangeSheet):
        character = world.characters[effect.character]
        character = character.but(sheet=change_sheet(world.pack, character.sheet, effect.changes))
        return world.but(characters=world.characters | {effect.character: character})
    # It has dice, so it is only tested here. `settle` rolls it into a `ChangeSheet`.
    target = effect.to if effect.to not in (None, fx.EVERYONE) else cause.actor
    require("character", target, world.characters)
    if world.is_fighting and not cause.trusted and is_rest(world.pack, effect.rule):
        raise Illegal("nobody rests in a fight")
    check_story_use(world.pack, world.characters[str(target)].sheet, effect.rule, effect.amount)
    return world


def reach_milestone(world: World, effect: fx.Milestone, cause: Cause) -> World:
    if not cause.trusted:
        raise Illegal("experience comes from fights, and from the seed's own moves")
    pack, raised = world.pack, {}
    mark = max(pack.experience[: effect.level], default=0)
    for id, each in world.characters.items():
        if id not in world.npcs and (lacking := mark - experience(pack, each.sheet)) > 0:
            raised[id] = each.but(sheet=award(pack, each.sheet, lacking).sheet)
    return world.but(characters=world.characters | raised)


def create_npc(world: World, effect: fx.CreateNpc) -> World:
    require_new(effect.name, {id: npc.name for id, npc in world.npcs.items()}, MAX_NPCS)
    if effect.name in (*world.characters, *world.seed.characters, "table", "screen", fx.EVERYONE):
        raise Illegal(Refusal("illegal.npc_name", name=effect.name))
    npc = Npc(
        name=as_name(effect.name),
        about=effect.about,
        persona=effect.persona,
        knows=(effect.knows,) if effect.knows else (),
        place=world.place,
    )
    return world.but(made_npcs=world.made_npcs | {effect.name: npc})


def change_npc(world: World, effect: fx.MoveNpc | fx.RetireNpc | fx.SetCondition) -> World:
    id = effect.npc
    if isinstance(effect, fx.RetireNpc):
        require("NPC", id, world.npcs)
        return world.but(retired=adding(world.retired, id))
    require("living NPC", id, world.npcs.keys() - {*world.retired})
    if isinstance(effect, fx.SetCondition):
        silenced = (*(each for each in world.silenced if each != id), *[id] * effect.silent)
        return world.but(conditions=world.conditions | {id: effect.condition}, silenced=silenced)
    require("place", effect.place, [None, *world.places])
    lurking = {npc: seen_by for npc, seen_by in world.lurking.items() if world.scene or npc != id}
    elsewhere = {each: at for each, at in world.elsewhere.items() if each != id}
    moved = world.moved_npcs | {id: effect.place}
    return world.but(moved_npcs=moved, lurking=lurking, elsewhere=elsewhere)


def relate(world: World, effect: fx.Relate, cause: Cause) -> World:
    npc, _, id = effect.track.rpartition(".")
    require("living NPC", npc, world.npcs.keys() - {*world.retired})
    require("track", id, world.tracks(npc))
    track = world.tracks(npc)[id]
    value = max(track.min, min(track.max, world.feeling(effect.track) + effect.by))
    before = (cause.since or world).moved_tracks.get(effect.track, track.value)
    if abs(value - before) > track.step and not cause.trusted:
        raise Illegal(f"{effect.track} may change by at most {track.step} in a turn")
    return world.but(moved_tracks=world.moved_tracks | {effect.track: value})


def edit_npc(world: World, effect: fx.EditNpc) -> World:
    require("NPC", effect.npc, world.npcs)
    npc = world.npcs[effect.npc]
    value = (*npc.knows, effect.text)[-MAX_KNOWN:] if effect.field == "knows" else effect.text
    return world.but(edited_npcs=world.edited_npcs | {effect.npc: npc.but(**{effect.field: value})})
