"""Applies a rolled plan to a world, and writes the table's brief."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import get_args

from core.combat import describing
from core.combat.state import Result
from core.expr.work import INPUT_STEPS, budget
from core.locales import Refusal
from core.rules import ProcedureRun, describe_check, run_procedure
from core.world import effects as fx
from core.world import gates, moves
from core.world.apply import apply, apply_all
from core.world.basics import Illegal
from core.world.changes.common import Cause
from core.world.fighting import Fighting
from core.world.names import in_words
from core.world.news import news
from core.world.pacing import Pacing
from core.world.state import World
from core.world.turn import LOST, Attempt, Branch, Brief, Deed, Fate, Line, Plan, Rolled
from core.world.views import view

MAX_SPEAKERS = 2
MAX_BLOWS = 60  # The latest, for one telling.


@dataclass(frozen=True)
class Harm:
    name: str
    run: ProcedureRun

    def __str__(self) -> str:
        return f"{self.name}: {self.run.markdown()}"


@dataclass(frozen=True)
class Settled:
    world: World
    brief: Brief
    harms: list[Harm]
    facts: list[fx.Note]


@dataclass(frozen=True)
class Settling:
    start: World
    seated: Sequence[str]
    rng: Random
    variant: str | None
    fighting: Fighting | None = None

    @budget(INPUT_STEPS)
    def begin(self) -> Settled:
        """Run the hooks that open a game."""
        pacing = Pacing(self.start, self.seated[0])
        pacing.fire("start", 0)
        return self._settled(pacing, [], [], [])

    def roll_harm(self, pacing: Pacing) -> list[Harm]:
        """Of the effects that hooks, or the end of a fight, have brought about."""
        pacing.world, harms = self._affect(pacing.world, pacing.effects, [pacing.actor or ""])
        return harms

    @budget(INPUT_STEPS)
    def settle(self, plan: Plan) -> Settled:
        """Each action lands whole or not at all, tested against the world as it now is."""
        actions = [attempt.action for attempt in plan.attempts]
        pacing = Pacing(self.start.equipped(planned=plan.planned), actions[0].character)
        pacing.open_turn(actions)
        opened = pacing.world
        deeds: list[Deed] = []
        harms: list[Harm] = []
        played: list[Attempt] = []
        for attempt in _going_their_own_ways(plan.attempts):
            action = attempt.action
            try:
                pacing.world, harmed = self._carry_out(pacing.world, attempt, opened)
            except (Illegal, Refusal):
                if action.person:
                    deeds.append(Deed(action=action, who=action.name, kind=attempt.kind, void=True))
                continue
            harms += harmed
            deeds += self._deeds(attempt, harmed)
            played.append(attempt)
        free = {} if plan.by_model else moves.pastimes(opened)
        if played and self.fighting:
            self.fighting.play(pacing, played)
        if all(each.move in free for each in played) and not self._has_fought:
            return self._settled(Pacing(self.start, None), played, deeds, harms)
        outcomes = [(each, fate) for each in played for fate in each.fates]
        idle = [(each, fate) for each, fate in outcomes if _is_uneventful(each.branch(fate))]
        eventful = len(idle) < len(outcomes) or pacing.world.done != opened.done
        # A price for a hidden check would give its result away.
        unpaid = any(fate in LOST and not each.hidden for each, fate in idle)
        timed = self.start.seed.talk_takes_time or any(map(_takes_time, played))
        if self.start.is_fighting:  # A round is a few seconds, and failure has its price in blows.
            eventful, unpaid, timed = True, False, False
        pacing.close_turn(eventful, unpaid, self.seated if timed else ())
        after = pacing.world  # A hook may have called for a fight, or for a rest between two.
        is_between = after.fight and not after.fight.is_on
        if self.fighting and (after.coming or is_between) and not after.ending:
            self.fighting.play(pacing, ())
            pacing.follow_conditions()
        return self._settled(pacing, played, deeds, harms)

    @property
    def _has_fought(self) -> bool:
        return bool(self.fighting and self.fighting.events)

    def _settled(
        self, pacing: Pacing, played: list[Attempt], deeds: list[Deed], harms: list[Harm]
    ) -> Settled:
        by_hooks, world = self.roll_harm(pacing), pacing.world
        branches = [each.branch(fate) for each in played for fate in each.fates]
        # An author's words come first, since a hook's are said only once.
        lines: dict[str, Line] = {}
        for line in (*pacing.lines, *(line for branch in branches for line in branch.lines)):
            if line.npc not in lines and (line.scripted or self._can_answer(world, line.npc)):
                lines[line.npc] = line
            elif line.scripted:
                lines[line.npc] = line.but(intent=f"{line.intent} {lines[line.npc].intent}")
        effects = (*pacing.effects, *(effect for branch in branches for effect in branch.effects))
        before, after = gates.present(self.start), [*gates.present(world), *lines]
        listeners = before if world.place != self.start.place else [*before, *after]
        if deeds:  # The table sees these as rolls, so they are for the Narrator alone.
            deeds = [*deeds[:-1], deeds[-1].but(harm=(*deeds[-1].harm, *map(str, by_hooks)))]
        brief = Brief(
            deeds=tuple(deeds),
            events=tuple(pacing.events),
            news=news(view(self.start, world.audience), view(world, world.audience)),
            lines=tuple(lines.values())[:MAX_SPEAKERS],
            listeners=tuple(dict.fromkeys(listeners)),
            witnesses=tuple(dict.fromkeys(after)),
        )
        facts = [each for each in effects if isinstance(each, fx.Note)]
        brief = _in_words(world, brief)
        if self.fighting and deeds and (self._has_fought or self.start.is_fighting):
            world, brief = self._with_blows(self.fighting, world, brief)
        return Settled(world, brief, [*harms, *by_hooks], facts)

    def _with_blows(self, fighting: Fighting, world: World, brief: Brief) -> tuple[World, Brief]:
        """One telling covers a player's act and all that follows, however often it has stopped."""
        before, story = self.start.fight_story, world.fight_story
        blows = (*(before.events if before else ()), *describing.facts(fighting.events, world.lang))
        has_more = brief.events or brief.lines or any(e.beat or e.grade for e in brief.deeds)
        put_off = (fighting.is_mid_turn or not blows) and not has_more
        if story:
            world = world.but(fight_story=story.but(events=blows[-MAX_BLOWS:] if put_off else ()))
        *others, last = brief.deeds
        last = last.but(harm=(*last.harm, *(() if put_off else blows[-MAX_BLOWS:])))
        ends = any(each.kind in get_args(Result) for each in fighting.events)
        return world, brief.but(
            deeds=(*others, last), fought=True, ends_fight=ends, put_off=put_off
        )

    def _can_answer(self, world: World, npc: str) -> bool:
        """Another action may have silenced them or sent them off. The party may leave mid-talk."""
        is_here = npc in gates.present(world) or world.place != self.start.place
        return is_here and gates.can_speak(world, npc)

    def _carry_out(self, world: World, attempt: Attempt, since: World) -> tuple[World, list[Harm]]:
        move = attempt.move if attempt.move in world.seed.moves else None
        if attempt.void or world.ending or (move and not moves.is_open(world, move)):
            raise Illegal("it broke the rules, or an earlier action this turn has overtaken it")
        for roll in attempt.rolls:
            world = apply(world, fx.ChangeSheet(character=roll.character, changes=roll.changes))
        harms: list[Harm] = []
        for fate, characters in attempt.fates.items():
            won, effects = fate in ("success", "partial"), attempt.branch(fate).effects
            cause = Cause(characters[0], won and bool(attempt.rolls), bool(attempt.move), since)
            world = apply_all(world, [fx.MarkDone(move=move)] if move and won else [])
            world, harmed = self._affect(apply_all(world, effects, cause), effects, characters)
            harms += harmed
        return world, harms

    def _affect(
        self, world: World, effects: Iterable[fx.StoryEffect], characters: Sequence[str]
    ) -> tuple[World, list[Harm]]:
        """Roll the damage and the like among `effects`, by default for `characters`."""
        harms = []
        for effect in (each for each in effects if isinstance(each, fx.Affect)):
            party = [*self.seated, *(() if world.scene else gates.companions(world))]
            for id in (
                party if effect.to == fx.EVERYONE else [effect.to] if effect.to else characters
            ):
                character = world.characters[id]
                run = run_procedure(
                    world.pack,
                    character.sheet,
                    effect.rule,
                    effect.amount,
                    self.rng,
                    world.lang,
                    self.variant,
                    in_story=True,
                )
                world = apply(world, fx.ChangeSheet(character=id, changes=run.changes))
                harms.append(Harm(character.name, run))
        return world, harms

    def _deeds(self, attempt: Attempt, harms: list[Harm]) -> Iterator[Deed]:
        world, action = self.start, attempt.action
        rolls: Sequence[Rolled | None] = attempt.rolls or [None]
        told: set[Fate] = set()
        for roll in rolls:
            fate = roll.fate if roll else "success"
            shown = roll.result if roll and not attempt.hidden else None
            harmed = harms if roll is rolls[-1] else []
            yield Deed(
                action=action,
                who=world.characters[roll.character].name if roll else action.name,
                kind=attempt.kind,
                grade=shown and shown.grade,
                roll=describe_check(world.pack, shown, world.lang) if shown else "",
                beat=() if fate in told else attempt.branch(fate).beat,
                harm=tuple(map(str, harmed)),
                scripted=attempt.move is not None,
            )
            told.add(fate)


