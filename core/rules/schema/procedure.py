"""Subsystems, written as steps for `core.rules.procedures` to run."""

from typing import Annotated, Literal

from pydantic import Discriminator, Field, PositiveInt, Tag

from core.messages import Frozen
from core.rules.belongings import Rest
from core.rules.schema.basics import DiceText, Formula, Id, Text


class BaseStep(Frozen):
    when: Formula = "true"


class RollStep(BaseStep):
    roll: DiceText
    into: Id
    label: Text
    maximise: Formula = "false"
    double: Formula = "false"


class ThrowStep(BaseStep):
    """The dice of a check, judged against nothing. The formula gives the edge."""

    throw: Formula
    into: Id


class CheckStep(BaseStep):
    check: str
    into: Id
    value: Formula | None = None
    target: Formula | None = None
    edge: Formula = "0"


class LetStep(BaseStep):
    let: dict[Id, Formula]


class SetStep(BaseStep):
    set: dict[str, Formula]


class AddStep(BaseStep):
    add: dict[str, Formula]


class UnmarkStep(BaseStep):
    unmark: str


class RefillStep(BaseStep):
    """A rest of this length, for the sheet's counters."""

    refill: Rest


class TableStep(BaseStep):
    table: Id


class SayStep(BaseStep):
    say: Text


class RefuseStep(BaseStep):
    refuse: Text


class BlockStep(BaseStep):
    do: tuple["Step", ...]
    otherwise: tuple["Step", ...] = ()
    for_marked: Id | None = None  # Repeat `do` for each marked stat, under this name.


_VERBS = (
    *("roll", "throw", "check", "let", "set", "add", "unmark"),
    *("refill", "table", "say", "refuse", "do"),
)


def _verb(step: object) -> str | None:
    fields = step if isinstance(step, dict) else getattr(step, "__dict__", {})
    return next((verb for verb in _VERBS if verb in fields), None)


Step = Annotated[
    Annotated[RollStep, Tag("roll")]
    | Annotated[ThrowStep, Tag("throw")]
    | Annotated[CheckStep, Tag("check")]
    | Annotated[LetStep, Tag("let")]
    | Annotated[SetStep, Tag("set")]
    | Annotated[AddStep, Tag("add")]
    | Annotated[UnmarkStep, Tag("unmark")]
    | Annotated[RefillStep, Tag("refill")]
    | Annotated[TableStep, Tag("table")]
    | Annotated[SayStep, Tag("say")]
    | Annotated[RefuseStep, Tag("refuse")]
    | Annotated[BlockStep, Tag("do")],
    Discriminator(
        _verb,
        custom_error_type="step",
        custom_error_message=f"a step needs one of: {', '.join(_VERBS)}",
    ),
]


class Parameter(Frozen):
    """Typed at its place in the procedure's `usage` or, if it has none there, after its name."""

    name: Text
    kind: Literal["dice", "number", "stat", "switch"]
    default: int | str = 0
    range: tuple[int, int] = (0, 999)
    group: Id | None = None  # Where a stat must come from.
    several: bool = False  # A list of stats may be typed, and the steps are taken for each.


class StoryUse(Frozen):
    """Lets the model that referees apply a procedure, with dice that total at most `most`."""

    explain: str
    most: PositiveInt = 1


class Procedure(Frozen):
    name: Text
    help: Text
    parameters: dict[Id, Parameter] = {}
    usage: str = ""
    story: StoryUse | None = None
    steps: tuple[Step, ...]


class Table(Frozen):
    name: Text
    rows: tuple[Text, ...] = Field(min_length=2, max_length=100)
