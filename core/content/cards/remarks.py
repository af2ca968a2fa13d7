"""What to tell whoever imports a card: how often each thing was met, and where."""

from collections import Counter, defaultdict

from core.content.importing.result import ImportResult, ReportLine
from core.content.markdown import HiddenNote
from core.messages.shortening import first_few

_MAX_PLACES = 8
_MAX_NOTES = 1000


class Remarks:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._places: dict[str, dict[str, None]] = defaultdict(dict)
        self._hidden: list[HiddenNote] = []

    def add(self, key: str, place: str = "", count: int = 1) -> None:
        """A `key` that begins `left_` is of something skipped."""
        if count > 0:
            self._counts[key] += count
            if place and len(self._places[key]) <= _MAX_PLACES:
                self._places[key][place] = None

    def hide(self, place: str, note: str) -> None:
        self.add("took_notes")  # Even where it stands is for the importer alone.
        if len(self._hidden) < _MAX_NOTES:
            self._hidden.append(HiddenNote(range(0), place, "keeper", note))

    def report_in(self, result: ImportResult, file: str) -> None:
        result.hidden += ((file, note) for note in self._hidden)
        for key, count in self._counts.items():
            line, places = ReportLine(key, count=count), [*self._places[key]]
            if places:
                named = first_few(places, _MAX_PLACES)
                line = ReportLine("placed", what=line, places=named)
            (result.skipped if key.startswith("left_") else result.taken).append(line)
