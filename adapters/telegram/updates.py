"""Stores updates in their order of arrival for each chat, and then hands them to the engine."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from cachetools import TTLCache
from telegram import CallbackQuery, Update
from telegram.error import TelegramError
from tenacity import AsyncRetrying, retry_if_exception_type, wait_exponential

from adapters.attachments import Attachment, awaiting_file, with_file
from adapters.telegram.addresses import Address, Supergroups
from adapters.telegram.inputs import (
    Anonymous,
    Usernames,
    attachment_of,
    move_of,
    read,
    read_edit,
    typed_command,
)
from adapters.telegram.rate_limits import Clock
from core.engine import Engine, StoreDown
from core.jobs.locks import Locks
from core.jobs.tasks import Tasks
from core.locales import language_of, say
from core.messages import Chat, Input, Outage, Output, Sender, Unreachable

log = logging.getLogger(__name__)

Result = TypeVar("Result")

_PATIENCE = 1.0  # For one chat's slow work, before the other chats' updates are fetched.
_LONGEST_WAIT = 10.0


@dataclass
class UpdateHandler:
    _engine: Engine
    _sender: Sender
    _supergroups: Supergroups
    _clock: Clock

    def __post_init__(self) -> None:
        self._queues = Locks()
        self._usernames = Usernames()
        self._told_anonymous: TTLCache[Chat, bool] = TTLCache(10_000, 60, self._clock.now)
        self._unconfirmed: dict[int, asyncio.Task[None]] = {}
        self._tasks = Tasks()

    async def receive(self, updates: Sequence[Update]) -> int:
        """The id of the first update that is not yet stored. Telegram repeats those from it on."""
        fresh = [each for each in updates if each.update_id not in self._unconfirmed]
        by_chat: dict[Address | None, list[Update]] = {}
        for update in fresh:
            by_chat.setdefault(_address_of(update), []).append(update)
        presses = filter(None, map(self._press_to_answer, fresh))
        answers = [self._tasks.start(_stop_spinner(press)) for press in presses]
        for at, batch in by_chat.items():
            taking = self._tasks.start(self._take(at, batch))
            self._unconfirmed |= {update.update_id: taking for update in batch}
        self._unconfirmed = {each.update_id: self._unconfirmed[each.update_id] for each in updates}
        await asyncio.wait([*self._unconfirmed.values(), *answers], timeout=_PATIENCE)
        unstored = (id for id, task in self._unconfirmed.items() if not task.done())
        return min(unstored, default=updates[-1].update_id + 1)

    async def close(self) -> None:
        """Telegram keeps what is not stored, and the engine finishes or keeps the rest."""
        await self._tasks.stop()

    def _press_to_answer(self, update: Update) -> CallbackQuery | None:
        at = _address_of(update) if update.callback_query else None
        input = read(update, at, self._usernames) if at else None
        return None if input and self._engine.ignores(input) else update.callback_query

    async def _take(self, at: Address | None, updates: Sequence[Update]) -> None:
        """In one transaction, since every chat's later updates wait until these are confirmed."""
        if at is None:
            return
        async with self._queues[at]:  # Locks are fair, so the order holds.
            for move in filter(None, map(move_of, updates)):
                await self._retry(partial(self._supergroups.note, *move))
            table = await self._retry(partial(self._supergroups.first, at))
            heard = [*filter(None, (self._read(update, table) for update in updates))]
            if heard:
                await self._store([input for input, _ in heard])
            for input, file in heard:
                self._tasks.start(self._hand_on(input, file))
            for edit in filter(None, (read_edit(each, table, self._usernames) for each in updates)):
                self._tasks.start(self._hand_on_edit(edit))

    def _read(self, update: Update, table: Address) -> tuple[Input, Attachment | None] | None:
        try:
            input = read(update, table, self._usernames)
        except Anonymous:
            if table.chat not in self._told_anonymous:
                self._told_anonymous[table.chat] = True
                self._tasks.start(self._tell(table.chat, self._engine.lang, "telegram.anonymous"))
            return None
        except Exception:  # It must not take the rest of its batch with it.
            log.exception("An update from Telegram could not be read")
            return None
        if input is None or self._engine.ignores(input):
            return None
        # It is stored without its file, since no later update comes until it is confirmed.
        return awaiting_file(input, file := attachment_of(update)), file

    async def _hand_on(self, input: Input, file: Attachment | None) -> None:
        """Only its own sender's later messages wait for a download."""
        async with self._queues[input.sender.key]:
            input = await with_file(input, None if self._engine.ignores(input) else file)
            self._tasks.start(self._engine.handle(input))

    async def _hand_on_edit(self, edit: Input) -> None:
        async with self._queues[edit.sender.key]:  # Behind the message that it changes.
            self._tasks.start(self._engine.edited(edit))

    async def _store(self, inputs: Sequence[Input]) -> None:
        try:
            await self._engine.accept(*inputs)
        except StoreDown:
            asked = (each for each in inputs if each.addressed or typed_command(each.text))
            if input := next(asked, None):
                lang = language_of(input.locale) or self._engine.lang
                await self._tell(input.chat, lang, "telegram.not_stored")
            await self._retry(partial(self._engine.accept, *inputs))
        except Exception:
            # Waiting would not mend it. The engine meets the same fault, and apologises.
            log.exception("An update from Telegram could not be stored")

    async def _retry(self, work: Callable[[], Awaitable[Result]]) -> Result:
        """Outlast a database that is away."""
        return await AsyncRetrying(
            self._clock.sleep,
            retry=retry_if_exception_type((StoreDown, Outage)),
            wait=wait_exponential(max=_LONGEST_WAIT),
            before_sleep=lambda _: log.warning("An update from Telegram waits for the database"),
        )(work)

    async def _tell(self, chat: Chat, lang: str, key: str) -> None:
        with suppress(Outage, Unreachable, TelegramError):
            await self._sender.send(Output(to=chat, kind="error", text=say(lang, key), lang=lang))


def _address_of(update: Update) -> Address | None:
    press = update.callback_query
    message = press.message if press else update.message or update.edited_message
    return Address.of_message(message) if message else None


async def _stop_spinner(press: CallbackQuery) -> None:
    with suppress(TelegramError):  # One made while the bot was down is too old to answer.
        await press.answer()
