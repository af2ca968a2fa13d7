"""The import path under which these two were released."""

from core.jobs.waker import Scheduler
from core.table.config import GameSettings

__all__ = ["GameSettings", "Scheduler"]
