"""Writes on a sheet what a build gives it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from core.levels.build import LEVEL, Build
from core.levels.choices import choices, spells_on
from core.rules.belongings import Counter
from core.rules.entries import stored_name, with_entry
from core.rules.sheets import Reader, Sheet


def granted(build: Build, sheet: Sheet, since: int = 0) -> Sheet:
    """With all that the levels after `since` give, except what is chosen."""
    for level in range(since + 1, build.level + 1):
        sheet = _with_raises(build, sheet, level)
        known, spells = spells_on(build, sheet), build.catalogue.spells
        for key in (key for each in build.gains_at(level) for key in each.spells):
            if key not in known:
                sheet = with_entry(sheet, "spells", spells[key].name.shown(build.lang), "")
    sheet = with_stats(build, with_features(sheet, build.features), since)
    return with_counters(build, sheet)


def with_features(sheet: Sheet, keys: Iterable[str]) -> Sheet:
    for key in keys:
        sheet = sheet if key in sheet.features else with_entry(sheet, "features", key, "")
    return sheet


def with_stats(build: Build, sheet: Sheet, since: int = 0, ranks: bool = True) -> Sheet:
    """What is set stays, unless it is a number that has moved `since` that level."""
    old = _worked_out(replace(build, level=since), sheet) if since else {}
    values = dict(sheet.values)
    for key, value in _worked_out(build, sheet).items():
        if isinstance(value, str):
            is_due = key not in values and key not in old
            is_due &= ranks or not build.pack.stats[key].checkable
        else:
            is_due = key not in values or bool(since and value != old.get(key))
        if is_due:
            values[key] = value
        if is_due and not value:
            del values[key]
    return sheet.but(values=values)


def _worked_out(build: Build, sheet: Sheet) -> dict[str, int | str]:
    reader, ranks = Reader(build.pack, sheet), build.pack.ranks
    return {
        key: value if value in ranks else reader.whole(value, {LEVEL: build.level})
        for key, value in build.stats.items()
        if key in build.pack.stats
    }


def with_counters(build: Build, sheet: Sheet, resize: bool = True) -> Sheet:
    """Each under its feature's English name. What was spent stays spent."""
    reader = Reader(build.pack, sheet)
    for key, pool in build.counters.items():
        name, most = build.catalogue.traits[key].name, reader.whole(pool.most, {LEVEL: build.level})
        counter = Counter(value=most, most=most, refills=pool.refills)
        found = (stored_name(sheet, "counters", word) for word in name.spellings)
        if old_name := next(filter(None, found), None):
            old = sheet.counters[old_name]
            counter = counter.but(value=max(0, old.value + most - old.most)) if resize else old
            if old_name != name.en:
                sheet = with_entry(sheet, "counters", old_name, None)
        sheet = with_entry(sheet, "counters", name.en, counter)
    return sheet


def obviously_chosen(build: Build, sheet: Sheet, had: Mapping[str, int] = {}) -> Sheet:
    """With the obvious choices, beyond as many of each kind as they `had` the right to."""
    for key, choice in choices(build).items():
        sheet = choice.filled(sheet, choice.allowed(sheet) - had.get(key, 0))
    return sheet


def obvious_raises(build: Build, sheet: Sheet, level: int) -> list[str]:
    """The ability that each of this level's free points goes to."""
    reader, best = Reader(build.pack, sheet), build.catalogue.creation.best_score
    raised: list[str] = []
    for gains in build.gains_at(level):
        for _ in range(gains.points):
            # Points that come with fixed raises go to other abilities, one to each.
            barred = (*gains.raises, *raised) if gains.raises else ()
            free = (key for key in build.of_class.abilities if key not in barred)
            raised += [key for key in free if reader.number(key) + raised.count(key) < best][:1]
    return raised


def _with_raises(build: Build, sheet: Sheet, level: int) -> Sheet:
    raises = [(key, 1) for key in obvious_raises(build, sheet, level)]
    raises += (each for gains in build.gains_at(level) for each in gains.raises.items())
    for key, by in raises:
        reader = Reader(build.pack, sheet)
        score = min(reader.number(key) + by, reader.bounds(key)[1])
        sheet = sheet.but(values=sheet.values | {key: score})
    return sheet
