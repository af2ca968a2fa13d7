"""Calls that make things before play: a world, or a character."""

from typing import Annotated, Literal, TypeVar

from pydantic import Field, ValidationError

from core.llm import Model, ModelError, Prompt, Role
from core.llm.schema import strict_schema
from core.locales import plain
from core.roles.screen import Screen
from core.roles.templates import render
from core.rules import Pack, creation_guide, make_legal
from core.world.basics import Variable
from core.world.ruling import Proposal, Sentence, clipped
from core.world.seed import Ending, Npc, Place, ReadyMade, Secret, Section, Seed, Topic

Name = Annotated[str, Field(max_length=60), clipped(60)]
Passage = Annotated[str, Field(max_length=1500), clipped(1500)]
Names = Annotated[tuple[Name, ...], Field(max_length=6), clipped(6)]
Answer = TypeVar("Answer", bound=Proposal)

CLOCK_TURNS = 30


class DraftSecret(Proposal):
    text: Sentence = ""
    hint: Sentence = ""
    tells: Names = ()


class PlacedSecret(DraftSecret):
    place: Name = ""
    needs: Literal["a_check", "asking"] = "a_check"


class DraftPlace(Proposal):
    name: Name = ""
    about: Sentence = ""


class DraftNpc(DraftPlace):
    place: Name = ""
    persona: Sentence = ""
    wants: Sentence = ""
    truth: Sentence = ""


class DraftEnding(Proposal):
    title: Name = ""
    text: Sentence = ""


class DraftWorld(Proposal):
    title: Name = ""
    tone: Sentence = ""
    backstory: Passage = ""
    places: Annotated[tuple[DraftPlace, ...], Field(max_length=6), clipped(6)] = ()
    npcs: Annotated[tuple[DraftNpc, ...], Field(max_length=4), clipped(4)] = ()
    secrets: Annotated[tuple[PlacedSecret, ...], Field(max_length=6), clipped(6)] = ()
    character: Sentence = ""
    goal: Sentence = ""
    rules: Annotated[tuple[Sentence, ...], Field(max_length=4), clipped(4)] = ()
    clock: Name = ""
    doom: DraftEnding = DraftEnding()
    endings: Annotated[tuple[DraftEnding, ...], Field(max_length=3), clipped(3)] = ()
    opening: Passage = ""


class DraftStat(Proposal):
    stat: Name
    value: Annotated[int, Field(ge=-999, le=999)] | Name


class DraftCharacter(Proposal):
    name: Name = ""
    about: Sentence = ""
    stats: Annotated[tuple[DraftStat, ...], Field(max_length=40), clipped(40)] = ()


async def draft_character(
    model: Model, pack: Pack, description: str, lang: str, deadline: float
) -> ReadyMade:
    """The model chooses the emphasis, and code makes the numbers legal."""
    guide = creation_guide(pack)
    prompt = render(
        "character", lang, system=pack.title("en"), guide=guide, description=description
    )
    draft = await ask_for(model, prompt, DraftCharacter, "character", deadline)
    if not draft.stats:
        raise ModelError("garbled")
    sheet = make_legal(pack, {each.stat: each.value for each in draft.stats})
    return ReadyMade(name=draft.name, about=draft.about, sheet=sheet.values)


async def build_world(
    model: Model, premise: str, lang: str, rules: str, deadline: float, so_far: str = ""
) -> Seed:
    """`so_far` is what a campaign's table knows. The builder is told none of its secrets."""
    prompt = render("build", lang, premise=premise, so_far=so_far, turns=CLOCK_TURNS)
    draft = await ask_for(model, prompt, DraftWorld, "world", deadline)
    secrets = [secret for secret in draft.secrets if secret.text.strip()]
    # One call wrote both sides of the screen, so all that players will read is sifted.
    screen = Screen(
        [draft.backstory, *(each.text for each in secrets), *(npc.truth for npc in draft.npcs)],
        (tell for secret in secrets for tell in secret.tells),
        [premise, so_far],
        lang,
    )

    def public(*texts: str) -> str:
        return "\n".join(screen.sift(texts)[0]).strip()

    def is_public(name: str) -> bool:
        return bool(name.strip()) and not screen.blocks(name)

    named = [place for place in draft.places if is_public(place.name)]
    place_ids = {place.name.casefold(): f"place_{n}" for n, place in enumerate(named, 1)}
    start = next(iter(place_ids.values()), None)
    topics: dict[Topic, str] = {
        "character": public(draft.character),
        "goal": public(draft.goal),
        "rules": public(*draft.rules),
        "opening": public(draft.opening) or premise or public(draft.goal),
    }
    if not topics["opening"]:
        raise ModelError("garbled")
    sections = [Section(topic=topic, heading=topic, text=text) for topic, text in topics.items()]
    sections.append(Section(heading="Backstory", text=draft.backstory))
    the_end = plain(lang, "seeds.plain_ending")
    endings = [each for each in draft.endings if each.title] or [DraftEnding()]
    return Seed(
        name="built",
        title=public(draft.title) or plain(lang, "seeds.untitled"),
        lang=lang,
        rules=rules,
        tone=public(draft.tone),
        sections=tuple(section for section in sections if section.text),
        variables={
            "clock": Variable(
                name=public(draft.clock) or plain(lang, "seeds.clock"),
                max=CLOCK_TURNS,
                tick=1,
                locked=True,
            )
        },
        places={
            (id := place_ids[place.name.casefold()]): Place(
                name=place.name,
                about=public(place.about),
                exits=tuple(other for other in place_ids.values() if other != id),
            )
            for place in named
        },
        npcs={
            f"npc_{n}": Npc(
                name=npc.name,
                about=public(npc.about),
                place=place_ids.get(npc.place.casefold(), start),
                persona=public(npc.persona),
                wants=public(npc.wants),
                truth=npc.truth,
            )
            for n, npc in enumerate(draft.npcs, 1)
            if is_public(npc.name)
        },
        secrets={
            f"secret_{n}": Secret(
                text=secret.text,
                hint=public(secret.hint),
                tells=secret.tells,
                gate=_gate(place_ids.get(secret.place.casefold()), secret.needs == "a_check"),
            )
            for n, secret in enumerate(secrets, 1)
        },
        endings={
            f"ending_{n}": Ending(title=public(each.title) or the_end, text=public(each.text))
            for n, each in enumerate(endings, 1)
        }
        | {
            "doom": Ending(
                title=public(draft.doom.title) or the_end,
                text=public(draft.doom.text),
                when=f"clock >= {CLOCK_TURNS}",
            )
        },
    )


def _gate(place: str | None, needs_check: bool) -> str | None:
    parts = [*([f"place == '{place}'"] if place else []), *(["passed"] if needs_check else [])]
    return " and ".join(parts) or None


async def ask_for(
    model: Model, prompt: Prompt, shape: type[Answer], name: str, by: float, role: Role = "builder"
) -> Answer:
    text = await model.propose(role, prompt, name, strict_schema(shape, {}), by)
    try:
        return shape.model_validate_json(text)
    except ValidationError:
        raise ModelError("garbled") from None
