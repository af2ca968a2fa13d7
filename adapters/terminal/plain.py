"""The game a line at a time: for `--plain`, screen readers, pipes and dumb terminals."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console, RenderableType
from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from adapters.stdin import read_lines
from adapters.terminal import drawing
from adapters.terminal.launch import Launch
from adapters.terminal.session import Session, is_quit, refused
from core.engine import Engine
from core.locales import Refusal, plain
from core.messages import Button, Output

_WIDEST = 100


class _Console(Console):
    def __init__(self, on_closed: Callable[[], object]) -> None:
        super().__init__(theme=drawing.THEME, markup=False, highlight=False, emoji=False)
        self._on_closed = on_closed

    def on_broken_pipe(self) -> None:
        """Its reader has gone, as `head` does. Rich would exit from whichever task was writing."""
        with suppress(SystemExit):
            super().on_broken_pipe()
        self._on_closed()


class Printer:
    def __init__(self, on_closed: Callable[[], object] = lambda: None) -> None:
        self.console = _Console(on_closed)
        self.console.width = min(self.console.width, _WIDEST)
        self._live: Live | None = None

    def show(self, output: Output, drawn: RenderableType) -> None:
        self.clear()
        self.console.print(drawn)
        self.console.print()

    def show_draft(self, output: Output, drawn: RenderableType) -> None:
        self._show_for_now(drawn)

    def drop_draft(self, output: Output) -> None:
        self.clear()

    def show_status(self, status: Output) -> None:
        """There is nowhere to pin it, and each turn says what changed."""

    def show_buttons(self, buttons: list[Button], first: int) -> None:
        for number, button in enumerate(buttons[first:], first + 1):
            label = drawing.literal(button.label)
            self.console.print(Text.assemble((f"  {number}. ", "bold"), label))
        if buttons[first:]:
            self.console.print()

    def show_waiting(self) -> None:
        if self._live is None:
            self._show_for_now(Spinner("dots"))

    def clear(self) -> None:
        if self._live:
            self._live.stop()
            self._live = None

    def _show_for_now(self, drawn: RenderableType) -> None:
        if self._live:
            self._live.update(drawn)
        elif self.console.is_terminal:
            self._live = Live(drawn, console=self.console, transient=True, refresh_per_second=12)
            self._live.start()


async def run_plain(engine: Engine, launch: Launch) -> None:
    printer = Printer(on_closed=lambda: playing.cancel())
    playing = asyncio.create_task(_play(engine, launch, printer))
    try:
        await playing
    except asyncio.CancelledError:
        if not printer.console.quiet:
            raise


async def _play(engine: Engine, launch: Launch, printer: Printer) -> None:
    session = Session(engine, printer, launch.lang, launch.folder)
    try:
        await session.attach()
        await engine.drain()
        printer.console.print(plain(launch.lang, "cli.how_to_play"), style="dim", end="\n\n")
        first = "recap" if launch.resume else "newgame"
        replies = await session.command(first, **launch.newgame or {})
        if refused(replies) and not (session.buttons and sys.stdin.isatty()):
            key = "cli.nothing_to_continue" if launch.resume else "cli.not_started"
            raise Refusal(key, program=launch.program)
        printer.clear()
        async for line in _lines(printer.console, engine):
            if is_quit(line):
                break
            await session.enter(line)
            printer.clear()
    finally:
        printer.clear()
    goodbye = plain(launch.lang, "cli.goodbye", program=launch.program)
    printer.console.print(goodbye, style="dim", soft_wrap=True)


async def _lines(console: Console, engine: Engine) -> AsyncIterator[str]:
    if sys.stdin.isatty() and sys.stdout.isatty():
        prompt: PromptSession[str] = PromptSession("> ")
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                with patch_stdout(raw=True):  # A turn that was waiting may be told meanwhile.
                    line = await prompt.prompt_async(handle_sigint=False)
                console.print()
                yield line.strip()
        return
    await engine.drain()  # A script does not pause for what is drawn after a turn.
    async for line in read_lines():
        console.print(drawing.literal(f"> {line}\n"))
        yield line
        await engine.drain()
