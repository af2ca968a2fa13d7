"""Which chats are this process's to speak in, on a platform that several processes share."""

from collections.abc import Iterable
from typing import Protocol

from cachetools import LRUCache

from core.messages import Chat, Input, Output, Venue
from core.store import Transaction


class Shard(Protocol):
    """A process's part of a platform. Each chat is in exactly one."""

    def serves(self, chat: Chat, venue: Venue | None) -> bool:
        """`venue` is None for a DM, and wherever the core does not know it."""

    def tried_elsewhere(self, dm: Output, advice: str | None) -> None:
        """Another process has sent this, or with `advice` could not. It comes without its words."""


class Shards:
    def __init__(self) -> None:
        self.platforms: dict[str, Shard] = {}
        self._venues: LRUCache[Chat, Venue] = LRUCache(100_000)

    def note(self, chat: Chat, venue: Venue | None) -> None:
        if venue and chat.platform in self.platforms:
            self._venues[chat] = venue

    async def look_up(self, db: Transaction, chats: Iterable[Chat]) -> None:
        for chat in chats:
            if chat.platform in self.platforms and not (chat.private or chat in self._venues):
                settings = (await db.games.table(chat))[0]
                self.note(chat, settings.venue if settings else None)

    def serves(self, chat: Chat) -> bool:
        shard = self.platforms.get(chat.platform)
        return shard is None or shard.serves(chat, self._venues.get(chat))

    def received(self, input: Input) -> bool:
        self.note(input.chat, input.venue)
        return self.serves(input.sender.dm if input.by_dm else input.chat)

    def is_first(self, platform: str) -> bool:
        """Whether it does what is done once for a whole platform, as the one with the DMs does."""
        return self.serves(Chat(platform=platform, id="", private=True))
