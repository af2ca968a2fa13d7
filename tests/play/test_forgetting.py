"""/forgetme takes all of one person, and nothing of anyone else."""

import asyncio

import pytest

from tests.conftest import SEEDS
from tests.doubles.club import DM
from tests.doubles.databases import stored
from tests.doubles.model import held
from tests.doubles.rulings import attempt, checked, do, gold, outcome, talk


async def forget(club, who, name=None):
    await club.say(who, "/forgetme", DM, name=name)
    heard = await club.say(who, chat=DM, name=name, press=club.heard.button("Forget me").id)
    await club.engine.drain()
    return heard


@pytest.fixture
async def plovers(open_club, model, tmp_path):
    """The manor, whose housekeeper is Mrs Plover."""
    (folder := tmp_path / "seeds").mkdir()
    (folder / "manor.md").write_text((SEEDS / "manor.md").read_text().replace("Grey", "Plover"))
    club = await open_club(model, seeds=folder)
    await club.say("ann", "/newgame manor")
    return club


async def test_an_npc_of_the_same_name_and_the_summary_are_left_whole(plovers, model):
    club = plovers
    await club.say("p7", "/join", name="Plover")
    model.always["scribe"] = "Plover buys a quokka. Mrs Plover scolds Plover. ann finds a heron."
    model.will("narrator", "Mrs Plover frowns at Plover.")
    await club.wait_turns(10)
    await forget(club, "p7", "Plover")

    recap = (await club.say("ann", "/recap")).text
    assert "Mrs Plover scolds ?. ann finds a heron." in recap
    assert "quokka" not in recap
    assert "Mrs Plover frowns at ?." in (await club.say("ann", "/export"))[0].file.data.decode()
    model.rules(talk(grey="Answers"))
    assert "**Mrs Plover**" in await club.say("ann", "Good evening")


async def test_every_name_that_they_played_under_goes(club, model, database):
    await club.say("z7", "/join Bartholomew Quill", name="Zebedee")
    await club.say("z7", "I nod", name="Zeddy")
    await club.say("z7", "/init roll 5", name="Zorro")
    await club.say("ann", "/remember Zebedee: owes us a pie")
    model.rules(attempt(do("fact", subject="Zeddy", text="Zeddy snores.", to="pc1")))
    model.will("narrator", "Bartholomew grins at Zebedee.\n>> Follow Bartholomew")
    await club.say("ann", "I look at Zeddy")
    await forget(club, "z7", "zed_on_his_own")

    left = await stored(database)
    assert [name for name in (b"zebedee", b"zeddy", b"bartholomew") if name in left] == []
    assert "owes us a pie" in await club.say("ann", "/remember")
    assert "snores" in await club.say("ann", "/clues")
    assert (await club.press("ann", "Follow")).of("story")


async def test_a_shared_round_keeps_the_others_part(club, model, database):
    await club.say("z7", "/join", name="Zebedee")
    model.rules(attempt("A heron stalks past."), attempt("The quokka eats."))
    model.will("narrator", "ann sees a heron. Zebedee feeds a quokka.")
    await asyncio.gather(
        club.say("ann", "I watch the pond"), club.say("z7", "I feed my quokka", name="Zebedee")
    )
    await forget(club, "z7")

    assert b"quokka" not in await stored(database)
    assert "I watch the pond\nann sees a heron." in await club.say("ann", "/recap")
    await club.say("ann", "/retry")
    assert "A heron stalks past" in model.asked("narrator")[-1].prompt


async def test_what_they_said_in_manual_mode_goes_and_the_others_words_stay(club, database):
    await club.say("z7", "/join", name="Zebedee")
    await club.say("z7", "I wait", name="Zebedee")
    await club.say("ann", "/gm mode manual")
    await club.say("z7", "I feed my quokka", name="Zebedee")
    await club.say("ann", "I watch the heron")
    await forget(club, "z7")
    assert b"quokka" not in await stored(database)
    assert "I watch the heron" in await club.say("ann", "/recap")


@pytest.mark.parametrize("role", ["ruling", "narrator"])
async def test_someone_elses_turn_goes_on(club, model, role):
    await club.say("z7", "/join")
    model.always["ruling"] = {"actions": [attempt(gold(-3))]}
    model.will(role, slow := held("never"))
    turn = asyncio.create_task(club.say("ann", "I pay"))
    await slow.asked.wait()
    await forget(club, "z7")
    await turn
    assert len(club.heard.of("story")) == 2  # With the opening.
    assert "Gold: 7/100" in await club.status()


async def test_the_others_dice_and_luck_stand(open_club, model):
    club = await open_club(model)
    await club.say("ann", "/newgame vestry")
    await club.say("z7", "/join")
    listen = checked(outcome("A mouse stirs."), outcome("Silence."), skill="listen")
    model.rules(listen, listen)
    club.rolls(55, 35)
    await asyncio.gather(club.say("ann", "I listen"), club.say("z7", "I listen too"))
    spend = club.heard.of("roll")[0].buttons[0]
    await forget(club, "z7")

    assert (await club.press("ann", spend)).of("story")
    assert "A mouse stirs" in model.shown("narrator")
    assert "listen too" not in model.shown("narrator")
    assert len(model.asked("ruling")) == 1


async def test_an_approved_story_keeps_its_parts_when_only_talk_is_left(club, model):
    await club.say("z7", "/join")
    await club.say("ann", "/gm mode approve")
    model.rules(talk(grey="Answers"), attempt("A vase falls."))
    model.will("voice", "Good evening, dear.")
    await asyncio.gather(club.say("ann", "Hello Mrs Grey"), club.say("z7", "I kick the vase"))
    await club.say("ann", "/gm accept")
    await forget(club, "z7")
    assert "Good evening" in (await club.press("ann", "Accept", DM)).of("speech")


async def test_a_whispers_buttons_and_a_nickname_from_manual_mode_go(club, model, database):
    await club.say("z7", "/join Quill", name="Zebedee")
    model.will("narrator", "It eats.\n>> Pet the quokka")
    await club.say("z7", "/whisper I feed my quokka", name="Zebedee")
    await club.say("ann", "/gm mode manual")
    await club.say("z7", "I nod", name="Zeddy")
    await club.say("ann", "/gm narrate Zeddy nods.")
    await club.say("z7", "I nod again", name="Zorro")
    await forget(club, "z7")
    left = await stored(database)
    assert b"quokka" not in left
    assert b"zeddy" not in left


@pytest.mark.parametrize("name", ["I", "The", "雨", "hall", "success", "pc1", "a.b*"])
async def test_a_name_that_is_also_a_word_or_an_id_spoils_nothing(club, model, name):
    await club.say("z7", "/join", name=name)
    await club.say("z7", "I feed my quokka", name=name)
    model.will("narrator", told := "The hall is cold, as I said. 下雨了。")
    await club.say("ann", "I wait")
    await forget(club, "z7", name)

    recap = await club.say("ann", "/recap")
    assert told in recap
    assert "quokka" not in recap
    for line in ("/retry", "I wait", "/undo 3", "/export game"):
        assert not (await club.say("ann", line)).of("error")
