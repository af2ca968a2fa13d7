"""Each person has a rate, in which an input weighs what it costs."""

import asyncio
import re
import subprocess
import time

import pytest

from core.commands.rolls import rolling
from core.messages import Input, Outage, Person
from tests.doubles.club import DM, LoadedDice
from tests.doubles.model import held
from tests.imports.files import LIGHTHOUSE, text_file

NOTICE = "too much at once"
LIGHT = "/roll 1d6"


@pytest.fixture
def open_paced(open_club):
    """At 10 points a minute, a rested person has 20."""
    return lambda model=None, rate=10: open_club(
        model, access={"allow": "*", "requests_per_minute": 0, "commands_per_minute": rate}
    )


async def flood(club, who, text=LIGHT, **how):
    """How many are taken before the notice."""
    for taken in range(100):
        if NOTICE in await club.say(who, text, **how):
            return taken
    raise AssertionError("They were never told to slow down")


async def test_a_flood_gets_one_notice_and_then_silence_for_as_long_as_it_says(open_paced):
    club = await open_paced()
    await flood(club, "eve")
    seconds = int(re.search(r"(\d+) seconds", club.heard[-1].text)[1])
    for text, chat in [(LIGHT, "table"), ("/help", "other"), ("/newgame manor", DM)] * 20:
        assert not await club.say("eve", text, chat)
    assert (await club.say("bob", LIGHT)).of("roll")

    club.skipped += seconds / 2
    assert not await club.say("eve", LIGHT)
    club.skipped += seconds / 2
    assert (await club.say("eve", LIGHT)).of("roll")
    await flood(club, "eve")


async def test_a_burst_gets_one_notice_and_a_restart_plays_none_of_what_was_skipped(open_paced):
    club = await open_paced()
    await club.say("ann", "/language zh")
    await asyncio.gather(*(club.say("eve", LIGHT) for _ in range(100)))
    assert len(club.heard.of("roll")) < 25
    assert club.heard.text.count("你发得太多了") == 1
    assert not await club.restart()


async def test_a_flood_is_turned_away_at_the_door_before_it_has_been_charged_for(open_paced):
    club, eve = await open_paced(), Person(platform="club", id="eve", name="eve")
    another = Input(id="another", chat=eve.dm, sender=eve, text=LIGHT)
    sending = asyncio.gather(*(club.say("eve", LIGHT) for _ in range(50)))
    while not (club.engine.ignores(another) or club.heard):
        await asyncio.sleep(0)
    assert not club.heard
    assert not club.engine.ignores(another.but(text="/x"))
    await sending
    assert NOTICE in club.heard
    club.skipped += 600
    assert not club.engine.ignores(another)


async def test_pictures_run_out_sooner_than_rolls(open_paced):
    club = await open_paced()
    await club.say("ann", "/newgame manor")
    assert await flood(club, "eve", "/map") <= 5 < await flood(club, "bob")


@pytest.mark.parametrize(
    ("text", "owner", "work"),
    [(LIGHT, LoadedDice, "randint"), ("/odds 1d6", rolling, "_count_odds")],
    ids=["on the event loop", "off it"],
)
async def test_the_processors_time_is_charged_for(open_paced, monkeypatch, text, owner, work):
    club, quickly = await open_paced(rate=3), getattr(owner, work)

    def slowly(*args):
        end = time.thread_time() + 0.07
        while time.thread_time() < end:
            pass
        return quickly(*args)

    monkeypatch.setattr(owner, work, slowly)
    assert await flood(club, "eve", text) <= 3  # Of the 7 that light ones would come to.


async def test_dice_and_odds_sent_by_the_hundred_do_not_go_before_another_chats_roll(open_paced):
    club = await open_paced(rate=30)
    heavy = ["/roll 20#500d100", "/odds d300*d300"] * 300
    await asyncio.gather(*(club.say("eve", text) for text in heavy), club.say("bob", LIGHT, "own"))
    assert [each.to.id for each in club.heard].index("own") < 10
    assert len(club.heard) < 70
    assert club.heard.text.count(NOTICE) == 1


async def test_time_in_a_readers_own_process_is_charged_for(open_paced, monkeypatch):
    def slowly(command, **_):
        time.sleep(0.1)
        return subprocess.CompletedProcess(command, 1, b"")

    club = await open_paced(rate=3)
    monkeypatch.setattr(subprocess, "run", slowly)
    assert await flood(club, "eve", "/import", file=text_file("a.pdf", "%PDF-1.7")) <= 3  # Of 7.


async def test_the_largest_import_leaves_its_sender_enough_to_play_it(open_paced):
    club = await open_paced(rate=30)
    long = f"{LIGHTHOUSE}## Backstory\n{'Fog lies on it. ' * 9000}"
    await club.say("ann", "/import", file=text_file("fog.md", long))
    assert "The lamp has gone out." in await club.say("ann", "/newgame fog")


async def test_people_who_only_talk_are_never_told_off(open_paced):
    club = await open_paced(rate=1)
    await club.say("ann", "/newgame manor")
    for _ in range(40):
        assert NOTICE not in await club.say("bob", "What a day", addressed=False)


async def test_someone_who_is_silenced_can_still_stop_a_scene(open_paced, model):
    club = await open_paced(model)
    await club.say("ann", "/newgame manor")
    model.will("narrator", telling := held("It gets worse."))
    acting = asyncio.create_task(club.say("ann", "I wait"))
    await telling.asked.wait()
    await flood(club, "ann")
    assert await club.say("ann", "/x")
    assert not await club.say("ann", "/x")
    telling.release.set()
    await acting
    assert "It gets worse." not in club.heard


async def test_an_onlooker_cannot_break_their_silence_that_way(open_paced):
    club = await open_paced()
    await club.say("ann", "/newgame manor")
    await flood(club, "eve")
    assert not await club.say("eve", "/x")


async def test_asking_for_more_than_a_chat_can_take_costs_more(open_paced):
    club = await open_paced()
    club.faults = [Outage(retry_after=3600)]
    for _ in range(20):
        await club.say("eve", LIGHT)
    await club.say("bob", LIGHT)
    late = await club.restart()
    assert late.text.count("eve rolls") < 12
    assert NOTICE in late and "bob rolls" in late
