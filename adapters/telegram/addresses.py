"""Where a table is, in Telegram's terms and in the core's."""

from typing import NamedTuple, Self

import telegram

from core.messages import Chat, Venue

PLATFORM = "telegram"


class Address(NamedTuple):
    chat_id: int
    topic: int | None = None

    @classmethod
    def of_chat(cls, chat: Chat) -> Self:
        chat_id, _, topic = chat.id.partition("/")
        return cls(int(chat_id), int(topic) if topic else None)

    @classmethod
    def of_message(cls, message: telegram.MaybeInaccessibleMessage) -> Self:
        # A chain of replies has a thread id too, and is no table of its own.
        if isinstance(message, telegram.Message) and message.is_topic_message:
            return cls(message.chat.id, message.message_thread_id)
        return cls(message.chat.id)

    @property
    def in_group(self) -> bool:
        return self.chat_id < 0

    @property
    def chat(self) -> Chat:
        topic = f"/{self.topic}" if self.in_group and self.topic else ""
        return Chat(platform=PLATFORM, id=f"{self.chat_id}{topic}", private=not self.in_group)

    @property
    def venue(self) -> Venue | None:
        return Venue(id=str(self.chat_id)) if self.in_group else None
