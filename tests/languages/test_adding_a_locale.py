"""The program is run from a copy that has one more folder of strings."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PLAY = """
import atexit, runpy, sys
atexit.register(lambda: print("babel" in sys.modules, file=sys.stderr))
runpy.run_module("bot", run_name="__main__")
"""


def link_all(source, copy, but=""):
    copy.mkdir(parents=True)
    for each in source.iterdir():
        if each.name != but:
            (copy / each.name).symlink_to(each)


def play(tmp_path, database, *texts):
    link_all(ROOT / "core", tmp_path / "copy/core", but="locales")
    link_all(ROOT / "core/locales", locales := tmp_path / "copy/core/locales")
    (locales / "eo").mkdir()
    (locales / "eo/play.yaml").write_text('what_next: "Kion vi faras?"\n')
    paths = os.pathsep.join([str(tmp_path / "copy"), str(ROOT)])
    lines = (json.dumps({"text": text, "user": "ann", "chat": "inn"}) for text in texts)
    return subprocess.run(
        [sys.executable, "-c", PLAY, "pipe"],
        input="\n".join(lines),
        env=os.environ | {"PYTHONPATH": paths, "DATABASE_URL": database},
        capture_output=True,
        text=True,
        check=True,
    )


def test_a_locale_of_one_string_is_used_and_the_rest_is_english(tmp_path, database):
    said = play(tmp_path, database, "/newgame cyberpunk lang:eo").stdout
    assert "Kion vi faras?" in said and "Rules-only mode" in said


def test_english_and_chinese_tables_load_no_data_on_other_languages(tmp_path, database):
    played = play(tmp_path, database, "/newgame cyberpunk", "I look", "/language zh", "/ask 雨")
    assert "Rules-only mode" in played.stdout and played.stderr.endswith("False\n")
