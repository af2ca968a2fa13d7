"""The card that a chat keeps in sight, posted again only when it would read differently."""

import json
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from cachetools import LRUCache

from core.messages import Card, Chat, Output, escape
from core.store.records import OutboxItem
from core.table import showing
from core.table.transaction import TableTx
from core.table.translations import translated_view
from core.world.views import view


class _Posted(NamedTuple):
    game: str | None
    moment: str  # While this is the same, the world need not be read.
    digest: str


class StatusCards:
    """What was posted is only remembered, so each table gets its card again after a restart."""

    def __init__(self) -> None:
        self.platforms: set[str] = set()  # Those that keep a card.
        self._posted: LRUCache[Chat, _Posted] = LRUCache(10_000)

    async def refresh(self, tx: TableTx) -> None:
        """Call it when a transaction's work is done."""
        if tx.chat.platform not in self.platforms or not tx.writes.messages:
            return
        if tx.turn and tx.turn.brief:  # It is still being told, and its outcome would spoil it.
            return
        game, before = tx.last_game, await self._recall(tx)
        moment = repr(game and (game.head, game.over, game.epoch, sorted(game.unplayed), tx.lang))
        if before.moment == moment if before else not game:
            return
        card = Card(title=escape("Talekeeper"), body=tx.say("play.no_game"))
        if game:
            seen = translated_view(game, view(await tx.world(), "table"))
            card = showing.pinned(seen.without(game.unplayed), game.over)
        now = _Posted(tx.settings.game, moment, sha256(repr(card).encode()).hexdigest())
        await self._remember(tx, now)
        if before is None or before.game != now.game:
            _post(tx, card, first=True)
        elif before.digest != now.digest:
            _post(tx, card, first=False)

    async def _recall(self, tx: TableTx) -> _Posted | None:
        return self._posted.get(tx.chat)

    async def _remember(self, tx: TableTx, posted: _Posted) -> None:
        tx.writes.after_commit.append(partial(self._posted.__setitem__, tx.chat, posted))


class StoredStatusCards(StatusCards):
    """For several processes, any of which may have posted a table's last card."""

    async def _recall(self, tx: TableTx) -> _Posted | None:
        data = await tx.db.shelf.get(tx.chat.key, "status", "posted")
        return _Posted(*json.loads(data)) if data else None

    async def _remember(self, tx: TableTx, posted: _Posted) -> None:
        await tx.db.shelf.put(tx.chat.key, "status", "posted", json.dumps(posted).encode())


def _post(tx: TableTx, card: Card, first: bool) -> None:
    output = Output(
        to=tx.chat,
        kind="status",
        text=card.markdown(),
        lang=tx.lang,
        card=card,
        data={"game": tx.settings.game, "over": not tx.playing},
    )
    messages = tx.writes.messages
    # A new card goes above the buttons, which stay under the players' thumbs.
    above = first and messages[-1].output.buttons
    messages.insert(len(messages) - bool(above), OutboxItem(output=output))
