"""A table of another bot's commands, each with ours for it or with what to do instead."""

import re
from collections.abc import Mapping

from core.commands.parsing import MAX_ACTION
from core.locales import Refusal


class Phrasebook:
    r"""The first pattern that fits the whole line counts.

    Its answer is a command, in which `\1` is the first group, or else a key in `habits.yaml`.
    """

    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = {re.compile(each, re.I | re.S): ours for each, ours in answers.items()}

    def answer(self, line: str) -> str | Refusal | None:
        """`line` comes without its prefix."""
        line = " ".join(line.split()) if "\n" not in line else line.strip()
        for pattern, ours in self.answers.items() if len(line) <= MAX_ACTION else ():
            if found := pattern.fullmatch(line):
                return found.expand(ours) if ours[0] in "/." else Refusal(f"habits.{ours}")
        return None
