"""Writes to chats through the Bot API: paced, and with faults put in the core's terms."""

import json
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import cache
from typing import Any, TypeVar

import httpx
from telegram import Bot, ChatMember, LinkPreviewOptions, Message
from telegram.constants import ChatAction
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from adapters.telegram.addresses import Address, Sent
from adapters.telegram.rate_limits import RateLimiter
from adapters.telegram.rendering import Part, render
from adapters.telegram.supergroups import Supergroups
from adapters.telegram.uploads import upload
from core.messages import Chat, Outage, Output, Unreachable

log = logging.getLogger(__name__)

Result = TypeVar("Result")

TIDYING_SHARE = 0.75  # Of each flood limit: more than drafts get, and less than the story.

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
# Telegram tells these faults apart only in the words of a 400.
_SHUT_OUT = (
    *("chat not found", "peer_id_invalid", "topic_closed"),
    *("not enough rights", "have no rights", "chat_write_forbidden", "chat_restricted"),
)
_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
_TOPIC_DELETED = ("message thread not found", "topic_deleted")
_UNCHANGED = ("message is not modified",)
_ADMIN_PATIENCE = 5.0  # The chat's later messages wait for the answer.


class TopicDeleted(Exception):
    """It is gone for good."""


class _Request(HTTPXRequest):
    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """The library would log a proxy's error page whole, with a traceback."""
        try:
            answer = json.loads(payload.decode(errors="replace"))
        except ValueError:
            answer = None
        if not isinstance(answer, dict) or not answer.keys() & {"result", "description"}:
            raise TelegramError("The answer is not from a Bot API server")
        return answer


_tls_context = cache(httpx.create_ssl_context)  # Each client would read the certificates anew.


def make_bot(token: str, api_url: str) -> Bot:
    root, tls = api_url.rstrip("/"), {"verify": _tls_context()}
    return Bot(
        token,
        base_url=f"{root}/bot",
        base_file_url=f"{root}/file/bot",
        # A send that times out may have arrived and would be repeated, so be patient.
        request=_Request(read_timeout=20, media_write_timeout=120, httpx_kwargs=tls),
        get_updates_request=_Request(httpx_kwargs=tls),
    )


def flood_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


