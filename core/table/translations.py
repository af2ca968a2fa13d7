"""Shows an author's clues, hints and ending in the table's language, once they are translated."""

from collections.abc import Iterable
from hashlib import sha256

from core.store.records import Game
from core.world.news import News
from core.world.views import Described, View


def key_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def translated(game: Game, text: str) -> str:
    return game.translations.get(key_of(text)) or text


def translated_news(game: Game, items: Iterable[News]) -> tuple[News, ...]:
    return tuple(
        each.but(text=translated(game, each.text)) if each.kind in ("clue", "hint") else each
        for each in items
    )


def translated_view(game: Game, seen: View) -> View:
    if not game.translations:
        return seen
    ending = seen.ending and Described(
        name=translated(game, seen.ending.name), about=translated(game, seen.ending.about)
    )
    return seen.but(
        clues=tuple(translated(game, each) for each in seen.clues),
        hints=tuple(translated(game, each) for each in seen.hints),
        ending=ending,
    )
