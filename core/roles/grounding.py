"""Whether an action has anything to do with a secret or a move, which a small model cannot tell."""

from collections.abc import Iterable

from core.messages.words import has_chinese
from core.recall.terms import terms
from core.world.state import World


def seeks(world: World, action: str, secret: str) -> bool:
    """It must share a word with the secret or its hint, so following a hint always works."""
    hidden = world.seed.secrets[secret]
    if not hidden.hint or has_chinese(action) != has_chinese(hidden.hint):
        # There may be no word that the player could know to use, so a second try is enough.
        return secret in world.hinted or _touches(world, action, [hidden.text])
    return _touches(world, action, [hidden.text, hidden.hint])


def resembles(world: World, action: str, move: str) -> bool:
    authored = world.seed.moves.get(move)
    if authored is None or has_chinese(action) != has_chinese(authored.label):
        return True
    said = _telling_terms([action])
    return not said.isdisjoint(_telling_terms([authored.label, *authored.keywords]))


def _touches(world: World, action: str, texts: Iterable[str]) -> bool:
    """To address someone by name is not to ask about their secret."""
    names = [npc.name for npc in world.npcs.values()]
    return bool(_telling_terms([action]) & _telling_terms(texts) - _telling_terms(names))


def _telling_terms(texts: Iterable[str]) -> set[str]:
    # One Chinese character is in too many words to mean much.
    return {term for text in texts for term in terms(text) if len(term) > 1}
