"""Notes each draft in the database, so that the next process can finish it or take it away."""

import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from cachetools import LRUCache

from core.engine import Engine, StoreDown
from core.messages import Chat, Output

log = logging.getLogger(__name__)

_BOOKMARK = "drafts"


class DraftNotes:
    """A message is known by a string of its platform's own choosing."""

    def __init__(self, engine: Engine, remove: Callable[[Chat, str], Awaitable[None]]) -> None:
        self._engine = engine
        self._remove = remove
        # For each chat that this process has written to, the messages of each output's draft.
        self._drafts: LRUCache[Chat, dict[str, list[str]]] = LRUCache(10_000)

    async def take_over(self, output: Output) -> list[str]:
        """Call it before each write. The first to a chat deals with what was left there.

        It returns the messages of this output's own draft. Any other is removed, since its turn is
        told afresh.
        """
        chat, noted = output.to, None
        if chat not in self._drafts:
            try:
                noted = await self._engine.bookmark(chat, _BOOKMARK)
            except StoreDown:
                return []
        if chat in self._drafts:  # Another write may have got here during that wait.
            return []
        drafts = self._drafts[chat] = json.loads(noted or "{}")
        for id in drafts.keys() - {output.id}:
            for message in drafts.pop(id):
                try:
                    await self._remove(chat, message)
                except Exception as error:
                    log.info("A draft stays in %s: %s", chat.key, type(error).__name__)
            await self._store(chat, at_once=False)
        return list(drafts.get(output.id, ()))

    async def note(self, draft: Output, messages: list[str]) -> None:
        drafts = self._drafts.setdefault(draft.to, {})
        if messages != drafts.get(draft.id, []):
            drafts[draft.id] = messages
            await self._store(draft.to, at_once=True)

    async def forget(self, output: Output) -> None:
        """This is stored as the message leaves the outbox, so a finished one is never removed."""
        if self._drafts.get(output.to, {}).pop(output.id, None):
            await self._store(output.to, at_once=False)

    async def _store(self, chat: Chat, at_once: bool) -> None:
        with suppress(StoreDown):  # It is stored with the chat's next message.
            await self._engine.set_bookmark(
                chat, _BOOKMARK, json.dumps(self._drafts[chat]), at_once
            )
