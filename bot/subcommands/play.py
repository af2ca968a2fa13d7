"""`talekeeper play`: a solo game in the terminal."""

import asyncio
import logging
import os
import sys
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Annotated

import platformdirs
import typer
from pydantic import SecretStr

from adapters.terminal.launch import Launch, Setting, SettingsForm
from bot.local import Local, is_installed, local_model
from bot.options import Config, start
from bot.program_name import program_name
from bot.service.lifetime import FrontEnd, serve
from bot.settings import ENVIRONMENT, Settings, flag_for, usual_file
from bot.setup.asking import Asker, language_for
from bot.setup.choosing_model import choose_model
from bot.setup.config_file import write_settings
from bot.setup.providers import PROVIDERS, with_extra
from core.content.dropped import SUFFIXES
from core.engine import Engine
from core.locales import Refusal, plain
from core.locales.languages import COMMON

_SEED_FILES = {*SUFFIXES} - {".yaml", ".yml"}
_FORM_KEYS = ("model.base_url", "model.api_key", "model.name", "model.temperature", "local.model")


def play(
    seed: Annotated[str, typer.Option(help="A seed's name, a file, or a one-line premise")] = "",
    resume: Annotated[bool, typer.Option("--continue", help="Go on with the last game")] = False,
    lang: Annotated[str | None, typer.Option(help="The story's language: en, zh, es, ja…")] = None,
    by_line: Annotated[bool, typer.Option("--plain", help="Print line by line")] = False,
    debug: Annotated[bool, typer.Option("--debug", help="Show rulings, spoilers and all")] = False,
    model: Annotated[str | None, typer.Option(help="The model's name")] = None,
    base_url: Annotated[str | None, typer.Option(help="An OpenAI-compatible server")] = None,
    api_key: Annotated[str | None, typer.Option(help="That server's key")] = None,
    temperature: Annotated[str | None, typer.Option(metavar="NUMBER", help="From 0 to 2")] = None,
    local: Local = None,
    config: Config = None,
) -> None:
    """Play in the terminal."""
    flags: dict[str, object] = {
        "game.lang": lang,
        "game.debug": debug or None,
        "model.name": model,
        "model.base_url": base_url,
        "model.api_key": api_key,
        "model.temperature": temperature,
        "local.model": local,
    }
    load = partial(start, config, logging.WARNING if debug else logging.ERROR, flags)
    settings = load()
    files = [Path(seed)] if Path(seed).suffix.lower() in _SEED_FILES else []
    if files and not files[0].is_file():
        raise Refusal("cli.no_file", file=seed)
    file = config or usual_file() or platformdirs.user_config_path("talekeeper") / "config.toml"
    at_keyboard = sys.stdin.isatty() and sys.stdout.isatty()
    may_ask = at_keyboard and local is None
    has_model = settings.model.configured or settings.local.model
    if may_ask and settings.terminal.offer_model and not (has_model or seed or resume):
        _choose_model(settings, file)
    by_line = by_line or not at_keyboard or os.environ.get("TERM") == "dumb"
    newgame: dict[str, str] | None = {"seed": files[0].stem if files else seed, "lang": lang or ""}
    if resume or not (seed or by_line):
        newgame = None
    notes: list[str] = []

    def announce(line: str) -> None:
        notes.append(line)
        typer.echo(line)

    while True:
        settings = load()
        notes.clear()
        with ExitStack() as stack:
            try:
                running = stack.enter_context(local_model(settings, local, announce))
            except Refusal as refusal:  # Or a bad choice in the menu would lock the player out.
                if not may_ask:
                    raise
                typer.echo(refusal.plain(language_for(settings)))
                _choose_model(settings, file)
                continue
            launch = launch_for(running, file, flags, settings)
            launch = replace(launch, newgame=newgame, resume=resume, note="\n".join(notes[-2:]))
            if not asyncio.run(serve(running, _front_end(launch, by_line), files)):
                return
        newgame, resume = None, False


def launch_for(
    running: Settings, file: Path, flags: Mapping[str, object], given: Settings | None = None
) -> Launch:
    """`given` are the settings as they were before a local model took the place of the server."""
    lang, model = language_for(running), running.model
    folder = running.terminal.files or platformdirs.user_documents_path() / "Talekeeper"
    return Launch(
        lang=lang,
        folder=folder.expanduser(),
        model=(model.narrator.name or model.name) if model.configured else None,
        form=_settings_form(file, given or running, flags, lang),
        program=program_name(),
    )


def _settings_form(
    file: Path, settings: Settings, flags: Mapping[str, object], lang: str
) -> SettingsForm:
    """The settings that the terminal's menu can change."""
    sources = {key: name for name, key in ENVIRONMENT.items() if os.environ.get(name, "").strip()}
    sources |= {key: flag_for(key) for key, value in flags.items() if value is not None}

    def line(key: str) -> Setting:
        value = attrgetter(key)(settings)
        text = value.get_secret_value() if isinstance(value, SecretStr) else value
        return Setting(
            key,
            "" if text is None else str(text),
            secret=key.endswith("_key"),
            overridden_by=sources.get(key),
        )

    offered = [(name, tag) for tag, name in ({lang: lang} | COMMON).items()]
    language = Setting("game.lang", lang, offered, overridden_by=sources.get("game.lang"))
    # The key is emptied, so that one provider's is not sent to another.
    blank = dict.fromkeys(_FORM_KEYS, "")
    presets = {
        name: blank | {"model.base_url": each.base_url, "model.name": each.model}
        for name, each in PROVIDERS.items()
    }
    presets[plain(lang, "terminal.set_model")] = blank | {"local.model": "default"}
    presets[plain(lang, "terminal.no_provider")] = blank
    lines = [*map(line, _FORM_KEYS), language, line("terminal.files")]
    return SettingsForm(
        file, lines, presets, lambda new: write_settings(file, with_extra(new, settings.model))
    )


def _choose_model(settings: Settings, file: Path) -> None:
    changes = choose_model(Asker(language_for(settings)), settings)
    write_settings(file, changes)
    if changes["local.model"] and not is_installed():  # They have been told how to install it.
        raise typer.Exit


def _front_end(launch: Launch, by_line: bool) -> FrontEnd[bool | None]:
    """It gives True if the game should start again, with new settings."""
    if by_line:
        from adapters.terminal.plain import run_plain

        return partial(run_plain, launch=launch)
    from adapters.terminal.app import run_app

    async def full_screen(engine: Engine) -> bool:
        """It logs to a file, since standard error is the screen that the game is drawn on."""
        file = platformdirs.user_log_path("talekeeper", ensure_exists=True) / "play.log"
        (handler,) = logging.root.handlers
        assert isinstance(handler, logging.StreamHandler)
        with file.open("w", encoding="utf-8") as stream:
            earlier = handler.setStream(stream)
            try:
                return await run_app(engine, launch)
            finally:
                handler.setStream(earlier)

    return full_screen
