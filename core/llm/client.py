"""Calls an OpenAI-compatible server, and learns what it will not accept."""

import asyncio
import json
import logging
import re
import time
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

import httpx2
import openai
from pydantic_core import to_json

from core.llm.model import ModelError, ModelSettings, Prompt, Reason, Role
from core.llm.text import json_object, without_reasoning
from core.messages.words import whole_sentences

log = logging.getLogger(__name__)

# In seconds.
_BUFFERED_WITHIN = 0.0005
# Waking for each token is costly, so a few are left to gather: more, in a crowd.
_GATHER = 0.015  # For each stream that is open.
_LONGEST_GATHER = 0.6
_LAST_CHUNKS_WITHIN = 0.2

# A connection outlasts a table's pause for thought, but not a load balancer's usual minute.
_LIMITS = httpx2.Limits(max_connections=1000, keepalive_expiry=55)
_CROWD = 8  # Streams at once.
_MOST_UNREAD = 400  # Characters.

_FORMATS = ("json_schema", "json_object", "prompt")
_OVERFLOW = re.compile(r"context[ _](length|size|window)|maximum context|prompt is too long", re.I)
_ABOUT_FORMAT = re.compile(r"response_format|schema|json_object|grammar", re.I)
_BY_STATUS: dict[int, Reason] = {401: "key", 402: "quota", 403: "key", 404: "name", 429: "busy"}


class OpenAIModel:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._client = openai.AsyncOpenAI(
            base_url=settings.base_url or "https://api.openai.com/v1",
            api_key=settings.api_key.get_secret_value() if settings.api_key else "none",
            max_retries=1,
            http_client=openai.DefaultAioHttpClient(limits=_LIMITS),  # Less work for each chunk.
        )
        self._switched: dict[Role, str | None] = {}
        self._formats: dict[str, tuple[str, ...]] = {}
        self._fixed_temperature: set[str] = set()
        self._streams = 0

    async def close(self) -> None:
        await self._client.close()

    @property
    def embedder(self) -> str | None:
        return self._settings.embeddings

    async def embed(self, texts: Sequence[str], deadline: float) -> list[list[float]]:
        with as_model_error("embeddings"):
            async with asyncio.timeout_at(deadline):
                reply = await self._client.embeddings.create(
                    model=self.embedder or "", input=list(texts), encoding_format="float"
                )
            if len(reply.data) != len(texts):
                raise ModelError("garbled")
            return [each.embedding for each in reply.data]

    async def propose(
        self, role: Role, prompt: Prompt, name: str, schema: dict[str, Any], deadline: float
    ) -> str:
        with as_model_error(role):
            async with asyncio.timeout_at(deadline):
                reply = await self._create_json(role, prompt, name, schema)
            if not reply.get("choices"):  # Some gateways put an error inside HTTP 200.
                raise ModelError("unreachable")
            choice = reply["choices"][0]
            _require_whole(choice.get("finish_reason") or "stop", choice["message"].get("refusal"))
            return json_object(without_reasoning(choice["message"].get("content") or ""))

    async def write(
        self, role: Role, prompt: Prompt, first_word_by: float, silence: float
    ) -> AsyncGenerator[str, None]:
        clock = asyncio.get_running_loop().time
        raw, shown, finish, deadline, unread = "", "", None, first_word_by, 0
        with as_model_error(role), self._counted():
            async with asyncio.timeout_at(deadline):
                stream = await self._create(role, prompt, stream=True)
            async with stream:
                while finish is None:
                    asked = time.monotonic()  # The loop's clock may count only milliseconds.
                    async with asyncio.timeout_at(deadline):
                        chunk = await anext(stream, None)
                    caught_up = time.monotonic() - asked > _BUFFERED_WITHIN
                    if chunk is None:
                        break
                    finish, piece = _delta(chunk)
                    raw, unread = raw + piece, unread + len(piece)
                    more_waits = shown and not (caught_up or finish)
                    if more_waits and self._streams > _CROWD and unread < _MOST_UNREAD:
                        continue
                    unread = 0
                    if (text := without_reasoning(raw)) != shown:
                        yield (shown := text)
                        if caught_up and not finish:
                            await asyncio.sleep(min(_GATHER * self._streams, _LONGEST_GATHER))
                        deadline = clock() + silence
                if finish:  # Reading to the end lets the connection be used again.
                    with suppress(TimeoutError, openai.APIError):
                        async with asyncio.timeout(_LAST_CHUNKS_WITHIN):
                            while await anext(stream, None) is not None:
                                pass
            _require_whole(finish, None)
            if finish == "length":
                yield whole_sentences(shown)

    @contextmanager
    def _counted(self) -> Iterator[None]:
        self._streams += 1
        try:
            yield
        finally:
            self._streams -= 1

    async def _create_json(
        self, role: Role, prompt: Prompt, name: str, schema: dict[str, Any]
    ) -> Any:
        """Step down through the ways to ask for JSON, and remember the first that works."""
        model = self.name(role)
        formats = self._formats.get(model, _FORMATS)
        while True:
            asked, extra = prompt, {}
            if formats[0] == "json_schema":
                wanted = {"name": name, "strict": True, "schema": schema}
                extra["response_format"] = {"type": "json_schema", "json_schema": wanted}
            else:
                shape = json.dumps(schema, ensure_ascii=False, separators=(",", ":"))
                now = f"Answer with one JSON object that fits this schema: {shape}\n\n{prompt.now}"
                asked = replace(prompt, now=now)
                if formats[0] == "json_object":
                    extra["response_format"] = {"type": "json_object"}
            try:
                reply = await self._create(role, asked, **extra)
            except openai.APIStatusError as error:
                if len(formats) == 1 or not _may_be_the_format(error):
                    raise
                formats = formats[1:]
            else:
                self._formats[model] = formats
                return reply

    async def _create(self, role: Role, prompt: Prompt, **extra: Any) -> Any:
        settings = self._settings
        model = prompt.model if prompt.model in settings.npc_models else self.name(role)
        own = getattr(settings, role).temperature
        temperature = settings.temperature if own is None else own
        options = settings.extra | extra
        if temperature is not None and model not in self._fixed_temperature:
            options["temperature"] = temperature
        if most := getattr(settings, role).max_tokens or settings.max_tokens:
            options[settings.max_tokens_field] = most
        try:
            # The typed `create` walks the whole schema on every call, at several times this cost.
            return await self._client.post(
                "/chat/completions",
                content=to_json({"model": model, "messages": prompt.messages(), **options}),
                options={"headers": {"Content-Type": "application/json"}},
                cast_to=object,
                stream=extra.get("stream", False),
                stream_cls=openai.AsyncStream[object],
            )
        except openai.APIStatusError as error:
            if "temperature" in options and error.param == "temperature":
                log.warning("%s takes no temperature, so it is left out from now on", model)
                self._fixed_temperature.add(model)
                return await self._create(role, prompt, **extra)
            if prompt.history and _reason(error) == "overflow":
                return await self._create(role, replace(prompt, history=""), **extra)
            raise

    def name(self, role: Role) -> str:
        own = self._switched.get(role) or getattr(self._settings, role).name
        return str(own or self._settings.name)

    def json_mode(self, role: Role) -> str:
        """The way of asking for JSON that last worked."""
        return self._formats.get(self.name(role), _FORMATS)[0]

    def switch(self, role: Role, name: str | None) -> None:
        self._switched[role] = name


