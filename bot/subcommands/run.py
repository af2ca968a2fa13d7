"""`talekeeper run`, `talekeeper worker` and `talekeeper pipe`."""

import asyncio
import logging
from collections.abc import Coroutine
from functools import partial
from typing import Annotated, Any

import typer

from bot.local import Local, local_model
from bot.options import Config, start
from bot.program_name import program_name
from bot.service.lifetime import serve
from bot.settings import Settings
from bot.wiring import Role, run_service
from core.engine import Engine
from core.locales import Refusal, plain

NoWork = Annotated[
    bool, typer.Option("--no-work", help="Leave the turns to `talekeeper worker` processes")
]
Shards = Annotated[
    str | None,
    typer.Option(metavar="OWN/ALL", help="With --no-work, this one's Discord shards, as in 0-3/8"),
]


def run(
    local: Local = None, config: Config = None, no_work: NoWork = False, shards: Shards = None
) -> None:
    """Run every bot that has a token."""
    settings = start(config, logging.INFO, {"discord.shards": shards})
    if settings.discord.shards and not no_work:
        raise Refusal("workers.shards_need_workers")
    if settings.discord.shards and not settings.discord.token:
        raise Refusal("workers.shards_need_discord")
    if not (settings.discord.token or settings.telegram.token):
        raise Refusal("cli.no_tokens", program=program_name())
    with local_model(settings, local, typer.echo) as settings:
        if not settings.model.configured:
            typer.echo(plain(settings.game.lang or "en", "cli.no_model"))
        role: Role | None = "gateway" if no_work else None
        bots = partial(_run_bots, settings)
        run_service(serve(settings, bots, lease="bots", monitored=True, role=role))


def worker(local: Local = None, config: Config = None) -> None:
    """Play the turns of `run --no-work`, beside any number of other workers. Needs Postgres."""
    with local_model(start(config, logging.INFO), local, typer.echo) as settings:
        run_service(serve(settings, _work, lease=None, monitored=True, role="worker"))


def pipe(config: Config = None) -> None:
    """Play over JSON lines on standard input and output."""
    from adapters.pipe import run_pipe

    note = partial(typer.echo, err=True)
    with local_model(start(config, logging.WARNING), None, note) as settings:
        run_service(serve(settings, run_pipe, lease="pipe", monitored=True))


async def _work(engine: Engine) -> None:
    from core.workers.worker import Worker

    assert isinstance(engine, Worker)
    await engine.work(on_ready=partial(typer.echo, plain(engine.lang, "workers.ready")))


async def _run_bots(settings: Settings, engine: Engine) -> None:
    """Every bot that has a token, in one event loop. One that fails leaves the other running."""
    discord, telegram = settings.discord, settings.telegram
    clients, share = [], discord.share
    if discord.token:
        from adapters.discord import run_discord

        token = discord.token.get_secret_value()
        clients.append(run_discord(engine, token, typer.echo, shards=share))
    if telegram.token and (share is None or 0 in share.parts):  # It allows one connection.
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
