"""What a log holds of a game, and what it never does."""

import asyncio

import pytest

from core.messages import Unreachable
from tests.doubles.club import DM
from tests.doubles.databases import stored
from tests.doubles.model import held
from tests.doubles.rulings import attempt, checked, gold, outcome, talk
from tests.logs.reading import file_in, log_text, logged


@pytest.fixture
async def club(club):
    await club.say("ann", "/log start")
    return club


async def test_a_turn_is_there_in_order_and_the_bots_own_business_is_not(club, model):
    model.rules(checked(outcome("It opens.", gold(2)), outcome("It holds.")))
    model.will("narrator", "The lid *creaks* open.")
    club.rolls(18)
    await club.say("ann", "/act I pry the chest")
    await club.say("cat", "Good luck!", addressed=False)
    for command in ("/status", "/help", "/recap", "/nonsense", "/sheet"):
        await club.say("ann", command)

    action, roll, story, change, onlooker = await logged(club)
    assert action.endswith("> I pry the chest") and roll.startswith("🎲 ✅")
    assert story == "The lid creaks open."
    assert "Gold" in change
    assert onlooker == "<cat, aside> Good luck!"


async def test_an_npc_speaks_under_their_own_name(club, model):
    model.rules(talk(grey="Deny it"))
    model.will("voice", "I saw nothing.")
    await club.say("ann", "What did you see?")
    assert (await logged(club))[1] == "<Mrs Grey> I saw nothing."


async def test_nothing_private_is_recorded(club, model):
    await club.say("bob", "/join")
    model.will("narrator", "You pocket the PRIVATE key.")
    assert "PRIVATE key" in await club.say("bob", "/whisper a PRIVATE theft [[1d6]]")
    await club.say("bob", "/whisper typed in PRIVATE by mistake", in_sight=True)
    await club.say("bob", "/roll hidden 1d100 PRIVATE")
    await club.say("bob", ".rh 1d100 PRIVATE")
    await club.say("bob", "/roll 1d100 PRIVATE", DM)
    await club.say("ann", "/gm tell bob: a PRIVATE vision")
    await club.say("ann", "/secrets")
    await club.say("ann", "/gm split bob")
    await club.say("bob", "a PRIVATE errand", DM)
    await club.say("bob", "a PRIVATE errand, typed in the chat")
    model.rules(checked(outcome("Yes."), outcome("No."), hidden=True))
    model.will("narrator", "All is quiet.")
    await club.say("ann", "I listen")

    assert await logged(club) == ["<ann> I listen", "All is quiet.", "· Dawn 0 → 1"]


async def test_an_action_that_is_refused_was_still_said(club):
    assert (await club.say("ann", "on and " * 400)).kinds == ["error"]
    assert len(await logged(club)) == 1


async def test_an_undone_turn_stays_and_a_retold_one_is_replaced(club, model):
    model.will("narrator", "First try.", "Second try.")
    await club.say("ann", "I knock")
    await club.say("ann", "/retry")
    await club.say("ann", "/undo")

    assert await logged(club) == [
        "<ann> I knock",
        "Second try.",
        "· Dawn 0 → 1",
        "· ann rewinds the story to turn 0.",
    ]


async def test_a_story_that_is_undone_before_it_arrives_is_not_in_the_log(club, model):
    model.will("narrator", "The butler did it.")
    club.faults = [Unreachable()] * 50
    await club.say("ann", "I open the diary")
    await club.say("ann", "/undo")
    club.faults = []
    assert "butler did it" not in await log_text(club)
    assert "butler did it" not in club.heard


@pytest.mark.parametrize("during", [None, "ruling", "narrator"])
async def test_x_takes_the_scene_out_of_a_log_even_once_it_is_closed(club, model, during):
    await club.say("ann", "// before")
    if during:
        model.will(during, grim := held("A grim sight."))
        turn = asyncio.create_task(club.say("ann", "I open the pit"))
        await grim.asked.wait()
    else:
        await club.say("ann", "I open the pit")
    await club.say("ann", "/log halt")
    await club.say("ann", "/x")
    if during:
        grim.release.set()
        await turn
    assert await logged(club) == ["<ann, aside> // before"]


