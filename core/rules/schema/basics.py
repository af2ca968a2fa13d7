"""Names in both languages, formulas, and how one document is laid over another."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Protocol

from pydantic import BeforeValidator, JsonValue, StringConstraints, model_validator

from core.expr.work import spend
from core.locales import Refusal, nearest, plain, say
from core.messages import Frozen, Markdown

MAX_NAME = 40

_IGNORED = re.compile(r"[\s_\-:()/]")


def _as_source(value: object) -> object:
    """YAML reads a formula such as `25` or `true` as a number or a boolean."""
    return str(value).lower() if isinstance(value, int) else value


Formula = Annotated[str, BeforeValidator(_as_source)]
DiceText = Annotated[str, BeforeValidator(_as_source)]
Id = Annotated[str, BeforeValidator(_as_source), StringConstraints(pattern=r"^[a-z0-9_]{1,24}$")]

Added = dict[Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]{1,48}$")], dict[str, JsonValue]]
"""Entries for a catalogue, as their author wrote them. They are read when it is."""
AddedWords = dict[Id, str | list[str]]


def normalise(text: str) -> str:
    """Typed text with plain spaces, digits and signs in place of their wide forms."""
    # NFKC alone would read the 6² of a typo as 62.
    narrow = (
        c if unicodedata.category(c) == "No" else unicodedata.normalize("NFKC", c) for c in text
    )
    return " ".join("".join(narrow).replace("−", "-").split())


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which two spellings of a name are equal."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", name)).casefold()


class Text(Frozen):
    """Written as one string, or as a list: English, Chinese, then any other spellings."""

    en: Annotated[str, StringConstraints(min_length=1)]
    zh: str = ""
    also: tuple[str, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_shorthand(cls, written: Any) -> Any:
        if isinstance(written, str):
            return {"en": written}
        if isinstance(written, list):
            return {**dict(zip(("en", "zh"), written, strict=False)), "also": written[2:]}
        return written

    def __str__(self) -> str:
        return self.en

    def shown(self, lang: str) -> str:
        return self.zh if lang.partition("-")[0] == "zh" and self.zh else self.en

    @property
    def spellings(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.en, self.zh, *self.also)))


class PackRefusal(Refusal):
    """A refusal whose values may be a pack's `Text`, shown in the reader's language."""

    def text(self, lang: str) -> Markdown:
        return say(lang, self.key, **self._shown(lang))

    def plain(self, lang: str) -> str:
        return plain(lang, self.key, **self._shown(lang))

    def _shown(self, lang: str) -> dict[str, object]:
        return {k: v.shown(lang) if isinstance(v, Text) else v for k, v in self.values.items()}


class Named(Protocol):
    @property
    def name(self) -> Text: ...


def spellings(entries: Mapping[str, Named]) -> dict[str, str]:
    """Every way to write each entry, with its id."""
    words = {word: key for key, entry in entries.items() for word in (*entry.name.spellings, key)}
    spend(len(words))
    return words


def find(entries: Mapping[str, Named], word: str) -> str | None:
    if word in entries:
        return word
    folded = fold(word)
    return next((key for known, key in spellings(entries).items() if fold(known) == folded), None)


def pick(entries: Mapping[str, Named], word: str) -> str:
    """The id that `word` names, or a refusal that says what could be named."""
    if key := find(entries, word):
        return key
    if guess := nearest(word, spellings(entries)):
        raise Refusal("rules.did_you_mean", name=word[:MAX_NAME], guess=guess)
    if not entries:
        raise Refusal("rules.nothing_to_choose", name=word[:MAX_NAME])
    raise Refusal("rules.choose_from", name=word[:MAX_NAME], choices=", ".join(entries))


def overlay(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Mappings merge key by key, null removes a key, and anything else replaces it."""
    merged = dict(base)
    for key, value in changes.items():
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, dict) and isinstance(merged.get(key), dict):
            merged[key] = overlay(merged[key], value)
        else:
            merged[key] = value
    return merged
