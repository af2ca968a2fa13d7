"""Splits a Markdown file into its front matter, title and sections."""

import re
from dataclasses import dataclass
from textwrap import dedent
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from core.content.faults import Fault, Unparsable
from core.content.seeds.headings import (
    HIDDEN,
    KNOWN,
    SECRETS,
    TOPIC_OF,
    guess_at,
    hidden_label,
    lists_secrets,
    name_of,
)
from core.content.yaml_text import unfenced
from core.locales import Refusal
from core.messages.words import has_chinese, is_finished, words
from core.world.seed import Section, Seed

MAX_NESTING = 8  # Lists and quotations inside one another.
MAX_LINES = 20_000
_SHORT = 6  # Words. So few may be a heading, even with a full stop.

_FRONT_MATTER = re.compile(
    r"\A(?:\s*+(?P<title>(?!-{3})[^\n]++\n(?:=++[ \t]*+\n)?)"
    r"(?=\s*+-{3,}+[ \t]*+\n(?:[ \t]*+(?:#[^\n]*+)?\n)*+[\w-]++:))?"
    r"\s*+-{3,}+[ \t]*+\n(?P<yaml>.*?)(?:^(?P<end>-{3,}+|\.{3})[ \t]*+$|\Z)",
    re.S | re.M,
)
_LATE_FRONT_MATTER = re.compile(
    rf"^-{{3,}}+[ \t]*+\n\s*+(?:{'|'.join(Seed.model_fields)}):", re.MULTILINE
)
_UNMARKED_FRONT_MATTER = re.compile(
    r"^(?:characters|variables|places|npcs|secrets|moves|endings):[ \t]*+\n[ ]++\w++:", re.MULTILINE
)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_LOOSE_HEADING = re.compile(
    r"^(?:[^\S\n]|[\u200b\ufeff])*+\\?([#＃]{1,6}+)[^\S\n]*+(?=[^\s#])", re.MULTILINE
)
_GLUED_HEADING = re.compile(r"(?<![#＃])[#＃]{2,}+[^\S\n]*+[^\W\d]")
_CODE = re.compile(r"```.*?```|`[^`\n]*+`", re.DOTALL)
# A `*` with no space after it is a bullet, unless another closes it before its paragraph ends.
_STAR = r"\*(?!(?:[^\n*]|\n(?![^\S\n]*+[\n*]))*+\*)"
_BULLET = re.compile(rf"^(?:[*–－][^\S\n]++|(?:[-+•·・]|{_STAR})[^\S\n]*+)(?=[^\s-])", re.M)
_UNSIGNED_BULLET = re.compile(rf"(?![-+]\d){_BULLET.pattern}", re.MULTILINE)
_NUMBER = re.compile(r"^(\d\d?)[.)、．）](?:[^\S\n]++|(?!\d))(?=\S)", re.MULTILINE)

# Deeper than its limit, the parser takes the rest of the file for part of the list.
_DEEPEST = 2 * MAX_NESTING + 1
_parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST + 3}).disable(["html_block", "inline"])


class HeadedText(NamedTuple):
    level: int  # 0 for the text before any heading.
    heading: str
    body: str
    line: int


@dataclass(frozen=True)
class Document:
    front_matter: str
    title: str | None
    sections: tuple[Section, ...]
    lines: tuple[int, ...]  # Where each section begins.
    secrets: tuple[str, ...]
    faults: tuple[Fault, ...]
    notes: tuple[Fault, ...]


