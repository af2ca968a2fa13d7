"""Finds what a catalogue names that it does not have, and dice that cannot be rolled."""

from collections.abc import Container, Iterable, Iterator
from random import Random

from core.catalogue.acts import FORMULA, Act, Effect, Targets
from core.catalogue.classes import CharacterClass, Track
from core.catalogue.entries import (
    ROLLS,
    Catalogue,
    Condition,
    Creature,
    Defences,
    Entry,
    Gear,
    Spell,
)
from core.catalogue.fight_rules import FightRules
from core.dice import roll_one
from core.expr import evaluate
from core.locales import Refusal
from core.rules import Pack


def faults(catalogue: Catalogue, pack: Pack) -> list[str]:
    search = _Search(catalogue, pack)
    found = [f"{each.name}: {fault}" for each in catalogue.entries for fault in search.entry(each)]
    found += (f"{it.name}: {fault}" for it in catalogue.acts.values() for fault in search.act(it))
    rules = search.rules(catalogue.fights) if catalogue.fights else ()
    return [*found, *(f"fights: {fault}" for fault in rules)]


def entry_faults(catalogue: Catalogue, pack: Pack, entry: Entry | Act | FightRules) -> list[str]:
    search = _Search(catalogue, pack)
    if isinstance(entry, FightRules):
        return [*search.rules(entry)]
    return [*(search.entry(entry) if isinstance(entry, Entry) else search.act(entry))]


def _missing(what: str, keys: Iterable[str | None], known: Container[str]) -> Iterator[str]:
    return (f"there is no {what} {key}" for key in keys if key and key not in known)


