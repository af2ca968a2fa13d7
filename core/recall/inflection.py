"""Finds a word or a phrase in its other forms: llaves for llave, 독약을 for 독약, 盗んだ for 盗む.

Snowball stems some thirty languages. It has no Korean or Japanese, and their analysers need
dictionaries of a hundred megabytes, so the rules for those two are here.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

import snowballstemmer

from core.locales.languages import base_of, english_name
from core.messages.words import has_chinese, is_hangul, is_unspaced, words

LONGEST_WORD = 40

_CYRILLIC = re.compile("[\u0400-\u04ff]")
_OTHER_NAMES = {"nb": "norwegian", "nn": "norwegian", "hr": "serbian", "bs": "serbian"}
# What Snowball leaves to tell замок from замка, and отравлен from отравил.
_ALTERNATING = re.compile(r"(?<=\w[^\Wаеиіоуыэюя])[ое](?=[кц]$)|(?<=\w\w[бвмпф])л(?:ен)?$")

_PARTICLES = (
    "(?:에게서|에게|에서|한테|께서|으로|부터|까지|처럼|보다|이나|이랑|이다|이었다|였다|입니다|이라고"
    "|[이가은는을를의에와과로도만들])"
)
_KOREAN_NOUN = re.compile(rf"(.+?){_PARTICLES}{{0,3}}")
# 독살하다 is the noun 독살 made a verb.
_KOREAN_LIGHT_VERB = re.compile(r"(..+?)(?:당?[하했한]|되|됐|된)(?:다|었다|였다)?")
_KOREAN_VERB = re.compile(r"(..+?)(?:[었았]다|는다|다)")

_HIRAGANA = "[ぁ-ゖ]"
_CASE_MARKS = "をがはもの"
_VERB_ENDS = tuple("うくぐすつぬぶむるいただて")


@lru_cache(maxsize=32_768)
def stem(word: str, lang: str) -> str:
    """English words are left as they are, and so are those of a language with no stemmer."""
    word = word[:LONGEST_WORD]
    if is_hangul(word):
        return _without_particles(word)
    if _CYRILLIC.match(word) and base_of(lang) != "sr":
        return _east_slavic(word, "ukrainian" if base_of(lang) == "uk" else "russian")
    algorithm = _algorithm(lang)
    return _snowball(word, algorithm) if algorithm and not is_unspaced(word) else word


def stems(text: str, lang: str) -> tuple[str, ...]:
    """One for each of its `words`. Korean stays whole, since a noun may end as a particle does."""
    if text.isascii() and not _algorithm(lang):
        return words(text)
    return tuple(word if is_hangul(word) else stem(word, lang) for word in words(text))


def stemmed(text: str, lang: str) -> str:
    """The form that `holds` searches."""
    return f" {' '.join(stems(text, lang))} "


def holds(stemmed_text: str, key: str, lang: str) -> bool:
    sought = _sought(key, lang)
    return sought in stemmed_text if isinstance(sought, str) else bool(sought.search(stemmed_text))


@lru_cache(maxsize=8192)
def _sought(key: str, lang: str) -> str | re.Pattern[str]:
    parts = stems(key, lang)
    if any(map(is_hangul, parts)):
        return re.compile(" " + " ?".join(map(_korean, parts)) + " ")
    if re.search(_HIRAGANA, key):
        return re.compile(" " + _japanese(parts))
    return f" {' '.join(parts)} " if parts else "\n"


@lru_cache(maxsize=256)
def _algorithm(lang: str) -> str | None:
    base = base_of(lang)
    name = _OTHER_NAMES.get(base) or english_name(base).lower()
    return name if base != "en" and name in snowballstemmer.algorithms() else None


def _snowball(word: str, algorithm: str) -> str:
    return str(snowballstemmer.stemmer(algorithm).stemWord(word)) or word


def _east_slavic(word: str, algorithm: str) -> str:
    """Snowball cuts Иван to ива but Ивану to иван, so it is run until they agree."""
    word = _snowball(word, algorithm)
    while 3 <= len(shorter := _snowball(_ALTERNATING.sub("", word), algorithm)) < len(word):
        word = shorter
    return word


def _without_particles(word: str) -> str:
    found = _KOREAN_NOUN.fullmatch(word)
    return found[1] if found else word


def _korean(word: str) -> str:
    """One syllable starts too many other words, so only particles may follow it."""
    if not is_hangul(word):
        return f"{re.escape(word)}{_PARTICLES}{{0,3}}"
    if verb := _KOREAN_LIGHT_VERB.fullmatch(word):
        return rf"{re.escape(verb[1])}\S*?"
    if verb := _KOREAN_VERB.fullmatch(word):
        # An ending merges with the stem's last syllable, as in 훔치다 and 훔쳤다.
        consonant = unicodedata.normalize("NFD", verb[1][-1])[0]
        first, last = (unicodedata.normalize("NFC", consonant + v) for v in ("ᅡ", "ᅵᇂ"))
        if len(first) == 1:
            return rf"{re.escape(verb[1][:-1])}[{first}-{last}]\S*?"
    root = _without_particles(word)
    if len(root) == 1 and word[1:] not in ("", "을", "를"):  # 종이 is paper, and not 종, a bell.
        root = word
    return re.escape(root) + (r"\S*?" if len(root) > 1 else f"{_PARTICLES}{{0,3}}")


def _japanese(parts: tuple[str, ...]) -> str:
    """The hiragana after a verb's kanji may be any others."""
    runs = [[*run] for _, run in groupby(parts, lambda part: bool(re.match(_HIRAGANA, part)))]
    pattern = ""
    for n, run in enumerate(runs):
        kana, is_last = "".join(run), n == len(runs) - 1
        follows_kanji = n > 0 and has_chinese(runs[n - 1][-1])
        if follows_kanji and kana in _CASE_MARKS and not is_last:
            pattern += f"[{_CASE_MARKS}] "
        elif not (follows_kanji and is_last and kana.endswith(_VERB_ENDS)):
            pattern += "".join(f"{re.escape(part)} " for part in run)
        elif len(runs[n - 1]) == 1:  # With more kanji, as in 毒殺する, they are enough.
            pattern += f"(?![{_CASE_MARKS}へでと]){_HIRAGANA}"
    return pattern
