"""The calls that nobody waits for: the Scribe's summaries, and planning the plot."""

from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from core.llm import Model, ModelError, Prompt, Role
from core.roles.builder import ask_for
from core.roles.past import Past, clip
from core.roles.referee import truth
from core.roles.templates import render
from core.world.ruling import Proposal, Sentence, clipped
from core.world.seed import PlotStep
from core.world.state import World

_LONGEST = 8000


class DraftStep(Proposal):
    text: Sentence = ""
    then: Annotated[tuple[Sentence, ...], Field(max_length=2), clipped(2)] = ()


class DraftPlot(Proposal):
    steps: Annotated[tuple[DraftStep, ...], Field(max_length=3), clipped(3)] = ()


async def write_whole(model: Model, role: Role, prompt: Prompt, by: float, silence: float) -> str:
    text = ""
    async with aclosing(model.write(role, prompt, by, silence)) as writing:
        async for text in writing:
            if len(text) > _LONGEST:
                break
    if not text:
        raise ModelError("garbled")
    return text


def folding(world: World, summary: str, lines: Sequence[str], budget: int, whose: str) -> Prompt:
    """It reads one audience's lines and nothing else, so its summary is that audience's too."""
    lines = [clip(line, budget) for line in lines]
    prompt = render(
        "scribe", world.lang, summary=summary, lines=lines, words=budget // 2, whose=whose
    )
    return replace(prompt, script=world.seed.script("scribe"))


async def plan_plot(model: Model, world: World, past: Past, deadline: float) -> dict[str, PlotStep]:
    """A small tree that hangs from the last step reached."""
    prompt = render("planner", world.lang, past, **truth(world))
    draft = await ask_for(model, prompt, DraftPlot, "plot", deadline)
    here, steps = next(reversed(world.plot), None), {}
    for letter, step in zip("abc", (each for each in draft.steps if each.text), strict=False):
        id = f"t{world.turn}{letter}"
        steps[id] = PlotStep(text=step.text, after=here)
        steps |= {f"{id}{n}": PlotStep(text=t, after=id) for n, t in enumerate(step.then, 1) if t}
    return steps
