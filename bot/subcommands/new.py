"""`talekeeper new`: writes a small, whole seed for an author to make their own."""

import logging
import re
import shlex
from importlib.resources import files
from pathlib import Path
from string import capwords
from typing import Annotated

import typer

from bot.options import Config, start
from bot.program_name import program_name
from core.locales import Refusal, causes, known_language, plain
from core.locales.languages import base_of, english_name

_SCAFFOLDED = ("en", "zh")


def new(
    name: Annotated[Path, typer.Argument(help="The file to write, such as lamp-room.md")],
    mechanics: Annotated[
        bool, typer.Option("--mechanics", help="With places, gates, moves, a clock and endings")
    ] = False,
    lang: Annotated[str | None, typer.Option(help="en or zh")] = None,
    config: Config = None,
) -> None:
    """Write a seed that already plays, to start your own from."""
    spoken = start(config, logging.WARNING).game.lang or "en"
    code = known_language(lang) if lang else spoken
    if (written := base_of(code)) not in _SCAFFOLDED:
        if lang:
            known = ", ".join(_SCAFFOLDED)
            raise Refusal("languages.no_scaffold", name=english_name(code), known=known, code=code)
        written = "en"
    stem = name.stem if name.suffix.lower() == ".md" else name.name
    if not re.fullmatch(r"[^\W_][\w '-]{0,59}", stem):
        raise Refusal("proof.bad_name", name=name)
    file = name.with_name(f"{stem}.md")
    kind = "mechanics" if mechanics else "plain"
    scaffold = (files("core.content") / "scaffolds" / f"{kind}.{written}.md").read_text("utf-8")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as stream:
            stream.write(scaffold.replace("TITLE", capwords(re.sub("[-_]", " ", stem))))
    except OSError as error:
        key = "proof.exists" if file.exists() else "proof.cannot_write"
        raise Refusal(key, file=file, cause=causes.of_system(error)) from error
    path = shlex.quote(str(file))
    typer.echo(plain(spoken, "proof.made", file=file, path=path, program=program_name()))
