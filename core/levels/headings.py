"""Reads and writes a sheet's class and race, such as `Fighter (Champion) 3 / Wizard 2`."""

import re
from collections.abc import Mapping
from dataclasses import replace

from core.catalogue.classes import Track
from core.catalogue.entries import Catalogue
from core.levels.build import Build, branch_of
from core.levels.experience import level_of
from core.locales import plain
from core.rules import Pack, Sheet
from core.rules.schema.basics import fold, normalise

_NUMBER = re.compile(r"(?<!\d)\d{1,2}(?!\d)")


def builds_on(catalogue: Catalogue, pack: Pack, sheet: Sheet, lang: str) -> list[Build]:
    """One for each of its classes that the catalogue knows. The first has the race."""
    parts, found = _parts(sheet), list[Build]()
    race = _named(catalogue.races, sheet.texts.get("race", ""))
    for part in parts:
        key = _class_of(catalogue, part)
        level = level_of(pack, sheet) if len(parts) == 1 else _level_of(part)
        if key and level and all(key != each.class_key for each in found):
            paths = {k: each for k, each in catalogue.subclasses.items() if each.of == key}
            build = Build(catalogue, pack, lang, key, level, _named(paths, part))
            found.append(build if found else replace(build, race=race))
    if sum(each.of_class.magic is not None for each in found) > 1:
        return [replace(each, shares_slots=True) for each in found]
    return found


def has_several(sheet: Sheet) -> bool:
    return len(_parts(sheet)) > 1


def levels_named(sheet: Sheet) -> int:
    return sum(map(_level_of, _parts(sheet)))


def heading(build: Build) -> str:
    """For a new character."""
    return _with_subclass(build, build.of_class.name.shown(build.lang), since=0)


def raised(build: Build, sheet: Sheet) -> Sheet:
    """With its part of the heading at the build's new level."""

    def rewritten(part: str) -> str:
        part = _NUMBER.sub(str(build.level), part, count=1)
        return _with_subclass(build, part, since=build.level - 1)

    parts = _parts(sheet)
    own = [_class_of(build.catalogue, each) for each in parts].index(build.class_key)
    parts[own] = rewritten(parts[own])
    return sheet.but(texts=sheet.texts | {"class": " / ".join(parts)})


def _with_subclass(build: Build, part: str, since: int) -> str:
    """If its time has just come, and the heading names none, it is the catalogue's own."""
    key = branch_of(build.catalogue.subclasses, build.class_key)
    if key is None or build.subclass or "(" in normalise(part):
        return part
    subclass = build.catalogue.subclasses[key]
    if not since < min(subclass.levels) <= build.level:
        return part
    return plain(build.lang, "rules.noted", text=part, notes=subclass.name.shown(build.lang))


def _parts(sheet: Sheet) -> list[str]:
    return [
        part.strip() for part in re.split("[/／]", sheet.texts.get("class", "")) if part.strip()
    ]


def _class_of(catalogue: Catalogue, part: str) -> str | None:
    return _named(catalogue.classes, normalise(part).partition("(")[0])


def _level_of(part: str) -> int:
    return int(found[0]) if (found := _NUMBER.search(part)) else 0


def _named(tracks: Mapping[str, Track], text: str) -> str | None:
    """By the longest name that the text holds: a half-elf is no elf, though a wood elf is."""
    text = fold(text)
    names = ((fold(word), key) for key, each in tracks.items() for word in each.name.spellings)
    return max(((len(word), key) for word, key in names if word in text), default=(0, None))[1]
