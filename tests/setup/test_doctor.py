import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.discord.test_running import APPLICATION
from tests.doubles.model import Fail, Say
from tests.doubles.telegram import TOKEN

KEY = "sk-a-key-that-no-output-may-hold"
MESSAGE_CONTENT = 1 << 19


@pytest.fixture
def with_model(model, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", model.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_MODEL", "teller")
    model.always["narrator"] = Say("The door opens on rain. " * 4, pause=0.003)
    return model


@pytest.fixture
def with_bots(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "a.discord.token")
    monkeypatch.setenv("TELEGRAM_TOKEN", TOKEN)


def marked(mark, result):
    return [line.strip() for line in result.output.splitlines() if line.startswith(f"  {mark}")]


async def test_a_bare_machine_is_sound_and_is_left_bare(talekeeper, tmp_path):
    result = await talekeeper("doctor")
    assert result.exit_code == 0
    assert "games are rules-only" in result.output
    assert "cyberpunk" in result.output
    assert list(tmp_path.iterdir()) == []


async def test_it_reports_on_all_and_leaves_a_running_bot_alone(
    talekeeper, with_model, with_bots, api, telegram, open_club, monkeypatch
):
    club = await open_club()
    monkeypatch.setenv("DATABASE_URL", club.settings.database_url)
    api["/oauth2/applications/@me"] = (200, APPLICATION | {"flags": MESSAGE_CONTENT})
    telegram.privacy = False
    with_model.refused_formats = {"json_schema"}
    with closing(sqlite3.connect("game.db")) as writer:
        writer.execute("BEGIN IMMEDIATE")
        result = await talekeeper("doctor")
    assert (result.exit_code, marked("✗", result)) == (0, [])
    for words in ("game.db (format", "output: json_object", "teller streams", "intent is on"):
        assert words in "\n".join(marked("✓", result))
    assert "✓ Privacy mode is off." in marked("✓", result)
    assert {method for method, _ in telegram.calls} == {"getMe"}
    assert not any(each in result.output for each in (KEY, TOKEN, "a.discord.token"))


async def test_what_only_hampers_a_game_is_a_warning_with_its_cure(
    talekeeper, with_model, with_bots
):
    Path("config.toml").write_text('[access]\nallow = "*"\n')
    Path("config.toml").chmod(0o644)
    with_model.will("ruling", {"verdict": "fine"})
    with_model.will("narrator", "Rain.")
    result = await talekeeper("doctor")
    assert result.exit_code == 0
    cures = (
        "chmod 600",
        "stronger model",
        "buffering",
        "List ids",
        "Content Intent",
        "/setprivacy",
    )
    assert [cure for cure in cures if cure not in result.output] == []


@pytest.mark.parametrize(
    ("role", "answer", "cure"),
    [
        ("ruling", Fail(401, f"Bad key {KEY}"), "Put a key for that server in OPENAI_API_KEY"),
        ("ruling", Fail(404), "does not know the model teller"),
        ("ruling", Fail(429, code="insufficient_quota"), "Add credit"),
        ("ruling", Fail(400, "exceeds the available context size"), "16,000 tokens"),
        ("narrator", Say("The door", finish=None), "supports streaming"),
    ],
)
async def test_a_failing_model_is_a_fault(talekeeper, with_model, role, answer, cure):
    with_model.always[role] = answer
    result = await talekeeper("doctor")
    assert (result.exit_code, len(marked("✗", result))) == (1, 1)
    assert cure in result.output
    assert KEY not in result.output


async def test_each_roles_own_model_is_tried(talekeeper, with_model):
    Path("config.toml").write_text('[model.scribe]\nname = "misspelt"\n')
    with_model.always["narrator"] = lambda r: Fail(404) if r.body["model"] != "teller" else "Rain."
    (fault,) = marked("✗", await talekeeper("doctor"))
    assert "does not know the model misspelt" in fault


