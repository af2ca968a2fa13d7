"""Status cards give way to the story when a chat is near its flood limit."""

import asyncio
import logging

from adapters.cards_and_buttons import CardsAndButtons
from adapters.telegram.addresses import Address
from adapters.telegram.api import TIDYING_SHARE, Chats
from core.jobs.tasks import Tasks
from core.messages import Chat, Outage, Output

log = logging.getLogger(__name__)

LOOK_EVERY = 2.0  # Seconds.


class DeferredCards:
    """Only a chat's latest card waits, and only in memory: a restart brings a new one."""

    def __init__(self, chats: Chats, cards_and_buttons: CardsAndButtons) -> None:
        self._chats = chats
        self._cards_and_buttons = cards_and_buttons
        self._latest: dict[Chat, Output] = {}
        self._tasks = Tasks()

    async def keep(self, card: Output) -> None:
        if card.to in self._latest:
            self._latest[card.to] = card
        elif not await self._show(card):
            self._latest[card.to] = card
            self._tasks.start(self._show_later(card.to))

    async def close(self) -> None:
        await self._tasks.stop()

    async def _show(self, card: Output) -> bool:
        try:
            if spare := await self._chats.has_spare(Address.of_chat(card.to), TIDYING_SHARE):
                await self._cards_and_buttons.keep_card(card)
        except Outage:
            return False
        return spare

    async def _show_later(self, chat: Chat) -> None:
        shown = None
        try:
            while shown is not self._latest[chat]:
                await asyncio.sleep(LOOK_EVERY)
                if await self._show(card := self._latest[chat]):
                    shown = card
        except Exception as error:
            log.info("A status card was not shown in %s: %s", chat.key, type(error).__name__)
        finally:
            del self._latest[chat]
