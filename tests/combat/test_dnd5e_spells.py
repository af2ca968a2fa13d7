"""What 5e spells do, and when that ends."""

import pytest

from core.combat import naming
from core.locales import Refusal
from tests.combat.dnd5e import STRICT, Bout, book, dummy, hero

SWORD = "item:Longsword"


def caster(*keys, of_class="wizard", level=5, **values):
    return hero(of_class, level, tuple(book().catalogue.spells[k].name.en for k in keys), **values)


def test_bless_adds_to_attacks_until_its_caster_concentrates_on_something_else():
    bout = Bout(dummy(), ann=caster("bless", "blur"), bob=hero("fighter"))
    bout.cast("Ann", "bless")
    assert "hits" in bout.use("Bob", SWORD, "Dummy", rolls=[1, 2, 1])
    bout.cast("Ann", "blur")
    assert "misses" in bout.use("Bob", SWORD, "Dummy", rolls=[2])


def test_shield_is_offered_only_if_it_would_turn_the_blow():
    bout = Bout(dummy(), ann=caster("shield"))
    assert "hits" in bout.use("Dummy", "action:hit", "Ann", rolls=[17])
    bout.use("Dummy", "action:hit", "Ann", rolls=[16])
    assert "misses" in bout.answer("Ann", "spell:shield")


def test_shield_stops_magic_missile():
    bout = Bout("mage", ann=caster("shield", slots_3=0))
    bout["Mage"].fighter.turn.reaction = 0  # Or it would counter that.
    bout.cast("Mage", "magic_missile", "Ann")
    assert "damage" not in bout.answer("Ann", "spell:shield")


def test_a_dart_whose_foe_has_fallen_is_seen_to_go_to_another():
    bout = Bout("rat", "ogre", ann=caster("magic_missile"))
    bout.begin("Ann", "Rat", "Ogre")
    said = bout.cast("Ann", "magic_missile", "Rat", rolls=[4, 1, 1])
    assert said.count("Rat takes") == 1
    assert said.count("The next one goes to Ogre\nOgre takes 2") == 2


def test_sleep_takes_the_weakest_first_and_harm_wakes_them_prone():
    bout = Bout("orc", "goblin", "skeleton", "ogre", ann=caster("sleep", "fire_bolt"))
    bout.begin("Ann", "Orc", "Goblin", "Skeleton", "Ogre")
    bout.cast("Ann", "sleep", "Orc", rolls=[5] * 5)
    assert [e.name for e in bout.combat.foes_of(bout["Ann"])] == ["Skeleton", "Ogre"]
    bout.cast("Ann", "fire_bolt", "Orc", rolls=[15, 1, 1])
    assert bout["Orc"].can_act and "prone" in bout["Orc"].held


def test_hold_person_makes_hits_critical_until_a_save_ends_it():
    bout = Bout(dummy(), "wolf", ann=caster("hold_person"), bob=hero("fighter"))
    bout.begin("Ann", "Dummy", "Bob", "Wolf")
    assert "not affected" in bout.cast("Ann", "hold_person", "Wolf")
    bout.cast("Ann", "hold_person", "Dummy", rolls=[14])
    assert "critical" in bout.use("Bob", SWORD, "Dummy", rolls=[1, 5, 1, 1])
    bout.next_turn()
    assert "no longer: Paralyzed" in bout.next_turn(15)
    assert not bout["Ann"].fighter.focus


def test_after_a_bonus_actions_spell_only_a_cantrip_may_follow():
    ann = caster("misty_step", "fireball", "fire_bolt")
    bout = Bout(dummy(), ann=ann, bob=hero("fighter"), manner=STRICT)
    bout.begin("Ann", "Bob", "Dummy")
    bout.cast("Ann", "misty_step")
    with pytest.raises(Refusal, match="cantrip"):
        bout.cast("Ann", "fireball", "Dummy")
    assert "hits" in bout.cast("Ann", "fire_bolt", "Dummy", rolls=[10, 1, 1])


@pytest.mark.parametrize(("rolls", "is_stopped"), [([11], True), ([10], False)])
def test_countering_a_higher_spell_takes_a_check(rolls, is_stopped):
    bout = Bout("mage", ann=caster("counterspell", hp=99, max_hp=99))
    bout["Mage"].fighter.turn.reaction = 0
    bout.cast("Mage", "cone_of_cold", "Ann")
    told = bout.answer("Ann", "spell:counterspell", rolls)
    assert ("comes to nothing" in told, "damage" not in told) == (is_stopped, is_stopped)
    assert bout["Mage"].stat("slots_5") == 0


