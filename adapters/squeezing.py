"""Fits a list into one message by shortening its longest lines, so that none is left out."""

import re

_ESCAPE_OR_MARK = re.compile(r"(\\.)|[*_~`]")
_NARROWEST = 12


def squeezed(markdown: str, limit: int) -> str:
    """`limit` is in UTF-16 units. Only a list of hundreds can still be over it."""
    lines, text = markdown.split("\n"), markdown
    width = min(limit, max(map(len, lines)))
    while len(text.encode("utf-16-le", "replace")) > 2 * limit and width > _NARROWEST:
        width -= 1 + width // 20
        text = "\n".join(_shortened(line, width) for line in lines)
    return text


def _shortened(line: str, width: int) -> str:
    if len(line) <= width:
        return line
    bare = _ESCAPE_OR_MARK.sub(r"\1", line)  # A cut would leave its emphasis open.
    return bare if len(bare) <= width else bare[: width - 1].rstrip("\\ ") + "…"
