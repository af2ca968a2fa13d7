"""Whatever is wrong with a file or a setting, it is said in our own words, in both languages."""

import errno
import json
import os
import re
import sys
from contextvars import Context
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest
from pydantic import BaseModel

from bot import cli
from bot.settings import known_keys, load_settings
from bot.subcommands.install import build_pack
from core.content.dropped import read_file
from core.content.faults import Faulty
from core.content.importing.archives import zipped
from core.content.importing.intake import read_upload
from core.content.rule_packs import load_packs, pack_from_text, read_pack
from core.content.seeds.seed_file import read_seed, seed_from_text
from core.content.skills import _FrontMatter, read_skill
from core.locales import Refusal, causes
from core.messages import File
from core.rules import Pack
from core.world.seed import Seed
from tests.doubles.program import talekeeper

WRONG = ("My Rules", "", "x" * 1100, -(10**12), 10**12, 1.5, True, [], [[]], {"My Key": []})
THEIRS = re.compile(
    r"should|Input|Value error|Field required|pattern|\^|\[key\]|pydantic|Errno|\w+Error"
    r"|\b(str|int|bool|float|dict|dictionary|tuple|instance|None|NoneType)\b|Expect|expected"
)
ENGLISH = re.compile(r"[a-z]+ [a-z]+ [a-z]+ [a-z]+")


def assert_plain(english, chinese):
    assert not THEIRS.search(english), english
    assert "cannot be used here. Change it" not in english, f"It needs words of its own: {english}"
    assert not THEIRS.search(chinese) and not ENGLISH.search(chinese), chinese


def refused(read, *arguments):
    with pytest.raises(Refusal) as caught:
        read(*arguments)
    assert_plain(caught.value.plain("en"), caught.value.plain("zh"))
    return caught.value


def models_in(kind, path=(), seen=None):
    """Each model that a file can hold, once, with the way to it: field names, "id" and 0."""
    seen = set() if seen is None else seen
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        if kind not in seen:
            seen.add(kind)
            yield kind, path
            for name, field in kind.model_fields.items():
                yield from models_in(field.annotation, (*path, name), seen)
    elif get_origin(kind) is dict:
        yield from models_in(get_args(kind)[1], (*path, "id"), seen)
    elif get_origin(kind) in (tuple, list):
        yield from models_in(get_args(kind)[0], (*path, 0), seen)
    else:
        for member in get_args(kind):
            yield from models_in(member, path, seen)


def spoilt(root):
    """Documents in which every field of one model holds one wrong value."""
    for model, path in models_in(root):
        fields = model.model_fields
        tags = {
            name: get_args(field.annotation)[0]
            for name, field in fields.items()
            if name in ("do", "kind") and get_origin(field.annotation) is Literal
        }
        for value in WRONG:
            document = dict.fromkeys(fields, value) | (tags if value != WRONG[0] else {})
            for part in reversed(path):
                document = [document] if part == 0 else {part: document}
            yield json.dumps(document)


@pytest.mark.parametrize(
    ("root", "read", "places"),
    [
        (Seed, lambda text: seed_from_text("a", f"---\n{text}\n---\n## Opening\nHi", "en"), 100),
        (Pack, lambda text: pack_from_text("a.yaml", text), 100),
        (_FrontMatter, lambda text: read_skill("a", f"---\n{text}\n---\nBe brief."), 10),
    ],
    ids=["seed", "rule pack", "skill"],
)
def test_a_wrong_value_in_any_field_is_explained(root, read, places):
    faults = []
    for text in spoilt(root):
        try:
            read(text)
        except Faulty as faulty:
            faults += (each for each in faulty.faults if each.cause.key != "faults.condition")
    for fault in {str(each.cause): each for each in faults}.values():
        assert_plain(fault.explained("en"), fault.explained("zh"))
    assert len({each.where for each in faults}) > places


def test_a_wrong_value_for_any_setting_is_explained_and_never_quoted():
    explained = set()
    for key in {*known_keys(), "model", "model.fallback"}:
        for value in WRONG:
            toml = json.dumps(value).replace(":", " =")
            Path("config.toml").write_text(f"{key} = {toml}")
            try:
                load_settings(None)
            except Refusal as refusal:
                assert_plain(refusal.plain("en"), refusal.plain("zh"))
                assert key in str(refusal) or "its name is too long" in str(refusal)
                assert "My Rules" not in str(refusal)
                explained.add(key)
    assert {*known_keys()} - explained == {"access.allow"}  # Any text may be an id.


