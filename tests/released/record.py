"""Writes tests/data/released. It is run on a checkout of the release, commit 766b8c3.

Copy this folder into that checkout, and there run `python -m tests.released.record`. What later
code wrote would prove nothing, so never remake the files to get a test to pass.
"""

import asyncio
import gzip
import json
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from importlib import import_module
from itertools import count
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

from bot.settings import Settings
from core.messages import Chat, Input, Outage, Person
from tests.doubles.club import Club, until
from tests.doubles.model import FakeModel, held
from tests.doubles.rulings import attempt, checked, do, go, gold, outcome, reveal
from tests.released import api
from tests.released.tables import DATA, Table

ROOT = Path(__file__).parents[2]
LONG_AGO = datetime(2025, 1, 15, 20, tzinfo=UTC).timestamp()  # So no test can lean on the date.
HOUR = 3600

BESIDE_ALL = [
    "bot.settings:Settings",
    "bot.wiring:open_engine",
    "core.content.library:Library",
    "core.engine:Vitals",
    "core.llm.painter:ImageSettings",
    "core.llm.painter:Painter",
    "core.table.access:AccessSettings",
    "core.table.house:GameSettings",
    "core.table.house:Scheduler",
    "core.world.basics:Illegal",
    "core.world.systems:System",
]
SCHOOL = """# The School

## Opening

The bell rings in an empty school.

## Secrets

- The caretaker rings it for his lost daughter.
"""


def offered():
    for package in ("adapters", "bot", "core"):
        for file in sorted((ROOT / package).rglob("*.py")):
            if "\n__all__ = " in file.read_text():
                module = ".".join(file.relative_to(ROOT).with_suffix("").parts)
                module = module.removesuffix(".__init__")
                yield from (f"{module}:{name}" for name in import_module(module).__all__)
    yield from BESIDE_ALL


def luck_ruling(found):
    success = outcome(found, do("adjust", variable="candles", by=-1))
    failure = outcome("Only dust.", do("adjust", variable="candles", by=-2))
    return checked(success, failure, skill="spot_hidden")


class Evening:
    """Every ruling that is recorded in the manor is worth 3 gold, to a party that began with 10."""

    def __init__(self, club, model):
        self.club, self.model, self.tables, self.cut_short = club, model, {}, []

    async def table(self, chat, *guests, seed="manor"):
        table = self.tables[chat] = Table(self.club, chat)
        await table.say("ann", f"/newgame {seed}")
        for guest in guests:
            await table.say(guest, "/join")
        return table

    async def in_flight(self, role, saying):
        """The model is asked, and never answers."""
        self.model.will(role, answer := held(""))
        self.cut_short.append(asyncio.create_task(saying))
        await until(answer.asked.is_set)

    def rule_a_check(self, beat, **more):
        self.model.rules(checked(outcome(beat, gold(3), **more), outcome("Nothing.", gold(-1))))

    async def play(self, table, text, story, *effects, who="ann"):
        self.model.rules(attempt("So it goes.", *effects))
        self.model.will("narrator", f"{story}\n>> Wait\n>> Listen")
        await table.say(who, text)

    async def ruling_for_keeper(self, chat):
        table = await self.table(chat)
        await table.say("ann", "/gm mode approve")
        self.rule_a_check(f"The {chat} chest opens.")
        await table.say("ann", f"I force the {chat} chest")
        return table

    async def story_for_keeper(self, chat):
        table = await self.ruling_for_keeper(chat)
        self.club.rolls(18)
        self.model.will("narrator", "The lid gives way.")
        await table.press("ann", "Accept")
        return table

    async def luck_on_offer(self, chat):
        table = await self.table(chat, seed="vestry")
        self.model.rules(luck_ruling(f"The {chat} latch clicks."))
        self.club.rolls(47)
        await table.say("ann", "I search")
        return table

    async def split_party(self, chat):
        table = await self.table(chat, "bob")
        self.model.rules(attempt("A letter.", reveal("debt", to="pc2"), go("study"), gold(3)))
        self.model.will("narrator", "The drawer slides open for you.\n>> Read on")
        await table.dm("bob", "/whisper I slip into the study")
        await self.play(table, "I wait", "The hall is quiet without him.")
        return table

    async def chinese(self, chat):
        table = await self.table(chat)
        await self.play(table, "I shake the vase", "A brass heron tips over.", gold(3))
        await table.say("ann", "/language zh")
        await self.play(table, "我敲门", "门后传来脚步声。", gold(3))
        return table

    async def initiative(self, chat):
        table = await self.table(chat, "bob")
        for who, roll in (("ann", "=5"), ("bob", "=20"), ("ann", "ghoul =12")):
            await table.say(who, f"/init roll {roll}")
        await table.say("ann", "/init next")
        return table