def _delta(chunk: dict[str, Any]) -> tuple[str | None, str]:
    """Why the stream ends, if it does, and the text that this chunk adds."""
    for choice in chunk.get("choices") or ():
        delta = choice.get("delta") or {}
        _require_whole("stop", delta.get("refusal"))
        return choice.get("finish_reason") or None, delta.get("content") or ""
    return None, ""


def _require_whole(finish: str | None, refusal: str | None) -> None:
    if refusal or finish == "content_filter":
        raise ModelError("refused")
    if finish in (None, "error"):  # A stream that closes early raises nothing by itself.
        raise ModelError("cut")


def _may_be_the_format(error: openai.APIStatusError) -> bool:
    unexplained = error.status_code in (400, 422) and _reason(error) == "unreachable"
    return unexplained or (
        _reason(error) != "overflow" and bool(_ABOUT_FORMAT.search(error.message))
    )


def _reason(error: openai.APIError) -> Reason:
    if isinstance(error, openai.APITimeoutError):
        return "timeout"
    if error.code == "insufficient_quota":
        return "quota"
    if error.code == "content_filter":
        return "refused"
    if _OVERFLOW.search(f"{error} {error.body}"):
        return "overflow"
    return _BY_STATUS.get(getattr(error, "status_code", 0), "unreachable")


@contextmanager
def as_model_error(role: str) -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        log.warning("The %s call timed out", role)
        raise ModelError("timeout") from None
    except openai.APIError as error:
        status = getattr(error, "status_code", None)
        signs = filter(None, [f"HTTP {status}" if status else type(error).__name__, error.code])
        log.warning("The %s call failed: %s (%s)", role, _reason(error), ", ".join(map(str, signs)))
        raise ModelError(_reason(error)) from None
    except (ValueError, AttributeError, LookupError, TypeError):  # Such as a proxy's web page.
        log.warning("The %s call got an answer that is not a chat completion", role)
        raise ModelError("garbled") from None
