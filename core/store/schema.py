"""The SQL tables. A change here needs a migration."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Float,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

Serial = BigInteger().with_variant(Integer, "sqlite")  # SQLite counts only in an INTEGER.


def _records(name: str, key: tuple[str, ...], *copies: Column[Any]) -> Table:
    """A record as JSON under a key. `copies` are those of its fields that queries need."""
    keys = (Column(each, Text, primary_key=True) for each in key)
    return Table(name, metadata, *keys, *copies, Column("data", Text, nullable=False))


tables = _records("tables", ("chat",), Column("game", Text))

rosters = _records("rosters", ("chat", "pack", "person"))

games = _records(
    "games",
    ("id",),
    Column("keeper", Text, nullable=False, index=True),
    Column("touched_at", Float, nullable=False),
)

contents = Table(
    "contents",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seed", Text, nullable=False),
    Column("pack", Text, nullable=False),
)

history = Table(
    "history",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False, index=True),
    Column("parent", Text),
    Column("live", Boolean, nullable=False),  # On the way from the start to the head.
    Column("world", Text, nullable=False),
    Column("turn", Text),
)

notes = Table(
    "notes",
    metadata,
    Column("seq", Serial, primary_key=True),
    Column("game", Text, nullable=False),
    Column("entry", Text, nullable=False, index=True),
    Column("turn", Integer, nullable=False),
    Column("topic", Text, nullable=False),
    Column("text", Text, nullable=False),
    Index("ix_notes_by_topic", "game", "topic", "turn", "seq"),
)

pending = _records("pending", ("chat",))

inbox = Table(
    "inbox",
    metadata,
    Column("seq", Serial, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("chat", Text, nullable=False),
    Column("id", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("data", Text),
    Column("action", Text),
    UniqueConstraint("chat", "id", name="uq_inbox_once"),
    Index("ix_inbox_by_status", "status", "chat"),
)

outbox = Table(
    "outbox",
    metadata,
    Column("seq", Serial, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("chat", Text, nullable=False, index=True),
    Column("entry", Text),  # The turn that it tells of, which a rewind may take back.
    Column("reported", Boolean, nullable=False),
    Column("data", Text, nullable=False),
)

sent_dms = Table("sent_dms", metadata, Column("entry", Text, nullable=False, index=True))

saves = _records("saves", ("chat", "name"))

offers = _records(
    "offers",
    ("id",),
    Column("chat", Text, nullable=False, index=True),
    Column("epoch", Text),
    Column("suggested", Text),
    Column("made_at", Float),
)

presses = Table(
    "presses",
    metadata,
    Column("offer", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("input", Text, nullable=False),
)

passes = Table("passes", metadata, Column("key", Text, primary_key=True))

usage = Table(
    "usage",
    metadata,
    Column("day", Integer, primary_key=True),  # Since 1970, in UTC.
    Column("chat", Text, primary_key=True),
    Column("tokens", BigInteger, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("person", Text, primary_key=True),
    Column("game", Text, primary_key=True),
)

model_choices = Table(
    "model_choices",
    metadata,
    Column("role", Text, primary_key=True),
    Column("name", Text, nullable=False),
)

shelf = Table(
    "shelf",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)
