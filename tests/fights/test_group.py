"""Nobody is stuck behind anybody."""

import pytest

from tests.doubles.rulings import attempt, do
from tests.fights.tables import SEEDS, attacks, story


@pytest.fixture
async def pair(open_club, model):
    """Ilvar is up, then Tor, then a zombie."""
    club = await story(await open_club(model, seeds=SEEDS, round_quiet=60), bob=True)
    await club.say("ann", "/fight add zombie")
    club.rolls(20, 15, 1)
    await club.say("ann", "/fight start")
    return club


async def test_whoever_is_up_waits_for_nobody(pair):
    heard = await pair.press("ann", "Fire Bolt")
    assert len(attacks(heard)) == 1 and "**Tor**, your turn" in heard


async def test_an_act_sent_early_waits_for_its_turn(pair, model):
    assert "Ilvar's" in (await pair.press("bob", "Fire Bolt")).of("error")
    mine = pair.heard.button("Fire Bolt")
    early = await pair.say("bob", "/attack zombie with longsword")
    assert "when their turn comes" in early and not attacks(early) and not model.asked("narrator")
    pair.rolls(2, 2, 2)
    text = (await pair.press("ann", mine)).of("roll").text
    assert text.index("Ilvar misses") < text.index("Tor misses") < text.index("Zombie misses")
    assert len(model.asked("narrator")) == 1


async def test_an_absent_players_turn_is_played_for_them_without_spending_anything(pair):
    await pair.say("bob", "/attack zombie")
    pair.skipped = 80
    assert not attacks(await pair.restart())
    pair.skipped = 100
    pair.rolls(2, 2, 2)
    heard = await pair.restart()
    assert "played for them" in heard and "Fire Bolt" in heard and "Tor misses" in heard
    pair.skipped = 1000
    assert not await pair.restart()  # Now it holds nobody up.


async def test_someone_who_is_away_is_played_for_at_once(pair):
    await pair.say("ann", "/away")
    await pair.engine.drain()
    assert "**Tor**, your turn" in pair.heard[-1].text


async def test_by_post_a_whole_round_is_resolved_at_once_and_asks_nothing(pair, model):
    await pair.say("ann", "/gm deadline 1d")
    assert not attacks(await pair.say("bob", "/attack zombie"))
    model.rules(attempt(), attempt(do("strike", what="fire bolt", whom="zombie")))
    pair.rolls(2, 2, 2)
    heard = await pair.say("ann", "I burn it")
    assert len(attacks(heard)) == 3 and len(model.asked("narrator")) == 1


async def test_by_post_whoever_misses_the_deadline_is_played_for(pair):
    await pair.say("ann", "/gm deadline 1d")
    await pair.say("bob", "/attack zombie")
    pair.skipped = 2 * 86_400
    pair.rolls(2, 2, 2)
    heard = await pair.restart()
    assert "played for them" in heard and len(attacks(heard)) == 3
