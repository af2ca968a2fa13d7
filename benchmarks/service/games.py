"""Starts the games that `load` plays, through the engine alone, which no send limit slows."""

import asyncio
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from random import Random

from adapters.cards_and_buttons import CardsAndButtons
from benchmarks.service.model import Script, model_at
from benchmarks.service.platforms import Platform
from bot.settings import Settings
from bot.wiring import open_engine, run_service
from core.engine import Engine
from core.messages import BaseSender, Button, Chat, Input, Output, new_id

SEED, NPC = "cyberpunk", "minnow"
_SCRIBES_EVERY = 5  # Turns.
_ASKING = 0.25  # The share of actions that an NPC answers, with a call of their own.
_AT_ONCE = 50


def action(ticket: str, rng: Random) -> str:
    asking = ". Minnow, what do you see?" if rng.random() < _ASKING else ""
    return f"I try the lock on locker {ticket}{asking}"


def prepare(file: Path, platform: type[Platform], tables: int) -> None:
    """Adds to a SQLite file those that it lacks."""
    with model_at(Script("", NPC, seconds=0, chunks=1)) as url:
        settings = Settings(
            database_url=f"sqlite:///{file}",
            model={"base_url": url},
            access={"allow": "*", "tokens_per_day": 0},
        )
        run_service(_prepare(settings, platform, tables))


async def _prepare(settings: Settings, platform: type[Platform], tables: int) -> None:
    async def begin(table: int) -> None:
        """The games are of different ages, so that background work does not come all at once."""
        (chat, player), rng = platform.seat(table), Random(table)
        if not await engine.bookmark(chat, "prepared"):
            turns = [action("ticket0", rng) for _ in range(table % _SCRIBES_EVERY)]
            for text in (f"/newgame {SEED}", *turns):
                await engine.handle(Input(id=new_id(), chat=chat, sender=player, text=text))
            await engine.set_bookmark(chat, "prepared", "yes")

    async with open_engine(settings) as engine:
        name, sender = platform.seat(0)[0].platform, _Noting(engine, platform)
        await engine.attach(name, sender, status_card=True, bundles=True)
        for first in range(0, tables, _AT_ONCE):
            await asyncio.gather(*map(begin, range(first, min(first + _AT_ONCE, tables))))
            await engine.drain()


class _Noting(BaseSender):
    """Sends nothing, but leaves each chat a card to edit and buttons to take off, as play does."""

    def __init__(self, engine: Engine, platform: type[Platform]) -> None:
        self._notes = CardsAndButtons(engine, self, self._strip)
        self._message_id = platform.message_id
        self._numbers = count(10**9)

    async def send(self, output: Output) -> None:
        if output.kind == "status":
            await self._notes.keep_card(output)
        else:
            await self._notes.note(await self._notes.prepare(output), await self.post_card(output))

    async def post_card(self, card: Output) -> str:
        return self._message_id(card.to, next(self._numbers))

    async def edit_card(self, message: str, card: Output) -> bool:
        return True

    async def pin(self, chat: Chat, message: str) -> None:
        pass

    async def remove(self, chat: Chat, message: str) -> None:
        pass

    async def _strip(self, chat: Chat, message: str, keeping: Sequence[Button]) -> bool:
        return True
