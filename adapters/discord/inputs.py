"""Turns Discord's messages and interactions into neutral inputs."""

import math
import re
from collections.abc import Mapping
from functools import partial
from typing import Any

import discord

from adapters.attachments import Attachment
from adapters.discord import menu
from core.commands import COMMANDS
from core.messages import Chat, Input, Mention, Output, Person, Venue, VoiceNote

PLATFORM = "discord"

_MENTION = re.compile(r"<(@!?|@&|#)(\d{1,20})>")
_EMOJI = re.compile(r"<a?(:\w+:)\d+>")
_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)


def from_message(message: discord.Message, bot: discord.ClientUser) -> Input | None:
    """None for what no person said, for chatter without words, and for another bot's calls."""
    author, guild = message.author, message.guild
    if author.bot or author.system or message.webhook_id or message.type not in _SPOKEN:
        return None
    # Discord's picker offers the bot's own role beside the bot, under the same name.
    own_role = f"|&{guild.self_role.id}" if guild and guild.self_role else ""
    text, calls = re.subn(rf"<@(?:!?{bot.id}{own_role})>[,:，：]? *", "", message.content)
    names = {user.id: user.display_name for user in message.mentions}
    addressed = guild is None or calls > 0 or bot.id in names
    voice = _voice_note(message)
    calls_another = any(re.match(f"<@!?{u.id}>", text) for u in message.mentions if u.bot)
    if not addressed and (calls_another or not (text.strip() or voice)):
        return None
    sender = _person(author)
    return Input(
        id=str(message.id),
        chat=Chat(platform=PLATFORM, id=str(message.channel.id)) if guild else sender.dm,
        sender=sender,
        venue=_venue(guild, message.channel),
        roles=_roles(author),
        mentions=(*_mentions(text, guild, names), *_replied_to(message)),
        text=_in_plain_words(text, guild, names).strip(),
        age_restricted=_is_age_restricted(message.channel),
        addressed=addressed,
        in_sight=guild is not None,
        admin=isinstance(author, discord.Member) and _manages(author.guild_permissions),
        locale=guild.preferred_locale.value if guild else None,
        voice=voice,
    )


def _voice_note(message: discord.Message) -> VoiceNote | None:
    """Without the Message Content intent, one in a server comes with no attachment."""
    if not (message.flags.voice and message.attachments):
        return None
    sound = message.attachments[0]
    return VoiceNote(source=sound.url, seconds=math.ceil(sound.duration or 0), size=sound.size)


def from_interaction(interaction: discord.Interaction) -> Input:
    """A slash command, whole or still being typed, or the press of a button."""
    data, sender, guild = _data(interaction), _person(interaction.user), interaction.guild
    names = _mentioned_names(data.get("resolved", {}))
    typed = {
        option["name"]: str(option.get("value", ""))
        for option in data.get("options", ())
        if option["type"] != discord.AppCommandOptionType.attachment.value
    }
    return Input(
        # The id is stored, so that a refusal stays private even after a restart.
        id=f"{interaction.id}@{sender.id}" if is_hidden(interaction) else str(interaction.id),
        chat=Chat(platform=PLATFORM, id=str(interaction.channel_id)) if guild else sender.dm,
        sender=sender,
        venue=_venue(guild, interaction.channel),
        roles=_roles(interaction.user),
        mentions=_mentions(" ".join(typed.values()), guild, names),
        command=data.get("name"),
        options={name: _in_plain_words(text, guild, names) for name, text in typed.items()},
        age_restricted=_is_age_restricted(interaction.channel),
        press=data.get("custom_id"),
        admin=_manages(interaction.permissions),
        locale=(interaction.guild_locale or interaction.locale).value,
    )


def is_hidden(interaction: discord.Interaction) -> bool:
    """Whether it is a private command in a server, or a press on an ephemeral message."""
    command, pressed = COMMANDS.get(_data(interaction).get("name", "")), interaction.message
    hidden = pressed.flags.ephemeral if pressed else command is not None and command.private
    return hidden and interaction.guild is not None


