"""Asks Discord and Telegram about a token. It only reads, so a running bot is not disturbed."""

import asyncio

import discord
from telegram.error import InvalidToken, TelegramError

from adapters.discord.client import PERMISSIONS
from adapters.discord.connection import connection_options
from adapters.discord.faults import NETWORK_FAULTS
from adapters.telegram.connection import make_bot
from bot.settings import Settings
from bot.setup.asking import Finding
from core.locales import causes

_PATIENCE = 20


async def probe_bot(platform: str, token: str, settings: Settings) -> list[Finding]:
    token = token.strip() if platform == "discord" else token  # As `run_discord` does.
    if not (token.isascii() and token.isprintable()):
        return [Finding("fault", f"{platform}.bad_token")]
    if platform == "discord":
        return await _probe_discord(token)
    return await _probe_telegram(token, settings.telegram.api_url)


async def _probe_discord(token: str) -> list[Finding]:
    """Over HTTP alone: it opens no gateway connection, and publishes no commands."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    client = discord.Client(intents=discord.Intents(), **connection_options())
    try:
        async with asyncio.timeout(_PATIENCE), client:
            await client.login(token)
            user, application = client.user, client.application
    except discord.LoginFailure:
        return [Finding("fault", "discord.bad_token")]
    except discord.HTTPException as error:
        return [Finding("fault", "discord.refused", cause=f"HTTP {error.status}, {error.code}")]
    except NETWORK_FAULTS as error:
        return [Finding("fault", "discord.unreachable", cause=causes.of_connection(error))]
    assert user and application
    link = discord.utils.oauth_url(application.id, permissions=PERMISSIONS)
    flags, owner = application.flags, application.team or application.owner
    hears = flags.gateway_message_content or flags.gateway_message_content_limited
    return [
        Finding("ok", "doctor.discord", name=user.name, link=link),
        Finding("ok", "doctor.discord_owner", name=owner.name),
        Finding("ok", "doctor.intent_on") if hears else Finding("warning", "doctor.intent_off"),
    ]


async def _probe_telegram(token: str, api_url: str) -> list[Finding]:
    """It never asks for updates, which would take them from a bot that is running."""
    try:
        async with make_bot(token, api_url) as bot:
            me = bot.bot
    except InvalidToken:
        return [Finding("fault", "telegram.bad_token")]
    except TelegramError:
        return [Finding("fault", "telegram.no_server")]
    findings = [Finding("ok", "doctor.telegram", link=me.link)]
    if me.can_join_groups is False:
        findings.append(Finding("warning", "doctor.no_groups"))
    hears = me.can_read_all_group_messages
    findings.append(
        Finding("ok", "doctor.privacy_off") if hears else Finding("warning", "doctor.privacy_on")
    )
    return findings
