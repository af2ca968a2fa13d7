"""Games that the release exported import whole and play on. Never remake their files.

`record.py` shows how each was played.
"""

import pytest

from core.messages import File
from tests.doubles.rulings import attempt, gold
from tests.released.tables import DATA, Table


@pytest.fixture
def restore(open_club, model):
    async def restore(name):
        table, file = Table(await open_club(model, round_quiet=3600), name), f"{name}.talekeeper"
        said = await table.say(
            "ann", "/import", file=File(name=file, data=(DATA / file).read_bytes())
        )
        assert not said.of("error")
        return table

    model.always["ruling"] = {"actions": [attempt("Coins.", gold(5))]}
    return restore


async def transcript(table, who="ann"):
    return (await table.export("story", who)).data.decode()


async def test_spent_luck_stays_spent_and_its_turn_can_be_retold_and_undone(restore, model):
    table = await restore("luck")
    assert "A panel swings open." in await transcript(table)
    assert (await table.say("ann", "/retry")).kinds == ["story", "notice"]
    assert "The luck latch clicks" in model.shown("narrator")
    status = await table.status()
    assert "Luck 43" in status
    assert "Candles: 5/6" in status

    model.rules(attempt("Silence."))
    assert (await table.say("ann", "I listen")).of("story")
    await table.say("ann", "/undo 2")
    status = await table.status()
    assert "Luck 50" in status
    assert "Candles: 6/6" in status


async def test_approve_mode_and_the_keepers_edit_are_kept(restore):
    table = await restore("approve")
    told = await transcript(table)
    assert "The keeper's own words." in told
    assert "The lid gives way" not in told

    assert not (await table.say("ann", "I count the coins")).of("story")
    assert "Gold: 13/100" in await table.status()
    await table.press("ann", "Accept")
    assert (await table.press("ann", "Accept")).in_chat("approve").of("story")
    assert "Gold: 18/100" in await table.status()


async def test_a_private_scene_stays_private_and_the_party_stays_split(restore, model):
    table = await restore("split")
    await table.press("bob", "bob")
    assert "drawer" in await transcript(table, "bob")
    assert "Leeds" in await table.dm("bob", "/clues")
    assert "📍 The study" in await table.dm("bob", "/status")

    heard = await table.dm("bob", "I read on")
    assert heard.of("story")
    assert heard == heard.by_dm("split/bob")
    assert "drawer" in model.asked("narrator")[-1].prompt

    assert (await table.say("ann", "I pace")).of("story")
    anns = table.in_chat.text + await transcript(table) + model.asked("narrator")[-1].prompt
    assert "The hall is quiet without him." in anns
    assert not any(word in anns for word in ("drawer", "Leeds"))
    assert "Gold: 23/100" in await table.status()


async def test_a_game_that_was_switched_to_chinese_has_both_its_halves(restore):
    table = await restore("chinese")
    told = await transcript(table)
    assert told.index("A brass heron tips over.") < told.index("门后传来脚步声。")

    assert {output.lang for output in await table.say("ann", "我数金币")} == {"zh"}
    assert "Gold：21/100" in await table.status()
    await table.say("ann", "/undo 3")
    assert "10/100" in await table.status()


async def test_an_initiative_order_goes_on_from_whose_turn_it_was(restore, model):
    table = await restore("initiative")
    await table.press("bob", "bob")
    model.rules(attempt("A hit.", gold(1)), attempt("A miss.", gold(1)))
    await table.say("ann", "I swing the poker")
    await table.say("bob", "I throw the lamp")

    ruled = model.asked("ruling")[0].prompt
    assert ruled.rindex("I throw the lamp") < ruled.rindex("I swing the poker")
    assert "Gold: 12/100" in await table.status()
    order = (await table.say("ann", "/init next")).text
    assert order.index("bob") < order.index("ghoul") < order.index("◀") < order.index("ann")


async def test_saves_lead_to_both_branches_of_an_undo(restore, model):
    table = await restore("branches")
    told = await transcript(table)
    assert told.index("brass heron") < told.index("Tom bites the coin")
    assert "smells of ink" not in told
    assert "Gold: 12/100" in await table.status()

    await table.say("ann", "/load abandoned")
    await table.say("ann", "I open a ledger")
    shown = model.asked("narrator")[-1].prompt
    assert "smells of ink" in shown
    assert "spiders" in shown
    assert "Tom bites the coin" not in shown
    status = await table.status()
    assert "📍 The study" in status
    assert "Gold: 21/100" in status

    await table.say("ann", "/load early")
    assert "Gold: 13/100" in await table.status()
    await table.say("ann", "/undo")
    assert "Gold: 10/100" in await table.status()
