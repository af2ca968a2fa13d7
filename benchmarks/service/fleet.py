"""A throwaway Postgres, and gateways and workers as processes that start at once. Needs Linux."""

import asyncio
import json
import multiprocessing
import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tomlkit

from bot.settings import ENVIRONMENT
from core.content.rule_packs import load_packs

GATEWAY, WORKER = ("run", "--no-work"), ("worker",)

# Each process is the real program, forked from one that has done its imports and read the packs.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [__name__, "bot.cli", "bot.service.members", "adapters.telegram", "core.llm.client"]
)
load_packs()


class Cluster:
    """Debian's Postgres on loopback, at its default settings, so a commit waits for the disk."""

    def __init__(self, folder: Path) -> None:
        self._data = folder
        self._bin = max(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda p: int(p.parent.name))
        self._user = "postgres" if os.getuid() == 0 else None  # It refuses to run as root.
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self.url = f"postgres://talekeeper@127.0.0.1:{self._port}/postgres"

    @classmethod
    @contextmanager
    def running(cls) -> Iterator["Cluster"]:
        with TemporaryDirectory() as scratch:
            cluster = cls(Path(scratch))
            if cluster._user:
                shutil.chown(scratch, cluster._user)
            cluster._run("initdb", "-U", "talekeeper", "-A", "trust", "-E", "UTF8", "--no-sync")
            cluster.start()
            try:
                yield cluster
            finally:
                cluster.stop("immediate")

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self._port} -k {self._data}"
        self._run("pg_ctl", "start", "-w", "-l", f"{self._data}/log", "-o", options)

    def stop(self, how: str) -> None:
        """`fast` is a clean stop, and `immediate` a crash."""
        self._run("pg_ctl", "stop", "-w", "-m", how)

    def cpu_seconds(self) -> float:
        first = int((self._data / "postmaster.pid").read_text().split()[0])
        others = Path(f"/proc/{first}/task/{first}/children").read_text().split()
        return sum(cpu_seconds(int(pid)) for pid in (first, *others))

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._bin / program), "-D", str(self._data), *arguments]
        subprocess.run(command, user=self._user, cwd="/", check=True, stdout=subprocess.DEVNULL)


class Fleet:
    """`settings` are those of `config.toml`. Every process writes to one log, in `folder`."""

    def __init__(self, folder: Path, settings: Mapping[str, Any]) -> None:
        self._folder = folder
        self._started: list[BaseProcess] = []
        (config := folder / "config.toml").touch(0o600)
        config.write_text(tomlkit.dumps(json.loads(json.dumps(settings, default=str))))
        (folder / "log").write_text("")

    def __enter__(self) -> "Fleet":
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._started:
            process.kill()
            process.join()

    @property
    def log(self) -> str:
        return (self._folder / "log").read_text()

    def start(self, command: tuple[str, ...]) -> BaseProcess:
        (process := _FORKS.Process(target=_live, args=(self._folder, command))).start()
        self._started = [*(each for each in self._started if each.is_alive()), process]
        return process

    async def hire(self) -> BaseProcess:
        """A worker, once it is ready."""
        before, process = self.log.count("ready for turns"), self.start(WORKER)
        while self.log.count("ready for turns") == before:
            if not process.is_alive():
                raise RuntimeError(f"A worker stopped by itself:\n{self.log[-4000:]}")
            await asyncio.sleep(0.05)
        return process


def cpu_seconds(pid: int | None) -> float:
    """With that of its children that have ended."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return 0
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def _live(folder: Path, command: tuple[str, ...]) -> None:
    from bot.cli import main

    # The developer's own tokens and proxies must not take it anywhere real.
    for name in [name for name in os.environ if name in ENVIRONMENT or "_proxy" in name.lower()]:
        del os.environ[name]
    with (folder / "log").open("a") as log:
        for descriptor in (1, 2):
            os.dup2(log.fileno(), descriptor)
    sys.argv = ["talekeeper", *command, "--config", str(folder / "config.toml")]
    main()
