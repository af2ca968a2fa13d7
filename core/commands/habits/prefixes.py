"""Which of the other bots' phrasebooks a line is in, by its prefix."""

import re

from core.commands.habits import avrae, sealdice
from core.commands.habits.other_bots import has_avraes_prefix
from core.locales import Refusal

_PREFIXED = re.compile(r"\s*(?:[.。．] ?|(?P<slash>[/／])|(?P<bang>[!！]))(?P<line>.+)", re.DOTALL)


def early_answer(text: str) -> str | Refusal | None:
    """For a form that a dot word would misread."""
    found = _PREFIXED.match(text)
    return sealdice.FORMS.answer(found["line"]) if found and not found["bang"] else None


def answer(text: str) -> str | Refusal | None:
    """Our command for it, or what to do instead. A slash may stand for either bot's prefix."""
    if not (found := _PREFIXED.match(text)):
        return None
    line = found["line"]
    if found["bang"]:
        return avrae.answer(line) if has_avraes_prefix(text) else None
    if not found["slash"]:
        return sealdice.WORDS.answer(line)
    if line.lower().startswith("alias"):
        return f"/shortcut{line[5:]}" if line[5:6] in ("", " ") else None
    return avrae.answer(line) or sealdice.WORDS.answer(line)
