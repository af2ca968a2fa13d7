"""`talekeeper doctor`: checks all that a game needs, and changes nothing."""

import asyncio
import logging
import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import typer

from bot.local import is_installed
from bot.options import Config, start
from bot.settings import ENVIRONMENT, Settings, stray_variables, usual_file
from bot.setup.asking import Asker, Finding, fault, language_for
from bot.wiring import installed_systems
from core.content.catalogues import addition_faults
from core.content.faults import Listed
from core.content.library import Library
from core.content.rule_packs import load_packs
from core.content.seeds.seed_faults import misfits, sheet_faults
from core.locales import LANGUAGES, Refusal
from core.pictures.fonts import Fonts
from core.rules import Pack
from core.store import StoreError, examine

_OTHERS_MAY_READ = 0o044


def doctor(config: Config = None) -> None:
    """Check the settings, database, content, model and bots, and say how to mend each fault."""
    try:
        settings = start(config, logging.CRITICAL)
    except Refusal as refusal:
        ask = Asker(language_for(None))
        typer.secho(ask.words("doctor.of_settings"), bold=True)
        ask.report(fault(refusal))
        raise typer.Exit(1) from None
    checks = {
        "settings": partial(_sources, config or usual_file()),
        "database": partial(_database, settings),
        "content": partial(_content, settings),
        "fonts": partial(_fonts, settings),
        "model": partial(_model, settings),
        "voice_notes": partial(_voice_notes, settings),
        "discord": partial(_bot, "discord", settings),
        "telegram": partial(_bot, "telegram", settings),
    }
    ask, sound = Asker(language_for(settings)), True
    for name, check in checks.items():
        typer.secho(ask.words(f"doctor.of_{name}"), bold=True)
        try:
            findings = check()
        except Refusal as refusal:
            findings = [fault(refusal)]
        sound &= ask.report(*findings)
    typer.echo("\n" + ask.words("doctor.sound" if sound else "doctor.unsound"))
    raise typer.Exit(int(not sound))


def _sources(file: Path | None) -> list[Finding]:
    findings = [
        Finding("ok", "doctor.file", file=file) if file else Finding("off", "doctor.no_file")
    ]
    if names := [name for name in ENVIRONMENT if os.environ.get(name, "").strip()]:
        findings.append(Finding("ok", "doctor.environment", names=", ".join(names)))
    for name, guess in stray_variables().items():
        findings.append(Finding("warning", "cli.stray_variable", name=name, guess=guess))
    if file and os.name == "posix" and file.stat().st_mode & _OTHERS_MAY_READ:
        findings.append(Finding("warning", "doctor.file_open", file=file))
    return findings


def _database(settings: Settings) -> list[Finding]:
    try:
        return [Finding("ok", "doctor.database", what=asyncio.run(examine(settings.database_url)))]
    except StoreError as error:
        return [Finding("fault", "doctor.bad_database", cause=error.refusal)]


def _content(settings: Settings) -> list[Finding]:
    packs, library = load_packs(settings.rules), Library(settings.seeds)
    library.dropped.refresh()
    names = library.names()
    files = settings.seeds.iterdir() if settings.seeds else ()  # Cards and packs among them.
    seeds, faults = names, []
    for name in dict.fromkeys([*names, *(file.stem for file in files)]):
        try:
            if name in names:
                _try_seed(library, name, packs)
            else:
                library.dropped.name_in(name)
        except Refusal as refusal:
            seeds = [each for each in seeds if each != name]
            faults.append(Finding("fault", "doctor.bad_seed", cause=refusal, folder=settings.seeds))
    held = {"seeds": seeds, "packs": [*packs], "systems": [*installed_systems()]}
    listed = [Finding("ok", f"doctor.{k}", names=", ".join(v)) for k, v in held.items() if v]
    return [*listed, *faults]


def _try_seed(library: Library, name: str, packs: Mapping[str, Pack]) -> None:
    seed, *_ = (library.read(name, lang) for lang in LANGUAGES)
    if pack := packs.get(seed.rules or "freeform"):  # Otherwise it may be one in the database.
        for misfit in (
            *misfits(seed, pack),
            *sheet_faults(seed, pack),
            *addition_faults(pack, seed),
        ):
            raise Refusal("seeds.faulty", file=name, cause=Listed([misfit]))


def _fonts(settings: Settings) -> list[Finding]:
    fonts = Fonts(settings.game.font, settings.game.font_folders).report()
    findings = [Finding("ok", "doctor.latin_font", name=fonts.latin)]
    if fonts.chinese:
        findings.append(Finding("ok", "doctor.chinese_font", name=fonts.chinese))
    else:
        findings.append(Finding("warning", "doctor.no_chinese_font"))
    if fonts.own_unreadable:
        findings.append(Finding("fault", "doctor.bad_font", file=settings.game.font))
    return findings


def _model(settings: Settings) -> list[Finding]:
    if settings.local.model and not settings.model.configured:
        if not is_installed():
            raise Refusal("local.no_extra")
        return [Finding("off", "doctor.local", name=settings.local.model)]
    if not settings.model.configured:
        return [Finding("off", "doctor.no_model")]
    from bot.setup.model_probe import probe_model

    findings = asyncio.run(probe_model(settings.model, settings.game))
    if second := settings.model.second:
        findings.append(Finding("off", "doctor.fallback"))
        findings += asyncio.run(probe_model(second, settings.game))
    if "*" in settings.access.allow and (settings.discord.token or settings.telegram.token):
        findings.append(Finding("warning", "doctor.open_to_all"))
    return findings


def _voice_notes(settings: Settings) -> list[Finding]:
    if not settings.transcription.name:
        return [Finding("off", "doctor.no_transcription")]
    from bot.setup.transcription_probe import probe_transcription

    return [asyncio.run(probe_transcription(settings))]


def _bot(platform: str, settings: Settings) -> list[Finding]:
    if not (token := getattr(settings, platform).token):
        return [Finding("off", "doctor.no_token")]
    from bot.setup.bot_probes import probe_bot

    return asyncio.run(probe_bot(platform, token.get_secret_value(), settings))
