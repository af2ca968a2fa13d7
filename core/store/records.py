"""What is stored. A new field needs a default, so that older rows still open."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field, FiniteFloat, model_validator

from core.combat.state import Fight
from core.messages import Chat, Frozen, Input, Mention, Output, Person, Venue, new_id
from core.rules import CheckResult, Initiative, Sheet, SheetChange
from core.rules.belongings import Item
from core.world.scenes import is_in_view
from core.world.skill import Skill
from core.world.state import World
from core.world.turn import Brief, Plan, Style

MAX_LABEL = 80
_FORMAT_1_FIELDS = ("epoch", "choose_by", "rolled", "awaiting", "draft")


Deadliness = Literal["gentle", "fair", "deadly", "merciless"]


class LastAct(Frozen):
    """The way back from a fight's latest change."""

    fight: Fight | None
    leads_to: int  # The version that it can be taken back from.
    epoch: str = ""  # In a game, it is lost with that of its buttons.
    changes: dict[str, tuple[SheetChange, ...]] = {}  # By character, as are the items.
    used_up: dict[str, tuple[Item, ...]] = {}


class TableFight(Frozen):
    """A fight that a human runs."""

    fight: Fight | None = None  # In a game, it is the world's instead.
    pack: str = ""
    runner: str = ""  # A person's digest.
    players: dict[str, str] = {}  # The digest of each character's owner.
    plays_foes: bool = False
    last_act: LastAct | None = None


class TableSettings(Frozen):
    """A chat's settings, which outlast its games."""

    chat: Chat
    lang: str  # Its game's too.
    rules: str = "freeform"
    rules_chosen: bool = False  # Until then, a system's own dot command may choose it.
    variants: dict[str, str] = {}  # For each pack, its house rule here.
    default_die: int = 0  # Its sides, in place of the pack's.
    muted: bool = False  # Only what is said to the bot is heard.
    answers_avrae: bool = False  # Otherwise `!r` is left to the bot that it is for.
    observers: tuple[str, ...] = ()  # Digests of those who only watch.
    venue: Venue | None = None
    deadline: float = 0  # Seconds that a round stays open. With none, it closes after a quiet.
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()
    skills: tuple[Skill, ...] = ()  # Copies, as they were when turned on.
    speaks_to: str | None = None  # In a DM: the group's game that was picked.
    approves_characters: bool = False  # Those made outside a game wait for its keeper.
    style: Style = Style()
    staging: Literal["on", "text", "off"] = "on"
    voice_notes: bool | None = None  # Until it is set, they are heard only in a private chat.
    initiative: Initiative = Initiative()  # While no game is running, and no fight is on.
    fight: TableFight = TableFight()
    tracker: str = ""  # The fight whose tracker still has buttons.
    deadliness: Deadliness = "fair"
    fights_give_xp: bool = True  # Otherwise levels come by milestones.
    game: str | None = None
    expires_at: float | None = None  # It has been told that its idle games are deleted then.
    log: str | None = None  # Its latest session log, if it has any.
    recording: bool = False


Right = Literal["start", "import", "rules"]


class Server(Frozen):
    """What the admins of a server or group have set. A list that is empty restricts nothing."""

    key: str
    channels: tuple[Mention, ...] = ()
    rights: dict[Right, tuple[Mention, ...]] = {}  # The roles and people that have each.
    game_masters: dict[str, tuple[Mention, ...]] = {}  # By the id of their chat.
    blocked: tuple[Mention, ...] = ()
    tokens_per_day: int = 0
    member_tokens_per_day: int = 0

    def blocks(self, person: Person) -> bool:
        return any(each.id in (person.id, person.digest) for each in self.blocked)

    def plays_in(self, chat: Chat, venue: Venue | None) -> bool:
        return not self.channels or any(c.id in _channel_ids(chat, venue) for c in self.channels)

    def game_masters_of(self, input: Input) -> tuple[Mention, ...]:
        """A thread has its parent's, unless it has its own."""
        named = map(self.game_masters.get, _channel_ids(input.chat, input.venue))
        return next(filter(None, named), ())

    def without(self, person: Person) -> "Server":
        """Their name and id go. A list is as strict as it was, and a block stands."""

        def unnamed(listed: tuple[Mention, ...], id: str = "") -> tuple[Mention, ...]:
            return tuple(
                each.but(id=id, name="?") if (each.kind, each.id) == ("person", person.id) else each
                for each in listed
            )

        return self.but(
            rights={right: unnamed(listed) for right, listed in self.rights.items()},
            game_masters={chat: unnamed(listed) for chat, listed in self.game_masters.items()},
            blocked=unnamed(self.blocked, person.digest),
        )


def _channel_ids(chat: Chat, venue: Venue | None) -> list[str]:
    return [chat.id, venue.channel.id] if venue and venue.channel else [chat.id]


class SheetStep(Frozen):
    """One change that a command made to a sheet."""

    character: str = ""  # For a game's copy: the game's id and its own.
    before: Sheet
    after: Sheet
    by_owner: bool


