"""Writes the pages of fields from the models that read authors' files. Run it with `make docs`.

A field's meaning is the comment beside it or above it. A `description` would not do: it goes into
the schema that the Referee is sent on every turn. Three phrases in a comment are acted on:
"Not for authors" leaves the field out, "Written `x`" renames it, and "By default" stands in for
its declared default.
"""

import ast
import inspect
import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel, JsonValue
from pydantic.fields import FieldInfo

from core.catalogue.acts import Act, Effect, NamedAct, Save, Targets
from core.catalogue.entries import Condition, Creature, Gear, Spell
from core.catalogue.fight_rules import FightRules
from core.rules import Pack
from core.rules.schema.basics import Text
from core.rules.schema.money import Money
from core.rules.schema.procedure import Step
from core.world.basics import MAX_NUMBER
from core.world.effects import StoryEffect
from core.world.seed import Scripted, Seed
from docs.comments import source_of

Model = type[BaseModel]

FOLDER = Path(__file__).with_name("reference")
_KEY = "Under Type, `[a, …]` is a list and `{key: value}` a mapping, as in YAML."
_HIDDEN = "Not for authors"
_NEEDS_NO_MEANING = ("name", "title", "variable", "npc", "secret", "ending")
_WORDS = {int: "number", float: "decimal", bool: "true/false"}
_WORDS |= {Text: "[phrase](rule-packs.md#phrases)"}
# At run time these are plain strings, so only a declaration tells them apart.
_STRINGS = {"Formula": "formula", "DiceText": "dice"}
_LIMITS = {"ge": "from {:,}", "gt": "over {:,}", "le": "up to {:,}", "lt": "under {:,}"}
_LIMITS |= {"min_length": "at least {:,}", "max_length": "at most {:,}"}


class Section(NamedTuple):
    page: str
    heading: str

    def link(self, source: str) -> str:
        anchor = re.sub(r"[^\w -]", "", self.heading).lower().replace(" ", "-")
        return f"[{self.heading}]({'' if source == self.page else self.page}#{anchor})"


def _models_in(kind: Any) -> Iterator[Model]:
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        yield from () if kind is Text else (kind,)
    for each in get_args(kind):
        yield from _models_in(each)


def _tag(model: Model) -> str:
    """The word that tells it from the other kinds of effect, dice or step."""
    name, field = next(each for each in model.model_fields.items() if each[0] != "when")
    is_named_by_value = name in ("do", "kind") and get_origin(field.annotation) is Literal
    return ", ".join(get_args(field.annotation)) if is_named_by_value else name


@cache
def _declarations(module: str) -> dict[str, tuple[str, str]]:
    """For each `Class.field` of a module: its annotation as written, and its comment."""
    source, found = source_of(module), {}
    # A word in a list of choices may have a comment too, which goes to each field of that type.
    choices = {
        name: [f"`{word}`: {said}" for word, said in source.entries(name).items() if said]
        for alias in source.body
        if isinstance(alias, ast.Assign) and ast.unparse(alias.value).startswith("Literal[")
        for name in [ast.unparse(alias.targets[0])]
    }
    for owner in (each for each in source.body if isinstance(each, ast.ClassDef)):
        for field in (each for each in owner.body if isinstance(each, ast.AnnAssign)):
            comment = source.comment(field)
            annotation = ast.unparse(field.annotation)
            words = (
                it for alias in re.findall(r"\w+", annotation) for it in choices.get(alias, ())
            )
            name = f"{owner.name}.{ast.unparse(field.target)}"
            found[name] = annotation, "<br>".join([comment, *words])
    return found


def declared(model: Model, field: str) -> tuple[str, str]:
    """Its annotation as written, and its comment."""
    owner = next(each for each in model.__mro__ if field in inspect.get_annotations(each))
    return _declarations(owner.__module__)[f"{owner.__name__}.{field}"]


def _fields(model: Model) -> dict[str, FieldInfo]:
    model.model_rebuild()
    return {k: v for k, v in model.model_fields.items() if _HIDDEN not in declared(model, k)[1]}


_ALL_EFFECTS = [*_models_in(StoryEffect)]
_EFFECTS = {_tag(each): each for each in _ALL_EFFECTS if "do" in _fields(each)}
_FIGHT_DATA = {"creatures": Creature, "gear": Gear, "spells": Spell, "conditions": Condition}
_FIGHT_DATA |= {"acts": NamedAct, "act": Act, "effect": Effect, "save": Save, "targets": Targets}
_FIGHT_DATA |= {"fights": FightRules}

# Each page's title, the page that explains it, and the models that it starts from, by heading.
_PAGES: dict[str, tuple[str, str, Mapping[str, Model]]] = {
    "seed-fields.md": ("A seed's fields", "seeds.md", {"Front matter": Seed, "outcome": Scripted}),
    "effect-fields.md": ("Effects", "seeds.md#effects", _EFFECTS),
    "rule-pack-fields.md": (
        "A rule pack's fields",
        "rule-packs.md",
        {"Top level": Pack, "money": Money},
    ),
    "fight-fields.md": ("The fields of fight data", "fight-data.md", _FIGHT_DATA),
}
_WHOLE_FILES = (Seed, Pack)


def _own_fields(model: Model) -> dict[str, FieldInfo]:
    """Those that it shares with other models come last, or for an act have their own section."""
    shared = model.__base__.model_fields
    fields = sorted(_fields(model).items(), key=lambda each: each[0] in shared)
    return {name: each for name, each in fields if not (model.__base__ is Act and name in shared)}


