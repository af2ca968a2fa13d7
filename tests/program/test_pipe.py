import json
import os
from pathlib import Path

import pytest

from adapters.pipe import run_pipe
from bot.wiring import open_engine
from core.locales import Refusal
from tests.doubles import trackers
from tests.doubles.program import line
from tests.logs.reading import lines_of


@pytest.fixture
def pipe(settings):
    async def run(*script, stdout=None):
        Path("in").write_text("".join(script))
        with Path("in").open() as typed, Path("out").open("w") as out:  # noqa: ASYNC230
            async with open_engine(settings()) as engine:
                await run_pipe(engine, typed.fileno(), stdout or out.fileno())
        return [json.loads(each) for each in Path("out").read_text().splitlines()]

    return run


async def test_a_script_plays_over_the_pipe(pipe):
    script = [
        line("m1", "/newgame manor"),
        line("m2", "/roll 2#1d100"),
        line("m2", "/roll 2#1d100"),
        line("m3", "/secrets", chat=None),
        line("m4", ""),
        "not json\n",
        '{"id": "m5", "chat": "table"}\n',
        line(6, "Go to the study"),
    ]
    lines = await pipe(*script)

    def of(kind):
        return [each for each in lines if each["kind"] == kind]

    assert sorted(map(str, (each["id"] for each in of("done")))) == "6 m1 m2 m2 m3 m4 m5".split()  # noqa: SIM905
    assert 1 <= of("roll")[0]["data"]["total"] <= 100
    assert len(of("roll")) == 2
    assert [(each.get("user"), each.get("chat")) for each in of("secret")] == [("ann", None)]
    assert len(of("error")) == 3
    assert of("story")[-1] == {"kind": "story", "chat": "table", "text": "Ledgers to the ceiling."}
    assert of("notice")[-1]["buttons"][0]["label"] == "Go to the hall"
    assert lines.index(of("notice")[-1]) < lines.index({"kind": "done", "id": 6})


async def test_a_misspelt_field_is_named_and_a_callers_own_is_let_be(pipe):
    error, done = await pipe('{"id": "m1", "user": "ann", "txt": "/roll 1d6"}')
    assert (error["kind"], done["id"]) == ("error", "m1")
    assert "not read: txt" in error["text"]
    roll, _ = await pipe('{"id": "m1", "user": "ann", "text": "/roll 1d6", "sent_at": 5}')
    assert roll["kind"] == "roll"


async def test_a_reply_that_nobody_was_left_to_read_comes_at_the_next_start(pipe):
    reader, writer = os.pipe()
    os.close(reader)
    with pytest.raises(Refusal, match="has closed its end"):
        await pipe(line("m1", "/roll 1d6"), stdout=writer)
    os.close(writer)
    assert [each["kind"] for each in await pipe(line("m1", "/roll 1d6"))] == ["roll", "done"]


async def test_a_front_end_says_who_is_an_admin_and_a_block_holds(pipe):
    block = {"id": "b", "user": "dee", "chat": "table", "text": "/server block eve", "admin": True}
    await pipe(json.dumps(block) + "\n")

    lines = await pipe(line("1", "/server unblock eve"), line("2", "/roll", user="eve"))

    said = [each["text"] for each in lines if each["kind"] != "done"]
    assert ["Only an admin" in said[0], "blocked you" in said[1]] == [True, True]


async def test_a_script_edits_and_deletes_lines_of_a_log(pipe):
    def amending(id, **fields):
        return json.dumps({"id": id, "user": "ann", "chat": "table", **fields}) + "\n"

    lines = await pipe(
        line("m1", ".log new"),
        line("m2", "I opne it"),
        line("m3", "Wrong chat"),
        amending("m4", edit="m2", text="I open it"),
        amending("m5", delete="m3"),
        line("m6", ".log end"),
    )

    assert sum(each["kind"] == "done" for each in lines) == 6
    (file,) = (each["file"] for each in lines if "file" in each)
    assert lines_of(Path(file).read_bytes()) == ["<ann> I open it"]


async def test_a_tracker_is_a_line_with_its_data_and_buttons(pipe, monkeypatch):
    trackers.script(monkeypatch, [trackers.tracker("Round 1", "Attack")])
    shown, _ = await pipe(line("m1", "/recap"))
    assert (shown["kind"], shown["text"]) == ("tracker", "Round 1")
    assert shown["data"] == {"fight": "f1", "over": False, "anew": False}
    assert [each["label"] for each in shown["buttons"]] == ["Attack"]


async def test_a_chat_can_turn_the_bot_off_and_a_front_end_can_still_call_it(pipe):
    called = json.dumps({"user": "ann", "chat": "table", "text": ".r d1+1", "addressed": True})
    script = (".log new", "$wa", ".bot off", ".r", "unheard", ".bot on", "heard")
    lines = [line(f"m{n}", text) for n, text in enumerate(script)]
    said = await pipe(*lines[:5], called + "\n", *lines[5:], line("end", ".log end"))

    (file,) = (each["file"] for each in said if "file" in each)
    roll, talk = lines_of(Path(file).read_bytes())
    assert "1d1+1" in roll and talk == "<ann> heard"


async def test_an_observers_words_are_no_action(pipe):
    await pipe(line("m1", "/newgame manor"), line("m2", ".ob"))
    assert [each["kind"] for each in await pipe(line("m3", "Search the hall"))] == ["done"]
