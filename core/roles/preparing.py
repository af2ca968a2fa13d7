"""Has the model give the Screen its tells, for a language in which a seed has none."""

from typing import Annotated

from pydantic import Field

from core.llm import Model, ModelError
from core.messages.words import has_chinese, words
from core.roles.builder import DraftSecret, ask_for
from core.roles.screen import Screen
from core.roles.templates import render
from core.world.ruling import Proposal, clipped
from core.world.seed import Secret, Seed, Translation

_BATCH = 30  # Secrets in one call.


class Preparation(Proposal):
    listed: Annotated[tuple[DraftSecret, ...], Field(max_length=_BATCH), clipped(_BATCH)] = ()
    further: Annotated[tuple[DraftSecret, ...], Field(max_length=6), clipped(6)] = ()


def needs_preparing(seed: Seed, lang: str) -> bool:
    """Whether it hides anything that the Screen would not know in this language."""
    if not (seed.secrets or seed.hidden_sections):
        return False
    translations = [each for each in seed.translations if each.lang == lang]
    if made := [each.secrets for each in translations if each.by_model]:
        return not all(any(id in each for each in made) for id in _unsealed(seed))
    if _is_plain(seed) or not (translations or lang == seed.lang):
        return True
    # A translation may have left a secret's tells as they were.
    tells = [(id, tell) for id, secret in seed.wordings() for tell in secret.tells]
    covered = {id for id, tell in tells if _is_in(lang, tell)}
    return any(id not in covered and id in _unsealed(seed) for id, _ in tells)


async def prepare(model: Model, seed: Seed, lang: str, deadline: float) -> Seed:
    """A plain seed also gets hints, and the secrets that are only in its hidden prose."""
    ids = _unsealed(seed)
    drafts: dict[str, DraftSecret] = {}
    for start in range(0, len(ids) or 1, _BATCH):
        batch = ids[start : start + _BATCH]
        prompt = render("prepare", lang, seed=seed, listed=[seed.secrets[id] for id in batch])
        answer = await ask_for(model, prompt, Preparation, "preparation", deadline)
        for id, draft in zip(batch, answer.listed, strict=False):
            if any(_is_in(lang, tell) for tell in draft.tells):
                drafts[id] = draft
    is_plain = _is_plain(seed)
    # A "further" secret that restates a listed one would be a second way to reveal it.
    restated = Screen(
        [*(s.text for s in seed.secrets.values()), *(d.text for d in drafts.values())], (), ()
    )
    for n, draft in enumerate(answer.further if is_plain else (), 1):
        if draft.text.strip() and not restated.blocks(draft.text):
            drafts[f"further_{n}"] = draft
    if ids and not drafts:
        raise ModelError("garbled")
    worded = {id: Secret(text=draft.text, tells=draft.tells) for id, draft in drafts.items()}
    translation = Translation(lang=lang, secrets=worded, by_model=True)
    seed = seed.but(translations=(*seed.translations, translation))
    return _with_hints(seed, drafts) if is_plain else seed


def _is_in(lang: str, tell: str) -> bool:
    if lang not in ("en", "zh"):
        return bool(words(tell))
    return tell.isdecimal() or (bool(words(tell)) and has_chinese(tell) == (lang == "zh"))


def _unsealed(seed: Seed) -> list[str]:
    """No model is shown the others."""
    return [id for id, secret in seed.secrets.items() if not secret.sealed]


def _is_plain(seed: Seed) -> bool:
    """Nobody has yet said what gives its secrets away, or how they are found."""
    prepared = any(each.by_model for each in seed.translations)
    own = seed.secrets.keys() - seed.from_campaign.loose_ends.keys()
    marked = any(secret.tells or secret.gate for id, secret in seed.wordings() if id in own)
    return bool(own or seed.hidden_sections) and not (prepared or marked)


def _with_hints(seed: Seed, drafts: dict[str, DraftSecret]) -> Seed:
    worded = [secret for _, secret in seed.wordings()]
    screen = Screen(
        [*(each.text for each in worded), *(each.text for each in seed.hidden_sections)],
        (tell for secret in worded for tell in secret.tells),
        (section.text for section in seed.sections if section.topic),
    )
    secrets = dict(seed.secrets)
    for id, draft in drafts.items():
        secret = secrets.get(id) or Secret(text=draft.text)
        secrets[id] = secret.but(hint=" ".join(screen.sift([secret.hint or draft.hint])[0]))
    return seed.but(secrets=secrets)
