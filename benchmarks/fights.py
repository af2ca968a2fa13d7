"""Times fights. Run with: python -m benchmarks.fights"""

import asyncio
import time
from collections.abc import Awaitable
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bot.settings import Settings
from bot.wiring import open_engine, shorten_pauses
from core.combat import odds, roster
from core.combat.combat import Combat
from core.combat.rulebook import Rulebook
from core.combat.state import Fight
from core.content.catalogues import catalogue_for
from core.content.rule_packs import load_packs
from core.engine import Engine
from core.levels import whole_sheet
from core.messages import Chat, Input, Output, Person, new_id
from core.messages.sender import BaseSender
from tests.doubles.model import FakeModel

PARTY = ("fighter", "wizard", "cleric", "rogue")
MATCHES = ((1, "goblin"), (3, "orc"), (3, "bugbear"), (5, "ogre"))
ACTS = 60
SEED = "---\ntitle: Arena\nrules: dnd5e\n---\n# Arena\n\n## Opening\nSand and noise.\n"


def time_the_odds() -> None:
    pack = load_packs()["dnd5e"]
    catalogue = catalogue_for(pack)
    for level, foe in MATCHES:
        sheets = {each: whole_sheet(catalogue, pack, each, level) for each in PARTY}
        combat = Combat(Rulebook(pack, catalogue, "en"), Fight(), sheets, Random(0))
        for each in PARTY:
            roster.add_character(combat, each, each)
        roster.add_creatures(combat, foe, 4)
        began = time.perf_counter()
        found = odds.rehearse(combat.book, combat.fight, sheets, Random(0))
        print(
            f"{found.fights} fights, four of level {level} against {foe} ×4: "
            f"{time.perf_counter() - began:.2f} s, {found.rounds / found.fights:.1f} rounds each"
        )


class Player(BaseSender):
    def __init__(self, engine: Engine, chat: str) -> None:
        self._engine, self._chat = engine, Chat(platform=chat, id=chat)
        self._person = Person(platform=chat, id="ann", name="Ann")
        self._dice_at = 0.0
        self.platform, self.button = chat, ""

    async def send(self, output: Output) -> None:
        if output.kind == "error":
            raise SystemExit(output.text)
        if output.kind == "roll":
            self._dice_at = self._dice_at or time.perf_counter()
        if output.kind == "tracker" and output.buttons:
            self.button = output.buttons[0].id

    def say(self, text: str = "", press: str | None = None) -> Awaitable[None]:
        said = Input(id=new_id(), chat=self._chat, sender=self._person, text=text, press=press)
        return self._engine.handle(said)

    async def wait_for_dice(self, text: str = "", press: str | None = None) -> float:
        self._dice_at, began = 0.0, time.perf_counter()
        await self.say(text, press)
        await self._engine.drain()
        return 1000 * (self._dice_at - began)


async def time_acts(engine: Engine, name: str, opening: str) -> None:
    player = Player(engine, new_id())
    await engine.attach(player.platform, player, trusted=True)
    for text in (opening, "/character new Tor class:fighter level:5", ".st hpmax999 hp999"):
        await player.say(text)
    for text in ("/fight add skeleton 4 hp 9999", "/fight start"):
        await player.say(text)
    if not opening.startswith("/newgame"):
        await player.say("/fight auto on")
    waits = []
    for n in range(ACTS):
        press = player.button if n % 2 else None
        waits.append(await player.wait_for_dice("" if press else "/attack skeleton 1", press))
        await player.say("/fight next" if opening.startswith("/rules") else "/fight set Tor hp 999")
    print(f"{name}: median {median(waits):.0f} ms, 95% within {quantiles(waits, n=20)[-1]:.0f} ms")


async def time_a_table(folder: str) -> None:
    async with FakeModel() as model:
        given = {"database_url": f"sqlite:///{folder}/game.db", "seeds": folder}
        more = {"model": {"base_url": model.url}, "game": {"staging": False}}
        async with open_engine(Settings.model_validate(given | more)) as engine:
            await time_acts(engine, "An act, with a human game master", "/rules dnd5e")
            await time_acts(engine, "An act and four foes' turns, in a story", "/newgame arena")
        print(f"Calls to the Referee: {len(model.asked('ruling', 'outcome'))}")


if __name__ == "__main__":
    shorten_pauses()  # As the program does.
    with TemporaryDirectory() as scratch:
        Path(scratch, "arena.md").write_text(SEED)
        asyncio.run(time_a_table(scratch))
    time_the_odds()
