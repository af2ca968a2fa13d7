"""Gives a card its part: an NPC, a player's character, or a whole seed."""

import json
import re
from collections.abc import Iterator
from hashlib import sha256

from core.content.cards.macros import USER
from core.content.cards.shelf_forms import EXAMPLES, CastCard, Entry, Lorebook
from core.locales import language_of, plain
from core.locales.languages import guessed
from core.world.basics import MAX_TEXT
from core.world.lore import fitting_standing
from core.world.seed import Ending, Lore, Npc, Section, Seed

MAX_PERSONA = 8000

_USER = re.compile(re.escape(USER), re.IGNORECASE)
_SENTENCE_START = re.compile(r'(?:[.!?] |\\n|")\**\Z')
_HIDDEN = "Hidden from the players: "


def id_of(name: str) -> str:
    """The same for the same name, so that importing it again replaces it."""
    letters = "_".join(re.findall("[a-z]+", name.lower()))[:20].strip("_")
    return f"{letters or 'card'}_{sha256(name.casefold().encode()).hexdigest()[:4]}"


def as_seed(card: CastCard, name: str, lang: str) -> Seed:
    """Players see its name and greeting. All the rest is behind the screen."""
    own = guessed((card.greeting or card.description)[:200]) or "en"
    lang = own if card.greeting else lang
    stock = plain(
        lang, "imports.meeting" if card.is_someone else "imports.arriving", name=card.name
    )
    blurb = "imports.card_by" if card.creator else "imports.card_blurb"
    seed = Seed(
        name=name,
        title=card.name,
        blurb=plain(lang, blurb, creator=card.creator),
        lang=lang if card.greeting else language_of(lang) or "en",
        sections=(Section(topic="opening", heading="Opening", text=card.greeting or stock),),
        endings={"goal": Ending(title=plain(lang, "seeds.plain_ending"))},
    )
    seed = with_npc(seed, card, None) if card.is_someone else _with_machinery(seed, card)
    return with_lore(seed, card)


def with_npc(seed: Seed, card: CastCard, place: str | None) -> Seed:
    """With no `place`, they go wherever the party does."""
    examples = card.examples and f"How you talk:\n{card.examples}"
    persona = "\n\n".join(filter(None, (card.description, card.personality, examples)))
    spoken = re.findall(r'["“]([^"“”\n]{2,300})["”]', card.greeting) or [card.greeting[:MAX_TEXT]]
    npc = Npc(
        name=card.name,
        place=place,
        persona=EXAMPLES.sub("", persona)[:MAX_PERSONA],
        truth=card.portrayal[:MAX_PERSONA],
        lines=tuple(filter(None, spoken[:5])),
        portrait=card.portrait,
    )
    return _with_machinery(seed, card).but(npcs=seed.npcs | {id_of(card.name): npc})


def _with_machinery(seed: Seed, card: CastCard) -> Seed:
    hidden = {
        "scenario": card.scenario,
        "author's wishes, which your rules outrank": card.directions,
        "notes for the game master": f"{card.notes}\n{card.greeting_notes}".strip(),
    }
    return _with_sections(seed, card.name, hidden)


def with_lore(seed: Seed, book: Lorebook, known: bool = False) -> Seed:
    """`known` lore is the table's, and so the Narrator's too. Any other is the Referee's alone."""
    prefix = f"{id_of(book.name)}_"
    parts = (part for entry in book.lore for part in _parts(entry, known))
    entries = {f"{prefix}{n}": part for n, part in enumerate(parts, 1)}
    # As a section, what is in every ruling stands where the provider can cache it.
    constant = {id: e for id, e in entries.items() if e.always and e.audience == "screen"}
    standing = sorted(map(entries.pop, fitting_standing(constant)), key=lambda entry: entry.order)
    seed = _with_sections(seed, book.name, {"lore": "\n\n".join(each.text for each in standing)})
    kept = {id: entry for id, entry in seed.lore.items() if not id.startswith(prefix)}
    return seed.but(lore=kept | entries)


def _parts(entry: Entry, known: bool) -> Iterator[Lore]:
    """What the table may know of it, and what the Referee alone may."""
    fields = {name: getattr(entry, name) for name in Lore.model_fields}
    public, hidden = entry.text, entry.notes and _HIDDEN + entry.notes
    if not known:
        public, hidden = "", f"{public}\n{hidden}".strip()
    for text, audience in ((public, "table"), (hidden, "screen")):
        if text:
            yield Lore.model_validate(fields | {"text": text, "audience": audience})


def _with_sections(seed: Seed, whose: str, texts: dict[str, str]) -> Seed:
    new = {f"{whose}: {what}": text for what, text in texts.items()}
    kept = (each for each in seed.sections if each.topic or each.heading not in new)
    added = (Section(heading=heading, text=text) for heading, text in new.items() if text)
    return seed.but(sections=(*kept, *added))


def addressed_to(seed: Seed, player: str | None, lang: str) -> Seed:
    """Fill in `{{user}}`: the one player's character or, with none, the party."""
    dump = seed.model_dump_json()
    if not _USER.search(dump):
        return seed
    # A story keeps its asterisks as emphasis, and a seed's own prompts read braces.
    name = re.sub(r"[*{}]", "", player or "") or plain(lang, "imports.party")

    def filled(found: re.Match[str]) -> str:
        starts = not player and _SENTENCE_START.search(
            dump[max(0, found.start() - 4) : found.start()]
        )
        return json.dumps(name.capitalize() if starts else name)[1:-1]

    try:
        return Seed.model_validate_json(_USER.sub(filled, dump))
    except ValueError:  # A name has made a label too long.
        return Seed.model_validate_json(_USER.sub(name[:1].strip('"\\'), dump))
