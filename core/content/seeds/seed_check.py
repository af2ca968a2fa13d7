"""Everything that can be found wrong with a seed before it is played. Its findings are spoilers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from core.content.faults import Fault, Where, unknown
from core.content.proof import reach
from core.content.proof.bounds import Bounds
from core.content.proof.levers import Levers
from core.content.proof.search import Playthrough, Search
from core.content.proof.tells import giveaways, in_one, parts_of
from core.content.seeds.seed_faults import misfits, sheet_faults
from core.content.seeds.seed_file import ParsedSeed, Source, read_original, read_translation
from core.content.seeds.translations import untranslated
from core.locales import Refusal
from core.messages.words import phrase, sentences
from core.rules import Pack
from core.world.seed import Seed


@dataclass
class Report:
    seed: Seed | None
    faults: list[Fault]
    notes: list[Fault] = field(default_factory=list)  # Doubts, and what is odd but playable.
    # For each secret and ending that is not ruled out, a game that reaches it if one was found.
    routes: dict[Where, Playthrough | None] = field(default_factory=dict)


def check_seed(
    name: str, text: str, packs: Mapping[str, Pack], translations: Mapping[str, str] | None = None
) -> Report:
    """One report on a seed and its translations, which are by language."""
    others = {
        lang: Source(f"{name}.{lang}.md", words) for lang, words in (translations or {}).items()
    }
    reports = list(check_files(name, Source(f"{name}.md", text), others, packs).values())
    faults = [fault for report in reports for fault in report.faults]
    notes = [note for report in reports for note in report.notes]
    return Report(reports[0].seed, faults, notes, reports[0].routes)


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
            report.notes += parsed.locate(untranslated(original.seed, parsed.seed))
    return reports


def _report(
    parsed: ParsedSeed, packs: Mapping[str, Pack], known: Mapping[Where, Playthrough | None]
) -> Report:
    seed, faults, notes = parsed.seed, list(parsed.faults), list(parsed.document.notes)
    notes += parsed.yaml.cut_short(parsed.document.front_matter)
    routes: dict[Where, Playthrough | None] = {}
    if seed:
        if (pack := packs.get(seed.rules or "freeform")) is None:
            faults.append(Fault(("rules",), unknown(seed.rules, packs)))
        else:
            faults += (*misfits(seed, pack), *sheet_faults(seed, pack))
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


def _to_the_line(fault: Fault, parsed: ParsedSeed) -> Fault:
    """A tell in a section of prose is on one of the lines below its heading."""
    if fault.where[0] != "sections":
        return fault
    heading = parsed.locate([fault])[0].line
    line = next(_lines_with(str(fault.cause.values["tell"]), parsed.source.text, heading), heading)
    return Fault((), fault.cause, line)


def _lines_with(tell: str, text: str, start: int) -> Iterator[int]:
    """Where a sentence with the whole tell is, allowing for one that is wrapped."""
    parts, lines = parts_of(tell), text.split("\n")
    for span in (1, 2, 4):
        for n in range(start, len(lines)):
            if in_one(parts, map(phrase, sentences(" ".join(lines[n : n + span])))):
                yield n + 1
            if lines[n].startswith("#"):
                break


def _gist(fault: Fault) -> tuple[Where, str, str]:
    values = fault.cause.values
    # Prose is never inherited, so a finding that has no path is the file's own.
    return (
        fault.where or (fault.file,),
        fault.cause.key,
        f"{values.get('tell')}{values.get('name')}",
    )
