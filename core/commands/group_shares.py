"""Where a group can be sent only a few messages a minute, keeps one person from using them all."""

from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from cachetools import LRUCache

from core.commands.routing import is_overheard
from core.delivery.outbox import OutboxSender
from core.jobs.locks import Locks
from core.messages import Chat, Input

GiveWay = Callable[[Chat], Awaitable[None]]
"""A platform's: returns once the chat has messages to spare, or after a while."""

# Commands a minute that one person can send a Telegram group. Past that, theirs wait whenever half
# of the group's send limit is spent.
_UNHURRIED = 6
_MINUTE = 60


@dataclass
class Pacer:
    _outbox: OutboxSender
    _clock: Callable[[], float]

    def __post_init__(self) -> None:
        self.platforms: dict[str, GiveWay] = {}
        self._lately: LRUCache[Hashable, deque[float]] = LRUCache(10_000)
        self._waiting = Counter[Hashable]()
        self._queues = Locks()

    def is_hasty(self, input: Input) -> bool:
        """Count it, and say whether it must be taken `in_its_turn`."""
        if input.chat.private or input.chat.platform not in self.platforms:
            return False
        if is_overheard(input):  # It may be an action, which must not overtake their commands.
            return bool(self.waiting(input))
        times, now = self._lately.setdefault(_key(input), deque(maxlen=_UNHURRIED)), self._clock()
        is_hasty = len(times) == _UNHURRIED and now - times[0] < _MINUTE
        times.append(now)
        return is_hasty or bool(self.waiting(input))

    def waiting(self, input: Input) -> int:
        """How many of its sender's are held back there."""
        return self._waiting[_key(input)]

    @asynccontextmanager
    async def in_its_turn(
        self, input: Input, is_dropped: Callable[[], object]
    ) -> AsyncIterator[None]:
        self._waiting[key := _key(input)] += 1
        try:
            async with self._queues[key]:
                if not (is_overheard(input) or is_dropped()):
                    await self._outbox.delivered(input.chat, files=True)
                    await self.platforms[input.chat.platform](input.chat)
                yield
        finally:
            self._waiting[key] -= 1
            if not self._waiting[key]:
                del self._waiting[key]


def _key(input: Input) -> Hashable:
    """A group's topics share its limit."""
    return input.venue.id if input.venue else input.chat, input.sender.key
