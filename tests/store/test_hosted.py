import asyncio

import pytest
from sqlalchemy import make_url

from core.store import Store, StoreError, examine, hosted
from tests.doubles.databases import needs_postgres
from tests.doubles.pooler import needs_pgbouncer, pooler


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("ep-a-1-pooler.us-east-2.aws.neon.tech", "ep-a-1.us-east-2.aws.neon.tech"),
        ("aws-0-eu-west-2.pooler.supabase.com:6543", "aws-0-eu-west-2.pooler.supabase.com:5432"),
        ("my-pooler.example.org:6543", "my-pooler.example.org:6543"),
    ],
)
def test_a_known_hosts_transaction_pooler_is_passed_by(given, used):
    url = hosted.usable(make_url(f"postgres://ann@{given}/games?sslmode=require"))
    assert str(url) == f"postgresql://ann@{used}/games?sslmode=require"


@needs_postgres
@needs_pgbouncer
@pytest.mark.parametrize("in_rotation", [0, 1])
async def test_a_transaction_pooler_is_refused_with_the_cure(database, in_rotation):
    import asyncpg

    async with pooler(database, pool_mode="transaction", server_round_robin=in_rotation) as url:
        others = [await asyncpg.connect(url) for _ in range(2)]  # So it has servers to choose from.
        await asyncio.gather(*(each.execute("SELECT pg_sleep(0.1)") for each in others))
        for opening in (Store.open(url, "bots"), examine(url)):
            with pytest.raises(StoreError, match="pool_mode = session"):
                await opening
        for each in others:
            await each.close()


@needs_postgres
@needs_pgbouncer
async def test_behind_a_session_pooler_one_process_serves_at_a_time(database):
    async with pooler(database, pool_mode="session") as url:
        first, waiting = await Store.open(url, "bots"), asyncio.Event()
        second = asyncio.create_task(Store.open(url, "bots", waiting.set))
        await waiting.wait()
        await first.close()
        await (await second).close()
