"""How a check is rolled and judged."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue, field_validator

from core.expr import names_in
from core.messages import Frozen
from core.rules.schema.basics import Formula, Id, Text

Grade = Literal["success", "partial", "failure"]


class SumDice(Frozen):
    """Dice added up. Each point of edge adds a die, and the best or worst are kept."""

    kind: Literal["sum"]
    count: int = Field(1, ge=1, le=10)  # How many dice.
    sides: int = Field(ge=2, le=100)  # Of each die.


class PercentileDice(Frozen):
    """Tens and units, where low is good. Each point of edge adds a tens die."""

    kind: Literal["percentile"]


class PoolDice(Frozen):
    """Dice judged one by one, by formulas that may use `face`."""

    kind: Literal["pool"]
    sides: int = Field(ge=2, le=100)  # Of each die.
    size: Formula  # How many dice, up to 50. It says what `edge` does, too.
    hits: Formula  # What a die is worth. `roll` is their sum, up to 100.
    flaw: Formula = "false"  # Whether a die counts in `flaws`.
    again: Formula = "false"  # Whether a die brings another. One brings at most 20.


class Difficulty(Frozen):
    name: Text
    target: Formula  # The number to beat. It may use `value`.
    modifier: int = 0  # Added to `value`.


class Level(Frozen):
    name: Text
    grade: Grade  # What it means for the story.
    when: Formula = "true"  # Whether a roll has reached it.


class Edge(Frozen):
    # The word for a point in the roller's favour.
    up: Text = Text(en="advantage", zh="优势", also=("adv", "優勢"))
    # The word for a point against them.
    down: Text = Text(en="disadvantage", zh="劣势", also=("dis", "劣勢"))
    most: int = Field(1, ge=0, le=9)  # Points, either way.
    imposed: Formula = "0"  # The edge that the sheet's conditions give. It may use `skill`.


class Option(Frozen):
    """A word typed with a check: a switch, or with `range` a word and a number."""

    name: Text
    default: int = 0  # Its number, if it is not typed.
    range: tuple[int, int] | None = None  # The least and the most that may be typed.
    spends: Id | None = None  # The stat that pays for it.


class Opposed(Frozen):
    # Tried in order, until one side's is higher. `first` is true for the side that began.
    compare: tuple[Formula, ...] = ("total",)
    can_win: Formula = "true"  # Whether a side's roll can win at all.


class CheckRule(Frozen):
    # What is rolled. Its `kind` says which.
    dice: Annotated[SumDice | PercentileDice | PoolDice, Field(discriminator="kind")]
    total: Formula = "roll + value"  # What the roll comes to.
    # How the numbers are shown, with `{dice}`, `{roll}`, `{value}`, `{total}` and `{target}`.
    # `{value:+}` adds a sign. `{dice_total}` is `{dice} = {total}`, but shows a lone die once.
    line: Text = Text(
        en="{dice} {value:+} = {total} against {target}",
        zh="{dice} {value:+} = {total}，目标 {target}",
    )
    difficulties: dict[Id, Difficulty] = Field(min_length=1)  # The first is the default.
    # The word before a typed target, as in `dc 15`.
    target_name: Text = Text(en="DC", zh="难度", also=("difficulty", "diff", "vs", "難度"))
    target_range: tuple[int, int] = (0, 999)  # The least and the most that a typed target may be.
    edge: Edge = Edge()  # Advantage, bonus dice and the like.
    options: dict[Id, Option] = {}  # By id, which formulas can use.
    # Words of the system that the pack cannot roll. A check with one is refused, so that it never
    # passes as a label.
    unsupported: tuple[str, ...] = ()
    combines: bool = False  # A check may add stats, as in `dexterity+brawl`.
    prepare: dict[Id, Formula] = {}  # Named values, worked out in order before the dice.
    # Named values, worked out after the dice. Only `levels` and later `let` entries see them.
    let: dict[Id, Formula] = {}
    # The results, best first. A roll gets the first that it reaches, or else the last.
    levels: dict[Id, Level] = Field(min_length=2)
    marks: Formula = "false"  # Whether the roll marks the skill for growth.
    opposed: Opposed = Opposed()  # Who wins when two characters roll against each other.

    @field_validator("line")
    @classmethod
    def _upgraded(cls, line: Text) -> Text:
        """Packs and stored games from before `{dice_total}` spell it out, and mean the same."""
        en, zh = (each.replace("{dice} = {total}", "{dice_total}") for each in (line.en, line.zh))
        return line.but(en=en, zh=zh)

    @property
    def adds_value(self) -> bool:
        """Whether a check's number is a bonus to the roll, and not a target or a pool."""
        return isinstance(self.dice, SumDice) and "value" in names_in(self.total)


class Variant(Frozen):
    name: Text
    check: dict[str, JsonValue] = {}  # Merged over the pack's `check`, as `extends` merges.


class SecondChance(Frozen):
    """Points that a stat `spends` on a roll already made or, with no such stat, a reroll."""

    name: Text
    allowed: Formula  # Whether this roll can have it.
    refusal: Text  # What is shown if it cannot.
    # The stat that pays. The roll is judged again with the points as `spent`, so `total` must use
    # that.
    spends: Id | None = None
    most: Formula = "100"  # Points that can be spent.
