"""Near a platform's limit, what a table can do without is left out first.

Dice and whole messages may use all of a limit. Anything else goes only within its share.
"""

from collections import deque

from core.messages import Output

FIRST_WORDS_SHARE = 0.9  # They are what the table waits for.
TIDYING_SHARE = 0.75  # The status card, and the removal of old buttons.
DRAFTS_SHARE = 0.5  # The edits between a story's first words and its last, and typing.


def share_for(draft: Output, is_shown: bool) -> float:
    is_first = draft.kind in ("story", "speech") and not is_shown
    return FIRST_WORDS_SHARE if is_first else DRAFTS_SHARE


class SlidingWindow:
    """At most `size` requests in any `seconds`."""

    def __init__(self, size: int, seconds: float) -> None:
        self.size, self.seconds = size, seconds
        self._requests: deque[float] = deque(maxlen=size)

    def opens_at(self, share: float) -> float:
        allowed = max(1, int(self.size * share))
        return self._requests[-allowed] + self.seconds if len(self._requests) >= allowed else 0

    def spend(self, now: float) -> None:
        self._requests.append(now)
