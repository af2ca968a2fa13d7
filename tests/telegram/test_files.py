"""Attachments, on their way in and out."""

import pytest

from adapters.telegram.addresses import Address
from core.messages import MAX_FILE, Button, File, Outage, Output, Unreachable
from tests.conftest import SEEDS
from tests.doubles.images import RED, png
from tests.doubles.telegram import TOKEN, Refused, bad_request
from tests.telegram.stage import ANN, GROUP

CRYPT = (SEEDS / "crypt.md").read_bytes()
MAP = File(name="map.png", data=b"picture", alt="The hall, with a way to the study")


def downloads(telegram):
    return sum(method in ("getFile", "download") for method, _ in telegram.calls)


def showing(file=MAP, text="**Map**", chat=ANN["id"], kind="staging", **fields):
    return Output(to=Address(chat).chat, kind=kind, text=text, file=file, **fields)


async def test_a_file_is_imported_by_caption_by_reply_or_alone_in_private(stage, telegram):
    def seed(name):
        return telegram.document(f"{name}.md", CRYPT)

    shared = telegram.write(ANN, GROUP, "Look at this", document=seed("second"))
    await stage.say(ANN, None, GROUP, document=seed("ignored"))
    assert not downloads(telegram)

    assert "/newgame first" in await stage.say(ANN, "/import", GROUP, document=seed("first"))
    replied = await stage.say(ANN, "/import@tale_bot", GROUP, reply_to_message=shared["message"])
    assert "/newgame second" in replied
    assert "/newgame third" in await stage.say(ANN, None, document=seed("third"))


async def test_a_command_does_not_overtake_the_file_before_it(stage, telegram):
    telegram.write(ANN, ANN["id"], None, document=telegram.document("tomb.md", CRYPT))
    assert "What do you do?" in await stage.say(ANN, "/newgame tomb")


async def test_the_largest_size_of_a_photo_is_fetched(stage, telegram):
    small, large = (telegram.document("", data) for data in (b"small", b"larger"))
    assert "photo.jpg" in await stage.say(ANN, "/import", photo=[small, large])
    assert ("download", {"token": TOKEN, "id": large["file_id"]}) in telegram.calls


async def test_a_file_that_cannot_be_had_is_explained(stage, telegram, caplog):
    huge = telegram.document("huge.md", b"", file_size=MAX_FILE + 1)
    assert "20 MB" in await stage.say(ANN, "/import", document=huge)
    assert not downloads(telegram)

    small = telegram.document("tomb.md", CRYPT)
    telegram.faults["getFile"] += [bad_request("file is too big"), Refused(502, "Bad Gateway")]
    assert "20 MB" in await stage.say(ANN, "/import", document=small)
    assert "again" in await stage.say(ANN, "/import", document=small)
    assert TOKEN not in caplog.text


async def test_each_file_is_sent_in_the_form_that_shows_it_best(sender, telegram):
    forms = {"a.png": "photo", "a.MP3": "audio", "a.ogg": "voice", "a.json": "document"}
    for name in forms:
        await sender.send(showing(MAP.but(name=name)))
    assert [post.file for post in telegram.posts] == [(forms[n], n, MAP.data) for n in forms]
    assert all(post.styled("bold") == ["Map"] for post in telegram.posts)


async def test_words_that_the_picture_shows_are_folded_under_their_heading(sender, telegram):
    letter = File(name="letter.jpg", data=b"picture", alt="🗂️ A note\nCome alone.\n\nMo")
    await sender.send(showing(letter, text="🗂️ **A note**\nCome alone.\n\nMo"))
    (post,) = telegram.posts
    assert post.styled("expandable_blockquote") == ["Come alone.\n\nMo"]


async def test_a_long_caption_follows_its_picture_which_is_not_sent_twice(sender, telegram):
    output = showing(text="It rained. " * 100, buttons=(Button(id="go", label="Go"),))
    telegram.faults["sendMessage"].append(Refused(502, "Bad Gateway"))
    with pytest.raises(Outage):
        await sender.send(output)
    await sender.send(output)
    picture, words = telegram.posts
    assert picture.file and words.buttons and words.text.count("rained") == 100


async def test_a_picture_of_the_wrong_shape_goes_as_a_document(sender, telegram):
    telegram.faults["sendPhoto"].append(bad_request("PHOTO_INVALID_DIMENSIONS"))
    await sender.send(showing(text=""))
    (post,) = telegram.posts
    assert (post.file, post.text) == (("document", MAP.name, MAP.data), MAP.alt)


async def test_where_files_are_forbidden_the_words_stand_in(sender, telegram):
    telegram.groups[GROUP].allows_files = False
    await sender.send(showing(chat=GROUP))
    await sender.send(showing(File(name="game.json", data=b"{}"), chat=GROUP, kind="notice"))
    picture, export = telegram.posts
    assert picture.text == f"Map\n\n{MAP.alt}"
    assert "would not take game.json" in export.text


async def test_a_file_waits_whole_while_the_bot_may_not_write_at_all(sender, telegram):
    await sender.send(showing(None, chat=GROUP))
    output, group = showing(chat=GROUP), telegram.groups.pop(GROUP)
    with pytest.raises(Unreachable):
        await sender.send(output)
    telegram.groups[GROUP] = group
    await sender.send(output)
    assert telegram.posts[-1].file


async def test_a_keepers_photo_goes_from_their_dm_to_the_group(stage, telegram):
    await stage.say(ANN, "/newgame manor", GROUP)
    seen = await stage.say(ANN, "/handout The map", photo=[telegram.document("", png(RED))])
    assert seen.at(GROUP)[0].file[:2] == ("photo", "picture.jpg")
    assert "has been shown The map" in seen.at(ANN["id"])
