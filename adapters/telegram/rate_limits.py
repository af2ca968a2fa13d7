"""Keeps sends and edits, which share one budget, inside Telegram's flood limits."""

import asyncio
import time
from dataclasses import dataclass

from cachetools import LRUCache

from adapters.send_limits import DRAFTS_SHARE, SlidingWindow
from adapters.telegram.addresses import Address
from core.messages import Outage

_CHAT_BURST = 12  # Three quick turns of a solo game. After that, one write a second.
_GROUP_PER_MINUTE = 20
_OVERALL_PER_SECOND = 30
_BURSTS_SHARE = 0.5  # Of the overall limit. The rest is for chats that have been sent little.
_LITTLE = 0.25  # Of a chat's burst.
LONGEST_GIVING_WAY = 20.0  # The most seconds that one waits for Telegram's send limit.
_HASTY_SHARE = 0.5  # Of each limit. Beyond it, someone who sends a group a lot must wait.
_LONGEST_PAUSE = 2.0  # A longer wait is the outbox's, so that it holds up no turn.


class Clock:
    """Real time. Tests put their own in its place."""

    def now(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


@dataclass
class _TokenBucket:
    """One write a second, of which `size` can be saved up for a burst."""

    size: int
    _full_at: float = 0

    def opens_at(self, share: float) -> float:
        return self._full_at - (self.size * share - 1)

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + 1


@dataclass
class _Budget:
    overall: SlidingWindow
    burst: _TokenBucket
    group: list[SlidingWindow]
    held_until: float = 0

    @property
    def limits(self) -> list[SlidingWindow | _TokenBucket]:
        return [self.overall, self.burst, *self.group]

    def opens_at(self, share: float = 1) -> float:
        """When a write may go that must stay within this share of every limit."""
        fair = min(self.overall.opens_at(_BURSTS_SHARE), self.burst.opens_at(_LITTLE))
        return max(self.held_until, fair, *(limit.opens_at(share) for limit in self.limits))


class RateLimiter:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._overall = SlidingWindow(_OVERALL_PER_SECOND, 1)
        self._budgets: LRUCache[int, _Budget] = LRUCache(10_000)

    def wait_for_spare(self, to: Address, share: float) -> float:
        """The seconds until a write would stay within this share of each limit."""
        return max(0, self._budget(to).opens_at(share) - self._clock.now())

    async def give_way(self, to: Address) -> None:
        if wait := self.wait_for_spare(to, _HASTY_SHARE):
            await self._clock.sleep(min(wait, LONGEST_GIVING_WAY))

    def may_type(self, to: Address) -> bool:
        """Typing is no message, so it spends nothing. A busy bot saves itself the request."""
        opens_at = max(self._budget(to).held_until, self._overall.opens_at(DRAFTS_SHARE))
        return opens_at <= self._clock.now()

    def hold(self, to: Address, seconds: float) -> None:
        """Telegram has asked for a wait, which binds every topic of the chat."""
        self._budget(to).held_until = self._clock.now() + seconds

    async def spend(self, to: Address) -> None:
        """Take one write from the budget, after a short wait if need be, or raise `Outage`."""
        budget = self._budget(to)
        while (wait := budget.opens_at() - self._clock.now()) > 0:
            if wait > _LONGEST_PAUSE:
                raise Outage(wait)
            await self._clock.sleep(wait)
        for limit in budget.limits:
            limit.spend(self._clock.now())

    def _budget(self, to: Address) -> _Budget:
        if to.chat_id not in self._budgets:
            group = [SlidingWindow(_GROUP_PER_MINUTE, 60)] if to.in_group else []
            self._budgets[to.chat_id] = _Budget(self._overall, _TokenBucket(_CHAT_BURST), group)
        return self._budgets[to.chat_id]