def split_front_matter(text: str) -> tuple[str, str]:
    """The YAML and the rest, each with blank lines that keep the file's own line numbers."""
    text = unfenced(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
    if text.count("\n") > MAX_LINES:
        raise Unparsable(Refusal("faults.many_lines", limit=MAX_LINES), MAX_LINES)
    if not (found := _FRONT_MATTER.match(text)):
        return "", text
    above = text.count("\n", 0, found.start("yaml"))
    if not found["end"]:
        raise Unparsable(Refusal("faults.unclosed_front_matter"), above)
    title = (found["title"] or "").partition("\n")[0].strip()
    title = f"# {title}" if title and not title.startswith("#") else title
    blank = "\n" * text.count("\n", 0, found.end())
    return "\n" * above + found["yaml"], title + blank + text[found.end() :]


def read_document(text: str) -> Document:
    try:
        front_matter, rest = split_front_matter(text)
        parts = headed(rest)
        if late := _LATE_FRONT_MATTER.search(rest):
            line = rest.count("\n", 0, late.start()) + 1
            raise Unparsable(Refusal("faults.late_front_matter"), line)
        if bare := _UNMARKED_FRONT_MATTER.search(_CODE.sub(_blanked, rest)):
            line = bare.string.count("\n", 0, bare.start()) + 1
            raise Unparsable(Refusal("faults.unmarked_front_matter"), line)
    except Unparsable as error:
        return Document("", None, (), (), (), (error.fault,), ())
    title, sections, secrets, notes = _title(parts), {}, [], []
    faults: list[Fault] = []
    curtain: HeadedText | None = None  # The hidden heading that the text is nested under.
    for part in parts:
        typed = name_of(part.heading)
        name = SECRETS[0] if part is not title and lists_secrets(typed) else typed
        if curtain and part.level > curtain.level:
            if name in TOPIC_OF:
                cause = Refusal("faults.curtained", heading=part.heading, above=curtain.heading)
                notes.append(Fault((), cause, part.line))
            name = name if name in HIDDEN else name_of(curtain.heading)
            name = SECRETS[0] if lists_secrets(name) else name
        elif part is not title:
            curtain = part if part.level and name not in TOPIC_OF else None
            if typed not in KNOWN and (guess := guess_at(typed)):
                cause = Refusal("faults.near_heading", heading=part.heading, guess=guess.title())
                notes.append(Fault((), cause, part.line))
        if name in SECRETS:
            secrets += _items(part.body)
        elif part.body:
            # Any heading that is not a known public one stays hidden, so a typo cannot leak.
            topic, body = TOPIC_OF.get(name), _unwrapped(part.body)
            sections[part.line] = Section(topic=topic, heading=part.heading, text=body)
            if topic and _GLUED_HEADING.search(_CODE.sub("", body)):
                faults.append(Fault((), Refusal("faults.glued_heading"), _glued(rest, part.line)))
    return Document(
        front_matter,
        title.heading if title else None,
        tuple(sections.values()),
        tuple(sections),
        tuple(secrets),
        tuple(faults),
        tuple(notes),
    )


def headed(text: str) -> list[HeadedText]:
    """The text before any heading, and then each heading with its text."""
    text = _COMMENT.sub(_blanked, text)
    lines = text.split("\n")
    tokens = _parser.parse(_LOOSE_HEADING.sub(lambda mark: "#" * len(mark[1]) + " ", text))
    marks = {-1: (0, "", 0)}  # By its line: a heading's level, its words, and its body's line.
    for index, token in enumerate(tokens):
        _require_whole(token, lines)
        if token.type == "heading_open" and token.map:
            heading, end = tokens[index + 1].content.rpartition("\n")[2], token.map[1]
            # A rule typed straight under a paragraph makes a heading of its last line at most.
            if token.markup.startswith("#"):
                marks[end - 1] = (int(token.tag[1]), heading, end)
            elif not is_finished(heading) or len(words(tokens[index + 1].content)) <= _SHORT:
                marks[end - 2] = (int(token.tag[1]), heading.strip(), end)
    level, in_public = 2, False
    for n, line in enumerate(lines):
        if n in marks:
            level, in_public = marks[n][0], name_of(marks[n][1]) in TOPIC_OF
            # A label under the title must not take in all the sections that follow it.
            level = level if in_public else max(level, 2)
        elif label := hidden_label(line, any(map(_BULLET.match, lines[n + 1 : n + 2])), in_public):
            heading, lines[n] = label
            marks[n], in_public = (level, heading, n), False
    starts = sorted(marks)
    return [
        HeadedText(
            *marks[start][:2], dedent("\n".join(lines[marks[start][2] : end])).strip(), start + 1
        )
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)
    ]


def _blanked(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _glued(text: str, start: int) -> int:
    """The first line after `start` with a heading's marks inside it."""
    lines = enumerate(text.split("\n")[start:], start + 1)
    return next((n for n, line in lines if _GLUED_HEADING.search(line)), start)


def _require_whole(token: Token, lines: list[str]) -> None:
    """Refuse what would swallow the headings after it."""
    first, end = token.map or (0, 0)
    if token.level > _DEEPEST:
        raise Unparsable(Refusal("faults.deep_list", limit=MAX_NESTING), first + 1)
    if token.type == "fence" and (end - first < 2 or token.markup not in lines[end - 1]):
        raise Unparsable(Refusal("faults.open_fence", mark=token.markup), first + 1)


def _title(parts: list[HeadedText]) -> HeadedText | None:
    """A first heading that is no section's, and is a `#` or else above all the others."""
    if len(parts) < 2 or guess_at(name_of((first := parts[1]).heading)):
        return None
    above_all = parts[2:] and all(part.level > first.level for part in parts[2:])
    return first if first.level == 1 or above_all else None


def _blocks(body: str) -> list[Token]:
    return _parser.parse(_NUMBER.sub("- ", _BULLET.sub("- ", body)))


def _unwrapped(body: str) -> str:
    """Join the lines of each paragraph, as Markdown does: a chat would keep every break."""
    tidy = _NUMBER.sub(r"\1. ", _UNSIGNED_BULLET.sub("- ", body))
    lines = [f"\n{line}" for line in tidy.split("\n")]
    for token in _blocks(body):
        if token.type == "paragraph_open" and token.map:
            for n in range(token.map[0] + 1, token.map[1]):
                if not lines[n - 1].endswith("  "):  # Two spaces ask for a break.
                    line = lines[n].lstrip()
                    lines[n] = line if has_chinese(line[:3]) else f" {line}"
    return "".join(line.rstrip() or "\n" for line in lines).strip()


def _items(body: str) -> list[str]:
    """Each list item with all that is nested in it, and each other block outside a list."""
    items: list[list[str]] = []
    for token in _blocks(body):
        is_list = token.type.endswith("_list_open")
        if (token.type, token.level) == ("list_item_open", 1) or not (token.level or is_list):
            items.append([])
        if token.content:
            items[-1] += token.content.split()
    return [" ".join(item) for item in items if item]
