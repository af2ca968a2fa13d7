"""Writes the operator's and the maintainer's tables from declarations. Run it with `make docs`.

A setting, a limit or a measure is explained by the comment beside it or above it.
"""

import ast
import inspect
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import tomlkit
import typer
from pydantic import BaseModel
from pydantic.fields import FieldInfo
from typer.core import TyperArgument, TyperOption

from bot.cli import app
from bot.evaluation.cases import load_cases
from bot.evaluation.summary import LIMITS
from bot.settings import ENVIRONMENT, Settings
from bot.setup.providers import PROVIDERS
from docs.comments import source_of
from docs.fields import FOLDER, Model, bounds, declared

ROOT = Path(__file__).parents[1]

# Under each heading, the modules and those of their constants that an operator may run into.
_CONSTANTS = {
    "Each person's rate": {
        "core.table.rates": "_SAVED_UP",
        "core.commands.throttle": "COMMAND OVERHEARD TURN SLOW_WORK _PER_CPU_SECOND _LIGHT_STEP "
        "_PER_CHARACTER _PER_BYTE_OUT _PER_BYTE_IN _MOST_FOR_WAITING _FEW_ANSWERS "
        "_MOST_FOR_AN_INPUT _LONGEST_QUEUE _BETWEEN_STOPS",
        "core.commands.group_shares": "_UNHURRIED",
        "adapters.telegram.rate_limits": "LONGEST_GIVING_WAY",
    },
    "Messages": {
        "core.commands.routing": "MAX_INPUT",
        "core.messages.events": "MAX_FILE",
        "adapters.attachments": "MAX_TEXT",
        "core.delivery.drafts": "MAX_CHARACTERS",
        "core.delivery.limits": "MAX_MESSAGES _KEPT_MESSAGES MAX_FILES MAX_FILE_BYTES",
    },
    "What a game holds": {
        "core.world.changes.variables": "MAX_VARIABLES MAX_COUNTDOWNS",
        "core.world.state": "MAX_PINNED MAX_ACTIVE",
        "core.world.changes.people": "MAX_NPCS",
        "core.world.changes.knowledge": "MAX_REMEMBERED MAX_FACTS",
        "core.world.apply": "MAX_HOUSE_RULES",
    },
    "Shares of `game.memory_tokens`": {
        "core.memory.recollection": "SUMMARY CHRONICLE TELLINGS RECALL LORE EARLIER",
    },
    "Lore and recall": {
        "core.world.lore": "MAX_STANDING ALL_KEYS_SECONDS ALL_PATTERNS_SECONDS PATTERN_SECONDS",
        "core.memory.recollection": "_OLD_ACTIONS",
    },
    "The model": {
        "core.engine": "WAITING_ROOM",
        "core.llm.failover": "_PATIENCE _FIRST_REST _LONGEST_REST",
        "core.llm.replies": "_MOST_THINKING _MOST_WAITS",
        "core.llm.requests": "_REMEMBERED",
    },
    "Stops and restarts": {
        "core.engine": "WIND_DOWN",
        "bot.service.lifetime": "HUNG_AFTER",
        "core.jobs.suspects": "_QUICK_SUCCESSION _MOST_CHANCES",
    },
}


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The last column is what a row means, and none may lack that."""
    lines = [f"| {' | '.join(headings)} |", "|---" * len(headings) + "|"]
    for row in rows:
        if not row[-1]:
            raise ValueError(f"{row[0]} needs a comment or a help text that gives its meaning")
        lines.append(f"| {' | '.join(map(str, row))} |")
    return "\n".join(lines)


def _sections(model: Model, path: str = "") -> Iterator[tuple[Model, str]]:
    yield model, path
    for name, field in model.model_fields.items():
        if isinstance(field.default, BaseModel):
            yield from _sections(type(field.default), f"{path}.{name}".lstrip("."))


def _accepted(kind: Any) -> Iterator[str]:
    if get_origin(kind) is Literal:
        yield from (f"`{each}`" for each in get_args(kind))
    elif isinstance(kind, FieldInfo):
        yield from bounds((kind,), "")
    else:
        for each in get_args(kind):
            yield from _accepted(each)


def _setting(model: Model, path: str, name: str) -> tuple[str, ...]:
    field, key = model.model_fields[name], f"{path}.{name}".lstrip(".")
    meaning = declared(model, name)[1]
    has_default = not field.default_factory and field.default not in (None, (), {})
    default = f"`{tomlkit.item(field.default).as_string()}`" if has_default else ""
    variable = next((f"`{each}`" for each, sets in ENVIRONMENT.items() if sets == key), "")
    accepted = ", ".join([*_accepted(field), *_accepted(field.annotation)])
    if not has_default:  # It repeats another section's key, where its choices are explained.
        meaning = meaning.partition("<br>")[0]
    if meaning and "<br>" not in meaning and accepted not in ("", "from 0", "over 0"):
        meaning += f" ({accepted})"
    return f"`{name}`", default, variable, meaning


def _settings() -> Iterator[str]:
    yield "[Running the bot](operating.md#settings) says where these are written."
    paths = defaultdict(list)
    for model, path in _sections(Settings):
        paths[model].append(path)
    for model, (path, *alike) in paths.items():
        yield f"## {f'[{path}]' if path else 'Before any section'}"
        yield inspect.cleandoc(model.__doc__ or "")
        if alike:
            yield f"The same goes for {', '.join(f'`[{each}]`' for each in alike)}."
        own = (k for k, v in model.model_fields.items() if not isinstance(v.default, BaseModel))
        rows = (_setting(model, path, name) for name in own)
        yield _table(("Key", "Default", "Environment", "Meaning"), rows)


def _parameter(each: TyperArgument | TyperOption) -> str:
    value = each.metavar or (each.name or "").upper()
    if isinstance(each, TyperArgument):
        value += "..." * (each.nargs < 0)
        return value if each.required else f"[{value}]"
    return each.opts[0] if each.is_flag else f"{each.opts[0]} {value}"


def _command_line() -> Iterator[str]:
    yield "Each command also takes `--config PATH`, the [settings](settings.md) file, and `--help`."
    for name, command in typer.main.get_group(app).commands.items():
        given = [
            each
            for each in command.params
            if isinstance(each, TyperArgument | TyperOption) and each.name != "config"
        ]
        arguments = (_parameter(each) for each in given if isinstance(each, TyperArgument))
        yield " ".join(["## talekeeper", name, *arguments])
        yield command.help or ""
        if given:
            yield _table(("Given", "Meaning"), ((f"`{_parameter(e)}`", e.help) for e in given))


def _constant(module: str, name: str) -> tuple[str, str]:
    value, source = getattr(import_module(module), name), source_of(module)
    shown = f"1/{round(1 / value):,}" if value < 0.01 else f"{value:,}".removesuffix(".0")
    return shown, source.comment(source.assignment(name))


def _limits() -> Iterator[str]:
    yield (
        "These are fixed in the code. See also the [settings](settings.md), how "
        "[points](operating.md#floods) and [memory](memory.md) work, and the limits on "
        "[dice](dice.md#limits), [rule packs](rule-packs.md#limits), [seeds](seeds.md#limits) and "
        "[storage](../guides/moderating.md#what-is-kept)."
    )
    for heading, modules in _CONSTANTS.items():
        yield f"## {heading}"
        rows = (_constant(each, name) for each, names in modules.items() for name in names.split())
        yield _table(("Value", "Meaning"), rows)


def _recipes() -> Iterator[str]:
    yield "**Only llama.cpp has been tried.** Read [Models](models.md) first."
    for name, note in source_of("bot.setup.providers").entries("PROVIDERS").items():
        provider = PROVIDERS[str(name)]
        model: dict[str, object] = {"base_url": provider.base_url, "name": provider.model}
        model |= {"extra": provider.extra} if provider.extra else {}
        yield f"## {name}"
        yield f"```toml\n{tomlkit.dumps({'model': model})}```"
        yield note + " It needs no key." * (not provider.needs_key)


def _measures() -> Iterator[str]:
    yield "[Scoring a model](evaluation.md) says how these are used."
    yield "## Kinds of case"
    counts = Counter[object](case.kind for case in load_cases())
    kinds = source_of("bot.evaluation.cases").entries("Kind").items()
    yield _table(("Kind", "Cases", "The players"), ((f"`{k}`", counts[k], v) for k, v in kinds))
    yield "## Measures"
    meanings = source_of("bot.evaluation.summary").entries("LIMITS")
    rows = ((f"`{k}`", f"{most:.0%}" if most else "", meanings[k]) for k, most in LIMITS.items())
    yield _table(("Measure", "Limit", "The fault"), rows)


def _job(package: str) -> str:
    path = ROOT / package.replace(".", "/")
    file = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    return (ast.get_docstring(ast.parse(file.read_text("utf-8"))) or "").partition("\n")[0]


def _packages() -> Iterator[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    layers, *others = project["tool"]["importlinter"]["contracts"]
    yield "A package imports only from those below it."
    yield _table(("Package", "Job"), ((f"`{each}`", _job(each)) for each in layers["layers"]))
    yield "`make lint` holds that, and these:"
    yield "\n".join(f"- {each['name']}." for each in others)


_PAGES = {
    "settings.md": ("Settings", "the comments on the settings' fields", _settings),
    "command-line.md": ("The command line", "the commands' own help", _command_line),
    "limits.md": ("Limits", "constants and their comments", _limits),
    "recipes.md": ("Recipes for model servers", "bot/setup/providers.py", _recipes),
    "measures.md": ("What `eval` measures", "bot/evaluation", _measures),
    "packages.md": ("Packages", "pyproject.toml and each package's first line", _packages),
}


def pages() -> dict[Path, str]:
    made = {}
    for page, (title, origin, parts) in _PAGES.items():
        heading = f"<!-- Made by `make docs`, from {origin}. -->\n# {title}"
        made[FOLDER / page] = "\n\n".join(filter(None, [heading, *parts()])) + "\n"
    return made


if __name__ == "__main__":
    for file, text in pages().items():
        file.write_text(text, "utf-8")
