"""A log laid out for reading, in a form that each kind of file is written from."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

from core.locales import plain
from core.messages.spans import Span, spans
from core.store.logs import TYPED, LineKind, LogLine

# Each is readable on white. The first is quiet, since it is mostly the keeper's.
_COLOURS = (
    *("85460F", "1559B7", "1B7331", "B3261E", "8E2FB0", "00707A"),
    *("B5176B", "5F6B00", "4B45C6", "6B5B4E", "3E6078", "7D1F4B"),
)
_UNFIT = re.compile("[\ufffe\uffff]")  # XML has no such characters.


class Speaker(NamedTuple):
    name: str
    player: str  # Empty for an NPC, and for someone who goes by their own name.
    colour: str  # In hex.


class Entry(NamedTuple):
    time: str
    kind: LineKind
    speaker: Speaker | None  # Of a roll, whoever made it. Its text names them.
    spans: Sequence[Span]

    @property
    def is_spoken(self) -> bool:
        return self.speaker is not None and self.kind in (*TYPED, "narration", "speech")


@dataclass(frozen=True)
class Script:
    title: str
    lang: str
    cast: Sequence[Speaker]
    days: Sequence[tuple[str, Sequence[Entry]]]

    def word(self, key: str, **values: object) -> str:
        return plain(self.lang, f"logs.{key}", **values)

    @property
    def summary(self) -> str:
        dates = " – ".join(dict.fromkeys((self.days[0][0], self.days[-1][0])))
        count = sum(len(entries) for _, entries in self.days)
        return self.word("summary", dates=dates, lines=counted(self.lang, count))

    def billing(self, speaker: Speaker) -> str:
        name, player, _ = speaker
        return self.word("played_by", name=name, player=player) if player else name


def script_of(
    title: str, lang: str, lines: Sequence[LogLine], mask: Callable[[str], str]
) -> Script:
    """`mask` hides the operator's blocked words, which no filter would find inside a file."""
    cast: dict[tuple[str | None, str], Speaker] = {}

    def shown(text: str) -> str:
        return _UNFIT.sub("", mask(text))

    def speaker(line: LogLine) -> Speaker | None:
        if not line.name or line.kind in ("story", "event", "ending"):
            return None
        is_npc = line.kind == "speech"
        player = "" if is_npc or line.player == line.name else line.player
        new = Speaker(shown(line.name), shown(player), _COLOURS[len(cast) % len(_COLOURS)])
        return cast.setdefault((None if is_npc else line.person, line.name), new)

    def entry(line: LogLine) -> Entry:
        parts = [Span(line.text)] if line.kind in TYPED else spans(mask(line.text))
        parts = [each._replace(text=shown(each.text)) for each in parts]
        return Entry(f"{_when(line):%H:%M}", line.kind, speaker(line), parts)

    by_day = groupby(lines, key=lambda line: str(_when(line).date()))
    days = [(day, [*map(entry, each)]) for day, each in by_day]
    return Script(shown(title), lang, [*cast.values()], days)


def counted(lang: str, lines: int) -> str:
    return plain(lang, "logs.one_line" if lines == 1 else "logs.lines", count=lines)


def _when(line: LogLine) -> datetime:
    return datetime.fromtimestamp(line.at, UTC)
