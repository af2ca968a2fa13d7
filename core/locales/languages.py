"""The languages that a story can be told in: any that Unicode's locale data (CLDR) names.

Babel holds that data. It is several megabytes, so English and Chinese tables never load it.
"""

import re
from functools import cache, lru_cache

import regex

from core.messages.words import has_chinese

COMMON = {
    "en": "English",
    "zh": "中文",
    "zh-Hant": "繁體中文",
    "es": "Español",
    "pt-BR": "Português",
    "fr": "Français",
    "de": "Deutsch",
    "it": "Italiano",
    "pl": "Polski",
    "ru": "Русский",
    "uk": "Українська",
    "tr": "Türkçe",
    "ja": "日本語",
    "ko": "한국어",
    "th": "ไทย",
    "vi": "Tiếng Việt",
    "id": "Bahasa Indonesia",
    "hi": "हिन्दी",
    "ar": "العربية",
}
"""Those that a menu offers, each by its own name."""

_BUILT_IN = {"en": "English", "zh": "Simplified Chinese"}
_TAG = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?")
_SCRIPTS = {"Hans": "Han", "Hant": "Han", "Jpan": "Han Hira Kana", "Kore": "Hang"}
# A text that is mostly in the first letters, and has some of the second, is in that language.
_TELLTALES = {
    "ja": ("[ぁ-ー一-鿿]", "(?:[ぁ-ん].{0,12}){2}|[ァ-ー]{2}[ぁ-ん]|[のを][ァ-ー]"),
    "ko": ("[가-힣]", ""),
    "th": ("[ก-๎]", ""),
    "uk": ("[Ѐ-ӿ]", "[їєґ]|і(?!.*[ыў])"),
    "ru": ("[Ѐ-ӿ]", "[ыэё]|ь\\b"),
}
_SAMPLE = 1000  # Characters.
_NO_LANGUAGE = ("und", "mul", "zxx")


def base_of(lang: str) -> str:
    """`pt` for `pt-BR`."""
    return lang.partition("-")[0]


def is_built_in(lang: str) -> bool:
    """English or Chinese, in which the bundled seeds and our lists of words are written."""
    return lang in _BUILT_IN


def needs_translating(written: str, lang: str) -> bool:
    """Whether a model should put a seed's words into a table's language before it plays."""
    is_other = base_of(written) != base_of(lang) or lang == "zh-Hant" != written
    return is_other and not (is_built_in(written) and is_built_in(lang))


def is_in_script(text: str, lang: str) -> bool:
    """Whether any of it is in the letters that the language is written in."""
    return _letters(lang).search(text) is not None


def guessed(text: str) -> str | None:
    """The language of a text, if its letters show it. Latin ones do not."""
    sample = text[:_SAMPLE]
    letters = sum(map(str.isalpha, sample))
    for lang, (script, own) in _TELLTALES.items():
        if len(re.findall(script, sample)) * 2 > letters and re.search(own, sample):
            return lang
    return "zh" if has_chinese(text) else None


def answering(text: str, lang: str) -> str:
    """The language in which to write what `text` asks for, at a table whose own is `lang`."""
    return guessed(text) or lang if is_built_in(lang) else lang


def tag_of(code: str) -> str | None:
    """The usual spelling of a code such as `ES`, `spa` or `pt_br`, if it is a language's."""
    if not (parts := _TAG.fullmatch(code.strip().lower().replace("_", "-"))):
        return None
    lang, script, region = parts[1], (parts[2] or "").title(), (parts[3] or "").upper()
    if lang not in _BUILT_IN:
        from babel.core import get_global

        lang = base_of(get_global("language_aliases").get(lang, lang).replace("_", "-"))
    if lang == "zh" and (script == "Hant" or (not script and region in ("TW", "HK", "MO"))):
        return "zh-Hant"
    if lang in _BUILT_IN:
        return lang
    tag = "-".join(filter(None, (lang, script, region)))
    return tag if _name(tag) else None


def tag_named(typed: str) -> str | None:
    """As `tag_of`, or for a name such as `Spanish` or `Español`."""
    wanted = typed.strip().casefold()
    own = next((tag for tag, name in COMMON.items() if name.casefold() == wanted), None)
    return own or tag_of(wanted) or tag_of(english_names().get(wanted, ""))


@lru_cache(maxsize=256)
def english_name(lang: str) -> str:
    return _BUILT_IN.get(lang) or _name(lang) or lang


@cache
def english_names() -> dict[str, str]:
    """Each in lower case, with its code."""
    from babel import Locale

    return {name.casefold(): code for code, name in Locale("en").languages.items()}


def spoken_in(country: str) -> str | None:
    """`ja` for `jp`: a country's code is often typed for its language's."""
    from babel.core import get_global

    likely = get_global("likely_subtags").get(f"und_{country.upper()}", "")
    return tag_of(likely.partition("_")[0])


@lru_cache(maxsize=256)
def _letters(lang: str) -> "regex.Pattern[str]":
    if is_built_in(lang):
        script = "Hans" if lang == "zh" else "Latn"
    else:
        from babel.core import get_global

        likely = get_global("likely_subtags").get(base_of(lang), "")
        script = next(iter(re.findall("[A-Z][a-z]{3}", f"{lang} {likely}")), "Latn")
    try:
        return regex.compile("|".join(rf"\p{{{s}}}" for s in _SCRIPTS.get(script, script).split()))
    except regex.error:  # A style of writing, such as Latf, that Unicode does not tell apart.
        return regex.compile(r"\p{L}")


def _name(tag: str) -> str | None:
    from babel import Locale

    english, (lang, *details) = Locale("en"), tag.split("-")
    said = [english.scripts.get(each) or english.territories.get(each) for each in details]
    if lang in _NO_LANGUAGE or lang not in english.languages or not all(said):
        return None
    whole = english.languages.get(tag.replace("-", "_"))
    return str(whole or f"{english.languages[lang]} ({', '.join(map(str, said))})")
