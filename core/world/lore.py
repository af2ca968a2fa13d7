"""Which lore entries a turn calls for, and which of those a prompt has room for."""

import time
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from core.messages.tokens import clip, tokens
from core.messages.words import has_chinese, words
from core.recall import mentions
from core.recall.terms import may_inflect
from core.world import gates
from core.world.basics import Audience, knows
from core.world.key_patterns import MAX_KEY, compiled, is_pattern
from core.world.seed import Lore
from core.world.state import World

LORE_TOKENS = 1200  # Unless the operator sets another.
MAX_STANDING = 8000  # Characters of the lore that needs no key, beside `game.lore_tokens`.

ALL_KEYS_SECONDS = 0.2  # Seconds of the event loop's CPU for finding one action's lore keys.
ALL_PATTERNS_SECONDS = 0.05  # Seconds of that for the keys that are patterns.
PATTERN_SECONDS = 0.01  # Seconds of that for any one pattern.

_KEYS_UNTIMED = 32  # Reading the clock is a system call.
_LEAST_EXCERPT = 50  # Tokens.


class Cues:
    """An action and the last telling, in which keys are looked for. Each is looked for once."""

    def __init__(self, action: str, telling: str = "", lang: str = "en") -> None:
        self._lang = lang
        self._action = action
        self._text = f"{action}\n{telling}" if telling else action
        self._found: dict[tuple[str, bool], bool | None] = {}
        self._deadline = 0.0
        self._is_late = False
        self._pattern_seconds = 0.0

    def name(self, entry: Lore) -> bool:
        return any(self._each(entry.keys, entry.match_case))

    def meet_conditions(self, entry: Lore) -> bool:
        """Of its `also` keys. One that there was no time to look for meets none."""
        also = [*self._each(entry.also, entry.match_case)]
        met = {"any": any(also), "all": all(also), "none": not any(also), "not_all": not all(also)}
        return not also or (met[entry.logic] and None not in also)

    def ask_about(self, entry: Lore) -> bool:
        """Whether the action has one of its plain keys, and not only the telling."""
        named = (key for key in entry.keys if self._found.get((key, entry.match_case)))
        return any(mentions(self._action, key, self._lang) for key in named if not is_pattern(key))

    def _each(self, keys: Iterable[str], match_case: bool) -> Iterable[bool | None]:
        for key in keys:
            if (key, match_case) not in self._found:
                if not self._has_time():
                    yield None
                    return
                self._found[key, match_case] = self._has(key, match_case)
            yield self._found[key, match_case]

    def _has_time(self) -> bool:
        if not self._is_late and len(self._found) % _KEYS_UNTIMED == 0:
            now = time.thread_time()
            self._deadline = self._deadline or now + ALL_KEYS_SECONDS
            self._is_late = now > self._deadline
        return not self._is_late

    def _has(self, key: str, match_case: bool) -> bool | None:
        if len(key) > MAX_KEY:
            return False
        if is_pattern(key):
            return self._has_pattern(key)
        if match_case and key not in self._text:
            return False
        # Stemming a key is slow, and most share not even their first letters with the text.
        is_english = not (has_chinese(key) or may_inflect(key, self._lang))
        if is_english and not self._openings.issuperset(map(_opening, words(key))):
            return False
        return mentions(self._text, key, self._lang)

    @cached_property
    def _openings(self) -> set[str]:
        return {*map(_opening, words(self._text))}

    def _has_pattern(self, key: str) -> bool | None:
        if self._pattern_seconds > ALL_PATTERNS_SECONDS:
            return None
        began = time.thread_time()
        try:
            pattern = compiled(key)
            return bool(pattern and pattern.search(self._text, timeout=PATTERN_SECONDS))
        except (TimeoutError, MemoryError):
            return None
        finally:
            self._pattern_seconds += time.thread_time() - began


def _opening(word: str) -> str:
    """The same for every form of a word, even for cry and cries, or die and dying."""
    return word[:3].rstrip("eiys")


class Called(NamedTuple):
    given: list[str]  # Within the budget, in the order of their places.
    recalled: list[str]  # Found by their text alone, and not yet fitted to any room.


def called_up(
    world: World, audience: Audience, cues: Cues, recalled: Collection[str | None], budget: int
) -> Called:
    """The texts of the entries that this audience may know, and that bear on the turn."""
    standing, named, found = {}, {}, []
    for id, entry in sorted(world.seed.lore.items(), key=lambda item: -item[1].priority):
        if not knows(audience, entry.audience):
            continue
        is_named = entry.always or (entry.when and not entry.keys) or cues.name(entry)
        if not (is_named or (entry.recall and id in recalled)):
            continue
        if not ((entry.always or cues.meet_conditions(entry)) and gates.holds(world, entry.when)):
            continue
        if entry.always:
            standing[id] = entry
        elif is_named:
            named[id] = entry
        else:
            found.append(entry.text)
    # Of equals, what the players ask about comes before what the story happened to mention.
    ranked = sorted(named, key=lambda id: (-named[id].priority, not cues.ask_about(named[id])))
    given = {id: standing[id].text for id in fitting_standing(standing)}
    found += [entry.text for id, entry in standing.items() if id not in given]
    given |= _within({id: named[id].text for id in ranked}, budget)
    lore = world.seed.lore
    placed = sorted((id for id in lore if id in given), key=lambda id: lore[id].order)
    return Called([given[id] for id in placed], found)


def fitting_standing(entries: Mapping[str, Lore]) -> list[str]:
    """Of entries that need no key, in order, the id of each that there is still room for."""
    kept, room = [], MAX_STANDING
    for id, entry in entries.items():
        if len(entry.text) <= room:
            kept.append(id)
            room -= len(entry.text)
    return kept


def _within(texts: Mapping[str, str], budget: int) -> dict[str, str]:
    """Each whole or not at all, except that one larger than the budget gets what is left of it."""
    kept, room, oversize = {}, budget, []
    for id, text in texts.items():
        if (cost := tokens(text) or 1) <= room:
            kept[id] = text
            room -= cost
        elif cost > budget:
            oversize.append(id)
    if oversize and room >= _LEAST_EXCERPT:
        kept[oversize[0]] = clip(texts[oversize[0]], room - 1)
    return kept
