"""Standard input is a Word or OpenDocument file. Output is its text, as Markdown."""

import sys
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

MAX_TEXT = 2_000_000
_MEMORY = 1 << 30
_LONGEST_HEADING = 60
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_ODF_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_GAPS = {f"{_W}tab": " ", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}


def read(data: bytes) -> str:
    archive = ZipFile(BytesIO(data))
    if "content.xml" in archive.namelist():
        return "\n\n".join(_open_document(archive.read("content.xml")))
    import docx

    document = docx.Document(BytesIO(data))
    styles = {style.style_id: style for style in document.styles}
    return "\n\n".join(filter(None, _blocks(document.element.body, styles)))


def _blocks(parent: Any, styles: dict[str, Any]) -> Iterator[str]:
    for child in parent:
        if child.tag == f"{_W}p":
            yield _paragraph(child, styles)
            # A text box is stored twice, for older readers. It is a sidebar, so it stays hidden.
            boxes = (" ".join(_blocks(box, styles)) for box in child.iter(f"{_W}txbxContent"))
            yield from map(_as_note, dict.fromkeys(boxes))
        elif child.tag == f"{_W}tbl":
            yield _table(child, styles)
        else:
            yield from _blocks(child, styles)


def _table(table: Any, styles: dict[str, Any]) -> str:
    rows = [
        [" ".join(" ".join(_blocks(cell, styles)).split()) for cell in row.findall(f"{_W}tc")]
        for row in table.findall(f"{_W}tr")
    ]
    if all(len(row) < 2 for row in rows):  # It is only a frame.
        return "\n\n".join(filter(None, _blocks_of_cells(table, styles)))
    rows.insert(1, ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(cell.lstrip('# ') for cell in row)} |" for row in rows)


def _blocks_of_cells(table: Any, styles: dict[str, Any]) -> Iterator[str]:
    for cell in table.findall(f"{_W}tr/{_W}tc"):
        yield from _blocks(cell, styles)


def _paragraph(paragraph: Any, styles: dict[str, Any]) -> str:
    """Text that Word does not show becomes a note for the game master."""
    own = [
        run for run in paragraph.iter(f"{_W}r") if next(run.iterancestors(f"{_W}p")) is paragraph
    ]
    style = styles.get(paragraph.style)
    shown, hidden, is_bold = "", "", True
    for run in own:
        words = "".join(
            _GAPS.get(each.tag) or (each.text or "") * (each.tag == f"{_W}t") for each in run
        )
        if _is_hidden(run, [style, styles.get(run.style)]):
            hidden += words
        else:
            shown += words
            is_bold &= _is_on(run, "b") or not words.strip()
    text = shown.strip()
    return "\n\n".join(
        filter(None, [text and _mark(paragraph, style, text, is_bold) + text, _as_note(hidden)])
    )


def _mark(paragraph: Any, style: Any, text: str, is_bold: bool) -> str:
    name = (style.name or "") if style is not None else ""
    if name == "Title":
        return "# "
    if name.startswith("Heading ") and name[-1].isdecimal():
        return "#" * min(int(name[-1]) + 1, 5) + " "
    if name.startswith("List") or paragraph.find(f"{_W}pPr/{_W}numPr") is not None:
        return "- "
    # Many write a heading as a short line in bold.
    return (
        "###### "
        if is_bold and len(text) <= _LONGEST_HEADING and text[-1] not in ".!?。！？"
        else ""
    )


def _is_hidden(run: Any, styles: list[Any]) -> bool:
    colour = run.find(f"{_W}rPr/{_W}color")
    is_white = colour is not None and colour.get(f"{_W}val", "").upper() == "FFFFFF"
    holders = [run, *(each.element for each in styles if each is not None)]
    return is_white or any(_is_on(each, "vanish") for each in holders)


def _is_on(holder: Any, switch: str) -> bool:
    found = holder.find(f"{_W}rPr/{_W}{switch}")
    return found is not None and found.get(f"{_W}val") not in ("0", "false", "off")


def _as_note(text: str) -> str:
    return f"GM: {' '.join(text.split())}" if text.strip() else ""


def _open_document(xml: bytes) -> Iterator[str]:
    from lxml import etree

    root = etree.fromstring(xml, etree.XMLParser(resolve_entities=False))
    for gap in root.iter(*(_ODF_TEXT + tag for tag in ("s", "tab", "line-break"))):
        gap.text = " "
    for each in root.iter(f"{_ODF_TEXT}h", f"{_ODF_TEXT}p"):
        yield "## " * each.tag.endswith("}h") + "".join(map(str, each.itertext()))


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    sys.stdout.buffer.write(read(sys.stdin.buffer.read())[:MAX_TEXT].encode())
