"""A game's first words, and their translation. They come from a view, so they hold no secret."""

from collections.abc import Sequence

from core.llm import Model, ModelError
from core.roles.builder import ask_for
from core.roles.storytellers import MAX_LABEL
from core.roles.templates import render
from core.world.ruling import Proposal
from core.world.views import View

_MOST_CHARACTERS = 8000  # More would not fit in one answer.


class Opening(Proposal):
    title: str = ""
    text: str = ""
    goal: str = ""
    suggestions: tuple[str, ...] = ()


def as_written(seen: View, title: str, suggestions: Sequence[str]) -> Opening:
    text = seen.section("opening") or "\n\n".join(each.text for each in seen.sections)
    goal = seen.section("goal")
    return Opening(
        title=title, text=text, goal="" if goal in text else goal, suggestions=tuple(suggestions)
    )


async def translated(model: Model, opening: Opening, lang: str, deadline: float) -> Opening | None:
    """None if the model could not."""
    if len(opening.text) + len(opening.goal) > _MOST_CHARACTERS:
        return None
    prompt = render("opening", lang, opening=opening.model_dump())
    try:
        answer = await ask_for(model, prompt, Opening, "opening", deadline)
    except ModelError:
        return None
    if opening.text and not answer.text.strip():
        return None
    labels = tuple(each for each in answer.suggestions if 0 < len(each.strip()) <= MAX_LABEL)
    return Opening(
        title=" ".join(answer.title.split())[:MAX_LABEL] or opening.title,
        text=answer.text,
        goal=opening.goal and (answer.goal or opening.goal),
        suggestions=labels or opening.suggestions,
    )
