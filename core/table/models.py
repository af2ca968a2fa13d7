"""The only way to the model. Each call waits its turn, is counted, and has its table's context."""

import asyncio
import json
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pydantic_core import to_json

from core.llm import ROLES, Model, Prompt, Role
from core.llm.limiter import FairLimiter
from core.llm.model import ModelWrapper, Vectors
from core.llm.prompt import Cost, Tokens
from core.messages import Person
from core.roles.past import tokens
from core.roles.prompt_size import size_of, within
from core.roles.rambling import without_rambling
from core.store.servers import server_key
from core.table.config import GameSettings
from core.table.meter import Meter, ThinkingTime
from core.table.transaction import TableTx
from core.table.usage import Payer, Usage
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
        # Neither an overflow nor a seed's messages can drop `now`. The limits come after the
        # skills, which they outrank.
        guidance = self.guidance.get(role)
        if guidance and not prompt.script:  # Early, where it is cached.
            prompt, guidance = prompt.with_rule(guidance), None
        return replace(prompt, now="\n\n".join(filter(None, (guidance, self.limits, prompt.now))))


def context_of(tx: TableTx, *payers: Person) -> ModelContext:
    skills = [each for each in tx.settings.skills if tx.config.mature_themes or not each.mature]
    payer = Payer(tx.chat, server_key(tx.chat, tx.settings.venue), payers)
    return ModelContext(payer, _limits(tx), _guidance(skills))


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


@dataclass(frozen=True)
class Models:
    model: Model | None
    limiter: FairLimiter
    usage: Usage
    config: GameSettings

    def switch(self, chosen: Mapping[str, str]) -> None:
        """To the operator's choices with `/model`, by role."""
        if self.model:
            for role in ROLES:
                self.model.switch(role, chosen.get(role))

    def bind(
        self, context: ModelContext, thinking: ThinkingTime | None = None
    ) -> "MeteredModel | None":
        thinking = thinking or ThinkingTime()
        return MeteredModel(self.model, self, context, thinking) if self.model else None


class MeteredModel(ModelWrapper):
    """The model, for one payer at one table."""

    def __init__(
        self, model: Model, shared: Models, context: ModelContext, thinking: ThinkingTime
    ) -> None:
        super().__init__(model)
        self.patience = shared.config.turn_timeout  # Seconds.
        self._shared = shared
        self._context = context
        self._thinking = thinking
        self._table = context.payer.chat.key

    def deadline(self, turns: int = 1) -> float:
        return asyncio.get_running_loop().time() + self.patience * turns

    async def propose(
        self, role: Role, prompt: Prompt, name: str, schema: dict[str, Any], deadline: float
    ) -> str:
        prompt, answer = self._as_sent(prompt, role), ""
        meter = self._meter(lambda: size_of(prompt) + tokens(to_json(schema).decode()))
        deadline = self._thinking.added_to(deadline, self.patience)
        async with self._shared.limiter.slot(self._table, deadline):
            try:
                metered = replace(prompt, on_cost=meter.read)
                answer = await self._model.propose(role, metered, name, schema, deadline)
            finally:
                self._estimate_if_unread(meter, answer)
        return answer

    async def write(
        self, role: Role, prompt: Prompt, first_word_by: float, silence: float
    ) -> AsyncGenerator[str, None]:
        prompt, text = self._as_sent(prompt, role), ""
        meter = self._meter(lambda: size_of(prompt))
        by = self._thinking.added_to(first_word_by, self.patience)
        async with self._shared.limiter.slot(self._table, by):
            writing = self._model.write(role, replace(prompt, on_cost=meter.read), by, silence)
            try:
                async with aclosing(writing):
                    async for text in writing:
                        yield text
            finally:
                self._estimate_if_unread(meter, text)

    def tell(
        self, role: Role, prompt: Prompt, first_word_by: float, lang: str, length: str = "long"
    ) -> AsyncGenerator[str, None]:
        """As `write`, for words that people will read."""
        writing = self.write(role, prompt, first_word_by, self.patience)
        if not self._shared.config.small_model:
            return writing
        return without_rambling(
            writing, lambda: self.write(role, prompt, self.deadline(), self.patience), length, lang
        )

    async def embed(self, texts: Sequence[str], deadline: float) -> list[list[float]]:
        reported = None
        try:
            vectors = await self._model.embed(texts, deadline)
            reported = vectors.reported if isinstance(vectors, Vectors) else None
        finally:
            self._count(reported or Tokens(sum(map(tokens, texts))))
        return vectors

    def _as_sent(self, prompt: Prompt, role: Role) -> Prompt:
        config = self._shared.config
        if not self.is_built_in:
            prompt = prompt.in_three_parts()
        elif config.small_model:  # It would copy the short replies that keep stable blocks apart.
            prompt = prompt.with_one_history()
        room = config.prompt_tokens - size_of(self._context.added_to(Prompt("", "", ""), role))
        return replace(self._context.added_to(within(prompt, room), role), table=self._table)

    def _meter(self, prompt_size: Callable[[], int]) -> Meter:
        return Meter(self._count, prompt_size, self._thinking)

    def _estimate_if_unread(self, meter: Meter, written: str) -> None:
        """Another program's model may report nothing, and be billed even for a call that fails."""
        if not (self.is_built_in or meter.is_read):
            meter.read(Cost(None, written, 0))

    def _count(self, spent: Tokens) -> None:
        self._shared.usage.count(self._context.payer, spent.total, spent.cached)
