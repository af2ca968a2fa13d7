"""`talekeeper check`: reads content files as a game would, and says what it found."""

import logging
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated

import typer

from bot.options import Config, start
from bot.subcommands.install import build_pack
from core.content.catalogues import require_sound
from core.content.characters.result import CharacterFile
from core.content.dropped import SUFFIXES, read_file
from core.content.faults import Fault, Faulty
from core.content.importing import seed_media
from core.content.importing.adventures import Adventure
from core.content.importing.bundles import MANIFEST
from core.content.importing.game_file import GameFile
from core.content.importing.intake import read_upload
from core.content.importing.result import ImportResult
from core.content.proof.levers import Lever
from core.content.rule_packs import load_packs, read_pack
from core.content.seeds.seed_check import Report, check_files
from core.content.seeds.seed_file import Source, read_text, title_beside
from core.content.shelved import (
    is_seed_file,
    shelved_packs,
    shelved_title,
    translates,
    translations,
)
from core.content.skills import read_skill
from core.locales import Refusal, plain
from core.messages.markup import printable
from core.rules import Pack, describe_stats
from core.world.seed import Seed

_COUNTED = ("secrets", "places", "npcs", "variables", "moves", "endings", "hooks", "plot", "lore")
_SKILL = re.compile(r"(^|[.-])skill\.md$", re.IGNORECASE)
_PACKS = (".yaml", ".yml")


def check(
    paths: Annotated[list[Path], typer.Argument(help="Files, or folders of them")],
    routes: Annotated[
        bool, typer.Option("--routes", help="Show a way to each secret and ending")
    ] = False,
    config: Config = None,
) -> None:
    """Validate seeds, rule packs, skills, cards, characters and packs, and print what was read."""
    settings = start(config, logging.WARNING)
    checker = _Checker(load_packs(settings.rules), settings.game.lang or "en", routes)
    for path in paths:
        checker.check(path)
    raise typer.Exit(int(checker.failed))


