"""A gateway's outbox. It shows others' drafts, and leaves another gateway's chats to that one."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from core.delivery.drafts import quietly
from core.delivery.outbox import OutboxSender
from core.delivery.shards import Shards
from core.jobs.tasks import Tasks
from core.jobs.waker import Signals
from core.messages import Chat, Output, Sender, Unreachable, new_id
from core.store import Store
from core.store.outbox import Queued
from core.workers.drafts import DraftsIn, DraftsOut
from core.workers.news import Delivered, News, Tried, Waiting

Tell = Callable[[News], Awaitable[None]]

_PATIENCE = 5  # Seconds, for another gateway. One that is away finds its messages when it starts.


class GatewayOutbox(OutboxSender):
    def __init__(
        self, store: Store, tasks: Tasks, clock: Callable[[], float], shards: Shards, tell: Tell
    ) -> None:
        super().__init__(store, tasks, clock)
        self.drafts = DraftsIn(self, tasks)
        self.answers = Signals()  # From other gateways.
        self._shards = shards
        self._tell = tell

    def serves(self, chat: Chat) -> bool:
        return chat.platform in self.senders and self._shards.serves(chat)

    async def deliver_for_another(self, waiting: Waiting) -> None:
        self.deliver(waiting.chat)
        await self.delivered(waiting.chat, files=True)
        await self._tell(Delivered(asking=waiting.asking))

    async def close(self) -> None:
        await self.drafts.close()
        await super().close()

    async def _send_all(self, chat: Chat, queued: Queued | None) -> None:
        if self._shards.serves(chat):
            await super()._send_all(chat, queued)
            return
        self._added.add(chat)
        while chat in self._added:
            self._added.remove(chat)
            answer = self.answers.expect(asking := new_id())
            await self._tell(Waiting(chat=chat, asking=asking))
            await asyncio.wait([answer], timeout=_PATIENCE)
        self.backlog.clear(chat)

    async def _send(self, chat: Chat, queued: Queued) -> bool:
        await self.drafts.end(queued.item.output.id)
        return await super()._send(chat, queued)


@dataclass
class ShardSender:
    """Sends drafts to the gateway that has their chat, and tells the others what became of DMs."""

    _sender: Sender
    _shards: Shards
    _tell: Tell

    async def send(self, output: Output) -> None:
        try:
            await self._sender.send(output)
        except Unreachable as reason:
            await self._report(output, reason.advice)
            raise
        if output.reply_to:
            await self._report(output, None)

    async def draft(self, output: Output) -> None:
        await self._for(output.to).draft(output)

    async def discard(self, output: Output) -> None:
        await self._for(output.to).discard(output)

    def draft_interval(self, chat: Chat) -> float:
        return self._for(chat).draft_interval(chat)

    async def typing(self, chat: Chat) -> None:
        await self._for(chat).typing(chat)

    def _for(self, chat: Chat) -> Sender:
        return self._sender if self._shards.serves(chat) else DraftsOut(self._tell)

    async def _report(self, output: Output, advice: str | None) -> None:
        if output.to.private:
            bare = Output(
                to=output.to, kind=output.kind, text="", lang=output.lang, reply_to=output.reply_to
            )
            await quietly(self._tell(Tried(output=bare, advice=advice)))
