"""The discord.py client: hands events to the engine, and sees that each interaction is answered."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

import discord
import yarl

from adapters.attachments import Attachment, with_file
from adapters.discord import inputs, menu
from adapters.discord.connection import connection_options
from adapters.discord.rate_limits import GlobalLimit
from adapters.discord.sender import DiscordSender
from adapters.discord.shards import OwnShards
from core.engine import Engine
from core.jobs.locks import Locks
from core.locales import language_of, plain
from core.messages import Chat, Input

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    manage_webhooks=True,
    pin_messages=True,
)
_TRIES_FOR_A_SHARD = 2


class GameClient(discord.AutoShardedClient):
    def __init__(
        self,
        engine: Engine,
        announce: Callable[[str], None],
        *,
        reads_chatter: bool,
        shards: tuple[Sequence[int], int] | None = None,
    ) -> None:
        own: Any = {"shard_ids": [*shards[0]], "shard_count": shards[1]} if shards else {}
        part = len(shards[0]) / shards[1] if shards else 1
        limit = GlobalLimit(lambda: self.application_id, part)
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=reads_chatter),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,  # A longer wait is an outage, which the core sits out.
            http_trace=limit.tracing(),
            **connection_options(),
            **own,
        )
        self._engine = engine
        self._announce = announce
        self._attached = asyncio.Event()
        self._stopping = False
        self._queues = Locks()
        self._launches: Counter[int] = Counter()
        self.sender = DiscordSender(self, engine, limit)
        self._own_shards = OwnShards(self, self.sender.replies, *shards) if shards else None

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        """discord.py would try again by recursion, without end and without telling its caller."""
        self._launches[shard_id] += 1
        if self._launches[shard_id] > _TRIES_FOR_A_SHARD:
            raise discord.GatewayNotFound
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def setup_hook(self) -> None:
        assert self.application_id
        await menu.publish(self, self.application_id)

    async def on_ready(self) -> None:
        if self._attached.is_set() or self._stopping:
            return  # Discord says "ready" again after some reconnections.
        assert self.application_id and self.user
        try:
            await self._engine.attach(
                inputs.PLATFORM,
                self.sender,
                owners=self._owners(),
                status_card=True,
                bundles=True,
                fetch_voice=self._fetch_voice,
                shard=self._own_shards,
            )
        finally:
            self._attached.set()
        link = discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        self._announce(plain(self._engine.lang, "discord.ready", name=self.user.name, link=link))

    async def on_message(self, message: discord.Message) -> None:
        assert self.user
        if input := inputs.from_message(message, self.user):
            await self._take(input, inputs.file_of_message(message))
            await self.sender.advise_on_intent(input.chat)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        assert self.user
        message = event.message
        # A link's preview also arrives as an edit, and so does each draft of a story.
        if not (message.guild and message.edited_at) or message.author.bot:
            return
        await self._attached.wait()
        if input := inputs.from_message(message, self.user):
            await self._engine.edited(input)
        else:  # No words are left in it.
            await self._deleted(event.channel_id, [event.message_id])

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if event.guild_id:
            await self._deleted(event.channel_id, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    async def _deleted(self, channel: int, messages: Iterable[int]) -> None:
        await self._attached.wait()
        chat = Chat(platform=inputs.PLATFORM, id=str(channel))
        await self._engine.deleted(chat, [*map(str, messages)])

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        match interaction.type:
            case discord.InteractionType.autocomplete:
                await self._complete(interaction)
            case discord.InteractionType.application_command | discord.InteractionType.component:
                await self._answer(interaction)

    async def wind_down(self) -> None:
        """Start no more work, and let the turns under way be told."""
        self._stopping = True
        self._attached.set()
        await self._engine.wind_down()

    async def close(self) -> None:
        await self.sender.replies.resolve_all()
        await self.sender.close()
        await super().close()

    async def _fetch_voice(self, url: str) -> bytes:
        return await self.http.get_from_cdn(url)

    def _owners(self) -> list[str]:
        assert self.application
        if team := self.application.team:
            read_only = discord.TeamMemberRole.read_only
            accepted = discord.TeamMembershipState.accepted
            return [
                str(member.id)
                for member in team.members
                if member.role is not read_only and member.membership_state is accepted
            ]
        return [str(self.application.owner.id)]

    async def _answer(self, interaction: discord.Interaction) -> None:
        input = inputs.from_interaction(interaction)
        private = input.press is None and (inputs.is_hidden(interaction) or self._stopping)
        lang = language_of(input.locale) or self._engine.lang
        async with self.sender.replies.awaiting(interaction, input, lang, private):
            await self._take(input, inputs.file_of_interaction(interaction))
        await self.sender.advise_on_intent(input.chat)

    async def _take(self, input: Input, attachment: Attachment | None) -> None:
        await self._attached.wait()
        # Locks are fair, so `/newgame` cannot overtake the `/import` of its seed.
        async with self._queues[input.sender.key]:
            input = await with_file(input, None if self._engine.ignores(input) else attachment)
        if self._stopping:  # Discord will not send it again, so it is kept for the next start.
            await self._engine.accept(input)
        else:
            await self._engine.handle(input)

    async def _complete(self, interaction: discord.Interaction) -> None:
        input, option = inputs.from_interaction(interaction), inputs.focused_option(interaction)
        found = []
        if input.command and menu.completes(input.command, option):
            typed = input.options[option]
            found = await self._engine.complete(
                input.chat, input.sender, input.command, option, typed
            )
        with suppress(discord.NotFound):  # Too late: they have typed on.
            await interaction.response.autocomplete(menu.completions(found))
