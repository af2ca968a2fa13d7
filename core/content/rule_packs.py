"""Reads rule packs from YAML files."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from types import MappingProxyType
from typing import Any

from pydantic import ValidationError

from core.content.faults import Fault, Faulty, Unparsable, placed
from core.content.shape_faults import shape_faults
from core.content.yaml_text import NODE_LENGTH, Yaml, read_yaml, unfenced
from core.locales import Refusal, causes
from core.rules import Pack
from core.rules.audit import PackFault, audit
from core.rules.schema.basics import fold, overlay

MAX_BYTES = 500_000
MAX_VALUES = 40_000  # With all that it shares written out. The largest bundled pack has a tenth.
_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class _Source:
    file: str
    document: dict[str, Any]
    yaml: Yaml

    @property
    def id(self) -> str:
        return str(self.document["id"])


def load_packs(folder: Path | None = None) -> Mapping[str, Pack]:
    """The bundled packs, then those in the operator's folder, by id."""
    if folder is None:
        return _bundled_packs()
    sources = _read_folder(folder, taken=_bundled_sources())
    known = _bundled_sources() | sources
    return {**_bundled_packs(), **{key: _build(source, known) for key, source in sources.items()}}


def read_pack(path: Path) -> Pack:
    """One pack, which may extend a bundled one or a file beside it."""
    source = _read(path)
    bundled = _bundled_sources().get(source.id)
    if bundled and Path(bundled.file).resolve() != path.resolve():
        raise Refusal("rules.pack_id_taken", file=source.file, id=source.id)
    return _build_beside(source, (partial(_read, file) for file in _pack_files(path.parent)))


@lru_cache(maxsize=128)
def pack_from_text(name: str, text: str, *others: tuple[str, str]) -> Pack:
    """A pack that is in no folder. It may extend a bundled one, or one of the `others`.

    Like the pack itself, each of those is a file's name and its text.
    """
    source = _parse(name, text)
    if source.id in _bundled_sources():
        raise Refusal("rules.pack_id_taken", file=name, id=source.id)
    return _build_beside(source, (partial(_parse, *other) for other in sorted(others)))


def _build_beside(source: _Source, neighbours: Iterable[Callable[[], _Source]]) -> Pack:
    """Of two parents with one id, a bundled one counts, or else the first."""
    known = dict(_bundled_sources())
    if source.document.get("extends") not in (None, *known):
        for read in neighbours:
            with suppress(Refusal):  # Another file's fault is not this one's.
                neighbour = read()
                known.setdefault(neighbour.id, neighbour)
    return _build(source, known)


@cache
def _bundled_sources() -> dict[str, _Source]:
    return _read_folder(files("core.rules") / "packs")


@cache
def _bundled_packs() -> Mapping[str, Pack]:
    sources = _bundled_sources()
    # The tests audit these, which spares every start the time.
    packs = {key: _build(source, sources, is_trusted=True) for key, source in sources.items()}
    return MappingProxyType(packs)


def _pack_files(folder: Traversable) -> Iterator[Traversable]:
    try:
        found = [file for file in folder.iterdir() if file.name.endswith(_SUFFIXES)]
    except OSError as error:
        raise Refusal(
            "rules.pack_fault", file=str(folder), cause=causes.of_system(error)
        ) from error
    yield from sorted((file for file in found if not file.name.startswith(".")), key=str)


def _read_folder(folder: Traversable, taken: Container[str] = ()) -> dict[str, _Source]:
    sources: dict[str, _Source] = {}
    for source in map(_read, _pack_files(folder)):
        if source.id in sources or source.id in taken:
            raise Refusal("rules.pack_id_taken", file=source.file, id=source.id)
        sources[source.id] = source
    return sources


def _read(file: Traversable) -> _Source:
    name = str(file)
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise Refusal("rules.pack_too_large", file=name)
        return _parse(name, data.decode("utf-8-sig"))
    except OSError as error:
        raise Refusal("rules.pack_fault", file=name, cause=causes.of_system(error)) from error
    except UnicodeDecodeError as error:
        raise Refusal("rules.pack_not_utf8", file=name) from error


