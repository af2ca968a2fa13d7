"""What a bite, a sword and a spell have in common: who they reach, and what they then do."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, NonNegativeInt, PositiveInt, StringConstraints

from core.messages import Frozen
from core.rules.schema.basics import DiceText, Formula, Id, Text

Key = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]{1,48}$")]
"""Of an entry, or of one of the catalogue's `words`, such as a damage type or a size."""

Keys = Annotated[tuple[Key, ...], BeforeValidator(lambda it: [it] if isinstance(it, str) else it)]
Edge = Literal[-1, 0, 1]

FORMULA = re.compile(r"\{([^{}]+)\}")  # Inside dice.

Band = Literal["self", "engaged", "near", "far"]
Ending = Literal[
    "hurt", "attacks", "casts", "harms", "attacked", "woken", "moves", "giver_down", "idle"
]
"""To harm is to use anything on a foe. One is idle who neither attacks nor is hurt for a round."""


class Save(Frozen):
    stat: Id
    or_stat: Id | None = None  # They use the better.
    dc: PositiveInt | None = None  # With none, the caster's own.
    halves: bool = False  # Passing halves the damage. Otherwise it avoids the whole effect.
    edge: Edge = 0
    ignores: tuple[Key, ...] = ()  # Conditions, such as cover.
    once: bool = False  # Whoever passes is safe from this user's act for the rest of the fight.


class Targets(Frozen):
    """Those whom an effect can touch. All of these must hold. Another's hold counts as none."""

    kinds: tuple[Key, ...] = ()
    except_kinds: tuple[Key, ...] = ()
    largest: Key | None = None  # A size.
    with_condition: Keys = ()  # Any of these.
    without: Keys = ()  # Conditions.
    open_to: Key | None = None  # A condition that they are not immune to.
    at_least: dict[Id, int] = {}
    most_hp: NonNegativeInt | None = None
    failed_by: PositiveInt | None = None  # The save before this one, by at least so much.
    felled: bool = False  # By the damage just before this.


class Lasting(Frozen):
    """How a condition ends. With none of these, it stays until something removes it."""

    rounds: PositiveInt | None = None  # A minute is 10.
    until: Literal["own_start", "own_end", "target_start", "target_end"] | None = None  # Next turn.
    save_again: Literal["start", "end", "hurt"] | None = None  # Of the target's turns, or on harm.
    save: Id | None = None  # For that, if it was given with no save.
    edge: Edge = 0  # On that save.
    when_hurt: Edge | None = None  # Harm gives a save as well, with this edge.
    becomes: tuple[Key, ...] = ()  # What it turns into if that save fails,
    for_rounds: PositiveInt | None = None  # for so long, or else for good.
    escape: PositiveInt | Literal["caster", "contest"] | None = None  # An action's DC to get free.
    ends_on: tuple[Ending, ...] = ()


class Effect(Frozen):
    """Dice may use `mod`, the modifier of whoever casts or wields it, and their `{formulas}`."""

    on: Literal["hit", "miss", "always"] = "hit"  # An act with no attack roll always hits.
    to: Literal["target", "self"] = "target"
    only: Targets | None = None
    check: Save | None = None  # That its user must pass.
    save: Save | None = None
    damage: dict[Key, DiceText] = {}  # By type.
    when_bloodied: dict[Key, DiceText] = {}  # In its place, with its user at half health or less.
    halved: bool = False
    heal: DiceText | None = None
    pours: bool = False  # It heals all that they lack too, a point of its counter for each.
    temp_hp: DiceText | None = None
    max_hp: DiceText | None = None  # Raises it, and hit points with it.
    drains_max_hp: Key | None = (
        None  # By the damage of this type that the act dealt, until a long rest.
    )
    heals_user: Literal["half", "all"] | None = None  # Of the damage that was taken.
    pool: DiceText | None = None  # Hit points' worth of targets, the weakest first.
    gives: tuple[Key, ...] = ()
    lasting: Lasting = Lasting()
    removes: tuple[Key, ...] = ()
    only_one: bool = False  # It removes just the first of these that they have.
    ends: Ending | None = None  # Whatever lasts until that happens.
    dispels: Literal["casting", "lasting"] | None = None  # A spell above its slot takes a check.
    reloads: bool = False
    moves: Literal["away", "closer", "free"] | None = None  # Free: a band, whatever is in the way.
    life: Literal["stabilises", "revives", "restores", "drops", "kills"] | None = None
    extra: Literal["action", "move", "attacks"] | None = None  # One more, this turn.
    then: Key | None = None  # An action of its user's that follows at once, once in their turn.


