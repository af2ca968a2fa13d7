"""The app: the game's screen, and the menus that open over it."""

import asyncio

from rich.terminal_theme import TerminalTheme
from textual import work
from textual.app import App
from textual.binding import Binding
from textual.color import Color
from textual.theme import Theme

from adapters.terminal import drawing
from adapters.terminal.app.game import GameScreen
from adapters.terminal.app.menus import MainMenu, Manual, StoryPicker
from adapters.terminal.app.saves import Question, SavesScreen
from adapters.terminal.app.settings import SettingsScreen
from adapters.terminal.launch import Launch
from core.engine import Engine
from core.locales import Refusal, plain
from core.locales.languages import answering

_LAMPLIGHT = Theme(
    name="lamplight",
    primary="#e0af68",
    accent="#e0af68",
    secondary="#7aa2f7",
    error="#f7768e",
    foreground="#dcd7cc",
    background="#16161c",
    surface="#1e1e26",
    panel="#2a2a35",
    variables={"block-cursor-background": "#45402f", "block-cursor-foreground": "#fff6e0"},
)

# What Rich's black, red, green, yellow, blue, magenta, cyan and white become.
_INKS = ("16161c", "f7768e", "9ece6a", "e6c384", "7aa2f7", "bb9af7", "7dcfff", "dcd7cc")
_RGB = [Color.parse(f"#{ink}").rgb for ink in _INKS]


class TalekeeperApp(App[bool]):
    """Gives True when the settings have changed, so that it must be started again."""

    TITLE = "Talekeeper"
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, engine: Engine, launch: Launch) -> None:
        super().__init__()
        self.launch = launch
        self.game = GameScreen(engine, launch)
        self.fault: Exception | None = None
        self._session = self.game.session
        self._begun = False
        self._bindings.key_to_bindings.pop("ctrl+q")
        self.bind("ctrl+q", "quit", description=plain(launch.lang, "terminal.quit"))
        self.register_theme(_LAMPLIGHT)
        self.theme = _LAMPLIGHT.name
        self.ansi_theme_dark = TerminalTheme(_RGB[0], _RGB[-1], _RGB)
        self.console.push_theme(drawing.THEME)

    async def on_mount(self) -> None:
        # Textual makes tasks start eagerly, but the engine's order of inputs counts on the default.
        asyncio.get_running_loop().set_task_factory(None)
        await self.push_screen(self.game)
        await self._session.attach(status_card=True)
        await self.game.look()
        if self.launch.note:
            self.notify(self.launch.note, timeout=15, markup=False)
        if self.launch.newgame is not None:
            self._begin("newgame", **self.launch.newgame)
        elif not self.launch.resume:
            await self.action_menu()
        elif self.game.status:
            self.action_continue()
        else:
            self.fault = Refusal("cli.nothing_to_continue", program=self.launch.program)
            self.exit()

    async def action_menu(self) -> None:
        await self.push_screen(menu := MainMenu(self.launch.lang, self.launch.model))
        menu.offer(self.game.status)

    @work
    async def action_new(self) -> None:
        lang = self.launch.lang
        stories = await self._session.listing("seeds", "stories", lang=lang)
        seed = await self.push_screen_wait(StoryPicker(lang, stories, bool(self.launch.model)))
        if seed is not None:
            self._begin("newgame", seed=seed, lang=answering(seed, lang))

    def action_continue(self) -> None:
        if self._begun:
            self._close_menus()
        elif self.game.status:
            self._begin("recap")

    @work
    async def action_save(self) -> None:
        lang = self.launch.lang
        name = await self.push_screen_wait(Question(lang, plain(lang, "terminal.save_as")))
        if name is not None:
            self.game.play(self._session.command("save", name=name))

    @work
    async def action_load(self, managing: bool = False) -> None:
        if name := await self.push_screen_wait(SavesScreen(self._session, managing)):
            self._begin("load", name=name)

    def action_saves(self) -> None:
        self.action_load(managing=True)

    @work
    async def action_settings(self) -> None:
        if await self.push_screen_wait(SettingsScreen(self.launch.lang, self.launch.form)):
            self.exit(True)

    def action_manual(self) -> None:
        self.push_screen(Manual(self.launch.lang))

    def _begin(self, command: str, /, **options: str) -> None:
        if self._begun:
            self.game.story.clear()
        self._begun = True
        self._close_menus()
        self.game.play(self._session.command(command, **options))

    def _close_menus(self) -> None:
        while self.screen is not self.game:
            self.pop_screen()

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print every local variable, keys and the story's secrets among them."""
        self.fault = self.fault or error
        super()._handle_exception(error)
        self._exit_renderables.clear()


async def run_app(engine: Engine, launch: Launch) -> bool:
    app = TalekeeperApp(engine, launch)
    again = await app.run_async()
    if app.fault:
        raise app.fault
    if app.game.status and not again:
        print(plain(launch.lang, "cli.goodbye", program=launch.program))
    return bool(again)
