"""A program written against the release, with the least that each protocol then asked for."""

import json
from itertools import count
from pathlib import Path
from random import Random

from pydantic import BaseModel

from core.content.library import Library
from core.engine import Engine
from core.messages import Chat, Input, Person
from core.store import Store
from core.table.access import AccessSettings
from core.table.house import GameSettings, Scheduler
from core.world.basics import Illegal
from core.world.systems import System
from tests.doubles.club import until

SEEDS = Path(__file__).parents[1] / "data" / "seeds"
PORCH = Chat(platform="porch", id="front")
ANN, BOB = (Person(platform="porch", id=name, name=name) for name in ("ann", "bob"))
TIP = [
    {"do": "adjust", "variable": "gold", "by": -1},
    {"do": "system", "system": "favour", "change": {"by": 1}},
]


class Printer:
    def __init__(self):
        self.printed = []

    async def send(self, output):
        self.printed.append(output)

    async def draft(self, output):
        pass

    async def discard(self, output):
        pass

    def draft_interval(self, chat):
        return 1

    async def typing(self, chat):
        pass


class Parrot:
    embedder = None

    async def propose(self, role, prompt, name, schema, deadline):
        success = {"beat": ["A coin changes hands."], "effects": TIP, "speak": []}
        return json.dumps({"actions": [{"kind": "attempt", "success": success}]})

    async def write(self, role, prompt, first_word_by, silence):
        yield "The boy"
        yield "The boy grins."

    def name(self, role):
        return "parrot"

    def switch(self, role, name):
        pass

    async def embed(self, texts, deadline):
        return []

    async def close(self):
        pass


class EggTimer(Scheduler):
    """Keeps the program's clock too, which moves only when it is told to."""

    def __init__(self):
        self.now, self.alarms, self.closed = 1_700_000_000.0, {}, False

    def set(self, key, seconds, ring):
        self.alarms[key] = (self.now + seconds, ring)

    def close(self):
        self.closed = True

    def let_pass(self, seconds):
        self.now += seconds
        for key in [key for key, (due, _) in self.alarms.items() if due <= self.now]:
            self.alarms.pop(key)[1]()


class Favours(BaseModel):
    owed: int = 0


class Earn(BaseModel):
    by: int


class Favour(System[Favours, Earn]):
    guide = "Count the favours that the servants owe."
    state = Favours
    change = Earn

    def apply(self, state, change):
        if change.by < 0:
            raise Illegal("favours are only earned")
        return Favours(owed=state.owed + change.by)

    def view(self, state, audience):
        return {"Favours": state.owed} | ({"Grudges": 1} if audience == "screen" else {})


async def test_a_program_with_its_own_sender_model_and_scheduler_plays(database):
    store, printer, timer, ids = await Store.open(database), Printer(), EggTimer(), count()
    engine = Engine(
        store,
        timer,
        model=Parrot(),
        library=Library(SEEDS),
        rng=Random(1),
        settings=GameSettings(lang="en", round_quiet=30, staging=False),
        access=AccessSettings(allow="*"),
        systems={"favour": Favour()},
        clock=lambda: timer.now,
    )

    async def say(sender, text):
        before = len(printer.printed)
        input = Input(id=str(next(ids)), chat=PORCH, sender=sender, text=text)
        await engine.accept(input)
        await engine.handle(input)
        return "\n".join(output.text for output in printer.printed[before:])

    def stories():
        return [output.text for output in printer.printed].count("The boy grins.")

    try:
        await engine.attach("porch", printer, owners=["ann"])
        seeds = await engine.complete(PORCH, ANN, "newgame", "seed", "harrow")
        assert [value for _, value in seeds] == ["manor"]
        await say(ANN, "/newgame manor")
        assert "The boy grins." in await say(ANN, "I tip the boy")

        await say(BOB, "/join")
        await say(ANN, "I tip him again")
        timer.let_pass(29)
        await engine.drain()
        assert stories() == 1
        timer.let_pass(2)
        await until(lambda: stories() == 2)
        await engine.drain()
        status = await say(BOB, "/status")
        assert "Gold: 8/100" in status
        assert "Favours: 2" in status
        assert "Grudges" not in status
        assert "Grudges" in await say(ANN, "/secrets")

        assert await engine.bookmark(PORCH, "pinned") is None
        await engine.set_bookmark(PORCH, "pinned", "42")
        assert await engine.bookmark(PORCH, "pinned") == "42"
        async with store.transaction() as tx:
            await tx.shelf.put(PORCH.key, "doormat", "key", b"brass")
        async with store.transaction() as tx:
            assert await tx.shelf.get(PORCH.key, "doormat", "key") == b"brass"
            assert await tx.shelf.names(PORCH.key, "doormat") == ["key"]

        await engine.drain()
        vitals = engine.vitals()
        assert (vitals.database_up, vitals.platforms) == (True, ("porch",))
        assert (vitals.turns_under_way, vitals.model_calls, vitals.chats_held_up) == (0, 0, 0)
        assert vitals.counts["told"] == 2
    finally:
        await engine.stop()
        await store.close()
    assert timer.closed
