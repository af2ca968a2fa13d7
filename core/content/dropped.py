"""What the operator has dropped among their seeds, other than files named `NAME.md`."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from core.content.importing.archives import MAX_UNPACKED
from core.content.importing.intake import read_content
from core.content.importing.result import Files, ImportResult, slug
from core.content.rule_packs import load_packs
from core.locales import Refusal, causes

log = logging.getLogger(__name__)

SUFFIXES = (
    *(".md", ".markdown", ".txt", ".yaml", ".yml", ".zip", ".docx"),
    *(".png", ".json", ".lorebook", ".charx", ".webp", ".jpg", ".jpeg"),
)

Stamp = tuple[Path, int, int]


def read_file(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Refusal("cli.no_file", file=path)
        if path.stat().st_size > MAX_UNPACKED:
            raise Refusal("imports.too_large", file=path.name, limit=MAX_UNPACKED // 10**6)
        return path.read_bytes()
    except OSError as error:
        raise Refusal("imports.unreadable", file=path, cause=causes.of_system(error)) from error


class DroppedFiles:
    """Each file is read once, and again when it changes."""

    def __init__(self, folder: Path | None, extra: Sequence[Path]) -> None:
        self._folder = folder
        self._extra = extra
        self._known: dict[Stamp, ImportResult | Refusal] = {}

    @property
    def has_changed(self) -> bool:
        return {*self._stamps()} != self._known.keys()

    def refresh(self) -> None:
        """Slow."""
        self._known = {
            each: self._known.get(each) or self._take(each[0]) for each in self._stamps()
        }

    @property
    def files(self) -> Files:
        results = (each for each in self._known.values() if isinstance(each, ImportResult))
        return {slot: data for result in results for slot, data in result.files.items()}

    def name_in(self, stem: str) -> str | None:
        """The name of what the file with this stem holds. A faulty one is explained."""
        for (path, *_), read in self._known.items():
            if slug(path.stem) == slug(stem):
                if isinstance(read, Refusal):
                    raise read.with_traceback(None)  # Which would grow each time it is raised.
                return read.name
        return None

    def _stamps(self) -> Iterator[Stamp]:
        for path in (*(sorted(self._folder.iterdir()) if self._folder else ()), *self._extra):
            is_title = path.suffix == ".json" and path.with_suffix(".md").exists()
            is_other = path.suffix == ".md" or is_title or path.name.startswith(".")
            if path.suffix.lower() in SUFFIXES and not is_other:
                with suppress(OSError):  # It has just been moved away.
                    stat = path.stat()
                    yield path, stat.st_mtime_ns, stat.st_size

    def _take(self, path: Path) -> ImportResult | Refusal:
        try:
            return read_content(path.name, read_file(path), load_packs())
        except Refusal as refusal:
            may_be_a_seeds = refusal.key == "imports.no_card"  # A picture, that is.
            level = logging.INFO if may_be_a_seeds else logging.WARNING
            log.log(level, "%s is passed over: %s", path, refusal)
            return refusal
