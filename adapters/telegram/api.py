"""Writes to chats through the Bot API: paced, and with faults put in the core's terms."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any, TypeVar

from telegram import Bot, ChatMember, InputFile, LinkPreviewOptions, Message
from telegram.constants import ChatAction, FileSizeLimit
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from adapters.attachments import sort_of, suffix
from adapters.send_limits import TIDYING_SHARE
from adapters.telegram.addresses import Address, Supergroups
from adapters.telegram.rate_limits import RateLimiter
from adapters.telegram.rendering import Part, as_one_message, keyboard_of
from core.messages import Button, Chat, Outage, Output, Person, Unreachable

log = logging.getLogger(__name__)

Result = TypeVar("Result")

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_PLAYED_AS_MUSIC = (".mp3", ".m4a")
_PLAYED_AS_VOICE = (".ogg", ".oga", ".opus")
# Telegram tells these faults apart only in the words of a 400.
_SHUT_OUT = (
    *("chat not found", "peer_id_invalid", "topic_closed"),
    *("not enough rights", "have no rights", "chat_write_forbidden", "chat_restricted"),
)
_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
_TOPIC_DELETED = ("message thread not found", "topic_deleted")
_UNCHANGED = ("message is not modified",)
_ADMIN_PATIENCE = 5.0


class TopicDeleted(Exception):
    """It is gone for good."""


def flood_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


class Chats:
    """Also the `CardApi` for `CardsAndButtons`.

    A write raises `Outage` or `Unreachable` if it can succeed later, and else `BadRequest`.
    """

    def __init__(self, bot: Bot, limiter: RateLimiter, supergroups: Supergroups) -> None:
        self._bot = bot
        self._limiter = limiter
        self._supergroups = supergroups

    async def has_spare(self, to: Chat, share: float) -> bool:
        return not await self.wait_for_spare(to, share)

    async def wait_for_spare(self, to: Chat, share: float) -> float:
        return self._limiter.wait_for_spare(await self._supergroups.current(to), share)

    async def give_way(self, to: Chat) -> None:
        await self._limiter.give_way(await self._supergroups.current(to))

    async def post(self, to: Chat, part: Part) -> str:
        """A supergroup numbers its messages afresh, so a message is known by its chat too."""
        sent = await self._write(to, lambda at: _send(self._bot, at, part))
        return f"{sent.chat_id}:{sent.message_id}"

    async def edit(self, to: Chat, message: str, part: Part) -> bool:
        """False if the message is no longer there to edit."""
        try:
            await self._write(
                to,
                lambda at: self._bot.edit_message_text(
                    part.text,
                    *_within(at, message),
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

    async def delete(self, to: Chat, message: str) -> None:
        await self._call(to, lambda at: self._bot.delete_message(*_within(at, message)))

    async def post_card(self, card: Output) -> str:
        return await self.post(card.to, as_one_message(card))

    async def edit_card(self, message: str, card: Output) -> bool:
        return await self.edit(card.to, message, as_one_message(card))

    async def pin(self, chat: Chat, message: str) -> None:
        pin = self._bot.pin_chat_message
        await self._call(chat, lambda at: pin(*_within(at, message), disable_notification=True))

    async def remove(self, chat: Chat, message: str) -> None:
        try:
            await self.delete(chat, message)
        except BadRequest:  # A bot can delete only what is under two days old.
            with suppress(BadRequest):  # It may have none.
                await self.strip_buttons(chat, message, ())
            await self._call(chat, lambda at: self._bot.unpin_chat_message(*_within(at, message)))

    async def strip_buttons(self, chat: Chat, message: str, keeping: Sequence[Button]) -> bool:
        if not await self.has_spare(chat, TIDYING_SHARE):
            return False
        strip, left = self._bot.edit_message_reply_markup, keyboard_of(keeping)
        await self._write(chat, lambda at: strip(*_within(at, message), reply_markup=left))
        return True

    async def show_typing(self, to: Chat) -> None:
        if self._limiter.may_type(await self._supergroups.current(to)):
            await self._call(
                to, lambda at: self._bot.send_chat_action(at.chat_id, ChatAction.TYPING, at.topic)
            )

    async def hears_chatter(self, group: Chat) -> bool:
        """Privacy mode keeps plain text from a bot, unless it is an admin. If in doubt, False."""
        if self._bot.bot.can_read_all_group_messages:
            return True
        at = await self._supergroups.current(group)
        try:
            member = await self._bot.get_chat_member(at.chat_id, self._bot.id)
        except TelegramError:
            return False
        return member.status == ChatMember.ADMINISTRATOR

    async def is_admin(self, group: Chat, person: Person) -> bool:
        """If in doubt, False."""
        try:
            at = await self._supergroups.current(group)
            member = await self._bot.get_chat_member(
                at.chat_id, int(person.id), read_timeout=_ADMIN_PATIENCE
            )
        except (TelegramError, Outage) as error:
            log.warning("Telegram did not say who is an admin: %s", type(error).__name__)
            return False
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    async def _write(self, to: Chat, request: Callable[[Address], Awaitable[Result]]) -> Result:
        async def paced(at: Address) -> Result:
            await self._limiter.spend(at)
            return await request(at)

        return await self._call(to, paced)

    async def _call(self, to: Chat, request: Callable[[Address], Awaitable[Result]]) -> Result:
        at = await self._supergroups.current(to)
        try:
            try:
                return await request(at)
            except ChatMigrated as moved:
                await self._supergroups.note(Address.of_chat(to).chat_id, moved.new_chat_id)
                at = at._replace(chat_id=moved.new_chat_id)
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

    def _unreachable(self, to: Chat) -> Unreachable:
        if not to.private:
            return Unreachable("telegram.cannot_write")
        return Unreachable("telegram.open_dm", f"{self._bot.link}?start=dm")


async def _send(bot: Bot, at: Address, part: Part) -> Message:
    """A file goes in the form that an app shows best."""
    file = part.file
    common: dict[str, Any] = {"message_thread_id": at.topic, "reply_markup": part.keyboard}
    if file is None:
        common |= {"entities": part.entities, "link_preview_options": _NO_PREVIEW}
        return await bot.send_message(at.chat_id, part.text, **common)
    common |= {"caption": part.text or None, "caption_entities": part.entities}
    content = InputFile(file.data, filename=file.name)
    still = sort_of(file) == "picture" and suffix(file) != ".gif"
    # A picture's shape, or a person's or group's settings, may rule out all but a document.
    with suppress(BadRequest):
        if still and len(file.data) <= FileSizeLimit.PHOTOSIZE_UPLOAD:
            return await bot.send_photo(at.chat_id, content, **common)
        if suffix(file) in _PLAYED_AS_MUSIC:
            return await bot.send_audio(at.chat_id, content, **common)
        if suffix(file) in _PLAYED_AS_VOICE:
            return await bot.send_voice(at.chat_id, content, **common)
    return await bot.send_document(at.chat_id, content, **common)


def _within(at: Address, message: str) -> tuple[int, int]:
    """After a move to a supergroup, its number would name some other message."""
    chat_id, number = map(int, message.split(":"))
    if chat_id != at.chat_id:
        raise BadRequest(_GONE[0])
    return chat_id, number


def _says(error: BadRequest, phrases: tuple[str, ...]) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)
