import json

import pytest

from core.messages import Venue
from core.roles.past import tokens
from tests.doubles.club import DM, Club

HALL = {"venue": Venue(id="77")}


@pytest.fixture
async def private_club(open_club, model):
    return await open_club(model, access={})


@pytest.mark.parametrize(
    "typed", ["/newgame manor", "/newgame a haunted ferry", "/character describe a nun"]
)
async def test_a_stranger_cannot_spend_the_key_but_can_roll(private_club, model, typed):
    heard = await private_club.say("eve", typed, **HALL)
    assert "add 77 to `TALEKEEPER_ALLOW`" in heard.of("error")
    assert (await private_club.say("eve", "/allow", **HALL)).kinds == ["error"]
    assert (await private_club.say("eve", "/roll 1d6", **HALL)).of("roll")
    assert not model.requests


@pytest.mark.parametrize("listed", ["77", "table", " 5, eve ", ["x", 77], "*"])
async def test_a_listed_server_chat_or_user_is_let_in(open_club, model, listed):
    club = await open_club(model, access={"allow": listed})
    assert (await club.say("eve", "/newgame manor", **HALL)).of("story")


async def test_the_operators_own_server_needs_no_setting_up(private_club):
    venue = Venue(id="78", owner="owner")
    assert (await private_club.say("bob", "/newgame manor", venue=venue)).of("story")
    assert (await private_club.say("bob", "Who is here?", DM)).kinds == ["notice"]
    assert (await private_club.say("bob", "/newgame manor", DM)).kinds == ["error"]


async def test_a_group_in_which_the_operator_plays_is_let_in_until_they_say_otherwise(
    private_club, model
):
    club = private_club
    await club.say("owner", "/newgame manor", **HALL)
    await club.restart()
    await club.say("bob", "/join", **HALL)
    assert (await club.say("bob", "I knock", **HALL)).of("story")

    await club.say("owner", "/allow off", **HALL)
    calls = len(model.requests)
    for typed in ("I knock", "/retry", "/ask who?"):
        assert "not been let in" in await club.say("bob", typed, **HALL)
    assert len(model.requests) == calls


async def test_no_claim_link_is_offered_where_an_operator_is_named(private_club):
    assert await private_club.engine.claim_code("club") is None


async def test_a_claim_link_works_once(open_club, model, monkeypatch):
    monkeypatch.setattr(Club, "owners", ())
    club = await open_club(model, access={})
    code = await club.engine.claim_code("club")
    assert (await club.say("eve", "/start claim-guess", DM)).kinds == ["error"]
    assert "now this bot's operator" in await club.say("ann", f"/start {code}", DM)
    assert (await club.say("eve", f"/start {code}", DM)).kinds == ["error"]

    await club.restart()
    assert await club.engine.claim_code("club") is None
    assert (await club.say("ann", "/newgame manor", DM)).of("story")


async def test_one_hasty_player_is_slowed_and_nobody_else(open_club, model):
    club = await open_club(model, access={"allow": "*", "requests_per_minute": 3})
    await club.say("ann", "/newgame manor")
    await club.say("bob", "/join")
    await club.wait_turns(2)
    assert "Send it again in" in await club.say("ann", "I wait")
    assert (await club.say("ann", "/roll 1d6")).of("roll")
    assert (await club.say("bob", "I wait")).of("story")
    club.skipped = 61
    assert (await club.say("ann", "I wait")).of("story")


@pytest.mark.parametrize(
    ("limit", "others_play"), [("table_tokens_per_day", True), ("tokens_per_day", False)]
)
async def test_a_spent_budget_stops_the_story_until_tomorrow_and_leaves_the_dice(
    open_club, model, limit, others_play
):
    club = await open_club(model, access={"allow": "*", limit: 100})
    await club.say("ann", "/newgame manor")
    assert (await club.say("ann", "I wait")).of("story")
    await club.restart()

    assert "today's budget" in await club.say("ann", "I wait")
    assert "today's budget" in await club.say("ann", "Who did it?", DM)
    assert (await club.say("ann", "/check wits")).of("roll")
    assert bool((await club.say("bob", "/newgame manor", "other")).of("story")) == others_play
    club.skipped = 24 * 3600
    assert (await club.say("ann", "I wait")).of("story")


async def test_usage_counts_what_was_sent(club, model):
    await club.wait_turns(2)
    shown = (await club.say("ann", "/usage")).text
    counted = int(shown.split("about ")[1].split()[0].replace(",", ""))
    sent = sum(tokens(json.dumps(r.body, separators=(",", ":"))) for r in model.requests)
    assert counted == pytest.approx(sent, rel=0.1)
    assert "In all chats" not in await club.say("ann", "/usage", DM)
    assert f"In all chats: about {counted:,}" in await club.say("owner", "/usage", DM)
