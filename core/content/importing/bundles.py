"""Packs: a manifest, with seeds, rule packs, skills, cards, lore and media. Data, never code."""

import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePosixPath
from typing import Annotated

from pydantic import Field, ValidationError

from core.content.characters.result import CharacterFile
from core.content.faults import Listed, Unparsable
from core.content.importing.adventures import Adventure
from core.content.importing.archives import MAX_MEMBERS, Archive
from core.content.importing.result import ImportResult, NotContent, ReportLine, Slot, slug, text_of
from core.content.importing.seed_media import PICTURES, SOUNDS, Near, take_media, vetted
from core.content.importing.uploads import read_single
from core.content.shelved import media_of, shelved_packs, shelved_seed, sound_packs, story_names
from core.content.yaml_text import read_yaml
from core.locales import Refusal, causes
from core.messages import Frozen
from core.messages.shortening import first_few
from core.rules import Pack

MANIFEST = "pack.yaml"
FORMAT = 1
MAX_MANIFEST = 10_000
MAX_PIECES = 100  # Its files other than media, each of which has to be parsed.
MAX_SECONDS = 60  # To read those. Each is bounded, but a hundred slow ones add up.

_HOLDS = {
    "rules": (".yaml", ".yml"),
    "seeds": (".md", ".json", *PICTURES, *SOUNDS),
    "skills": (".md",),
    "lore": (".json", ".lorebook", ".png"),
    "cards": (".json", ".charx", *PICTURES),
    "media": (*PICTURES, *SOUNDS),
}
_PAPERS = ("readme", "license", "licence", "changelog")
_MAX_NAMED = 8

Short = Annotated[str, Field(max_length=100)]


class Manifest(Frozen):
    name: Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,39}$")]
    format: int = FORMAT
    version: Short = "1"
    title: Short = ""
    description: Annotated[str, Field(max_length=1000)] = ""
    author: Short = ""
    license: Short = ""


def root_of(names: Iterable[str]) -> str | None:
    """Where the manifest is: at the top, or in the one folder that was zipped."""
    found = (n for n in names if PurePosixPath(n).name == MANIFEST and n.count("/") < 2)
    manifest = min(found, key=len, default=None)
    return manifest and manifest.removesuffix(MANIFEST)


def belongs(path: str) -> bool:
    """Whether a pack may hold this."""
    folder, name = path.partition("/")[0], PurePosixPath(path)
    if "/" not in path:
        is_paper = name.stem.lower() in _PAPERS and name.suffix.lower() in ("", ".md", ".txt")
        return path == MANIFEST or is_paper
    if folder == "skills" and path.count("/") > 1:
        return name.name.lower() == "skill.md"
    return name.suffix.lower() in _HOLDS.get(folder, ()) and name.stem.lower() not in _PAPERS


def read_bundle(archive: Archive, root: str, packs: Mapping[str, Pack]) -> ImportResult:
    """All of it, or a refusal that names the first file at fault."""
    inside = [name.removeprefix(root) for name in archive.names if name.startswith(root)]
    manifest = read_manifest(archive.read(root + MANIFEST))
    held = [path for path in inside if belongs(path) and "/" in path]
    media = [path for path in held if path.startswith("media/")]
    pieces = [
        path for path in held if not path.startswith("media/") and not _is_beside_a_seed(path)
    ]
    result = ImportResult("pack", manifest.name)
    title = manifest.title or manifest.name
    result.taken.append(ReportLine("took_pack", title=title, version=manifest.version))
    gather(result, pieces, lambda path: archive.read(root + path), packs, strict=True)
    for path in media:
        data = vetted(path, archive.read(root + path))
        result.files[Slot("media", f"{manifest.name}/{path}")] = data
    if not result.files:
        raise Refusal("imports.empty_pack", name=manifest.name, folders=", ".join(_HOLDS))
    if media:
        result.taken.append(ReportLine("took_media", count=len(media)))
    take_media(result, _among(held, lambda path: archive.read(root + path)))
    _require_own_media(result)
    left = [name for name in archive.names if not belongs(name.removeprefix(root))]
    result.skipped += passed_over(left)
    return result


