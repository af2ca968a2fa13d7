from contextlib import asynccontextmanager

import pytest

from tests.discord.server import Server


@pytest.fixture
def open_server(settings):
    @asynccontextmanager
    async def opened(model=None, staging=False, transcription=None, **options):
        own = settings(model, staging=staging, transcription=transcription)
        async with Server(own, **options) as server:
            yield server
            server.check_manners()

    return opened


@pytest.fixture
async def dry_server(open_server):
    """No model and no game."""
    async with open_server() as server:
        yield server


@pytest.fixture
async def server(open_server, model):
    """Ann has just started the manor in the channel, with a model."""
    async with open_server(model) as server:
        await server.ann.slash(server.table, "newgame", seed="manor")
        yield server
