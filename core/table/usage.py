"""Counts the tokens that are spent, and who pays for them."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from core.messages import Chat, Person
from core.store import Transaction
from core.store.ledger import DAY


class Payer(NamedTuple):
    chat: Chat
    people: tuple[Person, ...]  # Those who asked for the call, or acted in the turn behind it.


class Usage:
    """The counts ride with the next transaction at any table, and need none of their own."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._unsaved: Counter[tuple[int, str]] = Counter()

    def count(self, payer: Payer, tokens: int) -> None:
        self._unsaved[self._today(), payer.chat.key] += tokens

    async def save(self, db: Transaction) -> None:
        spent, self._unsaved = self._unsaved, Counter()
        await db.ledger.spend(spent)

    async def spent_today(self, db: Transaction, chat: Chat) -> tuple[int, int]:
        """In this chat, and in all."""
        today = self._today()
        here, everywhere = await db.ledger.spent(today, chat.key)
        unsaved = sum(tokens for (day, _), tokens in self._unsaved.items() if day == today)
        return here + self._unsaved[today, chat.key], everywhere + unsaved

    def _today(self) -> int:
        return int(self._clock() // DAY)