async def test_one_fault_hides_no_other(talekeeper, with_bots, api, monkeypatch):
    Path("seeds").mkdir()
    Path("seeds/bad.md").write_text("---\nplaces: {a: {name: A, exits: [b]}}\n---\n")
    Path("seeds/odd.md").write_text("---\nmoves: {m: {label: M, check: {skill: flight}}}\n---\n")
    Path("seeds/card.json").write_text("{")
    Path("notes.db").write_text("This is no database. " * 20)
    Path("config.toml").write_text('seeds = "seeds"\ndatabase_url = "sqlite:///notes.db"\n')
    api["/users/@me"] = (401, {"message": "401: Unauthorized", "code": 0})
    monkeypatch.setenv("TELEGRAM_TOKEN", "1:mistyped")
    result = await talekeeper("doctor")
    causes = ("notes.db", "bad.md", "odd", "card.json", "Reset Token", "@BotFather")
    assert result.exit_code == 1
    assert all(cause in line for cause, line in zip(causes, marked("✗", result), strict=True))


async def test_a_faulty_file_is_explained_in_the_operators_language(talekeeper, monkeypatch):
    Path("config.toml").write_text('[discord]\ntokn = "x"\n')
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    result = await talekeeper("doctor")
    assert result.exit_code == 1
    assert "最接近的是 discord.token" in result.output


async def test_missing_and_broken_fonts_have_their_cures(talekeeper):
    Path("broken.ttf").write_text("no font")
    Path("config.toml").write_text('[game]\nfont = "broken.ttf"\nfont_folders = []\n')
    result = await talekeeper("doctor")
    assert marked("✗", result) == ["✗ broken.ttf cannot be read as a font."]
    assert "Install Noto Sans CJK" in result.output


async def test_a_server_that_takes_only_a_small_schema_is_found_out(talekeeper, with_model):
    def rule(request):
        sent = str(request.body.get("response_format"))
        return Fail(400, "Invalid argument") if sent.count("maxItems") > 3 else {"actions": []}

    with_model.always["ruling"] = rule
    assert "without the limits on length" in (await talekeeper("doctor")).output

    with_model.always["ruling"] = lambda r: Fail(400) if "create_npc" in str(r.body) else "{}"
    (fault,) = marked("✗", await talekeeper("doctor"))
    assert "rejected the request" in fault


async def test_extra_fields_can_come_from_the_environment(talekeeper, with_model, monkeypatch):
    monkeypatch.setenv("TALEKEEPER_MODEL_EXTRA", '{"reasoning_effort": "low"}')
    await talekeeper("doctor")
    assert {each.body["reasoning_effort"] for each in with_model.requests} == {"low"}

    monkeypatch.setenv("TALEKEEPER_MODEL_EXTRA", "reasoning_effort=low")
    (fault,) = marked("✗", await talekeeper("doctor"))
    assert "TALEKEEPER_MODEL_EXTRA" in fault


async def test_it_tries_the_very_schema_that_a_game_sends(talekeeper, with_model, open_club):
    club = await open_club(with_model)
    await club.say("ann", "/newgame under-throne")
    await club.say("ann", "I wait")
    await talekeeper("doctor")
    played, tried = (each.body["response_format"] for each in with_model.asked("ruling"))
    assert tried == played


@pytest.mark.parametrize(
    ("fault", "mark", "said"),
    [
        (None, "✓", "takes a voice note"),
        (400, "✗", "Ogg Opus"),
        (401, "✗", "needs an API key"),
        (404, "✗", "has no /audio/transcriptions"),
        (402, "✗", "out of credit"),
    ],
)
async def test_it_tries_the_transcription_model(talekeeper, ear, monkeypatch, fault, mark, said):
    monkeypatch.setenv("TALEKEEPER_TRANSCRIPTION_MODEL", "ear")
    monkeypatch.setenv("TALEKEEPER_TRANSCRIPTION_BASE_URL", ear.url)
    ear.fault = fault
    result = await talekeeper("doctor")
    assert any(said in line for line in marked(mark, result))
    assert result.exit_code == bool(fault)
