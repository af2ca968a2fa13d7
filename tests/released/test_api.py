"""What the release offered to other programs is still offered. Never edit or remake api.json."""

import json

import pytest

from tests.released.api import breaks, describe
from tests.released.tables import DATA

RELEASED = json.loads((DATA / "api.json").read_text("utf-8"))


async def test_all_that_was_offered_can_still_be_used_in_the_same_way(database):
    names = [path for path in RELEASED if ":" in path and "." not in path.partition(":")[2]]
    assert list(breaks(RELEASED, await describe(names, database))) == []


@pytest.mark.parametrize(
    ("parameters", "faults"),
    [
        ({"url": "either", "lease": "either, optional", "more": "keyword, optional"}, []),
        ({"url": "either", "lease": "either, optional", "more": "keyword"}, ["now requires more"]),
        ({"url": "either", "lease": "either"}, ["now requires lease"]),
        ({"url": "either"}, ["has lost lease"]),
        ({"url": "either", "lease": "keyword, optional"}, ["takes lease as keyword, not either"]),
        ({"lease": "either, optional", "url": "either"}, ["has moved url", "has moved lease"]),
    ],
)
def test_only_a_new_optional_parameter_breaks_no_caller(parameters, faults):
    released = {"open": {"parameters": {"url": "either", "lease": "either, optional"}}}
    found = breaks(released, {"open": {"parameters": parameters}})
    assert [fault.removeprefix("open ") for fault in found] == faults


def test_a_protocol_may_ask_nothing_more_of_those_who_implement_it():
    scheduler = "core.table.house:Scheduler"
    today = RELEASED | {
        scheduler: {"to_implement": ["cancel", "close", "set"]},
        f"{scheduler}.close": {"awaited": False, "parameters": {"wait": "keyword, optional"}},
    }
    assert list(breaks(RELEASED, today)) == [
        f"{scheduler} now needs cancel to be implemented",
        f"{scheduler}.close is implemented by others, and is no longer called in the same way",
    ]
