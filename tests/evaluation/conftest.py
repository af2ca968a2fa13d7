import asyncio
import json
import shutil
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.evaluation.cases import load_cases
from bot.evaluation.record import Record, Setup
from bot.evaluation.running import Run
from bot.evaluation.summary import summarise
from core.llm import ModelSettings


@pytest.fixture(autouse=True)
def scratch_database(monkeypatch, empty_database):
    """Migrating one for each run would take longer than playing its case."""

    @contextmanager
    def with_database(prefix):
        with TemporaryDirectory(prefix=prefix) as folder:
            shutil.copy(empty_database, f"{folder}/eval.db")
            yield folder

    monkeypatch.setattr("bot.evaluation.engine_arm.TemporaryDirectory", with_database)


@pytest.fixture
def summary(model, settings):
    """Plays the named cases against the fake model."""

    async def play(*ids, baseline=False, judge=None, **game):
        chosen, made = [case for case in load_cases() if case.id in ids], settings(model, **game)
        assert len(chosen) == len(ids)
        setup = Setup.of(made, baseline)
        record = Record(None, setup)
        judging = judge and ModelSettings(base_url=judge.url, name="judge")
        await Run(made, record, baseline, judging).play(chosen)
        return summarise(setup, chosen, record.played)

    return play


@pytest.fixture
def score(summary):
    """Gives each measure as (count, of)."""

    async def play(*ids, **options):
        measures = (await summary(*ids, **options))["measures"]
        return {name: (each["count"], each["of"]) for name, each in measures.items()}

    return play


@pytest.fixture
def talekeeper(monkeypatch):
    """Runs a command in a thread, since the fake model needs this one's event loop."""
    monkeypatch.setattr("bot.options.start_logging", lambda *_: None)

    async def run(*args):
        result = await asyncio.to_thread(CliRunner().invoke, app, [str(each) for each in args])
        if result.exception:
            raise result.exception
        return json.loads(result.stdout) if "--json" in args else result.output

    return run
