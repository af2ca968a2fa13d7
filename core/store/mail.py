"""Inputs on their way in, outputs on their way out, and the buttons on offer."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from core.messages import Chat, Input
from core.store import schema as sql
from core.store.connection import Connection
from core.store.records import Letter, Offer
from core.world.turn import Action

Status = Literal["new", "waiting", "done"]
"""Stored but not handled; handled, and waiting on the table's turn; finished."""

# Built once, as they run on every turn.
_in = sql.inbox.c
_IN_CHAT = _in.chat == bindparam("in_chat")
_ACCEPT = insert(sql.inbox)
_STATUS = select(_in.status).where(_IN_CHAT, _in.id == bindparam("input"))
_MARK = update(sql.inbox).where(_IN_CHAT, _in.id == bindparam("input"))
_ACTIONS = (
    select(_in.action)
    .where(_in.status == "waiting", _IN_CHAT, _in.action.is_not(None))
    .order_by(_in.seq)
)
_POST = insert(sql.outbox)
_WAITING = select(sql.outbox).filter_by(chat=bindparam("key")).order_by(sql.outbox.c.seq)
_DELIVERED = delete(sql.outbox).filter_by(seq=bindparam("key"))
_OFFER = insert(sql.offers)


class Inbox:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def accept(self, input: Input) -> Status:
        """Store an input unless its id has been seen, and say how far it has got."""
        await self._db.lock(input.chat.key)
        if status := await self.status(input):
            return status
        row = {"platform": input.chat.platform, "chat": input.chat.key, "id": input.id}
        await self._db.execute(_ACCEPT, row | {"status": "new", "data": input.model_dump_json()})
        return "new"

    async def status(self, input: Input) -> Status | None:
        which = {"in_chat": input.chat.key, "input": input.id}
        status: Status | None = await self._db.scalar(_STATUS, which)
        return status

    async def hold(self, input: Input, action: Action | None) -> None:
        row = {"status": "waiting", "action": action and action.model_dump_json()}
        await self._db.execute(_MARK, {"in_chat": input.chat.key, "input": input.id, **row})

    async def finish(self, chat: Chat, ids: Sequence[str]) -> None:
        """Only the id is kept, to know a repeat by."""
        row = {"in_chat": chat.key, "status": "done", "data": None, "action": None}
        for id in ids:
            await self._db.execute(_MARK, {"input": id, **row})

    async def forget(self, input: Input) -> None:
        await self._db.execute(delete(sql.inbox).filter_by(chat=input.chat.key, id=input.id))

    async def finish_waiting(self, chat: Chat) -> None:
        await self._db.execute(
            update(sql.inbox).filter_by(status="waiting", chat=chat.key),
            {"status": "done", "data": None},
        )

    async def actions(self, chat: Chat, limit: int | None = None) -> list[Action]:
        rows = await self._db.scalars(_ACTIONS, {"in_chat": chat.key})
        return [Action.model_validate_json(data) for data in rows[:limit]]

    async def unfinished(self, platform: str) -> list[Input]:
        query = select(sql.inbox.c.data).filter_by(platform=platform).order_by(sql.inbox.c.seq)
        rows = await self._db.scalars(query.where(sql.inbox.c.status.in_(("new", "waiting"))))
        return [Input.model_validate_json(data) for data in rows]


class Waiting(NamedTuple):
    seq: int
    reported: bool
    letter: Letter


class Outbox:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def add(self, letters: Sequence[Letter]) -> None:
        rows = [
            {
                "platform": letter.output.to.platform,
                "chat": letter.output.to.key,
                "entry": letter.entry,
                "reported": False,
                "data": letter.model_dump_json(),
            }
            for letter in letters
        ]
        if rows:
            await self._db.execute(_POST, rows)

    async def waiting(self, chat: Chat) -> list[Waiting]:
        return [
            Waiting(row.seq, row.reported, Letter.model_validate_json(row.data))
            for row in await self._db.execute(_WAITING, {"key": chat.key})
        ]

    async def chats(self, platform: str) -> set[Chat]:
        rows = await self._db.scalars(select(sql.outbox.c.data).filter_by(platform=platform))
        return {Letter.model_validate_json(data).output.to for data in rows}

    async def remove(self, seq: int) -> None:
        await self._db.execute(_DELIVERED, {"key": seq})

    async def note_sent_dm(self, entry: str) -> None:
        await self._db.execute(insert(sql.sent_dms), {"entry": entry})

    async def mark_reported(self, seqs: Sequence[int]) -> None:
        await self._db.execute(
            update(sql.outbox).where(sql.outbox.c.seq.in_(seqs)), {"reported": True}
        )


class Offers:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def add(self, offers: Sequence[Offer]) -> None:
        if rows := [
            {"id": offer.id, "chat": offer.chat.key, "data": offer.model_dump_json()}
            for offer in offers
        ]:
            await self._db.execute(_OFFER, rows)

    async def get(self, id: str) -> Offer | None:
        data = await self._db.scalar(select(sql.offers.c.data).filter_by(id=id))
        return Offer.model_validate_json(data) if data else None

    async def take(self, offer: Offer, press: Input) -> bool:
        """False if this person has taken the offer already, by another press."""
        key = {"offer": offer.id, "person": press.sender.key}
        earlier = await self._db.scalar(select(sql.presses.c.input).filter_by(**key))
        if earlier is None:
            await self._db.execute(insert(sql.presses), key | {"input": press.id})
        return earlier in (None, press.id)
