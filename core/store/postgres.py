"""Postgres: a pool of connections, on which different tables' transactions run side by side."""

import asyncio
import logging
import ssl
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from hashlib import blake2b
from typing import Any

import asyncpg
import truststore
from sqlalchemy import URL, BigInteger, Executable, bindparam, func, inspect, select
from sqlalchemy import Connection as SyncConnection
from sqlalchemy.dialects import postgresql
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine
from tenacity import retry, retry_if_exception_type, wait_fixed

from core.locales import Refusal, causes
from core.store import hosted
from core.store.backend import (
    LEASE_POLL,
    Connection,
    Returned,
    Share,
    StoreDown,
    StoreError,
    Values,
    storable,
)

log = logging.getLogger(__name__)

# With its lease, two overlapping processes stay under the 20 connections of a host's cheapest plan.
_POOL = 8
_PATIENCE = 60  # Seconds, for one statement.
_HEARTBEAT = 5
_HEAD_START = 4 * LEASE_POLL  # For the holder of a lease, when the server returns.
# So that the server lets go of a lease within half a minute of its holder's machine vanishing.
_KEEPALIVE = (
    "SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"
)
# A lost connection, a read-only standby, a deadlock, no room, a shutdown, and the server's own I/O.
PASSING = ("08", "25006", "40", "53", "57", "58")
_CAUSES = {
    "28P01": "database.bad_login",
    "3D000": "database.no_such_database",
    "26000": "database.pooled",  # A prepared statement is missing, or is another connection's.
    "42P05": "database.pooled",
}
UNREACHED = (OSError, PoolTimeout, asyncpg.PostgresError, asyncpg.InterfaceError)
_until_reached = retry(retry=retry_if_exception_type(UNREACHED), wait=wait_fixed(LEASE_POLL))


def _number(key: str) -> int:
    return int.from_bytes(blake2b(key.encode(), digest_size=8).digest(), signed=True)


_ALL_TABLES = bindparam("all", _number("all tables"), type_=BigInteger)
_LOCK = select(
    func.pg_advisory_xact_lock_shared(_ALL_TABLES),
    func.pg_advisory_xact_lock(bindparam("key", type_=BigInteger)),
)

# Those who share a lease each hold a lock that names the number of its parts.
_PARTS = _number("parts") % 2**31
_OTHERWISE_DIVIDED = """
    SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2
    AND classid = $1 AND objid <> $2
"""


class PostgresConnection(Connection):
    dialect_insert = postgresql.insert

    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def execute(self, statement: Executable, values: Values | None = None) -> Sequence[Any]:
        rows = [values] if isinstance(values, Mapping) else values
        result = await self._connection.execute(statement, rows and [*map(storable, rows)])
        return result.all() if result.returns_rows else ()

    async def lock(self, key: str) -> None:
        await self.execute(_LOCK, {"key": _number(key)})


