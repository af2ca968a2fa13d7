"""Kills the bot with SIGKILL again and again, and counts what its players lost or got twice."""

import argparse
import json
import multiprocessing
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import core.llm.client
import core.store.postgres  # noqa: F401  Imported once here, so that each life starts quickly.
from benchmarks.service.model import TICKET, Script, model_at
from benchmarks.service.mortal import PLATFORM, live, rehearse
from bot.settings import Settings
from core.content.rule_packs import load_packs
from core.locales import say
from core.messages import Chat, Input, Output, Person

STUCK_AFTER = 60  # Seconds.

_SET_ASIDE = (say("en", "access.set_aside"), say("en", "play.not_told"))


class Table:
    """Its players act once each, and then wait until the turn has closed with its buttons."""

    def __init__(self, name: str, players: int) -> None:
        self.chat = Chat(platform=PLATFORM, id=name)
        self.players = [
            Person(platform=PLATFORM, id=f"{name}-{n}", name=f"P{n}") for n in range(players)
        ]
        self.tickets: list[str] = []
        self.questions = 0  # Rounds in which the warden was asked something.
        self.rounds = 0
        self.heard: list[Output] = []

    def texts(self, kind: str) -> list[str]:
        return [output.text for output in self.heard if output.kind == kind]

    @property
    def set_aside(self) -> bool:
        """Whether it was told that kills had fallen twice on its round. It then plays no more."""
        return any(text in _SET_ASIDE for text in self.texts("error"))

    @property
    def waiting(self) -> bool:
        return not self.set_aside and (
            len({b.moment for each in self.heard for b in each.buttons if b.moment}) <= self.rounds
        )


class Platform:
    """It offers an input until that is confirmed, and shows a message once for each id."""

    def __init__(self, settings: Settings, sizes: list[int]) -> None:
        self.tables = {f"t{n}": Table(f"t{n}", size) for n, size in enumerate(sizes)}
        self.kills = 0
        self.deliveries: Counter[str] = Counter()
        self._settings = settings
        self._ids = count()
        self._unconfirmed: dict[str, Input] = {}
        self._pipe: Connection | None = None

    @contextmanager
    def life(self, dies_at: int | None = None) -> Iterator[None]:
        self._pipe, theirs = multiprocessing.Pipe()
        bot = multiprocessing.Process(target=live, args=(self._settings, theirs, dies_at))
        bot.start()
        theirs.close()
        try:
            self._pipe.recv()
            for input in [*self._unconfirmed.values()]:
                self._offer(input)
            yield
        except (EOFError, ConnectionError):
            self.kills += 1
        finally:
            bot.kill()
            with suppress(EOFError, OSError):
                self.until(lambda: False)  # What it sent as it died.
            bot.join()

    def until(self, done: Callable[[], bool], seconds: float = STUCK_AFTER) -> None:
        assert self._pipe
        end = time.monotonic() + seconds
        while not done() and (left := end - time.monotonic()) > 0 and self._pipe.poll(left):
            heard = self._pipe.recv()
            if isinstance(heard, str):
                self._unconfirmed.pop(heard)
                continue
            self.deliveries[heard.id] += 1
            if self.deliveries[heard.id] == 1 and not heard.to.private:
                self.tables[heard.to.id].heard.append(heard)

    def say(self, table: Table, player: Person, text: str) -> None:
        input = Input(id=f"m{next(self._ids)}", chat=table.chat, sender=player, text=text)
        self._unconfirmed[input.id] = input
        self._offer(input)

    def act(self, table: Table, asking: bool) -> None:
        table.rounds += 1
        table.questions += asking
        for player in table.players:
            table.tickets.append(ticket := f"ticket{next(self._ids)}")
            self.say(table, player, f"I pay for {ticket}{'. May I pass?' * asking}")

    def settled(self) -> bool:
        return not any(table.waiting for table in self.tables.values())

    def _offer(self, input: Input) -> None:
        assert self._pipe
        with suppress(ConnectionError):
            self._pipe.send(input)


