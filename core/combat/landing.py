"""What a power does to those whom it has reached."""

from dataclasses import dataclass, field

from core.catalogue.acts import Effect, Targets
from core.combat import harm, marks, rolls
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Mark, Step
from core.dice import Roll
from core.dice.throwing import doubled, throw, throw_highest
from core.rules.schema.basics import Text

_Thrown = list[tuple[str, Roll, Text | None]]
"""Damage by type, with the condition that added each part."""


@dataclass
class Landing:
    combat: Combat
    user: Actor
    power: Power
    step: Step
    is_melee: bool = False
    _failed_by: dict[str, int] = field(default_factory=dict)  # Each target's last save.
    _touched: set[str] = field(default_factory=set)
    _has_added: bool = False

    def on(self, targets: list[Actor]) -> None:
        combat, wanted = self.combat, ("always", "hit" if self.step.hit else "miss")
        for effect in self.power.act.effects:
            if effect.on in wanted:
                aimed = [self.user] if effect.to == "self" else targets
                self._apply(effect, [each for each in aimed if self._fits(each, effect.only)])
        if self.step.hit and any(each.to == "target" for each in self.power.act.effects):
            for target in targets:
                if target.id not in self._touched:
                    combat.tell("unaffected", target)

    def _fits(self, target: Actor, only: Targets | None) -> bool:
        if only is None:
            return True
        kinds, condition = target.profile.kinds, only.with_condition
        held = target.held.get(condition or "")
        is_anothers = (
            held and held.mark and marks.is_hold(held.mark) and held.mark.by != self.user.id
        )
        return (
            (not only.kinds or not kinds.isdisjoint(only.kinds))
            and kinds.isdisjoint(only.except_kinds)
            and (not only.largest or target.profile.is_within(only.largest))
            and (not condition or bool(held and not is_anothers))
            and only.without not in target.held
            and (only.most_hp is None or target.hp <= only.most_hp)
            and self._failed_by.get(target.id, 0) >= (only.failed_by or 0)
        )

    def _apply(self, effect: Effect, targets: list[Actor]) -> None:
        """Damage is rolled once, for all who are caught."""
        combat, thrown = self.combat, None
        if effect.check and targets and not rolls.check(combat, self.user, effect.check):
            self._touched |= {each.id for each in targets}
            return
        for target in self._within_pool(effect.pool, targets) if effect.pool else targets:
            self._touched.add(target.id)
            has_saved = False
            if save := effect.save:
                cover = combat.book.catalogue.conditions.get(self._cover)
                dc = save.dc or self.power.dc
                margin = rolls.save(combat, target, save.stat, dc, self.power, cover)
                self._failed_by[target.id], has_saved = margin, not margin
            if effect.damage and (not has_saved or (save and save.halves)):
                is_first, thrown = thrown is None, thrown or self._damage(effect, target)
                self._hurt(effect, target, thrown, has_saved, show_dice=is_first)
            if not has_saved:
                self._mend(effect, target)
                self._change(effect, target)

    @property
    def _cover(self) -> str:
        return self.step.order.cover if self.step.order else ""

    def _roll(self, text: str) -> Roll:
        return throw(self.user.profile.dice(text, self.power.mod), self.combat.dice)

    def _within_pool(self, dice: str, targets: list[Actor]) -> list[Actor]:
        roll, taken = self._roll(dice), []
        self.combat.tell("pool", self.user, number=roll.total, rolls=[(roll, None)])
        left = roll.total
        for target in sorted((e for e in targets if e.is_standing), key=lambda each: each.hp):
            if (left := left - target.hp) >= 0:
                taken.append(target)
        return taken

    def _damage(self, effect: Effect, target: Actor) -> _Thrown:
        parts: list[tuple[str, str, Text | None]] = [(k, d, None) for k, d in effect.damage.items()]
        if self.step.check and self.step.hit and not self._has_added:
            self._has_added = True
            parts += ((parts[0][0], dice, name) for dice, name in self._added_damage(target))
        # A rider that has its own save, such as poison, is no part of the blow.
        critical = self.step.critical and not effect.save
        return [(k, roll, name) for k, dice, name in parts for roll in self._throws(dice, critical)]

    def _added_damage(self, target: Actor) -> list[tuple[str, Text]]:
        combat, user, found = self.combat, self.user, []
        situation = rolls.Situation(combat, target, self.power, self.is_melee)
        situation.tilt(self.step.check.check.edge if self.step.check else 0)
        for held in [*user.held.values()]:
            condition, tally = held.condition, f"{user.id}:{held.key}"
            if "damage" not in condition.adds or tally in combat.fight.used:
                continue
            if situation.suits(user, held):
                found.append((condition.adds["damage"], condition.name))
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

    def _hurt(
        self, effect: Effect, target: Actor, thrown: _Thrown, halved: bool, show_dice: bool
    ) -> None:
        combat, totals = self.combat, dict.fromkeys(effect.damage, 0)
        for kind, roll, _ in thrown:
            totals[kind] += roll.total
        shown = [(roll, name) for _, roll, name in thrown] if show_dice else []
        causes = ["halved"] if halved else []
        if self.step.check and self.step.check.grade == "partial":
            totals, causes = {k: -(-n // 2) for k, n in totals.items()}, ["graze"]
        soaked = self._soak(target)
        causes += ["soaked"] * bool(soaked and any(totals.values()))
        damage = {}
        for kind, total in totals.items():
            amount, soaked = total // (1 + halved) - soaked, max(0, soaked - total)
            damage[kind], defences = harm.after_defences(combat, target, kind, amount, self.power)
            causes += defences
        critical, why = self.step.critical, (*dict.fromkeys(causes),)
        taken = harm.hurt(combat, target, damage, critical, rolls=shown, causes=why)
        if combat.last_attack:
            combat.last_attack.number += taken
        if effect.drains_max_hp and (drained := damage.get(effect.drains_max_hp, 0)):
            most = max(1, target.max_hp - drained)
            target.fighter.stats |= {"max_hp": most, combat.rules.health: min(target.hp, most)}
            combat.tell("drained", target, number=drained)
        if effect.heals_user and taken:
            harm.heal(combat, self.user, taken // (2 if effect.heals_user == "half" else 1))

    def _soak(self, target: Actor) -> int:
        if not (self.combat.rules.soak and self.power.is_weapon):
            return 0
        dice = self.combat.rules.soak.replace("armour", str(rolls.guarded(target, "armour")))
        return max(0, throw(target.profile.dice(dice), self.combat.dice).total)

    def _mend(self, effect: Effect, target: Actor) -> None:
        combat = self.combat
        if effect.life:
            harm.set_life(combat, target, effect.life)
        if effect.heal:
            roll = self._roll(effect.heal)
            harm.heal(combat, target, roll.total, rolls=[(roll, None)])
        if effect.temp_hp:
            roll, key = self._roll(effect.temp_hp), combat.rules.temporary_health
            target.fighter.stats[key] = max(target.stat(key), roll.total)
            combat.tell("shielded", target, number=roll.total, rolls=[(roll, None)])
        if effect.ends:
            marks.end_on(combat, target, effect.ends)
        if effect.removes and not marks.cure(combat, target, effect.removes):
            self._touched -= {target.id} if effect == Effect(removes=effect.removes) else set()

    def _change(self, effect: Effect, target: Actor) -> None:
        combat, fighter, save = self.combat, target.fighter, effect.save
        if (effect.gives or effect.max_hp) and not target.is_dead:
            mark = Mark(
                [*effect.gives], effect.lasting, self.user.id, self.power.id, self.step.slot
            )
            mark.needs_focus = self.power.act.concentration
            mark.save, mark.dc = (
                (save.stat, save.dc or self.power.dc) if save else ("", self.power.dc)
            )
            mark.max_hp = self._roll(effect.max_hp).total if effect.max_hp else 0
            is_plain = target is self.user and self.power.id.startswith(("act:", "bonus:"))
            marks.give(combat, target, mark, quietly=is_plain)
            if mark.max_hp:
                combat.tell("toughened", target, number=mark.max_hp)
                harm.heal(combat, target, mark.max_hp)
        if effect.extra:
            setattr(fighter.turn, effect.extra, getattr(fighter.turn, effect.extra) + 1)
        if effect.moves == "closer":
            fighter.spot = self.user.fighter.spot = self.user.fighter.spot or combat.new_spot()
            fighter.far = self.user.fighter.far
            combat.tell("pulled", target)
        elif effect.moves == "away" and target.is_standing:
            fighter.spot = 0
            combat.tell("pushed", target)
