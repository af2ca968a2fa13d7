"""Starts the bot, runs it and stops it."""

import asyncio
import logging
from collections.abc import Callable
from datetime import timedelta
from functools import cache
from itertools import count
from typing import NoReturn

from telegram import Bot, BotCommand, Update
from telegram.constants import BotCommandLimit
from telegram.error import (
    BadRequest,
    Conflict,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
)

from adapters.telegram.addresses import PLATFORM, Supergroups
from adapters.telegram.api import Chats, flood_wait, make_bot
from adapters.telegram.rate_limits import Clock, RateLimiter
from adapters.telegram.sender import TelegramSender
from adapters.telegram.updates import UpdateHandler
from core.commands import COMMANDS
from core.engine import Engine
from core.locales import LANGUAGES, Refusal, plain

log = logging.getLogger(__name__)

_POLL = timedelta(seconds=25)
_WANTED = (Update.MESSAGE, Update.CALLBACK_QUERY)
_LONGEST_WAIT_TO_CONNECT = 60
_LONGEST_WAIT_TO_POLL = 30


async def run_telegram(
    engine: Engine,
    token: str,
    api_url: str,
    announce: Callable[[str], None],
    clock: Clock | None = None,
) -> None:
    """Run until cancelled. A fault that the operator can mend raises `Refusal`."""
    bot, clock = make_bot(token, api_url), clock or Clock()
    try:
        await _connect(bot, clock, lambda: announce(plain(engine.lang, "telegram.retrying")))
        await _set_menus(bot, engine.lang)
        await _serve(bot, engine, announce, clock)
    except InvalidToken:
        raise Refusal("telegram.bad_token") from None  # The library's words quote the token.
    finally:
        await bot.shutdown()


async def _connect(bot: Bot, clock: Clock, explain_outage: Callable[[], None]) -> None:
    """An outage is sat out. A server that answers, but not as the Bot API does, is refused."""
    for failures in count():
        wait = min(2**failures, _LONGEST_WAIT_TO_CONNECT)
        try:
            await bot.initialize()
            await bot.delete_webhook()  # Polling is refused while one is set.
            return
        except InvalidToken:
            raise
        except RetryAfter as error:
            wait = flood_wait(error)
        except TelegramError as error:
            if isinstance(error, BadRequest) or not isinstance(error, NetworkError):
                raise Refusal("telegram.not_the_api") from None
        if not failures:
            explain_outage()
        await clock.sleep(wait)


async def _set_menus(bot: Bot, default_lang: str) -> None:
    try:
        await bot.set_my_commands(_menu(default_lang))
        for lang in LANGUAGES:
            await bot.set_my_commands(_menu(lang), language_code=lang)
    except TelegramError as error:  # Commands work without a menu.
        log.warning("Telegram's command menu was not set: %s", type(error).__name__)


def _menu(lang: str) -> list[BotCommand]:
    listed = [command for command in COMMANDS.values() if command.listed]
    common = [command for command in listed if command.common]
    return [
        BotCommand(command.name, command.description(lang)[: BotCommandLimit.MAX_DESCRIPTION])
        for command in common or listed
    ]


async def _serve(bot: Bot, engine: Engine, announce: Callable[[str], None], clock: Clock) -> None:
    def tell_operator(key: str) -> None:
        announce(plain(engine.lang, key, link=bot.link))

    supergroups = Supergroups(engine)
    chats = Chats(bot, RateLimiter(clock), supergroups)
    sender = TelegramSender(engine, chats)
    await engine.attach(PLATFORM, sender, status_card=True)
    tell_operator("telegram.ready")
    if not bot.bot.can_read_all_group_messages:
        tell_operator("telegram.privacy_on")
    if code := await engine.claim_code(PLATFORM):
        announce(plain(engine.lang, "telegram.claim", link=bot.link, code=code))
    handler = UpdateHandler(engine, sender, chats, supergroups, clock)
    try:
        await _poll(bot, clock, handler, lambda: tell_operator("telegram.conflict"))
    except asyncio.CancelledError:
        await handler.close()
        await engine.wind_down()  # The turns under way still need the connection.
        raise
    finally:
        await handler.close()
        await sender.close()


async def _poll(
    bot: Bot, clock: Clock, handler: UpdateHandler, explain_conflict: Callable[[], None]
) -> NoReturn:
    """It outlasts network faults and a rival poller. Only `InvalidToken` ends the loop."""
    explain_once, offset, failures = cache(explain_conflict), None, 0
    while True:
        try:
            updates = await bot.get_updates(offset, timeout=_POLL, allowed_updates=_WANTED)
        except InvalidToken:
            raise
        except RetryAfter as error:  # No failure, so it does not lengthen the next wait.
            wait = flood_wait(error)
        except Exception as error:
            if isinstance(error, Conflict):
                explain_once()
            else:
                log.warning("Polling Telegram failed, and will go on: %s", type(error).__name__)
            wait = min(2**failures, _LONGEST_WAIT_TO_POLL)
            failures += 1
        else:
            failures = 0
            # With nothing left to confirm it is dropped, as ids start anew after an idle week.
            offset = await handler.receive(updates) if updates else None
            continue
        await clock.sleep(wait)
