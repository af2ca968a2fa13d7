import asyncio
from pathlib import Path

import pytest

from tests.doubles.club import DM
from tests.doubles.model import Fail, held
from tests.doubles.rulings import attempt, checked, go, outcome, reveal

SECRET = "The ferryman drowned in 1911 and has not noticed."
WORLD = {
    "title": "The Last Ferry",
    "backstory": "The boat has been making the same crossing for a century.",
    "places": [
        {"name": "Deck", "about": "Fog."},
        {"name": "Hold", "about": "Bilge."},
        {"name": "Stern. He drowned."},
    ],
    "npcs": [{"name": "Ferryman", "place": "Deck", "persona": f"Slow. {SECRET}"}],
    "secrets": [{"text": SECRET, "hint": "He drips.", "tells": ["drowned"], "place": "Hold"}],
    "rules": ["Nobody may pay twice."],
    "clock": "Fog",
    "opening": "The ferry casts off. The man at the wheel drowned long ago. Where do you sit?",
}
PLAIN = """## Opening
A bell rings in the empty school.

## Secrets
- The caretaker rings it for his lost daughter.

## Backstory
The school was built over a well.
"""


@pytest.mark.parametrize(
    "typed",
    ["/newgame seed:manor", "/newgame manor", "/NewGame Harrow Manor", "/newgame seed: MANOR"],
)
async def test_a_seed_is_found_by_name_or_title(dry_club, typed):
    heard = await dry_club.say("ann", typed)
    assert "The door of Harrow Manor" in heard.of("story")
    assert "Rules-only" in heard


async def test_a_misspelt_seed_gets_a_guess_and_no_world_is_built(open_club, model):
    club = await open_club(model)
    assert "Did you mean **cyberpunk**" in await club.say("ann", "/newgame seed:cyberpnuk")
    assert "The seeds are: crypt, cyberpunk" in await club.say("ann", "/newgame ../../etc/passwd")
    assert (await club.press("ann", "cyberpunk")).of("story")
    assert not model.requests


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("/newgame manor lang:xx", 'know the language "xx"'),
        ("/newgame manor rules:gurps", "no rule pack called gurps"),
        ("/newgame manor coc7", "written for the freeform rules"),
        ("/newgame pirates on the moon", "needs a model"),
        ("/status", "No story is running"),
    ],
)
async def test_a_start_that_cannot_be_made_says_why(dry_club, typed, cause):
    assert cause in (await dry_club.say("ann", typed)).of("error")


async def test_a_new_game_over_a_running_one_asks_its_keeper_first(club):
    await club.say("ann", "I wait")
    assert "only its keeper" in await club.say("bob", "/newgame cyberpunk")
    assert "still being played" in await club.say("ann", "/newgame cyberpunk")
    assert "for someone else" in await club.press("bob", "End it")
    await club.press("ann", "Keep playing")
    assert "Turn 1" in await club.status()

    await club.say("ann", "/newgame cyberpunk")
    await club.press("ann", "End it")
    assert "Turn 0" in await club.status()
    assert "Harrow" not in await club.status()


async def test_only_the_keeper_ends_a_game(club):
    assert (await club.say("bob", "/endgame")).kinds == ["error"]
    assert (await club.say("ann", "/endgame")).kinds == ["ending"]
    assert "silver key" in (await club.say("ann", "/secrets")).by_dm("ann")
    assert (await club.say("bob", "/newgame manor")).of("story")


async def test_players_get_ready_made_characters_and_keep_them(dry_club):
    club = dry_club
    await club.say("ann", "/newgame cyberpunk")
    assert "Someone else plays Dace" in await club.say("bob", "/join dace")
    assert "bob plays **Zed**" in await club.say("bob", "/join Zed")
    await club.say("bob", "/leave")
    assert "you are watching" in await club.say("bob", "I wave")
    assert "bob plays **Zed**" in await club.say("bob", "/join")


