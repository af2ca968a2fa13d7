"""The schema that a ruling is asked for in, and the ids that it may name.

It is the same all game, and before and after the dice, since providers cache on it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self

from pydantic import BaseModel

from core.llm.schema import Schema, strict_schema
from core.rules import story_procedures
from core.world import gates, moves
from core.world.effects import EVERYONE
from core.world.ruling import ALIASES, AskedRuling
from core.world.state import MAX_ACTIVE, World

Choices = dict[str, Sequence[str]]


class Offer(NamedTuple):
    """All of a world that a schema depends on, in a form that a cache can hold."""

    choices: tuple[tuple[str, tuple[str, ...]], ...]
    changes: tuple[type[BaseModel], ...]

    @classmethod
    def of(cls, world: World, choices: Choices) -> Self:
        ids = tuple((name, tuple(each)) for name, each in choices.items())
        return cls(ids, tuple(system.change for system in world.systems.values()))

    def schema(self, shape: type[BaseModel]) -> Schema:
        return strict_schema(shape, dict(self.choices), {"systems": self.changes})


def ruling_schema(world: World) -> Schema:
    return _schema(Offer.of(world, _lasting_choices(world)))


@lru_cache(maxsize=256)
def _schema(offer: Offer) -> Schema:
    return dict(_compact(offer.schema(AskedRuling)))


def _compact(node: Any, in_effect: bool = False) -> Any:
    """It is read on every turn, so it leaves effects' bounds to code, and repeats no shape."""
    if isinstance(node, list):
        return [_compact(each, in_effect) for each in node]
    if not isinstance(node, dict) or effect_of(node) == "system":  # Its shape is its author's.
        return node
    in_effect = in_effect or "do" in node.get("properties", ())
    left_out = ("minimum", "maximum", "maxLength") if in_effect else ()
    node = {key: _compact(each, in_effect) for key, each in node.items() if key not in left_out}
    return {"anyOf": _merged(node["anyOf"])} if any(map(effect_of, node.get("anyOf", ()))) else node


def _merged(effects: list[Schema]) -> list[Schema]:
    """Those whose fields have the same names, or aliases, become one: the first of them."""
    shapes: dict[tuple[str, ...], Schema] = {}
    for each in effects:
        aliases = ALIASES.get(str(effect_of(each)), {})
        fields = {aliases.get(name, name): field for name, field in each["properties"].items()}
        if shared := shapes.get(tuple(fields)):
            shared["properties"]["do"]["enum"] += fields["do"]["enum"]
        else:
            shapes[tuple(fields)] = each | {"properties": fields, "required": [*fields]}
    return [*shapes.values()]


def effect_of(node: Schema) -> str | None:
    return next(iter(node.get("properties", {}).get("do", {}).get("enum", ())), None)


def _lasting_choices(world: World) -> Choices:
    """An effect that needs something which this seed lacks is never offered."""
    seed = world.seed
    has = {
        "places": seed.places or not seed.closed_world,
        "destinations": seed.places or not seed.closed_world,
        "new_places": not seed.closed_world,
        "leavers": not world.solo,
        "secrets": seed.secrets,
        "acts": any(npc.acts for npc in seed.npcs.values()),
        "moves": seed.moves,
        "foes": has_fights(world),
        "deeds": has_fights(world),
    }
    return {name: [] for name, some in has.items() if not some} | {
        "systems": list(world.systems),
        "procedures": list(story_procedures(world.pack)),
        "difficulties": world.pack.difficulties,
    }


def has_fights(world: World) -> bool:
    """A game of an earlier release locked a pack that does not say."""
    return bool(world.pack.catalogue or world.seed.fights or world.fight)


def open_choices(world: World, party: Sequence[str]) -> Choices:
    def variables(*types: str) -> list[str]:
        return [
            id for id, each in world.variables.items() if each.type in types and not each.locked
        ]

    present = gates.present(world)
    return _lasting_choices(world) | {
        "pinnable": list(world.variables) if len(world.variables) > MAX_ACTIVE else [],
        "hearers": ["table", "screen", *dict.fromkeys((*party, *present))],
        "steps": [id for id, step in world.next_steps.items() if step.when is None],
        "tracks": [f"{id}.{track}" for id in present for track in world.tracks(id)],
        "acts": list(gates.open_acts(world)),
        "numbers": variables("number"),
        "flags_and_texts": variables("flag", "text"),
        "lists": variables("list"),
        "characters": party,
        "characters_or_all": [*party, EVERYONE],
        "npcs": [id for id in world.npcs if id not in world.retired],
        "places": list(world.places),
        "new_places": [],
        "leavers": [],
        "destinations": gates.destinations(world),
        "secrets": gates.within_reach(world),
        "endings": gates.free_endings(world),
        "moves": moves.open_moves(world),
        "foes": gates.open_fights(world),
        **({} if world.is_fighting else {"deeds": []}),
        "skills": world.pack.checkable,
    }
