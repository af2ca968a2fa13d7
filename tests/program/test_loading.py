"""The program starts quickly, since it loads a large library only when it is needed."""

from tests.doubles.databases import POSTGRES
from tests.doubles.program import line, talekeeper

UNNEEDED = {"babel", "discord", "openai", "procrastinate", "telegram", "textual"}


async def test_a_lone_process_with_no_model_in_english_and_chinese_loads_no_more(database):
    texts = ("/newgame manor", "I look", "/language zh", "/ask 雨", "/roll 1d6")
    typed = "".join(line(f"m{n}", text) for n, text in enumerate(texts))
    env = {"DATABASE_URL": database, "PYTHONPROFILEIMPORTTIME": "1"}
    code, out, imports = await talekeeper("pipe", typed=typed, **env)
    assert (code, "Rules-only mode" in out, '"roll"' in out) == (0, True, True)

    loaded = {each.rpartition("|")[2].strip() for each in imports.splitlines()}
    assert "core.engine" in loaded
    assert loaded & UNNEEDED == set()
    assert POSTGRES or loaded & {"alembic", "sqlalchemy.orm"} == set()
