"""What the game asks of a model, and the ways in which that can fail."""

import json
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal, Protocol, get_args

from pydantic import BeforeValidator, Field, JsonValue, SecretStr

from core.llm.prompt import Prompt, Tokens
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
    "rejected",
    "refused",
    "cut",
    "garbled",
]
Layout = Literal[
    "joined",  # All in one message. For `--local`, and it suits llama.cpp and Ollama too.
    "alternating",  # As `split`, with a one-word reply after each. For any server not named here.
    "split",  # A message for each part. For DeepSeek, Gemini and earlier GPTs.
    "openai",  # Marked with `prompt_cache_breakpoint`. For GPT 5.6 on, at OpenAI or OpenRouter.
    "anthropic",  # Marked with `cache_control`. For Claude, at any server.
]
MaxTokensField = Literal["max_tokens", "max_completion_tokens"]
Address = Annotated[str, Field(pattern=r"^https?://\S+$")]
Temperature = Annotated[float, Field(ge=0, le=2)]

MAX_CALLS = 150  # At once. A thousand tables that each take a turn a minute make about 70.


def _from_json(value: object) -> object:
    """A variable in the environment can hold only text."""
    with suppress(ValueError):  # It is then refused for not being a table.
        return json.loads(value) if isinstance(value, str) else value
    return value


Extra = Annotated[dict[str, JsonValue], BeforeValidator(_from_json)]


class RoleSettings(Frozen):
    """One role's own settings. The builder makes worlds, characters and plot."""

    name: str | None = None  # In place of `model.name`.
    temperature: Temperature | None = None  # In place of `model.temperature`.
    max_tokens: Annotated[int, Field(gt=0)] | None = None  # In place of `model.max_tokens`.


class FallbackSettings(Frozen):
    """A second model, which takes any call that the main one fails.

    At the main server, it has the main model's value for whatever is not set here. Another server
    is never sent the main one's key, `extra`, `max_tokens_field` or `prompt_layout`.
    """

    name: str | None = None  # The model's name.
    base_url: Address | None = None  # With none, it is at the main server.
    api_key: SecretStr | None = None  # Its server's key.
    max_tokens_field: MaxTokensField | None = None  # As under `[model]`.
    extra: Extra | None = None  # As under `[model]`.
    prompt_layout: Layout | Literal["auto"] | None = None  # As under `[model]`.


class ModelSettings(Frozen):
    # An OpenAI-compatible server. It turns the model on, and needs no key.
    base_url: Address | None = None
    # It turns the model on. With no `base_url`, it is sent to OpenAI.
    api_key: SecretStr | None = None
    name: str = "gpt-6-luna"  # The model that plays every role.
    temperature: Temperature | None = None  # Not sent unless set, since reasoning models refuse it.
    # A cap on each answer, reasoning included. Not sent unless set.
    max_tokens: Annotated[int, Field(gt=0)] | None = None
    max_tokens_field: MaxTokensField = "max_tokens"  # What the server calls that cap.
    # More fields for each request. In the environment it is JSON: `{"reasoning_effort": "low"}`.
    extra: Extra = {}
    # How a prompt's lasting parts are set out for the provider's cache. `auto` goes by the address
    # and the model's name, so set it only for a gateway that hides those.
    prompt_layout: Layout | Literal["auto"] = "auto"
    # An embeddings model at the same server, to help recall. It adds a request of at most 3 seconds
    # before each ruling.
    embeddings: str | None = None
    npc_models: tuple[str, ...] = ()  # The models that a seed may name for an NPC.
    # Calls at once, in each process. Tables that must wait are served in rotation.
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
    def address(self) -> str:
        return self.base_url or "https://api.openai.com/v1"

    @property
    def second(self) -> "ModelSettings | None":
        """The fallback's own settings. The main server's key and fields never go to another."""
        own = {key: value for key, value in self.fallback if value is not None}
        if not (self.fallback.name or self.fallback.base_url):
            return None
        shared = {"name", "base_url", "temperature", "max_tokens"}
        if own.get("base_url", self.address).rstrip("/") == self.address.rstrip("/"):
            shared |= {"api_key", "max_tokens_field", "extra", "prompt_layout"}
        return ModelSettings(**{key: getattr(self, key) for key in shared} | own)


class Vectors(list[list[float]]):
    """Embeddings, with what the server says that they took."""

    reported: Tokens | None = None


class ModelError(Exception):
    """`reason` is safe to show. The server's own words are not: they may quote the prompt."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class RequestError(ModelError):
    """It may concern this one request, and so says nothing of the server's health."""


class Model(Protocol):
    """Every failure is a `ModelError`.

    Deadlines are on the event loop's clock. A model that is seen to think may outlast one.
    """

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


def is_built_in(model: Model) -> bool:
    """If so, it reads every field of a `Prompt`, and calls `on_cost` for all that is billed."""
    return getattr(model, "is_built_in", False) is True


class ModelWrapper:
    """For a `Model` that stands before another: all but its three calls are passed on."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self.is_built_in = is_built_in(model)

    @property
    def embedder(self) -> str | None:
        return self._model.embedder

    def name(self, role: Role) -> str:
        return self._model.name(role)

    def switch(self, role: Role, name: str | None) -> None:
        self._model.switch(role, name)

    async def close(self) -> None:
        """The model is shared, and whoever opened it closes it."""
