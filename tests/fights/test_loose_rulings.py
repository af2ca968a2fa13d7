"""What a model really writes for a blow."""

import pytest

from tests.doubles.rulings import attempt
from tests.fights.tables import SEEDS, attacks, story, values
from tests.fights.test_story import fight, strike


@pytest.fixture
async def road(open_club, model):
    club = await story(await open_club(model, seeds=SEEDS), bob=True, ann="paladin level:5")
    await club.say("ann", "/fight deadly merciless")
    await club.say("bob", "/away")
    return club


@pytest.fixture
async def brawl(road, model):
    """Ilvar, a paladin, is up against two wolves and an ogre."""
    model.rules(attempt("They come.", fight("wolf", 2), fight("ogre")))
    road.rolls(20, 1, 1)
    await road.say("ann", "I shout at the wall")
    model.requests.clear()
    road.rolls(*[2] * 20)
    return road


async def test_the_big_one_is_the_biggest_and_nobody_is_struck_for_a_stranger(brawl, model):
    model.rules(attempt(strike("Longsword", "the leader")))
    heard = await brawl.say("ann", "I go for the leader")
    assert "Whom is Longsword aimed at?" in heard and not attacks(heard)
    model.rules(attempt(strike("Longsword", "the big one")))
    assert "Ilvar hits Ogre" not in (heard := await brawl.say("ann", "I go for the big one"))
    assert heard.text.count("Ilvar misses Ogre") == 2


async def test_a_strike_for_each_attack_is_one_turn_and_a_smite_needs_its_hit(brawl, model):
    blows = [strike("Longsword", name) for name in ("Wolf 1", "Wolf 2", "Ogre")]
    model.rules(attempt(*blows, strike("Divine Smite", "Wolf 1")))
    heard = await brawl.say("ann", "I cut at them all, and smite")
    assert "Ilvar misses Wolf 1" in heard and "Ilvar misses Wolf 2" in heard
    assert heard.text.count("Ilvar misses") == 2 and "Round 3" not in heard
    assert (await brawl.say("ann", "/fight smite ogre")).kinds == ["error"]
    assert (await values(brawl, "ann"))["slots_1"] == 4


async def test_a_kill_that_no_die_decided_is_sent_back(brawl, model):
    model.rules(attempt("Its head flies off."))
    model.rules(attempt(strike("Longsword", "Ogre")))
    assert "Ilvar misses Ogre" in await brawl.say("ann", "I cut the ogre's head off")
    assert "flies off" not in model.shown("narrator")


async def test_a_friend_is_found_by_id(open_club, model):
    club = await story(await open_club(model, seeds=SEEDS), bob=True, ann="cleric level:1")
    model.rules(attempt(strike("Cure Wounds", "pc2")), attempt("Tor waits."))
    await club.say("ann", "I heal Tor")
    await club.say("bob", "I hold still")
    assert "Cure Wounds (level 1) on Tor" in club.heard


async def test_a_blow_at_an_npc_starts_their_fight_and_a_cure_does_not(road, model):
    model.rules(attempt(strike("Bless", "snik")))
    assert "A fight begins" not in await road.say("ann", "I bless the captain")
    model.rules(attempt(strike("Longsword", "snik")))
    assert "against Goblin 1, Goblin 2, Snik" in await road.say("ann", "I stab the captain")


async def test_what_is_added_to_a_seeds_fight_is_weighed_with_it(open_club, model):
    club = await story(await open_club(model, seeds=SEEDS), ann="fighter level:1")
    model.rules(attempt("They come.", fight("gate"), fight("rat", 3)))
    assert "Rat 3" not in await club.say("ann", "I rattle the gate")


async def test_a_rewind_offers_only_the_fights_own_buttons(brawl):
    await brawl.say("ann", "/attack ogre")
    heard = await brawl.say("ann", "/undo")
    assert {each.kind for each in heard if each.buttons} == {"tracker"}


async def test_a_command_at_someone_in_no_fight_goes_to_the_referee(road, model):
    model.rules(attempt(strike("Longsword", "snik")))
    assert "A fight begins" in await road.say("ann", "/attack snik")
