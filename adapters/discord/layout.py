"""Lays an output out as Discord messages, spilling over rather than cutting text if it can."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any

import discord
from discord.http import MultipartParameters, handle_message_parameters

from adapters.attachments import says_all_of, sort_of
from adapters.discord.splitting import length, shorten, split
from adapters.squeezing import squeezed
from core.messages import Button, Card, File, Output, Speaker, escape
from core.turns.checks import GRADE_MARKS

MAX_CONTENT = 2000
MAX_EMBED = 6000
MAX_HEADING = 256
MAX_DESCRIPTION = 4096
MAX_FIELDS = 25
MAX_FIELD = 1024
MAX_BUTTONS = 25  # Five rows of five.
MAX_LABEL = 80
MAX_ALT = 1024

_BLANK = "\u200b"  # Discord refuses an empty name, value or label.
_COLOURS = {"roll": discord.Colour.gold(), "secret": discord.Colour.dark_purple()}
_GRADE_COLOURS = {
    GRADE_MARKS["success"]: discord.Colour.green(),
    GRADE_MARKS["partial"]: discord.Colour.orange(),
    GRADE_MARKS["failure"]: discord.Colour.red(),
}
_CHECK = re.compile(
    rf"^(?P<mark>{'|'.join(_GRADE_COLOURS)}) (?P<dice>.+) → (?P<outcome>\*\*.+\*\*)"
    r"(?P<edges> · .+)?$",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Part:
    """One Discord message. It has one embed at most, as several would share one size limit."""

    content: str = ""
    embed: discord.Embed | None = None
    buttons: tuple[Button, ...] = ()
    file: File | None = None

    def arguments(self) -> dict[str, Any]:
        """For any of discord.py's ways to send."""
        return {
            "content": self.content,
            "embeds": [self.embed] if self.embed else [],
            "files": self._uploads(),
            "view": view_of(self.buttons),
            # No link previews. The same flag would hide an embed of our own.
            "suppress_embeds": self.embed is None,
            "allowed_mentions": discord.AllowedMentions.none(),
        }

    def parameters(self) -> MultipartParameters:
        """For an edit. Most of discord.py's ways to make one cannot suppress link previews."""
        arguments = self.arguments()
        flags = discord.MessageFlags(suppress_embeds=arguments.pop("suppress_embeds"))
        return handle_message_parameters(flags=flags, **arguments)

    def _uploads(self) -> list[discord.File]:
        """Made anew for each request, which uses them up."""
        if self.file is None:
            return []
        alt = shorten(self.file.alt, MAX_ALT) or None
        return [discord.File(BytesIO(self.file.data), self.file.name, description=alt)]


