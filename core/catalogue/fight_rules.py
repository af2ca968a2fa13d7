"""How one system's fights are resolved. Checks and harm themselves are its rule pack's."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from core.catalogue.acts import Key
from core.messages import Frozen
from core.rules.schema.basics import DiceText, Formula, Id, Text


class Tactics(Frozen):
    strikes: Literal["nearest", "weakest", "anyone"] = "nearest"  # Which foe it attacks.
    # The share of its side's health at which it gives up. With 0, it never does.
    breaks_at: Annotated[float, Field(ge=0, le=1)] = 0
    then: Literal["flees", "yields"] = "flees"  # What it does on giving up.


class FightStat(Frozen):
    """One that the pack's sheet lacks, such as a creature's armour."""

    name: Text
    default: Formula = "0"  # For whoever has no value of their own.


class Wielding(Frozen):
    """How a character attacks with a weapon of this `kind`, or this sort of `attack`."""

    kind: Key | None = None  # One of a weapon's `kinds`.
    attack: Literal["melee", "ranged", "either"] | None = None  # A sort of attack.
    skills: Annotated[tuple[Id, ...], Field(min_length=1)]  # What they roll. They use their best.
    mod: Formula = "0"  # The `mod` in the weapon's damage: a number, or dice.


class Spellcasting(Frozen):
    skill: Id  # What a spell's attack rolls.
    dc: Formula  # Of saves against a character's spells.
    mod: Formula  # The `mod` in a spell's dice.
    level: Formula  # A character's level as a caster.
    abilities: tuple[Id, ...] = ()  # A creature's `mod` is that of its best. Dispelling checks it.
    dispel_dc: Formula = "0"  # To end a spell above the slot used. It may use that spell's `slot`.
    one_with_bonus: bool = False  # A turn with a bonus action's spell has no other but a cantrip.
    cantrips_grow_at: tuple[int, ...] = ()  # The caster's levels at which they do.


class Defence(Frozen):
    """One way to meet a melee attack. With no `skill`, it is not resisted."""

    name: Text
    skill: Id | None = None  # What the defender rolls.
    strikes_back: bool = False  # If they win, they hit back with their best melee attack.


class Criticals(Frozen):
    levels: tuple[Id, ...] = ()  # The levels of the pack's check that are criticals.
    # A critical doubles its dice, or deals the most that it can.
    damage: Literal["doubled_dice", "most"] = "doubled_dice"
    from_roll: Id | None = None  # A stat that gives a lower roll from which a hit is one too.


class Harm(Frozen):
    """The pack's procedures that a character goes through. Without them, health just moves."""

    hurt: Id | None = None  # The procedure for damage.
    critical: str = ""  # The word that tells `hurt` of a critical.
    only_subtracts: bool = False  # From one who stays up, so the odds need not run `hurt`.
    heal: Id | None = None  # The procedure for healing.
    stabilise: Id | None = None  # The procedure that stops someone dying.
    dying: Id | None = None  # It is run as each of their turns starts, while `is_dying`.
    is_dying: Formula = "false"  # Whether someone with no health left is dying.
    grace: bool = False  # `dying` is not run on their first turn after a wound.
    dead: Id = "dead"  # The stat that marks the dead.


class Concentration(Frozen):
    save: Id  # What a caster rolls on being hurt.
    dc: Formula  # The number to reach. It may use `damage`.


class Loot(Frozen):
    """What foes carry, in a fight that no author wrote."""

    kinds: tuple[Key, ...]  # The kinds of creature that carry any.
    coin: Id  # One of the pack's.
    xp_per_coin: PositiveInt  # They carry one coin for so much of their `xp`.


class FightRules(Frozen):
    # The stat that damage lowers. If the sheet lacks it, characters begin each fight unhurt.
    health: Id = "hp"
    temporary_health: Id = "temp_hp"  # The stat that takes damage first.
    stats: dict[Id, FightStat] = {}  # More stats, for fights alone.
    harm: Harm = Harm()  # What follows from being hurt.
    # The first that fits a weapon is used.
    wielding: Annotated[tuple[Wielding, ...], Field(min_length=1)]
    untrained: Formula = "0"  # What an attack loses, with a weapon that the sheet does not list.
    improvised: Key | None = None  # The act that stands for an item with no rules.
    spellcasting: Spellcasting | None = None  # A character's numbers for spells.
    against: Id | None = None  # The stat that an attack must reach. With none, it is a plain check.
    defences: dict[Key, Defence] = {}  # What a defender may choose from. The default comes first.
    unresisted_misses: tuple[Id, ...] = ()  # The only levels that miss one who does not resist.
    criticals: Criticals = Criticals()  # Which hits are criticals, and what they do.
    soak: DiceText | None = None  # Taken from each weapon's damage. It may use `{armour}`.
    bare_damage: DiceText = "number"  # What a bare `number` means, in an author's one-line attack.
    # The edge in melee against one who can act. It may use `foe_ac` and the like.
    melee_edge: Formula | None = None
    point_blank: Literal[-1, 0, 1] = 0  # The edge on a ranged attack by someone who is engaged.
    into_melee: Literal[-1, 0] = 0  # The edge on a shot at a foe who is engaged with someone else.
    rapid_fire: int = 0  # The edge on each of several shots.
    readied: dict[Id, int] = {}  # What a weapon in hand adds to initiative, by its skill.
    outnumbered: Literal[0, 1] = 0  # The edge on one who has defended already this round.
    opportunity_attacks: bool = False  # Leaving a foe's reach gives them an attack.
    usual_speed: int = 30  # In feet.
    stride: int = 20  # Whoever is slowed to fewer feet needs their action to move a step.
    strong: Formula = "true"  # Whether they use strength, with a weapon that allows a choice.
    escape_with: tuple[Id, ...] = ()  # Skills for getting free. They use their best.
    concentration: Concentration | None = None  # The save for keeping a spell up.
    # Defences that hold against a weapon that is not magical, unless its name has the given word.
    mundane: dict[Key, str] = {}
    mundane_types: tuple[Key, ...] = ()  # The types of damage that `mundane` applies to.
    sizes: tuple[Key, ...] = ()  # The smallest first.
    usual_size: Key | None = None  # A character's size.
    usual_kind: Key | None = None  # A character's kind.
    tactics: dict[Key, Tactics] = {}  # By kind of creature.
    # The creatures that stand in for one that the catalogue lacks: weak, average, tough, fearsome.
    tiers: Annotated[tuple[Key, ...], Field(min_length=4, max_length=4)]
    stunt_damage: DiceText = "1"  # What a stunt in a story deals.
    stunt_conditions: tuple[Key, ...] = ()  # The conditions that a stunt can give.
    experience: Id | None = None  # The stat that creatures' `xp` is shared into.
    loot: Loot | None = None  # With none, foes carry nothing.

    def as_damage(self, dice: str) -> str:
        return self.bare_damage.replace("number", dice) if dice.isdecimal() else dice
