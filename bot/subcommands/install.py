"""`talekeeper pack`, `install` and `uninstall`. They use the database, so a running bot sees it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from bot.options import Config, start
from bot.settings import Settings
from core.content.dropped import read_file
from core.content.importing import bundles, shelving
from core.content.importing.archives import MAX_MEMBERS, MAX_UNPACKED, is_litter, zipped
from core.content.importing.intake import read_content
from core.content.importing.result import ImportResult, slug
from core.content.importing.seed_media import in_folder
from core.content.rule_packs import load_packs
from core.content.shelved import shelved_packs
from core.locales import Refusal, causes, plain
from core.messages import MAX_FILE, printable
from core.rules import Pack
from core.store import Store
from core.store.shelf import EVERYONE, Shelf

Result = TypeVar("Result")


def pack(
    folder: Annotated[Path, typer.Argument(help="A folder with a pack.yaml")] = Path(),
    output: Annotated[Path | None, typer.Option(help="Default: NAME-VERSION.zip")] = None,
    config: Config = None,
) -> None:
    """Check a folder of seeds, rules, skills, cards, lore and media, and zip it as a pack."""
    settings = start(config, logging.WARNING)
    lang = settings.game.lang or "en"
    data, result = build_pack(folder, load_packs(settings.rules))
    manifest = bundles.read_manifest(read_file(folder / bundles.MANIFEST))
    version = ".".join(map(slug, manifest.version.split(".")))
    output = output or Path(f"{manifest.name}-{version}.zip")
    try:
        output.write_bytes(data)
    except OSError as error:
        raise Refusal("cli.not_written", file=output, cause=causes.of_system(error)) from error
    typer.echo(result.report(lang))
    size, digest = len(data) // 1000 + 1, sha256(data).hexdigest()
    typer.echo(plain(lang, "cli.packed", file=output, size=size, digest=digest))
    if len(data) > MAX_FILE:
        typer.echo(plain(lang, "cli.packed_large"))


def install(
    source: Annotated[
        str, typer.Argument(help="A file, a folder, an https address or github:OWNER/REPO@TAG")
    ] = "",
    digest: Annotated[str, typer.Option("--sha256", help="Refuse a file with any other")] = "",
    config: Config = None,
) -> None:
    """Install a pack or other content for every table. With no source, list what is installed."""
    settings = start(config, logging.WARNING)
    lang = settings.game.lang or "en"
    if not source:
        held = _at_shelf(settings, lambda shelf: shelving.receipts(shelf, EVERYONE))
        lines = [f"{each.name} ({plain(lang, f'imports.sort_{each.sort}')})" for each in held]
        typer.echo("\n".join(lines) or plain(lang, "cli.none_installed"))
        return
    beside = _at_shelf(settings, lambda shelf: shelving.files_on(shelf, EVERYONE, "seed", "rules"))
    packs = {**shelved_packs(beside), **load_packs(settings.rules)}
    if Path(source).is_dir() and not digest:
        result = _read_folder(Path(source), packs)
    else:
        name, data = _obtain(source, digest)
        result = read_content(name, data, packs, beside, in_folder(Path(source).parent))
        title = Path(source).with_suffix(".json")
        if result.sort == "seed" and title.is_file():
            result.include(read_content(title.name, read_file(title), packs))
    replaced = _at_shelf(
        settings, lambda shelf: shelving.shelve(shelf, EVERYONE, result, None, True)
    )
    typer.echo(result.report(lang))
    typer.echo(plain(lang, "cli.reinstalled" if replaced else "cli.installed"))


def uninstall(
    name: Annotated[str, typer.Argument(help="As `install` lists it")], config: Config = None
) -> None:
    """Remove what `install` has added. Games under way keep their seed and rules."""
    settings = start(config, logging.WARNING)

    async def remove(shelf: Shelf) -> None:
        found = shelving.named(await shelving.receipts(shelf, EVERYONE), name)
        if not found:
            raise Refusal("cli.not_installed", name=name)
        for receipt in found:
            await shelving.unshelve(shelf, EVERYONE, receipt)

    _at_shelf(settings, remove)
    typer.echo(plain(settings.game.lang or "en", "cli.uninstalled", name=name))


def build_pack(folder: Path, packs: Mapping[str, Pack]) -> tuple[bytes, ImportResult]:
    """The zip, and what installing it takes."""
    if not (folder / bundles.MANIFEST).is_file():
        raise Refusal("cli.no_manifest", folder=folder, name="my-pack")
    paths = _paths_in(folder)
    held = [path for path in paths if bundles.belongs(path)]
    if garbled := [path for path in held if printable(path) != path]:
        raise Refusal("cli.garbled_name", file=garbled[0].encode(errors="replace").decode())
    if sum((folder / path).stat().st_size for path in held) > MAX_UNPACKED:
        raise Refusal("imports.too_large", file=folder, limit=MAX_UNPACKED // 10**6)
    data = zipped({path: read_file(folder / path) for path in held})
    result = read_content(folder.resolve().name, data, packs)
    left = [path for path in paths if path not in held and not path.endswith(".zip")]
    result.skipped += bundles.passed_over(left)
    return data, result


def _read_folder(folder: Path, packs: Mapping[str, Pack]) -> ImportResult:
    if (folder / bundles.MANIFEST).is_file():
        return build_pack(folder, packs)[1]
    name, paths = folder.resolve().name, _paths_in(folder)
    result = bundles.read_loose(
        name, paths, lambda at: read_file(folder / at), packs, is_timed=False
    )
    if not result.files:
        raise Refusal("cli.nothing_to_install", folder=folder)
    return result


def _paths_in(folder: Path) -> list[str]:
    """Links are left out, so that nothing from outside the folder can get into a pack."""
    paths = []
    for file in folder.rglob("*"):
        path = file.relative_to(folder).as_posix()
        if not is_litter(path) and file.is_file() and not file.is_symlink():
            paths.append(path)
        if len(paths) > MAX_MEMBERS:
            raise Refusal("imports.too_many_members", file=folder, limit=MAX_MEMBERS)
    return sorted(paths)


def _obtain(source: str, digest: str) -> tuple[str, bytes]:
    from bot.subcommands.fetching import fetch, is_address  # Slow to import, and often not needed.

    name, data = (
        fetch(source) if is_address(source) else (Path(source).name, read_file(Path(source)))
    )
    if digest and digest.lower() != sha256(data).hexdigest():
        raise Refusal("cli.wrong_digest", file=name, digest=sha256(data).hexdigest())
    return name, data


def _at_shelf(settings: Settings, work: Callable[[Shelf], Awaitable[Result]]) -> Result:
    async def run() -> Result:
        store = await Store.open(settings.database_url)
        try:
            async with store.transaction() as tx:
                return await work(tx.shelf)
        finally:
            await store.close()

    return asyncio.run(run())
