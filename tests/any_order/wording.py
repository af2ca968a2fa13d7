"""Knows the bot's own words, in each language."""

import re
from functools import cache

from core.locales import catalogue
from tests.any_order.scripted_model import ECHO
from tests.any_order.story import LANGUAGES

_FIELD = re.compile(r"\{[^}]*\}")
_PHRASES = {"en": re.compile(r"[A-Za-z']+(?: [a-z']+){2,}"), "zh": re.compile(r"[一-鿿]{5,}")}


def text_of(output):
    return "\n".join([output.text, *(each.label for each in output.buttons)]).replace("\u2060", "")


def says(output, key, languages=LANGUAGES):
    """If it holds the string of that key, a match whose groups are the string's fields."""
    return next(filter(None, (_shape(key, each).search(output.text) for each in languages)), None)


def button(output, key):
    labels = [catalogue(lang)[key] for lang in LANGUAGES]
    return next((each for each in output.buttons if each.label in labels), None)


def foreign_words(output, lang):
    """Phrases from another language's strings. A suggestion stays as it was told."""
    labels = [each.label for each in output.buttons if output.kind == "roll" or not each.moment]
    text = ECHO.sub("", "\n".join([output.text, *labels]))
    return [
        phrase
        for other in LANGUAGES
        if other != lang
        for phrase in _PHRASES[other].findall(text)
        if phrase in _phrases(other)
    ]


@cache
def _shape(key, lang):
    return re.compile(r"(\w+)".join(map(re.escape, _FIELD.split(catalogue(lang)[key]))), re.ASCII)


@cache
def _phrases(lang):
    strings = (_FIELD.sub("|", text) for text in catalogue(lang).values())
    return {phrase for text in strings for phrase in _PHRASES[lang].findall(text)}
