"""How a check is rolled and judged."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from core.expr import names_in
from core.messages import Frozen
from core.rules.schema.basics import Formula, Id, Text

Grade = Literal["success", "partial", "failure"]


class SumDice(Frozen):
    """Dice added up. Each point of edge adds a die, and the best or worst are kept."""

    kind: Literal["sum"]
    count: int = Field(1, ge=1, le=10)
    sides: int = Field(ge=2, le=100)


class PercentileDice(Frozen):
    """Tens and units, where low is good. Each point of edge adds a tens die."""

    kind: Literal["percentile"]


class PoolDice(Frozen):
    """Dice judged one by one, by formulas that may use `face`."""

    kind: Literal["pool"]
    sides: int = Field(ge=2, le=100)
    size: Formula
    hits: Formula
    flaw: Formula = "false"
    again: Formula = "false"


class Difficulty(Frozen):
    name: Text
    target: Formula
    modifier: int = 0


class Level(Frozen):
    name: Text
    grade: Grade
    when: Formula = "true"


class Edge(Frozen):
    up: Text = Text(en="advantage", zh="优势", also=("adv", "優勢"))
    down: Text = Text(en="disadvantage", zh="劣势", also=("dis", "劣勢"))
    most: int = Field(1, ge=0, le=9)
    imposed: Formula = "0"


class Option(Frozen):
    """A word typed with a check: a switch, or with `range` a word and a number."""

    name: Text
    default: int = 0
    range: tuple[int, int] | None = None
    spends: Id | None = None


class Opposed(Frozen):
    compare: tuple[Formula, ...] = ("total",)
    can_win: Formula = "true"


class CheckRule(Frozen):
    dice: Annotated[SumDice | PercentileDice | PoolDice, Field(discriminator="kind")]
    total: Formula = "roll + value"
    line: Text = Text(
        en="{dice} {value:+} = {total} against {target}",
        zh="{dice} {value:+} = {total}，目标 {target}",
    )
    difficulties: dict[Id, Difficulty] = Field(min_length=1)
    target_name: Text = Text(en="DC", zh="难度", also=("difficulty", "diff", "vs", "難度"))
    target_range: tuple[int, int] = (0, 999)
    edge: Edge = Edge()
    options: dict[Id, Option] = {}
    unsupported: tuple[str, ...] = ()  # Words of the system that must not pass as a label.
    combines: bool = False
    prepare: dict[Id, Formula] = {}  # Named values, worked out before the dice.
    let: dict[Id, Formula] = {}  # The same, after them.
    levels: dict[Id, Level] = Field(min_length=2)  # Best first.
    marks: Formula = "false"
    opposed: Opposed = Opposed()

    @property
    def adds_value(self) -> bool:
        """Whether a check's number is a bonus to the roll, and not a target or a pool."""
        return isinstance(self.dice, SumDice) and "value" in names_in(self.total)


class Variant(Frozen):
    name: Text
    check: dict[str, JsonValue] = {}  # Laid over the pack's check.


class SecondChance(Frozen):
    """Points that a stat `spends` on a roll already made or, with no such stat, a reroll."""

    name: Text
    allowed: Formula
    refusal: Text
    spends: Id | None = None
    most: Formula = "100"
