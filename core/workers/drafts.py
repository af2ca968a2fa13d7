"""Carries a story, as it is written, from the process that writes it to the one that shows it."""

import asyncio
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress
from dataclasses import dataclass, field

from cachetools import LRUCache

from core.delivery.drafts import quietly
from core.delivery.outbox import OutboxSender
from core.jobs.tasks import Tasks
from core.messages import Chat, Output
from core.workers.news import Discarded, Drafted, News, Typing

_INTERVAL = 0.5  # Seconds. The gateway shows the latest at its platform's own pace.


@dataclass
class DraftsOut:
    """A `Sender` for drafts alone. Each goes whole, so none depends on another's arriving."""

    _tell: Callable[[News], Awaitable[None]]
    _ticket: str | None = None

    async def send(self, output: Output) -> None:
        raise AssertionError("Messages go through the outbox")

    async def draft(self, output: Output) -> None:
        await self._tell(Drafted(output=output, ticket=self._ticket))

    async def discard(self, output: Output) -> None:
        await self._tell(Discarded(id=output.id))

    def draft_interval(self, chat: Chat) -> float:
        return _INTERVAL

    async def typing(self, chat: Chat) -> None:
        await self._tell(Typing(chat=chat))


@dataclass
class _Draft:
    latest: Output
    ticket: str | None
    is_shown: bool = False
    grown: asyncio.Event = field(default_factory=asyncio.Event)
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    in_flight: asyncio.Lock = field(default_factory=asyncio.Lock)


class DraftsIn:
    def __init__(self, outbox: OutboxSender, tasks: Tasks) -> None:
        self._outbox = outbox
        self._tasks = tasks
        self._showing = Tasks()  # Apart, since a draft may outlast all the work that is awaited.
        self._open: dict[str, _Draft] = {}
        self._ended: LRUCache[str, None] = LRUCache(10_000)  # A message can overtake its drafts.

    @property
    def tickets(self) -> set[str]:
        return {draft.ticket for draft in self._open.values() if draft.ticket}

    def show(self, output: Output, ticket: str | None) -> None:
        if output.id not in self._ended:
            draft = self._open.setdefault(output.id, _Draft(output, ticket))
            draft.latest = output
            draft.grown.set()
            self._showing.start(self._keep_showing(draft), output.id)

    def show_typing(self, chat: Chat) -> None:
        self._showing.start(self._type(chat), chat)

    async def end(self, id: str) -> None:
        """Before its message is sent. A draft in flight is waited for, or there would be two."""
        self._ended[id] = None
        if draft := self._open.pop(id, None):
            draft.ended.set()
            draft.grown.set()
            async with draft.in_flight:
                pass

    def discard(self, id: str) -> None:
        if draft := self._open.get(id):
            draft.ended.set()
            self._tasks.start(self._take_away(draft.latest), ("discard", id))

    def discard_left_by(self, tickets: Container[str | None]) -> None:
        """These jobs are over, so a draft whose message is not in the outbox will have none."""
        for draft in (each for each in self._open.values() if each.ticket in tickets):
            self._tasks.start(self._discard_unless_sent(draft), ("left", draft.latest.id))

    async def close(self) -> None:
        await self._showing.stop()

    async def _keep_showing(self, draft: _Draft) -> None:
        chat = draft.latest.to
        sender = self._outbox.senders[chat.platform]
        while await draft.grown.wait():
            await self._outbox.delivered(chat)  # Dice and answers come first.
            if draft.ended.is_set():
                return
            draft.grown.clear()
            if not self._outbox.is_held_up(chat):
                draft.is_shown = True
                async with draft.in_flight:
                    await quietly(sender.draft(draft.latest))
                with suppress(TimeoutError):
                    await asyncio.wait_for(draft.ended.wait(), sender.draft_interval(chat))

    async def _type(self, chat: Chat) -> None:
        await self._outbox.delivered(chat)  # A message that arrives ends the typing.
        if not self._outbox.is_held_up(chat):
            await quietly(self._outbox.senders[chat.platform].typing(chat))

    async def _take_away(self, draft: Output) -> None:
        await self.end(draft.id)
        await quietly(self._outbox.senders[draft.to.platform].discard(draft))

    async def _discard_unless_sent(self, draft: _Draft) -> None:
        chat, id = draft.latest.to, draft.latest.id
        if not draft.is_shown:
            await self.end(id)
        elif not self._outbox.is_held_up(chat):  # To keep trying one would annoy its platform.
            self._outbox.deliver(chat)
            await self._outbox.delivered(chat)
            if not self._outbox.is_held_up(chat):
                self.discard(id)
