"""`talekeeper init`: asks for what is missing. Each answer is written as soon as it is checked."""

import asyncio
import logging
import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path

from bot.logs import start_logging
from bot.options import Config
from bot.settings import Settings, load_settings, usual_file
from bot.setup.asking import Asker, Finding, language_for
from bot.setup.choosing_model import choose_model
from bot.setup.config_file import write_settings

_HELLO_WITHIN = 180
_LOOK_EVERY = 1


def init(config: Config = None) -> None:
    """Set up the model and the bots, checking each answer, and write config.toml."""
    file = config or usual_file() or Path("config.toml")
    if file.exists():
        load_settings(file)  # A faulty file is explained, and left as it is.
    write_settings(file, {})
    settings = load_settings(file)
    start_logging((), logging.CRITICAL + 1)  # Tokens not yet typed could not be blotted out.
    ask = Asker(language_for(settings))
    ask.say("setup.welcome", file=file)
    for step in (_model, partial(_token, "discord"), partial(_token, "telegram"), _operator):
        write_settings(file, step(ask, settings))
        settings = load_settings(file)
    has_bots = settings.discord.token or settings.telegram.token
    flag = f" --config {config}" if config else ""
    ask.heading("setup.done")
    ask.say("setup.next_run" if has_bots else "setup.next_play", file=file, flag=flag)


def _model(ask: Asker, settings: Settings) -> dict[str, object]:
    if not (settings.model.configured or settings.local.model):
        return choose_model(ask, settings)
    ask.heading("doctor.of_model")
    ask.say("setup.already")
    return {}


def _token(platform: str, ask: Asker, settings: Settings) -> dict[str, object]:
    from bot.setup.bot_probes import probe_bot

    known = getattr(settings, platform).token
    ask.heading(f"doctor.of_{platform}")
    ask.say("setup.already" if known else f"setup.{platform}_how")
    while not known and (token := ask.text("setup.token", secret=True)):
        then = "setup.keep_anyway"
        if not ask.report(*asyncio.run(probe_bot(platform, token, settings))):
            then = ask.one_of("setup.try_again", "setup.keep_anyway", "setup.skip")
        if then != "setup.try_again":
            return {f"{platform}.token": token} if then == "setup.keep_anyway" else {}
    return {}


def _operator(ask: Asker, settings: Settings) -> dict[str, object]:
    """Discord names a bot's owner, but Telegram does not."""
    telegram, operators = settings.telegram, settings.access.operators
    if not telegram.token or any(each.startswith("telegram:") for each in operators):
        return {}
    ask.heading("setup.your_account")
    how = ask.one_of("setup.by_link", "setup.by_id", "setup.later")
    id = ""
    if how == "setup.by_link":
        with suppress(KeyboardInterrupt):
            id = asyncio.run(_await_hello(ask, telegram.token.get_secret_value(), telegram.api_url))
    elif how == "setup.by_id":
        while (id := ask.text("setup.user_id")) and not (id.isascii() and id.isdecimal()):
            ask.say("setup.user_id_how")
    if not id:
        ask.report(Finding("off", "setup.claim_later"))
        return {}
    ask.report(Finding("ok", "setup.let_in", id=id))
    return {"access.operators": [*operators, f"telegram:{id}"]}


async def _await_hello(ask: Asker, token: str, api_url: str) -> str:
    """The id of whoever opens a one-time link. No update is confirmed, so none is lost."""
    from telegram.error import TelegramError

    from adapters.telegram.connection import make_bot

    code = f"hello-{secrets.token_hex(8)}"
    with suppress(TimeoutError, TelegramError):
        async with asyncio.timeout(_HELLO_WITHIN), make_bot(token, api_url) as bot:
            ask.say("setup.open_link", link=f"{bot.link}?start={code}")
            while True:
                for update in await bot.get_updates(timeout=10):
                    message = update.message
                    if message and message.from_user and message.text == f"/start {code}":
                        return str(message.from_user.id)
                await asyncio.sleep(_LOOK_EVERY)
    return ""
