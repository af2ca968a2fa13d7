"""The kinds of entry, and a whole catalogue."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from core.catalogue.acts import Act, Key, NamedAct, Targets, Uses, Way
from core.catalogue.classes import CharacterClass, Creation, Race, Track
from core.catalogue.fight_rules import FightRules, Tactics
from core.messages import Frozen
from core.rules.schema.basics import DiceText, Formula, Id, Text, fold, spellings

Roll = Literal["attack", "attacked", "attacked_engaged", "attacked_afar", "check", "save"]
"""Their own attacks, those against them, and their other rolls."""
ROLLS = (*get_args(Roll), "damage")

Moment = Literal[
    "own_start", "own_end", "foe_start", "giver_start", "struck", "hits", "fells", "moves", "death"
]

Circumstance = Literal[
    "ally_engaged",
    "magic",
    "sunlight",
    "foe_hurt",
    "upper_hand",  # Advantage, or else an ally beside the foe and no disadvantage.
    "quarry",  # The foe bears something that the same act gave.
    "charging",  # They have run up to the foe this turn.
    "at_giver",
    "giver_stands",
    "unhindered",  # They can act and move.
    "unarmoured",
]

Deed = Literal[
    "act",
    "react",
    "move",
    "speak",
    "cast",
    "heal",
    "temp_hp",
    "provoke",
    "attack",
    "harm",
    "harm_giver",
    "near_giver",
    "attack_again",
    "do_both",  # Take an action and a bonus action in one turn.
    "be_reached",  # Nor reach anyone, but whoever holds them.
]


class Defences(Frozen):
    """Each lists damage types, or other words such as `nonmagical`."""

    immune: tuple[Key, ...] = ()
    resistant: tuple[Key, ...] = ()
    vulnerable: tuple[Key, ...] = ()
    absorbs: tuple[Key, ...] = ()  # It heals them instead.
    never: tuple[Key, ...] = ()  # Conditions.


class Endurance(Frozen):
    """A blow that would drop them leaves them at 1."""

    most: PositiveInt | None = None  # Damage.
    save: Id | None = None
    dc: Formula = "0"  # It may use `damage`.
    unless: tuple[Key, ...] = ()  # Types of damage.
    unless_critical: bool = False


class Decoys(Frozen):
    """An attack may find one of these in their place, which a hit destroys."""

    from_rolls: tuple[PositiveInt, ...]  # Of a d20: with all of them left, then one fewer…
    defence: DiceText


class Condition(Defences):
    """A state that a creature is in, or a trait that it always has."""

    name: Text
    includes: tuple[Key, ...] = ()  # Other conditions.
    stages: dict[PositiveInt, Key] = {}  # If the sheet counts its levels: what each one brings.
    leaves: tuple[Key, ...] = ()  # Conditions that follow it, for their next turn.
    edge: dict[Roll | Id, Annotated[int, Field(ge=-9, le=9)]] = {}  # On a roll, or a stat's.
    # Or to a stat, such as `ac`. A formula may use the `slot` of the spell that gave it.
    adds: dict[Roll | Literal["damage"] | Id, DiceText] = {}
    deals: Key | None = None  # The type of the damage that it adds, if not the weapon's.
    weakens: bool = False  # Their attacks deal half.
    enchants: bool = False  # Their weapons are magical.
    at_least: dict[Id, DiceText] = {}  # If it is only for the unarmoured, a shield adds to it.
    speed: int | Literal["quarter", "half", "double"] = 0  # A number is in feet.
    grows: int = 0  # Sizes.
    fails: tuple[Id, ...] = ()  # Saves.
    evades: tuple[Id, ...] = ()  # Saves for half, which mean none if passed and half if failed.
    passes_saves: bool = False  # One that they fail, for one of its `uses`.
    endures: Endurance | None = None
    shares_harm: bool = False  # Its giver takes as much damage as they do.
    heals_most: bool = False  # Dice that heal them count as their highest.
    heals_more: NonNegativeInt = 0  # Their spells heal so much more, and their slot's level.
    decoys: Decoys | None = None
    ward: Id | None = None  # A save that a foe must pass to single them out.
    stops: tuple[Key, ...] = ()  # Spells.
    cannot: tuple[Deed, ...] = ()
    is_hold: bool = False  # Its giver drags them along, and lets go if put out of action.
    defeats: bool = False  # Whoever has it no longer counts as standing.
    shaken_off: bool = False  # It ends as their turn starts, if they can move.
    helpless: bool = False  # A hit by an engaged foe is a critical.
    once: bool = False  # It is used up by the first roll that it changes.
    once_a_turn: bool = False  # What it adds to damage, and what a hit sets off.
    # The only attacks that it changes:
    weapons: Literal["any", "melee", "ranged", "finesse", "strong"] | None = None
    actions: tuple[Key, ...] = ()  # or these: a creature's actions, or spells.
    against: tuple[Key, ...] = ()  # It changes only saves against these conditions or damage types.
    versus: Targets | None = None  # The only foes against whom it counts.
    foiled_by: tuple[Key, ...] = ()  # A foe's senses.
    only_if: Circumstance | None = None
    as_bonus: tuple[Key, ...] = ()  # The catalogue's `acts` that they may take as a bonus action.
    triggers: dict[Moment, Act] = {}
    stopped_by: tuple[Key, ...] = ()  # Its triggers: by a condition, or damage since their turn.
    grants: NamedAct | None = None  # Something that they can do while it lasts.
    draws: dict[Key, PositiveInt] = {}  # What that takes of a trait's counter, if not 1 of its own.
    dc: Formula | None = None  # Of its saves, if not that of their spells.
    uses: Uses | None = None
    note: Text | None = None
    by_hand: Text | None = None


class Casting(Frozen):
    dc: PositiveInt | None = None
    bonus: int | None = None
    level: PositiveInt = 1  # For cantrips.
    slots: tuple[NonNegativeInt, ...] = ()  # From the first level up.
    spells: tuple[Key, ...] = ()  # Cast from slots, or cantrips.
    at_will: tuple[Key, ...] = ()
    daily: dict[Key, PositiveInt] = {}


class Legendary(Frozen):
    name: Text
    points: PositiveInt = 1
    does: Key | Act  # One of its actions, or something else.


class Creature(Defences):
    name: Text
    size: Key | None = None
    kind: Key | None = None
    challenge: NonNegativeFloat | None = None
    xp: NonNegativeInt = 0
    stats: dict[Id, int]  # By the pack's ids, as on a character's sheet.
    hit_dice: DiceText | None = None
    speed: dict[Key, NonNegativeInt] = {}  # In feet.
    senses: dict[Key, PositiveInt] = {}
    languages: Text | None = None
    traits: tuple[Key | Condition, ...] = ()
    actions: dict[Key, NamedAct] = {}  # Bonus actions and reactions too.
    multiattack: tuple[dict[Key, PositiveInt], ...] = ()  # Each is one way to take its action.
    legendary: tuple[Legendary, ...] = ()
    casting: tuple[Casting, ...] = ()
    tactics: Tactics | None = None  # With none, those of its kind.
    on_sight: dict[Id, str] = {}  # The pack's procedures, such as `sanity: 1/1d6`.


class Spell(Act):
    name: Text
    level: NonNegativeInt
    school: Key
    classes: tuple[Key, ...] = ()
    casting_time: Text | None = None  # If its cost is `long`.
    range: Text
    area: Text | None = None
    components: str = ""
    duration: Text
    ritual: bool = False
    ways: dict[Key, Way] = {}


class Armour(Frozen):
    ac: PositiveInt  # Or, for a shield, what it adds.
    most_dex: NonNegativeInt | None = None
    strength: NonNegativeInt = 0


class Gear(Frozen):
    name: Text
    kinds: tuple[Key, ...] = ()  # Such as `martial`, `finesse` or `rare`.
    price: dict[Id, NonNegativeInt] = {}  # By the pack's coins.
    lot: PositiveInt = 1  # How many that price and weight are for.
    pounds: NonNegativeFloat = 0
    range: tuple[PositiveInt, PositiveInt] | None = None  # In feet: the usual, and the longest.
    use: Act | None = None
    two_handed: DiceText | None = None
    rapid: PositiveInt = 1  # The most shots in one action.
    armour: Armour | None = None
    soak: NonNegativeInt = 0  # Its wearer's `armour`, in rules that soak damage.
    contents: dict[Key, PositiveInt] = {}
    by_hand: Text | None = None


Entry = Creature | Spell | Gear | Condition | Track


class Catalogue(Frozen):
    creatures: dict[Key, Creature] = {}
    spells: dict[Key, Spell] = {}
    gear: dict[Key, Gear] = {}
    conditions: dict[Key, Condition] = {}
    traits: dict[Key, Condition] = {}  # Those that several creatures share.
    words: dict[Key, Text] = {}
    acts: dict[Key, NamedAct] = {}  # What anyone can do, such as dodge.
    fights: FightRules | None = None
    classes: dict[Key, CharacterClass] = {}
    subclasses: dict[Key, Track] = {}
    races: dict[Key, Race] = {}  # Subraces too.
    creation: Creation = Creation()

    @cached_property
    def spell_keys(self) -> dict[str, str]:
        """By each folded spelling."""
        return {fold(word): key for word, key in spellings(self.spells).items()}

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        kinds = (self.creatures, self.spells, self.gear, self.conditions, self.traits)
        tracks = (self.classes, self.subclasses, self.races)
        return tuple(entry for each in (*kinds, *tracks) for entry in each.values())

    @cached_property
    def _by_name(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {}
        for entry in self.entries:
            for name in {*map(fold, entry.name.spellings)}:
                found.setdefault(name, []).append(entry)
        return found

    def named(self, name: str) -> list[Entry]:
        """There may be several, as Shield is both a spell and armour."""
        return self._by_name.get(fold(name), [])

    def containing(self, part: str) -> list[Entry]:
        """Those whose names begin with it come first, and then the shortest."""
        part = fold(part)
        names = (name for name in self._by_name if part in name)
        ordered = sorted(names, key=lambda name: (not name.startswith(part), len(name), name))
        return [*{id(each): each for name in ordered for each in self._by_name[name]}.values()]

    @property
    def spellings(self) -> list[str]:
        return [word for entry in self.entries for word in entry.name.spellings]
