"""Starts the chat platforms' adapters."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from bot.service.lifetime import FrontEnd
from bot.settings import Settings
from core.engine import Engine
from core.locales import Refusal


def bots(settings: Settings, announce: Callable[[str], None]) -> FrontEnd[None]:
    """Every bot that has a token, in one event loop. One that fails leaves the other running."""
    discord, telegram = settings.discord, settings.telegram
    if not (discord.token or telegram.token):
        raise Refusal("cli.no_tokens")

    async def run(engine: Engine) -> None:
        clients = []
        if discord.token:
            from adapters.discord import run_discord

            clients.append(run_discord(engine, discord.token.get_secret_value(), announce))
        if telegram.token:
            from adapters.telegram import run_telegram

            token = telegram.token.get_secret_value()
            clients.append(run_telegram(engine, token, telegram.api_url, announce))
        failures: list[Refusal] = []

        async def watch(client: Coroutine[Any, Any, None]) -> None:
            try:
                await client
            except Refusal as failure:
                failures.append(failure)
                if len(failures) < len(clients):
                    announce(failure.plain(engine.lang))

        async with asyncio.TaskGroup() as group:
            for client in clients:
                group.create_task(watch(client))
        if failures:
            raise failures[-1]

    return run
