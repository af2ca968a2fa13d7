"""Keeps a chat tidy: one status card, one fight tracker, and no buttons of a past moment."""

import json
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from cachetools import LRUCache
from pydantic import TypeAdapter

from core.engine import Engine, StoreDown
from core.messages import Button, Chat, Outage, Output

log = logging.getLogger(__name__)

_CARD, _TRACKER, _BUTTONS = "status", "tracker", "buttons"
_MESSAGES_NOTED = 12


class CardApi(Protocol):
    """A platform's messages, each known by a string of the platform's own choosing."""

    async def post_card(self, card: Output) -> str: ...

    async def edit_card(self, message: str, card: Output) -> bool:
        """False if the message can no longer be edited."""

    async def pin(self, chat: Chat, message: str) -> None: ...

    async def remove(self, chat: Chat, message: str) -> None: ...


StripButtons = Callable[[Chat, str, Sequence[Button]], Awaitable[bool]]
"""Leaves a message with only these buttons. False to be asked again next time."""


class _Offering(NamedTuple):
    """A message that shows buttons of a moment."""

    message: str
    moment: str
    lasting: tuple[Button, ...] = ()  # Its other buttons, such as Join.


_OFFERINGS = TypeAdapter(list[_Offering])


class CardsAndButtons:
    """Its notes are bookmarks in the database, so they outlast a restart."""

    def __init__(self, engine: Engine, api: CardApi, strip: StripButtons) -> None:
        self._engine = engine
        self._api = api
        self._strip = strip
        # A chat's last message, if it has buttons of the moment.
        self._last_buttons: LRUCache[Chat, tuple[_Offering, tuple[Button, ...]]] = LRUCache(10_000)

    async def keep_card(self, card: Output) -> None:
        """Each game has one card. It is replaced if someone has deleted it."""
        if card.data.get("over"):
            self._last_buttons.pop(card.to, None)
            await self._retire(card.to, but=None)
        if new := await self._keep_one(_CARD, card, card.data.get("game")):
            with _optional("The status card was not pinned"):
                await self._api.pin(card.to, new)

    async def keep_tracker(self, tracker: Output) -> None:
        """Each fight has one tracker. Only its next edit changes its buttons."""
        fight, anew = tracker.data.get("fight"), bool(tracker.data.get("anew"))
        if await self._keep_one(_TRACKER, tracker, fight, anew):
            self._last_buttons.pop(tracker.to, None)
            if moment := tracker.data.get("moment"):
                await self._retire(tracker.to, but=str(moment))

    async def _keep_one(
        self, bookmark: str, card: Output, subject: object, anew: bool = False
    ) -> str | None:
        """Edit the chat's message about `subject`, or post one in its place and return that."""
        chat = card.to
        try:
            noted = await self._engine.bookmark(chat, bookmark)
        except StoreDown as error:
            raise Outage from error
        its_subject, old = json.loads(noted) if noted else (None, None)
        if old and its_subject == subject and not anew and await self._api.edit_card(old, card):
            return None
        new = await self._api.post_card(card) if subject is not None else None
        with _optional("A card was not noted"):
            await self._engine.set_bookmark(chat, bookmark, json.dumps([subject, new]))
        if old and old != new:  # Discord answers a repeated post with the same message.
            with _optional("An old card was not removed"):
                await self._api.remove(chat, old)
        return new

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
        new = _Offering(message, moment, tuple(b for b in output.buttons if not b.moment))
        self._last_buttons[chat] = (new, tuple(b for b in output.buttons if b.moment))
        with _optional("Buttons were not noted"):
            live = await self._live(chat) | {message: new}
            with _optional("Buttons were not moved"):
                if above and await self._strip(chat, above[0].message, above[0].lasting):
                    live.pop(above[0].message, None)
            await self._keep(chat, live)

    async def _retire(self, chat: Chat, but: str | None) -> None:
        with _optional("Old buttons were not retired"):
            live = await self._live(chat)
            left = dict(live)
            for old in (each for each in live.values() if each.moment != but):
                del left[old.message]
                with _optional("Old buttons were not retired"):
                    if not await self._strip(chat, old.message, old.lasting):
                        left[old.message] = old
            if left != live:
                await self._keep(chat, left)

    async def _live(self, chat: Chat) -> dict[str, _Offering]:
        noted = _OFFERINGS.validate_json(await self._engine.bookmark(chat, _BUTTONS) or "[]")
        return {each.message: each for each in noted}

    async def _keep(self, chat: Chat, live: dict[str, _Offering]) -> None:
        latest = _OFFERINGS.dump_json([*live.values()][-_MESSAGES_NOTED:]).decode()
        await self._engine.set_bookmark(chat, _BUTTONS, latest, at_once=False)


def _moment(output: Output) -> str | None:
    return next((button.moment for button in output.buttons if button.moment), None)


@contextmanager
def _optional(failure: str) -> Iterator[None]:
    """Tidiness never holds up, repeats or loses a message."""
    try:
        yield
    except Exception as error:
        log.debug("%s: %s", failure, type(error).__name__)
