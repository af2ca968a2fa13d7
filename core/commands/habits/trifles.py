"""`.jrrp`, `.who` and `.name`: a day's luck, a random order, and names for strangers."""

import re
from functools import cache
from hashlib import sha256
from importlib.resources import files

import yaml

from core.commands.declaration import Call
from core.commands.parsing import require_short
from core.commands.sheet_refs import sheet_of
from core.decks import Deck, draw
from core.locales import Refusal, plain
from core.store.ledger import DAY

MAX_NAMES = 10

_BEIJING = 8 * 3600  # Where the day of those who ask for it turns.
_USUAL_NAMES = 5
_SEXES = {"男": "m", "male": "m", "m": "m", "女": "f", "female": "f", "f": "f"}
_PEOPLES = {
    "cn": ("cn", "zh", "中文", "中国"),
    "en": ("en", "英文", "英国", "美国"),
    "jp": ("jp", "ja", "日文", "日本"),
    "human": ("human", "人类", "达马拉人", "卡林珊人", "莱瑟曼人", "受国人"),
    "elf": ("elf", "精灵"),
    "dwarf": ("dwarf", "矮人"),
    "orc": ("orc", "兽人"),
    "goblin": ("goblin", "地精"),
}


async def luck_today(call: Call) -> None:
    day = int(call.tx.now + _BEIJING) // DAY
    luck = int.from_bytes(sha256(f"{call.sender.key} {day}".encode()).digest()) % 100 + 1
    call.reply.notice("habits.luck", name=(await sheet_of(call, call.sender)).name, luck=luck)


async def shuffle(call: Call) -> None:
    names = re.findall(r"[^\s,，、]+", require_short(call.option("names"), 500))
    if len(names) < 2:
        raise Refusal("habits.shuffle_how")
    call.dice.shuffle(names)
    call.reply.notice("habits.shuffled", names=plain(call.tx.lang, "status.comma").join(names))


async def names(call: Call) -> None:
    tx, sex, count = call.tx, "mf", _USUAL_NAMES
    people = call.option("people") or ("cn" if tx.lang.startswith("zh") else "en")
    for word in re.findall(r"\d{1,9}|[男女]|[^\s\d男女]+", call.option("wishes").lower()):
        if word in _SEXES:
            sex = _SEXES[word]
        elif word.isdecimal() and 1 <= int(word) <= MAX_NAMES:
            count = int(word)
        elif not (people := next((id for id, said in _PEOPLES.items() if word in said), "")):
            raise Refusal("habits.names_how", peoples=", ".join(_PEOPLES), limit=MAX_NAMES)
    wanted = Deck(name="", piles={"wanted": tuple(f"{{{people}_{each}}}" for each in sex)})
    drawn = draw([wanted, _names()], "wanted", count, call.dice, "")
    call.reply.notice("habits.names", names=plain(tx.lang, "status.comma").join(drawn))


@cache
def _names() -> Deck:
    piles = yaml.safe_load((files("core.decks") / "names.yaml").read_text("utf-8"))
    return Deck(name="names", piles={name: cards.split(", ") for name, cards in piles.items()})
