"""The damage of one use of a power: rolled once, then dealt to each whom it catches."""

from dataclasses import dataclass, field

from core.catalogue.acts import Effect
from core.combat import harm, rolls
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Step
from core.dice import Roll
from core.dice.throwing import doubled, throw, throw_highest
from core.rules.schema.basics import Text

Thrown = list[tuple[str, Roll, Text | None]]
"""Damage by type, with the condition that added each part."""


@dataclass
class Blow:
    combat: Combat
    user: Actor
    power: Power
    step: Step
    is_melee: bool
    dealt: dict[str, dict[str, int]] = field(default_factory=dict)  # To each target, by type.
    _has_added: bool = False
    _is_weak: bool = False

    def roll(self, effect: Effect, target: Actor) -> Thrown:
        is_worn_down = effect.when_bloodied and self.user.health == "bloodied"
        damage = effect.when_bloodied if is_worn_down else effect.damage
        parts: list[tuple[str, str, Text | None]] = [(k, d, None) for k, d in damage.items()]
        if self.step.check and self.step.hit and not self._has_added and self.user.held:
            self._has_added = True
            parts += self._added(target, parts[0][0])
        # A rider that has its own save, such as poison, is no part of the blow.
        critical = self.step.critical and not effect.save
        return [(k, roll, name) for k, dice, name in parts for roll in self._throws(dice, critical)]

    def _added(self, target: Actor, kind: str) -> list[tuple[str, str, Text]]:
        combat, user, found = self.combat, self.user, []
        situation = rolls.Situation(combat, target, self.power, self.is_melee, is_attack=True)
        situation.tilt(self.step.check.check.edge if self.step.check else 0)
        for held in [*user.held.values()]:
            condition, tally = held.condition, f"{user.id}:{held.key}"
            self._is_weak |= condition.weakens and situation.suits(user, held)
            if "damage" not in condition.adds or tally in combat.fight.used:
                continue
            if situation.suits(user, held):
                dice = rolls.as_given(condition.adds["damage"], held)
                found.append((condition.deals or kind, dice, condition.name))
                combat.fight.used += [tally] * (condition.once_a_turn and combat.fight.has_started)
                rolls.use_up(combat, user, held)
        return found

    def _throws(self, text: str, critical: bool) -> list[Roll]:
        profile, dice, check = self.user.profile, self.combat.dice, self.step.check
        expression = profile.dice(text, self.power.mod, max(0, check.total - 1) if check else 0)
        if not critical:
            return [throw(expression, dice)]
        if self.combat.rules.criticals.damage == "doubled_dice":
            return [throw(expression.with_dice(doubled), dice)]
        again = [throw(profile.dice(text), dice)] if self.power.act.impales else []
        return [throw_highest(expression), *again]

    def deal(
        self, effect: Effect, target: Actor, thrown: Thrown, halved: bool, show_dice: bool
    ) -> None:
        if target.hp <= 0 and any(self.dealt.get(target.id, {}).values()):
            return  # One blow costs the dying no more than one failure, whatever its riders.
        combat, shown = self.combat, [(roll, name) for _, roll, name in thrown] if show_dice else []
        halved |= effect.halved or (self._is_weak and not effect.save)
        damage, causes, absorbed = self._against(target, thrown, halved)
        critical, why = self.step.critical, (*dict.fromkeys(causes),)
        taken = harm.hurt(combat, target, damage, critical, rolls=shown, causes=why)
        dealt = self.dealt.setdefault(target.id, {})
        dealt |= {kind: dealt.get(kind, 0) + amount for kind, amount in damage.items()}
        if combat.last_attack:
            combat.last_attack.number += taken
        for _, condition, mark in [*target.held.values()] if taken else ():
            giver = combat.actors.get(mark.by) if mark and condition.shares_harm else None
            if giver and giver is not target:
                harm.hurt(combat, giver, damage, causes=(condition.name,))
        if absorbed and target.is_standing:
            harm.heal(combat, target, absorbed)
        if effect.heals_user and taken:
            harm.heal(combat, self.user, taken // (2 if effect.heals_user == "half" else 1))

    def _against(
        self, target: Actor, thrown: Thrown, halved: bool
    ) -> tuple[dict[str, int], list[str], int]:
        """What gets through by type, why it is no more, and how much heals them instead."""
        totals: dict[str, int] = {}
        for kind, roll, _ in thrown:
            totals[kind] = totals.get(kind, 0) + roll.total
        causes = ["halved"] if halved else []
        if self.step.check and self.step.check.grade == "partial":
            totals, causes = {k: -(-n // 2) for k, n in totals.items()}, ["graze"]
        soaked = self._soak(target)
        causes += ["soaked"] * bool(soaked and any(totals.values()))
        damage, absorbed = {}, 0
        for kind, total in totals.items():
            amount, soaked = total // (1 + halved) - soaked, max(0, soaked - total)
            if any(kind in each.absorbs for each in target.defences()):
                amount, absorbed = 0, absorbed + max(0, amount)
            damage[kind], defences = harm.after_defences(
                self.combat, target, kind, amount, self.power, self.user
            )
            causes += defences
        return damage, causes, absorbed

    def _soak(self, target: Actor) -> int:
        if not (self.combat.rules.soak and self.power.is_weapon):
            return 0
        dice = self.combat.rules.soak.replace("armour", str(rolls.guarded(target, "armour")))
        return max(0, throw(target.profile.dice(dice), self.combat.dice).total)
