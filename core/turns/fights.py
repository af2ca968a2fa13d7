"""A story's fight, from turn to turn: its rules, whom it waits for, and what the Referee knows."""

import asyncio
import json
from collections.abc import Sequence
from functools import partial
from random import Random

from core.combat import typed
from core.combat.combat import Combat, Manner
from core.combat.rulebook import Rulebook
from core.combat.state import Order
from core.content.catalogues import catalogue_for, ready_for
from core.delivery.drafts import Progress
from core.locales import plain
from core.messages import Input, Markdown, new_id
from core.rules import out_of_play
from core.store.records import Turn
from core.table import tracker
from core.table.transaction import Replies, TableTx
from core.turns.events import send
from core.turns.machine import Resolved
from core.turns.steps import Answer, Step, world_for
from core.world import scenes, weighing
from core.world.fighting import Fighting, combat_in, is_touched
from core.world.state import World
from core.world.turn import Action, Plan

_POWERS_LISTED = 24


def rulebook(tx: TableTx, world: World) -> Rulebook | None:
    """None until the catalogue has been read, and for rules with no fights."""
    catalogue = ready_for(world.pack, world.seed)
    if catalogue is None or catalogue.fights is None:
        return None
    return Rulebook(world.pack, catalogue, tx.lang, tx.settings.variants.get(world.pack.id))


def manner_of(tx: TableTx) -> Manner:
    is_story = tx.playing and tx.game.mode != "manual"
    return Manner(
        strict=is_story,
        plays_foes=tx.settings.fight.plays_foes,
        asks=not (is_story and tx.settings.deadline and len(tx.game.party) > 1),
        gives_experience=tx.settings.fights_give_xp,
    )


def combat_of(tx: TableTx, world: World, dice: Random | None = None) -> Combat | None:
    """With no `dice`, it is only to look at."""
    book = rulebook(tx, world) if world.fight else None
    dice = dice or Random(0)
    return combat_in(world, book, dice, tx.game.party, manner_of(tx)) if book else None


def reading(tx: TableTx, world: World) -> Step | None:
    """The step that reads the catalogue, if that has yet to be done."""

    async def read(_: Progress) -> Answer:
        await asyncio.to_thread(catalogue_for, world.pack, world.seed)
        return _nothing

    return None if ready_for(world.pack, world.seed) else Step(read, tx.chat)


async def _nothing(tx: TableTx) -> None:
    pass


async def preparing(tx: TableTx, turn: Turn) -> Step | None:
    """What must be done off the event loop before this turn can settle."""
    world, plan = await world_for(tx, turn.plan.attempts[0].action), turn.plan
    if world.scene or not is_touched(world, plan.attempts):
        return None
    if step := reading(tx, world):
        return step
    book, party, deadliness = rulebook(tx, world), [*tx.game.party], tx.settings.deadliness
    if book is None or not weighing.is_due(world, plan):
        return None

    async def weigh(_: Progress) -> Answer:
        fair = await asyncio.to_thread(weighing.weighed, book, world, party, plan, deadliness)
        return partial(_weighed, fair)

    return Step(weigh, tx.chat)


async def _weighed(plan: Plan, tx: TableTx) -> None:
    await send(tx, Resolved(plan))


def fighting(tx: TableTx, world: World, plan: Plan, dice: Random) -> Fighting | None:
    book = rulebook(tx, world) if is_touched(world, plan.attempts) else None
    return Fighting(book, dice, [*tx.game.party], manner_of(tx), plan.by_model) if book else None


def close_turn(tx: TableTx, world: World, to: Replies, news: Markdown) -> bool:
    """Ends a turn with the buttons of whoever is up. False if no fight is on here."""
    combat = combat_of(tx, world)
    if combat is None or not combat.fight.is_on:
        if not (world.fight and world.fight.is_on):
            tracker.close(tx)
        return False
    if world.is_fighting:
        tracker.ask(tx, to, combat, news)
    else:
        tracker.show(tx, combat)
    return world.is_fighting


async def needs_taking_up(tx: TableTx) -> bool:
    """Once a game's buttons have been retired. If so, wake the table."""
    fight = (await tx.world()).fight if tx.playing else None
    if not (fight and fight.is_on):
        tracker.close(tx)
    return bool(fight and fight.is_on)


