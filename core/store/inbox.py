"""Inputs on their way in. Of a finished one only the id is kept, to know a repeat by."""

from collections.abc import Sequence
from typing import Literal

from sqlalchemy import bindparam, select, update

from core.messages import Chat, Input
from core.store import schema as sql
from core.store.backend import Connection
from core.world.turn import Action

Status = Literal["new", "waiting", "done"]
"""Stored but not handled; handled, and waiting on the table's turn; finished."""

_in = sql.inbox.c
_IN_CHAT = _in.chat == bindparam("in_chat")
_FINISH = update(sql.inbox).where(_IN_CHAT).values(status="done", data=None, action=None)
_FINISH_ONE = _FINISH.where(_in.id == bindparam("input"))
_FINISH_COMMANDS = _FINISH.where(_in.status == "waiting", _in.action.is_(None))
_ACTIONS = (
    select(_in.action)
    .where(_in.status == "waiting", _IN_CHAT, _in.action.is_not(None))
    .order_by(_in.seq)
)
_UNFINISHED = (
    select(_in.data)
    .where(_in.platform == bindparam("on"), _in.status.in_(("new", "waiting")))
    .order_by(_in.seq)
)


class Inbox:
    def __init__(self, connection: Connection) -> None:
        self._db = connection
        self.finished: list[tuple[Chat, str]] = []  # In this transaction.

    async def status(self, input: Input) -> Status | None:
        status: Status | None = await self._db.get(_in.status, chat=input.chat.key, id=input.id)
        return status

    async def accept(self, input: Input) -> None:
        """Store an input, unless its id has been seen."""
        await self._db.put(sql.inbox, _row(input, "new"), old="keep")

    async def put(self, input: Input, status: Status, action: Action | None = None) -> None:
        await self._db.put(sql.inbox, _row(input, status, action), key=("chat", "id"))

    async def finish(self, chat: Chat, ids: Sequence[str]) -> None:
        for id in ids:
            await self._db.execute(_FINISH_ONE, {"in_chat": chat.key, "input": id})
            self.finished.append((chat, id))

    async def finish_commands(self, chat: Chat) -> None:
        """Those that woke the table, and waited to see what came of it."""
        await self._db.execute(_FINISH_COMMANDS, {"in_chat": chat.key})

    async def actions(self, chat: Chat) -> list[Action]:
        return await self._db.records(Action, _ACTIONS, {"in_chat": chat.key})

    async def unfinished(self, platform: str) -> list[Input]:
        return await self._db.records(Input, _UNFINISHED, {"on": platform})


def _row(input: Input, status: Status, action: Action | None = None) -> dict[str, str | None]:
    return {
        "platform": input.chat.platform,
        "chat": input.chat.key,
        "id": input.id,
        "status": status,
        "data": None if status == "done" else input.model_dump_json(),
        "action": action.model_dump_json() if action else None,
    }
