"""The text of a keeper's own adventure, for a model to turn into a seed."""

import json
from dataclasses import dataclass

from core.content.characters.recognising import MAX_SHEET_PAGES, from_pdf
from core.content.characters.result import CharacterFile
from core.content.workers import run_worker
from core.content.workers.pdf_text import MAX_PAGES
from core.locales import Refusal
from core.messages import printable

PDF_SECONDS = 30


@dataclass(frozen=True)
class Adventure:
    name: str
    text: str


def text_of_document(file: str, data: bytes) -> str:
    """A Word or OpenDocument file, as Markdown."""
    text = run_worker("document_text", data, PDF_SECONDS).decode(errors="replace")
    if not (text := printable(text).strip()):
        raise Refusal("authoring.unread_document", file=file, seconds=PDF_SECONDS)
    return text + "\n"


def read_pdf(file: str, name: str, data: bytes, adapt: bool) -> Adventure | CharacterFile:
    """With `adapt`, it is an adventure even if it looks like a character's sheet."""
    answer = json.loads(run_worker("pdf_text", data, PDF_SECONDS) or '{"fault": "unread"}')
    text, fault = printable(answer.get("text", "")).strip(), answer.get("fault")
    may_be_a_sheet = not (adapt or fault) and answer["pages"] <= MAX_SHEET_PAGES
    if may_be_a_sheet and (character := from_pdf(file, answer["fields"], text)):
        return character
    if not text:
        key = f"imports.pdf_{fault or 'blank'}"
        raise Refusal(key, file=file, pages=MAX_PAGES, seconds=PDF_SECONDS)
    return Adventure(name, text)
