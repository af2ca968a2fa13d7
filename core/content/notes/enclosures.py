"""Notes between an opening and a closing mark. One left open runs to the next heading."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from core.content.notes import labels, styles
from core.content.notes.spans import Form, Layout, Span, gaps, masked, merged
from core.content.notes.tables import in_html_tables

HTML_COMMENT = re.compile(r"<!--(.*?)(?:--!?>|\Z)", re.DOTALL)
FENCE = re.compile(
    r"^[ \t>]*+(?P<mark>`{3,}+|~{3,}+)(?P<info>[^`\n]*+)\n(?P<code>.*?)"
    r"(?:^[ \t>]*+(?P=mark)[`~]*+[ \t]*+$|\Z)",
    re.DOTALL | re.MULTILINE,
)
_INLINE_CODE = re.compile(r"``[^`\n]++``|`[^`\n]++`")
_BOX_TITLE = re.compile(r"title:([^\n]*+)")
# Links that show nothing, and text with a class after it, as pandoc has.
_LINK_COMMENT = re.compile(
    r"^[ \t]*+\[[^\]\n]{0,40}+\]: *+(?:#|<>)(?=\s) *+(.*+)"
    r"|(?<!!)\[\]\((?:#|<>|(?=[^)\s]{0,40}+ )) *+([^)\n]*+)\)?",
    re.M,
)
_CLASSED = re.compile(r"\[([^\[\]]*+)\]\{([^{}\n]{0,200}+)\}")
_PAIRS: tuple[tuple[str, str, Form], ...] = (
    (r"<![–—]|&lt;!--", r"[–—]>|--(?:>|&gt;)", "comment"),  # As a word processor leaves it.
    (r"[<＜]！[-－—]++|<!-(?!-)", r"[-－—]{1,4}[>＞]", "comment"),  # As it is mistyped.
    (r"\{/\*", r"\*/\}", "comment"),
    (r"\{>>", r"<<\}", "comment"),
    (r"\{\{!--", r"--\}\}", "comment"),
    (r"\{#(?=\s)", r"#\}", "comment"),
    (r"(?<![^\s.。])/\*(?=\s|[^\W_])", r"\*/", "comment"),
    (r"(?<![\w>])>!(?=\S| [^\n]{0,2000}?!<)", r"!<", "spoiler"),
)
_HIDING_TAGS = {
    *("details", "aside", "template", "comment", "hide", "think", "thinking", "script"),
    *("collapse", "collapsible", "折叠"),
}
_STYLE = re.compile(r"""style\s*+=\s*+["']([^"']{1,300}+)""", re.I)
# White on a white page, as forums hide a spoiler.
_WHITE = re.compile(r"""(?<![\w-])color\s*+[:=][\s"']*+(?:white|#fff(?:fff)?)\b""", re.I)
_HIDING_STYLE = re.compile(
    r"display\s*+:\s*+none|visibility\s*+:\s*+(?:hidden|collapse)|color\s*+[:=][\s\"']*+transparent"
    r"|(?<![\w-])(?:opacity|font-size)\s*+:\s*+0(?![.\d]*[1-9])",
    re.I,
)
_NOT_A_NAME = re.compile(
    r"""(?:style|href|src|alt|title|aria-hidden)\s*+=\s*+(?:"[^"]*+"|'[^']*+'|\S*+)"""
    r"|overflow-hidden",
    re.I,
)
_ANY_TAG = re.compile(r"(?:</?[a-z][^<>]*+>)++")
_CAPTION = re.compile(r"\s*+<(caption|legend|dt)\b[^<>]{0,200}+>(.{0,200}?)</\1>", re.I | re.S)
_EMPTY_TAGS = {"br", "hr", "img", "input", "meta", "link", "source"}
_TAGS = (
    re.compile(r"<(?P<end>/)?(?P<name>[^\W\d][\w-]*+)(?P<rest>(?:\s[^<>]*+)?)(?<!/)>"),
    re.compile(r"[\[【](?P<end>/)?(?P<name>\w[\w -]{0,30}+)(?P<rest>(?:[=:][^\[\]\n]*+)?)[\]】]"),
    re.compile(
        r"\{(?:%-?|\{[<%]) *+(?P<end>/|end)?(?P<name>\w[\w-]*+)(?P<rest>[^{}\n]*+)\}\}?",
    ),
    re.compile(r"#\+(?:BEGIN|(?P<end>END))_(?P<name>\w++)(?P<rest>)", re.I),
)
_COLONS = re.compile(r"^[ \t>]*+:{3,}+(?P<name>[^\n]*+)", re.MULTILINE)
_BRACES = re.compile(r"\{\{(?P<name>//|!|[\w,#:-]*+)|\}\}")
_BRACKET = re.compile(r"[(（\[［【〔{<]|[)）\]］】〕}>]|\n[ \t]*+\n")
_SHAPE = {
    mark: n for n, marks in enumerate(("(（)）", "[［]］【】〔〕", "{}", "<>")) for mark in marks
}
_TABLE_ROW = re.compile(r"[ \t>]*+\|(?!\|)|.*[^|\s][ \t]*+\|[ \t]*+$")
_SPOILER_IN_ROW = re.compile(r"\|\|([^|\s][^|\n]*+)\|\|")


class _Opened(NamedTuple):
    start: int
    words: int
    form: Form | None  # None: it hides nothing, and is only counted.


def enclosed(text: str, layout: Layout) -> list[Span]:
    found = [_around(each, 1, "comment") for each in HTML_COMMENT.finditer(text)]
    text_left = masked(text, found)
    found += _fenced(text_left)
    prose = _without_code(text_left)
    found += _between_twins(prose, "%%", "comment", layout)
    found += list(_between_comments(text, merged(found), layout))
    finders: tuple[Callable[[str, Layout], Iterator[Span]], ...] = (
        _self_contained,
        _paired,
        _tagged,
        in_html_tables,
        _in_colons,
        _in_braces,
        _in_bars,
        _in_brackets,
    )
    prose = masked(prose, (each for each in found if each.closed))
    return merged([*found, *(span for finder in finders for span in finder(prose, layout))])


def _around(found: re.Match[str], group: int | str, form: Form) -> Span:
    return Span(*found.span(), found.span(group), form)


def _without_code(text: str) -> str:
    text = FENCE.sub(lambda code: gaps(code[0], "`"), text)
    return _INLINE_CODE.sub(lambda code: gaps(code[0], "`"), text)


def _fenced(text: str) -> Iterator[Span]:
    """A code block whose language is `gm`, or an Obsidian admonition with such a title."""
    for found in FENCE.finditer(text):
        title = _BOX_TITLE.match(found["code"])
        if labels.names_a_note(f"{found['info']} {title[1] if title else ''}".strip()):
            yield _around(found, "code", "keeper")


def _between_twins(text: str, mark: str, form: Form, layout: Layout) -> Iterator[Span]:
    """The same mark opens and closes, so one left open must not turn the next note inside out."""
    opened: int | None = None
    marks = (each.start() for each in re.finditer(re.escape(mark), text))
    for line, in_line in groupby(marks, layout.line_at):
        offsets = list(in_line)
        if len(offsets) % 2 == 0 and _may_open(text, offsets[0], paired=True):
            for start, end in zip(offsets[::2], offsets[1::2], strict=True):
                yield Span(start, end + 2, (start + 2, end), form)
            continue
        first, last = offsets[0], offsets[-1]
        before, after = text[layout.starts[line] : last], text[last + 2 : layout.end_of(line)]
        leads = after.strip() and (not before.strip() or (before[-1] == " " and after[0].isalnum()))
        if opened is not None and not leads:
            yield Span(opened, last + 2, (opened + 2, last), form)
            opened = None
        elif starts := [each for each in offsets if _may_open(text, each, paired=False)]:
            if opened is not None:
                yield Span(opened, starts[0], (opened + 2, starts[0]), form)
            opened = starts[0]
        elif len(offsets) > 2 and mark == "||":
            yield Span(first, last + 2, (first + 2, last), form)
    if opened is not None:
        yield layout.unclosed(opened, opened + 2, form)


def _may_open(text: str, at: int, paired: bool) -> bool:
    """Not the marks of `50%% off`, nor a lone one as in `a || b`."""
    before, after = text[max(at - 2, 0) : at].rjust(2, "\n"), text[at + 2 : at + 3]
    if text[at] == "%":
        return not before[1].isdigit() or (paired and after.isalpha() and after.isascii())
    is_operator = before[1] == after == " " and before[0] not in ".!?:\n-*>"
    return paired or not is_operator


def _between_comments(text: str, comments: list[Span], layout: Layout) -> Iterator[Span]:
    """From `<!-- GM only -->` to `<!-- /GM only -->`."""
    opened: Span | None = None
    for each in comments:
        words = text[slice(*each.words)]
        if opened and (labels.ends_note(words) or words.strip().lower() in ("end", "/")):
            yield Span(opened.start, each.end, (opened.end, each.start), "keeper")
            opened = None
        elif labels.lone_label(words):
            yield from _marked_by(text, opened, layout) if opened else ()
            opened = each
    yield from _marked_by(text, opened, layout) if opened else ()


def _marked_by(text: str, comment: Span, layout: Layout) -> Iterator[Span]:
    """What a comment that is only a label speaks of: its own line, or else what follows."""
    start = layout.starts[line := layout.line_at(comment.start)]
    if text[max(start, comment.start - 8) : comment.start].strip():
        end = max(comment.end, layout.end_of(line))
        yield Span(start, end, (start, end), "keeper")
    else:
        yield layout.unclosed(comment.start, comment.end, "keeper")


def _self_contained(text: str, layout: Layout) -> Iterator[Span]:
    for found in _LINK_COMMENT.finditer(text):
        yield _around(found, found.lastindex or 0, "comment")
    for found in _CLASSED.finditer(text):
        if labels.names_a_note(found[2]):
            yield _around(found, 1, "keeper")


def _paired(text: str, layout: Layout) -> Iterator[Span]:
    for opening, closing, form in _PAIRS:
        opened = None
        for mark in re.finditer(f"({opening})|{closing}", text):
            if mark[1]:
                opened = opened or mark
            elif opened:
                yield Span(opened.start(), mark.end(), (opened.end(), mark.start()), form)
                opened = None
        if opened:
            yield layout.unclosed(opened.start(), opened.end(), form)


def _tagged(text: str, layout: Layout) -> Iterator[Span]:
    """HTML, forums' `[spoiler]`, site generators' `{% comment %}`, and Logseq's blocks."""
    for syntax in _TAGS:
        stacks: dict[str, list[_Opened]] = defaultdict(list)
        for tag in syntax.finditer(text):
            name = tag["name"].lower()
            if tag["end"]:
                yield from _close(stacks[name], tag)
            elif name not in _EMPTY_TAGS:
                stacks[name].append(_Opened(*tag.span(), _hidden_by(tag)))
        for name, stack in stacks.items():
            # Without its end, `[GM]` is a label, and `[secret door]` is prose.
            if syntax is not _TAGS[1] or name in ("spoiler", "hide"):
                yield from _left_open(stack, layout)


def _hidden_by(tag: re.Match[str]) -> Form | None:
    name, rest = tag["name"].lower(), tag["rest"]
    if name in _HIDING_TAGS or _is_unseen(name + rest):
        return "spoiler"
    if labels.names_a_note(f"{name} {_NOT_A_NAME.sub('', rest)}".strip()):
        return "spoiler" if "spoiler" in tag[0] else "keeper"
    if name in ("table", "fieldset", "dl") and (title := _CAPTION.match(tag.string, tag.end())):
        return "keeper" if labels.column_label(_ANY_TAG.sub("", title[2])) else None
    is_box = name in ("div", "section", "blockquote", "hint")
    return "keeper" if is_box and _opens_with_label(tag.string, tag.end()) else None


def _is_unseen(tag: str) -> bool:
    if _HIDING_STYLE.search(tag) or (_WHITE.search(tag) and "background" not in tag):
        return True
    return bool((style := _STYLE.search(tag)) and styles.hides(style[1]))


def _opens_with_label(text: str, at: int) -> bool:
    line = _ANY_TAG.sub("**", text[at : at + 200].lstrip().partition("\n")[0])
    return bool(labels.leading_label(line) or labels.lone_label(line))


def _in_colons(text: str, layout: Layout) -> Iterator[Span]:
    """From `::: secret` to `:::`."""
    stack: list[_Opened] = []
    for mark in _COLONS.finditer(text):
        if name := mark["name"].strip(": \t"):
            hides = labels.names_a_note(name) or name.startswith("details")
            hides = hides or _opens_with_label(text, mark.end())
            stack.append(_Opened(mark.start(), mark.start("name"), "keeper" if hides else None))
        else:
            yield from _close(stack, mark)
    yield from _left_open(stack, layout)


def _in_braces(text: str, layout: Layout) -> Iterator[Span]:
    """The Homebrewery's `{{note …}}`, and the comments of templates."""
    stack: list[_Opened] = []
    for mark in _BRACES.finditer(text):
        if (name := mark["name"]) is None:
            yield from _close(stack, mark)
            continue
        is_note = {"//", "!", "note", "comment"} & {*re.split("[,:]", name.lower())}
        hides = is_note or (labels.names_a_note(name) and not text.startswith("}", mark.end()))
        stack.append(_Opened(*mark.span(), "comment" if hides else None))
    yield from _left_open(stack, layout)


def _in_bars(text: str, layout: Layout) -> Iterator[Span]:
    """In a table's row, two bars may be an empty cell."""
    lines = text.split("\n")
    for n, line in enumerate(lines):
        if "||" in line and _TABLE_ROW.match(line):
            lines[n], at = gaps(line), layout.starts[n]
            for found in _SPOILER_IN_ROW.finditer(text, at, at + len(line)):
                yield _around(found, 1, "spoiler")
    yield from _between_twins("\n".join(lines), "||", "spoiler", layout)


def _in_brackets(text: str, layout: Layout) -> Iterator[Span]:
    stacks: dict[int, list[_Opened]] = defaultdict(list)
    last: dict[int, _Opened] = {}  # The paragraph's latest note, which `a)` may have closed early.
    for mark in _BRACKET.finditer(text):
        if (shape := _SHAPE.get(mark[0])) is None:
            last.clear()
        elif mark[0] in "(（[［【〔{<":
            stacks[shape].append(_aside(text, mark.start()))
        elif stack := stacks[shape] or ([last[shape]] if shape in last else []):
            if not stack[-1].form and labels.ends_in_warning(text, stack[-1].words, mark.start()):
                stack[-1] = stack[-1]._replace(form="keeper")
            if stack[-1].form:
                last[shape] = stack[-1]
            for span in _close(stack, mark):
                # A bracket in a later section is not this one's.
                unclosed = layout.unclosed(span.start, span.words[0], span.form)
                yield span if span.end <= unclosed.end else unclosed
    for stack in stacks.values():
        yield from _left_open(stack, layout)


def _aside(text: str, at: int) -> _Opened:
    """A label that fills its brackets, as `[GM]` does, is for the words outside them."""
    label = labels.leading_label(text, at + 1)
    if label and not _BRACKET.search(text, at + 1, label.start) and text[at + 1] != "/":
        closes = label.divider[0] in ")）]】〕" or text[label.end : label.end + 1] in ")）]】〕"
        return _Opened(at, label.end, None if closes else label.form)
    is_addressed = text[at] != "<" and labels.addresses_keeper(text, at + 1)
    return _Opened(at, at + 1, "keeper" if is_addressed else None)


def _close(stack: list[_Opened], mark: re.Match[str]) -> Iterator[Span]:
    if stack and (opened := stack.pop()).form:
        yield Span(opened.start, mark.end(), (opened.words, mark.start()), opened.form)


def _left_open(stack: list[_Opened], layout: Layout) -> Iterator[Span]:
    return (layout.unclosed(each.start, each.words, each.form) for each in stack if each.form)
