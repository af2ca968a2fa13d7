"""The club, with the scripted model, on a `StillLoop`. It keeps all that happens, in order."""

import asyncio
import logging
from collections import Counter
from functools import cache

from bot.settings import Settings
from core.content.library import Library
from core.content.rule_packs import load_packs
from core.engine import Engine
from core.llm.transcriber import Transcript, TranscriptionSettings
from core.store import Store
from tests.any_order.scripted_model import ScriptedModel
from tests.any_order.still_loop import Alarms, StillLoop
from tests.doubles.club import Club, LoadedDice
from tests.doubles.transcriptions import words_in

# In seconds. Each wait is far longer than all the moments of an evening.
MOMENT = 0.05
WAITS = {"round_quiet": 60, "second_chance_timeout": 120, "turn_timeout": 180}
_EPOCH = 1_800_000_000

_packs = cache(load_packs)


class SteadyDice(LoadedDice):
    percentile = 50
    d20 = None

    def __init__(self):
        super().__init__()
        self.rolled = Counter()  # By their sides.

    def randint(self, low, high):
        self.rolled[high] += 1
        if high == 20 and self.d20:
            return self.d20
        return self.percentile if high == 100 else super().randint(low, high)


class _Ear:
    settings = TranscriptionSettings(name="ear")

    async def transcribe(self, audio, lang, deadline):
        return Transcript(words_in(audio))


class _Errors(logging.Handler):
    def __init__(self, events):
        super().__init__(logging.ERROR)
        self._events = events

    def emit(self, record):
        self._events.append(("logged", self.format(record)))


class StillClub(Club):
    """Each method returns once the bot has done all that it can for now."""

    def __init__(self, database, seeds, actions, model=ScriptedModel):
        super().__init__(
            Settings(
                database_url=f"sqlite:///{database}",
                seeds=seeds,
                access={"allow": "*", "requests_per_minute": 0, "commands_per_minute": 0},
                game={"staging": False, **WAITS},
            )
        )
        self.events = []
        self.dice = SteadyDice()
        self.model = model(actions, self.events)
        self.unanswered = []  # A task for each input that `Engine.handle` has not returned from.
        self._loop = StillLoop()
        self._errors = _Errors(self.events)
        logging.root.addHandler(self._errors)
        self._loop.run_until_complete(self.__aenter__())

    async def __aenter__(self):
        store = await Store.open(self.settings.database_url)
        self._stack.push_async_callback(store.close)
        self.engine = Engine(
            store,
            Alarms(),
            model=self.model,
            transcriber=_Ear(),
            library=Library(self.settings.seeds),
            packs=_packs(),
            rng=self.dice,
            settings=self.settings.game,
            access=self.settings.access,
            clock=lambda: _EPOCH + self._loop.time() + self.skipped,
        )
        self._stack.push_async_callback(self.engine.stop)
        await self.engine.attach("club", self, owners=self.owners, fetch_voice=self._fetch_voice)

    def close(self):
        self._stop()
        self._loop.close()
        logging.root.removeHandler(self._errors)

    def hand_in(self, **input):
        self.unanswered.append(self._loop.create_task(self.say(**input)))
        self.wait()

    def amend(self, change):
        self._loop.run_until_complete(change)

    def wait(self, seconds=MOMENT):
        self._loop.run_until_complete(asyncio.sleep(seconds))
        for task in [task for task in self.unanswered if task.done()]:
            self.unanswered.remove(task)
            task.result()

    def skip(self, seconds):
        """The calendar jumps what is left once every wait has run out, since the bot polls."""
        waited = min(seconds, max(WAITS.values()))
        self.skipped += seconds - waited
        self.wait(waited)

    def stop_and_start(self):
        self._stop()
        self._loop.run_until_complete(self.__aenter__())
        self.wait()

    def _stop(self):
        while self.unanswered:
            self.unanswered.pop().cancel()
        self._loop.run_until_complete(self.__aexit__())
        self.wait()

    def take_events(self):
        events, self.events[:] = self.events[:], ()
        return events

    async def send(self, output):
        if all(each.id != output.id for each in self.heard):  # A platform drops a repeat.
            self.events.append(("sent", output))
        await super().send(output)

    async def draft(self, output):
        self.events.append(("drafted", output))
