"""Turns a second from one worker and from two, and where the processor's time goes.

A gateway queues a turn at every table, and stops. The workers then empty the queue, with a model
that answers at once. The clock runs from a tenth of the turns to nine tenths.
"""

import argparse
import asyncio
import json
import multiprocessing
import os
import time
from collections.abc import Callable
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

import asyncpg

from benchmarks.service.crowd import Crowd
from benchmarks.service.fleet import Cluster, Fleet, cpu_seconds
from benchmarks.service.games import SEED
from benchmarks.service.model import Script, model_at
from bot.settings import Settings
from bot.wiring import open_engine

_JOBS = "SELECT count(*) FROM procrastinate_jobs"
_TURNS = "SELECT count(*) FROM history WHERE turn IS NOT NULL"
_AT_ONCE = 16  # Turns, for each worker. More would only blur the start and the end.


async def begin(settings: Settings, tables: int) -> None:
    async with open_engine(settings) as engine:
        await (crowd := Crowd(engine)).join()
        for first in range(0, tables, 20):
            batch = range(first, min(first + 20, tables))
            await asyncio.gather(*(crowd.say(table, f"/newgame {SEED}") for table in batch))
            await engine.drain()


async def queue(settings: Settings, tables: int, db: Any) -> None:
    async with open_engine(settings, role="gateway") as engine:
        await (crowd := Crowd(engine)).join()
        await engine.drain()  # It delivers what the last workers left.
        actions = [asyncio.create_task(crowd.say(n, crowd.action())) for n in range(tables)]
        while await db.fetchval(_JOBS) < tables:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    await asyncio.gather(*actions, return_exceptions=True)


async def empty(
    fleet: Fleet, workers: int, db: Any, others: dict[str, Callable[[], float]]
) -> dict[str, Any]:
    tables, turns = await db.fetchval(_JOBS), await db.fetchval(_TURNS)
    processes = [await fleet.hire() for _ in range(workers)]
    clocks = {"workers": lambda: sum(cpu_seconds(each.pid) for each in processes), **others}

    async def when_left(share: float) -> tuple[float, int, dict[str, float]]:
        while (left := await db.fetchval(_JOBS)) > tables * share:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        return time.monotonic(), left, {name: clock() for name, clock in clocks.items()}

    (began, before, cpu_before), (ended, after, cpu) = await when_left(0.9), await when_left(0.1)
    await when_left(0)
    for process in processes:
        process.terminate()
        await asyncio.to_thread(process.join)
    seconds, played = ended - began, before - after
    spent = {name: cpu[name] - cpu_before[name] for name in cpu}
    return {
        "workers": workers,
        "turns_a_second": round(played / seconds, 1),
        "cores": {name: round(each / seconds, 2) for name, each in spent.items()},
        "cpu_ms_a_turn": {name: round(1000 * each / played) for name, each in spent.items()},
        "not_played": tables - (await db.fetchval(_TURNS) - turns),
    }


def _machine() -> float:
    """Seconds for which any core has been busy, with this or with anything else."""
    user, nice, system, _, _, *rest = map(int, Path("/proc/stat").read_text().split()[1:9])
    return (user + nice + system + sum(rest)) / os.sysconf("SC_CLK_TCK")


async def measure(cluster: Cluster, url: str, folder: Path, options: Any) -> None:
    (model,) = multiprocessing.active_children()
    clocks = {
        "postgres": cluster.cpu_seconds,
        "model": lambda: cpu_seconds(model.pid),
        "whole_machine": _machine,
    }
    given = {
        "database_url": cluster.url,
        "model": {"base_url": url, "max_calls": _AT_ONCE},
        "access": {"allow": "*", "tokens_per_day": 0},
    }
    settings, rates = Settings.model_validate(given), {1: [], 2: []}
    await begin(settings, options.tables)
    db = await asyncpg.connect(cluster.url)
    with Fleet(folder, given) as fleet:
        for workers in (1, 2, 2, 1) * options.rounds:  # So that the games' ageing favours neither.
            await queue(settings, options.tables, db)
            await db.execute("VACUUM ANALYZE")
            found = await empty(fleet, workers, db, clocks)
            rates[workers].append(found["turns_a_second"])
            print(json.dumps(found), flush=True)
    await db.close()
    print(json.dumps({"two_against_one": round(mean(rates[2]) / mean(rates[1]), 2)}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=400)
    parser.add_argument("--rounds", type=int, default=1, help="Each has two runs of either kind")
    parser.add_argument("--chunks", type=int, default=30, help="In a story of 900 characters")
    options = parser.parse_args()
    script = Script("", "minnow", seconds=0, chunks=options.chunks)
    with TemporaryDirectory() as scratch, Cluster.running() as cluster, model_at(script) as url:
        asyncio.run(measure(cluster, url, Path(scratch), options))


if __name__ == "__main__":
    main()
