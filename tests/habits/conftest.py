import pytest


@pytest.fixture
async def coc(dry_club):
    """Ann and Wang have sheets, and there is no game."""
    await dry_club.say("ann", ".st 力量60体质50体型65敏捷70意志60智力70侦查70斗殴50")
    await dry_club.say("wang", ".st 闪避40侦查30")
    return dry_club


@pytest.fixture
async def dnd(dry_club):
    await dry_club.say("ann", "/rules dnd5e")
    await dry_club.say("ann", "/sheet str 16, dex 14, max hp 20")
    return dry_club
