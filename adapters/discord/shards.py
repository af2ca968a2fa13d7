"""The shards of one process, where several share the bot."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord

from adapters.discord.replies import Replies
from core.messages import Chat, Output, Venue


@dataclass
class OwnShards:
    _client: discord.Client
    _replies: Replies
    _ids: Sequence[int]
    _count: int

    def serves(self, chat: Chat, venue: Venue | None) -> bool:
        """As Discord divides its events: DMs to shard 0, and a server's by its id."""
        if chat.private:
            return 0 in self._ids
        if venue:  # An archived thread is in no process's cache.
            return (int(venue.id) >> 22) % self._count in self._ids
        return self._client.get_channel(int(chat.id)) is not None

    def tried_elsewhere(self, dm: Output, advice: str | None) -> None:
        if advice:
            self._replies.held_up(dm, advice)
        else:
            self._replies.delivered(dm)
