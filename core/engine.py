"""The game core's one door: adapters hand it inputs, and it speaks through their senders."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from random import Random, SystemRandom
from typing import Any, NamedTuple

from core.commands import COMMANDS
from core.commands.dispatch import Dispatcher, Outcome
from core.commands.group_shares import GiveWay, Pacer
from core.commands.logs.logging_talk import words_in
from core.commands.routing import MAX_INPUT, is_chatter, keeps_order
from core.commands.throttle import OVERHEARD, Throttle
from core.content.library import Library
from core.content.rule_packs import load_packs
from core.delivery.drafts import quietly
from core.delivery.outbox import OutboxSender
from core.delivery.shards import Shard, Shards
from core.delivery.word_filter import FilteredSender
from core.games import retention
from core.jobs import log_labels, recovery
from core.jobs.census import Census
from core.jobs.order import Order
from core.jobs.suspects import Suspects, Watch
from core.jobs.tasks import Tasks
from core.jobs.waker import Scheduler, Waker
from core.llm import Model
from core.llm.limiter import FairLimiter
from core.llm.model import MAX_CALLS
from core.llm.painter import Painter
from core.llm.transcriber import Transcriber
from core.locales import language_of, say
from core.logs import amending
from core.memory.upkeep import MemoryUpkeep
from core.messages import Chat, Input, Output, Person, Sender, new_id
from core.pictures.fonts import Fonts
from core.roles.referee import RulingReport
from core.rules import Pack
from core.staging.picture_maker import PictureMaker
from core.staging.stager import Stager
from core.store import Store, StoreDown
from core.table.access import Access, AccessSettings, IsAdmin
from core.table.config import GameSettings
from core.table.listener import FetchVoice, Listener
from core.table.models import Models
from core.table.tables import Tables
from core.table.transaction import Setup
from core.table.usage import Usage
from core.turns import rounds, runner
from core.turns.steps import TurnContext
from core.world.systems import System

__all__ = ["Engine", "StoreDown"]  # Adapters may not import the store.

log = logging.getLogger(__name__)

MAX_COMPLETIONS = 25
WIND_DOWN = 16  # Seconds that turns under way are given at a stop. The whole stop takes under 20.
# Tables that may wait for a turn, beyond `model.max_calls`. Any more are told that the bot is busy,
# and nothing changes.
WAITING_ROOM = 10


class Vitals(NamedTuple):
    database_up: bool
    platforms: tuple[str, ...]
    turns_under_way: int
    model_calls: int
    chats_held_up: int
    counts: Mapping[str, int]
    census: Census | None = None  # For a gateway or a worker.


class Engine:
    def __init__(
        self,
        store: Store,
        scheduler: Scheduler,
        *,
        model: Model | None = None,
        painter: Painter | None = None,
        library: Library | None = None,
        packs: Mapping[str, Pack] | None = None,
        rng: Random | None = None,
        settings: GameSettings | None = None,
        access: AccessSettings | None = None,
        systems: Mapping[str, System[Any, Any]] | None = None,
        clock: Callable[[], float] = time.time,
        max_calls: int = MAX_CALLS,
        on_ruling: Callable[[RulingReport], None] | None = None,
        transcriber: Transcriber | None = None,
    ) -> None:
        self._store, self._scheduler = store, scheduler
        self._config = config = settings or GameSettings()
        self._counts = counts = Counter[str]()
        self._tasks = tasks = Tasks()
        self._shards = Shards()
        self._outbox = self._new_outbox(store, tasks, clock)
        self._waker = Waker(self._play, tasks, scheduler, clock)
        dice, usage = rng or SystemRandom(), Usage(clock)
        hearing = transcriber.settings if transcriber else None
        setup = Setup(config, dict(systems or {}), model is not None, hearing)
        self._tables = tables = Tables(store, setup, clock, self._outbox, self._waker, usage)
        self._models = models = Models(model, FairLimiter(max_calls), usage, config)
        self._listener = Listener(transcriber, store, usage, config.turn_timeout)
        self._access = Access(access or AccessSettings(), usage, clock, self._has_room, counts)
        fonts = Fonts(config.font, config.font_folders)
        pictures = PictureMaker(store, clock, fonts, config.blocked_words, painter)
        self._stager = stager = Stager(tables, tasks, pictures, self._access)
        upkeep = MemoryUpkeep(tables, tasks)
        self._new_context = partial(
            TurnContext, models, self._access, dice, stager, upkeep, counts, on_ruling
        )
        library, packs = library or Library(), packs or load_packs()
        self._pacer = Pacer(self._outbox, clock)
        self._throttle = Throttle(self._access, self._outbox.backlog, self._pacer, clock)
        self._commands = Dispatcher(
            tables,
            library,
            packs,
            dice,
            self._access,
            models,
            self._listener,
            stager,
            self._throttle,
            counts,
        )
        self._order = Order()
        self._amender = amending.Amender(tables, self._order, tasks)
        self._accepted: set[tuple[Chat, str]] = set()  # Stored, and not yet handled.
        self._suspects = Suspects(store, clock)
        self._resumed: set[Chat] = set()  # Their turns were found unfinished.
        self._watching: asyncio.Task[None] | None = None
        self._stop_by: float | None = None

    @property
    def lang(self) -> str:
        """The operator's language, for words that belong to no table."""
        return self._config.lang or "en"

    async def start(self) -> None:
        """One that works with other processes joins them here."""

    async def attach(
        self,
        platform: str,
        sender: Sender,
        *,
        trusted: bool = False,
        owners: Iterable[str] = (),
        status_card: bool = False,
        is_admin: IsAdmin | None = None,
        bundles: bool = False,
        give_way: GiveWay | None = None,
        fetch_voice: FetchVoice | None = None,
        shard: Shard | None = None,
    ) -> None:
        """Start speaking on a platform, and take up again what a restart cut short there.

        On a `trusted` one everyone is the operator, and has no limits. `owners` are the ids of
        the operators that the platform itself names. One that keeps a `status_card` is sent an
        output of kind `status` whenever a table's has changed. `is_admin` answers for the inputs
        that come without `admin_known`. One that takes `bundles` gets fewer outputs: it must show
        their `preface` and `postscript`, and edit a bundle that is sent again under the same id.
        `give_way` holds back someone who sends a group a lot. `fetch_voice` downloads a voice
        note, once the core has agreed to hear it. `shard` is one gateway's part of the platform.
        """
        self._shards.platforms |= {platform: shard} if shard else {}
        self._tables.status_cards.platforms |= {platform} if status_card else set()
        self._outbox.bundles.platforms |= {platform} if bundles else set()
        self._access.trusted_platforms |= {platform} if trusted else set()
        self._access.owners |= {f"{platform}:{id}" for id in owners}
        self._access.admin_checks |= {platform: is_admin} if is_admin else {}
        self._pacer.platforms |= {platform: give_way} if give_way else {}
        self._listener.platforms |= {platform: fetch_voice} if fetch_voice else {}
        blocked = self._config.blocked_words
        self._outbox.senders[platform] = FilteredSender(sender, blocked) if blocked else sender
        await self._take_up(platform)
        if not trusted and self._shards.is_first(platform):
            self._sweep(platform)
        if self._watching is None:
            self._watching = asyncio.create_task(recovery.watch(self._store, self._take_up))

    async def claim_code(self, platform: str) -> str | None:
        """For a platform that names no owner: whoever first sends `/start CODE` is the operator.

        None if that has happened, or if there is no model to guard.
        """
        if self._models.model is None and self._listener.transcriber is None:
            return None
        async with self._store.transaction() as db:
            return await self._access.claim_code(db, platform)

    def ignores(self, input: Input) -> bool:
        """Whether it can be dropped unread, because its sender is sending too much."""
        return self._throttle.ignores(input) or self._throttle.overflows(input)

    async def accept(self, input: Input, *later: Input) -> None:
        """Store an input, so that its platform can be told that it arrived. Then `handle` it.

        `later` ones are from the same chat. Mere chatter is not stored, unless it is being
        recorded. Raises `StoreDown` if the rest could not be.
        """
        async with self._tables.open(input.chat) as tx:
            for each in (input, *later):
                # What is ahead of it may yet start a game, or seat its sender.
                may_change = self._order.is_behind(each)
                if tx.settings.recording or not is_chatter(each, tx, may_change):
                    await tx.db.inbox.accept(each)
                    self._accepted.add((each.chat, each.id))

    async def handle(self, input: Input) -> None:
        """Returns once the replies are out and its turn is told. A repeat only waits for that.

        Call it concurrently, in the order of arrival. It reports its own faults.
        """
        await asyncio.shield(self._tasks.start(self._handle(input), (input.chat, input.id)))

    async def edited(self, input: Input) -> None:
        """`input` is an earlier message as it now reads. Only a session log follows that."""
        if not (input.chat.private or self._throttle.silence(input)):
            self._throttle.charge(input.but(id=new_id()), OVERHEARD)
            text = words_in(input.text[:MAX_INPUT])
            edit = partial(amending.edit, message=input.id, author=input.sender.key, text=text)
            await asyncio.shield(self._amender.start(input.chat, [input.id], edit))

    async def deleted(self, chat: Chat, ids: Sequence[str]) -> None:
        """These inputs' messages have been deleted, so a session log drops them."""
        if not chat.private:
            delete = partial(amending.delete, messages=ids)
            await asyncio.shield(self._amender.start(chat, ids, delete))

    async def complete(
        self, chat: Chat, person: Person, command: str, option: str, typed: str
    ) -> list[tuple[str, str]]:
        """(label, value) pairs for an option that is being typed."""
        declared = next(each for each in COMMANDS[command].options if each.name == option)
        input = Input(id=new_id(), chat=chat, sender=person)
        return (await self._commands.complete(input, declared, typed))[:MAX_COMPLETIONS]

    async def bookmark(self, chat: Chat, name: str) -> str | None:
        """What an adapter has noted about a chat, such as the id of its pinned card."""
        return await self._outbox.bookmarks.get(chat, name)

    async def set_bookmark(self, chat: Chat, name: str, value: str, at_once: bool = True) -> None:
        """Unless `at_once`, it is stored when the chat's next message is marked as sent."""
        await self._outbox.bookmarks.set(chat, name, value, at_once)

    async def drain(self) -> None:
        """Wait for all the work under way."""
        await self._tasks.drain()

    async def finish(self) -> None:
        """For when no more input can come: play the rounds that wait for quiet, and drain."""
        await self.drain()
        for platform in [*self._outbox.senders]:
            async with self._store.transaction() as db:
                chats = await db.games.chats_in_a_turn(platform)
            for chat in chats:
                while await self._close_quiet_round(chat):
                    await self.drain()

    async def wind_down(self) -> None:
        """For a front end that has stopped taking input: let the turns under way be told."""
        self._stop_by = self._stop_by or asyncio.get_running_loop().time() + WIND_DOWN
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._stop_by):
                await self.drain()

    async def stop(self) -> None:
        """Drop the work under way. It is stored, and the next `attach` takes it up."""
        if self._watching:
            self._watching.cancel()
            await asyncio.wait([self._watching])
        await self._tasks.stop()
        self._scheduler.close()
        await self._outbox.close()
        with suppress(StoreDown):
            async with self._store.transaction() as db:
                await self._models.usage.save(db)

    async def superseded(self) -> None:
        """Returns if another process has taken the lease while the database was away."""
        await self._store.backend.superseded.wait()

    def vitals(self) -> Vitals:
        return Vitals(
            database_up=not self._store.faltered.is_set(),
            platforms=tuple(self._outbox.senders),
            turns_under_way=len(self._waker.awake),
            model_calls=self._models.limiter.in_use,
            chats_held_up=self._outbox.held_up,
            counts=self._counts + Counter(transactions=self._store.commits),
        )

    async def _handle(self, input: Input, again: bool = False, watch: Watch | None = None) -> None:
        chat, in_order, outcome, is_stored = input.chat, keeps_order(input), None, False
        log_labels.table.set(chat.key)
        self._shards.note(chat, input.venue)
        answer = self._waker.answers.expect((chat, input.id))
        watch = watch or self._suspects.unsuspected
        is_new = not (again or input.by_dm)  # The others were let in before.
        is_hasty = False
        if is_new and not input.press:
            self._outbox.bundles.close(chat)
        try:
            async with self._throttle.queued(input), self._order.arrivals[chat]:
                if is_new:
                    if self._throttle.ignores(input) and (chat, input.id) not in self._accepted:
                        return
                    if not (outcome := await self._commands.turn_away_if_too_fast(input)):
                        self._counts["inputs"] += 1
                        is_hasty = self._throttle.admit(input)
                if is_hasty or (outcome is None and in_order and self._order.is_behind(input)):
                    await self.accept(input)
                elif outcome is None:
                    outcome = await self._commands.begin(input, watch)
            is_stored = True
            if outcome is None or outcome.goes_on:
                pace = self._throttle.in_its_turn(input) if is_hasty else nullcontext()
                place = self._order.kept(input) if in_order else nullcontext(nullcontext)
                async with pace, place as stand_aside:
                    if is_new and outcome is None:
                        outcome = await self._commands.turn_away_if_too_fast(input)
                    outcome = outcome or await self._commands.begin(input, watch)
                    outcome = await self._commands.finish(input, outcome, watch, stand_aside)
            await self._see_out(input, outcome, answer)
        except Exception as fault:
            passing = isinstance(fault, StoreDown)
            if not passing:
                log.exception("The database refused a write")
            if not again:
                await self._apologise(input, is_stored and passing)
        finally:
            self._accepted.discard((chat, input.id))

    async def _see_out(self, input: Input, outcome: Outcome, answer: asyncio.Future[None]) -> None:
        """Wait for an input's turn, if it has one, and for its messages."""
        chats = {input.chat, *(each.to for each in outcome.replies)}
        held_up = [*filter(self._outbox.is_held_up, (input.chat, input.sender.dm))]
        for chat in held_up:
            self._outbox.deliver(chat)  # They may have just mended it.
        if outcome.forwarded:
            await self.handle(outcome.forwarded)
        if outcome.waits:
            await self._waker.until(input.chat, answer)
            await self._outbox.delivered_from(input.chat)
        files = bool(held_up) or any(each.file for each in outcome.replies)
        await self._outbox.delivered(*chats, *held_up, files=files)

    async def _play(self, chat: Chat) -> None:
        await self._order.caught_up(chat)  # Actions that came together share a round.
        resumed = chat in self._resumed
        self._resumed.discard(chat)
        await self._run_turn(chat, resumed)

    async def _run_turn(self, chat: Chat, resumed: bool) -> None:
        await runner.run(self._tables, chat, self._context_for(chat, resumed))

    def _context_for(self, chat: Chat, resumed: bool) -> TurnContext:
        suspects = self._suspects
        return self._new_context(suspects.watch(chat.key) if resumed else suspects.unsuspected)

    def _new_outbox(self, store: Store, tasks: Tasks, clock: Callable[[], float]) -> OutboxSender:
        return OutboxSender(store, tasks, clock)

    def _sweep(self, platform: str) -> None:
        days = self._access.settings.idle_days
        self._tasks.start(retention.sweep(self._tables, platform, days), ("sweep", platform))
        self._scheduler.set(
            f"sweep {platform}", retention.SWEEP_EVERY, partial(self._sweep, platform)
        )

    def _has_room(self, chat: Chat) -> bool:
        awake = self._waker.awake
        return chat in awake or len(awake) < self._models.limiter.size + WAITING_ROOM

    async def _close_quiet_round(self, chat: Chat) -> bool:
        async with self._tables.open(chat) as tx:
            if not tx.turn or tx.turn.phase != "gathering" or tx.settings.deadline:
                return False
            await rounds.stop_waiting(tx)
            tx.wake()
        return True

    async def _take_up(self, platform: str | None = None) -> None:
        """Start whatever is stored as unfinished, and is not under way."""
        for each in [platform] if platform else [*self._outbox.senders]:
            async with self._store.transaction() as db:
                chosen, inputs = await db.ledger.model_choices(), await db.inbox.unfinished(each)
                inputs = [*filter(self._shards.received, inputs)]
                statuses = [await db.inbox.status(input) for input in inputs]
                undelivered = await db.outbox.chats(each)
                playing = await db.games.chats_in_a_turn(each)
                await self._shards.look_up(db, [*undelivered, *playing])
                playing = [*filter(self._shards.serves, playing)]
                if inputs or playing:
                    await self._suspects.note_restart(db)
            self._models.switch(chosen)
            for chat in undelivered:
                self._outbox.deliver(chat)
            self._resumed |= {*playing, *(input.chat for input in inputs)}
            for input, status in zip(inputs, statuses, strict=True):
                # One that waits for its turn has no step of its own left.
                watch = self._suspects.watch(f"{input.chat.key} {input.id}")
                handling = self._handle(input, again=True, watch=watch if status == "new" else None)
                self._tasks.start(handling, (input.chat, input.id))
            for chat in playing:
                self._waker.wake(chat)

    async def _apologise(self, input: Input, stored: bool) -> None:
        """Past the outbox, since that is in the database."""
        lang = language_of(input.locale) or self.lang
        apology = Output(
            to=input.sender.dm if input.by_dm else input.chat,
            kind="error",
            text=say(lang, "play.database_wait" if stored else "play.database_down"),
            lang=lang,
            reply_to=input.by_dm or input.id,
        )
        await quietly(self._outbox.senders[input.chat.platform].send(apology))
