"""Turns a pydantic type into a schema that strict servers accept, with its ids narrowed."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]

_BOUNDS = {
    "minimum": "At least {}.",
    "maximum": "At most {}.",
    "maxLength": "At most {} characters.",
    "maxItems": "At most {} items.",
}
_KEPT = ("type", "enum", *_BOUNDS)
_NULL = {"type": "null"}


def strict_schema(
    model: type[BaseModel],
    choices: Mapping[str, Sequence[str]],
    shapes: Mapping[str, Sequence[type[BaseModel]]] | None = None,
) -> Schema:
    """Each field marked with `choices` becomes an enum, and each with `shapes` one of those types.

    One whose choices are not given stays a string. Servers refuse an empty enum, so whatever
    would need one is left out.
    """
    source = _plain_schema(model)
    shared: dict[str, Schema | None] = {}

    def narrow(node: Schema, root: Schema) -> Schema | None:
        if "$ref" in node:
            name = node["$ref"].rpartition("/")[2]
            if root is not source or name not in _used_twice(model):  # Shorter written in place.
                return narrow(root["$defs"][name], root)
            if name not in shared:
                shared[name] = narrow(root["$defs"][name], root)
            return {"$ref": node["$ref"]} if shared[name] else None
        if node.get("choices") in choices:
            options = list(choices[node["choices"]])
            return {"type": "string", "enum": options} if options else None
        if "choices" in node:
            return {"type": "string"}
        if "shapes" in node:
            plain = map(_plain_schema, (shapes or {}).get(node["shapes"], ()))
            return _either([narrow(each, each) for each in plain])
        if union := node.get("anyOf") or node.get("oneOf"):
            return _either([narrow(member, root) for member in union])
        kept = {key: node[key] for key in _KEPT if key in node}
        if "const" in node:
            return kept | {"enum": [node["const"]]}
        if "items" in node:
            items = narrow(node["items"], root)
            return items and kept | {"items": items}
        if "properties" in node:
            fields = {name: narrow(field, root) for name, field in node["properties"].items()}
            if not all(fields[name] for name in node.get("required", ())):
                return None
            left = {name: field for name, field in fields.items() if field}
            return kept | {"properties": left, "required": [*left], "additionalProperties": False}
        return kept

    narrowed = narrow(source, source) or {}
    used = {name: definition for name, definition in shared.items() if definition}
    return narrowed | {"$defs": used} if used else narrowed


def without_bounds(node: Schema) -> Schema:
    """For servers that refuse them. The model is told them in words instead."""
    kept = {key: value for key, value in node.items() if key not in _BOUNDS}
    for key in kept.keys() & {"properties", "$defs"}:
        kept[key] = {name: without_bounds(each) for name, each in node[key].items()}
    if "anyOf" in node:
        kept["anyOf"] = [without_bounds(each) for each in node["anyOf"]]
    if "items" in node:
        kept["items"] = without_bounds(node["items"])
    if told := [words.format(node[key]) for key, words in _BOUNDS.items() if key in node]:
        kept["description"] = " ".join([node.get("description", ""), *told]).strip()
    return kept


def _either(members: list[Schema | None]) -> Schema | None:
    left = [each for member in members if member for each in member.get("anyOf", [member])]
    return None if left in ([], [_NULL]) else {"anyOf": left}


@cache
def _used_twice(model: type[BaseModel]) -> set[str]:
    uses = Counter(re.findall(r'"\$ref": "#/\$defs/(\w+)"', json.dumps(_plain_schema(model))))
    return {name for name, count in uses.items() if count > 1}


@cache
def _plain_schema(model: type[BaseModel]) -> Schema:
    return model.model_json_schema()


def with_enums_as_spelt(answer: str, schema: Schema) -> str:
    """Claude holds to a schema in all but the capitals of an enum's values."""

    def shapes_of(node: Schema) -> list[Schema]:
        if "$ref" in node:
            return shapes_of(schema["$defs"][node["$ref"].rpartition("/")[2]])
        return [shape for each in node.get("anyOf", ()) for shape in shapes_of(each)] or [node]

    def spelt(value: Any, nodes: Iterable[Schema | None]) -> Any:
        """It reads only the parts of the schema that the answer uses."""
        shapes = [shape for node in nodes if node for shape in shapes_of(node)]
        if isinstance(value, dict):
            fields = [each.get("properties", {}) for each in shapes]
            return {key: spelt(each, (f.get(key) for f in fields)) for key, each in value.items()}
        if isinstance(value, list):
            return [spelt(each, (shape.get("items") for shape in shapes)) for each in value]
        options = [each for shape in shapes for each in shape.get("enum", ())]
        if not isinstance(value, str) or value in options:
            return value
        alike = (o for o in options if isinstance(o, str) and o.lower() == value.lower())
        return next(alike, value)

    try:
        given = json.loads(answer)
        mended = spelt(given, [schema])
    except (ValueError, RecursionError):
        return answer
    return answer if mended == given else json.dumps(mended, ensure_ascii=False)
