"""Changes the settings file, keeping its comments and its layout."""

import os
import tempfile
from collections.abc import Mapping
from operator import attrgetter
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ValidationError
from tomlkit.exceptions import TOMLKitError

from bot.settings import Settings, unfit_for_http
from core.locales import Refusal, causes

_HEADING = "# Talekeeper's settings. docs/reference/settings.md lists them all.\n"


def validated(changes: Mapping[str, object]) -> Settings:
    """Settings that hold only `changes`, which map dotted keys to values. "" is the default."""
    values: dict[str, Any] = {}
    _apply(changes, values)
    try:
        settings = Settings.model_validate(values)
    except ValidationError as error:
        key, cause = causes.first_fault(error)  # Never the value: it may be a token.
        if key.endswith("_url"):
            raise Refusal("setup.bad_address") from None
        raise Refusal("setup.bad_value", key=key, cause=cause) from None
    if unfit := unfit_for_http(settings):
        raise Refusal("setup.bad_address" if unfit.endswith("_url") else "doctor.model_odd_key")
    return settings


def write_settings(file: Path, changes: Mapping[str, object]) -> None:
    """All or nothing, and never readable by anyone else, even for a moment."""
    checked = validated(changes)
    typed = {key: _as_typed(checked, key, value) for key, value in changes.items()}
    target = file.resolve()  # A link stays a link.
    try:
        document = tomlkit.parse(target.read_text("utf-8-sig") if target.exists() else _HEADING)
        _apply(typed, document)
        target.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=target.parent)  # Which has mode 600.
        try:
            with os.fdopen(handle, "w", encoding="utf-8") as stream:
                stream.write(document.as_string())
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise Refusal("setup.not_written", file=file, cause=causes.of_system(error)) from None
    except UnicodeError:
        raise Refusal("seeds.not_utf8", file=file) from None
    except TOMLKitError as error:
        raise Refusal("cli.bad_toml", file=file, cause=causes.of_syntax(error)) from None


def _apply(changes: Mapping[str, object], root: dict[str, Any]) -> None:
    for key, value in changes.items():
        section, name = key.split(".")
        if value != "":
            root.setdefault(section, {})
            root[section][name] = value
        elif name in root.get(section, ()):
            del root[section][name]


def _as_typed(checked: Settings, key: str, value: object) -> object:
    """A number from a form is text, and should not be written in quotes."""
    parsed = attrgetter(key)(checked)
    return parsed if value != "" and isinstance(parsed, float) else value
