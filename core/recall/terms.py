"""Turns text into the terms that are indexed and searched for."""

import re
import unicodedata
from functools import lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer

from core.locales.languages import is_built_in
from core.messages.words import has_chinese, has_kana, is_hangul, is_unspaced, words
from core.recall import inflection

_PUNCTUATION = re.compile(r"[,.!?;:，。！？；：、…—“”「」『』《》（）\n]+")
_GAPS = re.compile(r"[\s_]+")
# An earlier release indexed a run of kana as one word, and cut Thai and Hindi at each vowel sign.
_WORD_AS_RELEASED = re.compile(r"[^\W_\u3400-\u9fff\uf900-\ufaff\U00020000-\U0002ffff]+")
_HIRAGANA = re.compile("[ぁ-ゖ]+")
_MOST_QUERY_TERMS = 128


def _listed(text: str) -> list[str]:
    return text.split()


# The words that search ignores or treats as one. Stored terms depend on these lists.
STOP_WORDS = frozenset(
    _listed("""
    a about after again all also am an and any are aren as at be because been before being both but
    by can could couldn d did didn do does doesn doing don down each for from had hadn has hasn have
    haven having he her here hers herself him himself his how i if in into is isn it its itself just
    let ll m me might more most much must my myself no nor not now of off on once only onto or other
    our ours out over re s shall she should shouldn so some such t than that the their theirs them
    themselves then there these they this those through to too up upon us ve very was wasn we were
    weren what when where which while who whom whose why will with would wouldn you your yours
    yourself
    """)
)

# Grammar that is hardly ever half of a word worth finding.
PARTICLES = frozenset("的了着吗呢吧啊呀么们我你您他她它这那哪谁什是把被")
# Common alone, but each is half of real words: 地图, 和尚, 不死.
STOP_CHARACTERS = frozenset(
    "一个不也都就又还很在有和与或而但从向对给到过得地之其些里上下中来去为以于怎"
)

# The story is told in one tense and asked about in another, and a stemmer only knows suffixes.
# Forms that are also everyday nouns or names, such as rose and bit, are left alone.
BASE_FORMS = {
    form: base
    for base, *forms in (
        group.split("/")
        for group in _listed("""
        become/became begin/began/begun bite/bitten bleed/bled blow/blew/blown break/broke/broken
        bring/brought build/built burn/burnt buy/bought catch/caught child/children
        choose/chose/chosen come/came creep/crept deal/dealt dig/dug draw/drew/drawn
        drink/drank/drunk drive/drove/driven eat/ate/eaten fall/fell/fallen feed/fed feel/felt
        fight/fought find/found flee/fled fly/flew/flown foot/feet forbid/forbade/forbidden
        forget/forgot/forgotten freeze/froze/frozen get/got give/gave/given go/went/gone/goes
        grow/grew/grown hang/hung hear/heard hide/hid/hidden hold/held keep/kept kneel/knelt
        knife/knives know/knew/known lay/laid lead/led learn/learnt leave/left lend/lent light/lit
        lose/lost make/made man/men mean/meant meet/met mouse/mice pay/paid ride/rode/ridden
        ring/rang run/ran say/said see/saw/seen seek/sought sell/sold send/sent shake/shook/shaken
        shoot/shot sing/sang/sung sink/sank/sunk sit/sat slay/slew/slain sleep/slept
        speak/spoke/spoken spend/spent stand/stood steal/stole/stolen strike/struck
        swear/swore/sworn swim/swam take/took/taken teach/taught tear/tore/torn tell/told
        thief/thieves think/thought throw/threw/thrown tooth/teeth wake/woke/woken wear/wore/worn
        wife/wives win/won wolf/wolves woman/women write/wrote/written
        """)
    )
    for form in forms
}


def terms(text: str, lang: str = "en") -> list[str]:
    """Stems, pairs of unspaced characters, and single Chinese ones: 剑 and 门 are words.

    A word is read as English too, so it is still found if its table changes language.
    """
    found: list[str] = []
    for clause in _PUNCTUATION.split(text):
        previous = ""
        for word in words(clause):
            own, pairs = _reading(word, lang)
            found += own
            if pairs and previous and not _HIRAGANA.fullmatch(previous + word):  # Mostly grammar.
                found.append(previous + word)
            previous = word if pairs else ""
    return list(dict.fromkeys(found))


def query_terms(query: str, lang: str = "en") -> list[str]:
    """Each term costs time, so a very long query loses its single characters, and then its end."""
    folded = unicodedata.normalize("NFKC", query).casefold()
    older = (_stem(word) for word in _WORD_AS_RELEASED.findall(folded) if not word.isascii())
    found = dict.fromkeys([*terms(query, lang), *older])
    return sorted(found, key=lambda term: len(term) == 1)[:_MOST_QUERY_TERMS]


def mentions(text: str, key: str, lang: str = "en") -> bool:
    """Whole stemmed words in a row or, for a key with Chinese in it, a substring."""
    chinese, wanted = _sought(key)
    if wanted.strip() and wanted in (_unspaced(text) if chinese else _stemmed(text)):
        return True
    return may_inflect(key, lang) and inflection.holds(_inflected(text, lang), key, lang)


def may_inflect(key: str, lang: str) -> bool:
    """In ways that English and Chinese do not."""
    if not is_built_in(lang):
        return True
    return not key.isascii() and (has_kana(key) or not has_chinese(key))


@lru_cache(maxsize=32_768)
def _reading(word: str, lang: str) -> tuple[tuple[str, ...], bool]:
    """The word's own terms, and whether it pairs with its neighbours."""
    if word in STOP_WORDS or word in PARTICLES:
        return (), False
    if is_unspaced(word):
        return (word,) if has_chinese(word) and word not in STOP_CHARACTERS else (), True
    english = _stem(BASE_FORMS.get(word, word))
    if word.isascii() and is_built_in(lang):
        return (english,), False
    own = inflection.stem(word, lang)
    # Most Korean roots are two syllables, and the endings after them are past listing.
    return (english, own, own[:2]) if is_hangul(word) else (english, own), False


@lru_cache(maxsize=32_768)
def _stem(word: str) -> str:
    return str(EnglishStemmer().stemWord(word[: inflection.LONGEST_WORD]))


@lru_cache(maxsize=8192)
def _sought(key: str) -> tuple[bool, str]:
    chinese = has_chinese(key)
    return chinese, _unspaced(key) if chinese else _stemmed(key)


@lru_cache(maxsize=64)
def _stemmed(text: str) -> str:
    return f" {' '.join(map(_stem, words(text)))} "


_inflected = lru_cache(maxsize=64)(inflection.stemmed)


@lru_cache(maxsize=64)
def _unspaced(text: str) -> str:
    return _GAPS.sub("", unicodedata.normalize("NFKC", text).casefold())
