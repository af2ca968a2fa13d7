"""Runs a front end on the engine until told to stop."""

import asyncio
import faulthandler
import logging
import os
import signal
from collections.abc import Callable, Coroutine, Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any, TypeVar

from bot.settings import Settings
from bot.wiring import Role, open_engine, shorten_pauses
from core.engine import Engine
from core.jobs import cpu
from core.locales import Refusal, plain

log = logging.getLogger(__name__)

# What Heroku and Dokku, Railway, Render, Fly.io, Koyeb and Scalingo each put in the environment.
_PROCFILE_HOSTS = (
    "DYNO",
    "RAILWAY_PROJECT_ID",
    "RENDER",
    "FLY_APP_NAME",
    "KOYEB_APP_NAME",
    "SCALINGO_APPLICATION_ID",
)

# Seconds that the event loop may be stuck, or twice that for another thread. The process then logs
# where, and exits for its host to start it again.
HUNG_AFTER = 60
_STDERR = 2

Result = TypeVar("Result")
FrontEnd = Callable[[Engine], Coroutine[Any, Any, Result]]


async def serve(
    settings: Settings,
    front_end: FrontEnd[Result],
    seed_files: Sequence[Path] = (),
    lease: str | None = "terminal",
    monitored: bool = False,
    role: Role | None = None,
) -> Result | None:
    """SIGTERM and Ctrl-C cancel the front end. What it leaves undone resumes at the next start.

    Each kind of front end has its own `lease`, so `play` works beside `run` on one database.
    """

    async def run() -> Result:
        async with AsyncExitStack() as stack:
            monitor = None
            if monitored and settings.monitor.port:
                from bot.service.monitor import Monitor

                await stack.enter_async_context((monitor := Monitor()).serving(settings.monitor))
            opening = open_engine(settings, seed_files, lease=lease, role=role)
            engine = await stack.enter_async_context(opening)
            shorten_pauses()
            if monitor:
                monitor.engine = engine
            if monitored:
                stack.callback(asyncio.create_task(_exit_if_hung()).cancel)
            ousted = asyncio.create_task(engine.superseded())
            ousted.add_done_callback(lambda task: None if task.cancelled() else stop())
            try:
                return await front_end(engine)
            finally:
                if not ousted.cancel():
                    raise Refusal("cli.superseded")

    def stop() -> None:
        if not running.cancelling():  # A host may send the signal more than once.
            log.info("Stopping, once the turns under way are told")
            running.cancel()

    _warn_of_a_wiped_disk(settings)
    running = asyncio.create_task(run())
    return await until_stopped(running, stop)


async def _exit_if_hung() -> None:
    """A host restarts a process that has died, but not one that is stuck. The log shows where."""
    try:
        while True:
            if cpu.longest_under_way() < HUNG_AFTER:
                faulthandler.dump_traceback_later(HUNG_AFTER, exit=True, file=_STDERR)
            await asyncio.sleep(HUNG_AFTER / 10)
    finally:
        faulthandler.cancel_dump_traceback_later()


async def until_stopped(task: asyncio.Task[Result], stop: Callable[[], object]) -> Result | None:
    """SIGTERM and Ctrl-C call `stop`. None if the task was cancelled."""
    with suppress(RuntimeError):  # Windows has no such handlers, nor has any thread but the first.
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        return await task
    return None


def _warn_of_a_wiped_disk(settings: Settings) -> None:
    sign = next((name for name in _PROCFILE_HOSTS if os.environ.get(name)), None)
    if sign and settings.database_url.startswith("sqlite"):
        log.warning(plain(settings.game.lang or "en", "cli.wiped_disk", sign=sign))
