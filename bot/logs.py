"""The program's own output. Its log names tables and turns, and never a story, secret or key."""

import io
import logging
import sys
import traceback
from collections.abc import Sequence
from typing import Any

from core.jobs import log_labels
from core.messages.markup import printable

# They log each request's address, which for Telegram holds the token, or each statement's values.
_CHATTY = (
    *("httpx", "httpx2", "httpcore", "openai"),
    *("alembic", "apscheduler", "aiosqlite", "procrastinate"),
)


class _Redactor(logging.Formatter):
    def __init__(self, credentials: Sequence[str], details: bool) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s%(where)s: %(message)s")
        self._credentials = credentials
        self._details = details

    def format(self, record: logging.LogRecord) -> str:
        ids = {"table": log_labels.table.get(), "turn": log_labels.turn.get()}
        record.where = "".join(f" {name}={printable(id)}" for name, id in ids.items() if id)
        record.exc_text = None  # Another handler may have left its own.
        line = super().format(record)
        for credential in self._credentials:
            line = line.replace(credential, "[hidden]")
        return line

    def formatException(self, ei: Any) -> str:
        """Where it happened, but not its words: a failed validation quotes what it was given."""
        if self._details or ei[0] is None:
            return super().formatException(ei)
        frames = "".join(traceback.format_tb(ei[2]))
        return f"Traceback:\n{frames}{ei[0].__qualname__} (monitor.log_details shows more)"


def allow_any_character() -> None:
    """Windows gives a redirected stream a code page, which lacks ✓ and Chinese."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def start_logging(credentials: Sequence[str], level: int, details: bool = False) -> None:
    handler = logging.StreamHandler()
    # A stand-in such as "x" is no secret, and blotting it would garble every line.
    handler.setFormatter(_Redactor([each for each in credentials if len(each) > 5], details))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for name in _CHATTY:
        logging.getLogger(name).setLevel(logging.WARNING)
