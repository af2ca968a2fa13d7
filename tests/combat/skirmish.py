"""A fight under any rules, with scripted dice, read as the table would read it."""

from random import Random

from core.combat import describing, odds, playing, roster
from core.combat.combat import Combat, Manner
from core.combat.rulebook import Rulebook
from core.combat.state import Fight, Order
from core.content.catalogues import catalogue_for
from core.content.rule_packs import load_packs
from core.rules import Sheet
from core.rules.belongings import Item
from tests.doubles.club import LoadedDice


def sheet(*equipped, **values):
    return Sheet(values=values, items=tuple(Item(name=each, equipped=True) for each in equipped))


class Skirmish:
    """Under a human game master. `foes` are keys, or pairs of a key and a count."""

    def __init__(self, rules, *foes, seed=None, manner=None, **party):
        self.pack = load_packs()[rules] if isinstance(rules, str) else rules
        self.book, self.party = Rulebook(self.pack, catalogue_for(self.pack, seed), "en"), party
        self.combat = Combat(self.book, Fight(), party, LoadedDice(), manner or Manner())
        for id in party:
            roster.add_character(self.combat, id, id.title())
        for foe in foes:
            roster.add_creatures(self.combat, *((foe,) if isinstance(foe, str) else foe))

    def __getitem__(self, name):
        return next(each for each in self.combat.actors.values() if each.name == name)

    def start(self, *faces, surprised=None):
        return self._told(faces, lambda: roster.start(self.combat, surprised))

    def use(self, who, power, *targets, rolls=()):
        order = Order(power=power, targets=tuple(self[each].id for each in targets))
        return self.order(who, order, rolls)

    def answer(self, who, choice, rolls=()):
        return self.order(who, Order(do="answer", power=choice), rolls)

    def order(self, who, order, rolls=()):
        return self._told(rolls, lambda: playing.resolve(self.combat, self[who].id, order))

    def next_turn(self, *faces):
        return self._told(faces, lambda: playing.end_turn(self.combat))

    def told(self, lang="en"):
        parts = describing.parts(self.combat.events, self.pack, lang)
        return "\n".join(each.text for each in parts).replace("\\", "").replace("**", "")

    def odds(self, times):
        return odds.rehearse(self.book, self.combat.finish()[0], self.party, Random(1), times)

    def _told(self, faces, step):
        self.combat.events.clear()
        self.combat.dice.next = [*faces]
        step()
        playing.play_on(self.combat)
        assert not self.combat.dice.next, "Some of the scripted dice were never rolled"
        return self.told()
