"""A scripted OpenAI-compatible server, in a process of its own."""

import asyncio
import json
import multiprocessing
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle, pairwise
from multiprocessing.connection import Connection

from aiohttp import web

from benchmarks.long_game.model import event
from benchmarks.long_game.prose import Writer

TICKET = re.compile(r"ticket\d+")
"""Each action has its own, and the story repeats it."""


@dataclass(frozen=True)
class Script:
    variable: str  # Each action adds 1 to it, whatever the dice say. With none, it earns a coin.
    npc: str  # Answers an action that asks a question.
    seconds: float  # For each call. A stream's chunks are spread over it.
    chunks: int = 30
    skill: str = "wits"
    opening: str = ""  # Every story begins with it.


@contextmanager
def model_at(script: Script) -> Iterator[str]:
    ours, theirs = multiprocessing.Pipe()
    server = multiprocessing.Process(target=_serve, args=(script, theirs))
    server.start()
    try:
        yield f"http://127.0.0.1:{ours.recv()}/v1"
    finally:
        server.kill()


def _serve(script: Script, pipe: Connection) -> None:
    asyncio.run(_Model(script).serve(pipe))


class _Model:
    def __init__(self, script: Script) -> None:
        self._script = script
        writer = Writer("en", "service")
        self._stories = cycle([writer.passage(900) for _ in range(97)])
        self._beats = cycle([writer.line("story") for _ in range(89)])
        self._lines = cycle([writer.line("speech") for _ in range(83)])

    async def serve(self, pipe: Connection) -> None:
        app = web.Application()
        app.router.add_post("/v1/chat/completions", self._answer)
        runner = web.AppRunner(app, access_log=None, handler_cancellation=True)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        pipe.send(runner.addresses[0][1])
        await asyncio.Event().wait()

    async def _answer(self, request: web.Request) -> web.StreamResponse:
        began = asyncio.get_running_loop().time()
        body = await request.json()
        text = self._text(body["messages"][0]["content"], body["messages"][-1]["content"])
        if body.get("stream"):
            return await self._stream(request, text, began)
        await _until(began + self._script.seconds)
        choice = {"message": {"content": text}, "finish_reason": "stop"}
        return web.json_response({"choices": [choice]})

    def _text(self, system: str, now: str) -> str:
        if system.startswith("You are the Referee"):
            answer = self._outcome if "# Write th" in now else self._check
            actions = now.rpartition("# Actions")[2].splitlines()
            return json.dumps({"actions": [answer(a) for a in actions if TICKET.search(a)]})
        if system.startswith("You are the Narrator"):
            tickets = " ".join(dict.fromkeys(TICKET.findall(now.rpartition("# The brief")[2])))
            story = self._script.opening + next(self._stories)
            return f"{story} {tickets}.\n>> Wait\n>> Listen\n>> Move on"
        if system.startswith("You are the Scribe"):
            return next(self._stories)
        return "{}" if system.startswith(("You plan", "You prepare")) else next(self._lines)

    def _check(self, action: str) -> dict[str, object]:
        return {"check": {"skill": self._script.skill}, "stakes": next(self._beats)}

    def _outcome(self, action: str) -> dict[str, object]:
        script = self._script
        counted = {"do": "adjust", "variable": script.variable, "by": 1}
        paid = [] if '": failure' in action else [{"do": "gain", "item": "money"}]
        return {
            "beat": [next(self._beats)],
            "effects": [counted] if script.variable else paid,
            "speak": [{"npc": script.npc, "intent": "Answers"}] if "?" in action else [],
        }

    async def _stream(self, request: web.Request, text: str, began: float) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        chunks, seconds = self._script.chunks, self._script.seconds
        cuts = pairwise(-(-len(text) * n // chunks) for n in range(chunks + 1))
        try:
            await response.prepare(request)
            for n, (start, end) in enumerate(cuts, 1):
                await _until(began + seconds * n / chunks)
                await response.write(event({"content": text[start:end]}))
            await response.write_eof(event({}, "stop") + b"data: [DONE]\n\n")
        except ConnectionError:  # The bot was killed.
            pass
        return response


async def _until(moment: float) -> None:
    await asyncio.sleep(moment - asyncio.get_running_loop().time())
