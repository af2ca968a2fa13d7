"""The one door for a file from outside, whatever it holds. Run it in a thread."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from core.content.cards.containers import CHARX_CARD
from core.content.characters.result import CharacterFile
from core.content.importing.adventures import Adventure
from core.content.importing.archives import Archive
from core.content.importing.bundles import MAX_PIECES, read_bundle, read_loose, root_of
from core.content.importing.game_file import GAME, GameFile, read_game
from core.content.importing.result import Files, ImportResult
from core.content.importing.seed_media import PICTURES, SOUNDS, Near, take_media
from core.content.importing.uploads import is_zip, read_single
from core.locales import Refusal
from core.rules import Pack

_MOST_LOOSE = 5


def read_upload(
    file: str,
    data: bytes,
    packs: Mapping[str, Pack],
    beside: Files | None = None,
    adapt: bool = False,
    near: Near = lambda path: None,
) -> ImportResult | Adventure | GameFile | CharacterFile:
    if is_zip(data):
        archive = Archive(file, data)
        if GAME in archive.names:
            return read_game(file, archive)
        if (root := root_of(archive.names)) is not None:
            return read_bundle(archive, root, packs)
        if _is_a_seeds_folder(archive.names):
            result = read_loose(PurePosixPath(file).stem, archive.names, archive.read, packs)
            if result.files:
                return result
    read = read_single(file, data, packs, beside or {}, adapt)
    if isinstance(read, ImportResult) and read.sort == "seed" and "." not in read.name:
        take_media(read, near)
    return read


def _is_a_seeds_folder(names: list[str]) -> bool:
    """One story's files, zipped as they lie. Anything larger needs a manifest, and its limits."""
    pieces = [name for name in names if not name.lower().endswith((*PICTURES, *SOUNDS))]
    has_a_seed = any(name.lower().endswith(".md") for name in pieces)
    is_small = len(pieces) <= _MOST_LOOSE and len(names) <= MAX_PIECES
    return has_a_seed and is_small and CHARX_CARD not in names


def read_content(
    file: str,
    data: bytes,
    packs: Mapping[str, Pack],
    beside: Files | None = None,
    near: Near = lambda path: None,
) -> ImportResult:
    """For the operator's own files, which have no table to restore to and no model to adapt by."""
    read = read_upload(file, data, packs, beside, near=near)
    if isinstance(read, CharacterFile):
        raise Refusal("character_files.by_chat", file=file)
    if not isinstance(read, ImportResult):
        key = "imports.game_by_chat" if isinstance(read, GameFile) else "imports.adventure_by_chat"
        raise Refusal(key, file=file)
    return read
