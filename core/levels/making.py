"""A whole new character, from a class and a level."""

from dataclasses import replace

from core.catalogue.entries import Catalogue, Gear
from core.expr.work import AWAY_STEPS, budget
from core.levels.build import LEVEL, Build, branch_of
from core.levels.experience import require_level
from core.levels.granting import granted, obviously_chosen
from core.levels.headings import heading
from core.rules import Pack, Sheet
from core.rules.belongings import Item
from core.rules.entries import with_entry
from core.rules.schema.basics import pick


@budget(AWAY_STEPS)
def whole_sheet(
    catalogue: Catalogue,
    pack: Pack,
    of_class: str,
    level: int = 1,
    race: str = "",
    lang: str = "en",
) -> Sheet:
    """Every choice is the obvious one. The class and race may be named in any spelling."""
    require_level(pack, level, lang)
    creation, key = catalogue.creation, pick(catalogue.classes, of_class)
    people = pick(catalogue.races, race) if race else creation.race
    people = people and (branch_of(catalogue.races, people) or people)
    build, kind = Build(catalogue, pack, lang, key, level, race=people), catalogue.classes[key]
    sheet = Sheet(
        values={**dict(zip(kind.abilities, creation.scores, strict=True)), LEVEL: level},
        texts={"class": heading(build)},
        items=(
            *(_item(catalogue.gear[key], 1, lang).but(equipped=True) for key in kind.wears),
            *(_item(catalogue.gear[key], count, lang) for key, count in kind.carries.items()),
        ),
        money=dict(creation.money),
    )
    if people:
        sheet = with_entry(sheet, "texts", "race", catalogue.races[people].name.shown(lang))
    build = replace(build, subclass=branch_of(catalogue.subclasses, key))
    return obviously_chosen(build, granted(build, sheet))


def _item(gear: Gear, count: int, lang: str) -> Item:
    item = Item(name=gear.name.shown(lang), count=count)
    if gear.armour:
        return item.but(kind="armour")
    return item.but(kind="weapon") if gear.use and gear.use.attack else item
