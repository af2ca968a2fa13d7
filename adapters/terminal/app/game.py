"""The screen on which the game is played. It is the session's `Display`."""

from collections.abc import Coroutine
from typing import Any

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Footer

from adapters.terminal import drawing
from adapters.terminal.app.keys import KeyedScreen
from adapters.terminal.app.prompt import Prompt
from adapters.terminal.app.widgets import StatePanel, StatusLine, Story
from adapters.terminal.launch import Launch
from adapters.terminal.session import Session, is_quit
from core.engine import Engine
from core.messages import Button, Card, Output, new_id


class GameScreen(KeyedScreen[None]):
    AUTO_FOCUS = "Input"
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (72, "usual"), (110, "wide")]
    KEYS = {
        "escape": ("app.menu", "terminal.menu"),
        "ctrl+s": ("app.save", "terminal.save"),
        "ctrl+l": ("app.load", "terminal.load"),
        "ctrl+t": ("panel", "terminal.panel"),
        "f1": ("app.manual", "terminal.manual"),
    }
    BINDINGS = [
        ("pageup", "page(-1)"),
        ("pagedown", "page(1)"),
        ("ctrl+up", "scroll_panel(-3)"),
        ("ctrl+down", "scroll_panel(3)"),
    ]

    def __init__(self, engine: Engine, launch: Launch) -> None:
        super().__init__(launch.lang)
        self.session = Session(engine, self, launch.lang, launch.folder)
        self.status: Card | None = None
        self.story = Story(launch.lang)
        self._panel = StatePanel()
        self._line = StatusLine(launch.lang, launch.model)
        self._prompt = Prompt(self.session, self._enter, self._press)
        self._tracker_id = ""
        self.under_way = 0

    def compose(self) -> ComposeResult:
        yield self._line
        with Horizontal(id="table"):
            yield self.story
            yield self._panel
        yield self._prompt
        yield Footer()

    def play(self, move: Coroutine[Any, Any, object]) -> None:
        """In the background, so that the player can read, type and leave meanwhile."""
        self.story.mark_read()
        self.under_way += 1
        self.run_worker(self._see_through(move))

    async def look(self) -> None:
        """The core sends its card with the first reply, unless a turn is under way."""
        replies = await self.session.query("status")
        if card := self.status or next((each.card for each in replies if each.card), None):
            self._pin(card)

    def show(self, output: Output, drawn: RenderableType) -> None:
        if output.kind == "tracker":  # There is only ever one, below what it follows from.
            self.story.drop(self._tracker_id)
            self._tracker_id = output.id
        is_echo = output.kind == "notice" and output.text.startswith("▸")
        self.story.put(output.id, drawn, "typed" if is_echo else output.kind)
        if not self.under_way:
            self._line.set_waiting(False)

    def show_draft(self, output: Output, drawn: RenderableType) -> None:
        self.story.put(output.id, drawn, output.kind)

    def drop_draft(self, output: Output) -> None:
        self.story.drop(output.id)

    def show_status(self, status: Output) -> None:
        if status.card:
            self._pin(status.card, playing=bool(status.data["game"]))

    def show_buttons(self, buttons: list[Button], first: int) -> None:
        self._prompt.offer(buttons)

    def show_waiting(self) -> None:
        self._line.set_waiting(True)

    def action_panel(self) -> None:
        self.toggle_class("toggled")

    def action_scroll_panel(self, lines: int) -> None:
        self._panel.scroll_relative(y=lines, animate=False)

    def action_page(self, pages: int) -> None:
        self.story.page(pages)

    def _enter(self, line: str) -> None:
        if not line:
            self.story.page(1)
        elif is_quit(line):
            self.app.exit()
        else:
            self.play(self.session.enter(line))
            if not line.isdecimal():  # The core repeats what a button said.
                self.story.put(new_id(), drawing.Wrapped(drawing.literal(f"▸ {line}")), "typed")

    def _press(self, button: Button) -> None:
        self.play(self.session.press(button))

    def _pin(self, card: Card, playing: bool = True) -> None:
        self.status = card if playing else None
        self._panel.show(card)
        self._line.show(card)
        self.set_class(playing, "playing")

    async def _see_through(self, move: Coroutine[Any, Any, object]) -> None:
        try:
            await move
        finally:
            self.under_way -= 1
        if not self.under_way:
            self._line.set_waiting(False)