@pytest.mark.parametrize(
    ("yaml", "words"),
    [
        ("id: My Rules", "line 2: id: a rule pack's id is up to 32 lower-case letters"),
        (
            "tables: {Big Table: {}}",
            "up to 24 lower-case letters, digits and _, such as spot_hidden",
        ),
        ("default_die: many", "default_die: this must be a whole number, such as 3."),
        (
            "check: {dice: {kind: poll}}",
            "check.dice.kind: there is no 'poll'. Did you mean 'pool'?",
        ),
        ("check: {dice: {kind: null}}", "Add `kind:`"),
        ("procedures: {a: {name: A, help: B, steps: [{}]}}", "needs one of these fields: roll, "),
        ("procedures: {damage: {usage: '[{amount}'}}", "damage: usage must close each ["),
        ("procedures: {damage: {steps: [{say: 'Ouch }'}]}}", "step 1: curly brackets go in pairs"),
        ("procedures: {damage: {steps: [{table: scars}]}}", "step 1: unknown table 'scars'"),
        ("sheet: {traits: {stats: {grit: {roll: 3d}}}}", "sheet.traits.stats.grit: "),
        ("sheet: {traits: {stats: {grit: {default: health}}}}", "these need each other"),
    ],
)
def test_a_fault_in_a_rule_pack_has_its_place_and_its_cure(yaml, words):
    assert words in str(refused(pack_from_text, "mine.yaml", f"extends: 2d6\n{yaml}"))


@pytest.mark.parametrize(
    ("yaml", "words"),
    [
        ('name: "C:\\dir"', "Double the backslash"),
        ('name: "Mine\nid: mine', "a quote opens here"),
        ("name: [Mine, 我的\nid: mine", "a bracket opens here"),
        ("name: Mine: a pack", "a colon cannot come here"),
        ("and so on\nid: mine", "not a `name: value` line"),
        ("name: {{user}}", "starts with {{"),
        ("---\nid: mine", "has already ended"),
        ("name: *mine", "each *name needs one &name"),
        ("name: **Mine**", "a mark that YAML keeps for itself"),
        ("name: @mine", "a mark that YAML keeps for itself"),
        ('name: "Mine" and yours', "put quotes around all of it"),
        ("name: 2024-13-01", "looks like a date or a number"),
        ("name: " + "9" * 5000, "looks like a date or a number"),
        ("name: 1" + ":59" * 300 + ".5", "looks like a date or a number"),
        ("name: !!binary 雨", "the YAML cannot be read. Check"),
    ],
    ids=lambda text: text[:20],
)
def test_a_slip_in_yaml_has_its_line_and_its_cure(yaml, words):
    said = str(refused(pack_from_text, "mine.yaml", f"extends: 2d6\n{yaml}"))
    assert words in said and "line 2: " in said


@pytest.mark.parametrize(
    ("variable", "english", "chinese"),
    [
        ("value: 1.5", "true or false, or a whole number, or text, or a list", "或整数，或文字"),
        ("value: 9, max: 5", "Gold must stay from 0 to 5, so cannot be 9", "必须在 0 到 5 之间"),
        ("audience: 5", "must be table, screen, or a list", "table, screen，或列表"),
    ],
)
def test_a_fault_in_a_seed_is_told_in_the_readers_language(variable, english, chinese):
    text = f"---\nvariables: {{gold: {{name: Gold, {variable}}}}}\n---\n## Opening\nHi"
    refusal = refused(seed_from_text, "a", text, "en")
    assert english in refusal.plain("en") and chinese in refusal.plain("zh")


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.zip", {"game.json": b'{"seed": \n oops}'}, "past line 2, column 2"),
        ("a.zip", {"game.json": b"[]"}, "must be a group of named fields"),
        ("a.zip", {"game.json": b'{"format": "chess"}'}, "format: this must be one of: talekeeper"),
        ("a.zip", {"pack.yaml": b"name: My Pack"}, "name: a pack's name is up to 40"),
        ("a.zip", {"pack.yaml": b"name: a\ntitle: b: c"}, "line 2: a colon cannot come here"),
        ("a.zip", {"pack.yaml": b"author: " + b"{" * 4000}, "past the limit"),
        ("a.md", b"---\ncharacters: {a: {name: A, sheet: {zzz: x}}}\n---\n## Opening\nHi", "zzz"),
        ("a.json", b'{"name": \n oops}', "past line 2, column 2"),
        ("a.pdf", b"%PDF-1.4 and no more", "a.pdf"),
        ("a.png", b"\x89PNG\r\n\x1a\n and no more", "a.png"),
        ("a.zip", b"PK\x03\x04 and no more", "a.zip"),
        ("a.md", "雨".encode("gbk"), "UTF-8"),
    ],
)
def test_a_damaged_upload_is_explained(name, data, words):
    data = zipped(data) if isinstance(data, dict) else data
    assert words in str(refused(read_upload, name, data, load_packs()))