def begin(platform: Platform) -> None:
    with platform.life():
        for table in platform.tables.values():
            platform.say(table, table.players[0], "/newgame tollgate")
            for player in table.players[1:]:
                platform.say(table, player, "/join")
        platform.until(platform.settled)
        for table in platform.tables.values():
            platform.act(table, asking=False)
        platform.until(platform.settled)


def kill_at_random(platform: Platform, kills: int) -> None:
    rng = Random(0)

    def keep_playing() -> bool:
        for table in platform.tables.values():
            if not (table.waiting or table.set_aside):
                platform.act(table, asking=rng.random() < 0.3)
        return False

    def play_on_after_recovery() -> None:
        heard = len(platform.deliveries)
        platform.until(lambda: keep_playing() or len(platform.deliveries) > heard)

    for life in range(kills):
        with platform.life():
            if life % 2:  # Otherwise a slow machine would only ever be killed as it starts.
                play_on_after_recovery()
            platform.until(keep_playing, rng.uniform(0, 0.6))
            platform.kills += 1


def kill_at_every_step(platform: Platform) -> None:
    (table,) = platform.tables.values()
    for step in count(1):
        with platform.life(dies_at=step):
            platform.act(table, asking=True)
            platform.until(platform.settled)
        if platform.kills < step:  # The turn has no more steps.
            return
        with platform.life():
            platform.until(platform.settled)


def audit(platform: Platform) -> dict[str, int]:
    tables, faults = platform.tables.values(), Counter(lost=0, doubled=0, stuck=0)
    with platform.life():
        platform.until(platform.settled)
        faults["stuck"] = sum(table.waiting for table in tables)
        for table in tables:
            platform.say(table, table.players[0], "/status")
        platform.until(lambda: all(_tolls(table) is not None for table in tables))
    for table in tables:
        told = Counter(TICKET.findall(" ".join(table.texts("story"))))
        surpluses = (
            *(told[ticket] - 1 for ticket in table.tickets),
            (_tolls(table) or 0) - len(table.tickets),
            len(table.texts("roll")) - len(table.tickets),
            len(table.texts("speech")) - table.questions,
        )
        if table.set_aside:  # Only its earlier rounds can be counted.
            surpluses = surpluses[: len(table.tickets) - len(table.players)]
        faults["lost"] += sum(-each for each in surpluses if each < 0)
        faults["doubled"] += sum(each for each in surpluses if each > 0)
    return {
        "kills": platform.kills,
        "actions": sum(len(table.tickets) for table in tables),
        **faults,
        "set_aside": sum(table.set_aside for table in tables),
        "errors": sum(len(table.texts("error")) for table in tables),
        "messages": len(platform.deliveries),
        "sent_again": platform.deliveries.total() - len(platform.deliveries),
    }


def _tolls(table: Table) -> int | None:
    shown = (re.search(r"Tolls\D+(\d+)", each.text) for each in table.heard[-1:] if each.card)
    return next((int(found[1]) for found in shown if found), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="An empty one. Default: a scratch SQLite file")
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--every-step", action="store_true", help="Of one turn, not at random")
    options = parser.parse_args()
    multiprocessing.set_start_method("fork")
    load_packs()
    script = Script("tolls", "warden", seconds=0 if options.every_step else 0.05, chunks=5)
    with TemporaryDirectory() as scratch, model_at(script) as url:
        settings = Settings(
            database_url=options.database or f"sqlite:///{scratch}/crashes.db",
            seeds=Path(__file__).parent,
            model={"base_url": url},
            game={"round_quiet": 3600, "staging": False},
        )
        if options.every_step:  # At random, the slow start of a life is a moment to kill it in.
            rehearse(settings.model_copy(update={"database_url": f"sqlite:///{scratch}/first.db"}))
        platform = Platform(settings, [1] if options.every_step else [1, 1, 1, 1, 2, 3])
        begin(platform)
        if options.every_step:
            kill_at_every_step(platform)
        else:
            kill_at_random(platform, options.kills)
        print(json.dumps(audit(platform)))


if __name__ == "__main__":
    main()
