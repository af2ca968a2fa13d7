"""Works out what a file is, by its bytes before its name, and reads it. Run it in a thread."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from core.content.cards.containers import CHARX_CARD, is_image, json_of, read_charx, read_image
from core.content.cards.reading import read_card
from core.content.characters.recognising import from_json, from_text
from core.content.characters.result import CharacterFile
from core.content.characters.workbooks import WORKBOOK, read_workbook
from core.content.importing import seed_uploads
from core.content.importing.adventures import Adventure, read_pdf, text_of_document
from core.content.importing.archives import Archive
from core.content.importing.deck_files import no_toml_deck, read_deck
from core.content.importing.result import Files, ImportResult, NotContent, text_of
from core.content.markdown import Document, read_document
from core.content.seeds.headings import HIDDEN, KNOWN, TOPIC_OF, name_of
from core.content.seeds.seed_file import MAX_CHARACTERS
from core.content.skills import ROLE_OF
from core.locales import Refusal
from core.messages import printable
from core.rules import Pack
from core.world.seed import Seed

_PROSE = ("", ".md", ".markdown", ".txt", ".text")
# RTF, and older Word files.
_DOCUMENT_STARTS = (b"{\\rtf", b"\xd0\xcf\x11\xe0")
_SPREADSHEETS = (".xls", ".xlsx", ".xlsm", ".xlsb", ".et", ".ods", ".numbers", ".csv", ".tsv")
_FIELD = re.compile(r"^(\w++) *+[:：]", re.MULTILINE)
_SEED_FIELDS = Seed.model_fields.keys() - {"name", "title", "lang"}  # Any document may have those.


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_single(
    file: str, data: bytes, packs: Mapping[str, Pack], beside: Files, adapt: bool = False
) -> ImportResult | Adventure | CharacterFile:
    """Anything but a pack or a game. With `adapt`, prose is an adventure even if it is a seed."""
    path = PurePosixPath(file)
    suffix = path.suffix.lower()
    if not data.strip():
        raise Refusal("imports.empty", file=file)
    if is_image(data):
        return read_image(file, data)
    archive = Archive(file, data) if is_zip(data) else None
    if archive and WORKBOOK in archive.names:
        return read_workbook(file, data)
    if suffix in _SPREADSHEETS:
        raise NotContent("character_files.other_spreadsheet", file=file)
    if archive:
        if "word/document.xml" in archive.names:
            return _read_prose(file, text_of_document(file, data), packs, beside, adapt)
        if suffix == ".odt":  # What it hides is not told apart, so it is never played as it is.
            return _read_prose(file, text_of_document(file, data), packs, beside, adapt=True)
        if "mimetype" in archive.names:  # Such as an EPUB.
            raise NotContent("imports.document", file=file)
        if CHARX_CARD not in archive.names:
            raise NotContent("imports.unknown_zip", file=file)
        return read_charx(file, archive)
    if data.startswith(_DOCUMENT_STARTS):
        raise NotContent("imports.document", file=file)
    if data.startswith(b"%PDF-"):
        return read_pdf(file, seed_uploads.split_name(file)[0], data, adapt)
    if deck := read_deck(file, data):
        return deck
    start = data[:100].lstrip(b"\xef\xbb\xbf \t\r\n")
    if suffix in (".json", ".lorebook") or start.startswith(b"{"):
        match json_of(file, data):
            case {"title": str(title), "content": str(content)} if content.endswith(".md"):
                return seed_uploads.take_title(printable(title), content)
            case other:
                return from_json(file, other) or read_card(file, other)
    if suffix in (".yaml", ".yml"):
        return seed_uploads.take_rules(file, text_of(file, data), beside)
    if suffix == ".toml":
        raise no_toml_deck(file, data)
    if suffix not in _PROSE:
        raise NotContent("imports.unknown_file", file=file)
    return _read_prose(file, text_of(file, data), packs, beside, adapt)


def _read_prose(
    file: str, text: str, packs: Mapping[str, Pack], beside: Files, adapt: bool
) -> ImportResult | Adventure | CharacterFile:
    if _is_skill_file(PurePosixPath(file)):
        return seed_uploads.take_skill(file, text)
    # If it is too long, reading it as a seed says so.
    document = read_document(text) if len(text) <= MAX_CHARACTERS else None
    if adapt or (document and not (_is_skill(document) or _is_seed(document))):
        character = None if adapt else from_text(file, text)
        return character or Adventure(seed_uploads.split_name(file)[0], text)
    if document and _is_skill(document):
        return seed_uploads.take_skill(file, text)
    return seed_uploads.take_seed(file, text, packs, beside)


def _is_seed(document: Document) -> bool:
    """An adventure may happen to have a heading such as Places, with spoilers under it."""
    topics = [section.topic for section in document.sections if section.topic]
    own = [s for s in document.sections if s.heading and name_of(s.heading) not in KNOWN]
    has_mechanics = _fields(document) & _SEED_FIELDS
    return bool("opening" in topics or len(topics) > len(own) or has_mechanics or document.faults)


def _is_skill_file(path: PurePosixPath) -> bool:
    name = path.name.lower()
    in_a_pack = path.parts[:1] == ("skills",) and path.suffix.lower() == ".md"
    return name.endswith((".skill.md", "-skill.md")) or name == "skill.md" or in_a_pack


def _is_skill(document: Document) -> bool:
    """A story may have a `description` too, and as a skill it would all go to the Narrator."""
    fields, names = _fields(document), {name_of(each.heading) for each in document.sections}
    is_story = document.secrets or any(TOPIC_OF.get(n) == "opening" or n in HIDDEN for n in names)
    is_marked = fields & {"name", "tracks", "mature"} or names & ROLE_OF.keys()
    return bool("description" in fields and is_marked and not is_story)


def _fields(document: Document) -> set[str]:
    return {name.lower() for name in _FIELD.findall(document.front_matter)}
