"""A fight's tracker, where nothing can be edited in place."""

from adapters.terminal.plain import Printer
from adapters.terminal.session import Session
from bot.wiring import open_engine
from tests.doubles.club import LoadedDice
from tests.doubles.trackers import said, script, tracker
from tests.terminal.seat import seated


async def test_it_is_not_printed_twice_and_its_buttons_outlast_the_story(
    settings, monkeypatch, capsys, tmp_path
):
    script(
        monkeypatch,
        [tracker("Round 1", "Attack")],
        [tracker("Round 1", "Attack")],
        [tracker("Round 2", "Dodge"), said("It howls.", "story")],
        [tracker("Won", over=True)],
    )
    async with open_engine(settings()) as engine:
        session = Session(engine, Printer(), "en", tmp_path)
        await session.attach()
        for line in ("/recap", "1", "1", "1"):
            await session.enter(line)
    out = capsys.readouterr().out
    for words in ("Round 1", "1. Attack", "Round 2", "1. Dodge", "Won"):
        assert out.count(words) == 1
    assert not session.buttons


async def test_a_real_fights_buttons_are_listed_once_and_alone(settings, capsys, tmp_path):
    dice = LoadedDice()
    dice.next = [16, 4, 14, 6]
    async with open_engine(settings(), rng=dice) as engine:
        session = Session(engine, Printer(), "en", tmp_path)
        await session.attach()
        for line in ("/newgame long-shift", "go to the adit", "attack the rats", "1"):
            await session.enter(line)
        out = capsys.readouterr().out
        assert "The fight is won" in out and out.count("End turn") == 1
        await session.enter("/undo")
        assert session.buttons[0].label.startswith("Longsword")


async def test_the_app_shows_only_the_latest(settings, monkeypatch):
    async with seated(settings(), newgame={"seed": "manor"}) as seat:
        script(monkeypatch, [tracker("Round 1", "Attack")], [tracker("Round 2", "Dodge")])
        await seat.say("/recap")
        await seat.until("Round 1")
        await seat.click("Attack")
        await seat.until("Round 2")
        assert "Dodge" in seat.screen
        assert "Round 1" not in seat.screen and "Attack" not in seat.screen
