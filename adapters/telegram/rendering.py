"""Lays an output out as messages: plain text with entities, each short enough to send."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

import telegramify_markdown as telegramify
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity
from telegram.constants import MessageEntityDateTimeFormats, MessageLimit
from telegramify_markdown import utf16_len

from adapters.attachments import says_all_of, sort_of
from adapters.squeezing import squeezed
from core.messages import Button, File, Output, Speaker, escape

_LIMIT = int(MessageLimit.MAX_TEXT_LENGTH)
_CARD_LIMIT = _LIMIT - 200  # Rendering adds joiners and indents.
_JOINER = "\u2060"
# The converter reads $...$ as mathematics, so a noncharacter stands in while it works.
_DOLLAR = "\ufdd0"
# Only looks are kept: nothing that can be tapped, and nothing that pings.
_STYLES = {
    *("bold", "italic", "underline", "strikethrough", "spoiler"),
    *("code", "pre", "blockquote", "expandable_blockquote"),
}
# Telegram makes a link of a bare example.com by itself.
_DOMAIN_DOT = re.compile(r"(?<=[\w*])\.(?=\**[^\W\d_]{2})")
_ESCAPE_OR_MARK = re.compile(r"\\.|(?P<mark>\*+|~~)")
_BREAKS = tuple(map(re.compile, (r"\n\n", r"\n", r"[.!?…][\"'”’]* |[。！？][”’」』]*", r" ")))


@dataclass(frozen=True)
class Part:
    """What one Telegram message holds."""

    text: str
    entities: tuple[MessageEntity, ...] = ()
    keyboard: InlineKeyboardMarkup | None = None
    file: File | None = None  # `text` is then its caption.


def lay_out(output: Output) -> list[Part]:
    """A file comes first, with the words as its caption if they fit in one."""
    file = output.file
    said = _quoted(output.speaker) if output.speaker else output.text
    text = "\n\n".join(filter(None, [output.preface, said, output.postscript]))
    if file and not text.strip():  # Telegram has no alt text.
        text = escape(file.alt)
    parts = render(text, output.buttons, output.when)
    if file is None:
        return parts
    if sort_of(file) == "picture" and says_all_of(file.alt, text):
        parts = [_folded(part, keep_heading=part is parts[0]) for part in parts]
    if not text.strip() and output.when is None:
        return [Part("", keyboard=parts[0].keyboard, file=file)]
    if len(parts) == 1 and utf16_len(parts[0].text) <= MessageLimit.CAPTION_LENGTH:
        return [replace(parts[0], file=file)]
    return [Part("", file=file), *parts]


def as_one_message(card: Output) -> Part:
    """For what is edited in place."""
    text = squeezed(card.text, _CARD_LIMIT) if card.kind == "tracker" else card.text
    return replace(render(text)[0], keyboard=keyboard_of(card.buttons))


def render(markdown: str, buttons: Sequence[Button] = (), when: float | None = None) -> list[Part]:
    """At least one part. The last has the time and the buttons."""
    source = _DOMAIN_DOT.sub(f".{_JOINER}", _ESCAPE_OR_MARK.sub(_free_mark, markdown))
    text, entities = telegramify.convert(source.replace("$", _DOLLAR), latex_escape=False)
    text = text.replace(_DOLLAR, "$")
    styles = [entity for entity in entities if entity.type in _STYLES]
    parts = [_cut(text, styles, start, end) for start, end in _spans(text)] or [Part("…")]
    if when is not None:
        parts[-1:] = _with_local_time(parts[-1], when)
    if buttons:
        parts[-1] = replace(parts[-1], keyboard=keyboard_of(buttons))
    return parts


def keyboard_of(buttons: Sequence[Button]) -> InlineKeyboardMarkup | None:
    return InlineKeyboardMarkup.from_column([*map(_key, buttons)]) if buttons else None


def _folded(part: Part, keep_heading: bool) -> Part:
    """The picture shows these words, so they wait behind a tap."""
    heading = "".join(part.text.partition("\n")[:2]) if keep_heading else ""
    start, end = utf16_len(heading), utf16_len(part.text)
    if start == end:
        return part
    quote = MessageEntity(MessageEntity.EXPANDABLE_BLOCKQUOTE, start, end - start)
    return replace(part, entities=(quote, *part.entities))


def _quoted(speaker: Speaker) -> str:
    """A bot has one name and face on Telegram, so an NPC's line is a quotation under theirs."""
    lines = (f"> {line}" for line in speaker.words.strip().split("\n"))
    return "\n".join([f"**{escape(' '.join(speaker.name.split()))}**", *lines])


def _with_local_time(part: Part, when: float) -> list[Part]:
    """An app shows the reader's own time in place of the stamp, if it knows the entity."""
    moment = datetime.fromtimestamp(when, UTC)
    stamp = f"{moment:%H:%M} UTC"

    def entity(offset: int) -> MessageEntity:
        return MessageEntity(
            MessageEntity.DATE_TIME,
            offset,
            len(stamp),
            unix_time=moment,
            date_time_format=MessageEntityDateTimeFormats.LOCALIZED_WEEKDAY_SHORT_DATE_SHORT_TIME,
        )

    start = utf16_len(part.text) + 1
    if start + len(stamp) > _LIMIT:
        return [part, Part(stamp, (entity(0),))]
    return [Part(f"{part.text}\n{stamp}", (*part.entities, entity(start)))]


def _key(button: Button) -> InlineKeyboardButton:
    if button.url:
        return InlineKeyboardButton(button.label, url=button.url)
    return InlineKeyboardButton(button.label, callback_data=button.id)


def _free_mark(found: re.Match[str]) -> str:
    """Part a mark from punctuation, or CommonMark would not see the bold in `**注意：**前方`."""
    before = found.string[: found.start()][-1:]
    after = found.string[found.end() : found.end() + 1]
    if found["mark"] and before and after:
        if _is_punctuation(before) and _is_unspaced_letter(after):
            return _JOINER + found[0]
        if _is_unspaced_letter(before) and _is_punctuation(after):
            return found[0] + _JOINER
    return found[0]


def _is_punctuation(character: str) -> bool:
    return unicodedata.category(character)[0] in "PS"


def _is_unspaced_letter(character: str) -> bool:
    return unicodedata.category(character) == "Lo"


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each part starts and ends, without the white space between them."""
    start = 0
    while rest := text[start:].lstrip():
        start = len(text) - len(rest)
        piece = _first_piece(rest.rstrip()).rstrip()
        yield start, start + len(piece)
        start += len(piece)


def _first_piece(text: str) -> str:
    """As much as fits, up to the end of a paragraph or else of a line, a sentence or a word."""
    # Decoding drops the half of a surrogate pair that the cut may leave.
    fitting = text.encode("utf-16-le")[: 2 * _LIMIT].decode("utf-16-le", errors="ignore")
    if fitting == text:
        return text
    for pattern in _BREAKS:
        # An early break would send a title in a message by itself.
        if ends := [found.end() for found in pattern.finditer(fitting, len(fitting) // 8)]:
            return fitting[: ends[-1]]
    return fitting


def _cut(text: str, styles: list[telegramify.MessageEntity], start: int, end: int) -> Part:
    first, last = utf16_len(text[:start]), utf16_len(text[:end])
    entities = []
    for style in styles:
        left, right = max(style.offset, first), min(style.offset + style.length, last)
        if left < right:
            entities.append(MessageEntity(style.type, left - first, right - left))
    return Part(text[start:end], tuple(entities))
