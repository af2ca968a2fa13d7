"""The slash-command menu, built from the core's declarations.

It is published as plain data: discord.py's command tree wants a hand-written function for each.

Discord takes no order and has no folders: its app lists every command and subcommand, sorted by
the name that it shows. So the common ones are shown with a number, as `01-newgame`. That is only a
translation, and the app still finds a command by its plain name.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

import discord
from discord.app_commands import Choice

from adapters.discord.splitting import length, shorten
from core.commands import COMMANDS
from core.commands.declaration import Command, Option, shown_first
from core.locales import catalogue, language_of, plain

MAX_COMMANDS = 100
MAX_CHOICES = 25
MAX_TEXT = 100
MORE = "more"  # Its subcommands are the commands that Discord has no room for.

_LOCALES = {"en-US": "en"} | {
    each.value: lang for each in discord.Locale if (lang := language_of(each.value) or "en") != "en"
}
_SERVERS = [0]
_SERVERS_AND_BOT_DMS = [0, 1]
_ADMINS = str(discord.Permissions(manage_guild=True).value)
_INSTALLED_IN_SERVERS = [0]


async def publish(client: discord.Client, application_id: int) -> None:
    listed = [each for each in COMMANDS.values() if each.listed]
    places = {each.name: n for n, each in enumerate(shown_first(listed), 1)}
    beyond = _beyond_the_limit(listed)
    menu: list[Any] = [_command(c, places.get(c.name)) for c in listed if c not in beyond]
    menu += [_more(beyond)] if beyond else []
    await client.http.bulk_upsert_global_commands(application_id, menu)


def unwrapped(data: Mapping[str, Any]) -> Mapping[str, Any]:
    """An interaction's data, with `/more roll` read as `/roll`."""
    if data.get("name") != MORE:
        return data
    (meant,) = data["options"]
    return {**data, "name": meant["name"], "options": meant.get("options", ())}


def completes(command: str, option: str) -> bool:
    """False for an option from an older menu, which a person's app may still show."""
    return command in COMMANDS and any(each.name == option for each in COMMANDS[command].options)


def completions(found: Iterable[tuple[str, str]]) -> list[Choice[str]]:
    """A label may be cut, but a cut value would mean something else."""
    return [
        Choice(name=shorten(label, MAX_TEXT), value=value)
        for label, value in found
        if label and length(value) <= MAX_TEXT
    ][:MAX_CHOICES]


def _beyond_the_limit(listed: list[Command]) -> list[Command]:
    """The last of those that can move. A subcommand cannot be kept for admins."""
    if len(listed) <= MAX_COMMANDS:
        return []
    movable = [each for each in listed if not (each.common or each.admins_only)]
    return movable[MAX_COMMANDS - len(listed) - 1 :]


def _command(command: Command, place: int | None) -> dict[str, Any]:
    fields = _declared(command) | _offered(command.admins_only)
    if place:
        names = {each.value: command.name for each in discord.Locale} | fields["name_localizations"]
        fields["name_localizations"] = {tag: f"{place:02}-{name}" for tag, name in names.items()}
    return fields


def _more(commands: list[Command]) -> dict[str, Any]:
    as_option = {"type": discord.AppCommandOptionType.subcommand.value}
    return {
        **_named(MORE, f"discord.name_{MORE}"),
        **_described(lambda lang: plain(lang, "discord.more")),
        "options": [_declared(each) | as_option for each in commands],
        **_offered(admins_only=False),
    }


def _declared(command: Command) -> dict[str, Any]:
    required_first = sorted(command.options, key=lambda option: not option.required)
    return {
        **_named(command.name, f"discord.name_{command.name}"),
        **_described(command.description),
        "options": [_option(command, option) for option in required_first],
    }


def _offered(admins_only: bool) -> dict[str, Any]:
    return {
        "type": discord.AppCommandType.chat_input.value,
        "contexts": _SERVERS if admins_only else _SERVERS_AND_BOT_DMS,
        # A server can override this, so the core makes its own check too.
        "default_member_permissions": _ADMINS if admins_only else None,
        "integration_types": _INSTALLED_IN_SERVERS,
    }


def _option(command: Command, option: Option) -> dict[str, Any]:
    types = discord.AppCommandOptionType
    fields = {
        "type": (types.attachment if option.attachment else types.string).value,
        **_named(option.name, f"discord.option_{option.name}"),
        **_described(partial(command.option_description, option)),
        "required": option.required,
    }
    if option.complete:
        fields["autocomplete"] = True
    elif 0 < len(option.choices) <= MAX_CHOICES:  # With more, it is typed freely.
        fields["choices"] = [{"name": each, "value": each} for each in option.choices]
    return fields


def _named(name: str, key: str) -> dict[str, Any]:
    """A translation is only shown: an interaction still carries the plain name."""
    english = catalogue("en").get(key)
    names = {tag: catalogue(lang).get(key) for tag, lang in _LOCALES.items() if tag != "zh-TW"}
    return {"name": name, "name_localizations": {k: v for k, v in names.items() if v != english}}


def _described(describe: Callable[[str], str]) -> dict[str, Any]:
    texts = {locale: shorten(describe(lang), MAX_TEXT) for locale, lang in _LOCALES.items()}
    return {"description": texts["en-US"], "description_localizations": texts}
