"""Checks and saves in a fight, with all that conditions and traits do to them."""

from dataclasses import dataclass, field

from core.catalogue.acts import Save
from core.catalogue.entries import Condition
from core.combat import marks
from core.combat.actors import Actor, Held
from core.combat.combat import Combat
from core.combat.powers import Power
from core.dice.terms import total_of
from core.dice.throwing import throw
from core.rules import CheckResult
from core.rules.checks import PreparedCheck
from core.rules.schema.basics import Text
from core.rules.sheets import stat_name


@dataclass(slots=True)
class Situation:
    """What a roll is made in, and what has so far been found to bear on it."""

    combat: Combat
    other: Actor | None = None
    power: Power | None = None
    is_melee: bool = False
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
            if not (condition.edge or condition.adds):
                continue
            edges = [condition.edge[kind] for kind in kinds if kind in condition.edge]
            adds = [condition.adds[kind] for kind in kinds if kind in condition.adds]
            if not (edges or adds) or not self.suits(bearer, held, roller):
                continue
            for edge in edges:
                self.tilt(edge)
            for dice in adds:
                self.bonus += throw(bearer.profile.dice(dice), self.combat.dice).total
            self.causes.append(condition.name)
            use_up(self.combat, bearer, held)

    def suits(self, bearer: Actor, held: Held, roller: Actor | None = None) -> bool:
        condition, other, power = held.condition, roller or self.other, self.power
        if condition.weapons and self.other and not self._is_with(condition):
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

    def _is_with(self, condition: Condition) -> bool:
        if not (self.power and self.power.is_weapon):
            return False
        if condition.weapons == "finesse":
            return "finesse" in self.power.kinds or self.power.act.attack == "ranged"
        return condition.weapons in ("any", "melee" if self.is_melee else "ranged")

    def _has_ally_at(self, bearer: Actor, foe: Actor | None) -> bool:
        beside = self.combat.engaged_with(foe) if foe else ()
        return any(each is not bearer and each.can_act for each in beside)

    def prepared(self, actor: Actor, skill: str, value: int, dc: int | str | None) -> PreparedCheck:
        return self.combat.book.prepared(actor, skill, value + self.bonus, self.edge, dc)


def use_up(combat: Combat, bearer: Actor, held: Held) -> None:
    if held.condition.once and held.mark:
        marks.remove(combat, bearer, held.mark, quietly=True)


def guarded(actor: Actor, stat: str, cover: Condition | None = None) -> int:
    """A stat such as armour class, with what conditions make of it."""
    conditions = [each.condition for each in actor.held.values()] + ([cover] if cover else [])
    value, added = actor.stat(stat), 0
    for each in conditions:
        if stat in each.at_least:
            value = max(value, fixed(actor, each.at_least[stat]))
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


def check(combat: Combat, actor: Actor, asked: Save) -> bool:
    situation, value = check_of(combat, actor, asked.stat)
    result = situation.prepared(actor, asked.stat, value, asked.dc).roll(combat.dice)
    name = stat_name(combat.book.pack, asked.stat)
    combat.tell("passes" if passed(result) else "fails", actor, what=(name,), check=result)
    return passed(result)


def save(
    combat: Combat,
    actor: Actor,
    stat: str,
    dc: int,
    power: Power | None = None,
    cover: Condition | None = None,
) -> int:
    """By how much they fail it. 0 is a pass."""
    name = stat_name(combat.book.pack, stat)
    if any(stat in each.condition.fails for each in actor.held.values()):
        combat.tell("cannot_save", actor, what=(name,))
        return dc or 1
    situation = Situation(combat, power=power)
    situation.weigh(actor, "save", stat)
    if cover and stat in cover.adds:
        situation.bonus += fixed(actor, cover.adds[stat])
    result = situation.prepared(actor, stat, actor.skill(stat), dc or None).roll(combat.dice)
    kind = "saves" if passed(result) else "fails_save"
    combat.tell(kind, actor, what=(name,), check=result, causes=tuple(situation.causes))
    return 0 if passed(result) else max(1, abs(result.target - result.total))


def passed(result: CheckResult) -> bool:
    return result.grade != "failure"
