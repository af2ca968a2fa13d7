"""Starts the bot, runs it and stops it."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from telegram import Bot, BotCommand
from telegram.constants import BotCommandLimit
from telegram.error import BadRequest, InvalidToken, NetworkError, RetryAfter, TelegramError
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, wait_exponential

from adapters.telegram.addresses import PLATFORM, Supergroups
from adapters.telegram.api import Chats, flood_wait
from adapters.telegram.connection import make_bot
from adapters.telegram.inputs import fetch_voice
from adapters.telegram.polling import poll
from adapters.telegram.rate_limits import Clock, RateLimiter
from adapters.telegram.sender import TelegramSender
from adapters.telegram.updates import UpdateHandler
from core.commands import COMMANDS
from core.commands.declaration import shown_first
from core.engine import Engine
from core.locales import LANGUAGES, Refusal, plain

log = logging.getLogger(__name__)

_BACK_OFF = wait_exponential(max=60)


async def run_telegram(
    engine: Engine,
    token: str,
    api_url: str,
    announce: Callable[[str], None],
    clock: Clock | None = None,
) -> None:
    """Run until cancelled. A fault that the operator can mend raises `Refusal`."""
    if not (token.isascii() and token.isprintable()):  # It could not go in an address.
        raise Refusal("telegram.bad_token")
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
    try:
        async for attempt in AsyncRetrying(
            clock.sleep,
            retry=retry_if_exception(_is_outage),
            wait=_wait,
            before_sleep=lambda state: explain_outage() if state.attempt_number == 1 else None,
        ):
            with attempt:
                await bot.initialize()
                await bot.delete_webhook()  # Polling is refused while one is set.
    except InvalidToken:
        raise
    except TelegramError:
        raise Refusal("telegram.not_the_api") from None


def _is_outage(error: BaseException) -> bool:
    return isinstance(error, RetryAfter | NetworkError) and not isinstance(error, BadRequest)


def _wait(state: RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    return flood_wait(error) if isinstance(error, RetryAfter) else _BACK_OFF(state)


async def _set_menus(bot: Bot, default_lang: str) -> None:
    try:
        await bot.set_my_commands(_menu(default_lang))
        for lang in (each for each in LANGUAGES if len(each) == 2):  # It takes no other codes.
            await bot.set_my_commands(_menu(lang), language_code=lang)
    except TelegramError as error:  # Commands work without a menu.
        log.warning("Telegram's command menu was not set: %s", type(error).__name__)


def _menu(lang: str) -> list[BotCommand]:
    listed = [command for command in COMMANDS.values() if command.listed]
    return [
        BotCommand(command.name, command.description(lang)[: BotCommandLimit.MAX_DESCRIPTION])
        for command in shown_first(listed) or listed
    ]


async def _serve(bot: Bot, engine: Engine, announce: Callable[[str], None], clock: Clock) -> None:
    def tell_operator(key: str) -> None:
        announce(plain(engine.lang, key, link=bot.link))

    supergroups = Supergroups(engine)
    chats = Chats(bot, RateLimiter(clock), supergroups)
    sender = TelegramSender(engine, chats)
    await engine.attach(
        PLATFORM,
        sender,
        status_card=True,
        is_admin=chats.is_admin,
        bundles=True,
        give_way=chats.give_way,
        fetch_voice=partial(fetch_voice, bot),
    )
    tell_operator("telegram.ready")
    if not bot.bot.can_read_all_group_messages:
        tell_operator("telegram.privacy_on")
    if code := await engine.claim_code(PLATFORM):
        announce(plain(engine.lang, "telegram.claim", link=bot.link, code=code))
    handler = UpdateHandler(engine, sender, supergroups, clock)
    try:
        await poll(bot, clock, handler.receive, lambda: tell_operator("telegram.conflict"))
    except asyncio.CancelledError:
        await handler.close()
        await engine.wind_down()  # The turns under way still need the connection.
        raise
    finally:
        await handler.close()
        await sender.close()
