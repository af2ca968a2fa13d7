"""What the operator has set from chat, and the tokens that are spent each day."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Column, ScalarSelect, bindparam, delete, func, select

from core.messages import Person
from core.store import schema as sql
from core.store.backend import Queries
from core.store.shelf import Shelf

DAY = 24 * 3600

_usage, _spending = sql.usage.c, sql.spending.c


def _total(column: Column[Any], **by: str) -> ScalarSelect[Any]:
    values: dict[str, Any] = {name: bindparam(parameter) for name, parameter in by.items()}
    return select(func.sum(column)).filter_by(day=bindparam("on"), **values).scalar_subquery()


_SPENT = select(
    _total(_usage.tokens, chat="at").label("chat"),
    _total(_usage.cached, chat="at").label("cached"),
    _total(_spending.tokens, server="within").label("server"),
    _total(_spending.tokens, server="within", person="by").label("member"),
    _total(_usage.tokens).label("everywhere"),
)
_MODEL_CHOICES = select(sql.model_choices)
_FORGET = delete(sql.spending).where(_spending.day < bindparam("before"))


class Spent(NamedTuple):
    """Tokens, in one day."""

    chat: int
    cached: int  # Of the chat's.
    server: int
    member: int  # One person's, in that server.
    everywhere: int


class Ledger(Queries):
    async def has_pass(self, keys: Collection[str]) -> bool:
        return any([await self._db.get(sql.passes.c.key, key=key) for key in keys])

    async def set_pass(self, key: str, held: bool) -> None:
        if held:
            await self._db.put(sql.passes, {"key": key}, old="keep")
        else:
            await self._db.delete(sql.passes, key=key)

    async def model_choices(self) -> dict[str, str]:
        return {row.role: row.name for row in await self._db.execute(_MODEL_CHOICES)}

    async def choose_model(self, role: str, name: str | None) -> None:
        await self._db.delete(sql.model_choices, role=role)
        if name:
            await self._db.insert(sql.model_choices, {"role": role, "name": name})

    async def spend(self, day: int, chat: str, tokens: int, cached: int) -> None:
        row = {"day": day, "chat": chat, "tokens": tokens, "cached": cached}
        await self._db.put(sql.usage, row, old="add")

    async def bill(self, day: int, server: str, person: Person, tokens: int) -> None:
        row = {"day": day, "server": server, "person": person.digest, "name": person.name}
        await self._db.put(sql.spending, row | {"tokens": tokens}, old="add")

    async def spent(self, day: int, chat: str, server: str, person: Person) -> Spent:
        values = {"on": day, "at": chat, "within": server, "by": person.digest}
        (row,) = await self._db.execute(_SPENT, values)
        return Spent(*(int(each or 0) for each in row))

    async def add_voice(self, day: int, chat: str, tokens: int) -> None:
        """The part of a chat's tokens that was for voice notes. Only the latest day is kept."""
        count = f"{day} {await self.spent_on_voice(day, chat) + tokens}"
        await Shelf(self._db).put(chat, "count", "voice", count.encode())

    async def spent_on_voice(self, day: int, chat: str) -> int:
        on, tokens = (await Shelf(self._db).get(chat, "count", "voice") or b"0 0").split()
        return int(tokens) if int(on) == day else 0

    async def spenders(self, day: int, server: str, limit: int) -> list[tuple[str, int]]:
        """Names and tokens, the largest first."""
        query = select(_spending.name, _spending.tokens).filter_by(day=day, server=server)
        rows = await self._db.execute(query.order_by(-_spending.tokens).limit(limit))
        return [(name, tokens) for name, tokens in rows]

    async def forget_before(self, day: int) -> None:
        await self._db.execute(_FORGET, {"before": day})