async def stop_in_every_phase(evening):
    club, model = evening.club, evening.model

    table = await evening.table("reminded", "bob")
    await table.say("ann", "/gm deadline 1d")
    await table.say("ann", "I post a letter")
    club.skipped += 19 * HOUR
    await club.restart()
    assert "UTC" in table.by_dm("bob")

    table = await evening.table("gathering", "bob")
    await table.say("ann", "I light the lamp")

    table = await evening.table("passed", "bob", "cat")
    await table.say("ann", "I wind the clock")
    await table.say("bob", "/pass")

    await evening.ruling_for_keeper("ruling-waits")
    await evening.story_for_keeper("story-waits")
    await evening.luck_on_offer("luck")
    await evening.split_party("split")
    await evening.chinese("chinese")
    table = await evening.initiative("initiative")
    await table.say("ann", "I swing the poker")

    table = await evening.table("stopped")
    model.rules(attempt("Spiders pour out.", gold(3)))
    await evening.in_flight("narrator", table.say("ann", "I lift the rug"))
    await table.say("ann", "/x")

    table = await evening.table("outbox")
    evening.rule_a_check("A purse.")
    model.will("narrator", "A purse falls from the rafters.\n>> Count it")
    club.rolls(18)
    club.faults.append(Outage(retry_after=HOUR))
    assert not await table.say("ann", "I climb up")

    table = await evening.table("closed-dm", "bob")
    club.closed_dms.add("closed-dm/bob")
    await table.say("ann", "/gm reveal debt bob")

    table = await evening.table("ruling")
    await evening.in_flight("ruling", table.say("ann", "I tap the panels", id="first"))

    table = await evening.table("story")
    evening.rule_a_check("A floorboard lifts.")
    club.rolls(18)
    await evening.in_flight("narrator", table.say("ann", "I pry at the floor"))

    table = await evening.table("voice")
    evening.rule_a_check("A tray falls.", speak={"grey": "Scold her for the tray"})
    model.will("narrator", "The tray rings on the flagstones.\n>> Apologise")
    club.rolls(18)
    await evening.in_flight("voice", table.say("ann", "I snatch the tray"))

    table = await evening.table("retry")
    evening.rule_a_check("A jar of coins.")
    model.will("narrator", "The first telling of the jar.")
    club.rolls(18)
    await table.say("ann", "I reach for the jar")
    await evening.in_flight("narrator", table.say("ann", "/retry"))

    table = await evening.table("whisper-ruling", "bob")
    await evening.in_flight("ruling", table.dm("bob", "/whisper I pocket a spoon"))

    table = await evening.table("whisper-story", "bob")
    model.rules(attempt("A bank's letter.", reveal("debt", to="pc2"), gold(3)))
    await evening.in_flight("narrator", table.dm("bob", "/whisper I pick the lock"))

    table = await evening.table("keepers-voice")
    await evening.in_flight("voice", table.say("ann", "/gm voice tom: Warn them off the stairs"))

    table = evening.tables["preparing"] = Table(club, "preparing")
    await evening.in_flight("preparation", table.say("ann", "/newgame school"))

    answers = [
        (await evening.ruling_for_keeper("ruling-accepted"), "/gm accept"),
        (await evening.ruling_for_keeper("ruling-redo"), "/gm redo Make it richer"),
        (await evening.story_for_keeper("story-accepted"), "/gm accept"),
        (await evening.story_for_keeper("story-redo"), "/gm redo Make it colder"),
        (await evening.luck_on_offer("luck-spent"), "/retake luck 7"),
    ]

    async def go_no_further(*_, **__):
        """As if the process died between a command's commit and the turn's next step."""

    club.engine._turns.see_through = go_no_further
    for table, answer in answers:
        assert not (await table.say("ann", answer)).of("error")

    await evening.table("unread")
    ann = Person(platform="club", id="unread/ann", name="ann")
    chat = Chat(platform="club", id="unread")
    await club.engine.accept(Input(id="last", chat=chat, sender=ann, text="I ring the bell"))


async def export_games(evening):
    model = evening.model

    table = await evening.luck_on_offer("luck")
    model.will("narrator", "A panel swings open.")
    await table.press("ann", "Spend 7 Luck")

    table = await evening.story_for_keeper("approve")
    await table.say("ann", "/gm edit The keeper's own words.")

    await evening.split_party("split")
    await evening.chinese("chinese")
    await evening.initiative("initiative")

    table = await evening.table("branches")
    await table.say("ann", "/lines spiders")
    await evening.play(table, "I shake the vase", "A brass heron tips over.", gold(3))
    await table.say("ann", "/save early")
    await evening.play(table, "I go in", "The study smells of ink.", go("study"), gold(3))
    await table.say("ann", "/save abandoned")
    await table.say("ann", "/undo")
    await evening.play(table, "I pay the boy", "Tom bites the coin.", gold(-1))

    for chat, table in evening.tables.items():
        (DATA / f"{chat}.talekeeper").write_bytes((await table.export()).data)


async def record(play, file, seeds):
    async with FakeModel() as model:
        waits = dict.fromkeys(("turn_timeout", "round_quiet", "second_chance_timeout"), HOUR)
        settings = Settings(
            database_url=f"sqlite:///{file}",
            seeds=seeds,
            model={"base_url": model.url},
            access={"allow": "*", "requests_per_minute": 0},
            game={"staging": False, **waits},
        )
        club = Club(settings)
        club.skipped = LONG_AGO - time.time()
        club._ids = count(10**6)  # Or a later club's inputs would be taken for repeats.
        async with club:
            await play(evening := Evening(club, model))
        await asyncio.gather(*evening.cut_short, return_exceptions=True)
    assert not club.heard.of("error"), club.heard.of("error").text
    return evening


def write_lines(name, entries):
    lines = (f" {json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in entries.items())
    (DATA / name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


async def main(scratch):
    DATA.mkdir(exist_ok=True)
    write_lines("api.json", await api.describe(offered(), f"sqlite:///{scratch}/api.db"))

    seeds = copytree(ROOT / "tests/data/seeds", scratch / "seeds")
    (seeds / "school.md").write_text(SCHOOL)
    await record(export_games, scratch / "exports.db", seeds)

    evening = await record(stop_in_every_phase, file := scratch / "stopped.db", seeds)
    with closing(sqlite3.connect(file)) as db:
        db.execute("VACUUM")
    (DATA / "stopped.db.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
    buttons = {chat: table.buttons for chat, table in evening.tables.items()}
    write_lines("stopped.json", {"stopped_at": time.time() + evening.club.skipped, **buttons})


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
