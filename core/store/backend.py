"""What the store needs from a database, and the ways in which that can fail."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from functools import cache
from typing import Any, ClassVar, Literal, Protocol, TypeVar

from sqlalchemy import Connection as SyncConnection
from sqlalchemy import Executable, Table

Returned = TypeVar("Returned")

LEASE_POLL = 0.25  # Seconds.


class StoreError(Exception):
    """A database that cannot be used, in words for the operator."""


class StoreDown(StoreError):
    """A full disk, a lost server or another passing fault. The same work may succeed later."""


Values = Mapping[str, Any] | Sequence[Mapping[str, Any]]
OnConflict = Literal["replace", "keep", "add"]


class Connection(ABC):
    """Build a statement once if it runs on every turn: compiling costs more than running."""

    insert: ClassVar[Callable[[Table], Any]]  # The dialect's own, which knows ON CONFLICT.

    @abstractmethod
    async def execute(self, statement: Executable, values: Values | None = None) -> Sequence[Any]:
        """A query's rows, as named tuples. A write's failure may be raised by a later call."""

    @abstractmethod
    async def lock(self, key: str) -> None:
        """Keep out every other transaction that locks `key`, until this one ends."""

    async def execute_last(self, statement: Executable, values: Values) -> Sequence[Any]:
        """For a query after which the transaction does nothing but commit."""
        return await self.execute(statement, values)

    async def scalar(self, statement: Executable, values: Values | None = None) -> Any:
        return next(iter(await self.scalars(statement, values)), None)

    async def scalars(self, statement: Executable, values: Values | None = None) -> list[Any]:
        return [row[0] for row in await self.execute(statement, values)]

    async def put(
        self, table: Table, rows: Values, old: OnConflict = "replace", key: tuple[str, ...] = ()
    ) -> None:
        """Insert whole rows. `old` says what becomes of one with the same `key`, or primary key."""
        await self.execute(_upsert(type(self).insert, table, old, key), rows)


def storable(row: Mapping[Any, Any]) -> dict[str, Any]:
    """Postgres has no NUL in text, and a model or a card may write one."""
    return {k: v.replace("\0", "") if isinstance(v, str) else v for k, v in row.items()}


@cache
def _upsert(
    insert: Callable[[Table], Any], table: Table, old: OnConflict, key: tuple[str, ...]
) -> Any:
    statement = insert(table)
    if old == "keep":
        return statement.on_conflict_do_nothing()
    values = (each for each in table.c if not (each.primary_key or each.name in key))
    given = {each: statement.excluded[each.name] for each in values}
    changes = {each.name: each + new if old == "add" else new for each, new in given.items()}
    return statement.on_conflict_do_update(index_elements=key or table.primary_key, set_=changes)


class Backend(Protocol):
    name: str  # With no password in it.
    superseded: asyncio.Event  # Another process took the lease while the database was away.

    async def try_lease(self, name: str) -> bool:
        """Take a lock that lasts until `close`, or until this process dies."""

    def begin(self) -> AbstractAsyncContextManager[Connection]: ...

    async def read(self, work: Callable[[SyncConnection], Returned]) -> Returned:
        """Run `work` on one snapshot, while others go on writing."""

    async def alone(self, work: Callable[[SyncConnection], Returned]) -> Returned:
        """Run `work` in one transaction, while every table waits."""

    async def scrub(self) -> None:
        """Leave as little as can be of the rows that were just deleted."""

    async def close(self) -> None: ...