async def test_a_premise_becomes_a_locked_world_with_gated_secrets(open_club, model):
    club = await open_club(model)
    model.will("world", WORLD)
    heard = await club.say("ann", "/newgame a ferry that never lands")
    assert "a ferry that never lands" in model.shown("world")
    assert "The ferry casts off. Where do you sit?" in heard.of("story")

    await club.restart()
    model.always["ruling"] = {"actions": [attempt(reveal("secret_1"), speak={"npc_1": "Nods"})]}
    await club.say("ann", "I stare at him")
    assert SECRET in model.shown("ruling")
    assert "Nobody may pay twice" in model.shown("ruling")
    assert "drowned" not in club.heard.text + model.shown("narrator", "voice")

    model.rules(checked(outcome(go("place_2"), reveal("secret_1"))))
    club.rolls(20)
    assert SECRET in await club.say("ann", "I search the hold")


async def test_an_action_sent_while_a_world_is_built_waits_for_it(open_club, model):
    club = await open_club(model)
    model.will("world", building := held(WORLD))
    start = asyncio.create_task(club.say("ann", "/newgame"))
    await building.asked.wait()
    early = asyncio.create_task(club.say("ann", "I sit down"))
    assert (await club.say("ann", "/roll 1d6")).of("roll")
    building.release.set()
    await asyncio.gather(start, early)
    assert "Turn 1" in await club.status()


async def test_a_world_that_cannot_be_built_leaves_the_running_game_alone(club, model):
    model.always["world"] = Fail()
    await club.say("ann", "/newgame a ferry that never lands")
    assert "could not build" in await club.press("ann", "End it")
    assert (await club.say("ann", "I wait")).of("story")


@pytest.fixture
def plain_seeds(tmp_path):
    Path("school.md").write_text(PLAIN)
    return tmp_path


async def test_a_plain_seed_is_prepared_once_and_its_secrets_stay_as_written(
    open_club, model, plain_seeds
):
    club = await open_club(model, seeds=plain_seeds)
    listed = {"text": "Reworded.", "hint": "A small coat hangs there.", "tells": ["daughter"]}
    further = {"text": "A well lies under the hall.", "tells": ["well"]}
    model.will("preparation", {"listed": [listed], "further": [further]})
    await club.say("ann", "/newgame school")
    model.always["ruling"] = {"actions": [attempt("He misses his daughter.", "Chalk dust.")]}
    await club.say("ann", "I listen")
    secrets = await club.say("ann", "/secrets")

    assert "The caretaker rings it for his lost daughter" in secrets
    assert "A well lies under the hall" in secrets
    assert "daughter" not in model.shown("narrator")
    await club.say("bob", "/newgame school", "other")
    assert "A well lies under the hall" in await club.say("bob", "/secrets", "other")
    assert len(model.asked("preparation")) == 1


async def test_a_plain_seed_plays_when_its_preparation_fails(open_club, model, plain_seeds):
    club = await open_club(model, seeds=plain_seeds)
    model.always["preparation"] = Fail()
    await club.say("ann", "/newgame school")
    assert (await club.say("ann", "I listen")).of("story")


async def test_a_plain_seed_plays_by_dice_with_no_model(open_club, plain_seeds):
    club = await open_club(seeds=plain_seeds)
    await club.say("ann", "/newgame school")
    club.rolls(8)
    assert "Yes, but" in (await club.say("ann", "I climb the bell tower")).of("story")
    assert "daughter" not in club.heard


async def test_a_running_game_keeps_its_seed_when_the_file_changes(open_club, plain_seeds):
    club = await open_club(seeds=plain_seeds)
    await club.say("ann", "/newgame school")
    Path("school.md").write_text(PLAIN.replace("daughter", "cat"))
    await club.restart()
    await club.say("sam", "/newgame school", DM)

    assert "lost daughter" in await club.say("ann", "/secrets")
    assert "lost cat" in await club.say("sam", "/secrets confirm", DM)
