"""The input box, and the list above it: the turn's buttons, or what a command may become."""

from collections.abc import Callable

from rich.text import Text
from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.events import Paste
from textual.suggester import SuggestFromList
from textual.widgets import Input, OptionList

from adapters.terminal.completion import Completion, completions
from adapters.terminal.drawing import literal
from adapters.terminal.session import Session
from core.locales import plain
from core.messages import Button


class Choices(OptionList, can_focus=False):
    """Worked from the input box, so that typing always types."""


class Box(Input):
    def on_paste(self, event: Paste) -> None:
        event.text = " ".join(event.text.splitlines())  # Or all but the first would be lost.


class Prompt(VerticalGroup):
    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("tab", "complete", show=False),
        Binding("ctrl+p", "recall(-1)", show=False),
        Binding("ctrl+n", "recall(1)", show=False),
    ]

    def __init__(
        self, session: Session, enter: Callable[[str], None], press: Callable[[Button], None]
    ) -> None:
        super().__init__()
        self._session = session
        self._enter, self._press = enter, press
        self._choices = Choices(compact=True)
        self._box = Box(placeholder=plain(session.lang, "terminal.prompt"), select_on_focus=False)
        self._buttons: list[Button] = []
        self._completions: list[Completion] = []
        self._history: list[str] = []
        self._recalled = 0

    def compose(self) -> ComposeResult:
        yield self._choices
        yield self._box

    def on_mount(self) -> None:
        self._list()

    def offer(self, buttons: list[Button]) -> None:
        self._buttons = list(buttons)
        labels = [literal(each.label).plain for each in buttons]
        self._box.suggester = SuggestFromList(labels, case_sensitive=False)
        if not self._completions:
            self._list()

    def action_move(self, step: int) -> None:
        """Through the list, and back to the box at either end."""
        places = [None, *range(self._choices.option_count)]
        at = places.index(self._choices.highlighted)
        self._choices.highlighted = places[(at + step) % len(places)]

    def action_complete(self) -> None:
        at = self._choices.highlighted
        if self._completions:
            self._fill(self._completions[at or 0].line)
        elif self._box.value and at is None:
            self._box.action_end()
            self._box.action_cursor_right()  # Which takes the greyed suggestion.
        elif self._buttons:
            self._fill(literal(self._buttons[at or 0].label).plain)

    def action_recall(self, step: int) -> None:
        lines = [*self._history, ""]
        self._recalled = max(0, min(len(self._history), self._recalled + step))
        self._fill(lines[self._recalled])

    @on(Input.Changed)
    def _typed(self) -> None:
        self._choices.highlighted = None
        self._complete()

    @work(exclusive=True)
    async def _complete(self) -> None:
        found = await completions(self._session, self._box.value)
        if found != self._completions:
            self._completions = found
            self._list()

    @on(Input.Submitted)
    def _submit(self) -> None:
        if self._choices.highlighted is not None:
            self._choices.action_select()
        elif line := self._box.value.strip():
            self._history.append(line)
            self._recalled = len(self._history)
            self._box.clear()
            self._enter(line)
        else:
            self._enter("")

    @on(OptionList.OptionSelected)
    def _choose(self, chosen: OptionList.OptionSelected) -> None:
        self._choices.highlighted = None
        if chosen.option not in self._choices.options:  # The list has changed since.
            return
        if self._completions:
            self._fill(self._completions[chosen.option_index].line)
        else:
            self._press(self._buttons[chosen.option_index])

    def _fill(self, line: str) -> None:
        self._box.value = line
        self._box.action_end()

    def _list(self) -> None:
        accent = f"bold {self.app.current_theme.primary}"
        rows = [
            Text.assemble(literal(each.label, "bold"), "  ", literal(each.about, "dim"))
            for each in self._completions
        ] or [
            Text.assemble((f"{number} ", accent), literal(button.label))
            for number, button in enumerate(self._buttons, 1)
        ]
        self._choices.set_options(rows)
        self._choices.display = bool(rows)
