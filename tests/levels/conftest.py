import pytest


@pytest.fixture
async def table(dry_club):
    """No game. Ann has a wizard, and Bob a fighter."""
    await dry_club.say("ann", "/rules dnd5e")
    await dry_club.say("bob", "/character new Bruna class:fighter level:3")
    await dry_club.say("ann", "/character new Ilvar class:wizard level:1")
    return dry_club


@pytest.fixture
async def game(open_club, model):
    """Ann keeps a game, in which she plays a wizard and Bob a fighter."""
    club = await open_club(model)
    await club.say("ann", "/newgame market")
    await club.say("ann", "/character new Ilvar class:wizard")
    await club.say("bob", "/join Bruna class:fighter level:3")
    return club
