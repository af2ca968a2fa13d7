"""Sends what is in the outbox to the platforms, in order for each chat."""

import asyncio
import logging
from contextlib import suppress
from itertools import pairwise

from cachetools import LRUCache
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from core.delivery.bookmarks import Bookmarks
from core.jobs.tasks import Tasks
from core.locales import plain, say
from core.messages import Button, Chat, Outage, Output, Sender, Unreachable
from core.store import Store, StoreDown
from core.store.outbox import Queued
from core.store.records import OutboxItem

log = logging.getLogger(__name__)

_BACK_OFF = wait_exponential(multiplier=2, max=60)


class OutboxSender:
    def __init__(self, store: Store, tasks: Tasks) -> None:
        self.senders: dict[str, Sender] = {}
        self.bookmarks = Bookmarks(store)
        self._store = store
        self._tasks = tasks
        self._retries = Tasks()  # Apart, since nobody waits for a platform to come back.
        self._sending: dict[Chat, asyncio.Task[None]] = {}
        # The tables whose messages each chat is being sent.
        self._tables: dict[Chat, set[Chat | None]] = {}
        self._added: set[Chat] = set()  # Those with messages that their sending has yet to see.
        self._just_sent: dict[Chat, Queued] = {}
        self._unreachable: set[Chat] = set()
        self._in_outage: set[Chat] = set()
        # So that none goes twice if the database fails before it has been taken off the outbox.
        self._sent: LRUCache[str, None] = LRUCache(4096)

    @property
    def held_up(self) -> int:
        return len(self._unreachable | self._in_outage)

    def is_held_up(self, chat: Chat) -> bool:
        return chat in self._unreachable or chat in self._in_outage

    def deliver(self, chat: Chat, first: Queued | None = None, table: Chat | None = None) -> None:
        """Start sending what waits for `chat`, some of it from `table`. `first` saves a read."""
        if chat in self._sending or chat in self._in_outage:
            self._added.add(chat)
        else:
            self._sending[chat] = self._tasks.start(self._deliver(chat, first))
        if table not in (None, chat) and chat in self._sending:
            self._tables.setdefault(chat, set()).add(table)

    async def delivered(self, *chats: Chat) -> None:
        """Wait until what is on its way to these chats has gone, or is held up."""
        if sending := [self._sending[chat] for chat in chats if chat in self._sending]:
            await asyncio.wait(sending)

    async def delivered_from(self, table: Chat) -> None:
        """The same, for all that a table has said: in its chat, and by DM."""
        await self.delivered(table, *(to for to, tables in self._tables.items() if table in tables))

    async def close(self) -> None:
        """Strike off what went just as the sending was stopped, or a restart would repeat it."""
        await self._retries.stop()
        with suppress(StoreDown):
            for chat, queued in [*self._just_sent.items()]:
                await self._next(chat, after=queued)

    async def _deliver(self, chat: Chat, first: Queued | None) -> None:
        try:
            await self._send_all(chat, first)
        except Outage as outage:
            self._in_outage.add(chat)
            self._retries.start(self._outlast(chat, outage))
        finally:
            del self._sending[chat]
            self._tables.pop(chat, None)

    async def _outlast(self, chat: Chat, outage: Outage) -> None:
        again = AsyncRetrying(retry=retry_if_exception_type(Outage), wait=_wait)
        try:
            await asyncio.sleep(outage.retry_after or 1)
            with suppress(StoreDown):  # The whole outbox is gone through when the database returns.
                await again(self._send_all, chat, None)
        finally:
            self._in_outage.remove(chat)

    async def _send_all(self, chat: Chat, queued: Queued | None) -> None:
        self._unreachable.discard(chat)
        queued = queued or await self._next(chat, after=None)
        while queued or chat in self._added:
            try:
                if queued:
                    await self._send(queued.item.output)
            except Unreachable as reason:
                log.warning("Messages to %s must wait: %s", chat.key, reason.advice)
                self._unreachable.add(chat)
                await self._report(chat, reason)
                queued = None
                if chat not in self._added:
                    return
            queued = await self._next(chat, after=queued)

    async def _send(self, output: Output) -> None:
        try:
            if output.id not in self._sent:
                await self.senders[output.to.platform].send(output)
                self._unreachable.discard(output.to)
        except (Outage, Unreachable):
            raise
        except Exception:
            log.exception("A message to %s was refused, and is dropped", output.to.key)
        self._sent[output.id] = None

    async def _next(self, chat: Chat, after: Queued | None) -> Queued | None:
        """Each is read only now, since a rewind or a stop may have withdrawn it."""
        if after:
            self._just_sent[chat] = after
        async with self._store.transaction() as db:
            if after:
                await db.outbox.remove(after)
                if after.item.origin and after.item.entry:
                    await db.outbox.note_sent_dm(after.item.entry)
            await self.bookmarks.save(db, chat)
            self._added.discard(chat)
            queued = await db.outbox.first(chat, last_query=True)
        self._just_sent.pop(chat, None)
        return queued

    async def _report(self, chat: Chat, reason: Unreachable) -> None:
        """Tell a table how to open DMs: once, and again whenever one is asked for."""
        async with self._store.transaction() as db:
            stuck = await db.outbox.waiting(chat)
            told = {each.item.origin for each in stuck if each.reported}
            notices = {
                origin: _notice(each.item, origin, reason)
                for each in stuck
                if (origin := each.item.origin)
                and not each.reported
                and (origin not in told or each.item.output.reply_to)
            }
            secrets = [each for each in stuck if each.item.output.kind == "secret"]
            for earlier, later in pairwise(secrets):  # Asking twice should not deliver twice.
                if earlier.item.output.text == later.item.output.text:
                    await db.outbox.remove(earlier)
            await db.outbox.mark_reported([each.seq for each in stuck])
            await db.outbox.add(list(notices.values()))
        for origin in notices:
            self.deliver(origin)
        await self.delivered(*notices)


def _wait(tries: RetryCallState) -> float:
    """As long as the platform asked, if it did."""
    outage = tries.outcome and tries.outcome.exception()
    return getattr(outage, "retry_after", None) or _BACK_OFF(tries)


def _notice(item: OutboxItem, table: Chat, reason: Unreachable) -> OutboxItem:
    lang = item.output.lang
    text = say(lang, "delivery.dm_waits", name=item.addressee, advice=say(lang, reason.advice))
    link = Button(id="dm", label=plain(lang, "delivery.open_dm"), url=reason.link)
    buttons = (link,) if reason.link else ()
    return OutboxItem(output=Output(to=table, kind="notice", text=text, lang=lang, buttons=buttons))
