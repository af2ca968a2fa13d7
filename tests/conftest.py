import gc
import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

SEEDS = Path(__file__).parent / "data" / "seeds"
OPEN_HOUSE = {"allow": "*", "requests_per_minute": 0, "commands_per_minute": 0}


def pytest_configure(config):
    gc.set_threshold(100_000)  # As the program does while it loads.
    if sys.platform == "linux":  # Then waking the database's thread does not interrupt the loop's.
        with suppress(OSError):  # Some sandboxes refuse.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    # They load the whole program, which the process that hands out the tests can do without.
    if config.getoption("dist", "no") == "no":
        config.pluginmanager.import_plugin("tests.fixtures")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    return (yield) + 1  # One of them is often waiting for a timer.


def pytest_collection_finish():
    gc.freeze()  # Or the collector walks every imported module again and again.
