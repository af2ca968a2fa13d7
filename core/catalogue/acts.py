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
    "hurt",
    "attacks",
    "casts",
    "harms",  # They use anything on a foe.
    "attacked",
    "woken",
    "moves",
    "giver_down",  # Whoever gave it is put out of action.
    "idle",  # They neither attack nor are hurt for a round.
]


class Save(Frozen):
    stat: Id  # What is rolled.
    or_stat: Id | None = None  # Another stat. They use the better.
    dc: PositiveInt | None = None  # The number to reach. With none, the caster's own.
    halves: bool = False  # Passing halves the damage. Otherwise it avoids the whole effect.
    edge: Edge = 0  # 1 is advantage, and -1 disadvantage.
    ignores: tuple[Key, ...] = ()  # Conditions that do not count, such as cover.
    once: bool = False  # Whoever passes is safe from this user's act for the rest of the fight.


class Targets(Frozen):
    """Those whom an effect can touch. All must be true. Being held by someone else is ignored."""

    kinds: tuple[Key, ...] = ()  # They are a creature of one of these kinds.
    except_kinds: tuple[Key, ...] = ()  # They are of none of these.
    largest: Key | None = None  # They are of this size or smaller.
    with_condition: Keys = ()  # They have any of these conditions.
    without: Keys = ()  # They have none of these conditions.
    open_to: Key | None = None  # A condition that they are not immune to.
    at_least: dict[Id, int] = {}  # The least that each of these stats may be.
    most_hp: NonNegativeInt | None = None  # They have no more hit points than this.
    failed_by: PositiveInt | None = None  # They failed the save before this by at least so much.
    felled: bool = False  # The damage just before this brought them down.


class Lasting(Frozen):
    """How a condition ends. With none of these, it stays until something removes it."""

    rounds: PositiveInt | None = None  # It ends after so many. A minute is 10.
    # The start or the end of its user's next turn, or of its target's.
    until: Literal["own_start", "own_end", "target_start", "target_end"] | None = None
    # The target saves again as each of their turns starts or ends, or when they are hurt.
    save_again: Literal["start", "end", "hurt"] | None = None
    save: Id | None = None  # The stat for that save, if the condition came with no save.
    edge: Edge = 0  # On the repeated save.
    when_hurt: Edge | None = None  # Harm gives a save as well, with this edge.
    becomes: tuple[Key, ...] = ()  # The conditions that it turns into if the repeated save fails.
    for_rounds: PositiveInt | None = None  # How long `becomes` lasts. With none, for good.
    # An action can end it: against this DC, the caster's, or in a contest.
    escape: PositiveInt | Literal["caster", "contest"] | None = None
    ends_on: tuple[Ending, ...] = ()  # What its bearer does or suffers that ends it.


class Effect(Frozen):
    """Dice may use `mod`, the modifier of whoever casts or wields it, and their `{formulas}`."""

    # When it happens. An act with no attack roll always hits.
    on: Literal["hit", "miss", "always"] = "hit"
    to: Literal["target", "self"] = "target"  # Whom it happens to.
    only: Targets | None = None  # Whom it can touch.
    check: Save | None = None  # A roll that its user must pass.
    save: Save | None = None  # A roll by which the target resists.
    damage: dict[Key, DiceText] = {}  # By type: `{fire: 2d6}`.
    # In place of `damage`, with its user at half health or less.
    when_bloodied: dict[Key, DiceText] = {}
    halved: bool = False  # The damage is always halved.
    heal: DiceText | None = None  # Hit points regained.
    pours: bool = False  # It heals all that they lack too, a point of its counter for each.
    temp_hp: DiceText | None = None  # Temporary hit points.
    max_hp: DiceText | None = None  # Raises the maximum, and hit points with it.
    # Lowers the maximum by the damage of this type that the act dealt, until a long rest.
    drains_max_hp: Key | None = None
    heals_user: Literal["half", "all"] | None = None  # By this share of the damage that was taken.
    # It touches this many hit points' worth of targets, the weakest first.
    pool: DiceText | None = None
    gives: tuple[Key, ...] = ()  # Conditions that the target gains.
    lasting: Lasting = Lasting()  # How those end.
    removes: tuple[Key, ...] = ()  # Conditions that the target loses.
    only_one: bool = False  # It removes just the first of `removes` that they have.
    ends: Ending | None = None  # It ends whatever has this under `ends_on`.
    # Ends a spell as it is cast, or one that lasts. A spell above its slot takes a check.
    dispels: Literal["casting", "lasting"] | None = None
    reloads: bool = False  # Loads the target's weapons.
    # Moves the target. `free` is one step of distance, whatever is in the way.
    moves: Literal["away", "closer", "free"] | None = None
    # `revives` brings the dead back with 1 hit point, and `restores` with all. `drops` takes them
    # to 0.
    life: Literal["stabilises", "revives", "restores", "drops", "kills"] | None = None
    extra: Literal["action", "move", "attacks"] | None = None  # Gives one more of these, this turn.
    then: Key | None = None  # An action of its user's that follows at once, once in their turn.