class Homecoming(Frozen):
    """A sheet as a game left it. Its original had changed too, so it waits for their owner."""

    id: str = Field(default_factory=new_id)
    copy_key: str  # Its game's id and its own.
    title: str
    sheet: Sheet
    gifts: dict[str, int] = {}  # Those of the original's that `sheet` has made too.


class OwnedCharacter(Frozen):
    """A person's own character, the same in every chat. A game plays a copy of it."""

    id: str = Field(default_factory=new_id)
    owner: str  # A person's key.
    pack: str
    made_at: float
    revision: int = 1  # Rises with each change to its sheet.
    name: str = ""  # With none, it goes by its owner's.
    about: str = ""
    sheet: Sheet = Sheet()
    steps: tuple[SheetStep, ...] = ()  # The latest, which its owner can undo.
    homecomings: tuple[Homecoming, ...] = ()


class Roster(Frozen):
    """What one person plays under one pack in one chat."""

    person: Person
    known: tuple[str, ...] = ()  # The characters that this chat has seen, by id.
    current: str = ""
    trusted: bool = False  # Others here may change it, though it also plays elsewhere.
    asked: str = ""  # What waits for the keeper's approval.
    nickname: str = ""  # Only under `ANY_RULES`: their name where they have no named character.
    last_check: CheckResult | None = None  # Which a second chance may still change.
    steps: tuple[SheetStep, ...] = ()  # The latest changes to their copies in games.


class Original(Frozen):
    """The owned character behind a game's copy, as it was when the two last agreed."""

    id: str
    revision: int
    digest: str = ""  # Of the copy's sheet then, as are these two.
    gifts: dict[str, int] = {}
    stock: dict[str, int] = {}


class Seat(Frozen):
    person: Person
    character: str
    present: bool = True  # Someone who left gets the same character back.
    away: bool = False
    removed: bool = False
    acted_at: float = 0
    past_names: tuple[str, ...] = ()  # Which /forgetme must find too.

    def taken_by(self, person: Person, now: float) -> "Seat":
        names = dict.fromkeys((*self.past_names, self.person.name))
        past = tuple(name for name in names if name != person.name)
        return self.but(person=person, past_names=past, present=True, away=False, acted_at=now)


class Game(Frozen):
    """The part of a game that is not its `World`, and so never rewinds."""

    id: str = Field(default_factory=new_id)
    # Changes when work under way must be dropped. Buttons and background work lapse with it.
    epoch: str = Field(default_factory=new_id)
    chat: Chat
    content: str
    head: str
    last_turn: str
    turn: int = 0
    keeper: Person
    keeper_looked: bool = False
    past_keepers: tuple[str, ...] = ()  # Whose talk with the Referee may be among its notes.
    seats: dict[str, Seat] = {}
    owners: dict[str, Person] = {}  # Whose each character is, in a seat or not.
    originals: dict[str, Original] = {}  # By `write_back.key_of`.
    reclaimed: tuple[str, ...] = ()  # In a restored game, those who have taken theirs back.
    onlookers: tuple[str, ...] = ()  # Those who have been told how to join.
    suggestions: tuple[str, ...] = ()
    suggested: str = ""  # Changes with the suggestions, which retires their old buttons.
    mode: Literal["auto", "approve", "manual"] = "auto"
    blank: bool = False  # It has no seed, so it stays in manual mode under a new keeper.
    reveals_per_turn: int | None = None  # The keeper's wish, which outranks the seed's.
    paused: bool = False
    initiative: Initiative = Initiative()
    fight_shown: str = ""  # The epoch and mode of a fight's latest buttons.
    fight_waits: tuple[str, float] = ("", 0)  # The moment that a fight is held at, and since when.
    passed: tuple[str, ...] = ()  # The people who are sitting this round out.
    reminded: str = ""  # The first action of each late round that had its reminder, a line each.
    told_at: float = 0
    veering_until: int = 0  # A turn.
    unprepared: tuple[str, ...] = ()  # The languages that the model failed to give tells for.
    translations: dict[str, str] = {}  # Of what players have learned, by a digest of its words.
    left_in: str | None = None  # Its table's language, when that went on to another game.
    spoilt_for: tuple[str, ...] = ()  # Digests of players known to keep the same story elsewhere.
    asked_again: tuple[str, str] = ("", "")  # A turn's entry, and the digest of who asked.
    forgotten_characters: dict[str, int] = {}  # How many each had, by a key that names nobody.
    pictures: dict[str, str] = {}  # The files that keepers have posted, each with its owner's key.
    size: int = 0  # The bytes that it has stored, roughly.
    campaign: str = ""  # The id of its campaign's first game, unless it is that.
    follows: str = ""  # The game before it there, which may have been deleted.
    was_followed: bool = False
    over: bool = False
    touched_at: float = 0

    @property
    def party(self) -> dict[str, Person]:
        """The characters whose players are seated, and not away."""
        seats = self.seats.values()
        return {seat.character: seat.person for seat in seats if seat.present and not seat.away}

    @property
    def unplayed(self) -> frozenset[str]:
        """The characters whose players have left, been removed or taken up another."""
        played = {seat.character for seat in self.seats.values() if seat.present}
        return frozenset(self.owners.keys() - played)

    def cast(self, world: World) -> list[str]:
        """The party's characters who are in the scene that `world` is at."""
        if world.scene:
            return [id for id in world.scene if id in self.party]
        return [id for id in self.party if is_in_view(world, id)]

    def players_of(self, characters: Sequence[str]) -> tuple[Person, ...]:
        """Those who are seated as these characters or, if none is, the first one's owner."""
        seated = {seat.character: seat.person for seat in self.seats.values() if seat.present}
        players = tuple(seated[id] for id in characters if id in seated)
        return players or tuple(self.owners[id] for id in characters[:1])

    def can_read(self, person: Person, scene: Sequence[str]) -> bool:
        return not scene or any(each.key == person.key for each in self.players_of(scene))

    def seat_of(self, person: Person) -> Seat | None:
        seat = self.seats.get(person.key)
        return seat if seat and seat.present else None

    def asker_of(self, turn: "Turn | None") -> Person | None:
        """Whoever has asked for it to be ruled or told again."""
        entry, digest = self.asked_again
        people = (self.keeper, *(seat.person for seat in self.seats.values()))
        asked = people if turn and turn.entry == entry else ()
        return next((each for each in asked if each.digest == digest), None)

    def author_of(self, turn: "Turn") -> Person | None:
        """Whoever alone brought it about."""
        if turn.plan.source == "keeper":
            return self.keeper
        actors = {each.action.character: each.action.person for each in turn.plan.attempts}
        return next(iter(actors.values())) if len(actors) == 1 else None

    def is_kept_by(self, person: Person) -> bool:
        return self.keeper.key == person.key

    def is_told_by(self, person: Person) -> bool:
        """Whether they keep it by hand, with no character, so that their words are its story."""
        return self.mode == "manual" and self.is_kept_by(person) and not self.seat_of(person)

    def has_place_for(self, person: Person) -> bool:
        return self.is_kept_by(person) or self.seat_of(person) is not None


