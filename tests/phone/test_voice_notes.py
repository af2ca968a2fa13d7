import asyncio

import pytest

from tests.doubles.club import DM
from tests.doubles.databases import stored
from tests.doubles.rulings import attempt, go


@pytest.fixture
async def table(open_club, model, ear):
    """Ann keeps the manor, Bob plays too, and the group has opted in."""
    club = await open_club(model, transcription=ear.settings())
    for who, typed in (("ann", "/newgame manor"), ("bob", "/join"), ("ann", "/voice on")):
        await club.say(who, typed)
    model.requests.clear()
    return club


async def test_until_it_is_set_up_only_one_said_to_the_bot_is_answered(club):
    assert not await club.speak("ann", "I wait", addressed=False)
    assert "type what you do" in await club.speak("ann", "I wait")
    assert "transcription model" in await club.say("ann", "/voice on")
    assert not club.fetched


async def test_a_group_opts_in_by_its_keeper_or_an_admin(open_club, model, ear):
    club = await open_club(model, transcription=ear.settings())
    await club.say("ann", "/newgame manor")
    assert not await club.speak("ann", "I wait", addressed=False)
    assert "/voice on" in await club.speak("ann", "I wait")
    assert (await club.say("bob", "/voice on")).kinds == ["error"]
    assert (await club.say("ann", "/voice perhaps")).kinds == ["error"]
    assert not club.fetched

    assert "transcription service" in await club.say("bob", "/voice on", admin=True)
    await club.restart()
    assert (await club.speak("ann", "I wait", addressed=False)).of("story")
    await club.say("ann", "/voice off")
    assert not await club.speak("ann", "I run", addressed=False)
    assert club.fetched == ["I wait"]


async def test_what_was_heard_is_shown_played_and_can_be_undone(table, model):
    heard = await table.speak("bob", " I ring\nthe bell ")
    assert heard[0].text == "🎙 **bob**: I ring the bell"
    assert heard.of("story") and "I ring the bell" in model.shown("ruling")
    assert "I ring the bell" in (await table.say("ann", "/export story"))[0].file.data.decode()
    await table.say("ann", "/undo")
    assert "ring" not in await table.say("ann", "/recap")


@pytest.mark.parametrize("words", ["/endgame", ".r 1d6", "/x", "// aside", "@everyone **run**"])
async def test_what_is_heard_is_never_a_command(table, model, words):
    heard = await table.speak("ann", words)
    assert heard.kinds[:2] == ["notice", "story"]
    assert words in model.shown("ruling")
    assert "/endgame" not in heard[0].text and "@everyone" not in heard[0].text


async def test_nothing_is_downloaded_for_one_that_would_be_refused(table):
    assert "91 seconds long" in await table.speak("ann", "I talk", seconds=91)
    assert "over 2 MB" in await table.speak("ann", "I talk", size=2_000_001)
    assert not await table.speak("eve", "I only watch", addressed=False)
    assert "/join" in await table.speak("eve", "I only watch")
    assert "No story" in await table.speak("eve", "Hello", DM)
    assert "/whisper" in await table.speak("bob", "I am with the party", DM)
    assert "Referee" in await table.speak("ann", "What is the secret?", DM)
    await table.say("ann", "/gm pause")
    assert not await table.speak("bob", "Back in five", addressed=False)
    assert (await table.speak("bob", "Back in five")).kinds == ["error"]
    assert not table.fetched


async def test_one_sent_by_dm_to_a_private_scene_stays_private(table, model, ear):
    model.rules(attempt(go("study")))
    await table.say("bob", "/whisper I slip into the study", DM)
    heard = await table.speak("bob", "I pocket the snuffbox", DM)
    assert heard == heard.by_dm("bob") and "snuffbox" in heard and heard.of("story")

    ear.fault = 400
    failed = await table.speak("bob", "I pocket the spoons", DM)
    await table.say("ann", "/voice off")
    refused = await table.speak("bob", "I pocket the forks", DM)
    assert failed.by_dm("bob").kinds == failed.kinds == refused.by_dm("bob").kinds == ["error"]
    await table.say("ann", "I wait")
    assert "snuffbox" not in table.heard.in_chat().text + model.asked("narrator")[-1].prompt


