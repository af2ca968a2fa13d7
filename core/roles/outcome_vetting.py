"""Turns one proposed outcome into a branch that is safe to apply and to tell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from core.combat.typed import tells_of_a_blow
from core.messages.words import sentences, words
from core.roles import grounding
from core.roles.exposure import exposure, newly_carried
from core.roles.screen import Screen
from core.roles.stand_ins import require_no_stand_in
from core.world import effects as fx
from core.world import gates
from core.world.apply import apply, apply_all
from core.world.basics import Audience, GateShut, Illegal, knows
from core.world.changes.common import Cause
from core.world.ruling import Outcome
from core.world.state import World
from core.world.turn import LOST, Attempt, Branch, Fate, Line
from core.world.views import view


@dataclass(frozen=True)
class Limits:
    strict_reveals: bool = False  # A secret with no gate needs a check.
    most_reveals: int = 1  # In a turn.
    grounded: bool = False  # An action must touch on a move, a secret or an NPC who answers.


@dataclass
class OutcomeVetting:
    """`problems` may hold secrets: it is for the Referee's repair."""

    world: World
    limits: Limits
    party: Sequence[str]
    private: list[tuple[Audience, str]]  # Hidden text that the Referee has seen, outside the world.
    problems: list[str] = field(default_factory=list)
    held_back: list[str] = field(default_factory=list)
    screened: dict[str, bool] = field(default_factory=dict)  # Each sentence, and if it was blocked.

    def require_in_party(self, character: str | None) -> None:
        if character not in (None, fx.EVERYONE, *self.party):
            raise Illegal(f"there is no character {character!r} here")

    def branch(self, attempt: Attempt, fate: Fate, outcome: Outcome, revealed: set[str]) -> Branch:
        """`revealed` are the secrets that the turn's other outcomes give. Raises `Illegal`."""
        world, is_won = self.world, bool(attempt.check) and fate not in LOST
        cause = Cause(attempt.action.character, is_won, since=world)
        asked = [*map(self._tidied, outcome.effects)]
        if self.limits.grounded:  # A small model fills a list by repeating itself.
            asked = [each for n, each in enumerate(asked) if each not in asked[:n]]
        effects: list[fx.StoryEffect] = [e for e in asked if not isinstance(e, fx.Reveal | fx.Hint)]
        if fate in LOST:
            _require_no_reward(effects)
        for effect in effects:
            require_no_stand_in(world, effect)
            if isinstance(effect, fx.Affect | fx.Give):
                self.require_in_party(effect.to)
            elif isinstance(effect, fx.Carry):
                self.require_in_party(effect.who or None)
        if not effects and self._is_an_unrolled_blow(attempt):
            self.problems.append("an attack is the effect strike, and a stunt needs a check")
        after, earned, found = apply_all(world, effects, cause), True, {*revealed}
        for effect in outcome.effects:
            if isinstance(effect, fx.Reveal):
                try:
                    self._require_earned(attempt, fate, effect.secret, found)
                    after = apply(after, effect, cause)
                    found |= {effect.secret} - known_to_all(world)
                    effects.append(effect)
                except GateShut as error:
                    self.problems.append(str(error))
                    self.held_back.append(str(error))
                    earned = False
                    effects += self.hints([effect.secret])
            elif isinstance(effect, fx.Hint):
                effects += self.hints([effect.secret])

        leaky = [each for each in effects if self._leaks(each, after)]
        if leaky := leaky or self._leaky_trade(effects, after):
            rest = tuple(each for each in asked if each not in leaky)
            return self.branch(attempt, fate, outcome.but(effects=rest), revealed)

        cues = [(_npc_id(after, cue.npc), cue.intent) for cue in outcome.speak]
        cues += ((e.name, e.intent) for e in effects if isinstance(e, fx.CreateNpc) and e.intent)
        # Words written around a reveal that did not happen would give it away in paraphrase.
        # Nor may a beat say how a blow lands, since code has yet to roll it.
        is_told_by_dice = any(isinstance(e, fx.Strike) and e.do == "strike" for e in effects)
        beat = self.sift(outcome.beat, after) if earned and not is_told_by_dice else ()
        lines = (
            Line(npc=npc, intent=" ".join(self.sift([intent], after)) if earned else "")
            for npc, intent in cues
            if self._can_answer(npc, after) and self._is_prompted(npc, attempt)
        )
        return Branch(beat=beat, effects=tuple(effects), lines=tuple(lines))

    def _is_an_unrolled_blow(self, attempt: Attempt) -> bool:
        """Its beat would tell of a hit that never was."""
        is_fight = self.world.is_fighting and not self.world.scene
        is_settled = attempt.kind == "attempt" and not (attempt.check or attempt.move)
        return is_fight and is_settled and tells_of_a_blow(attempt.action.text)

    def _tidied(self, effect: fx.StoryEffect) -> fx.StoryEffect:
        if isinstance(effect, fx.Engage):  # These are code's to say.
            return effect.but(weighed=False, by_tier=False)
        return self._together(effect) if isinstance(effect, fx.Go) else effect

    def _together(self, go: fx.Go) -> fx.Go:
        """If every player who is here goes, the party has not split."""
        players = {id for id in self.party if id not in self.world.npcs}
        for id in {*go.who} - {*gates.present(self.world)}:
            self.require_in_party(id)
        return go.but(who=()) if players <= {*go.who} or fx.EVERYONE in go.who else go

    def hints(self, secrets: Iterable[str | None]) -> list[fx.Hint]:
        return [fx.Hint(secret=id) for id in gates.within_reach(self.world) if id in secrets]

    def sift(
        self, texts: Sequence[str], after: World, audience: Audience | None = None
    ) -> tuple[str, ...]:
        """Without what is hidden from `audience`, by default those who hear the story."""
        kept, dropped = self._screen(after, audience or self.world.audience).sift(texts)
        read = (each.strip() for text in texts for each in sentences(text))
        self.screened = dict.fromkeys(read, False) | self.screened | dict.fromkeys(dropped, True)
        self.held_back += dropped
        self.problems += (f"this gives away something hidden: {each!r}" for each in dropped)
        return kept

    def _require_earned(self, attempt: Attempt, fate: Fate, id: str, found: set[str]) -> None:
        """All but its gate, which `apply` tests."""
        secret, limits = self.world.seed.secrets.get(id), self.limits
        if secret is None or id in known_to_all(self.world):
            return
        if limits.grounded and not grounding.seeks(self.world, attempt.action.text, id):
            raise GateShut(f"the secret {id} needs an action that seeks it")
        if fate in LOST or (secret.gate is None and limits.strict_reveals and not attempt.check):
            raise GateShut(f"the secret {id} needs a check that succeeds")
        if id not in found and len(found) >= limits.most_reveals:
            raise GateShut(f"the secret {id} must wait: a turn reveals {limits.most_reveals}")

    def _can_answer(self, npc: str, after: World) -> bool:
        if npc in gates.present(after) and not gates.can_speak(after, npc):
            self.problems.append(f"{npc} cannot speak, unless npc_condition first ends their state")
        return npc in gates.active(after)

    def _is_prompted(self, npc: str, attempt: Attempt) -> bool:
        """A small model cues whoever is here on every turn, and each line is another call."""
        if not self.limits.grounded or npc not in gates.present(self.world):
            return True
        return grounding.could_draw_a_reply(self.world, attempt.action.text, npc)

    def _leaks(self, effect: fx.StoryEffect, after: World) -> bool:
        audience, texts = exposure(effect, after)
        if audience == "screen" or not texts:
            return False
        return self.sift(texts, after, audience) != tuple(filter(None, texts))

    def _leaky_trade(self, effects: list[fx.StoryEffect], after: World) -> list[fx.StoryEffect]:
        """All of it or none, so that nobody pays for an item that is held back."""
        trade: list[fx.StoryEffect] = [e for e in effects if isinstance(e, fx.Carry | fx.Give)]
        names = newly_carried(self.world, after) if trade else []
        return trade if names and self.sift(names, after) != tuple(names) else []

    def _screen(self, after: World, audience: Audience) -> Screen:
        # The outcome's reveals and travel count as known. Its new names and values do not,
        # or they would excuse themselves.
        arrived = self.world
        if (after.found, after.place) != (arrived.found, arrived.place):
            place = after.place if after.place in arrived.places else arrived.place
            arrived = arrived.but(found=after.found, place=place)
        hidden = [text for to, text in self.private if not knows(audience, to)]
        return Screen.around(after, audience, view(arrived, audience).texts(), hidden)


def _require_no_reward(effects: Sequence[fx.StoryEffect]) -> None:
    """A failed haggle may still end in a bad bargain."""
    carried = {each.do for each in effects if isinstance(each, fx.Carry)}
    if "gain" in carried and "lose" not in carried:
        raise Illegal("a failure gains nothing, except in a trade")


def known_to_all(world: World) -> set[str]:
    return {id for id, finders in world.found.items() if finders == "table"}


def _npc_id(world: World, named: str) -> str:
    """A model may give their name for their id."""
    by_name = (id for id in gates.present(world) if words(world.npcs[id].name) == words(named))
    return named if named in world.npcs else next(by_name, named)
