"""Shows that a reply is coming, and then its words as they are written."""

import asyncio
import logging
import re
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager, suppress

from core.delivery.outbox import OutboxSender
from core.llm import ModelError
from core.locales import say
from core.messages import Chat, Markdown, Output, new_id
from core.messages.words import whole_sentences
from core.roles import storytellers

log = logging.getLogger(__name__)

MAX_CHARACTERS = 6000  # Characters in a telling. A model that runs on is stopped here.
_HALF_A_WORD = re.compile(r"\b[A-Za-z]{1,20}\Z")  # It would stand until the next edit.
_TYPING_LASTS = 4.5
_PATIENT_BEATS = 2  # Of typing, before a wait is explained.


class Progress:
    """Typing in one chat, a note there that explains a long wait, and the draft that follows."""

    def __init__(self, outbox: OutboxSender, chat: Chat, lang: str) -> None:
        self.waiting_for: str | None = "other"  # Names the note. None while words are coming.
        self.draft: Output | None = None  # Until its message is in the outbox.
        self._outbox = outbox
        self._sender = outbox.senders[chat.platform]
        self._note = Output(to=chat, kind="notice", text="", lang=lang)
        self._noted: str | None = None
        self._noting = asyncio.Lock()
        self._beats = 0

    @classmethod
    @asynccontextmanager
    async def shown(cls, outbox: OutboxSender, chat: Chat, lang: str) -> AsyncIterator["Progress"]:
        progress = cls(outbox, chat, lang)
        typing = asyncio.create_task(progress._keep_typing())
        try:
            yield progress
        except Exception:
            await progress.discard()
            raise
        finally:
            typing.cancel()
            await progress._remove_note()

    async def stream(
        self,
        writing: AsyncGenerator[str, None],
        message: Output,
        dress: Callable[[str], Markdown],
    ) -> tuple[str, list[str]]:
        """The model's prose and its suggested actions. Drafts go out under the id of `message`."""
        self.draft, text = message, ""
        grown, finished = asyncio.Event(), asyncio.Event()

        async def show_latest() -> None:
            shown = ""
            while await grown.wait():
                await self._outbox.delivered(message.to)  # Dice and answers come first.
                if finished.is_set():
                    return
                grown.clear()
                words = storytellers.split(_HALF_A_WORD.sub("", text))[0]
                if words not in ("", shown) and not self._outbox.is_held_up(message.to):
                    self.waiting_for = None
                    await quietly(self._sender.draft(message.but(text=dress(shown := words))))
                    interval = self._sender.draft_interval(message.to)
                    await self._remove_note()
                    with suppress(TimeoutError):
                        await asyncio.wait_for(finished.wait(), interval)

        showing = asyncio.create_task(show_latest())
        try:
            async with aclosing(writing):
                async for text in writing:
                    grown.set()
                    if len(text) > MAX_CHARACTERS:
                        break
        finally:
            # A draft in flight is waited for, or its message would be sent a second time.
            finished.set()
            grown.set()
            await showing
        words, suggestions = storytellers.split(text[:MAX_CHARACTERS])
        if not words:
            raise ModelError("garbled")
        return whole_sentences(words) if len(text) > MAX_CHARACTERS else words, suggestions

    async def discard(self) -> None:
        """Take away the draft of a message that will not be sent."""
        if draft := self.draft:
            self.draft = None
            await quietly(self._sender.discard(draft))

    async def _keep_typing(self) -> None:
        chat = self._note.to
        await self._outbox.delivered(chat)  # A message that arrives ends the typing.
        while not self._outbox.is_held_up(chat):
            # Cut off in flight, the note could not be taken away again.
            await asyncio.shield(self._explain_wait())
            await quietly(self._sender.typing(chat))
            await asyncio.sleep(_TYPING_LASTS)

    async def _explain_wait(self) -> None:
        self._beats += 1
        async with self._noting:
            if self._beats > _PATIENT_BEATS and self.waiting_for not in (None, self._noted):
                self._noted = self.waiting_for
                text = say(self._note.lang, f"status.wait_{self._noted}")
                await quietly(self._sender.draft(self._note.but(text=text)))

    async def _remove_note(self) -> None:
        self.waiting_for, self._beats = None, 0
        async with self._noting:
            if self._noted:
                await quietly(self._sender.discard(self._note))
                self._noted, self._note = None, self._note.but(id=new_id())


async def quietly(nicety: Awaitable[None]) -> None:
    try:
        await nicety
    except Exception as error:
        log.debug("A draft was not shown: %s", type(error).__name__)
