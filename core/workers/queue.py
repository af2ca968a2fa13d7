"""The turns that wait for a worker. Procrastinate keeps them, through the process's own line.

A job says only "play this table". It is deleted when it ends, however it ends: what is left to do
is in the table's stored turn, and its gateway asks again.
"""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any

import asyncpg
from procrastinate import App, JobContext
from procrastinate.connector import BaseAsyncConnector
from procrastinate.jobs import Job, Status
from procrastinate.manager import JobManager, get_channel_for_queues
from pydantic import BaseModel

from core.jobs.census import Census
from core.messages import Chat
from core.store import StoreDown
from core.store.line import Line

WORKER = "talekeeper worker"
"""What the server calls a worker's sessions."""

# In seconds.
HEARTBEAT = 1
SILENT_FOR = 8  # Then a worker is taken for dead.
_FORGOTTEN_AFTER = 24 * 3600

_TASK = "talekeeper.play"
_CENSUS = """
    SELECT
        (SELECT count(*) FROM procrastinate_workers
            WHERE last_heartbeat > now() - make_interval(secs => $1)),
        count(*),
        coalesce(extract(epoch FROM now() - min(at)), 0)::float
    FROM procrastinate_jobs JOIN procrastinate_events ON job_id = procrastinate_jobs.id
    WHERE status = 'todo' AND type = 'deferred'
"""
# A frozen worker's transaction would keep its table locked against everyone.
_END_STUCK_TRANSACTIONS = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND application_name = $1
    AND wait_event_type = 'Client' AND xact_start < now() - make_interval(secs => $2)
"""


class Request(BaseModel):
    """A job's arguments. With the chat goes what only a gateway knows of its platform."""

    ticket: str
    chat: Chat
    resumed: bool  # Some process has already stopped in the middle of it.
    has_model: bool
    trusted: bool
    owners: list[str]
    status_card: bool
    bundles: bool


class Queue:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._app = App(connector=_Connector(line))
        self._app.job_manager = self._jobs = _Jobs(self._app.connector)

    async def install(self) -> None:
        """Its tables hold nothing lasting, so they are in no migration and no backup."""
        async with self._line.used() as db, db.transaction():
            await db.execute("SELECT pg_advisory_xact_lock(hashtext($1))", _TASK)
            if await db.fetchval("SELECT to_regclass('procrastinate_jobs')") is None:
                await db.execute(self._app.schema_manager.get_schema())

    async def add(self, request: Request) -> None:
        """A table's jobs run one at a time. One that was cut short goes ahead of other tables'."""
        job = self._app.configure_task(_TASK, lock=request.chat.key, priority=int(request.resumed))
        await job.defer_async(**request.model_dump(mode="json"))

    async def census(self) -> Census:
        return Census(*(await self._line.fetch(_CENSUS, SILENT_FOR))[0])

    async def tickets(self) -> set[str]:
        """Of every job, waiting or under way."""
        rows = await self._line.fetch("SELECT args->>'ticket' FROM procrastinate_jobs")
        return {ticket for (ticket,) in rows}

    async def drop_the_silent(self) -> int:
        """Delete the jobs of dead and frozen workers, and return their number.

        A retry would keep the job's id, which is how a worker that thaws knows that it is too late.
        """
        await self._line.fetch(_END_STUCK_TRANSACTIONS, WORKER, SILENT_FOR)
        stalled = [*await self._jobs.get_stalled_jobs(seconds_since_heartbeat=SILENT_FOR)]
        for job in stalled:
            await self._jobs.finish_job(job, Status.FAILED, delete_job=True)
        return len(stalled)

    async def drop_outdated(self, has_model: bool) -> None:
        """Jobs from before a model was added or taken away, which every worker would refuse."""
        for job in await self._jobs.list_jobs_async(status="todo"):
            if job.id and job.task_kwargs.get("has_model") != has_model:
                await self._jobs.cancel_job_by_id_async(job.id, delete_job=True)

    def listen(self) -> None:
        """For a worker, before its line is first used."""
        for channel in get_channel_for_queues():
            self._line.listeners[channel] = lambda _: self._jobs.news.set()

    async def work(
        self,
        play: Callable[[int, Request], Awaitable[None]],
        at_once: int,
        wind_down: float,
        on_ready: Callable[[], object],
    ) -> None:
        """Until cancelled. The jobs under way then have `wind_down` seconds."""

        @self._app.task(name=_TASK, pass_context=True)
        async def run(context: JobContext, /, **arguments: object) -> None:
            assert context.job.id
            await play(context.job.id, Request.model_validate(arguments))

        self._jobs.on_ready = on_ready
        await self._app.run_worker_async(
            concurrency=at_once,
            delete_jobs="always",
            fetch_job_polling_interval=HEARTBEAT,
            abort_job_polling_interval=_FORGOTTEN_AFTER,  # No job is ever aborted.
            stalled_worker_timeout=_FORGOTTEN_AFTER,
            shutdown_graceful_timeout=wind_down,
            install_signal_handlers=False,
        )

    async def beat(self) -> None:
        """Procrastinate's own heartbeat stops while a worker winds down."""
        if self._jobs.worker:
            await self._jobs.update_heartbeat(self._jobs.worker)

    def stop_taking(self) -> None:
        self._jobs.is_stopping = True


