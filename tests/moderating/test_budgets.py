"""Who may spend the model in a server, and whose budget it comes from."""

import re

from core.commands.moderating import usage
from core.messages import Venue
from core.store.ledger import DAY
from tests.doubles.club import DM
from tests.moderating.hall import Hall


async def spenders(hall):
    listed = (await hall.say("dee", "/usage")).by_dm("dee").text
    found = re.findall(r"^\W (\S+): ([\d,]+)$", listed, re.MULTILINE)
    return {name: int(tokens.replace(",", "")) for name, tokens in found}


async def test_a_member_who_has_spent_their_share_waits_for_tomorrow(hall, model):
    await hall.set("member 100")
    for typed in ("/newgame manor", "I knock"):
        assert (await hall.say("eve", typed)).of("story")
    await hall.club.restart()
    calls = len(model.requests)

    for typed, chat in (
        *((each, "table") for each in ("I knock", "/retry", "/ask who?", "/gm voice tom: hello")),
        *(
            (each, "thread")
            for each in ("/newgame a heist", "/forge a heist", "/character describe a nun")
        ),
        *((each, DM) for each in ("/whisper I hide", "/keeper who did it?", "Who did it?")),
    ):
        assert "eve, you have used your share" in await hall.say("eve", typed, chat), typed
    for turn in range(14):  # Enough for a summary to be due.
        assert (await hall.say("eve", f"/gm narrate Hour {turn} passes.")).of("story")
        await hall.club.engine.drain()

    assert len(model.requests) == calls
    assert (await hall.say("eve", "/roll")).of("roll")
    assert (await hall.say("bob", "/ask who?")).of("notice")
    hall.club.skipped += DAY
    assert (await hall.say("eve", "I knock")).of("story")


async def test_a_servers_budget_is_for_all_its_channels_and_no_others(hall):
    await hall.set("budget 100")
    await hall.say("ann", "/newgame manor")
    await hall.say("ann", "I knock")

    assert "This server has used" in await hall.say("bob", "/newgame manor", "next")
    assert re.search(r"In this server: [\d,]+ of 100", (await hall.say("bob", "/usage")).text)
    assert (await Hall(hall.club, "78").say("bob", "/newgame manor", "afar")).of("story")
    await hall.set("budget off")
    assert (await hall.say("bob", "/newgame manor", "next")).of("story")


async def test_an_admin_sees_who_spent_what_and_whoever_asks_again_pays(hall):
    for who, typed in (("ann", "/newgame manor"), ("ann", "I knock"), ("evelyn", "/join")):
        await hall.say(who, typed)
    assert not (await hall.say("evelyn", "/usage")).of("secret")
    before = await spenders(hall)
    assert list(before) == ["ann"]

    assert (await hall.say("evelyn", "/retry")).of("story")

    after = await spenders(hall)
    assert (after["ann"], list(after)) == (before["ann"], ["ann", "evelyn"])
    await hall.set("member 1")
    asked = await hall.say("evelyn", "/forgetme")
    await hall.say("evelyn", press=asked.buttons[0].id)
    assert await spenders(hall) == {"ann": after["ann"], "?": after["evelyn"]}
    assert "used your share" in await hall.say("evelyn", "/ask who?")


async def test_a_long_list_of_spenders_still_adds_up_and_the_operator_sees_it(hall, monkeypatch):
    monkeypatch.setattr(usage, "_SPENDERS", 1)
    for who, typed in (("ann", "/newgame manor"), ("ann", "I knock"), ("bob", "/ask who?")):
        await hall.say(who, typed)

    listed = (await hall.say("owner", "/usage")).by_dm("owner").text

    total, *parts = (int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", listed))
    assert "Everyone else" in listed and total == sum(parts)


async def test_the_operator_can_shut_their_own_server_out(open_club, model):
    club, own = await open_club(model, access={}), {"venue": Venue(id="78", owner="owner")}
    await club.say("bob", "/newgame manor", **own)

    await club.say("owner", "/allow off", **own)
    await club.say("owner", "/newgame manor", "next", **own)

    assert "not been let in" in await club.say("bob", "I knock", **own)
    assert "not been let in" in await club.say("bob", "/whisper I knock", DM)
    await club.say("owner", "/allow", **own)
    assert (await club.say("bob", "I knock", **own)).of("story")


async def test_a_removed_player_spends_nothing_at_that_table(club, model):
    await club.say("ann", "I knock")
    for typed in ("/join", "/leave"):  # To leave first is no way out of it.
        await club.say("eve", typed)
    assert "removed eve" in await club.say("ann", "/gm remove eve")
    calls = len(model.requests)

    for typed in ("/ask who?", "/act I knock", "/retry", "/character describe a nun", "/join"):
        assert (await club.say("eve", typed)).kinds == ["error"], typed
    await club.say("ann", "/endgame")
    assert "removed you" in await club.say("eve", "/ask who?")

    assert len(model.requests) == calls
    assert (await club.say("eve", "/newgame manor")).of("story")
