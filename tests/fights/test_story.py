"""A fight in a story: with a model, and by buttons alone."""

import pytest

from tests.doubles.club import DM
from tests.doubles.model import Fail
from tests.doubles.rulings import attempt, checked, do, go, outcome
from tests.fights.tables import SEEDS, attacks, numbers, story, values


def strike(what, whom=""):
    return do("strike", what=what, whom=whom)


def fight(against, count=1, **more):
    return do("fight", against=against, count=count, **more)


@pytest.fixture
async def road(open_club, model):
    return await story(await open_club(model, seeds=SEEDS))


@pytest.fixture
async def ogre(road, model):
    """Ilvar is up, against an ogre."""
    await road.say("ann", "/fight deadly merciless")
    await road.say("ann", "/secrets")
    model.rules(attempt("An ogre lumbers out.", fight("ogre")))
    road.rolls(20, 1)
    await road.say("ann", "I shout at the wall")
    model.requests.clear()
    return road


async def test_words_become_a_typed_act_and_the_narrator_is_told_only_what_the_dice_said(
    ogre, model
):
    model.rules(attempt("The bolt kills it outright.", strike("Fire Bolt", "the ogre")))
    ogre.rolls(15, 7, 2)
    heard = await ogre.say("ann", "I put a bolt of fire in the big one")
    assert [(each["hit"], each["damage"]) for each in attacks(heard)] == [(True, 7), (False, 0)]
    assert (await numbers(ogre, "ann"))["Ogre"]["hp"] == 52
    (telling,) = model.asked("narrator")
    assert "Ilvar hits Ogre" in telling.prompt and "Ogre misses Ilvar" in telling.prompt
    assert "outright" not in telling.prompt
    assert "52" not in telling.prompt + model.shown("ruling") + ogre.heard.in_chat().text


async def test_a_button_or_a_command_makes_no_call_to_the_referee(ogre, model):
    ogre.rolls(2, 2, 1, 1, 1, 2)
    await ogre.press("ann", "Fire Bolt → Ogre")
    await ogre.say("ann", "/cast magic missile at ogre")
    assert not model.asked("ruling", "outcome") and len(model.asked("narrator")) == 2


async def test_what_cannot_be_done_is_refused_at_once_and_the_turn_stays(ogre, model):
    for typed in ("/cast cure wounds", "/attack ogre with greataxe", "/cast sleep level 3"):
        assert (await ogre.say("ann", typed)).kinds == ["error"]
    model.rules(attempt(strike("Meteor Swarm", "Ogre")))
    heard = await ogre.say("ann", "I call down meteors")
    assert "does not know" in heard and not attacks(heard) and "**Ilvar**, your turn" in heard


async def test_one_telling_waits_for_the_reaction_that_interrupts_it(ogre, model):
    ogre.rolls(2, 8)
    heard = await ogre.press("ann", "Fire Bolt → Ogre")
    assert "about to hit you" in heard and not model.asked("narrator")
    await ogre.press("ann", "Shield")
    (telling,) = model.asked("narrator")
    for fact in ("Ilvar misses Ogre", "casts Shield", "Ogre misses Ilvar"):
        assert fact in telling.prompt


async def test_a_reaction_that_nobody_answers_lapses(ogre):
    ogre.rolls(2, 8, 1, 1)
    await ogre.press("ann", "Fire Bolt → Ogre")
    ogre.skipped = 61
    assert "Ogre hits Ilvar" in await ogre.restart()
    assert (await values(ogre, "ann"))["slots_1"] == 2


async def test_a_stunt_is_a_check_whose_harm_the_rules_bound(ogre, model):
    burn = [do("foe", what="hurt", whom="Ogre")] * 3 + [do("foe", what="prone", whom="Ogre")]
    model.rules(checked(outcome("Coals spill.", *burn), outcome("It holds."), skill="athletics"))
    ogre.rolls(20, 6, 6, 2)
    heard = await ogre.say("ann", "I kick the brazier onto it")
    assert (await numbers(ogre, "ann"))["Ogre"]["hp"] == 47
    assert "Ogre is now: Prone" in heard and "Ogre misses" in heard


@pytest.mark.parametrize(
    ("ruling", "problem"),
    [
        (attempt(do("foe", what="hurt", whom="Ogre")), "needs a check"),
        (attempt(go("The woods", "Dark trees.")), "must flee"),
        (attempt(do("affect", rule="long_rest")), "nobody rests"),
        (checked(outcome("It dies."), outcome("A miss."), skill="melee_attack"), "effect strike"),
    ],
)
async def test_the_referee_cannot_go_round_the_fight(ogre, model, ruling, problem):
    model.rules(ruling)
    model.rules(ruling)
    assert "changed nothing" in await ogre.say("ann", "I have an idea")
    assert problem in model.asked("ruling")[1].prompt
    assert (await numbers(ogre, "ann"))["Ogre"]["hp"] == 59


async def test_talk_costs_no_turn_and_a_foe_may_yield_to_it(ogre, model):
    model.rules(attempt("It grunts.", kind="talk"))
    assert not attacks(await ogre.say("ann", "Who sent you?"))
    model.rules(attempt("It drops the club.", do("foe", what="yield", whom="Ogre"), kind="talk"))
    heard = await ogre.say("ann", "Take my lunch, and go")
    assert "The fight is won" in heard and heard.button("Level up") and "15 gp → 33 gp" in heard


