"""The pictures and sounds that a seed names, when their files lie beside it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from core.content.importing.result import Files, ImportResult, ReportLine, Slot
from core.content.shelved import media_of, shelved_seed, story_names
from core.locales import Refusal
from core.pictures.canvas import STILLS, Undrawable, opened
from core.world.seed import Seed

MAX_MEDIA = 8_000_000
PICTURES = (".png", ".jpg", ".jpeg", ".webp")
SOUNDS = (".mp3", ".ogg", ".m4a", ".wav", ".flac")

Near = Callable[[str], bytes | None]
"""Reads a file by its path from the seed's own folder, if it is there."""


def in_folder(folder: Path) -> Near:
    """Nothing outside the folder is read, by `..` or by a link."""

    def read(path: str) -> bytes | None:
        with suppress(OSError, ValueError, RuntimeError):
            file = (folder / path).resolve()
            if file.is_relative_to(folder.resolve()) and file.is_file():
                with file.open("rb") as stream:
                    return stream.read(MAX_MEDIA + 1)
        return None

    return read


def own_path(seed: Seed, name: str) -> str:
    """As its author wrote it."""
    return name.removeprefix(f"{seed.name}/")


def beside(seed: Seed, near: Near) -> Iterator[tuple[str, bytes | None]]:
    """Each name that the seed uses, with its file if that is there."""
    for name in media_of(seed):
        is_media = name.lower().endswith((*PICTURES, ".gif", *SOUNDS))
        yield name, (near(own_path(seed, name)) or near(name)) if is_media else None


def vetted(path: str, data: bytes) -> bytes:
    if len(data) > MAX_MEDIA:
        raise Refusal("imports.too_large", file=path, limit=MAX_MEDIA // 10**6)
    if path.lower().endswith(SOUNDS):
        return data
    with suppress(Undrawable), opened(data, STILLS):
        return data
    raise Refusal("imports.bad_picture", file=path)


def take_media(result: ImportResult, near: Near) -> None:
    """Add what its seeds name, and say what is missing. A name with a folder may be a pack's."""
    found: Files = {}
    for story in story_names({at: data for at, data in result.files.items() if at.kind == "seed"}):
        seed = shelved_seed(result.files, story, "en")
        for name, data in beside(seed, near):
            path = own_path(seed, name)
            if Slot("media", name) in result.files:
                continue
            if data:
                found[Slot("media", name)] = vetted(path, data)
            elif "/" not in path:
                result.skipped.append(ReportLine("left_media", name=story))
                break
    result.files |= found
    result.taken += [ReportLine("took_media", count=len(found))] if found else []