def _going_their_own_ways(attempts: Sequence[Attempt]) -> Sequence[Attempt]:
    """Players who set off for different places in one round each go to their own."""

    def alone(attempt: Attempt, branch: Branch) -> Branch:
        who = (attempt.action.character,)
        effects = (e.but(who=e.who or who) if isinstance(e, fx.Go) else e for e in branch.effects)
        return branch.but(effects=tuple(effects))

    def destination(attempt: Attempt) -> str | None:
        effects = [e for fate in attempt.fates for e in attempt.branch(fate).effects]
        return next((e.place for e in reversed(effects) if isinstance(e, fx.Go)), None)

    if len({destination(each) for each in attempts if each.action.person} - {None}) < 2:
        return attempts
    return [
        each.but(branches={fate: alone(each, branch) for fate, branch in each.branches.items()})
        for each in attempts
    ]


def _in_words(world: World, brief: Brief) -> Brief:
    """The Referee thinks in ids, and a storyteller would repeat them."""
    named = partial(in_words, world, world.audience)
    deeds = (e if e.scripted else e.but(beat=tuple(map(named, e.beat))) for e in brief.deeds)
    lines = (e if e.scripted else e.but(intent=named(e.intent)) for e in brief.lines)
    return brief.but(deeds=tuple(deeds), lines=tuple(lines))


def _is_uneventful(branch: Branch) -> bool:
    return all(isinstance(each, fx.Hint | fx.Pin | fx.Note) for each in branch.effects)


def _takes_time(attempt: Attempt) -> bool:
    """Talk and a look around take none, unless someone travels or the Referee says how long."""
    effects = (effect for branch in attempt.outcomes for effect in branch.effects)
    if any(isinstance(e, fx.Go) or (isinstance(e, fx.PassTime) and e.minutes) for e in effects):
        return True
    return bool(attempt.action.person) and (attempt.kind == "attempt" or bool(attempt.move))
