"""A bookmark that was lost could have a finished story taken for a draft, and removed."""

from contextlib import aclosing

import pytest

from core.delivery.bookmarks import Bookmarks
from core.messages import Chat
from core.store import Store, StoreDown

CHAT = Chat(platform="club", id="table")


async def test_one_whose_transaction_fails_is_stored_by_the_next(settings):
    store = await Store.open(settings().database_url)
    async with aclosing(store.backend):
        bookmarks = Bookmarks(store)
        await bookmarks.set(CHAT, "drafts", "one", at_once=True)
        await bookmarks.set(CHAT, "drafts", "none", at_once=False)
        with pytest.raises(StoreDown):
            async with bookmarks.saving(CHAT):
                raise StoreDown("The disk is full")
        async with bookmarks.saving(CHAT):
            pass
        store.recent.clear()
        assert await Bookmarks(store).get(CHAT, "drafts") == "none"
