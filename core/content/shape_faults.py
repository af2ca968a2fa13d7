"""Says in an author's terms what pydantic found wrong with their YAML."""

from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from core.content.faults import Fault, Where, unknown
from core.locales import Refusal, causes

_FOR_YAML = {
    "causes.wants_fields": "faults.wants_mapping",
    "causes.wants_list": "faults.wants_list",
}


def shape_faults(error: ValidationError, model: type[BaseModel], data: Any) -> Iterator[Fault]:
    # A value that fits no member of a union has an error for each.
    by_value: dict[Where, list[ErrorDetails]] = {}
    for details in error.errors():
        by_value.setdefault(path_of(details, data), []).append(details)
    return (_fault(errors, where, model) for where, errors in by_value.items())


first_cause = causes.of_field


def path_of(details: ErrorDetails, data: Any) -> Where:
    """Its location without the names of union members, which are not in the file."""
    where: list[str | int] = []
    tag = None  # An effect's, which may also be the name of one of its fields.
    for part in details["loc"]:
        held = range(len(data)) if isinstance(data, list) else data
        if part == tag:
            tag = None
        elif isinstance(data, dict | list) and part in held:
            where.append(part)
            data = data[part]  # type: ignore[index]
            tag = data.get("do") if isinstance(data, dict) and isinstance(part, int) else None
    return (*where, details["loc"][-1]) if details["type"] == "missing" else (*where,)


def _fault(errors: list[ErrorDetails], where: Where, model: type[BaseModel]) -> Fault:
    details = errors[0]
    kind, context, given = details["type"], details.get("ctx", {}), details["input"]
    if kind == "extra_forbidden":
        if given is None or " " in str(where[-1]):
            # It is the rest of a sentence, so it may be a spoiler and is not quoted.
            return Fault(where[:-1], Refusal("faults.stray_words"))
        return Fault(where, unknown(where[-1], _fields(model, details["loc"][:-1])))
    if where[-2:] == ("clock", "start"):  # It is kept as minutes, which no author writes.
        return Fault(where, Refusal("faults.time_of_day"))
    if kind == "missing" and isinstance(given, list) and isinstance(where[-1], int):
        return Fault(where[:-1], Refusal("faults.short_list"))
    if kind == "missing":
        return Fault(where, Refusal("faults.required", field=where[-1]))
    if kind.startswith("union_tag") and isinstance(given, dict):
        field = context["discriminator"].strip("'")  # Which says what the other fields are.
        if field not in given:
            return Fault(where, Refusal("faults.required", field=field))
        where, given, kind = (*where, field), given[field], "literal_error"
        context = {"expected": context.get("expected_tags", "")}
    if kind == "literal_error" and isinstance(given, str):
        return Fault(where, unknown(given, causes.choices(context["expected"])))
    cause = causes.of_value(errors)
    return Fault(where, Refusal(_FOR_YAML[cause.key]) if cause.key in _FOR_YAML else cause)


def _fields(model: type[BaseModel], location: Where) -> list[str]:
    """The fields that may be written at `location`."""
    kinds: list[Any] = [model]
    for part in location:
        kinds = [member for kind in kinds for member in members(_inside(kind, part))]
    return [name for kind in kinds for name in getattr(kind, "model_fields", ())]


def _inside(kind: Any, part: str | int) -> Any:
    if get_origin(kind) in (dict, tuple, list):
        return get_args(kind)[get_origin(kind) is dict]
    fields = getattr(kind, "model_fields", {})
    if "do" in fields:  # An effect, which the location names by its tag.
        return kind if part in get_args(fields["do"].annotation) else NoneType
    return fields[part].annotation if part in fields else NoneType


def members(kind: Any) -> Iterator[Any]:
    if get_origin(kind) is Annotated:
        yield from members(get_args(kind)[0])
    elif get_origin(kind) in (Union, UnionType):
        for member in get_args(kind):
            yield from members(member)
    else:
        yield kind
