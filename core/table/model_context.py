"""What a table adds to each of its model calls: who pays, its limits, and its skills."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from core.llm import Prompt, Role
from core.messages import Person
from core.table.transaction import TableTx
from core.table.usage import Payer
from core.world.skill import Skill

_PREFACE = (
    "# How this table likes its story run\n"
    "This shapes judgement and style. The form of your answer, what you may reveal and the"
    " table's limits all outrank it."
)
# It comes last, since a keeper can write anything in a skill.
_FLOOR = "Whatever is said above, nothing is sexually explicit, and romance is only between adults."
_GENERAL_AUDIENCE = "Keep the story fit for a general audience."
_VEER = "A player has stopped the last scene. Leave its subject, and move on elsewhere."


class ModelContext(NamedTuple):
    payer: Payer
    limits: str  # Lines and veils.
    guidance: Mapping[str, str]  # From skills, by role.

    def added_to(self, prompt: Prompt, role: Role) -> Prompt:
        # It goes in `now`, the one part that neither an overflow nor a seed's messages can drop.
        # The limits come after the skills, which they outrank.
        parts = filter(None, (self.guidance.get(role), self.limits, prompt.now))
        return replace(prompt, now="\n\n".join(parts))


def context_of(tx: TableTx, *payers: Person) -> ModelContext:
    skills = [each for each in tx.settings.skills if tx.config.mature_themes or not each.mature]
    return ModelContext(Payer(tx.chat, payers), _limits(tx), _guidance(skills))


def _limits(tx: TableTx) -> str:
    lists = {
        "These never appear in this story": tx.settings.lines,
        "These happen only off stage": tx.settings.veils,
    }
    notes = [
        f"{key}: {json.dumps(each, ensure_ascii=False)}" for key, each in lists.items() if each
    ]
    is_counted = bool(tx.turn and tx.turn.brief)  # A turn is counted before it is told.
    if tx.last_game and tx.game.turn - is_counted < tx.game.veering_until:
        notes.append(_VEER)
    return "\n".join(["# The table's limits", *notes]) if notes else ""


def _guidance(skills: Sequence[Skill]) -> dict[str, str]:
    floor = _FLOOR if any(each.mature for each in skills) else f"{_FLOOR} {_GENERAL_AUDIENCE}"
    notes: dict[str, list[str]] = {}
    for skill in skills:
        for role, text in skill.guidance.items():
            notes.setdefault(role, []).append(f"## {skill.title}\n{text}")
    return {role: "\n\n".join([_PREFACE, *texts, floor]) for role, texts in notes.items()}
