"""A power is an act in one fighter's hands, with their numbers: a bite, a longsword, a spell."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from core.catalogue.acts import Act, Effect, Scaling, Uses
from core.catalogue.entries import Spell
from core.rules.schema.basics import Text

_LEADING_DICE = re.compile(r"(\d+)d(\d+)(?!\d)(.*)")


@dataclass(frozen=True, eq=False)
class Power:
    id: str  # Its source and its key there, such as `spell:bless` or `item:Longsword`.
    name: Text
    act: Act
    skill: str = ""
    bonus: int = 0
    dc: int = 0
    mod: str = "0"
    kinds: tuple[str, ...] = ()  # Of a weapon.
    is_spell: bool = False
    is_conjured: bool = False  # A spell has granted it.
    slot: int = 0  # The least that it takes.
    uses: Uses | None = None
    counter: str = ""  # On the sheet, in place of `uses`.
    draws: int = 1  # From that counter.
    consumes: str = ""  # An item.
    points: int = 0  # If it is a legendary action.
    is_owned: bool = True
    specialty: str = ""  # The sheet's own skill for it, such as `Fighting (Sword)`.
    _upcast: dict[int, Self] = field(default_factory=dict, init=False)

    @cached_property
    def is_weapon(self) -> bool:
        is_spells = self.is_spell or (self.is_conjured and not self.act.weapon)
        return bool(self.act.attack) and not is_spells

    @property
    def is_magical(self) -> bool:
        return self.is_spell or self.is_conjured or self.act.magical

    @property
    def level(self) -> int:
        """Of a spell, even one that takes no slot."""
        return self.act.level if isinstance(self.act, Spell) else 0

    @property
    def is_trigger(self) -> bool:
        return self.id.startswith("trigger:")

    @property
    def tally(self) -> str:
        """The name under which its uses are counted."""
        return (self.uses and self.uses.shared) or self.id

    @property
    def magazine(self) -> str:
        """The name under which its shots are counted, however it is fired."""
        return f"shots:{self.id.partition(':')[2]}"

    def at(self, slot: int) -> Self:
        if not (self.act.scaling and 0 < self.slot < slot):
            return self
        if slot not in self._upcast:
            steps = (slot - self.slot) // self.act.scaling.every
            self._upcast[slot] = replace(self, act=scaled(self.act, self.act.scaling, steps))
        return self._upcast[slot]


def scaled(act: Act, scaling: Scaling | None, steps: int) -> Act:
    if not (scaling and steps):
        return act
    steps = min(steps, scaling.most)
    return act.but(
        targets=act.targets if act.targets == "area" else act.targets + scaling.targets * steps,
        times=act.times + scaling.times * steps,
        effects=tuple(_stronger(each, scaling.adds or Effect(), steps) for each in act.effects),
    )


def _stronger(effect: Effect, more: Effect, steps: int) -> Effect:
    amounts = {
        key: _added(getattr(effect, key), getattr(more, key), steps)
        for key in ("heal", "temp_hp", "max_hp", "pool")
        if getattr(effect, key)
    }
    damage = {kind: _added(d, more.damage.get(kind), steps) for kind, d in effect.damage.items()}
    return effect.but(damage=damage, **amounts)


def _added(dice: str, more: str | None, times: int) -> str:
    if not more:
        return dice
    if more.isdigit():
        total = int(more) * times
        return str(int(dice) + total) if dice.isdigit() else f"{dice}+{total}"
    own, added = _LEADING_DICE.fullmatch(dice), _LEADING_DICE.fullmatch(more)
    if own and added and own[2] == added[2] and not added[3]:
        return f"{int(own[1]) + int(added[1]) * times}d{own[2]}{own[3]}"
    return "+".join([dice, *[more] * times])
