"""Subsystems, written as steps for `core.rules.procedures` to run."""

from typing import Annotated, Literal

from pydantic import Discriminator, Field, PositiveInt, Tag

from core.messages import Frozen
from core.rules.belongings import Rest
from core.rules.schema.basics import DiceText, Formula, Id, Text


class BaseStep(Frozen):
    when: Formula = "true"  # The step is taken only if this holds.


class RollStep(BaseStep):
    roll: DiceText  # What to roll, such as `"{amount}"`. A total below 0 counts as 0.
    into: Id  # The name that later steps know the total by.
    label: Text  # Shown with the roll.
    maximise: Formula = "false"  # Whether the dice count as their highest.
    double: Formula = "false"  # Whether twice as many dice are rolled.


class ThrowStep(BaseStep):
    """The dice of a check, judged against nothing. The formula gives the edge."""

    throw: Formula  # The edge.
    into: Id  # The name that later steps know the result by.


class CheckStep(BaseStep):
    check: str  # The stat to check.
    into: Id  # With `grit`: `grit` is the level, and `grit_passed` is false on a failure.
    value: Formula | None = None  # In place of the stat's.
    target: Formula | None = None  # In place of the difficulty's.
    edge: Formula = "0"  # Points for the roller, or against them if negative.


class LetStep(BaseStep):
    let: dict[Id, Formula]  # Names values for later steps: `{half: harm // 2}`.


class SetStep(BaseStep):
    # Sets stats, within their limits. `"{skill}"` is the stat in that parameter.
    set: dict[str, Formula]


class AddStep(BaseStep):
    add: dict[str, Formula]  # Adds to stats, within their limits: `{hp: -harm}`.


class UnmarkStep(BaseStep):
    unmark: str  # The stat that loses its growth mark.


class RefillStep(BaseStep):
    """A rest of this length, for the sheet's counters."""

    refill: Rest  # `/rest` runs the first procedure that has this step.


class TableStep(BaseStep):
    table: Id  # One of the pack's `tables`, to roll on.


class SayStep(BaseStep):
    say: Text  # A line to show, such as `"Lost {harm}."`.


class RefuseStep(BaseStep):
    refuse: Text  # Stops with this message, and nothing changes.


class BlockStep(BaseStep):
    do: tuple["Step", ...]  # The steps to take if `when` holds.
    otherwise: tuple["Step", ...] = ()  # Those to take if it does not, or no stat is marked.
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
    kind: Literal["dice", "number", "stat", "switch"]  # What is typed. A `switch` is just its name.
    default: int | str = 0  # If it is not typed.
    range: tuple[int, int] = (0, 999)  # The least and the most for a number.
    group: Id | None = None  # The group of the sheet that a stat must come from.
    several: bool = False  # A list of stats may be typed, and the steps are taken for each.


class StoryUse(Frozen):
    """Lets the model that referees apply a procedure, with dice that total at most `most`."""

    explain: str  # One English line on when to use it, and what argument to give.
    most: PositiveInt = 1  # Dice that can total more are refused, as are `number` arguments.


class Procedure(Frozen):
    name: Text
    help: Text  # One line on what it does.
    # Formulas see each by its id, and `ID_given` says if it was typed.
    parameters: dict[Id, Parameter] = {}
    # Where each parameter is typed, with what is optional in square brackets.
    # `"[{spared}/]{loss} [{current}]"` reads `1/1d6`, `1d6` and `0/1 70`.
    usage: str = ""
    # Avoid `refuse` in a procedure with this, since it runs in the middle of a turn.
    story: StoryUse | None = None
    # Taken in order. Rolls are shown as they are made, and the sheet's changes last.
    steps: tuple[Step, ...]


class Table(Frozen):
    name: Text
    rows: tuple[Text, ...] = Field(min_length=2, max_length=100)  # Each is equally likely.
