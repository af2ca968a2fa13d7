"""SQLite, through aiosqlite: one connection, and one transaction at a time."""

import asyncio
import sqlite3
from collections import namedtuple
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import aiosqlite
from filelock import FileLock, Timeout
from sqlalchemy import Connection as SyncConnection
from sqlalchemy import Executable, NullPool
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from core.locales import Refusal, causes
from core.store.backend import Connection, Returned, StoreDown, StoreError, Values

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncConnection

# Takes the write lock at once, so that another process cannot slip in between a read and a write.
_BEGIN = "BEGIN IMMEDIATE"
_CAUSES = {
    "CANTOPEN": "database.no_access",
    "READONLY": "causes.not_permitted",
    "NOTADB": "database.not_a_database",
    "CORRUPT": "database.damaged",
    "BUSY": "database.busy",
    "FULL": "causes.disk_full",
}
_PASSING = tuple(f"SQLITE_{each}" for each in ("FULL", "IOERR", "BUSY", "READONLY", "CANTOPEN"))
_DIALECT = sqlite.dialect(paramstyle="named")
_SETTINGS = """
PRAGMA journal_mode=WAL;
-- In WAL mode this survives a crash of the program; a power cut may lose the last moments.
PRAGMA synchronous=NORMAL;
PRAGMA cache_size=-32000;  -- KiB. A long game's indexes outgrow the default.
PRAGMA secure_delete=ON;
"""
_FORMAT_TABLE = "SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'"


class SqliteConnection(Connection):
    """SQLAlchemy only compiles the statements: running them would cost five times as much.

    A trip to the driver's thread costs more than a statement, and every table waits for it. So
    writes travel with the next read, or with the commit.
    """

    dialect_insert = sqlite.insert

    def __init__(self, driver: aiosqlite.Connection) -> None:
        self._driver = driver
        self._unsent: list[tuple[str, Values]] = [(_BEGIN, {})]
        self._committed = False

    async def execute(self, statement: Executable, values: Values | None = None) -> Sequence[Any]:
        self._queue(statement, values or {})
        return () if statement.is_dml else await self._send()

    async def execute_last(self, statement: Executable, values: Values) -> Sequence[Any]:
        self._queue(statement, values)
        return await self.commit()

    async def lock(self, key: str) -> None:
        """There is only ever one writer."""

    async def commit(self) -> Sequence[Any]:
        if self._committed:
            return ()
        self._committed = True
        self._unsent.append(("COMMIT", {}))
        return await self._send()

    def _queue(self, statement: Executable, values: Values) -> None:
        assert not self._committed
        given = values[0] if isinstance(values, Sequence) else values
        compiled, constants = _compiled(statement, tuple(given))
        if isinstance(values, Sequence):
            self._unsent.append((compiled.string, values))
        elif compiled.post_compile_params:  # A list of values, each of which needs a parameter.
            expanded = compiled.construct_expanded_state(given)
            self._unsent.append((expanded.statement, expanded.parameters))
        else:
            self._unsent.append((compiled.string, {**constants, **given}))

    async def _send(self) -> Sequence[Any]:
        """aiosqlite has no public way to run several statements in one trip."""
        statements, self._unsent = self._unsent, []
        driver: Any = self._driver
        rows: Sequence[Any] = await driver._execute(_run_all, driver._conn, statements)
        return rows


def _run_all(db: sqlite3.Connection, statements: list[tuple[str, Any]]) -> list[Any]:
    """Returns the rows of the query among them."""
    rows = []
    for text, values in statements:
        cursor = (db.execute if isinstance(values, Mapping) else db.executemany)(text, values)
        if cursor.description:
            rows = [*map(_row_type(cursor.description)._make, cursor.fetchall())]
    return rows


