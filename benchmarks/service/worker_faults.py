"""Kills, freezes and restarts a gateway, its workers and Postgres, while tables play on Telegram.

Then it counts each action in what Telegram was sent, and in the game's state.
"""

import argparse
import asyncio
import json
import os
import re
import signal
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count, pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.service.fleet import GATEWAY, WORKER, Cluster, Fleet
from benchmarks.service.model import TICKET, Script, model_at
from benchmarks.service.on_telegram import TimedTelegram, User
from core.locales import plain
from tests.doubles.telegram import TOKEN, Post

STUCK_AFTER = 120  # Seconds.

_TOLLS = re.compile(r"Tolls\D+(\d+)")
_PATIENCE = [plain("en", f"status.wait_{role}") for role in ("referee", "narrator", "other")]
_OPENING = "Lo"
_ROLL = " · Wits: "
_EXPECTED = (_OPENING, "Waiting for", *_PATIENCE)


@dataclass
class Table:
    chat: int
    players: list[User]
    tickets: list[str] = field(default_factory=list)
    stories: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # By ticket.
    rolls: set[str] = field(default_factory=set)  # The messages with dice since its last story.
    spare_dice: list[int] = field(default_factory=list)  # For each turn, beyond one an action.

    @property
    def untold(self) -> int:
        return len({*self.tickets} - self.stories.keys())

    @property
    def may_act(self) -> bool:
        """Someone alone acts again while a turn is under way, so that the order is put to test."""
        return self.untold < (2 if len(self.players) == 1 else 1)


class Town(TimedTelegram):
    """Solo games in private chats, and two groups of two."""

    def __init__(self, tables: int) -> None:
        super().__init__()
        self.tables: dict[int, Table] = {}
        self.others: Counter[str] = Counter()  # Messages that are no part of a turn, once begun.
        self._tickets = count()
        for n in range(tables):
            players = [self.person(name) for name in ("Ann", "Bob")[: 1 + (n < 2)]]
            chat = self.group() if players[1:] else players[0]["id"]
            self.tables[chat] = Table(chat, players)

    async def begin(self) -> None:
        for table in self.tables.values():
            self.say(table.players[0], table.chat, "/newgame tollgate")
            for player in table.players[1:]:
                self.say(player, table.chat, "/join")
        self.act()
        assert await until(self.settled), "The games did not start"
        await asyncio.sleep(1)
        self.others.clear()

    def act(self) -> None:
        for table in (each for each in self.tables.values() if each.may_act):
            for player in table.players:
                table.tickets.append(ticket := f"ticket{next(self._tickets)}")
                self.say(player, table.chat, f"I pay for {ticket}")

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        async def play() -> None:
            while True:
                self.act()
                await asyncio.sleep(1.5)

        task = asyncio.create_task(play())
        try:
            yield
        finally:
            task.cancel()

    async def next_write(self) -> None:
        before = len(self.writes)
        await until(lambda: len(self.writes) > before)

    def settled(self) -> bool:
        return not any(table.untold for table in self.tables.values())

    async def audit(self) -> dict[str, Any]:
        await until(self.settled)
        others, found = dict(self.others), Counter(lost=0, doubled=0, reordered=0, stuck=0)
        cards = await asyncio.gather(*map(self._tolls, self.tables.values()))
        for table, tolls in zip(self.tables.values(), cards, strict=True):
            surpluses = (
                *(len({*table.stories.get(ticket, ())}) - 1 for ticket in table.tickets),
                *table.spare_dice,
                tolls - len(table.tickets),
            )
            found["lost"] += sum(-each for each in surpluses if each < 0)
            found["doubled"] += sum(each for each in surpluses if each > 0)
            found["reordered"] += sum(a > b for a, b in pairwise(map(_number, table.stories)))
            found["stuck"] += bool(table.untold)
            found["actions"] += len(table.tickets)
            found["stories_sent_again"] += sum(len(e) - len({*e}) for e in table.stories.values())
        return {**found, "other_messages": others}

    async def _tolls(self, table: Table) -> int:
        card = self.write_to(table.chat, lambda w: not w.is_edit and _TOLLS.search(w.text))
        self.say(table.players[0], table.chat, "/status")
        with suppress(TimeoutError):
            return int(_TOLLS.findall((await asyncio.wait_for(card, STUCK_AFTER)).text)[0])
        return 0

    def _fill(self, post: Post, *content: Any, **more: Any) -> None:
        super()._fill(post, *content, **more)
        table, text = self.tables.get(post.chat), post.text
        if table and _ROLL in text:
            table.rolls.add(text)
        elif table and post.buttons and (tickets := TICKET.findall(text)):  # A draft has none.
            if new := {*tickets} - table.stories.keys():
                table.spare_dice.append(sum(each.count(_ROLL) for each in table.rolls) - len(new))
                table.rolls.clear()
            for ticket in tickets:
                table.stories[ticket].append(text)
        elif not (text.startswith(_EXPECTED) or _TOLLS.search(text)):
            self.others[text[:100]] += 1


def _number(ticket: str) -> int:
    return int(ticket.removeprefix("ticket"))


