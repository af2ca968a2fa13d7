"""Status cards give way to dice and stories while a platform is near its limit."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from core.jobs.tasks import Tasks
from core.messages import Chat, Outage, Output

log = logging.getLogger(__name__)

LOOK_EVERY = 2.0  # Seconds.


class WaitingCards:
    """Only a chat's latest card waits, and only in memory: a restart brings a new one."""

    def __init__(
        self,
        has_room: Callable[[Chat], Awaitable[bool]],
        show: Callable[[Output], Awaitable[None]],
    ) -> None:
        self._has_room = has_room
        self._show = show
        self._waiting: dict[Chat, Output] = {}
        self._tasks = Tasks()

    async def show(self, card: Output) -> None:
        if card.to in self._waiting:
            self._waiting[card.to] = card
        elif not await self._try(card):
            self._waiting[card.to] = card
            self._tasks.start(self._show_later(card.to))

    async def close(self) -> None:
        await self._tasks.stop()

    async def _try(self, card: Output) -> bool:
        try:
            if has_room := await self._has_room(card.to):
                await self._show(card)
        except Outage:
            return False
        return has_room

    async def _show_later(self, chat: Chat) -> None:
        shown = None
        try:
            while shown is not self._waiting[chat]:
                await asyncio.sleep(LOOK_EVERY)
                if await self._try(card := self._waiting[chat]):
                    shown = card
        except Exception as error:
            log.info("A status card was not shown in %s: %s", chat.key, type(error).__name__)
        finally:
            del self._waiting[chat]
