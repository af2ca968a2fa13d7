"""The schema that a ruling is asked for in: this turn's ids, and less room for a small model."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from core.llm.schema import Schema, strict_schema
from core.rules import Pack, story_procedures
from core.world import gates, moves
from core.world.effects import EVERYONE
from core.world.ruling import Ruling
from core.world.state import MAX_ACTIVE, World

# A small model fills whatever room it is given, and on a CPU the table waits for every token.
_SMALL_LISTS = {"beat": 2, "effects": 2, "speak": 1}
_SMALL_TEXT = 120
_FINE_POINTS = {"who", "edge", "hidden"}
_RARE_EFFECTS = {
    "create_variable",
    "house_rule",
    "create_npc",
    "move_npc",
    "npc_condition",
    "countdown",
    "time",
    "pin",
}

Choices = dict[str, Sequence[str]]


def outcomes(pack: Pack, small: bool) -> list[str]:
    pushing = any(not chance.spends for chance in pack.second_chances.values())
    if small:
        return ["success", "failure"]
    return ["success", *["partial"] * pack.has_partial, "failure", *["pushed"] * pushing]


def ruling_schema(world: World, choices: Choices, actions: int, small: bool) -> Schema:
    changes: tuple[Any, ...] = tuple(system.change for system in world.systems.values())
    narrowed = tuple((name, tuple(ids)) for name, ids in choices.items())
    return _schema(narrowed, tuple(outcomes(world.pack, small)), changes, actions, small)


@lru_cache(maxsize=256)
def _schema(
    choices: tuple[tuple[str, tuple[str, ...]], ...],
    outcomes: tuple[str, ...],
    changes: tuple[type[BaseModel], ...],
    actions: int,
    small: bool,
) -> Schema:
    unused = {"partial", "pushed"} - {*outcomes}
    schema = strict_schema(Ruling, dict(choices), unused, {"systems": changes})
    schema["properties"]["actions"]["maxItems"] = actions
    if small:
        _shrink(schema)
    return schema


def _shrink(node: Schema) -> None:
    fields = node.get("properties", {})
    if _effect(node) == "system":  # Its shape is its author's.
        return
    if "skill" in fields:
        node["properties"] = {name: f for name, f in fields.items() if name not in _FINE_POINTS}
        node["required"] = [*node["properties"]]
    if _effect(node) == "relate":
        fields["by"] |= {"minimum": -1, "maximum": 1}
    for name in fields.keys() & _SMALL_LISTS:
        fields[name]["maxItems"] = _SMALL_LISTS[name]
    if "maxLength" in node:
        node["maxLength"] = min(node["maxLength"], _SMALL_TEXT)
    if "anyOf" in node:
        node["anyOf"] = [each for each in node["anyOf"] if _effect(each) not in _RARE_EFFECTS]
    inner = (*fields.values(), *node.get("anyOf", ()), *node.get("$defs", {}).values())
    for each in (*inner, *filter(None, [node.get("items")])):
        _shrink(each)


def _effect(node: Schema) -> str | None:
    return next(iter(node.get("properties", {}).get("do", {}).get("enum", ())), None)


def open_choices(world: World, party: Sequence[str]) -> Choices:
    def variables(*types: str) -> list[str]:
        return [
            id for id, each in world.variables.items() if each.type in types and not each.locked
        ]

    present = gates.present(world)
    return {
        "pinnable": list(world.variables) if len(world.variables) > MAX_ACTIVE else [],
        "hearers": ["table", "screen", *dict.fromkeys((*party, *present))],
        "steps": [id for id, step in world.next_steps.items() if step.when is None],
        "tracks": [f"{id}.{track}" for id in present for track in world.tracks(id)],
        "acts": list(gates.open_acts(world)),
        "systems": list(world.systems),
        "numbers": variables("number"),
        "flags_and_texts": variables("flag", "text"),
        "lists": variables("list"),
        "characters": party,
        "characters_or_all": [*party, EVERYONE],
        "procedures": list(story_procedures(world.pack)),
        "npcs": [id for id in world.npcs if id not in world.retired],
        "places": list(world.seed.places),
        "destinations": gates.destinations(world),
        "secrets": gates.within_reach(world),
        "endings": gates.free_endings(world),
        "moves": moves.open_moves(world),
        "skills": world.pack.checkable,
        "difficulties": world.pack.difficulties,
    }
