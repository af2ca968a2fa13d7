"""What the core needs from a platform in order to speak on it."""

from typing import Protocol

from core.messages.events import Chat, Output


class Unreachable(Exception):
    """Closed DMs, a blocked bot or a lost permission: the message waits for a person to act.

    `advice` is the locale key of what they should do, and `link` opens the DM.
    """

    def __init__(self, advice: str = "delivery.open_dms", link: str | None = None) -> None:
        super().__init__(advice)
        self.advice = advice
        self.link = link


class Outage(Exception):
    """A network fault or flood wait: the message is tried again later."""

    def __init__(self, retry_after: float | None = None) -> None:
        super().__init__(retry_after)
        self.retry_after = retry_after


class Sender(Protocol):
    async def send(self, output: Output) -> None:
        """Deliver `output`, in place of any drafts that had its id.

        Raises `Unreachable` or `Outage` to keep it waiting. Any other error drops it.
        """

    async def draft(self, output: Output) -> None:
        """Show the text so far of a message that is still being written. Errors are ignored."""

    async def discard(self, output: Output) -> None:
        """Remove the drafts of a message that will never be sent. Errors are ignored."""

    def draft_interval(self, chat: Chat) -> float:
        """The least seconds between two drafts in this chat."""

    async def typing(self, chat: Chat) -> None:
        """Show for a few seconds that a reply is coming. Errors are ignored."""


class BaseSender:
    """For a platform that shows only whole messages. A subclass adds `send`."""

    async def draft(self, output: Output) -> None:
        pass

    async def discard(self, output: Output) -> None:
        pass

    def draft_interval(self, chat: Chat) -> float:
        return 1

    async def typing(self, chat: Chat) -> None:
        pass