def hidden_asker(output: Output) -> Chat | None:
    """The DM of whoever asked for this in a channel, if the channel could not see them ask."""
    _, hidden, asker = (output.reply_to or "").partition("@")
    in_channel = hidden and not output.to.private
    return Chat(platform=PLATFORM, id=asker, private=True) if in_channel else None


def file_of_message(message: discord.Message) -> Attachment | None:
    """Its first attachment or, if it has words, that of the message that it replies to."""
    earlier = message.reference.resolved if message.reference and message.content else None
    files = message.attachments or (
        earlier.attachments if isinstance(earlier, discord.Message) else []
    )
    if not files or message.flags.voice:
        return None
    return Attachment(files[0].filename, files[0].size, files[0].read)


def file_of_interaction(interaction: discord.Interaction) -> Attachment | None:
    for file in _data(interaction).get("resolved", {}).get("attachments", {}).values():
        download = partial(interaction.client.http.get_from_cdn, file["url"])
        return Attachment(file["filename"], file["size"], download)
    return None


def focused_option(interaction: discord.Interaction) -> str:
    options = _data(interaction).get("options", ())
    return next((option["name"] for option in options if option.get("focused")), "")


def _data(interaction: discord.Interaction) -> Mapping[str, Any]:
    return menu.unwrapped(interaction.data or {})


def _venue(guild: discord.Guild | None, channel: Any) -> Venue | None:
    if guild is None:
        return None
    id = channel and (channel.parent_id if isinstance(channel, discord.Thread) else channel.id)
    parent = _mention("#", id, guild, {}) if id else None
    return Venue(id=str(guild.id), owner=str(guild.owner_id), channel=parent)


def _roles(user: discord.User | discord.Member) -> tuple[str, ...]:
    return tuple(str(role.id) for role in user.roles) if isinstance(user, discord.Member) else ()


def _is_age_restricted(channel: object) -> bool:
    """A thread is as its parent is. A DM is not."""
    marked = discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel
    return isinstance(channel, marked) and channel.is_nsfw()


def _manages(permissions: discord.Permissions) -> bool:
    return permissions.manage_guild or permissions.administrator


def _person(user: discord.User | discord.Member) -> Person:
    return Person(platform=PLATFORM, id=str(user.id), name=user.display_name)


def _mentioned_names(resolved: Mapping[str, Any]) -> dict[int, str]:
    nicknames = {id: member.get("nick") for id, member in resolved.get("members", {}).items()}
    return {
        int(id): nicknames.get(id) or user.get("global_name") or user["username"]
        for id, user in resolved.get("users", {}).items()
    }


def _mention(mark: str, id: int, guild: discord.Guild | None, names: Mapping[int, str]) -> Mention:
    if mark == "#":
        channel = guild.get_channel_or_thread(id) if guild else None
        return Mention(kind="channel", id=str(id), name=f"#{channel.name if channel else '?'}")
    if mark == "@&":
        role = guild.get_role(id) if guild else None
        return Mention(kind="role", id=str(id), name=role.name if role else "?")
    member = guild.get_member(id) if guild else None
    name = names.get(id) or (member.display_name if member else "?")
    return Mention(kind="person", id=str(id), name=name)


def _mentions(
    text: str, guild: discord.Guild | None, names: Mapping[int, str]
) -> tuple[Mention, ...]:
    return tuple(_mention(mark, int(id), guild, names) for mark, id in _MENTION.findall(text))


def _replied_to(message: discord.Message) -> tuple[Mention, ...]:
    earlier = message.reference and message.reference.resolved
    if not isinstance(earlier, discord.Message) or earlier.author.bot:
        return ()
    return (Mention(kind="person", id=str(earlier.author.id), name=earlier.author.display_name),)


def _in_plain_words(text: str, guild: discord.Guild | None, names: Mapping[int, str]) -> str:
    def name(found: re.Match[str]) -> str:
        mention = _mention(found[1], int(found[2]), guild, names)
        # A person's mark stays, since it is how a check names someone else.
        return "@" * (mention.kind == "person") + mention.name

    return _MENTION.sub(name, _EMOJI.sub(r"\1", text))
