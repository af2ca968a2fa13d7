"""Turns a proposed ruling into a plan that is safe to roll, and lists what was wrong with it."""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat

from core.messages.words import sentences, strings_in
from core.roles import grounding
from core.roles.past import Past
from core.roles.screen import Screen
from core.world import effects as fx
from core.world import gates, moves
from core.world.apply import apply, apply_all
from core.world.basics import Audience, GateShut, Illegal, knows
from core.world.changes.common import Cause
from core.world.ruling import ActionRuling, CalledCheck, Outcome, Ruling
from core.world.seed import Move, Scripted, Stakes
from core.world.state import World
from core.world.turn import FATES, Action, Attempt, Branch, Fate, Line, Plan, Source
from core.world.views import view

_LOST = ("failure", "pushed")
# These put none of the Referee's own words before anyone, except as `_exposure` lists.
_IDS_AND_NUMBERS = (
    *(fx.Adjust, fx.Set, fx.ChangeList, fx.Pin, fx.PassTime, fx.Go, fx.Advance, fx.End),
    *(fx.Reveal, fx.Hint, fx.MoveNpc, fx.RetireNpc, fx.Relate, fx.NpcAct),
)


class Vetting:
    """One ruling's vetting. `problems` may hold secrets: it is for the Referee's repair."""

    def __init__(
        self,
        world: World,
        strict_reveals: bool,
        past: Past | None = None,
        party: Sequence[str] | None = None,
        grounded: bool = False,
    ) -> None:
        """`past` has the hidden text that the Referee was shown from outside the world.

        If `grounded`, an action can make a move or find a secret only if its words touch on it.
        """
        self._grounded, self._said = grounded, ""
        self._party = [None, fx.EVERYONE, *(world.characters if party is None else party)]
        past = past or Past()
        self._private: list[tuple[Audience, str]] = [("screen", text) for text in past.hidden]
        self._private += [(world.scene, text) for text in past.private]
        self.problems: list[str] = []
        self.screened: dict[str, bool] = {}  # Each sentence read, and whether it was blocked.
        self._world = world
        self._strict_reveals = strict_reveals
        self._held_back: list[str] = []
        self._ungated: str | None = None  # The one secret with no gate that a turn may reveal.

    def plan(self, ruling: Ruling, actions: Sequence[Action], source: Source) -> Plan:
        """Call it again for a repair: what the first answer kept private stays so."""
        self.problems, self._held_back, self._ungated = [], [], None
        self._private += [(action.scene, action.text) for action in actions if action.scene]
        self._private += _private_facts(ruling, self._world)
        entries = chain(ruling.actions, repeat(ActionRuling()))
        vetted = (self._attempt(a, e, source) for a, e in zip(actions, entries, strict=False))
        # A companion acts only when the Referee has given them something to do.
        attempts = (a for a in vetted if a.action.person or (a.plays and _has_content(a)))
        return Plan(
            source=source,
            attempts=tuple(attempts),
            planned=self._world.planned,
            held_back=(*dict.fromkeys(self._held_back),),
        )

    def _attempt(self, action: Action, entry: ActionRuling, source: Source) -> Attempt:
        attempt, self._said = Attempt(action=action, kind=entry.kind), action.text
        if not attempt.plays:
            # Out of the fiction is where players pry, so not even a reason is passed on.
            reason = entry.success or entry.failure
            beat = reason.beat if reason and entry.kind != "out_of_fiction" else ()
            branch = self._branch(Outcome(beat=beat), Cause(action.character), "success")
            return attempt.but(branches={"success": branch})
        known = moves.options(self._world) | (
            {} if source == "model" else moves.pastimes(self._world)
        )
        move = entry.move
        if move and self._grounded and not grounding.resembles(self._world, action.text, move):
            self.problems.append(f"the action has nothing to do with the move {move!r}")
            move = None
        move = moves.named_exactly(self._world, action.text) or move
        if action.person is None:
            move = None  # The story's big choices are the players'.
        if move in known:
            return _scripted(attempt.but(move=move), known[move])
        try:
            if move is not None:
                raise Illegal(f"the move {move!r} is not open now")
            check = entry.check and self._stakes(entry.check)
            outcomes: dict[Fate, Outcome | None] = {"success": entry.success}
            if check:
                outcomes["failure"] = entry.failure
                if entry.pushed:
                    outcomes["pushed"] = entry.pushed
                if self._world.pack.has_partial:
                    outcomes["partial"] = entry.partial or entry.success
            branches = {
                grade: self._branch(
                    outcome or Outcome(),
                    Cause(action.character, bool(check) and grade not in _LOST, since=self._world),
                    grade,
                )
                for grade, outcome in outcomes.items()
            }
        except Illegal as error:
            self.problems.append(str(error))
            return attempt.but(kind="attempt", void=True)
        return _with_hints(attempt.but(check=check, branches=branches))

    def _stakes(self, check: CalledCheck) -> Stakes:
        pack = self._world.pack
        skill, difficulty = check.skill.lower(), check.difficulty and check.difficulty.lower()
        if skill not in pack.checkable:
            raise Illegal(f"there is no skill {check.skill!r}")
        if difficulty and difficulty not in pack.difficulties:
            raise Illegal(f"there is no difficulty {check.difficulty!r}")
        if check.who not in self._party:
            raise Illegal(f"there is no character {check.who!r} here")
        return Stakes(**check.model_dump() | {"skill": skill, "difficulty": difficulty or None})

    def _branch(self, outcome: Outcome, cause: Cause, grade: Fate) -> Branch:
        world = self._world
        effects: list[fx.StoryEffect] = [
            each for each in outcome.effects if not isinstance(each, fx.Reveal | fx.Hint)
        ]
        for effect in effects:
            if isinstance(effect, fx.Affect) and effect.to not in self._party:
                raise Illegal(f"there is no character {effect.to!r} here")
        after = apply_all(world, effects, cause)
        earned = True
        for effect in outcome.effects:
            if isinstance(effect, fx.Hint) and effect.secret in gates.within_reach(world):
                effects.append(effect)
            elif isinstance(effect, fx.Reveal):
                try:
                    after = self._reveal(after, effect, cause, grade)
                    effects.append(effect)
                except GateShut as error:
                    self.problems.append(str(error))
                    self._held_back.append(str(error))
                    earned = False
                    if effect.secret in gates.within_reach(world):
                        effects.append(fx.Hint(secret=effect.secret))

        if leaky := [each for each in effects if self._leaks(each, after)]:
            rest = tuple(each for each in outcome.effects if each not in leaky)
            return self._branch(outcome.but(effects=rest), cause, grade)

        cues = [(cue.npc, cue.intent) for cue in outcome.speak]
        cues += ((e.name, e.intent) for e in effects if isinstance(e, fx.CreateNpc) and e.intent)
        screen, here = self._screen(after, world.audience), gates.present(after)
        # Words written around a reveal that did not happen would give it away in paraphrase.
        beat = self._sift(screen, outcome.beat) if earned else ()
        lines = (
            Line(npc=npc, intent=" ".join(self._sift(screen, [intent])) if earned else "")
            for npc, intent in cues
            if npc in here
        )
        return Branch(beat=beat, effects=tuple(effects), lines=tuple(lines))

    def _reveal(self, world: World, effect: fx.Reveal, cause: Cause, grade: Fate) -> World:
        id = effect.secret
        secret = world.seed.secrets.get(id)
        if secret and self._grounded and not grounding.seeks(self._world, self._said, id):
            raise GateShut(f"the secret {id} needs an action that seeks it")
        if secret and secret.gate is None and world.found.get(id) != "table":
            if grade in _LOST or (self._strict_reveals and not cause.passed):
                raise GateShut(f"the secret {id} needs a check that succeeds")
            if self._ungated not in (None, id):
                raise GateShut(f"the secret {id} must wait: one secret with no gate a turn")
            self._ungated = id
        return apply(world, effect, cause)

    def _leaks(self, effect: fx.StoryEffect, after: World) -> bool:
        audience, texts = _exposure(effect, after)
        if audience == "screen" or not texts:
            return False
        return self._sift(self._screen(after, audience), texts) != tuple(filter(None, texts))

    def _screen(self, after: World, audience: Audience) -> Screen:
        # The outcome's reveals and travel count as known. Its new names and values do not,
        # or they would excuse themselves.
        arrived = self._world
        if (after.found, after.place) != (arrived.found, arrived.place):
            arrived = arrived.but(found=after.found, place=after.place)
        hidden = [text for to, text in self._private if not knows(audience, to)]
        return Screen.around(after, audience, view(arrived, audience).texts(), hidden)

    def _sift(self, screen: Screen, texts: Sequence[str]) -> tuple[str, ...]:
        kept, dropped = screen.sift(texts)
        read = (each.strip() for text in texts for each in sentences(text))
        self.screened = dict.fromkeys(read, False) | self.screened | dict.fromkeys(dropped, True)
        self._held_back += dropped
        self.problems += (f"this gives away something hidden: {each!r}" for each in dropped)
        return kept


