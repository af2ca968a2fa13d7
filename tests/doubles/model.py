"""An OpenAI-compatible server on loopback, whose answers a test scripts for each role."""

import asyncio
import json
from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from aiohttp import web

from tests.doubles.loopback import OnLoopback
from tests.doubles.referee import TwoCalls, is_after_dice

STORY = "The rain keeps falling.\n>> Wait\n>> Listen\n>> Move on"
DEFAULTS = {
    "ruling": {"actions": []},
    "narrator": STORY,
    "voice": "Mind your step.",
    "scribe": "Little happened.",
}


@dataclass
class Fail:
    status: int = 500
    message: str = "The server broke."
    code: str | None = None
    param: str | None = None
    body: object = None  # The whole answer, for a server whose errors are not OpenAI's.


@dataclass
class Say:
    """An answer with more to it than text. `finish=None` cuts a stream short."""

    text: object = ""
    finish: str | None = "stop"
    refusal: str | None = None
    reasoning: str | None = None
    thoughts: Iterable[dict] = ()  # Deltas that are streamed before the text.
    pieces: list | None = None  # Each chunk's `content`, in place of `text`.
    usage: dict | None = None  # A stream gives it only if it was asked for.
    whole: bool = False  # It comes as one JSON answer, even if a stream was asked for.
    stall_after: int | None = None  # Chunks sent before it falls silent.
    pause: float = 0  # Seconds between chunks.
    asked: asyncio.Event = field(default_factory=asyncio.Event)
    release: asyncio.Event | None = None  # The answer waits for this.


def held(text):
    return Say(text, release=asyncio.Event())


def text_of(message):
    content = message["content"]
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


@dataclass
class Request:
    role: str
    body: dict
    key: str = ""

    @cached_property
    def prompt(self):
        return "\n".join(text_of(message) for message in self.body["messages"])

    @property
    def schema(self):
        return self.body["response_format"]["json_schema"]["schema"]


ROLES = {
    "You are the Referee of a tabletop role-playing game. ": "ruling",
    "You are the Referee": "consult",
    "You are the Narrator": "narrator",
    "You help a player": "guide",
    "You are the Scribe": "scribe",
    "You make props": "director",
    "You plan": "plot",
    "You design": "world",
    "You draft": "character",
    "You prepare": "preparation",
    "You translate the opening": "opening",
    "You translate one passage": "translation",
    "You translate keywords": "keys",
    "You are ": "voice",
}


class FakeModel(OnLoopback):
    def __init__(self):
        self.requests = []
        self.always = {}  # For each role, an answer or a function of the request.
        self.meaning = None  # Gives a text its embedding.
        self.embedding_usage = None
        self.refused_formats = set()
        self._scripts = defaultdict(deque)
        self._referee = TwoCalls()

    def routes(self):
        return {"chat/completions": self._answer, "embeddings": self._embed}

    def will(self, role, *answers):
        """Queue answers for a role: text, a dict to send as JSON, a `Say` or a `Fail`."""
        self._scripts[role].extend(answers)

    def rules(self, *actions):
        """A check's outcomes are kept for the call after the dice, whose role is "outcome"."""
        self.will("ruling", {"actions": list(actions)})

    def asked(self, *roles):
        return [request for request in self.requests if request.role in roles]

    def shown(self, *roles):
        return "\n".join(request.prompt for request in self.asked(*roles))

    async def _answer(self, http):
        body = await http.json()
        system = text_of(body["messages"][0])
        role = next((r for start, r in ROLES.items() if system.startswith(start)), "narrator")
        request = Request(role, body, http.headers["Authorization"].removeprefix("Bearer "))
        if role == "ruling" and is_after_dice(request.prompt):
            request.role = "outcome"
        self.requests.append(request)
        answer = self._next(request)
        if isinstance(answer, Fail):
            error = {"message": answer.message, "code": answer.code, "param": answer.param}
            headers = {"retry-after-ms": "1"}
            said = answer.body or {"error": error}
            if answer.status == 200 and body.get("stream"):  # As a gateway passes one on.
                event = f": PROCESSING\n\ndata: {json.dumps(said)}\n\n"
                return web.Response(text=event, content_type="text/event-stream")
            return web.json_response(said, status=answer.status, headers=headers)
        answer.asked.set()
        if answer.release:
            await answer.release.wait()
        text = answer.text
        if request.role == "ruling" and isinstance(text, dict) and text.get("actions"):
            text = self._referee.before_dice(request.prompt, text)
        text = text if isinstance(text, str) else json.dumps(text, ensure_ascii=False)
        if body.get("stream") and not answer.whole:
            usage = answer.usage if body.get("stream_options", {}).get("include_usage") else None
            return await self._stream(http, text, answer, usage)
        message = {"role": "assistant", "content": answer.pieces or text, "refusal": answer.refusal}
        choice = {"index": 0, "message": message, "finish_reason": answer.finish}
        return web.json_response({"id": "1", "choices": [choice], "usage": answer.usage})

    async def _embed(self, http):
        if self.meaning is None:
            return web.json_response({"error": {"message": "No such model"}}, status=404)
        texts = (await http.json())["input"]
        data = [{"index": n, "embedding": self.meaning(text)} for n, text in enumerate(texts)]
        return web.json_response({"data": data, "usage": self.embedding_usage})

    def _next(self, request):
        if request.body.get("response_format", {}).get("type") in self.refused_formats:
            return Fail(400, "This response_format type is unavailable now")
        script, role = self._scripts[request.role], request.role
        defaults = DEFAULTS | {"outcome": lambda request: self._referee.after_dice(request.prompt)}
        answer = script.popleft() if script else self.always.get(role, defaults.get(role, "{}"))
        answer = answer(request) if callable(answer) else answer
        return answer if isinstance(answer, Say | Fail) else Say(answer)

    async def _stream(self, http, text, answer, usage):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(http)

        # Nobody watches a ruling or a stock answer arrive, and each write costs both ends time.
        unwatched = isinstance(answer.text, dict) or answer.text in DEFAULTS.values()
        at_once = unwatched and not answer.pause and answer.stall_after is None
        unsent = []

        async def send(delta, finish=None):
            chunk = {"id": "1", "choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}
            unsent.append(f"data: {json.dumps(chunk)}\n\n")
            if not at_once:
                await response.write(unsent.pop().encode())

        await send({"refusal": answer.refusal, "reasoning_content": answer.reasoning})
        size = max(5, -(-len(text) // (2 if at_once else 30)))
        for thought in answer.thoughts:
            await send(thought)
            await asyncio.sleep(answer.pause)
        pieces = answer.pieces or [text[at : at + size] for at in range(0, len(text), size)]
        for sent, piece in enumerate(pieces):
            if sent == answer.stall_after:
                await asyncio.Event().wait()
            await send({"content": piece})
            if answer.pause:
                await asyncio.sleep(answer.pause)
        if answer.finish:
            await send({}, answer.finish)
            last = json.dumps({"id": "1", "choices": [], "usage": usage or {}})
            unsent.append(f"data: {last}\n\ndata: [DONE]\n\n")
        await response.write_eof("".join(unsent).encode())
        return response
