"""Rosters from when each chat had its own characters."""

import gzip
import json
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from sqlalchemy import MetaData

from core.store.versions import migrate
from tests.characters.looking import listen
from tests.doubles.club import DM, Club
from tests.doubles.databases import with_sql

STORED = Path(__file__).parents[1] / "data/stored/0006.db.gz"


def roster(chat, active, listens, pack="coc7", who="bob"):
    characters = {
        name: {"name": name, "about": "", "sheet": {"values": {"listen": value}, "marks": []}}
        for name, value in listens.items()
    }
    person = {"platform": "club", "id": who, "name": who}
    data = {"person": person, "characters": characters, "active": active, "last_check": None}
    return {"chat": f"club:{chat}", "pack": pack, "person": f"club:{who}", "data": json.dumps(data)}


ROSTERS = [
    roster("chat:east", "Harvey", {"Harvey": 41, "": 42, "林夕": 43}),
    roster("chat:west", "", {"Harvey": 51, "": 52}),
    roster("dm:bob", "Harvey", {"Harvey": 41}),
    roster("chat:table", "", {"": 1}, "freeform", "ann"),  # She is playing it in the manor.
]


@pytest.fixture
def database(new_database):
    return new_database


@pytest.fixture
async def migrated(database, settings, tmp_path):
    """The stored evening and those rosters, put in the database in their old format."""
    (file := tmp_path / "old.db").write_bytes(gzip.decompress(STORED.read_bytes()))

    def fill(db):
        (found := MetaData()).reflect(db, only=lambda name, _: name != "alembic_version")
        with closing(sqlite3.connect(file)) as old:
            old.row_factory = sqlite3.Row
            for name in ("tables", "games", "contents", "history", "rosters", "members"):
                rows = [dict(row) for row in old.execute(f"SELECT * FROM {name}")]
                db.execute(found.tables[name].insert(), rows + ROSTERS * (name == "rosters"))

    await with_sql(database, partial(migrate, to="0006"))
    await with_sql(database, fill)
    async with Club(settings()) as club:
        yield club


async def test_none_is_lost_or_merged(migrated):
    club, chats = migrated, ("east", "west", DM)
    for chat in chats:
        await club.say("bob", "/rules coc7", chat)
    assert [await listen(club, chat) for chat in chats] == [41, 52, 41]
    listed = await club.say("bob", "/character", DM)
    assert all(name in listed for name in ("Harvey #3", "bob #2", "林夕"))

    await club.say("bob", "/character use Harvey", "west")
    await club.say("bob", "/sheet listen 9", "east")
    assert [await listen(club, chat) for chat in chats] == [9, 51, 41]
    await club.say("eve", "/character use eve", DM)
    assert "2 → 5" in await club.say("eve", "/sheet undo", DM)


async def test_a_game_that_was_running_writes_back_as_it_would_have(migrated):
    await migrated.say("ann", "/sheet listen 2")
    assert not (await migrated.say("ann", "/endgame")).buttons
    assert "2" in await migrated.say("ann", "/sheet show listen")
