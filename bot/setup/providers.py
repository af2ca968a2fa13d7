"""The servers that `init` offers. With their comments, they make docs/reference/recipes.md."""

from collections.abc import Mapping
from typing import NamedTuple

from core.llm import ModelSettings


class Provider(NamedTuple):
    base_url: str
    model: str
    needs_key: bool = True
    extra: dict[str, object] = {}  # It turns reasoning down, since players wait for that.
    family: str = ""  # How the names of the models that take `extra` begin.


_LOW: dict[str, object] = {"reasoning_effort": "low"}
PROVIDERS = {
    # Make a key at platform.openai.com. The model's name and its reasoning levels are from
    # gateways' listings, such as Vercel's. https://developers.openai.com/api/docs/deprecations says
    # when a model retires.
    "OpenAI": Provider("https://api.openai.com/v1", "gpt-6-luna", extra=_LOW, family="gpt-6"),
    # From https://api-docs.deepseek.com/, which also has `deepseek-v4-pro`. It documents
    # `json_object` and not `json_schema`, so expect `doctor` to report that. The names
    # `deepseek-chat` and `deepseek-reasoner` were deprecated in July 2026.
    "DeepSeek": Provider(
        "https://api.deepseek.com", "deepseek-flash", extra={"thinking": {"type": "disabled"}}
    ),
    # From https://openrouter.ai/docs/api/reference/overview. A name is `maker/model`. For the
    # Referee, pick one that is listed with structured outputs. Reach Claude this way: Anthropic's
    # own OpenAI-compatible address is meant for trials, and does not cache prompts.
    "OpenRouter": Provider(
        "https://openrouter.ai/api/v1",
        "openai/gpt-6-luna",
        extra={"reasoning": {"effort": "low"}},
        family="openai/gpt-6",
    ),
    # From https://ai.google.dev/gemini-api/docs/openai. Make a key in Google AI Studio.
    "Gemini": Provider(
        "https://generativelanguage.googleapis.com/v1beta/openai/",
        "gemini-3.8-flash",
        extra=_LOW,
        family="gemini-",
    ),
    # From Ollama's pages on OpenAI compatibility and context length. Start it with
    # `OLLAMA_CONTEXT_LENGTH=16384 ollama serve`, and then run `ollama pull gpt-oss:20b`.
    # **Do set that length.** With under 24 GiB of video memory the default is 4,096 tokens, too few
    # for a ruling. Ollama cuts a prompt with no error, so `doctor` cannot see it; `ollama ps` can.
    "Ollama": Provider(
        "http://127.0.0.1:11434/v1", "gpt-oss:20b", needs_key=False, extra=_LOW, family="gpt-oss"
    ),
    # Start it, as its README says, with `llama-server -m model.gguf -c 16384 --port 8080`. With one
    # model loaded, any name will do. It enforces `json_schema`. It was tried with the server in the
    # `xllamacpp` package and a 135M model, which proves the protocol and nothing about stories.
    "llama.cpp": Provider("http://127.0.0.1:8080/v1", "local", needs_key=False),
}


def with_extra(
    changes: Mapping[str, object], old: ModelSettings, provider: Provider | None = None
) -> dict[str, object]:
    """A new model gets its recipe's `extra` in place of the old one's. The operator's own stays."""
    is_own = old.extra and old.extra not in [each.extra for each in PROVIDERS.values()]
    if is_own or not changes.keys() & {"model.base_url", "model.name"}:
        return dict(changes)
    address = changes.get("model.base_url", old.base_url)
    name = str(changes.get("model.name") or old.name)
    provider = provider or next((p for p in PROVIDERS.values() if p.base_url == address), None)
    extra = provider.extra if provider and name.startswith(provider.family) else {}
    return {**changes, "model.extra": extra or ""}
