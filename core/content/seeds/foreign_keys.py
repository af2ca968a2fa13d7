"""Tells the front matter that a notes app or a site generator wrote from a mistake in ours."""

import re
from collections.abc import Collection
from typing import Any

from rapidfuzz.distance import OSA

from core.content.additions.merging import SEED_PARTS
from core.content.seeds.headings import KNOWN
from core.world.seed import Seed

# Any other key is let be too, unless it looks like a slip. These are so even if they do.
_OF_APPS = {
    *("tags", "aliases", "cssclasses", "properties", "params", "cascade", "build", "menu", "menus"),
    *("sitemap", "resources", "outputs", "author", "authors", "header", "image", "cover", "extra"),
    *("taxonomies", "output", "format", "references", "keywords", "type", "kind", "label", "name"),
    *("audience", "private", "hidden", "pinned", "locked", "value", "time", "start", "rule"),
    *("done", "zone", "long", "lng", "land", "books", "movies", "core", "more", "block", "lock"),
    "system",
}
_NOT_WRITTEN = ("name", "sections", "translations", "from_campaign")
_ALSO_OF_APPS = ("items", "money")  # Ours only if they have our shape.
_WIKI_LINK = re.compile(r"\[\[.+\]\]")
_LONG_WORD = 7  # From so many letters, two slips still show what was meant.


def foreign_keys(fields: dict[Any, Any], inner_fields: Collection[str]) -> list[Any]:
    """`inner_fields` belong inside an entry, and at the top have lost their indentation."""
    foreign, follows_entries = [], False
    for key, value in fields.items():
        if _is_foreign(key, value, inner_fields, follows_entries):
            foreign.append(key)
        elif key in Seed.model_fields:
            follows_entries = isinstance(value, dict | None)
    return foreign


def _is_foreign(
    key: object, value: object, inner_fields: Collection[str], follows_entries: bool
) -> bool:
    if _is_links(value):
        return key not in ("title", "blurb", "tone")
    if key in SEED_PARTS:  # `gear: [rope]` and `words: 900` are somebody's notes.
        shape = str | list if key == "words" else dict
        return not (isinstance(value, dict) and any(isinstance(v, shape) for v in value.values()))
    if key in Seed.model_fields:
        return key in _ALSO_OF_APPS and not _has_entries(value, inner_fields)
    name = str(key).strip().casefold()
    if name in _OF_APPS:
        return True
    if (
        (follows_entries and name in inner_fields)
        or name in KNOWN
        or _has_entries(value, inner_fields)
    ):
        return False
    # `secret: true` is somebody's checkbox, and `title:x` is ours with no space.
    return isinstance(value, bool) or not _is_near_ours(re.split("[:：]", name)[0])


def _is_links(value: object) -> bool:
    """Such as an Obsidian note's `npcs: ["[[Oban]]"]`."""
    links = value if isinstance(value, list) else [value]
    return bool(links) and all(isinstance(v, str) and _WIKI_LINK.fullmatch(v) for v in links)


def _has_entries(value: object, inner_fields: Collection[str]) -> bool:
    """As an entry has that lost its indentation, or `places` under a name like `locations`."""
    if not isinstance(value, dict):
        return False
    entries = (value, *(each for each in value.values() if isinstance(each, dict)))
    return any(sum(key in inner_fields for key in each) * 2 > len(each) for each in entries)


def _is_near_ours(name: str) -> bool:
    for ours in Seed.model_fields.keys() - {*_NOT_WRITTEN, *_ALSO_OF_APPS, *SEED_PARTS}:
        slips = 2 if len(ours) >= _LONG_WORD or name.startswith(ours) else 1
        if OSA.distance(name, ours, score_cutoff=slips) <= slips:
            return True
    return False
