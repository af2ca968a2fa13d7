"""What one import amounts to: files for a shelf, and what to say of them."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from core.content.markdown import HiddenNote
from core.locales import Refusal, plain

MAX_NAME = 48

Sort = Literal["seed", "title", "rules", "skill", "card", "lore", "pack", "game", "media", "deck"]


class Slot(NamedTuple):
    """A place on a shelf."""

    kind: str
    name: str


Files = dict[Slot, bytes]


class NotContent(Refusal):
    """A file of no kind that can be imported. Among others, it is merely passed over."""


class ReportLine(Refusal):
    """A line of a report, in whichever language its reader has. It never holds a secret."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(f"imports.{key}", **values)


@dataclass
class ImportResult:
    sort: Sort
    name: str
    files: Files = field(default_factory=dict)
    taken: list[ReportLine] = field(default_factory=list)
    skipped: list[ReportLine] = field(default_factory=list)
    # For the importer alone: the notes for the game master that were found, each with its file.
    hidden: list[tuple[str, HiddenNote]] = field(default_factory=list)

    def include(self, other: "ImportResult") -> None:
        if clash := next(iter(self.files.keys() & other.files.keys()), None):
            raise Refusal("imports.named_twice", name=clash.name)
        self.files |= other.files
        self.taken += other.taken
        self.skipped += other.skipped
        self.hidden += other.hidden

    def report(self, lang: str) -> str:
        """For a terminal."""
        skipped = (plain(lang, "imports.skipped_line", what=r.plain(lang)) for r in self.skipped)
        # A seed's notes are left to its proof, which gives their lines.
        notes = (
            plain(lang, "imports.hidden_line", file=file, place=note.place, text=note.text)
            for file, note in self.hidden
            if not note.lines
        )
        return "\n".join([*(remark.plain(lang) for remark in self.taken), *skipped, *notes])


def slug(text: str) -> str:
    """A name that can be typed as one word, in any script."""
    return "-".join(re.findall(r"\w+", text.casefold()))[:MAX_NAME].strip("-")


def text_of(file: str, data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("seeds.not_utf8", file=file) from None
    if "\0" in text:
        raise Refusal("seeds.not_utf8", file=file)
    return text.replace("\r\n", "\n").replace("\r", "\n")
