"""Connects to Discord, sits out its outages, and explains the faults that an operator can mend."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from adapters.discord import faults
from adapters.discord.client import GameClient
from core.engine import Engine
from core.locales import Refusal, plain

log = logging.getLogger(__name__)

_AUTHENTICATION_FAILED = 4004
_NOT_WORTH_RETRYING = range(4010, 4014)  # A bad shard, version or intent.
_FIRST_WAIT = 2.0
_LONGEST_WAIT = 300.0  # Discord resets the token of a bot that connects 1,000 times in a day.


async def run_discord(
    engine: Engine,
    token: str,
    announce: Callable[[str], None],
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
) -> None:
    """Play on Discord until cancelled. `announce` prints a line for the operator."""
    token = token.strip()
    if not (token.isascii() and token.isprintable()):  # It could not go in an HTTP header.
        raise Refusal("discord.bad_token")
    # The bot has no voice, so warnings about voice libraries would only mislead.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    reads_chatter, wait = True, 0.0
    while True:
        began = time.monotonic()
        try:
            cause = await _run(GameClient(engine, announce, reads_chatter=reads_chatter), token)
        except discord.PrivilegedIntentsRequired:
            if not reads_chatter:
                raise Refusal("discord.refused", cause=4014) from None
            announce(plain(engine.lang, "discord.no_intent_operator"))
            reads_chatter, wait = False, 0.0
            continue
        was_up = time.monotonic() - began > _LONGEST_WAIT
        if was_up or not wait:  # This outage is new.
            announce(plain(engine.lang, "discord.retrying", cause=cause))
            wait = _FIRST_WAIT
        log.info("Discord is down (%s), and is tried again in %.0f s", cause, wait)
        await sleep(wait)
        wait = min(2 * wait, _LONGEST_WAIT)


async def _run(client: GameClient, token: str) -> str:
    async with client:
        connection = asyncio.create_task(_connect(client, token))
        try:
            return await asyncio.shield(connection)
        except asyncio.CancelledError:
            await client.wind_down()  # The turns under way still need the connection.
            raise
        finally:
            connection.cancel()
            with suppress(asyncio.CancelledError, Exception):
                await connection


async def _connect(client: GameClient, token: str) -> str:
    """Says why Discord is down. The library's errors are left out, as they can quote a request."""
    try:
        await client.start(token)
    except discord.LoginFailure:
        raise Refusal("discord.bad_token") from None
    except discord.ConnectionClosed as closed:
        if closed.code == _AUTHENTICATION_FAILED:
            raise Refusal("discord.bad_token") from None
        if closed.code in _NOT_WORTH_RETRYING:
            raise Refusal("discord.refused", cause=closed.code) from None
        return str(closed.code)
    except discord.HTTPException as error:
        if faults.is_passing(error):
            return f"HTTP {error.status}"
        raise Refusal("discord.refused", cause=f"HTTP {error.status}, {error.code}") from None
    except discord.RateLimited:
        return "HTTP 429"
    except discord.GatewayNotFound:
        return "gateway"
    except faults.NETWORK_FAULTS as error:
        return type(error).__name__
    return "closed"
