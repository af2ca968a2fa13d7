import pytest


@pytest.fixture
async def taped(dry_club):
    """No model and no game, and Ann has begun the log Night."""
    await dry_club.say("ann", "/log start Night")
    return dry_club
