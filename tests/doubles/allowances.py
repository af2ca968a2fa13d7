"""How a platform's server counts requests. It shares no code with the bot's own pacing."""

from collections import deque


class Bucket:
    """`rate` a second, of which `size` can be saved up."""

    def __init__(self, size, rate):
        self._size, self._rate = size, rate
        self._left, self._at = size, 0.0

    def wait(self, now):
        self._left, self._at = min(self._size, self._left + (now - self._at) * self._rate), now
        return max(0, (1 - self._left) / self._rate)

    def take(self, now):
        self._left -= 1


class Window:
    """`size` in any `seconds`."""

    def __init__(self, size, seconds):
        self.size, self._seconds = size, seconds
        self._ends = deque()

    @property
    def left(self):
        return self.size - len(self._ends)

    def wait(self, now):
        while self._ends and self._ends[0] <= now:
            self._ends.popleft()
        return 0 if self.left else self.frees_in(now)

    def frees_in(self, now):
        return self._ends[0] - now

    def take(self, now):
        self._ends.append(now + self._seconds)


def refusal(now, *allowances):
    """The seconds to wait. If there are none, the request is counted."""
    if not (wait := max(each.wait(now) for each in allowances)):
        for each in allowances:
            each.take(now)
    return wait
