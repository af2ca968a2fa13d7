"""The riders and traits of 5e monsters, and what code does with them."""

import pytest

from core.combat import roster
from tests.combat.dnd5e import FOES_PLAYED, Bout, dummy, hero

SWORD = "item:Longsword"
ANN = hero("fighter")


def test_pack_tactics_needs_an_ally_beside_the_foe():
    bout = Bout(("wolf", 2), ann=ANN)
    assert "Pack Tactics" not in bout.use("Wolf 1", "action:bite", "Ann", rolls=[1])
    assert "Pack Tactics" in bout.use("Wolf 2", "action:bite", "Ann", rolls=[1, 2])


def test_martial_advantage():
    bout = Bout(("hobgoblin", 2), ann=ANN)
    assert "takes 2 " in bout.use("Hobgoblin 1", "action:longsword", "Ann", rolls=[19, 1])
    assert "takes 8 " in bout.use("Hobgoblin 2", "action:longsword", "Ann", rolls=[19, 1, 3, 3])


def test_a_goblin_strikes_and_slips_away_unharmed():
    bout = Bout("goblin", ann=ANN, manner=FOES_PLAYED)
    bout.begin("Ann", "Goblin")
    bout.do("Ann", "closer")
    assert "Goblin breaks away" in bout.next_turn(1) and not bout.offered


def test_an_owl_flies_by():
    bout = Bout("giant_owl", ann=ANN)
    bout.begin("Giant Owl", "Ann")
    bout.use("Giant Owl", "action:talons", "Ann", rolls=[1])
    assert "breaks away" in bout.do("Giant Owl", "away")


@pytest.mark.parametrize(
    ("kind", "rolls", "hp"), [("fire", [12], 1), ("fire", [11], 0), ("radiant", [], 0)]
)
def test_undead_fortitude(kind, rolls, hp):
    bout = Bout("zombie", dummy(deals={kind: "10"}))
    bout["Zombie"].fighter.stats["hp"] = 3
    bout.use("Dummy", "action:zap", "Zombie", rolls=rolls)
    assert bout["Zombie"].hp == hp


def test_a_boar_is_relentless_once():
    bout = Bout("boar", dummy())
    bout["Boar"].fighter.stats["hp"] = 3
    assert "stays standing" in bout.use("Dummy", "action:zap", "Boar")
    assert "goes down" in bout.use("Dummy", "action:zap", "Boar")


def test_legendary_resistance_passes_three_saves():
    bout = Bout("adult_red_dragon", ann=hero("cleric"))
    told = [bout.cast("Ann", "sacred_flame", "Adult Red Dragon", rolls=[1]) for _ in range(4)]
    assert ["damage" in each for each in told] == [False, False, False, True]


def test_magic_resistance():
    bout = Bout("imp", ann=hero("cleric"))
    assert "passes" in bout.cast("Ann", "sacred_flame", "Imp", rolls=[1, 19])


def test_the_brave_have_advantage_only_against_fear():
    bout = Bout("knight", "mummy", "ghoul")
    assert "Brave" in bout.use("Mummy", "action:dreadful_glare", "Knight", rolls=[1, 19])
    assert "Brave" not in bout.use("Ghoul", "action:claws", "Knight", rolls=[20, 1, 1, 1, 1, 19])


def test_a_troll_regenerates_unless_it_was_burnt():
    bout = Bout("troll", dummy(deals={"fire": "30"}), ann=ANN)
    bout.begin("Ann", "Troll", "Dummy")
    bout.use("Dummy", "action:zap", "Troll")
    assert ["healed for 10" in bout.next_turn() for _ in range(4)] == [False, False, False, True]


def test_a_lion_pounces_only_after_a_run():
    bout = Bout("lion", ann=ANN)
    bout.begin("Lion", "Ann")
    told = bout.use("Lion", "action:claw", "Ann", rolls=[19, 1, 1, 1, 19, 1])
    assert "Prone" in told and "hits Ann with Bite" in told
    bout.next_turn()
    bout.next_turn()
    assert "Pounce" not in bout.use("Lion", "action:claw", "Ann", rolls=[19, 1])


def test_a_charge_adds_its_dice():
    bout = Bout("boar", ann=ANN)
    bout.begin("Boar", "Ann")
    assert "takes 8 " in bout.use("Boar", "action:tusk", "Ann", rolls=[19, 1, 6, 19])


def test_a_berserker_is_reckless_and_pays_for_it():
    bout = Bout("berserker", ann=ANN, manner=FOES_PLAYED)
    assert "hits Ann" in bout.begin("Berserker", "Ann", rolls=[1, 19, 1])
    assert "hits" in bout.use("Ann", SWORD, "Berserker", rolls=[1, 15, 1])


def test_a_parry_turns_one_blow():
    bout = Bout("knight", ann=ANN)
    bout.begin("Ann", "Knight")
    assert "misses" in bout.use("Ann", SWORD, "Knight", rolls=[12])
    assert "hits" in bout.use("Ann", SWORD, "Knight", rolls=[11, 1])


