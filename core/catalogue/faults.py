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
from core.dice import roll_one
from core.expr import evaluate
from core.locales import Refusal
from core.rules import Pack


def faults(catalogue: Catalogue, pack: Pack) -> list[str]:
    search = _Search(catalogue, pack)
    return [f"{each.name}: {fault}" for each in catalogue.entries for fault in search.entry(each)]


def _missing(what: str, keys: Iterable[str | None], known: Container[str]) -> Iterator[str]:
    return (f"there is no {what} {key}" for key in keys if key and key not in known)


class _Search:
    def __init__(self, catalogue: Catalogue, pack: Pack) -> None:
        self._all, self._pack = catalogue, pack
        self._stats = {*pack.stats, *(catalogue.fights.stats if catalogue.fights else ())}

    def entry(self, entry: Entry) -> Iterator[str]:
        if isinstance(entry, Defences):
            yield from self._words(*entry.immune, *entry.resistant, *entry.vulnerable)
            yield from self._conditions(*entry.never)
        match entry:
            case Creature():
                yield from self._creature(entry)
            case Spell():
                yield from self._words(entry.school, *entry.classes)
                yield from self._act(entry)
                if entry.scaling and entry.scaling.adds:
                    yield from self._effect(entry.scaling.adds)
            case Gear():
                yield from self._words(*entry.kinds)
                yield from _missing("gear", entry.contents, self._all.gear)
                yield from _missing("coin", entry.price, self._pack.money.coins)
                yield from self._dice(entry.two_handed)
                yield from self._act(entry.use)
            case Track():
                yield from self._track(entry)
            case Condition():
                stats = (*entry.edge, *entry.adds, *entry.at_least, *entry.fails)
                yield from _missing("stat", stats, {*ROLLS, *self._stats})
                yield from self._conditions(*entry.includes)
                yield from self._words(*entry.stopped_by)
                yield from _missing("trait", entry.draws, self._all.traits)
                yield from self._dice(*entry.adds.values(), *entry.at_least.values())
                for act in (*entry.triggers.values(), entry.grants):
                    yield from self._act(act)

    def _creature(self, it: Creature) -> Iterator[str]:
        yield from _missing("stat", it.stats, self._stats)
        yield from self._words(it.size, it.kind, *it.speed, *it.senses)
        yield from self._dice(it.hit_dice)
        for trait in it.traits:
            is_shared = isinstance(trait, str)
            yield from _missing("trait", [str(trait)] * is_shared, self._all.traits)
            yield from () if isinstance(trait, str) else self.entry(trait)
        deeds = [each.does for each in it.legendary]
        named = (*(key for way in it.multiattack for key in way), *deeds)
        yield from _missing("action", (key for key in named if isinstance(key, str)), it.actions)
        for act in (*it.actions.values(), *(each for each in deeds if isinstance(each, Act))):
            yield from self._act(act)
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

    def _act(self, act: Act | None) -> Iterator[str]:
        if act and not (act.effects or act.note or act.by_hand):
            yield "an act has neither effects nor a line for by_hand"
        yield from _missing("stat", [act.skill] if act else (), self._stats)
        for effect in act.effects if act else ():
            yield from self._effect(effect)

    def _effect(self, it: Effect) -> Iterator[str]:
        only = it.only or Targets()
        yield from self._words(*it.damage, it.drains_max_hp)
        yield from self._words(*only.kinds, *only.except_kinds, only.largest)
        yield from self._conditions(*it.gives, *it.removes, only.with_condition)
        yield from self._dice(*it.damage.values(), it.heal, it.temp_hp, it.max_hp, it.pool)
        yield from _missing("stat", [it.save.stat] if it.save else (), self._stats)

    def _words(self, *keys: str | None) -> Iterator[str]:
        return _missing("word", keys, self._all.words)

    def _conditions(self, *keys: str | None) -> Iterator[str]:
        return _missing("condition", keys, self._all.conditions)

    def _dice(self, *texts: str | None) -> Iterator[str]:
        known = dict.fromkeys(("mod", "extra", *self._stats), 1)
        for text in filter(None, texts):
            try:
                filled = FORMULA.sub(lambda found: str(int(evaluate(found[1], known))), text)
                roll = roll_one(filled, Random(0), values=known.get)
            except Refusal:
                roll = None
            if roll is None or roll.label:
                yield f"{text!r} is not dice"
