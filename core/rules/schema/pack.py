"""A whole rule pack, with the layout of its character sheet."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import (
    Field,
    JsonValue,
    NonNegativeInt,
    PositiveInt,
    StringConstraints,
    model_validator,
)

from core.expr.work import spend
from core.messages import Frozen
from core.rules.schema.basics import (
    Added,
    AddedWords,
    DiceText,
    Formula,
    Id,
    Text,
    find,
    fold,
    overlay,
    pick,
    spellings,
)
from core.rules.schema.check import CheckRule, SecondChance, Variant
from core.rules.schema.money import PLAIN_MONEY, Money
from core.rules.schema.procedure import Procedure, Table

_SPECIALTY = re.compile(r"([^(:]+)(?:\([^()]+\)|:[^\s:]+)")


class Rank(Frozen):
    """A word stored in place of a number. Its `value` may use `base`, the stat's default."""

    name: Text
    value: Formula  # The number that it stands for.
    cost: PositiveInt = 1  # What it counts against a budget.


class Stat(Frozen):
    name: Text
    # Headings that may stand before its name: with `[firearms]`, `Firearms (Rifle)` is Rifle.
    under: tuple[str, ...] = ()
    any_specialty: bool = False  # `NAME (anything)` is still this stat.
    default: Formula = "0"  # Its value until one is set.
    derived: Formula | None = None  # Its value always, so that it cannot be set.
    min: Formula = "0"  # Setting it lower is refused, and subtracting stops here.
    max: Formula = "999"  # Setting it higher is refused, and adding stops here.
    out_of: Formula | None = None  # Shown after a slash, as in `7/12`.
    flag: bool = False  # It is a condition: 0 or 1, and shown by name while it holds.
    ranks: tuple[Id, ...] = ()  # Those of the pack's `ranks` that it can hold.
    tags: tuple[Id, ...] = ()  # Words for a formula's `tagged`.
    checkable: bool = False  # A check can name it.
    # The number that it gives a check or a roll, such as `(value - 10) // 2`.
    rating: Formula = "value"
    pairs_with: Id | None = None  # The stat that is added when a check names this one alone.
    # The procedure that takes a typed loss, such as `hp-3`, after the rest of the line.
    on_loss: Id | None = None
    on_gain: Id | None = None  # The procedure that takes a typed gain.
    roll: DiceText | None = None  # For rolling up a character.
    # The least and the most for a new character. A character that the model drafts keeps only stats
    # that have this or `ranks`.
    start: tuple[int, int] | None = None
    gives_way: bool = False  # A pack that extends this one may take its id or names.


class Group(Frozen):
    name: Text
    show: Literal["always", "when_set", "never"] = "always"  # When its stats are on the card.
    summary: bool = False  # It is in the one-line summary, for prompts and `/status`.
    # By id. Fields under `each`, beside `stats`, are the defaults of them all.
    stats: dict[Id, Stat] = {}
    unlisted: Stat | None = None  # The pattern for stats that players name themselves.

    @model_validator(mode="before")
    @classmethod
    def _share_fields(cls, group: Any) -> Any:
        """The fields under `each` are the defaults of every stat in the group."""
        if not isinstance(group, dict) or not isinstance(group.get("each"), dict):
            return group
        group = dict(group)
        shared = group.pop("each")
        if isinstance(stats := group.get("stats"), dict):
            group["stats"] = {
                key: shared | stat if isinstance(stat, dict) else stat
                for key, stat in stats.items()
            }
        return group


class Budget(Frozen):
    """How many points a new character may hold above the defaults of one group."""

    points: Formula  # A model's draft that has more is shrunk in proportion.
    refunds: bool = False  # Whether a value below its default frees points.
    spread: bool = False  # Whether rolling up a character spends them at random.


class Wearable(Frozen):
    """What an item of this name is worth to a formula's `worn`, while it is equipped."""

    name: Text
    value: Formula  # `worn` gives the best of these.


class InitiativeRule(Frozen):
    dice: DiceText | None = None  # What is rolled.
    bonus: Formula = "0"  # What is added.


class Stars(Frozen):
    """How to read a line in which a star gives a rank, and a ranked stat's number comes on top."""

    ranks: dict[Literal["1", "2", "0.5"], Id]  # By the number after the star.
    suffix: str  # On a stat that takes no rank, the star is for the one with this after its id.
    words: dict[str, Id] = {}  # More names for stats.
    follows: dict[Id, Id] = {}  # A derived stat that is given sets this one, if that is unset.


class DotCommand(Frozen):
    """What a dot command such as `.xy` means in this system."""

    # `create` rolls up characters, `variant` chooses one, `slots` shows spell slots, and `cast`
    # spends one.
    action: Literal["check", "oppose", "create", "variant", "procedure", "sheet", "slots", "cast"]
    procedure: Id | None = None  # The one that the action `procedure` runs.
    variant: Id | None = None  # Used in place of the table's own.
    stars: Stars | None = None  # For `sheet`. They are read in any sheet line.


