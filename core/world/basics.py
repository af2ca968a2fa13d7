"""Audiences, variables, and what it means for a change to be refused."""

from typing import Annotated, Literal, Self

from pydantic import Field, StrictBool, StrictInt, model_validator

from core.locales import Refusal
from core.messages import Frozen
from core.rules.belongings import Item

MAX_NUMBER = 1_000_000_000
MAX_TEXT = 300
MAX_ITEMS = 40

Audience = Literal["table", "screen"] | tuple[str, ...]
"""Who knows a thing: everyone, nobody in front of the screen, or the named characters."""

Value = StrictBool | StrictInt | str | tuple[str, ...]
VariableType = Literal["number", "flag", "text", "list"]

_BLANK: dict[VariableType, Value] = {"number": 0, "flag": False, "text": "", "list": ()}


class Illegal(Exception):
    """An effect that the rules forbid. The reason may hold secrets: it is not for players."""


class GateShut(Illegal):
    """A reveal that has not been earned."""


def knows(viewer: Audience, audience: Audience) -> bool:
    """Whether all of `viewer` may see a thing that belongs to `audience`."""
    if viewer == "screen" or audience == "table":
        return True
    return isinstance(viewer, tuple) and isinstance(audience, tuple) and {*viewer} <= {*audience}


class Appearance(Frozen):
    """What an audience believes that a character carries, once that has changed out of sight."""

    to: Audience
    items: tuple[Item, ...]
    money: dict[str, int]


class Variable(Frozen):
    name: str  # By default, its id.
    meaning: str = ""  # What it stands for.
    # A `flag` is true or false. A text holds 300 characters, and a list 40 entries.
    type: VariableType = "number"
    value: Value | None = None  # At the start. With none: 0, false or empty.
    min: int = 0  # The lowest that a number goes.
    max: int = MAX_NUMBER  # The highest that a number goes.
    step: int | None = None  # The most that the Referee may move it in one turn.
    tick: int = 0  # Added on each turn that takes time, which makes it a clock.
    audience: Audience = "table"  # Who sees it. A list names characters.
    pinned: bool = False  # Always in the prompts, however long it lies untouched.
    locked: bool = False  # Only the seed's own effects change it.

    @property
    def start(self) -> Value:
        if self.value is not None:
            return self.value
        return self.clamp(0) if self.type == "number" else _BLANK[self.type]

    @property
    def each_turn(self) -> int:
        """Its `tick`, within what one effect may add."""
        return max(-MAX_NUMBER, min(MAX_NUMBER, self.tick))

    def clamp(self, number: int) -> int:
        return max(self.min, min(self.max, number))

    def fault(self, value: Value) -> Refusal | None:
        """Why this variable cannot hold `value`, if it cannot."""
        if type(value) is not type(_BLANK[self.type]):
            return Refusal(f"illegal.wants_{self.type}", name=self.name)
        if type(value) is int and value != self.clamp(value):
            return Refusal("illegal.range", name=self.name, min=self.min, max=self.max, value=value)
        if isinstance(value, str) and len(value) > MAX_TEXT:
            return Refusal("illegal.long", name=self.name, limit=MAX_TEXT)
        if isinstance(value, tuple) and len(value) > MAX_ITEMS:
            return Refusal("illegal.many", name=self.name, limit=MAX_ITEMS)
        return None

    @model_validator(mode="after")
    def _holds_its_start(self) -> Self:
        if self.min > self.max:
            raise ValueError(Refusal("illegal.no_range", name=self.name))
        if fault := self.fault(self.start):
            raise ValueError(fault)
        return self


MAX_PICTURES = 40
MAX_PICTURE_TITLE = 80


class Picture(Frozen):
    """A keeper's own: the portrait of `npc`, or else a handout for `audience`."""

    file: Annotated[str, Field(max_length=40)]
    title: Annotated[str, Field(min_length=1, max_length=MAX_PICTURE_TITLE)]
    npc: str | None = None
    audience: Audience = "table"

    def is_replaced_by(self, other: "Picture") -> bool:
        if self.npc or other.npc:
            return self.npc == other.npc
        return (self.title, self.audience) == (other.title, other.audience)
