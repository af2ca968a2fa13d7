"""What adapters note about a chat, such as the id of its pinned card."""

from core.messages import Chat
from core.store import Store, Transaction

_KIND = "bookmark"


class Bookmarks:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known = store.recent.bookmarks
        self._unsaved: dict[Chat, dict[str, str]] = {}

    async def get(self, chat: Chat, name: str) -> str | None:
        if (chat, name) not in self._known:
            async with self._store.transaction() as db:
                await self.save(db, chat)
                data = await db.shelf.get(chat.key, _KIND, name)
            self._known.setdefault((chat, name), data.decode() if data else None)
        return self._known[chat, name]

    async def set(self, chat: Chat, name: str, value: str, at_once: bool) -> None:
        self._unsaved.setdefault(chat, {})[name] = value
        if at_once:
            async with self._store.transaction() as db:
                await self.save(db, chat)
        self._known[chat, name] = value or None

    async def save(self, db: Transaction, chat: Chat) -> None:
        for name, value in self._unsaved.pop(chat, {}).items():
            await db.shelf.put(chat.key, _KIND, name, value.encode())
