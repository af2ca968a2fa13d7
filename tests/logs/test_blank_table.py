"""A table that a human keeps, with no seed."""

from tests.conftest import OPEN_HOUSE
from tests.doubles.club import DM
from tests.doubles.databases import stored
from tests.logs.reading import file_in, logged


async def test_it_calls_no_model_and_needs_no_leave_to(open_club, model):
    club = await open_club(model, staging=True, access=OPEN_HOUSE | {"allow": "nobody"})
    assert "ann is the keeper" in await club.say("ann", "/newgame blank dnd5e")
    await club.say("ann", "/log start")
    await club.press("bob", "Join")
    assert not await club.say("ann", "A goblin blocks the road.", addressed=False)
    assert not await club.say("bob", "I charge!", addressed=False)
    await club.say("bob", "/roll 1d20")
    await club.say("ann", "/gm npc add Snik: a goblin")
    await club.say("ann", "/gm say Snik: Mercy!")
    await club.say("ann", "/gm narrate It drops its knife.")
    assert "a PRIVATE theft" in (await club.say("bob", "/whisper a PRIVATE theft")).by_dm("ann")
    await club.engine.drain()

    assert not model.requests and not {"error", "staging"} & {*club.heard.kinds}
    assert [line.split()[0] for line in await logged(club)] == "<ann> <bob> 🎲 <Snik> <ann>".split()  # noqa: SIM905
    story = file_in(await club.say("bob", "/export story")).data.decode()
    assert story.index("blocks the road") < story.index("I charge!") < story.index("🎲 bob")


async def test_it_stays_in_human_hands_through_saves_files_and_a_new_keeper(dry_club):
    club = dry_club
    await club.say("ann", "/newgame blank")
    await club.say("bob", "/join")
    await club.say("ann", "/save start")
    assert not (await club.say("ann", "/load start")).buttons
    assert "Ask the keeper" in await club.say("bob", "/ask Where are we?")
    file = file_in(await club.say("ann", "/export game confirm"))
    await club.say("ann", "/import", "other", file=file, confirmed=True)
    await club.restart()

    for chat in ("table", "other"):
        await club.say("cat", "/join", chat)
        assert "cat" in (await club.say("ann", "/gm handover cat", chat)).in_chat(chat)
        assert not await club.say("cat", "I look around", chat)


async def test_a_keepers_narration_is_forgotten_with_them(dry_club, database):
    await dry_club.say("ann", "/newgame blank")
    await dry_club.say("bob", "/join")
    await dry_club.say("ann", "Rain falls.\nThunder follows.")
    assert "Thunder" in await dry_club.say("bob", "/recap")
    await dry_club.say("ann", "/forgetme")
    await dry_club.press("ann", "Forget me")
    assert b"Thunder" not in await stored(database)


async def test_it_asks_before_replacing_a_game_and_is_not_for_one_person(club):
    assert "still being played" in await club.say("ann", "/newgame blank")
    assert "A blank table" in await club.press("ann", "End it")
    assert "group" in (await club.say("ann", "/newgame blank", DM)).of("error")
