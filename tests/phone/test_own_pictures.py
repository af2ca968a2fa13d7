import asyncio
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from core.messages import File
from tests.doubles.club import DM
from tests.doubles.databases import stored
from tests.doubles.images import BLUE, RED, png, shows
from tests.doubles.model import held
from tests.doubles.rulings import talk

MAP, FACE = File(name="map.png", data=png(RED)), File(name="face.png", data=png(BLUE))


def saved(image, format, **options):
    image.save(data := BytesIO(), format, **options)
    return File(name=f"photo.{format}", data=data.getvalue())


def opened(output):
    return Image.open(BytesIO(output.file.data))


@pytest.fixture
async def table(club):
    for who in ("bob", "cat"):
        await club.say(who, "/join")
    return club


async def portrait_of_tom(club, model, chat="table"):
    model.rules(talk(tom="Greets them"))
    return (await club.say("ann", "Hello, Tom", chat)).of("speech")[0].speaker.portrait


@pytest.mark.parametrize("chat", ["table", DM])
async def test_a_handout_is_shown_and_kept(table, chat):
    (shown,) = (await table.say("ann", "/handout The *map*", chat, file=MAP)).in_chat()
    assert shown.text == r"🖼 **The \*map\***" and shows(shown.file, RED)
    await table.say("ann", "/handout", file=FACE)
    await table.restart()
    assert "Picture 1" in await table.say("bob", "/handouts")
    assert shows((await table.press("bob", "map"))[0].file, RED)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
async def test_only_its_pixels_are_kept_and_it_stands_upright(table, database, format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Quokkaphone"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (51.0, 30.0, 0.0)}
    hidden = {"exif": exif, "comment": "Quokka Lane", "xmp": b"<x>Quokka</x>"}
    photo = saved(Image.new("RGB", (2100, 210), RED), format, **hidden)
    assert b"Quokka" in photo.data

    (shown,) = await table.say("ann", "/handout Home", file=photo)
    assert opened(shown).size == (205, 2048) and not opened(shown).getexif()
    assert b"quokka" not in shown.file.data.lower() + await stored(database)


@pytest.mark.parametrize(
    ("mode", "colour", "seen"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 0x8000, 128)]
)
async def test_clear_and_deep_pictures_look_as_they_should(table, mode, colour, seen):
    file = saved(Image.new(mode, (40, 40), colour), "PNG")
    assert shows((await table.say("ann", "/handout", file=file))[0].file, (seen,) * 3)


async def test_one_for_some_players_reaches_nobody_else(table):
    heard = await table.say("ann", "/handout The will to:bob", DM, file=MAP)
    assert shows(heard.by_dm("bob")[0].file, RED) and "sent to bob" in heard.by_dm("ann")
    assert "The will" in (await table.say("bob", "/handouts")).by_dm("bob")
    await table.say("cat", "/handouts")
    assert (await table.say("cat", "/handouts The will")).kinds == ["error"]
    assert (await table.say("ann", "/handout remove The wall")).by_dm("ann").kinds == ["error"]
    assert "The will" not in table.heard.in_chat().text + table.heard.by_dm("cat").text

    heard = await table.say("ann", "/handout Both to:bob, @cat", DM, file=MAP)
    assert heard.by_dm("bob")[0].file and heard.by_dm("cat")[0].file


@pytest.mark.parametrize(
    ("who", "typed", "fields", "said"),
    [
        ("bob", "/handout Mine", {"file": MAP}, "keeper"),
        ("ann", "/handout The map", {}, "Send a picture"),
        ("ann", "/handout The map", {"file_fault": "too_large"}, "20 MB"),
        ("ann", "/handout", {"file": File(name="a.png", data=MAP.data[:60])}, "cannot read"),
        ("ann", "/handout", {"file": File(name="a.heic", data=b"\0\0\0\x18ftyp")}, "or a JPEG"),
        ("ann", f"/handout {'long ' * 20}", {"file": MAP}, "80"),
        ("ann", "/handout to:bob", {"file": MAP, "in_sight": True}, "already see"),
        ("ann", "/handout to:bobb", {"file": MAP}, "Did you mean bob?"),
        ("ann", "/portrait", {"file": FACE}, "/portrait NAME"),
        ("ann", "/portrait Nobody", {"file": FACE}, "Mrs Grey, Tom"),
        ("ann", "/portrait remove Tom", {}, "no portrait of Tom"),
    ],
)
async def test_what_cannot_be_posted_is_explained(table, who, typed, fields, said):
    heard = await table.say(who, typed, **fields)
    assert heard.kinds == ["error"] and said in heard


