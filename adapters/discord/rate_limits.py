"""Keeps the bot inside Discord's global limit, which discord.py learns of only by being refused.

A refusal stops every request for up to a second, the answers to `/roll` among them. The limits of
each route are left to the library, which reads them from Discord's headers.
"""

import asyncio
import time
from collections.abc import Callable

import aiohttp
from discord.http import Route

from adapters.send_limits import SlidingWindow

_PER_SECOND = 45  # Discord allows 50, and requests that leave evenly may arrive in a bunch.


class GlobalLimit:
    def __init__(self, application_id: Callable[[], int | None], part: float) -> None:
        """`part` is this process's part of the shards, and so of the limit."""
        self._application_id = application_id
        self._window = SlidingWindow(max(1, int(_PER_SECOND * part)), 1)
        self._line = asyncio.Lock()  # Locks are fair, so no request is overtaken.

    def tracing(self) -> aiohttp.TraceConfig:
        """For the client's `http_trace`. Every request passes it, a webhook's too."""
        tracing = aiohttp.TraceConfig()
        tracing.on_request_start.append(self._wait_for_room)
        return tracing

    def has_spare(self, share: float) -> bool:
        return self._window.opens_at(share) <= time.monotonic()

    async def _wait_for_room(
        self, _session: object, _context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if self._counts(str(request.url)):
            async with self._line:
                if (wait := self._window.opens_at(1) - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                self._window.spend(time.monotonic())

    def _counts(self, url: str) -> bool:
        """Answers to interactions are exempt."""
        exempt = (f"{Route.BASE}/interactions/", f"{Route.BASE}/webhooks/{self._application_id()}/")
        return url.startswith(Route.BASE) and not url.startswith(exempt)
