"""Starting, stopping, naming and deleting logs, and who may."""

import pytest

from core.commands.logs import keeping
from core.store.ledger import DAY
from core.table import recording
from tests.conftest import OPEN_HOUSE
from tests.doubles.club import DM
from tests.doubles.databases import stored
from tests.logs.reading import file_in, lines_of, logged
from tests.moderating.hall import Hall


async def test_nothing_is_stored_while_a_log_is_stopped(dry_club, database):
    club = dry_club
    await club.say("bob", "// too early")
    assert "being recorded" in (await club.say("ann", "/log start")).in_chat()
    assert not await club.say("bob", "one", id="once")
    await club.say("bob", "one", id="once")
    await club.say("bob", "/log stop")
    await club.say("bob", "off the record", addressed=False)
    assert "again" in await club.say("ann", "/log start")
    await club.restart()
    await club.say("bob", "two", addressed=False)
    await club.say("bob", "// next door", "lounge")

    assert await logged(club) == ["<bob> one", "<bob> two"]
    everything = await stored(database)
    assert not [
        each for each in ("too early", "off the record", "next door") if each.encode() in everything
    ]


async def test_sealdices_words_keep_their_meanings(taped):
    async def says(text):
        return await taped.say("ann", text)

    await says("first")
    assert "still open" in (await says(".log new")).of("error")
    assert "Night** is closed" in await says("。log new第二夜")
    await says("second")
    assert not [each for each in await says(".log halt") if each.file]
    assert "no log called" in await says(".log on Elsewhere")
    await says(".logon night")
    await says("third")
    await says(".log off")

    assert lines_of(file_in(await says(".log end")).data) == ["<ann> first", "<ann> third"]
    assert lines_of(file_in(await says(".log get 第二夜")).data) == ["<ann> second"]
    assert (await says(".log list")).text.count("closed") == 2
    assert "2 lines" in await says(".log")
    assert not await taped.say("ann", ".login", addressed=False)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("/log start", "already being recorded"),
        ("/log export", "Nothing has been recorded"),
        ("/log export Nihgt", "Night"),
        ("/log export format:pdf", "`docx`"),
        ("/log export talk:maybe", "`clean`"),
        ("/log new html", "not a format"),
        (f"/log new {'x' * 61}", "60"),
        ("/log delete", "Name the log"),
        (".log stat", "/log export"),
    ],
)
async def test_what_cannot_be_done_is_refused_with_its_cause(taped, typed, cause):
    assert cause in (await taped.say("ann", typed)).of("error")


async def test_a_private_chat_is_never_recorded(dry_club):
    assert "never recorded" in (await dry_club.say("ann", "/log start", DM)).of("error")


async def test_a_log_is_deleted_by_whoever_began_it_or_an_admin(taped, database):
    await taped.say("bob", "a confession")
    await taped.say("bob", "/log new Mine")
    assert (await taped.say("bob", "/log delete Night")).kinds == ["error"]
    await taped.say("dee", "/log delete Night", admin=True)
    await taped.say("dee", press=taped.heard.button("Delete the log").id, admin=True)
    assert b"a confession" not in await stored(database)

    await taped.say("bob", ".log del mine")
    await taped.press("bob", "Delete the log")
    await taped.say("bob", "// unheard")
    assert "no log yet" in await taped.say("bob", "/log list")


async def test_where_there_is_a_game_master_others_can_only_stop_and_export(dry_club):
    hall = Hall(dry_club)
    await hall.set("gm @ann")
    await hall.set("block @eve")
    assert "game master" in (await hall.say("bob", "/log start")).of("error")
    await hall.say("ann", "/log start")
    await hall.say("eve", "spam")
    await hall.say("eve", "// spam")
    await hall.say("bob", "hello")
    assert "stopped" in await hall.say("bob", "/log stop")
    assert await logged(dry_club, who="bob") == ["<bob> hello"]


async def test_the_chat_is_reminded_once_a_day(taped):
    taped.skipped += DAY + 1
    assert "still being recorded" in (await taped.say("bob", "hello", addressed=False)).in_chat()
    assert not await taped.say("bob", "again", addressed=False)


async def test_a_full_log_stops_and_says_so(taped, monkeypatch):
    monkeypatch.setattr(recording, "MAX_LOG", 40_000)
    monkeypatch.setattr(keeping, "_NEARLY_FULL", 20_000)
    for _ in range(2):
        assert not await taped.say("bob", "x" * 19_000)
    assert "reached its limit" in await taped.say("bob", "y" * 19_000)
    assert len(await logged(taped)) == 2
    assert "reached its limit" in (await taped.say("ann", "/log start")).of("error")
    assert "being recorded" in await taped.say("ann", "/log new More")


async def test_logs_count_towards_what_a_chat_may_store(open_club):
    club = await open_club(access=OPEN_HOUSE | {"stored_megabytes": 1})
    await club.say("ann", "/log start")
    for _ in range(18):
        await club.say("bob", "字" * 19_000)
    assert "1 MB" in (await club.say("cat", "/log new More")).of("error")


async def test_an_unused_log_goes_after_a_warning_unless_it_is_exported(taped):
    async def after(days):
        taped.skipped += days * DAY
        return await taped.restart()

    await taped.say("ann", "one")
    await taped.say("ann", "/log new Day")
    assert not await after(364)
    assert "Night, Day" in await after(2)
    await logged(taped, "Night")
    assert not await after(29)
    assert "Day" in await taped.say("ann", "/log list")
    await after(1.1)

    assert "Day" not in await taped.say("ann", "/log list")
    await taped.say("ann", "// two")
    assert await logged(taped) == ["<ann> one"]
