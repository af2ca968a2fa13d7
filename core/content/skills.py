"""Reads skills: SKILL.md files, each of front matter and guidance."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated

from pydantic import ConfigDict, Field, ValidationError

from core.content.faults import Fault, Faulty, Unparsable, placed, unknown
from core.content.markdown import HeadedText, headed, split_front_matter
from core.content.shape_faults import shape_faults
from core.content.yaml_text import read_yaml
from core.locales import Refusal, nearest
from core.messages import Frozen
from core.messages.words import phrase, sentences
from core.world.seed import Id, Track
from core.world.skill import Skill

MAX_CHARACTERS = 20_000
MAX_GUIDANCE = 6_000  # Characters for each role, since they are sent with every call.
MAX_TRACKS = 4
ROLES = ("referee", "narrator", "voice")

ROLE_OF = {role: role for role in ROLES} | {
    "voices": "voice",
    "裁判": "referee",
    "叙述者": "narrator",
    "角色": "voice",
}


class _TranslatedFields(Frozen):
    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    title: Annotated[str, Field(max_length=60)] = ""
    description: Annotated[str, Field(max_length=1024)] = ""
    tracks: Annotated[dict[Id, Track], Field(max_length=MAX_TRACKS)] = {}


class _FrontMatter(_TranslatedFields):
    """Other programs' fields, such as `license`, are passed over."""

    name: str = ""
    mature: bool = False
    zh: _TranslatedFields = _TranslatedFields()


def read_skill(name: str, text: str, lang: str = "en") -> Skill:
    """Somebody's own skill. `name` is its folder's or file's, for when its text gives none."""
    skill = _read(name, text, lang)
    bundled = bundled_skills(lang)
    if skill.name in bundled:
        raise Refusal("skills.name_taken", name=skill.name)
    # A copy of a mature skill is mature, whatever it is called and whatever its flag says.
    own = phrase(" ".join(skill.guidance.values()))
    for original in (each for each in bundled.values() if each.mature):
        lines = {phrase(each) for text in original.guidance.values() for each in sentences(text)}
        if 3 * sum(line in own for line in lines) >= len(lines):
            return skill.but(mature=True)
    return skill


@cache
def bundled_skills(lang: str) -> Mapping[str, Skill]:
    folders = sorted((files("core.content") / "bundled_skills").iterdir(), key=lambda f: f.name)
    return {f.name: _read(f.name, (f / "SKILL.md").read_text("utf-8"), lang) for f in folders}


def slug(name: str) -> str:
    """A name that is safe for a file, and one word in a command."""
    return "-".join(re.findall(r"[^\W_]+", name.casefold()))[:40].strip("-")


@lru_cache(maxsize=128)
def _read(name: str, text: str, lang: str) -> Skill:
    file = name if name.lower().endswith(".md") else f"{name}/SKILL.md"
    if len(text) > MAX_CHARACTERS:
        raise Refusal("seeds.too_large", file=file, limit=MAX_CHARACTERS)
    try:
        front_matter, body = split_front_matter(text)
        yaml, parts = read_yaml(front_matter), headed(body)
    except Unparsable as error:
        raise Faulty("skills.faulty", file, [error.fault.at(file, 1)]) from error
    found, front = list(yaml.repeats()), _FrontMatter()
    data, known = yaml.data or {}, _FrontMatter.model_fields.keys()
    try:
        front = _FrontMatter.model_validate(data)
    except ValidationError as error:
        found += shape_faults(error, _FrontMatter, data)
    else:
        found += (
            Fault((key,), unknown(key, known))
            for key in data.keys() - known
            if nearest(str(key), known, cutoff=80)
        )
        if not front.description.strip():
            found.append(Fault((), Refusal("faults.required", field="description")))
    found += (
        Fault(("tracks", id), Refusal("skills.bad_track"))
        for id, track in front.tracks.items()
        if not (track.min <= track.value <= track.max and track.step > 0)
    )
    guidance = _guidance(parts)
    if not guidance:
        found.append(Fault((), Refusal("skills.no_guidance")))
    if any(len(each) > MAX_GUIDANCE for each in guidance.values()):
        found.append(Fault((), Refusal("skills.long_guidance", limit=MAX_GUIDANCE)))
    if not (id := slug(front.name or re.sub(r"(?i)\.md$", "", name))):
        found.append(Fault((), Refusal("faults.required", field="name")))
    if found:
        raise Faulty("skills.faulty", file, placed(found, file, yaml.line))
    words = front.zh if lang.partition("-")[0] == "zh" else front
    return Skill(
        name=id,
        title=words.title or front.title or id,
        description=" ".join((words.description or front.description).split()),
        guidance=guidance,
        tracks={key: _named(track, words.tracks.get(key)) for key, track in front.tracks.items()},
        mature=front.mature,
    )


def _named(track: Track, words: Track | None) -> Track:
    if words is None:
        return track
    return track.but(name=words.name or track.name, levels=track.levels | words.levels)


def _guidance(parts: list[HeadedText]) -> dict[str, str]:
    """Text under a role's heading is that role's alone, and any other is for all three."""
    texts: dict[str, list[str]] = {role: [] for role in ROLES}
    owner: tuple[int, str] | None = None
    for level, heading, body, _ in parts:
        if role := ROLE_OF.get(heading.strip("*_:： ").casefold()):
            owner, heading = (level, role), ""
        elif owner and level <= owner[0]:
            owner = None
        for each in [owner[1]] if owner else ROLES:
            texts[each] += [f"{heading}:\n{body}" if heading else body] if body else []
    return {role: "\n\n".join(text) for role, text in texts.items() if text}
