"""Many tables on one engine, with no platform in the way."""

from itertools import count
from random import Random

from benchmarks.service import games
from core.engine import Engine
from core.messages import BaseSender, Chat, Input, Output, Person, new_id

PLATFORM = "bench"


class Crowd(BaseSender):
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._rng = Random(0)
        self._tickets = count()

    async def join(self) -> None:
        await self._engine.attach(PLATFORM, self, status_card=True)

    async def say(self, table: int, text: str) -> None:
        player = Person(platform=PLATFORM, id=f"p{table}", name="Player")
        chat = Chat(platform=PLATFORM, id=f"t{table}")
        await self._engine.handle(Input(id=new_id(), chat=chat, sender=player, text=text))

    def action(self) -> str:
        return games.action(f"ticket{next(self._tickets)}", self._rng)

    async def send(self, output: Output) -> None:
        pass
