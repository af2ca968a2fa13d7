"""The referee that needs no model: it matches a player's words to what the author wrote."""

import re
from collections.abc import Iterable
from functools import lru_cache

from core.locales import plain
from core.locales.languages import is_built_in
from core.messages.words import is_hangul, is_unspaced, words
from core.recall import mentions
from core.recall.inflection import stemmed
from core.world import moves
from core.world.effects import Strike
from core.world.ruling import ActionRuling, CalledCheck, Outcome
from core.world.seed import Move
from core.world.state import World

_ENDING = re.compile(r"(?<=\w{3})(ing|ed|es|e|s)$")
_KEYWORD = 3  # A keyword is worth this many of a label's words, and is enough for a match.
_SHORTEST_START = 3  # Words.


def rule(world: World, text: str) -> ActionRuling:
    if world.is_fighting and not world.scene:
        return ActionRuling(effects=(Strike(do="strike", what=text[:80], whom=text[:200]),))
    if move := moves.named_exactly(world, text) or _best_match(world, text) or _begun(world, text):
        return ActionRuling(move=move)
    if world.seed.moves or len("".join(words(text))) < 2:
        return ActionRuling(kind="unclear")
    return _oracle(world)


def _best_match(world: World, text: str) -> str | None:
    """The one move that fits best. A tie is no match, since a guess could cost the player."""
    options, lang = moves.options(world), world.seed.lang
    scores = {
        id: _score(move, text, lang) for id, move in (options | moves.pastimes(world)).items()
    }
    best = max(scores.values(), default=0)
    leaders = [id for id, score in scores.items() if score == best and best >= _KEYWORD]
    leaders = [id for id in leaders if id in options] or leaders[:1]
    return leaders[0] if len(leaders) == 1 else None


def _begun(world: World, text: str) -> str | None:
    """The one move whose label starts with these words, of which there must be several."""
    said = words(text)
    found = [id for id, m in moves.options(world).items() if words(m.label)[: len(said)] == said]
    return found[0] if len(found) == 1 and len(said) >= _SHORTEST_START else None


def _score(move: Move, text: str, lang: str) -> int:
    # Where a script has no spaces, each pair of characters stands for a word.
    parts = words(move.label)
    pairs = (first + second for first, second in zip(parts[::2], parts[1::2], strict=False))
    label = filter(_telling, pairs if is_unspaced(move.label) else parts)
    return _KEYWORD * _count(move.keywords, text, lang) + _count(label, text, lang)


def _count(keys: Iterable[str], text: str, lang: str) -> int:
    """How many different ones the text has, in any of their forms."""
    if not is_built_in(lang):
        return len({stemmed(key, lang) for key in keys if mentions(text, key, lang)})
    return len({each for each in map(_stems, keys) if each.strip() and each in _stems(text)})


def _telling(word: str) -> bool:
    return len(word) > 3 or is_unspaced(word) or is_hangul(word)


@lru_cache(maxsize=1024)
def _stems(text: str) -> str:
    return f" {' '.join(_ENDING.sub('', word) for word in words(text) if word != 'the')} "


def _oracle(world: World) -> ActionRuling:
    """A seed with no moves still plays: the dice say how it goes, and the players say how."""
    success, partial, failure = (
        Outcome(beat=(plain(world.lang, f"play.oracle_{grade}"),))
        for grade in ("success", "partial", "failure")
    )
    check = CalledCheck(skill=world.pack.checkable[0])
    return ActionRuling(check=check, success=success, partial=partial, failure=failure)
