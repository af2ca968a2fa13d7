"""The fixtures that every test may use."""

import asyncio
import logging
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

import pytest

from bot.settings import ENVIRONMENT, Settings
from core.store import Store
from tests.conftest import OPEN_HOUSE, SEEDS
from tests.doubles.club import Club
from tests.doubles.databases import POSTGRES, fresh_postgres
from tests.doubles.model import FakeModel
from tests.doubles.transcriptions import FakeTranscriptions


@pytest.fixture(autouse=True)
def bare_machine(monkeypatch, tmp_path):
    """No test sees the developer's own keys, settings, games or installed systems."""
    for name in (*ENVIRONMENT, *(name for name in os.environ if name.lower().endswith("_proxy"))):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.wiring.entry_points", lambda group: ())


@pytest.fixture(autouse=True)
def own_process(monkeypatch):
    """Some tests start the program in this process, where it sets up logging and the collector."""
    monkeypatch.setattr("bot.service.lifetime.shorten_pauses", lambda: None)
    level, handlers = logging.root.level, logging.root.handlers[:]
    yield
    logging.root.setLevel(level)
    logging.root.handlers[:] = handlers


@pytest.fixture
async def model():
    async with FakeModel() as server:
        yield server


@pytest.fixture
async def ear():
    async with FakeTranscriptions() as server:
        yield server


@pytest.fixture
async def new_database(tmp_path):
    """With no tables yet."""
    if POSTGRES:
        async with fresh_postgres() as url:
            yield url
    else:
        yield f"sqlite:///{tmp_path}/game.db"


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying one is much quicker than migrating one for each test."""
    file = tmp_path_factory.mktemp("empty") / "game.db"

    async def make():
        await (await Store.open(f"sqlite:///{file}")).close()

    with ThreadPoolExecutor() as apart:  # This thread's event loop is pytest's.
        apart.submit(asyncio.run, make()).result()
    return file


@pytest.fixture
def database(new_database, empty_database, tmp_path):
    if not POSTGRES:
        shutil.copy(empty_database, tmp_path)
    return new_database


@pytest.fixture
def settings(database):
    """Makes settings with a scratch database and the test seeds. With no model, rules-only."""

    def make(model=None, *, seeds=SEEDS, llm=None, access=OPEN_HOUSE, transcription=None, **game):
        return Settings(
            database_url=database,
            seeds=seeds,
            model={"base_url": model.url, **(llm or {})} if model else {},
            access=access,
            transcription=transcription or {},
            game={"turn_timeout": 20, "round_quiet": 0, "staging": False, **game},
        )

    return make


@pytest.fixture
async def open_club(settings):
    async with AsyncExitStack() as stack:
        yield lambda *args, **kw: stack.enter_async_context(Club(settings(*args, **kw)))


@pytest.fixture
async def club(open_club, model):
    """Ann has just started the manor in a group's chat, with a model."""
    club = await open_club(model)
    await club.say("ann", "/newgame manor")
    return club


@pytest.fixture
async def pair(open_club, model):
    """As `club`, with Bob seated too, and a round that waits for both."""
    club = await open_club(model, round_quiet=60)
    await club.say("ann", "/newgame manor")
    await club.say("bob", "/join")
    return club


@pytest.fixture
async def dry_club(open_club):
    """No model and no game."""
    return await open_club()
