"""`/health` and Prometheus's `/metrics`. They hold counts, and nothing of any table."""

import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector
from prometheus_client import generate_latest as exposition
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.settings import MonitorSettings
from core.engine import Engine
from core.locales import Refusal, causes

_GAUGES = {
    "database_up": "1 while the database works",
    "turns_under_way": "Tables with a turn under way",
    "model_calls": "Model calls in flight",
    "chats_held_up": "Chats whose messages cannot be delivered just now",
}
_CENSUS = {
    "workers": "Workers alive",
    "queue_depth": "Turns that wait for a worker",
    "queue_age_seconds": "How long the oldest of those has waited",
}
_COUNTERS = {
    "inputs": "Messages, commands and presses handled",
    "told": "Turns told",
    "told_plainly": "Turns told without the model, because it failed",
    "not_ruled": "Rulings that the model failed to give",
    "failed": "Turns stopped by a fault in the program",
    "busy": "Actions turned away as too many",
    "too_fast": "Inputs turned away because their sender was over their rate",
}


class Monitor(Collector):
    def __init__(self) -> None:
        self.engine: Engine | None = None  # None while another process holds the database.
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)

    def collect(self) -> Iterator[Metric]:
        if self.engine:
            vitals = self.engine.vitals()
            for name, about in _GAUGES.items():
                yield GaugeMetricFamily(f"talekeeper_{name}", about, getattr(vitals, name))
            for name, value in vitals.census._asdict().items() if vitals.census else ():
                yield GaugeMetricFamily(f"talekeeper_{name}", _CENSUS[name], value)
            for name, about in _COUNTERS.items():
                yield CounterMetricFamily(f"talekeeper_{name}", about, vitals.counts.get(name, 0))

    @asynccontextmanager
    async def serving(self, settings: MonitorSettings) -> AsyncIterator[None]:
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await runner.setup()
        try:
            try:  # On one machine, the process that waits shares the port with the one that runs.
                shared = hasattr(socket, "SO_REUSEPORT")
                await web.TCPSite(runner, settings.host, settings.port, reuse_port=shared).start()
            except OSError as error:
                where = {"host": settings.host, "port": settings.port}
                raise Refusal("cli.no_monitor", **where, cause=causes.of_system(error)) from None
            yield
        finally:
            await runner.cleanup()

    async def _health(self, _request: web.Request) -> web.Response:
        # A host that stops the old process only once the new one is healthy must not deadlock.
        if self.engine is None:
            return web.json_response({"status": "waiting"})
        vitals = self.engine.vitals()
        census = vitals.census._asdict() if vitals.census else {}
        # Restarting a gateway would bring no worker back, so that is no 503.
        working = "no workers" if vitals.platforms and census.get("workers") == 0 else "ok"
        status = working if vitals.database_up else "database down"
        answer = {"status": status, "platforms": vitals.platforms, **census}
        return web.json_response(answer, status=200 if vitals.database_up else 503)

    async def _metrics(self, _request: web.Request) -> web.Response:
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=exposition(self._registry), headers=headers)
