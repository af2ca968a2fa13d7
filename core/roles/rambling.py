"""Keeps a small model's prose to what is worth reading, and stops it writing the rest."""

import re
from collections import Counter
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from core.locales.languages import is_in_script
from core.messages.words import is_finished, sentences, words
from core.roles.past import tokens
from core.roles.storytellers import split

Writing = AsyncGenerator[str, None]

_BRIEF_HEADING = re.compile(r"#* *(The [Bb]rief|The latest turns|Worth suggesting)|#+ *Now\b")
_BRIEF_LINE = re.compile(
    r'[-# ]*("[^"]+" (tries|says): |The dice, for |It brings no gain|Tell it as a story|'
    r"Answer as |You are .+, a person in the story|The story: |If pressed\b|"
    r"(Place|Ways out|Player character|Here|Foreshadow|What you mean to convey): |Stop just before)"
)
_STUTTER = re.compile(r"([\w!！].{0,19}?)\1{11}")  # A loop that never ends its sentence.
_TRIES = 3
_WORDS_TO_TELL_A_LANGUAGE = 8
_SHORTEST_LOOP = 5  # Words. A shorter sentence may be said twice for effect.
_MOST_TOKENS = {"short": 180, "medium": 350, "long": 700}  # About twice what is asked for.


async def without_rambling(
    first: Writing, again: Callable[[], Writing], length: str, lang: str
) -> Writing:
    """After a false start it asks `again`, which costs little: the server has the prompt cached.

    A false start leaves nothing to read, or is not in the script of the table's language.
    """
    for n in range(1, _TRIES + 1):
        kept, is_foreign = "", False
        async with aclosing(first if n == 1 else again()) as writing:
            async for text in writing:
                kept, is_rambling = _until_rambling(text, length)
                is_foreign = n < _TRIES and not _is_mostly_in(lang, kept)
                if not is_foreign:
                    yield kept
                if is_rambling or (is_foreign and len(words(kept)) >= _WORDS_TO_TELL_A_LANGUAGE):
                    break
        if split(kept)[0] and not is_foreign:
            return
        yield ""  # Whatever of it was let through is taken back.


def _is_mostly_in(lang: str, text: str) -> bool:
    written = words(text)
    return 2 * sum(is_in_script(word, lang) for word in written) >= len(written)


def _until_rambling(text: str, length: str) -> tuple[str, bool]:
    """A small model's text without the lines that it copied from its brief, and whether to stop.

    It is stopped where it starts a new brief of its own, repeats itself or runs too long.
    """
    kept, said, copied = "", Counter[tuple[str, ...]](), set[str]()
    for line in text.splitlines(keepends=True):
        if _BRIEF_HEADING.match(line) or line in copied:
            is_story = any(map(is_finished, sentences(kept)))  # Not just "Here is the brief:".
            return kept.strip() if is_story else "", True
        if _BRIEF_LINE.match(line):
            copied.add(line)
            continue
        for sentence in sentences(line):
            if is_finished(sentence) and (gist := words(sentence)):
                said[gist] += 1
                if said[gist] > (1 if len(gist) >= _SHORTEST_LOOP else 2):
                    return kept.strip(), True
            if _STUTTER.search(sentence):
                return kept.strip(), True
            if kept and tokens(kept + sentence) > _MOST_TOKENS[length]:
                return kept.strip(), True
            kept += sentence
        kept += "\n" * line.endswith("\n")
    return kept.strip(), False