class _Search:
    def __init__(self, catalogue: Catalogue, pack: Pack) -> None:
        self._all, self._pack = catalogue, pack
        self._stats = {"max_hp", *pack.stats, *(catalogue.fights.stats if catalogue.fights else ())}
        names = ("mod", "extra", "slot", "damage", *self._stats, *(f"foe_{e}" for e in self._stats))
        self._values = dict.fromkeys(names, 1)

    def entry(self, entry: Entry) -> Iterator[str]:
        if isinstance(entry, Defences):
            yield from self._words(
                *entry.immune, *entry.resistant, *entry.vulnerable, *entry.absorbs
            )
            yield from self._conditions(*entry.never)
        match entry:
            case Creature():
                yield from self._creature(entry)
            case Spell():
                yield from self._words(entry.school, *entry.classes)
                yield from self.act(entry)
                for effect in (effect for way in entry.ways.values() for effect in way.effects):
                    yield from self._effect(effect)
            case Gear():
                yield from self._words(*entry.kinds)
                yield from _missing("gear", entry.contents, self._all.gear)
                yield from _missing("coin", entry.price, self._pack.money.coins)
                yield from self._dice(entry.two_handed)
                yield from self.act(entry.use)
            case Track():
                yield from self._track(entry)
            case Condition():
                yield from self._condition(entry)

    def rules(self, it: FightRules) -> Iterator[str]:
        known, harm, casting = self._all, it.harm, it.spellcasting
        procedures = (harm.hurt, harm.heal, harm.stabilise, harm.dying)
        yield from _missing("procedure", procedures, self._pack.procedures)
        yield from _missing("creature", it.tiers, known.creatures)
        yield from _missing("act", [it.improvised], known.acts)
        levels = (*it.criticals.levels, *it.unresisted_misses)
        yield from _missing("level", levels, self._pack.check.levels)
        yield from self._stat(it.against, it.experience, it.criticals.from_roll, *it.escape_with)
        yield from self._stat(*(skill for each in it.wielding for skill in each.skills))
        yield from self._stat(*(each.skill for each in it.defences.values()), *it.readied)
        yield from self._words(*it.mundane, *it.mundane_types, *it.sizes, *it.tactics)
        yield from self._words(it.usual_size, it.usual_kind, *(each.kind for each in it.wielding))
        yield from self._conditions(*it.stunt_conditions)
        yield from self._dice(it.soak, it.stunt_damage)
        yield from self._formulas(it.untrained, it.strong, it.melee_edge, harm.is_dying)
        yield from self._formulas(*(each.mod for each in it.wielding))
        yield from self._formulas(*(each.default for each in it.stats.values()))
        if it.concentration:
            yield from self._stat(it.concentration.save)
            yield from self._formulas(it.concentration.dc)
        if casting:
            yield from self._stat(casting.skill, *casting.abilities)
            yield from self._formulas(casting.dc, casting.mod, casting.level, casting.dispel_dc)

    def _condition(self, it: Condition) -> Iterator[str]:
        known = self._all
        yield from _missing("stat", (*it.edge, *it.adds), {*ROLLS, *self._stats})
        yield from self._stat(*it.at_least, *it.fails, *it.evades, it.ward)
        yield from self._conditions(*it.includes, *it.leaves, *it.stages.values())
        yield from self._words(it.deals, *it.foiled_by)
        yield from _missing(
            "word", (*it.stopped_by, *it.against), {*known.words, *known.conditions}
        )
        yield from _missing("spell", it.stops, known.spells)
        yield from _missing("act", it.as_bonus, known.acts)
        yield from _missing("trait", it.draws, known.traits)
        yield from self._formulas(it.dc)
        yield from self._dice(*it.adds.values(), *it.at_least.values())
        yield from self._dice(it.decoys.defence if it.decoys else None)
        yield from self._targets(it.versus)
        if it.endures:
            yield from self._stat(it.endures.save)
            yield from self._words(*it.endures.unless)
            yield from self._formulas(it.endures.dc)
        for act in (*it.triggers.values(), it.grants):
            yield from self.act(act)

    def _creature(self, it: Creature) -> Iterator[str]:
        yield from _missing("stat", it.stats, self._stats)
        yield from self._words(it.size, it.kind, *it.speed, *it.senses)
        yield from self._dice(it.hit_dice)
        yield from _missing("procedure", it.on_sight, self._pack.procedures)
        for trait in it.traits:
            is_shared = isinstance(trait, str)
            yield from _missing("trait", [str(trait)] * is_shared, self._all.traits)
            yield from () if isinstance(trait, str) else self.entry(trait)
        deeds = [each.does for each in it.legendary]
        named = (*(key for way in it.multiattack for key in way), *deeds)
        yield from _missing("action", (key for key in named if isinstance(key, str)), it.actions)
        traits = [self._all.traits.get(e) if isinstance(e, str) else e for e in it.traits]
        acts = [*it.actions.values(), *(a for e in traits if e for a in e.triggers.values())]
        follows = (effect.then for act in acts for effect in act.effects)
        yield from _missing("action", follows, it.actions)
        yield from _missing("action", (key for e in traits if e for key in e.actions), it.actions)
        for act in (*it.actions.values(), *(each for each in deeds if isinstance(each, Act))):
            yield from self.act(act)
        for each in it.casting:
            yield from _missing(
                "spell", (*each.spells, *each.at_will, *each.daily), self._all.spells
            )

    def _track(self, it: Track) -> Iterator[str]:
        known, stats = self._all, self._pack.stats
        for gains in it.levels.values():
            yield from _missing(
                "feature", gains.features, {*known.traits, *known.gear, *known.words}
            )
            yield from _missing("trait", gains.counters, known.traits)
            yield from _missing("spell", gains.spells, known.spells)
            yield from _missing("stat", (*gains.stats, *gains.raises), stats)
            yield from self._words(*gains.picks)
            for pick in gains.picks.values():
                yield from _missing("option", pick.among, {*known.traits, *stats})
        if isinstance(it, CharacterClass):
            yield from _missing("gear", (*it.wears, *it.carries), known.gear)
            yield from _missing("spell", it.magic.obvious if it.magic else (), known.spells)

    def act(self, it: Act | None) -> Iterator[str]:
        if it is None:
            return
        if not (it.effects or it.note or it.by_hand):
            yield "an act has neither effects nor a line for by_hand"
        contested = (it.contest.skill, *it.contest.against) if it.contest else ()
        yield from self._stat(it.skill, *contested, *it.spends)
        yield from self._conditions(it.only_while)
        yield from self._formulas(it.edge, it.needs)
        for effect in (*it.effects, it.scaling and it.scaling.adds):
            yield from self._effect(effect) if effect else ()

    def _effect(self, it: Effect) -> Iterator[str]:
        yield from self._words(*it.damage, *it.when_bloodied, it.drains_max_hp)
        yield from self._targets(it.only)
        yield from self._conditions(*it.gives, *it.removes, *it.lasting.becomes)
        yield from self._dice(*it.damage.values(), *it.when_bloodied.values())
        yield from self._dice(it.heal, it.temp_hp, it.max_hp, it.pool)
        yield from self._stat(it.lasting.save)
        for save in filter(None, (it.save, it.check)):
            yield from self._stat(save.stat, save.or_stat)
            yield from self._conditions(*save.ignores)
        if it.lasting.save_again and not (it.save or it.lasting.save):
            yield "an effect is saved against again, but names no save"

    def _targets(self, it: Targets | None) -> Iterator[str]:
        if it:
            yield from self._words(*it.kinds, *it.except_kinds, it.largest)
            yield from self._conditions(*it.with_condition, *it.without, it.open_to)
            yield from self._stat(*it.at_least)

    def _stat(self, *keys: str | None) -> Iterator[str]:
        return _missing("stat", keys, self._stats)

    def _words(self, *keys: str | None) -> Iterator[str]:
        return _missing("word", keys, self._all.words)

    def _conditions(self, *keys: str | None) -> Iterator[str]:
        return _missing("condition", keys, self._all.conditions)

    def _formulas(self, *texts: str | None) -> Iterator[str]:
        for text in filter(None, texts):
            try:
                evaluate(text, self._values)
            except Refusal:
                yield f"{text!r} is not a formula"

    def _dice(self, *texts: str | None) -> Iterator[str]:
        known = self._values
        for text in filter(None, texts):
            try:
                filled = FORMULA.sub(lambda found: str(int(evaluate(found[1], known))), text)
                roll = roll_one(filled, Random(0), values=known.get)
            except Refusal:
                roll = None
            if roll is None or roll.label:
                yield f"{text!r} is not dice"
