"""The story so far as plain text, in which nobody's words can become markup."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from core.locales import plain
from core.memory import chapters
from core.messages import printable
from core.messages.spans import as_plain, spans
from core.store import notes
from core.store.notes import Note
from core.store.records import Turn
from core.world.turn import Brief
from core.world.views import View

_CHAPTER_TOKENS = 2000
_BLANK_LINES = re.compile(r"\n\s*\n|\n")


@dataclass(frozen=True)
class Transcript:
    seen: View  # The reader's own, so that it holds only what they know.
    characters: Collection[str]  # Those whose private scenes they may read.
    told: Sequence[Note]  # On the way to the head.
    turns: Mapping[str, str]

    @property
    def tellings(self) -> list[Note]:
        """A private scene is noted for each of its characters, and is given once."""
        scenes = {*map(notes.scenes_of, self.characters)}
        once = {
            (each.entry, each.text) if each.topic in scenes else n: each
            for n, each in enumerate(self.told)
            if each.topic in (notes.STORY, notes.DICE, *scenes)
        }
        return sorted(once.values(), key=lambda each: each.turn)

    def text(self) -> str:
        title = " ".join(self.seen.title.split())
        parts = [f"{title}\n{'=' * 40}", *self._story(), *self._known(), *self._earlier()]
        return printable("\n\n".join(filter(None, parts))).replace("\u2060", "") + "\n"

    def _story(self) -> Iterator[str]:
        by_entry: dict[str, list[Note]] = defaultdict(list)
        for note in self.tellings:
            by_entry[note.entry].append(note)
        for entry, told in by_entry.items():
            turn = Turn.model_validate_json(self.turns[entry]) if entry in self.turns else None
            if turn and (telling := _telling_of(turn, told)):
                told.remove(telling)
                yield self._heading(
                    "private_turn" if turn.plan.scene else "turn", turn=telling.turn
                )
                lines = _BLANK_LINES.split(telling.text)
                acted = sum(line.startswith("> ") for line in lines)
                yield from (*lines[:acted], "\n".join(_dice(turn.brief)), *lines[acted:])
            for note in told:
                if note.topic == notes.DICE:
                    yield f"🎲 {as_plain(spans(note.text))}"
                else:
                    yield from _BLANK_LINES.split(note.text)
        if ending := self.seen.ending:
            yield from (self._heading("ending", title=ending.name), ending.about)

    def _known(self) -> Iterator[str]:
        seen = self.seen
        lists: dict[str, Iterable[str]] = {
            "characters": (_pair(each.name, each.about) for each in seen.characters),
            "people": (_pair(each.name, each.about) for each in seen.met),
            "clues": seen.clues,
        }
        for key, items in lists.items():
            if lines := [f"- {' '.join(item.split())}" for item in items]:
                yield from (self._heading(key), "\n".join(lines))

    def _earlier(self) -> Iterator[str]:
        noted = [each for each in self.told if each.topic == notes.CHAPTER]
        for number, chapter in enumerate(chapters.of_notes(noted), 1):
            yield self._heading("earlier", number=number, title=" ".join(chapter.title.split()))
            yield from chapter.gist(_CHAPTER_TOKENS)

    def _heading(self, key: str, **values: object) -> str:
        return f"--- {plain(self.seen.lang, f'exports.heading_{key}', **values)} ---"


def _telling_of(turn: Turn, told: Sequence[Note]) -> Note | None:
    """The rest were said and rolled after it, perhaps by people who could not read it."""
    stories = (each for each in told if each.topic != notes.DICE and turn.phase != "stopped")
    return next((e for e in stories if (e.topic != notes.STORY) == bool(turn.plan.scene)), None)


def _pair(name: str, about: str) -> str:
    return f"{name}: {about}" if about else name


def _dice(brief: Brief | None) -> Iterator[str]:
    """A deed holds only the rolls that were shown."""
    for deed in brief.deeds if brief else ():
        if deed.roll:
            yield f"🎲 {deed.who}: {_unmarked(deed.roll)}"
        yield from (f"🎲 {_unmarked(harm)}" for harm in deed.harm)


def _unmarked(markdown: str) -> str:
    return as_plain(spans(markdown)).replace("\n", " ")
