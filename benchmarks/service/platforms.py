"""Numbered tables, each a group with one player, on a simulated Telegram or Discord."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any

from benchmarks.service.on_telegram import TimedTelegram, running_bot
from benchmarks.service.process import RunningBot, bot_process
from core.messages import Chat, Person
from tests.doubles import discord_api
from tests.doubles.telegram import Group, Post

OnWrite = Callable[[int, str], None]
"""Takes a table, and the text that a send or an edit has just shown there."""

_TELEGRAMS_KINDS = {
    "sendMessage": "send",
    "sendPhoto": "send",
    "editMessageText": "edit",
    "editMessageReplyMarkup": "buttons",
    "sendChatAction": "typing",
}


class Telegram(TimedTelegram):
    def __init__(self, tables: int, round_trip: float, on_write: OnWrite) -> None:
        super().__init__(round_trip)
        self.privacy, self.limited, self.calls = False, True, []
        self.groups = {-1 - table: Group(bot_is_admin=True) for table in range(tables)}
        self._on_write = on_write

    @staticmethod
    def seat(table: int) -> tuple[Chat, Person]:
        player = Person(platform="telegram", id=str(1 + table), name="Player")
        return Chat(platform="telegram", id=str(-1 - table)), player

    @staticmethod
    def message_id(chat: Chat, number: int) -> str:
        return f"{chat.id}:{number}"

    @property
    def requests(self) -> Counter[str]:
        kinds = Counter(_TELEGRAMS_KINDS.get(method, "other") for method, _ in self.calls)
        return kinds + Counter(refused=self.refused)

    @asynccontextmanager
    async def serving(self, settings: Mapping[str, Any]) -> AsyncIterator[RunningBot]:
        async with self, running_bot(self, settings) as bot:
            yield bot

    async def act(self, table: int, text: str) -> None:
        self.say({"id": 1 + table, "is_bot": False, "first_name": "Player"}, -1 - table, text)

    async def roll(self, table: int, dice: str) -> None:
        await self.act(table, f"/roll {dice}")

    async def _on_delete_message(self, chat_id: str, message_id: str) -> bool:
        return True

    def _find(self, chat_id: str, message_id: str, verb: str) -> Post:
        """Any message can be edited, since the games began before this server did."""
        return Post(int(message_id), int(chat_id), None, buttons=[{}])

    def _fill(self, post: Post, *content: Any, **more: Any) -> None:
        super()._fill(post, *content, **more)
        self._on_write(-1 - post.chat, post.text)


class Discord(discord_api.LimitedDiscord):
    def __init__(self, tables: int, round_trip: float, on_write: OnWrite) -> None:
        super().__init__(tables, round_trip)
        self.on_write = on_write

    @staticmethod
    def seat(table: int) -> tuple[Chat, Person]:
        _, channel, person = discord_api.ids_of(table)
        player = Person(platform="discord", id=person, name="Player")
        return Chat(platform="discord", id=channel), player

    @staticmethod
    def message_id(chat: Chat, number: int) -> str:
        return str(number)

    @asynccontextmanager
    async def serving(self, settings: Mapping[str, Any]) -> AsyncIterator[RunningBot]:
        async def until_ready(bot: RunningBot) -> None:
            while "oauth2/authorize" not in bot.log:  # noqa: ASYNC110
                await asyncio.sleep(0.1)

        given = {**settings, "discord": {"token": discord_api.TOKEN}}
        async with self:
            program = ("-m", "benchmarks.service.discord_bot", self.url)
            async with bot_process(given, until_ready, program) as bot:
                yield bot

    async def act(self, table: int, text: str) -> None:
        await self.write(table, text)

    async def roll(self, table: int, dice: str) -> None:
        await self.slash(table, "roll", expression=dice)


Platform = Telegram | Discord
PLATFORMS: dict[str, type[Platform]] = {"telegram": Telegram, "discord": Discord}
