"""A gateway that tests play through, and workers: in this process, or as the real program."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from bot.wiring import open_engine
from tests.doubles.club import Club
from tests.doubles.program import read_until, start


class Team(Club):
    role = "gateway"

    def __init__(self, settings):
        super().__init__(settings)
        self.hired = AsyncExitStack()

    @asynccontextmanager
    async def worker(self, settings=None):
        """Yields its engine. It rolls the club's dice, and stops as on SIGTERM."""
        opening = open_engine(settings or self.settings, rng=self.dice, role="worker")
        async with opening as engine:
            working = asyncio.create_task(engine.work((ready := asyncio.Event()).set))
            await ready.wait()
            try:
                yield engine
            finally:
                working.cancel()
                with suppress(asyncio.CancelledError):
                    await working

    async def hire(self):
        return await self.hired.enter_async_context(self.worker())

    async def hire_process(self, **env):
        own = {"DATABASE_URL": self.settings.database_url, "TALEKEEPER_STAGING": "false"}
        process = await start("worker", **own | {"OPENAI_BASE_URL": self.model_url} | env)
        self.hired.push_async_callback(_end, process)
        await read_until(process.stdout, "ready for turns")
        return process

    @property
    def model_url(self):
        return self.settings.model.base_url

    def begin(self, *saying, **more):
        """Say it, without waiting for what comes of it."""
        return asyncio.create_task(self.say(*saying, **more))


async def _end(process):
    if process.returncode is None:
        process.kill()
    await process.communicate()
