"""An event loop on which time passes only when nothing is left to do.

A sleep on it, however long, returns as soon as all other work has finished or waits for a later
time. Work in a thread counts as work. Its results come in only when the loop has nothing else to
run, so the same inputs always interleave in the same way.
"""

import asyncio
import sys
from queue import SimpleQueue
from selectors import SelectSelector

_PATIENCE = 60  # Real seconds, for a thread.


class _Selector(SelectSelector):
    def __init__(self, when_idle):
        super().__init__()
        self._when_idle = when_idle

    def select(self, timeout=None):
        if timeout != 0:
            self._when_idle(timeout)
        return []


class StillLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._now = 0.0
        self._in_threads = []
        self._from_threads = SimpleQueue()
        super().__init__(_Selector(self._when_idle))

    def time(self):
        return self._now

    def create_future(self):
        future = super().create_future()
        if sys._getframe(1).f_globals["__name__"].startswith("aiosqlite"):
            self._in_threads.append(future)
        return future

    def run_in_executor(self, executor, func, *args):
        self._in_threads.append(future := super().run_in_executor(executor, func, *args))
        return future

    def call_soon_threadsafe(self, callback, *args, context=None):
        self._from_threads.put((callback, args, context))

    def _when_idle(self, until_next_timer):
        self._in_threads = [future for future in self._in_threads if not future.done()]
        if self._in_threads or until_next_timer is None or not self._from_threads.empty():
            callback, args, context = self._from_threads.get(timeout=_PATIENCE)
            self.call_soon(callback, *args, context=context)
        else:
            self._now += until_next_timer


class Alarms:
    """The engine's `Scheduler`, on the loop's time."""

    def __init__(self):
        self._timers = {}

    def set(self, key, seconds, ring):
        if key in self._timers:
            self._timers[key].cancel()
        self._timers[key] = asyncio.get_running_loop().call_later(seconds, ring)

    def close(self):
        for timer in self._timers.values():
            timer.cancel()
