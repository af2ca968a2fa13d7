"""What is typed and pressed while a fight is on, and a game's file with its fight spoilt."""

import json
from zipfile import ZipFile

from core.commands import COMMANDS
from core.content.importing.archives import zipped
from core.messages import File
from tests.fights.tables import SEEDS
from tests.fuzz.mutations import ROOT, documented, mutated, reshaped
from tests.fuzz.tables import PatientClub, settings

CASES_A_TABLE = 12
TABLES = (
    ("/rules dnd5e", "/character new Ilvar class:wizard level:5", "/fight add goblin 2, ogre"),
    ("/newgame gatehouse", "/character new Ilvar class:cleric level:3", "/fight add wolf"),
    ("/rules coc7", "/character roll Ilvar", "/fight add ogre hp 20", "/fight auto on"),
    ("/newgame blank", "/join", "/fight add ogre hp 9", "/language zh"),
    ("/rules wod", "/sheet strength 3", "/fight add ogre hp 7"),
)
OPENINGS = (
    *(f"/fight {verb}" for verb in COMMANDS["fight"].options[0].choices),
    *("/fight", "/attack", "/cast", "/odds fight", "/init", "/apply damage", "/apply condition"),
)
WORDS = (
    *("ogre", "goblin 1", "goblins", "wolf", "Ilvar", "@bob", "lich", "magic missile", "bless"),
    *("at", "with dagger", "as ogre", "named", "ally", "far", "adv", "cover", "ready", "dodge"),
    *("hp 9", "hp -9999", "maxhp 0", "ac 500", "dex -500", "init 3", "attack +500", "str 1d6"),
    *("damage 99d99", "damage 999d999", "level 9", "prone", "for 9999 rounds", "20", "0", ","),
)
PLAY = ("/fight", "/fight next", "/gm skip", "/gm skip", "/attack zombie", "/fight end", "/undo")


async def fuzz(run):
    examples = [*documented(r"/(?:fight|attack|cast|odds fight)")]
    with ZipFile(ROOT / "tests/data/stored/gatehouse-fight.talekeeper") as archive:
        exported = archive.read("game.json")
    async with PatientClub(settings().model_copy(update={"seeds": SEEDS})) as club:
        for n, rng in enumerate(run.cases(len(TABLES) * CASES_A_TABLE)):
            table, first = divmod(n, CASES_A_TABLE)
            ann, bob, chat = f"ann{table}", f"bob{table}", f"fight{table}"
            if first == 0:
                for text in (*TABLES[table % len(TABLES)], "/fight start"):
                    refused = (await club.say(ann, text, chat, name="ann")).of("error")
                    assert not refused, refused.text
                await club.say(bob, "/fight join", chat, name="bob")
            if first == CASES_A_TABLE - 1:
                await play_a_spoilt_file(run, rng, club, exported, ann)
                continue
            text = " ".join([rng.choice(OPENINGS), *rng.sample(WORDS, rng.randrange(4))])
            text = rng.choice((text, text, mutated(rng, [text]), mutated(rng, examples)))
            who = rng.choice((ann, ann, ann, bob))
            with run.trying((TABLES[table % len(TABLES)], who, text)):
                said = await club.say(who, text, chat, name=who[:3])
                if said.buttons:
                    await club.say(ann, "", chat, name="ann", press=rng.choice(said.buttons).id)


async def play_a_spoilt_file(run, rng, club, exported, who):
    game = json.loads(exported)
    world = game["history"][-1]["world"]
    world["fight"] = reshaped(rng, world["fight"])
    club.given = json.dumps(world["fight"])
    file = File(name="game.talekeeper", data=zipped({"game.json": json.dumps(game).encode()}))
    with run.trying(club.given):
        if not (await club.say(who, "/import", f"{who}'s", file=file)).of("error"):
            for text in ("/gm skip", *rng.sample(PLAY, 3)):
                await club.say(who, text, f"{who}'s")
