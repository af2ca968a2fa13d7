"""Has a model write a seed, a rule pack or a skill, and mend it until it passes the checks."""

import asyncio
import re
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from itertools import count
from typing import Annotated, NamedTuple

import yaml
from pydantic import Field

from core.content.faults import Faulty
from core.content.rule_packs import pack_from_text
from core.content.seeds.seed_check import check_files
from core.content.seeds.seed_file import Source
from core.content.skills import bundled_skills, read_skill, slug
from core.llm import Model, ModelError, Prompt
from core.locales import Refusal
from core.roles.builder import Answer, Name, Passage, ask_for
from core.roles.seed_drafts import SeedDraft, SeedWriter
from core.roles.templates import render
from core.rules import Pack, creation_guide
from core.world.ruling import Proposal, Sentence, clipped

REPAIRS = 2
_PROBLEMS_SHOWN = 12


class Forged(NamedTuple):
    name: str
    title: str
    text: str


Verdict = tuple[Forged | None, list[str]]
"""The file, if it is sound, and whatever is worth mending."""


class PackDraft(Proposal):
    id: Name = ""
    yaml: Annotated[str, Field(max_length=20_000), clipped(20_000)] = ""


class SkillDraft(Proposal):
    name: Name = ""
    title: Name = ""
    description: Sentence = ""
    referee: Passage = ""
    narrator: Passage = ""
    voices: Passage = ""
    mature: bool = False


@dataclass(frozen=True)
class Forge:
    """Each method raises `ModelError`, or a `Refusal` that holds no spoiler."""

    model: Model
    lang: str
    patience: float  # Seconds, for each call.
    taken: Container[str] = ()  # Names that a new file must not have.

    async def seed(
        self,
        description: str | None,
        pack: Pack,
        adventure: str | None = None,
        hidden: Sequence[str] = (),
        lore: Sequence[str] = (),
    ) -> Forged:
        """Players are shown nothing of `hidden`. `lore` is kept for the Referee to look up."""

        def judge(draft: SeedDraft, last: bool) -> Verdict:
            writer = SeedWriter(draft, self.lang, pack, hidden, forgiving=last)
            text = writer.markdown(lore)
            packs = {"freeform": pack, pack.id: pack}
            (report,) = check_files("draft", Source("draft.md", text), {}, packs).values()
            problems = [str(each) for each in (*report.faults, *report.notes)]
            problems += (f"this gives away something hidden: {each!r}" for each in writer.held_back)
            seed = report.seed
            if seed and not any(section.topic == "opening" for section in seed.sections):
                return None, ["there is no opening", *problems]
            if report.faults or seed is None:
                return None, problems
            return Forged(self._free(slug(seed.title) or "seed"), seed.title, text), problems

        prompt = render(
            "forge_seed",
            self.lang,
            description=description,
            adventure=adventure,
            skills=pack.checkable,
            guide=creation_guide(pack),
        )
        return await self._mended(prompt, SeedDraft, "seed", judge)

    async def rules(self, description: str) -> Forged:
        def judge(draft: PackDraft, last: bool) -> Verdict:
            id = self._free("-".join(re.findall("[a-z0-9]+", draft.id.lower()))[:28] or "rules")
            body = re.sub(r"(?m)^(```.*|id:.*|---\s*)$\n?", "", draft.yaml).strip("\n")
            pack = pack_from_text(f"{id}.yaml", text := f'id: "{id}"\n{body}\n')
            return Forged(id, pack.title(self.lang), text), []

        example = (files("core.rules") / "packs" / "2d6.yaml").read_text("utf-8")
        prompt = render("forge_rules", self.lang, description=description, example=example)
        return await self._mended(prompt, PackDraft, "rule_pack", judge)

    async def skill(self, description: str) -> Forged:
        def judge(draft: SkillDraft, last: bool) -> Verdict:
            name = self._free(slug(draft.name or draft.title) or "skill", bundled_skills("en"))
            front = draft.model_dump(include={"title", "description", "mature"})
            written = yaml.safe_dump({"name": name, **front}, allow_unicode=True, sort_keys=False)
            roles = {"Referee": draft.referee, "Narrator": draft.narrator, "Voices": draft.voices}
            parts = (
                f"## {role}\n\n{text.replace('#', '')}" for role, text in roles.items() if text
            )
            text = "\n\n".join([f"---\n{written}---", *parts]) + "\n"
            return Forged(name, read_skill(name, text).title, text), []

        prompt = render("forge_skill", self.lang, description=description)
        return await self._mended(prompt, SkillDraft, "skill", judge)

    def deadline(self) -> float:
        return asyncio.get_running_loop().time() + self.patience

    async def _mended(
        self,
        prompt: Prompt,
        shape: type[Answer],
        name: str,
        judge: Callable[[Answer, bool], Verdict],
    ) -> Forged:
        asking, sound = prompt, None
        for repairs_left in range(REPAIRS, -1, -1):
            try:
                draft = await ask_for(self.model, asking, shape, name, self.deadline())
            except ModelError as error:
                if error.reason == "garbled" and repairs_left:
                    continue
                if sound:
                    break
                raise
            try:
                forged, problems = await asyncio.to_thread(judge, draft, not repairs_left)
                sound = forged or sound
            except Faulty as faulty:
                problems = [f"line {each.line}: {each}" for each in faulty.faults]
            except Refusal as refusal:
                problems = [str(refusal)]
            if not problems:
                break
            shown = [*dict.fromkeys(problems)][:_PROBLEMS_SHOWN]
            repair = render("repair", self.lang, answer=draft.model_dump_json(), problems=shown)
            asking = replace(prompt, now=f"{prompt.now}\n\n{repair.now}")
        if sound is None:
            raise Refusal("forge.still_faulty", tries=REPAIRS + 1)
        return sound

    def _free(self, name: str, also_taken: Container[str] = ()) -> str:
        names = (name if n == 1 else f"{name[:36]}-{n}" for n in count(1))
        return next(each for each in names if each not in self.taken and each not in also_taken)
