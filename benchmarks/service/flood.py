"""Honest tables play on Telegram, while a few members send the worst that they can."""

import argparse
import asyncio
import json
import os
import re
import time
from collections import Counter
from contextlib import suppress
from itertools import count, cycle, islice
from random import Random

from benchmarks.service.figures import spread
from benchmarks.service.mischief import ROWS, Sent
from benchmarks.service.model import TICKET, Script, model_at
from benchmarks.service.on_telegram import TimedTelegram, Write, running_bot
from benchmarks.service.process import RunningBot

_TURN_EVERY = 60  # Seconds.
_ROLL_EVERY = 15
_PATIENCE = 10  # A member's, for an answer.
_SETTLING = 150  # After the last input. A Telegram group takes only 20 messages a minute.
_SAMPLES = 6
_PLACES = ("own group", "own group", "dm", "dm", "shared group")

_ROLL = re.compile(r"rolls 1d100 (roll\d+)")
_SILENCE = re.compile(r"too much at once.* (\d+) seconds")
_numbers = count()


class Table:
    """One player, in a group."""

    def __init__(self, telegram: TimedTelegram) -> None:
        self._telegram = telegram
        self._player, self.chat = telegram.person("Player"), telegram.group()
        self._rolls: dict[str, float] = {}
        self._tickets: list[str] = []

    async def begin(self) -> None:
        picture = self._telegram.write_to(self.chat, lambda write: write.post.file)
        self._say("/newgame cyberpunk")
        await picture

    async def act(self, rng: Random) -> None:
        await asyncio.sleep(rng.uniform(0, _TURN_EVERY))
        while True:
            self._tickets.append(ticket := f"ticket{next(_numbers)}")
            asking = ". Minnow, what do you see?" * (rng.random() < 0.25)
            self._say(f"I try the lock on locker {ticket}{asking}")
            await asyncio.sleep(_TURN_EVERY)

    async def roll(self, rng: Random) -> None:
        await asyncio.sleep(rng.uniform(0, _ROLL_EVERY))
        while True:
            label = f"roll{next(_numbers)}"
            self._rolls[label] = self._say(f"/roll 1d100 # {label}")
            await asyncio.sleep(_ROLL_EVERY)

    def _say(self, text: str) -> float:
        return self._telegram.say(self._player, self.chat, text)

    def waits(self) -> list[float]:
        writes = self._telegram.written[self.chat]
        found = ((write.at, _ROLL.search(write.text)) for write in writes)
        return [at - self._rolls[roll[1]] for at, roll in found if roll]

    def counts(self) -> Counter[str]:
        told = {
            t for write in self._telegram.written[self.chat] for t in TICKET.findall(write.text)
        }
        return Counter(
            rolls=len(self._rolls),
            rolls_unanswered=len(self._rolls) - len(self.waits()),
            turns=len(self._tickets),
            turns_lost=len({*self._tickets} - told),
        )

    def is_settled(self) -> bool:
        counts = self.counts()
        return not (counts["rolls_unanswered"] or counts["turns_lost"])


class Member:
    """Goes through the rows. Told to slow down, it sends on, and saves the next row for later."""

    def __init__(self, telegram: TimedTelegram, name: str, place: str | int, rate: float) -> None:
        """`place` is a chat, `dm`, or `own group` for a new one with each row."""
        self._telegram, self._person = telegram, telegram.person(name)
        self._place = self._person["id"] if place == "dm" else place
        self._gap, self._due, self._silent_until = 1 / rate, 0.0, 0.0
        self._files: dict[str, dict[str, object]] = {}
        self.counts = Counter[str]()
        self.rows_heard: set[str] = set()

    async def flood(self, first_row: int) -> None:
        anything = cycle(sent._replace(waits=False) for row in ROWS.values() for sent in row[:30])
        for name in islice(cycle(ROWS), first_row, None):
            chat = self._telegram.group() if self._place == "own group" else self._place
            listening = self._telegram.write_to(chat, self._note_silence)
            self.rows_heard.add(name)
            for sent in ROWS[name]:
                await self._send(chat, sent)
            while time.monotonic() < self._silent_until:
                await self._send(chat, next(anything))
            listening.cancel()

    def _note_silence(self, write: Write) -> None:
        if write.text.startswith(self._person["first_name"]) and (n := _SILENCE.search(write.text)):
            self._silent_until = write.at + int(n[1])
            self.counts["notices"] += 1

    async def _send(self, chat: int, sent: Sent) -> None:
        self._due = max(self._due + self._gap, time.monotonic() - 1)
        await asyncio.sleep(self._due - time.monotonic())
        telegram, file = self._telegram, {}
        if sent.file:
            if (name := sent.file[0]) not in self._files:
                self._files[name] = telegram.document(*sent.file)
            file = {"document": self._files[name]}
        telegram.write(self._person, chat, sent.text, **file)
        self.counts["sent"] += 1
        if sent.waits and time.monotonic() > self._silent_until:
            with suppress(TimeoutError):
                post = (await asyncio.wait_for(telegram.write_to(chat), _PATIENCE)).post
                if "start a new game?" in post.text:
                    telegram.press(self._person, post, post.buttons[0]["callback_data"])


