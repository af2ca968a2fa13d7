"""The core's `Sender` for Telegram: drafts that grow, then the message in its final form."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cachetools import LRUCache
from telegram.error import BadRequest

from adapters.attachments import short_enough, without_file
from adapters.cards_and_buttons import CardsAndButtons
from adapters.draft_notes import DraftNotes
from adapters.send_limits import TIDYING_SHARE, share_for
from adapters.telegram.addresses import Address
from adapters.telegram.api import Chats, TopicDeleted
from adapters.telegram.rate_limits import LONGEST_GIVING_WAY
from adapters.telegram.rendering import Part, lay_out, render
from adapters.waiting_cards import WaitingCards
from core.engine import Engine, StoreDown
from core.locales import say
from core.messages import Chat, Outage, Output, Unreachable

log = logging.getLogger(__name__)

_PRIVATE_DRAFT_INTERVAL = 1.2
_GROUP_DRAFT_INTERVAL = 4.0
_MESSAGES_UNDER_WAY = 2000
_PRIVACY_TOLD = "privacy_told"


@dataclass
class _Progress:
    """How much of one output is in the chat."""

    draft: str | None = None
    drafted: Part | None = None
    delivered: int = 0  # Parts in their final form, which another try must not repeat.
    last: str | None = None  # The message that holds the latest of those.
    file_refused: bool = False
    gave_way: bool = False


class TelegramSender:
    def __init__(self, engine: Engine, chats: Chats) -> None:
        self._engine = engine
        self._chats = chats
        self._cards_and_buttons = CardsAndButtons(engine, chats, chats.strip_buttons)
        self._cards = WaitingCards(
            partial(chats.has_spare, share=TIDYING_SHARE), self._cards_and_buttons.keep_card
        )
        self._drafts = DraftNotes(engine, chats.delete)
        self._under_way: LRUCache[str, _Progress] = LRUCache(_MESSAGES_UNDER_WAY)
        self._privacy_checked: LRUCache[Chat, bool] = LRUCache(10_000)

    async def send(self, output: Output) -> None:
        await self._take_over(output)
        if output.file:
            await self._give_way(output)
        try:
            if output.kind == "status":
                await self._cards.show(output)
            elif output.kind == "tracker":  # Play waits on its buttons, so it does not give way.
                await self._cards_and_buttons.keep_tracker(output)
            else:
                await self._deliver(short_enough(output), self._progress(output))
        except TopicDeleted:
            log.warning("A message is dropped, since %s has been deleted", output.to.key)
        progress = self._under_way.pop(output.id, None)
        if output.bundle and progress and progress.delivered == 1:  # It may yet grow.
            self._under_way[output.id] = _Progress(draft=progress.last)

    async def draft(self, output: Output) -> None:
        """A draft is one message. What does not fit in it comes with the final text."""
        await self._take_over(output)
        progress = self._progress(output)
        if not await self._chats.has_spare(output.to, share_for(output, bool(progress.draft))):
            return
        part = render(output.text)[0]
        if part != progress.drafted:
            progress.draft = await self._show(output.to, part, progress.draft)
            progress.drafted = part
            await self._drafts.note(output, [progress.draft])

    async def discard(self, output: Output) -> None:
        await self._take_over(output)
        progress = self._under_way.pop(output.id, None)
        if progress and progress.draft:
            await self._chats.delete(output.to, progress.draft)
        await self._drafts.forget(output)

    def draft_interval(self, chat: Chat) -> float:
        return _PRIVATE_DRAFT_INTERVAL if chat.private else _GROUP_DRAFT_INTERVAL

    async def typing(self, chat: Chat) -> None:
        await self._chats.show_typing(chat)

    async def close(self) -> None:
        await self._cards.close()

    async def _take_over(self, output: Output) -> None:
        if left := await self._drafts.take_over(output):
            self._progress(output).draft = left[0]

    def _progress(self, output: Output) -> _Progress:
        return self._under_way.setdefault(output.id, _Progress())

    async def _give_way(self, file: Output) -> None:
        """Near a limit, dice and words go first. Only once, or a busy group would get no files."""
        wait = await self._chats.wait_for_spare(file.to, TIDYING_SHARE)
        progress = self._progress(file)
        if wait and not progress.gave_way:
            progress.gave_way = True
            raise Outage(min(wait, LONGEST_GIVING_WAY))

    async def _deliver(self, output: Output, progress: _Progress) -> None:
        if not output.to.private:
            await self._explain_privacy(output.to, output.lang)
        if output.data.get("recording") and not await self._chats.hears_chatter(output.to):
            warning = say(output.lang, "logs.unheard_telegram")
            output = output.but(text=f"{output.text}\n\n{warning}")
        output = await self._cards_and_buttons.prepare(output)
        if output.file and not progress.file_refused:
            try:
                await self._write(output, progress)
                return
            except (BadRequest, Unreachable) as error:
                # A group can forbid files and still allow words. The file is the first part.
                if progress.delivered or (isinstance(error, Unreachable) and output.to.private):
                    raise
                progress.file_refused = True
        try:
            await self._write(without_file(output, "telegram.file_refused"), progress)
        except Unreachable:
            # Then it was not the file, which may go once the bot can write again.
            progress.file_refused &= progress.delivered > 0
            raise

    async def _write(self, output: Output, progress: _Progress) -> None:
        for part in lay_out(output)[progress.delivered :]:
            message = await self._show(output.to, part, progress.draft)
            progress.draft, progress.last = None, message
            progress.delivered += 1
            await self._drafts.forget(output)
            if part.keyboard:
                await self._cards_and_buttons.note(output, message)

    async def _show(self, to: Chat, part: Part, draft: str | None) -> str:
        if draft and part.file:  # Words cannot be edited into a file.
            with suppress(BadRequest):
                await self._chats.delete(to, draft)
        elif draft and await self._chats.edit(to, draft, part):
            return draft
        return await self._chats.post(to, part)

    async def _explain_privacy(self, group: Chat, lang: str) -> None:
        """Once, ahead of the first reply in a group, so that the reply's buttons stay last."""
        whole = Address.of_chat(group)._replace(topic=None).chat
        if self._privacy_checked.get(whole):
            return
        self._privacy_checked[whole] = True  # Now, as two topics may get here at once.
        with suppress(StoreDown):  # Without the database, it may be said twice.
            if await self._engine.bookmark(whole, _PRIVACY_TOLD):
                return
        try:
            if await self._chats.hears_chatter(group):
                return
            await self._chats.post(group, render(say(lang, "telegram.privacy"))[0])
        except Exception:
            self._privacy_checked.pop(whole, None)
            raise
        with suppress(StoreDown):
            await self._engine.set_bookmark(whole, _PRIVACY_TOLD, "yes")
