"""A whole new character, from `class:wizard level:3 race:elf`."""

import re
from functools import partial

from core.catalogue.entries import Catalogue
from core.commands.catalogued import CLASS, RACE, with_catalogue
from core.commands.characters.choosing import Menu
from core.commands.characters.making_characters import create_character
from core.commands.declaration import Call, Option, Slow
from core.commands.seats.seating import tidy_name
from core.commands.sheet_refs import pack_of
from core.levels import whole_sheet
from core.locales import Refusal
from core.rules.schema.basics import normalise
from core.world.state import Character

OPTIONS = (CLASS, Option("level"), RACE)

_LABELS = re.compile(
    r"(?:(?<!\S)(class|level|race)|(职业|職業)|(等级|等級)|(种族|種族))[:：=]", re.IGNORECASE
)


def split_wishes(call: Call, typed: str) -> tuple[str, dict[str, str]]:
    """The name, and the `OPTIONS` that were given, as such or after it as in `.pc new`."""
    wishes = {each.name: call.option(each.name) for each in OPTIONS if each.name in call.options}
    found = [*_LABELS.finditer(typed)]
    ends = [*(each.start() for each in found), len(typed)]
    for label, end in zip(found, ends[1:], strict=True):
        key = label[1] or OPTIONS[(label.lastindex or 0) - 2].name
        wishes[key.lower()] = typed[label.end() : end].strip(" ,，")
    return tidy_name(typed[: ends[0]]), wishes


async def make_whole(call: Call, name: str, wishes: dict[str, str]) -> Slow | None:
    return await with_catalogue(call, partial(_make, name, wishes))


async def _make(name: str, wishes: dict[str, str], call: Call, catalogue: Catalogue) -> None:
    pack, lang, level = await pack_of(call), call.tx.lang, normalise(wishes.get("level", "1"))
    if catalogue.classes and not wishes.get("class"):
        names = (each.name.shown(lang) for each in catalogue.classes.values())
        raise Refusal("levels.name_a_class", classes=", ".join(names))
    if not re.fullmatch("[0-9]{1,4}", level):
        raise Refusal("levels.not_a_level", text=level[:40])
    kind, race = wishes.get("class", ""), wishes.get("race", "")
    sheet = whole_sheet(catalogue, pack, kind, int(level), race, lang)
    # A keeper who approves characters is asked about a veteran, as about any sheet from outside.
    new = Character(name=name, sheet=sheet)
    if ref := await create_character(call, new, needs_approval=int(level) > 1):
        Menu(call, catalogue, ref).offer(call.tx.say("levels.made", name=ref.name))
