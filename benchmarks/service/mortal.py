"""One life of the bot, in a forked process, on a platform that is the other end of a pipe."""

import asyncio
import gc
import os
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from multiprocessing.connection import Connection

from bot.settings import Settings
from bot.wiring import open_engine, run_service
from core.messages import BaseSender, Input, Output, Person, new_id
from core.store import Store, Transaction

PLATFORM = "bench"


def live(settings: Settings, pipe: Connection, dies_at: int | None) -> None:
    """With `dies_at`, it kills itself at that step: at a commit, or after a send."""
    run_service(_Life(pipe, dies_at).run(settings))


def rehearse(settings: Settings) -> None:
    """Play a turn before forking, so that no life has to compile its statements and prompts."""

    async def play() -> None:
        player = Person(platform=PLATFORM, id="rehearsal", name="P")
        async with open_engine(settings) as engine:
            await engine.attach(PLATFORM, _Unheard(), trusted=True)
            for text in ("/newgame tollgate", "I pay for ticket0. May I pass?"):
                await engine.handle(Input(id=new_id(), chat=player.dm, sender=player, text=text))

    run_service(play())
    gc.freeze()


class _Unheard(BaseSender):
    async def send(self, output: Output) -> None:
        pass


class _Life(BaseSender):
    def __init__(self, pipe: Connection, dies_at: int | None) -> None:
        self._pipe = pipe
        self._dies_at = dies_at
        self._steps = count(1)

    async def run(self, settings: Settings) -> None:
        inputs: asyncio.Queue[Input] = asyncio.Queue()
        asyncio.get_running_loop().add_reader(
            self._pipe, lambda: inputs.put_nowait(self._pipe.recv())
        )
        async with open_engine(settings, lease="bots") as engine, asyncio.TaskGroup() as work:
            await engine.attach(PLATFORM, self, trusted=True)
            self._step_before_commits()
            self._pipe.send(None)
            while input := await inputs.get():
                await engine.accept(input)
                self._pipe.send(input.id)  # Confirmed, so the platform will not offer it again.
                work.create_task(engine.handle(input))

    def _step_before_commits(self) -> None:
        transaction = Store.transaction

        @asynccontextmanager
        async def with_a_step(store: Store) -> AsyncIterator[Transaction]:
            async with transaction(store) as tx:
                yield tx
                self._step()

        Store.transaction = with_a_step

    def _step(self) -> None:
        if next(self._steps) == self._dies_at:
            os.kill(os.getpid(), signal.SIGKILL)

    async def send(self, output: Output) -> None:
        self._pipe.send(output)
        self._step()
