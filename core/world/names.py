"""What people read where a model, or an author in a hurry, has written an id."""

import re

from core.locales import plain
from core.locales.languages import is_in_script
from core.world.basics import Audience, knows
from core.world.state import World, derived

_ID = re.compile(r"[^\W_]+(?:_[^\W_]+)+")
_TOKEN = re.compile(r"\b[a-z]\w*\b(?!\.\w)", re.ASCII | re.IGNORECASE)  # Not a file's name.
_PLAYER = re.compile(r"pc\d+")


def spaced(text: str) -> str:
    """`brass_key` is a brass key. Anything else is left as it was written."""
    return text.replace("_", " ") if "_" in text and _ID.fullmatch(text) else text


def as_name(text: str) -> str:
    words = spaced(text)
    return words if words == text else words[0].upper() + words[1:]


def track_name(world: World, npc: str, track: str) -> str:
    usual = plain(world.lang, "status.trust") if track == "trust" else spaced(track).capitalize()
    return world.tracks(npc)[track].name or usual


def in_words(world: World, audience: Audience, text: str) -> str:
    """With a name for each id. What `audience` has yet to see is not given its name."""
    # Among Latin letters, `hall` is a word as well as an id.
    stands_out = not is_in_script("a", world.lang)

    def named(found: re.Match[str]) -> str:
        is_id = "_" in found[0] or stands_out or _PLAYER.fullmatch(found[0])
        return _names(world, audience).get(found[0], found[0]) if is_id else found[0]

    may_hold_one = "_" in text or "pc" in text or stands_out
    return spaced(_TOKEN.sub(named, text)) if may_hold_one else text


@derived
def _names(world: World, audience: Audience) -> dict[str, str]:
    seed, sees_all = world.seed, audience == "screen"
    lists = (value for value in world.values.values() if isinstance(value, tuple))
    items = (item for value in lists for item in value)
    ids = (*items, *world.countdowns, *seed.secrets, *world.places, *world.npcs, *world.variables)
    return {
        **{id: spaced(id) for id in ids},
        **{id: v.name for id, v in world.variables.items() if knows(audience, v.audience)},
        **{id: p.name for id, p in world.places.items() if sees_all or id in world.visited},
        **{id: npc.name for id, npc in world.npcs.items() if sees_all or id in world.met},
        **{id: each.name for id, each in world.characters.items() if id not in world.npcs},
    }
