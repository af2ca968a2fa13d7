"""Long polling that outlasts network faults and a rival poller."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from functools import cache
from typing import NoReturn

from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken, RetryAfter
from tenacity import RetryCallState, retry, retry_if_exception, wait_exponential

from adapters.telegram.api import flood_wait
from adapters.telegram.rate_limits import Clock

log = logging.getLogger(__name__)

_POLL = timedelta(seconds=25)
_WANTED = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY)
_LONGEST_WAIT = 30.0


def _is_passing(error: BaseException) -> bool:
    return isinstance(error, Exception) and not isinstance(error, InvalidToken)


async def poll(
    bot: Bot,
    clock: Clock,
    receive: Callable[[Sequence[Update]], Awaitable[int]],
    explain_conflict: Callable[[], None],
) -> NoReturn:
    """`receive` names the first update to leave unconfirmed. Only `InvalidToken` ends the loop."""
    explain_once = cache(explain_conflict)

    def report(state: RetryCallState) -> None:
        error = state.outcome and state.outcome.exception()
        if isinstance(error, Conflict):
            explain_once()
        else:
            log.warning("Polling Telegram failed, and will go on: %s", type(error).__name__)

    @retry(
        retry=retry_if_exception(_is_passing),
        wait=wait_exponential(max=_LONGEST_WAIT),
        sleep=clock.sleep,
        before_sleep=report,
    )
    async def fetch(offset: int | None) -> Sequence[Update]:
        while True:
            try:
                return await bot.get_updates(offset, timeout=_POLL, allowed_updates=_WANTED)
            except RetryAfter as error:  # No failure, so it does not lengthen the next wait.
                await clock.sleep(flood_wait(error))

    offset = None
    while True:
        updates = await fetch(offset)
        # With nothing left to confirm it is dropped, as ids start anew after an idle week.
        offset = await receive(updates) if updates else None
