"""Draws outputs with Rich. Text is never read as console markup, and nothing becomes a link."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from markdown_it import MarkdownIt
from rich import markdown
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.panel import Panel
from rich.segment import Segment
from rich.text import Text
from rich.theme import Theme

from core.messages import Card, Output, printable

THEME = Theme({"markdown.code": "bold", "markdown.block_quote": "italic"})

_STYLES = {"roll": "cyan", "error": "red", "speech": "yellow"}
_FRAMES = {"secret": "magenta", "ending": "green", "staging": "blue", "tracker": "red"}
_BAR = re.compile(r"^[▰▱]+", re.MULTILINE)
_PARSER = (
    MarkdownIt("commonmark", {"html": False})
    .enable("strikethrough")
    .disable(["link", "image", "autolink", "reference"])
)
# What stays together on a line: a word, or one Chinese character, with the marks that cling to it.
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_UNBROKEN = re.compile(
    rf"[“‘（《「【]*(?:[{_WIDE}]|[^\s{_WIDE}“]+)[，。、；：！？”’）》」】…—]* *|\s"
)


class _Paragraph(markdown.Paragraph):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        self.text.highlight_regex("▰+", "yellow")
        self.text.highlight_regex("▱+", "dim")
        yield Wrapped(self.text)


class _Markdown(markdown.Markdown):
    elements = markdown.Markdown.elements | {"paragraph_open": _Paragraph}

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        """Without the blank line that Rich puts before a list or a quote at the very start."""
        drawn = super().__rich_console__(console, options)
        return dropwhile(lambda each: each == Segment.line(), drawn)


class Wrapped:
    """Rich breaks lines only at spaces, which Chinese does not have."""

    def __init__(self, text: Text) -> None:
        self._text = text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for paragraph in self._text.split(allow_blank=True):
            for line in paragraph.divide(_breaks(paragraph.plain, options.max_width)):
                line.rstrip()
                line.end = "\n"
                yield line


def _breaks(text: str, width: int) -> Iterator[int]:
    used = 0
    for piece in _UNBROKEN.finditer(text):
        if used and used + cell_len(piece[0].rstrip()) > width:
            yield piece.start()
            used = 0
        used += cell_len(piece[0])


def literal(text: object, style: str = "") -> Text:
    """Plain text as it stands. The core's invisible joiners would show as boxes in some fonts."""
    return Text(printable(str(text)).replace("\u2060", ""), style)


def prose(source: str, style: str = "none") -> RenderableType:
    drawn = _Markdown("", style=style)
    drawn.parsed = _PARSER.parse(literal(source).plain)
    for block in drawn.parsed:
        for token in block.children or ():
            if token.type == "softbreak":  # Chat platforms keep a single line break.
                token.type = "hardbreak"
    return drawn


def unmarked(source: str) -> str:
    """Markdown's words alone, on one line."""
    (line,) = _PARSER.parseInline(" ".join(literal(source).plain.split()))
    return "".join(token.content for token in line.children or ())


def sections(card: Card, heading_style: str) -> RenderableType:
    parts: list[RenderableType] = []
    for heading, text in card.fields:
        parts += [Text(), literal(unmarked(heading), heading_style), prose(_aligned(text))]
    return Group(*parts[1:])


def _aligned(text: str) -> str:
    widest = max(map(len, _BAR.findall(text)), default=0)
    return _BAR.sub(lambda bar: bar[0].ljust(widest), text)


def message(output: Output, footnote: str = "") -> RenderableType:
    drawn = prose(output.text, _STYLES.get(output.kind, "none"))
    if footnote:
        drawn = Group(drawn, literal(footnote, "dim"))
    is_label = output.kind == "staging" and "\n" not in output.text  # A title card's or a sound's.
    if (output.kind in _FRAMES and not is_label) or output.card:
        return Panel(drawn, border_style=_FRAMES.get(output.kind, "dim"))
    return Padding(drawn, (0, 0, 0, 2)) if output.kind == "speech" else drawn
