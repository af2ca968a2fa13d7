"""Deck files, and a draw from each that is taken."""

from core.content.importing.deck_files import read_deck
from core.decks import Deck, draw
from tests.fuzz.mutations import mutated
from tests.habits.test_decks import FILES


async def fuzz(run):
    for rng in run.cases(15):
        name = rng.choice([*FILES])
        text = mutated(rng, [FILES[name]])
        with run.trying((name, text)):
            read = read_deck(name, text.encode(errors="replace"))
            for deck in map(Deck.model_validate_json, read.files.values() if read else ()):
                draw([deck], rng.choice(deck.shown), 3, rng, "Ann")
