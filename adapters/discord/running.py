"""Connects to Discord, sits out its outages, and explains the faults that an operator can mend."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

import discord
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from adapters.discord import faults
from adapters.discord.client import GameClient
from core.engine import Engine
from core.locales import Refusal, causes, plain

log = logging.getLogger(__name__)

_AUTHENTICATION_FAILED = 4004
_NOT_WORTH_RETRYING = range(4010, 4014)  # A bad shard, version or intent.
_FIRST_WAIT = 2.0
_LONGEST_WAIT = 300.0  # Discord resets the token of a bot that connects 1,000 times in a day.


class _Down(Exception):
    """Discord cannot be reached just now. Its argument is the cause, which quotes no request."""


async def run_discord(
    engine: Engine,
    token: str,
    announce: Callable[[str], None],
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    shards: tuple[Sequence[int], int] | None = None,
) -> None:
    """Play on Discord until cancelled. `announce` prints a line for the operator.

    `shards` are this process's own and the number of them all, if others have the rest.
    """
    token = token.strip()
    if not (token.isascii() and token.isprintable()):  # It could not go in an HTTP header.
        raise Refusal("discord.bad_token")
    # The bot has no voice, so warnings about voice libraries would only mislead.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

    def report(state: RetryCallState) -> None:
        down = state.outcome and state.outcome.exception()
        cause = down and down.args[0]
        if state.attempt_number == 1:
            announce(plain(engine.lang, "discord.retrying", cause=cause))
        log.info("Discord is down, and is tried again in %.0f s: %s", state.upcoming_sleep, cause)

    new_client = partial(GameClient, engine, announce, shards=shards)
    reads_chatter, waits = True, wait_exponential(_FIRST_WAIT, _LONGEST_WAIT)
    while True:
        try:
            async for attempt in AsyncRetrying(
                sleep, wait=waits, retry=retry_if_exception_type(_Down), before_sleep=report
            ):
                began = time.monotonic()
                with attempt:
                    await _run(new_client(reads_chatter=reads_chatter), token)
                if time.monotonic() - began > _LONGEST_WAIT:  # It was up, so this outage is new.
                    attempt.retry_state.attempt_number = 1
        except discord.PrivilegedIntentsRequired:
            if not reads_chatter:
                raise Refusal("discord.refused", cause=4014) from None
            announce(plain(engine.lang, "discord.no_intent_operator"))
            reads_chatter = False


async def _run(client: GameClient, token: str) -> None:
    async with client:
        connection = asyncio.create_task(_connect(client, token))
        try:
            await asyncio.shield(connection)
        except asyncio.CancelledError:
            await client.wind_down()  # The turns under way still need the connection.
            raise
        finally:
            connection.cancel()
            with suppress(asyncio.CancelledError, Exception):
                await connection


async def _connect(client: GameClient, token: str) -> None:
    """The library's errors are left out of each refusal, since they can quote a request."""
    try:
        await client.start(token)
    except discord.LoginFailure:
        raise Refusal("discord.bad_token") from None
    except discord.ConnectionClosed as closed:
        if closed.code == _AUTHENTICATION_FAILED:
            raise Refusal("discord.bad_token") from None
        if closed.code in _NOT_WORTH_RETRYING:
            raise Refusal("discord.refused", cause=closed.code) from None
        raise _Down(Refusal("discord.closed_with", code=closed.code)) from None
    except discord.HTTPException as error:
        if faults.is_passing(error):
            raise _Down(Refusal("discord.answered", status=error.status)) from None
        raise Refusal("discord.refused", cause=f"HTTP {error.status}, {error.code}") from None
    except discord.RateLimited:
        raise _Down(Refusal("discord.answered", status=429)) from None
    except discord.GatewayNotFound:
        raise _Down(Refusal("causes.connection")) from None
    except faults.NETWORK_FAULTS as error:
        raise _Down(causes.of_connection(error)) from None
    raise _Down(Refusal("causes.connection"))
