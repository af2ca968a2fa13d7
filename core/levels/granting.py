"""Writes on a sheet what a build gives it."""

from collections.abc import Mapping
from dataclasses import replace

from core.levels.build import LEVEL, Build
from core.levels.choices import choices, spells_on
from core.rules.belongings import Counter
from core.rules.entries import stored_name, with_entry
from core.rules.sheets import Reader, Sheet


def granted(build: Build, sheet: Sheet, since: int = 0) -> Sheet:
    """With all that is not chosen. A typed number stays, unless a level after `since` moves it."""
    sheet = sheet.but(values=sheet.values | {LEVEL: build.level})
    known, spells = spells_on(build, sheet), build.catalogue.spells
    given = (spells[key].name.shown(build.lang) for key in build.spells if key not in known)
    sheet = sheet.but(
        features=tuple(dict.fromkeys((*sheet.features, *build.features))),
        spells=tuple(dict.fromkeys((*sheet.spells, *given))),
    )
    return with_counters(build, _with_stats(build, sheet, since))


def _with_stats(build: Build, sheet: Sheet, since: int) -> Sheet:
    old = _worked_out(replace(build, level=since), sheet) if since else {}
    values = dict(sheet.values)
    for key, value in _worked_out(build, sheet).items():
        has_moved = since and isinstance(value, int) and value != old.get(key)
        if has_moved or key not in values:
            values[key] = value
        if values[key] == 0:
            del values[key]
    return sheet.but(values=values)


def _worked_out(build: Build, sheet: Sheet) -> dict[str, int | str]:
    reader = Reader(build.pack, sheet.but(values=sheet.values | {LEVEL: build.level}))
    return {
        key: value if value in build.pack.ranks else reader.whole(value)
        for key, value in build.stats.items()
    }


def with_counters(build: Build, sheet: Sheet) -> Sheet:
    """Each as large as it should now be. What was spent stays spent."""
    reader = Reader(build.pack, sheet)
    for key, pool in build.counters.items():
        name, most = build.catalogue.traits[key].name.en, reader.whole(pool.most)
        old = sheet.counters.get(stored_name(sheet, "counters", name) or "")
        left = max(0, most - (old.most - old.value if old else 0))
        sheet = with_entry(
            sheet, "counters", name, Counter(value=left, most=most, refills=pool.refills)
        )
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


def with_raises(build: Build, sheet: Sheet, level: int) -> Sheet:
    """With what this level adds to abilities."""
    raises = [(key, 1) for key in obvious_raises(build, sheet, level)]
    raises += (each for gains in build.gains_at(level) for each in gains.raises.items())
    for key, by in raises:
        reader = Reader(build.pack, sheet)
        score = min(reader.number(key) + by, reader.bounds(key)[1])
        sheet = sheet.but(values=sheet.values | {key: score})
    return sheet