class Postgres:
    def __init__(self, url: URL) -> None:
        self.share: Share | None = None  # Of the lease that it is to take.
        self.application: str | None = None  # What the server is to call its sessions.
        url, self._tls = hosted.usable(url), None
        if url.query.get("sslrootcert") == "system":  # asyncpg would take it for a file's name.
            url = url.difference_update_query(["sslrootcert"])
            self._tls = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self.name = url.set(query={}).render_as_string()
        self.superseded = asyncio.Event()
        # asyncpg reads the address itself, since it knows `sslmode` and SQLAlchemy does not.
        self._address = url.render_as_string(hide_password=False)
        self._options = tuple(url.query)  # Hosts add some that only libpq knows.
        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self.connect,
            pool_size=_POOL,
            max_overflow=0,
            pool_timeout=_PATIENCE,
            hide_parameters=True,
        )
        self._holder: Any = None  # The connection that holds the lease.
        self._keeping: asyncio.Task[None] | None = None
        self._waiting = False  # For a lease that another process holds.

    async def require_sessions(self) -> None:
        async with self._explained():
            is_pooled = await hosted.pools_transactions(self.connect)
        if is_pooled:
            cause = Refusal("database.pooled")
            raise StoreError(Refusal("database.not_opened", name=self.name, cause=cause))

    async def try_lease(self, name: str) -> bool:
        async with self._explained():
            try:
                taken = await self._take(name)
            except UNREACHED as error:
                if not self._waiting:
                    raise
                log.warning(
                    "The database is away (%s). Still waiting to take over", cause_of(error)
                )
                await self._outwait_outage()
                return False
        if taken:
            if self._waiting:
                await self._engine.dispose()  # Its connections may not have outlived the wait.
            self._keeping = asyncio.create_task(self._keep(name))
        self._waiting = not taken
        return taken

    @asynccontextmanager
    async def begin(self) -> AsyncIterator[Connection]:
        if self._keeping and (self._holder is None or self._holder.is_closed()):
            raise StoreDown("the connection that held the lock was lost")
        try:
            async with self._engine.begin() as connection:
                yield PostgresConnection(connection)
        except UNREACHED as error:
            raise StoreDown(cause_of(error)) from None
        except DBAPIError as error:
            state = getattr(error.orig, "sqlstate", None) or ""
            if error.connection_invalidated or state.startswith(PASSING):
                raise StoreDown(cause_of(error)) from None
            raise

    async def noted_format(self) -> str | None:
        return await self.read(_noted_format)

    async def read(self, work: Callable[[SyncConnection], Returned]) -> Returned:
        snapshots = self._engine.execution_options(isolation_level="REPEATABLE READ")
        async with self._explained(), snapshots.begin() as connection:
            return await connection.run_sync(work)

    async def alone(self, work: Callable[[SyncConnection], Returned]) -> Returned:
        async with self._explained(), self._engine.begin() as connection:
            await connection.execute(select(func.pg_advisory_xact_lock(_ALL_TABLES)))
            return await connection.run_sync(work)

    async def scrub(self) -> None:
        """Autovacuum does that, in its own time."""

    async def aclose(self) -> None:
        if self._keeping:
            self._keeping.cancel()
        await self._engine.dispose()
        if self._holder:
            self._holder.terminate()

    async def connect(self, **options: object) -> Any:
        """An asyncpg connection, outside the pool."""
        if self.application:
            options["server_settings"] = {"application_name": self.application}
        return await asyncpg.connect(
            self._address, ssl=self._tls, timeout=10, command_timeout=_PATIENCE, **options
        )

    async def _take(self, name: str) -> bool:
        connection = await self.connect()
        try:
            await connection.execute(_KEEPALIVE)
            if await _lock_lease(connection, name, self.share):
                self._holder, connection = connection, None
        finally:
            if connection:
                connection.terminate()
        return connection is None

    @_until_reached
    async def _outwait_outage(self) -> None:
        (await self.connect()).terminate()
        await asyncio.sleep(_HEAD_START)

    async def _keep(self, name: str) -> None:
        """A lease dies with its connection, so it is taken again when the server returns."""
        while True:
            with suppress(*UNREACHED):
                while True:
                    for _ in range(int(_HEARTBEAT / LEASE_POLL)):
                        if not self._holder.is_closed():
                            await asyncio.sleep(LEASE_POLL)
                    await self._holder.execute("SELECT 1", timeout=_HEARTBEAT * 2)
            self._holder.terminate()
            if not await self._take_again(name):
                self.superseded.set()
                return

    async def _take_again(self, name: str) -> bool:
        # The server may take a while to notice that the old connection, and its lease, are dead.
        take = _until_reached(self._take)
        for _ in range(int(35 / LEASE_POLL)):
            if await take(name):
                await self._engine.dispose()
                return True
            await asyncio.sleep(LEASE_POLL)
        return False

    @asynccontextmanager
    async def _explained(self) -> AsyncIterator[None]:
        try:
            yield
        except (*UNREACHED, DBAPIError, ValueError) as error:
            refusal = Refusal("database.not_opened", name=self.name, cause=self._why(error))
            raise StoreError(refusal) from error

    def _why(self, error: Exception) -> Refusal:
        words = cause_of(error)
        if name := next((name for name in self._options if f'parameter "{name}"' in words), None):
            return Refusal("database.unknown_option", name=name)
        if state := getattr(getattr(error, "orig", error), "sqlstate", None):
            return Refusal(_CAUSES.get(state, "database.postgres_refused"), words=words)
        if "sslmode" in words or "rejected SSL" in words:
            return Refusal("database.bad_sslmode")
        if isinstance(error, ValueError) and not isinstance(error, OSError):
            return Refusal("database.bad_options")
        return causes.of_connection(error)


async def _lock_lease(connection: Any, name: str, share: Share | None) -> bool:
    async def lock(key: str, kind: str = "") -> bool:
        query = f"SELECT pg_try_advisory_lock{kind}($1)"
        return bool(await connection.fetchval(query, _number(f"={key}")))

    if share is None:
        return await lock(name)
    await connection.execute("SELECT pg_advisory_lock_shared($1, $2)", _PARTS, share.of)
    if await connection.fetchval(_OTHERWISE_DIVIDED, _PARTS, share.of):
        return False
    return await lock(name, "_shared") and all([await lock(f"{name} {n}") for n in share.parts])


def cause_of(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0] or type(error).__name__


def _noted_format(db: SyncConnection) -> str | None:
    if not inspect(db).has_table("alembic_version"):
        return None
    return db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
