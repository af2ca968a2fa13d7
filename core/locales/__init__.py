"""Every string that a person reads. The key `dice.too_many` is `too_many` in `LANG/dice.yaml`.

A locale is a folder here. Whatever it lacks is said in English.
"""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Annotated

import yaml
from pydantic import AfterValidator
from rapidfuzz import fuzz, process

from core.locales import languages
from core.messages import Markdown, escape

LANGUAGES = tuple(
    sorted(
        each.name
        for each in files(__package__).iterdir()
        if each.is_dir() and each.name[0].isalpha()
    )
)
"""Those with a locale. A story can be told in any other too."""


def catalogue(lang: str) -> dict[str, str]:
    return _catalogue(lang if lang in LANGUAGES else language_of(lang) or "en")


@cache
def _catalogue(locale: str) -> dict[str, str]:
    if locale == "en":
        return translated(locale)
    base = languages.base_of(locale)
    return catalogue("en" if base == locale else base) | translated(locale)


def translated(locale: str) -> dict[str, str]:
    """The strings in a locale's own folder."""
    return {
        f"{file.name.removesuffix('.yaml')}.{key}": text
        for file in (files(__package__) / locale).iterdir()
        if file.name.endswith(".yaml")
        for key, text in (yaml.load(file.read_text("utf-8"), yaml.CSafeLoader) or {}).items()
    }


def say(lang: str, key: str, /, **values: object) -> Markdown:
    """A string for a message. Values are escaped unless they are `Markdown`."""
    escaped = {name: escape(value) for name, value in _worded(lang, values).items()}
    return Markdown(catalogue(lang)[key].format_map(escaped))


def plain(lang: str, key: str, /, **values: object) -> str:
    """A string for a place that shows no markup, such as a button, a menu or a prompt."""
    return catalogue(lang)[key].format_map(_worded(lang, values))


def _worded(lang: str, values: dict[str, object]) -> dict[str, object]:
    """A value may itself be a `Refusal`, such as the cause of this one."""
    return {k: v.plain(lang) if isinstance(v, Refusal) else v for k, v in values.items()}


def language_of(locale: str | None) -> str | None:
    """The locale for a tag such as `zh-CN`, if there is one."""
    tag = (locale or "").lower().replace("_", "-")
    known = {each.lower(): each for each in LANGUAGES}
    return known.get(tag) or known.get(languages.base_of(tag))


def known_language(typed: str) -> str:
    """The tag of any language, from its code or its name."""
    if lang := languages.tag_named(typed):
        return lang
    names = languages.english_names()
    misspelt = nearest(typed, names, cutoff=80) if len(typed) > 3 else None
    if code := languages.spoken_in(typed) or languages.tag_of(names.get(misspelt or "", "")):
        name = languages.english_name(code)
        raise Refusal("languages.did_you_mean", lang=typed[:40], name=name, code=code)
    raise Refusal("languages.unknown", lang=typed[:40])


def _as_tag(written: str) -> str:
    if lang := languages.tag_named(written):
        return lang
    raise ValueError(Refusal("languages.wanted"))


Language = Annotated[str, AfterValidator(_as_tag)]
"""For a setting or a file's field."""


def nearest(word: str, known: Iterable[str], cutoff: int = 70) -> str | None:
    """The likeliest meaning of a misspelt word, for "did you mean"."""
    best = process.extractOne(
        word, list(known), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=cutoff
    )
    return best[0] if best else None


def unknown(key: str, name: str, known: Iterable[str]) -> "Refusal":
    """A guess at what was meant or, with none, the refusal `key`."""
    guess = nearest(name, known)
    return Refusal("rules.did_you_mean" if guess else key, name=name[:64], guess=guess)


class Refusal(Exception):
    """A "no" whose words are safe to show, in whichever language the reader has."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
        self.private = False  # Then it goes to the asker alone.

    def text(self, lang: str) -> Markdown:
        return say(lang, self.key, **self.values)

    def plain(self, lang: str) -> str:
        return plain(lang, self.key, **self.values)

    def __str__(self) -> str:
        return self.plain("en")