class Pack(Frozen):
    """The order of its mappings matters, so a stored copy must keep it."""

    # It must differ from every other pack's. By default, the file's name.
    id: Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]{0,31}$")]
    name: Text
    attribution: str = ""  # Credit that a licence asks for.
    guidance: str  # Two to five English sentences that tell the Referee how checks work.
    default_die: int = Field(ge=2, le=1000)  # The sides of a bare `d`.
    # Groups of stats, in the order of the card. A blank sheet is always valid.
    sheet: dict[Id, Group]
    ranks: dict[Id, Rank] = {}  # Such as expertise. A stat lists those that it can hold.
    budgets: dict[Id, Budget] = {}  # By the id of a group.
    # Whether a character can never act again. Leave out states that pass, such as being
    # unconscious.
    out_of_play: Formula = "false"
    check: CheckRule  # How a check is rolled and judged.
    variants: dict[Id, Variant] = {}  # House rules and editions, which `/rules` chooses among.
    # Ways to change a roll. Each roll gets at most one.
    second_chances: dict[Id, SecondChance] = {}
    initiative: InitiativeRule | None = None  # With none, one default die.
    tables: dict[Id, Table] = {}  # Random tables, for procedures to roll on.
    procedures: dict[Id, Procedure] = {}  # Subsystems such as damage, which `/apply` runs.
    dot_commands: dict[Id, DotCommand] = {}  # By the word that follows the dot.
    money: Money = PLAIN_MONEY  # By default, plain coins.
    catalogue: Id | None = None  # The bundled creatures, spells and gear that it uses.
    # Merged over the catalogue's rules for a fight, as fight data.
    fights: dict[str, JsonValue] = {}
    creatures: Added = {}  # Added to the catalogue's.
    gear: Added = {}  # Weapons and armour of its own.
    spells: Added = {}  # Added to the catalogue's.
    conditions: Added = {}  # States such as being poisoned.
    traits: Added = {}  # What several creatures always have. Each is written as a condition.
    acts: Added = {}  # What anyone can do in a fight.
    words: AddedWords = {}  # Names that fight data needs, such as a new type of damage.
    wearables: dict[Id, tuple[Wearable, ...]] = {}  # By where they are worn, such as `armour`.
    # The experience that each level takes, from the first.
    experience: tuple[NonNegativeInt, ...] = ()

    def title(self, lang: str) -> str:
        return self.name.shown(lang)

    @property
    def has_partial(self) -> bool:
        return any(level.grade == "partial" for level in self.check.levels.values())

    @property
    def checkable(self) -> tuple[str, ...]:
        return tuple(key for key, stat in self.stats.items() if stat.checkable)

    @property
    def difficulties(self) -> tuple[str, ...]:
        """The default comes first."""
        return tuple(self.check.difficulties)

    @cached_property
    def stats(self) -> dict[str, Stat]:
        return {key: stat for group in self.sheet.values() for key, stat in group.stats.items()}

    @cached_property
    def unlisted(self) -> Stat | None:
        return next((group.unlisted for group in self.sheet.values() if group.unlisted), None)

    @cached_property
    def numbered_names(self) -> tuple[str, ...]:
        """The ways to type the stats whose names hold a digit."""
        names = (word for word in spellings(self.stats) if any(map(str.isdigit, word)))
        return tuple({name.replace("_", gap) for name in names for gap in ("_", " ", "")})

    @cached_property
    def worn_values(self) -> dict[str, dict[str, str]]:
        return {
            place: {fold(word): each.value for each in things for word in each.name.spellings}
            for place, things in self.wearables.items()
        }

    def stat_id(self, name: str) -> str | None:
        key = self._stat_ids.get(fold(name))
        if key is None and (special := _SPECIALTY.fullmatch(name)):
            general = self._stat_ids.get(fold(special[1]))
            return general if general and self.stats[general].any_specialty else None
        return key

    def procedure_id(self, name: str) -> str | None:
        return find(self.procedures, name)

    def variant_names(self, lang: str) -> dict[str, str]:
        return {key: variant.name.shown(lang) for key, variant in self.variants.items()}

    def variant_id(self, name: str) -> str:
        return pick(self.variants, name)

    def rule(self, variant: str | None) -> CheckRule:
        if variant is None:
            return self.check
        key = self.variant_id(variant)
        if key not in self._variant_rules:
            merged = overlay(self.check.model_dump(), self.variants[key].check)
            self._variant_rules[key] = CheckRule.model_validate(merged)
        return self._variant_rules[key]

    @cached_property
    def _stat_ids(self) -> dict[str, str]:
        words = spellings(self.stats).items()
        spend(sum(len(self.stats[key].under) * (2 + len(word) // 20) for word, key in words))
        headed = {fold(top + word): key for word, key in words for top in self.stats[key].under}
        return headed | {fold(word): key for word, key in words}

    @cached_property
    def _variant_rules(self) -> dict[str, CheckRule]:
        """Filled by `rule`, as each variant is first used."""
        return {}


def find_pack(packs: Mapping[str, Pack], name: str) -> Pack:
    """By id, title or alias."""
    return packs[pick(packs, name)]


def find_dot_command(packs: Iterable[Pack], word: str) -> tuple[Pack, DotCommand] | None:
    """The first pack that declares `word`, so put the table's own pack first."""
    word = word.lower()
    return next(((p, p.dot_commands[word]) for p in packs if word in p.dot_commands), None)
