"""Keeps a chat tidy: one pinned status card, and no buttons from a moment that has passed."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from cachetools import LRUCache

from core.engine import Engine, StoreDown
from core.messages import Button, Chat, Outage, Output

log = logging.getLogger(__name__)

_CARD, _BUTTONS = "status", "buttons"
_MESSAGES_NOTED = 12


class MessageApi(Protocol):
    """A platform's messages, each known by a string of the platform's own choosing."""

    async def post_card(self, card: Output) -> str: ...

    async def edit_card(self, message: str, card: Output) -> bool:
        """False if the message can no longer be edited."""

    async def pin(self, chat: Chat, message: str) -> None: ...

    async def remove(self, chat: Chat, message: str) -> None: ...

    async def strip_buttons(self, chat: Chat, message: str) -> bool:
        """False to be asked again next time."""


class CardsAndButtons:
    """Its notes are bookmarks in the database, so they outlast a restart."""

    def __init__(self, engine: Engine, api: MessageApi) -> None:
        self._engine = engine
        self._api = api
        # A chat's last message, if it has buttons of the moment.
        self._last_buttons: LRUCache[Chat, tuple[str, tuple[Button, ...]]] = LRUCache(10_000)

    async def keep_card(self, card: Output) -> None:
        """Each game has one card. It is replaced if someone has deleted it."""
        chat, game = card.to, card.data.get("game")
        if card.data.get("over"):
            self._last_buttons.pop(chat, None)
            await self._retire(chat, but=None)
        try:
            noted = await self._engine.bookmark(chat, _CARD)
        except StoreDown as error:
            raise Outage from error
        its_game, old = json.loads(noted) if noted else (None, None)
        if old and its_game == game and await self._api.edit_card(old, card):
            return
        new = await self._api.post_card(card) if game else None
        with _optional("The status card was not noted and pinned"):
            await self._engine.set_bookmark(chat, _CARD, json.dumps([game, new]))
            if new:
                await self._api.pin(chat, new)
        if old:
            with _optional("An old status card was not removed"):
                await self._api.remove(chat, old)

    async def prepare(self, output: Output) -> Output:
        """Call it before sending: a stop between a send and its record repeats the message."""
        last = self._last_buttons.get(output.to)
        if last and output.kind == "staging" and not output.buttons:
            # Pictures follow the turn, and would push its buttons off a phone's screen.
            return output.but(buttons=last[1])
        self._last_buttons.pop(output.to, None)
        if moment := _moment(output):
            await self._retire(output.to, but=moment)
        return output

    async def note(self, output: Output, message: str) -> None:
        """`message` is the one that has the output's buttons."""
        chat, moment = output.to, _moment(output)
        if moment is None:
            return
        above = self._last_buttons.get(chat)
        self._last_buttons[chat] = (message, output.buttons)
        with _optional("Buttons were not noted"):
            live = await self._live(chat) | {message: moment}
            with _optional("Buttons were not moved"):
                if above and await self._api.strip_buttons(chat, above[0]):
                    live.pop(above[0], None)
            await self._keep(chat, live)

    async def _retire(self, chat: Chat, but: str | None) -> None:
        with _optional("Old buttons were not retired"):
            live = await self._live(chat)
            left = dict(live)
            for message in (each for each, moment in live.items() if moment != but):
                del left[message]
                with _optional("Old buttons were not retired"):
                    if not await self._api.strip_buttons(chat, message):
                        left[message] = live[message]
            if left != live:
                await self._keep(chat, left)

    async def _live(self, chat: Chat) -> dict[str, str]:
        """The moment of each message that still shows buttons."""
        return dict(json.loads(await self._engine.bookmark(chat, _BUTTONS) or "[]"))

    async def _keep(self, chat: Chat, live: dict[str, str]) -> None:
        latest = list(live.items())[-_MESSAGES_NOTED:]
        await self._engine.set_bookmark(chat, _BUTTONS, json.dumps(latest), at_once=False)


def _moment(output: Output) -> str | None:
    return next((button.moment for button in output.buttons if button.moment), None)


@contextmanager
def _optional(failure: str) -> Iterator[None]:
    """Tidiness never holds up, repeats or loses a message."""
    try:
        yield
    except Exception as error:
        log.debug("%s: %s", failure, type(error).__name__)
