"""Turns proposed rulings into a plan that is safe to roll and to settle."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from core.locales import plain
from core.messages.words import words
from core.roles import grounding
from core.roles.exposure import private_facts
from core.roles.outcome_vetting import Limits, OutcomeVetting, known_to_all
from core.roles.past import Past
from core.world import edges, gates, moves
from core.world import effects as fx
from core.world.basics import Audience, Illegal
from core.world.ruling import ActionRuling, CalledCheck, Outcome, Ruling
from core.world.seed import Move, Scripted, Stakes
from core.world.state import World
from core.world.turn import FATES, LOST, Action, Attempt, Branch, Fate, Line, Plan, Source

LARGE_ROUND = 4  # Past this many actions, outcomes that need no dice are asked for afterwards too.

_MADE_BY_NAME = (fx.CreateNpc, fx.CreateVariable, fx.HouseRule, fx.StartCountdown)


class Owed(NamedTuple):
    """An outcome that the Referee has yet to write."""

    attempt: int  # Its place in the plan.
    fate: Fate


class Vetting:
    """What one answer kept private stays so in its repair, and in the answers that follow it."""

    def __init__(
        self,
        world: World,
        limits: Limits,
        past: Past | None = None,
        party: Sequence[str] | None = None,
    ) -> None:
        """`past` has the hidden text that the Referee was shown from outside the world."""
        past, party = past or Past(), [*world.characters] if party is None else party
        private: list[tuple[Audience, str]] = [("screen", text) for text in past.hidden]
        private += [(world.scene, text) for text in past.private]
        self.outcomes = OutcomeVetting(world, limits, party, private)
        self._world = world

    def plan(self, ruling: Ruling, actions: Sequence[Action], source: Source) -> Plan:
        self._begin(ruling, actions)
        entries = [*zip(actions, chain(ruling.actions, repeat(ActionRuling())), strict=False)]
        authored = [self._authored(action, entry, source) for action, entry in entries]
        # The author's reveals are never held back, so they are counted first.
        revealed = self._revealed(b for each in authored if each for b in each.outcomes)
        attempts = []
        for attempt, (action, entry) in zip(authored, entries, strict=True):
            attempt = attempt or self._attempt(action, entry, actions, revealed)
            revealed |= self._revealed(attempt.outcomes)
            # A companion acts only when the Referee has given them something to do.
            if action.person or (attempt.plays and _has_content(attempt)):
                attempts.append(attempt)
        plan = Plan(source=source, attempts=tuple(attempts), planned=self._world.planned)
        return self._reported(plan)

    def by_stakes(self, plan: Plan, owed: Iterable[Owed], is_fallback: bool = True) -> Plan:
        """As it settles if the Referee says no more. It also decides whose reveal comes first."""
        for each in owed:
            attempt = plan.attempts[each.attempt]
            branch = Branch(beat=self._plain_beat(attempt, each.fate), by_stakes=is_fallback)
            if attempt.reveals and each.fate in LOST:
                branch = branch.but(effects=tuple(self.outcomes.hints([attempt.reveals])))
            elif attempt.reveals:  # It may need something that only its outcome will bring about.
                outcome = Outcome(effects=(fx.Reveal(secret=attempt.reveals),))
                revealed = self._revealed(_others(plan, each))
                found = self.outcomes.branch(attempt, each.fate, outcome, revealed)
                branch = branch.but(effects=found.effects)
            plan = _with_branch(plan, each, branch)
        return plan

    def may_reveal(self, plan: Plan, owed: Owed) -> bool:
        is_full = len(self._revealed(_others(plan, owed))) >= self.outcomes.limits.most_reveals
        return owed.fate not in LOST and not is_full and bool(gates.within_reach(self._world))

    def resolve(self, plan: Plan, staked: Plan, owed: Sequence[Owed], ruling: Ruling) -> Plan:
        """With each outcome of `ruling` that can stand. `staked` is the plan by its stakes."""
        self._begin(ruling, [each.action for each in plan.attempts])
        written = (e for attempt in plan.attempts for b in attempt.outcomes for e in b.effects)
        self.outcomes.private += private_facts(written, self._world)
        for each, entry in zip(owed, chain(ruling.actions, repeat(ActionRuling())), strict=False):
            outcome = entry.outcome or getattr(entry, each.fate)
            try:
                if outcome is None:
                    raise Illegal(f"entry {owed.index(each) + 1} needs beat, effects and speak")
                fixed = staked.attempts[each.attempt].branch(each.fate)
                plan = _with_branch(plan, each, self._written(plan, each, outcome, fixed))
            except Illegal as error:
                self.outcomes.problems.append(str(error))
        return self._reported(plan)

    def _begin(self, ruling: Ruling, actions: Sequence[Action]) -> None:
        """All outcomes' private facts count, as one action's beat could give away another's."""
        outcomes = (o for e in ruling.actions for o in (e, *(getattr(e, fate) for fate in FATES)))
        vetting, effects = self.outcomes, (e for each in outcomes if each for e in each.effects)
        vetting.problems, vetting.held_back = [], []
        vetting.private += [(action.scene, action.text) for action in actions if action.scene]
        vetting.private += private_facts(effects, self._world)

    def _reported(self, plan: Plan) -> Plan:
        return plan.but(held_back=(*dict.fromkeys((*plan.held_back, *self.outcomes.held_back)),))

    def _revealed(self, branches: Iterable[Branch]) -> set[str]:
        return {id for branch in branches for id in branch.reveals} - known_to_all(self._world)

    def _authored(self, action: Action, entry: ActionRuling, source: Source) -> Attempt | None:
        """The story's big choices are the players', so a companion makes no move."""
        world, attempt, move = self._world, Attempt(action=action, kind=entry.kind), entry.move
        if action.needs_no_ruling:
            return Attempt(action=action, branches={"success": Branch()})
        if not (attempt.plays and action.person):
            return None
        known = moves.options(world) | ({} if source == "model" else moves.pastimes(world))
        grounded = self.outcomes.limits.grounded
        if move and grounded and not grounding.resembles(world, action.text, move):
            self.outcomes.problems.append(f"the action has nothing to do with the move {move!r}")
            move = None
        move = moves.named_exactly(world, action.text) or move
        if move is None:
            return None
        if move in known:
            return _scripted(attempt.but(move=move), known[move])
        self.outcomes.problems.append(f"the move {move!r} is not open now")
        return attempt.but(kind="attempt", void=True)

    def _attempt(
        self, action: Action, entry: ActionRuling, round: Sequence[Action], revealed: set[str]
    ) -> Attempt:
        attempt, vetting = Attempt(action=action, kind=entry.kind), self.outcomes
        if not attempt.plays:
            # Out of the fiction is where players pry, so not even a reason is passed on.
            reason = entry.outcome or entry.success or entry.failure
            beat = reason.beat if reason and entry.kind != "out_of_fiction" else ()
            return attempt.but(branches={"success": Branch(beat=vetting.sift(beat, self._world))})
        outcomes: dict[Fate, Outcome | None] = {"success": entry.success or entry.outcome}
        try:
            if entry.check:
                attempt = self._checked(attempt, entry.check, round)
                if not (entry.success or entry.failure):
                    stakes = " ".join(vetting.sift([entry.stakes or ""], self._world))
                    stakes = stakes if len(words(stakes)) > 1 else ""  # Not "100" or "none".
                    reveals = entry.reveals if entry.reveals in self._world.seed.secrets else None
                    return attempt.but(stakes=stakes, reveals=reveals, unresolved=True)
                outcomes["failure"] = entry.failure
                if entry.pushed:
                    outcomes["pushed"] = entry.pushed
                if self._world.pack.has_partial:
                    outcomes["partial"] = entry.partial or entry.success
            elif action.person and _is_left_for_later(entry, len(round)):
                return attempt.but(unresolved=True)
            branches: dict[Fate, Branch] = {}
            for fate, outcome in outcomes.items():
                branches[fate] = vetting.branch(attempt, fate, outcome or Outcome(), revealed)
        except Illegal as error:
            vetting.problems.append(str(error))
            return Attempt(action=action, void=True)
        return _with_hints(attempt.but(branches=branches))

    def _checked(self, attempt: Attempt, check: CalledCheck, round: Sequence[Action]) -> Attempt:
        world, pack = self._world, self._world.pack
        skill, difficulty = check.skill.lower(), check.difficulty and check.difficulty.lower()
        if skill not in pack.checkable:  # A model may give its name for its id.
            skill = pack.stat_id(check.skill) or skill
        if skill not in pack.checkable:
            raise Illegal(f"there is no skill {check.skill!r}")
        if world.is_fighting and not world.scene and "attack" in pack.stats[skill].tags:
            raise Illegal("an attack is the effect strike, with no check")
        if difficulty and difficulty not in pack.difficulties:
            raise Illegal(f"there is no difficulty {check.difficulty!r}")
        self.outcomes.require_in_party(check.who)
        roller = check.who if check.who in world.characters else attempt.action.character
        given = edges.granted(world, str(roller), check.edge, [each.character for each in round])
        stakes = Stakes(
            skill=skill,
            difficulty=difficulty or None,
            who=check.who,
            hidden=check.hidden,
            edge=sum(each.by for each in given),
        )
        kind = "talk" if attempt.kind == "talk" else "attempt"
        return attempt.but(kind=kind, check=stakes, edges=given)

    def _written(self, plan: Plan, owed: Owed, outcome: Outcome, fixed: Branch) -> Branch:
        """What the stakes promised holds, whether or not the outcome remembers it."""
        attempt, others = plan.attempts[owed.attempt], [*_others(plan, owed)]
        # Outcomes that are written side by side may each bring in the same thing.
        rivals = (e for branch in others for e in branch.effects if isinstance(e, _MADE_BY_NAME))
        made = {(each.do, each.name.casefold()) for each in rivals if attempt.rolls}
        effects = [
            each
            for each in outcome.effects
            if not (isinstance(each, _MADE_BY_NAME) and (each.do, each.name.casefold()) in made)
        ]
        named = {each.secret for each in effects if isinstance(each, fx.Reveal)}
        promised = (e for e in fixed.effects if getattr(e, "secret", None) not in named)
        outcome = Outcome(beat=outcome.beat, speak=outcome.speak).but(effects=(*promised, *effects))
        branch = self.outcomes.branch(attempt, owed.fate, outcome, self._revealed(others))
        return branch.but(beat=branch.beat or fixed.beat)

    def _plain_beat(self, attempt: Attempt, fate: Fate) -> tuple[str, ...]:
        if attempt.check is None:
            return ()
        if fate in LOST:
            return (attempt.stakes,) if attempt.stakes else ()
        return (plain(self._world.lang, f"play.plain_{fate}"),)


