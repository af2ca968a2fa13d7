"""Runs the command in an input: each step in a transaction, and its slow work between them."""

import logging
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random

from core.commands.declaration import (
    AdminUnknown,
    Call,
    Compute,
    ModelSession,
    Option,
    Slow,
    Step,
    WithListener,
    WithModel,
    WithPictures,
    WithStore,
)
from core.commands.habits.other_bots import is_anothers
from core.commands.logs.logging_talk import log_talk
from core.commands.parsing import is_table_talk
from core.commands.routing import (
    MAX_INPUT,
    is_chatter,
    is_command,
    is_overheard,
    route,
    stops_a_scene,
)
from core.commands.throttle import COMMAND, OVERHEARD, SLOW_WORK, TURN, Throttle
from core.content.library import Library
from core.delivery.drafts import Progress
from core.expr.work import INPUT_STEPS, budget
from core.jobs.cpu import CpuMeter
from core.jobs.locks import Locks
from core.jobs.order import StandAside
from core.jobs.suspects import OFF_THE_LOOP, Watch
from core.llm import ModelError
from core.locales import Refusal, language_of
from core.memory.recollection import recollect
from core.messages import Input, Output
from core.rules import Pack
from core.staging.stager import Stager
from core.store import StoreDown
from core.table.access import Access
from core.table.listener import Listener
from core.table.models import Models
from core.table.rates import Silence
from core.table.tables import Tables
from core.table.transaction import CHAT, Readers, TableTx

log = logging.getLogger(__name__)


@dataclass
class Outcome:
    """Where an input stands after a step."""

    readers: Readers = CHAT  # Of the next step's reply.
    slow: Slow | None = None
    holds_table: bool = False  # While `slow` lasts.
    if_admin: Step | None = None  # To be taken again, once it is known whether they are one.
    waits: bool = False  # For the table's turn.
    forwarded: Input | None = None
    replies: Sequence[Output] = ()

    @property
    def goes_on(self) -> bool:
        return bool(self.slow or self.if_admin)


@dataclass
class _TooFast(Exception):
    silence: Silence


