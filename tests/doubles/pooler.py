"""Debian's PgBouncer, on loopback, in front of a test's database."""

import asyncio
import os
import socket
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.doubles.program import read_until

PGBOUNCER = Path("/usr/sbin/pgbouncer")

needs_pgbouncer = pytest.mark.skipif(not PGBOUNCER.exists(), reason="PgBouncer is not installed")


@asynccontextmanager
async def pooler(url, **settings):
    far = make_url(url)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = {"host": far.host, "port": far.port, "user": far.username, "password": far.password}
    settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": ""}
    settings |= {"auth_type": "any", "default_pool_size": 50}
    if os.getuid() == 0:  # It refuses to run as root.
        settings["user"] = "nobody"
    lines = [
        "[databases]",
        "* = " + " ".join(f"{name}={value}" for name, value in server.items() if value),
        "[pgbouncer]",
        *(f"{name} = {value}" for name, value in settings.items()),
        "log_connections = 0\nlog_disconnections = 0\n",
    ]
    Path("pgbouncer.ini").write_text("\n".join(lines))
    process = await asyncio.create_subprocess_exec(
        PGBOUNCER, "pgbouncer.ini", stdout=DEVNULL, stderr=PIPE
    )
    try:
        await read_until(process.stderr, "process up")
        yield far.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
    finally:
        process.kill()
        await process.communicate()
