"""One JSON object a line, to and from the engine. An attachment goes as the path of a file."""

import asyncio
import json
import math
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from adapters.stdin import read_lines
from core.engine import Engine
from core.jobs.tasks import Tasks
from core.locales import Refusal, causes, say
from core.messages import (
    MAX_FILE,
    BaseSender,
    Chat,
    File,
    Input,
    Outage,
    Output,
    Part,
    Person,
    new_id,
)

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
    addressed: bool | None = None
    edit: Id | None = None  # The id of an earlier line, whose text is now `text`.
    delete: Id | None = None

    def input(self) -> Input:
        if self.model_extra and {self.text, self.press, self.file, self.delete} == {None}:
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
            addressed=chat.private or self.addressed is not False,
            presumed=not chat.private and self.addressed is None,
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
        raise Refusal("imports.unreadable", file=given, cause=causes.of_system(error)) from error


class PipeSender(BaseSender):
    """A story is sent once and whole, so there are no drafts."""

    def __init__(self, descriptor: int, on_broken: Callable[[], object]) -> None:
        self.fault: OSError | None = None  # Such as a reader that has gone.
        self._descriptor = descriptor
        self._on_broken = on_broken

    def write(self, line: dict[str, Any]) -> None:
        # With no buffer, which Python would try to flush again at exit.
        data = json.dumps(line, ensure_ascii=False).encode(errors="replace") + b"\n"
        try:
            while data and not self.fault:
                data = data[os.write(self._descriptor, data) :]
        except OSError as error:
            self.fault = error
            self._on_broken()

    async def send(self, output: Output) -> None:
        if output.kind == "status":  # A pinned card, and a pipe has nowhere to pin it.
            return
        file = output.file and str(self._save(output.id, output.file))
        to = {"user" if output.to.private else "chat": output.to.id}
        buttons = [{"id": each.id, "label": each.label} for each in output.buttons]
        for part in output.parts or [Part(text=output.text, data=output.data)]:
            extras = {"data": part.data, "buttons": buttons, "file": file}
            given = {key: value for key, value in extras.items() if value}
            self.write({"kind": output.kind, **to, "text": part.text, **given})
        if self.fault:
            raise Outage  # So that it waits in the database for the next start.

    @cached_property
    def _folder(self) -> Path:
        """The files outlive the program, so that a script can read them once it has ended."""
        return Path(mkdtemp(prefix="talekeeper-"))

    def _save(self, output_id: str, file: File) -> Path:
        path = self._folder / output_id / Path(file.name).name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.data)
        return path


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
        raise Refusal("cli.pipe_closed", cause=causes.of_system(sender.fault))


async def _serve(engine: Engine, stdin: int, sender: PipeSender) -> None:
    async def handle(line: Line, input: Input, id: object) -> None:
        if line.delete:
            await engine.deleted(input.chat, [line.delete])
        elif line.edit:
            await engine.edited(input.but(id=line.edit))
        else:
            await engine.handle(input)
        sender.write({"kind": "done", "id": id})

    await engine.attach(PLATFORM, sender, trusted=True)
    under_way = Tasks()
    try:
        async for text in read_lines(stdin):
            if read := text and _read(text, engine.lang, sender):
                line, input = read
                under_way.start(handle(line, input, _fields_of(text).get("id", input.id)))
        await under_way.drain()
        await engine.finish()
    except asyncio.CancelledError:
        await engine.wind_down()
        with suppress(TimeoutError):  # Inputs that have just been finished still get their `done`.
            await asyncio.wait_for(under_way.drain(), _LAST_LINES_SECONDS)
        raise
    finally:
        await under_way.stop()


def _read(text: str, lang: str, sender: PipeSender) -> tuple[Line, Input] | None:
    try:
        line = Line.model_validate_json(text)
        return line, line.input()
    except ValidationError as error:
        _refuse(text, say(lang, "cli.bad_line", cause=causes.of_field(error)), sender)
    except Refusal as refusal:
        _refuse(text, refusal.text(lang), sender)
    return None


def _refuse(text: str, reason: str, sender: PipeSender) -> None:
    """Answer whoever the line names, as far as it can be read."""
    fields = _fields_of(text)
    to = next(({key: str(fields[key])} for key in ("chat", "user") if fields.get(key)), {})
    sender.write({"kind": "error", **to, "text": reason})
    if "id" in fields:
        sender.write({"kind": "done", "id": fields["id"]})


def _fields_of(text: str) -> dict[str, Any]:
    """As they were typed. A number that could not be written back as JSON stays text."""

    def number(typed: str) -> float | str:
        return float(typed) if math.isfinite(float(typed)) else typed

    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(text, parse_float=number, parse_constant=str), dict):
            return fields
    return {}
