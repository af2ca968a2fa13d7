"""Settings: a flag beats the environment, which beats config.toml, which beats the default."""

import os
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any

import platformdirs
from pydantic import (
    AnyHttpUrl,
    BaseModel,
    BeforeValidator,
    DirectoryPath,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
)

from core.llm import ModelSettings
from core.llm.model import Address
from core.llm.painter import ImageSettings
from core.llm.transcriber import TranscriptionSettings
from core.locales import Refusal, causes, language_of, nearest
from core.messages import Frozen
from core.store.backend import Share
from core.table.access import AccessSettings
from core.table.config import GameSettings

ENVIRONMENT = {
    "DISCORD_TOKEN": "discord.token",
    "TALEKEEPER_SHARDS": "discord.shards",
    "TELEGRAM_TOKEN": "telegram.token",
    "TELEGRAM_API_URL": "telegram.api_url",
    "OPENAI_API_KEY": "model.api_key",
    "OPENAI_BASE_URL": "model.base_url",
    "OPENAI_MODEL": "model.name",
    "OPENAI_TEMPERATURE": "model.temperature",
    "DATABASE_URL": "database_url",
    "TALEKEEPER_SEEDS": "seeds",
    "TALEKEEPER_RULES": "rules",
    "TALEKEEPER_ALLOW": "access.allow",
    "TALEKEEPER_MONITOR_PORT": "monitor.port",
    "TALEKEEPER_MONITOR_HOST": "monitor.host",
    "TALEKEEPER_MAX_CALLS": "model.max_calls",
    "TALEKEEPER_MODEL_EXTRA": "model.extra",
    "TALEKEEPER_FALLBACK_EXTRA": "model.fallback.extra",
    "TALEKEEPER_FALLBACK_MODEL": "model.fallback.name",
    "TALEKEEPER_FALLBACK_BASE_URL": "model.fallback.base_url",
    "TALEKEEPER_FALLBACK_API_KEY": "model.fallback.api_key",
    "TALEKEEPER_LANG": "game.lang",
    "TALEKEEPER_TURN_TIMEOUT": "game.turn_timeout",
    "TALEKEEPER_STAGING": "game.staging",
    "TALEKEEPER_IMAGE_MODEL": "images.name",
    "TALEKEEPER_TRANSCRIPTION_MODEL": "transcription.name",
    "TALEKEEPER_TRANSCRIPTION_BASE_URL": "transcription.base_url",
    "TALEKEEPER_TRANSCRIPTION_API_KEY": "transcription.api_key",
    "TALEKEEPER_STRICT_REVEALS": "game.strict_reveals",
}
# What other programs call the same thing.
_OTHER_NAMES = {
    "DISCORD_BOT_TOKEN": "DISCORD_TOKEN",
    "TELEGRAM_BOT_TOKEN": "TELEGRAM_TOKEN",
    "OPENAI_API_BASE": "OPENAI_BASE_URL",
}
_PREFIX = "TALEKEEPER_"
_FLAGS = {"model.name": "--model", "local.model": "--local"}  # Any other is named as its key is.
_ADVICE = {
    "causes.path_not_directory": "cli.bad_folder",
    "causes.form_address": "cli.bad_url",
    "causes.wants_fields": "cli.bad_section",
}

language_asked: ContextVar[str | None] = ContextVar("language_asked", default=None)
"""`game.lang` as last read. It is known even if other settings are at fault, to say so in."""


def _in_home(path: object) -> object:
    return os.path.expanduser(path) if isinstance(path, str) else path  # noqa: PTH111


Folder = Annotated[DirectoryPath, BeforeValidator(_in_home)]


class DiscordSettings(Frozen):
    token: SecretStr | None = None  # The bot's token. With none, `run` leaves Discord out.
    # For one of several gateways: its own shards and the number of them all, as in `0-3/8` or
    # `0,2/4`.
    shards: str | None = None

    @field_validator("shards")
    @classmethod
    def _readable(cls, shards: str | None) -> str | None:
        if shards is not None:
            _share(shards)
        return shards

    @property
    def share(self) -> Share | None:
        return _share(self.shards) if self.shards else None


