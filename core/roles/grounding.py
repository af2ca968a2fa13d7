"""Whether an action has anything to do with a secret or a move, which a small model cannot tell."""

from collections.abc import Iterable

from core.locales.languages import is_built_in, needs_translating
from core.messages.words import has_chinese
from core.recall.terms import terms
from core.world.state import World


def seeks(world: World, action: str, secret: str) -> bool:
    """It must share a word with the secret or its hint, so following a hint always works."""
    hidden = world.seed.secrets[secret]
    if not hidden.hint or _is_foreign(world, action, hidden.hint):
        # There may be no word that the player could know to use, so a second try is enough.
        return secret in world.hinted or _touches(world, action, [hidden.text])
    return _touches(world, action, [hidden.text, hidden.hint])


def resembles(world: World, action: str, move: str) -> bool:
    authored = world.seed.moves.get(move)
    if authored is None or _is_foreign(world, action, authored.label):
        return True
    said = _telling_terms(world, [action])
    return not said.isdisjoint(_telling_terms(world, [authored.label, *authored.keywords]))


def _is_foreign(world: World, action: str, written: str) -> bool:
    if is_built_in(world.lang) and is_built_in(world.seed.lang):
        return has_chinese(action) != has_chinese(written)
    return needs_translating(world.seed.lang, world.lang)


def _touches(world: World, action: str, texts: Iterable[str]) -> bool:
    """To address someone by name is not to ask about their secret."""
    names = [npc.name for npc in world.npcs.values()]
    said, hidden = _telling_terms(world, [action]), _telling_terms(world, texts)
    return bool(said & hidden - _telling_terms(world, names))


def _telling_terms(world: World, texts: Iterable[str]) -> set[str]:
    # One Chinese character is in too many words to mean much.
    return {term for text in texts for term in terms(text, world.lang) if len(term) > 1}
