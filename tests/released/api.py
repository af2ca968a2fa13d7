"""Describes the offered API as plain data, and says where a later one would break its callers."""

import inspect
from pkgutil import resolve_name

from pydantic import BaseModel

from core.commands import COMMANDS
from core.store import Store

OURS = ("core.", "bot.", "adapters.")
BY_POSITION = ("positional", "either")
KINDS = {
    inspect.Parameter.POSITIONAL_ONLY: "positional",
    inspect.Parameter.POSITIONAL_OR_KEYWORD: "either",
    inspect.Parameter.VAR_POSITIONAL: "*",
    inspect.Parameter.KEYWORD_ONLY: "keyword",
    inspect.Parameter.VAR_KEYWORD: "**",
}
# Programs are handed these, by `Store.open` and `store.transaction()`, and never construct them.
HANDED_OUT = ("Store", "Transaction", "Shelf")


async def describe(paths, database):
    """An entry for each of `paths` that imports, for each of its members, and for each command."""
    found = {}
    for path in paths:
        try:
            found |= _entries(path, resolve_name(path))
        except (ImportError, AttributeError):
            continue
    store = await Store.open(database)
    try:
        async with store.transaction() as tx:
            found |= {f"tx.{name}": {} for name in dir(tx) if not name.startswith("_")}
            found |= _members("tx.shelf", type(tx.shelf))
    finally:
        await store.close()
    for name, command in COMMANDS.items():
        options = {each.name: _parameter("either", not each.required) for each in command.options}
        choices = [f"{each.name}:{choice}" for each in command.options for choice in each.choices]
        found[f"/{name}"] = {"parameters": options, "choices": choices}
    return found


def _entries(path, thing):
    if not (inspect.isclass(thing) and thing.__module__.startswith(OURS)):
        return {path: _function(thing) if inspect.isroutine(thing) else {}}
    entry = {}
    if getattr(thing, "_is_protocol", False):
        entry["to_implement"] = sorted(_names(thing))
    elif inspect.isabstract(thing):
        entry["to_implement"] = sorted(thing.__abstractmethods__)
    elif issubclass(thing, BaseModel):
        fields = thing.model_fields.items()
        entry["parameters"] = {n: _parameter("keyword", not f.is_required()) for n, f in fields}
    elif thing.__name__ not in HANDED_OUT:
        made_by = thing.__init__ if inspect.isfunction(thing.__init__) else thing.__new__
        if inspect.isfunction(made_by):
            entry["parameters"] = _parameters(made_by, skip=1)
    if issubclass(thing, Exception):
        entry["caught_as"] = [base.__name__ for base in thing.__mro__[1:-2]]
    return {path: entry} | _members(path, thing)


def _names(cls):
    """The public names that our own classes give it, so none of pydantic's or Textual's."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith(OURS)]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    if issubclass(cls, BaseModel):
        names -= {*dir(BaseModel), *cls.model_fields}
    return {name for name in names if not name.startswith("_")}


def _members(path, cls):
    members = {}
    for name in sorted(_names(cls)):
        member = inspect.getattr_static(cls, name, None)
        if isinstance(member, classmethod | staticmethod):
            members[f"{path}.{name}"] = _function(getattr(cls, name))
        else:
            members[f"{path}.{name}"] = _function(member, 1) if inspect.isfunction(member) else {}
    return members


def _function(function, skip=0):
    return {
        "awaited": inspect.iscoroutinefunction(function),
        "parameters": _parameters(function, skip),
    }


def _parameters(function, skip):
    return {
        each.name: _parameter(KINDS[each.kind], each.default is not each.empty)
        for each in [*inspect.signature(function).parameters.values()][skip:]
    }


def _parameter(kind, has_default):
    return f"{kind}, optional" if has_default or "*" in kind else kind


def breaks(released, today):
    """A line for each thing that a program written against `released` could trip over."""
    for path, old in released.items():
        if path not in today:
            yield f"{path} is gone"
            continue
        new, (owner, _, name) = today[path], path.rpartition(".")
        if name in released.get(owner, {}).get("to_implement", ()) and new != old:
            yield f"{path} is implemented by others, and is no longer called in the same way"
        if "awaited" in old and old["awaited"] != new.get("awaited"):
            yield f"{path} is no longer {'an async' if old['awaited'] else 'a plain'} function"
        for name in sorted({*new.get("to_implement", ())} - {*old.get("to_implement", ())}):
            yield f"{path} now needs {name} to be implemented"
        for aspect in ("caught_as", "choices"):
            for name in sorted({*old.get(aspect, ())} - {*new.get(aspect, ())}):
                yield f"{path} has lost {name} from its {aspect}"
        if "parameters" in old:
            for fault in _call_breaks(old["parameters"], new.get("parameters", {})):
                yield f"{path} {fault}"


def _call_breaks(old, new):
    for place, (name, was) in enumerate(old.items()):
        if name not in new:
            yield f"has lost {name}"
            continue
        kind, new_kind = was.split(",")[0], new[name].split(",")[0]
        if new_kind != kind and not (new_kind == "either" and kind in ("positional", "keyword")):
            yield f"takes {name} as {new_kind}, not {kind}"
        elif kind in (*BY_POSITION, "*") and [*new].index(name) != place:
            yield f"has moved {name}"
        if "optional" in was and "optional" not in new[name]:
            yield f"now requires {name}"
    for name in new:
        if name not in old and "optional" not in new[name]:
            yield f"now requires {name}"
