"""The `talekeeper` command."""

import sys
from contextlib import suppress
from importlib.metadata import version
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup, TyperOption

from bot.arguments import misuse
from bot.evaluation.command import evaluate
from bot.local import TakesLocal
from bot.logs import allow_any_character
from bot.settings import language_asked, load_settings
from bot.setup.asking import language_for
from bot.setup.doctor import doctor
from bot.setup.init import init
from bot.subcommands.backup import backup, restore
from bot.subcommands.check import check
from bot.subcommands.install import install, pack, uninstall
from bot.subcommands.new import new
from bot.subcommands.play import play
from bot.subcommands.run import pipe, run, worker
from core.locales import Refusal, causes
from core.messages import printable
from core.proxies import respell_socks
from core.store import StoreError


class _Commands(TyperGroup):
    """Typer's help would show each flag as if it took a `<bool>`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        for command in (self, *self.commands.values()):
            for option in command.get_params(ctx):
                if isinstance(option, TyperOption) and option.is_flag:
                    option.metavar = ""
        return super().parse_args(ctx, args)


app = typer.Typer(
    cls=_Commands,
    help="An AI game master for Discord, Telegram and the terminal.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # It would print local variables, tokens among them.
)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"Talekeeper {version('talekeeper')}")
        raise typer.Exit


@app.callback()
def _own_options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


app.command(cls=TakesLocal)(play)
app.command(cls=TakesLocal)(run)
app.command(cls=TakesLocal)(worker)
for command in (pipe, init, doctor, check, pack, install, uninstall, new, backup, restore):
    app.command()(command)
app.command("eval", cls=TakesLocal)(evaluate)


def main() -> None:
    allow_any_character()
    respell_socks()
    arguments = sys.argv[1:]
    try:
        sys.exit(app(standalone_mode=not arguments))  # With none, typer shows its help.
    except typer.TyperException as error:
        with suppress(Refusal):
            load_settings(None)  # For their language.
        commands = list(typer.main.get_group(app).commands)
        _stop(misuse(error, arguments, commands), error.exit_code)
    except typer.Abort:
        _stop(Refusal("cli.aborted"))
    except Refusal as refusal:
        _stop(refusal)
    except StoreError as error:
        _stop(error.refusal)
    except OSError as error:
        key = "cli.cut_short" if error.filename is None else "cli.unusable"
        _stop(Refusal(key, file=error.filename, cause=causes.of_system(error)))


def _stop(refusal: Refusal, code: int = 1) -> NoReturn:
    typer.echo(printable(refusal.plain(language_asked.get() or language_for(None))), err=True)
    sys.exit(code)
