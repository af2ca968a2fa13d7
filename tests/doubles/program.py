"""The real program, as a process."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE
from pathlib import Path

from tests.conftest import SEEDS

ROOT = Path(__file__).parents[2]


async def start(*arguments, module="bot", stdout=PIPE, **env):
    env = {**os.environ, "PYTHONPATH": str(ROOT), "TALEKEEPER_SEEDS": str(SEEDS), **env}
    return await asyncio.create_subprocess_exec(
        sys.executable, "-m", module, *arguments, stdin=PIPE, stdout=stdout, stderr=PIPE, env=env
    )


async def talekeeper(*arguments, typed="", **env):
    process = await start(*arguments, **env)
    out, err = await process.communicate(typed.encode())
    return process.returncode, out.decode(), err.decode()


def line(id, text, user="ann", chat="table"):
    return json.dumps({"id": id, "user": user, "chat": chat, "text": text}) + "\n"


async def read_until(stream, words):
    read = ""
    async with asyncio.timeout(60):
        while words not in read:
            more = await stream.readline()
            assert more, f"It ended without saying {words!r}: {read}"
            read += more.decode()
    return read


async def say(process, id, text, until=None):
    """To a pipe that stays open. Returns what comes back, up to its `done` or to `until`."""
    process.stdin.write(line(id, text).encode())
    return await read_until(process.stdout, until or f'"done", "id": "{id}"')
