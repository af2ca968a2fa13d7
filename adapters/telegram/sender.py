"""The core's `Sender` for Telegram: drafts that grow, then the message in its final form."""

import logging
from contextlib import suppress
from dataclasses import dataclass

from cachetools import LRUCache
from telegram.error import BadRequest

from adapters.attachments import without_file
from adapters.cards_and_buttons import CardsAndButtons
from adapters.telegram.addresses import Address, Sent
from adapters.telegram.api import Chats, TopicDeleted
from adapters.telegram.deferred_cards import DeferredCards
from adapters.telegram.layout import lay_out
from adapters.telegram.rendering import Part, render
from core.engine import Engine, StoreDown
from core.locales import say
from core.messages import Chat, Output, Unreachable

log = logging.getLogger(__name__)

_PRIVATE_DRAFT_INTERVAL = 1.2
_GROUP_DRAFT_INTERVAL = 4.0
_MESSAGES_UNDER_WAY = 2000
_DRAFTS_SHARE = 0.5  # Of each flood limit. The rest is kept for real messages.
_PRIVACY_TOLD = "privacy_told"


@dataclass
class _Progress:
    """How much of one output is in the chat."""

    draft: Sent | None = None
    drafted: Part | None = None
    delivered: int = 0  # Parts in their final form, which another try must not repeat.
    file_refused: bool = False


class TelegramSender:
    def __init__(self, engine: Engine, chats: Chats) -> None:
        self._engine = engine
        self._chats = chats
        self._cards_and_buttons = CardsAndButtons(engine, chats)
        self._deferred = DeferredCards(chats, self._cards_and_buttons)
        self._under_way: LRUCache[str, _Progress] = LRUCache(_MESSAGES_UNDER_WAY)
        self._privacy_checked: LRUCache[int, bool] = LRUCache(10_000)

    async def send(self, output: Output) -> None:
        try:
            if output.kind == "status":
                await self._deferred.keep(output)
            else:
                await self._deliver(output, self._progress(output))
        except TopicDeleted:
            log.warning("A message is dropped, since %s has been deleted", output.to.key)
        self._under_way.pop(output.id, None)

    async def draft(self, output: Output) -> None:
        """A draft is one message. What does not fit in it comes with the final text."""
        to = Address.of_chat(output.to)
        if not await self._chats.has_spare(to, _DRAFTS_SHARE):
            return
        progress, part = self._progress(output), render(output.text)[0]
        if part != progress.drafted:
            progress.draft = await self._show(to, part, progress.draft)
            progress.drafted = part

    async def discard(self, output: Output) -> None:
        progress = self._under_way.pop(output.id, None)
        if progress and progress.draft:
            await self._chats.delete(Address.of_chat(output.to), progress.draft)

    def draft_interval(self, chat: Chat) -> float:
        return _PRIVATE_DRAFT_INTERVAL if chat.private else _GROUP_DRAFT_INTERVAL

    async def typing(self, chat: Chat) -> None:
        await self._chats.show_typing(Address.of_chat(chat))

    async def close(self) -> None:
        await self._deferred.close()

    def _progress(self, output: Output) -> _Progress:
        return self._under_way.setdefault(output.id, _Progress())

    async def _deliver(self, output: Output, progress: _Progress) -> None:
        to = Address.of_chat(output.to)
        if to.in_group:
            await self._explain_privacy(to, output.lang)
        output = await self._cards_and_buttons.prepare(output)
        if output.file and not progress.file_refused:
            try:
                await self._write(to, output, progress)
                return
            except (BadRequest, Unreachable) as error:
                # A group can forbid files and still allow words. The file is the first part.
                if progress.delivered or (isinstance(error, Unreachable) and not to.in_group):
                    raise
                progress.file_refused = True
        try:
            await self._write(to, without_file(output, "telegram.file_refused"), progress)
        except Unreachable:
            # Then it was not the file, which may go once the bot can write again.
            progress.file_refused &= progress.delivered > 0
            raise

    async def _write(self, to: Address, output: Output, progress: _Progress) -> None:
        for part in lay_out(output)[progress.delivered :]:
            sent = await self._show(to, part, progress.draft)
            progress.draft = None
            progress.delivered += 1
            if part.keyboard:
                await self._cards_and_buttons.note(output, str(sent))

    async def _show(self, to: Address, part: Part, draft: Sent | None) -> Sent:
        if draft and part.file:  # Words cannot be edited into a file.
            with suppress(BadRequest):
                await self._chats.delete(to, draft)
        elif draft and await self._chats.edit(to, draft, part):
            return draft
        return await self._chats.post(to, part)

    async def _explain_privacy(self, group: Address, lang: str) -> None:
        """Once, ahead of the first reply in a group, so that the reply's buttons stay last."""
        if self._privacy_checked.get(group.chat_id):
            return
        self._privacy_checked[group.chat_id] = True  # Now, as two topics may get here at once.
        whole = Address(group.chat_id).chat
        with suppress(StoreDown):  # Without the database, it may be said twice.
            if await self._engine.bookmark(whole, _PRIVACY_TOLD):
                return
        try:
            if await self._chats.hears_chatter(group):
                return
            await self._chats.post(group, render(say(lang, "telegram.privacy"))[0])
        except Exception:
            self._privacy_checked.pop(group.chat_id, None)
            raise
        with suppress(StoreDown):
            await self._engine.set_bookmark(whole, _PRIVACY_TOLD, "yes")
