"""What is wrong with a file, and where."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from core.locales import Refusal, nearest, plain
from core.messages import Markdown, escape
from core.messages.shortening import first_few

Where = tuple[str | int, ...]
"""A path through YAML, such as `("moves", "search", "when")`."""

_SHOWN_IN_CHAT = 5
_LISTED = 24


@dataclass(frozen=True)
class Fault:
    where: Where
    cause: Refusal  # With its cure.
    line: int = 0
    file: str = ""

    def at(self, file: str, line: int) -> "Fault":
        return replace(self, file=file, line=self.line or line)

    def explained(self, lang: str) -> str:
        path = ".".join(map(str, self.where))
        return f"{path}: {self.cause.plain(lang)}" if path else self.cause.plain(lang)

    def located(self, lang: str) -> str:
        """As compilers print it, so that an editor can jump to the line."""
        return f"{self.file}:{self.line or 1}: {self.explained(lang)}"

    def __str__(self) -> str:
        return self.explained("en")


class Unparsable(Exception):
    """A fault in Markdown or YAML, past which it cannot be read."""

    def __init__(self, cause: Refusal, line: int) -> None:
        super().__init__(cause)
        self.fault = Fault((), cause, line)


class Listed(Refusal):
    """The first few of some faults, as the cause of another refusal."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("faults.more", count=len(faults) - _SHOWN_IN_CHAT)
        self._faults = faults

    def text(self, lang: str) -> Markdown:
        return escape(self.plain(lang))

    def plain(self, lang: str) -> str:
        lines = [
            plain(lang, "faults.on_line", line=each.line, cause=each.explained(lang))
            if each.line
            else each.explained(lang)
            for each in self._faults[:_SHOWN_IN_CHAT]
        ]
        return "\n".join([*lines, super().plain(lang)] if self._faults[_SHOWN_IN_CHAT:] else lines)


class Faulty(Refusal):
    """All the faults of one file. Its own words give the first few, under the string `key`."""

    def __init__(self, key: str, file: str, faults: Sequence[Fault]) -> None:
        super().__init__(key, file=file, cause=Listed(faults))
        self.faults = faults


def unknown(name: object, known: Iterable[object]) -> Refusal:
    """For a name that is not among `known`, with the likeliest cure."""
    name, names = str(name)[:40], [str(each) for each in known]
    if guess := nearest(name, names):
        return Refusal("faults.misspelt", name=name, guess=guess)
    if not names:
        return Refusal("faults.undefined", name=name)
    listed = first_few(names, _LISTED)
    return Refusal("faults.unknown", name=name, known=listed)


def placed(faults: Iterable[Fault], file: str, line_of: Callable[[Where], int]) -> list[Fault]:
    """Each once, with its file and line, in the order of their lines."""
    found = (each.at(file, line_of(each.where)) for each in faults)
    distinct = {(each.line, str(each)): each for each in found}
    return sorted(distinct.values(), key=lambda each: each.line)
