"""The only way that a world changes."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import assert_never

from pydantic import ValidationError

from core.expr.work import INPUT_STEPS, budget, spend
from core.locales import Refusal, causes
from core.world import effects as fx
from core.world import gates, scenes
from core.world.basics import Illegal
from core.world.changes import fights, knowledge, people, pictures, places, things, variables
from core.world.changes.common import Cause, adding, require, require_new
from core.world.state import Sighting, World
from core.world.systems import SystemState

MAX_HOUSE_RULES = 20  # House rules.
MAX_PLOT = 30  # Of the steps reached. The oldest that a model planned are let go.
MAX_SYSTEM_STATE = 20_000
EFFECT_STEPS = 40

ENGINE = Cause(trusted=True)

_sighting = lru_cache(maxsize=1024)(Sighting)


@budget(INPUT_STEPS)
def apply_all(world: World, effects: Iterable[fx.Effect], cause: Cause = ENGINE) -> World:
    """Apply all or none. Reveals go last, since their gates are tested after the rest."""
    for effect in sorted(effects, key=lambda each: isinstance(each, fx.Reveal)):
        world = apply(world, effect, cause)
    return world


def apply(world: World, effect: fx.Effect, cause: Cause = ENGINE) -> World:
    spend(EFFECT_STEPS + (len(world.done) + len(world.briefs)) // 50)
    before, world = world, _changed(world, effect, cause)
    # The party sees what happens to those who are with it, and nothing of the rest.
    where = dict.fromkeys(gates.present(before), before.place)
    where |= dict.fromkeys(gates.present(world), world.place)
    seen = {
        id: _sighting(place=place, condition=world.conditions.get(id, ""), gone=id in world.retired)
        for id, place in where.items()
    }
    ways = () if world.scene else gates.exits(world, world.place)
    noticed = [(world.place, way) for way in ways if world.places[way].when]
    if seen.items() <= world.met.items() and {*noticed} <= {*world.noticed}:
        return world
    return world.but(met=world.met | seen, noticed=(*dict.fromkeys((*world.noticed, *noticed)),))


def _changed(world: World, effect: fx.Effect, cause: Cause) -> World:
    match effect:
        case fx.Adjust() | fx.Set() | fx.ChangeList():
            return variables.assign(world, effect, cause)
        case fx.CreateVariable():
            return variables.create(world, effect, cause)
        case fx.Pin():
            return variables.pin(world, effect)
        case fx.Attend():
            return variables.attend(world, *effect.variables)
        case fx.AddCharacter():
            return people.add_character(world, effect)
        case fx.RemoveCharacter():
            return people.remove_character(world, effect)
        case fx.Affect() | fx.ChangeSheet():
            return people.write_sheet(world, effect, cause)
        case fx.Carry() | fx.Give() | fx.Transfer() | fx.Wear() | fx.ShowThings() | fx.Inherit():
            return things.change(world, effect, cause)
        case fx.Engage():
            return fights.engage(world, effect, cause)
        case fx.Strike():
            return fights.strike(world, effect, cause)
        case fx.SetFight():
            return fights.store(world, effect)
        case fx.Milestone():
            return people.reach_milestone(world, effect, cause)
        case fx.CreateNpc():
            return people.create_npc(world, effect)
        case fx.MoveNpc() | fx.RetireNpc() | fx.SetCondition():
            return people.change_npc(world, effect)
        case fx.Relate():
            return people.relate(world, effect, cause)
        case fx.Reveal():
            return knowledge.reveal(world, effect, cause)
        case fx.Note():
            return knowledge.note(world, effect)
        case fx.Remember():
            return knowledge.remember(world, effect)
        case fx.Share():
            return knowledge.share(world, effect.text)
        case fx.EditNpc():
            return people.edit_npc(world, effect)
        case fx.PostPicture():
            return pictures.post(world, effect)
        case fx.RemovePicture():
            return pictures.remove(world, effect)
        case fx.Regroup():
            world = world if effect.apart else scenes.towards_the_rest(world, effect.characters)
            return scenes.regroup(world, effect.characters, effect.apart)
        case fx.Narrate():
            return world.but(turn=world.turn + 1, narrated=world.narrated + 1)
        case fx.PassTurn():
            return variables.pass_turn(world, effect)
        case fx.StartCountdown():
            return variables.count_down(world, effect)
        case fx.PassTime():
            return world.but(minutes=world.minutes + effect.minutes)
        case fx.Hint():
            require("secret", effect.secret, world.seed.secrets)
            return world.but(hinted=adding(world.hinted, effect.secret))
        case fx.HouseRule():
            require_new(effect.name, world.house_rules, MAX_HOUSE_RULES)
            return world.but(house_rules=world.house_rules | {effect.name: effect.text})
        case fx.Go():
            return places.go(world, effect, cause)
        case fx.End():
            endings = world.seed.endings if cause.trusted else gates.free_endings(world)
            require("ending", effect.ending, endings)
            return world.but(ending=world.ending or effect.ending)
        case fx.MarkDone():
            return world.but(done=adding(world.done, effect.move))
        case fx.BriefReferee():
            return world.but(briefs=adding(world.briefs, effect.text))
        case fx.Advance():
            return _advance(world, effect.step, cause)
        case fx.NpcAct():
            require("act", effect.act, acts := gates.open_acts(world))
            effects = [fx.MarkDone(move=effect.act), *acts[effect.act].effects]
            return apply_all(world, effects, replace(cause, trusted=True))
        case fx.SystemChange():
            return _change_system(world, effect)
        case _:
            assert_never(effect)


def _advance(world: World, id: str, cause: Cause) -> World:
    spend(len(world.seed.plot) // 4)
    require("next plot step", id, steps := world.next_steps)
    step = steps[id]
    if not gates.holds(world, step.when) and not cause.trusted:
        raise Illegal(f"the plot step {id} waits on its condition")
    recent = list(world.plot)[-MAX_PLOT:]
    kept = {
        key: text for key, text in world.plot.items() if key in recent or key in world.seed.plot
    }
    return apply_all(
        world.but(plot=kept | {id: step.text}), step.effects, replace(cause, trusted=True)
    )


def _change_system(world: World, effect: fx.SystemChange) -> World:
    require("system", effect.system, world.systems)
    system = world.systems[effect.system]
    try:
        change = system.change.model_validate(effect.change)
    except ValidationError as error:
        cause = Refusal("causes.at", place=effect.system, cause=causes.of_field(error))
        raise Illegal(cause) from error
    state = system.apply(system.load(world.system_states.get(effect.system)), change)
    if len(state.model_dump_json()) > MAX_SYSTEM_STATE:
        raise Illegal(f"{effect.system} holds as much as it may")
    stored = SystemState(version=system.version, data=state.model_dump(mode="json"))
    return world.but(system_states=world.system_states | {effect.system: stored})
