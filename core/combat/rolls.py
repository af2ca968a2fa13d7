"""Checks and saves in a fight, with all that conditions and traits do to them."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from core.catalogue.acts import Save
from core.catalogue.entries import Condition
from core.combat import fitting, marks
from core.combat.actors import Actor, Held
from core.combat.combat import Combat
from core.combat.powers import Power
from core.dice.terms import total_of
from core.dice.throwing import throw
from core.rules import CheckResult
from core.rules.checks import PreparedCheck
from core.rules.schema.basics import Text
from core.rules.sheets import stat_name

_SLOT = re.compile(r"\bslot\b")


@dataclass(slots=True)
class Situation:
    """What a roll is made in, and what has so far been found to bear on it."""

    combat: Combat
    other: Actor | None = None
    power: Power | None = None
    is_melee: bool = False
    is_attack: bool = False
    threats: Collection[str] = ()  # The conditions and types of damage that a save is against.
    ignored: Collection[str] = ()
    ups: int = 0
    downs: int = 0
    bonus: int = 0
    causes: list[Text | str] = field(default_factory=list)

    @property
    def edge(self) -> int:
        """Where edges do not add up, any one cancels all of the other kind."""
        if self.combat.book.check_rule.edge.most == 1:
            return bool(self.ups) - bool(self.downs)
        return self.ups - self.downs

    def tilt(self, by: int, cause: Text | str | None = None) -> None:
        self.ups, self.downs = self.ups + max(0, by), self.downs + max(0, -by)
        if by and cause:
            self.causes.append(cause)

    def weigh(self, bearer: Actor, *kinds: str, roller: Actor | None = None) -> None:
        """Take in what `bearer`'s conditions do to these kinds of roll, by them or at them."""
        for held in [*bearer.held.values()]:
            condition = held.condition
            if not (condition.edge or condition.adds) or held.key in self.ignored:
                continue
            edges = [condition.edge[kind] for kind in kinds if kind in condition.edge]
            adds = [condition.adds[kind] for kind in kinds if kind in condition.adds]
            if not (edges or adds) or not self.suits(bearer, held, roller):
                continue
            for edge in edges:
                self.tilt(edge)
            for dice in adds:
                self.bonus += throw(
                    bearer.profile.dice(as_given(dice, held)), self.combat.dice
                ).total
            self.causes.append(condition.name)
            use_up(self.combat, bearer, held)

    def suits(self, bearer: Actor, held: Held, roller: Actor | None = None) -> bool:
        condition, other, power = held.condition, roller or self.other, self.power
        if self.is_attack and not roller and not self._is_with(bearer, condition):
            return False
        if condition.against and not any(each in self.threats for each in condition.against):
            return False
        if condition.versus and not (other and fitting.fits(bearer, other, condition.versus)):
            return False
        if condition.foiled_by and other and sees_through(other, condition):
            return False
        match condition.only_if:
            case None:
                return True
            case "magic":
                return power is not None and power.is_magical
            case "sunlight":
                return "sunlit" in bearer.held
            case "foe_hurt":
                return other is not None and other.health != "unhurt"
            case "ally_engaged":
                return self._has_ally_at(bearer, other)
            case "upper_hand":
                return self.edge > 0 or (self.edge == 0 and self._has_ally_at(bearer, other))
            case "quarry":
                own, theirs = held.mark, other.fighter.marks if other else ()
                return any(own and (e.by, e.power) == (own.by, own.power) for e in theirs)
            case "charging":
                return bearer.fighter.turn.has_charged and bearer is self.combat.current
            case "at_giver":
                return bool(held.mark and other and held.mark.by == other.id)
            case "giver_stands":
                giver = self.combat.actors.get(held.mark.by) if held.mark else None
                return giver is None or giver.is_standing
            case "unhindered":
                return bearer.cannot.isdisjoint(("act", "move"))
            case "unarmoured":
                return "armour" not in bearer.profile.worn

    def _is_with(self, bearer: Actor, condition: Condition) -> bool:
        power = self.power
        if condition.actions:
            return power is not None and power.id.partition(":")[2] in condition.actions
        if not condition.weapons:
            return True
        if not (power and power.is_weapon):
            return False
        is_shot, is_light = power.act.attack == "ranged", "finesse" in power.kinds
        if condition.weapons == "strong":
            has_choice = is_light or bearer.profile.creature
            return not is_shot and (not has_choice or bearer.profile.is_strong)
        if condition.weapons == "finesse":
            return is_light or is_shot
        return condition.weapons in ("any", "melee" if self.is_melee else "ranged")

    def _has_ally_at(self, bearer: Actor, foe: Actor | None) -> bool:
        beside = self.combat.engaged_with(foe) if foe else ()
        return any(each is not bearer and each.can_act for each in beside)

    def prepared(self, actor: Actor, skill: str, value: int, dc: int | str | None) -> PreparedCheck:
        return self.combat.book.prepared(actor, skill, value + self.bonus, self.edge, dc)