@cache
def _sections() -> dict[Model, Section]:
    """Each model is headed by the shortest path of keys that leads to it."""
    queue = [
        (model, Section(page, heading))
        for page, (_, _, roots) in _PAGES.items()
        for heading, model in roots.items()
    ]
    found = dict(queue)
    for model, (page, heading) in queue:
        for name, field in _own_fields(model).items():
            path = name if model in _WHOLE_FILES else f"{heading}.{name}"
            kinds = [*_models_in(field.annotation)]
            for each in kinds:
                if each not in found and each not in _ALL_EFFECTS:
                    found[each] = Section(page, f"{path}: {_tag(each)}" if kinds[1:] else path)
                    queue.append((each, found[each]))
    # Each comes after the top-level key that it is under.
    tops = [(page, heading.partition(".")[0]) for page, heading in found.values()]
    ranks = {model: tops.index(top) for model, top in zip(found, tops, strict=True)}
    return {model: found[model] for model in sorted(found, key=ranks.__getitem__)}


def _type(kind: Any, page: str, string: str) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is JsonValue:
        return "anything"
    if origin is tuple and [*_models_in(kind)] == _ALL_EFFECTS:
        return "\\[[effect](effect-fields.md), …\\]"
    if origin is tuple and [*_models_in(kind)] == [*_models_in(Step)]:
        return "\\[[step](#proceduressteps-roll), …\\]"
    if origin is Annotated:
        limits = [*bounds(parts[1:], " characters" if parts[0] is str else "")]
        is_id = any(getattr(each, "pattern", None) for each in _constraints(parts[1:]))
        word = "id" if is_id else _type(parts[0], page, string)
        return f"{word} ({', '.join(limits)})" if limits else word
    if origin is Literal:
        return " / ".join(f"`{each}`" for each in parts)
    if origin in (Union, UnionType):
        return " or ".join(_type(each, page, string) for each in parts if each is not NoneType)
    if origin in (tuple, list):
        more = ", …" if origin is list or parts[-1] is ... else f", {_type(parts[1], page, string)}"
        return f"\\[{_type(parts[0], page, string)}{more}\\]"
    if origin is dict:
        return f"{{{_type(parts[0], page, 'text')}: {_type(parts[1], page, string)}}}"
    return string if kind is str else _WORDS.get(kind) or _sections()[kind].link(page)


def _constraints(notes: tuple[Any, ...]) -> Iterator[Any]:
    for each in notes:
        yield from each.metadata if isinstance(each, FieldInfo) else (each,)


def bounds(notes: tuple[Any, ...], unit: str) -> Iterator[str]:
    for each in _constraints(notes):
        for name, words in _LIMITS.items():
            limit = getattr(each, name, None)
            # These two go without saying.
            if (
                limit is not None
                and abs(limit) != MAX_NUMBER
                and (name, limit) != ("min_length", 1)
            ):
                yield words.format(limit) + unit


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    value = field.default.en if isinstance(field.default, Text) else field.default
    if value in (None, "", (), {}) or isinstance(value, BaseModel):
        return ""
    return f"`{json.dumps(value).replace(chr(34), '')}`"


def _row(model: Model, name: str, field: FieldInfo, page: str) -> str:
    annotation, meaning = declared(model, name)
    if not meaning and name not in _NEEDS_NO_MEANING:
        raise ValueError(f"{model.__name__}.{name} needs a comment that gives its meaning")
    if renamed := re.match(r"Written `(\w+)`\. ", meaning):
        name, meaning = renamed[1], meaning[renamed.end() :]
    string = next((word for alias, word in _STRINGS.items() if alias in annotation), "text")
    kind = _type(Annotated[field.annotation, *field.metadata, None], page, string)
    if annotation == "Added":
        kind = "{id: [fight data](fight-fields.md)}"
    default = "" if "By default" in meaning else _default(field)
    return f"| `{name}` | {kind} | {default} | {meaning} |"


def _section(model: Model, page: str, heading: str) -> Iterator[str]:
    fields, about = _own_fields(model), [] if model in _WHOLE_FILES else [model.__doc__]
    for name in ("do", "kind"):
        if name in fields and heading.endswith(_tag(model)) and _tag(model) != name:
            about.insert(0, declared(model, name)[1])
            del fields[name]
    if model.__base__ is Act:
        about.append(f"It also has the fields of any {_sections()[Act].link(page)}.")
    yield f"## {heading}"
    yield " ".join(filter(None, about))
    rows = [_row(model, name, field, page) for name, field in fields.items()]
    yield "\n".join(
        ["| Field | Type | Default | Meaning |", "|---|---|---|---|", *rows] * bool(rows)
    )


def pages() -> dict[Path, str]:
    made = {}
    for page, (title, manual, _) in _PAGES.items():
        parts = [
            f"<!-- Made by `make docs`, from the comments on the models' fields. -->\n# {title}",
            f"Read [the examples and rules]({manual}) first. {_KEY}",
        ]
        for model, section in _sections().items():
            parts += _section(model, *section) if section.page == page else ()
        made[FOLDER / page] = "\n\n".join(filter(None, parts)) + "\n"
    return made


if __name__ == "__main__":
    for file, text in pages().items():
        file.write_text(text, "utf-8")
