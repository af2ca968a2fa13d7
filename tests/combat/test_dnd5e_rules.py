"""The rules of a 5e fight, and the features of the classes."""

import pytest

from core.combat import roster
from core.locales import Refusal
from tests.combat.dnd5e import FOES_PLAYED, STRICT, Bout, dummy, hero

SWORD = "item:Longsword"


@pytest.mark.parametrize(("vulnerable", "left"), [(["fire"], 24), ([], 29)])
def test_resistance_comes_before_vulnerability_and_both_before_temporary_hp(vulnerable, left):
    imp = dummy("Imp", resistant=["fire"], vulnerable=vulnerable)
    bout = Bout(dummy(deals={"fire": "11"}), imp)
    bout["Imp"].fighter.stats |= {"hp": 30, "temp_hp": 4}
    bout.use("Dummy", "action:zap", "Imp")
    assert (bout["Imp"].hp, bout["Imp"].stat("temp_hp")) == (left, 0)


@pytest.mark.parametrize(("dice", "rolled", "dealt"), [("1d6+3", "2d6+3", 9), ("d10", "2d10", 6)])
def test_a_critical_doubles_the_dice_and_nothing_else(dice, rolled, dealt):
    bout = Bout(dummy(deals={"fire": dice}), ann=hero("fighter"))
    told = bout.use("Dummy", "action:hit", "Ann", rolls=[20, 2, 4])
    assert f"takes {dealt} fire damage · {rolled}:" in told


@pytest.mark.parametrize(("total", "keeps"), [(12, True), (11, False)])
def test_damage_to_temporary_hp_still_tests_concentration(total, keeps):
    bout = Bout(dummy(deals={"fire": "24"}), ann=hero("cleric", spells=("Bane",), temp_hp=30))
    bout.cast("Ann", "bane", "Dummy", rolls=[1])
    bout.use("Dummy", "action:zap", "Ann", rolls=[total - bout["Ann"].skill("con_save")])
    assert ("ill_fated" in bout["Dummy"].held) is keeps


def test_aid_from_a_fourth_level_slot():
    bout = Bout(ann=hero("cleric", 7, ("Aid",)))
    hp = bout["Ann"].hp
    bout.cast("Ann", "aid", "Ann", slot=4)
    after = bout.combat.finish()[1]["ann"].values
    assert (after["hp"], after["max_hp"], after["slots_4"]) == (hp + 15, hp + 15, 0)


def test_a_round_is_counted_from_the_turn_it_began_in_whoever_joins():
    daze = {"name": "Daze", "effects": [{"gives": ["poisoned"], "lasting": {"rounds": 1}}]}
    ash = dummy("Ash")[0]
    ash = type(ash).model_validate(ash.model_dump() | {"actions": {"daze": daze}})
    bout = Bout((ash, 1), birch=hero("fighter"))
    for name, total in (("Ash", 18), ("Birch", 10)):
        roster.place(bout.combat, bout[name], total)
    bout.start()
    bout.use("Ash", "action:daze", "Birch")
    roster.place(bout.combat, roster.add_name(bout.combat, "Dune"), 20)
    seen = []
    for _ in range(4):
        seen.append((bout.combat.current.name, "poisoned" in bout["Birch"].held))
        bout.next_turn()
    assert seen == [("Ash", True), ("Birch", True), ("Dune", True), ("Ash", False)]


def test_three_wolves_share_a_roll_and_nothing_else():
    bout = Bout(("wolf", 3), ann=hero("fighter"))
    assert "Wolf ×3: initiative 7" in bout.start(19, 5)
    bout.use("Ann", SWORD, "Wolf 2", rolls=[15, 1])
    roster.remove(bout.combat, bout["Wolf 3"])
    assert [(each.name, each.hp) for each in bout.combat.foes_of(bout["Ann"])] == [
        ("Wolf 1", 11),
        ("Wolf 2", 6),
    ]


def test_extra_attack_and_action_surge():
    bout = Bout(dummy(), ann=hero("fighter"), bob=hero("rogue"), manner=STRICT)
    bout.begin("Ann", "Bob", "Dummy")
    bout.use("Ann", "grant:action_surge")
    for _ in range(2):
        assert bout.combat.current.name == "Ann"
        assert bout.use("Ann", SWORD, "Dummy", rolls=[10, 1, 10, 1]).count("Ann hits") == 2
    assert (bout.combat.current.name, bout["Dummy"].hp) == ("Bob", 80)


