"""Typed commands, dot commands and actions, through the engine, with a game and without."""

from core.commands import COMMANDS
from core.commands.declaration import Option
from core.commands.habits.dots import words
from core.content.rule_packs import load_packs
from core.locales import LANGUAGES
from tests.fuzz.mutations import documented, mutated
from tests.fuzz.tables import PatientClub, settings

CASES_A_TABLE = 22
TABLES = (
    ("/newgame manor", "/sheet str 50"),
    ("/rules coc7", "/sheet str 50 dex 60 pow 50 luck 40 san 50 hp 10", "/check listen 1"),
    (),
    ("/newgame voyage", "/save 1"),
    ("/rules dnd5e", "/character roll Ida", "/init roll"),
    ("/rules wod",),
    ("/newgame manor", "/gm mode approve", "/gm deadline 12h"),
)
VALUES = (
    *("1", "bob", "@bob", "2d6", "hall", "gold 3", "remove 1", "Go to the study", "侦查"),
    *("0/1d6", "listen 50", "hp-3", "add Ida: a nurse", "off", "12h"),
)


def openings():
    """Every command, keeper's action and dot word, each with the options that may follow it."""
    text = (Option("text"),)
    dots = words([*load_packs().values()])
    return [
        *((f"/{command.name}", command.options) for command in COMMANDS.values()),
        *((f"/gm {action}", text) for action in COMMANDS["gm"].options[0].choices),
        *((f".{word}", text) for word in sorted(dots)),
    ]


def filled(rng, opening, options):
    typed = [opening]
    for option in options:
        value = rng.choice(option.choices or VALUES)
        value = rng.choice(("", value, value, mutated(rng, [value])))
        typed.append(rng.choice((value, value, f"{option.name}:{value}")))
    return " ".join(typed)


async def fuzz(run):
    examples = [each for each in documented(r"[/.!][a-z]") if "[" not in each]
    every = openings()
    async with PatientClub(settings()) as club:
        for n, rng in enumerate(run.cases(len(every) * 3 // 2 + 1)):
            table, first = divmod(n, CASES_A_TABLE)
            ann, bob, chat = f"ann{table}", f"bob{table}", f"table{table}"
            if first == 0:
                language = f"/language {LANGUAGES[table % len(LANGUAGES)]}"
                for text in (*TABLES[table % len(TABLES)], language):
                    await club.say(ann, text, chat, name="ann")
                await club.say(bob, "/join", chat, name="bob")
            who, where = rng.choice((ann, ann, ann, bob)), rng.choice((chat, chat, chat, None))
            opening = every[(n - n // 3) % len(every)]
            text = mutated(rng, examples) if n % 3 == 2 else filled(rng, *opening)
            with run.trying((who, where, text)):
                said = await club.say(who, text, where, name=who[:3])
                if said.buttons and rng.random() < 0.5:
                    await club.say(who, "", where, name=who[:3], press=rng.choice(said.buttons).id)
