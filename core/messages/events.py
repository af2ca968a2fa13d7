"""What crosses the seam between an adapter and the core."""

from hashlib import sha256
from secrets import token_hex
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, field_validator

from core.messages.markup import Markdown, printable

MAX_NAME = 64
MAX_FILE = 20_000_000  # Bytes in a file, which is the most that a Telegram bot can download.

Kind = Literal[
    "story",
    "speech",
    "roll",
    "secret",
    "ending",
    "notice",
    "error",
    "staging",
    "status",
    "tracker",
]


class Frozen(BaseModel):
    """An immutable value that refuses unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed."""
        if unknown := changes.keys() - self.__pydantic_fields__.keys():
            raise TypeError(f"{type(self).__name__} has no field {min(unknown)!r}")
        return self.model_copy(update=changes)


def new_id() -> str:
    return token_hex(10)


class Chat(Frozen):
    """A channel, thread or topic, or one person's private chat, whose id is that person's."""

    platform: str
    id: str
    private: bool = False

    @property
    def key(self) -> str:
        return f"{self.platform}:{'dm' if self.private else 'chat'}:{self.id}"


class Person(Frozen):
    platform: str
    id: str
    name: str

    @field_validator("name", mode="before")
    @classmethod
    def _one_short_line(cls, name: str) -> str:
        return " ".join(printable(name).split())[:MAX_NAME] or "?"

    @property
    def key(self) -> str:
        return f"{self.platform}:{self.id}"

    @property
    def digest(self) -> str:
        """Knows them again where their id should not be kept."""
        return sha256(self.key.encode()).hexdigest()[:16]

    @property
    def dm(self) -> Chat:
        return Chat(platform=self.platform, id=self.id, private=True)


class Mention(Frozen):
    """Someone or something that a message points at, by the platform's own id."""

    kind: Literal["person", "role", "channel"]
    id: str
    name: str


class Venue(Frozen):
    """The server or group that a chat is in."""

    id: str
    owner: str | None = None  # A person's id, where the platform says.
    channel: Mention | None = None  # The chat itself or, for a thread, its parent.


class File(Frozen):
    """An attachment, on its way in or out. Its name's suffix says how to show it."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    data: bytes = Field(repr=False)
    alt: str = ""  # Plain text, for whoever cannot see or hear it.


class VoiceNote(Frozen):
    """A recording that is still on its platform."""

    source: str = Field(repr=False)  # What the platform's `fetch_voice` needs to download it.
    seconds: int = 0  # Both are as the platform says, or 0 if it does not.
    size: int = 0


class Input(Frozen):
    """Typed `text`, a `command` with named `options`, the `press` of a button, or a `voice`."""

    id: str  # The platform's own id: it takes effect once in its chat.
    chat: Chat
    sender: Person
    venue: Venue | None = None
    text: str = ""
    command: str | None = None
    options: dict[str, str] = {}
    press: str | None = None
    file: File | None = None
    file_fault: Literal["too_large", "not_fetched"] | None = None  # Why there is no `file`.
    age_restricted: bool | None = None  # None where the platform has no such channels.
    addressed: bool = True  # False for chatter that the bot merely overheard.
    presumed: bool = False  # It counts as `addressed` only since its front end cannot tell.
    in_sight: bool = False  # Others in the chat can read what was typed.
    admin: bool = False  # The sender manages this server or group.
    admin_known: bool = True  # If not, the platform's `is_admin` is asked when it matters.
    roles: tuple[str, ...] = ()  # The ids of the sender's roles in this server.
    mentions: tuple[Mention, ...] = ()
    by_dm: str | None = None  # Set by the core, on what a DM says to a group: its id there.
    confirmed: bool = False  # The front end needs no "are you sure?".
    locale: str | None = None  # The sender's app language, such as zh-CN.
    voice: VoiceNote | None = None

    @property
    def is_aimed(self) -> bool:
        """Whether it is known to have been said to the bot."""
        return self.addressed and not self.presumed

    @field_validator("text", mode="before")
    @classmethod
    def _printable_text(cls, text: str) -> str:
        return printable(text)

    @field_validator("options", mode="before")
    @classmethod
    def _printable_options(cls, options: dict[str, str]) -> dict[str, str]:
        return {name: printable(value) for name, value in options.items()}


class Button(Frozen):
    """`label` is plain text. A press comes back as `Input.press`, unless it opens `url`."""

    id: str  # At most 32 ASCII characters.
    label: str
    url: str | None = None
    moment: str | None = None  # If set, it is stale once its chat has buttons of another moment.


class Card(Frozen):
    """Headed sections, all in Markdown, for platforms that can lay them out."""

    title: str
    body: str = ""
    fields: tuple[tuple[str, str], ...] = ()

    def markdown(self) -> Markdown:
        sections = [f"**{name}**\n{value}" for name, value in self.fields]
        return Markdown("\n\n".join(filter(None, [f"**{self.title}**", self.body, *sections])))


class Part(Frozen):
    """One of several results that share a message, such as a repeated roll."""

    text: str
    data: dict[str, JsonValue] = {}


class Speaker(Frozen):
    """For a platform that can show a line under the name and face of whoever says it."""

    name: str  # Plain text.
    words: str  # Markdown, without the name.
    portrait: File | None = None


class Output(Frozen):
    """One message. `text` is Markdown, already escaped, and holds all that `card` does."""

    id: str = Field(default_factory=new_id)  # The same on every try, and in its drafts.
    to: Chat
    kind: Kind
    text: str
    lang: str = "en"
    card: Card | None = None
    buttons: tuple[Button, ...] = ()
    file: File | None = None  # `text` is then its caption.
    speaker: Speaker | None = None
    data: dict[str, JsonValue] = {}
    parts: tuple[Part, ...] = ()  # `text` again, item by item, for front ends that want that.
    when: float | None = None  # A time that `text` gives in UTC, to add in the reader's own.
    reply_to: str | None = None  # The input that this answers directly, if any.
    bundle: str | None = None  # Neighbours that share it may be shown as one message.
    # Markdown that is bundled above and below `text`. Only a platform that asks gets any.
    preface: str = ""
    postscript: str = ""