def _parse(name: str, text: str) -> _Source:
    if len(text) > MAX_BYTES:
        raise Refusal("rules.pack_too_large", file=name)
    if "\0" in text:  # UTF-16 with no byte order mark decodes as UTF-8.
        raise Refusal("rules.pack_not_utf8", file=name)
    try:
        yaml = read_yaml(unfenced(text.removeprefix("\ufeff")), aliases=True, most=MAX_VALUES)
    except Unparsable as error:
        if error.fault.cause.key == "faults.huge":
            raise Refusal("rules.pack_too_large", file=name) from error
        raise _faulty(name, Yaml(), [error.fault]) from error
    if not isinstance(yaml.data, dict):
        raise Refusal("rules.pack_not_a_mapping", file=name)
    if repeats := list(yaml.repeats()):
        raise _faulty(name, yaml, repeats)
    return _Source(name, {"id": Path(name).stem, **yaml.data}, yaml)


def _inherited(source: _Source, known: Mapping[str, _Source], *heirs: str) -> dict[str, Any]:
    document = dict(source.document)
    if (parent := document.pop("extends", None)) is None:
        return document
    if str(parent) not in known:
        raise Refusal("rules.pack_no_parent", file=source.file, parent=parent)
    if parent in heirs:
        raise Refusal("rules.pack_extends_itself", file=source.file)
    inherited = _inherited(known[str(parent)], known, *heirs, parent)
    return overlay(overlay(inherited, _giving_way(inherited, document)), document)


def _giving_way(parent: dict[str, Any], heir: dict[str, Any]) -> dict[str, Any]:
    """Changes to `parent`, so that house rules older than one of its stats keep their own."""
    own = [*_stats_in(heir)]
    ids = {key: group for group, key, _ in own}
    names = {fold(word): key for _, key, stat in own for word in (key, *_spellings(stat))}
    groups: dict[str, Any] = {}
    for group, key, stat in _stats_in(parent):
        if not stat.get("gives_way") or ids.get(key) == group:
            continue
        free = [word for word in _spellings(stat) if fold(word) not in names]
        if fold(key) in names or free != _spellings(stat):
            change = None if fold(key) in names else {"name": free or key}
            groups.setdefault(group, {"stats": {}})["stats"][key] = change
    return {"sheet": groups} if groups else {}


def _stats_in(document: dict[str, Any]) -> Iterator[tuple[str, str, dict[Any, Any]]]:
    for id, group in _part(document, "sheet").items():
        for key in (stats := _part(group, "stats")):
            yield id, str(key), _part(group, "each") | _part(stats, key)


def _spellings(stat: dict[Any, Any]) -> list[str]:
    name = stat.get("name", [])
    words = name.values() if isinstance(name, dict) else name if isinstance(name, list) else [name]
    return [word for word in words if isinstance(word, str)]


def _part(holder: object, key: str) -> dict[Any, Any]:
    """Of a document that has yet to be checked."""
    found = holder.get(key) if isinstance(holder, dict) else None
    return found if isinstance(found, dict) else {}


def _build(source: _Source, known: Mapping[str, _Source], is_trusted: bool = False) -> Pack:
    document = _inherited(source, known)
    if _size(document) + _shared_size(document) > MAX_VALUES:
        raise Refusal("rules.pack_too_large", file=source.file)
    try:
        pack = Pack.model_validate(document)
        if not is_trusted:
            Context().run(audit, pack)  # Outside the budget of whichever command first needs it.
    except ValidationError as error:
        raise _faulty(source.file, source.yaml, shape_faults(error, Pack, document)) from error
    except PackFault as error:
        place = tuple(str(error).partition(": ")[0].split("."))
        fault = Fault((), Refusal("faults.in_pack", problem=error.args[0]), source.yaml.line(place))
        raise _faulty(source.file, source.yaml, [fault]) from error
    return pack


def _size(value: object) -> int:
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(_size, value.values()))
    if isinstance(value, list):
        return 1 + sum(map(_size, value))
    return 1 + (len(value) // NODE_LENGTH if isinstance(value, str) else 0)


def _shared_size(document: dict[str, Any]) -> int:
    """Each variant has a copy of the check, and each stat one of its group's `each`."""
    groups = _part(document, "sheet").values()
    stats = sum(_size(_part(group, "each")) * len(_part(group, "stats")) for group in groups)
    return stats + _size(_part(document, "check")) * len(_part(document, "variants"))


def _faulty(file: str, yaml: Yaml, faults: Iterable[Fault]) -> Faulty:
    return Faulty("rules.pack_fault", file, placed(faults, file, yaml.line))
