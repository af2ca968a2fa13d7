"""A platform of the plainest kind, on which tests play through the engine's own door."""

import asyncio
import time
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from random import Random

from bot.wiring import open_engine
from core.messages import Chat, Input, Person, Unreachable, VoiceNote
from core.store import Store
from tests.doubles.transcriptions import recording

DM = None


async def until(condition):
    """Wait for what happens with no input to prompt it."""
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.02)


class LoadedDice(Random):
    """Gives the faces in `next` first, and then rolls from a fixed seed."""

    def __init__(self):
        super().__init__(7)
        self.next = []

    def randint(self, low, high):
        if not self.next:
            return super().randint(low, high)
        assert low <= self.next[0] <= high, f"{self.next[0]} is not a face of a d{high}"
        return self.next.pop(0)


class Heard(list):
    """Outputs, which can be searched as one text."""

    @property
    def text(self):
        return "\n".join(
            "\n".join([output.text, *(button.label for button in output.buttons)])
            for output in self
        ).replace("\u2060", "")

    @property
    def kinds(self):
        return [output.kind for output in self]

    @property
    def buttons(self):
        return next((output.buttons for output in reversed(self) if output.buttons), ())

    def of(self, kind):
        return Heard(output for output in self if output.kind == kind)

    def in_chat(self, chat="table"):
        return Heard(output for output in self if not output.to.private and output.to.id == chat)

    def by_dm(self, name):
        return Heard(output for output in self if output.to.private and output.to.id == name)

    def button(self, label):
        return next(b for output in reversed(self) for b in output.buttons if label in b.label)

    def __contains__(self, words):
        return words in self.text


class Club:
    owners = ("owner",)
    role = None
    asks_for = {}  # More options of `attach`.

    def __init__(self, settings):
        self.settings = settings
        self.dice = LoadedDice()
        self.skipped = 0  # Seconds by which the clock runs ahead.
        self.heard = Heard()
        self.drafts = Heard()
        self.discarded = []
        self.typing_in = []
        self.closed_dms = set()
        self.faults = []  # Raised by the next sends, one each.
        self.fetched = []  # The words of each voice note that was downloaded.
        self._ids = count()
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        opening = open_engine(
            self.settings, rng=self.dice, clock=lambda: time.time() + self.skipped, role=self.role
        )
        self.engine = await self._stack.enter_async_context(opening)
        await self.engine.attach(
            "club", self, owners=self.owners, fetch_voice=self._fetch_voice, **self.asks_for
        )
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def restart(self):
        """Stop wherever the work has got to, start again, and return what is then said."""
        await self.__aexit__()
        before = len(self.heard)
        await self.__aenter__()
        await self.engine.drain()
        return Heard(self.heard[before:])

    @asynccontextmanager
    async def transaction(self):
        """On the same database, as another program would."""
        store = await Store.open(self.settings.database_url)
        try:
            async with store.transaction() as tx:
                yield tx
        finally:
            await store.close()

    def rolls(self, *faces):
        self.dice.next += faces

    async def say(self, who, text="", chat="table", id=None, name=None, **fields):
        sender = Person(platform="club", id=who, name=name or who)
        where = Chat(platform="club", id=chat) if chat else sender.dm
        id, before = id or f"m{next(self._ids)}", len(self.heard)
        await self.engine.handle(Input(id=id, chat=where, sender=sender, text=text, **fields))
        return Heard(self.heard[before:])

    async def speak(self, who, words, chat="table", seconds=3, size=0, **fields):
        note = VoiceNote(source=words, seconds=seconds, size=size)
        return await self.say(who, chat=chat, voice=note, **fields)

    async def _fetch_voice(self, words):
        self.fetched.append(words)
        return recording(words)

    async def edit(self, who, id, text, chat="table"):
        sender, where = Person(platform="club", id=who, name=who), Chat(platform="club", id=chat)
        await self.engine.edited(Input(id=id, chat=where, sender=sender, text=text))

    async def delete(self, *ids, chat="table"):
        await self.engine.deleted(Chat(platform="club", id=chat), ids)

    async def wait_turns(self, count):
        """Idle turns, each with its background work done."""
        for _ in range(count):
            await self.say("ann", "I wait")
            await self.engine.drain()

    async def press(self, who, button, chat="table"):
        button = self.heard.button(button) if isinstance(button, str) else button
        return await self.say(who, chat=chat, press=button.id)

    async def status(self, who="ann", chat="table"):
        return await self.say(who, "/status", chat)

    async def send(self, output):
        if self.faults:
            raise self.faults.pop(0)
        if output.to.private and output.to.id in self.closed_dms:
            raise Unreachable
        self.heard.append(output)

    async def draft(self, output):
        self.drafts.append(output)

    async def discard(self, output):
        self.discarded.append(output.id)

    def draft_interval(self, chat):
        return 0

    async def typing(self, chat):
        self.typing_in.append(chat)