class Scaling(Frozen):
    """What it gains for each higher slot or, if it is a cantrip, as its caster's level rises."""

    every: PositiveInt = 1  # Slots.
    most: PositiveInt = 9  # Times that it gains.
    targets: NonNegativeInt = 0
    times: NonNegativeInt = 0
    adds: Effect | None = None  # Its dice are added to those of the same kind.


class Uses(Frozen):
    recharge: PositiveInt | None = None  # The least face of a d6, rolled as each turn starts.
    times: PositiveInt = 1
    per: Literal["fight", "short", "long"] | None = None  # Or a rest.
    shared: Key | None = None  # Acts that name the same word draw on the same uses.


class Contest(Frozen):
    skill: Id
    against: tuple[Id, ...] = ()  # The target uses their best. With none, they defend as usual.


class Act(Frozen):
    cost: Literal["action", "bonus", "reaction", "move", "free", "long"] = "action"  # Or minutes.
    # It is offered on being shot at, hit or hurt, on hitting in melee, or as a foe casts.
    when: Literal["shot_at", "hit", "hit_in_melee", "hurt", "hitting", "casting"] | None = None
    only_while: Key | None = None  # A condition that its user must have.
    reach: Band = "engaged"  # Engaged is within 10 feet or so, and near within 30.
    targets: PositiveInt | Literal["area"] = 1  # An area catches a group in one band.
    catches: PositiveInt | None = None  # The most of them, if the area is small.
    side: Literal["foe", "ally"] = "foe"
    others: bool = False  # Its user cannot be its target.
    grips: PositiveInt | None = None  # With so many in its grip, it can be used on nobody else.
    sure_of_held: bool = False  # It never misses one of those.
    times: PositiveInt = 1  # Rays or darts, each resolved by itself.
    attack: Literal["melee", "ranged", "either"] | None = None
    bonus: int | None = None  # To hit. With none, that of whoever casts or wields it.
    skill: Id | None = None  # In rules that roll a skill to hit.
    contest: Contest | None = None  # In place of an attack roll.
    edge: Formula | None = None  # On its roll. `foe_build` is the target's `build`, and so on.
    needs: Formula | None = None  # What must hold for it to be tried. It may use `foe_build` too.
    far_difficulty: Id | None = None  # The pack's, for a target who is far.
    holds: PositiveInt | None = None  # Shots, after which the next use of it reloads it.
    jams_from: PositiveInt | None = None  # A roll on which it fails, and must be reloaded.
    impales: bool = False  # Where a critical deals the most that it can, it adds a roll too.
    magical: bool = False
    weapon: bool = False  # It is one, though a spell grants it.
    concentration: bool = False
    uses: Uses | None = None
    spends: dict[Id, PositiveInt] = {}  # Of the user's stats.
    slot: PositiveInt | None = None  # The least spell slot that it takes, though it is no spell.
    scaling: Scaling | None = None
    effects: tuple[Effect, ...] = ()
    note: Text | None = None  # What it does that has no bearing on a fight's numbers.
    by_hand: Text | None = None  # Whatever the fields cannot say, in a line of our own.


class NamedAct(Act):
    name: Text


class Way(Frozen):
    """Another way to cast a spell, chosen as it is cast."""

    name: Text
    side: Literal["foe", "ally"] | None = None
    effects: tuple[Effect, ...]
