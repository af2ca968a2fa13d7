"""One process needs none of this."""

import pytest

from bot.wiring import open_engine
from core.locales import Refusal
from tests.doubles.program import line, talekeeper


async def test_a_process_that_works_alone_never_loads_the_job_engine(database):
    env = {"DATABASE_URL": database, "PYTHONPROFILEIMPORTTIME": "1"}
    code, out, imports = await talekeeper("pipe", typed=line("m1", "/roll 1d6"), **env)
    assert (code, '"roll"' in out, "core.engine" in imports) == (0, True, True)
    assert "procrastinate" not in imports


@pytest.mark.parametrize(
    ("role", "why"), [("worker", "Workers need Postgres"), ("gateway", "leave --no-work out")]
)
async def test_sqlite_cannot_be_shared_and_says_so(settings, role, why):
    with pytest.raises(Refusal, match=why):
        async with open_engine(settings().but(database_url="sqlite:///bot.db"), role=role):
            pass
