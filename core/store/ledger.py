"""What the operator has set from chat, and the tokens that each chat has spent each day."""

from collections.abc import Collection, Mapping

from sqlalchemy import bindparam, func, select

from core.store import schema as sql
from core.store.backend import Queries

DAY = 24 * 3600

_usage = sql.usage.c
_SPENT = select(
    func.coalesce(func.sum(_usage.tokens).filter(_usage.chat == bindparam("at")), 0),
    func.coalesce(func.sum(_usage.tokens), 0),
).where(_usage.day == bindparam("on"))


class Ledger(Queries):
    async def has_pass(self, keys: Collection[str]) -> bool:
        query = select(sql.passes.c.key).where(sql.passes.c.key.in_(keys))
        return await self._db.scalar(query) is not None

    async def set_pass(self, key: str, held: bool) -> None:
        if held:
            await self._db.put(sql.passes, {"key": key}, old="keep")
        else:
            await self._db.delete(sql.passes, key=key)

    async def model_choices(self) -> dict[str, str]:
        return {row.role: row.name for row in await self._db.execute(select(sql.model_choices))}

    async def choose_model(self, role: str, name: str | None) -> None:
        await self._db.delete(sql.model_choices, role=role)
        if name:
            await self._db.insert(sql.model_choices, {"role": role, "name": name})

    async def spend(self, amounts: Mapping[tuple[int, str], int]) -> None:
        """`amounts` is by day and chat."""
        # In order, so that two transactions never wait for each other's rows.
        rows = [{"day": d, "chat": c, "tokens": n} for (d, c), n in sorted(amounts.items())]
        if rows:
            await self._db.put(sql.usage, rows, old="add")

    async def spent(self, day: int, chat: str) -> tuple[int, int]:
        """In this chat, and in all."""
        ((here, everywhere),) = await self._db.execute(_SPENT, {"on": day, "at": chat})
        return int(here), int(everywhere)
