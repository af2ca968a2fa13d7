"""Turns Telegram's updates into the core's inputs."""

import math
import re
from functools import partial

from cachetools import LRUCache
from telegram import (
    Bot,
    CallbackQuery,
    Document,
    MaybeInaccessibleMessage,
    Message,
    MessageEntity,
    PhotoSize,
    Update,
    User,
    Voice,
)
from telegram.error import BadRequest

from adapters.attachments import Attachment, TooLarge
from adapters.telegram.addresses import PLATFORM, Address
from core.commands import COMMANDS, Command
from core.commands.parsing import split_command
from core.messages import Input, Mention, Person, Venue, VoiceNote

_AIMED_COMMAND = re.compile(r"\s*(?P<command>/\w+)@(?P<bot>\w+)", re.ASCII)


class Anonymous(Exception):
    """Someone spoke to the bot in the name of a group or channel, and so is nobody to the game."""


class Usernames:
    """The Bot API cannot look a username up, so those of the people who have spoken are kept."""

    def __init__(self) -> None:
        self._users: LRUCache[str, Mention] = LRUCache(50_000)

    def mentioned_in(self, message: Message, author: User) -> tuple[Mention, ...]:
        """Those whom it names, and then the author of the message that it replies to."""
        if author.username:
            self._users[f"@{author.username.lower()}"] = _mention(author, author.username)
        named = message.parse_entities([MessageEntity.MENTION, MessageEntity.TEXT_MENTION])
        found = [
            _mention(entity.user, text) if entity.user else self._users.get(text.lower())
            for entity, text in named.items()
        ]
        earlier = message.reply_to_message
        user = earlier.from_user if earlier and not earlier.forum_topic_created else None
        if user and not user.is_bot:
            found.append(_mention(user, user.full_name))
        return tuple(filter(None, found))


def _mention(user: User, name: str) -> Mention:
    return Mention(kind="person", id=str(user.id), name=name)


def read(update: Update, table: Address, usernames: Usernames) -> Input | None:
    """None for what the game must not hear, such as an edit, which would roll again."""
    if update.callback_query:
        return _press(update.callback_query, table)
    return _message(update.message, table, usernames) if update.message else None


def read_edit(update: Update, table: Address, usernames: Usernames) -> Input | None:
    """A group's message as it now reads, under its old id."""
    message = update.edited_message
    if message is None or message.sender_chat or not table.in_group:
        return None
    return _message(message, table, usernames)


def _press(query: CallbackQuery, table: Address) -> Input | None:
    if query.data is None:
        return None
    return Input(
        id=f"press:{query.id}",
        chat=table.chat,
        venue=_venue(table, query.message),
        sender=_person(query.from_user),
        press=query.data,
        admin_known=not table.in_group,
        locale=query.from_user.language_code,
    )


def _message(message: Message, table: Address, usernames: Usernames) -> Input | None:
    chat, user, text = table.chat, message.from_user, message.text or message.caption or ""
    # A sticker in private is passed on as empty text, so that it is not met with silence.
    worth_reading = text or message.voice or (chat.private and message.effective_attachment)
    if not worth_reading or message.is_automatic_forward:
        return None
    me = message.get_bot().bot
    if aimed := _AIMED_COMMAND.match(text):
        if aimed["bot"].lower() != str(me.username).lower():
            return None
        text = aimed["command"] + text[aimed.end() :]
    mention = rf"^\s*@{me.username}\b[,:，：]?| ?(?<![\w@])@{me.username}\b"
    text, mentions = re.subn(mention, "", text, flags=re.ASCII | re.IGNORECASE)
    addressed = bool(chat.private or aimed or mentions or _answers(message, me))
    if message.sender_chat and (addressed or typed_command(text)):
        raise Anonymous
    if message.sender_chat or user is None or user.is_bot:
        return None
    # Each bot numbers a private chat afresh, and a database may outlive its bot. A group
    # that becomes a supergroup starts again too.
    numbering = me.id if message.chat_id == table.chat_id else message.chat_id
    return Input(
        id=f"{numbering}:{message.message_id}",
        chat=chat,
        venue=_venue(table, message),
        sender=_person(user),
        text=text.strip(),
        addressed=addressed,
        in_sight=not chat.private,
        admin_known=chat.private,
        mentions=usernames.mentioned_in(message, user),
        locale=user.language_code,
        voice=_voice_note(message.voice) if message.voice and not text.strip() else None,
    )


def _voice_note(voice: Voice) -> VoiceNote:
    length = voice.to_dict()["duration"]  # In seconds, whichever type the library gives it.
    return VoiceNote(source=voice.file_id, seconds=math.ceil(length), size=voice.file_size or 0)


async def fetch_voice(bot: Bot, file_id: str) -> bytes:
    return bytes(await (await bot.get_file(file_id)).download_as_bytearray())


def _venue(table: Address, message: MaybeInaccessibleMessage | None) -> Venue | None:
    """A topic's name comes only with a message that replies to nothing else."""
    if not table.in_group:
        return None
    earlier = message.reply_to_message if isinstance(message, Message) else None
    opening = earlier and earlier.forum_topic_created
    name = opening.name if opening else str(table.topic or "General")
    channel = Mention(kind="channel", id=table.chat.id, name=f"#{name}")
    return Venue(id=str(table.chat_id), channel=channel)


def _answers(message: Message, me: User) -> bool:
    earlier = message.reply_to_message
    # Whatever is said in a topic counts as a reply to the message that opened it.
    if earlier is None or earlier.from_user is None or earlier.forum_topic_created:
        return False
    return earlier.from_user.id == me.id


def move_of(update: Update) -> tuple[int, int] | None:
    """The ids of a group and of the supergroup that it has become. Both chats announce it."""
    message = update.message
    if message and message.migrate_to_chat_id:
        return message.chat_id, message.migrate_to_chat_id
    if message and message.migrate_from_chat_id:
        return message.migrate_from_chat_id, message.chat_id
    return None


def attachment_of(update: Update) -> Attachment | None:
    """The message's own document or photo or, if it has words, that of the one it replies to."""
    message = update.message
    if message is None:
        return None
    earlier = message.reply_to_message if message.text else None
    return _file_in(message) or (_file_in(earlier) if earlier else None)


def _file_in(message: Message) -> Attachment | None:
    if message.document and not message.animation:
        name = message.document.file_name or "file"
        return Attachment(name, message.document.file_size or 0, partial(_fetch, message.document))
    if message.photo:
        largest = message.photo[-1]
        return Attachment("photo.jpg", largest.file_size or 0, partial(_fetch, largest))
    return None


async def _fetch(file: Document | PhotoSize) -> bytes:
    try:
        return bytes(await (await file.get_file()).download_as_bytearray())
    except BadRequest as error:
        if "too big" in error.message.lower():
            raise TooLarge from None
        raise


def _person(user: User) -> Person:
    return Person(platform=PLATFORM, id=str(user.id), name=user.full_name)


def typed_command(text: str) -> Command | None:
    typed = split_command(text)
    return COMMANDS.get(typed[0]) if typed else None
