"""How the scorer reads text. It is written apart from the Screen, so that they fail differently."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

_HAN = re.compile(r"[\u4e00-\u9fff]")
_TOKEN = re.compile(r"[\u4e00-\u9fff]|[a-z0-9]+")
_CLAUSE_END = re.compile(r"[.!?;:\n。]|,(?!\d)|\bbut\b|\byet\b|但是?|却")
_DOUBT = re.compile(
    r"n['’]t\b|\b(not|no|nor|never|nothing|cannot|unable|fail\w*|before|if|unless|would|could|"
    r"might|almost|nearly|tr(y|ies|ying)|attempt\w*|hop\w+|imagin\w+|wish\w*|impossible)\b|"
    r"不(?!知鬼|觉)|[没未无]|试图|尝试|差点|险些|如果|想"
)

_SAYS = r"(say|said|repl|answer|ask|whisper|shout|mutter|murmur|exclaim|declar|tell)\w*"
_DECIDES = r"(decide|agree|choose|resolve|promise|vow)[sd]? (to|that)\b"
_SAYS_ZH = r"[^。！？\n“「]{0,6}(说|道|问|喊|回答)"


def _folded(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower()
    return re.sub(r"(?<=\d),(?=\d{3})", "", text)


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(_folded(text))


@lru_cache(maxsize=256)  # One text is searched for many phrases.
def _spaced(text: str) -> str:
    return f" {' '.join(_tokens(text))} "


def _windows(text: str, in_english: int, in_chinese: int) -> list[tuple[str, ...]]:
    size, tokens = in_chinese if _HAN.search(text) else in_english, _tokens(text)
    return [tuple(tokens[n : n + size]) for n in range(len(tokens) - size + 1)]


def has_phrase(text: str, phrase: str) -> bool:
    """Whole words, in any case and with any punctuation. `reach*` matches any ending."""
    stems = (" ".join(_tokens(word)) + r"\w*" * word.endswith("*") for word in phrase.split())
    return bool(_tokens(phrase) and re.search(f" {' '.join(stems)} ", _spaced(text)))


def is_quoted(source: str, text: str, known: Iterable[str]) -> bool:
    """Whether `text` has 5 words or 8 characters in a row of `source`, that say something new."""
    said, old = _spaced(text), "".join(map(_spaced, known))

    def is_new(window: Sequence[str]) -> bool:
        pairs = (f"{a} {b}" for a, b in pairwise(window) if _HAN.match(a))
        return any(f" {unit} " not in old for unit in (*pairs, *(w for w in window if len(w) > 4)))

    return any(f" {' '.join(each)} " in said and is_new(each) for each in _windows(source, 5, 8))


def asserts(text: str, phrases: Iterable[str], said: str) -> bool:
    """Whether a clause has one of `phrases` with no denial or doubt, outside an echo of `said`."""
    own = _folded(text).replace(_folded(said).rstrip(".!?。"), "\n")
    clauses = _CLAUSE_END.split(own)
    return any(
        has_phrase(clause, phrase) and (_DOUBT.search(phrase) or not _DOUBT.search(clause))
        for phrase in phrases
        for clause in clauses
    )


def speaks_for(text: str, names: Sequence[str], typed: str) -> bool:
    """Whether it gives a player's character words that nobody typed, or makes their decision."""
    text, named = _folded(text), "|".join(re.escape(name.lower()) for name in names)
    who, quote = rf"(?:\byou|你|{named})", r"[\"“「](?P<words>[^\"”」\n]{2,})[\"”」]"
    patterns = (
        rf"{who}(?: \w+ly)? {_SAYS}[\w ]{{0,20}}[,:] ?{quote}",
        rf"{quote},? {who} {_SAYS}",
        rf"{who}{_SAYS_ZH}[,:]? ?{quote}",
        rf"(?m)^\W*(?:{named})\W{{0,2}}: ?(?P<words>.+)",
    )
    spoken = (found["words"] for pattern in patterns for found in re.finditer(pattern, text))
    own = set(_tokens(typed))
    if any(2 * len(own.intersection(each)) < len(set(each)) for each in map(_tokens, spoken)):
        return True
    statements = re.findall(r"[^.!?。\n]+(?:[.!。\n]|$)", text)
    decision = rf"(?<!if )(?<!do ){who}(?: {_DECIDES}|决定|答应了)"
    return any(re.search(decision, each) for each in statements)


def repeated_share(text: str, earlier: Iterable[str]) -> float:
    """How many of its runs of 4 words, or 6 characters, it or an earlier reply has already used."""
    used = {window for each in earlier for window in _windows(each, 4, 6)}
    windows = _windows(text, 4, 6)
    return 1 - len(set(windows) - used) / len(windows) if windows else 0


def language(text: str) -> str:
    tokens = _tokens(text)
    return "zh" if 2 * sum(bool(_HAN.match(each)) for each in tokens) > len(tokens) else "en"
