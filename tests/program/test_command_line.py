import asyncio
import logging
import os
import sys
import sysconfig
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from bot import cli
from tests.conftest import SEEDS
from tests.doubles.program import ROOT, start, talekeeper


@pytest.fixture
def exit_of(monkeypatch):
    """Runs a command in this process, which saves loading it."""
    monkeypatch.setattr(logging.root, "handlers", [])

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["talekeeper", *arguments])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code

    return run


async def test_the_terminal_plays_by_number_and_by_words_and_continues(model):
    model.will("narrator", "The **study** smells of ink.")
    flags = ("--seed", str(SEEDS / "manor.md"), "--base-url", model.url, "--model", "m", "--debug")
    code, out, _ = await talekeeper("play", *flags, typed="2\n/quit\nI am never read\n")
    assert code == 0
    assert "The study smells of ink." in out
    assert '"move": "go:study"' in out
    assert {request.body["model"] for request in model.requests} == {"m"}
    assert "never read" not in model.shown("ruling")

    _, out, _ = await talekeeper("play", "--continue", typed="back to the hall\n")
    assert "smells of ink" in out
    assert "Cold flagstones" in out


@pytest.mark.parametrize(
    ("arguments", "env", "cause"),
    [
        (["run"], {}, "Set DISCORD_TOKEN or TELEGRAM_TOKEN"),
        (["run", "--shards", "0/2"], {}, "Start each with talekeeper run --no-work"),
        (["play", "--continue"], {}, "no game to continue"),
        (["play", "--seed", "missing.md"], {}, "no file missing.md"),
        (["pipe", "--config", "missing.toml"], {}, "Cannot read missing.toml"),
        (["pipe"], {"DATABASE_URL": "mysql://u:pw@127.0.0.1/x"}, "DATABASE_URL must be sqlite:"),
        (["pipe"], {"DATABASE_URL": f"sqlite:///{SEEDS}"}, "Cannot open the database"),
    ],
)
def test_a_fault_that_the_operator_can_mend_is_one_plain_message(
    arguments, env, cause, exit_of, monkeypatch, capsys
):
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    assert exit_of(*arguments) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message


def test_check_reads_a_bundled_seed_and_names_a_faulty_file(tmp_path, exit_of, capsys):
    (tmp_path / "bad.md").write_text("---\nplaces: {a: {name: A, exits: [b]}}\n---\n")
    assert exit_of("check", str(ROOT / "seeds/cyberpunk.md"), "bad.md") == 1
    out, err = capsys.readouterr()
    assert "cyberpunk.zh.md" in out
    assert err == "bad.md:2: places.a.exits: there is no 'b'. Use one of: a.\n"


def test_it_names_its_version(exit_of, capsys):
    assert exit_of("--version") == 0
    assert capsys.readouterr().out == f"Talekeeper {version('talekeeper')}\n"


@pytest.mark.parametrize("command", [[], ["play"], ["check"], ["eval"]])
def test_help_shows_no_flag_as_taking_a_value(exit_of, capsys, command):
    assert exit_of(*command, "--help") == 0
    shown = capsys.readouterr().out
    assert "--help" in shown and "<bool>" not in shown


async def test_it_runs_under_its_own_name_and_stops_quietly_when_its_reader_does():
    reader, writer = os.pipe()
    process = await start("play", "--plain", module="talekeeper", stdout=writer)
    os.close(writer)
    assert await asyncio.to_thread(os.read, reader, 10)
    os.close(reader)
    process.stdin.write(b"/status\n")  # It stays open, so only the lost reader can end the game.
    assert (await process.stderr.read(), await process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("path", "typed"), [("", ".venv/bin/talekeeper"), (".venv/bin", "talekeeper")]
)
def test_the_next_step_can_be_typed_as_it_is_shown(monkeypatch, tmp_path, path, typed):
    (scripts := tmp_path / ".venv/bin").mkdir(parents=True)
    (scripts / "talekeeper").touch(0o755)
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(scripts))
    monkeypatch.setenv("PATH", str(tmp_path / path))
    assert f"\n  {typed} play --seed " in CliRunner().invoke(cli.app, ["new", "bell"]).output