async def test_a_crash_or_a_repeat_plays_it_once(table, model, ear):
    ear.release = asyncio.Event()
    speaking = asyncio.create_task(table.speak("ann", "I knock", id="once"))
    await ear.asked.wait()
    ear.release = None
    speaking.cancel()
    assert (await table.restart()).of("story")

    assert not await table.speak("ann", "I knock", id="once")
    assert table.heard.text.count("I knock") == len(model.asked("ruling")) == 1


@pytest.mark.parametrize("meanwhile", ["/x", "/undo"])
async def test_it_is_dropped_if_the_scene_has_gone_meanwhile(table, model, ear, meanwhile):
    await table.say("ann", "I wait")
    ear.release = asyncio.Event()
    speaking = asyncio.create_task(table.speak("bob", "I knock"))
    await ear.asked.wait()
    await table.say("ann", meanwhile)
    ear.release.set()
    assert "was not played" in await speaking
    assert "knock" not in model.shown("ruling")


@pytest.mark.parametrize(
    ("words", "fault", "said"),
    [(" ", None, "no words"), ("I run", 401, "API key"), ("I run", 400, "would not take")],
)
async def test_a_failure_is_explained_and_no_turn_passes(table, model, ear, words, fault, said):
    ear.fault = fault
    assert said in await table.speak("ann", words)
    assert not model.requests


async def test_it_is_paid_for_with_no_storyteller_too(open_club, ear):
    access = {"allow": ["ann"], "table_tokens_per_day": 1000}
    club = await open_club(transcription=ear.settings(), access=access)
    for who in ("ann", "eve"):
        await club.say(who, "/newgame manor lang:zh" if who == "eve" else "/newgame manor", DM)
    assert "/allow" in await club.speak("eve", "我等待", DM)

    ear.usage = {"type": "tokens", "input_tokens": 290, "output_tokens": 10, "total_tokens": 300}
    assert "The study" in await club.speak("ann", "Go to the study", DM)
    ear.usage = {"type": "duration", "seconds": 40}  # Its sender's app claims 3.
    await club.speak("ann", "Wait", DM)
    assert "for voice notes: 1,101" in await club.say("ann", "/usage", DM)
    assert "budget" in await club.speak("ann", "Again", DM)
    assert club.fetched == ["Go to the study", "Wait"]


@pytest.mark.parametrize(
    ("refused", "hint"),
    [
        (set(), {"language": "pt"}),
        ({"language"}, {"languages[]": "pt"}),
        ({"language", "languages[]"}, {}),
    ],
)
async def test_the_language_is_hinted_in_the_way_that_the_server_takes(table, ear, refused, hint):
    ear.refused_fields = refused
    await table.say("ann", "/language pt-BR")
    await table.speak("ann", "Eu espero")
    assert ear.requests == [{"model": "ear", "file": "voice.ogg", **hint}]


async def test_the_storytellers_key_is_not_sent_to_another_server(open_club, model, ear):
    club = await open_club(model, llm={"api_key": "sk-own"}, transcription=ear.settings())
    await club.say("ann", "/newgame manor", DM)
    await club.speak("ann", "I wait", DM)
    assert ear.keys == ["Bearer none"]


async def test_forgetme_leaves_nothing_of_it(table, database):
    await table.speak("bob", "I feed the quokka")
    await table.say("bob", "/forgetme")
    await table.press("bob", "Forget")
    assert b"quokka" not in await stored(database)


async def test_a_human_keeper_narrates_by_voice_and_the_log_has_each_note_once(open_club, ear):
    club = await open_club(transcription=ear.settings())
    for typed in ("/newgame blank", "/voice on", "/log start"):
        await club.say("ann", typed)
    await club.say("bob", "/join")
    assert "🎙 **ann**" in await club.speak("ann", "A bell tolls.", addressed=False)
    await club.speak("bob", "I count the strokes.", addressed=False)
    log = (await club.say("ann", "/log export"))[-1].file.data.decode()
    assert log.count("A bell tolls.") == log.count("I count the strokes.") == 1
    assert b"A bell tolls" in (await club.say("bob", "/export story"))[0].file.data


@pytest.mark.parametrize(("who", "typed"), [("ann", ".bot off"), ("bob", ".ob")])
async def test_an_observer_or_a_chat_that_turned_the_bot_off_is_not_listened_to(table, who, typed):
    await table.say(who, typed)
    assert not await table.speak("bob", "nice one", addressed=False)
    assert not table.fetched
