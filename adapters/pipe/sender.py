"""JSON lines on their way out. An attachment goes as the path of a file."""

import json
import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from core.messages import BaseSender, File, Outage, Output, Part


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
