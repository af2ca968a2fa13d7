"""How one system's fights are resolved. Checks and harm themselves are its rule pack's."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from core.catalogue.acts import Key
from core.messages import Frozen
from core.rules.schema.basics import DiceText, Formula, Id, Text


class Tactics(Frozen):
    strikes: Literal["nearest", "weakest", "anyone"] = "nearest"
    # The share of its side's health at which it gives up. With 0, it never does.
    breaks_at: Annotated[float, Field(ge=0, le=1)] = 0
    then: Literal["flees", "yields"] = "flees"


class FightStat(Frozen):
    """One that the pack's sheet lacks, such as a creature's armour."""

    name: Text
    default: Formula = "0"


class Wielding(Frozen):
    """How a character attacks with a weapon of this `kind`, or this sort of `attack`."""

    kind: Key | None = None
    attack: Literal["melee", "ranged", "either"] | None = None
    skills: Annotated[tuple[Id, ...], Field(min_length=1)]  # They use their best.
    mod: Formula = "0"  # A number, or dice.


class Spellcasting(Frozen):
    skill: Id
    dc: Formula
    mod: Formula
    level: Formula
    abilities: tuple[Id, ...] = ()  # A creature's `mod` is that of its best. Dispelling checks it.
    dispel_dc: Formula = "0"  # It may use the `slot` of the spell that is to be ended.
    one_with_bonus: bool = False  # A turn with a bonus action's spell has no other but a cantrip.
    cantrips_grow_at: tuple[int, ...] = ()


class Defence(Frozen):
    """One way to meet a melee attack. With no `skill`, it is not resisted."""

    name: Text
    skill: Id | None = None
    strikes_back: bool = False  # If it wins, with their best melee attack.


class Criticals(Frozen):
    levels: tuple[Id, ...] = ()  # Of the pack's check.
    damage: Literal["doubled_dice", "most"] = "doubled_dice"
    from_roll: Id | None = None  # A stat that gives a lower roll from which a hit is one too.


class Harm(Frozen):
    """The pack's procedures that a character goes through. Without them, health just moves."""

    hurt: Id | None = None
    critical: str = ""  # The word that tells `hurt` of a critical.
    heal: Id | None = None
    stabilise: Id | None = None
    dying: Id | None = None  # It is run as each of their turns starts, while `is_dying`.
    is_dying: Formula = "false"
    grace: bool = False  # It is not run on their first turn after a wound.
    dead: Id = "dead"


class Concentration(Frozen):
    save: Id
    dc: Formula  # It may use `damage`.


class Loot(Frozen):
    """What foes carry, in a fight that no author wrote."""

    kinds: tuple[Key, ...]
    coin: Id
    xp_per_coin: PositiveInt


class FightRules(Frozen):
    health: Id = "hp"  # If the sheet lacks it, characters begin each fight unhurt.
    temporary_health: Id = "temp_hp"
    stats: dict[Id, FightStat] = {}
    harm: Harm = Harm()
    wielding: Annotated[tuple[Wielding, ...], Field(min_length=1)]  # The first that fits.
    untrained: Formula = "0"  # What an attack loses, with a weapon that the sheet does not list.
    improvised: Key | None = None  # The act that stands for an item with no rules.
    spellcasting: Spellcasting | None = None
    against: Id | None = None  # The stat that an attack must reach. With none, it is a plain check.
    defences: dict[Key, Defence] = {}  # The default comes first.
    unresisted_misses: tuple[Id, ...] = ()  # The only levels that miss one who does not resist.
    criticals: Criticals = Criticals()
    soak: DiceText | None = None  # Taken from each weapon's damage. It may use `{armour}`.
    bare_damage: DiceText = "number"  # What a bare `number` means, in an author's one-line attack.
    melee_edge: Formula | None = None  # Against one who can act. It may use `foe_ac` and the like.
    point_blank: Literal[-1, 0, 1] = 0  # The edge on a ranged attack by someone who is engaged,
    into_melee: Literal[-1, 0] = 0  # on one at a foe who is engaged with someone else,
    rapid_fire: int = 0  # and on each of several shots.
    readied: dict[Id, int] = {}  # What a weapon in hand adds to initiative, by its skill.
    outnumbered: Literal[0, 1] = 0  # The edge on one who has defended already this round.
    opportunity_attacks: bool = False
    usual_speed: int = 30  # In feet.
    stride: int = 20  # Whoever is slowed to less needs their action to cross a band.
    strong: Formula = "true"  # Whether they use strength, with a weapon that allows a choice.
    escape_with: tuple[Id, ...] = ()  # The best of these.
    concentration: Concentration | None = None
    # Defences that hold against a weapon that is not magical, unless its name has the given word.
    mundane: dict[Key, str] = {}
    mundane_types: tuple[Key, ...] = ()
    sizes: tuple[Key, ...] = ()  # The smallest first. A character is `usual_size`.
    usual_size: Key | None = None
    usual_kind: Key | None = None
    tactics: dict[Key, Tactics] = {}  # By kind of creature.
    # The creatures that stand in for one that the catalogue lacks: weak, average, tough, fearsome.
    tiers: Annotated[tuple[Key, ...], Field(min_length=4, max_length=4)]
    stunt_damage: DiceText = "1"
    stunt_conditions: tuple[Key, ...] = ()
    experience: Id | None = None  # The stat that creatures' `xp` is shared into.
    loot: Loot | None = None

    def as_damage(self, dice: str) -> str:
        return self.bare_damage.replace("number", dice) if dice.isdecimal() else dice
