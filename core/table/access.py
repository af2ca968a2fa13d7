"""Who may spend the operator's model and machine, and how much."""

import math
import secrets
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated

from cachetools import TTLCache
from pydantic import Field, field_validator

from core.locales import Refusal
from core.messages import Chat, Frozen, Input, Person, Venue
from core.store import Transaction
from core.store.ledger import DAY
from core.store.servers import server_key
from core.table.rates import Rates
from core.table.transaction import TableTx
from core.table.usage import Usage

Limit = Annotated[int, Field(ge=0)]

IsAdmin = Callable[[Chat, Person], Awaitable[bool]]

_MINUTE = 60
_SAY_AGAIN_AFTER = 600


class AccessSettings(Frozen):
    """For each of these numbers, 0 is no limit."""

    # Ids of servers, groups, chats and people that may use the model, or `*` for all.
    allow: tuple[str, ...] = ()
    # More operators, such as `telegram:123`.
    operators: tuple[Annotated[str, Field(pattern=r"^(discord|telegram):\d+$")], ...] = ()
    requests_per_minute: Limit = 20  # Each person's uses of the model.
    table_tokens_per_day: Limit = 3_000_000  # The model's budget for each chat.
    tokens_per_day: Limit = 15_000_000  # Its budget for all chats together.
    # The points that each person gains a minute, to spend on all that they send.
    commands_per_minute: Limit = 30
    stored_megabytes: Limit = 250  # What one game, chat or person may store.
    idle_days: Limit = 365  # With no play for so long, a chat is warned that its games will go.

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
        self.admin_checks: dict[str, IsAdmin] = {}  # Of the platforms that must be asked.
        self.rates = Rates(self.settings.commands_per_minute, self._clock)
        self._said: TTLCache[object, None] = TTLCache(100_000, _SAY_AGAIN_AFTER, timer=self._clock)
        self._claim_codes: dict[str, str] = {}
        self._requests: TTLCache[str, deque[float]] = TTLCache(math.inf, _MINUTE, timer=self._clock)

    async def is_operator(self, db: Transaction, platform: str, id: str | None) -> bool:
        key = f"{platform}:{id}"
        if platform in self.trusted_platforms or key in self.owners:
            return True
        return await db.ledger.has_pass([f"operator:{key}"])

    async def with_admin_known(self, input: Input) -> Input:
        ask = self.admin_checks.get(input.chat.platform)
        return input.but(admin=bool(ask and await ask(input.chat, input.sender)), admin_known=True)

    def is_news(self, *told: object) -> bool:
        """True once in a while, for a refusal that is not worth a message every time."""
        if told in self._said:
            return False
        self._said[told] = None
        return True

    def most_stored(self, chat: Chat) -> int:
        """In bytes, for a game, a chat or a person. 0 is no limit."""
        return (
            0 if chat.platform in self.trusted_platforms else self.settings.stored_megabytes * 10**6
        )

    def require_room_in_game(self, tx: TableTx) -> None:
        if tx.playing and 0 < (most := self.most_stored(tx.chat)) < tx.game.size:
            raise Refusal("access.game_full", limit=most // 10**6)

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
        """To shut a place out outranks every other way in, except a person's own."""
        await tx.db.ledger.set_pass(_pass(tx.chat, venue), held)
        await tx.db.ledger.set_pass(f"shut:{_pass(tx.chat, venue)}", not held)

    async def welcome(self, tx: TableTx, person: Person, venue: Venue | None) -> None:
        """A group where the operator starts a game is let in, unless they have shut it out."""
        if not tx.chat.private and await self.is_operator(tx.db, person.platform, person.id):
            await tx.db.ledger.set_pass(_pass(tx.chat, venue), True)

    async def require(self, tx: TableTx, person: Person) -> None:
        """Refuse a use of the model at this table by this person, or else count it."""
        if refusal := await self.refusal(tx, person):
            raise refusal
        if person.platform not in self.trusted_platforms:
            self._pace(person, tx.now)

    async def refusal(self, tx: TableTx, person: Person) -> Refusal | None:
        """Why they may not spend here now. On a trusted platform only `/server` sets limits."""
        venue, limits = tx.settings.venue, self.settings
        is_limited = person.platform not in self.trusted_platforms
        if is_limited and not await self.admits(tx, person, venue):
            return Refusal("access.not_allowed", id=venue.id if venue else tx.chat.id)
        server = await tx.db.servers.get(server_key(tx.chat, venue))
        if server.blocks(person):  # A keeper's DM is outside the server.
            return Refusal("server.blocked")
        spent = await self.usage.spent_today(tx.db, tx.chat, server.key, person)
        for whose, tokens, most in (
            ("overall", spent.everywhere, limits.tokens_per_day * is_limited),
            ("server", spent.server, server.tokens_per_day),
            ("table", spent.chat, limits.table_tokens_per_day * is_limited),
            ("member", spent.member, server.member_tokens_per_day),
        ):
            if 0 < most <= tokens:
                hours = math.ceil((DAY - tx.now % DAY) / 3600)
                return Refusal(f"access.{whose}_budget", hours=hours, name=person.name)
        return None

    def require_room(self, tx: TableTx) -> None:
        """Past what the model can keep up with, a table is turned away rather than kept waiting."""
        if tx.has_model and not self._has_room(tx.chat):
            self._counts["busy"] += 1
            raise Refusal("play.too_busy")

    async def admits(self, tx: TableTx, person: Person, venue: Venue | None) -> bool:
        db, chat, listed = tx.db, tx.chat, self.settings.allow
        place = _pass(chat, venue)
        is_open = not await db.ledger.has_pass([f"shut:{place}"])
        if person.id in listed or (is_open and {"*", chat.id, venue and venue.id} & {*listed}):
            return True
        if await self.is_operator(db, chat.platform, person.id):
            return True
        return is_open and (
            await db.ledger.has_pass([place])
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
