"""One process needs none of this."""

import pytest

from bot.wiring import open_engine
from core.locales import Refusal


@pytest.mark.parametrize(
    ("role", "why"), [("worker", "Workers need Postgres"), ("gateway", "leave --no-work out")]
)
async def test_sqlite_cannot_be_shared_and_says_so(settings, role, why):
    with pytest.raises(Refusal, match=why):
        async with open_engine(settings().but(database_url="sqlite:///bot.db"), role=role):
            pass