@dataclass(frozen=True)
class Dispatcher:
    tables: Tables
    library: Library
    packs: Mapping[str, Pack]
    dice: Random
    access: Access
    models: Models
    listener: Listener
    stager: Stager
    throttle: Throttle
    counts: Counter[str]
    _computing: Locks = field(default_factory=Locks)  # So that nobody takes every thread.

    def call(self, tx: TableTx, input: Input, readers: Readers) -> Call:
        tx.answering, tx.asker = input.by_dm or input.id, input.sender
        return Call(input, tx, tx.to(readers), self.dice, self.library, self.packs, self.access)

    async def turn_away_if_too_fast(self, input: Input) -> Outcome | None:
        """Ask again for one that has waited: what was ahead of it has only now been paid for."""
        silence = self.throttle.silence(input)
        return await self._turn_away(input, silence) if silence else None

    async def begin(self, input: Input, watch: Watch) -> Outcome:
        """A repeat of an input that has had its effect does nothing."""
        return await self._take(route, input, _where_asked(input), watch)

    async def finish(
        self, input: Input, outcome: Outcome, watch: Watch, stand_aside: StandAside
    ) -> Outcome:
        while True:
            if step := outcome.if_admin:
                input = await self.access.with_admin_known(input)
            elif outcome.slow:
                try:
                    async with nullcontext() if outcome.holds_table else stand_aside():
                        step = await self._work(input, outcome.slow, watch)
                except _TooFast as too_fast:
                    return await self._turn_away(input, too_fast.silence)
                except Exception as failure:
                    return await self._refuse(input, failure)
            else:
                return outcome
            outcome = await self._take(step, input, outcome.readers, watch)

    async def complete(self, input: Input, option: Option, typed: str) -> list[tuple[str, str]]:
        if option.complete is None or self.throttle.silence(input):
            return []
        self.throttle.charge(input, OVERHEARD)
        if option.reads_library:
            await self._read_library()
        with suppress(Refusal):
            async with self.throttle.step(input) as meter, self.tables.open(input.chat) as tx:
                call = self.call(tx, input, CHAT)
                call.options = {option.name: typed}
                return [*await meter.on_the_loop(option.complete(call))]
        return []

    async def _read_library(self) -> None:
        """The operator's seeds may take seconds, once. No table waits for that, and nobody pays."""
        async with self._computing[self.library]:
            if not self.library.is_ready:
                await CpuMeter().off_the_loop(self.library.prepare)

    async def _take(self, step: Step, input: Input, readers: Readers, watch: Watch) -> Outcome:
        name = "begin" if step is route else "go on"
        try:
            async with self.throttle.step(input) as meter, watch(name):
                return await meter.on_the_loop(self._commit(step, input, readers))
        except AdminUnknown:
            return Outcome(readers, if_admin=step)
        except Exception as failure:
            return await self._refuse(input, failure)

    async def _commit(self, step: Step, input: Input, readers: Readers) -> Outcome:
        is_first = step is route
        async with self.tables.open(input.chat, lang=language_of(input.locale)) as tx:
            status = await tx.db.inbox.status(input) if is_first else "new"
            if status == "waiting":
                tx.wake()
                return Outcome(waits=True)
            if status == "done":
                return Outcome()
            with budget(INPUT_STEPS):
                slow = await step(call := self.call(tx, input, readers))
            if tx.edited:
                self.access.require_room_in_game(tx)
                await self.stager.follow(tx, None)
            left_a_trace = tx.writes.messages or tx.writes.notes or tx.for_the_log
            if slow and is_first:
                await tx.db.inbox.put(input, "new")
            elif not (slow or call.waits) and (input.addressed or status or left_a_trace):
                await tx.db.inbox.put(input, "done")
        is_unmetered = bool(slow) and not isinstance(slow, Compute)
        self.throttle.charge(input, SLOW_WORK * is_unmetered + TURN * call.waits)
        self.throttle.charge(input, COMMAND * (call.by_shortcut and is_overheard(input)))
        outcome = Outcome(
            call.reply.readers,
            slow,
            holds_table=call.holds_table,
            waits=call.waits,
            forwarded=call.forwarded,
            replies=_replies(tx),
        )
        return self._answered(input, outcome)

    def _answered(self, input: Input, outcome: Outcome) -> Outcome:
        """Call it as soon as the replies are committed, before any can have been sent."""
        self.throttle.charge_for_replies(input, outcome.replies)
        if here := [each for each in outcome.replies if each.to == input.chat and not each.file]:
            self.tables.outbox.backlog.add(here[-1], input.sender)
        return outcome

    async def _work(self, input: Input, slow: Slow, watch: Watch) -> Step:
        store = self.tables.store
        match slow:
            case WithModel(work, context, chat, lang):
                model = self.models.bind(context)
                assert model
                recall = partial(recollect, store, model, self.models.config)
                async with Progress.shown(self.tables.outbox, chat, lang) as progress:
                    return await work(ModelSession(model, progress, recall))
            case WithListener(note, payer, chat, lang, then):
                async with Progress.shown(self.tables.outbox, chat, lang):
                    return partial(then, await self.listener.hear(note, lang, payer))
            case WithPictures(draw):
                async with watch(OFF_THE_LOOP):
                    return await draw(self.stager.pictures)
            case WithStore(write):
                async with watch(OFF_THE_LOOP):
                    return await write(store)
            case Compute(compute):
                return await self._compute(input, compute, watch)
        return await slow()

    async def _compute(self, input: Input, work: Callable[[], Step], watch: Watch) -> Step:
        meter, has_to_wait = CpuMeter(), input.sender.key in self._computing
        async with self._computing[input.sender.key]:
            if has_to_wait and (silence := self.throttle.silence(input)):
                raise _TooFast(silence)
            try:
                async with watch(OFF_THE_LOOP):
                    return await meter.off_the_loop(work)
            finally:
                self.throttle.charge_for_cpu(input, meter.seconds)

    async def _turn_away(self, input: Input, silence: Silence) -> Outcome:
        self.counts["too_fast"] += 1
        async with self.tables.open(input.chat, lang=language_of(input.locale)) as tx:
            if await tx.db.inbox.status(input) not in (None, "new"):  # A repeat.
                return Outcome()
            await tx.db.inbox.finish(tx.chat, [input.id])
            if not is_chatter(input, tx, may_change=False):
                if not (silence.warned or stops_a_scene(input)):  # A notice would show who asked.
                    silence.warned = True
                    values = {"name": input.sender.name, "seconds": silence.seconds}
                    reply = self.call(tx, input, _where_asked(input)).reply
                    reply.post("error", tx.say("access.slow_down", **values))
            elif not is_table_talk(input.text):
                silence.only_talks_in.add(input.chat)
        return Outcome(replies=_replies(tx))

    async def _refuse(self, input: Input, failure: Exception) -> Outcome:
        """A refusal is safe to show where the input was sent, unless it says otherwise."""
        match failure:
            case StoreDown():
                raise failure
            case ModelError():
                refusal = Refusal(f"model.{failure.reason}")
            case Refusal():
                refusal = failure
            case _:
                log.error("A command failed", exc_info=failure)
                refusal = Refusal("play.fault")
        self.throttle.charge(input, COMMAND * is_overheard(input))
        readers = input.sender if refusal.private else _where_asked(input)
        async with self.tables.open(input.chat, lang=language_of(input.locale)) as tx:
            call = self.call(tx, input, readers)
            if not (is_command(input) or is_anothers(input.text)):  # It was said all the same.
                await log_talk(call, input.text[:MAX_INPUT])
            if not (stops_a_scene(input) and self.throttle.is_silenced(input.sender)):
                call.reply.post("error", refusal.text(tx.lang))
            await tx.db.inbox.put(input, "done")
        return self._answered(input, Outcome(readers, replies=_replies(tx)))


def _replies(tx: TableTx) -> list[Output]:
    return [item.output for item in tx.writes.messages]


def _where_asked(input: Input) -> Readers:
    return input.sender if input.by_dm else CHAT
