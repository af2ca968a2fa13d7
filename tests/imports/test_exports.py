import asyncio
import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from core.games.restoring import Restoration
from core.messages import BaseSender, Chat, File, Input, Person
from tests.doubles.club import DM, Heard
from tests.doubles.rulings import attempt, checked, gold, outcome, reveal, talk
from tests.imports.files import card, png, zip_of

STORED = Path(__file__).parents[1] / "data" / "stored" / "harrow-manor-2.talekeeper"


def only_file(said):
    (file,) = (output.file for output in said if output.file and output.kind != "staging")
    return file


async def play_an_evening(club, model):
    """Ann keeps and plays Wren. Bob plays Moss, who alone knows of the debt."""
    await club.say("ann", "/join Wren")
    model.rules(checked(outcome("Coins roll out.", gold(3)), outcome("Coins.", gold(3))))
    model.will("narrator", "A brass heron tips over.")
    await club.say("ann", "I shake <b>the</b> [vase](x) @everyone")
    await club.say("ann", "/save early")
    model.will("narrator", "This never happened.")
    await club.say("ann", "I wait")
    await club.say("ann", "/undo")
    model.rules(talk(grey="Greet her"))
    await club.say("ann", "I greet Mrs Grey")
    await club.say("bob", "/join Moss")
    model.rules(attempt("A letter.", reveal("debt", to="pc2")))
    model.will("narrator", "The drawer slides open for you.")
    await club.say("bob", "/whisper I pick the lock", DM)
    await club.say("bob", "/lines spiders")


@pytest.fixture
async def played(club, model):
    await play_an_evening(club, model)
    return club


class Elsewhere(BaseSender):
    """Another platform, where people have other ids."""

    def __init__(self, engine):
        self.engine, self.heard, self.sent = engine, Heard(), 0

    async def say(self, who, text="", chat="hall", **fields):
        sender = Person(platform="other", id=f"id-{who}", name=who)
        where = Chat(platform="other", id=chat) if chat else sender.dm
        self.sent, before = self.sent + 1, len(self.heard)
        input = Input(id=f"o{self.sent}", chat=where, sender=sender, text=text, **fields)
        await self.engine.handle(input)
        return Heard(self.heard[before:])

    async def send(self, output):
        self.heard.append(output)


async def test_a_transcript_holds_only_what_its_readers_know(played):
    said = await played.say("bob", "/export")
    shared = only_file(said.in_chat())
    story = shared.data.decode()
    assert shared.name == "harrow-manor.txt"
    assert "> Wren: I shake <b>the</b> [vase](x) @everyone" in story
    told = ["closes behind you", "🎲 Wren", "brass heron", "Mrs Grey: Mind your step."]
    assert sorted(told, key=story.index) == told
    assert not any(
        each in story for each in ("never happened", "drawer", "lock", "Leeds", "foxglove")
    )

    for own in (said.by_dm("bob"), await played.say("bob", "/export", DM)):
        assert all(each in only_file(own).data.decode() for each in ("heron", "drawer", "Leeds"))
    assert only_file(await played.say("ann", "/export", DM)).data == shared.data
    assert (await played.say("eve", "/export", DM)).kinds == ["error"]


async def test_only_the_keeper_gets_the_game_and_the_table_is_told(played):
    assert (await played.say("bob", "/export game")).kinds == ["error"]
    assert (await played.say("bob", "/export game", DM)).kinds == ["error"]
    said = await played.say("ann", "/export game", DM)
    assert "can see its secrets" in said.in_chat()
    assert not any(output.file for output in said.in_chat())
    with ZipFile(BytesIO(only_file(said.by_dm("ann")).data)) as archive:
        assert b"club" not in archive.read("game.json")


async def test_a_solo_player_is_warned_of_spoilers_and_restores_by_dm(dry_club):
    await dry_club.say("ann", "/newgame manor", DM)
    assert "holds every secret" in await dry_club.say("ann", "/export game", DM)
    file = only_file(await dry_club.press("ann", "Send it anyway", DM))
    assert "is restored" in await dry_club.say("bob", "/import", DM, file=file)
    assert (await dry_club.say("bob", "Search the hall", DM)).of("roll")


@pytest.mark.parametrize("source", ["fresh", "stored"])
async def test_a_game_is_restored_whole_on_another_platform(club, model, source):
    """The stored file was written by version 1 of the format. Never write it again."""
    file = File(name=STORED.name, data=STORED.read_bytes())
    if source == "fresh":
        await play_an_evening(club, model)
        file = only_file(await club.say("ann", "/export game"))
    await club.engine.attach("other", there := Elsewhere(club.engine))

    assert "/import harrow-manor-2" in await there.say("Annie", "/import", DM, file=file)
    assert (await there.say("Eve", "/import harrow-manor-2")).kinds == ["error"]
    restored = await there.say("Annie", "/import harrow-manor-2")
    assert "at turn 2. Saves: 1" in restored and "Annie plays **Wren**" in restored
    assert "13" in await there.say("Annie", "/status")
    assert "spiders" in await there.say("Annie", "/lines")

    assert "Moss" in (await there.say("Annie", "/join Moss")).of("error")
    assert "Moss" not in await there.say("Eve", "/join")
    await there.say("Eve", "/leave")
    assert "Rob plays **Moss**" in await there.say("Rob", press=restored.button("Moss").id)
    assert (await there.say("Eve", "/join Moss")).kinds == ["error"]
    own = only_file(await there.say("Rob", "/export", DM)).data.decode()
    assert all(each in own for each in ("heron", "drawer", "Leeds")) and "never" not in own
    await there.say("Rob", "/leave")

    model.requests.clear()
    model.rules(talk(grey="Answer"))
    assert (await there.say("Annie", "I ask Mrs Grey again")).of("speech")
    assert "I greet Mrs Grey" in model.shown("voice")
    async with club.transaction() as tx:
        _, game, _ = await tx.games.table(Chat(platform="other", id="hall"))
        (hits,) = await tx.recall.search(game.id, "heron", [["table"]], limit=3, before_turn=9)
    assert "brass heron" in hits[0].text
    assert "brass heron" in await there.say("Annie", "/load early")
    assert "closes behind you" in await there.say("Annie", "/undo")
    assert "Leeds" not in there.heard.in_chat("hall")


