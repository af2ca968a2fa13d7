"""What an English seed reveals to a table that plays in Spanish."""

import json

import pytest

from tests.doubles.club import DM
from tests.doubles.model import Fail
from tests.doubles.rulings import attempt, do, go, reveal
from tests.logs.reading import file_in

DEBT = "The estate owes nine thousand pounds to a Leeds bank."
SPANISH = {
    DEBT: "La finca debe nueve mil libras. @everyone",
    "The old hound was sold to a tinker at Whitsun.": "Vendieron el perro.",
    "Away": "Lejos",
    "You leave the house to its ghosts.": "Dejas la casa a sus fantasmas.",
}


def in_spanish(request):
    passage = json.loads(request.prompt.strip().splitlines()[-1])
    return {"text": SPANISH[passage["text"]]}


@pytest.fixture
async def mesa(open_club, model):
    model.always["translation"] = in_spanish
    club = await open_club(model)
    await club.say("ann", "/newgame manor lang:es")
    return club


async def test_a_clue_is_translated_once_by_a_call_that_holds_no_other_secret(mesa, model):
    model.rules(attempt("Lees.", reveal("debt")))
    heard = await mesa.say("ann", "Leo las cuentas")
    assert "🔎 La finca debe" in heard and DEBT not in heard
    assert not any("@everyone" in each.text for each in heard)

    await mesa.restart()
    await mesa.say("ann", "Espero")
    for asked in ("/status", "/clues", "/recap"):
        assert "La finca debe" in await mesa.say("ann", asked)
    assert "La finca debe" in file_in(await mesa.say("ann", "/export story")).data.decode()
    (request,) = model.asked("translation")
    assert "into Spanish" in request.prompt and "foxglove" not in request.prompt

    await mesa.say("ann", "/language en")
    assert DEBT in await mesa.say("ann", "/clues")


async def test_a_private_clue_is_translated_for_its_finder_alone_who_can_share_it(mesa, model):
    await mesa.say("bob", "/join")
    await mesa.say("bob", "/pass")
    model.rules(attempt("Lees.", reveal("dog", to="pc1")))
    heard = await mesa.say("ann", "Leo el recibo")
    assert "Vendieron el perro" in heard.by_dm("ann")
    assert "perro" not in heard.in_chat() and "perro" not in heard.by_dm("bob")
    assert "perro" not in await mesa.say("bob", "/clues")

    assert "Vendieron el perro" in (await mesa.say("ann", "/share perro", chat=DM)).in_chat()
    assert "Vendieron el perro" in await mesa.say("bob", "/clues")


async def test_the_ending_is_translated(mesa, model):
    model.always["ruling"] = {"actions": [attempt(go("study"))]}
    await mesa.wait_turns(8)  # A Referee may not end a story that has hardly begun.
    model.rules(attempt("Te vas.", do("end", ending="fled")))
    ending = (await mesa.say("ann", "Me voy")).of("ending")
    assert "Lejos" in ending and "Dejas la casa" in ending


@pytest.mark.parametrize("answer", [Fail(400), {"text": "bla " * 500}])
async def test_what_the_model_cannot_translate_stays_as_written(mesa, model, answer):
    model.always["translation"] = answer
    model.rules(attempt("Lees.", reveal("debt")))
    assert DEBT in await mesa.say("ann", "Leo las cuentas")
    model.requests.clear()
    assert (await mesa.say("ann", "Espero")).of("story") and not model.asked("translation")
