"""A simulated Discord server, in which tests play through discord.py and the real engine."""

from contextlib import AsyncExitStack

import discord
import simcord
from simcord.backend.serializers import webhook_payload
from simcord.http import router
from simcord.http.routes import interactions

from adapters.discord.client import GameClient
from adapters.discord.voices import WEBHOOK_NAME
from bot.wiring import open_engine
from core.messages import Chat, Output
from tests.doubles.club import LoadedDice


def _accept_avatars():
    """simcord refuses to change a webhook's avatar. This takes the change, and shows nothing."""

    def edit(ctx):
        return webhook_payload(ctx.backend, ctx.backend.get_webhook(ctx.int_arg("webhook_id")))

    router._ROUTES["PATCH"].insert(0, (["webhooks", "{webhook_id}", "{token}"], edit))


def _accept_buttons_from_webhooks():
    """simcord takes every webhook for a person's. Discord's reference for Execute Webhook says that
    one which an application owns, as the bot owns those it makes, "can always send components".
    """
    interactions._incoming_webhook_body = lambda ctx: (dict(ctx.body()), True)


_accept_avatars()
_accept_buttons_from_webhooks()


def words_of(message):
    """All that a person can read in a message, without the invisible guards."""
    texts = [message.content, *(file.description for file in message.attachments)]
    for embed in message.embeds:
        texts += [embed.title, embed.description]
        texts += [text for field in embed.fields for text in (field.name, field.value)]
    return "\n".join(filter(None, texts)).replace("\u2060", "")


def buttons_of(message):
    return [button for row in message.components for button in row.children]


class Seen(list):
    """The bot's messages, which can be searched as one text."""

    @property
    def text(self):
        return "\n".join(map(words_of, self))

    @property
    def offer(self):
        """The latest message that has buttons."""
        return next(message for message in reversed(self) if message.components)

    def __contains__(self, words):
        return words in self.text


class Server:
    """Ann and Bob are members, and `table` is a text channel."""

    def __init__(self, settings, reads_chatter=True, shard=None):
        """With a `shard`, of two, the bot is a gateway that has only that one."""
        self._shard = shard
        self.dice = LoadedDice()
        self.announced = []
        self._settings = settings
        self._reads_chatter = reads_chatter
        self._engines = AsyncExitStack()

    async def __aenter__(self):
        # Not `simcord.run`, which must end in the task that began it. A fixture does not.
        self.env = simcord.Env(await self._client(), settle_timeout=20, shard_count=2)
        await self.env.start()
        self.guild = self.env.create_guild(shard_id=self._shard)
        self.table = self.guild.create_text_channel("table")
        self.ann, self.bob = self.member("ann"), self.member("bob")
        await self.env.settle()
        return self

    async def __aexit__(self, *_):
        try:
            await self.env.shutdown()
        finally:
            await self._engines.aclose()

    async def restart(self):
        await self._engines.aclose()
        await self.env.restart_bot(await self._client())

    async def _client(self):
        role, shards = (None, None) if self._shard is None else ("gateway", ([self._shard], 2))
        opening = open_engine(self._settings, rng=self.dice, role=role)
        self.engine = engine = await self._engines.enter_async_context(opening)
        # The first platform starts the engine's endless watch on the database. If the bot
        # started it, the simulator would wait for it to end.
        await engine.attach("none", None)
        return GameClient(
            engine, self.announced.append, reads_chatter=self._reads_chatter, shards=shards
        )

    def member(self, name, **details):
        return self.guild.add_member(self.env.create_user(name), **details)

    def admin(self, name):
        staff = self.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        return self.member(name, roles=[staff])

    @property
    def bot(self):
        return self.env.bot.user

    @property
    def sender(self):
        return self.env.bot.sender

    def output(self, text="", kind="story", **fields):
        chat = Chat(platform="discord", id=str(self.table.id))
        return Output(**{"to": chat, "kind": kind, "text": text, **fields})

    def seen(self, viewer=None, channel=None):
        """What the bot and its NPCs have said in a channel, as Bob or another sees it."""
        history = (channel or self.table).history(viewer=viewer or self.bob)
        webhooks = self.env.backend.webhooks.values()
        ours = {self.bot.id, *(each.id for each in webhooks if each.name == WEBHOOK_NAME)}
        return Seen(each for each in history if (each.webhook_id or each.author.id) in ours)

    def dms(self, member):
        return self.seen(member.user, member.user.dm_channel)

    async def press(self, member, label, channel=None):
        offer = self.seen(member, channel).offer
        button = next(each for each in buttons_of(offer) if label in each.label)
        return await member.click(offer, custom_id=button.custom_id)

    def channel_without(self, *permissions):
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        return self.guild.create_text_channel("bare", overwrites={self.guild.me: denied})

    def requests(self, method, ending=""):
        made = self.env.http_requests
        return [each for each in made if each.method == method and each.path.endswith(ending)]

    def fail(self, method, path, status, code=0, times=1):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def close_dms(self, member, code=50007):
        self.fail("POST", f"/channels/{member.user.dm_channel.id}/messages", 403, code, None)

    def mend(self):
        self.env.backend.faults.clear()

    def check_manners(self):
        """What must hold at the end of every test."""
        self.env.raise_errors()
        for messages in self.env.backend.messages.values():
            assert not [each for each in messages.values() if each.flags & (1 << 7)], "thinking"
        for request in self.env.http_requests:
            body = request.json if isinstance(request.json, dict) else {}
            if "content" in body:
                assert body["allowed_mentions"] == {"parse": []}
                assert bool(body.get("flags", 0) & 4) == (not body["embeds"]), "link previews"
