"""Who may spend the operator's model, and how much. Dice and sheets are never limited."""

import math
import secrets
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from cachetools import TTLCache
from pydantic import Field, field_validator

from core.locales import Refusal
from core.messages import Chat, Frozen, Person, Venue
from core.store import Transaction
from core.store.ledger import DAY
from core.table.transaction import TableTx
from core.table.usage import Usage

Limit = Annotated[int, Field(ge=0)]  # 0 is none.

_MINUTE = 60


class AccessSettings(Frozen):
    allow: tuple[str, ...] = ()
    operators: tuple[Annotated[str, Field(pattern=r"^(discord|telegram):\d+$")], ...] = ()
    requests_per_minute: Limit = 20
    table_tokens_per_day: Limit = 3_000_000
    tokens_per_day: Limit = 15_000_000

    @field_validator("allow", mode="before")
    @classmethod
    def _ids(cls, given: object) -> object:
        """A line with commas, or a list in which ids may have been written as numbers."""
        ids = given if isinstance(given, list | tuple) else str(given).replace("，", ",").split(",")
        return [str(id).strip() for id in ids if str(id).strip()]


@dataclass
class Access:
    settings: AccessSettings
    usage: Usage
    _clock: Callable[[], float]
    _has_room: Callable[[Chat], bool]
    _counts: Counter[str]

    def __post_init__(self) -> None:
        self.trusted_platforms: set[str] = set()  # Where whoever speaks is the operator.
        self.owners = set(self.settings.operators)  # And those that a platform names, by key.
        self._claim_codes: dict[str, str] = {}
        self._requests: TTLCache[str, deque[float]] = TTLCache(math.inf, _MINUTE, timer=self._clock)

    async def is_operator(self, db: Transaction, platform: str, id: str | None) -> bool:
        key = f"{platform}:{id}"
        if platform in self.trusted_platforms or key in self.owners:
            return True
        return await db.ledger.has_pass([f"operator:{key}"])

    async def claim_code(self, db: Transaction, platform: str) -> str | None:
        """A code that makes its first user the operator. None once that has happened."""
        named = any(key.startswith(f"{platform}:") for key in self.owners)
        if named or await db.ledger.has_pass([f"claimed:{platform}"]):
            return None
        return self._claim_codes.setdefault(platform, f"claim-{secrets.token_hex(12)}")

    async def claim(self, db: Transaction, person: Person, code: str) -> bool:
        expected = self._claim_codes.get(person.platform)
        if not expected or not secrets.compare_digest(code.encode(), expected.encode()):
            return False
        await db.ledger.set_pass(f"operator:{person.key}", True)
        await db.ledger.set_pass(f"claimed:{person.platform}", True)
        del self._claim_codes[person.platform]
        return True

    async def let_in(self, tx: TableTx, venue: Venue | None, held: bool = True) -> None:
        await tx.db.ledger.set_pass(_pass(tx.chat, venue), held)

    async def require(self, tx: TableTx, person: Person, venue: Venue | None) -> None:
        """Refuse a use of the model at this table by this person, or else count it."""
        if not tx.has_model or person.platform in self.trusted_platforms:
            return
        if not await self.admits(tx, person, venue):
            raise Refusal("access.not_allowed", id=venue.id if venue else tx.chat.id)
        here, everywhere = await self.usage.spent_today(tx.db, tx.chat)
        hours = math.ceil((DAY - tx.now % DAY) / 3600)
        if 0 < self.settings.table_tokens_per_day <= here:
            raise Refusal("access.table_budget", hours=hours)
        if 0 < self.settings.tokens_per_day <= everywhere:
            raise Refusal("access.overall_budget", hours=hours)
        self._pace(person, tx.now)

    def require_room(self, tx: TableTx) -> None:
        """Past what the model can keep up with, a table is turned away rather than kept waiting."""
        if tx.has_model and not self._has_room(tx.chat):
            self._counts["busy"] += 1
            raise Refusal("play.too_busy")

    async def admits(self, tx: TableTx, person: Person, venue: Venue | None) -> bool:
        db, chat = tx.db, tx.chat
        if {"*", person.id, chat.id, venue and venue.id} & {*self.settings.allow}:
            return True
        return (
            await self.is_operator(db, chat.platform, person.id)
            or await db.ledger.has_pass([_pass(chat, venue)])
            or (venue is not None and await self.is_operator(db, chat.platform, venue.owner))
        )

    def _pace(self, person: Person, now: float) -> None:
        if not (most := self.settings.requests_per_minute):
            return
        times = self._requests.get(person.key) or deque(maxlen=most)
        if len(times) == most and (wait := times[0] + _MINUTE - now) > 0:
            raise Refusal("access.too_fast", seconds=math.ceil(wait))
        times.append(now)
        self._requests[person.key] = times


def _pass(chat: Chat, venue: Venue | None) -> str:
    return f"venue:{chat.platform}:{venue.id}" if venue else f"chat:{chat.key}"
