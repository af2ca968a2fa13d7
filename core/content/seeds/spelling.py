"""Reads front matter as its author meant it: `Skill:` for `skill:`, `The Old Mill` for an id."""

import re
import unicodedata
from functools import cache
from typing import Any, Literal, NamedTuple, get_args, get_origin
from zlib import crc32

from pydantic import BaseModel

from core.content.seeds.foe_lists import foes_in
from core.content.shape_faults import members
from core.world import effects as fx
from core.world.basics import Variable
from core.world.seed import (
    Encounter,
    Ending,
    Id,
    Lore,
    Move,
    Npc,
    Place,
    ReadyMade,
    Scripted,
    Secret,
    Seed,
    Stakes,
)

# Each counts only where the usual word is a field and it is not.
_OTHER_WORDS = {
    "about": ("description", "desc"),
    "text": ("description", "desc"),
    "meaning": ("description",),
    "persona": ("personality",),
    "place": ("location",),
    "label": ("name", "title"),
    "title": ("name",),
    "picture": ("image",),
    "portrait": ("picture", "image"),
    "failure": ("fail", "on_failure", "on_fail"),
    "success": ("on_success",),
    "check": ("roll",),
    "skill": ("ability", "stat"),
    "dc": ("target",),
    "effects": ("effect",),
    "exits": ("exit",),
    "tells": ("tell",),
    "keywords": ("keyword",),
    "of_class": ("class",),
    "foes": ("enemies", "monsters", "creatures"),
    "creature": ("monster",),
    "won": ("win", "victory", "success"),
    "lost": ("lose", "defeat", "failure"),
    "fled": ("flee",),
}
# The field that is meant where an entry is written as one text.
_ONLY_TEXT = {Scripted: "text", Secret: "text", Lore: "text", Ending: "text", Stakes: "skill"}
_ONLY_TEXT |= dict.fromkeys((Place, Npc, ReadyMade), "about")
_OF_A_CHECK = ("skill", "difficulty", "dc")
_EDGES = {"advantage": 1, "disadvantage": -1}
_NAMED_BY = {"moves": "label", "endings": "title", "handouts": "title"}
_NAMED_BY |= dict.fromkeys(("places", "npcs", "characters", "variables", "items"), "name")

_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")
_DC = re.compile(r"[(,]?\s?(?:\bdc|\bdifficulty|难度)[ :]{0,3}(\d{1,3})\)?", re.IGNORECASE)


class _Field(NamedTuple):
    models: tuple[type[BaseModel], ...]
    choices: tuple[object, ...]
    shape: Literal["one", "list", "by_id"]


def as_id(name: object) -> str:
    """A name in other letters has no such form, so it gets an id of its own."""
    if _ID.fullmatch(name := str(name)):
        return name
    bare = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
    id = "_".join(re.findall(r"[^\W_]+", bare))
    return next(
        (it for it in (id, f"n{id}") if id and _ID.fullmatch(it)), f"n{crc32(bare.encode()):x}"
    )


def with_usual_keys(fields: dict[Any, Any]) -> dict[Any, Any]:
    """At the top. Any other word there may be another program's."""
    ours = {*Seed.model_fields, "system"} - {"name", "items", "money", *fields}
    usual = {key: "lang" if _key(key) == "language" else _key(key) for key in fields}
    return {usual[key] if usual[key] in ours else key: value for key, value in fields.items()}


def as_meant(fields: dict[Any, Any], is_translation: bool) -> dict[Any, Any]:
    """What cannot be understood is left as it is, to be found at fault."""
    for part, field in _NAMED_BY.items():
        if isinstance(entries := fields.get(part), list):
            fields[part] = _by_name(entries, field)
    if isinstance(listed := fields.get("secrets"), list) and all(
        isinstance(s, str) for s in listed
    ):
        fields["secrets"] = {f"listed_{n}": text for n, text in enumerate(listed, 1)}
    typed = {part: [*fields[part]] for part in _NAMED_BY if isinstance(fields.get(part), dict)}
    specs = _fields_of(Seed)
    meant = {k: _value(v, specs[k]) if k in specs else v for k, v in fields.items()}
    for part, keys in () if is_translation else typed.items():
        for key, entry in zip(keys, meant[part].values(), strict=True):
            if isinstance(entry, dict):
                entry.setdefault(_NAMED_BY[part], _as_name(str(key)))
    return meant


def _as_name(key: str) -> str:
    return key.replace("_", " ").capitalize() if _ID.fullmatch(key) else key


def _key(key: object) -> object:
    return re.sub("[ -]", "_", key.strip().casefold()) if isinstance(key, str) else key


