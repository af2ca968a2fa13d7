"""Gaining a level, and changing one's abilities."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from core.catalogue.entries import Catalogue
from core.dice import Roll, roll_one
from core.expr import calls_in, names_in
from core.levels import headings
from core.levels.build import LEVEL, Build
from core.levels.choices import choices
from core.levels.experience import level_of, require_levels
from core.levels.fitting import fitted
from core.levels.granting import granted, obvious_raises, obviously_chosen, with_counters
from core.locales import Refusal
from core.rules import Pack, Sheet
from core.rules.schema.basics import pick
from core.rules.sheets import Reader

HP, MAX_HP, HIT_DIE = "hp", "max_hp", "hit_die"


class Risen(NamedTuple):
    sheet: Sheet
    build: Build | None  # Of the class that rose, if the catalogue knows it.
    hit_die: int
    raised: list[str]  # The ability that each free point went to.


def level_up(
    catalogue: Catalogue, pack: Pack, sheet: Sheet, of_class: str = "", lang: str = "en"
) -> Risen:
    """By the fixed hit points, and with the obvious choices. Only one of several needs naming."""
    require_levels(pack, lang)
    level = level_of(pack, sheet) + 1
    if level > len(pack.experience):
        raise Refusal("levels.highest", level=level - 1)
    before = fitted(catalogue, pack, sheet)
    old, build, raised = _class_to_raise(catalogue, pack, before, of_class, lang), None, []
    after = before.but(values=before.values | {LEVEL: level})
    die = usual_die = Reader(pack, before).number(HIT_DIE)
    if old:
        after = headings.raised(replace(old, level=old.level + 1), after)
        builds = headings.builds_on(catalogue, pack, after, lang)
        build = next(each for each in builds if each.class_key == old.class_key)
        raised = obvious_raises(build, after, build.level)
        had = {key: choice.allowed(before) for key, choice in choices(old).items()}
        after = obviously_chosen(build, granted(build, after, old.level), had)
        die = int(build.stats[HIT_DIE]) if headings.has_several(sheet) else die
    after = _following(pack, before, after)
    more = _gain(catalogue, pack, after, die) - _gain(catalogue, pack, after, usual_die)
    return Risen(_with_hit_points(pack, after, more), build, die, raised)


def _class_to_raise(
    catalogue: Catalogue, pack: Pack, sheet: Sheet, name: str, lang: str
) -> Build | None:
    builds = {each.class_key: each for each in headings.builds_on(catalogue, pack, sheet, lang)}
    key = pick(catalogue.classes, name) if name else None
    if key and key not in builds:
        raise Refusal("levels.not_their_class", name=catalogue.classes[key].name.shown(lang))
    if not key and builds and headings.has_several(sheet):
        raise Refusal("levels.which_class", example=next(iter(builds)))
    named, level = headings.levels_named(sheet), level_of(pack, sheet)
    if key and headings.has_several(sheet) and named != level:
        raise Refusal("levels.levels_differ", named=named, level=level)
    return builds[key] if key else next(iter(builds.values()), None)


def with_rolled_hit_points(
    catalogue: Catalogue, pack: Pack, sheet: Sheet, die: int, rng: Random
) -> tuple[Sheet, Roll]:
    """In place of the fixed ones that its last level gave."""
    roll = roll_one(f"1d{die}", rng)
    more = _gain(catalogue, pack, sheet, die, roll.total) - _gain(catalogue, pack, sheet, die)
    return _with_hit_points(pack, sheet, more), roll


def _gain(catalogue: Catalogue, pack: Pack, sheet: Sheet, die: int, roll: int = 0) -> int:
    return Reader(pack, sheet).whole(catalogue.creation.hit_points, {HIT_DIE: die, "roll": roll})


def _with_hit_points(pack: Pack, sheet: Sheet, more: int) -> Sheet:
    most = max(1, Reader(pack, sheet).number(MAX_HP) + more)
    return (
        _following(pack, sheet, sheet.but(values=sheet.values | {MAX_HP: most})) if more else sheet
    )


def with_scores(builds: list[Build], sheet: Sheet, scores: Mapping[str, int]) -> Sheet:
    """And with all that hangs on them."""
    after = sheet.but(values={**sheet.values, **scores})
    for build in builds:
        after = with_counters(build, after)
    return _following(builds[0].pack, sheet, after)


def _following(pack: Pack, before: Sheet, after: Sheet) -> Sheet:
    """A number that was set, such as hit points, moves by as much as its default has."""
    defaults = {key: stat.default for key, stat in pack.stats.items()}
    stored = {
        key: value
        for key, value in before.values.items()
        if isinstance(value, int) and key in defaults and value == after.values.get(key)
        # No level wakes the dying, and a typed armour class may be that of any armour.
        if (key, value) != (HP, 0) and "worn" not in dict(calls_in(defaults[key]))
    }
    old = Reader(pack, before)
    # A pool follows its maximum, so it comes after it.
    for key in sorted(stored, key=lambda key: bool(names_in(defaults[key]) & stored.keys())):
        new = Reader(pack, after)
        if by := new.whole(defaults[key]) - old.whole(defaults[key]):
            least, most = new.bounds(key)
            value = max(least, min(most, stored[key] + by), 1 if key == HP else least)
            after = after.but(values=after.values | {key: value})
    return after
