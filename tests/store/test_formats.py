"""A database from each released format must open whole. Never edit or remake those files."""

import gzip
from functools import partial
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from core.store import Store, StoreError, backups, examine
from core.store.schema import metadata
from core.store.versions import formats, migrate
from tests.conftest import OPEN_HOUSE
from tests.doubles.club import DM
from tests.doubles.databases import needs_sqlite, with_sql
from tests.logs.reading import file_in, lines_of

STORED = sorted((Path(__file__).parents[1] / "data/stored").glob("*.db.gz"))


async def test_the_migrations_build_the_schema_that_the_code_uses(database):
    await (await Store.open(database)).close()
    drift = await with_sql(
        database, lambda db: compare_metadata(MigrationContext.configure(db), metadata)
    )
    assert drift == []


async def test_a_database_from_a_newer_program_is_refused_untouched(database):
    def version(db):
        return db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()

    await (await Store.open(database)).close()
    await with_sql(
        database, lambda db: db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    )
    for use in (Store.open, examine, partial(backups.back_up, file=Path("copy.db"))):
        with pytest.raises(StoreError, match="newer Talekeeper"):
            await use(database)
    assert await with_sql(database, version) == "9999"


@needs_sqlite
async def test_an_older_file_is_kept_as_it_was_before_it_is_migrated(new_database):
    await with_sql(new_database, partial(migrate, to="0001"))
    assert "to be migrated" in await examine(new_database)
    await (await Store.open(new_database)).close()
    assert f"(format {formats()[0]})" in await examine(new_database)
    assert "format 0001" in await examine(f"{new_database}.format-0001")


def test_todays_format_has_a_stored_database():
    assert STORED[-1].name == f"{formats()[0]}.db.gz"


@pytest.mark.parametrize("stored", STORED, ids=lambda file: file.name)
async def test_a_stored_evening_plays_on(stored, tmp_path, database, open_club, model):
    (file := tmp_path / "game.db").write_bytes(gzip.decompress(stored.read_bytes()))
    if not database.startswith("sqlite"):
        async with backups.opened(file) as rows:
            await backups.restore(database, rows)
    club = await open_club(model)
    await club.engine.drain()

    assert "Gold: 7/100" in await club.status()
    assert "Leeds" in (await club.say("bob", "/clues")).by_dm("bob")
    assert "70" in await club.say("cat", ".st show 侦查", "dice")
    assert "The Voyage" in await club.status("cat", DM)
    await club.say("ann", "Where did the sexton bury his keys?")
    assert "under the yew" in model.shown("ruling")
    assert "Little happened" in model.shown("ruling")
    await club.say("ann", "/load start")
    assert "Gold: 10/100" in await club.status()
    assert "Ferry" in await club.say("cat", "/newgame ferry", "dice")


@needs_sqlite
async def test_a_stored_log_goes_on_recording(tmp_path, open_club):
    stored = STORED[0].with_name("0008.db.gz")
    (tmp_path / "game.db").write_bytes(gzip.decompress(stored.read_bytes()))
    club = await open_club(access=OPEN_HOUSE | {"idle_days": 0})
    await club.say("eve", "It opens.", "logged", id="new1")
    lines = lines_of(
        file_in(await club.say("eve", "/log export old night", "logged", id="new2")).data
    )
    assert lines == ["<eve> The door creaks.", "🎲 eve rolls 1d6: 3", "<eve> It opens."]


@needs_sqlite
async def test_a_stored_turn_goes_on_from_its_phase(tmp_path, open_club, model):
    stored = STORED[0].with_name("0005.db.gz")
    (tmp_path / "game.db").write_bytes(gzip.decompress(stored.read_bytes()))
    club = await open_club(model)
    assert "basilisk" in await club.say("dan", "/init", "later")
    assert (await club.say("dan", "/gm mode auto", "later")).of("story")
    assert "7/100" in await club.status("dan", "later")
    assert not (await club.say("dan", "/undo", "later")).of("story")  # That scene was stopped.
    assert [request.role for request in model.requests] == ["narrator"]
