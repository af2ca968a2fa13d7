"""Which lore entries a piece of text calls up."""

import math
import re
import time
from collections.abc import Collection, Mapping
from functools import lru_cache

import regex

from core.recall import mentions
from core.world.seed import Lore

MAX_PATTERN = 300
MAX_COPIES = 4096
PATTERN_SECONDS = 0.01
ALL_PATTERNS_SECONDS = 0.05

_PATTERN = re.compile(r"/(.+)/([a-z]*)", re.DOTALL)
_LEAST_REPEATS = re.compile(r"\{(\d+)")
_VERBOSE = re.compile(r"\(\?[\w-]*x")
_FLAGS = {"i": regex.IGNORECASE, "m": regex.MULTILINE, "s": regex.DOTALL}


def is_pattern(key: str) -> bool:
    return _PATTERN.fullmatch(key) is not None


@lru_cache(maxsize=2048)
def compiled(key: str) -> "regex.Pattern[str] | None":
    """A key written `/pattern/flags`. None if it is invalid, or would be costly even to compile."""
    found = _PATTERN.fullmatch(key)
    if not found or len(key) > MAX_PATTERN or _VERBOSE.search(key):
        return None
    # Compiling has no timeout, and it writes out each repeat's least count, nested ones too.
    counted = math.prod(int(n) + 1 for n in _LEAST_REPEATS.findall(key))
    if counted * 2 ** min(key.count("+"), key.count("(")) > MAX_COPIES:
        return None
    try:
        return regex.compile(found[1], sum(_FLAGS.get(flag, 0) for flag in {*found[2]}))
    except (regex.error, RecursionError, ValueError, LookupError):
        return None


def called_up(
    entries: Mapping[str, Lore], text: str, recalled: Collection[str | None]
) -> list[str]:
    """The ids of those that `text` names by a key, that recall found, or that need no key."""
    deadline = 0.0  # Set by the first pattern, since reading this clock is a system call.

    def named(key: str, entry: Lore) -> bool:
        nonlocal deadline
        if is_pattern(key):
            deadline = deadline or time.thread_time() + ALL_PATTERNS_SECONDS
            return time.thread_time() < deadline and _matches(key, text)
        return mentions(text, key) and (not entry.match_case or key in text)

    def is_called(id: str, entry: Lore) -> bool:
        if entry.always or (entry.when and not entry.keys):
            return True
        if not ((entry.recall and id in recalled) or any(named(k, entry) for k in entry.keys)):
            return False
        also = [named(key, entry) for key in entry.also]
        met = {"any": any(also), "all": all(also), "none": not any(also), "not_all": not all(also)}
        return not also or met[entry.logic]

    return [id for id, entry in entries.items() if is_called(id, entry)]


def _matches(key: str, text: str) -> bool:
    pattern = compiled(key)
    try:
        return bool(pattern and pattern.search(text, timeout=PATTERN_SECONDS))
    except (TimeoutError, MemoryError):
        return False
