"""Holds the fights in a game's file to what play could have left."""

from collections.abc import Iterator
from dataclasses import asdict
from random import Random

from core.catalogue.entries import Catalogue, Creature
from core.catalogue.faults import entry_faults
from core.combat import describing, marks, options, playing
from core.combat.combat import Manner
from core.combat.rulebook import Rulebook
from core.combat.state import Fight, Fighter, Order, Step
from core.content.additions.limits import MAX_LINE, out_of_range
from core.content.catalogues import catalogue_for
from core.expr.work import INPUT_STEPS, budget
from core.locales import Refusal
from core.rules.initiative import MAX_COMBATANTS
from core.rules.schema.basics import MAX_NAME
from core.world.changes.fights import MAX_COMING
from core.world.fighting import combat_in
from core.world.settle import MAX_BLOWS
from core.world.state import World

_QUESTIONS = ("defence", "hit", "hurt", "hitting", "leaves", "readied", "casting", "shot_at")
_MAX_STEPS = 400
_MAX_NUMBER = 10**9


def is_sound(world: World) -> bool:
    """Call it off the event loop."""
    fight, story = world.fight, world.fight_story
    if len(world.coming) > MAX_COMING or (story is not None) != bool(fight and fight.is_on):
        return False
    if story and (len(story.events) > MAX_BLOWS or {*story.authored} - world.seed.fights.keys()):
        return False
    if fight is None:
        return True
    catalogue = catalogue_for(world.pack, world.seed)
    if catalogue.fights is None or not all(_rules_of_fight(world, fight, catalogue)):
        return False
    return not (fight.agenda or fight.question) or _goes_on(world, catalogue)


def _rules_of_fight(world: World, fight: Fight, catalogue: Catalogue) -> Iterator[bool]:
    """Each may take it that those before it hold."""
    fighters, order, question = fight.fighters, fight.order, fight.question
    yield len(fighters) <= MAX_COMBATANTS and len(fight.agenda) <= _MAX_STEPS
    yield _is_small(world.model_dump(include={"fight"}))
    placed = [each.name for each in order.order]
    yield len(placed) == len({*placed}) and {*placed} <= fighters.keys()
    yield order.round >= 0 and 0 <= order.turn < (len(placed) if order.round else 1)
    played = [each.character for each in fighters.values() if each.character]
    yield len(played) == len({*played})
    for id, fighter in fighters.items():
        yield id == fighter.id and id[1:].isdecimal() and id == f"f{int(id[1:])}"
        yield int(id[1:]) <= fight.joined
        yield fighter.creature in catalogue.creatures or fighter.creature in ("", *fight.creatures)
        yield not fighter.npc or fighter.npc in world.npcs
        yield not order.round or id in placed or fighter.gone == "absent"
        yield from _rules_of_fighter(world, fighter, catalogue)
    for creature in fight.creatures.values():
        yield _is_fit(world, creature, catalogue)
    if question:
        yield question.do == "offer" and question.why in _QUESTIONS
        yield bool(question.targets) and {question.who, *question.targets} <= fighters.keys()
        yield bool(question.options) and bool(fighters[question.who].character)
    for step in (*fight.agenda, *filter(None, [question])):
        yield _is_possible(step, catalogue)


def _rules_of_fighter(world: World, fighter: Fighter, catalogue: Catalogue) -> Iterator[bool]:
    is_named = fighter.name and max(len(fighter.name), len(fighter.group)) <= MAX_NAME
    yield fighter.side == "party" and not fighter.creature if fighter.character else bool(is_named)
    yield len(fighter.marks) <= marks.MAX_MARKS and len(fighter.plans) <= playing.MAX_PLANS + 1
    yield all(_has_cover(each, catalogue) for each in (*fighter.plans, fighter.turn.readied))
    yield all(0 <= each <= 99 for each in asdict(fighter.turn).values() if isinstance(each, int))
    for mark in fighter.marks:
        yield {*mark.conditions, *mark.lasting.becomes} <= catalogue.conditions.keys()
        yield {*filter(None, (mark.save, mark.lasting.save))} <= world.pack.stats.keys()
        yield 0 <= mark.slot <= 20


def _is_possible(step: Step, catalogue: Catalogue) -> bool:
    assert catalogue.fights
    ways = {step.defence, *(step.options if step.why == "defence" else ())} - {""}
    is_known = ways <= catalogue.fights.defences.keys() and _has_cover(step.order, catalogue)
    return is_known and 0 <= step.slot <= 20


def _has_cover(order: Order | None, catalogue: Catalogue) -> bool:
    return order is None or not order.cover or order.cover in catalogue.conditions


def _is_fit(world: World, creature: Creature, catalogue: Catalogue) -> bool:
    written = creature.model_dump(mode="json", exclude={"name"}, exclude_defaults=True)
    return not ([*out_of_range(written)] or entry_faults(catalogue, world.pack, creature))


def _is_small(value: object) -> bool:
    match value:
        case dict():
            return all(map(_is_small, (*value, *value.values())))
        case list() | tuple():
            return all(map(_is_small, value))
        case int():
            return abs(value) <= _MAX_NUMBER
        case str():
            return len(value) <= MAX_LINE
    return True


def _goes_on(world: World, catalogue: Catalogue) -> bool:
    """What it has left half done can be finished."""
    book = Rulebook(world.pack, catalogue, world.lang)
    try:
        with budget(INPUT_STEPS):
            combat = combat_in(world, book, Random(0), (), Manner())
            if question := combat.fight.question:
                options.answers(combat, question)
            playing.let_lapse(combat)
            playing.play_on(combat)
            describing.parts(combat.events, world.pack, world.lang)
    except (Refusal, LookupError, TypeError, ValueError, ArithmeticError, AssertionError):
        return False
    return True
