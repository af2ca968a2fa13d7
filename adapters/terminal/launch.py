"""What the program hands to a game in the terminal."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Setting:
    """A line of the settings form. Its label is `terminal.set_` and the last part of its key."""

    key: str
    value: str
    choices: Sequence[tuple[str, str]] = ()  # (label, value)
    secret: bool = False
    overridden_by: str | None = None  # A flag or a variable, which beats the file.


@dataclass(frozen=True)
class SettingsForm:
    file: Path
    settings: Sequence[Setting]
    presets: Mapping[str, Mapping[str, str]]  # For each provider's name, the values that it fills.
    save: Callable[[Mapping[str, str]], None]  # Takes what changed, and may raise `Refusal`.


@dataclass(frozen=True)
class Launch:
    lang: str
    folder: Path  # For attachments.
    model: str | None  # Its name. None in rules-only play.
    form: SettingsForm
    newgame: Mapping[str, str] | None = None  # Options for a game to start at once.
    resume: bool = False
    note: str = ""  # What was printed just before, which a full screen would hide.
    program: str = "talekeeper"  # As it must be typed in a shell.
