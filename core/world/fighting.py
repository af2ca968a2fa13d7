"""Plays a turn's part of a story's fight: the players' orders, and all the foes' that follow."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random

from core.combat import planning, playing, roster, stunts
from core.combat.actors import Actor
from core.combat.combat import Combat, Manner
from core.combat.describing import BY_HAND
from core.combat.events import Event
from core.combat.rulebook import Rulebook
from core.combat.state import Fight, Order
from core.expr.work import TooMuchWork
from core.locales import Refusal
from core.messages import new_id
from core.rules import out_of_play
from core.rules.belongings import Rest
from core.rules.rests import is_rest
from core.world import effects as fx
from core.world import foes, gates, scenes
from core.world.aftermath import Aftermath
from core.world.apply import apply
from core.world.basics import Illegal
from core.world.pacing import Pacing
from core.world.state import World
from core.world.turn import LOST, Attempt, Line


def combat_in(
    world: World, book: Rulebook, dice: Random, played: Collection[str], manner: Manner
) -> Combat:
    """`played` are the characters whose players are here. Code plays the rest."""
    sheets = {id: each.sheet for id, each in world.characters.items()}
    names = {id: each.name for id, each in world.characters.items()}
    if manner.strict:
        manner = replace(manner, unplayed=frozenset(sheets.keys() - {*played}))
    combat = Combat(book, world.fight or Fight(), sheets, dice, manner, names=names)
    for actor in [each for each in combat.actors.values() if each.is_character]:
        if actor.fighter.character not in sheets:
            roster.remove(combat, actor)
    return combat


def muster(combat: Combat, world: World, played: Collection[str]) -> None:
    """All of the party who are in view take part, and nobody else."""
    here = [id for id in played if scenes.is_in_view(world, id)]
    party = [id for id in (*here, *gates.companions(world)) if id in world.characters]
    for id in party:
        if not out_of_play(world.pack, world.characters[id].sheet):
            roster.add_character(combat, id, world.characters[id].name)
    for actor in () if combat.fight.has_started else combat.actors.values():
        if actor.is_character and actor.fighter.character not in party:
            actor.fighter.gone = "absent"


def stored(world: World, combat: Combat) -> World:
    fight, sheets = combat.finish()
    return apply(world, fx.SetFight(fight=fight, sheets=sheets))


def is_touched(world: World, attempts: Sequence[Attempt]) -> bool:
    """Whether settling these could need the rules of fights."""
    effects = (e for each in attempts for branch in each.branches.values() for e in branch.effects)
    return (
        bool(world.fight or world.coming or world.seed.fights)
        or any(each.action.order for each in attempts)
        or any(isinstance(each, fx.Engage | fx.Strike) for each in effects)
    )


@dataclass
class Fighting:
    book: Rulebook
    dice: Random
    played: Collection[str]
    manner: Manner  # If it asks nothing, the table plays by post, and a round waits for nobody.
    has_voices: bool
    events: list[Event] = field(default_factory=list)
    is_mid_turn: bool = False  # It stopped at a question, or before anyone's turn had ended.

    def play(self, pacing: Pacing, attempts: Sequence[Attempt]) -> None:
        world = pacing.world
        is_elsewhere = bool(world.fight and world.fight.is_on and not world.is_fighting)
        has_orders = any(self._strikes(each) or each.action.order for each in attempts)
        rests = [*self._rests(pacing, attempts)] if world.fight else []
        if world.scene or not (world.coming or world.is_fighting or has_orders or rests):
            return
        combat = combat_in(world, self.book, self.dice, self.played, self.manner)
        if is_elsewhere and (combat.fight.has_started or not world.coming):
            if has_orders:
                self.events.append(
                    Event("warning", detail=Refusal("fight.elsewhere").text(world.lang))
                )
            return
        began_at = (combat.fight.order.round, combat.fight.order.turn)
        muster(combat, world, self.played)
        for length in rests:
            for id in world.characters:
                roster.rest(combat, id, length)
        world = self._with_those_attacked(combat, world, attempts)
        called, world = world.coming, world.but(coming=())
        self._open(combat, world, called, pacing.lines)
        for attempt in attempts:
            self._take(combat, attempt)
        if not self.manner.asks and attempts and combat.fight.has_started and not called:
            self._stand_in_for_the_rest(combat, attempts)
        playing.play_on(combat)
        self._note_who_waits(combat, attempts)
        is_same_turn = began_at == (combat.fight.order.round, combat.fight.order.turn)
        self.is_mid_turn = combat.fight.is_on and bool(combat.fight.question or is_same_turn)
        pacing.world = self._with_story(stored(world, combat), called)
        if combat.result:
            self.is_mid_turn = False
            Aftermath(combat, pacing, self.has_voices).conclude()
        elif not combat.fight.is_on:
            roster.drop_idle(combat)
            pacing.world = stored(pacing.world, combat)
        pacing.world = self._handed_on(pacing.world, combat.events)
        self.events += combat.events

    def _with_those_attacked(
        self, combat: Combat, world: World, attempts: Sequence[Attempt]
    ) -> World:
        """A blow at an NPC brings them into a fight, though the ruling forgot to."""
        for attempt in () if world.coming else attempts:
            actor = combat.playing(attempt.action.character)
            for strike in (each for each in self._strikes(attempt) if each.do == "strike"):
                with suppress(Refusal, Illegal):
                    if actor and (call := foes.provoked(combat, world, actor, strike)):
                        world = apply(world, call)
        return world

    def _open(
        self, combat: Combat, world: World, called: tuple[fx.Engage, ...], lines: list[Line]
    ) -> None:
        if not called:
            return
        was_on, told = combat.fight.has_started, len(combat.events)
        added = [actor for each in called for actor in foes.bring_in(combat, world, each)]
        names = combat.listed(added)
        combat.events.insert(told, Event("come" if was_on else "begins", whom=names))
        if not was_on:
            combat.fight.id = combat.fight.id or new_id()
            roster.start(combat, foes.who_is_surprised(world, called))
        speakers = (each.fighter.npc for each in added if each.fighter.npc and self.has_voices)
        lines += (Line(npc=npc, intent="A few words, as the fight begins.") for npc in speakers)

    def _take(self, combat: Combat, attempt: Attempt) -> None:
        if (actor := combat.playing(attempt.action.character)) is None:
            return
        try:
            orders = self._orders(combat, actor, attempt)
            is_asked = combat.fight.question and combat.fight.question.who == actor.id
            if orders and (orders[0].do == "answer" or not combat.fight.is_on):
                for order in orders[:1] if combat.fight.is_on else orders:
                    playing.resolve(combat, actor.id, order)
            elif orders and actor.is_standing:
                playing.plan(combat, actor.id, orders)
                if is_asked:  # They have moved on.
                    playing.resolve(combat, actor.id, Order(do="answer"))
        except TooMuchWork:
            raise
        except Refusal as refusal:
            combat.tell("warning", detail=refusal.text(self.book.lang))

    def _orders(self, combat: Combat, actor: Actor, attempt: Attempt) -> tuple[Order, ...]:
        if order := attempt.action.order:
            if order.do == "auto":
                combat.tell("stood_in", actor)
            ids = {f"@{each.fighter.character}": each.id for each in combat.actors.values()}
            return (order.but(targets=tuple(ids.get(id, id) for id in order.targets)),)
        orders = []
        for each in self._strikes(attempt):
            if each.do == "foe":
                stunts.apply(combat, actor, each.what, each.whom)
            else:
                orders.append(planning.read(combat, actor, each.what, each.whom, self.has_voices))
        takes_the_action = attempt.kind == "attempt" and attempt.action.person and not attempt.move
        if not orders and takes_the_action and combat.fight.is_on and combat.fight.order.round:
            return (Order(do="stunt"),)
        return planning.for_one_turn(actor, orders)

    def _strikes(self, attempt: Attempt) -> list[fx.Strike]:
        effects = (
            e for fate in attempt.fates if fate not in LOST for e in attempt.branch(fate).effects
        )
        return [each for each in effects if isinstance(each, fx.Strike)]

    def _rests(self, pacing: Pacing, attempts: Sequence[Attempt]) -> Iterator[Rest]:
        ruled = (e for each in attempts for branch in each.outcomes for e in branch.effects)
        rules = (each.rule for each in (*ruled, *pacing.effects) if isinstance(each, fx.Affect))
        return filter(None, (is_rest(pacing.world.pack, each) for each in rules))

    def _stand_in_for_the_rest(self, combat: Combat, attempts: Sequence[Attempt]) -> None:
        for id in self.played:
            actor = combat.playing(id)
            if actor and actor.is_standing and not actor.fighter.plans:
                if all(each.action.character != id for each in attempts):
                    combat.tell("stood_in", actor)
                playing.plan(combat, actor.id, (Order(do="auto"),))
            elif actor and actor.fighter.plans:  # A bonus action alone must not hold up the round.
                actor.fighter.plans += (Order(do="auto"),)

    def _note_who_waits(self, combat: Combat, attempts: Sequence[Attempt]) -> None:
        for attempt in () if combat.result else attempts:
            actor = combat.playing(attempt.action.character)
            if actor and actor.fighter.plans and actor.fighter.plans[0].do != "stunt":
                combat.tell("planned", actor)

    def _with_story(self, world: World, called: tuple[fx.Engage, ...]) -> World:
        authored = tuple(each.against for each in called if each.against in world.seed.fights)
        if (story := world.fight_story) is None or not authored:
            return world
        return world.but(fight_story=story.but(authored=(*story.authored, *authored)))

    def _handed_on(self, world: World, events: Sequence[Event]) -> World:
        for each in (event for event in events if event.kind in BY_HAND):
            what, note = (str(part) for part in (*each.what, *each.causes))
            text = f"Code did not resolve this part of {what}, so apply it if it matters: {note}"
            world = apply(world, fx.BriefReferee(text=text))
        return world
