"""Translates one of an author's passages. The call has no other, so it can give none away."""

from core.llm import Model, ModelError
from core.roles.builder import ask_for
from core.roles.templates import render
from core.world.ruling import Proposal

_MOST_CHARACTERS = 4000
_MOST_GROWTH = 8  # From Chinese into a wordy language, with room to spare.


class Passage(Proposal):
    text: str = ""


async def translation(model: Model, text: str, lang: str, deadline: float) -> str:
    """Empty if the model could not."""
    if len(text) > _MOST_CHARACTERS:
        return ""
    prompt = render("translation", lang, passage={"text": text})
    try:
        answer = await ask_for(model, prompt, Passage, "translation", deadline)
    except ModelError:
        return ""
    return answer.text.strip() if len(answer.text) <= _MOST_GROWTH * len(text) else ""
