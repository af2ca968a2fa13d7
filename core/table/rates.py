"""How fast each person may send anything, in points. `core.commands.throttle` sets the prices."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import LRUCache

from core.messages import Chat, Person

# Seconds' worth of points that can be saved up. Whoever runs out is not heard until half are back.
_SAVED_UP = 120


@dataclass
class Silence:
    """A time for which someone is not heard."""

    until: float
    seconds: int = 0  # That were left, when it was last looked at.
    warned: bool = False
    only_talks_in: set[Chat] = field(default_factory=set)  # Their plain text is no action there.


@dataclass
class _Account:
    paid_off_at: float = 0
    silence: Silence | None = None


class Rates:
    def __init__(self, per_minute: int, clock: Callable[[], float]) -> None:
        self._seconds_a_point = 60 / per_minute if per_minute else 0
        self._clock = clock
        self._accounts: LRUCache[str, _Account] = LRUCache(100_000)

    @property
    def saved_up(self) -> float:
        """The points that someone has after a rest."""
        return _SAVED_UP / self._seconds_a_point if self._seconds_a_point else math.inf

    def charge(self, person: Person, points: float) -> None:
        account, now = self._accounts.setdefault(person.key, _Account()), self._clock()
        account.paid_off_at = max(account.paid_off_at, now) + points * self._seconds_a_point

    def silence(self, person: Person) -> Silence | None:
        """None while they have points."""
        account, now = self._accounts.get(person.key), self._clock()
        if account is None:
            return None
        if not account.silence or now >= account.silence.until:
            is_spent = account.paid_off_at - now > _SAVED_UP
            account.silence = Silence(account.paid_off_at - _SAVED_UP / 2) if is_spent else None
        if account.silence:
            account.silence.seconds = math.ceil(account.silence.until - now)
        return account.silence