class _Checker:
    def __init__(self, packs: Mapping[str, Pack], lang: str, routes: bool) -> None:
        self.failed = False
        self._packs = packs
        self._lang = lang
        self._routes = routes
        self._seen: set[Path] = set()
        self._pack_files: dict[tuple[Path, str], Path] = {}  # By their folder and id.

    def check(self, path: Path) -> None:
        try:
            self._check(path)
        except Faulty as faulty:
            for fault in faulty.faults:
                self._fail(fault.at(str(path), 1).located(self._lang))
        except Refusal as refusal:
            self._fail(refusal.plain(self._lang))

    def _check(self, path: Path) -> None:
        suffix = path.suffix.lower()
        if path.name == MANIFEST or (path / MANIFEST).is_file():
            folder = path if path.is_dir() else path.parent
            self._report_import(path, build_pack(folder, self._packs)[1])
        elif path.is_dir():
            if not (files := list(_content(path))):
                raise Refusal("proof.empty_folder", folder=path)
            for file in files:
                self.check(file)
        elif not path.is_file():
            raise Refusal("cli.no_file", file=path)
        elif suffix in _PACKS:
            self._pack(path)
        elif _SKILL.search(path.name):
            self._skill(path)
        elif suffix == ".md":
            self._seed(path)
        else:
            self._upload(path)

    def _pack(self, file: Path) -> None:
        pack, path = read_pack(file), file.absolute()
        require_sound(pack, str(file), file.read_text("utf-8-sig"))
        if self._pack_files.setdefault((path.parent, pack.id), path) != path:
            raise Refusal("rules.pack_id_taken", file=file, id=pack.id)
        self._say("cli.pack_read", file=file, id=pack.id, skills=len(pack.checkable))

    def _upload(self, file: Path) -> None:
        read = read_upload(str(file), read_file(file), self._packs)
        if isinstance(read, Adventure):
            self._say("imports.checked_adventure", file=file, length=len(read.text))
        elif isinstance(read, GameFile):
            self._say("imports.checked_game", file=file, title=read.seed.title, turn=read.turn)
        elif isinstance(read, CharacterFile):
            self._character(file, read)
        else:
            self._report_import(file, read)

    def _character(self, file: Path, read: CharacterFile) -> None:
        pack = read.pack_among(self._packs)
        read = read.under(pack)
        sheet = read.character.sheet
        stats = describe_stats(pack, sheet, sheet.values, self._lang).replace("**", "")
        lines = (f"{file}: {pack.id}", read.report(self._lang), stats)
        typer.echo(printable("\n".join(lines)))

    def _report_import(self, file: Path, result: ImportResult) -> None:
        """What an import would take, and then the proof of each seed in it."""
        typer.echo(printable(f"{file}\n{result.report(self._lang)}"))
        packs = {**shelved_packs(result.files), **self._packs}
        texts = {
            name: Source(f"{file}: {name}", data.decode())
            for (kind, name), data in result.files.items()
            if kind == "seed"
        }
        for name in (each.removesuffix(".md") for each in texts if is_seed_file(each, texts)):
            others = {k: texts[f"{name}.{k}.md"] for k in translations(name, texts)}
            title = shelved_title(result.files, name)
            self._print(check_files(name, texts[f"{name}.md"], others, packs, title))

    def _skill(self, file: Path) -> None:
        name = _SKILL.sub("", file.name) or file.resolve().parent.name
        skill = read_skill(name, read_text(file))
        self._say(
            "proof.skill_read",
            file=file,
            name=skill.name,
            roles=", ".join(skill.guidance),
            tracks=", ".join(skill.tracks) or "-",
            mature=plain(self._lang, "proof.yes" if skill.mature else "proof.no"),
        )

    def _seed(self, file: Path) -> None:
        """A seed and its translations are checked together, whichever of them is named."""
        names = {each.name for each in file.parent.glob("*.md")}
        main = (
            file.with_stem(file.stem.rpartition(".")[0]) if translates(file.name, names) else file
        )
        if not main.is_file():
            raise Refusal("proof.no_original", file=file, original=main.name)
        if main in self._seen:
            return
        self._seen.add(main)
        beside = {k: main.with_stem(f"{main.stem}.{k}") for k in translations(main.stem, names)}
        others = {k: Source(str(v), read_text(v)) for k, v in beside.items() if v.is_file()}
        source, title = Source(str(main), read_text(main)), title_beside(main.parent, main.stem)
        reports = check_files(main.stem, source, others, self._packs, title)
        if (report := reports[source.name]).seed:
            _check_media(report, report.seed, source, main.parent)
        self._print(reports)
        for waiting in (each for each in others.values() if each.name not in reports):
            self._say("proof.translation_waits", file=waiting.name, original=main)

    def _print(self, reports: Mapping[str, Report]) -> None:
        for file, report in reports.items():
            for fault in report.faults:
                self._fail(fault.located(self._lang))
            if report.seed and not report.faults:
                self._summarise(file, report.seed)
                self._print_routes(report.seed, report)
            for note in report.notes:
                cause = note.explained(self._lang)
                self._say("proof.note", file=note.file, line=note.line, cause=cause)

    def _summarise(self, file: str, seed: Seed) -> None:
        self._say(
            "cli.seed_read",
            file=file,
            title=seed.title,
            public=", ".join(section.heading for section in seed.sections if section.topic) or "-",
            hidden=", ".join(section.heading or "…" for section in seed.hidden_sections) or "-",
            **{part: len(getattr(seed, part)) for part in _COUNTED},
        )

    def _print_routes(self, seed: Seed, report: Report) -> None:
        games = {where: game for where, game in report.routes.items() if game}
        alone = [where[0] for where, game in games.items() if not game.needs_referee]
        if alone:
            self._say(
                "proof.reached",
                secrets=alone.count("secrets"),
                all_secrets=len(seed.secrets),
                endings=alone.count("endings"),
                all_endings=len(seed.endings),
            )
        if helped := [f"{part}.{id}" for (part, id), game in games.items() if game.needs_referee]:
            self._say("proof.with_model", names=", ".join(helped))
        for (part, id), game in games.items() if self._routes else ():
            steps = " → ".join(map(self._step, game.route))
            self._say("proof.route", name=f"{part}.{id}", steps=steps)

    def _step(self, lever: Lever) -> str:
        match lever.kind, lever.where:
            case "move", (_, id, outcome):
                return str(id) if outcome == "success" else f"{id} ({outcome})"
            case "fight", (_, id, result):
                return f"{id} ({result})"
            case "travel", (_, place):
                return f"[{place}]"
            case "referee", _:
                fields = lever.effects[0].model_dump(exclude_none=True)
                effect = " ".join(
                    map(str, [*fields.values()][: 2 if "against" in fields else None])
                )
                return plain(self._lang, "proof.step_referee", effect=effect)
        return plain(self._lang, "proof.step_time")

    def _say(self, key: str, /, **values: object) -> None:
        typer.echo(printable(plain(self._lang, key, **values)))

    def _fail(self, message: str) -> None:
        typer.echo(printable(message), err=True)
        self.failed = True


def _check_media(report: Report, seed: Seed, source: Source, folder: Path) -> None:
    for name, data in seed_media.beside(seed, seed_media.in_folder(folder)):
        path = seed_media.own_path(seed, name)
        line = source.text.partition(Path(path).name)[0].count("\n") + 1
        try:
            if data:
                seed_media.vetted(path, data)
            elif "/" in path:
                cause = Refusal("authoring.pack_media", path=path)
                report.notes.append(Fault((), cause).at(source.name, line))
            else:
                raise Refusal("authoring.no_media", path=path)
        except Refusal as refusal:
            report.faults.append(Fault((), refusal).at(source.name, line))


def _content(folder: Path) -> Iterator[Path]:
    """A picture that a seed names is checked with that seed, and is no card."""
    seeds = b"".join(read_file(each) for each in folder.glob("*.md") if each.is_file())
    for file in sorted([*folder.iterdir(), *folder.glob("*/SKILL.md")]):
        is_content = file.suffix.lower() in (*SUFFIXES, ".xlsx") and file.stem.lower() != "readme"
        is_content &= not (
            file.suffix.lower() in seed_media.PICTURES and os.fsencode(file.name) in seeds
        )
        if is_content and file.is_file() and not file.name.startswith("."):
            yield file
