"""`/log export`: a session log as a file, which goes to the chat that it was recorded in."""

import re
from functools import partial
from typing import NamedTuple

from core.commands.declaration import Call, Compute, Step
from core.commands.logs.logging_talk import is_aside
from core.content.importing.result import slug
from core.delivery.word_filter import masker
from core.locales import Refusal
from core.logs.formats import FORMATS
from core.logs.script import counted, script_of
from core.messages import File
from core.store.logs import LogLine
from core.store.records import Log

_SUFFIXES = {
    **dict.fromkeys(("text", "txt", "文本"), "txt"),
    **dict.fromkeys(("html", "page", "网页", "染色"), "html"),
    **dict.fromkeys(("docx", "word", "doc", "文档"), "docx"),
}
_NO_TALK = ("clean", "notalk", "talk:no", "无场外")
WORDS = (*_SUFFIXES, *_NO_TALK)
"""Those that may follow a log's name."""

_YES_OR_NO = {"": True, "yes": True, "是": True, "no": False, "否": False}


class Wishes(NamedTuple):
    suffix: str
    with_asides: bool


def wishes(call: Call, typed: str, logs: list[Log]) -> tuple[str, Wishes]:
    """The log's name, if any, and what the options or the words after it ask for."""
    names, suffix = {each.name.casefold() for each in logs}, "txt"
    with_asides = _YES_OR_NO.get(call.option("talk").lower())
    words, asked = typed.split(), call.option("format").split()
    while words and " ".join(words).casefold() not in names and _word(words[-1]) in WORDS:
        asked.append(words.pop())
    for word in map(_word, asked):
        suffix = _SUFFIXES.get(word, suffix)
        with_asides = with_asides and word not in _NO_TALK
    if with_asides is None or not all(_word(each) in WORDS for each in asked):
        raise Refusal("logs.export_how")
    return " ".join(words), Wishes(suffix, with_asides)


def _word(typed: str) -> str:
    """SealDice's `.log` has no options, so `format:html` reaches here as a word."""
    return re.sub(r"^(format:|\.)", "", typed.lower().replace("：", ":"))


async def export(call: Call, log: Log, wished: Wishes) -> Compute:
    tx = call.tx
    lines = [row.line for row in await tx.db.logs.rows(log.id)]
    if not lines:
        raise Refusal("logs.empty", name=log.name)
    await tx.db.logs.put(log.used(tx.now))
    return Compute(partial(_write, log, lines, wished, tx.lang, tx.config.blocked_words))


def _write(
    log: Log, lines: list[LogLine], wished: Wishes, lang: str, blocked: tuple[str, ...]
) -> Step:
    lines = [line._replace(kind="aside") if is_aside(line) else line for line in lines]
    shown = [line for line in lines if wished.with_asides or line.kind != "aside"]
    if not shown:
        raise Refusal("logs.only_asides", name=log.name)
    script = script_of(log.name, lang, shown, masker(blocked))
    name = f"{slug(script.title) or 'log'}.{wished.suffix}"
    file = File(name=name, data=FORMATS[wished.suffix](script))
    others = {
        f"logs.as_{each}": wished._replace(suffix=each) for each in FORMATS if each != wished.suffix
    }
    if any(line.kind == "aside" for line in shown):
        others["logs.without_asides"] = wished._replace(with_asides=False)

    async def send(call: Call) -> None:
        again = partial(call.tx.choice, action="export", log=log.id)
        choices = (
            again(label, "log", format=each.suffix, talk="yes" if each.with_asides else "no")
            for label, each in others.items()
        )
        caption = call.tx.say("logs.exported", name=log.name, lines=counted(lang, len(shown)))
        buttons = call.reply.offer(*choices, reusable=True)
        call.reply.post("notice", caption, file=file, buttons=buttons)

    return send
