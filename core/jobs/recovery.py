"""Takes work up again when the database returns, or is restored under a running bot."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from tenacity import retry, retry_if_exception_type, wait_exponential

from core.store import Store, StoreDown
from core.store.shelf import EVERYONE, RESTORED

log = logging.getLogger(__name__)

# In seconds.
_LOOK_EVERY = 3
_FIRST_WAIT = 0.25
_LONGEST_WAIT = 15

_PROBE = bytes(100_000)  # More than a turn writes, so that a nearly full disk costs no model calls.


async def watch(store: Store, take_up: Callable[[], Awaitable[None]]) -> None:
    restored: bytes | None = None
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(store.faltered.wait(), _LOOK_EVERY)
        if faltered := store.faltered.is_set():
            await asyncio.sleep(_FIRST_WAIT)
            await _until_writable(store)
            store.faltered.clear()
            log.warning("The database is working again")
        with suppress(StoreDown):
            async with store.transaction() as db:
                before, restored = restored, await db.shelf.get(*RESTORED)
            if before != restored:
                store.recent.clear()
            if faltered or before != restored:
                await take_up()


@retry(
    retry=retry_if_exception_type(StoreDown),
    wait=wait_exponential(multiplier=_FIRST_WAIT, max=_LONGEST_WAIT),
)
async def _until_writable(store: Store) -> None:
    async with store.transaction() as db:
        await db.shelf.put(EVERYONE, "store", "probe", _PROBE)
    async with store.transaction() as db:
        await db.shelf.remove(EVERYONE, "store", "probe")
