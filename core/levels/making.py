"""A whole new character, from a class and a level."""

from core.catalogue.entries import Catalogue, Gear
from core.expr.work import AWAY_STEPS, budget
from core.levels.build import LEVEL, Build, branch_of
from core.levels.granting import granted, obviously_chosen, with_raises
from core.locales import Refusal
from core.rules import Pack, Sheet
from core.rules.belongings import Item
from core.rules.changes import require_within
from core.rules.schema.basics import pick
from core.rules.sheets import Reader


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
    build = new_build(catalogue, pack, of_class, level, race, lang)
    creation, kind = catalogue.creation, build.of_class
    sheet = Sheet(
        values=dict(zip(kind.abilities, creation.scores, strict=True)),
        texts={"class": kind.name.shown(lang)},
        items=(
            *(_item(catalogue.gear[key], 1, lang).but(equipped=True) for key in kind.wears),
            *(_item(catalogue.gear[key], count, lang) for key, count in kind.carries.items()),
        ),
        money=dict(creation.money),
    )
    if build.races:
        sheet = sheet.but(texts=sheet.texts | {"race": build.races[-1].name.shown(lang)})
    for each in range(1, level + 1):
        sheet = with_raises(build, sheet, each)
    return obviously_chosen(build, granted(build, sheet))


def new_build(
    catalogue: Catalogue, pack: Pack, of_class: str, level: int, race: str, lang: str
) -> Build:
    require_classes(catalogue, pack, lang)
    require_within(pack.stats[LEVEL].name, level, Reader(pack, Sheet()).bounds(LEVEL))
    key = pick(catalogue.classes, of_class)
    people = pick(catalogue.races, race) if race else catalogue.creation.race
    people = people and (branch_of(catalogue.races, people) or people)
    return Build(catalogue, pack, lang, key, level, branch_of(catalogue.subclasses, key), people)


def require_classes(catalogue: Catalogue, pack: Pack, lang: str) -> None:
    if not catalogue.classes:
        raise Refusal("levels.no_classes", rules=pack.title(lang))
    if not pack.experience:
        raise Refusal("levels.old_rules")


def _item(gear: Gear, count: int, lang: str) -> Item:
    item = Item(name=gear.name.shown(lang), count=count)
    if gear.armour:
        return item.but(kind="armour")
    return item.but(kind="weapon") if gear.use and gear.use.attack else item
