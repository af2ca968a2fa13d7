"""Reads one seed from its Markdown file, with its translation and title file if it has them."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, NamedTuple

from pydantic import ValidationError

from core.content.additions.merging import SEED_PARTS
from core.content.additions.short_forms import as_translation
from core.content.faults import Fault, Faulty, Unparsable, Where, placed, unknown
from core.content.markdown import Document, HiddenNote, read_document
from core.content.notes.labels import lone_label
from core.content.seeds.foreign_keys import foreign_keys
from core.content.seeds.move_checks import bundled_rules, likely_rules
from core.content.seeds.references import resolve_references
from core.content.seeds.seed_faults import faults
from core.content.seeds.seed_html import without_html
from core.content.seeds.seed_limits import excesses
from core.content.seeds.seed_notes import hide_notes
from core.content.seeds.spelling import as_meant, with_usual_keys
from core.content.shape_faults import path_of, shape_faults
from core.content.yaml_text import Yaml, read_yaml
from core.locales import Refusal, causes, plain
from core.locales.languages import base_of, guessed
from core.messages import printable
from core.world.seed import Seed

MAX_CHARACTERS = 500_000
MAX_ENTRIES = 500  # In each of `places`, `moves` and the like.

_BUNDLED = files("seeds")
_PARTS = [name for name, each in Seed.model_fields.items() if each.default == {}]
_MEDIA = {"places": "picture", "npcs": "portrait", "cues": "audio"}
_MENDING_ROUNDS = 4
_WORD_LISTS = ("tells", "keywords", "exits", "keys", "also")


class Source(NamedTuple):
    name: str  # As messages give it.
    text: str


@dataclass(frozen=True)
class ParsedSeed:
    """One file as it was read. If it has faults, `seed` is what was left without them."""

    source: Source
    document: Document
    yaml: Yaml
    fields: dict[str, Any]
    faults: list[Fault]
    seed: Seed | None = None
    whole: bool = False  # Nothing was left out.
    foreign: dict[Any, Any] = field(default_factory=dict)  # Front matter that is not ours.
    hidden: tuple[HiddenNote, ...] = ()
    excess: list[Fault] = field(default_factory=list)  # It plays, but is too large to import.

    def locate(self, found: Iterable[Fault]) -> list[Fault]:
        return placed(found, self.source.name, self._line)

    def _line(self, where: Where) -> int:
        if where[:1] == ("sections",) and isinstance(index := where[-1], int):
            return self.document.lines[index]
        return self.yaml.line(where) or 1


def read_seed(folder: Traversable, name: str, lang: str) -> Seed:
    """`NAME.md`, with the words of `NAME.LANG.md` laid over it if there is one."""
    lang = lang if (folder / f"{name}.{lang}.md").is_file() else base_of(lang)
    main, translation = folder / f"{name}.md", folder / f"{name}.{lang}.md"
    source = Source(main.name, read_text(main))
    words = Source(translation.name, read_text(translation)) if translation.is_file() else None
    build = _build_bundled if folder == _BUNDLED else _build
    return build(name, lang, title_beside(folder, name), source, words)


def seed_from_text(
    name: str, text: str, lang: str, translation: str | None = None, title: str | None = None
) -> Seed:
    """As `read_seed`, for a seed that is in no folder."""
    words = Source(f"{name}.{lang}.md", translation) if translation else None
    return _build(name, lang, title, Source(f"{name}.md", text), words)


def read_text(file: Traversable) -> str:
    try:
        with file.open("r", encoding="utf-8-sig") as stream:
            return stream.read(MAX_CHARACTERS + 1)
    except UnicodeDecodeError as error:
        raise Refusal("seeds.not_utf8", file=file.name) from error
    except OSError as error:
        raise Refusal("seeds.faulty", file=file.name, cause=causes.of_system(error)) from error


def title_beside(folder: Traversable, name: str) -> str | None:
    file = folder / f"{name}.json"
    if not file.is_file():
        return None
    try:
        return printable(str(json.loads(read_text(file))["title"]))
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Refusal("seeds.bad_title_file", file=file.name) from error


@lru_cache(maxsize=128)  # By the files' text, so that an edit is seen at once.
def read_original(name: str, source: Source, title: str | None = None) -> ParsedSeed:
    parsed = _parse(source)
    title, lang = title or parsed.document.title or name, _language(parsed.document)
    fields = {"title": title, "lang": lang, **parsed.fields}
    if fields.keys() & {"moves", "characters", "fights", *SEED_PARTS} and "rules" not in fields:
        fields["rules"] = "dnd5e" if _has_classes(fields) else likely_rules(fields.get("moves"))
    return _validated(name, replace(parsed, fields=fields))


def _has_classes(fields: dict[str, Any]) -> bool:
    cast = fields["characters"].values() if isinstance(fields.get("characters"), dict) else ()
    return any(isinstance(each, dict) and "of_class" in each for each in cast)


def read_translation(original: ParsedSeed, source: Source, lang: str) -> ParsedSeed:
    """`original` has no faults, so any that appear are the translation's."""
    assert original.seed
    parsed = _parse(source, is_translation=True)
    words = parsed.fields
    for part in (part for part in _PARTS if part != "prompts"):
        known = getattr(original.seed, part)
        for id in list(words[part]) if isinstance(words.get(part), dict) else ():
            if id not in known:
                parsed.faults.append(Fault((part, id), unknown(id, known)))
                del words[part][id]
    for creature in words.get("creatures", {}).values():
        if isinstance(creature, dict):
            as_translation(creature)
    titled = {"title": parsed.document.title or original.fields["title"], **words, "lang": lang}
    fields = _overlaid(original.fields, titled)
    return _validated(original.seed.name, replace(parsed, fields=fields))


