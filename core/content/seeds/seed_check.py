"""Everything that can be found wrong with a seed before it is played. Its findings are spoilers."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pydantic import BaseModel

from core.content.additions.merging import SEED_PARTS
from core.content.faults import Fault, Where, unknown
from core.content.proof import reach
from core.content.proof.bounds import Bounds
from core.content.proof.levers import Levers
from core.content.proof.search import Playthrough, Search
from core.content.proof.tells import giveaways, in_one, parts_of
from core.content.seeds.catalogued import catalogue_faults
from core.content.seeds.seed_faults import misfits, sheet_faults
from core.content.seeds.seed_file import ParsedSeed, Source, read_original, read_translation
from core.content.seeds.seed_html import PICTURE_IN_TEXT
from core.locales import Refusal
from core.locales.languages import is_in_script
from core.messages.words import has_chinese, phrase, sentences
from core.rules import Pack
from core.world import effects as fx
from core.world.key_patterns import compiled, is_pattern
from core.world.seed import Seed

_WORDS = {
    *("title", "blurb", "tone", "name", "about", "meaning", "keywords", "keys", "persona", "wants"),
    *("knows", "covers", "truth", "lines", "levels", "text", "hint", "tells", "label", "say"),
    *("brief", "subject", "then", "condition", "item", "value"),
}
_QUOTED = 60  # Characters of a note.
_ID = re.compile(r"(\d+ )?[a-z0-9_]+")
_LETTERS = re.compile(r"[A-Za-z]{2}")


@dataclass
class Report:
    seed: Seed | None
    faults: list[Fault]
    notes: list[Fault]  # Doubts, and what is odd but playable.
    # For each secret and ending that is not ruled out, a game that reaches it if one was found.
    routes: dict[Where, Playthrough | None]


def check_files(
    name: str,
    source: Source,
    translations: Mapping[str, Source],
    packs: Mapping[str, Pack],
    title: str | None = None,
) -> dict[str, Report]:
    """A report on each file, by its name. A translation's holds only what is its own doing."""
    original = read_original(name, source, title)
    reports = {source.name: (first := _report(original, packs, {}))}
    if original.faults or original.seed is None:
        return reports
    for lang, words_of in translations.items():
        parsed = read_translation(original, words_of, lang)
        report = reports[words_of.name] = _report(parsed, packs, first.routes)
        inherited = {_gist(each) for each in (*first.faults, *first.notes)}
        report.faults = [each for each in report.faults if _gist(each) not in inherited]
        report.notes = [each for each in report.notes if _gist(each) not in inherited]
        if parsed.seed and parsed.whole:
            report.notes += parsed.locate(_untranslated(original.seed, parsed.seed))
    return reports


def _report(
    parsed: ParsedSeed, packs: Mapping[str, Pack], known: Mapping[Where, Playthrough | None]
) -> Report:
    seed, faults, notes = parsed.seed, list(parsed.faults), list(parsed.document.notes)
    notes += (*parsed.yaml.cut_short(parsed.document.front_matter), *_set_aside(parsed))
    for each in parsed.excess:
        notes.append(Fault(each.where, Refusal("seed_limits.still_plays", cause=each.cause)))
    routes: dict[Where, Playthrough | None] = {}
    if seed:
        notes += _dead_keys(seed)
        if (pack := packs.get(seed.rules or "freeform")) is None:
            faults.append(Fault(("rules",), unknown(seed.rules, packs)))
        else:
            faults += (*misfits(seed, pack), *sheet_faults(seed, pack))
            faults += catalogue_faults(seed, pack) if parsed.whole else ()
        pack = pack or packs["freeform"]
        levers = Levers(seed, pack)
        faults += reach.unworkable(levers)
        search = None if faults else Search(levers, pack)
        # With an entry left out for its faults, much else would seem to be out of reach.
        if parsed.whole:
            bounds = Bounds(levers)
            ruled_out = list(reach.unreachable(levers, bounds))
            notes += reach.unused(levers, bounds)
            if search:
                skipped = {each.where[:2] for each in ruled_out}
                skipped |= {where for where, game in known.items() if game is None}
                games = (game for game in known.values() if game)
                routes = reach.routes(seed, search, skipped, games)
            faults += ruled_out
        undecided = (where for where, game in routes.items() if game is None)
        notes += (Fault(where, Refusal("proof.undecided")) for where in undecided)
        for fault, certain in giveaways(levers, search):
            (faults if certain else notes).append(_to_the_line(fault, parsed))
    return Report(seed, parsed.locate(faults), parsed.locate(notes), routes)


def _dead_keys(seed: Seed) -> Iterator[Fault]:
    for id, entry in seed.lore.items():
        for key in (*entry.keys, *entry.also):
            if is_pattern(key) and not compiled(key):
                yield Fault(("lore", id), Refusal("faults.dead_key", pattern=key[:_QUOTED]))


