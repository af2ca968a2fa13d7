"""One transaction at one table. Its changes and its replies land together, or not at all."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final, Literal, TypedDict, Unpack

from core.llm.transcriber import TranscriptionSettings
from core.locales import Refusal, plain, say
from core.messages import Button, Card, Chat, File, Kind, Markdown, Output, Part, Person, Speaker
from core.rules import Pack
from core.store import Transaction, notes
from core.store.logs import LineKind, LogLine
from core.store.notes import Note
from core.store.records import Choice, Game, Offer, OutboxItem, TableSettings, Turn
from core.table.config import GameSettings
from core.world.apply import apply_all
from core.world.effects import Effect
from core.world.state import World
from core.world.systems import System

_ROW = 100  # Bytes, beside its text.
_LOGGED: dict[Kind, LineKind] = {
    "story": "story",
    "speech": "speech",
    "roll": "roll",
    "ending": "ending",
}

CHAT: Final = "chat"
Readers = Literal["chat"] | Person | tuple[Person, ...]
"""Everyone in the table's chat, or certain people by DM."""


def readers_of(game: Game, scene: Sequence[str]) -> Readers:
    """`scene` names the characters of a private scene, and is empty for a public one."""
    return game.players_of(scene) if scene else CHAT


class Extras(TypedDict, total=False):
    buttons: Sequence[Button]
    data: Mapping[str, object]
    parts: Sequence[Part]
    when: float | None
    file: File | None
    speaker: Speaker | None


@dataclass(frozen=True)
class Replies:
    """Messages and buttons for named readers."""

    _tx: "TableTx"
    readers: Readers
    _entry: str | None  # The turn that they tell of. A rewind withdraws them with it.
    _answering: str | None
    _bundle: str | None = None
    _logs_notices: bool = False

    def bundled(self, name: str) -> "Replies":
        """Where messages are dear, those under one `name` that follow each other are joined."""
        return replace(self, _bundle=name)

    @property
    def logged(self) -> "Replies":
        """For a notice of what has happened in play, which a session log keeps too."""
        return replace(self, _logs_notices=True)

    @property
    def lang(self) -> str:
        return self._tx.lang

    @property
    def people(self) -> tuple[Person, ...]:
        """None, if the whole chat reads them."""
        if isinstance(self.readers, tuple):
            assert self.readers, "A message needs a reader"
            return self.readers
        return () if self.readers == CHAT else (self.readers,)

    def notice(self, key: str, /, **values: object) -> None:
        self.post("notice", self._tx.say(key, **values))

    def post(
        self, kind: Kind, content: Markdown | Card, id: str | None = None, **extras: Unpack[Extras]
    ) -> None:
        """With an `id`, it replaces the drafts that the first reader has seen."""
        tx = self._tx
        card = content if isinstance(content, Card) else None
        text = content.markdown() if isinstance(content, Card) else content
        fields = {"kind": kind, "text": text, "card": card, "reply_to": self._answering, **extras}
        for reader in self.people or (None,):
            address = {"to": reader.dm if reader else tx.chat, "lang": tx.lang}
            output = Output.model_validate({**fields, **address, "bundle": self._bundle})
            item = OutboxItem(
                output=output.but(id=id) if id else output,
                origin=tx.chat if reader and not tx.chat.private else None,
                addressee=reader.name if reader else "",
                entry=self._entry,
            )
            tx.writes.messages.append(item)
            id = None
        if not self.people:
            self._keep_record(kind, text, extras.get("speaker"))

    def _keep_record(self, kind: Kind, text: Markdown, speaker: Speaker | None) -> None:
        """Of a message that the whole chat reads."""
        tx, entry = self._tx, self._entry
        if kind == "roll" and tx.playing and not entry:  # A turn has its own dice.
            tx.note(notes.DICE, text)
        logged_as = _LOGGED.get(kind, "event" if self._logs_notices else None)
        if not (logged_as and tx.settings.recording):
            return
        line = LogLine(tx.now, logged_as, text, source=self._answering, entry=entry)
        turn = tx.turn if tx.turn and tx.turn.entry == entry else None
        if speaker:
            line = line._replace(name=speaker.name, text=speaker.words)
        elif turn and turn.plan.source == "keeper" and kind == "story":
            line = line._replace(kind="narration")
        is_asked_for = not entry and logged_as in ("roll", "event")
        tx.log(line, tx.game.author_of(turn) if turn else tx.asker if is_asked_for else None)

    def ask(
        self, text: Markdown, *choices: Choice, kind: Kind = "notice", **limits: object
    ) -> None:
        """A message with buttons."""
        self.post(kind, text, buttons=self.offer(*choices, **limits))

    def rolls(self, rolls: Sequence[Part], buttons: Sequence[Button] = ()) -> None:
        """Repeats share one message, so that they do not flood the chat."""
        if rolls:
            text, parts = Markdown("\n".join(each.text for each in rolls)), rolls[1:] and rolls
            self.post("roll", text, data=rolls[0].data, parts=parts, buttons=buttons)

    def offer(self, *choices: Choice, **limits: object) -> tuple[Button, ...]:
        """Buttons for `choices`. `limits` are fields of `Offer`, such as `owner` or `epoch`."""
        if not choices:
            return ()
        by_dm = tuple(person.key for person in self.people)
        offer = Offer.model_validate(
            {"chat": self._tx.chat, "choices": choices, "by_dm": by_dm, **limits}
        )
        self._tx.writes.offers.append(offer)
        return tuple(Button(id=f"{offer.id}-{n}", label=c.label) for n, c in enumerate(choices))


