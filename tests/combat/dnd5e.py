"""5e fights for tests: whole characters, and foes with any numbers."""

from functools import cache
from random import Random

from core.catalogue.entries import Creature
from core.combat import playing, roster
from core.combat.combat import Combat, Manner
from core.combat.rulebook import Rulebook
from core.combat.state import Fight, Order
from core.content.catalogues import catalogue_of
from core.content.rule_packs import load_packs
from core.levels.making import whole_sheet
from tests.combat.skirmish import Skirmish

PACK = load_packs()["dnd5e"]
STRICT = Manner(strict=True)
FOES_PLAYED = Manner(plays_foes=True)
STOCK = ("fighter", "wizard", "cleric", "rogue")


@cache
def book():
    return Rulebook(PACK, catalogue_of(PACK), "en")


@cache
def hero(of_class, level=5, spells=(), **values):
    """At level 5 each hits at +7 for +4, and a wizard's or cleric's DC is 15."""
    sheet = whole_sheet(book().catalogue, PACK, of_class, level)
    return sheet.but(values=sheet.values | values, spells=(*sheet.spells, *spells))


def dummy(name="Dummy", deals=None, **fields):
    """AC 10, 100 HP and no modifiers. Its `action:hit` is at +0, and its `action:zap` is sure."""
    effects = [{"damage": deals or {"bludgeoning": "5"}}]
    actions = {
        "hit": {"name": "Hit", "attack": "melee", "bonus": 0, "effects": effects},
        "zap": {"name": "Zap", "reach": "far", "cost": "free", "effects": effects},
    }
    stats = {"ac": 10, "max_hp": 100}
    return (Creature(name=name, stats=stats, actions=actions, **{"kind": "humanoid"} | fields), 1)


class Bout(Skirmish):
    def __init__(self, *foes, manner=None, **party):
        super().__init__(PACK, *foes, manner=manner, **party)

    def begin(self, *names, rolls=(), surprised=None):
        """In this order, with no roll for it."""
        for place, name in enumerate(names):
            roster.place(self.combat, self[name], 20 - place)
        return self.start(*rolls, surprised=surprised)

    def use(self, who, power, *targets, rolls=(), **more):
        ids = tuple(self[each].id for each in targets)
        return self.order(who, Order(power=power, targets=ids, **more), rolls)

    def cast(self, who, spell, *targets, **more):
        return self.use(who, f"spell:{spell}", *targets, **more)

    def do(self, who, deed, rolls=()):
        return self.order(who, Order(do=deed), rolls)

    @property
    def offered(self):
        question = self.combat.fight.question
        return question and question.options


def played_by_code(foes, party, seed=0, kits=None):
    """To its end, or for 36 rounds."""
    manner = Manner(strict=True, unplayed=frozenset(party), asks=False, is_rehearsal=True)
    combat = Combat(book(), Fight(), party, Random(seed), manner, {} if kits is None else kits)
    for id in party:
        roster.add_character(combat, id, id.title())
    roster.add_creatures(combat, *foes)
    roster.start(combat)
    for _ in range(3):
        playing.play_on(combat)
    return combat
