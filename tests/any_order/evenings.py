"""Runs a state machine for a few seeded evenings, or for as many as the environment asks."""

import os

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers
from hypothesis.stateful import run_state_machine_as_test
from hypothesis.strategies._internal.featureflags import FeatureFlags

QUICK = not os.environ.keys() & {"TALEKEEPER_TEST_GAMES", "TALEKEEPER_TEST_SEED"}
SEED = int(os.environ.get("TALEKEEPER_TEST_SEED", 1))
SHRINK = bool(os.environ.get("TALEKEEPER_TEST_SHRINK"))

picks = st.sampled_from(range(12))


def pick(items, number):
    """Counted from the latest."""
    return items[-1 - number % len(items)]


def play_evenings(evening, monkeypatch, reached, must_reach, quick_games, steps):
    # Hypothesis also draws numbers that it finds in whichever of our modules have been imported,
    # so the evenings would change with the source, and with the tests that ran before.
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)
    if QUICK:  # It leaves some rules out of each evening, which pays only over many of them.
        monkeypatch.setattr(FeatureFlags, "is_enabled", lambda *_: True)
    run_state_machine_as_test(
        seed(SEED)(evening),
        settings=settings(
            max_examples=int(os.environ.get("TALEKEEPER_TEST_GAMES", quick_games)),
            stateful_step_count=steps,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate, *[Phase.shrink] * SHRINK],
            report_multiple_bugs=False,
            suppress_health_check=list(HealthCheck),
        ),
    )
    print(*(f"{times:5} {what}" for what, times in sorted(reached.items())), sep="\n")
    if QUICK:
        missed = [what for what in must_reach if not reached[what]]
        assert not missed, "A change to the rules deals other evenings: choose another SEED"
