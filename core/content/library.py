"""The content on offer: what is bundled, the operator's own, and what people have imported."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from threading import Lock
from typing import NamedTuple, Self

from cachetools import LRUCache

from core.content import shelved
from core.content.cards.shelf_forms import CastCard, Lorebook
from core.content.dropped import DroppedFiles
from core.content.importing.result import Files, slug
from core.content.seeds.seed_file import read_seed, read_text
from core.content.yaml_text import read_yaml
from core.locales import LANGUAGES, Refusal
from core.locales.languages import base_of
from core.world.seed import Secret, Seed, Translation

DEFAULT_SEED = "cyberpunk"

_ORIGINAL = ""  # As a language, it has no translation.
_REMEMBERED_READINGS = 128
_OWN_FILES = 0  # The operator's seeds, among the marks of the shelves that have been read.

Reader = Callable[[str], Seed]
"""Gives one seed in a language."""


class Listing(NamedTuple):
    name: str
    title: str
    blurb: str


class Library:
    """Files are looked at whenever they are asked for, so an edited seed needs no restart."""

    def __init__(self, folder: Path | None = None, extra: Sequence[Path] = ()) -> None:
        self._folder = folder
        self._extra = [file for file in extra if file.suffix == ".md"]
        self.dropped = DroppedFiles(folder, extra)
        self._installed: Files = {}
        self._imported: Sequence[Files] = ()
        self._read_before: LRUCache[int, None] = LRUCache(_REMEMBERED_READINGS)
        self._lock = Lock()  # `prepare` runs in a thread, and the cache is not thread-safe.

    def over(self, installed: Files, *imported: Files) -> Self:
        """With the operator's shelf and other people's. Of two with one name, the later counts."""
        wider = copy(self)
        wider._installed, wider._imported = installed, imported
        return wider

    @property
    def is_ready(self) -> bool:
        """If not, `prepare` should be run off the event loop before it is searched."""
        if self.dropped.has_changed:
            return False
        with self._lock:
            return self._shelf_marks() <= self._read_before.keys()

    def prepare(self) -> None:
        self.dropped.refresh()
        self.spellings()
        with self._lock:
            self._read_before.update(dict.fromkeys(self._shelf_marks()))

    def names(self) -> list[str]:
        return sorted(self._readers())

    def read(self, name: str, lang: str) -> Seed:
        return self._readers()[name](lang)

    def read_for_play(self, name: str, lang: str) -> Seed:
        """With what the Screen needs of its other languages.

        A table can change its language, and a model can write in one that it was not asked for.
        """
        seed, translations = self.read(name, lang), {}
        for each in (_ORIGINAL, "en", "zh"):
            with suppress(Refusal):  # A faulty translation keeps nobody from the original.
                if (version := self.read(name, each)).lang != seed.lang:
                    translations[version.lang] = _as_translation(version)
        return seed.but(translations=tuple(translations.values()))

    def playable(self, lang: str) -> Iterator[Seed]:
        """A faulty file is passed over here, and explained when it is asked for by name."""
        for _, read in sorted(self._readers().items()):
            with suppress(Refusal):
                yield read(lang)

    def listed(self, lang: str) -> Iterator[Listing]:
        """The same, as a menu shows them, which for the bundled ones is far quicker."""
        for name, read in sorted(self._readers().items()):
            if read is _bundled().get(name):
                yield _bundled_listing(name, base_of(lang))
                continue
            with suppress(Refusal):
                seed = read(lang)
                yield Listing(seed.name, seed.title, seed.blurb)

    def by_stem(self, wanted: str) -> str | None:
        wanted = wanted.casefold().removesuffix(".md")
        return next((name for name in self.names() if name.casefold() == wanted), None)

    def is_shelved(self, name: str) -> bool:
        return any(name in shelved.story_names(shelf) for shelf in self._shelves)

    def folder_of(self, name: str) -> Path | None:
        """Where the seed of this name lies, if it is a file of the operator's."""
        if file := next((each for each in self._extra if each.stem == name), None):
            return file.parent
        is_imported = any(name in shelved.story_names(shelf) for shelf in self._imported)
        return None if is_imported else self._folder

    def find(self, wanted: str) -> str | None:
        """The name of the seed with this file stem or title, in any letter case."""
        found = self.by_stem(wanted) or self.spellings().get(wanted.casefold())
        return found or self.by_stem(self.dropped.name_in(wanted) or slug(wanted))

    def spellings(self) -> dict[str, str]:
        """Each stem and title, in lower case, with its seed's name."""
        titles = {s.title.casefold(): s.name for lang in LANGUAGES for s in self.listed(lang)}
        return titles | {name.casefold(): name for name in self.names()}

    def card(self, wanted: str) -> CastCard | Lorebook | None:
        """A card or else a lorebook, by its name or its file's."""
        name = slug(wanted)
        name = name if name in self.card_names() else self.dropped.name_in(wanted) or name
        for shelf in reversed(self._shelves):
            if found := shelved.shelved_card(shelf, name) or shelved.shelved_book(shelf, name):
                return self.linked(found)
        return None

    def story_card(self, name: str) -> CastCard | None:
        """The card that the story of this name is made from, if it is."""
        reader = self._readers().get(name)
        if isinstance(reader, _Shelved) and ("seed", f"{name}.md") not in reader.shelf:
            return shelved.shelved_card(reader.shelf, name)
        return None

    def linked(self, card: Lorebook) -> Lorebook:
        """With the lorebook that it names but does not hold, if a shelf has that."""
        name = card.linked_lore if isinstance(card, CastCard) and not card.lore else ""
        books = (shelved.shelved_book(shelf, name) for shelf in reversed(self._shelves))
        return next((card.but(lore=book.lore) for book in books if book), card)

    def card_names(self) -> list[str]:
        slots = (slot for shelf in self._shelves for slot in shelf)
        return sorted({name.removesuffix(".json") for k, name in slots if k in ("card", "lore")})

    @property
    def _shelves(self) -> list[Files]:
        return [self._installed, self.dropped.files, *self._imported]

    def _shelf_marks(self) -> set[int]:
        shelves = filter(None, (self._installed, *self._imported))
        marks = {hash(frozenset(each.items())) for each in shelves}
        return marks | {_OWN_FILES} if self._folder or self._extra else marks

    def _readers(self) -> dict[str, Reader]:
        readers = _bundled() | _on_shelf(self._installed) | _on_shelf(self.dropped.files)
        readers |= _in_folder(self._folder) if self._folder else {}
        for shelf in self._imported:
            readers |= _on_shelf(shelf, is_trusted=False)
        return readers | {f.stem: partial(read_seed, f.parent, f.stem) for f in self._extra}


