"""Runs the targets that are named, each case under a cap on time and memory.

A target is a module in `targets` with `async def fuzz(run)`. `test_fuzz.py` starts this as a
process of its own, since going past the cap on time kills it.
"""

import asyncio
import faulthandler
import gc
import logging
import math
import os
import resource
import signal
import sys
import time
import traceback
from contextlib import contextmanager
from importlib import import_module
from itertools import count, takewhile
from pathlib import Path
from random import Random

from core.locales import LANGUAGES, Refusal
from tests.fuzz.wording import assert_own_words

SEED = os.environ.get("TALEKEEPER_TEST_SEED", "0")
SECONDS = float(os.environ.get("TALEKEEPER_TEST_FUZZ_SECONDS", 0))  # Of CPU, for each target.
CASE_SECONDS = 5  # Of CPU. Most cases take a thousandth of it.
CASE_MEGABYTES = 300  # That one case may add to the process's peak.
ADDRESS_SPACE = 3 * 2**30  # So that a case far past that fails, and spares the machine.
UNDER_WAY = Path("under-way.txt")  # Tells which case killed the process.


class Run(logging.Handler):
    """One target's cases. An exception that the product catches and logs fails a case too."""

    def __init__(self, target):
        super().__init__()
        self.target = target
        self.tried = 0
        self.slowest = (0.0, "")
        self.faults = set()
        self._logged = []

    def cases(self, quick):
        """A source of chance for each case: `quick` of them, or as many as a long run fits."""
        end = time.process_time() + SECONDS
        numbers = takewhile(lambda _: time.process_time() < end, count())
        return (Random(f"{SEED} {self.target} {n}") for n in (numbers if SECONDS else range(quick)))

    @contextmanager
    def trying(self, input):
        """What is inside may return, or raise a `Refusal`, in our own words in every language."""
        self.tried += 1
        case = f"{self.target}, seed {SEED}, case {self.tried}: {input!r}"
        UNDER_WAY.write_text(case, "utf-8")
        start, peak = time.process_time(), _peak_megabytes()
        _limit(resource.RLIMIT_CPU, math.ceil(start) + CASE_SECONDS)
        try:
            with _refusable(case):
                yield
            if self._logged:
                raise self._logged[0]
            assert _peak_megabytes() - peak < CASE_MEGABYTES, "It took too much memory."
        except Exception as fault:
            self._report(case, next(iter(self._logged), fault))
        self._logged.clear()
        _limit(resource.RLIMIT_CPU, None)
        self.slowest = max(self.slowest, (time.process_time() - start, case))

    def emit(self, record):
        if record.exc_info:
            self._logged.append(record.exc_info[1])

    def _report(self, case, fault):
        """Each place that fails is shown once, so that a long run can go on."""
        place = tuple((at.filename, at.lineno) for at in traceback.extract_tb(fault.__traceback__))
        if place[-5:] not in self.faults:
            self.faults.add(place[-5:])
            print(f"FAILED {case}", "".join(traceback.format_exception(fault, limit=-12)), sep="\n")


@contextmanager
def _refusable(case):
    try:
        yield
    except Refusal as refusal:
        for lang in LANGUAGES:
            assert refusal.text(lang).encode()
            assert_own_words(refusal.plain(lang), lang, case)


def _limit(what, soft):
    """None lifts it."""
    hard = resource.getrlimit(what)[1]
    resource.setrlimit(what, (hard if soft is None else soft, hard))


def _peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def main(targets):
    gc.set_threshold(100_000)  # As the program does.
    _limit(resource.RLIMIT_CORE, 0)
    _limit(resource.RLIMIT_AS, ADDRESS_SPACE)
    faulthandler.register(signal.SIGXCPU, chain=True)  # Shows where the time went.
    runs = [Run(target) for target in targets]
    for run in runs:
        logging.root.handlers[:] = [run]
        start = time.process_time()
        asyncio.run(import_module(f"tests.fuzz.targets.{run.target}").fuzz(run))
        print(f"{run.target}: {run.tried} cases in {time.process_time() - start:.1f} s.")
        print("The slowest took {:.2f} s: {:.300}".format(*run.slowest))
    return any(run.faults or not run.tried for run in runs)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
