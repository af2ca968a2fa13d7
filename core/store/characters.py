"""People's own characters, and which of them each chat plays."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from core.messages import Chat, Person
from core.store import schema as sql
from core.store.backend import Queries
from core.store.records import OwnedCharacter, Roster, TableSettings

ANY_RULES = ""  # In place of a pack's id.

_own, _roster = sql.characters.c, sql.rosters.c
_LISTED = (
    select(_own.id, _own.pack, _own.name)
    .filter_by(person=bindparam("key"))
    .order_by(_own.made_at, _own.id)
)
_IN_CHAT = select(_roster.data).filter_by(chat=bindparam("chat"), pack=bindparam("pack"))
_NAMES = select(_own.id, _own.name).where(_own.id.in_(bindparam("ids")))


class Listed(NamedTuple):
    id: str
    pack: str
    name: str


class Characters(Queries):
    """Whatever reads a character first locks its owner's, since several tables share them."""

    async def get(self, owner: Person, id: str) -> OwnedCharacter | None:
        """None if it has been deleted, or is someone else's."""
        if not id:
            return None
        await self._lock(owner)
        data = await self._db.get(_own.data, id=id, person=owner.key)
        return OwnedCharacter.model_validate_json(data) if data else None

    async def listed(self, owner: Person) -> list[Listed]:
        """Under all rules, the oldest first."""
        await self._lock(owner)
        return [Listed(*row) for row in await self._db.execute(_LISTED, {"key": owner.key})]

    async def awaiting_choice(self, owner: Person) -> list[OwnedCharacter]:
        waits = _own.data.contains('"homecomings":[{')
        query = select(_own.data).filter_by(person=owner.key).where(waits)
        return await self._db.records(OwnedCharacter, query)

    async def put(self, own: OwnedCharacter) -> None:
        columns = own.model_dump(include={"id", "pack", "name", "made_at"})
        row = {**columns, "person": own.owner, "data": own.model_dump_json()}
        await self._db.put(sql.characters, row)

    async def remove(self, id: str) -> None:
        """Rosters may still hold its id, which then stands for nothing."""
        await self._db.delete(sql.characters, id=id)

    async def roster(self, chat: Chat, pack: str, person: Person) -> Roster:
        data = await self._db.get(_roster.data, chat=chat.key, pack=pack, person=person.key)
        stored = Roster.model_validate_json(data) if data else Roster(person=person)
        return stored.but(person=person)

    async def save_roster(self, chat: Chat, pack: str, roster: Roster) -> None:
        key = {"chat": chat.key, "pack": pack, "person": roster.person.key}
        await self._db.put(sql.rosters, key | {"data": roster.model_dump_json()})

    async def current(self, chat: Chat, pack: str, person: Person) -> OwnedCharacter | None:
        return await self.get(person, (await self.roster(chat, pack, person)).current)

    async def nickname(self, chat: Chat, person: Person) -> str:
        return (await self.roster(chat, ANY_RULES, person)).nickname

    async def set_nickname(self, chat: Chat, person: Person, name: str) -> None:
        await self.save_roster(chat, ANY_RULES, Roster(person=person, nickname=name))

    async def players(self, chat: Chat, pack: str) -> list[tuple[Person, str]]:
        """Each with the name of their current character, if it has one."""
        rosters = await self._db.records(Roster, _IN_CHAT, {"chat": chat.key, "pack": pack})
        rows = await self._db.execute(_NAMES, {"ids": [each.current for each in rosters]})
        names = {row.id: row.name for row in rows}
        return [(each.person, names.get(each.current, "")) for each in rosters]

    async def chats_of(self, person: Person) -> list[Chat]:
        """The shared ones in which they have had a character."""
        query = select(sql.tables.c.data).where(
            sql.tables.c.chat.in_(select(_roster.chat).filter_by(person=person.key))
        )
        tables = await self._db.records(TableSettings, query.order_by(sql.tables.c.chat))
        return [each.chat for each in tables if not each.chat.private]

    async def plays_elsewhere(self, own: OwnedCharacter, here: Chat) -> bool:
        """Whether it is the current character in another shared chat."""
        shared = _roster.chat.startswith(f"{here.platform}:chat:") & (_roster.chat != here.key)
        query = select(_roster.data).filter_by(person=own.owner, pack=own.pack).where(shared)
        return any(each.current == own.id for each in await self._db.records(Roster, query))

    async def _lock(self, owner: Person) -> None:
        await self._db.lock(f"characters of {owner.key}")