@pytest.mark.parametrize("toml", ["a = [", "a = " + "9" * 5000, "a = " + "[" * 2000, "model = 3"])
def test_a_config_that_cannot_be_read_is_explained(toml):
    Path("config.toml").write_text(toml)
    assert "config.toml" in str(refused(load_settings, None))


def test_what_the_system_refuses_is_explained():
    assert "it is a folder. Name a file." in str(refused(load_settings, Path.cwd()))
    assert "its name is too long" in str(refused(read_file, Path("x" * 300)))
    assert "no such file or folder" in str(refused(read_pack, Path("absent.yaml")))
    assert "no such file or folder" in str(refused(load_packs, Path("absent")))
    assert "no such file or folder" in str(refused(read_seed, Path(), "absent", "en"))
    assert "with the code EIO" in str(causes.of_system(OSError(errno.EIO, "Input/output error")))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("chek", "no command chek. Did you mean check?"),
        ("--", "Name a command."),
        ("check", "`paths` is missing.\nFor what it takes, run: talekeeper check --help"),
        ("check --rutes a.md", "no option --rutes. Did you mean --routes?"),
        ("check --routes=yes a.md", "--routes takes no value."),
        ("play --seed", "--seed needs a value after it."),
        ("play --seed a haunted mill", "Put quotes around a value"),
        ("eval --jobs many", "--jobs: this must be a whole number"),
        ("eval --jobs 99", "--jobs: this must be 32 or less."),
    ],
)
def test_a_slip_on_the_command_line_is_explained(typed, words, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["talekeeper", *typed.split()])
    said = []
    for lang in ("en", "zh"):
        Path("config.toml").write_text(f'[game]\nlang = "{lang}"')
        with pytest.raises(SystemExit, match="2"):
            Context().run(cli.main)
        said.append(capsys.readouterr().err)
    assert words in said[0]
    assert_plain(*said)


def test_the_program_refuses_in_the_language_of_its_settings(monkeypatch, capsys):
    Path("config.toml").write_text('[game]\nlang = "zh"')
    monkeypatch.setattr(sys, "argv", ["talekeeper", "play", "--temperature", "warm"])
    with pytest.raises(SystemExit, match="1"):
        Context().run(cli.main)
    assert (
        capsys.readouterr().err
        == "来自 --temperature 的设置项 model.temperature 无效：这里必须是数字，例如 1 或 0.5。\n"
    )


async def test_an_output_that_cannot_hold_chinese_stops_nothing():
    Path("lamp.md").write_text("# 灯\n## Opening\nHi", "utf-8")
    code, said, faults = await talekeeper("check", "lamp.md", PYTHONIOENCODING="cp1252")
    assert (code, faults) == (0, "") and "灯" in said


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have no such names.")
def test_a_file_name_in_another_encoding_is_explained():
    Path("seeds").mkdir()
    Path("pack.yaml").write_text("name: lamp")
    Path(os.fsdecode("seeds/灯.md".encode("gbk"))).write_text("## Opening\nHi")
    assert "name of seeds/??.md is not UTF-8" in str(refused(build_pack, Path(), {}))


def test_a_broken_character_in_a_title_file_is_dropped():
    Path("lamp.md").write_text("## Opening\nHi")
    Path("lamp.json").write_text(r'{"title": "Lamp\ud800"}')
    assert read_seed(Path(), "lamp", "en").title == "Lamp"


async def test_a_keeper_is_refused_in_the_tables_language(dry_club):
    for text in ("/newgame manor", "/language zh", "/gm npc add Ida: 护士", "/gm npc retire Ida"):
        await dry_club.say("ann", text)
    assert "已经退场" in await dry_club.say("ann", "/gm npc Ida condition: 发烧")


async def test_a_vast_tick_fills_its_clock(open_club, model):
    club = await open_club(model)
    text = "---\nvariables: {tide: {name: Tide, max: 8, tick: 9999999999}}\n---\n## Opening\nHi"
    await club.say("ann", "/import", file=File(name="tide.md", data=text.encode()))
    await club.say("ann", "/newgame tide")
    await club.say("ann", "I wait")
    assert "8/8" in await club.status()


@pytest.mark.parametrize("start", ["25:99", "10pm", "'ten:30'", "'10:30:00'"])
def test_a_clock_that_starts_at_no_time_of_day_is_shown_one(start):
    seed = f"---\nclock:\n  start: {start}\n---\n## Opening\nA bell rings."
    assert "22:30" in refused(seed_from_text, "bell", seed, "en").plain("zh")
