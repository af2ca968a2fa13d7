"""Fights in the World of Darkness, where the blow, its damage and the soak are each a pool."""

from tests.combat.skirmish import Skirmish, sheet


def pool_of(it, who, power, target):
    it.use(who, power, target)
    return len(next(each.check for each in it.combat.events if each.check).dice)


def test_initiative_is_a_d10_with_dexterity_and_wits_less_wounds():
    it = Skirmish("wod", "thug", ann=sheet(dexterity=3, wits=4, health=3))
    assert "Ann: initiative 10" in it.start(5, 1)


def test_successes_after_the_first_add_dice_of_damage_and_stamina_and_armour_soak_it():
    it = Skirmish("wod", "police_officer", ann=sheet("pistol", firearms=2))
    shot, damage, soak = [6, 7, 8, 2], [6, 6, 6, 6, 6, 1], [9, 9, 2]
    assert "takes 3 " in it.use("Ann", "item:pistol", "Police officer", rolls=shot + damage + soak)


def test_a_pool_with_no_success_misses():
    it = Skirmish("wod", "thug", ann=sheet("pistol"))
    assert "misses" in it.use("Ann", "item:pistol", "Thug", rolls=[7, 1])


def test_defence_dodging_and_wounds_each_take_dice_from_an_attack():
    it = Skirmish("wod", "hunter", ann=sheet(dexterity=4, wits=4, stamina=10))
    assert pool_of(it, "Hunter", "action:machete", "Ann") == 6 - 2
    it["Hunter"].fighter.stats["health"] = 3
    assert pool_of(it, "Hunter", "action:machete", "Ann") == 6 - 2 - 2
    it["Hunter"].fighter.stats["health"] = 7
    it.use("Ann", "act:dodge")
    assert pool_of(it, "Hunter", "action:machete", "Ann") == 6 - 2 - 3


def test_a_characters_wounds_go_to_the_sheet_and_shrink_their_pools():
    it = Skirmish("wod", "gunman", ann=sheet("pistol", firearms=3))
    it.use("Gunman", "action:pistol", "Ann", rolls=[6, 2, 2, 2, 2, *[6] * 4, 2, 2])
    assert it.combat.finish()[1]["ann"].values["health"] == 3
    assert pool_of(it, "Ann", "item:pistol", "Gunman") == 5 - 2


def test_a_werewolf_heals_all_but_silver():
    it = Skirmish("wod", "werewolf", ann=sheet("silver knife"))
    it.start(10, 1)
    told = it.use("Ann", "item:silver knife", "Werewolf", rolls=[6, 6, 6, 2, *[2] * 4])
    assert "takes 4 silver" in told
    assert "healed" not in it.next_turn()
    it.next_turn()
    assert "healed" in it.next_turn()


async def test_the_damage_of_a_creature_that_is_typed_in_is_a_pool(dry_club):
    await dry_club.say("gm", "/rules wod")
    await dry_club.say("ann", ".st stamina 2")
    await dry_club.say("gm", "/fight add bouncer hp 8 attack 3 damage 4")
    await dry_club.say("gm", "/fight auto")
    dry_club.rolls(1, 10, 6, 6)
    assert "5d10" in await dry_club.say("gm", "/fight start")
