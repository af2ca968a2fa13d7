"""The only way to the model. Each call waits its turn, is counted, and has its table's context."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from core.llm import Model, Prompt, Role
from core.llm.limiter import FairLimiter
from core.llm.model import ModelWrapper
from core.roles import storytellers
from core.roles.past import tokens
from core.table.config import GameSettings
from core.table.model_context import ModelContext
from core.table.usage import Usage


@dataclass(frozen=True)
class Models:
    model: Model | None
    limiter: FairLimiter
    usage: Usage
    config: GameSettings

    def bind(self, context: ModelContext) -> "MeteredModel | None":
        return MeteredModel(self.model, self, context) if self.model else None


class MeteredModel(ModelWrapper):
    """The model, for one payer at one table. The counts are estimates."""

    def __init__(self, model: Model, shared: Models, context: ModelContext) -> None:
        super().__init__(model)
        self.patience = shared.config.turn_timeout  # Seconds.
        self._shared = shared
        self._context = context

    def deadline(self, turns: int = 1) -> float:
        return asyncio.get_running_loop().time() + self.patience * turns

    async def propose(
        self, role: Role, prompt: Prompt, name: str, schema: dict[str, Any], deadline: float
    ) -> str:
        prompt = self._context.added_to(prompt, role)
        async with self._shared.limiter.slot(self._context.payer.chat.key, deadline):
            # The prompt is counted first, since a call that fails may still be billed.
            self._count(prompt.system, prompt.history, prompt.now, to_json(schema).decode())
            answer = await self._model.propose(role, prompt, name, schema, deadline)
        self._count(answer)
        return answer

    async def write(
        self, role: Role, prompt: Prompt, first_word_by: float, silence: float
    ) -> AsyncGenerator[str, None]:
        prompt = self._context.added_to(prompt, role)
        async with self._shared.limiter.slot(self._context.payer.chat.key, first_word_by):
            self._count(prompt.system, prompt.history, prompt.now)
            text, writing = "", self._model.write(role, prompt, first_word_by, silence)
            try:
                async with aclosing(writing):
                    async for text in writing:
                        yield text
            finally:
                self._count(text)

    def tell(
        self, role: Role, prompt: Prompt, first_word_by: float, length: str = "long"
    ) -> AsyncGenerator[str, None]:
        """As `write`, for words that people will read."""
        writing = self.write(role, prompt, first_word_by, self.patience)
        small = self._shared.config.small_model
        return storytellers.until_rambling(writing, length) if small else writing

    async def embed(self, texts: Sequence[str], deadline: float) -> list[list[float]]:
        self._count(*texts)
        return await self._model.embed(texts, deadline)

    def _count(self, *texts: str) -> None:
        self._shared.usage.count(self._context.payer, sum(map(tokens, texts)))
