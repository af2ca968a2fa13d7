"""Puts acts and conditions into plain words, from their fields."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from core.catalogue.acts import FORMULA, Act, Effect, Lasting, Targets, Uses
from core.catalogue.entries import ROLLS, Catalogue, Condition, Defences
from core.locales import plain
from core.rules import Pack
from core.rules.sheets import stat_name

_NAME = re.compile(r"[a-z_]+")
_SPANS = ((14_400, "days"), (600, "hours"), (10, "minutes"), (1, "rounds"))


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

    def act(self, act: Act, with_reach: bool = True) -> str:
        attack = act.attack and self.say(f"attack_{act.attack}")
        sign = "+" if self.pack.check.adds_value else ""
        how = (
            self.say(f"cost_{act.cost}") if act.cost not in ("action", "long") else "",
            attack if act.bonus is None else f"{attack} {act.bonus:{sign}}",
            self.stat(act.skill) if act.skill and act.bonus is None else "",
            self.say("impales") if act.impales else "",
            self.say("holds", count=act.holds) if act.holds else "",
            self.say(f"reach_{act.reach}") if with_reach and act.reach in ("near", "far") else "",
            self._targets(act),
            self.say("times", count=act.times) if act.times > 1 else "",
            self._uses(act.uses),
        )
        return self._with_note([self.listed(how), *map(self.effect, act.effects)], act)

    def _with_note(self, parts: Iterable[str], it: Act | Condition) -> str:
        notes = (each.shown(self.lang) for each in (it.note, it.by_hand) if each)
        said = (FORMULA.sub(lambda found: self._formula(found[1]), self.clauses(parts)), *notes)
        return self.say("stop").join(filter(None, said))

    def _formula(self, text: str) -> str:
        """With each stat by its name."""
        named = _NAME.sub(lambda found: self.stat(found[0]), text)
        return f"({named.replace('//', '÷').replace('*', '×')})"

    def effect(self, effect: Effect) -> str:
        save = effect.save
        conditions = (
            self.say(f"on_{effect.on}") if effect.on != "hit" else "",
            self.say("to_self") if effect.to == "self" else "",
            self._only(effect.only) if effect.only else "",
        )
        results = self.listed(self._results(effect))
        if save:
            dc = self.say("dc", dc=save.dc) if save.dc else ""
            key = "save_halves" if save.halves else "save_avoids"
            results = self.say(key, save=f"{dc}{self.stat(save.stat)}", results=results)
        before = self.listed(conditions)
        return self.say("labelled", label=before, text=results) if before else results

    def condition(self, it: Condition) -> str:
        def stats(sign: int) -> str:
            return self.listed(self.stat(key) for key, edge in it.edge.items() if edge * sign > 0)

        parts = {
            "includes": self.conditions(*it.includes),
            "cannot": self.listed(self.say(f"cannot_{each}") for each in it.cannot),
            "advantage": stats(1),
            "disadvantage": stats(-1),
            "fails": self.listed(map(self.stat, it.fails)),
        }
        said = [self.say(key, what=what) for key, what in parts.items() if what]
        said += (self.say("adds", what=self.stat(k), dice=_signed(v)) for k, v in it.adds.items())
        said += (self.say("at_least", what=self.stat(k), dice=v) for k, v in it.at_least.items())
        said += self.defences(it)
        said += [self.say(key) for key in ("helpless", "once") if getattr(it, key)]
        said += (
            self.say(
                "labelled", label=self.say(f"at_{moment}"), text=self.act(act.but(cost="action"))
            )
            for moment, act in it.triggers.items()
        )
        if it.stopped_by:
            said.append(self.say("stopped_by", what=self.words(*it.stopped_by)))
        if acts := self.listed(self.catalogue.acts[k].name.shown(self.lang) for k in it.as_bonus):
            said.append(self.say("labelled", label=self.say("cost_bonus"), text=acts))
        for key, count in it.draws.items():
            name = self.catalogue.traits[key].name.shown(self.lang)
            said.append(plain(self.lang, "levels.draws", name=name, count=count))
        if it.grants:
            name = it.grants.name.shown(self.lang)
            said.append(self.say("labelled", label=name, text=self.act(it.grants)))
        said += (self.say(f"if_{it.only_if}") if it.only_if else "", self._uses(it.uses))
        return self._with_note(said, it)

    def defences(self, it: Defences) -> list[str]:
        parts = {
            "immune": self.listed([self.words(*it.immune), self.conditions(*it.never)]),
            "resistant": self.words(*it.resistant),
            "vulnerable": self.words(*it.vulnerable),
        }
        return [self.say(key, what=what) for key, what in parts.items() if what]

    def _targets(self, act: Act) -> str:
        if act.targets == "area":
            return self.say("area")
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
            "only_with": only.with_condition and self.conditions(only.with_condition),
            "only_without": only.without and self.conditions(only.without),
            "only_hp": only.most_hp,
            "only_failed" if only.failed_by == 1 else "only_failed_by": only.failed_by,
        }
        given = ((key, what) for key, what in parts.items() if what not in (None, ""))
        return self.listed(self.say(key, what=what) for key, what in given)

    def _results(self, effect: Effect) -> Iterator[str]:
        if effect.pool:
            yield self.say("pool", dice=effect.pool)
        yield " + ".join(f"{dice} {self.words(kind)}" for kind, dice in effect.damage.items())
        for key in ("heal", "temp_hp", "max_hp"):
            if dice := getattr(effect, key):
                yield self.say(key, dice=dice)
        if effect.drains_max_hp:
            yield self.say("drains", what=self.words(effect.drains_max_hp))
        if effect.gives:
            given, ending = self.conditions(*effect.gives), self._lasting(effect.lasting)
            yield self.say("noted", text=given, notes=ending) if ending else given
        if effect.removes:
            yield self.say("removes", what=self.conditions(*effect.removes))
        for key in ("heals_user", "moves", "life", "extra"):
            if how := getattr(effect, key):
                yield self.say(f"{key}_{how}")

    def _lasting(self, it: Lasting) -> str:
        escape = self.say("dc", dc=it.escape) if isinstance(it.escape, int) else ""
        return self.listed(
            [
                self._span(it.rounds) if it.rounds else "",
                it.until and self.say(f"until_{it.until}"),
                it.save_again and self.say(f"again_{it.save_again}"),
                self.say("escape", dc=escape).strip() if it.escape else "",
                *(self.say(f"ends_{each}") for each in it.ends_on),
            ]
        )

    def _span(self, rounds: int) -> str:
        size, unit = next(each for each in _SPANS if rounds % each[0] == 0)
        return self.say(f"span_{unit}", count=rounds // size)


def _signed(dice: str) -> str:
    return dice if dice.startswith(("+", "-")) else f"+{dice}"