def test_dispel_magic_ends_spells_and_not_a_grapple():
    bout = Bout(dummy(), ann=caster("dispel_magic", "bane"), bob=hero("fighter"))
    bout.cast("Ann", "bane", "Dummy", rolls=[1])
    bout.use("Bob", "act:grapple", "Dummy", rolls=[20, 1])
    bout.cast("Ann", "dispel_magic", "Dummy")
    assert [*bout["Dummy"].held] == ["grappled"]


def test_mirror_image_loses_a_double_to_each_hit_that_finds_one():
    bout = Bout(dummy(), ann=caster("mirror_image", slots_1=0, slots_3=0, slots_2=1))
    bout.cast("Ann", "mirror_image")
    assert "vanishes" in bout.use("Dummy", "action:hit", "Ann", rolls=[6, 19])
    assert "hits Ann" in bout.use("Dummy", "action:hit", "Ann", rolls=[7, 19])
    bout.use("Dummy", "action:hit", "Ann", rolls=[8, 19])
    assert "no longer: Mirrored" in bout.use("Dummy", "action:hit", "Ann", rolls=[11, 19])


def test_sanctuary_turns_a_foe_away_until_its_bearer_attacks():
    bout = Bout(dummy(), ann=caster("sanctuary", of_class="cleric"))
    bout.cast("Ann", "sanctuary", "Ann")
    assert "cannot bring themselves" in bout.use("Dummy", "action:hit", "Ann", rolls=[14])
    assert "no longer: Sheltered" in bout.use("Ann", "item:Mace", "Dummy", rolls=[1])


def test_acid_arrow_burns_again_as_their_turn_ends_and_a_miss_deals_half():
    bout = Bout(dummy(), ann=caster("acid_arrow"))
    bout.begin("Ann", "Dummy")
    assert "takes 5 acid" in bout.cast("Ann", "acid_arrow", "Dummy", slot=3, rolls=[1] + [2] * 5)
    bout.cast("Ann", "acid_arrow", "Dummy", slot=3, rolls=[10] + [1] * 5)
    bout.next_turn()
    assert "takes 6 acid" in bout.next_turn(2, 2, 2)
    assert not bout["Dummy"].held


def test_a_place_harms_whoever_starts_a_turn_there_until_they_leave():
    bout = Bout(dummy(), ann=caster("moonbeam"))
    bout.begin("Ann", "Dummy")
    bout.cast("Ann", "moonbeam", "Dummy")
    assert "takes 7 radiant" in bout.next_turn(1, 3, 4)
    bout.do("Dummy", "closer")
    assert "damage" not in bout.next_turn() + bout.next_turn()


def test_a_webs_grip_ends_with_its_casters_concentration():
    bout = Bout(dummy(), ann=caster("web", "blur"))
    bout.begin("Ann", "Dummy")
    bout.cast("Ann", "web", "Dummy")
    assert "Restrained" in bout.next_turn(1)
    bout.cast("Ann", "blur")
    assert not bout["Dummy"].held


def test_spikes_hurt_whoever_walks_out():
    bout = Bout(dummy(), ann=caster("spike_growth"))
    bout.cast("Ann", "spike_growth", "Dummy")
    assert "takes 8 piercing" in bout.do("Dummy", "closer", rolls=[1] * 8)
    assert "damage" not in bout.do("Dummy", "away")


@pytest.mark.parametrize(("foe", "moves"), [("Zombie", 0), ("Orc", 1)])
def test_ray_of_frost_stops_only_the_slow(foe, moves):
    bout = Bout(foe.lower(), ann=caster("ray_of_frost"))
    bout.begin("Ann", foe)
    bout.cast("Ann", "ray_of_frost", foe, rolls=[15, 1, 1])
    bout.next_turn()
    assert bout[foe].fighter.turn.move == moves


def test_a_choice_at_casting_is_a_power_of_its_own():
    bout = Bout(dummy(deals={"cold": "10"}), ann=caster("protection_from_energy"))
    assert "(cold)" in bout.use("Ann", "way:protection_from_energy:cold", "Ann")
    assert "takes 5 cold" in bout.use("Dummy", "action:zap", "Ann", rolls=[20])


@pytest.mark.parametrize("typed", ["enlarge/reduce (reduce)", "Enlarge/Reduce reduce"])
def test_a_way_to_cast_is_found_by_name_even_off_the_sheet(typed):
    power = naming.spell_called(Bout(ann=hero("fighter"))["Ann"], typed)
    assert power.id == "way:enlarge_reduce:reduce"


