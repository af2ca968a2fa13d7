"""What a power does to those whom it has reached."""

from core.catalogue.acts import Effect, Lasting, Save
from core.combat import costs, dispelling, fitting, guards, harm, marks, moving, rolls
from core.combat.actors import Actor
from core.combat.blows import Blow
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Mark, Order, Step
from core.dice import Roll
from core.dice.throwing import throw, throw_highest
from core.rules.schema.basics import Text

_FOR_GOOD = Lasting()


class Landing:
    def __init__(
        self, combat: Combat, user: Actor, power: Power, step: Step, is_melee: bool = False
    ) -> None:
        self.combat, self.user, self.power, self.step = combat, user, power, step
        self._blow = Blow(combat, user, power, step, is_melee)
        self._origin = user.origin_of(power)
        self._failed_by: dict[str, int] = {}  # Each target's last save.
        self._felled: set[str] = set()  # By the last damage.
        self._touched: set[str] = set()

    def on(self, targets: list[Actor]) -> None:
        combat, act = self.combat, self.power.act
        wanted = ("always", "hit" if self.step.hit else "miss")
        reached = [each for each in targets if not guards.stops(each, self.power)]
        for effect in act.effects:
            if effect.on in wanted:
                aimed = [self.user] if effect.to == "self" else reached
                self._apply(effect, [each for each in aimed if self._fits(each, effect)])
        if self.step.hit and any(each.to == "target" for each in act.effects):
            for target in targets:
                if target.id not in self._touched:
                    combat.tell("unaffected", target)
        if act.concentration and not act.by_hand:
            marks.drop_idle_focus(combat, self.user)

    def _fits(self, target: Actor, effect: Effect) -> bool:
        if only := effect.only:
            if self._failed_by.get(target.id, 0) < (only.failed_by or 0):
                return False
            if only.felled and (target.id not in self._felled or target.is_dead):
                return False
        return fitting.touches(self.combat, self.user, self.power, effect, target)

    def _apply(self, effect: Effect, targets: list[Actor]) -> None:
        """Damage is rolled once, for all who are caught."""
        combat, save, thrown = self.combat, effect.save, None
        if effect.check and targets and not rolls.check(combat, self.user, effect.check):
            self._touched |= {each.id for each in targets}
            return
        for target in self._within_pool(effect.pool, targets) if effect.pool else targets:
            if target.is_dead and target.id in self._touched and effect.to == "target":
                continue  # The dead make no save against a rider.
            self._touched.add(target.id)
            has_saved = bool(save and self._saves(effect, save, target))
            evades = bool(
                save
                and save.halves
                and any(save.stat in e.condition.evades for e in target.held.values())
            )
            if effect.damage and (not has_saved or (save and save.halves and not evades)):
                is_first, thrown = thrown is None, thrown or self._blow.roll(effect, target)
                was_up = target.hp > 0
                self._blow.deal(effect, target, thrown, has_saved or evades, show_dice=is_first)
                self._felled -= {target.id}
                self._felled |= {target.id} if was_up and target.hp <= 0 else set()
            if not has_saved:
                self._mend(effect, target)
                self._give(effect, target)
                self._change(effect, target)

    def _saves(self, effect: Effect, save: Save, target: Actor) -> bool:
        combat, threats = self.combat, (*effect.gives, *effect.damage)
        situation = rolls.Situation(
            combat, self.user, self.power, threats=threats, ignored=save.ignores
        )
        situation.tilt(save.edge)
        named = self.step.order.cover if self.step.order else ""
        cover = None if named in save.ignores else combat.book.catalogue.conditions.get(named)
        stat = target.profile.best_of((save.stat, save.or_stat)) if save.or_stat else save.stat
        margin = rolls.save(combat, target, stat, save.dc or self.power.dc, situation, cover)
        self._failed_by[target.id] = margin
        if save.once and not margin:
            combat.fight.seen.append(fitting.safety(self.user.id, self.power.id, target))
        return not margin

    def _roll(self, text: str, highest: bool = False) -> Roll:
        dice = self.user.profile.dice(text, self.power.mod)
        return throw_highest(dice) if highest else throw(dice, self.combat.dice)

    def _within_pool(self, dice: str, targets: list[Actor]) -> list[Actor]:
        roll, taken = self._roll(dice), []
        self.combat.tell("pool", self.user, number=roll.total, rolls=[(roll, None)])
        left = roll.total
        for target in sorted((e for e in targets if e.is_standing), key=lambda each: each.hp):
            if (left := left - target.hp) >= 0:
                taken.append(target)
        return taken

    def _mend(self, effect: Effect, target: Actor) -> None:
        combat = self.combat
        if effect.life:
            harm.set_life(combat, target, effect.life)
        if effect.heal:
            roll = self._roll(
                effect.heal, any(e.condition.heals_most for e in target.held.values())
            )
            more, causes = self._more_healing(effect, target, roll.total)
            harm.heal(combat, target, roll.total + more, rolls=[(roll, None)], causes=causes)
        if effect.temp_hp and "temp_hp" not in target.cannot:
            roll, key = self._roll(effect.temp_hp), combat.rules.temporary_health
            if self._origin and roll.total > target.stat(key):
                self._origin.temp_hp = roll.total
            target.fighter.stats[key] = max(target.stat(key), roll.total)
            combat.tell("shielded", target, number=roll.total, rolls=[(roll, None)])
        for power in target.powers() if effect.reloads else ():
            target.fighter.spent.pop(power.magazine, None)
        if effect.ends:
            marks.end_on(combat, target, effect.ends)
        if effect.removes:
            had = [key for key in effect.removes if key in target.held]
            marks.cure(combat, target, had[:1] if effect.only_one else had)
            if not (had or effect.heal or effect.gives or effect.damage or effect.max_hp):
                self._touched.discard(target.id)
        if effect.dispels:
            end = dispelling.counter if effect.dispels == "casting" else dispelling.dispel
            if not end(combat, self.user, self.power, self.step.slot or self.power.level, target):
                self._touched.discard(target.id)

    def _more_healing(
        self, effect: Effect, target: Actor, rolled: int
    ) -> tuple[int, tuple[Text, ...]]:
        user, power = self.user, self.power
        if effect.pours and power.counter:
            poured = max(0, min(target.max_hp - target.hp - rolled, user.uses_left(power) or 0))
            costs.draw(user, power.counter, poured)
            return poured, ()
        traits = [each for each in user.profile.traits.values() if each.heals_more and power.level]
        slot = self.step.slot or power.level
        return sum(each.heals_more + slot for each in traits), tuple(each.name for each in traits)

    def _give(self, effect: Effect, target: Actor) -> None:
        if not (effect.gives or effect.max_hp) or target.is_dead:
            return
        combat, power, mark = self.combat, self.power, self._mark(effect)
        is_plain = target is self.user and power.id.startswith(("act:", "bonus:"))
        marks.give(combat, target, mark, quietly=is_plain)
        if mark.max_hp:
            combat.tell("toughened", target, number=mark.max_hp)
            harm.heal(combat, target, mark.max_hp)
        for key in () if power.act.by_hand else mark.conditions:
            if (given := combat.book.catalogue.conditions[key]).by_hand:
                combat.leave_to_hand(target, given.name, given.by_hand)

    def _mark(self, effect: Effect) -> Mark:
        """What comes of an earlier mark, as a web's grip does, is its giver's and ends with it."""
        power, origin, save, lasting = self.power, self._origin, effect.save, effect.lasting
        mark = Mark([*effect.gives], lasting, self.user.id, power.id, self.step.slot or power.level)
        mark.needs_focus, mark.is_spell = power.act.concentration, power.is_spell
        if origin:
            mark.by, mark.power, mark.slot = origin.by, origin.power, origin.slot
            mark.needs_focus, mark.is_spell = origin.needs_focus, origin.is_spell
        if lasting == _FOR_GOOD:  # Whoever a spell has knocked down stays down when it ends.
            mark.needs_focus = mark.is_spell = False
        mark.save = lasting.save or (save.stat if save else "")
        mark.dc = (save and save.dc) or power.dc
        mark.max_hp = self._roll(effect.max_hp).total if effect.max_hp else 0
        return mark

    def _change(self, effect: Effect, target: Actor) -> None:
        combat, user, turn = self.combat, self.user, target.fighter.turn
        drained = self._blow.dealt.get(target.id, {}).get(effect.drains_max_hp or "")
        if effect.drains_max_hp and drained and not target.is_dead:
            harm.drain(combat, target, drained)
        if effect.extra:
            setattr(turn, effect.extra, getattr(turn, effect.extra) + 1)
        if effect.moves and not target.is_dead:
            moving.shift(combat, target, effect.moves, user)
        tally, fight = f"{user.id}:then", combat.fight
        if (
            effect.then
            and user is combat.current
            and target.is_standing
            and tally not in fight.used
        ):
            fight.used.append(tally)
            power = f"action:{effect.then}"
            combat.next(Step("aim", user.id, power, (target.id,), order=Order(power=power)))