def _is_left_for_later(entry: ActionRuling, actions: int) -> bool:
    is_bare = not (entry.success or entry.beat or entry.effects or entry.speak)
    return actions > LARGE_ROUND and is_bare and entry.outcome is not None


def _others(plan: Plan, owed: Owed) -> Iterator[Branch]:
    """The outcomes that can land together with this one."""
    for n, attempt in enumerate(plan.attempts):
        if n != owed.attempt:
            yield from attempt.outcomes
        elif attempt.rolls:
            yield from (attempt.branch(fate) for fate in attempt.fates if fate != owed.fate)


def _with_branch(plan: Plan, owed: Owed, branch: Branch) -> Plan:
    attempt = plan.attempts[owed.attempt]
    branches = attempt.branches | {owed.fate: branch}
    return plan.with_attempt(owed.attempt, attempt.but(branches=branches, unresolved=False))


def _has_content(attempt: Attempt) -> bool:
    return attempt.unresolved or any(branch != Branch() for branch in attempt.branches.values())


def _scripted(attempt: Attempt, move: Move) -> Attempt:
    def branch(outcome: Scripted) -> Branch:
        said = [Line(npc=move.npc, intent=outcome.say, scripted=True)] if move.npc else []
        beat = (outcome.text,) if outcome.text else ()
        return Branch(beat=beat, effects=outcome.effects, lines=tuple(said if outcome.say else ()))

    branches = {
        "success": branch(move.success),
        "partial": branch(move.partial or move.success),
        "failure": branch(move.failure or Scripted()),
    }
    return _with_hints(attempt.but(check=move.check, branches=branches))


def _with_hints(attempt: Attempt) -> Attempt:
    """A failed search still gives a hint of what it would have found, so no mystery stalls."""
    if attempt.check is None:
        return attempt
    found = (each for each in attempt.branch("success").effects if isinstance(each, fx.Reveal))
    hints = [fx.Hint(secret=each.secret) for each in found]
    branches = {
        fate: branch.but(effects=(*branch.effects, *hints)) if fate in LOST else branch
        for fate, branch in attempt.branches.items()
    }
    return attempt.but(branches=branches)