def _by_name(entries: list[Any], field: str) -> Any:
    """For entries that are written as a list."""
    if not all(isinstance(each, dict) for each in entries):
        return entries
    named = {}
    for entry in entries:
        keys = {_key(key): key for key in entry}
        name = next((entry[keys[key]] for key in ("id", field, "name") if key in keys), None)
        if not isinstance(name, str) or name in named:
            return entries
        named[name] = {key: value for key, value in entry.items() if _key(key) != "id"}
    return named


def _value(value: Any, field: _Field) -> Any:
    if not field.models:
        return _key(value) if isinstance(value, str) and _key(value) in field.choices else value
    if field.shape == "by_id" and isinstance(value, dict):
        entries = {}
        for key, entry in value.items():
            is_taken = as_id(key) in entries or as_id(key) in value
            entries[key if is_taken else as_id(key)] = _entry(entry, field.models)
        return entries
    if field.shape == "list" and isinstance(value, list | dict):
        return [
            _entry(each, field.models) for each in ([value] if isinstance(value, dict) else value)
        ]
    return _entry(value, field.models) if field.shape == "one" else value


def _entry(entry: Any, models: tuple[type[BaseModel], ...]) -> Any:
    model = models[0]
    if isinstance(entry, str) and model in _ONLY_TEXT:
        entry = {_ONLY_TEXT[model]: entry}
    elif isinstance(entry, str | list) and model is Encounter:
        entry = {"foes": entry}
    if not isinstance(entry, dict):
        return entry
    if len(models) > 1:  # An effect, which is of the kind that its `do` names.
        do = next((_key(value) for key, value in entry.items() if _key(key) == "do"), None)
        model = next((m for m in models if do in _fields_of(m)["do"].choices), fx.Adjust)
    fields, meant = _fields_of(model), dict[Any, Any]()
    for key, value in entry.items():
        usual = _usual_words(model).get(_key(key), key)
        meant[key if usual in entry or usual in meant else usual] = value
    if model is Move and "check" not in meant and "skill" in meant:
        meant["check"] = {key: meant.pop(key) for key in _OF_A_CHECK if key in meant}
    elif model is Move and isinstance(check := meant.get("check"), str | dict):
        beside = {key: meant.pop(key) for key in ("difficulty", "dc") if key in meant}
        meant["check"] = beside | ({"skill": check} if isinstance(check, str) else check)
    elif model is Encounter and "foes" in meant:
        meant["foes"] = foes_in(meant["foes"])
    elif model is Stakes:
        _read_check(meant)
    elif model is Variable and "type" not in meant and isinstance(meant.get("value"), bool):
        meant["type"] = "flag"
    return {k: _value(v, fields[k]) if k in fields else v for k, v in meant.items()}


def _read_check(check: dict[Any, Any]) -> None:
    """`Perception DC 13`, `difficulty: 13` and `advantage: true`."""
    if "dc" not in check:
        if isinstance(skill := check.get("skill"), str) and (found := _DC.search(skill)):
            check |= {"skill": skill.replace(found[0], "").strip(), "dc": int(found[1])}
        elif found := _DC.fullmatch(f"dc {check.get('difficulty')}") or _DC.fullmatch(
            str(check.get("difficulty"))
        ):
            check |= {"difficulty": None, "dc": int(found[1])}
    if isinstance(edge := check.get("edge"), str):
        check["edge"] = _EDGES.get(edge.casefold(), edge)
    for word, edge in _EDGES.items():
        if isinstance(check.get(word), bool) and isinstance(check.get("edge", 0), int):
            check["edge"] = check.get("edge", 0) + edge * check.pop(word)


@cache
def _usual_words(model: type[BaseModel]) -> dict[Any, str]:
    own = [*model.model_fields, *{Move: _OF_A_CHECK, Stakes: _EDGES}.get(model, ())]
    others = {other: word for word in own for other in _OTHER_WORDS.get(word, ())}
    return others | {word: word for word in own}


@cache
def _fields_of(model: type[BaseModel]) -> dict[str, _Field]:
    return {name: _field(each.annotation) for name, each in model.model_fields.items()}


def _field(kind: Any) -> _Field:
    shape: Literal["one", "list", "by_id"] = "one"
    if get_origin(kind) is dict and get_args(kind)[0] == Id:
        shape, kind = "by_id", get_args(kind)[1]
    elif get_origin(kind) is tuple:
        shape, kind = "list", get_args(kind)[0]
    kinds = [*members(kind)]
    models = (each for each in kinds if isinstance(each, type) and issubclass(each, BaseModel))
    choices = (word for each in kinds if get_origin(each) is Literal for word in get_args(each))
    return _Field(tuple(models), tuple(choices), shape)
