"""Makes the address that a Postgres host hands out usable, and notices a pooler that is not."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from sqlalchemy import URL

log = logging.getLogger(__name__)

# They are meant for libpq, Prisma or a host's statistics. asyncpg would send them to the server.
_OTHERS_OPTIONS = (
    "connect_timeout",
    "connection_limit",
    "gssencmode",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "pgbouncer",
    "pool_timeout",
    "supa",
)
_PROBES = 3


def usable(url: URL) -> URL:
    if "channel_binding" in url.query:  # Neon's addresses have it.
        log.warning("channel_binding in DATABASE_URL is ignored, since asyncpg cannot do it")
    url = url.difference_update_query(["channel_binding", *_OTHERS_OPTIONS])
    if (direct := _with_sessions(url)) != url:
        log.warning("DATABASE_URL names a transaction pooler, so %s is used", _place(direct))
    return direct.set(drivername="postgresql")


def _with_sessions(url: URL) -> URL:
    """As these hosts document it, the same database with a session for each connection."""
    host = url.host or ""
    if host.endswith(".neon.tech"):
        return url.set(host=host.replace("-pooler.", ".", 1))
    if host.endswith((".supabase.com", ".supabase.co")) and url.port == 6543:
        return url.set(port=5432)
    return url


def _place(url: URL) -> str:
    return f"{url.host}:{url.port or 5432}"


async def pools_transactions(connect: Callable[..., Awaitable[Any]]) -> bool:
    """Whether connections share the server's sessions, and so its locks and notifications."""
    opened = [first := await connect(statement_cache_size=0)]
    try:
        if await _session(first) == first.get_server_pid():  # A pooler makes this number up.
            return False
        opened.append(second := await connect(statement_cache_size=0))
        seen: dict[Any, set[int]] = {first: set(), second: set()}
        for connection in (first, first, second, second) * _PROBES:
            seen[connection].add(await _session(connection))
        return len(seen[first]) + len(seen[second]) > 2 or seen[first] == seen[second]
    finally:
        for connection in opened:
            connection.terminate()


async def _session(connection: Any) -> int:
    async with connection.transaction():
        return int(await connection.fetchval("SELECT pg_backend_pid()"))
