"""How the workers stand, where there are any."""

from typing import NamedTuple


class Census(NamedTuple):
    workers: int  # That are alive.
    queue_depth: int  # Turns that no worker has taken yet.
    queue_age_seconds: float  # For which the oldest of those has waited.