def _share(shards: str) -> Share:
    one = r"\d{1,4}(-\d{1,4})?"
    if re.fullmatch(rf"{one}(,{one})*/\d{{1,4}}", shards := shards.replace(" ", "")):
        own, _, count = shards.partition("/")
        spans = [[*map(int, span.split("-"))] for span in own.split(",")]
        if all(span[0] <= span[-1] < int(count) for span in spans):
            parts = {n for span in spans for n in range(span[0], span[-1] + 1)}
            return Share(tuple(sorted(parts)), int(count))
    raise ValueError


class TelegramSettings(Frozen):
    token: SecretStr | None = None  # The bot's token. With none, `run` leaves Telegram out.
    api_url: Address = "https://api.telegram.org"  # Change it for a self-hosted Bot API server.


class TerminalSettings(Frozen):
    # Where pictures, sound and exports are saved. By default, `Talekeeper` in your documents
    # folder.
    files: Path | None = None
    # Whether `play` offers to set up a model. Choosing rules-only play turns it off.
    offer_model: bool = True


class MonitorSettings(Frozen):
    # Serves `/health` and `/metrics`. With none, nothing is served.
    port: Annotated[int, Field(gt=0, lt=65536)] | None = None
    host: str = "127.0.0.1"  # The address to listen on.
    log_details: bool = False  # Log an error's own words, which may quote a story or a secret.


class LocalSettings(Frozen):
    # As for `--local`, or `default`. It is used when no server or key is set.
    model: str | None = None
    # Its context length, in tokens. Less saves memory.
    context: Annotated[int, Field(ge=2048)] = 16384
    threads: Annotated[int, Field(gt=0)] | None = None  # With none, llama.cpp chooses.


def _default_database() -> str:
    return f"sqlite:///{platformdirs.user_data_path('talekeeper') / 'talekeeper.db'}"


class Settings(Frozen):
    # `sqlite:///relative`, `sqlite:////absolute` or `postgres://user:password@host/name`. By
    # default, `talekeeper.db` in your user's data folder.
    database_url: str = Field(default_factory=_default_database, repr=False)
    seeds: Folder | None = None  # A folder of your own seeds.
    rules: Folder | None = None  # A folder of your own rule packs.
    discord: DiscordSettings = DiscordSettings()
    telegram: TelegramSettings = TelegramSettings()
    terminal: TerminalSettings = TerminalSettings()
    model: ModelSettings = ModelSettings()
    local: LocalSettings = LocalSettings()
    images: ImageSettings = ImageSettings()
    access: AccessSettings = AccessSettings()
    game: GameSettings = GameSettings()
    monitor: MonitorSettings = MonitorSettings()
    transcription: TranscriptionSettings = TranscriptionSettings()

    @field_validator("database_url")
    @classmethod
    def _database_in_home(cls, url: str) -> str:
        """Or a folder named `~` would be made, and the games lost from any other directory."""
        path = url.removeprefix("sqlite:///")
        return url if path == url else f"sqlite:///{_in_home(path)}"

    @property
    def credentials(self) -> list[str]:
        held = (attrgetter(key)(self) for key in known_keys())
        return [each.get_secret_value() for each in held if each and isinstance(each, SecretStr)]


def load_settings(config: Path | None, flags: Mapping[str, object] | None = None) -> Settings:
    """`flags` maps dotted keys, such as `model.name`, to values; None means not given."""
    file = config or usual_file()
    values = _read(file) if file else {}
    sources: dict[str, str] = {}
    from_env = [(key, os.environ.get(name, "").strip(), name) for name, key in ENVIRONMENT.items()]
    from_flags = [(key, value, flag_for(key)) for key, value in (flags or {}).items()]
    for key, value, source in (*from_env, *from_flags):
        if value not in (None, ""):
            _put(values, key, value)
            sources[key] = source
    if isinstance(game := values.get("game"), dict):
        language_asked.set(language_of(str(game.get("lang"))))
    try:
        settings = Settings.model_validate(values)
    except ValidationError as error:
        key, cause = causes.first_fault(error)  # Never the value: it may be a token.
        if cause.key == "causes.extra_forbidden":
            guess = nearest(key, known_keys(), cutoff=0)
            raise Refusal("cli.unknown_key", file=file, key=key, guess=guess) from None
        setting = key.rstrip("0123456789.")  # A list's item is named by its number.
        advice, source = _advice(key, cause), sources.get(setting, str(file))
        raise Refusal(advice, key=key, source=source, cause=cause, here=Path.cwd()) from None
    except OSError as error:  # From looking for a folder or a file that a setting names.
        raise Refusal("cli.unusable", file=error.filename, cause=causes.of_system(error)) from None
    if unfit := unfit_for_http(settings):
        advice = "cli.bad_url" if unfit.endswith("_url") else "cli.bad_key"
        raise Refusal(advice, key=unfit, source=sources.get(unfit, file))
    return settings


