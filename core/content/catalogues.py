"""Reads the bundled catalogues. That takes a second or two, so it waits until one is wanted."""

from collections import defaultdict
from importlib.resources import files
from threading import Lock
from typing import Any

import yaml

from core.catalogue.entries import Catalogue
from core.content.rule_packs import load_packs
from core.rules import Pack
from core.world.seed import Seed

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


_catalogues: dict[str, Catalogue] = {}
_reading = Lock()


def catalogue_for(pack: Pack, seed: Seed | None = None) -> Catalogue:
    """With what the pack and the seed add. Call it off the event loop."""
    return catalogue_of(pack)


def ready_for(pack: Pack, seed: Seed | None = None) -> Catalogue | None:
    """The same, if it can be had at once."""
    return if_read(pack)


def catalogue_of(pack: Pack) -> Catalogue:
    """Call it off the event loop."""
    with _reading:
        if _name(pack) not in _catalogues:
            _catalogues[_name(pack)] = _read(_name(pack))
    return _catalogues[_name(pack)]


def if_read(pack: Pack) -> Catalogue | None:
    return _catalogues.get(_name(pack))


def _name(pack: Pack) -> str:
    """A game of an earlier release locked a pack that names none, so it has its kin's."""
    if pack.catalogue:
        return pack.catalogue
    for each in load_packs().values():
        shared = pack.stats.keys() & each.checkable
        if each.check.dice.kind == pack.check.dice.kind and len(shared) > 0.8 * len(each.checkable):
            return each.catalogue or ""
    return ""


def _read(name: str) -> Catalogue:
    """Each file of its folder may add to any section."""
    folders = {each.name: each for each in (files("core.catalogue") / "data").iterdir()}
    sections: dict[str, dict[str, Any]] = defaultdict(dict)
    for file in sorted(folders[name].iterdir(), key=str) if name in folders else ():
        for section, entries in yaml.load(file.read_bytes(), _Loader).items():
            if twice := sections[section].keys() & entries:
                raise ValueError(f"{file.name} repeats {sorted(twice)}")
            sections[section] |= entries
    return Catalogue.model_validate(sections)