class Scaling(Frozen):
    """What it gains for each higher slot or, if it is a cantrip, as its caster's level rises."""

    every: PositiveInt = 1  # It gains once for so many slot levels.
    most: PositiveInt = 9  # The most times that it gains.
    targets: NonNegativeInt = 0  # More targets, each time.
    times: NonNegativeInt = 0  # More rays or darts, each time.
    adds: Effect | None = None  # Its dice are added to those of the same kind.


class Uses(Frozen):
    # It comes back on this face of a d6 or more, rolled each turn.
    recharge: PositiveInt | None = None
    times: PositiveInt = 1  # How many uses there are.
    # They come back with each fight, or with a rest of this length.
    per: Literal["fight", "short", "long"] | None = None
    shared: Key | None = None  # Acts that name the same word draw on the same uses.


class Contest(Frozen):
    skill: Id  # What its user rolls.
    against: tuple[Id, ...] = ()  # The target uses their best. With none, they defend as usual.


class Act(Frozen):
    # What it takes of a turn. `long` is minutes.
    cost: Literal["action", "bonus", "reaction", "move", "free", "long"] = "action"
    # A reaction is offered on being shot at, hit or hurt, on hitting in melee, or as a foe casts.
    when: Literal["shot_at", "hit", "hit_in_melee", "hurt", "hitting", "casting"] | None = None
    only_while: Key | None = None  # A condition that its user must have.
    reach: Band = "engaged"  # `engaged` is within 10 feet or so, and `near` within 30.
    # How many. An `area` catches a group at one distance.
    targets: PositiveInt | Literal["area"] = 1
    catches: PositiveInt | None = None  # The most that an area catches, if it is small.
    side: Literal["foe", "ally"] = "foe"  # Whom it is for.
    others: bool = False  # Its user cannot be its target.
    grips: PositiveInt | None = None  # With so many in its grip, it can be used on nobody else.
    sure_of_held: bool = False  # It never misses someone in its grip.
    times: PositiveInt = 1  # Rays or darts, each resolved by itself.
    # The kind of attack roll, if it takes one.
    attack: Literal["melee", "ranged", "either"] | None = None
    bonus: int | None = None  # To hit. With none, that of whoever casts or wields it.
    skill: Id | None = None  # What is rolled, in rules that roll a skill to hit.
    contest: Contest | None = None  # In place of an attack roll.
    # Advantage on its roll. `foe_build` is the target's `build`, and so on.
    edge: Formula | None = None
    needs: Formula | None = None  # What must hold for it to be tried. It may use `foe_build` too.
    far_difficulty: Id | None = None  # The pack's difficulty for a target who is far.
    holds: PositiveInt | None = None  # Shots, after which the next use of it reloads it.
    jams_from: PositiveInt | None = None  # A roll on which it fails, and must be reloaded.
    impales: bool = False  # Where a critical deals the most that it can, this adds a roll too.
    magical: bool = False  # It counts as magic against defences.
    weapon: bool = False  # It counts as a weapon, though a spell grants it.
    concentration: bool = False  # What it gives lasts only while its user concentrates.
    uses: Uses | None = None  # How often it can be used.
    spends: dict[Id, PositiveInt] = {}  # What it costs of the user's stats: `{mp: 4}`.
    slot: PositiveInt | None = None  # The least spell slot that it takes, though it is no spell.
    scaling: Scaling | None = None  # How it grows.
    effects: tuple[Effect, ...] = ()  # What it does, in order.
    note: Text | None = None  # What it does that has no bearing on a fight's numbers.
    by_hand: Text | None = None  # Whatever the fields cannot say, for the game master to rule on.


class NamedAct(Act):
    name: Text


class Way(Frozen):
    """Another way to cast a spell, chosen as it is cast."""

    name: Text
    side: Literal["foe", "ally"] | None = None  # In place of the spell's.
    effects: tuple[Effect, ...]  # In place of the spell's.
