"""Tells a table, once, why the bot cannot hear its plain messages."""

from contextlib import suppress

from cachetools import LRUCache

from core.locales import say
from core.messages import Chat, Outage, Output, Sender, Unreachable

_CHANNELS_REMEMBERED = 10_000


class IntentAdvice:
    def __init__(self, needed: bool) -> None:
        self._needed = needed
        # For each channel where people play, the advice that is due, or None once it is given.
        self._due: LRUCache[Chat, Output | None] = LRUCache(_CHANNELS_REMEMBERED)

    def notice_play(self, output: Output) -> None:
        """A story in a channel shows that people are playing there."""
        chat, lang = output.to, output.lang
        telling = output.kind in ("story", "speech") and not chat.private
        if self._needed and telling and chat not in self._due:
            text = say(lang, "discord.no_intent_table")
            self._due[chat] = Output(to=chat, kind="notice", text=text, lang=lang)

    async def give(self, sender: Sender, chat: Chat) -> None:
        if advice := self._due.get(chat):
            self._due[chat] = None
            with suppress(Outage, Unreachable):
                await sender.send(advice)
                return
            self._due[chat] = advice
