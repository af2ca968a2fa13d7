"""`--local`: a model on this machine, with no key."""

from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from bot.local.server import is_installed, local_model

__all__ = ["Local", "TakesLocal", "is_installed", "local_model"]

Local = Annotated[
    str | None,
    typer.Option(
        metavar="[MODEL]",
        help="Run a model on this machine: a GGUF file, a Hugging Face name, or the default",
    ),
]


class TakesLocal(TyperCommand):
    """Lets `--local` stand without a value, which typer cannot declare."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        filled = [
            "--local=default" if arg == "--local" and following.startswith("-") else arg
            for arg, following in zip(args, [*args[1:], "-"], strict=False)
        ]
        return super().parse_args(ctx, filled)
