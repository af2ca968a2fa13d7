"""A turn's phases, and the one pure function that moves it between them.

| Phase          | It waits for                                             |
|----------------|----------------------------------------------------------|
| gathering      | The round's other players, or `wake_at`                  |
| ruling         | The Referee                                              |
| approve_stakes | The keeper                                               |
| rolling        | The runner, to throw the dice                            |
| choosing       | Those who may spend Luck or roll again, or `wake_at`     |
| resolving      | The runner, to settle it. From here on it has a `brief`  |
| drafting       | The Narrator and Voices, who write for the keeper        |
| approve_story  | The keeper                                               |
| telling        | The Narrator and Voices, a part at a time                |

It ends `told`; `declined`, with nothing to play; `cancelled` before it settled; `interrupted`
after that, to be told if a rewind returns to it; or `stopped` by /x, never to be told again.
"""

from typing import NamedTuple

from core.store.records import Phase, Turn
from core.world.turn import Brief, Plan

UNSETTLED = ("gathering", "ruling", "approve_stakes", "rolling", "choosing", "resolving")
UNTOLD = ("drafting", "approve_story", "telling")
UNDER_WAY = (*UNSETTLED, *UNTOLD)


class OutOfPhase(Exception):
    """The event cannot happen to a turn in this phase."""


# Events. `review` is whether the keeper must approve what comes next.


class Wait(NamedTuple):
    until: float


class CloseRound(NamedTuple):
    inputs: tuple[str, ...]


class Dictate(NamedTuple):
    """The keeper's own turn. With no `words`, a Voice finds them."""

    brief: Brief
    words: tuple[str, ...]


class Ruled(NamedTuple):
    plan: Plan  # Of only the attempts that play.
    trouble: str | None
    review: bool


class Rolled(NamedTuple):
    plan: Plan
    choose_by: float


class Chose(NamedTuple):
    plan: Plan


class StopWaiting(NamedTuple):
    pass


class Settled(NamedTuple):
    brief: Brief
    review: bool


class Wrote(NamedTuple):
    """One part: the story, or an NPC's line."""

    words: str
    as_told: str  # With its speaker's name.
    suggestions: tuple[str, ...]
    trouble: str | None


class Finished(NamedTuple):
    """Every part is written."""

    review: bool


class Accept(NamedTuple):
    pass


class EditStakes(NamedTuple):
    plan: Plan


class EditStory(NamedTuple):
    text: str


class Redo(NamedTuple):
    note: str
    review: bool


class Retell(NamedTuple):
    review: bool


class Redact(NamedTuple):
    """The same turn, without someone who is being forgotten."""

    without: Turn


class Abandon(NamedTuple):
    """A rewind, the game's end, or a fault."""


class Stop(NamedTuple):
    """Someone's /x."""


Event = (
    Wait
    | CloseRound
    | Dictate
    | Ruled
    | Rolled
    | Chose
    | StopWaiting
    | Settled
    | Wrote
    | Finished
    | Accept
    | EditStakes
    | EditStory
    | Redo
    | Retell
    | Redact
    | Abandon
    | Stop
)


def advance(turn: Turn, event: Event) -> Turn:
    def to(phase: Phase, base: Turn = turn, /, **changes: object) -> Turn:
        return base.but(**{"wake_at": None, **changes}, phase=phase, version=turn.version + 1)

    def to_tell(review: bool, **changes: object) -> Turn:
        return to("drafting" if review else "telling", **changes)

    def after_dice(base: Turn, choose_by: float | None) -> Turn:
        if base.plan.choosers:
            return to("choosing", base, wake_at=choose_by)
        return to("resolving", base)

    def ended(phase: Phase) -> Turn:
        """Its words are in the story's notes, if anywhere."""
        return to(phase, told=(), suggestions=(), note="", words=turn.words if by_keeper else ())

    by_keeper = turn.plan.source == "keeper"
    match turn.phase, event:
        case "gathering", Wait(until):
            return to("gathering", wake_at=until)
        case "gathering", CloseRound(inputs):
            return to("ruling", inputs=inputs)
        case "gathering", Dictate(brief, words):
            return to("telling", brief=brief, words=words)
        case "ruling", Ruled(plan, trouble, review):
            inputs = tuple(each.action.input_id for each in plan.attempts if each.action.person)
            if not inputs:
                return to("declined", inputs=())
            phase: Phase = "approve_stakes" if review else "rolling"
            return to(phase, plan=plan, inputs=inputs, trouble=trouble)
        case "approve_stakes", Accept():
            return to("rolling")
        case "approve_stakes", EditStakes(plan):
            return to("approve_stakes", plan=plan)
        case "approve_stakes", Redo():
            return to("ruling")
        case "rolling", Rolled(plan, choose_by):
            return after_dice(turn.but(plan=plan), choose_by)
        case "choosing", Chose(plan):
            return after_dice(turn.but(plan=plan), turn.wake_at)
        case "choosing", StopWaiting():
            return to("resolving")
        case "resolving", Settled(brief, review):
            return to_tell(review, brief=brief)
        case (("drafting" | "telling") as phase, Wrote(words, as_told, suggestions, trouble)):
            return to(
                phase,
                words=(*turn.words, words) if phase == "drafting" else turn.words,
                told=(*turn.told, as_told),
                suggestions=turn.suggestions or suggestions,
                trouble=turn.trouble or trouble,
            )
        case "drafting", Finished(review):
            return to("approve_story" if review else "telling", told=())
        case "telling", Finished():
            return ended("told")
        case "approve_story", Accept():
            return to("telling")
        case "approve_story", EditStory(text):
            return to("telling", words=(text, *turn.words[1:]))
        case (("drafting" | "approve_story"), Redo(note, review)):
            return to_tell(review, words=(), told=(), suggestions=(), trouble=None, note=note)
        case (("told" | "interrupted") as phase, Retell(review)):
            return to_tell(
                review and not by_keeper, inputs=(), trouble=None, retold=phase == "told"
            )
        case "choosing", Redact(without):
            return after_dice(without, turn.wake_at)
        case phase, Redact(without) if phase in UNDER_WAY:
            return to(phase, without, wake_at=turn.wake_at)
        case phase, Abandon() | Stop() if phase in UNSETTLED:
            return to("cancelled")
        case phase, Abandon() if phase in UNTOLD:
            return ended("told" if turn.retold else "interrupted")
        case phase, Stop() if phase in (*UNTOLD, "told", "interrupted", "stopped"):
            return ended("stopped")
    raise OutOfPhase(f"{type(event).__name__} in {turn.phase}")
