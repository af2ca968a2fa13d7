"""The card that a chat keeps in sight, posted again only when it would read differently."""

from functools import partial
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
    moment: object  # While this is the same, the world need not be read.
    digest: int


class StatusCards:
    """What was posted is only remembered, so each table gets its card again after a restart."""

    def __init__(self) -> None:
        self.platforms: set[str] = set()  # Those that keep a card.
        self._posted: LRUCache[Chat, _Posted] = LRUCache(10_000)

    async def refresh(self, tx: TableTx) -> None:
        """Call it when a transaction's work is done."""
        game, before = tx.last_game, self._posted.get(tx.chat)
        if tx.chat.platform not in self.platforms or not (tx.writes.messages and (game or before)):
            return
        moment = game and (game.head, game.over, game.epoch, game.unplayed, tx.lang)
        # A turn that is still being told would be spoilt by its outcome.
        if (before and before.moment == moment) or (tx.turn and tx.turn.brief):
            return
        card = Card(title=escape("Talekeeper"), body=tx.say("play.no_game"))
        if game:
            seen = translated_view(game, view(await tx.world(), "table"))
            card = showing.pinned(seen.without(game.unplayed), game.over)
        now = _Posted(tx.settings.game, moment, hash(card))
        tx.writes.after_commit.append(partial(self._posted.__setitem__, tx.chat, now))
        if before is None or before.game != now.game:
            _post(tx, card, first=True)
        elif before.digest != now.digest:
            _post(tx, card, first=False)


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
