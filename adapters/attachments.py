"""What the chat platforms share about files: which to fetch, and how to show one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from io import BytesIO
from pathlib import PurePosixPath
from typing import Literal
from zipfile import ZipFile

from core.commands import COMMANDS
from core.commands.parsing import split_command
from core.locales import say
from core.messages import MAX_FILE, File, Input, Output, escape, join, printable

log = logging.getLogger(__name__)

# Characters in a reply: four messages on Telegram, or eight on Discord. Of a longer one the
# beginning is sent, with the whole in a file.
MAX_TEXT = 16_000

_BEGINNING = 3000
_FETCH_SECONDS = 60
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_SOUNDS = (".mp3", ".m4a", ".ogg", ".oga", ".opus", ".wav", ".flac")


class TooLarge(Exception):
    """The platform will not hand over a file of this size."""


@dataclass(frozen=True)
class Attachment:
    """A file that is still on the platform."""

    name: str
    size: int
    download: Callable[[], Awaitable[bytes]]


def awaiting_file(input: Input, attachment: Attachment | None) -> Input:
    """Marks one whose command takes the file as not fetched. Alone in a DM, it means `/import`."""
    if attachment is None:
        return input
    if input.chat.private and not (input.text or input.command):
        input = input.but(text="/import")
    command = COMMANDS.get(input.command or (split_command(input.text) or ("",))[0])
    takes_it = command and any(option.attachment for option in command.options)
    return input.but(file_fault="not_fetched") if takes_it else input


async def with_file(input: Input, attachment: Attachment | None) -> Input:
    if attachment is None or not (input := awaiting_file(input, attachment)).file_fault:
        return input
    try:
        if attachment.size > MAX_FILE:
            raise TooLarge
        async with asyncio.timeout(_FETCH_SECONDS):
            data = await attachment.download()
        if len(data) > MAX_FILE:  # Telegram does not always give a size.
            raise TooLarge
    except TooLarge:
        return input.but(file_fault="too_large")
    except Exception as error:
        # Only its type: the file's address may hold the bot's token.
        log.warning("An attachment was not fetched: %s", type(error).__name__)
        return input
    return input.but(file=File(name=printable(attachment.name), data=data), file_fault=None)


def short_enough(output: Output) -> Output:
    """A text that would flood a chat goes as its beginning, with the whole of it in a file."""
    if len(output.text) <= MAX_TEXT:
        return output
    beginning = output.text[:_BEGINNING].rpartition("\n")[0]
    text = "\n\n".join(filter(None, [beginning, say(output.lang, "delivery.too_long")]))
    whole = File(name="message.md", data=output.text.replace("\u2060", "").encode())
    if output.file:  # A message has room for only one.
        whole = _zipped(whole, output.file)
    return output.but(text=text, card=None, parts=(), speaker=None, file=whole)


def _zipped(*files: File) -> File:
    with ZipFile(data := BytesIO(), "w") as archive:
        for file in files:
            archive.writestr(file.name, file.data)
    return File(name="message.zip", data=data.getvalue())


def suffix(file: File) -> str:
    return PurePosixPath(file.name).suffix.lower()


def sort_of(file: File) -> Literal["picture", "sound", "document"]:
    if suffix(file) in _PICTURES:
        return "picture"
    return "sound" if suffix(file) in _SOUNDS else "document"


def without_file(output: Output, why: str) -> Output:
    """The words that stand in for a file. Staging is a nicety, so it needs no apology."""
    file = output.file
    if file is None:
        return output
    added = [] if says_all_of(output.text, file.alt) else [escape(file.alt)]
    if output.kind != "staging" or sort_of(file) == "document":
        added.append(say(output.lang, why, name=file.name))
    text = "\n\n".join(filter(None, [output.text, join(added, "\n\n")]))
    return output.but(file=None, card=None if added else output.card, text=text)


def says_all_of(text: str, other: str) -> bool:
    """Markup and punctuation aside."""
    return "".join(filter(str.isalnum, other)) in "".join(filter(str.isalnum, text))
