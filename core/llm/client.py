"""Calls an OpenAI-compatible server, and reads its answers as they come."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import aclosing, contextmanager, suppress
from typing import Any, cast

import httpx2
import openai
from pydantic_core import to_json

from core.llm.connection import connect
from core.llm.errors import as_model_error
from core.llm.model import ModelError, ModelSettings, RequestError, Role, Vectors
from core.llm.prompt import Prompt
from core.llm.replies import Reply, tokens_in
from core.llm.requests import Requests, Shape
from core.llm.schema import with_enums_as_spelt
from core.llm.text import json_object
from core.messages.words import whole_sentences

log = logging.getLogger(__name__)

Chunk = dict[str, Any]

# In seconds.
_BUFFERED_WITHIN = 0.0005
# Waking for each token is costly, so a few are left to gather: more, in a crowd.
_GATHER = 0.015  # For each story that is being written.
_LONGEST_GATHER = 0.6
_JSON_GATHER = 0.1
_USAGE_WITHIN = 1.0
_LAST_CHUNKS_WITHIN = 0.2

_CROWD = 8  # Stories at once.
_MOST_UNSHOWN = 400  # Characters.


class OpenAIModel:
    is_built_in = True

    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._client = connect(settings.address, settings.api_key, retries=1)
        self._requests = Requests(settings, _now)
        self._switched: dict[Role, str | None] = {}
        self._start_in_thought: set[str] = set()  # Models whose chat template opens a thought.
        self._thinks: dict[str, bool] = {}  # By model, once it has answered.
        self._stories = 0

    async def close(self) -> None:
        await self._client.close()

    @property
    def embedder(self) -> str | None:
        return self._settings.embeddings

    def name(self, role: Role) -> str:
        own = self._switched.get(role) or getattr(self._settings, role).name
        return str(own or self._settings.name)

    def json_mode(self, role: Role) -> str:
        """The way of asking for JSON that last worked."""
        return self._requests.last_format.get(self.name(role), "json_schema")

    def switch(self, role: Role, name: str | None) -> None:
        self._switched[role] = name

    async def embed(self, texts: Sequence[str], deadline: float) -> list[list[float]]:
        with as_model_error("embeddings"):
            async with asyncio.timeout_at(deadline):
                reply = await self._client.embeddings.create(
                    model=self.embedder or "", input=list(texts), encoding_format="float"
                )
            if len(reply.data) != len(texts):
                raise ModelError("garbled")
            vectors = Vectors(each.embedding for each in reply.data)
            vectors.reported = tokens_in(getattr(reply.usage, "__dict__", None))
            return vectors

    async def propose(
        self, role: Role, prompt: Prompt, name: str, schema: dict[str, Any], deadline: float
    ) -> str:
        reply = Reply(deadline, deadline - _now(), is_json=True, starts_in_thought=False)
        # Only a stream shows that a model is still thinking, but it takes several times the CPU.
        streamed = self._stories <= _CROWD or self._thinks.get(self._model_for(role, prompt), True)
        shape = Shape(name, schema, streamed)
        async with aclosing(self._read(role, prompt, shape, reply)) as reading:
            async for caught_up in reading:
                if caught_up and self._stories > _CROWD and not reply.finish:
                    await asyncio.sleep(_JSON_GATHER)
        found = json_object(reply.text)
        if reply.finish or not found:  # A whole object needs no finish reason to vouch for it.
            reply.require_whole()
        return with_enums_as_spelt(found, schema) if found else reply.text

    async def write(
        self, role: Role, prompt: Prompt, first_word_by: float, silence: float
    ) -> AsyncGenerator[str, None]:
        model, shown = self._model_for(role, prompt), ""
        in_thought = model in self._start_in_thought
        wait = max(first_word_by - _now(), silence)
        reply = Reply(first_word_by, wait, is_json=False, starts_in_thought=in_thought)
        with self._counted():
            async with aclosing(self._read(role, prompt, None, reply)) as reading:
                async for caught_up in reading:
                    text = reply.text
                    more_waits = shown and not (caught_up or reply.finish)
                    crowded = self._stories > _CROWD and len(text) - len(shown) < _MOST_UNSHOWN
                    if text == shown or (more_waits and crowded):
                        continue
                    yield (shown := text)
                    if caught_up and not reply.finish:
                        await asyncio.sleep(min(_GATHER * self._stories, _LONGEST_GATHER))
                    reply.deadline = _now() + silence
        reply.require_whole()
        if not reply.answer.was_unopened:
            self._start_in_thought.discard(model)
        if reply.is_capped:
            yield "" if in_thought and not reply.answer.was_unopened else whole_sentences(shown)

    @contextmanager
    def _counted(self) -> Iterator[None]:
        self._stories += 1
        try:
            yield
        finally:
            self._stories -= 1

    def _model_for(self, role: Role, prompt: Prompt) -> str:
        own = prompt.model
        return own if own and own in self._settings.npc_models else self.name(role)

    async def _read(
        self, role: Role, prompt: Prompt, shape: Shape | None, reply: Reply
    ) -> AsyncGenerator[bool, None]:
        """Fill `reply`. After each chunk, it yields whether that one had to be waited for."""
        model = self._model_for(role, prompt)
        with as_model_error(role), self._accounted(model, prompt, reply):
            async with asyncio.timeout_at(reply.deadline):
                chunk, chunks = await self._requests.make(self._send, model, role, prompt, shape)
            async with aclosing(chunks):
                caught_up = True
                while chunk is not None:
                    reply.add(chunk)
                    yield caught_up
                    if reply.finish:
                        await _read_usage(chunks, reply)
                        return
                    asked = time.monotonic()  # The loop's clock may count only milliseconds.
                    async with asyncio.timeout_at(reply.deadline):
                        chunk = await anext(chunks, None)
                    caught_up = time.monotonic() - asked > _BUFFERED_WITHIN

    @contextmanager
    def _accounted(self, model: str, prompt: Prompt, reply: Reply) -> Iterator[None]:
        billed = True
        try:
            yield
        except openai.APIError:
            billed = bool(reply.cost.written)
            raise
        except TimeoutError:
            if not reply.thought_too_long:
                raise
            log.warning("%s was still thinking when its time ran out", model)
            raise RequestError("timeout") from None
        finally:
            if reply.has_thought or reply.finish:
                self._thinks[model] = reply.has_thought or self._thinks.get(model, False)
            if reply.answer.was_unopened:
                self._start_in_thought.add(model)
            if billed and prompt.on_cost:
                prompt.on_cost(reply.cost)

    async def _send(self, body: Chunk) -> tuple[Chunk | None, AsyncGenerator[Chunk, None]]:
        """The first chunk and the rest. A gateway may give its refusal as the first."""
        chunks = self._chunks(body)
        return await anext(chunks, None), chunks

    async def _chunks(self, body: Chunk) -> AsyncGenerator[Chunk, None]:
        # The typed `create` walks the whole schema on every call, at several times this cost.
        stream = await self._client.post(
            "/chat/completions",
            content=to_json(body),
            options={"headers": {"Content-Type": "application/json"}},
            cast_to=object,
            stream=True,
            stream_cls=openai.AsyncStream[object],  # With any other type, it rebuilds each chunk.
        )
        async with stream:
            response = stream.response
            kind = response.headers.get("content-type", "")
            is_whole = not body.get("stream") or kind.startswith(("application/json", "text/html"))
            if is_whole and not (await response.aread()).lstrip().startswith((b"data:", b":")):
                whole = json.loads(response.content)
                if not whole.get("choices"):  # Some gateways put an error inside HTTP 200.
                    raise openai.APIError("No choices", response.request, body=whole.get("error"))
                choice = whole["choices"][0]
                choice["finish_reason"] = choice.get("finish_reason") or "stop"
                yield whole
                return
            async for chunk in stream:
                yield cast(Chunk, chunk)


async def _read_usage(chunks: AsyncGenerator[Chunk, None], reply: Reply) -> None:
    """It follows the finish reason. Reading to the end also lets the connection be used again."""
    with suppress(TimeoutError, ValueError, openai.APIError, httpx2.RequestError):
        async with asyncio.timeout(_LAST_CHUNKS_WITHIN if reply.reported else _USAGE_WITHIN):
            async for chunk in chunks:
                reply.add(chunk)


def _now() -> float:
    return asyncio.get_running_loop().time()
