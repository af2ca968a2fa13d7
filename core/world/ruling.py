"""What a referee proposes for a round. Nothing in it is trusted until it has been vetted."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from core.messages import Frozen
from core.world.effects import NpcId, SecretId, StoryEffect, Who, one_of

MAX_ACTIONS = 40  # And so the seats at a table, since one round takes them all.
MAX_EDGES = 2

ActionKind = Literal["attempt", "talk", "look", "unclear", "impossible", "out_of_fiction"]


def clipped(length: int) -> Any:
    """Many servers ignore a schema's bounds, and a wordy answer is not worth a second call."""
    return BeforeValidator(lambda value: value[:length] if isinstance(value, str | list) else value)


Sentence = Annotated[str, Field(max_length=300), clipped(300)]


class Proposal(Frozen):
    """A model's answer: extra fields are ignored, since models add them unasked."""

    model_config = ConfigDict(extra="ignore")


class Cue(Proposal):
    npc: NpcId
    intent: Sentence = ""


ALIASES: dict[str, dict[str, str]] = {
    **{do: {"variable": "id"} for do in ("adjust", "pin", "unpin")},
    **{do: {"item": "value"} for do in ("add", "remove")},
    "relate": {"track": "id"},
    "retire_npc": {"npc": "id"},
    "move_npc": {"npc": "id", "place": "to"},
    "reveal": {"secret": "id"},
    "hint": {"secret": "id"},
    "advance": {"step": "id"},
    "npc_act": {"act": "id"},
    "give": {"to": "who"},
    "end": {"ending": "id"},
}
"""Other names for these effects' fields, which let them share a few shapes in the schema."""


def _with_own_fields(effect: object) -> object:
    if not isinstance(effect, dict):
        return effect
    aliases = ALIASES.get(str(effect.get("do")), {})
    own = {alias: field for field, alias in aliases.items() if field not in effect}
    return {own.get(key, key): each for key, each in effect.items()}


AskedEffect = Annotated[StoryEffect, BeforeValidator(_with_own_fields)]


class Outcome(Proposal):
    beat: Annotated[tuple[Sentence, ...], Field(max_length=4), clipped(4)] = ()
    effects: Annotated[tuple[AskedEffect, ...], Field(max_length=6)] = ()
    speak: Annotated[tuple[Cue, ...], Field(max_length=2), clipped(2)] = ()


class CalledEdge(Proposal):
    cause: Annotated[str, Field(max_length=80), clipped(80)]
    by: Annotated[int, Field(json_schema_extra={"enum": [1, -1]})] = 1


def _with_causes(edges: object) -> object:
    """A bare number has no cause, and so is no edge."""
    return edges[:MAX_EDGES] if isinstance(edges, list | tuple) else ()


class CalledCheck(Proposal):
    skill: Annotated[str, one_of("skills")]
    difficulty: Annotated[str, one_of("difficulties")] | None = None
    who: Who | None = None
    edge: Annotated[
        tuple[CalledEdge, ...], Field(max_length=MAX_EDGES), BeforeValidator(_with_causes)
    ] = ()
    hidden: bool = False


class _OfAKind(Proposal):
    kind: ActionKind = "attempt"


# A model is asked for one of these three, so that it writes no field that it has no use for.


class MadeMove(Proposal):
    move: Annotated[str, one_of("moves")]


class CalledRoll(Proposal):
    check: CalledCheck
    kind: Literal["attempt", "talk"] = "attempt"
    stakes: Sentence = ""  # What failure costs.
    reveals: SecretId | None = None  # What success finds.


class Result(Outcome, _OfAKind):
    """What comes of an action: with no dice, or once they have fallen."""


class AskedRuling(Proposal):
    actions: Annotated[tuple[Result | CalledRoll | MadeMove, ...], Field(max_length=MAX_ACTIONS)]


class ActionRuling(Result):
    """Any of the three, as it is read. It may also give every outcome ahead of the dice."""

    move: str | None = None
    check: CalledCheck | None = None
    stakes: Sentence | None = None
    reveals: str | None = None
    success: Outcome | None = None
    partial: Outcome | None = None
    failure: Outcome | None = None
    pushed: Outcome | None = None  # A failure after the player chose to roll again.

    @property
    def outcome(self) -> Outcome | None:
        """Its own, if it has the fields of one."""
        return self if self.model_fields_set & Outcome.model_fields.keys() else None


class Ruling(Proposal):
    """One entry for each action, in order. An action with none is an ordinary attempt."""

    actions: Annotated[tuple[ActionRuling, ...], Field(max_length=MAX_ACTIONS)]
