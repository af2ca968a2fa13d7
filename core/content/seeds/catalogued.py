"""The creatures and classes that a seed names, which only the catalogue knows."""

from collections.abc import Iterator

from core.catalogue.entries import Catalogue
from core.combat.naming import key_of
from core.content.catalogues import addition_faults, catalogue_for
from core.content.faults import Fault, Where, unknown
from core.content.seeds import seed_faults
from core.levels import whole_sheet
from core.locales import Refusal
from core.rules import Pack, Sheet
from core.rules.changes import assign
from core.world import effects as fx
from core.world.seed import ReadyMade, Seed


def needs_catalogue(seed: Seed) -> bool:
    return bool(
        seed.fights
        or any(each.of_class for each in seed.characters.values())
        or any(_creatures(seed))
    )


def catalogue_faults(seed: Seed, pack: Pack) -> list[Fault]:
    """In what it adds, or else in what it asks for. Call it off the event loop."""
    if (faults := addition_faults(pack, seed)) or not needs_catalogue(seed):
        return faults
    catalogue = catalogue_for(pack, seed)
    return [*_unknown_foes(seed, pack, catalogue), *_class_faults(seed, pack, catalogue)]


def with_whole_sheets(seed: Seed, pack: Pack, lang: str) -> Seed:
    """As a game locks it, so that taking a seat needs no catalogue. Call it off the event loop."""
    catalogue = catalogue_for(pack, seed)
    characters = {
        id: each.but(whole=_sheet(catalogue, pack, each, lang) if each.of_class else None)
        for id, each in seed.characters.items()
    }
    return seed.but(characters=characters)


def without_classes(seed: Seed) -> Seed:
    return seed.but(characters={id: each.but(of_class="") for id, each in seed.characters.items()})


def _sheet(catalogue: Catalogue, pack: Pack, made: ReadyMade, lang: str) -> Sheet:
    sheet = whole_sheet(catalogue, pack, made.of_class, made.level, made.race, lang)
    return assign(pack, sheet, made.sheet)


def _class_faults(seed: Seed, pack: Pack, catalogue: Catalogue) -> Iterator[Fault]:
    for id, each in seed.characters.items():
        try:
            if each.of_class:
                _sheet(catalogue, pack, each, seed.lang)
        except Refusal as refusal:
            yield Fault(("characters", id, "class"), refusal)


def _creatures(seed: Seed) -> Iterator[tuple[Where, str]]:
    for id, npc in seed.npcs.items():
        if npc.creature:
            yield ("npcs", id, "creature"), npc.creature
    for id, fight in seed.fights.items():
        named = ((n, each.creature) for n, each in enumerate(fight.foes) if each.creature)
        yield from ((("fights", id, "foes", n), name) for n, name in named)
    for where, effect in seed_faults.effects(seed):
        if isinstance(effect, fx.Engage) and effect.against not in (*seed.fights, *seed.npcs):
            yield (*where, "against"), effect.against


def _unknown_foes(seed: Seed, pack: Pack, catalogue: Catalogue) -> Iterator[Fault]:
    for where, name in _creatures(seed):
        if catalogue.fights is None:
            yield Fault(where, Refusal("seed_fights.no_rules", rules=pack.id))
        elif key_of(catalogue.creatures, name) is None:
            own = (*seed.fights, *seed.npcs) if where[-1] == "against" else ()
            yield Fault(where, unknown(name, [*own, *catalogue.creatures]))
