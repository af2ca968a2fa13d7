"""Counts the tokens that are spent, and who pays for them."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from cachetools import TTLCache

from core.messages import Chat, Person
from core.store import Transaction
from core.store.erasing import NOBODY
from core.store.ledger import DAY, Spent

_LONGEST_CALL = 300  # Seconds.


class Payer(NamedTuple):
    chat: Chat
    server: str
    people: tuple[Person, ...]  # Those who asked for the call, or acted in the turn behind it.


class Usage:
    """The counts ride with the next transaction at any table, and need none of their own."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._tokens: Counter[tuple[int, Payer]] = Counter()
        self._cached: Counter[tuple[int, Payer]] = Counter()
        self._unnamed: TTLCache[str, None] = TTLCache(10_000, _LONGEST_CALL, clock)

    @property
    def is_unsaved(self) -> bool:
        return bool(self._tokens)

    def leave_unnamed(self, digests: Iterable[str]) -> None:
        """Another process has forgotten these people, and a call under way would name them."""
        self._unnamed.update(dict.fromkeys(digests))

    def count(self, payer: Payer, tokens: int, cached: int = 0) -> None:
        """`cached` are those among `tokens` that the provider read from its cache."""
        self._tokens[self.today, payer] += tokens
        self._cached[self.today, payer] += cached

    async def save(self, db: Transaction) -> None:
        tokens, cached = self._tokens, self._cached
        self._tokens, self._cached = Counter(), Counter()
        # In order, so that two transactions never wait for each other's rows.
        for day, payer in sorted(tokens, key=lambda at: (at[0], at[1].server, at[1].chat.key)):
            spent, people = tokens[day, payer], {p.key: p for p in payer.people}
            await db.ledger.spend(day, payer.chat.key, spent, cached[day, payer])
            for n, key in enumerate(sorted(people)):
                share = (spent + n) // len(people)
                if self._unnamed and (person := people[key]).digest in self._unnamed:
                    people[key] = person.but(name=NOBODY)
                await db.ledger.bill(day, payer.server, people[key], share)

    async def spent_today(self, db: Transaction, chat: Chat, server: str, person: Person) -> Spent:
        """With what is not saved yet. It writes nothing, as a refusal would undo that."""
        spent = await db.ledger.spent(self.today, chat.key, server, person)
        for (day, payer), tokens in self._tokens.items():
            if day == self.today:
                here, in_server = payer.chat == chat, payer.server == server
                theirs = in_server and any(each.key == person.key for each in payer.people)
                spent = Spent(
                    spent.chat + tokens * here,
                    spent.cached + self._cached[day, payer] * here,
                    spent.server + tokens * in_server,
                    spent.member + tokens * theirs // len(payer.people),
                    spent.everywhere + tokens,
                )
        return spent

    @property
    def today(self) -> int:
        return int(self._clock() // DAY)
