"""Writes commands.md from the commands' declarations. Run it with `make docs`."""

from collections.abc import Iterator
from pathlib import Path

from core.commands.console import ACTIONS
from core.commands.declaration import Command
from core.commands.registry import COMMANDS, ROLES
from core.locales import plain

PAGE = Path(__file__).with_name("reference") / "commands.md"

INTRO = """\
<!-- Made by `make docs`, from core/commands and core/locales. -->
# Commands

One set on every platform. As text, `/newgame seed:cyberpunk` and `/newgame cyberpunk` are the same.
An option in brackets may be left out. [Checks and sheets](sheets.md) has the dot commands.
"""


def reference() -> str:
    return "\n".join(_lines()) + "\n"


def _lines() -> Iterator[str]:
    yield INTRO.rstrip()
    roles = {
        role: (*commands, COMMANDS["help"]) if role == "player" else commands
        for role, commands in ROLES.items()
    }
    for role, commands in roles.items():
        yield from ("", f"## {plain('en', f'commands.role_{role}')}", "")
        yield from ("| Command | Job | Options |", "|---|---|---|")
        yield from (_row(each) for each in commands if each.listed)
    yield from ("", "## The keeper's console", "", "| Command | What follows |", "|---|---|")
    yield from (
        f"| `/gm {name}` | {_cell(plain('en', f'console.help_{name}'))} |" for name in ACTIONS
    )


def _row(command: Command) -> str:
    options = (f"`{o.name}`: {command.option_description(o, 'en')}" for o in command.options)
    job, given = _cell(command.description("en")), _cell("<br>".join(options))
    return f"| `{command.usage}` | {job} | {given} |"


def _cell(text: str) -> str:
    return text.replace("|", "\\|")


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
