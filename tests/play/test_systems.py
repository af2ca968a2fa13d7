"""The manual's example, installed as a real package would be."""

import re
import sys
from importlib.metadata import entry_points
from pathlib import Path

import pytest

from tests.doubles.rulings import attempt, do, gold

MANUAL = (Path(__file__).parents[2] / "docs/reference/systems.md").read_text("utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
FIRST_VERSION = """
from pydantic import RootModel
from standing import Standing as Latest

class Scores(RootModel[dict[str, int]]):
    root: dict[str, int] = {}

class Standing(Latest):
    version, state = 1, Scores
    def apply(self, state, change): return Scores({change.faction: change.by})
    def view(self, state, audience): return state.root
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    site = tmp_path / "site"
    info = site / "standing-1.dist-info"
    info.mkdir(parents=True)
    (site / "standing.py").write_text(EXAMPLE)
    (site / "standing_one.py").write_text(FIRST_VERSION)
    (info / "METADATA").write_text("Name: standing\nVersion: 1\n")
    monkeypatch.syspath_prepend(site)
    monkeypatch.setattr("bot.wiring.entry_points", entry_points)

    def install(module):
        line = f"standing = {module}:Standing" if module else ""
        (info / "entry_points.txt").write_text(f"[talekeeper.systems]\n{line}\n")

    yield install
    for module in ("standing", "standing_one"):
        sys.modules.pop(module, None)


def shift(faction, by, **more):
    return do("system", system="standing", change={"faction": faction, "by": by, **more})


async def test_a_system_is_validated_screened_shown_and_rewound(install, open_club, model):
    install("standing")
    club = await open_club(model)
    await club.say("ann", "/newgame manor")
    model.rules(attempt(shift("Servants", 2), shift("Poachers", -1, in_secret=True)))
    assert "Standing with Servants: 2" in await club.say("ann", "I tip the maid")
    assert "in_secret" in str(model.asked("ruling")[0].schema)

    for refused in (shift("Servants", 2), shift("Cooks", 9)):
        model.always["ruling"] = {"actions": [attempt(gold(-1), refused)]}
        assert "changed nothing" in await club.say("ann", "I tip her again")
    assert "standing: by: this must be" in model.shown("ruling")
    model.always["ruling"] = {"actions": [attempt(shift("Foxglove growers", 1))]}
    await club.say("ann", "I garden")

    assert "Gold: 10/100" in await club.status()
    assert "Poachers" in model.asked("ruling")[-1].prompt
    for hidden in ("Poachers", "Foxglove"):
        assert hidden not in club.heard.text + model.shown("narrator")
    await club.say("ann", "/undo 4")
    assert "Standing" not in await club.status()


async def test_its_state_outlasts_its_removal_and_is_migrated(install, open_club, model):
    install("standing_one")
    club = await open_club(model)
    await club.say("ann", "/newgame manor")
    model.rules(attempt(shift("Servants", 2)))
    await club.say("ann", "I tip the maid")

    install(None)
    await club.restart()
    assert (await club.say("ann", "I wait")).of("story")
    install("standing")
    await club.restart()
    assert "Standing with Servants: 2" in await club.status()