def test_a_stench_is_saved_against_once():
    bout = Bout("ghast", ann=ANN)
    bout.begin("Ghast", "Ann")
    bout.do("Ghast", "closer")
    assert "passes" in bout.next_turn(19)
    assert "Stench" not in bout.next_turn() + bout.next_turn()


def test_a_mephit_bursts_over_those_beside_it():
    bout = Bout("steam_mephit", ann=ANN, bob=hero("rogue"))
    bout["Steam Mephit"].fighter.stats["hp"] = 1
    told = bout.use("Ann", SWORD, "Steam Mephit", rolls=[15, 1, 1, 4])
    assert "Ann takes 4 fire" in told and "Bob" not in told


def test_a_worn_swarm_rolls_half_its_dice():
    bout = Bout("swarm_of_rats", ann=ANN)
    bout["Swarm of Rats"].fighter.stats["hp"] = 12
    assert "1d6" in bout.use("Swarm of Rats", "action:bites", "Ann", rolls=[19, 1])


def test_a_toad_holds_one_swallows_them_and_digests_them_until_it_dies():
    bout = Bout("giant_toad", ann=ANN, bob=hero("cleric"))
    bout.begin("Giant Toad", "Ann", "Bob")
    bout.use("Giant Toad", "action:bite", "Ann", rolls=[19, 1, 1])
    assert "already holds" in bout.use("Giant Toad", "action:bite", "Bob", rolls=[1])
    bout.use("Giant Toad", "action:swallow", "Ann", rolls=[19, 19, 1, 1])
    assert "cut off" in bout.cast("Bob", "healing_word", "Ann")
    bout.next_turn()
    bout.next_turn()
    assert "Ann takes 6 acid" in bout.next_turn(2, 2, 2)
    bout["Giant Toad"].fighter.stats["hp"] = 1
    assert "Ann is now: Prone" in bout.cast("Bob", "sacred_flame", "Giant Toad", rolls=[1])
    assert not bout["Ann"].fighter.marks


def test_a_spiders_poison_leaves_its_prey_stable_and_paralysed():
    bout = Bout("giant_spider", ann=hero("fighter", hp=6))
    bout.use("Giant Spider", "action:bite", "Ann", rolls=[19, 1, 1, 4, 4])
    assert bout["Ann"].stat("stable") and "paralyzed" in bout["Ann"].held


@pytest.mark.parametrize(("face", "held"), [(1, {"petrified"}), (19, set())])
def test_a_basilisks_gaze_gives_a_second_save_a_turn_later(face, held):
    bout = Bout("basilisk", ann=ANN)
    assert "Restrained" in bout.begin("Ann", "Basilisk", rolls=[1])
    assert "save" not in bout.next_turn()
    bout.next_turn(19)
    bout.next_turn(face)
    assert bout["Ann"].held.keys() & {"petrified", "restrained"} == held


def test_what_a_wight_drains_adds_up_and_is_back_after_a_long_rest():
    bout = Bout("wight", ann=ANN)
    for _ in range(2):
        bout.use("Wight", "action:life_drain", "Ann", rolls=[19, 3, 1])
    roster.disband(bout.combat)
    roster.rest(bout.combat, "ann", "short")
    ann = bout["Ann"]
    assert ann.max_hp == 34
    roster.rest(bout.combat, "ann", "long")
    assert ann.max_hp == 44


def test_the_frightened_keep_their_distance():
    bout = Bout("mummy", ann=ANN)
    bout.use("Mummy", "action:dreadful_glare", "Ann", rolls=[8])
    told = bout.use("Ann", SWORD, "Mummy", rolls=[19, 1])
    assert "too frightened" in told and "misses" in told


def test_a_golem_is_healed_by_lightning():
    bout = Bout("flesh_golem", dummy(deals={"lightning": "9"}))
    bout["Flesh Golem"].fighter.stats["hp"] = 50
    bout.use("Dummy", "action:zap", "Flesh Golem")
    assert bout["Flesh Golem"].hp == 59


@pytest.mark.parametrize(
    ("key", "deeds"),
    [
        ("mage", ["casts"]),
        ("young_red_dragon", ["Fire Breath"]),
        ("mummy", ["Dreadful Glare", "Rotting Fist"]),
        ("scout", ["Longbow"]),
        ("minotaur", ["Gore"]),
        ("vampire_mist", ["flees"]),
    ],
)
def test_a_foe_opens_with_its_best(key, deeds):
    bout = Bout(key, ann=hero("fighter", 20), manner=FOES_PLAYED)
    told = bout.begin(bout.combat.foes_of(bout["Ann"])[0].name, "Ann")
    assert [each for each in deeds if each not in told] == []


def test_an_orc_crosses_the_whole_field_to_strike():
    bout = Bout("orc", ann=ANN, manner=FOES_PLAYED)
    bout["Ann"].fighter.far = True
    assert "Greataxe" in bout.begin("Orc", "Ann")