def view_of(buttons: Sequence[Button]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        label = shorten(button.label.strip(), MAX_LABEL) or _BLANK
        id = None if button.url else button.id
        view.add_item(discord.ui.Button(label=label, url=button.url, custom_id=id))
    view.stop()  # The core knows what a press means, so discord.py need not keep the view.
    return view


def lay_out(output: Output, embeds: bool = True) -> list[Part]:
    if output.kind == "tracker":
        return [_tracker(output, embeds)]
    output = _with_local_time(_without_what_is_pictured(output))
    parts = _with_embeds(output) if embeds else _without_embeds(output)
    if output.file:
        parts.append(replace(parts.pop() if parts else Part(), file=output.file))
    for start in range(0, len(output.buttons), MAX_BUTTONS):
        last = parts.pop() if parts and not start else Part()
        parts.append(replace(last, buttons=output.buttons[start : start + MAX_BUTTONS]))
    return parts


def _tracker(output: Output, embeds: bool) -> Part:
    """Always one message, since it is edited in place. An embed has twice the room."""
    limit, buttons = MAX_DESCRIPTION if embeds else MAX_CONTENT, output.buttons[:MAX_BUTTONS]
    text = shorten(squeezed(output.text, limit), limit)
    if embeds:
        return Part(embed=discord.Embed(description=text, colour=_colour(output)), buttons=buttons)
    return Part(content=text, buttons=buttons)


def _with_embeds(output: Output) -> list[Part]:
    """People's words are the message, and the game's numbers are an embed beneath them."""
    if output.card or output.kind == "roll":
        words = _plain(output.preface)
        card = output.card or Card(title="", body=_outcomes_first(output))
    else:
        words = _quoted(output.speaker) if output.speaker else _plain(output.text)
        if not output.postscript:
            return words
        card = Card(title="", body=output.postscript)
    first, *rest = _embeds(card, _colour(output))
    joint = replace(words.pop() if words else Part(), embed=first)
    return [*words, joint, *(Part(embed=embed) for embed in rest)]


def _without_embeds(output: Output) -> list[Part]:
    if output.speaker and not output.postscript:  # A quotation runs to the end of its message.
        return _quoted(output.speaker)
    return _plain("\n\n".join(filter(None, [output.preface, output.text, output.postscript])))


def _plain(text: str) -> list[Part]:
    return [Part(content=piece) for piece in split(text, MAX_CONTENT)]


def _without_what_is_pictured(output: Output) -> Output:
    """A title card, a handout or a map shows its own words, and its alt text has them too."""
    file = output.file
    if file is None or output.kind not in ("staging", "secret") or sort_of(file) != "picture":
        return output
    if length(file.alt) > MAX_ALT:
        return output
    unsaid = (each for each in output.text.split("\n\n") if not says_all_of(file.alt, each))
    return output.but(text="\n\n".join(unsaid))


def _quoted(speaker: Speaker) -> list[Part]:
    name = escape(shorten(" ".join(speaker.name.split()), MAX_HEADING))
    heading = f"**{name}**\n>>> "
    return [
        Part(content=heading + piece)
        for piece in split(speaker.words, MAX_CONTENT - length(heading))
    ]


def _outcomes_first(roll: Output) -> str:
    """On a phone, a check's one long line would wrap in the middle of its outcome."""
    if roll.parts:  # Repeats are easier to compare a line each.
        return roll.text
    return _CHECK.sub(r"\g<mark> \g<outcome>\n\g<dice>\g<edges>", roll.text)


def _colour(output: Output) -> discord.Colour:
    """Checks have the colour of their outcome, if they agree on one."""
    if output.kind == "roll" and not output.parts:
        marks = {line[:1] for line in output.text.split("\n")} & _GRADE_COLOURS.keys()
        if len(marks) == 1:
            return _GRADE_COLOURS[marks.pop()]
    return _COLOURS.get(output.kind, discord.Colour.blurple())


def _with_local_time(output: Output) -> Output:
    """Each reader's app fills these marks in, so they must not be escaped."""
    if output.when is None:
        return output
    line = f"\n<t:{int(output.when)}:R> · <t:{int(output.when)}:t>"
    card = output.card and output.card.but(body=output.card.body + line)
    return output.but(text=output.text + line, card=card)


def _embeds(card: Card, colour: discord.Colour) -> list[discord.Embed]:
    title, body = _headed(card.title, card.body)
    pieces = split(body, MAX_DESCRIPTION) or [""]
    embeds = [discord.Embed(description=piece or None, colour=colour) for piece in pieces]
    embeds[0].title = title or None
    for field in card.fields:
        name, text = _headed(*field)
        for index, value in enumerate(split(text, MAX_FIELD) or [_BLANK]):
            heading = name if name and not index else _BLANK
            full = len(embeds[-1].fields) == MAX_FIELDS
            if full or _size(embeds[-1]) + length(heading + value) > MAX_EMBED:
                embeds.append(discord.Embed(colour=colour))
            embeds[-1].add_field(name=heading, value=value, inline=False)
    return embeds


def _headed(heading: str, text: str) -> tuple[str, str]:
    """A heading that is too long for its place leads the text instead."""
    return (heading, text) if length(heading) <= MAX_HEADING else ("", f"{heading}\n\n{text}")


def _size(embed: discord.Embed) -> int:
    fields = (text for field in embed.fields for text in (field.name, field.value))
    return sum(length(text or "") for text in (embed.title, embed.description, *fields))