class _Jobs(JobManager):
    """Procrastinate's worker ends at the database's first fault. With these it outlasts them."""

    def __init__(self, connector: Any) -> None:
        super().__init__(connector)
        self.worker: int | None = None
        self.on_ready: Callable[[], object] = lambda: None
        self.is_stopping = False
        self.news = asyncio.Event()  # There may be a job to take.
        self._held: set[int | None] = set()
        self._may_hold_more = False  # The answer to a fetch was lost.
        self._heard = 0

    async def register_worker(self) -> int:
        self.worker = await super().register_worker()
        self.on_ready()
        return self.worker

    async def unregister_worker(self, worker_id: int) -> None:
        with suppress(StoreDown):
            await super().unregister_worker(self.worker or worker_id)

    async def update_heartbeat(self, worker_id: int) -> None:
        with suppress(StoreDown):
            await super().update_heartbeat(worker_id)

    async def listen_for_jobs(self, *, on_notification: Any, queues: Any = None) -> None:
        while await self.news.wait():
            self.news.clear()
            self._heard += 1
            await on_notification(channel="", notification={"type": "job_inserted"})

    async def fetch_job(self, queues: Iterable[str] | None, worker_id: int) -> Job | None:
        while not self.is_stopping:
            heard = self._heard
            try:
                job = await self._strayed() or await super().fetch_job(queues, self.worker or 0)
            except StoreDown:
                self._may_hold_more = True
                break
            except asyncpg.UniqueViolationError:  # Another worker has just taken its table.
                continue
            except asyncpg.ForeignKeyViolationError:  # It was silent for so long as to be pruned.
                await self.register_worker()
                continue
            if job:
                self._held.add(job.id)
            if job or heard == self._heard:  # The worker forgets news that came during a fetch.
                return job
        return None

    async def _strayed(self) -> Job | None:
        if self._may_hold_more:
            held = set(self._held)
            for job in await self.list_jobs_async(status="doing", worker_id=self.worker):
                if job.id not in held:
                    return job
            self._may_hold_more = False
        return None

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        while True:
            try:
                with suppress(asyncpg.RaiseError):  # It has been deleted already.
                    await super().finish_job(job, status, delete_job)
                break
            except StoreDown:
                if self.is_stopping or job.id not in self._held:  # A gateway will find it stalled.
                    return
                await asyncio.sleep(HEARTBEAT)
        self._held.discard(job.id)
        self.news.set()  # Postgres does not announce that the table's next job is free.


class _Connector(BaseAsyncConnector):
    """Procrastinate's own would need a second pool, and would read the address in another way."""

    def __init__(self, line: Line) -> None:
        self._line = line

    async def execute_query_async(self, query: str, **arguments: Any) -> None:
        await self.execute_query_all_async(query, **arguments)

    async def execute_query_one_async(self, query: str, **arguments: Any) -> dict[str, Any]:
        return (await self.execute_query_all_async(query, **arguments))[0]

    async def execute_query_all_async(self, query: str, **arguments: Any) -> list[dict[str, Any]]:
        names = [*dict.fromkeys(re.findall(r"%\((\w+)\)s", query))]
        query %= {name: f"${n}" for n, name in enumerate(names, 1)}
        query = re.sub(r"(\$\d+) \|\|", r"\1::float ||", query)  # asyncpg sends no number as text.
        rows = await self._line.fetch(query, *(_encoded(arguments[name]) for name in names))
        return [{k: json.loads(v) if v and k == "args" else v for k, v in r.items()} for r in rows]


def _encoded(value: object) -> object:
    if isinstance(value, list | tuple):
        return [*map(_encoded, value)] if isinstance(value, list) else (*map(_encoded, value),)
    return json.dumps(value) if isinstance(value, dict) else value
