"""A fight while it is being played: a copy of its state, its dice, and what has happened."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from core.catalogue.entries import Creature
from core.combat.actors import Actor, Kit
from core.combat.events import Event
from core.combat.profiles import Profile
from core.combat.rulebook import Rulebook
from core.combat.state import Fight, Fighter, Result, Step
from core.locales import Refusal, plain
from core.rules import Sheet
from core.rules.schema.basics import Text

# How far marks have moved a maximum. A sheet that has it can be put right by a rest in any chat.
SHIFT = "max_hp_shift"
_NOBODY = Creature(name=Text(en="?"), stats={"max_hp": 1})


@dataclass(frozen=True)
class Manner:
    """Who decides what. The defaults suit a table with a human game master."""

    strict: bool = False  # Order, range and the action limit refuse, and an action ends the turn.
    plays_foes: bool = False
    unplayed: frozenset[str] = frozenset()  # Characters that code plays.
    asks: bool = True  # Players are offered their reactions. Otherwise code chooses.
    gives_experience: bool = True
    is_rehearsal: bool = False  # For the odds. Only then does code spend a character's slots.


@dataclass
class Combat:
    book: Rulebook
    fight: Fight
    sheets: Mapping[str, Sheet]  # By character.
    dice: Random
    manner: Manner = field(default_factory=Manner)
    kits: dict[str, Kit] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)  # Of characters, which no fight stores.
    events: list[Event] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.fight = self.fight.copy()
        self.rules = self.book.rules
        self.actors: dict[str, Actor] = {}
        self.last_attack: Event | None = None  # Damage is added to it, as it is dealt.
        self.stunts: set[tuple[str, str, str]] = set()
        self._left: list[Actor] = []
        self.defence_rolls: list[Event] = []
        for fighter in self.fight.fighters.values():
            fighter.name = self.names.get(fighter.character, fighter.name)
            self.seat(fighter)

    def seat(self, fighter: Fighter) -> Actor:
        key = f"character:{fighter.character}" if fighter.character else fighter.creature
        if key not in self.kits:
            sheet = self.sheets.get(fighter.character, Sheet()) if fighter.character else None
            self.kits[key] = Kit.of(Profile(self.book, sheet or self.creature(fighter.creature)))
        actor = self.actors[fighter.id] = Actor(fighter, self.kits[key], self.actors)
        # A flag that was taken off the sheet by hand has ended.
        for mark in fighter.marks if fighter.character else ():
            flags = self.book.flags
            mark.conditions = [c for c in mark.conditions if c not in flags or actor.stat(c)]
            actor.refresh()
        if sum(mark.max_hp for mark in fighter.marks) and not actor.stat(SHIFT):
            for mark in fighter.marks:  # They have rested elsewhere.
                mark.max_hp = 0
        return actor

    def leave(self, actor: Actor) -> None:
        del self.actors[actor.id], self.fight.fighters[actor.id]
        self._left.append(actor)

    def creature(self, key: str) -> Creature:
        return self.fight.creatures.get(key) or self.book.catalogue.creatures.get(key) or _NOBODY

    def tell(self, kind: str, who: Actor | None = None, **facts: Any) -> Event:
        self.events.append(event := Event(kind, who.name if who else "", **facts))
        return event

    def object(self, key: str, **values: object) -> None:
        """To something that a human game master may allow."""
        refusal = Refusal(f"fight.{key}", **values)
        if self.manner.strict:
            raise refusal
        self.tell("warning", detail=refusal.text(self.book.lang))

    def leave_to_hand(self, actor: Actor, what: Text, left: Text) -> None:
        """What code does not resolve is spelt out once in a fight, and after that only marked."""
        seen, key = self.fight.seen, f"by_hand:{what.en}"
        kind = "by_hand_again" if key in seen else "by_hand"
        if self.fight.is_on and key not in seen:
            seen.append(key)
        self.tell(kind, actor, what=(what,), causes=(left,))

    def next(self, *steps: Step) -> None:
        """These come before all that was waiting."""
        self.fight.agenda[:0] = steps

    def listed(self, actors: Iterable[Actor]) -> str:
        return plain(self.book.lang, "status.comma").join(each.name for each in actors)

    def new_spot(self) -> int:
        return 1 + max(each.spot for each in self.fight.fighters.values())

    def is_played_by_code(self, actor: Actor) -> bool:
        if character := actor.fighter.character:
            return character in self.manner.unplayed
        return self.manner.strict or (self.manner.plays_foes and actor.has_numbers)

    def playing(self, character: str) -> Actor | None:
        fighter = self.fight.played_as(character)
        return self.actors[fighter.id] if fighter else None

    @property
    def current(self) -> Actor | None:
        fighter = self.fight.current
        return self.actors[fighter.id] if fighter else None

    def foes_of(self, actor: Actor) -> list[Actor]:
        """Those who are standing."""
        others = self.actors.values()
        return [e for e in others if e.side != actor.side and e.is_standing and e.has_numbers]

    def side_of(self, actor: Actor) -> list[Actor]:
        return [e for e in self.actors.values() if e.side == actor.side and e.has_numbers]

    def engaged_with(self, actor: Actor) -> Iterator[Actor]:
        """Their foes who are."""
        spot = actor.fighter.spot
        return (each for each in (self.foes_of(actor) if spot else ()) if each.fighter.spot == spot)

    @property
    def result(self) -> Result | None:
        standing = None
        for each in self.actors.values():  # It is asked often, and the answer is mostly this one.
            if each.side != standing and each.has_numbers and each.is_standing:
                if standing:
                    return None
                standing = each.side
        counted = [each for each in self.actors.values() if each.has_numbers]
        if len({each.side for each in counted}) < 2:
            return None
        if standing == "party":
            return "won"
        has_fled = any(each.side == "party" and each.fighter.gone == "fled" for each in counted)
        return "fled" if has_fled else "lost"

    def finish(self) -> tuple[Fight, dict[str, Sheet]]:
        """The fight to store, and the sheets that have changed."""
        actors = (*self._left, *self.actors.values())
        sheets = {each.fighter.character: each.sheet_now() for each in actors if each.is_character}
        changed = {id: new for id, new in sheets.items() if new != self.sheets.get(id, new)}
        stored = self.fight.copy()
        for fighter in stored.fighters.values():
            if fighter.character:
                own, fighter.name = self.book.pack.stats, ""
                fighter.stats = {k: v for k, v in fighter.stats.items() if k not in own}
        return stored, changed
