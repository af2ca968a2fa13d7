"""The program is run from a copy that has one more folder of strings."""

import os

from tests.doubles.program import ROOT, line, talekeeper


def link_all(source, copy, but=""):
    copy.mkdir(parents=True)
    for each in source.iterdir():
        if each.name != but:
            (copy / each.name).symlink_to(each)


async def test_a_locale_of_one_string_is_used_and_the_rest_is_english(tmp_path, database):
    link_all(ROOT / "core", tmp_path / "copy/core", but="locales")
    link_all(ROOT / "core/locales", locales := tmp_path / "copy/core/locales")
    (locales / "eo").mkdir()
    (locales / "eo/play.yaml").write_text('what_next: "Kion vi faras?"\n')
    paths = os.pathsep.join([str(tmp_path / "copy"), str(ROOT)])
    env = {"PYTHONPATH": paths, "DATABASE_URL": database}

    code, said, _ = await talekeeper("pipe", typed=line("m1", "/newgame cyberpunk lang:eo"), **env)

    assert (code, "Kion vi faras?" in said, "Rules-only mode" in said) == (0, True, True)
