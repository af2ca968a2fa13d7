"""Attachments, on their way in and out."""

import pytest

from core.messages import MAX_FILE, File
from tests.conftest import SEEDS
from tests.doubles.images import RED, png

CRYPT = ("tomb.md", (SEEDS / "crypt.md").read_bytes())
MAP = File(name="map.png", data=b"picture", alt="The hall, with a way to the study")
GAME = File(name="game.json", data=b"{}")


@pytest.fixture
def downloads(dry_server, monkeypatch):
    """The addresses that the bot has fetched."""
    http, fetched = dry_server.env.bot.http, []
    fetch = http.get_from_cdn
    monkeypatch.setattr(http, "get_from_cdn", lambda url: fetched.append(url) or fetch(url))
    return fetched


async def test_a_file_is_imported_by_slash_command_message_or_reply(dry_server, downloads):
    ann, table = dry_server.ann, dry_server.table
    shared = await ann.send(table, "Look at this", attachments=[("third.md", CRYPT[1])])
    assert not downloads

    await ann.slash(table, "import", file=CRYPT)
    await ann.send(table, "/import", attachments=[("second.md", CRYPT[1])])
    await ann.send(table, "/import", reply_to=shared)

    offered = await ann.autocomplete(table, "newgame", "seed", "")
    assert {"tomb", "second", "third"} <= {each["value"] for each in offered}
    assert "is waiting" not in dry_server.seen(ann)


async def test_a_bare_file_in_a_dm_is_imported(dry_server):
    ann = dry_server.ann.user
    files = dry_server.env.backend.store_attachments(ann.dm_channel.id, [CRYPT])

    await ann.send_dm(attachments=files)

    assert "/newgame tomb" in dry_server.dms(dry_server.ann)


async def test_a_file_past_the_limit_is_not_downloaded(dry_server, downloads):
    huge = ("huge.md", bytes(MAX_FILE + 1))

    asked = await dry_server.ann.slash(dry_server.table, "import", file=huge)

    assert "20 MB" in asked.response.content and not downloads


async def test_a_failed_download_is_explained(dry_server, monkeypatch):
    monkeypatch.setattr(dry_server.env.backend.cdn, "get", lambda url: None)

    asked = await dry_server.ann.slash(dry_server.table, "import", file=CRYPT)

    assert "again" in asked.response.content


async def test_the_game_is_told_whether_a_channel_is_age_restricted(dry_server, monkeypatch):
    heard, ann, table = [], dry_server.ann, dry_server.table
    handle = dry_server.engine.handle
    monkeypatch.setattr(dry_server.engine, "handle", lambda i: heard.append(i) or handle(i))
    await ann.send(table, "/roll")
    dry_server.env.bot.get_channel(table.id).nsfw = True  # The simulator cannot set it.
    dry_server.env.backend.create_thread(table.id, "side story", ann.id)

    await ann.slash(table, "roll")
    await ann.send(table.threads[0], "/roll")
    await ann.send_dm("/roll")

    assert [input.age_restricted for input in heard] == [False, True, True, False]


async def test_a_picture_has_alt_text_and_follows_a_long_caption(dry_server):
    await dry_server.sender.send(dry_server.output("It rained. " * 250, "staging", file=MAP))

    first, last = dry_server.seen()
    [picture] = last.attachments
    assert not first.attachments and dry_server.seen().text.count("rained") == 250
    assert (picture.description, await picture.read()) == (MAP.alt, MAP.data)


async def test_a_picture_can_be_the_answer_to_a_slash_command(server):
    asked = await server.ann.slash(server.table, "map")

    assert asked.response.attachments[0].content_type.startswith("image/")


async def test_without_attach_files_the_words_stand_in(dry_server):
    channel = dry_server.channel_without("attach_files")
    await dry_server.env.settle()
    to = dry_server.output().to.but(id=str(channel.id))

    await dry_server.sender.send(dry_server.output("Map", "staging", to=to, file=MAP))
    await dry_server.sender.send(dry_server.output("Saved", "notice", to=to, file=GAME))

    picture, export = dry_server.seen(channel=channel)
    assert (picture.content, picture.attachments) == (f"Map\n\n{MAP.alt}", [])
    assert "Attach Files permission to send game.json" in export.content


async def test_a_file_that_discord_will_not_take_is_explained(dry_server):
    await dry_server.sender.send(dry_server.output("A", file=GAME.but(data=bytes(11 * 2**20))))
    dry_server.fail("POST", "/channels/*/messages", 413, 40005)
    await dry_server.sender.send(dry_server.output("B", file=GAME))

    assert dry_server.seen().text.count("game.json is too large") == 2


async def test_a_keeper_posts_a_picture_without_showing_the_original(dry_server):
    ann, table = dry_server.ann, dry_server.table
    await ann.slash(table, "newgame", seed="manor")

    await ann.slash(table, "handout", title="The map", file=("IMG_1.png", png(RED)))

    shown = dry_server.seen()[-1]
    assert [file.filename for file in shown.attachments] == ["picture.jpg"]
    assert "The map" in shown.content and shown.interaction_metadata is None
