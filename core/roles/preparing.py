"""Has the model give the Screen its tells, and lore its keys, in a language that a seed lacks."""

from contextlib import suppress
from typing import Annotated

from pydantic import Field

from core.llm import Model, ModelError
from core.locales.languages import base_of, is_built_in, is_in_script, needs_translating
from core.messages.words import has_chinese
from core.roles.builder import DraftSecret, ask_for
from core.roles.screen import Screen
from core.roles.templates import render
from core.world.key_patterns import is_pattern
from core.world.ruling import Proposal, clipped
from core.world.seed import Secret, Seed, Translation

_BATCH = 30  # Secrets in one call.
_MOST_KEYS = 100


class Preparation(Proposal):
    listed: Annotated[tuple[DraftSecret, ...], Field(max_length=_BATCH), clipped(_BATCH)] = ()
    further: Annotated[tuple[DraftSecret, ...], Field(max_length=6), clipped(6)] = ()


class Key(Proposal):
    key: str = ""
    words: Annotated[tuple[str, ...], Field(max_length=3), clipped(3)] = ()


class Keys(Proposal):
    keys: Annotated[tuple[Key, ...], Field(max_length=_MOST_KEYS), clipped(_MOST_KEYS)] = ()


def needs_preparing(seed: Seed, lang: str) -> bool:
    """Whether it has anything that the Screen, or a player's words, would miss in this language."""
    if not (seed.secrets or seed.hidden_sections or _foreign_keys(seed, lang)):
        return False
    translations = [each for each in seed.translations if each.lang in (lang, base_of(lang))]
    if made := [each.secrets for each in translations if each.by_model]:
        return not all(any(id in each for each in made) for id in _unsealed(seed))
    if (
        _is_plain(seed)
        or needs_translating(seed.lang, lang)
        or not (translations or seed.lang in (lang, base_of(lang)))
    ):
        return True
    # A translation may have left a secret's tells as they were.
    tells = [(id, tell) for id, secret in seed.wordings() for tell in secret.tells]
    covered = {id for id, tell in tells if _is_in(lang, tell)}
    if not is_built_in(lang):  # Its letters may be the original's too.
        english = (each.secrets.items() for each in seed.translations if each.lang == "en")
        own = {id: secret.tells for id, secret in seed.secrets.items()}
        covered -= {id for each in english for id, secret in each if secret.tells == own.get(id)}
    return any(id not in covered and id in _unsealed(seed) for id, _ in tells)


async def prepare(model: Model, seed: Seed, lang: str, deadline: float) -> Seed:
    """A plain seed also gets hints, and the secrets that are only in its hidden prose."""
    ids = _unsealed(seed)
    drafts: dict[str, DraftSecret] = {}
    further: tuple[DraftSecret, ...] = ()
    for start in range(0, len(ids) or bool(seed.hidden_sections or seed.secrets), _BATCH):
        batch = ids[start : start + _BATCH]
        prompt = render("prepare", lang, seed=seed, listed=[seed.secrets[id] for id in batch])
        answer = await ask_for(model, prompt, Preparation, "preparation", deadline)
        further = answer.further
        for id, draft in zip(batch, answer.listed, strict=False):
            if any(_is_in(lang, tell) for tell in draft.tells):
                drafts[id] = draft
    is_plain = _is_plain(seed)
    # A "further" secret that restates a listed one would be a second way to reveal it.
    restated = Screen(
        [*(s.text for s in seed.secrets.values()), *(d.text for d in drafts.values())], (), ()
    )
    for n, draft in enumerate(further if is_plain else (), 1):
        if draft.text.strip() and not restated.blocks(draft.text):
            drafts[f"further_{n}"] = draft
    if ids and not drafts:
        raise ModelError("garbled")
    worded = {id: Secret(text=draft.text, tells=draft.tells) for id, draft in drafts.items()}
    translation = Translation(lang=lang, secrets=worded, by_model=True)
    seed = seed.but(translations=(*seed.translations, translation))
    if keys := _foreign_keys(seed, lang):
        with suppress(ModelError):  # The tells matter more, and are kept.
            prompt = render("lore_keys", lang, keys=keys)
            seed = _with_keys(seed, await ask_for(model, prompt, Keys, "keys", deadline))
    return _with_hints(seed, drafts, lang) if is_plain else seed


def _is_in(lang: str, tell: str) -> bool:
    return tell.isdecimal() or (
        is_in_script(tell, lang) and not (lang == "en" and has_chinese(tell))
    )


def _foreign_keys(seed: Seed, lang: str) -> list[str]:
    """The keys of its weightiest lore, if players will not be typing in their language."""
    if not needs_translating(seed.lang, lang):
        return []
    entries = sorted(seed.lore.values(), key=lambda entry: -entry.priority)
    keys = (key for entry in entries for key in (*entry.keys, *entry.also) if not is_pattern(key))
    return list(dict.fromkeys(keys))[:_MOST_KEYS]


def _with_keys(seed: Seed, answer: Keys) -> Seed:
    words = {each.key: each.words for each in answer.keys}

    def widened(keys: tuple[str, ...]) -> tuple[str, ...]:
        added = (word for key in keys for word in words.get(key, ()) if not is_pattern(word))
        return tuple(dict.fromkeys((*keys, *added)))

    lore = {
        # Where all of `also` must be there, a key and its translation would both have to be.
        id: each.but(
            keys=widened(each.keys), also=each.also if "all" in each.logic else widened(each.also)
        )
        for id, each in seed.lore.items()
    }
    return seed.but(lore=lore)


def _unsealed(seed: Seed) -> list[str]:
    """No model is shown the others."""
    return [id for id, secret in seed.secrets.items() if not secret.sealed]


def _is_plain(seed: Seed) -> bool:
    """Nobody has yet said what gives its secrets away, or how they are found."""
    prepared = any(each.by_model for each in seed.translations)
    own = seed.secrets.keys() - seed.from_campaign.loose_ends.keys()
    marked = any(secret.tells or secret.gate for id, secret in seed.wordings() if id in own)
    return bool(own or seed.hidden_sections) and not (prepared or marked)


def _with_hints(seed: Seed, drafts: dict[str, DraftSecret], lang: str) -> Seed:
    worded = [secret for _, secret in seed.wordings()]
    screen = Screen(
        [*(each.text for each in worded), *(each.text for each in seed.hidden_sections)],
        (tell for secret in worded for tell in secret.tells),
        (section.text for section in seed.sections if section.topic),
        lang,
    )
    secrets = dict(seed.secrets)
    for id, draft in drafts.items():
        secret = secrets.get(id) or Secret(text=draft.text)
        secrets[id] = secret.but(hint=" ".join(screen.sift([secret.hint or draft.hint])[0]))
    return seed.but(secrets=secrets)
