"""Seeds, rule packs and skills as they come in: each is read as a game would read it."""

import json
from collections.abc import Container, Mapping
from pathlib import PurePosixPath

import yaml

from core.content.catalogues import require_sound
from core.content.faults import Faulty, Listed
from core.content.importing.result import Files, ImportResult, ReportLine, Slot, slug
from core.content.keeper_notes import split_notes
from core.content.rule_packs import pack_from_text
from core.content.seeds.catalogued import catalogue_faults
from core.content.seeds.headings import KNOWN, name_of
from core.content.seeds.seed_faults import misfits, sheet_faults
from core.content.seeds.seed_file import ParsedSeed, Source, read_original, read_translation
from core.content.seeds.seed_limits import MAX_NAME
from core.content.shelved import shelved_seed
from core.content.skills import read_skill
from core.locales import Refusal
from core.locales.languages import is_built_in, tag_of
from core.rules import Pack

MAX_TITLE = 80

_OWN_HEADINGS = 2  # With more, it may have been written for a keeper's eyes.


def split_name(file: str, beside: Container[Slot] = ()) -> tuple[str, str | None]:
    """A seed's name, and the language that this file translates it into, if it does."""
    stem = PurePosixPath(file).stem
    name, _, code = stem.rpartition(".")
    original = slug(name) or "seed"
    may_be = is_built_in(code.lower()) or Slot("seed", f"{original}.md") in beside
    if name and may_be and (lang := tag_of(code)):
        return original, lang
    return slug(stem) or "seed", None


def take_seed(file: str, text: str, packs: Mapping[str, Pack], beside: Files) -> ImportResult:
    """`beside` may hold its title or, for a translation, the seed that it translates."""
    name, lang = split_name(file, beside)
    if lang and Slot("seed", f"{name}.md") in beside:
        files = {Slot("seed", f"{name}.{lang}.md"): text.encode()}
        title = shelved_seed(beside | files, name, lang).title
        remark = ReportLine("took_translation", title=title, name=name, lang=lang)
        original = _parsed(name, beside[Slot("seed", f"{name}.md")].decode())
        parsed = read_translation(original, Source(f"{name}.{lang}.md", text), lang)
        if parsed.seed and (pack := packs.get(parsed.seed.rules or "freeform")):
            _require_fit_catalogue(parsed, pack)
        return _result(file, f"{name}.{lang}", parsed, remark)
    files = {Slot("seed", f"{name}.md"): text.encode()}
    titles = {slot: data for slot, data in beside.items() if slot.name == f"{name}.json"}
    try:
        seed = shelved_seed(titles | files, name, "en")
    except Refusal:
        if lang:
            raise Refusal("imports.translation_alone", file=file, main=f"{name}.md") from None
        raise
    remark = ReportLine(
        "took_seed",
        title=seed.title[:MAX_TITLE],
        name=name,
        public=len(seed.sections) - len(seed.hidden_sections),
        hidden=len(seed.hidden_sections),
        secrets=len(seed.secrets),
    )
    parsed = _parsed(name, text)
    result = _result(file, name, parsed, remark)
    own = [each for each in parsed.document.sections if name_of(each.heading) not in ("", *KNOWN)]
    if len(own) > _OWN_HEADINGS and not seed.moves:
        shown = ", ".join(dict.fromkeys(each.heading for each in seed.sections if each.topic))
        result.taken.append(ReportLine("may_be_adventure", headings=shown[:200]))
    if (pack := packs.get(seed.rules or "freeform")) is None:
        result.skipped.append(ReportLine("needs_rules", name=name, rules=str(seed.rules)[:40]))
    elif found := [*misfits(seed, pack), *sheet_faults(seed, pack)]:
        raise Refusal("seeds.faulty", file=file, cause=Listed(found))
    else:
        _require_fit_catalogue(parsed, pack)
    return result


def _require_fit_catalogue(parsed: ParsedSeed, pack: Pack) -> None:
    if parsed.seed and (found := catalogue_faults(parsed.seed, pack)):
        raise Faulty("seeds.faulty", parsed.source.name, parsed.locate(found))


def _parsed(name: str, text: str) -> ParsedSeed:
    return read_original(name, Source(f"{name}.md", text), None)


def _result(file: str, name: str, parsed: ParsedSeed, remark: ReportLine) -> ImportResult:
    if parsed.excess:
        raise Faulty("seeds.faulty", parsed.source.name, parsed.excess)
    files = {Slot("seed", f"{name}.md"): parsed.source.text.encode()}
    result = ImportResult("seed", name, files, [remark])
    if parsed.hidden:
        result.taken.append(ReportLine("took_notes", count=len(parsed.hidden)))
        result.hidden += ((file, note) for note in parsed.hidden)
    return result


def take_title(title: str, content: str) -> ImportResult:
    """The unframed game keeps a seed's title in a small JSON file beside it."""
    name, title = split_name(content)[0], " ".join(title.split())[:MAX_NAME]
    title = (split_notes(title)[0] or title)[:MAX_TITLE]
    files = {Slot("seed", f"{name}.json"): json.dumps({"title": title or name}).encode()}
    remark = ReportLine("took_title", title=title, file=f"{name}.md")
    return ImportResult("title", f"{name}.json", files, [remark])


def take_rules(file: str, text: str, beside: Files) -> ImportResult:
    name = f"{slug(PurePosixPath(file).stem) or 'rules'}.yaml"
    others = {
        at.name: data.decode(errors="replace") for at, data in beside.items() if at.kind == "rules"
    }
    pack = pack_from_text(name, text, *others.items())
    require_sound(pack, name, text)
    try:
        pack_from_text(name, text)
    except Refusal:  # It extends one of the others, which may not stay beside it.
        text = yaml.safe_dump(pack.model_dump(mode="json"), allow_unicode=True, sort_keys=False)
        pack_from_text(name, text)
    remark = ReportLine("took_rules", id=pack.id, skills=len(pack.checkable))
    return ImportResult(
        "rules", pack.id, {Slot("rules", f"{pack.id}.yaml"): text.encode()}, [remark]
    )


def take_skill(file: str, text: str) -> ImportResult:
    path = PurePosixPath(file)
    fallback = path.parent.name if path.stem.lower() == "skill" else path.stem.partition(".")[0]
    skill = read_skill(slug(fallback) or "skill", text)
    files = {Slot("skill", f"{skill.name}.md"): text.encode()}
    return ImportResult("skill", skill.name, files, [ReportLine("took_skill", name=skill.name)])
