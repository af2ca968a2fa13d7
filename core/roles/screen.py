"""Stops hidden text on its way from a call that knows it to an audience that does not.

Matching is exact, on words or, in a language that inflects, their stems: a fuzzy score both misses
leaks and blocks harmless lines.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from core.locales.languages import is_built_in
from core.messages.words import (
    has_chinese,
    is_finished,
    is_hangul,
    is_unspaced,
    phrase,
    sentences,
    words,
)
from core.recall.inflection import holds, stemmed, stems
from core.world import carrying, gates
from core.world.basics import Audience, knows
from core.world.state import World

# A word weighs 3 and a Chinese character 2, so a run is 6 words or 9 characters.
# A kana or a Thai letter says less, and a Korean word with its particles more.
_RUN = 18
# A hidden sentence that is shorter than a run is matched whole, down to 3 words or 5 characters.
_SHORTEST = 9

Run = tuple[str, ...]
Tell = tuple[str, ...]  # Its parts, which must all be in one sentence.


class Screen:
    def __init__(
        self, hidden: Iterable[str], tells: Iterable[str], known: Iterable[str], lang: str = "en"
    ) -> None:
        """What is `known` to the audience is never a leak, even if hidden text repeats it."""
        self._lang, self._known_texts = "en" if is_built_in(lang) else lang, list(known)
        self._hidden = [_runs(text, lang) for text in hidden]
        self._known = "|".join(_phrase(text, lang) for text in self._known_texts)
        self._tells = list(filter(None, map(_parts, tells)))

    @classmethod
    def around(
        cls, world: World, audience: Audience, known: Iterable[str], also_hidden: Iterable[str]
    ) -> "Screen":
        hidden, known = [*_hidden_prose(world, audience), *also_hidden], [*known]
        tells: list[str] = []
        for translation in world.seed.translations:
            hidden += translation.hidden
            known += translation.public
        for id, secret in world.seed.wordings():
            if not knows(audience, world.found.get(id, "screen")):
                hidden.append(secret.text)
                tells += secret.tells
            else:
                known.append(secret.text)
        return cls(hidden, tells, known, world.seed.lang if is_built_in(world.lang) else world.lang)

    def blocks(self, *texts: str) -> bool:
        return bool(self.sift(texts)[1])

    def sift(self, texts: Sequence[str]) -> tuple[tuple[str, ...], list[str]]:
        """The texts without the sentences that leak, and those sentences.

        The texts are read as one, so that a secret split across two of them is still seen.
        """
        pieces = [(n, each) for n, text in enumerate(texts) for each in sentences(text)]
        leaks = self._leaks([sentence for _, sentence in pieces])
        leaky_texts = {pieces[index][0] for index in leaks}
        kept, dropped = [""] * len(texts), []
        for index, (n, sentence) in enumerate(pieces):
            # After a leak, a sentence that was cut short may be the start of another.
            if index in leaks or (n in leaky_texts and not is_finished(sentence)):
                dropped.append(sentence.strip())
            else:
                kept[n] += sentence
        clean = (kept[n].strip() if n in leaky_texts else text for n, text in enumerate(texts))
        return tuple(filter(None, clean)), dropped

    def _leaks(self, pieces: list[str]) -> set[int]:
        leaks = {index for index, piece in enumerate(pieces) if self._has_a_tell(piece)}
        placed = [(word, n) for n, piece in enumerate(pieces) for word in _words(piece, self._lang)]
        stream = tuple(word for word, _ in placed)
        # Most hidden texts share no two words with it, and can be set aside at once.
        pairs = set(pairwise(stream))
        hidden = [runs for runs, openings in self._hidden if not pairs.isdisjoint(openings)]
        for start in range(len(stream)) if hidden else ():
            for end in _ends(stream, start):
                run = stream[start:end]
                if any(run in runs for runs in hidden) and not self._is_known(run):
                    leaks.update(index for _, index in placed[start:end])
        return leaks

    def _has_a_tell(self, sentence: str) -> bool:
        """Stems join hermano and hermana, so to know the one does not excuse the other itself."""
        for lang in dict.fromkeys(("en", self._lang)):
            said = _as_phrase(sentence, lang)
            if any(
                _holds(said, tell, lang) and not self._is_told(tell, lang) for tell in self._tells
            ):
                return True
        return False

    def _is_told(self, tell: Tell, lang: str) -> bool:
        known = (each for text in self._known_texts for each in _sentence_phrases(text, lang))
        return any(_holds(sentence, tell, lang) for sentence in known)

    def _is_known(self, run: Run) -> bool:
        return f" {' '.join(run)} " in self._known


def _words(text: str, lang: str) -> Run:
    return words(text) if is_built_in(lang) else stems(text, lang)


def _as_phrase(text: str, lang: str) -> str:
    return phrase(text) if is_built_in(lang) else stemmed(text, lang)


def _holds(sentence: str, tell: Tell, lang: str) -> bool:
    if is_built_in(lang):
        return all(part in sentence for part in tell)
    return all(holds(sentence, part, lang) for part in tell)


def _hidden_prose(world: World, audience: Audience) -> Iterator[str]:
    seed, values = world.seed, world.values
    yield from (section.text for section in seed.hidden_sections)
    yield from seed.from_campaign.backstory
    yield from (npc.truth for npc in world.npcs.values())
    yield from (ending.text for ending in seed.endings.values())
    yield from (place.about for place in seed.places.values() if not gates.holds(world, place.when))
    yield from (fact.text for fact in world.facts if not knows(audience, fact.audience))
    yield from (step.text for step in (seed.plot | world.planned).values())
    yield from (*world.plot.values(), *world.briefs)
    yield from (act.about for npc in seed.npcs.values() for act in npc.acts.values())
    for id, fight in seed.fights.items():
        yield from (fight.about, fight.lost.text, fight.fled.text)
        if id not in world.done:
            yield fight.won.text
    yield from (c.then for c in world.countdowns.values() if not knows(audience, c.audience))
    if world.appearances:
        sheets = [carrying.seen(world, id, audience) for id in world.characters]
        carried = {
            item.name for id in world.appearances for item in world.characters[id].sheet.items
        }
        yield from carried - {item.name for sheet in sheets for item in sheet.items}
    for entry in seed.lore.values():
        if not (knows(audience, entry.audience) and gates.holds(world, entry.when)):
            yield entry.text
    for id, variable in world.variables.items():
        if not knows(audience, variable.audience):
            value = values[id]
            yield from (variable.meaning, *(value if isinstance(value, tuple) else [str(value)]))


@lru_cache(maxsize=8192)
def _weight(word: str) -> int:
    if is_unspaced(word):
        return 2 if has_chinese(word) else 1
    return 4 if is_hangul(word) else 3


def _ends(stream: Run, start: int) -> Iterator[int]:
    """Where a match from `start` could end: from the shortest sentence up to a full run."""
    weight = 0
    for end in range(start, len(stream)):
        weight += _weight(stream[end])
        if weight >= _SHORTEST:
            yield end + 1
        if weight >= _RUN:
            return


@lru_cache(maxsize=2048)
def _runs(text: str, lang: str) -> tuple[frozenset[Run], frozenset[Run]]:
    """The runs that give `text` away, and the pairs of words in it."""
    stream = _words(text, lang)
    longest = (stream[n : max(_ends(stream, n), default=n)] for n in range(len(stream)))
    full = {run for run in longest if sum(map(_weight, run)) >= _RUN}
    short = {_words(sentence, lang) for sentence in sentences(text)}
    return frozenset(full | short), frozenset(pairwise(stream))


@lru_cache(maxsize=4096)
def _parts(tell: str) -> Tell:
    return tuple(phrase(part) for part in tell.split("+") if words(part))


_phrase = lru_cache(maxsize=4096)(_as_phrase)


@lru_cache(maxsize=4096)
def _sentence_phrases(text: str, lang: str) -> tuple[str, ...]:
    return tuple(_as_phrase(each, lang) for each in sentences(text))
