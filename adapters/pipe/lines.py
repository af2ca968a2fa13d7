"""Reads one JSON object a line, and hands each to the engine."""

import asyncio
import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from adapters.pipe.sender import PipeSender
from adapters.stdin import read_lines
from core.engine import Engine
from core.jobs.tasks import Tasks
from core.locales import Refusal, say
from core.messages import MAX_FILE, Chat, File, Input, Person, new_id

PLATFORM = "pipe"

_LAST_LINES_SECONDS = 0.1

Id = Annotated[str, Field(min_length=1, max_length=200)]


class Line(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, extra="allow")

    id: Id = Field(default_factory=new_id)
    user: Id
    name: str | None = None
    chat: Id | None = None
    text: str | None = None
    press: str | None = None
    file: str | None = None
    admin: bool = False

    def input(self) -> Input:
        if self.model_extra and (self.text, self.press, self.file) == (None, None, None):
            raise Refusal("cli.unknown_fields", names=", ".join(self.model_extra))
        sender = Person(platform=PLATFORM, id=self.user, name=self.name or self.user)
        chat = Chat(platform=PLATFORM, id=self.chat) if self.chat else sender.dm
        file = _read_attachment(self.file) if self.file else None
        return Input(
            id=self.id,
            chat=chat,
            sender=sender,
            text=self.text or "",
            press=self.press,
            file=file,
            file_fault="too_large" if self.file and not file else None,
            admin=self.admin,
        )


def _read_attachment(given: str) -> File | None:
    """None if it is larger than a chat would carry."""
    path = Path(given)
    try:
        if not path.is_file():
            raise Refusal("cli.no_file", file=given)
        if path.stat().st_size > MAX_FILE:
            return None
        return File(name=path.name, data=path.read_bytes())
    except OSError as error:
        raise Refusal("seeds.faulty", file=given, cause=error.strerror) from error


async def run_pipe(engine: Engine, stdin: int = 0, stdout: int = 1) -> None:
    """`stdin` and `stdout` are file descriptors."""
    sender = PipeSender(stdout, on_broken=lambda: serving.cancel())
    serving = asyncio.create_task(_serve(engine, stdin, sender))
    try:
        await serving
    except asyncio.CancelledError:
        if not sender.fault:
            raise
    if sender.fault:
        raise Refusal("cli.pipe_closed", cause=sender.fault.strerror)


async def _serve(engine: Engine, stdin: int, sender: PipeSender) -> None:
    async def handle(input: Input, id: object) -> None:
        await engine.handle(input)
        sender.write({"kind": "done", "id": id})

    await engine.attach(PLATFORM, sender, trusted=True)
    under_way = Tasks()
    try:
        async for text in read_lines(stdin):
            if input := text and _read(text, engine.lang, sender):
                under_way.start(handle(input, json.loads(text).get("id", input.id)))
        await under_way.drain()
        await engine.finish()
    except asyncio.CancelledError:
        await engine.wind_down()
        with suppress(TimeoutError):  # Inputs that have just been finished still get their `done`.
            await asyncio.wait_for(under_way.drain(), _LAST_LINES_SECONDS)
        raise
    finally:
        await under_way.stop()


def _read(text: str, lang: str, sender: PipeSender) -> Input | None:
    try:
        return Line.model_validate_json(text).input()
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join(map(str, (*first["loc"], first["msg"])))
        _refuse(text, say(lang, "cli.bad_line", cause=cause), sender)
    except Refusal as refusal:
        _refuse(text, refusal.text(lang), sender)
    return None


def _refuse(text: str, reason: str, sender: PipeSender) -> None:
    """Answer whoever the line names, as far as it can be read."""
    fields = {}
    with suppress(ValueError, RecursionError):
        fields = parsed if isinstance(parsed := json.loads(text), dict) else {}
    to = next(({key: str(fields[key])} for key in ("chat", "user") if fields.get(key)), {})
    sender.write({"kind": "error", **to, "text": reason})
    if "id" in fields:
        sender.write({"kind": "done", "id": fields["id"]})
