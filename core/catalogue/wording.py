"""Puts acts and conditions into plain words, from their fields."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from core.catalogue.acts import FORMULA, Act, Effect, Lasting, Save, Targets, Uses
from core.catalogue.entries import ROLLS, Catalogue, Condition, Defences, Endurance
from core.locales import plain
from core.rules import Pack
from core.rules.sheets import stat_name

_SPANS = ((14_400, "days"), (600, "hours"), (10, "minutes"), (1, "rounds"))
_NAME = re.compile(r"\b[a-z][a-z_0-9]+")
_TERMS = ("max", "min", "slot", "damage", "extra", "if", "else", "and", "or", "not")
_FLAGS = (
    "weakens",
    "enchants",
    "passes_saves",
    "shares_harm",
    "heals_most",
    "is_hold",
    "defeats",
    "shaken_off",
    "helpless",
)


@dataclass(frozen=True)
class Wording:
    catalogue: Catalogue
    pack: Pack
    lang: str

    def say(self, key: str, **values: object) -> str:
        return plain(self.lang, f"lookup.{key}", **values)

    def listed(self, parts: Iterable[str | None]) -> str:
        return self.say("comma").join(filter(None, parts))

    def clauses(self, parts: Iterable[str | None]) -> str:
        return self.say("semicolon").join(filter(None, parts))

    def words(self, *keys: str | None) -> str:
        return self.listed(self.catalogue.words[key].shown(self.lang) for key in keys if key)

    def conditions(self, *keys: str) -> str:
        return self.listed(self.catalogue.conditions[key].name.shown(self.lang) for key in keys)

    def stat(self, key: str) -> str:
        if key in ROLLS:
            return self.say(f"roll_{key}")
        own = self.catalogue.fights.stats.get(key) if self.catalogue.fights else None
        return (own.name if own else stat_name(self.pack, key)).shown(self.lang)

    def formula(self, text: str) -> str:
        """Dice, or a formula, with each stat by its name."""
        own = self.catalogue.fights.stats if self.catalogue.fights else {}

        def named(found: re.Match[str]) -> str:
            if found[0] in _TERMS:
                return self.say(f"term_{found[0]}")
            if (key := found[0].removeprefix("foe_")) not in own and key not in self.pack.stats:
                return found[0]
            return self.stat(key) if key == found[0] else self.say("foes", what=self.stat(key))

        text = FORMULA.sub(lambda it: it[1] if it[0] == text else f"({it[1]})", text)
        return _NAME.sub(named, text).replace("//", "÷").replace("*", "×")

    def _stats(self, keys: Iterable[str]) -> str:
        return self.listed(map(self.stat, keys))

    def _actions(self, *keys: str) -> str:
        """A creature's, which are called alike wherever they have one key."""
        creatures = self.catalogue.creatures.values()
        spells = self.catalogue.spells
        names = (
            spells[k].name
            if k in spells
            else next((e.actions[k].name for e in creatures if k in e.actions), k)
            for k in keys
        )
        return self.listed(e if isinstance(e, str) else e.shown(self.lang) for e in names)

    def _given(self, **parts: object) -> list[str]:
        """The phrase for each of these that has anything to say."""
        return [self.say(key, what=what) for key, what in parts.items() if what]

    def act(self, act: Act, with_reach: bool = True) -> str:
        attack = act.attack and self.say(f"attack_{act.attack}")
        sign = "+" if self.pack.check.adds_value else ""
        how = (
            self.say(f"cost_{act.cost}") if act.cost not in ("action", "long") else "",
            act.when and self.say(f"when_{act.when}"),
            self._contest(act),
            attack if act.bonus is None or not attack else f"{attack} {act.bonus:{sign}}",
            self.stat(act.skill) if act.skill and act.bonus is None else "",
            self.say("impales") if act.impales else "",
            self.say("holds", count=act.holds) if act.holds else "",
            self.say(f"reach_{act.reach}") if with_reach and act.reach in ("near", "far") else "",
            self._targets(act),
            self.say("times", count=act.times) if act.times > 1 else "",
            self._uses(act.uses),
            *self._given(
                only_while=act.only_while and self.conditions(act.only_while),
                others=act.others,
                grips=act.grips,
                sure_of_held=act.sure_of_held,
                jams_from=act.jams_from,
                needs=act.needs and self.formula(act.needs),
                takes_slot=act.slot,
                spends=self.listed(f"{n} {self.stat(key)}" for key, n in act.spends.items()),
                concentration=act.concentration and with_reach,  # A spell's heading says so.
            ),
        )
        return self._with_note([self.listed(how), *map(self.effect, act.effects)], act)

    def _contest(self, act: Act) -> str:
        if act.contest is None:
            return ""
        own, theirs = self.stat(act.contest.skill), map(self.stat, act.contest.against)
        against = self.say("or").join(theirs)
        return self.say("contest", own=own, theirs=against) if against else own

    def _with_note(self, parts: Iterable[str], it: Act | Condition) -> str:
        notes = " ".join(each.shown(self.lang) for each in (it.note, it.by_hand) if each)
        said = (self.clauses(parts), notes)
        return self.say("stop").join(filter(None, said))

    def effect(self, effect: Effect) -> str:
        save = effect.save
        conditions = (
            self.say(f"on_{effect.on}") if effect.on != "hit" else "",
            self.say("to_self") if effect.to == "self" else "",
            self._only(effect.only) if effect.only else "",
        )
        results = self.listed(self._results(effect))
        if save:
            key = "save_halves" if save.halves else "save_avoids"
            results = self.say(key, save=self._save(save), results=results)
        if effect.check:
            results = self.say("with_check", check=self._save(effect.check), results=results)
        before = self.listed(conditions)
        return self.say("labelled", label=before, text=results) if before else results

    def _save(self, it: Save) -> str:
        dc = self.say("dc", dc=it.dc) if it.dc else ""
        text = dc + self.say("or").join(map(self.stat, filter(None, (it.stat, it.or_stat))))
        notes = self._given(save_ignores=self.conditions(*it.ignores), save_once=it.once)
        return self._noted(text, self._edge(it.edge), *notes)

    def _noted(self, text: str, *notes: str | None) -> str:
        return self.say("noted", text=text, notes=self.listed(notes)) if any(notes) else text

    def _edge(self, edge: int | None) -> str:
        return self.say("edge_up" if edge > 0 else "edge_down") if edge else ""

    def condition(self, it: Condition) -> str:
        said = [*self._changes(it), *self.defences(it), *self._guards(it)]
        said += (
            self.say(
                "labelled", label=self.say(f"at_{moment}"), text=self.act(act.but(cost="action"))
            )
            for moment, act in it.triggers.items()
        )
        for key, count in it.draws.items():
            name = self.catalogue.traits[key].name.shown(self.lang)
            said.append(plain(self.lang, "levels.draws", name=name, count=count))
        if it.grants:
            name = it.grants.name.shown(self.lang)
            said.append(self.say("labelled", label=name, text=self.act(it.grants)))
        return self._with_note([*said, *self._limits(it)], it)

    def _changes(self, it: Condition) -> Iterator[str]:
        def stats(sign: int) -> str:
            return self._stats(key for key, edge in it.edge.items() if edge * sign > 0)

        acts = (self.catalogue.acts[key].name.shown(self.lang) for key in it.as_bonus)
        edge = self.pack.check.edge
        is_counted = edge.most > 1  # As bonus dice are, and advantage is not.
        for key, count in it.edge.items() if is_counted else ():
            name = (edge.up if count > 0 else edge.down).shown(self.lang)
            dice = f"{name} ×{abs(count)}" if abs(count) > 1 else name
            yield self.say("labelled", label=self.stat(key), text=dice)
        yield from self._given(
            includes=self.conditions(*it.includes),
            cannot=self.listed(self.say(f"cannot_{each}") for each in it.cannot),
            advantage="" if is_counted else stats(1),
            disadvantage="" if is_counted else stats(-1),
            fails=self._stats(it.fails),
            as_bonus=self.listed(acts),
            grows=it.grows and f"{it.grows:+}",
        )
        for key, dice in it.adds.items():
            kind = self.words(it.deals) if key == "damage" else ""
            amount = f"{_signed(self.formula(dice))} {kind}".strip()
            yield self.say("adds", what=self.stat(key), dice=amount)
        for key, dice in it.at_least.items():
            yield self.say("at_least", what=self.stat(key), dice=self.formula(dice))
        if isinstance(it.speed, str):
            yield self.say(f"speed_{it.speed}")
        elif it.speed:
            yield self.say("speed_feet", feet=f"{it.speed:+}")
        for level, key in it.stages.items():
            yield self.say("stage", level=level, what=self.conditions(key))
        if it.heals_more:
            yield self.say("heals_more", count=it.heals_more)
        yield from (self.say(key) for key in _FLAGS if getattr(it, key))

    def _guards(self, it: Condition) -> Iterator[str]:
        spells = (self.catalogue.spells[key].name.shown(self.lang) for key in it.stops)
        yield from self._given(
            stops=self.listed(spells),
            evades=self._stats(it.evades),
            ward=it.ward and self.stat(it.ward),
        )
        if decoys := it.decoys:
            rolls = self.listed(f"{each}+" for each in decoys.from_rolls)
            count, defence = len(decoys.from_rolls), self.formula(decoys.defence)
            yield self.say("decoys", count=count, rolls=rolls, defence=defence)
        if it.endures:
            yield self._endurance(it.endures)

    def _endurance(self, it: Endurance) -> str:
        notes = self._given(
            endures_most=it.most,
            endures_save=it.save and self.say("dc", dc=self.formula(it.dc)) + self.stat(it.save),
            endures_unless=self.words(*it.unless),
            endures_critical=it.unless_critical,
        )
        return self._noted(self.say("endures"), *notes)

    def _limits(self, it: Condition) -> Iterator[str]:
        def either(keys: Iterable[str]) -> str:
            words = self.catalogue.words
            return self.listed(self.words(k) if k in words else self.conditions(k) for k in keys)

        yield self.say(f"weapons_{it.weapons}") if it.weapons else ""
        yield self.say(f"if_{it.only_if}") if it.only_if else ""
        yield from self._given(
            with_actions=self._actions(*it.actions),
            against=either(it.against),
            versus=it.versus and self._only(it.versus),
            foiled_by=self.words(*it.foiled_by),
            stopped_by=self.words(*(k for k in it.stopped_by if k in self.catalogue.words)),
            stopped_while=either(k for k in it.stopped_by if k not in self.catalogue.words),
            once=it.once,
            once_a_turn=it.once_a_turn,
            leaves=self.conditions(*it.leaves),
        )
        yield self._uses(it.uses)

    def defences(self, it: Defences) -> list[str]:
        parts = {
            "immune": self.listed([self.words(*it.immune), self.conditions(*it.never)]),
            "resistant": self.words(*it.resistant),
            "vulnerable": self.words(*it.vulnerable),
            "absorbs": self.words(*it.absorbs),
        }
        return [self.say(key, what=what) for key, what in parts.items() if what]

    def _targets(self, act: Act) -> str:
        if act.targets == "area":
            return self.say("small_area", count=act.catches) if act.catches else self.say("area")
        return self.say("targets", count=act.targets) if act.targets > 1 else ""

    def _uses(self, uses: Uses | None) -> str:
        if uses is None:
            return ""
        if uses.recharge:
            return self.say("recharge", faces=f"{uses.recharge}–6" if uses.recharge < 6 else "6")
        return self.say(f"per_{uses.per or 'ever'}", count=uses.times)

    def _only(self, only: Targets) -> str:
        parts = {
            "only_kinds": self.words(*only.kinds),
            "only_except": self.words(*only.except_kinds),
            "only_size": self.words(only.largest),
            "only_with": self.say("or").join(map(self.conditions, only.with_condition)),
            "only_without": self.conditions(*only.without),
            "only_open": only.open_to and self.conditions(only.open_to),
            "only_least": self.listed(f"{self.stat(k)} {n}" for k, n in only.at_least.items()),
            "only_felled": only.felled or None,
            "only_hp": only.most_hp,
            "only_failed" if only.failed_by == 1 else "only_failed_by": only.failed_by,
        }
        given = ((key, what) for key, what in parts.items() if what not in (None, ""))
        return self.listed(self.say(key, what=what) for key, what in given)

    def _results(self, effect: Effect) -> Iterator[str]:
        if effect.pool:
            yield self.say("pool", dice=effect.pool)
        bloodied = self._given(when_bloodied=self._damage(effect.when_bloodied))
        yield self._noted(
            self._damage(effect.damage), *bloodied, *self._given(halved=effect.halved)
        )
        for key in ("heal", "temp_hp", "max_hp"):
            if dice := getattr(effect, key):
                yield self.say(key, dice=self.formula(dice))
        if effect.pours:
            yield self.say("pours")
        if effect.drains_max_hp:
            yield self.say("drains", what=self.words(effect.drains_max_hp))
        if effect.gives:
            yield self._noted(self.conditions(*effect.gives), self._lasting(effect.lasting))
        if effect.removes:
            key = "removes_one" if effect.only_one else "removes"
            yield self.say(key, what=self.conditions(*effect.removes))
        if effect.reloads:
            yield self.say("reloads")
        if effect.ends:
            yield self.say("ends", what=self.say(f"ends_{effect.ends}"))
        for key in ("heals_user", "moves", "life", "extra", "dispels"):
            if how := getattr(effect, key):
                yield self.say(f"{key}_{how}")
        if effect.then:
            yield self.say("then", what=self._actions(effect.then))

    def _damage(self, damage: dict[str, str]) -> str:
        return " + ".join(f"{self.formula(d)} {self.words(kind)}" for kind, d in damage.items())

    def _lasting(self, it: Lasting) -> str:
        escape = self.say("dc", dc=it.escape) if isinstance(it.escape, int) else ""
        return self.listed(
            [
                self._span(it.rounds) if it.rounds else "",
                self.say(f"until_{it.until}") if it.until and not it.becomes else "",
                it.save_again and self.say(f"again_{it.save_again}"),
                it.save and self.stat(it.save),
                self._edge(it.edge),
                "" if it.when_hurt is None else self.say("again_hurt"),
                self._edge(it.when_hurt),
                *self._given(becomes=self.conditions(*it.becomes)),
                self._span(it.for_rounds) if it.for_rounds else "",
                self.say("escape", dc=escape).strip() if it.escape else "",
                *(self.say(f"ends_{each}") for each in it.ends_on),
            ]
        )

    def _span(self, rounds: int) -> str:
        size, unit = next(each for each in _SPANS if rounds % each[0] == 0)
        return self.say(f"span_{unit}", count=rounds // size)


def _signed(dice: str) -> str:
    return dice if dice.startswith(("+", "-")) else f"+{dice}"