class Sqlite:
    def __init__(self, path: Path, name: str | None = None) -> None:
        self.path = path
        self.name = name or str(path)
        self.superseded = asyncio.Event()
        self._writer = asyncio.Lock()
        self._lease: FileLock | None = None
        self._driver: Any = None  # The connection, as aiosqlite has it.
        self._connection: AsyncConnection | None = None

    async def noted_format(self) -> str | None:
        with self._explained():
            driver = await self._open()
            if not await driver.execute_fetchall(_FORMAT_TABLE):
                return None
            rows = await driver.execute_fetchall("SELECT version_num FROM alembic_version")
        return next((found for (found,) in rows), None)

    async def connection(self) -> "AsyncConnection":
        """As SQLAlchemy has it, for migrations and backups. Play needs none of that."""
        from sqlalchemy.ext.asyncio import create_async_engine  # Slow to import.

        if self._connection is None:
            engine = create_async_engine(
                "sqlite+aiosqlite://",
                async_creator=self._open,
                hide_parameters=True,  # They hold secrets and story, which must not reach a log.
                poolclass=NullPool,
            )
            with self._explained():
                self._connection = await engine.connect()
        return self._connection

    async def try_lease(self, name: str) -> bool:
        # The system lets go of a file lock the moment that its holder dies.
        self._lease = self._lease or FileLock(f"{self.path.resolve()}-{name}.lock")
        with self._explained(), suppress(Timeout):
            self._lease.acquire(blocking=False)
        return self._lease.is_locked

    @asynccontextmanager
    async def begin(self) -> AsyncIterator[Connection]:
        async with self._writer:
            try:
                yield (connection := SqliteConnection(self._driver))
                await connection.commit()
            except BaseException as error:
                await self._driver.rollback()
                if getattr(error, "sqlite_errorname", "").startswith(_PASSING):
                    raise StoreDown(str(error)) from None
                raise

    async def read(self, work: Callable[[SyncConnection], Returned]) -> Returned:
        return await self._run("BEGIN", work)

    async def alone(self, work: Callable[[SyncConnection], Returned]) -> Returned:
        return await self._run(_BEGIN, work)

    async def scrub(self) -> None:
        async with self._writer:  # The log still holds the pages as they were.
            await self._driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def keep_copy(self, copy: Path) -> None:
        try:
            copy.touch(0o600)  # noqa: ASYNC240
            async with aiosqlite.connect(copy) as target:
                await self._driver.backup(target)
        except (OSError, sqlite3.Error) as error:
            refusal = Refusal("database.not_kept", name=self.name, cause=_cause(error))
            raise StoreError(refusal) from error

    async def aclose(self) -> None:
        if self._connection:
            await self._connection.close()
        if self._driver:
            await self._driver.close()
        if self._lease:
            self._lease.release()

    async def _open(self) -> Any:
        if self._driver is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(0o600)  # It holds every secret.
            # A failure in aiosqlite's thread may outlast the loop, and print a traceback.
            sqlite3.connect(self.path).close()
            # The store opens transactions itself. Each length of a list is another statement.
            opening = aiosqlite.connect(self.path, isolation_level=None, cached_statements=512)
            opening._thread.daemon = True  # Or a program that fails to close it could never end.
            self._driver = await opening
            await self._driver.executescript(_SETTINGS)
        return self._driver

    async def _run(self, begin: str, work: Callable[[SyncConnection], Returned]) -> Returned:
        async with self._writer:
            connection = await self.connection()
            with self._explained():
                async with connection.begin():
                    await connection.exec_driver_sql(begin)
                    return await connection.run_sync(work)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, DBAPIError, sqlite3.Error) as error:
            refusal = Refusal("database.not_opened", name=self.name, cause=_cause(error))
            raise StoreError(refusal) from error


def _cause(error: Exception) -> Refusal:
    if isinstance(error, OSError):
        return causes.of_system(error)
    code = getattr(getattr(error, "orig", error), "sqlite_errorname", "SQLITE_ERROR")
    return Refusal(_CAUSES.get(code.split("_")[1], "database.sqlite_refused"), code=code)


@lru_cache(maxsize=256)
def _compiled(statement: Any, given: tuple[str, ...]) -> tuple[Any, dict[str, Any]]:
    compiled = statement.compile(dialect=_DIALECT, column_keys=[*given])
    return compiled, compiled.params


@cache
def _row_type(columns: Any) -> Any:
    return namedtuple("Row", [name for name, *_ in columns], rename=True)
