"""A fight in a game's file, and in a database that was stored earlier."""

import gzip
import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from core.content.importing.archives import zipped
from core.messages import File
from tests.doubles.databases import needs_sqlite
from tests.fights.tables import SEEDS, attacks, numbers, story
from tests.logs.reading import file_in

DATA = Path(__file__).parents[1] / "data"
IN_A_FIGHT = DATA / "stored" / "gatehouse-fight.talekeeper"  # Ilvar is asked about Shield.


async def test_a_game_is_exported_at_a_question_and_answered_in_another_chat(open_club):
    club = await story(await open_club(seeds=SEEDS))
    await club.say("ann", "/fight add bog lurker hp 30 attack +3 damage 1d4")
    club.rolls(20, 1)
    await club.say("ann", "/fight start")
    club.rolls(2, 11)
    await club.press("ann", "Fire Bolt")
    file = file_in(await club.say("ann", "/export game confirm"))
    assert (await club.say("ann", "/import", "yard", file=file)).of("tracker").in_chat("yard")
    assert "lurker misses Ilvar" in await club.press("ann", "Shield", "yard")


async def test_a_fight_that_an_earlier_version_exported_goes_on(dry_club):
    file = File(name=IN_A_FIGHT.name, data=IN_A_FIGHT.read_bytes())
    await dry_club.say("ann", "/import", file=file)
    assert "misses Ilvar" in await dry_club.press("ann", "Shield")


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("order.turn", 9),
        ("order.order.0.name", "f99"),
        ("joined", 0),
        ("fighters.f1.id", "f2"),
        ("fighters.f1.turn.action", 10**6),
        ("fighters.f1.stats.ac", 10**30),
        ("fighters.f1.marks", [{"conditions": ["smitten"]}]),
        ("fighters.f1.marks", [{"conditions": ["prone"], "save": "charm"}]),
        ("fighters.f3.creature", "nobody"),
        ("fighters.f3.npc", "nobody"),
        ("fighters.f3.name", "x" * 300),
        ("creatures.own3.actions.attack.times", 10**6),
        ("creatures.own3.actions.attack.effects.0.damage", {"tickling": "1d4"}),
        ("question.who", "f99"),
        ("question.targets", []),
        ("question.why", "not"),
        ("agenda.0.check", None),
        ("agenda.0.causes", ["luck"]),
        ("agenda", [{"do": "next_turn"}] * 1000),
    ],
    ids=lambda each: str(each)[:30],
)
async def test_a_fight_that_play_could_not_have_left_is_refused(dry_club, path, value):
    with ZipFile(BytesIO(IN_A_FIGHT.read_bytes())) as archive:
        game = json.loads(archive.read("game.json"))
    *way, last = (int(key) if key.isdecimal() else key for key in path.split("."))
    part = game["history"][-1]["world"]["fight"]
    for key in way:
        part = part[key]
    part[last] = value
    file = File(name="a.talekeeper", data=zipped({"game.json": json.dumps(game).encode()}))
    refusal = (await dry_club.say("ann", "/import", file=file)).of("error")
    assert "a fight that cannot be played" in refusal


@needs_sqlite
async def test_stored_fights_go_on_by_their_old_buttons(tmp_path, open_club):
    """Never remake the file. It has one at a table, and one in a story that asks about Shield."""
    stored = DATA / "stored" / "fights" / "0008.db.gz"
    (tmp_path / "game.db").write_bytes(gzip.decompress(stored.read_bytes()))
    club = await open_club(access={"allow": "*", "idle_days": 0})
    await club.engine.drain()

    club.rolls(19, 1)
    await club.say("bob", press="7ded9cad831008968a2b-0")  # Tor's longsword.
    assert (await numbers(club))["Ogre"]["hp"] == 48
    assert attacks(club.heard.in_chat("story")), "The question did not lapse"


@pytest.mark.parametrize("name", ["luck", "initiative"])
async def test_a_game_of_the_release_can_have_a_fight(dry_club, name):
    file = DATA / "released" / f"{name}.talekeeper"
    await dry_club.say("ann", "/import", file=File(name=file.name, data=file.read_bytes()))
    await dry_club.say("ann", "/fight add brute hp 20")
    await dry_club.say("ann", "/fight start")
    for _ in range(4):
        await dry_club.say("ann", "/gm skip")
    assert attacks(dry_club.heard)
