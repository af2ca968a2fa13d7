"""Writes a log as text, as a web page or as a Word document. People's words stay text in each."""

from collections.abc import Callable
from functools import cache
from io import BytesIO

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from core.logs.script import Entry, Script
from core.messages.spans import as_plain

_MARKS = {"roll": "🎲 ", "event": "· "}
_GREY = "6B6B6B"


def as_text(script: Script) -> bytes:
    lines = [script.title, "=" * 40, script.summary]
    lines += (f"- {script.billing(each)}" for each in script.cast)
    for day, entries in script.days:
        lines += ["", f"--- {day} ---", *(_text_line(script, each) for each in entries)]
    return "\n".join([*lines, ""]).encode()


def _text_line(script: Script, entry: Entry) -> str:
    """Later lines are indented, so that none can pass for someone else's."""
    who = f"<{_label(script, entry)}> " if entry.is_spoken else _MARKS.get(entry.kind, "")
    lines = filter(str.strip, as_plain(entry.spans).splitlines())
    return f"[{entry.time}] {who}" + "\n        ".join(lines)


def _label(script: Script, entry: Entry) -> str:
    assert entry.speaker
    name = entry.speaker.name
    return script.word("aside_by", name=name) if entry.kind == "aside" else name


def as_page(script: Script) -> bytes:
    has_asides = any(each.kind == "aside" for _, entries in script.days for each in entries)
    return _page().render(script=script, has_asides=has_asides).encode()


@cache
def _page() -> Template:
    pages = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return pages.get_template("page.html.j2")


def as_document(script: Script) -> bytes:
    from docx import Document  # Slow to import, and seldom needed.
    from docx.shared import Pt, RGBColor

    document, grey = Document(), RGBColor.from_string(_GREY)
    about = document.core_properties
    about.title, about.author, about.comments = script.title, "Talekeeper", ""
    about.language = script.lang
    document.styles["Normal"].paragraph_format.space_after = Pt(4)
    document.add_heading(script.title, level=0)
    document.add_paragraph(script.summary)
    for speaker in script.cast:
        billed = document.add_paragraph(style="List Bullet").add_run(script.billing(speaker))
        billed.font.color.rgb = RGBColor.from_string(speaker.colour)
    end = document.add_paragraph()  # Appending searches the whole document, and this does not.
    for day, entries in script.days:
        end.insert_paragraph_before(day, style="Heading 2")
        for entry in entries:
            paragraph = end.insert_paragraph_before()
            paragraph.add_run(f"{entry.time}  ").font.color.rgb = grey
            colour = grey if entry.kind in ("aside", "event") else None
            if entry.speaker and entry.is_spoken:
                own = RGBColor.from_string(entry.speaker.colour)
                name = paragraph.add_run(f"<{_label(script, entry)}> ")
                name.bold, name.font.color.rgb, colour = True, own, colour or own
            elif entry.kind in _MARKS:
                paragraph.add_run(_MARKS[entry.kind])
            for text, styles in entry.spans:
                font = paragraph.add_run(text).font
                for style in styles:
                    setattr(font, {"strong": "bold", "em": "italic", "s": "strike"}[style], True)
                if colour:
                    font.color.rgb = colour
    document.save(file := BytesIO())
    return file.getvalue()


FORMATS: dict[str, Callable[[Script], bytes]] = {
    "txt": as_text,
    "html": as_page,
    "docx": as_document,
}
"""By the file's suffix."""