class Chats:
    """Also the `MessageApi` for `CardsAndButtons`.

    A write raises `Outage` or `Unreachable` if it can succeed later, and else `BadRequest`.
    """

    def __init__(self, bot: Bot, limiter: RateLimiter, supergroups: Supergroups) -> None:
        self._bot = bot
        self._limiter = limiter
        self._supergroups = supergroups

    async def has_spare(self, to: Address, share: float) -> bool:
        return self._limiter.has_spare(await self._supergroups.current(to), share)

    async def post(self, to: Address, part: Part) -> Sent:
        def send(at: Address) -> Awaitable[Message]:
            if part.file:
                return upload(self._bot, at, part)
            return self._bot.send_message(
                at.chat_id,
                part.text,
                message_thread_id=at.topic,
                entities=part.entities,
                reply_markup=part.keyboard,
                link_preview_options=_NO_PREVIEW,
            )

        message = await self._write(to, send)
        return Sent(message.chat_id, message.message_id)

    async def edit(self, to: Address, sent: Sent, part: Part) -> bool:
        """False if the message is no longer there to edit."""
        try:
            await self._write(
                to,
                lambda at: self._bot.edit_message_text(
                    part.text,
                    *_within(at, sent),
                    entities=part.entities,
                    reply_markup=part.keyboard,
                    link_preview_options=_NO_PREVIEW,
                ),
            )
        except BadRequest as error:
            if _says(error, _GONE):
                return False
            if not _says(error, _UNCHANGED):
                raise
        return True

    async def delete(self, to: Address, sent: Sent) -> None:
        await self._call(to, lambda at: self._bot.delete_message(*_within(at, sent)))

    async def post_card(self, card: Output) -> str:
        return str(await self.post(Address.of_chat(card.to), render(card.text)[0]))

    async def edit_card(self, message: str, card: Output) -> bool:
        return await self.edit(Address.of_chat(card.to), Sent.parse(message), render(card.text)[0])

    async def pin(self, chat: Chat, message: str) -> None:
        to, sent, pin = Address.of_chat(chat), Sent.parse(message), self._bot.pin_chat_message
        await self._call(to, lambda at: pin(*_within(at, sent), disable_notification=True))

    async def remove(self, chat: Chat, message: str) -> None:
        to, sent = Address.of_chat(chat), Sent.parse(message)
        try:
            await self.delete(to, sent)
        except BadRequest:  # A bot can delete only what is under two days old.
            await self._call(to, lambda at: self._bot.unpin_chat_message(*_within(at, sent)))

    async def strip_buttons(self, chat: Chat, message: str) -> bool:
        to, sent = Address.of_chat(chat), Sent.parse(message)
        if not await self.has_spare(to, TIDYING_SHARE):
            return False
        await self._write(to, lambda at: self._bot.edit_message_reply_markup(*_within(at, sent)))
        return True

    async def show_typing(self, to: Address) -> None:
        if not self._limiter.is_held(await self._supergroups.current(to)):
            await self._call(
                to, lambda at: self._bot.send_chat_action(at.chat_id, ChatAction.TYPING, at.topic)
            )

    async def hears_chatter(self, group: Address) -> bool:
        """Privacy mode keeps plain text from a bot, unless it is an admin. If in doubt, False."""
        if self._bot.bot.can_read_all_group_messages:
            return True
        at = await self._supergroups.current(group)
        try:
            member = await self._bot.get_chat_member(at.chat_id, self._bot.id)
        except TelegramError:
            return False
        return member.status == ChatMember.ADMINISTRATOR

    async def is_admin(self, group: Address, user_id: int) -> bool:
        """If in doubt, False."""
        try:
            at = await self._supergroups.current(group)
            member = await self._bot.get_chat_member(
                at.chat_id, user_id, read_timeout=_ADMIN_PATIENCE
            )
        except (TelegramError, Outage) as error:
            log.warning("Telegram did not say who is an admin: %s", type(error).__name__)
            return False
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    async def _write(self, to: Address, request: Callable[[Address], Awaitable[Result]]) -> Result:
        async def paced(at: Address) -> Result:
            await self._limiter.spend(at)
            return await request(at)

        return await self._call(to, paced)

    async def _call(self, to: Address, request: Callable[[Address], Awaitable[Result]]) -> Result:
        at = await self._supergroups.current(to)
        try:
            try:
                return await request(at)
            except ChatMigrated as moved:
                await self._supergroups.note(to.chat_id, moved.new_chat_id)
                at = to._replace(chat_id=moved.new_chat_id)
                return await request(at)
        except RetryAfter as error:
            self._limiter.hold(at, wait := flood_wait(error))
            raise Outage(wait) from None
        except Forbidden:
            raise self._unreachable(to) from None
        except BadRequest as error:  # A kind of NetworkError, but trying again would not help.
            if _says(error, _SHUT_OUT):
                raise self._unreachable(to) from None
            if _says(error, _TOPIC_DELETED):
                raise TopicDeleted from None
            raise
        except TelegramError as error:
            # Only its type: its words may quote the request's address, which holds the token.
            log.warning("A call to Telegram failed: %s", type(error).__name__)
            raise Outage from None

    def _unreachable(self, to: Address) -> Unreachable:
        if to.in_group:
            return Unreachable("telegram.cannot_write")
        return Unreachable("telegram.open_dm", f"{self._bot.link}?start=dm")


def _within(at: Address, sent: Sent) -> Sent:
    """After a move to a supergroup, its number would name some other message."""
    if sent.chat_id != at.chat_id:
        raise BadRequest(_GONE[0])
    return sent


def _says(error: BadRequest, phrases: tuple[str, ...]) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)
