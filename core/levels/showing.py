"""A sheet's features, counters and spells under the names that a table reads."""

from core.catalogue.entries import Catalogue
from core.levels.build import LEVEL
from core.locales import plain
from core.messages import Markdown, join
from core.rules import Pack, Sheet, describe_stats
from core.rules.schema.basics import fold
from core.rules.sheets import Reader


def as_shown(catalogue: Catalogue, sheet: Sheet, lang: str) -> Sheet:
    """For a card, never to be kept. A counter still has the name by which it is typed."""
    traits = [catalogue.traits[key].name for key in sheet.features if key in catalogue.traits]
    names = {each.en: each.shown(lang) for each in traits}
    features = [shown for name, shown in names.items() if name not in sheet.counters]
    if gear := [
        _gear(catalogue, key, lang) for key in sheet.features if key not in catalogue.traits
    ]:
        features.append(
            plain(lang, "levels.trained", gear=plain(lang, "lookup.semicolon").join(gear))
        )
    counters = {
        " ".join(dict.fromkeys((names.get(name, name), name))): counter
        for name, counter in sheet.counters.items()
    }
    spells = (_spell(catalogue, name, lang) for name in sheet.spells)
    return sheet.but(features=tuple(features), counters=counters, spells=tuple(spells))


def _gear(catalogue: Catalogue, key: str, lang: str) -> str:
    name = catalogue.gear[key].name if key in catalogue.gear else catalogue.words.get(key)
    return name.shown(lang) if name else key


def _spell(catalogue: Catalogue, name: str, lang: str) -> str:
    key = catalogue.spell_keys.get(fold(name))
    return catalogue.spells[key].name.shown(lang) if key else name


def what_is_new(
    catalogue: Catalogue, pack: Pack, before: Sheet, after: Sheet, lang: str
) -> Markdown:
    """The numbers as they now stand, then what was learnt. Skills follow abilities unremarked."""
    old, new = Reader(pack, before), Reader(pack, after)

    def has_moved(key: str) -> bool:
        stat = pack.stats[key]
        if stat.out_of:
            most = new.whole(stat.out_of)
            return most > 0 and most != old.whole(stat.out_of)
        is_set_anew = before.values.get(key) != after.values.get(key)
        return key != LEVEL and old[key] != new[key] and (is_set_anew or not stat.checkable)

    shown = (key for group in pack.sheet.values() if group.show != "never" for key in group.stats)
    was, now = as_shown(catalogue, before, lang), as_shown(catalogue, after, lang)
    counters = (
        f"{name} {each.value}/{each.most}"
        for name, each in now.counters.items()
        if each != was.counters.get(name)
    )
    stats = describe_stats(pack, after, filter(has_moved, shown), lang)
    learnt = {
        "features": [name for name in now.features if name not in was.features],
        "spells": [name for name in now.spells if name not in was.spells],
    }
    lines = (
        plain(lang, f"levels.new_{part}", names=" · ".join(names))
        for part, names in learnt.items()
        if names
    )
    return join([join([stats, *counters], " · "), *lines])