def test_second_wind_heals_once():
    bout = Bout(dummy(), ann=hero("fighter", hp=10))
    bout.use("Ann", "grant:second_wind", rolls=[4])
    assert bout["Ann"].hp == 19
    with pytest.raises(Refusal, match="Second Wind"):
        bout.use("Ann", "grant:second_wind")


def test_sneak_attack_needs_the_upper_hand_and_comes_once_a_turn():
    bout = Bout(dummy(), ann=hero("rogue"), bob=hero("fighter"))
    bout.begin("Ann", "Bob", "Dummy")
    assert "Sneak" not in bout.use("Ann", "item:Rapier", "Dummy", rolls=[10, 1])
    bout.do("Bob", "closer")
    assert "Sneak" not in bout.use("Ann", "item:Rapier", "Dummy", edge=-1, rolls=[10, 10, 1])
    assert "Sneak Attack 3d6" in bout.use("Ann", "item:Rapier", "Dummy", rolls=[10, 1, 1, 1, 1])
    assert "Sneak" not in bout.use("Ann", "item:Rapier", "Dummy", rolls=[10, 1])


def test_rage_adds_damage_halves_blows_and_ends_when_idle():
    bout = Bout(dummy(), ann=hero("barbarian"))
    bout.begin("Ann", "Dummy")
    bout.use("Ann", "grant:rage")
    assert "takes 7 slashing" in bout.use("Ann", "item:Greataxe", "Dummy", rolls=[10, 1])
    assert "takes 2 bludgeoning" in bout.use("Dummy", "action:zap", "Ann")
    for _ in range(4):
        bout.next_turn()
    assert "raging" in bout["Ann"].held
    assert "no longer: Raging" in bout.next_turn()


def test_divine_smite_is_offered_on_a_hit_and_doubles_on_a_critical():
    bout = Bout(dummy(kind="undead"), ann=hero("paladin"))
    bout.use("Ann", SWORD, "Dummy", rolls=[20, 1, 1])
    assert "takes 6 radiant" in bout.answer("Ann", "grant:divine_smite", rolls=[1] * 6)
    assert bout["Ann"].stat("slots_1") == 3


def test_the_surprised_lose_their_first_turn():
    bout = Bout("orc", ann=hero("fighter"), manner=STRICT)
    assert "Orc hits" not in bout.begin("Orc", "Ann", surprised="foes")
    assert bout.combat.current.name == "Ann" and "surprised" not in bout["Orc"].held


@pytest.mark.parametrize(("face", "left"), [(4, 0), (5, 1)])
def test_a_breath_recharges_on_its_faces(face, left):
    bout = Bout("blue_dragon_wyrmling", ann=hero("fighter"))
    bout.begin("Blue Dragon Wyrmling", "Ann")
    dragon = bout["Blue Dragon Wyrmling"]
    bout.use(dragon.name, "action:lightning_breath", "Ann", rolls=[20, 1, 1, 1, 1])
    bout.next_turn()
    bout.next_turn(face)
    assert dragon.uses_left(dragon.power("action:lightning_breath")) == left


def test_a_legend_acts_after_others_three_times_a_round():
    party = {name: hero("fighter", 20) for name in "abcd"}
    bout = Bout("adult_red_dragon", manner=FOES_PLAYED, **party)
    bout.begin(*"ABCD", "Adult Red Dragon")
    bout.do("A", "closer")
    assert ["Tail Attack" in bout.next_turn() for _ in party] == [True, True, True, False]


def test_leaving_draws_one_attack_unless_they_disengage():
    bout = Bout(dummy(), ann=hero("fighter"))
    bout.begin("Ann", "Dummy")
    bout.do("Ann", "closer")
    bout.use("Ann", "act:disengage")
    assert "reacts" not in bout.do("Ann", "away")
    bout.next_turn()
    bout.do("Dummy", "closer")
    bout.do("Dummy", "away")
    assert "Ann hits Dummy" in bout.answer("Ann", SWORD, rolls=[10, 1])
    bout.do("Dummy", "closer")
    bout.do("Dummy", "away")
    assert not bout.offered


def test_cover_adds_to_armour_and_to_dexterity_saves_but_not_against_sacred_flame():
    bout = Bout(dummy(), ann=hero("wizard", spells=("Fire Bolt", "Acid Splash", "Sacred Flame")))
    behind = {"cover": "half_cover"}
    assert "misses" in bout.cast("Ann", "fire_bolt", "Dummy", rolls=[4], **behind)
    assert "passes" in bout.cast("Ann", "acid_splash", "Dummy", rolls=[13], **behind)
    assert "fails" in bout.cast("Ann", "sacred_flame", "Dummy", rolls=[13], **behind)


