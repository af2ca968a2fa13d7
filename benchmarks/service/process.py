"""`talekeeper run` in a process of its own, and what it uses of the machine. Needs Linux."""

import asyncio
import json
import os
import re
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tomlkit

from bot.settings import ENVIRONMENT

ROOT = Path(__file__).parents[2]


@dataclass
class RunningBot:
    process: asyncio.subprocess.Process
    folder: Path  # Holds its settings, its log and, unless another is named, its database.

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text()

    def megabytes(self, peak: bool = False) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(rf"Vm{'HWM' if peak else 'RSS'}:\s+(\d+)", status)[0]) * 1024 // 10**6

    def database_megabytes(self) -> float:
        """With its write-ahead log."""
        return round(sum(each.stat().st_size for each in self.folder.glob("bot.db*")) / 10**6, 1)

    def seconds_without_a_core(self) -> float:
        """For which its event loop was ready to run, and the machine was busy with other work."""
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[1]) / 10**9

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@asynccontextmanager
async def bot_process(
    settings: Mapping[str, Any],
    until_ready: Callable[[RunningBot], Awaitable[object]],
    program: Sequence[str] = ("-m", "bot"),
) -> AsyncIterator[RunningBot]:
    """`settings` are those of `config.toml`. Everyone may use the model, unless they forbid it."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        given = {"database_url": f"sqlite:///{folder}/bot.db", **settings}
        given["access"] = {"allow": "*", "tokens_per_day": 0, **settings.get("access", {})}
        (config := folder / "config.toml").touch(0o600)
        config.write_text(tomlkit.dumps(json.loads(json.dumps(given, default=str))))
        # The developer's own tokens and proxies must not take it anywhere real.
        own = {*ENVIRONMENT, *(name for name in os.environ if name.lower().endswith("_proxy"))}
        env = {name: value for name, value in os.environ.items() if name not in own}
        with (folder / "log").open("w") as log:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, *program, "run", "--config", config),
                cwd=folder,
                env=env | {"PYTHONPATH": str(ROOT)},
                stdout=log,
                stderr=log,
            )
        bot = RunningBot(process, folder)
        ended, ready = map(asyncio.ensure_future, (process.wait(), until_ready(bot)))
        try:
            await asyncio.wait([ended, ready], return_when=asyncio.FIRST_COMPLETED)
            if not ended.done():
                yield bot
            if ended.done():
                raise RuntimeError(f"The bot stopped by itself:\n{bot.log[-4000:]}")
        finally:
            ready.cancel()
            if not ended.done():
                process.terminate()
                await asyncio.wait([ended], timeout=30)
            if not ended.done():
                process.kill()
                await ended
