"""What a sheet holds beside its numbers."""

from typing import Annotated, Literal

from pydantic import Field

from core.messages import Frozen

MAX_ITEMS = 200
MAX_GIFTS = 200
MAX_SPELLS = 200
MAX_FEATURES = 200
MAX_ENTRIES = 50  # Of texts, of counters and of formulas, each.
MAX_LABEL = 80
MAX_TEXT = 2000
MAX_COUNT = 1_000_000_000

Label = Annotated[str, Field(min_length=1, max_length=MAX_LABEL)]
Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Rest = Literal["short", "long"]


class Counter(Frozen):
    """Something that is used up, such as Ki or arrows."""

    value: Count
    most: Count
    refills: Rest | None = None  # On such a rest, or a longer one.


class Item(Frozen):
    name: Label
    count: Annotated[Count, Field(ge=1)] = 1
    kind: Literal["weapon", "armour", "gear"] = "gear"
    equipped: bool = False
    story_id: Annotated[str, Field(max_length=40)] = ""  # If it is a seed's own, locked item.