async def patience_ends(tx: TableTx) -> float | None:
    """When the fight goes on without whoever it awaits. It does only if that holds someone up."""
    if not (tx.playing and await awaits_a_player(tx)):
        return None
    fight, party = (await tx.world()).fight, tx.game.party
    assert fight and fight.awaited
    awaited = fight.awaited
    others = (each for each in fight.fighters.values() if each is not awaited)
    is_holding_up = any(each.plans and each.character in party for each in others)
    has_left = awaited.character not in party and any(map(fight.played_as, party))
    if not (fight.question or is_holding_up or has_left):
        return None
    if (now := tracker.moment(fight, in_story=True) + tx.epoch) != tx.game.fight_waits[0]:
        tx.update(fight_waits=(now, tx.now))
    config = tx.config
    wait = config.second_chance_timeout if fight.question else config.fight_wait
    return tx.game.fight_waits[1] + (0 if has_left else tx.settings.deadline or wait)


async def awaits_a_player(tx: TableTx) -> bool:
    fight = (await tx.world()).fight
    is_held = fight and fight.awaited and fight.awaited.character
    return bool(is_held and tx.game.party and tx.game.mode != "manual" and not tx.game.paused)


async def go_on_without(tx: TableTx) -> Action:
    """An action on behalf of whoever is awaited. It is stored like any other."""
    world = await tx.world()
    assert world.fight and world.fight.awaited
    character, id = world.fight.awaited.character, f"fight:{new_id()}"
    person = tx.game.party.get(character) or next(iter(tx.game.party.values()))
    action = Action(
        input_id=id,
        person=person,
        character=character,
        name=world.characters[character].name,
        text=plain(tx.lang, "fight.hesitates"),
        at=tx.now,
        order=Order(do="answer" if world.fight.question else "auto"),
    )
    await tx.db.inbox.put(Input(id=id, chat=tx.chat, sender=person), "waiting", action)
    return action


async def is_in_a_fight(tx: TableTx, character: str) -> bool:
    """Then their action is played at once, unless the table plays by post."""
    return not tx.settings.deadline and scenes.follow(await tx.world(), character).is_fighting


async def has_to_fight(tx: TableTx, character: str) -> bool:
    """Whether code would play them on in a story's fight, if their player let go of them."""
    world = await tx.world()
    if not (world.fight and world.fight.has_started) or tx.game.mode == "manual":
        return False
    fighter = world.fight.played_as(character)
    is_there = fighter is not None and not fighter.gone and character in world.characters
    return is_there and not out_of_play(world.pack, world.characters[character].sheet)


def for_the_referee(tx: TableTx, world: World, actions: Sequence[Action]) -> list[str]:
    combat = combat_of(tx, world) if world.is_fighting and not world.scene else None
    if combat is None:
        return []
    lines = []
    for actor in tracker.in_order(combat):
        state: list[str] = [actor.fighter.gone or actor.health]
        state += (key for key in actor.held if key not in actor.profile.traits)
        state += [f"size {it.size}"] if (it := actor.profile.creature) and it.size else []
        state += (f"engaged with {each.name}" for each in combat.engaged_with(actor))
        lines.append(
            f"{json.dumps(actor.name, ensure_ascii=False)} ({actor.side}): {', '.join(state)}"
        )
    for actor in filter(None, (combat.playing(each.character) for each in actions)):
        asked = question.options if (question := combat.fight.question) else ()
        usable = (e for e in actor.powers() if e.id in asked or not e.act.when)
        names = [*dict.fromkeys(each.name.en for each in usable if actor.can_afford(each))]
        listed = json.dumps([*names[:_POWERS_LISTED], *typed.VERBS], ensure_ascii=False)
        lines.append(f"{actor.fighter.character} can strike with what: {listed}")
    effects = ", ".join(("hurt", *combat.rules.stunt_conditions))
    return [
        *lines,
        "Rule each of those as the effect strike(what, whom), with no check and no beat. whom is "
        'one or more of the names above. Add "level 2" to what for a higher slot. A stunt is a '
        f"check, and its success may have foe(what, whom), with what one of: {effects}. Talk is "
        "free; if it makes foes give up, after a check if in doubt, what is flee or yield.",
    ]