def _as_translation(seed: Seed) -> Translation:
    return Translation(
        lang=seed.lang,
        secrets={id: Secret(text=s.text, tells=s.tells) for id, s in seed.secrets.items()},
        hidden=(
            *(section.text for section in seed.hidden_sections),
            *(npc.truth for npc in seed.npcs.values()),
        ),
        public=tuple(section.text for section in seed.sections if section.topic),
    )


@cache
def _bundled() -> dict[str, Reader]:
    return _in_folder(files("seeds"))


@lru_cache(maxsize=256)
def _bundled_listing(name: str, lang: str) -> Listing:
    """Each of these files has its title and blurb before its first blank line."""
    translation = files("seeds") / f"{name}.{lang}.md"
    text = read_text(translation if translation.is_file() else files("seeds") / f"{name}.md")
    head = read_yaml(text.partition("\n\n")[0]).data
    return Listing(name, head["title"], head["blurb"])


def _in_folder(folder: Traversable) -> dict[str, Reader]:
    beside = {each.name for each in folder.iterdir()}
    names = (file.removesuffix(".md") for file in beside if shelved.is_seed_file(file, beside))
    return {name: partial(read_seed, folder, name) for name in names if name.lower() != "readme"}


@dataclass(frozen=True)
class _Shelved:
    shelf: Files
    name: str
    is_trusted: bool

    def __call__(self, lang: str) -> Seed:
        seed = shelved.shelved_seed(self.shelf, self.name, lang)
        return seed if self.is_trusted else shelved.with_house_models(seed)


def _on_shelf(shelf: Files, is_trusted: bool = True) -> dict[str, Reader]:
    return {name: _Shelved(shelf, name, is_trusted) for name in shelved.story_names(shelf)}