@lru_cache(maxsize=128)
def _build(name: str, lang: str, title: str | None, file: Source, words: Source | None) -> Seed:
    parsed = read_original(name, file, title)
    if words and not parsed.faults:
        parsed = read_translation(parsed, words, lang)
    if parsed.faults or parsed.seed is None:
        raise Faulty("seeds.faulty", parsed.source.name, parsed.faults)
    if parsed.seed.endings:
        return parsed.seed
    goal = {"goal": {"title": plain(parsed.seed.lang, "seeds.plain_ending")}}
    return Seed.model_validate({**dict(parsed.seed), "endings": goal})


# Kept apart, or people's imports would push them out, and they take seconds to read again.
_build_bundled = lru_cache(maxsize=128)(_build)


def _parse(source: Source, is_translation: bool = False) -> ParsedSeed:
    if len(source.text) > MAX_CHARACTERS:
        raise Refusal("seeds.too_large", file=source.name, limit=MAX_CHARACTERS)
    if "\0" in source.text:  # UTF-16 with no byte order mark decodes as UTF-8.
        raise Refusal("seeds.not_utf8", file=source.name)
    document = read_document(source.text)
    unread = partial(ParsedSeed, source, document, Yaml(), {})
    try:
        yaml = read_yaml(document.front_matter)
    except Unparsable as error:
        return unread([error.fault])
    if not isinstance(fields := _filled_in(yaml.data or {}), dict):
        return unread([Fault((), Refusal("faults.not_a_mapping"))])
    fields = with_usual_keys(fields)
    _name_rules(fields)
    foreign = {key: fields.pop(key) for key in foreign_keys(fields, _field_names())}
    fields = as_meant(fields, is_translation)
    _give_first_place(fields, foreign)
    for part in (part for part in _PARTS if isinstance(fields.get(part), dict)):
        if len(fields[part]) > MAX_ENTRIES:
            cause = Refusal("faults.many_entries", limit=MAX_ENTRIES)
            return unread([Fault((part,), cause, yaml.line((part,)))])
        for entry in fields[part].values():
            if isinstance(entry, dict):
                _part_words(entry)
    found = [*document.faults, *yaml.repeats()]
    if document.secrets and not isinstance(fields.get("secrets", {}), dict):
        # The listed secrets would be laid over these, and lose them.
        found.append(Fault(("secrets",), Refusal("faults.wants_mapping")))
    return ParsedSeed(source, document, yaml, fields, found, foreign=foreign)


def _name_rules(fields: dict[Any, Any]) -> None:
    """`system` may be another program's key, so it counts only if it names a pack of ours."""
    if isinstance(rules := fields.get("rules"), str):
        fields["rules"] = bundled_rules(rules) or rules.lower()
    elif "rules" not in fields and (id := "system" in fields and bundled_rules(fields["system"])):
        fields["rules"] = id
        del fields["system"]


def _give_first_place(fields: dict[Any, Any], foreign: dict[Any, Any]) -> None:
    """A `picture` of the whole seed goes behind its first title card."""
    places = fields.get("places")
    first = next(iter(places.values()), None) if isinstance(places, dict) else None
    picture = foreign.get("picture")
    if isinstance(first, dict) and isinstance(picture, str) and "picture" not in first:
        first["picture"] = foreign.pop("picture")


def _validated(name: str, parsed: ParsedSeed) -> ParsedSeed:
    document, found = parsed.document, parsed.faults
    seed: Seed | None = None
    dropped: set[str | int] = set()
    if parsed.yaml.root or not found:
        listed = {f"secret_{n}": {"text": text} for n, text in enumerate(document.secrets, 1)}
        prose = {"name": name, "sections": document.sections, "secrets": listed}
        resolve_references(fields := _overlaid(parsed.fields, prose))
        _place_media(name, fields)
        seed, misshapen, dropped = _salvaged(fields, parsed)
        found = [*found, *misshapen]
    past = excesses(seed) if seed else []
    excess = parsed.locate(each.fault for each in past)
    if any(each.is_far_past for each in past):
        return replace(parsed, faults=[*parsed.locate(found), *excess])
    if seed:
        seed, parsed = _with_notes_hidden(seed, parsed)
        # What names a dropped entry is not at fault.
        found += (
            each
            for each in faults(seed)
            if not dropped & {str(each.cause.values.get("name")).partition(".")[0], *each.where[:2]}
        )
        if not (found or seed.places or any(section.topic for section in seed.sections)):
            found.append(Fault((), Refusal("faults.nothing_public")))
    whole = not any(each.cause.key == "faults.twice" for each in found) and not dropped
    return replace(parsed, seed=seed, faults=parsed.locate(found), whole=whole, excess=excess)


