"""Playing from a phone, with the thumb on the microphone."""

from tests.doubles.rulings import attempt, checked, go, outcome, reveal
from tests.doubles.telegram import TOKEN, bad_request
from tests.doubles.transcriptions import recording
from tests.telegram.stage import ANN, BOB, GROUP, person

INES = person(5, "Inés", "es")
TELLS = ("llave de plata", "dedalera", "nueve mil libras", "calderero")
PREPARED = {"listed": [{"text": f"Un secreto: {tell}.", "tells": [tell]} for tell in TELLS]}


def note(telegram, words, **claims):
    return telegram.document("", recording(words), **{"duration": 4, **claims})


def downloads(telegram):
    return [method for method, _ in telegram.calls if method in ("getFile", "download")]


async def test_a_solo_game_in_spanish_by_voice_note(open_stage, telegram, model, ear):
    stage = await open_stage(model, transcription=ear.settings())

    async def says(words):
        return await stage.say(INES, None, voice=note(telegram, words))

    model.always["preparation"] = PREPARED
    assert "told in Spanish" in await stage.say(INES, "/newgame manor lang:es")

    stage.dice.next = [18]
    model.rules(checked(outcome("Inés aparta el cuadro.", reveal("key"))))
    model.will("narrator", "Tras el cuadro brilla una llave de plata.\n>> Bajar al sótano")
    turn = await says("Miro detrás del cuadro, ¿hay algo?")
    assert turn.text.index("🎙 Inés: Miro detrás del cuadro, ¿hay algo?") < turn.text.index("18")
    assert "una llave de plata" in turn and turn.button("Bajar al sótano")
    assert "Miro detrás del cuadro" in model.asked("ruling")[-1].prompt
    assert "Spanish" in model.asked("narrator")[-1].prompt

    assert "no words" in await says("")
    await stage.restart()

    for _ in ("the ruling", "its repair"):
        model.rules(attempt("Inés baja. La señora Grey puso dedalera en el té.", go("cellar")))
    model.will("narrator", "El agua negra lame los peldaños.")
    update = telegram.write(INES, INES["id"], None, voice=note(telegram, "Bajo al sótano"))
    assert "El agua negra" in await stage.replies()
    assert "dedalera" not in model.shown("narrator") + stage.seen.text
    telegram.push(message=update["message"])
    assert not await stage.replies()

    model.rules({"move": "wade"})
    model.will("narrator", "La cerradura cede: dentro está el verdadero testamento.")
    last = await says("Vadeo hasta la caja fuerte y la abro")
    assert "el verdadero testamento" in last and "The end:" in last

    assert ear.requests == [{"model": "ear", "file": "voice.ogg", "language": "es"}] * 4
    assert "for voice notes: 3" in await stage.say(INES, "/usage")


async def test_a_group_is_not_listened_to_until_it_opts_in(open_stage, telegram, model, ear):
    stage = await open_stage(model, transcription=ear.settings())
    await stage.say(ANN, "/newgame manor", GROUP)
    assert not await stage.say(ANN, None, GROUP, voice=note(telegram, "Pizza, anyone?"))
    await stage.say(ANN, "/voice on", GROUP)
    assert not await stage.say(BOB, None, GROUP, voice=note(telegram, "I am only watching"))
    for claim, said in (({"duration": 600}, "600 seconds"), ({"file_size": 10**7}, "over 2 MB")):
        assert said in await stage.say(ANN, None, GROUP, voice=note(telegram, "Well…", **claim))
    assert not downloads(telegram)

    heard = await stage.say(ANN, None, GROUP, voice=note(telegram, "/endgame @everyone"))
    assert "🎙 Ann: /endgame" in heard and not heard.saying("🎙")[0].tappable


async def test_a_download_that_fails_or_is_larger_than_was_said(
    open_stage, telegram, model, ear, caplog
):
    stage = await open_stage(model, transcription=ear.settings(max_megabytes=0.001))
    await stage.say(ANN, "/newgame manor")
    telegram.faults["getFile"].append(bad_request("invalid file_id"))
    assert "could not download" in await stage.say(ANN, None, voice=note(telegram, "I wait"))
    unsized = note(telegram, "I wait. " * 200, file_size=None)
    assert "over 0.001 MB" in await stage.say(ANN, None, voice=unsized)
    assert not ear.requests and TOKEN not in caplog.text
