"""The kinds of entry, and a whole catalogue."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from core.catalogue.acts import Act, Key, NamedAct, Targets, Uses, Way
from core.catalogue.classes import CharacterClass, Creation, Race, Track
from core.catalogue.fight_rules import FightRules, Tactics
from core.messages import Frozen
from core.rules.schema.basics import DiceText, Formula, Id, Text, fold, spellings

Roll = Literal[
    "attack",  # Their own attacks.
    "attacked",  # Those against them.
    "attacked_engaged",
    "attacked_afar",
    "check",
    "save",
]
ROLLS = (*get_args(Roll), "damage")

Moment = Literal[
    "own_start", "own_end", "foe_start", "giver_start", "struck", "hits", "fells", "moves", "death"
]

Circumstance = Literal[
    "ally_engaged",  # An ally is beside the foe.
    "magic",  # Against magic.
    "sunlight",
    "foe_hurt",
    "upper_hand",  # Advantage, or else an ally beside the foe and no disadvantage.
    "quarry",  # The foe bears something that the same act gave.
    "charging",  # They have run up to the foe this turn.
    "at_giver",  # Against whoever gave it.
    "giver_stands",  # Whoever gave it is not down.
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
    "provoke",  # Draw an opportunity attack.
    "attack",
    "harm",
    "harm_giver",
    "near_giver",  # Come closer to whoever gave it.
    "attack_again",  # Make more than one attack in an action.
    "do_both",  # Take an action and a bonus action in one turn.
    "be_reached",  # Nor can they reach anyone but whoever holds them.
]


class Defences(Frozen):
    immune: tuple[Key, ...] = ()  # Types of damage, or words such as `nonmagical`, that do nothing.
    resistant: tuple[Key, ...] = ()  # Types of damage that are halved.
    vulnerable: tuple[Key, ...] = ()  # Types of damage that are doubled.
    absorbs: tuple[Key, ...] = ()  # Types of damage that heal them instead.
    never: tuple[Key, ...] = ()  # Conditions that they cannot be given.


class Endurance(Frozen):
    """A blow that would drop them leaves them at 1."""

    most: PositiveInt | None = None  # The most damage that they can endure.
    save: Id | None = None  # A save that they must pass.
    dc: Formula = "0"  # Of that save. It may use `damage`.
    unless: tuple[Key, ...] = ()  # Types of damage that they cannot endure.
    unless_critical: bool = False  # They cannot endure a critical.


class Decoys(Frozen):
    """An attack may find one of these in their place, which a hit destroys."""

    # The least d20 that finds one: with all of them left, then with one fewer, and so on.
    from_rolls: tuple[PositiveInt, ...]
    defence: DiceText  # What an attack must reach to hit one.


class Condition(Defences):
    """A state that a creature is in, or a trait that it always has."""

    name: Text  # By default, its key. A trait written out in a creature needs one.
    includes: tuple[Key, ...] = ()  # Other conditions that come with it.
    stages: dict[PositiveInt, Key] = {}  # If the sheet counts its levels: what each one brings.
    leaves: tuple[Key, ...] = ()  # Conditions that follow it, for their next turn.
    # Advantage, or if negative disadvantage, on a kind of roll or on a stat's.
    edge: dict[Roll | Id, Annotated[int, Field(ge=-9, le=9)]] = {}
    # What it adds to a kind of roll, to `damage`, or to a stat such as `ac`. A formula may use the
    # `slot` of the spell that gave it.
    adds: dict[Roll | Literal["damage"] | Id, DiceText] = {}
    deals: Key | None = None  # The type of the damage that it adds, if not the weapon's.
    weakens: bool = False  # Their attacks deal half.
    enchants: bool = False  # Their weapons are magical.
    # The least that these stats count as. If it is only for the unarmoured, a shield adds to it.
    at_least: dict[Id, DiceText] = {}
    # Changes their speed. A number is in feet.
    speed: int | Literal["quarter", "half", "double"] = 0
    grows: int = 0  # They are so many sizes larger.
    fails: tuple[Id, ...] = ()  # Saves that they always fail.
    # Saves for half damage, which now mean none if passed and half if failed.
    evades: tuple[Id, ...] = ()
    passes_saves: bool = False  # They may pass a save that they fail, for one of its `uses`.
    endures: Endurance | None = None  # They can stay on their feet.
    shares_harm: bool = False  # Its giver takes as much damage as they do.
    heals_most: bool = False  # Dice that heal them count as their highest.
    heals_more: NonNegativeInt = 0  # Their spells heal so much more, and their slot's level.
    decoys: Decoys | None = None  # False images of them.
    ward: Id | None = None  # A save that a foe must pass to single them out.
    stops: tuple[Key, ...] = ()  # Spells that do nothing to them.
    cannot: tuple[Deed, ...] = ()  # What they cannot do.
    is_hold: bool = False  # Its giver drags them along, and lets go if put out of action.
    defeats: bool = False  # Whoever has it no longer counts as standing.
    shaken_off: bool = False  # It ends as their turn starts, if they can move.
    helpless: bool = False  # A hit by an engaged foe is a critical.
    once: bool = False  # It is used up by the first roll that it changes.
    once_a_turn: bool = False  # What it adds to damage, or a hit sets off, counts once a turn.
    # It changes only these attacks. `finesse` includes shots, and `strong` is melee by strength.
    weapons: Literal["any", "melee", "ranged", "finesse", "strong"] | None = None
    actions: tuple[Key, ...] = ()  # It changes only these actions of a creature, or these spells.
    against: tuple[Key, ...] = ()  # It changes only saves against these conditions or damage types.
    versus: Targets | None = None  # The only foes against whom it counts.
    foiled_by: tuple[Key, ...] = ()  # It does not count against a foe with one of these senses.
    only_if: Circumstance | None = None  # It counts only then.
    as_bonus: tuple[Key, ...] = ()  # The catalogue's `acts` that they may take as a bonus action.
    # What happens as their turn starts or ends, as a foe's or its giver's starts, or when they are
    # struck, hit, fell someone, move or die.
    triggers: dict[Moment, Act] = {}
    # Conditions, or types of damage taken since their turn, that stop its `triggers`.
    stopped_by: tuple[Key, ...] = ()
    grants: NamedAct | None = None  # Something that they can do while it lasts.
    # What `grants` takes of a trait's counter, if not 1 of its own.
    draws: dict[Key, PositiveInt] = {}
    dc: Formula | None = None  # Of its saves, if not that of their spells.
    uses: Uses | None = None  # How often it can be used.
    note: Text | None = None  # What it does that has no bearing on a fight's numbers.
    by_hand: Text | None = None  # Whatever the fields cannot say, for the game master to rule on.


class Casting(Frozen):
    dc: PositiveInt | None = None  # Of saves against its spells.
    bonus: int | None = None  # To hit with its spells.
    level: PositiveInt = 1  # As a caster, which makes its cantrips grow.
    slots: tuple[NonNegativeInt, ...] = ()  # How many of each level, from the first up.
    spells: tuple[Key, ...] = ()  # Cast from slots, or cantrips.
    at_will: tuple[Key, ...] = ()  # Spells that it casts for nothing.
    daily: dict[Key, PositiveInt] = {}  # Spells that it casts so many times a day.


class Legendary(Frozen):
    name: Text
    points: PositiveInt = 1  # What it costs of the creature's legendary actions.
    does: Key | Act  # One of its actions, or something else.


class Creature(Defences):
    name: Text  # By default, its key.
    size: Key | None = None  # One of the `sizes` in the rules for a fight.
    kind: Key | None = None  # Such as `beast` or `undead`.
    challenge: NonNegativeFloat | None = None  # Its challenge rating.
    xp: NonNegativeInt = 0  # The experience for beating it.
    # By the pack's ids, as on a character's sheet. By default, just what `hp`, `ac` and `armour`
    # give.
    stats: dict[Id, int]
    hit_dice: DiceText | None = None  # Shown beside its hit points.
    speed: dict[Key, NonNegativeInt] = {}  # In feet, for each way of moving.
    senses: dict[Key, PositiveInt] = {}  # In feet.
    languages: Text | None = None  # Shown by `/lookup`.
    traits: tuple[Key | Condition, ...] = ()  # Each is a key under `traits`, or is written out.
    actions: dict[Key, NamedAct] = {}  # Bonus actions and reactions too.
    # Each is one way to take its action: `[{bite: 1, claw: 2}]`.
    multiattack: tuple[dict[Key, PositiveInt], ...] = ()
    legendary: tuple[Legendary, ...] = ()  # What it can do between others' turns.
    casting: tuple[Casting, ...] = ()  # Its spells.
    tactics: Tactics | None = None  # How code plays it. With none, as others of its kind.
    # The pack's procedures for whoever sees it, such as `sanity: 1/1d6`.
    on_sight: dict[Id, str] = {}


class Spell(Act):
    name: Text  # By default, its key.
    level: NonNegativeInt  # By default 0, a cantrip.
    school: Key  # By default, `magic`.
    classes: tuple[Key, ...] = ()  # Those that can learn it.
    casting_time: Text | None = None  # If its cost is `long`.
    range: Text  # As `/lookup` shows it. By default, its `reach`.
    area: Text | None = None  # As `/lookup` shows it.
    components: str = ""  # As `/lookup` shows them.
    duration: Text  # As `/lookup` shows it. By default, instant.
    ritual: bool = False  # It can be cast as a ritual.
    ways: dict[Key, Way] = {}  # A caster types one after the spell's name.


class Armour(Frozen):
    ac: PositiveInt  # The armour class that it gives or, for a shield, what it adds.
    most_dex: NonNegativeInt | None = None  # The most of a Dexterity modifier that is added.
    strength: NonNegativeInt = 0  # The score that it calls for.


class Gear(Frozen):
    name: Text  # By default, its key.
    kinds: tuple[Key, ...] = ()  # Such as `martial`, `finesse` or `rare`.
    price: dict[Id, NonNegativeInt] = {}  # By the pack's coins.
    lot: PositiveInt = 1  # How many that price and weight are for.
    pounds: NonNegativeFloat = 0  # Its weight.
    range: tuple[PositiveInt, PositiveInt] | None = None  # In feet: the usual, and the longest.
    use: Act | None = None  # What it does in a fight.
    two_handed: DiceText | None = None  # Its damage, if its wielder has no shield.
    rapid: PositiveInt = 1  # The most shots in one action.
    armour: Armour | None = None  # If it is worn for armour class.
    soak: NonNegativeInt = 0  # Its wearer's `armour`, in rules that soak damage.
    contents: dict[Key, PositiveInt] = {}  # The other gear that it holds, and how many of each.
    by_hand: Text | None = None  # Whatever the fields cannot say, for the game master to rule on.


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
    def spell_lists(self) -> dict[str, list[str]]:
        """The keys of each class's spells."""
        lists: dict[str, list[str]] = {}
        for key, spell in self.spells.items():
            for each in spell.classes:
                lists.setdefault(each, []).append(key)
        return lists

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
