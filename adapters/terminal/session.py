"""The player's side of the engine's door, whichever way the game is drawn."""

import asyncio
import getpass
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

from rich.console import RenderableType

from adapters.terminal import drawing, files
from core.commands import COMMANDS
from core.commands.parsing import read_options, split_command
from core.engine import Engine
from core.locales import Refusal, causes, plain
from core.messages import Button, Chat, Input, Output, Person, new_id

PLATFORM = "terminal"

_QUIT = ("quit", "exit", "q")
_MOVES_ON = ("story", "speech", "ending")


class Display(Protocol):
    def show(self, output: Output, drawn: RenderableType) -> None:
        """Add a message, in place of any draft that had its id."""

    def show_draft(self, output: Output, drawn: RenderableType) -> None: ...

    def drop_draft(self, output: Output) -> None: ...

    def show_status(self, status: Output) -> None: ...

    def show_buttons(self, buttons: list[Button], first: int) -> None:
        """Those before index `first` are already on show."""

    def show_waiting(self) -> None: ...


def is_quit(line: str) -> bool:
    return (split_command(line) or ("",))[0] in _QUIT


class Session:
    """The `Sender` for a solo game. It numbers buttons, and keeps attachments in `folder`."""

    def __init__(self, engine: Engine, display: Display, lang: str, folder: Path) -> None:
        self.engine = engine
        self.lang = lang
        self.player = Person(platform=PLATFORM, id="local", name=_login_name())
        self._display = display
        self._folder = folder
        # Each reply's buttons cover the last, which come back when it has been answered.
        self._offers: list[list[Button]] = []
        self._offer_is_open = False
        self._tracker: Output | None = None  # Its buttons stay until the next one replaces them.
        self._tracker_is_last = False
        self._replies: dict[str, list[Output]] = {}
        self._unshown: set[str] = set()

    @property
    def buttons(self) -> list[Button]:
        return [*self._offer, *(self._tracker.buttons if self._tracker else ())]

    @property
    def _offer(self) -> list[Button]:
        return self._offers[-1] if self._offers else []

    async def attach(self, status_card: bool = False) -> None:
        await self.engine.attach(PLATFORM, self, trusted=True, status_card=status_card)

    async def enter(self, line: str) -> None:
        """A button's number, a command or an action."""
        numbered = {str(n): button for n, button in enumerate(self.buttons, 1)}
        number = str(int(line)) if line.isdecimal() and len(line) < 3 else ""
        try:
            if number in numbered:
                await self.press(numbered[number])
            elif len(number) == 1:
                raise Refusal("cli.no_such_button", number=number)
            else:
                await self._handle(new_id(), **await _read(line))
        except Refusal as refusal:
            await self.send(Output(to=self.player.dm, kind="error", text=refusal.text(self.lang)))

    async def press(self, button: Button) -> None:
        offer = self._offer
        if not refused(await self._handle(new_id(), press=button.id)) and button in offer:
            uncovered = offer is self._offer
            self._offers = [each for each in self._offers if each is not offer]
            if uncovered:
                self._display.show_buttons(self.buttons, 0)

    async def command(self, name: str, /, **options: str) -> list[Output]:
        """From a menu or a flag, so the player is sure. A game that is left is kept as a save."""
        return await self._handle(new_id(), command=name, options=options, confirmed=True)

    async def query(self, name: str, /, **options: str) -> list[Output]:
        """A command whose replies are for a menu, and stay out of the story."""
        self._unshown.add(id := new_id())
        return await self._handle(id, command=name, options=options)

    async def listing(self, name: str, key: str, /, **options: str) -> list[Any]:
        """The list that a command's reply holds in its `data`."""
        found = (each.data.get(key) for each in await self.query(name, **options))
        return next((each for each in found if isinstance(each, list)), [])

    async def send(self, output: Output) -> None:
        if output.kind == "status":
            self._display.show_status(output)
            return
        if output.reply_to in self._replies:
            self._replies[output.reply_to].append(output)
        if output.kind == "tracker":
            self._track(output)
            return
        if output.reply_to in self._unshown:
            return
        self._tracker_is_last = False
        self._display.show(output, drawing.message(output, await self._keep_file(output)))
        if output.kind in _MOVES_ON and self._offers:
            self._offers, self._offer_is_open = [], False
            self._display.show_buttons(self.buttons, 0)
        tracked = self._tracker.buttons if self._tracker else ()
        if fresh := [each for each in output.buttons if each not in tracked]:
            if not (self._offer_is_open and self._offers):
                self._offers.append([])
            self._offer_is_open, first = True, len(self._offer)
            self._offer.extend(fresh)
            self._display.show_buttons(self.buttons, first)

    async def draft(self, output: Output) -> None:
        self._display.show_draft(output, drawing.message(output))

    async def discard(self, output: Output) -> None:
        self._display.drop_draft(output)

    def draft_interval(self, chat: Chat) -> float:
        return 0.08

    async def typing(self, chat: Chat) -> None:
        self._display.show_waiting()

    def _track(self, tracker: Output) -> None:
        last, self._tracker = self._tracker, tracker
        if tracker.buttons and not (last and last.buttons):  # As when `/undo` lands in a fight.
            self._offers = []
        repeated = last and self._tracker_is_last and _looks(last) == _looks(tracker)
        if repeated and not tracker.data.get("anew"):
            self._display.show_buttons(self.buttons, len(self.buttons))  # Their ids are new.
            return
        self._tracker_is_last = True
        self._display.show(tracker, drawing.message(tracker))
        self._display.show_buttons(self.buttons, 0)

    async def _handle(self, id: str, **fields: Any) -> list[Output]:
        self._offer_is_open &= id in self._unshown
        replies = self._replies[id] = []
        input = Input(id=id, chat=self.player.dm, sender=self.player, locale=self.lang, **fields)
        try:
            await self.engine.handle(input)
        finally:
            del self._replies[id]
            self._unshown.discard(id)
        return replies

    async def _keep_file(self, output: Output) -> str:
        if output.file is None:
            return ""
        try:
            path = await asyncio.to_thread(files.keep, output.file, self._folder)
        except OSError as error:
            return plain(
                self.lang, "terminal.not_kept", folder=self._folder, cause=causes.of_system(error)
            )
        return f"↳ {files.shortened(path)}"


def refused(replies: list[Output]) -> bool:
    return any(each.kind == "error" for each in replies)


def _looks(output: Output) -> list[str]:
    return [output.text, *(each.label for each in output.buttons)]


async def _read(line: str) -> dict[str, Any]:
    """The fields of a line's `Input`. Where a chat would attach a file, the line has its path."""
    name, rest = split_command(line) or ("", "")
    if command := COMMANDS.get(name):
        options = read_options(command, rest)
        for option in command.options:
            path = options.get(option.name, "") if option.attachment else ""
            if path and (fetched := await asyncio.to_thread(files.fetch, path)):
                file, options[option.name] = fetched
                return {"command": name, "options": options, "file": file}
    return {"text": line}


def _login_name() -> str:
    with suppress(KeyError, OSError):
        return getpass.getuser()
    return "Player"