async def test_a_portrait_goes_with_its_npc_until_it_is_undone_or_removed(club, model):
    await club.say("ann", "I wait")
    assert shows((await club.say("ann", "/portrait tom", file=FACE)).in_chat()[0].file, BLUE)
    await club.say("ann", "/save posted")
    assert shows(await portrait_of_tom(club, model), BLUE)
    await club.say("ann", "/undo 2")
    assert await portrait_of_tom(club, model) is None

    await club.say("ann", "/load posted")
    assert shows(await portrait_of_tom(club, model), BLUE)
    await club.say("ann", "/portrait remove Tom")
    await club.say("ann", "/load posted")
    assert await portrait_of_tom(club, model) is None


async def test_a_portrait_gives_away_nobody_who_has_not_been_met(club):
    await club.say("ann", "/newgame cyberpunk", confirmed=True)
    met = (await club.say("ann", "/portrait ???", file=FACE)).text
    await club.say("ann", "/secrets")
    everyone = (await club.say("ann", "/portrait ???", file=FACE)).by_dm("ann").text
    stranger = next(name for name in everyone.rstrip(".").split(", ")[1:] if name not in met)
    heard = await club.say("ann", f"/portrait {stranger}", file=FACE)
    assert "has not met" in heard and heard == heard.by_dm("ann")


async def test_they_go_with_an_exported_game(club, model):
    await club.say("ann", "/handout The map", file=MAP)
    await club.say("ann", "/portrait Tom", file=FACE)
    await club.say("ann", "/secrets")
    file = next(each.file for each in await club.say("ann", "/export game") if each.file)
    await club.say("ann", "/import", "other", file=file, confirmed=True)
    assert shows((await club.say("ann", "/handouts map", "other"))[0].file, RED)
    assert shows(await portrait_of_tom(club, model, "other"), BLUE)


async def test_forgetme_deletes_the_posters_own(table, database):
    await table.say("ann", "/handout Quokka Lane", file=MAP)
    await table.say("ann", "/gm handover bob")
    await table.say("bob", "/handout The face", file=FACE)
    assert (await stored(database, rows_only=True)).count(b"jfif") == 2

    await table.say("ann", "/forgetme")
    await table.press("ann", "Forget")
    assert b"quokka" not in await stored(database)
    assert (await stored(database, rows_only=True)).count(b"jfif") == 1
    assert shows((await table.say("cat", "/handouts face"))[0].file, BLUE)


async def test_a_full_game_makes_room_only_from_what_is_not_in_use(club, monkeypatch):
    monkeypatch.setattr("core.games.own_pictures.MAX_PICTURES", 2)
    for title in ("One", "One", "Two"):
        assert (await club.say("ann", f"/handout {title}", file=MAP))[0].file
    assert "To make room" in await club.say("ann", "/handout Three", file=MAP)
    await club.say("ann", "/language zh")
    assert "已从游戏中删除" in await club.say("ann", "/handout 删除 one")
    assert "图片 1" in await club.say("ann", "/handout", file=MAP)


async def test_one_posted_in_the_middle_of_a_turn_leaves_a_stopped_scene_stopped(table, model):
    model.will("narrator", story := held("The quokka screams."))
    acting = asyncio.create_task(table.say("bob", "I pounce"))
    await story.asked.wait()
    assert (await table.say("ann", "/handout The map to:bob", DM, file=MAP)).by_dm("bob")
    await table.say("cat", "/x")
    await acting
    await table.say("ann", "I wait")
    await table.say("ann", "/undo")
    assert (await table.say("ann", "/retry")).kinds == ["error"]
    assert "quokka" not in table.heard and "The map" in await table.say("bob", "/handouts")
