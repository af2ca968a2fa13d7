"""What a shelf's files mean: seeds, cards, lorebooks and rule packs."""

import json
from collections.abc import Collection, Container, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from core.content.cards.casting import with_lore
from core.content.cards.opening import open_book, open_card, story_of
from core.content.cards.shelf_forms import CastCard, Lorebook
from core.content.importing.result import Files, Slot
from core.content.rule_packs import pack_from_text
from core.content.seeds.seed_file import seed_from_text
from core.locales import Refusal
from core.locales.languages import base_of, is_built_in, tag_of
from core.rules import Pack
from core.world.seed import Seed


def translates(file: str, beside: Container[str]) -> str | None:
    """`es` for `inn.es.md`. Many codes are words, so `dr.no.md` is one only beside `dr.md`."""
    name, _, code = file.removesuffix(".md").rpartition(".")
    if not (name and file.endswith(".md")):
        return None
    return code if is_built_in(code) or (f"{name}.md" in beside and tag_of(code) == code) else None


def is_seed_file(name: str, beside: Container[str]) -> bool:
    return name.endswith(".md") and not translates(name, beside)


def translations(name: str, beside: Collection[str]) -> list[str]:
    """The languages into which these files translate a seed."""
    own = (file for file in beside if file.removesuffix(".md").rpartition(".")[0] == name)
    return sorted(filter(None, (translates(file, beside) for file in own)))


def seed_files(files: Files) -> set[str]:
    return {name for kind, name in files if kind == "seed"}


def story_names(files: Files) -> list[str]:
    """Its seeds, and its cards, each of which is a story too."""
    beside = seed_files(files)
    return [
        name.rpartition(".")[0]
        for kind, name in files
        if kind == "card" or (kind == "seed" and is_seed_file(name, beside))
    ]


def shelved_seed(files: Files, name: str, lang: str) -> Seed:
    """A lorebook of the same name, on the same shelf, is part of it."""
    lang = lang if Slot("seed", f"{name}.{lang}.md") in files else base_of(lang)
    main, words = (files.get(Slot("seed", f"{name}.{end}")) for end in ("md", f"{lang}.md"))
    if main is None:
        data = files[Slot("card", f"{name}.json")]
        return story_of(data, _linked_book(files, name, open_card(data)), name, lang)
    translation = words.decode() if words else None
    seed = seed_from_text(name, main.decode(), lang, translation, shelved_title(files, name))
    return with_lore(seed, book) if (book := shelved_book(files, name)) else seed


def shelved_title(files: Files, name: str) -> str | None:
    data = files.get(Slot("seed", f"{name}.json"))
    return json.loads(data)["title"] if data else None


def shelved_card(files: Files, name: str) -> CastCard | None:
    if (data := files.get(Slot("card", f"{name}.json"))) is None:
        return None
    card = open_card(data)
    book = _linked_book(files, name, card)
    return card.but(lore=open_book(book).lore) if book else card


def _linked_book(files: Files, name: str, card: CastCard) -> bytes | None:
    return None if card.lore else files.get(Slot("lore", f"{card.linked_lore or name}.json"))


def shelved_book(files: Files, name: str) -> Lorebook | None:
    data = files.get(Slot("lore", f"{name}.json"))
    return open_book(data) if data else None


class ShelvedPacks(Mapping[str, Pack]):
    """By id. A full shelf takes seconds to read, so each is read only when it is asked for.

    One that was sound for the version that shelved it, and is not now, is refused then.
    """

    def __init__(self, files: Files) -> None:
        self._files = {
            name.rpartition(".")[0]: (name, data)
            for (kind, name), data in files.items()
            if kind == "rules"
        }

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)

    def __contains__(self, id: object) -> bool:
        return id in self._files

    def __getitem__(self, id: str) -> Pack:
        if isinstance(read := _read_pack(*self._files[id]), Refusal):
            raise read.with_traceback(None)
        return read


@lru_cache(maxsize=128)
def _read_pack(name: str, data: bytes) -> Pack | Refusal:
    try:
        return pack_from_text(name, data.decode())
    except Refusal as refusal:  # Finding that again would take as long.
        return refusal


def sound_packs(packs: Mapping[str, Pack], most: int | None = None) -> dict[str, Pack]:
    """Those that can be read, of the first `most`."""
    sound = {}
    for id in islice(packs, most):
        with suppress(Refusal):
            sound[id] = packs[id]
    return sound


def shelved_packs(files: Files) -> dict[str, Pack]:
    return sound_packs(ShelvedPacks(files))


def media_of(seed: Seed) -> list[str]:
    named = (
        *(npc.portrait for npc in seed.npcs.values()),
        *(place.picture for place in seed.places.values()),
        *(cue.audio for cue in seed.cues.values()),
    )
    return [*dict.fromkeys(filter(None, named))]


def with_house_models(seed: Seed) -> Seed:
    """Only the operator chooses which models their key pays for."""
    return seed.but(npcs={id: npc.but(model=None) for id, npc in seed.npcs.items()})