async def test_restoring_over_a_running_game_is_the_keepers_choice(club):
    file = File(name="game", data=STORED.read_bytes())
    assert "only its keeper" in await club.say("bob", "/import", file=file)
    assert "Nothing has been imported" in await club.say("bob", "/shelf", DM)
    assert "End it and restore" in await club.say("ann", "/import", file=file)
    assert "at turn 2" in await club.press("ann", "End it and restore")
    assert "bob plays **Moss**" in await club.say("bob", "/join")


async def test_a_restore_that_a_restart_cuts_short_is_finished_once(dry_club, monkeypatch):
    halfway, write = asyncio.Event(), Restoration.write

    async def stall(self, house):
        await write(self, house)
        halfway.set()
        await asyncio.Event().wait()

    with monkeypatch.context() as patch:
        patch.setattr(Restoration, "write", stall)
        file = File(name="game", data=STORED.read_bytes())
        sending = asyncio.create_task(dry_club.say("ann", "/import", file=file))
        await halfway.wait()
        assert "No story is running" in await dry_club.status()
    assert "is restored" in await dry_club.restart()
    sending.cancel()
    assert only_file(await dry_club.say("ann", "/export")).data.count(b"brass heron") == 1


async def test_a_cards_portrait_follows_it_to_the_table_and_into_the_game_file(open_club):
    club = await open_club(staging=True)

    async def face(chat):
        (said,) = (await club.say("ann", "talk to Mira", chat)).of("speech")
        return Image.open(BytesIO(said.speaker.portrait.data)).convert("RGB").getpixel((5, 5))

    await club.say("ann", "/import", DM, file=File(name="a.png", data=png(chara=card())))
    await club.say("ann", "/newgame mira")
    assert await face("table") == pytest.approx((0, 128, 128), abs=3)
    file = only_file(await club.say("ann", "/export game"))
    await club.say("ann", "/shelf remove mira", DM)
    await club.say("ann", "/import", "other", file=file)
    assert await face("other") == pytest.approx((0, 128, 128), abs=3)


EDITS = {
    "newer Talekeeper": lambda game: game.update(version=3, history=None),
    "history: this is missing": lambda game: game.pop("history"),
    "not a tree": lambda game: game["history"][1].update(parent=game["history"][-1]["id"]),
    "not in its history": lambda game: game.update(head="nowhere"),
    "its seed does not have": lambda game: game["history"][-1]["world"].update(place="moon"),
    "out of its range": lambda game: game["history"][-1]["world"].update(
        changed_values={"gold": -5}
    ),
    "does not have": lambda game: game["seed"]["places"]["hall"].update(exits=["moon"]),
    "its note on plot": lambda game: game["notes"][0].update(topic="plot"),
    "null character": lambda game: game["notes"][0].update(text="\0"),
    "one character": lambda game: game["players"][0].update(characters=["pc3"]),
}


async def test_an_edited_game_file_is_refused_and_changes_nothing(dry_club):
    for cause, edit in EDITS.items():
        with ZipFile(STORED) as archive:
            edit(game := json.loads(archive.read("game.json")))
        file = File(name="a.talekeeper", data=zip_of({"game.json": json.dumps(game)}))
        said = await dry_club.say("ann", "/import", file=file)
        assert said.kinds == ["error"] and cause in said, (cause, said.text)
    assert "No story is running" in await dry_club.status()


async def test_a_time_that_could_not_be_stored_is_refused(dry_club):
    with ZipFile(STORED.parents[1] / "released" / "chinese.talekeeper") as archive:
        text = re.sub(r'"at":[\d.]+', '"at":1e999', archive.read("game.json").decode())
    file = File(name="game.talekeeper", data=zip_of({"game.json": text}))
    assert "this must be a number" in (await dry_club.say("ann", "/import", file=file)).of("error")


@pytest.mark.parametrize(
    "state",
    [
        {"visited": ["attic"]},
        {"perspectives": {"pc1": {"visited": ["attic"]}}},
        {"perspectives": {"pc1": {"group": ["nobody"]}}},
    ],
)
async def test_a_state_that_could_not_be_played_on_is_refused(dry_club, state):
    with ZipFile(STORED.parents[1] / "released" / "split.talekeeper") as archive:
        game = json.loads(archive.read("game.json"))
    game["history"][-1]["world"] |= state
    file = File(name="game.talekeeper", data=zip_of({"game.json": json.dumps(game)}))
    assert "a damaged game file" in (await dry_club.say("ann", "/import", file=file)).of("error")


async def test_a_restored_game_does_not_offer_a_forgotten_players_character(pair):
    await pair.say("cyd", "/join Pike")
    await pair.say("bob", "/forgetme")
    await pair.press("bob", "Forget me")
    (sent,) = (await pair.say("ann", "/export game")).by_dm("ann")
    restored = await pair.say("ann", "/import", "next door", file=sent.file)
    assert "I play Pike" in restored and "I play ?" not in restored
