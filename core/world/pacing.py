"""What moves a story on by itself: hooks, the plot, countdowns, and a push when it stalls."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from core.recall import mentions
from core.world import effects as fx
from core.world import gates
from core.world.apply import apply, apply_all
from core.world.basics import Illegal
from core.world.changes.common import Cause
from core.world.names import as_name, in_words
from core.world.state import World
from core.world.turn import Action, Line

E = TypeVar("E", bound=fx.Effect)

STALLED_AFTER = 3
LOST_MINUTES = 10

_UNPAID = "The last failure cost nothing. Bring in its price or a complication now."
_STALLED = "The scene has stalled. Make something happen that calls for a decision."


@dataclass
class Pacing:
    """A world, with what its hooks have brought about so far this turn."""

    world: World
    actor: str | None
    events: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    effects: list[fx.StoryEffect] = field(default_factory=list)

    def open_turn(self, actions: Iterable[Action]) -> None:
        """Bring back the variables that the actions mention, and run the hooks that come first."""
        said = "\n".join(action.text for action in actions)
        named = [
            id
            for id, each in self.world.variables.items()
            if mentions(said, each.name, self.world.lang)
        ]
        self.world = apply(self.world, fx.Attend(variables=tuple(named)))
        if not self.world.scene:
            # After a turn that took no time, those that keep time have run for this one already.
            self.fire("before", self.world.turns_played + 1, timed=not self.world.stood_still)

    def close_turn(self, eventful: bool, unpaid_failure: bool, spending: Sequence[str]) -> None:
        """`spending` are the characters who have spent time on this turn."""
        # Endings are tested before the clocks tick too, so that a win on the last turn is a win.
        self.follow_conditions()
        if self.world.scene:
            return  # A ticking clock would tell the table that someone had acted in private.
        # The groups of a split party act at the same time, so each tick serves them all once.
        busy = self.world.busy
        timed = bool(spending) and not (busy and {*busy}.isdisjoint(spending))
        busy = (*(() if timed else busy), *spending) if self.world.elsewhere else ()
        self.world = apply(self.world, fx.PassTurn(eventful=eventful, timed=timed, busy=busy))
        if self.world.ending:
            return
        if unpaid_failure and not self.fire("failure", self.world.turns_played):
            self.attempt([fx.PassTime(minutes=LOST_MINUTES * timed), fx.BriefReferee(text=_UNPAID)])
        self._run_out_countdowns()
        self.fire("after", self.world.turns_played, timed)
        if self.world.quiet_turns and self.world.quiet_turns % STALLED_AFTER == 0:
            self._push()
        self.follow_conditions()

    def fire(self, at: str, turn: int, timed: bool = True) -> bool:
        """Unless the turn is `timed`, no hook runs that comes round again or counts turns."""
        fired = False
        for id, hook in self.world.seed.hooks.items():
            spent = f"hook:{id}" in self.world.done and not hook.repeats
            if hook.at != at or spent or turn % (hook.every or 1):
                continue
            if not timed and (hook.repeats or hook.every):
                continue
            briefs = [fx.BriefReferee(text=hook.brief)] if hook.brief else []
            effects = [fx.MarkDone(move=f"hook:{id}"), *briefs, *hook.effects]
            # One that prompts an NPC waits until they are there to speak.
            ready = hook.npc is None or hook.npc in gates.active(self.world)
            if ready and gates.holds(self.world, hook.when) and self.attempt(effects):
                fired = True
                self.effects += hook.effects
                self.events += filter(None, [hook.text])
                if hook.npc:
                    self.lines.append(Line(npc=hook.npc, intent=hook.say, scripted=True))
        return fired

    def follow_conditions(self) -> None:
        """Take each plot step whose condition has come true, and then any ending."""
        while any(
            step.when and gates.holds(self.world, step.when) and self.attempt([fx.Advance(step=id)])
            for id, step in self.world.next_steps.items()
        ):
            pass
        if ending := gates.due_ending(self.world):
            self.attempt([fx.End(ending=ending)])

    def _run_out_countdowns(self) -> None:
        for name, countdown in self.world.countdowns.items():
            if countdown.due <= self.world.turns_played:
                public = countdown.audience == "table"
                then = "Play out what follows." if public else countdown.then
                brief = fx.BriefReferee(text=f"The countdown {name} has run out. {then}")
                self.attempt([fx.StartCountdown(name=name, turns=0), brief])
                if public:
                    self.events.append(
                        in_words(self.world, "table", countdown.then) or as_name(name)
                    )

    def _push(self) -> None:
        world, secrets = self.world, self.world.seed.secrets
        unhinted = (
            id for id in gates.within_reach(world) if id not in (*world.hinted, *world.found)
        )
        hints = [fx.Hint(secret=id) for id in unhinted if secrets[id].hint]
        self.attempt([fx.BriefReferee(text=_STALLED), *hints[:1]])

    def attempt_each(self, effects: Iterable[E]) -> list[E]:
        """Returns those that happened. One that cannot must not cost the party the rest."""
        in_order = sorted(effects, key=lambda each: isinstance(each, fx.Reveal))
        return [each for each in in_order if self.attempt([each])]

    def attempt(self, effects: Iterable[fx.Effect]) -> bool:
        with suppress(Illegal):  # An author's effect that cannot happen now waits for its time.
            self.world = apply_all(self.world, effects, Cause(self.actor, trusted=True))
            return True
        return False