def flag_for(key: str) -> str:
    return _FLAGS.get(key, f"--{key.partition('.')[2].replace('_', '-')}")


def unfit_for_http(settings: Settings) -> str | None:
    """The first address or API key with which no request could even be made."""
    for key in (key for key in known_keys() if key.endswith((".base_url", ".api_url", ".api_key"))):
        value = attrgetter(key)(settings)
        if value and not (_is_key(value) if isinstance(value, SecretStr) else _is_address(value)):
            return key
    return None


def _is_key(key: SecretStr) -> bool:
    return key.get_secret_value().isascii() and key.get_secret_value().isprintable()


def _is_address(url: str) -> bool:
    try:
        AnyHttpUrl(url)
    except ValidationError:
        return False
    return True


def _advice(key: str, cause: Refusal) -> str:
    """A locale key. Some mistakes have a cure that is particular to settings."""
    if key.startswith("access.operators"):
        return "cli.bad_operators"
    if key == "discord.shards":
        return "workers.bad_shards"
    return _ADVICE.get(cause.key, "cli.bad_setting")


def stray_variables() -> dict[str, str]:
    """Those in the environment that nothing reads, each with the unset one that it may mean."""
    own = [name.removeprefix(_PREFIX) for name in ENVIRONMENT if name.startswith(_PREFIX)]
    guesses = {name: meant for name, meant in _OTHER_NAMES.items() if os.environ.get(name)}
    for name in os.environ.keys() - ENVIRONMENT.keys():
        if name.startswith(_PREFIX) and (meant := nearest(name.removeprefix(_PREFIX), own, 80)):
            guesses[name] = _PREFIX + meant
    return {name: meant for name, meant in guesses.items() if not os.environ.get(meant)}


def known_keys(model: type[BaseModel] = Settings, prefix: str = "") -> Iterator[str]:
    for name, field in model.model_fields.items():
        if isinstance(field.default, BaseModel):
            yield from known_keys(type(field.default), f"{prefix}{name}.")
        else:
            yield prefix + name


def usual_file() -> Path | None:
    places = (Path("config.toml"), platformdirs.user_config_path("talekeeper") / "config.toml")
    # Unlike `Path.is_file`, it does not raise in a folder that this user may not enter.
    return next(filter(os.path.isfile, places), None)


def _read(file: Path) -> dict[str, Any]:
    try:
        return _without_blanks(tomllib.loads(file.read_text("utf-8-sig")))
    except UnicodeDecodeError:
        raise Refusal("seeds.not_utf8", file=file) from None
    except OSError as error:
        raise Refusal("cli.bad_config", file=file, cause=causes.of_system(error)) from None
    except (ValueError, RecursionError) as error:
        raise Refusal("cli.bad_toml", file=file, cause=causes.of_syntax(error)) from None


def _without_blanks(table: dict[str, Any]) -> dict[str, Any]:
    """`token = ""` is a line that has not been filled in."""
    return {
        key: _without_blanks(value) if isinstance(value, dict) else value
        for key, value in table.items()
        if value != ""
    }


def _put(values: dict[str, Any], key: str, value: object) -> None:
    name, _, rest = key.partition(".")
    if not rest:
        values[name] = value
    elif isinstance(table := values.setdefault(name, {}), dict):  # Or validation refuses the file.
        _put(table, rest, value)
