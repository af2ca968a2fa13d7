"""Whether an action has anything to do with a secret, a move or an NPC.

A small model cannot tell.
"""

import re
from collections.abc import Iterable

from core.locales.languages import is_built_in, needs_translating
from core.messages.words import has_chinese
from core.recall.terms import mentions, terms
from core.world.state import World

# "I sit down" does not seek the stone that "sits higher".
_IDLE_VERBS = "sit stand lie rest stay wait look seem go come run"
_DEED = re.compile(r"\s*(?:I\b|我)[^?!\"“？！「]*", re.IGNORECASE)  # With no speech in it.
_ADDRESSING = """
    say ask tell talk speak reply answer explain greet thank call shout whisper beg lie persuade
    convince threaten warn accuse offer show please you your he him his she her they them their
    说 问 答 讲 告诉 谈 聊 喊 叫 求 劝 骗 谢 请 招呼 威胁 你 您 他 她
"""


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


def could_draw_a_reply(world: World, action: str, npc: str) -> bool:
    """All but a plain "I do this", which speaks to nobody and of nobody."""
    if not (is_built_in(world.lang) and _DEED.fullmatch(action)):
        return True
    theirs = _telling_terms(world, [world.npcs[npc].name, world.npcs[npc].about])
    is_about_them = not theirs.isdisjoint(_telling_terms(world, [action]))
    return is_about_them or any(mentions(action, each) for each in _ADDRESSING.split())


def _touches(world: World, action: str, texts: Iterable[str]) -> bool:
    """To address someone by name is not to ask about their secret."""
    idle = [_IDLE_VERBS, *(npc.name for npc in world.npcs.values())]
    said, hidden = _telling_terms(world, [action]), _telling_terms(world, texts)
    return bool(said & hidden - _telling_terms(world, idle))


def _telling_terms(world: World, texts: Iterable[str]) -> set[str]:
    # One Chinese character is in too many words to mean much.
    return {term for text in texts for term in terms(text, world.lang) if len(term) > 1}
