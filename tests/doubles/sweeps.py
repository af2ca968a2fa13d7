"""For a long test that plays each of its cases in both languages."""

import pytest


def in_each_language(cases):
    """As (case, lang). `make test` plays each case in one of them, and `.ci/run` in both."""
    return [
        pytest.param(case, lang, marks=[pytest.mark.other_language] * ((n + m) % 2))
        for n, case in enumerate(cases)
        for m, lang in enumerate(("en", "zh"))
    ]
