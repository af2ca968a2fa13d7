"""What a command is. Menus, options and help on every platform come from these."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from core.content.library import Library
from core.delivery.drafts import Progress
from core.games import retention
from core.games.forgetting import is_removed
from core.llm import Prompt, Role
from core.locales import Refusal, plain
from core.memory.recollection import Memory
from core.messages import Chat, Input, Markdown, Output, Person, VoiceNote, prose
from core.rules import Pack
from core.staging.picture_maker import PictureMaker
from core.store import Store
from core.store.records import Choice, Game, Seat, Server, Turn
from core.store.servers import server_key
from core.table.access import Access
from core.table.models import MeteredModel, ModelContext, context_of
from core.table.transaction import Replies, TableTx
from core.table.usage import Payer
from core.world.state import World
from core.world.turn import Action

MAX_COMMON = 12


class AdminUnknown(Exception):
    """The step is undone, and taken again once the platform has said whether they are an admin."""


@dataclass
class Call:
    """One step of a command, inside its transaction. Raising `Refusal` undoes all of it.

    It cannot reach the model or the platform. For those, it returns `Slow` work.
    """

    input: Input
    tx: TableTx
    reply: Replies  # Routing fixes its readers. Any other message names its own.
    dice: Random
    library: Library
    packs: Mapping[str, Pack]
    access: Access
    options: dict[str, str] = field(default_factory=dict)
    pack: Pack | None = None  # Set when a dot command belongs to another system than the table's.
    waits: bool = False
    forwarded: Input | None = None
    holds_table: bool = False  # Its slow work makes a game, which others' actions must wait for.
    instead: str = ""  # Set by a first step: the typed command that is to run in its place.
    by_shortcut: bool = False

    @property
    def sender(self) -> Person:
        return self.input.sender

    @property
    def desk(self) -> Replies:
        """The name by which a `Command` written for the first release posts its reply."""
        return self.reply

    def option(self, name: str) -> str:
        return self.options.get(name, "").strip()

    def matching(self, pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
        """For a completer: the pairs whose label holds what has been typed."""
        typed = "".join(self.options.values()).strip().casefold()
        return [pair for pair in pairs if typed in pair[0].casefold()]

    def confirm(
        self,
        question: Markdown,
        yes: Choice,
        no: str = "sheets.delete_no",
        epoch: str | None = None,
    ) -> None:
        """Only the sender can answer. `yes` is run with the option `confirmed`."""
        yes = yes.but(options=yes.options | {"confirmed": "yes"})
        cancel = self.tx.choice(no, "cancel")
        self.reply.ask(question, yes, cancel, owner=self.sender.key, epoch=epoch)

    async def is_operator(self) -> bool:
        return await self.access.is_operator(self.tx.db, self.sender.platform, self.sender.id)

    def is_admin(self) -> bool:
        """Ask it last, since on some platforms the answer costs a request."""
        if not self.input.admin_known:
            raise AdminUnknown
        return self.input.admin

    async def server(self) -> Server:
        key = server_key(self.tx.chat, self.input.venue)
        return Server(key=key) if self.tx.chat.private else await self.tx.db.servers.get(key)

    async def require_storage(self, adding: int = 0) -> None:
        """Before a new game, import or character. `adding` is its size, if that is known."""
        if (most := self.access.most_stored(self.tx.chat)) and not await self.is_operator():
            await retention.require_room(self.tx, self.sender, most, adding)

    def require_keeper(self, game: Game | None = None) -> None:
        """Of this table's game, unless another is named."""
        if not (game := game or self.tx.game).is_kept_by(self.sender):
            raise Refusal("keeper.only", keeper=game.keeper.name)

    def require_keeper_in_game(self) -> None:
        """With no game running, a table's settings are anyone's."""
        if self.tx.playing:
            self.require_keeper()

    def require_seat(self) -> Seat:
        self.tx.require_playing()
        seat = self.tx.game.seat_of(self.sender)
        if seat is None:
            raise self._no_seat()
        return seat

    def require_place(self) -> None:
        """A seat or the keeper's chair, in a game that is running."""
        self.tx.require_playing()
        if not self.tx.game.has_place_for(self.sender):
            raise self._no_seat()

    def _no_seat(self) -> Refusal:
        removed = is_removed(self.tx.game, self.sender)
        return Refusal("rounds.removed" if removed else "play.not_seated")

    async def require_model_access(
        self, table: TableTx | None = None, even_with_no_model: bool = False
    ) -> None:
        """Before anything that leads to a model call. `table` is the one that a DM speaks to."""
        tx, venue = table or self.tx, self.input.venue
        if tx is self.tx and venue not in (None, tx.settings.venue):
            tx.configure(venue=venue)
        if tx.playing and is_removed(tx.game, self.sender):
            raise Refusal("rounds.removed")
        if tx.has_model or even_with_no_model:
            await self.access.require(tx, self.sender)

    def pay_for(self, turn: Turn) -> None:
        """The sender has asked for it again, so it does not come out of its players' budgets."""
        self.tx.update(asked_again=(turn.entry, self.sender.digest))

    def with_model(self, work: "ModelWork", table: TableTx | None = None) -> "WithModel":
        """The sender pays for it: at this table, or at the one that their DM speaks to."""
        chat = next((person.dm for person in self.reply.people), self.tx.chat)
        return WithModel(work, context_of(table or self.tx, self.sender), chat, self.tx.lang)

    async def forward(self, to: Chat, **changes: object) -> None:
        """Hand what was said in a DM to a group's table, which answers by DM."""
        (settings, _, _), id = await self.tx.db.games.table(to), self.input.id
        self.forwarded = self.input.but(
            id=f"dm:{self.sender.id}:{id}",
            by_dm=id,
            chat=to,
            venue=settings and settings.venue,
            **changes,
        )
        await self.tx.db.inbox.accept(self.forwarded)

    async def wake(self, action: Action | None = None) -> None:
        """Have the table play on, with this `action` if any. The input stays open until it has."""
        await self.tx.db.inbox.put(self.input, "waiting", action)
        self.tx.wake()
        self.waits = True


