"""The layout of a character sheet, and the limits on a new character."""

from typing import Any, Literal

from pydantic import PositiveInt, model_validator

from core.messages import Frozen
from core.rules.schema.basics import DiceText, Formula, Id, Text


class Rank(Frozen):
    """A word stored in place of a number. Its `value` may use `base`, the stat's default."""

    name: Text
    value: Formula
    cost: PositiveInt = 1


class Stat(Frozen):
    name: Text
    under: tuple[str, ...] = ()  # Headings that a card may put before any of its names.
    any_specialty: bool = False  # Whether `NAME (anything)` is still this stat.
    default: Formula = "0"
    derived: Formula | None = None
    min: Formula = "0"
    max: Formula = "999"
    out_of: Formula | None = None
    flag: bool = False
    ranks: tuple[Id, ...] = ()
    tags: tuple[Id, ...] = ()
    checkable: bool = False
    rating: Formula = "value"
    pairs_with: Id | None = None
    on_loss: Id | None = None  # The procedure that takes a typed loss, such as `hp-3`.
    roll: DiceText | None = None
    start: tuple[int, int] | None = None


class Group(Frozen):
    name: Text
    show: Literal["always", "when_set", "never"] = "always"
    summary: bool = False
    stats: dict[Id, Stat] = {}
    unlisted: Stat | None = None  # The pattern for stats that players name themselves.

    @model_validator(mode="before")
    @classmethod
    def _share_fields(cls, group: Any) -> Any:
        """The fields under `each` are the defaults of every stat in the group."""
        if not isinstance(group, dict) or not isinstance(group.get("each"), dict):
            return group
        group = dict(group)
        shared = group.pop("each")
        if isinstance(stats := group.get("stats"), dict):
            group["stats"] = {
                key: shared | stat if isinstance(stat, dict) else stat
                for key, stat in stats.items()
            }
        return group


class Budget(Frozen):
    """How many points a new character may hold above the defaults of one group."""

    points: Formula
    refunds: bool = False  # Whether a value below its default frees points.
    spread: bool = False  # Whether rolling up a character spends them at random.
