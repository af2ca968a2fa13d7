"""Questions and findings on the command line, in the operator's language."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import typer

from bot.program_name import program_name
from bot.settings import Settings
from core.locales import Refusal, language_of, plain
from core.messages import printable

Level = Literal["ok", "off", "warning", "fault"]

_MARKS = {
    "ok": ("✓", "green"),
    "off": ("-", None),
    "warning": ("!", "yellow"),
    "fault": ("✗", "red"),
}


class Finding:
    """What a check found. The words of a warning or a fault include its cure."""

    def __init__(self, level: Level, key: str, /, **values: object) -> None:
        self.level, self.key, self.values = level, key, values


def fault(refusal: Refusal) -> Finding:
    return Finding("fault", refusal.key, **refusal.values)


def language_for(settings: Settings | None) -> str:
    """The one in the settings or, failing that, the system's."""
    if settings and settings.game.lang:
        return settings.game.lang
    names = ("TALEKEEPER_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    locale = next(filter(None, map(os.environ.get, names)), "")
    return language_of(locale.partition(".")[0]) or "en"


@dataclass(frozen=True)
class Asker:
    """What it says is named by locale keys."""

    lang: str

    def words(self, key: str, /, **values: object) -> str:
        return plain(self.lang, key, program=program_name(), **values)

    def say(self, key: str, /, **values: object) -> None:
        typer.echo(self.words(key, **values))

    def heading(self, key: str) -> None:
        typer.secho("\n" + self.words(key), bold=True)

    def report(self, *findings: Finding) -> bool:
        """Print them. False if one is a fault."""
        for each in findings:
            mark, colour = _MARKS[each.level]
            first, *cure = printable(self.words(each.key, **each.values)).splitlines()
            typer.echo("\n    ".join([f"  {typer.style(mark, colour, bold=True)} {first}", *cure]))
        return all(each.level != "fault" for each in findings)

    def text(self, key: str, default: str = "", *, secret: bool = False) -> str:
        hidden = secret and sys.stdin.isatty()  # Hiding reads the terminal itself, not a pipe.
        typed: str = typer.prompt(
            self.words(key), default, hide_input=hidden, show_default=bool(default) and not secret
        )
        return typed.strip().strip("\"'“”")

    def choice(self, labels: Sequence[str], default: int = 0) -> int:
        for number, label in enumerate(labels, 1):
            typer.echo(f"  {number}. {label}")
        while True:
            typed = self.text("setup.choose", str(default + 1)).rstrip(".").casefold()
            for index, label in enumerate(labels):
                if typed == label.casefold() or (typed.isdecimal() and int(typed) == index + 1):
                    return index
            self.say("setup.choose_how", most=len(labels))

    def one_of(self, *keys: str, default: int = 0) -> str:
        return keys[self.choice([self.words(key) for key in keys], default)]
