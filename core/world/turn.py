"""A turn as data, from the actions to the brief that the storytellers get."""

from typing import Literal

from pydantic import FiniteFloat

from core.combat.state import Order
from core.messages import Frozen, Person
from core.rules import CheckResult, Grade, SheetChange
from core.world.effects import Reveal, StoryEffect
from core.world.news import News
from core.world.ruling import ActionKind
from core.world.seed import PlotStep, Stakes

Source = Literal["model", "author", "rules", "fallback", "keeper"]


class Style(Frozen):
    """How a table likes its story told."""

    length: Literal["short", "medium", "long"] = "medium"
    tone: str = ""


class Action(Frozen):
    input_id: str
    person: Person | None  # None for a companion, whose deed the Referee chooses.
    character: str
    name: str
    text: str
    scene: tuple[str, ...] = ()  # If it is private, the characters who share it.
    at: FiniteFloat = 0
    order: Order | None = None  # If it came by a fight's button or command.
    for_referee: bool = False  # Code takes that order's cost, and cannot say what it does.

    @property
    def needs_no_ruling(self) -> bool:
        return self.order is not None and not self.for_referee


class Line(Frozen):
    """An NPC's turn to speak. `scripted` means that `intent` is the author's own words."""

    npc: str
    intent: str = ""
    scripted: bool = False


class Branch(Frozen):
    beat: tuple[str, ...] = ()
    effects: tuple[StoryEffect, ...] = ()
    lines: tuple[Line, ...] = ()
    by_stakes: bool = False  # The Referee was to write it, and so far the stakes stand in.

    @property
    def reveals(self) -> set[str]:
        return {each.secret for each in self.effects if isinstance(each, Reveal)}


Fate = Grade | Literal["pushed"]
FATES: tuple[Fate, ...] = ("success", "partial", "failure", "pushed")  # The best first.
LOST: tuple[Fate, ...] = ("failure", "pushed")


class Rolled(Frozen):
    """One character's dice for a check."""

    character: str
    result: CheckResult
    changes: tuple[SheetChange, ...] = ()  # Its costs and growth marks, which land with the turn.
    chooser: str | None = None  # The person who may still spend Luck on it, or roll again.

    @property
    def fate(self) -> Fate:
        rerolled = self.result.second_chance and not self.result.spent
        return "pushed" if rerolled and self.result.grade == "failure" else self.result.grade


class Edge(Frozen):
    """Why a check is easier or harder, in words that its table may read."""

    text: str
    by: int


class Attempt(Frozen):
    """One action's vetted ruling. Its stakes are fixed before any die is rolled."""

    action: Action
    kind: ActionKind = "attempt"
    move: str | None = None
    check: Stakes | None = None
    edges: tuple[Edge, ...] = ()
    stakes: str = ""  # What failure costs.
    reveals: str | None = None  # The secret that success finds.
    unresolved: bool = False  # Its outcome has yet to be written.
    branches: dict[Fate, Branch] = {}
    void: bool = False  # The ruling broke the rules, so none of it counts.
    rolls: tuple[Rolled, ...] = ()

    @property
    def plays(self) -> bool:
        return self.kind in ("attempt", "talk", "look")

    @property
    def hidden(self) -> bool:
        return self.check is not None and self.check.hidden

    @property
    def fates(self) -> dict[Fate, list[str]]:
        """Each outcome that came up, the best first, with the characters that it came up for."""
        found = {fate: [r.character for r in self.rolls if r.fate == fate] for fate in FATES}
        fates = {fate: characters for fate, characters in found.items() if characters}
        return fates or {"success": [self.action.character]}

    @property
    def outcomes(self) -> list[Branch]:
        """Those that have come up or, before the dice, that could."""
        return [*map(self.branch, self.fates)] if self.rolls else [*self.branches.values()]

    def branch(self, fate: Fate) -> Branch:
        return self.branches.get(fate) or self.branches.get("failure") or Branch()


class Plan(Frozen):
    source: Source
    attempts: tuple[Attempt, ...]
    planned: dict[str, PlotStep] = {}
    held_back: tuple[str, ...] = ()  # What the Screen and the gates stopped; for the keeper alone.

    @property
    def scene(self) -> tuple[str, ...]:
        return self.attempts[0].action.scene if self.attempts else ()

    @property
    def by_model(self) -> bool:
        """Whether a model is running this turn, even if its moves needed no ruling."""
        return self.source in ("model", "author")

    @property
    def choosers(self) -> set[str]:
        return {roll.chooser for each in self.attempts for roll in each.rolls if roll.chooser}

    def with_attempt(self, place: int, attempt: Attempt) -> "Plan":
        return self.but(attempts=(*self.attempts[:place], attempt, *self.attempts[place + 1 :]))


class Deed(Frozen):
    """What one action came to, as the whole table may know it."""

    action: Action
    who: str
    kind: ActionKind
    grade: Grade | None = None
    roll: str = ""
    beat: tuple[str, ...] = ()
    harm: tuple[str, ...] = ()  # What the rules did to characters' sheets.
    scripted: bool = False
    void: bool = False

    @property
    def is_talk(self) -> bool:
        return self.kind == "talk" and not (self.grade or self.scripted or self.harm)


class Brief(Frozen):
    deeds: tuple[Deed, ...]
    events: tuple[str, ...] = ()  # What hooks and countdowns brought about.
    news: tuple[News, ...]
    lines: tuple[Line, ...]
    listeners: tuple[str, ...] = ()  # The NPCs who were there for the actions,
    witnesses: tuple[str, ...] = ()  # and those who were there for what came of them.
    narrated: bool = False  # The Narrator has a part, even if the deeds that are left are all talk.
    fought: bool = False  # Its deeds' `harm` has the events of a fight.
    ends_fight: bool = False  # Then its `events` tell how, and come before what that led to.
    put_off: bool = False  # A fight waits on a player, so its events are told with the next ones.