async def test_a_first_blow_waits_for_its_place_in_the_order(road, model):
    model.rules(attempt(fight("rat"), strike("fire bolt", "rat")))
    road.rolls(1, 20, 2, 20, 5, 5)
    heard = await road.say("ann", "I scorch the rat")
    assert heard.text.index("Rat misses") < heard.text.index("Ilvar hits Rat")


async def test_a_creature_that_the_rules_lack_is_built_from_a_tier(road, model):
    await road.say("ann", "/secrets")
    model.rules(attempt(fight("bog lurker")))
    road.rolls(20, 1)
    await road.say("ann", "I wade in")
    assert (await numbers(road, "ann"))["Bog lurker"]["hp"] == 11


async def test_a_foes_name_cannot_give_a_secret_away(road, model):
    for _ in range(2):
        model.rules(attempt("Something stirs.", fight("the miller's hireling")))
    await road.say("ann", "I knock")
    assert "miller" not in road.heard.in_chat().text + model.shown("narrator")


@pytest.mark.parametrize(("against", "count"), [("goblin", 8), ("adult red dragon", 1)])
async def test_a_made_up_slaughter_is_scaled_down_and_only_the_keeper_is_told(
    road, model, against, count
):
    await road.say("ann", "/secrets")
    model.rules(attempt(fight(against, count, weighed=True)))
    road.rolls(20, 1)
    heard = await road.say("ann", "I blow the horn")
    foes = [each for each in (await numbers(road, "ann")).values() if each["side"] == "foes"]
    assert 0 < sum(each["hp"] for each in foes) < 56
    assert "made easier" in heard.by_dm("ann") and "easier" not in heard.in_chat()


async def test_an_authors_fight_stands_as_written_and_its_named_foe_speaks(road, model):
    model.rules(attempt("They shriek.", fight("gate")))
    road.rolls(20, 1, 1)
    heard = await road.say("ann", "I hammer on the gate")
    assert "against Goblin 1, Goblin 2, Snik" in heard
    assert "Snik" in heard.of("speech") and "Shrill and vain" in model.shown("voice")


async def test_with_the_model_down_the_blows_still_land(ogre, model):
    model.always["narrator"] = Fail()
    ogre.rolls(15, 7, 2)
    assert "Ilvar hits Ogre" in await ogre.press("ann", "Fire Bolt → Ogre")
    assert (await numbers(ogre, "ann"))["Ogre"]["hp"] == 52


async def test_a_spell_that_code_cannot_resolve_is_paid_for_and_goes_to_the_referee(road, model):
    model.rules(attempt("The gatepost glows."))
    await road.say("ann", "/cast light")
    assert "Light" in model.shown("ruling") and "gatepost glows" in model.shown("narrator")
    model.rules(attempt("The gate smoulders.", strike("burning hands", "the gate")))
    await road.say("ann", "/cast burning hands at the gate")
    assert (await values(road, "ann"))["slots_1"] == 1


async def test_a_solo_player_who_keeps_the_game_is_shown_no_numbers(open_club):
    club = await open_club(seeds=SEEDS)
    await club.say("ann", "/newgame gatehouse", DM)
    club.rolls(20, 1, 1)
    await club.press("ann", "Force the gate", DM)
    heard = await club.say("ann", "/fight", DM)
    assert "Snik · unhurt" in heard and not heard.of("secret")


async def test_with_no_model_a_fight_is_won_by_buttons_and_its_author_has_the_last_word(open_club):
    club = await story(await open_club(seeds=SEEDS), ann="fighter level:11")
    heard = await club.press("ann", "Force the gate")
    assert heard.text.index("drop from the wall") < heard.text.index("A fight begins")
    for _ in range(12):
        if "The gate stands open" in (heard := await club.press("ann", heard.buttons[0])):
            break
    assert "The fight is won" in heard and "→ 27 gp" in heard
    assert heard.buttons[0].label == "Go to the yard"


async def test_with_no_model_plain_words_are_understood_or_cost_nothing(open_club):
    club = await story(await open_club(seeds=SEEDS))
    club.rolls(20, 1, 1)
    await club.press("ann", "Force the gate")
    assert not attacks(await club.say("ann", "I admire the masonry"))
    assert "casts Magic Missile (level 1) on Snik" in await club.say(
        "ann", "magic missile at snik!"
    )


async def test_a_lost_fight_that_spares_them_leaves_them_able_to_go_on(open_club):
    club = await story(await open_club(seeds=SEEDS))
    club.rolls(1, 20, 2, 19, 6)
    heard = await club.press("ann", "Force the gate")
    assert "The fight is lost" in heard and "You wake in the ditch" in heard
    assert (await values(club, "ann"))["hp"] == 1 and heard.button("Force the gate")


async def test_in_a_fight_that_spares_them_nobody_dies(open_club):
    club = await story(await open_club(seeds=SEEDS), bob=True)
    await club.say("ann", ".st hpmax1 hp1")
    club.rolls(1, 20, 2, 2)
    await club.press("ann", "Force the gate")
    await club.say("ann", "/apply damage 50 Ilvar")
    await club.say("bob", "/pass")
    assert "Death save" not in club.heard and not (await values(club, "ann")).get("dead")


async def test_nobody_flees_where_there_is_no_fight(road):
    assert "No fight is on" in (await road.say("ann", "/fight flee")).of("error")