def sees_through(actor: Actor, condition: Condition) -> bool:
    creature = actor.profile.creature
    return creature is not None and any(each in creature.senses for each in condition.foiled_by)


def as_given(dice: str, held: Held) -> str:
    """With the slot of the spell that gave the condition."""
    return _SLOT.sub(str(held.mark.slot if held.mark else 0), dice)


def use_up(combat: Combat, bearer: Actor, held: Held) -> None:
    if held.condition.once and held.mark:
        marks.remove(combat, bearer, held.mark, quietly=True)


def spend_use(bearer: Actor, held: Held) -> bool:
    """False if a trait that has only so many uses has none left."""
    counters, name = bearer.sheet.counters, held.condition.name.en
    if counter := counters.get(name):  # A character's are counted on their sheet.
        left = counter.but(value=max(0, counter.value - 1))
        bearer.sheet = bearer.sheet.but(counters=counters | {name: left})
        return counter.value > 0
    uses, spent, tally = held.condition.uses, bearer.fighter.spent, f"grant:{held.key}"
    if uses and spent.get(tally, 0) >= uses.times:
        return False
    if uses:
        spent[tally] = spent.get(tally, 0) + 1
    return True


def guarded(actor: Actor, stat: str, cover: Condition | None = None) -> int:
    """A stat such as armour class, with what conditions make of it."""
    conditions = [each.condition for each in actor.held.values()] + ([cover] if cover else [])
    value, added = actor.stat(stat), 0
    for each in conditions:
        if stat in each.at_least and each.only_if != "unarmoured":
            value = max(value, fixed(actor, each.at_least[stat]))
        elif stat in each.at_least and "armour" not in actor.profile.worn:
            shield = actor.profile.worn.get("shield")
            value = max(value, fixed(actor, each.at_least[stat]) + (shield.ac if shield else 0))
        if stat in each.adds:
            added += fixed(actor, each.adds[stat])
    return value + added


def fixed(actor: Actor, text: str) -> int:
    """Any dice in it count as their average."""
    return total_of(actor.profile.dice(text).total, lambda d: d.count * (d.sides + 1) // 2)


def check_of(combat: Combat, actor: Actor, skill: str) -> tuple[Situation, int]:
    situation = Situation(combat)
    situation.weigh(actor, "check", skill)
    return situation, actor.skill(skill)


def check(combat: Combat, actor: Actor, asked: Save, value: int | None = None) -> bool:
    situation, own = check_of(combat, actor, asked.stat)
    prepared = situation.prepared(actor, asked.stat, own if value is None else value, asked.dc)
    result, name = prepared.roll(combat.dice), stat_name(combat.book.pack, asked.stat)
    combat.tell("passes" if passed(result) else "fails", actor, what=(name,), check=result)
    return passed(result)


def save(
    combat: Combat,
    actor: Actor,
    stat: str,
    dc: int,
    situation: Situation | None = None,
    cover: Condition | None = None,
) -> int:
    """By how much they fail it. 0 is a pass."""
    name, margin = stat_name(combat.book.pack, stat), dc or 1
    if any(stat in each.condition.fails for each in actor.held.values()):
        combat.tell("cannot_save", actor, what=(name,))
    else:
        situation = situation or Situation(combat)
        situation.weigh(actor, "save", stat)
        if cover and stat in cover.adds:
            situation.bonus += fixed(actor, cover.adds[stat])
        result = situation.prepared(actor, stat, actor.skill(stat), dc or None).roll(combat.dice)
        kind = "saves" if passed(result) else "fails_save"
        combat.tell(kind, actor, what=(name,), check=result, causes=tuple(situation.causes))
        margin = 0 if passed(result) else max(1, abs(result.target - result.total))
    for held in actor.held.values() if margin else ():
        if held.condition.passes_saves and spend_use(actor, held):
            combat.tell("passes_anyway", actor, what=(held.condition.name,))
            return 0
    return margin


def passed(result: CheckResult) -> bool:
    return result.grade != "failure"
