"""A fresh database for each test: on the Postgres server that the environment names, or SQLite."""

import asyncio
import os
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from uuid import uuid4

import pytest
from sqlalchemy import make_url

from core.store.database import backend_for
from core.store.schema import metadata

POSTGRES = os.environ.get("TALEKEEPER_TEST_POSTGRES")

needs_postgres = pytest.mark.skipif(not POSTGRES, reason="TALEKEEPER_TEST_POSTGRES is not set")
needs_sqlite = pytest.mark.skipif(bool(POSTGRES), reason="It looks at the SQLite file itself")


@asynccontextmanager
async def fresh_postgres():
    import asyncpg

    name, server = f"talekeeper_{uuid4().hex}", await asyncpg.connect(POSTGRES)
    await server.execute(f"CREATE DATABASE {name}")
    try:
        yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    finally:
        await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await server.close()


async def with_sql(url, work):
    """Run `work` on a connection of its own, as another program would."""
    backend = backend_for(url)
    try:
        return await backend.alone(work)
    finally:
        await backend.aclose()


async def stored(url, rows_only=False):
    """The very bytes of a SQLite file, or else all the rows, in lower case."""
    if url.startswith("sqlite") and not rows_only:
        # In another process, since closing the file would drop this one's locks on it.
        reading = await asyncio.create_subprocess_exec("cat", *Path().glob("game.db*"), stdout=PIPE)
        return (await reading.communicate())[0].lower()
    rows = await with_sql(
        url, lambda db: [db.execute(t.select()).all() for t in metadata.sorted_tables]
    )
    return str([tuple(row) for table in rows for row in table]).lower().encode()


class Cable:
    """The network between the bot and its database, which a test can cut."""

    def __init__(self, url):
        self._far = make_url(url)
        self._ends = set()
        self.plugged_in = True

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        near = self._far.set(host="127.0.0.1", port=self._server.sockets[0].getsockname()[1])
        self.url = near.render_as_string(hide_password=False)
        return self

    async def __aexit__(self, *_):
        self.cut()
        self._server.close()

    def cut(self):
        self.plugged_in = False
        while self._ends:
            self._ends.pop().transport.abort()

    async def _connect(self, from_bot, to_bot):
        if not self.plugged_in:
            return to_bot.transport.abort()
        from_server, to_server = await asyncio.open_connection(self._far.host, self._far.port)
        self._ends |= {to_bot, to_server}
        return await asyncio.gather(_carry(from_bot, to_server), _carry(from_server, to_bot))


async def _carry(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()
