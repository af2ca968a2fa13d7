"""The languages that a story can be told in: any that Unicode's locale data (CLDR) names.

Babel holds that data. It is several megabytes, so English and Chinese tables never load it.
"""

import re
from functools import cache, lru_cache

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
_NO_LANGUAGE = ("und", "mul", "zxx")


def base_of(lang: str) -> str:
    """`pt` for `pt-BR`."""
    return lang.partition("-")[0]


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


def _name(tag: str) -> str | None:
    from babel import Locale

    english, (lang, *details) = Locale("en"), tag.split("-")
    said = [english.scripts.get(each) or english.territories.get(each) for each in details]
    if lang in _NO_LANGUAGE or lang not in english.languages or not all(said):
        return None
    whole = english.languages.get(tag.replace("-", "_"))
    return str(whole or f"{english.languages[lang]} ({', '.join(map(str, said))})")