def _place_media(name: str, fields: dict[str, Any]) -> None:
    """A file beside the seed goes by the seed's name too, since another may have a `map.png`."""
    for part, key in _MEDIA.items():
        for entry in fields[part].values() if isinstance(fields.get(part), dict) else ():
            if isinstance(entry, dict) and isinstance(path := entry.get(key), str) and path:
                path = path.replace("\\", "/").removeprefix("./")
                entry[key] = path if "/" in path else f"{name}/{path}"


def _with_notes_hidden(seed: Seed, parsed: ParsedSeed) -> tuple[Seed, ParsedSeed]:
    document, line_of = parsed.document, parsed.yaml.line
    properties = {  # Such as `gm_notes: …`.
        key: text
        for key, text in parsed.foreign.items()
        if isinstance(key, str) and isinstance(text, str) and lone_label(key)
    }
    seed, found = hide_notes(seed, [*document.keeper_notes, *properties.items()])
    hidden = [*document.hidden]
    for where, form, text in (
        *((where, note.form, note.text) for where, note in found),
        *(((key,), "keeper", text) for key, text in properties.items()),
    ):
        line = line_of(where) or 1
        hidden.append(HiddenNote(range(line, line + 1), str(where[0]), form, text))
    hidden.sort(key=lambda note: note.lines.start)
    return without_html(seed), replace(parsed, hidden=tuple(hidden))


def _salvaged(
    fields: dict[str, Any], parsed: ParsedSeed
) -> tuple[Seed | None, list[Fault], set[str | int]]:
    """Leave out each misshapen entry, so that the faults of the rest can be found too."""
    found: list[Fault] = []
    dropped: set[str | int] = set()
    for _ in range(_MENDING_ROUNDS):
        try:
            return Seed.model_validate(fields), found, dropped
        except ValidationError as error:
            if typed := dict(_texts_as_typed(error, fields, parsed.yaml)):
                for where, text in typed.items():
                    _put(parsed.fields, where, text)
                    _put(fields, where, text)
                continue
            new = list(shape_faults(error, Seed, fields))
        found += new
        fields = {key: dict(v) if isinstance(v, dict) else v for key, v in fields.items()}
        for part, *inside in (each.where or ("",) for each in new):
            entry = inside and part in _PARTS and isinstance(fields.get(part), dict)
            holder: Any = fields[str(part)] if entry else fields
            key = inside[0] if entry else part
            dropped.add(key)
            holder.pop(key, None)
        fields.setdefault("title", "")
    return None, found, dropped


def _texts_as_typed(error: ValidationError, data: Any, yaml: Yaml) -> Iterator[tuple[Where, str]]:
    """`title: 1984` and `keywords: [no]` are text, whatever YAML makes of them."""
    for details in error.errors():
        where = path_of(details, data)
        is_value = details["type"] == "string_type" and details["loc"][-1] == where[-1]
        if is_value and (text := yaml.as_typed(where)) is not None:
            yield where, text


def _put(data: Any, where: Where, value: str) -> None:
    for part in where[:-1]:
        data = data[part]
    data[where[-1]] = value


def _filled_in(data: Any) -> Any:
    """`blurb:` with nothing after it has not been filled in. `{text: a, b c}` is a mistake."""
    if isinstance(data, dict):
        kept = {k: v for k, v in data.items() if v is not None or k not in _field_names()}
        return {key: _filled_in(value) for key, value in kept.items()}
    return [_filled_in(each) for each in data] if isinstance(data, list) else data


def _part_words(entry: dict[str, Any]) -> None:
    """To YAML, `tells: a, b` and `tells: [甲，乙]` are one word each, which would never match."""
    for key in entry.keys() & _WORD_LISTS:
        given, commas = entry[key], "[，、]"
        if isinstance(given, str):
            given, commas = [given], "[,，、]"
        if isinstance(given, list):
            entry[key] = [word for each in given for word in _parted(each, commas)]


def _parted(words: object, commas: str) -> list[object]:
    if not isinstance(words, str) or words.startswith("/"):  # A pattern's commas are its own.
        return [words]
    return [word.strip() for word in re.split(commas, words) if word.strip()]


@cache
def _field_names() -> set[str]:
    schema = Seed.model_json_schema()
    return {
        name for each in (schema, *schema["$defs"].values()) for name in each.get("properties", ())
    }


def _language(document: Document) -> str:
    """That of most of its sections, where their letters show it."""
    guesses = Counter(guessed(section.text) for section in document.sections)
    return next((lang for lang, n in guesses.items() if lang and n * 2 > guesses.total()), "en")


def _overlaid(base: Any, over: Any) -> Any:
    if isinstance(base, dict) and isinstance(over, dict):
        return base | {key: _overlaid(base.get(key), value) for key, value in over.items()}
    return base if over == {} and base is not None else over