async def until(condition: Callable[[], object]) -> bool:
    end = time.monotonic() + STUCK_AFTER
    while not condition() and time.monotonic() < end:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    return bool(condition())


async def kills(town: Town, fleet: Fleet, cluster: Cluster, options: Any) -> dict[str, Any]:
    """Like a host, it starts again whatever has stopped."""
    rng, commands, done = Random(0), [GATEWAY, WORKER, WORKER, WORKER], Counter[str]()
    processes = [*map(fleet.start, commands)]
    await town.begin()

    async def supervise() -> None:
        while True:
            for n, process in enumerate(processes):
                if not process.is_alive():
                    done["exits_by_themselves"] += process.exitcode != -signal.SIGKILL
                    processes[n] = fleet.start(commands[n])
            await asyncio.sleep(0.2)

    supervising = asyncio.create_task(supervise())
    restarts_at = rng.sample(range(options.kills), options.restarts)
    async with town.playing():
        for n in range(options.kills):
            if n % 3 == 0:  # Or on a slow machine, they would only be killed as they start.
                await town.next_write()
            await asyncio.sleep(rng.uniform(0, 2 * options.every))
            while not processes[victim := rng.randrange(len(processes))].is_alive():  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            processes[victim].kill()
            done["workers_killed" if victim else "gateways_killed"] += 1
            if n in restarts_at:
                await asyncio.sleep(rng.uniform(0, 3))
                await asyncio.to_thread(cluster.stop, how := rng.choice(["fast", "immediate"]))
                await asyncio.to_thread(cluster.start)
                done[f"postgres_restarts_{how}"] += 1
    audit = await town.audit()
    supervising.cancel()
    return {**done, **audit}


async def rolling(town: Town, fleet: Fleet, _: Cluster, options: Any) -> dict[str, Any]:
    """Each worker in turn gets SIGTERM, and its successor starts once it has gone."""
    fleet.start(GATEWAY)
    workers, stops, codes = [await fleet.hire() for _ in range(3)], [], Counter[int | None]()
    await town.begin()
    async with town.playing():
        for n in range(3 * options.rounds):
            await asyncio.sleep(4)
            (old := workers[n % 3]).terminate()
            began = time.monotonic()
            await asyncio.to_thread(old.join)
            stops.append(time.monotonic() - began)
            codes[old.exitcode] += 1
            workers[n % 3] = await fleet.hire()
    return {"exit_codes": codes, "longest_stop_s": round(max(stops), 1), **await town.audit()}


async def takeover(town: Town, fleet: Fleet, _: Cluster, options: Any) -> dict[str, Any]:
    """Seconds from a worker's death or freezing until the other has told all that it held."""
    fleet.start(GATEWAY)
    first = await fleet.hire()
    await town.begin()
    waits: dict[str, list[float]] = defaultdict(list)
    for how in (signal.SIGKILL, signal.SIGSTOP) * options.rounds:
        second = await fleet.hire()
        assert first.pid
        town.act()
        await until(lambda: any(table.rolls for table in town.tables.values()))
        os.kill(first.pid, how)
        began = time.monotonic()
        await until(town.settled)
        waits[how.name].append(round(time.monotonic() - began, 1))
        first.kill()
        first = second
    return {**waits, **await town.audit()}


async def measure(cluster: Cluster, model: str, folder: Path, options: Any) -> dict[str, Any]:
    async with Town(options.tables) as town:
        unlimited = ("tokens_per_day", "requests_per_minute", "commands_per_minute")
        settings = {
            "database_url": cluster.url,
            "seeds": Path(__file__).parent,
            "telegram": {"token": TOKEN, "api_url": town.url},
            "model": {"base_url": model},
            "access": {"allow": "*", "table_tokens_per_day": 0, **dict.fromkeys(unlimited, 0)},
            "game": {"round_quiet": 3600, "staging": False},
        }
        with Fleet(folder, settings) as fleet:
            began = time.monotonic()
            found = await TRIALS[options.trial](town, fleet, cluster, options)
            seconds = round(time.monotonic() - began)
            return {**found, "tracebacks": fleet.log.count("Traceback"), "seconds": seconds}


TRIALS = {each.__name__: each for each in (kills, rolling, takeover)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=TRIALS)
    parser.add_argument("--tables", type=int, default=12)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--every", type=float, default=1, help="Mean seconds before a kill")
    parser.add_argument("--restarts", type=int, default=10, help="Of Postgres, among the kills")
    parser.add_argument("--rounds", type=int, default=3, help="Of the other trials")
    parser.add_argument("--folder", type=Path, help="Where to leave the processes' log")
    options = parser.parse_args()
    script = Script("tolls", "warden", seconds=0.5, chunks=10, opening=f"{_OPENING}! ")
    with TemporaryDirectory() as scratch, Cluster.running() as cluster, model_at(script) as url:
        folder = options.folder or Path(scratch)
        print(json.dumps(asyncio.run(measure(cluster, url, folder, options)), ensure_ascii=False))


if __name__ == "__main__":
    main()
