"""What the game asks of a model, and the ways in which that can fail."""

import re
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Protocol, get_args

from pydantic import Field, JsonValue, SecretStr

from core.messages import Frozen

Role = Literal["referee", "narrator", "voice", "scribe", "director", "builder"]
ROLES: tuple[Role, ...] = get_args(Role)
Reason = Literal[
    "timeout",
    "unreachable",
    "busy",
    "quota",
    "key",
    "name",
    "overflow",
    "refused",
    "cut",
    "garbled",
]
Address = Annotated[str, Field(pattern=r"^https?://\S+$")]
Temperature = Annotated[float, Field(ge=0, le=2)]

MAX_CALLS = 150  # At once. A thousand tables that each take a turn a minute make about 70.

_SLOT = re.compile(r"\{\{\s*(system|history|now)\s*\}\}")


class RoleSettings(Frozen):
    name: str | None = None
    temperature: Temperature | None = None
    max_tokens: Annotated[int, Field(gt=0)] | None = None


class FallbackSettings(Frozen):
    """With no `base_url`, it is another model at the main server."""

    name: str | None = None
    base_url: Address | None = None
    api_key: SecretStr | None = None


class ModelSettings(Frozen):
    base_url: Address | None = None
    api_key: SecretStr | None = None
    name: str = "gpt-6-luna"
    temperature: Temperature | None = None
    max_tokens: Annotated[int, Field(gt=0)] | None = None
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    extra: dict[str, JsonValue] = {}  # More fields for each request, such as reasoning_effort.
    embeddings: str | None = None  # A model at the same server, which then helps recall.
    npc_models: tuple[str, ...] = ()  # Those that a seed may name for an NPC.
    max_calls: Annotated[int, Field(gt=0)] = MAX_CALLS
    fallback: FallbackSettings = FallbackSettings()
    referee: RoleSettings = RoleSettings()
    narrator: RoleSettings = RoleSettings()
    voice: RoleSettings = RoleSettings()
    scribe: RoleSettings = RoleSettings()
    director: RoleSettings = RoleSettings()
    builder: RoleSettings = RoleSettings()

    @property
    def configured(self) -> bool:
        return bool(self.base_url or self.api_key)

    @property
    def second(self) -> "ModelSettings | None":
        """The fallback's own settings. The main server's key never goes to another."""
        name, base_url, key = self.fallback.name, self.fallback.base_url, self.fallback.api_key
        if not (name or base_url):
            return None
        return ModelSettings(
            name=name or self.name,
            base_url=base_url or self.base_url,
            api_key=key or (None if base_url else self.api_key),
            temperature=self.temperature,
            max_tokens=self.max_tokens,
        )


@dataclass(frozen=True)
class Prompt:
    """Stable text comes first, for the provider's cache. `history` is dropped on an overflow."""

    system: str
    history: str
    now: str
    script: tuple[tuple[str, str], ...] = ()  # A seed's own (role, content) list, with slots.
    model: str | None = None  # An NPC's own.

    def messages(self) -> list[dict[str, str]]:
        script = self.script or (("system", "{{system}}"),)
        used = {slot for _, content in script for slot in _SLOT.findall(content)}
        left = [f"{{{{{slot}}}}}" for slot in ("history", "now") if slot not in used]
        script = (*script, ("user", "\n\n".join(left)))
        filled = ((role, _SLOT.sub(lambda s: getattr(self, s[1]), text)) for role, text in script)
        return [{"role": role, "content": text.strip()} for role, text in filled if text.strip()]


class ModelError(Exception):
    """`reason` is safe to show. The server's own words are not: they may quote the prompt."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class Model(Protocol):
    """Deadlines are on the event loop's clock. Every failure is a `ModelError`."""

    async def propose(
        self, role: Role, prompt: Prompt, name: str, schema: dict[str, Any], deadline: float
    ) -> str:
        """The text of a JSON object, which may or may not fit `schema`."""

    def write(
        self, role: Role, prompt: Prompt, first_word_by: float, silence: float
    ) -> AsyncGenerator[str, None]:
        """All of the text so far, each time that it grows."""

    @property
    def embedder(self) -> str | None:
        """The name of the embeddings model, if there is one."""

    def name(self, role: Role) -> str: ...

    def switch(self, role: Role, name: str | None) -> None:
        """Use another model for a role or, with None, the one in the settings again."""

    async def embed(self, texts: Sequence[str], deadline: float) -> list[list[float]]: ...

    async def close(self) -> None: ...


class ModelWrapper:
    """For a `Model` that stands before another: all but its three calls are passed on."""

    def __init__(self, model: Model) -> None:
        self._model = model

    @property
    def embedder(self) -> str | None:
        return self._model.embedder

    def name(self, role: Role) -> str:
        return self._model.name(role)

    def switch(self, role: Role, name: str | None) -> None:
        self._model.switch(role, name)

    async def close(self) -> None:
        """The model is shared, and whoever opened it closes it."""
