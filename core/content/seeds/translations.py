"""A seed's translations: what the Screen needs of them, and what they have left untranslated."""

import re
from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from core.content.faults import Fault, Where
from core.locales import Refusal
from core.messages.words import has_chinese
from core.world.seed import Secret, Seed, Translation

_WORDS = {
    *("title", "blurb", "tone", "name", "about", "meaning", "keywords", "keys", "persona", "wants"),
    *("knows", "covers", "truth", "lines", "levels", "text", "hint", "tells", "label", "say"),
    *("brief", "subject", "then", "condition", "item", "value"),
}
_LETTERS = re.compile(r"[A-Za-z]{2}")


def with_translations(seed: Seed, versions: Iterable[Seed]) -> Seed:
    """A table can change its language, and a model can write in one that it was not asked for."""
    translations = (
        Translation(
            lang=each.lang,
            secrets={id: Secret(text=s.text, tells=s.tells) for id, s in each.secrets.items()},
            hidden=(
                *(section.text for section in each.hidden_sections),
                *(npc.truth for npc in each.npcs.values()),
            ),
            public=tuple(section.text for section in each.sections if section.topic),
        )
        for each in versions
        if each.lang != seed.lang
    )
    return seed.but(translations=tuple(translations))


def untranslated(original: Seed, translated: Seed) -> Iterator[Fault]:
    if original.lang == translated.lang:
        return
    before = dict(_texts(original, (), original))
    for where, text in _texts(translated, (), translated):
        is_foreign = has_chinese(text) if translated.lang == "en" else not has_chinese(text)
        if (
            text == before.get(where)
            and is_foreign
            and (has_chinese(text) or _LETTERS.search(text))
        ):
            yield Fault(where, Refusal("proof.untranslated"))
    topics = {section.topic for section in translated.sections}
    for section in original.sections:
        if section.topic not in topics:
            yield Fault((), Refusal("proof.missing_section", heading=section.heading))
    for id in sorted(original.secrets.keys() - translated.secrets.keys()):
        yield Fault((), Refusal("proof.missing_secret", secret=id))


def _texts(value: object, where: Where, seed: Seed) -> Iterator[tuple[Where, str]]:
    """Each string that people or a model read. A list of them counts as one."""
    if isinstance(value, BaseModel):
        for name, inner in value:
            is_mechanics = (where, name) in (((), "name"), ((), "sections"), ((), "prompts"))
            if is_mechanics or (name in ("item", "value") and _is_hidden(value, seed)):
                continue
            if name in _WORDS and not isinstance(inner, bool | int | None):
                parts = inner.values() if isinstance(inner, dict) else inner
                yield (*where, name), inner if isinstance(inner, str) else " ".join(parts)
            else:
                yield from _texts(inner, (*where, name), seed)
    elif isinstance(value, dict | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*where, key), seed)


def _is_hidden(holder: BaseModel, seed: Seed) -> bool:
    """A hidden variable's values are for conditions to read."""
    variable = seed.variables.get(getattr(holder, "variable", ""), holder)
    return getattr(variable, "audience", None) == "screen"
