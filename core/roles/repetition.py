"""Finds the phrases that the Narrator keeps coming back to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

from core.messages.words import has_chinese, is_unspaced, words

_WORN_AFTER = 3  # Tellings that share it.
_MOST = 5


def overused(tellings: Sequence[str], names: Iterable[str]) -> list[str]:
    """A phrase that is only the name of something, among `names`, is not a habit."""
    counts = Counter(chain.from_iterable(map(_phrases, tellings)))
    shared = sorted((-n, phrase) for phrase, n in counts.items() if n >= _WORN_AFTER)
    taken = "|".join(_name(name) for name in names if len(name) < 60) if shared else ""
    worn: dict[str, set[str]] = {}
    for _, phrase in shared:
        parts = set(words(phrase))
        if phrase not in taken and all(len(parts & other) < 2 for other in worn.values()):
            worn[phrase] = parts
        if len(worn) == _MOST:
            break
    return list(worn)


@lru_cache(maxsize=1024)
def _name(name: str) -> str:
    said = words(name)
    return ("" if said and is_unspaced(said[0]) else " ").join(said)


@lru_cache(maxsize=64)
def _phrases(telling: str) -> frozenset[str]:
    story = " ".join(line for line in telling.splitlines() if not line.startswith("> "))
    said = words(story)
    if is_unspaced(story):
        letters = [*filter(is_unspaced, said)]
        size = 5 if all(map(has_chinese, letters)) else 10  # Kana and Thai letters say less.
        return frozenset("".join(letters[n : n + size]) for n in range(len(letters) - size + 1))
    runs = zip(said, said[1:], said[2:], strict=False)
    # Small words, as in "out of the", are grammar.
    return frozenset(
        f"{a} {b} {c}" for a, b, c in runs if (len(a) > 3) + (len(b) > 3) + (len(c) > 3) > 1
    )
