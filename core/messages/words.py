"""Splits text in any script into words and sentences, the same way everywhere."""

import re
import unicodedata
from collections.abc import Iterator

_HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0002ffff"
_CHINESE = re.compile(f"[{_HAN}]")
_KANA = "\u3041-\u3096\u30a1-\u30fa\u30fc"
_THAI_AND_KIN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Lao, Burmese and Khmer.
_UNSPACED = re.compile(f"[{_HAN}{_KANA}{_THAI_AND_KIN}]")
_HAS_KANA = re.compile(f"[{_KANA}]")
_HANGUL = re.compile("[\uac00-\ud7a3]")
# Vowel signs and accents, which `\w` leaves out, though they are part of a word.
_MARKS = "".join(c for c in map(chr, range(0x300, 0x1800)) if unicodedata.category(c)[0] == "M")
_LETTER = f"[^\\W_{_HAN}{_KANA}{_THAI_AND_KIN}]"
_CLUSTER = f"[เ-ไເ-ໄ]?(?=\\w)[{_THAI_AND_KIN}][{_MARKS}ะาະາ]*"
_WORD = re.compile(f"[{_HAN}{_KANA}]|{_LETTER}+(?:[{_MARKS}]+{_LETTER}*)*|{_CLUSTER}")
_ASCII_WORD = re.compile("[a-z0-9]+")  # The same, and several times as fast.
_POSSESSIVE = re.compile(r"['’]s\b")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
# Writers put these in or leave them out: stress, Hebrew and Arabic vowels, and the dot of İ.
_OPTIONAL = re.compile("[\u0301\u0307\u05b0-\u05bd\u05c1\u05c2\u0640\u064b-\u0652]")
_STOPS = ".!?…।॥؟۔։።။។"
_STOP = rf"[{_STOPS}]++[\"'”’“»«)*]*+(?=\s|$)"
# A run of marks is tried once, not from each of them, which would take seconds for a long one.
_SENTENCE = re.compile(
    rf".(?:{_STOP}|.*?(?:(?<![{_STOPS}]){_STOP}|[。！？]+[”’」』）]*|$))", re.MULTILINE
)
_SENTENCE_END = re.compile(rf"[{_STOPS}。！？][\"'”’“»«」』)）*]*\s*$")


def has_chinese(text: str) -> bool:
    return _CHINESE.search(text) is not None


def has_kana(text: str) -> bool:
    return _HAS_KANA.search(text) is not None


def is_hangul(word: str) -> bool:
    return _HANGUL.search(word) is not None


def is_unspaced(text: str) -> bool:
    """Whether any of it is in a script with no spaces between words."""
    return _UNSPACED.search(text) is not None


def words(text: str) -> tuple[str, ...]:
    """Lower-case words without punctuation.

    In a script with no spaces each character counts as one, with its vowels and tone marks.
    """
    if text.isascii():
        return tuple(_ASCII_WORD.findall(_POSSESSIVE.sub("", text.lower())))
    folded = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).casefold()
    return tuple(_WORD.findall(_POSSESSIVE.sub("", _OPTIONAL.sub("", folded))))


def phrase(text: str) -> str:
    """A form in which `phrase(a) in phrase(b)` matches whole words only."""
    return f" {' '.join(words(text))} "


def sentences(text: str) -> list[str]:
    """Each keeps the space before it, so that those of one line can be joined again."""
    return [sentence for sentence in _SENTENCE.findall(text) if sentence.strip()]


def strings_in(data: object) -> Iterator[str]:
    """Of some JSON, its keys included."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in (*data, *data.values()) if isinstance(data, dict) else data:
            yield from strings_in(each)


def is_finished(sentence: str) -> bool:
    return _SENTENCE_END.search(sentence) is not None


def whole_sentences(text: str) -> str:
    """Text that ran into a limit, without the sentence that was cut."""
    *earlier, last = sentences(text) or [""]
    return text if is_finished(last) or not earlier else text.removesuffix(last).rstrip()