Phase = Literal[
    "gathering",
    "ruling",
    "approve_stakes",
    "rolling",
    "choosing",
    "resolving",
    "drafting",
    "approve_story",
    "telling",
    "told",
    "declined",
    "cancelled",
    "stopped",
    "interrupted",
]


class Turn(Frozen):
    """Only `core.turns.machine` changes one."""

    entry: str = Field(default_factory=new_id)  # Its place in the history, once settled.
    phase: Phase = "gathering"
    version: int = 0  # Rises with each change, which outdates answers and approval buttons.
    wake_at: FiniteFloat | None = None  # When it stops waiting for people.
    inputs: tuple[str, ...] = ()  # Those of its actions, in the order of play.
    plan: Plan = Plan(source="keeper", attempts=())
    brief: Brief | None = None  # Once it is settled.
    words: tuple[str, ...] = ()  # For each part, what the keeper has written or been shown.
    note: str = ""  # What the keeper asked for, on sending its story back.
    retold: bool = False  # Its earlier telling stands until this one is committed.
    told: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()
    trouble: str | None = None  # Why the model could not rule on it or tell it.

    @model_validator(mode="before")
    @classmethod
    def _upgrade(cls, data: Any) -> Any:
        """Older history has no phases. Taking it all as told means that a rewind retells none."""
        if isinstance(data, dict) and "epoch" in data:
            return {"phase": "told"} | {k: v for k, v in data.items() if k not in _FORMAT_1_FIELDS}
        return data


class Save(Frozen):
    name: str
    game: str
    entry: str
    title: str
    turn: int
    at: float
    automatic: bool = False
    warned: bool = False  # The chat has been told that the next automatic save replaces it.


class Log(Frozen):
    """A session log, apart from its lines. It belongs to its chat, and never rewinds."""

    id: str = Field(default_factory=new_id)
    chat: Chat
    name: str
    opener: str  # The digest of whoever began it.
    made_at: float
    used_at: float  # When it was last added to or exported.
    announced_at: float = 0  # When the chat was last told that it is being recorded.
    expires_at: float | None = None  # The chat has been told that it is deleted then.
    ended: bool = False
    lines: int = 0
    size: int = 0

    def used(self, now: float) -> "Log":
        return self.but(used_at=now, expires_at=None)


class Choice(Frozen):
    """What pressing one button does."""

    label: str
    command: str
    options: dict[str, str] = {}

    @classmethod
    def of(cls, label: str, command: str, /, **options: str) -> "Choice":
        return cls(label=label[:MAX_LABEL], command=command, options=options)


class Offer(Frozen):
    """The buttons under one message. Each person can take one of them, once."""

    id: str = Field(default_factory=new_id)
    chat: Chat
    choices: tuple[Choice, ...]
    owner: str | None = None
    epoch: str | None = None  # If set, it lapses with the game's, as with `suggested`.
    suggested: str | None = None
    by_dm: tuple[str, ...] = ()  # The people whose DMs it was sent to, for `chat`.
    reusable: bool = False


class OutboxItem(Frozen):
    """A DM names the table to tell if it cannot be delivered."""

    output: Output
    origin: Chat | None = None
    addressee: str = ""
    entry: str | None = None  # The turn that it tells of, if any.
