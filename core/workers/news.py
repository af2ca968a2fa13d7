"""What the processes tell each other, by Postgres's NOTIFY.

News only hurries things. All that must not be lost is in the database, and is looked for there
after a gap.
"""

import logging
from collections.abc import Callable
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from core.messages import Chat, Output, Venue
from core.store.line import Line

log = logging.getLogger(__name__)

GATEWAYS, EVERYONE = "talekeeper_gateways", "talekeeper_everyone"

_PIECE = 1990  # Characters, of up to four bytes. A notification holds fewer than 8,000.


class _News(BaseModel):
    channel: ClassVar[str] = GATEWAYS

    def pieces(self) -> list[str]:
        """Those sent in one transaction arrive together and in order, unless two are the same."""
        text = self.model_dump_json()
        cuts = range(0, len(text), _PIECE)
        return [f"{n}/{len(cuts)} {text[at : at + _PIECE]}" for n, at in enumerate(cuts, 1)]


class Committed(_News):
    """What a worker's transaction calls for."""

    kind: Literal["committed"] = "committed"
    table: Chat
    venue: Venue | None
    lang: str
    is_awaited: bool  # Its messages are a turn's, and not those of background work.
    written_to: list[Chat]
    wake_ups: list[tuple[Chat, float | None]]
    finished: list[tuple[Chat, str]]


class Played(_News):
    kind: Literal["played"] = "played"
    ticket: str
    again: bool


class Rewritten(_News):
    """A command has stopped or rewound these tables, or erased something."""

    channel: ClassVar[str] = EVERYONE

    kind: Literal["rewritten"] = "rewritten"
    tables: list[Chat]
    erased: bool
    forgotten: list[str]  # People, by their digests.


class Drafted(_News):
    kind: Literal["drafted"] = "drafted"
    output: Output
    ticket: str | None  # That of the job that it lasts no longer than.


class Discarded(_News):
    kind: Literal["discarded"] = "discarded"
    id: str


class Typing(_News):
    kind: Literal["typing"] = "typing"
    chat: Chat


class Waiting(_News):
    """A gateway has queued messages for another's chat."""

    kind: Literal["waiting"] = "waiting"
    chat: Chat
    asking: str


class Delivered(_News):
    """The answer to `Waiting`, once they have gone or are held up."""

    kind: Literal["delivered"] = "delivered"
    asking: str


class Tried(_News):
    """What became of a DM, for the gateway that has the input that it answers."""

    kind: Literal["tried"] = "tried"
    output: Output  # Without its words.
    advice: str | None  # If it is held up.


News = Committed | Played | Rewritten | Drafted | Discarded | Typing | Waiting | Delivered | Tried
_NEWS: TypeAdapter[News] = TypeAdapter(Annotated[News, Field(discriminator="kind")])


def listen(line: Line, channel: str, hear: Callable[[News], None]) -> None:
    so_far: list[str] = []

    def join(payload: str) -> None:
        place, _, piece = payload.partition(" ")
        n, _, of = place.partition("/")
        so_far[:] = [piece] if n == "1" else [*so_far, piece]
        if n != of:
            return
        try:
            news = _NEWS.validate_json("".join(so_far))
        except ValidationError:
            log.warning("Another process cannot be understood. Is it of the same version?")
        else:
            hear(news)
        finally:
            so_far.clear()

    line.listeners[channel] = join


async def tell(line: Line, news: News) -> None:
    query = "SELECT pg_notify($1, piece) FROM unnest($2::text[]) AS piece"
    await line.fetch(query, news.channel, news.pieces())
