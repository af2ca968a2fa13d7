"""Builds the engine from the settings."""

import asyncio
import gc
import logging
import sys
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from random import Random
from typing import Any, Literal, TypeVar

from bot.scheduler import Alarms
from bot.settings import Settings
from core.content.library import Library
from core.content.rule_packs import load_packs
from core.engine import Engine
from core.llm.failover import Failover
from core.locales import Refusal, plain
from core.store import Store
from core.world.systems import System

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Role = Literal["gateway", "worker"]


@asynccontextmanager
async def open_engine(
    settings: Settings,
    seed_files: Sequence[Path] = (),
    rng: Random | None = None,
    clock: Callable[[], float] = time.time,
    lease: str | None = None,
    role: Role | None = None,
) -> AsyncIterator[Engine]:
    """With a `lease`, it first waits until no other process holds the one of that name.

    With no `role`, it does everything itself.
    """

    def say(key: str) -> None:
        print(plain(settings.game.lang or "en", key), file=sys.stderr)

    async with AsyncExitStack() as stack:
        new_engine: Callable[..., Engine] = Engine
        if role:
            from bot.service.members import open_store

            share = settings.discord.share
            store, new_engine = await open_store(settings.database_url, role, lease, share, say)
        else:
            store = await Store.open(settings.database_url, lease, partial(say, "cli.lease_wait"))
        stack.push_async_callback(store.close)
        model = None
        if settings.model.configured:
            from core.llm.client import OpenAIModel  # Slow to import, and often not needed.

            servers = filter(None, (settings.model, settings.model.second))
            model = Failover(*map(OpenAIModel, servers))
            stack.push_async_callback(model.close)
        painter = None
        if settings.images.name:
            from core.llm.images import OpenAIPainter

            painter = OpenAIPainter(settings.images, settings.model)
            stack.push_async_callback(painter.close)
        transcriber = None
        if settings.transcription.name:
            from core.llm.transcriptions import OpenAITranscriber

            transcriber = OpenAITranscriber(settings.transcription, settings.model)
            stack.push_async_callback(transcriber.close)
        engine = new_engine(
            store,
            Alarms(),
            model=model,
            painter=painter,
            transcriber=transcriber,
            library=Library(settings.seeds, seed_files),
            packs=load_packs(settings.rules),
            rng=rng,
            access=settings.access,
            systems=installed_systems(),
            clock=clock,
            max_calls=settings.model.max_calls,
            settings=settings.game,
        )
        stack.push_async_callback(engine.stop)
        await engine.start()
        yield engine


def installed_systems() -> dict[str, System[Any, Any]]:
    """Those that the operator's installed packages add."""
    systems = {}
    for point in entry_points(group="talekeeper.systems"):
        try:
            system = point.load()()
            system.view(system.load(None), "table")
        except Exception as error:
            log.critical("The system %s cannot be loaded", point.name, exc_info=error)
            raise Refusal("cli.bad_system", name=point.name) from error
        systems[point.name] = system
    return systems


def run_service(main: Coroutine[Any, Any, Result]) -> Result:
    """As `asyncio.run`, on a loop that takes a seventh off a turn's CPU. Windows has no uvloop."""
    if sys.platform == "win32":
        return asyncio.run(main)
    import uvloop

    return uvloop.run(main)


def shorten_pauses() -> None:
    """Call it once all is loaded. A full garbage collection stops every table while it lasts."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(1500, 2, 200)  # Young objects in small batches, and the old ones seldom.
    # While a thread computes, each database call waits this long for the interpreter, many times.
    sys.setswitchinterval(0.0002)
