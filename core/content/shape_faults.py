"""Says in an author's terms what pydantic found wrong with their YAML."""

from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from core.content.faults import Fault, Where, unknown
from core.locales import Refusal

_WANTED = {
    "string": "text",
    "int": "number",
    "bool": "flag",
    "tuple": "list",
    "list": "list",
    "dict": "mapping",
    "model": "mapping",
}


def shape_faults(error: ValidationError, model: type[BaseModel], data: Any) -> Iterator[Fault]:
    seen: set[Where] = set()  # A value that fits no member of a union has an error for each.
    for details in error.errors():
        where = path_of(details, data)
        if where not in seen:
            seen.add(where)
            yield _fault(details, where, model)


def first_cause(error: ValidationError) -> str:
    """The field and the rule. Never the value, which may be a secret."""
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))[:100]}: {first['msg'][:200]}".removeprefix(": ")


def path_of(details: ErrorDetails, data: Any) -> Where:
    """Its location without the names of union members, which are not in the file."""
    where: list[str | int] = []
    for part in details["loc"]:
        if (isinstance(data, dict) and part in data) or (
            isinstance(data, list) and isinstance(part, int)
        ):
            where.append(part)
            data = data[part]  # type: ignore[index]
    return (*where, details["loc"][-1]) if details["type"] == "missing" else (*where,)


def _fault(details: ErrorDetails, where: Where, model: type[BaseModel]) -> Fault:
    kind, context, given = details["type"], details.get("ctx", {}), details["input"]
    if kind == "extra_forbidden":
        if given is None or " " in str(where[-1]):
            # It is the rest of a sentence, so it may be a spoiler and is not quoted.
            return Fault(where[:-1], Refusal("faults.stray_words"))
        return Fault(where, unknown(where[-1], _fields(model, details["loc"][:-1])))
    if kind == "missing":
        return Fault(where, Refusal("faults.required", field=where[-1]))
    if kind == "union_tag_invalid":
        return Fault((*where, "do"), unknown(context["tag"], _choices(context["expected_tags"])))
    if kind == "union_tag_not_found":
        return Fault(where, Refusal("faults.required", field="do"))
    if kind == "literal_error":
        return Fault(where, unknown(given, _choices(context["expected"])))
    if details["loc"][-1:] == ("[key]",) and kind.startswith("string"):
        return Fault(where, Refusal("faults.bad_id"))
    if kind.endswith(("_type", "_parsing", "_from_float")) and (
        wanted := _WANTED.get(kind.partition("_")[0])
    ):
        return Fault(where, Refusal(f"faults.wants_{wanted}"))
    if kind == "string_too_long":
        return Fault(where, Refusal("faults.too_long", limit=context["max_length"]))
    return Fault(where, Refusal("faults.invalid", rule=context.get("error") or details["msg"]))


def _choices(expected: str) -> list[str]:
    return expected.split("'")[1::2]


def _fields(model: type[BaseModel], location: Where) -> list[str]:
    """The fields that may be written at `location`."""
    kinds: list[Any] = [model]
    for part in location:
        kinds = [member for kind in kinds for member in _members(_inside(kind, part))]
    return [name for kind in kinds for name in getattr(kind, "model_fields", ())]


def _inside(kind: Any, part: str | int) -> Any:
    if get_origin(kind) in (dict, tuple, list):
        return get_args(kind)[get_origin(kind) is dict]
    fields = getattr(kind, "model_fields", {})
    if "do" in fields:  # An effect, which the location names by its tag.
        return kind if part in get_args(fields["do"].annotation) else NoneType
    return fields[part].annotation if part in fields else NoneType


def _members(kind: Any) -> Iterator[Any]:
    if get_origin(kind) is Annotated:
        yield from _members(get_args(kind)[0])
    elif get_origin(kind) in (Union, UnionType):
        for member in get_args(kind):
            yield from _members(member)
    else:
        yield kind
