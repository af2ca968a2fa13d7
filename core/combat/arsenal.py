"""Finds the powers that a sheet or a creature has, and those that it could be handed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from core.catalogue.acts import Act, Effect, NamedAct, Uses
from core.catalogue.entries import Casting, Condition, Creature, Gear, Spell
from core.combat.powers import Power, scaled
from core.combat.profiles import Profile
from core.rules.formulas import as_dice
from core.rules.schema.basics import Text, fold

_ENCHANTMENT = re.compile(r"[,，]?\s*\(?\+([1-3])\)?")
_DAMAGE_DICE = re.compile(r"\d*d(?!20|100|%)\d+[^<>=#;]*", re.IGNORECASE)
_CARRIED_WEAPON = {"simple", "martial", "weapon"}


class Arsenal:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._book = profile, profile.book
        self._catalogue, self._rules = profile.book.catalogue, profile.book.rules
        self._lent: dict[str, Power | None] = {}

    @cached_property
    def own(self) -> dict[str, Power]:
        profile = self._profile
        found = [*self._of_creature(profile.creature)] if profile.creature else self._of_sheet()
        found += [way for each in found for way in self._ways(each)]
        for key, trait in profile.traits.items():
            found += self.granted(key, trait)
        found += (
            self._wielded(f"act:{k}", act.name, act) for k, act in self._catalogue.acts.items()
        )
        return {each.id: each for each in found}

    @cached_property
    def timed(self) -> list[Power]:
        """Those that are offered at a certain moment."""
        return [each for each in self.own.values() if each.act.when]

    def get(self, id: str) -> Power | None:
        """Their own, or else the catalogue's: a game master may know better than the sheet."""
        if id in self.own:
            return self.own[id]
        if id not in self._lent:
            source, _, key = id.partition(":")
            power = None
            if source == "spell" and key in self._catalogue.spells:
                power = self._spell(key, Casting())
            elif source == "way" and (spell := key.partition(":")[0]) in self._catalogue.spells:
                ways = self._ways(self._spell(spell, Casting()))
                power = next((each for each in ways if each.id == id), None)
            elif source == "item":
                power = self._item(key) or self._improvised(key)
            self._lent[id] = power and replace(power, is_owned=self._carries(source, key))
        return self._lent[id]

    def granted(self, key: str, condition: Condition, giver: Power | None = None) -> list[Power]:
        """`giver` is the power that gave them the condition, whose numbers these use."""
        acts = self._catalogue.acts
        found = [
            self._wielded(f"bonus:{each}", acts[each].name, acts[each].but(cost="bonus"))
            for each in condition.as_bonus
        ]
        if act := condition.grants:
            power = self.derived(f"grant:{key}", act.name, act, giver)
            pool, draws = next(iter(condition.draws.items()), (None, 1))
            name = (self._catalogue.traits[pool] if pool else condition).name.en
            counter = name if name in self._profile.sheet.counters else ""
            dc = int(self._profile.work_out(condition.dc)) if condition.dc else power.dc
            uses = act.uses or condition.uses
            found.append(replace(power, uses=uses, counter=counter, draws=draws, dc=dc))
        return found

    def derived(self, id: str, name: Text, act: Act, giver: Power | None) -> Power:
        if giver is None:
            return self._wielded(id, name, act)
        bonus = giver.bonus if act.bonus is None else act.bonus
        power = Power(id, name, act, giver.skill, bonus, giver.dc, giver.mod, uses=act.uses)
        return replace(power, is_conjured=giver.is_spell)

    def _ways(self, power: Power) -> Iterator[Power]:
        """Each other way to cast a spell is a power of its own, such as Command (flee)."""
        spell = power.act
        for key, way in spell.ways.items() if isinstance(spell, Spell) else ():
            own, its = power.name, way.name
            name = Text(
                en=f"{own.en} ({its.en})",
                zh=own.zh and f"{own.zh}（{its.shown('zh')}）",
                also=tuple(f"{each} {word}" for each in own.spellings for word in its.spellings),
            )
            yield replace(
                power,
                id=f"way:{power.id.removeprefix('spell:')}:{key}",
                name=name,
                act=spell.but(effects=way.effects, side=way.side or spell.side),
                uses=power.uses and power.uses.but(shared=power.tally),
            )

    def _carries(self, source: str, name: str) -> bool:
        return source == "item" and any(each.name == name for each in self._profile.sheet.items)

    def _of_creature(self, creature: Creature) -> Iterator[Power]:
        for key, action in creature.actions.items():
            yield self._wielded(f"action:{key}", action.name, action)
        for n, each in enumerate(creature.legendary):
            act = creature.actions[each.does] if isinstance(each.does, str) else each.does
            yield replace(self._wielded(f"legendary:{n}", each.name, act), points=each.points)
        for casting in creature.casting:
            yield from (self._spell(key, casting) for key in casting.spells)
            for key in (*casting.at_will, *casting.daily):
                uses = Uses(times=casting.daily[key], per="long") if key in casting.daily else None
                yield replace(self._spell(key, casting), slot=0, uses=uses)

    def _of_sheet(self) -> list[Power]:
        sheet = self._profile.sheet
        items = sorted(sheet.items, key=lambda item: not item.equipped)
        found = [
            self._item(each.name)
            or (self._improvised(each.name) if each.kind == "weapon" else None)
            for each in items
        ]
        found += (self._item(name) for name in sheet.formulas if self._gear(name))
        found += [self._rapid(each) for each in found if each]
        known = {fold(name) for name in sheet.spells}
        for key, spell in self._catalogue.spells.items() if known else ():
            if not known.isdisjoint(map(fold, spell.name.spellings)):
                found.append(self._spell(key, Casting()))
        return [each for each in found if each]

    def _spell(self, key: str, casting: Casting) -> Power:
        spell, profile, rules = self._catalogue.spells[key], self._profile, self._rules.spellcasting
        power = Power(f"spell:{key}", spell.name, spell, is_spell=True, slot=spell.level)
        if rules is None:
            return replace(self._wielded(power.id, spell.name, spell), is_spell=True)
        level = casting.level if profile.creature else int(profile.work_out(rules.level))
        growth = 0 if spell.level else sum(level >= each for each in rules.cantrips_grow_at)
        is_innate = profile.creature and rules.abilities
        mod = max(map(profile.skill, rules.abilities)) if is_innate else profile.work_out(rules.mod)
        return replace(
            power,
            act=scaled(spell, spell.scaling, growth),
            skill=rules.skill,
            bonus=profile.skill(rules.skill) if casting.bonus is None else casting.bonus,
            dc=casting.dc or int(profile.work_out(rules.dc)),
            mod=str(mod),
        )

    def _gear(self, name: str) -> tuple[str, Gear] | None:
        """A silvered longsword is a longsword, and so is a Longsword +1."""
        name = _ENCHANTMENT.sub("", name)
        words = name.split()
        for each in (name, name.removesuffix("s"), *(" ".join(words[n:]) for n in (1, 2))):
            for entry in self._catalogue.named(each):
                if isinstance(entry, Gear) and entry.use:
                    return next(pair for pair in self._catalogue.gear.items() if pair[1] is entry)
        return None

    def _item(self, name: str) -> Power | None:
        if (found := self._gear(name)) is None:
            return None
        key, gear = found
        assert gear.use
        act, sheet = gear.use, self._profile.sheet
        plus = int(enchanted[1]) if (enchanted := _ENCHANTMENT.search(name)) else 0
        dice = None if "shield" in self._profile.worn else gear.two_handed
        if plus and act.effects and act.effects[0].damage:
            dice = f"{dice or next(iter(act.effects[0].damage.values()))}+{plus}"
        act = _with_damage(act, self._own_damage(name) or dice).but(magical=act.magical or plus > 0)
        is_plain = fold(name) in map(fold, gear.name.spellings)
        power = self._wielded(f"item:{name}", gear.name if is_plain else Text(en=name), act, gear)
        trained = {*sheet.features} & {*_CARRIED_WEAPON, *self._catalogue.gear}
        if trained and trained.isdisjoint({key, *gear.kinds}):
            plus -= int(self._profile.work_out(self._rules.untrained))
        if own := self._profile.own_stat(gear.name):
            power = replace(power, bonus=self._profile.reader.number(own), specialty=own)
        is_kept = not _CARRIED_WEAPON.isdisjoint(gear.kinds)
        return replace(power, bonus=power.bonus + plus, consumes="" if is_kept else name)

    def _rapid(self, power: Power) -> Power | None:
        """The same gun, fired as fast as it can be."""
        item = power.id.partition(":")[2]
        found = self._gear(item)
        if not found or (times := found[1].rapid) == 1:
            return None
        en, zh = (f"{power.name.shown(lang)} ×{times}" for lang in ("en", "zh"))
        name = Text(
            en=en, zh=zh, also=tuple(f"{each} x{times}" for each in found[1].name.spellings)
        )
        act = power.act.but(times=times, edge=f"{power.act.edge or 0} + {self._rules.rapid_fire}")
        return replace(power, id=f"rapid:{item}", name=name, act=act)

    def _own_damage(self, name: str) -> str | None:
        """A sheet's formula of a weapon's name is its damage, with all that its owner adds."""
        formulas = self._profile.sheet.formulas
        dice = next((dice for each, dice in formulas.items() if fold(each) == fold(name)), "")
        return as_dice(formulas, dice) if _DAMAGE_DICE.fullmatch(dice) else None

    def _improvised(self, name: str) -> Power | None:
        if self._rules.improvised is None:
            return None
        act = _with_damage(self._catalogue.acts[self._rules.improvised], self._own_damage(name))
        return self._wielded(f"item:{name}", Text(en=name), act)

    def _wielded(self, id: str, name: Text, act: Act | NamedAct, gear: Gear | None = None) -> Power:
        profile, kinds = self._profile, gear.kinds if gear else ()
        ways = self._rules.wielding
        fitting = (w for w in ways if w.kind in (None, *kinds) and w.attack in (None, act.attack))
        way = next(fitting, ways[-1])
        skill = act.contest.skill if act.contest else act.skill or profile.best_of(way.skills)
        bonus = profile.skill(skill) if act.bonus is None else act.bonus
        casting = self._rules.spellcasting
        needs_dc = any(each.save and not each.save.dc for each in act.effects)
        dc = int(profile.work_out(casting.dc)) if casting and needs_dc else 0
        mod = str(profile.work_out(way.mod))
        return Power(id, name, act, skill, bonus, dc, mod, kinds, slot=act.slot or 0, uses=act.uses)


def _with_damage(act: Act, dice: str | None) -> Act:
    first = act.effects[0] if act.effects else Effect()
    if not (dice and first.damage):
        return act
    damage = first.damage | {next(iter(first.damage)): dice}
    return act.but(effects=(first.but(damage=damage), *act.effects[1:]))
