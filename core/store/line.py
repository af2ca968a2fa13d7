"""A process's own connection to Postgres, on which it listens to the others and speaks to them.

It stands outside the pool, so it works while every transaction waits for a lock.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import asyncpg

from core.store.backend import StoreDown
from core.store.postgres import PASSING, UNREACHED, Postgres, cause_of

_PATIENCE = 10  # Seconds, for one use.


class Line:
    """It connects again when it is next used. What was said meanwhile is lost."""

    def __init__(self, database: Postgres) -> None:
        self.listeners: dict[str, Callable[[str], None]] = {}  # By channel. Set them before use.
        self.on_return: Callable[[], object] = lambda: None
        self._database = database
        self._connection: Any = None
        self._in_use = asyncio.Lock()

    @asynccontextmanager
    async def used(self) -> AsyncIterator[Any]:
        """An asyncpg connection. Whatever is not a passing fault is raised as asyncpg's own."""
        async with self._in_use:
            try:
                async with asyncio.timeout(_PATIENCE):
                    if self._connection is None or self._connection.is_closed():
                        await self._connect()
                    yield self._connection
            except (*UNREACHED, asyncpg.InternalClientError) as error:
                state = getattr(error, "sqlstate", None)
                if state and not state.startswith(PASSING) and self._is_open:
                    raise
                self.close()
                raise StoreDown(cause_of(error)) from None

    async def fetch(self, query: str, *values: object) -> list[Any]:
        async with self.used() as connection:
            return [*await connection.fetch(query, *values)]

    def close(self) -> None:
        if self._connection:
            self._connection.terminate()

    @property
    def _is_open(self) -> bool:
        return self._connection is not None and not self._connection.is_closed()

    async def _connect(self) -> None:
        connection = await self._database.connect()
        try:
            for channel in self.listeners:
                await connection.add_listener(channel, self._hear)
        except BaseException:
            connection.terminate()
            raise
        before, self._connection = self._connection, connection
        if before:
            self.on_return()

    def _hear(self, _connection: object, _pid: int, channel: str, payload: str) -> None:
        self.listeners[channel](payload)
