from itertools import combinations

import pytest

from core.content.library import Library
from core.content.rule_packs import load_packs
from core.locales import LANGUAGES
from core.pictures.fonts import Fonts, NoGlyph
from core.staging.charting import diagram
from core.world import charts
from core.world.state import World
from tests.doubles.club import DM
from tests.doubles.images import names

FONTS = Fonts()


async def test_the_map_grows_with_what_the_party_finds(theatre):
    club = await theatre()
    await club.play("ann", "Go to the kitchen")
    (shown,) = await club.play("ann", "/map")
    assert shown.file.name == "map.jpg"
    assert shown.text.splitlines() == [
        "**Map: The Dark Light**",
        "- **The jetty** (visited · Mo) → The kitchen",
        "- **The kitchen** (the party is here) → The jetty, The lamp room",
        "- **The lamp room** (not yet visited)",
    ]


async def test_a_way_that_opens_behind_the_party_is_mapped_once_it_is_seen(theatre):
    club = await theatre()
    for line in ("Go to the kitchen", "Go to the jetty", "/gm set plotters yes"):
        await club.play("ann", line)
    assert "cave" not in await club.play("ann", "/map")
    for line in ("Go to the kitchen", "Go to the jetty"):
        await club.play("ann", line)
    assert "cave" in await club.play("ann", "/map")


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        ("keeper", "**Smugglers' cave** (hidden or shut · Nathaniel) → The kitchen"),
        ("plot", "1 · A brig stands in toward the reef. *(may come next)* → 2"),
        ("clues", "1 · The keeper saw false lights on the reef. *(not found)* → 3, 4"),
    ],
)
async def test_the_keepers_diagrams_come_by_dm_and_count_as_looking(theatre, kind, line):
    club = await theatre()
    assert (await club.play("bob", f"/map {kind}")).kinds == ["error"]
    answer = await club.play("ann", f"/map {kind}")
    assert line in answer.by_dm("ann") and answer.by_dm("ann")[0].file
    assert answer.in_chat().text == "ann, the keeper, has looked behind the screen."


async def test_the_keepers_map_has_those_who_travel_with_the_party(theatre):
    club = await theatre(edits={"oilskins., place: jetty,": "oilskins.,"})
    assert "(the party is here · Mo)" in await club.play("ann", "/map keeper")


async def test_a_lone_player_is_warned_of_spoilers(theatre):
    club = await theatre(chat=DM)
    warning = await club.play("ann", "/map keeper", chat=DM)
    assert "spoil" in warning and names(warning) == [None]
    assert "cave" in await club.press("ann", "spoilers", chat=DM)


async def test_a_map_that_cannot_be_had_says_why(dry_club):
    assert "No story is running" in await dry_club.say("ann", "/map")
    await dry_club.say("ann", "/newgame crypt")
    assert "names no places" in await dry_club.say("ann", "/map")
    assert "`/map clues`" in await dry_club.say("ann", "/map treasure")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", Library().names())
def test_every_bundled_seeds_labels_are_whole_and_apart(name, lang):
    seed = Library().read(name, lang)
    world = World.begin(seed, load_packs()[seed.rules or "freeform"], lang, solo=False)
    chart = charts.places(world, "screen")
    if not chart.points:
        pytest.skip("It has no places")
    try:
        labels = diagram(lang, "keeper", seed.title, chart).lay_out(FONTS)
    except NoGlyph:
        pytest.skip("This machine has no font for it")
    for a, b in combinations((label.box for label in labels), 2):
        assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
    for label, point in zip(labels, chart.points, strict=True):
        lines = label.words.lines
        assert "".join(lines).replace(" ", "") == point.name.replace(" ", "")
        assert max(map(label.words.face.width, lines)) < label.box[2] - label.box[0]
