"""A game's catalogue: a bundled one, with what its pack and its seed add.

Reading one takes a second or two, so it waits until one is wanted.
"""

import json
from collections import defaultdict
from contextvars import Context
from importlib.resources import files
from importlib.resources.abc import Traversable
from threading import Lock
from typing import Any

import yaml
from cachetools import LRUCache

from core.catalogue.entries import Catalogue
from core.content.additions.merging import Merged, additions_of, merged
from core.content.faults import Fault, Faulty, Listed, placed, unknown
from core.content.rule_packs import load_packs
from core.content.yaml_text import read_yaml, unfenced
from core.locales import Refusal
from core.rules import Pack
from core.world.seed import Seed

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LIKENESS = 0.8  # The share of a bundled pack's skills that its kin have.

_bundled: dict[str, Catalogue] = {}
_merged: LRUCache[object, Merged] = LRUCache(64)
_reading, _remembering = Lock(), Lock()


def catalogue_for(pack: Pack, seed: Seed | None = None) -> Catalogue:
    """Call it off the event loop. It refuses additions that have faults."""
    catalogue, faults = _with_additions(pack, None)
    if faults:
        raise Refusal("rules.pack_fault", file=pack.id, cause=Listed(faults))
    catalogue, faults = _with_additions(pack, seed)
    if seed and faults:  # They would give away what is in the story.
        raise Refusal("additions.faulty_seed", title=seed.title)
    return catalogue


def ready_for(pack: Pack, seed: Seed | None = None) -> Catalogue | None:
    """The same, if it can be had at once."""
    if (key := _key(pack, seed)) is None:
        return if_read(pack)
    with _remembering:
        known = _merged.get(key)
    return known.catalogue if known and not known.faults else None


def addition_faults(pack: Pack, seed: Seed) -> list[Fault]:
    """In what the seed adds. Call it off the event loop."""
    return _with_additions(pack, seed).faults if additions_of(seed) else []


def require_sound(pack: Pack, file: str, text: str) -> None:
    """Of what the pack adds, which was read from this text. Call it off the event loop."""
    faults = _with_additions(pack, None).faults if additions_of(pack) else []
    if pack.catalogue and pack.catalogue not in _folders():
        faults = [Fault(("catalogue",), unknown(pack.catalogue, sorted(_folders())))]
    if faults:
        lines = read_yaml(unfenced(text.removeprefix("\ufeff")), aliases=True)
        raise Faulty("rules.pack_fault", file, placed(faults, file, lines.line))


def _with_additions(pack: Pack, seed: Seed | None) -> Merged:
    if (key := _key(pack, seed)) is None:
        return Merged(catalogue_of(pack), [])
    with _remembering:
        known = _merged.get(key)
    if known is None:
        author = seed if seed and additions_of(seed) else pack
        base = catalogue_for(pack) if author is seed else catalogue_of(pack)
        # Outside the budget of whichever command first needs it.
        known = Context().run(merged, base, additions_of(author), pack)
        with _remembering:
            _merged[key] = known
    return known


def _key(pack: Pack, seed: Seed | None) -> object:
    """None, if nothing is added."""
    written = (additions_of(pack), additions_of(seed) if seed else {})
    return (pack.id, _name(pack), *pack.stats, json.dumps(written)) if any(written) else None


def catalogue_of(pack: Pack) -> Catalogue:
    """The bundled one alone. Call it off the event loop."""
    if (name := _name(pack)) not in _bundled:
        with _reading:
            if name not in _bundled:
                _bundled[name] = _read(name)
    return _bundled[name]


def if_read(pack: Pack) -> Catalogue | None:
    return _bundled.get(_name(pack))


def _name(pack: Pack) -> str:
    """A game of an earlier release locked a pack that names none, so it has its kin's."""
    if pack.catalogue:
        return pack.catalogue
    for each in load_packs().values():
        share = len(pack.stats.keys() & each.checkable) / len(each.checkable)
        if each.check.dice.kind == pack.check.dice.kind and share > _LIKENESS:
            return each.catalogue or ""
    return ""


def _folders() -> dict[str, Traversable]:
    return {each.name: each for each in (files("core.catalogue") / "data").iterdir()}


def _read(name: str) -> Catalogue:
    """Each file of its folder may add to any section."""
    folders = _folders()
    sections: dict[str, dict[str, Any]] = defaultdict(dict)
    for file in sorted(folders[name].iterdir(), key=str) if name in folders else ():
        for section, entries in yaml.load(file.read_bytes(), _Loader).items():
            if twice := sections[section].keys() & entries:
                raise ValueError(f"{file.name} repeats {sorted(twice)}")
            sections[section] |= entries
    return Catalogue.model_validate(sections)
