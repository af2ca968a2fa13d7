"""A class, a subclass or a race, as the lines of its card."""

from collections.abc import Iterator

from core.catalogue.classes import CharacterClass, Gains, Race, Track
from core.catalogue.wording import Wording
from core.locales import plain

_DOT = " · "


def track_lines(it: Track, words: Wording) -> Iterator[str]:
    catalogue, lang = words.catalogue, words.lang
    tracks: dict[str, Track] = {**catalogue.classes, **catalogue.subclasses, **catalogue.races}
    key = next(key for key, each in tracks.items() if each is it)
    kin = [each for k, each in tracks.items() if k == it.of or each.of == key]
    if isinstance(it, Race) and it.speed:
        speed = plain(lang, "levels.speed", feet=it.speed)
        parts = (words.words(it.size), speed, it.languages.shown(lang) if it.languages else "")
        yield _DOT.join(filter(None, parts))
    if isinstance(it, CharacterClass):
        yield plain(
            lang, "levels.lives_by", abilities=words.listed(map(words.stat, it.abilities[:2]))
        )
    for level, gains in it.levels.items():
        label = plain(lang, "levels.level", level=level)
        yield words.say("labelled", label=label, text=words.listed(_gains(gains, words)))
    if kin:
        yield plain(lang, "levels.see_also", names=words.listed(e.name.shown(lang) for e in kin))


def _gains(it: Gains, words: Wording) -> Iterator[str]:
    catalogue, lang = words.catalogue, words.lang
    yield from (f"{words.stat(key)} {by:+}" for key, by in it.raises.items())
    for key, value in it.stats.items():
        if rank := words.pack.ranks.get(value):
            yield words.say("noted", text=words.stat(key), notes=rank.name.shown(lang))
        elif value.isdecimal():
            yield f"{words.stat(key)} {value}"
    for key in it.features:
        entry = catalogue.traits.get(key) or catalogue.gear.get(key)
        yield entry.name.shown(lang) if entry else words.words(key)
    for key, pool in it.counters.items():
        times = f" ×{pool.most}" if pool.most.isdecimal() else ""
        yield catalogue.traits[key].name.shown(lang) + times
    for key, pick in it.picks.items():
        yield plain(lang, "levels.picks", what=words.words(key), count=pick.count)
    yield from (catalogue.spells[key].name.shown(lang) for key in it.spells)
    if it.points:
        yield plain(lang, "levels.points", count=it.points)