def test_added_damage_has_its_own_type_and_is_for_weapons():
    ann = caster("divine_favor", "fire_bolt", of_class="paladin", slots_1=1, slots_2=0)
    bout = Bout(dummy(vulnerable=["radiant"]), ann=ann)
    bout.cast("Ann", "divine_favor")
    assert "takes 11 slashing, radiant" in bout.use("Ann", SWORD, "Dummy", rolls=[10, 1, 3])
    assert "takes 2 fire" in bout.cast("Ann", "fire_bolt", "Dummy", rolls=[10, 10, 1, 1])


def test_hunters_mark_is_for_the_quarry_and_moves_only_once_it_drops():
    ann = caster("hunters_mark", of_class="fighter", slots_1=1, attacks_per_action=1)
    bout = Bout("goblin", dummy(), ann=ann, manner=STRICT)
    bout.cast("Ann", "hunters_mark", "Goblin")
    assert "Hunting" not in bout.use("Ann", SWORD, "Dummy", rolls=[10, 1])
    with pytest.raises(Refusal):
        bout.use("Ann", "grant:hunting", "Dummy")
    assert "goes down" in bout.use("Ann", SWORD, "Goblin", rolls=[10, 1, 2])
    bout.use("Ann", "grant:hunting", "Dummy")
    assert "Hunting" in bout.use("Ann", SWORD, "Dummy", rolls=[10, 1, 1])


def test_a_magic_weapon_grows_with_its_slot_and_harms_what_steel_cannot():
    bout = Bout(
        dummy(immune=["nonmagical"]), ann=caster("magic_weapon", level=7), bob=hero("fighter")
    )
    assert "no damage" in bout.use("Bob", SWORD, "Dummy", rolls=[10, 1])
    bout.cast("Ann", "magic_weapon", "Bob", slot=4)
    assert "takes 7 slashing" in bout.use("Bob", SWORD, "Dummy", rolls=[10, 1])


@pytest.mark.parametrize(
    ("of_class", "face", "outcome"), [("wizard", 14, "misses"), ("rogue", 15, "hits")]
)
def test_mage_armor_is_only_for_the_unarmoured(of_class, face, outcome):
    bout = Bout(dummy(), ann=caster("mage_armor", of_class=of_class, level=4, slots_1=1, slots_2=0))
    bout.cast("Ann", "mage_armor")
    assert outcome in bout.use("Dummy", "action:hit", "Ann", rolls=[face])


def test_heroisms_temporary_hp_go_with_it():
    bout = Bout(dummy(), ann=caster("heroism", "blur"), bob=hero("fighter"))
    bout.begin("Ann", "Bob", "Dummy")
    bout.cast("Ann", "heroism", "Bob")
    assert "4 temporary" in bout.next_turn()
    bout.cast("Ann", "blur")
    assert bout["Bob"].stat("temp_hp") == 0


def test_haste_gives_an_attack_and_costs_a_turn_when_it_ends():
    bout = Bout(dummy(), ann=caster("haste", "blur"), bob=hero("fighter"), manner=STRICT)
    bout.begin("Ann", "Bob", "Dummy")
    bout.cast("Ann", "haste", "Bob")
    bout.use("Bob", SWORD, "Dummy", rolls=[1])
    assert bout.use("Bob", SWORD, "Dummy", rolls=[1, 1, 1]).count("Bob misses") == 2
    assert "Lethargic" in bout.cast("Ann", "blur", rolls=[1])
    assert bout.combat.current.name == "Ann"


def test_a_warding_bond_halves_a_blow_and_its_caster_takes_as_much():
    bout = Bout(dummy(deals={"fire": "9"}), ann=caster("warding_bond"), bob=hero("fighter"))
    bout.cast("Ann", "warding_bond", "Bob")
    told = bout.use("Dummy", "action:zap", "Bob")
    assert "Bob takes 4" in told and "Ann takes 4" in told


def test_the_charmed_will_not_harm_their_charmer():
    bout = Bout(dummy(), ann=caster("charm_person"), bob=hero("fighter"))
    bout.cast("Ann", "charm_person", "Dummy", rolls=[1, 14])
    assert "cannot harm Ann" in bout.use("Dummy", "action:zap", "Ann")
    assert "cannot" not in bout.use("Dummy", "action:zap", "Bob")


@pytest.mark.parametrize(("spell", "hp"), [("revivify", 1), ("true_resurrection", 44)])
def test_the_dead_come_back_with_what_the_spell_gives(spell, hp):
    bout = Bout(ann=caster(spell, level=17), bob=hero("fighter", hp=0, dead=1))
    bout.cast("Ann", spell, "Bob")
    assert (bout["Bob"].hp, bout["Bob"].can_act) == (hp, True)
