"""Does one process hold this many tables at a turn a minute? It exits 0 if so. Needs Linux."""

import argparse
import asyncio
import json
import re
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from math import ceil, inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.service import games
from benchmarks.service.figures import spread
from benchmarks.service.model import Script, model_at
from benchmarks.service.platforms import PLATFORMS, Platform
from benchmarks.service.process import RunningBot
from core.store import backups
from tests.doubles.databases import POSTGRES, fresh_postgres

# In seconds.
_TURN_EVERY = 60
_MODEL_CALL = 2
_ROLL_WITHIN = 1
_STORY_WITHIN = 3 * _MODEL_CALL + 4  # The check, its outcome and the story are the model's share.
_PATIENCE = 12  # After the last input.

_LABEL = re.compile(r"(?:ticket|roll)\d+")


class Waits:
    """From when an input was due, until the platform has a text that holds its label."""

    def __init__(self) -> None:
        self._due: dict[str, float] = {}
        self._taken: dict[str, float] = {}

    def expect(self, label: str, due: float) -> None:
        self._due[label] = due

    def see(self, table: int, text: str) -> None:
        for label in self._due.keys() & _LABEL.findall(text):
            self._taken.setdefault(label, time.monotonic() - self._due[label])

    async def all_seen(self) -> None:
        while len(self._taken) < len(self._due):  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    def of(self, kind: str) -> list[float]:
        """In order of length. One that was never seen is endless."""
        return sorted(self._taken.get(each, inf) for each in self._due if each.startswith(kind))


def _schedule(options: argparse.Namespace, rng: Random) -> Iterator[tuple[float, int, str]]:
    """Each table acts at its own random moment of the minute, and rolls go to random tables."""
    seconds = options.minutes * 60
    for table in range(options.tables):
        at = rng.uniform(0, _TURN_EVERY)
        while at < seconds:
            yield at, table, "ticket"
            at += _TURN_EVERY
    for _ in range(int(seconds * options.rolls)):
        yield rng.uniform(0, seconds), rng.randrange(options.tables), "roll"


async def _play(platform: Platform, waits: Waits, options: argparse.Namespace) -> None:
    began, rng = time.monotonic(), Random(options.seed)
    for n, (at, table, kind) in enumerate(sorted(_schedule(options, rng)), 1):
        waits.expect(label := f"{kind}{n}", began + at)
        await asyncio.sleep(began + at - time.monotonic())
        if kind == "roll":
            await platform.roll(table, f"1d100 # {label}")
        else:
            await platform.act(table, games.action(label, rng))


async def _figures(
    platform: Platform, bot: RunningBot, waits: Waits, options: argparse.Namespace
) -> dict[str, Any]:
    cpu, starved = bot.cpu_seconds(), bot.seconds_without_a_core()
    requests, began = platform.requests.copy(), time.monotonic()
    await _play(platform, waits, options)
    with suppress(TimeoutError):
        await asyncio.wait_for(waits.all_seen(), _PATIENCE)
    cpu, starved = bot.cpu_seconds() - cpu, bot.seconds_without_a_core() - starved
    requests = platform.requests - requests
    stories, rolls = waits.of("ticket"), waits.of("roll")
    refused, turns = requests.pop("refused", 0), max(1, len(stories))
    return {
        "turns": len(stories),
        "rolls": len(rolls),
        "unanswered": [*stories, *rolls].count(inf),
        "roll_ms": spread([each for each in rolls if each < inf]),
        "whole_story_ms": spread([each for each in stories if each < inf]),
        "requests_a_turn": {kind: round(n / turns, 2) for kind, n in requests.most_common()},
        "refused_over_a_limit": refused,
        "cpu_ms_a_turn": round(1000 * cpu / turns),
        "peak_mb": bot.megabytes(peak=True),
        "errors_logged": len(re.findall(" (?:ERROR|CRITICAL) ", bot.log)),
        "waiting_for_a_core": round(starved / (time.monotonic() - began), 2),
    }


def _faults(figures: dict[str, Any], waits: Waits) -> Iterator[str]:
    if figures["unanswered"]:
        yield f"{figures['unanswered']} turns or rolls went unanswered"
    if figures["errors_logged"]:
        yield f"{figures['errors_logged']} errors were logged"
    for name, kind, most in (("rolls", "roll", _ROLL_WITHIN), ("stories", "ticket", _STORY_WITHIN)):
        taken = waits.of(kind)
        if taken and taken[ceil(0.99 * len(taken)) - 1] > most:
            yield f"{sum(each > most for each in taken)} of {len(taken)} {name} took over {most} s"


@asynccontextmanager
async def _database(kind: str, scratch: str) -> AsyncIterator[str]:
    if kind == "sqlite":
        yield f"sqlite:///{scratch}/load.db"
    else:
        async with fresh_postgres() as url:
            yield url


async def _measure(file: Path, scratch: str, model: str, options: argparse.Namespace) -> list[str]:
    waits = Waits()
    platform = PLATFORMS[options.platform](options.tables, options.round_trip, waits.see)
    async with _database(options.database, scratch) as url:
        async with backups.opened(file) as prepared:
            await backups.restore(url, prepared)
        async with platform.serving({"database_url": url, "model": {"base_url": model}}) as bot:
            figures = await _figures(platform, bot, waits, options)
    print(json.dumps(figures))
    return [*_faults(figures, waits)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--platform", choices=PLATFORMS, default="telegram")
    parser.add_argument("--database", choices=("sqlite", "postgres"), default="sqlite")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--minutes", type=float, default=1, help="With 0, it only starts the games")
    parser.add_argument("--rolls", type=float, default=5, help="Each second, in all")
    parser.add_argument("--round-trip", type=float, default=0.05, help="Seconds, to the platform")
    parser.add_argument("--games", type=Path, help="A folder that keeps them for the next run")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.database == "postgres" and not POSTGRES:
        parser.error("Set TALEKEEPER_TEST_POSTGRES, or run it under .ci/with-postgres")
    with TemporaryDirectory() as scratch:
        file = Path(options.games or scratch) / f"{options.platform}.db"
        games.prepare(file, PLATFORMS[options.platform], options.tables)
        if not options.minutes:
            return
        with model_at(Script("", games.NPC, _MODEL_CALL)) as model:
            faults = asyncio.run(_measure(file, scratch, model, options))
    tried = f"{options.tables} tables on {options.platform} and {options.database}"
    print(f"NOT HELD: {tried}: {'; '.join(faults)}" if faults else f"HELD: {tried}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