def read_manifest(data: bytes) -> Manifest:
    if len(data) > MAX_MANIFEST:
        raise Refusal("seeds.too_large", file=MANIFEST, limit=MAX_MANIFEST)
    try:
        # Every value is read as text, so that version 1.10 stays as it is written.
        fields = read_yaml(text_of(MANIFEST, data), aliases=True, as_text=True).data
        format = fields.get("format") if isinstance(fields, dict) else None
        if isinstance(format, str) and format.isdecimal() and int(format[:9]) > FORMAT:
            raise Refusal("imports.newer", file=MANIFEST)
        return Manifest.model_validate(fields or {})
    except ValidationError as error:
        raise Refusal("imports.bad_manifest", cause=causes.of_field(error)) from None
    except Unparsable as error:
        raise Refusal("imports.bad_manifest", cause=Listed([error.fault])) from None


def gather(
    result: ImportResult,
    paths: list[str],
    read: Callable[[str], bytes],
    packs: Mapping[str, Pack],
    strict: bool = False,
    is_timed: bool = True,
) -> list[str]:
    """Add these files. Unless `strict`, those that are no kind of content are returned."""
    limit = MAX_PIECES if strict else MAX_MEMBERS
    if len(paths) > limit:
        raise Refusal("imports.too_many_members", file=result.name, limit=limit)
    rules = (path for path in paths if path.lower().endswith(_HOLDS["rules"]))
    parents = {Slot("rules", PurePosixPath(path).name): read(path) for path in rules}
    left, deadline = [], time.monotonic() + MAX_SECONDS
    for path in sorted(paths, key=_reading_order):
        if is_timed and time.monotonic() > deadline:
            raise Refusal("imports.too_slow", file=result.name, seconds=MAX_SECONDS)
        try:
            known = {**shelved_packs(result.files), **sound_packs(packs)}
            piece = read_single(path, read(path), known, parents | result.files)
            if isinstance(piece, Adventure):
                raise NotContent("imports.adventure_by_chat", file=path)
            if isinstance(piece, CharacterFile):
                raise NotContent("character_files.by_chat", file=path)
            result.include(piece)
        except NotContent:
            if strict:
                raise
            left.append(path)
    return left


def read_loose(
    name: str,
    paths: list[str],
    read: Callable[[str], bytes],
    packs: Mapping[str, Pack],
    is_timed: bool = True,
) -> ImportResult:
    """A folder, or a zip of one, that has no manifest."""
    result, used = ImportResult("pack", slug(name) or "folder"), set[str]()
    left = gather(result, paths, read, packs, is_timed=is_timed)

    def read_media(path: str) -> bytes:
        used.add(path)
        return read(path)

    take_media(result, _among(paths, read_media))
    result.skipped += passed_over([path for path in left if path not in used])
    return result


def _among(paths: list[str], read: Callable[[str], bytes]) -> Near:
    """Of the files whose paths end as a seed says, the one nearest to the top."""

    def near(wanted: str) -> bytes | None:
        found = [path for path in paths if f"/{path}".casefold().endswith(f"/{wanted}".casefold())]
        return read(min(found, key=len)) if found else None

    return near


def _is_beside_a_seed(path: str) -> bool:
    return path.startswith("seeds/") and path.lower().endswith((*PICTURES, *SOUNDS))


def passed_over(paths: list[str]) -> list[ReportLine]:
    named = first_few([path[-60:] for path in paths], _MAX_NAMED)
    return [ReportLine("left_files", count=len(paths), files=named)] if paths else []


def _reading_order(path: str) -> tuple[bool, int, str]:
    """A seed needs its rules and title read first, and a translation needs its seed."""
    is_prose = path.lower().endswith((".md", ".markdown", ".txt"))
    return is_prose, PurePosixPath(path).stem.count("."), path


def _require_own_media(result: ImportResult) -> None:
    for story in story_names(result.files):
        for name in media_of(shelved_seed(result.files, story, "en")):
            if name.startswith(f"{result.name}/") and Slot("media", name) not in result.files:
                raise Refusal(
                    "seeds.faulty", file=story, cause=Refusal("faults.missing_media", name=name)
                )
