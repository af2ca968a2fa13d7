from contextlib import AsyncExitStack

import pytest

from tests.workers.team import Team


@pytest.fixture
async def open_team(settings):
    async with AsyncExitStack() as stack:

        async def opened(*args, workers=0, asks_for=None, **kw):
            team = Team(settings(*args, **kw))
            team.asks_for = asks_for or {}
            await stack.enter_async_context(team)
            await stack.enter_async_context(team.hired)
            for _ in range(workers):
                await team.hire()
            return team

        yield opened


@pytest.fixture
async def gateway(open_team, model):
    """Ann has just started the manor, and there is no worker yet."""
    team = await open_team(model, turn_timeout=600)  # So no stalled call ends by itself.
    await team.say("ann", "/newgame manor")
    return team


@pytest.fixture
async def team(gateway):
    await gateway.hire()
    await gateway.hire()
    return gateway
