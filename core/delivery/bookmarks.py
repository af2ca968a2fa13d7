"""What adapters note about a chat, such as the id of its pinned card."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from core.messages import Chat
from core.store import Store, Transaction

_KIND = "bookmark"


class Bookmarks:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known = store.recent.bookmarks
        self._unsaved: dict[Chat, dict[str, str]] = {}

    async def get(self, chat: Chat, name: str) -> str | None:
        return (await self._of(chat)).get(name) or None

    async def set(self, chat: Chat, name: str, value: str, at_once: bool) -> None:
        self._unsaved.setdefault(chat, {})[name] = value
        (await self._of(chat))[name] = value
        if at_once:
            async with self.saving(chat):
                pass

    @asynccontextmanager
    async def saving(self, chat: Chat) -> AsyncIterator[Transaction]:
        """A transaction that also stores the chat's bookmarks. If it fails, the next one does."""
        taken = {}
        try:
            async with self._store.transaction() as db:
                taken = self._unsaved.get(chat, {})
                await self.save(db, chat)
                yield db
        except BaseException:
            if taken:
                self._unsaved[chat] = taken | self._unsaved.get(chat, {})
            raise

    async def save(self, db: Transaction, chat: Chat) -> None:
        for name, value in self._unsaved.pop(chat, {}).items():
            await db.shelf.put(chat.key, _KIND, name, value.encode())

    async def _of(self, chat: Chat) -> dict[str, str]:
        """All in one read, since a chat's first message needs several."""
        if chat not in self._known:
            async with self.saving(chat) as db:
                stored = await db.shelf.files(chat.key, _KIND)
            self._known.setdefault(chat, {name: data.decode() for name, data in stored.items()})
        return self._known[chat]
