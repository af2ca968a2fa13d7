"""Sends what is in the outbox to the platforms, in order for each chat.

Files go last, and beside the rest, so that no roll waits for an upload.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from core.delivery import limits, trackers
from core.delivery.backlog import Backlog
from core.delivery.bookmarks import Bookmarks
from core.delivery.bundles import Bundles
from core.jobs.tasks import Tasks
from core.locales import plain, say
from core.messages import Button, Chat, Outage, Output, Sender, Unreachable
from core.store import Store, StoreDown, Transaction
from core.store.outbox import Queued
from core.store.records import OutboxItem

log = logging.getLogger(__name__)

_BACK_OFF = wait_exponential(multiplier=2, max=60)
_FILE_RETRY = 5  # Seconds.


class OutboxSender:
    def __init__(self, store: Store, tasks: Tasks, clock: Callable[[], float]) -> None:
        self.senders: dict[str, Sender] = {}
        self.bookmarks = Bookmarks(store)
        self.backlog = Backlog()
        self.bundles = Bundles(clock)
        self._store = store
        self._tasks = tasks
        self._retries = Tasks()  # Apart, since nobody waits for a platform to come back.
        self._sending: dict[Chat, asyncio.Task[None]] = {}
        self._uploading: dict[Chat, asyncio.Task[None]] = {}
        self._files_wait: set[Chat] = set()  # The platform has no room for one just now.
        # The tables whose messages each chat is being sent.
        self._tables: dict[Chat, set[Chat | None]] = {}
        self._added: set[Chat] = set()  # Those with messages that their sending has yet to see.
        self._unreachable: set[Chat] = set()
        self._in_outage: set[Chat] = set()
        self._in_flight: set[str] = set()  # The ids of those that a platform has in hand.
        # So that none goes twice if the database fails before it has been taken off the outbox.
        self._just_sent: dict[str, Queued] = {}

    @property
    def held_up(self) -> int:
        return len(self._unreachable | self._in_outage)

    def is_held_up(self, chat: Chat) -> bool:
        return chat in self._unreachable or chat in self._in_outage

    async def to_store(self, db: Transaction, items: Sequence[OutboxItem]) -> list[OutboxItem]:
        """One transaction's messages, as few as they can be."""
        on_their_way = self._in_flight.union(self._just_sent)
        return self.bundles.packed(await trackers.supersede(db, items, on_their_way))

    async def keep_within_limits(self, db: Transaction, added: Sequence[Output]) -> None:
        """Only a chat that is behind needs looking at."""
        behind = (e for e in added if e.file or e.to in self._added or self.is_held_up(e.to))
        for chat, lang in {each.to: each.lang for each in behind}.items():
            await limits.trim(db, chat, lang)

    def deliver(self, chat: Chat, first: Queued | None = None, table: Chat | None = None) -> None:
        """Start sending what waits for `chat`, some of it from `table`. `first` saves a read."""
        if chat in self._sending or chat in self._in_outage:
            self._added.add(chat)
        else:
            self._sending[chat] = self._tasks.start(self._deliver(chat, first))
        if table not in (None, chat) and chat in self._sending:
            self._tables.setdefault(chat, set()).add(table)

    async def delivered(self, *chats: Chat, files: bool = False) -> None:
        """Wait until what is on its way to these chats has gone, or is held up."""
        lanes = (self._sending, self._uploading) if files else (self._sending,)
        while tasks := [lane[chat] for lane in lanes for chat in chats if chat in lane]:
            await asyncio.wait(tasks)
            if not files:
                return

    async def delivered_from(self, table: Chat) -> None:
        """The same, for all that a table has said: in its chat, and by DM."""
        await self.delivered(table, *(to for to, tables in self._tables.items() if table in tables))

    async def close(self) -> None:
        """Strike off what went just as the sending was stopped, or a restart would repeat it."""
        await self._retries.stop()
        with suppress(StoreDown):
            async with self._store.transaction() as db:
                for queued in self._just_sent.values():
                    await _strike_off(db, queued)
                    await self.bookmarks.save(db, queued.item.output.to)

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
            if queued and queued.item.output.file:
                self._uploading[chat] = self._tasks.start(self._upload(chat, queued))
                queued = None
            elif queued and not await self._send(chat, queued):
                queued = None
            if queued or chat in self._added:
                queued = await self._next(chat, after=queued)
        if chat not in self._unreachable:
            self.backlog.clear(chat)

    async def _upload(self, chat: Chat, queued: Queued) -> None:
        try:
            if await self._send(chat, queued):
                async with self._store.transaction() as db:
                    await _strike_off(db, queued)
                del self._just_sent[queued.item.output.id]
                self.deliver(chat)
        except Outage as outage:
            self._files_wait.add(chat)
            self._retries.start(self._upload_later(chat, outage.retry_after or _FILE_RETRY))
        finally:
            del self._uploading[chat]

    async def _upload_later(self, chat: Chat, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._files_wait.remove(chat)
        self.deliver(chat)

    async def _send(self, chat: Chat, queued: Queued) -> bool:
        """False if it must wait for a person to act."""
        output = queued.item.output
        self._in_flight.add(output.id)
        try:
            if output.id not in self._just_sent:
                await self.senders[chat.platform].send(whole := self.bundles.grown(output))
                self.bundles.sent(whole)
                self._unreachable.discard(chat)
        except Outage:
            raise
        except Unreachable as reason:
            log.warning("Messages to %s must wait: %s", chat.key, reason.advice)
            self._unreachable.add(chat)
            await self._report(chat, reason)
            return False
        except Exception:
            log.exception("A message to %s was refused, and is dropped", chat.key)
        finally:
            self._in_flight.discard(output.id)
        self._just_sent[output.id] = queued
        self.backlog.sent(output)
        return True

    async def _next(self, chat: Chat, after: Queued | None) -> Queued | None:
        """Each is read only now, since a rewind or a stop may have withdrawn it."""
        async with self.bookmarks.saving(chat) as db:
            if after:
                await _strike_off(db, after)
            self._added.discard(chat)
            files = chat not in self._uploading and chat not in self._files_wait
            queued = await db.outbox.first(chat, last_query=True, files=files)
        if after:
            del self._just_sent[after.item.output.id]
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


async def _strike_off(db: Transaction, queued: Queued) -> None:
    await db.outbox.remove(queued)
    if queued.item.origin and queued.item.entry:
        await db.outbox.note_sent_dm(queued.item.entry)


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