@dataclass(frozen=True)
class Setup:
    """What is the same at every table."""

    config: GameSettings
    systems: Mapping[str, System[Any, Any]]
    has_model: bool
    transcription: TranscriptionSettings | None = None  # If voice notes can be heard.


@dataclass
class Writes:
    """What a transaction has made, at all the tables that it has visited."""

    now: float
    tables: list["TableTx"] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    messages: list[OutboxItem] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    wake_ups: dict[Chat, float | None] = field(default_factory=dict)
    after_commit: list[Callable[[], object]] = field(default_factory=list)

    @property
    def interrupted(self) -> list[Chat]:
        """The tables whose model calls are no longer wanted."""
        return [each.chat for each in self.tables if each.first_epoch not in ("", each.epoch)]


@dataclass(eq=False, repr=False)
class TableTx:
    db: Transaction
    writes: Writes
    _setup: Setup
    settings: TableSettings
    last_game: Game | None  # It may be over.
    turn: Turn | None  # The one under way. Only `core.turns` sets it.
    answering: str | None = None  # The input in hand, if any.
    asker: Person | None = None  # Its sender.
    for_the_log: list[tuple[LogLine, Person | None]] = field(default_factory=list)
    edited: bool = False  # The world has changed, and not by a turn.

    def __post_init__(self) -> None:
        self.now = self.writes.now
        self.config = self._setup.config
        self.has_model = self._setup.has_model
        self.transcription = self._setup.transcription
        self.chat = self.settings.chat
        self.first_epoch = self.epoch
        self.first_suggested = self.last_game.suggested if self.last_game else ""
        self._stored = (self.settings, self.last_game, self.turn)
        self.writes.tables.append(self)

    @classmethod
    async def open(
        cls, db: Transaction, writes: Writes, setup: Setup, chat: Chat, lang: str
    ) -> "TableTx":
        await db.lock(chat.key)
        settings, game, turn = await db.games.table(chat)
        return cls(db, writes, setup, settings or TableSettings(chat=chat, lang=lang), game, turn)

    async def visit(self, chat: Chat) -> "TableTx":
        """Another table, in the same transaction."""
        here = next((each for each in self.writes.tables if each.chat == chat), None)
        return here or await TableTx.open(self.db, self.writes, self._setup, chat, self.lang)

    async def save(self) -> None:
        settings, game, turn = self._stored
        if self.settings is not settings:
            await self.db.games.save_table(self.settings)
        if self.last_game and self.last_game is not game:
            await self.db.games.save_game(self.last_game)
        if self.turn is not turn:
            await self.db.games.save_turn(self.chat, self.turn)
        self._stored = (self.settings, self.last_game, self.turn)

    @property
    def lang(self) -> str:
        return self.settings.lang

    @property
    def playing(self) -> bool:
        return self.last_game is not None and not self.last_game.over

    @property
    def game(self) -> Game:
        if self.last_game is None:
            raise Refusal("play.no_game")
        return self.last_game

    @property
    def epoch(self) -> str:
        return self.last_game.epoch if self.last_game else ""

    def default_die(self, pack: Pack) -> int:
        return self.settings.default_die or pack.default_die

    def is_watched_by(self, person: Person) -> bool:
        """Whether they only watch. To take a seat, or to come back to one, is to take part."""
        seat = self.game.seat_of(person) if self.playing else None
        return person.digest in self.settings.observers and not (seat and not seat.away)

    def require_playing(self) -> None:
        if self.game.over:
            raise Refusal("play.game_over")

    def configure(self, **changes: object) -> None:
        self.settings = self.settings.but(**changes)

    def update(self, **changes: object) -> None:
        """Change the part of the game that never rewinds."""
        self.last_game = self.game.but(**changes, touched_at=self.now)

    async def world(self) -> World:
        tracks = {id: track for each in self.settings.skills for id, track in each.tracks.items()}
        return await self.db.games.world(
            self.game,
            lang=self.lang,
            systems=self._setup.systems,
            skill_tracks=tracks,
            unplayed=self.game.unplayed,
        )

    async def record(self, world: World, turn: Turn | None = None) -> None:
        """Add a row to the history."""
        game = self.game
        entry, size = await self.db.games.append(game.id, game.head, world, turn)
        last_turn = entry if turn else game.last_turn
        self.update(head=entry, turn=world.turn, last_turn=last_turn, size=game.size + size)
        self.edited |= turn is None

    async def edit(self, *effects: Effect) -> None:
        await self.record(apply_all(await self.world(), effects))

    def note(self, topic: str, text: str) -> None:
        """Hang a note on the last turn."""
        game = self.game
        self.writes.notes.append(Note(game.id, game.last_turn, game.turn, topic, text))
        self.last_game = game.but(size=game.size + len(text) + _ROW)

    def log(self, line: LogLine, person: Person | None = None) -> None:
        """Add to the session log, if one is being recorded. `person` is whose line it is."""
        if self.settings.recording and line.text:
            self.for_the_log.append((line, person))

    def wake(self, at: float | None = None) -> None:
        """Have the table's turn played on, once this has committed or at a later time."""
        self.writes.wake_ups[self.chat] = at

    def to(self, readers: Readers, entry: str | None = None) -> Replies:
        """`entry` is the turn that the messages tell of, if any."""
        return Replies(self, readers, entry, self.answering)

    def say(self, key: str, /, **values: object) -> Markdown:
        return say(self.lang, key, **values)

    def choice(self, key: str, command: str, /, **options: str) -> Choice:
        return Choice.of(plain(self.lang, key), command, **options)
