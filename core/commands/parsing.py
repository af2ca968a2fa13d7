"""Reads typed commands, so that `/newgame seed:x` and `/newgame x` are the same."""

import re
from collections.abc import Collection, Mapping

from core.commands.declaration import Command
from core.locales import Refusal

MAX_ACTION = 2000

_COMMAND = re.compile(r"\s*[/／]([A-Za-z][A-Za-z0-9_]*)(.*)", re.DOTALL)
_TABLE_TALK = re.compile(r"\s*(//|／／|\(\(|（（|ooc(?![a-z]))", re.IGNORECASE)


def require_short(text: str, limit: int = MAX_ACTION) -> str:
    if len(text) > limit:
        raise Refusal("play.too_long", length=len(text), limit=limit)
    return text


def is_table_talk(text: str) -> bool:
    return _TABLE_TALK.match(text) is not None


def split_command(text: str) -> tuple[str, str] | None:
    found = _COMMAND.match(text)
    return (found[1].lower(), found[2].strip()) if found else None


def split_verb(text: str, verbs: Mapping[str, Collection[str]]) -> tuple[str | None, str]:
    """Which of `verbs` the first word is a way to say, and the rest."""
    word, _, rest = text.strip().partition(" ")
    return next((verb for verb, words in verbs.items() if word.lower() in words), None), rest


def read_options(command: Command, text: str) -> dict[str, str]:
    """Words after `name:` belong to that option. Any before the first belong to the first free."""
    names = [option.name for option in command.options]
    if not names:
        return {}
    loose, *named = re.split(rf"(?:^|\s)({'|'.join(names)})[:：]", text, flags=re.IGNORECASE)
    options = {name.lower(): value for name, value in zip(named[::2], named[1::2], strict=True)}
    free = next((name for name in names if name not in options), None)
    if not loose.strip():
        return options
    return options | {free: loose} if free else {names[0]: text}
