"""For a command that needs the catalogue, which is read off the event loop when first wanted."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial

from core.catalogue.classes import Track
from core.catalogue.entries import Catalogue
from core.commands.declaration import Call, Option, Slow, Step
from core.commands.sheet_refs import pack_of
from core.content.catalogues import catalogue_for, ready_for
from core.locales import Refusal
from core.rules import Pack


async def with_catalogue(
    call: Call, step: Callable[[Call, Catalogue], Awaitable[None]]
) -> Slow | None:
    """Change nothing before it, since `step` may run in a later transaction."""
    pack = await pack_of(call)
    if (catalogue := ready_for(pack)) is None:
        return once_it_is_read(call, pack, partial(with_catalogue, step=step))
    await step(call, catalogue)
    return None


def once_it_is_read(call: Call, pack: Pack, step: Step) -> Slow:
    options, named = call.options, call.pack

    async def again(call: Call) -> Slow | None:
        call.options, call.pack = options, named
        return await step(call)

    async def read() -> Step:
        await asyncio.to_thread(catalogue_for, pack)
        return again

    call.holds_table = True  # It is read only once, and what was sent next may rest on this.
    return read


async def as_far_as_read(call: Call) -> Catalogue:
    """For a completer. Until it has been read, which takes a few more keys, it is empty."""
    pack = await pack_of(call)
    if (catalogue := ready_for(pack)) is None:
        asyncio.get_running_loop().run_in_executor(None, _read_quietly, pack)
    return catalogue or Catalogue()


def _read_quietly(pack: Pack) -> None:
    with suppress(Refusal):  # The command itself will name the pack's fault.
        catalogue_for(pack)


def _naming(name: str, among: Callable[[Catalogue], Mapping[str, Track]]) -> Option:
    async def complete(call: Call) -> list[tuple[str, str]]:
        names = (
            each.name.shown(call.tx.lang) for each in among(await as_far_as_read(call)).values()
        )
        return [(each, each) for each in names if call.option(name).casefold() in each.casefold()]

    return Option(name, complete=complete)


CLASS = _naming("class", lambda catalogue: catalogue.classes)
RACE = _naming("race", lambda catalogue: catalogue.races)
