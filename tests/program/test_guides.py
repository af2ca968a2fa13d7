"""Plays the manual's examples, with no model. Each is a fenced block of the kind `chat`:

    ```chat dice=17
    Ann> /roll 1d20         Typed in a group. `Ann (DM)>` is in private, `Ann (admin)>` by an admin.
    Ann rolls 1d20: 17      Some lines of the reply, in order. `…` stands for any words.
    Ann> [Attack]           A button is pressed.
    (DM) The truth is…      A line that is sent in private.
    [Dodge] [Flee]          Some of the buttons that are offered.
    ```

`dice` are the faces that come up. A block goes on from the one before, unless it is marked `new`.
"""

import re

import pytest

from core.messages import Mention, Venue
from core.messages.spans import as_plain, spans
from tests.doubles.club import DM
from tests.doubles.program import ROOT

BLOCK = re.compile(r"^```chat(.*)\n((?s:.*?))^```", re.MULTILINE)
TYPED = re.compile(r"^(\w+)(?: \((DM|私聊|admin|管理员)\))?> (.+)\n", re.MULTILINE)
PRIVATE = {"en": "DM", "zh": "私聊"}


def sittings():
    """Each run of blocks that begins with an empty database."""
    for page in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]):
        name, runs = page.relative_to(ROOT).as_posix(), []
        for options, text in BLOCK.findall(page.read_text("utf-8")):
            if "new" in options or not runs:
                runs.append([])
            runs[-1].append(([int(face) for face in re.findall(r"\d+", options)], text))
        lang = "zh" if re.search(r"\bzh\b", name) else "en"
        yield from (pytest.param(blocks, lang, id=name) for blocks in runs)


async def send(club, who, how, typed):
    if how in PRIVATE.values():
        fields = {"chat": DM}
    else:
        here = Mention(kind="channel", id="table", name="#table")
        named = [Mention(kind="person", id=n, name=n) for n in re.findall(r"@(\w+)", typed)]
        fields = {"venue": Venue(id="1", channel=here), "admin": bool(how), "mentions": named}
    if pressed := re.fullmatch(r"\[(.+)]", typed):
        return await club.say(who, press=club.heard.button(pressed[1]).id, **fields)
    return await club.say(who, typed, **fields)


def lines_of(reply, how, lang):
    for output in reply:
        mark = f"({PRIVATE[lang]}) " if output.to.private and how != PRIVATE[lang] else ""
        yield from (mark + line for line in as_plain(spans(output.text)).splitlines())
        yield " ".join(f"[{button.label}]" for button in output.buttons)


def fits(shown, line):
    if shown.startswith("[") and shown.endswith("]"):
        shown = "…" + shown.replace("] [", "]…[") + "…"
    return re.fullmatch(".*".join(re.escape(part.strip()) for part in shown.split("…")), line)


@pytest.mark.parametrize(("blocks", "lang"), list(sittings()))
async def test_an_example_plays_as_it_is_shown(open_club, blocks, lang):
    club = await open_club(seeds=None, lang=lang, round_quiet=60)
    for dice, text in blocks:
        club.rolls(*dice)
        before, *rest = TYPED.split(text)
        assert not before, "A block begins with something typed"
        for who, how, typed, shown in zip(*[iter(rest)] * 4, strict=True):
            reply = await send(club, who, how, typed)
            lines = list(lines_of(reply, how, lang))
            report = "\n".join([f"The reply to {typed!r} is:", *lines])
            assert shown.strip() or "error" not in reply.kinds, report
            unread = iter(lines)
            for each in filter(None, shown.splitlines()):
                assert any(fits(each, line) for line in unread), f"No {each!r}. {report}"
        assert not club.dice.next, "Some of the dice were never rolled"
