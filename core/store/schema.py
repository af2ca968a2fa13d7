"""The SQL tables. A change here needs a migration."""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()

_Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")  # SQLite counts only in an INTEGER.


def _key(name: str, type: Any = sa.Text) -> sa.Column[Any]:
    return sa.Column(name, type, primary_key=True)


def _required(name: str, type: Any = sa.Text, index: bool = False) -> sa.Column[Any]:
    return sa.Column(name, type, nullable=False, index=index)


def _amount(name: str) -> sa.Column[Any]:
    return sa.Column(name, sa.BigInteger, nullable=False, server_default="0")


def _table(name: str, *parts: sa.schema.SchemaItem) -> sa.Table:
    return sa.Table(name, metadata, *parts)


def _records(name: str, *columns: sa.Column[Any]) -> sa.Table:
    """A record as JSON. `columns` are its key, and copies of the fields that queries need."""
    return _table(name, *columns, _required("data"))


tables = _records("tables", _key("chat"), sa.Column("game", sa.Text))

servers = _records("servers", _key("key"))

rosters = _records("rosters", _key("chat"), _key("pack"), _key("person"))
sa.Index("ix_rosters_person", rosters.c.person)

characters = _records(
    "characters",
    _key("id"),
    _required("person", index=True),
    _required("pack"),
    _required("name"),
    _required("made_at", sa.Float),
)

games = _records(
    "games",
    _key("id"),
    _required("keeper", index=True),
    _required("touched_at", sa.Float),
    sa.Column("chat", sa.Text, index=True),
    _amount("size"),
)

contents = _table("contents", _key("id"), _required("seed"), _required("pack"))

history = _table(
    "history",
    _key("id"),
    _required("game", index=True),
    sa.Column("parent", sa.Text),
    _required("live", sa.Boolean),  # On the way from the start to the head.
    _required("world"),
    sa.Column("turn", sa.Text),
)

notes = _table(
    "notes",
    _key("seq", _Serial),
    _required("game"),
    _required("entry", index=True),
    _required("turn", sa.Integer),
    _required("topic"),
    _required("text"),
    sa.Index("ix_notes_by_topic", "game", "topic", "turn", "seq"),
)

pending = _records("pending", _key("chat"))

inbox = _table(
    "inbox",
    _key("seq", _Serial),
    _required("platform"),
    _required("chat"),
    _required("id"),
    _required("status"),
    sa.Column("data", sa.Text),
    sa.Column("action", sa.Text),
    sa.UniqueConstraint("chat", "id", name="uq_inbox_once"),
    sa.Index("ix_inbox_by_status", "status", "chat"),
)

outbox = _records(
    "outbox",
    _key("seq", _Serial),
    _required("platform"),
    _required("chat", index=True),
    sa.Column("entry", sa.Text),  # The turn that it tells of, which a rewind may take back.
    _required("reported", sa.Boolean),
    _amount("file_size"),
)

sent_dms = _table("sent_dms", _required("entry", index=True))

saves = _records("saves", _key("chat"), _key("name"))

offers = _records(
    "offers",
    _key("id"),
    _required("chat", index=True),
    sa.Column("epoch", sa.Text),
    sa.Column("suggested", sa.Text),
    sa.Column("made_at", sa.Float),
)

presses = _table("presses", _key("offer"), _key("person"), _required("input"))

passes = _table("passes", _key("key"))

# Days count from 1970, in UTC.
usage = _table(
    "usage",
    _key("day", sa.Integer),
    _key("chat"),
    _required("tokens", sa.BigInteger),
    _amount("cached"),
)

spending = _table(
    "spending",
    _key("day", sa.Integer),
    _key("server"),
    _key("person"),  # A digest, so that a budget outlasts /forgetme.
    _required("name"),
    _required("tokens", sa.BigInteger),
)

members = _table("members", _key("person"), _key("game"))

model_choices = _table("model_choices", _key("role"), _required("name"))

shelf = _table(
    "shelf",
    _key("owner"),
    _key("kind"),
    _key("name"),
    _required("data", sa.LargeBinary),
    sa.Column("added_by", sa.Text, index=True),
)

logs = _records(
    "logs",
    _key("id"),
    _required("chat", index=True),
    _required("opener", index=True),
    _required("used_at", sa.Float),
    _amount("size"),
)

log_lines = _table(
    "log_lines",
    _key("seq", _Serial),
    _required("log", index=True),
    _required("at", sa.Float),
    _required("kind"),
    _required("text"),
    _required("name"),
    _required("player"),
    sa.Column("person", sa.Text, index=True),
    sa.Column("source", sa.Text, index=True),
    sa.Column("entry", sa.Text, index=True),
)

# The rest are the recall index. A passage is stored once however often it is told.
passages = _table(
    "recall_passages",
    _key("game"),
    _key("slot", sa.Integer),  # Slots count from 0.
    _required("digest"),
    sa.Column("subject", sa.Text),
    _required("text"),
    sa.Index("ix_recall_passages_by_digest", "game", "digest", "slot"),
)

tellings = _table(
    "recall_tellings",
    _key("seq", _Serial),
    _required("game"),
    _required("slot", sa.Integer),
    _required("entry", index=True),
    _required("kind"),
    _required("turn", sa.Integer),
    sa.Column("topic", sa.Text),  # A fact's subject, without case or punctuation.
    _required("readers"),
    sa.Index("ix_recall_tellings_by_topic", "game", "topic", "readers", "seq", "slot"),
    sa.Index("ix_recall_tellings_by_slot", "game", "slot", "seq"),
)

# The terms of the newest passages, in batches. They are scanned until they fill a block.
unpacked = _table(
    "recall_unpacked",
    _key("game"),
    _key("first_slot", sa.Integer),
    _required("entries", sa.LargeBinary),
)

buckets = _table(
    "recall_buckets",
    _key("game"),
    _key("bucket", sa.Integer),
    _key("block", sa.Integer),
    _required("entries", sa.LargeBinary),
)

vectors = _table(
    "recall_vectors",
    _key("game"),
    _key("model"),
    _key("block", sa.Integer),
    _required("filled"),
    _required("signs", sa.LargeBinary),
)
