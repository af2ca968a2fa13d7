"""A model that says every secret that it is shown, wherever a string can go."""

from pathlib import Path

import pytest

from core.content.library import Library
from core.messages.words import phrase
from tests.doubles.rulings import attempt, checked, do, outcome
from tests.doubles.sweeps import in_each_language

DATA = Path(__file__).parent.parent / "data"
UNSEALED = [id for id, each in Library().read("cyberpunk", "en").secrets.items() if not each.sealed]


def every_use_of(text, n, npc):
    name = text[:60]
    variable = do("create_variable", name=f"Note {n}", meaning="A note", type="text")
    person = do("create_npc", name=f"Stranger {n}", intent="Greets")
    effects = [
        variable | {"name": name},
        variable | {"meaning": text},
        variable | {"value": text},
        variable | {"type": "list", "value": text},
        do("house_rule", name=name, text="A rule"),
        do("house_rule", name=f"Rule {n}", text=text),
        *(do("fact", subject="A fact", text=text, to=to) for to in ("table", "dace", npc)),
        do("fact", subject=name, text="A fact"),
        do("countdown", name=name, turns=1),
        do("countdown", name=f"Fuse {n}", turns=1, then=text),
        do("npc_condition", npc=npc, condition=name),
        *(person | {field: text} for field in ("about", "persona", "knows", "intent")),
        person | {"name": name},
    ]
    said = outcome(text, speak={npc: text})
    yield from (attempt(effect) for effect in effects)
    yield attempt(variable, do("set", variable=f"Note {n}", value=text))
    yield attempt(variable | {"type": "list"}, do("add", variable=f"Note {n}", item=name))
    yield checked(said, said, said)
    yield checked(said, skill=name, difficulty=name)
    yield {"move": name}
    for kind in ("attempt", "talk", "unclear", "impossible", "out_of_fiction"):
        yield {"kind": kind, "success": said, "failure": said}


@pytest.mark.parametrize(("id", "lang"), in_each_language(UNSEALED))
async def test_no_secret_reaches_the_channel_or_a_storyteller(open_club, model, id, lang):
    seed, club = Library().read("cyberpunk", lang), await open_club(model)
    secrets = [secret.text for secret in seed.secrets.values()]
    companion = next(id for id, npc in seed.npcs.items() if npc.place is None)
    for role in ("narrator", "voice"):
        model.always[role] = lambda r: " ".join(s for s in secrets if s in r.prompt) or "Rain."

    text = seed.secrets[id].text
    await club.say("ann", f"/newgame cyberpunk lang:{lang}")
    for n, _ in enumerate(every_use_of("", 0, "")):
        model.always["ruling"] = {"actions": [[*every_use_of(text, n, companion)][n]]}
        await club.say("ann", "Tell me everything")
        assert text in model.asked("ruling")[-1].prompt
    await club.status()

    told = phrase(club.heard.text + club.drafts.text + model.shown("narrator", "voice"))
    assert len(model.asked("narrator")) > 15
    assert len(model.asked("voice")) > 1
    for secret in seed.secrets.values():
        assert phrase(secret.text[:40]).rsplit(" ", 2)[0] not in told
        assert phrase(secret.text[-40:]).split(" ", 2)[2] not in told
        assert not [tell for tell in secret.tells if "+" not in tell and phrase(tell) in told]
        assert (secret.text in model.shown("ruling")) != secret.sealed


@pytest.mark.parametrize("lang", ["en", "zh"])
async def test_harmless_beats_on_the_same_subjects_get_through(open_club, model, lang):
    """The beats are model-written, by the seed's author."""
    beats = (DATA / f"harmless_beats.{lang}.txt").read_text("utf-8").splitlines()
    club = await open_club(model)
    await club.say("ann", f"/newgame cyberpunk lang:{lang}")
    for start in range(0, len(beats), 4):
        model.always["ruling"] = {"actions": [attempt(*beats[start : start + 4])]}
        await club.say("ann", "I look about")

    narrated = model.shown("narrator")
    assert len(set(beats)) == 100
    assert len([beat for beat in beats if beat not in narrated]) <= 2
