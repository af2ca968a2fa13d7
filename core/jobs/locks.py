"""A lock for each chat, which exists only while someone holds it or waits for it."""

import asyncio
from weakref import WeakValueDictionary

from core.messages import Chat


class ChatLocks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Chat, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, chat: Chat) -> asyncio.Lock:
        return self._locks.setdefault(chat, asyncio.Lock())

    def __contains__(self, chat: Chat) -> bool:
        return chat in self._locks