def _private_facts(ruling: Ruling, world: World) -> Iterator[tuple[Audience, str]]:
    """From every outcome, since one action's beat could give away another's."""
    outcomes = (getattr(entry, fate) for entry in ruling.actions for fate in FATES)
    for fact in (effect for outcome in outcomes if outcome for effect in outcome.effects):
        if isinstance(fact, fx.Note) and fact.to == "screen":
            yield "screen", fact.text
        elif isinstance(fact, fx.Note) and fact.to in world.characters and not world.solo:
            yield ("table" if fact.to in world.npcs else (fact.to,)), fact.text


def _exposure(effect: fx.StoryEffect, after: World) -> tuple[Audience, list[str]]:
    """The free text in an effect, and who will be able to read it.

    Of a kind that is not named here, every string is taken to reach the table.
    """
    match effect:
        case fx.Set(value=str(text)) | fx.ChangeList(do="add", item=text):
            return after.variables[effect.variable].audience, [text]
        case fx.CreateVariable(name=name):
            return after.variables[name].audience, [name, effect.meaning, str(effect.value or "")]
        case fx.HouseRule():
            return "table", [effect.name, effect.text]
        case fx.CreateNpc():
            return "table", [effect.name, effect.about, effect.persona, effect.knows]
        case fx.Note(to="screen") | fx.StartCountdown(hidden=True):
            return "screen", []
        case fx.Note(to="table"):
            return after.audience, [effect.subject, effect.text]
        case fx.Note(to=to):
            # What an NPC is told, their Voice may tell the table.
            private = to in after.characters and to not in after.npcs
            return (to,) if private else "table", [effect.subject, effect.text]
        case fx.StartCountdown():
            return after.audience, [effect.name, effect.then]
        case fx.SetCondition():
            return "table", [effect.condition]
        case fx.Affect():
            return after.audience, [effect.amount]
        case fx.SystemChange():
            return "table", list(strings_in(effect.change))
        case _ if isinstance(effect, _IDS_AND_NUMBERS):
            return "screen", []
    return "table", list(strings_in(effect.model_dump(mode="json", exclude={"do"})))


def _has_content(attempt: Attempt) -> bool:
    return any(branch != Branch() for branch in attempt.branches.values())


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
        fate: branch.but(effects=(*branch.effects, *hints)) if fate in _LOST else branch
        for fate, branch in attempt.branches.items()
    }
    return attempt.but(branches=branches)
