"""A fight's one message."""

import asyncio

from tests.doubles.telegram import bad_request
from tests.doubles.trackers import CROWD, TWELVE, script, tracker
from tests.telegram.stage import ANN, BOB, GROUP, until


def shown(stage):
    return [(post.text, [button["text"] for button in post.buttons]) for post in stage.seen]


async def test_a_fight_is_one_message_from_start_to_end(stage, telegram, monkeypatch, caplog):
    script(
        monkeypatch,
        [tracker("Round 1", "Attack")],
        [tracker("Round 2", "Dodge")],
        *[[tracker("Won", over=True)]] * 2,
    )
    (post,) = await stage.say(ANN, "/recap", GROUP)
    await stage.restart()
    await stage.tap(ANN, "Attack")
    assert shown(stage) == [("Round 2", ["Dodge"])] and len(telegram.answered) == 1
    await stage.tap(BOB, "Dodge")
    await stage.say(ANN, "/recap", GROUP)
    assert shown(stage) == [("Won", [])] and post.versions == ["Round 1", "Round 2", "Won"]
    assert "refused" not in caplog.text


async def test_a_deleted_one_returns_and_an_old_one_loses_its_buttons(stage, telegram, monkeypatch):
    script(monkeypatch, *[[tracker("Rats", "Hit")]] * 2, [tracker("Ogre", "Run", fight="f2")])
    await stage.say(ANN, "/recap")
    telegram.posts.clear()
    await stage.say(ANN, "/recap")
    telegram.faults["deleteMessage"].append(bad_request("message can't be deleted"))
    await stage.say(ANN, "/recap")
    assert shown(stage) == [("Rats", []), ("Ogre", ["Run"])]


async def test_forty_fighters_and_twelve_buttons_fit(stage, monkeypatch):
    script(monkeypatch, [tracker(CROWD, *TWELVE)])
    (post,) = await stage.say(ANN, "/recap")
    assert post.text.count("Goblin") == 40 and len(post.buttons) == 12 and "*" not in post.text


async def test_a_slow_chat_gets_only_the_latest(stage, telegram, monkeypatch):
    posted = []
    script(
        monkeypatch,
        [tracker("Round 1", anew=True), posted.append],
        [tracker("Round 2", anew=True), posted.append],
        [tracker("Round 3"), tracker("Round 4"), posted.append],
    )
    telegram.gates["sendMessage"] = gate = asyncio.Event()
    telegram.write(ANN, GROUP, "/recap")
    await until(lambda: "sendMessage" in dict(telegram.calls))
    for who in (ANN, BOB):
        telegram.write(who, GROUP, "/recap")
    await until(lambda: len(posted) == 3)
    gate.set()
    await stage.replies()
    written = [(method, fields["text"]) for method, fields in telegram.calls if "text" in fields]
    assert written == [("sendMessage", "Round 1"), ("sendMessage", "Round 4")]
    assert shown(stage) == [("Round 4", [])]
