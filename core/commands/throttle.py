"""Charges each input to its sender, by the work that it makes, and says who is not heard."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass

from cachetools import LRUCache, TTLCache

from core.commands.group_shares import Pacer
from core.commands.parsing import is_table_talk
from core.commands.routing import is_overheard, stops_a_scene
from core.delivery.backlog import Backlog
from core.jobs.cpu import CpuMeter
from core.messages import Chat, Input, Output, Person
from core.table.access import Access
from core.table.rates import Silence

COMMAND = 1.0  # Points for a command, a button, or words addressed to the bot.
OVERHEARD = 0.1  # Points for other plain text, or a letter typed into a menu.
TURN = 1.0  # Points more for an action in a story.
SLOW_WORK = 4.0  # Points more for a picture, or a model call outside a turn.
_PER_CPU_SECOND = 50  # Points for each second of the processor, or of reading a PDF or workbook.
_PER_CHARACTER = 1 / 4000  # Points for each character of the answer.
_PER_BYTE_OUT = 1 / 100_000  # Points for each byte of a file in the answer.
_PER_BYTE_IN = 1 / 1_000_000  # Points for each byte of a file that they send.
# The most points for sending more while too many of their answers wait. Each one too many costs a
# point.
_MOST_FOR_WAITING = 10
_FEW_ANSWERS = 4  # Answers that may wait before that is charged.
# The largest share of what can be saved up that one input costs, so that a large import leaves
# enough to play it.
_MOST_FOR_AN_INPUT = 0.5
# Times the points that can be saved up: a person with more inputs than that still unread has
# further ones dropped.
_LONGEST_QUEUE = 2

# Seconds of the processor that are free in each step. Someone whose steps take longer has them run
# one at a time, with a rest between.
_LIGHT_STEP = 0.02
_HEAVY_FOR = 20  # Times the CPU of a heavier step. Its sender's next steps then take the slow lane.
_REST = 2  # Times the same. The lane is then shut, so that it has a third of the loop at the most.
_LONGEST_REST = 0.5  # Seconds.
_BETWEEN_STOPS = 10  # Seconds after which `/x` is heard again from someone who has no points.


@dataclass
class Throttle:
    _access: Access
    _backlog: Backlog
    _pacer: Pacer
    _clock: Callable[[], float]

    def __post_init__(self) -> None:
        self._rates = self._access.rates
        self._charged: LRUCache[tuple[Chat, str], float] = LRUCache(10_000)  # For each input.
        self._heavy_until: LRUCache[str, float] = LRUCache(10_000)
        self._stopped: TTLCache[str, None] = TTLCache(10_000, _BETWEEN_STOPS, self._clock)
        self._queued = Counter[tuple[str, bool]]()
        self._slow_lane = asyncio.Lock()
        self._lane_opens_at = 0.0

    def silence(self, input: Input) -> Silence | None:
        """The one that it falls in, if any."""
        return None if self._is_urgent(input) else self._rates.silence(input.sender)

    def is_silenced(self, person: Person) -> bool:
        return self._rates.silence(person) is not None

    def ignores(self, input: Input) -> bool:
        """Whether it can be dropped unread, since it is neither heard nor owed a notice."""
        if (silence := self.silence(input)) is None:
            return False
        is_talk = is_table_talk(input.text) or input.chat in silence.only_talks_in
        return silence.warned or stops_a_scene(input) or (is_talk and is_overheard(input))

    @asynccontextmanager
    async def queued(self, input: Input) -> AsyncIterator[None]:
        """Around its wait to be admitted."""
        self._queued[key := _queue_of(input)] += 1
        try:
            yield
        finally:
            self._queued[key] -= 1
            if not self._queued[key]:
                del self._queued[key]

    def overflows(self, input: Input) -> bool:
        """A busy bot can store a flood faster than it gets round to charging for it."""
        is_full = self._queued[_queue_of(input)] > self._rates.saved_up * _LONGEST_QUEUE
        return is_full and self._binds(input) and not self._is_urgent(input)

    def admit(self, input: Input) -> bool:
        """Charge for it as it arrives. True if it is hasty, and must be taken `in_its_turn`."""
        self.charge(input, OVERHEARD if is_overheard(input) else self._price(input))
        if self._is_urgent(input):
            self._stopped[input.sender.key] = None
            return False
        return self._binds(input) and self._pacer.is_hasty(input)

    def in_its_turn(self, input: Input) -> AbstractAsyncContextManager[None]:
        return self._pacer.in_its_turn(input, is_dropped=lambda: self.silence(input))

    def charge(self, input: Input, points: float) -> None:
        if self._binds(input):
            before = self._charged.get(key := (input.chat, input.id), 0)
            self._charged[key] = min(before + points, self._rates.saved_up * _MOST_FOR_AN_INPUT)
            self._rates.charge(input.sender, self._charged[key] - before)

    def charge_for_cpu(self, input: Input, seconds: float) -> None:
        self.charge(input, max(0, seconds - _LIGHT_STEP) * _PER_CPU_SECOND)

    def charge_for_replies(self, input: Input, replies: Collection[Output]) -> None:
        characters = sum(len(each.text) for each in replies)
        size = sum(len(each.file.data) for each in replies if each.file)
        self.charge(input, characters * _PER_CHARACTER + size * _PER_BYTE_OUT)

    @asynccontextmanager
    async def step(self, input: Input) -> AsyncIterator[CpuMeter]:
        """Around work on the event loop, which every table waits for. It pays for what is metered.

        Those whose last steps were heavy go one at a time, with room between for everyone else.
        """
        meter, now, key = CpuMeter(), asyncio.get_running_loop().time, input.sender.key
        if is_heavy := now() < self._heavy_until.get(key, 0):
            await self._slow_lane.acquire()
        try:
            if is_heavy:
                await asyncio.sleep(self._lane_opens_at - now())
            yield meter
        finally:
            self.charge_for_cpu(input, meter.seconds)
            if meter.seconds > _LIGHT_STEP and self._binds(input):
                self._heavy_until[key] = now() + meter.seconds * _HEAVY_FOR
                self._lane_opens_at = now() + min(meter.seconds * _REST, _LONGEST_REST)
            if is_heavy:
                self._slow_lane.release()

    def _price(self, input: Input) -> float:
        unsent = self._backlog.answers_to(input.sender, input.chat)
        waiting = unsent + self._pacer.waiting(input) - _FEW_ANSWERS
        size = len(input.file.data) if input.file else 0
        return COMMAND + size * _PER_BYTE_IN + min(max(0, waiting), _MOST_FOR_WAITING)

    def _is_urgent(self, input: Input) -> bool:
        return stops_a_scene(input) and input.sender.key not in self._stopped

    def _binds(self, input: Input) -> bool:
        is_trusted = input.chat.platform in self._access.trusted_platforms
        return bool(self._access.settings.commands_per_minute) and not is_trusted


def _queue_of(input: Input) -> tuple[str, bool]:
    """Talk is counted apart, so that no amount of it crowds out a command."""
    return input.sender.key, is_overheard(input)
