"""What happened, as data. None of it holds a foe's numbers, so all of it may be shown."""

from dataclasses import dataclass, field

from core.dice import Roll
from core.rules import CheckResult
from core.rules.schema.basics import Text


@dataclass(slots=True)
class Event:
    kind: str  # Its sentence is the locale's `fight_events.KIND`.
    who: str = ""
    whom: str = ""
    what: tuple[Text | str, ...] = ()
    number: int = 0
    health: str = ""
    check: CheckResult | None = None
    causes: tuple[Text | str, ...] = ()  # Of an edge or a bonus. A string is a locale key.
    rolls: list[tuple[Roll, Text | None]] = field(default_factory=list)
    detail: str = ""  # Markdown, from one of the pack's procedures.