def test_a_grapple_holds_until_they_win_a_contest_and_a_tie_changes_nothing():
    bout = Bout(dummy(), ann=hero("fighter", athletics=0))
    assert "fails against" in bout.use("Ann", "act:grapple", "Dummy", rolls=[10, 10])
    bout.use("Ann", "act:grapple", "Dummy", rolls=[11, 10])
    assert "cannot break free" in bout.do("Dummy", "escape", rolls=[10, 10])
    bout.do("Dummy", "escape", rolls=[11, 10])
    assert "grappled" not in bout["Dummy"].held


def test_the_shoved_are_easier_to_hit_from_beside_them_until_they_get_up():
    bout = Bout(dummy(), ann=hero("fighter"), bob=hero("rogue"))
    bout.begin("Ann", "Dummy", "Bob")
    bout.use("Ann", "act:shove", "Dummy", rolls=[20, 1])
    assert "hits" in bout.use("Ann", SWORD, "Dummy", rolls=[1, 10, 1])
    assert "misses" in bout.use("Bob", "item:Shortbow", "Dummy", rolls=[1, 10])
    assert "no longer: Prone" in bout.next_turn()


def test_dodge_lasts_until_their_next_turn():
    bout = Bout(dummy(), ann=hero("fighter"))
    bout.begin("Ann", "Dummy")
    bout.use("Ann", "act:dodge")
    bout.next_turn()
    assert "misses" in bout.use("Dummy", "action:hit", "Ann", rolls=[19, 2])
    bout.next_turn()
    assert "hits" in bout.use("Dummy", "action:hit", "Ann", rolls=[19])


def test_help_goes_to_a_friend_for_one_attack():
    bout = Bout(dummy(), ann=hero("fighter"), bob=hero("rogue"))
    bout.use("Bob", "act:help")
    assert "hits" in bout.use("Ann", SWORD, "Dummy", rolls=[1, 10, 1])
    assert "misses" in bout.use("Ann", SWORD, "Dummy", rolls=[1])


def test_a_readied_blow_waits_for_a_foe_in_reach_and_comes_first():
    bout = Bout(dummy(), ann=hero("fighter"))
    bout.begin("Ann", "Dummy")
    bout.use("Ann", SWORD, do="ready")
    bout.next_turn()
    bout.use("Dummy", "action:zap", "Ann")
    assert not bout.offered
    bout.use("Dummy", "action:hit", "Ann")
    told = bout.answer("Ann", SWORD, rolls=[10, 1, 1])
    assert told.index("Ann hits") < told.index("Dummy misses")


def test_a_foe_may_be_what_sets_off_a_readied_dodge():
    bout = Bout(dummy(), ann=hero("fighter"))
    bout.begin("Ann", "Dummy")
    bout.use("Ann", "act:dodge", "Dummy", do="ready")
    bout.next_turn()
    bout.use("Dummy", "action:hit", "Ann")
    assert "misses" in bout.answer("Ann", "act:dodge", rolls=[19, 2])


@pytest.mark.parametrize(
    ("faces", "ends"), [([10, 10, 10], "stable"), ([1, 9], "dead"), ([5, 20], "hp")]
)
def test_death_saves_are_rolled_as_their_turns_start(faces, ends):
    bout = Bout(dummy(), ann=hero("fighter", hp=5))
    bout.begin("Dummy", "Ann")
    bout.use("Dummy", "action:zap", "Ann")
    for face in faces:
        assert not bout["Ann"].stat(ends)
        bout.next_turn(face)
        bout.next_turn()
    assert bout["Ann"].stat(ends) == 1


def test_a_poisoned_blow_on_the_dying_is_one_critical():
    bout = Bout(dummy(), "giant_spider", ann=hero("fighter", hp=5))
    bout.use("Dummy", "action:zap", "Ann")
    bout.use("Giant Spider", "action:bite", "Ann", rolls=[19, 19, 1, 1, 1, 1, 1])
    assert (bout["Ann"].stat("death_failures"), bout["Ann"].is_dead) == (2, False)


@pytest.mark.parametrize(("level", "moves"), [(1, 1), (2, 0)])
def test_exhaustion_slows_from_its_second_level(level, moves):
    bout = Bout(dummy(), ann=hero("fighter", exhaustion=level))
    bout.begin("Ann", "Dummy")
    assert bout["Ann"].fighter.turn.move == moves