def _set_aside(parsed: ParsedSeed) -> Iterator[Fault]:
    """What was taken for a note to the game master, or for another program's front matter."""
    for note in parsed.hidden:
        key = "keeper_notes.checked_lines" if note.lines[1:] else "keeper_notes.checked"
        text = " ".join(note.text.split())
        text = text if len(text) <= _QUOTED else f"{text[:_QUOTED]}…"
        yield Fault((), Refusal(key, text=text, last=note.lines[-1]), note.lines[0])
    for line, text in enumerate(parsed.source.text.split("\n"), 1):
        if PICTURE_IN_TEXT.search(text) or "<img " in text:
            yield Fault((), Refusal("authoring.markdown_picture"), line)
    places = {note.place for note in parsed.hidden}
    if keys := [str(key) for key in parsed.foreign if key not in places]:
        cause = Refusal("keeper_notes.let_be", keys=", ".join(keys)[:200])
        yield Fault((), cause, parsed.yaml.line((keys[0],)))


def _to_the_line(fault: Fault, parsed: ParsedSeed) -> Fault:
    """A tell in a section of prose is on one of the lines below its heading."""
    if fault.where[0] != "sections":
        return fault
    heading = parsed.locate([fault])[0].line
    # The sentence with the whole tell may be wrapped.
    parts, lines = parts_of(str(fault.cause.values["tell"])), parsed.source.text.split("\n")
    for span in (1, 2, 4):
        for n in range(heading, len(lines)):
            if in_one(parts, map(phrase, sentences(" ".join(lines[n : n + span])))):
                return Fault((), fault.cause, n + 1)
            if lines[n].startswith("#"):
                break
    return Fault((), fault.cause, heading)


def _gist(fault: Fault) -> tuple[Where, str, str]:
    values = fault.cause.values
    # Prose is never inherited, so a finding that has no path is the file's own.
    return (
        fault.where or (fault.file,),
        fault.cause.key,
        f"{values.get('tell')}{values.get('name')}",
    )


def _is_foreign(text: str, original: str, lang: str) -> bool:
    if is_in_script("a", original) and is_in_script("a", lang):
        return len(text.split()) > 3  # A name may well be the same in both.
    return has_chinese(text) if lang == "en" else not is_in_script(text, lang)


def _untranslated(original: Seed, translated: Seed) -> Iterator[Fault]:
    if original.lang == translated.lang:
        return
    before = dict(_texts(original, (), original))
    for where, text in _texts(translated, (), translated):
        is_foreign = _is_foreign(text, original.lang, translated.lang)
        if (
            text == before.get(where)
            and is_foreign
            and (has_chinese(text) or _LETTERS.search(text))
        ):
            yield Fault(where, Refusal("proof.untranslated"))
    for part in (part for part in SEED_PARTS if part != "words"):
        for id, entry in getattr(translated, part).items():
            name = entry.get("name", id)
            is_same = name == getattr(original, part)[id].get("name", id)
            if is_same and _is_foreign(str(name), original.lang, translated.lang):
                yield Fault((part, id, "name"), Refusal("proof.untranslated"))
    topics = {section.topic for section in translated.sections}
    for section in original.sections:
        if section.topic not in topics:
            yield Fault((), Refusal("proof.missing_section", heading=section.heading))
    for id in sorted(original.secrets.keys() - translated.secrets.keys()):
        yield Fault((), Refusal("proof.missing_secret", secret=id))


def _texts(value: object, where: Where, seed: Seed) -> Iterator[tuple[Where, str]]:
    """Each string that people or a model read. A list of them counts as one."""
    if isinstance(value, BaseModel):
        for name, inner in value:
            is_mechanics = (where, name) in (((), "name"), ((), "sections"), ((), "prompts"))
            if (
                is_mechanics
                or name == "money"
                or (name in ("item", "value") and _is_hidden(value, seed))
            ):
                continue
            if name in _WORDS and not isinstance(inner, bool | int | None):
                parts = inner.values() if isinstance(inner, dict) else inner
                yield (*where, name), inner if isinstance(inner, str) else " ".join(parts)
            else:
                yield from _texts(inner, (*where, name), seed)
    elif isinstance(value, dict | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*where, key), seed)


def _is_hidden(holder: BaseModel, seed: Seed) -> bool:
    """A hidden variable's values are for conditions to read, as the ids of items and coins are."""
    if isinstance(holder, fx.Carry | fx.Give):
        return holder.item in seed.items or _ID.fullmatch(holder.item) is not None
    variable = seed.variables.get(getattr(holder, "variable", ""), holder)
    return getattr(variable, "audience", None) == "screen"
