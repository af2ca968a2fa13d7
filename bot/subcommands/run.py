"""`talekeeper run` and `talekeeper pipe`."""

import asyncio
import logging
from collections.abc import Coroutine
from functools import partial
from typing import Any

import typer

from bot.local import Local, local_model
from bot.options import Config, start
from bot.service.lifetime import serve
from bot.settings import Settings
from bot.wiring import run_service
from core.engine import Engine
from core.locales import Refusal, plain


def run(local: Local = None, config: Config = None) -> None:
    """Run every bot that has a token."""
    settings = start(config, logging.INFO)
    if not (settings.discord.token or settings.telegram.token):
        raise Refusal("cli.no_tokens")
    with local_model(settings, local, typer.echo) as settings:
        if not settings.model.configured:
            typer.echo(plain(settings.game.lang or "en", "cli.no_model"))
        run_service(serve(settings, partial(_run_bots, settings), lease="bots", monitored=True))


def pipe(config: Config = None) -> None:
    """Play over JSON lines on standard input and output."""
    from adapters.pipe import run_pipe

    note = partial(typer.echo, err=True)
    with local_model(start(config, logging.WARNING), None, note) as settings:
        run_service(serve(settings, run_pipe, lease="pipe", monitored=True))


async def _run_bots(settings: Settings, engine: Engine) -> None:
    """Every bot that has a token, in one event loop. One that fails leaves the other running."""
    discord, telegram = settings.discord, settings.telegram
    clients = []
    if discord.token:
        from adapters.discord import run_discord

        clients.append(run_discord(engine, discord.token.get_secret_value(), typer.echo))
    if telegram.token:
        from adapters.telegram import run_telegram

        token = telegram.token.get_secret_value()
        clients.append(run_telegram(engine, token, telegram.api_url, typer.echo))
    failures: list[Refusal] = []

    async def watch(client: Coroutine[Any, Any, None]) -> None:
        try:
            await client
        except Refusal as failure:
            failures.append(failure)
            if len(failures) < len(clients):
                typer.echo(failure.plain(engine.lang))

    async with asyncio.TaskGroup() as group:
        for client in clients:
            group.create_task(watch(client))
    if failures:
        raise failures[-1]