def _summary(tables: list[Table]) -> dict[str, object]:
    counts, waits = Counter[str](), [wait for table in tables for wait in table.waits()]
    for table in tables:
        counts.update(table.counts())
    within = sum(wait <= 1 for wait in waits) / max(1, counts["rolls"])
    return {**counts, "roll_ms": spread(waits), "rolls_within_1_s": round(within, 4)}


async def _play(
    telegram: TimedTelegram, bot: RunningBot, options: argparse.Namespace
) -> dict[str, object]:
    tables, shared = [Table(telegram) for _ in range(options.tables)], Table(telegram)
    for first in range(0, len(everyone := [*tables, shared]), 5):
        await asyncio.gather(*(table.begin() for table in everyone[first : first + 5]))
    places = islice(cycle(_PLACES), options.members)
    members = [
        Member(telegram, f"Member{n}", shared.chat if at == "shared group" else at, options.rate)
        for n, at in enumerate(places)
    ]
    rng, seconds, cpu = Random(options.seed), options.minutes * 60, bot.cpu_seconds()
    starved = bot.seconds_without_a_core()
    memory, database = [bot.megabytes()], [bot.database_megabytes()]
    async with asyncio.TaskGroup() as group:
        playing = [
            *(play(rng) for table in everyone for play in (table.act, table.roll)),
            *(member.flood(2 * n + options.seed) for n, member in enumerate(members)),
        ]
        tasks = [*map(group.create_task, playing)]
        for _ in range(_SAMPLES):
            await asyncio.sleep(seconds / _SAMPLES)
            memory.append(bot.megabytes())
            database.append(bot.database_megabytes())
        for task in tasks:
            task.cancel()
    cores, load = (bot.cpu_seconds() - cpu) / seconds, os.getloadavg()[0]
    starved = (bot.seconds_without_a_core() - starved) / seconds
    for _ in range(_SETTLING):
        if not all(table.is_settled() for table in everyone):
            await asyncio.sleep(1)
    return {
        "honest": _summary(tables),
        "shared_group": _summary([shared]),
        "members": sum((member.counts for member in members), Counter[str]()),
        "rows_not_reached": sorted(set(ROWS).difference(*(each.rows_heard for each in members))),
        "memory_mb": memory,
        "peak_mb": bot.megabytes(peak=True),
        "database_mb": database,
        "errors_logged": len(re.findall(" (?:ERROR|CRITICAL) ", bot.log)),
        "cores_used": round(cores, 2),
        "waiting_for_a_core": round(starved, 2),
        "machine_load": round(load, 1),
    }


async def _measure(model_url: str, options: argparse.Namespace) -> dict[str, object]:
    settings = {"model": {"base_url": model_url}}
    async with (
        TimedTelegram(options.round_trip) as telegram,
        running_bot(telegram, settings) as bot,
    ):
        return await _play(telegram, bot, options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--members", type=int, default=5)
    parser.add_argument("--rate", type=float, default=50, help="Each member's messages a second")
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--round-trip", type=float, default=0.05, help="Seconds, to Telegram")
    parser.add_argument("--seed", type=int, default=0, help="Also moves each member's first row")
    options = parser.parse_args()
    with model_at(Script("", "minnow", seconds=2)) as url:
        print(json.dumps(asyncio.run(_measure(url, options))))


if __name__ == "__main__":
    main()