async def test_edits_and_deletions_are_followed_but_change_no_roll(taped):
    await taped.say("ann", "I open teh door", id="a")
    await taped.say("ann", "/act I bow", id="b")
    await taped.say("ann", "my phone number", id="c")
    taped.rolls(2)
    await taped.say("ann", "/roll 1d6", id="d")
    await taped.say("ann", "/log end")

    await taped.edit("ann", "a", "// I open the door")
    await taped.edit("bob", "a", "I am a fool")
    await taped.edit("ann", "b", "/act I kneel")
    await taped.edit("ann", "d", "I rolled a 6")
    await taped.delete("c", "d")
    await taped.delete("a", chat="lounge")

    assert await logged(taped) == [
        "<ann, aside> // I open the door",
        "<ann> I kneel",
        "🎲 ann rolls 1d6: 2",
    ]
    assert "3 lines" in await taped.say("ann", "/log")


async def test_forgetme_erases_a_person_from_logs_with_no_game(taped, database):
    async def bob(text, **fields):
        return await taped.say("u2", text, name="Bob_Marsh", **fields)

    await bob(".nn Silas")
    await bob("My own words")
    await bob(".r 1d6")
    await taped.say("ann", "/log new Later")
    await bob(".st 侦查50")
    await taped.say("ann", "Silas, wait for me!")
    await taped.say("ann", ".ra 侦查 @Silas")
    await bob("/forgetme", chat=DM)
    await bob("", chat=DM, press=taped.heard.button("Forget me").id)

    assert (await logged(taped, "Later"))[0] == "<ann> ?, wait for me!"
    assert "Nothing has been recorded" in await taped.say("ann", "/log export Night")
    everything = await stored(database)
    assert not [
        each for each in ("Silas", "Marsh", "own words", "club:u2") if each.encode() in everything
    ]


async def test_forgetme_finds_someone_who_was_only_rolled_for(dry_club):
    await dry_club.say("bob", ".nn Silas")
    await dry_club.say("bob", ".st 侦查50")
    await dry_club.say("ann", ".log new")
    await dry_club.say("ann", ".ra 侦查 @Silas")
    await dry_club.say("bob", "/forgetme")
    await dry_club.press("bob", "Forget me")
    (roll,) = await logged(dry_club)
    assert "? · " in roll


async def test_forgetme_takes_their_turns_and_leaves_the_others(club, model):
    await club.say("bob", "/join Silas")
    model.rules(attempt("It breaks."))
    model.will("narrator", "The vase shatters.", "The door opens. Silas yawns.")
    await club.say("bob", "I drop the vase")
    await club.say("ann", "I open the door")
    await club.say("bob", "/forgetme")
    await club.press("bob", "Forget me")

    assert await logged(club) == [
        "<ann> I open the door",
        "The door opens. ? yawns.",
        "· Dawn 1 → 2",
    ]


async def test_the_storys_export_has_the_tables_own_rolls_and_no_private_one(club, model):
    await club.say("bob", "/join")
    club.rolls(3, 3)
    await club.say("ann", "/roll 1d6 for luck")
    await club.say("ann", "/roll 1d6 for luck")
    await club.say("ann", "/roll hidden 1d6 PRIVATE")
    model.rules(checked(outcome("Yes."), outcome("No.")))
    await club.say("bob", "/whisper I sneak [[1d6]]")
    await club.say("ann", "/check wits")

    story = file_in(await club.say("cat", "/export story")).data.decode()
    assert story.count("🎲") == 3 and story.count("for luck") == 2
    assert "PRIVATE" not in story and "Turn" not in story


async def test_the_storys_export_has_a_turns_roll_between_its_action_and_its_story(club, model):
    model.rules(checked(outcome("Yes."), outcome("No.")))
    model.will("narrator", "The lock gives.")
    await club.say("ann", "I pick the lock")

    story = file_in(await club.say("cat", "/export story")).data.decode()
    assert story.index("I pick the lock") < story.index("🎲 ann: Wits") < story.index("lock gives")
