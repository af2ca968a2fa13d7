"""`talekeeper backup` and `talekeeper restore`."""

import asyncio
import logging
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.options import Config, start
from bot.settings import Settings
from core.locales import Refusal, plain
from core.store import backups


def backup(
    file: Annotated[Path | None, typer.Argument(help="Default: a new, dated file")] = None,
    config: Config = None,
) -> None:
    """Copy the whole database to one file. The bot can go on running."""
    asyncio.run(_back_up(start(config, logging.ERROR), file or _dated("talekeeper")))


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `backup` wrote")],
    replace: Annotated[bool, typer.Option("--replace", help="Even if it holds games")] = False,
    config: Config = None,
) -> None:
    """Put a backup into the database, on SQLite or Postgres. The bot can go on running."""
    asyncio.run(_restore(start(config, logging.ERROR), file, replace))


async def _back_up(settings: Settings, file: Path) -> None:
    games = await backups.back_up(settings.database_url, file)
    typer.echo(plain(settings.game.lang or "en", "cli.backed_up", file=file, games=games))


async def _restore(settings: Settings, file: Path, replace: bool) -> None:
    async with backups.opened(file) as rows:
        if await backups.holds_anything(settings.database_url):
            if not replace:
                raise Refusal("cli.not_empty")
            await _back_up(settings, _dated("before-restore"))
        games = await backups.restore(settings.database_url, rows)
    typer.echo(plain(settings.game.lang or "en", "cli.restored", file=file, games=games))


def _dated(stem: str) -> Path:
    return Path(f"{stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db")
