from copy import deepcopy
from importlib.resources import files

import pytest

from core.content.seeds.seed_file import seed_from_text
from core.llm import ModelSettings
from core.llm.client import OpenAIModel
from core.locales import Refusal
from core.roles.adapting import MAX_CHARACTERS, adapt
from tests.doubles.club import DM
from tests.doubles.drafts import SEED_DRAFT
from tests.doubles.model import Fail

TWO_DICE = (files("core.rules") / "packs/2d6.yaml").read_text("utf-8")
SKILL = {
    "name": "horror",
    "title": "Damp",
    "description": "Wet.",
    "narrator": "- Mention the damp.",
}


def circular():
    draft = deepcopy(SEED_DRAFT)
    draft["secrets"][0]["after"] = ["seller"]
    return draft


def sent_file(heard):
    (output,) = (each for each in heard if each.file)
    assert output.to.private
    return output.file.name, output.file.data.decode()


@pytest.fixture
async def smithy(open_club, model):
    return await open_club(model)


async def test_a_forged_seed_goes_to_its_keeper_alone_and_plays_at_once(smithy, model):
    model.will("world", SEED_DRAFT)
    heard = await smithy.say("ann", "/forge seed a bell that will not ring")
    assert '"a bell that will not ring"' in model.shown("world")
    name, text = sent_file(heard)
    assert (name, "pawned" in text, "pawned" in heard) == ("the-dumb-bell.md", True, False)

    assert "no sound comes" in await smithy.press("ann", "Play The Dumb Bell")
    for words in ("Go to the belfry", "Climb to the bell", "Go to the green", "Go to the inn"):
        await smithy.say("ann", words)
    assert "pawned" in await smithy.say("ann", "Read the landlord's slate")
    assert "Rung in" in (await smithy.say("ann", "Pass the hat round")).of("ending")


async def test_the_model_is_told_what_the_checks_found(smithy, model):
    leaky = SEED_DRAFT | {"blurb": "Who pawned it?"}
    model.will("world", circular(), leaky, SEED_DRAFT)
    _, text = sent_file(await smithy.say("ann", "/forge a bell", DM))
    _, second, third = model.asked("world")
    assert "secrets.clapper.gate: this secret can never be found" in second.prompt
    assert "gives away something hidden: 'Who pawned it?'" in third.prompt
    assert SEED_DRAFT["blurb"] in text


async def test_what_the_model_will_not_mend_is_left_out(smithy, model):
    model.always["world"] = circular() | {
        "opening": "No sound comes. Wat has pawned it.\n## Known",
        "backstory": "Quiet.\n## Opening\nHe sold it.\n\nGoal\n---\nFor drink.",
    }
    _, text = sent_file(await smithy.say("ann", "/forge a bell", DM))
    assert len(model.requests) == 3
    public = " ".join(s.text for s in seed_from_text("x", text, "en").sections if s.topic)
    assert "No sound comes." in public
    assert [word for word in ("pawned", "sold", "drink") if word in public] == []


@pytest.mark.parametrize(("answer", "calls"), [({}, 3), ("not JSON", 3), (Fail(401), 1)])
async def test_a_failed_forging_keeps_nothing_and_can_be_tried_again(smithy, model, answer, calls):
    model.always["world"] = answer
    assert "Nothing was forged" in (await smithy.say("ann", "/forge a bell")).of("error")
    assert len(model.requests) == calls
    assert "dumb-bell" not in await smithy.say("ann", "/seeds")
    model.will("world", SEED_DRAFT)
    assert sent_file(await smithy.press("ann", "Try again"))


async def test_a_forged_rule_pack_is_repaired_and_rolls(smithy, model):
    good = {"id": "2d6", "yaml": f"```yaml\n{TWO_DICE.replace('guile', 'sneak')}```"}
    model.will("world", good | {"yaml": TWO_DICE.replace("6 + grit", "6 + girt")}, good)
    name, _ = sent_file(await smithy.say("ann", "/forge rules for spies"))
    assert "is it 'grit'" in model.asked("world")[1].prompt
    assert name == "2d6-2.yaml"  # The bundled pack keeps its name.
    await smithy.press("ann", "Use Two dice")
    assert (await smithy.say("ann", "/check sneak")).of("roll")


async def test_a_forged_skill_guides_the_story(club, model):
    model.will("world", SKILL)
    name, _ = sent_file(await club.say("ann", "/forge kind:skill everything is damp"))
    assert name == "horror-2.SKILL.md"
    await club.press("ann", "Turn on: Damp")
    await club.say("ann", "I wait")
    assert "Mention the damp" in model.shown("narrator")


async def test_forging_is_for_those_who_may_spend_the_model(open_club, model):
    club = await open_club(model, access={})
    assert (await club.say("mallory", "/forge a bell")).of("error")
    assert model.requests == []


async def test_forging_needs_a_keeper_and_a_description(club, model):
    await club.say("bob", "/join")
    assert (await club.say("bob", "/forge a bell")).of("error")
    assert "Say what to forge" in await club.say("ann", "/forge skill")
    assert "use /import" in await club.say("ann", "/forge " + "bell " * 500)
    assert model.asked("world") == []


async def test_forging_needs_a_model(dry_club):
    assert "needs a model" in await dry_club.say("ann", "/forge a bell")


@pytest.fixture
async def adapted(model):
    client = OpenAIModel(ModelSettings(base_url=model.url))

    async def run(text):
        return seed_from_text("mine", await adapt(client, "mine", text, "en", 20), "en")

    yield run
    await client.close()


async def test_what_an_adventure_keeps_for_its_keeper_stays_hidden(adapted, model):
    aside = "The vicar has known about it since the harvest supper."
    model.always["world"] = SEED_DRAFT | {"opening": f"No sound comes. {aside}"}
    seed = await adapted(f"# The Bell\n\nRead this aloud.\n\n## GM notes\n\n{aside}")
    assert [s.text for s in seed.sections if s.topic == "opening"] == ["No sound comes."]
    assert [(aside in each.text, each.audience) for each in seed.lore.values()] == [
        (True, "screen")
    ]


async def test_a_long_adventure_is_read_in_parts_and_none_of_it_is_lost(adapted, model):
    rooms = [f"Room {n} holds a chair, a table and a long story. " * 8 for n in range(200)]
    model.always["preparation"] = lambda _: {"public": [f"Note {len(model.requests)}."]}
    model.will("world", SEED_DRAFT)
    seed = await adapted("\n\n".join(rooms))
    assert len(model.asked("preparation")) == 3
    assert all(f"Note {n}." in model.shown("world") for n in (1, 2, 3))
    kept = " ".join(each.text for each in seed.lore.values())
    assert all(room.strip() in kept for room in rooms)


async def test_an_adventure_past_the_limit_costs_no_call(adapted, model):
    with pytest.raises(Refusal, match="150000"):
        await adapted("x" * (MAX_CHARACTERS + 1))
    assert model.requests == []