class ModelSession(NamedTuple):
    model: MeteredModel
    progress: Progress
    recollect: Callable[[Game, World, str], Awaitable[Memory]]

    async def answer(self, role: Role, prompt: Prompt, message: Output) -> str:
        """Streamed, as drafts of `message`."""
        writing = self.model.tell(role, prompt, self.model.deadline(), message.lang)
        return (await self.progress.stream(writing, message, prose))[0]


Step = Callable[[Call], Awaitable["Slow | None"]]
ModelWork = Callable[[ModelSession], Awaitable[Step]]


class WithModel(NamedTuple):
    """A `ModelError` that it lets out is shown as a refusal."""

    work: ModelWork
    context: ModelContext
    chat: Chat  # Where the wait shows.
    lang: str


class WithPictures(NamedTuple):
    draw: Callable[[PictureMaker], Awaitable[Step]]


class WithListener(NamedTuple):
    note: VoiceNote
    payer: Payer
    chat: Chat  # Where the wait shows.
    lang: str
    then: Callable[[str, Call], Awaitable[None]]  # It is given the words that were heard.


class WithStore(NamedTuple):
    write: Callable[[Store], Awaitable[Step]]


class Compute(NamedTuple):
    """Work for the processor. It runs on another thread, and its sender is charged for the time."""

    work: Callable[[], Step]


Slow = WithModel | WithPictures | WithListener | WithStore | Compute | Callable[[], Awaitable[Step]]
"""Work that must not hold the database. It is given what it names, and returns the next step."""

Completer = Callable[[Call], Awaitable[Sequence[tuple[str, str]]]]
"""The (label, value) pairs that fit what is typed so far, as far as the asker may know."""


@dataclass(frozen=True)
class Option:
    name: str
    required: bool = False
    choices: tuple[str, ...] = ()
    complete: Completer | None = None
    attachment: bool = False  # It arrives as `Input.file`.
    reads_library: bool = False  # To complete it, every seed's title is needed.


@dataclass(frozen=True)
class Command:
    name: str
    run: Step
    options: tuple[Option, ...] = ()
    private: bool = False  # Its options and its answer are for the sender alone.
    listed: bool = True  # Shown in menus and in /help.
    common: bool = False  # One of the dozen that a new player is shown first.
    for_admins: bool = False  # It does more for an admin.
    from_dm: bool = False  # In a DM with no game of its own, it speaks to the sender's group.
    for_groups: bool = False  # As `from_dm`, but even with a solo game there.
    in_order: bool = False  # Waits for a game that is being made, and for its sender's slow work.
    answers_here: bool = False  # Though `private`, its answer goes where it was asked.
    admins_only: bool = False  # A platform that can should hide it from everyone else.
    anywhere: bool = False  # No block or list of channels stops it.
    gives_way: bool = False  # To a rule pack's own word of the same name, which is older.
    moderates: bool = False  # As `anywhere`, but only for an admin or the operator.
    for_keepers: bool = False  # In a DM it speaks to a game that the sender keeps, before others.

    def description(self, lang: str) -> str:
        return plain(lang, f"commands.{self.name}")

    def option_description(self, option: Option, lang: str) -> str:
        return plain(lang, f"commands.{self.name}_{option.name}")

    @property
    def usage(self) -> str:
        options = (each.name if each.required else f"[{each.name}]" for each in self.options)
        return " ".join([f"/{self.name}", *options])


def shown_first(commands: Iterable[Command]) -> list[Command]:
    return [each for each in commands if each.listed and each.common][:MAX_COMMON]
