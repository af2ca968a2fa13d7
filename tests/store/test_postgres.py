import asyncio

import pytest

from core.store import Store, StoreError
from tests.doubles.club import until
from tests.doubles.databases import Cable, needs_postgres

pytestmark = needs_postgres


async def test_one_that_waits_to_take_over_outlasts_an_outage(database, caplog):
    first, waiting = await Store.open(database, "bots"), asyncio.Event()
    async with Cable(database) as cable:
        second = asyncio.create_task(Store.open(cable.url, "bots", waiting.set))
        await waiting.wait()
        cable.cut()
        await until(lambda: "Still waiting to take over" in caplog.text)
        await first.close()
        cable.plugged_in = True
        store = await second
        assert not await first.backend.try_lease("bots")
        await store.close()


@pytest.mark.parametrize(
    ("ending", "cure"),
    [
        ("?timeout=10", r"timeout.*Remove it"),
        ("?sslmode=always", "this sslmode. In DATABASE_URL, use prefer"),
        ("_typo", "no database of that name. Create it"),
    ],
)
async def test_a_mistake_in_the_address_is_named_with_its_cure(database, ending, cure):
    with pytest.raises(StoreError, match=cure):
        await Store.open(database + ending)


async def test_the_options_that_hosts_add_to_an_address_do_no_harm(database, caplog):
    options = "channel_binding=require&connect_timeout=15&pgbouncer=true&supa=base-pooler.x"
    await (await Store.open(f"{database}?sslmode=prefer&{options}")).close()
    assert "channel_binding in DATABASE_URL is ignored" in caplog.text
