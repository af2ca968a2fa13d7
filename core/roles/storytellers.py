"""Prompts that write for players. They take views, so there is no secret here to tell."""

import re
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import replace

from core.llm import Prompt
from core.roles.past import Past
from core.roles.repetition import overused
from core.roles.templates import render
from core.world.turn import Brief, Line, Style
from core.world.views import Persona, View

MAX_LABEL = 80

_SUGGESTIONS = re.compile(
    r"^[ \t]*+(?:[-*•]|\d[.)、])? ?(?:\*\*)?(?:>>|＞＞|》》)|\s>>|^[ \t]*+[>＞》]\Z", re.MULTILINE
)
# A rule or a heading that a model puts above its suggestions.
_LEAD_IN = re.compile(
    r"(?:\n\s{0,9}+(?:[-*_]{3,}+|#[^\n]{1,40}+|[^\n.!?。！？]{1,40}[:：][*_]{0,2}+)[ \t]*+){1,3}\Z"
)
_DRESSED_LABEL = re.compile(r'(?:\d[.)、](?!\d) *)?(?:["“\[]([^"“”\[\]]+)["”\]]|(.*))')


def narration(
    view: View,
    brief: Brief,
    past: Past,
    style: Style,
    speakers: Sequence[str],
    options: Sequence[str],
) -> Prompt:
    prompt = render(
        "narrator",
        view.lang,
        past,
        view=view,
        brief=brief,
        style=style,
        speakers=speakers,
        options=options,
        worn=overused(past.own_words, view.texts()),
    )
    return replace(prompt, script=view.narrator_script)


def critique(story: Prompt, draft: str) -> Prompt:
    return replace(story, now=render("polish", "en", asked=story.now, draft=draft, notes=None).now)


def rewrite(story: Prompt, draft: str, notes: str) -> Prompt:
    return replace(story, now=render("polish", "en", asked=story.now, draft=draft, notes=notes).now)


def speech(
    view: View, npc: Persona, line: Line, brief: Brief, told: Sequence[str], past: Past
) -> Prompt:
    """`told` is what this turn has told so far. With none, the Voice also suggests actions."""
    prompt = render("voice", view.lang, past, view=view, npc=npc, line=line, brief=brief, told=told)
    return replace(prompt, script=npc.script, model=npc.model)


def guidance(view: View, past: Past, question: str, options: Sequence[str]) -> Prompt:
    return render("guide", view.lang, past, view=view, question=question, options=options)


def split(text: str) -> tuple[str, list[str]]:
    """The prose, and the suggested actions that follow it on lines that start with `>>`."""
    prose, *rest = _SUGGESTIONS.split(text)
    prose = _LEAD_IN.sub("", prose.strip()) if rest else prose
    labels = (_label(each.strip().partition("\n")[0].strip(" *>")) for each in rest)
    return prose.strip(), list(dict.fromkeys(each for each in labels if 0 < len(each) <= MAX_LABEL))


def _label(suggestion: str) -> str:
    """Without its number, or marks around the whole of it."""
    found = _DRESSED_LABEL.fullmatch(suggestion)
    return found[1] or found[2] if found else suggestion


def prose_of(text: str) -> tuple[str, bool]:
    """As it was written, and whether the suggestions have begun, so that it is complete."""
    prose, *rest = _SUGGESTIONS.split(text, maxsplit=1)
    return prose, bool(rest) and any(mark in text for mark in (">>", "＞＞", "》》"))


async def without_own_name(
    writing: AsyncGenerator[str, None], name: str
) -> AsyncGenerator[str, None]:
    """A Voice may label its line as a script would, and the table is already told who speaks."""
    own = "|".join(map(re.escape, (name, *name.split())))
    forms = (rf"(\*\*|__|)(?:{own})(?:[:：]\1|\1[:：])", rf"【(?:{own})】[:：]?")
    label = re.compile(rf"\A(?:{'|'.join(forms)})\s*", re.IGNORECASE)
    async with aclosing(writing):
        async for text in writing:
            yield label.sub("", text)
