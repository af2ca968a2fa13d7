"""What must hold of every monster, every spell and any dice."""

from random import Random

import pytest
from pydantic import TypeAdapter

from core.combat import describing, playing, roster
from core.combat.combat import Combat, Manner
from core.combat.state import Fight, Order
from docs import coverage
from tests.combat.dnd5e import PACK, STOCK, Bout, book, dummy, hero, played_by_code

STORED = TypeAdapter(Fight)
NAMES = {each: each.title() for each in ("ann", "bob", "paladin", *STOCK)}


def test_every_monster_fights_a_stock_party_to_the_end():
    kits, unfinished = {}, []
    for seed, (key, creature) in enumerate(book().catalogue.creatures.items()):
        level = 1 if creature.challenge < 2 else 3 if creature.challenge < 6 else 9
        party = {each: hero(each, level) for each in STOCK}
        combat = played_by_code((key,), party, seed, kits.setdefault(level, {}))
        describing.facts(combat.events, "zh" if seed % 2 else "en")
        unfinished += [key] * (combat.result is None)
        assert all(0 <= each.hp <= each.stat("max_hp") for each in combat.actors.values()), key
    assert unfinished == []


def test_every_spell_can_be_cast_at_its_level_and_a_higher_one():
    spells = book().catalogue.spells
    slots = {f"{each}slots_{level}": 2 for level in range(1, 10) for each in ("", "max_")}
    names = tuple(each.name.en for each in spells.values())
    party = {"ann": hero("wizard", 5, names, **slots), "bob": hero("fighter", hp=1)}
    ready = Bout(dummy(), **party)
    ready.begin("Ann", "Dummy", "Bob")
    fight, kits = ready.combat.finish()[0], ready.combat.kits
    for power in (each for each in ready["Ann"].powers() if each.is_spell):
        target = (
            "Ann" if power.act.reach == "self" else "Bob" if power.act.side == "ally" else "Dummy"
        )
        for slot in {power.slot, min(9, power.slot + 1) * bool(power.slot)}:
            ready.combat = Combat(book(), fight, party, ready.combat.dice, kits=kits, names=NAMES)
            assert "Ann casts" in ready.use("Ann", power.id, target, slot=slot), power.id
            assert not slot or ready["Ann"].stat(f"slots_{slot}") == 1
        if ready["Dummy"].moments or ready["Bob"].moments or ready["Ann"].moments:
            for _ in range(3):
                ready.next_turn()


def test_the_shares_that_code_resolves_are_reached_and_the_manual_is_current():
    catalogue = book().catalogue
    actions = [act for _, act in coverage.monster_actions(catalogue)]
    for acts, share in ((actions, 0.9), (coverage.fighting_spells(catalogue), 0.6)):
        assert sum(coverage.is_whole(catalogue, each) for each in acts) >= share * len(acts)
    assert coverage.PAGE.read_text("utf-8") == coverage.page(), "Run `make docs`"


def test_an_act_is_not_whole_if_a_condition_that_it_gives_is_not():
    catalogue = book().catalogue
    assert not coverage.is_whole(catalogue, catalogue.spells["suggestion"].but(by_hand=None))


def test_damage_is_what_the_rules_say_whatever_the_numbers():
    rng = Random(1)
    for _ in range(100):
        amount, hp, temporary = rng.randint(0, 60), rng.randint(1, 60), rng.choice([0, 3, 40])
        defences = {
            each: ["cold"] for each in ("immune", "resistant", "vulnerable") if rng.random() < 0.4
        }
        bout = Bout(dummy(deals={"cold": str(amount)}), dummy("Foe", **defences))
        bout["Foe"].fighter.stats |= {"hp": hp, "temp_hp": temporary}
        bout.use("Dummy", "action:zap", "Foe")
        amount //= 2 if "resistant" in defences else 1
        amount *= 0 if "immune" in defences else 2 if "vulnerable" in defences else 1
        assert bout["Foe"].stat("temp_hp") == max(0, temporary - amount)
        assert bout["Foe"].hp == max(0, hp - max(0, amount - temporary))


def test_an_attack_hits_as_the_rules_say_whatever_the_dice():
    rng, bout = Random(2), Bout(dummy(), ann=hero("paladin", slots_1=0, slots_2=0))
    for _ in range(200):
        armour, edge = rng.randint(5, 30), rng.randint(-1, 1)
        faces, dice = (
            [rng.randint(1, 20) for _ in range(1 + abs(edge))],
            rng.choices(range(1, 9), k=2),
        )
        face = min(faces) if edge < 0 else max(faces)
        dice = dice[: 2 if face == 20 else int(face > 1 and face + 7 >= armour)]
        bout["Dummy"].fighter.stats |= {"ac": armour, "hp": 100}
        bout.use("Ann", "item:Longsword", "Dummy", edge=edge, rolls=faces + dice)
        assert 100 - bout["Dummy"].hp == (sum(dice) + 4 if dice else 0)


def test_an_area_is_rolled_once_and_a_save_halves_it_rounding_down():
    rng = Random(3)
    for _ in range(20):
        bout = Bout((dummy()[0], 3), ann=hero("wizard", spells=("Fireball",)))
        first, *others = saves = [rng.randint(1, 20) for _ in range(3)]
        dice = rng.choices(range(1, 7), k=8)
        bout.cast("Ann", "fireball", "Dummy 1", rolls=[first, *dice, *others])
        lost = [100 - bout[f"Dummy {n}"].hp for n in (1, 2, 3)]
        assert lost == [sum(dice) // (2 if each >= 15 else 1) for each in saves]


@pytest.mark.parametrize("foes", [("mage", 2), ("giant_toad", 6), ("goblin", 12)])
def test_a_fight_goes_the_same_if_it_is_stored_at_every_question(foes):
    def play(is_stored):
        sheets = {each: hero(each) for each in ("wizard", "paladin", "rogue")}
        manner, told, asked = Manner(strict=True), [], 0
        combat = Combat(book(), Fight(), sheets, Random(5), manner)
        for id in sheets:
            roster.add_character(combat, id, id.title())
        roster.add_creatures(combat, *foes)
        roster.start(combat)
        playing.play_on(combat)
        while not combat.result or combat.fight.question:
            if is_stored:
                told += combat.events
                fight, changed = combat.finish()
                fight, sheets = STORED.validate_json(STORED.dump_json(fight)), sheets | changed
                combat = Combat(book(), fight, sheets, combat.dice, manner, names=NAMES)
            if question := combat.fight.question:
                asked += 1
                playing.resolve(combat, question.who, Order(do="answer", power=question.options[0]))
            else:
                playing.plan(combat, combat.current.id, (Order(do="auto"),))
                playing.play_on(combat)
        assert asked
        return [each.text for each in describing.parts(told + combat.events, PACK, "en")]

    assert play(is_stored=True) == play(is_stored=False)
