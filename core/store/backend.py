"""What the store needs from a database, and the ways in which that can fail."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from functools import cache
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypeVar

from pydantic import BaseModel
from sqlalchemy import Column, Executable, Integer, Table, bindparam, delete, insert, select
from sqlalchemy import Connection as SyncConnection

from core.locales import Refusal

Returned = TypeVar("Returned")
Record = TypeVar("Record", bound=BaseModel)

LEASE_POLL = 0.25  # Seconds.


class StoreError(Exception):
    """A database that cannot be used, in words for the operator."""

    @property
    def refusal(self) -> Refusal:
        """For any language. A passing fault has only the database's own words."""
        cause = self.args[0]
        return cause if isinstance(cause, Refusal) else Refusal("database.down", words=cause)


class StoreDown(StoreError):
    """A full disk, a lost server or another passing fault. The same work may succeed later."""


class Share(NamedTuple):
    """Some `parts` of a lease, counted from 0. Other processes may hold the rest."""

    parts: tuple[int, ...]
    of: int


Values = Mapping[str, Any] | Sequence[Mapping[str, Any]]
OnConflict = Literal["replace", "keep", "add"]


class Connection(ABC):
    """Build a statement once if it runs on every turn: compiling costs more than running.

    `get`, `insert`, `put` and `delete` do that for their callers.
    """

    dialect_insert: ClassVar[Callable[[Table], Any]]  # It knows ON CONFLICT.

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
        rows = await self.execute(statement, values)
        return rows[0][0] if rows else None

    async def get(self, column: Column[Any], /, **key: object) -> Any:
        return await self.scalar(_select(column, *key), key)

    async def records(
        self, kind: type[Record], query: Executable, values: Values | None = None
    ) -> list[Record]:
        return [kind.model_validate_json(data) for (data,) in await self.execute(query, values)]

    async def insert(self, table: Table, rows: Values) -> None:
        if rows:
            await self.execute(_insert(table), rows)

    async def put(
        self, table: Table, rows: Values, old: OnConflict = "replace", key: tuple[str, ...] = ()
    ) -> None:
        """Insert whole rows. `old` says what becomes of one with the same `key`, or primary key."""
        await self.execute(_upsert(type(self).dialect_insert, table, old, key), rows)

    async def delete(self, table: Table, /, **where: object) -> None:
        await self.execute(_delete(table, *where), where)


class Queries:
    """Those on one subject, within one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._db = connection


def storable(row: Mapping[Any, Any]) -> dict[str, Any]:
    """Postgres has no NUL in text, and a model or a card may write one."""
    return {k: v.replace("\0", "") if isinstance(v, str) else v for k, v in row.items()}


_insert = cache(insert)


@cache
def _select(column: Column[Any], *by: str) -> Executable:
    return select(column).filter_by(**{name: bindparam(name) for name in by})


@cache
def _delete(table: Table, *by: str) -> Executable:
    return delete(table).filter_by(**{name: bindparam(name) for name in by})


@cache
def _upsert(
    insert: Callable[[Table], Any], table: Table, old: OnConflict, key: tuple[str, ...]
) -> Any:
    statement = insert(table)
    if old == "keep":
        return statement.on_conflict_do_nothing()
    values = (each for each in table.c if not (each.primary_key or each.name in key))
    given = {each: statement.excluded[each.name] for each in values}
    summed = {each.name for each in given if old == "add" and isinstance(each.type, Integer)}
    changes = {each.name: each + new if each.name in summed else new for each, new in given.items()}
    return statement.on_conflict_do_update(index_elements=key or table.primary_key, set_=changes)


class Backend(Protocol):
    name: str  # With no password in it.
    superseded: asyncio.Event  # Another process took the lease while the database was away.

    async def noted_format(self) -> str | None:
        """The last migration's number, as Alembic has noted it. Ask this first: it connects."""

    async def try_lease(self, name: str) -> bool:
        """Take a lock that lasts until `aclose`, or until this process dies."""

    def begin(self) -> AbstractAsyncContextManager[Connection]: ...

    async def read(self, work: Callable[[SyncConnection], Returned]) -> Returned:
        """Run `work` on one snapshot, while others go on writing."""

    async def alone(self, work: Callable[[SyncConnection], Returned]) -> Returned:
        """Run `work` in one transaction, while every table waits."""

    async def scrub(self) -> None:
        """Leave as little as can be of the rows that were just deleted."""

    async def aclose(self) -> None: ...
