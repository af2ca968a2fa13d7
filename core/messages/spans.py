"""Reads the bot's own Markdown back, for files that show it in another way."""

from collections.abc import Iterable
from typing import NamedTuple

from markdown_it import MarkdownIt

_parser = MarkdownIt("zero").enable(["escape", "emphasis", "strikethrough", "backticks", "newline"])


class Span(NamedTuple):
    text: str
    styles: frozenset[str] = frozenset()  # Of `strong`, `em` and `s`.


def spans(markdown: str) -> list[Span]:
    found, styles = [], frozenset[str]()
    for token in _parser.parseInline(markdown.replace("\u2060", ""))[0].children or ():
        if token.nesting:
            styles = styles | {token.tag} if token.nesting > 0 else styles - {token.tag}
        elif text := "\n" if token.type.endswith("break") else token.content:
            found.append(Span(text, styles))
    return found


def as_plain(parts: Iterable[Span]) -> str:
    """A die that was dropped is struck through, so it keeps a mark."""
    return "".join(f"~{text}~" if "s" in styles else text for text, styles in parts)
