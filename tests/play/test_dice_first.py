"""The Referee calls a check and its stakes, code rolls, and only then is the outcome written."""

import asyncio
import json

import pytest

from tests.doubles.club import DM, until
from tests.doubles.model import Fail, held
from tests.doubles.rulings import attempt, checked, do, gold, outcome, reveal

WIN, MIXED, LOSE = 20, 8, 1
HAGGLE = checked(
    outcome("He pays up.", gold(3)),
    outcome("He cheats you.", gold(-2)),
    outcome("He pays, and grumbles.", gold(1)),
)


def written(*parts):
    return {"actions": [outcome(*parts)]}


def question(request):
    return request.body["messages"][-1]["content"]


async def test_the_dice_are_shown_before_any_outcome_is_written(club, model):
    model.rules(HAGGLE)
    model.will("outcome", later := held(written("He pays up.", gold(3))))
    club.rolls(WIN)
    turn = asyncio.create_task(club.say("ann", "I haggle"))
    await until(lambda: club.heard.of("roll"))
    assert "Gold: 10" in await club.status()

    later.release.set()
    assert "10 → 13" in await turn


@pytest.mark.parametrize(
    ("dice", "asked", "change"),
    [(WIN, ": success.", "13"), (MIXED, "at a price", "11"), (LOSE, "staked: He cheats you.", "8")],
)
async def test_only_the_outcome_that_came_up_is_asked_for(club, model, dice, asked, change):
    model.rules(HAGGLE)
    club.rolls(dice)
    assert f"10 → {change}" in await club.say("ann", "I haggle")
    (second,) = model.asked("outcome")
    assert asked in question(second)


async def test_with_no_check_there_is_one_call_and_for_an_authored_move_none(club, model):
    model.rules(attempt("You pace."))
    await club.say("ann", "I pace about")
    assert (await club.say("ann", "Search the hall")).of("roll")
    assert [each.role for each in model.requests] == ["ruling", "narrator", "narrator"]


@pytest.mark.parametrize("answer", [Fail(500), "no JSON at all", {"actions": []}])
async def test_if_the_model_fails_after_the_dice_the_stakes_settle_the_turn(club, model, answer):
    model.rules(HAGGLE)
    model.always["outcome"] = answer
    club.rolls(LOSE)
    heard = await club.say("ann", "I haggle")

    assert len(heard.of("roll")) == 1
    assert "He cheats you." in model.shown("narrator")
    assert "only what was staked" in heard
    assert "Gold: 10" in await club.status()


async def test_a_secret_that_was_staked_is_found_even_if_the_outcome_forgets_it(club, model):
    model.rules(checked(outcome("A glint.", reveal("key"))))
    model.will("outcome", written("A glint."))
    club.rolls(WIN)
    assert "silver key" in await club.say("ann", "I feel along the wall")


async def test_a_failure_reveals_nothing_whatever_is_written_after_it(club, model):
    model.rules(checked(outcome("A glint.", reveal("key"))))
    model.always["outcome"] = written("You fumble.", reveal("debt"))
    club.rolls(LOSE)
    heard = await club.say("ann", "I feel along the wall")

    assert "The dust on one frame" in heard
    for secret in ("Leeds", "silver key"):
        assert secret not in heard and secret not in model.shown("narrator")


async def test_a_failure_gains_nothing_unless_something_is_paid(club, model):
    async def play(dice, *effects):
        model.rules(HAGGLE)
        model.always["outcome"] = written("So it goes.", *effects)
        club.rolls(dice)
        return await club.say("ann", "I haggle")

    assert "crown" not in await play(LOSE, do("gain", item="crown"))
    assert "crown" in await play(WIN, do("gain", item="crown"))
    assert "turnip" in await play(LOSE, do("lose", item="crown"), do("gain", item="turnip"))


@pytest.mark.parametrize("junk", ["100", "null", ","])
async def test_stakes_that_say_nothing_are_not_passed_on(club, model, junk):
    model.rules(checked(outcome(), outcome(junk)))
    club.rolls(LOSE)
    await club.say("ann", "I haggle")
    assert "staked" not in question(model.asked("outcome")[0])


async def test_stakes_that_hold_a_secret_never_reach_the_narrator(club, model):
    model.rules(checked(outcome(), outcome("You miss the foxglove.")))
    model.always["outcome"] = Fail()
    club.rolls(LOSE)
    heard = await club.say("ann", "I sniff the tea")
    assert heard.in_chat().of("story")
    assert "foxglove" not in heard.in_chat() and "foxglove" not in model.shown("narrator")


async def test_a_restart_after_the_dice_writes_the_outcome_and_rolls_nothing_again(club, model):
    model.rules(HAGGLE)
    model.will("outcome", never := held(""))
    club.rolls(LOSE, WIN)
    turn = asyncio.create_task(club.say("ann", "I haggle"))
    await never.asked.wait()
    await until(lambda: club.heard.of("roll"))
    await club.restart()
    await asyncio.gather(turn, return_exceptions=True)

    assert len(club.heard.of("roll")) == len(model.asked("ruling")) == 1
    assert "Gold: 8" in await club.status()


async def test_a_groups_outcomes_are_written_side_by_side(pair, model):
    model.rules(HAGGLE, HAGGLE)
    model.will("outcome", *(both := [held(written("Paid.", gold(1))) for _ in range(2)]))
    pair.rolls(WIN, WIN)
    await pair.say("ann", "I haggle")
    turn = asyncio.create_task(pair.say("bob", "I wheedle"))
    await until(lambda: len(model.asked("outcome")) == 2)
    for each in both:
        each.release.set()
    await turn

    assert "Gold: 12" in await pair.status()
    assert sorted("I haggle" in question(each) for each in model.asked("outcome")) == [False, True]


async def test_outcomes_written_side_by_side_make_one_stranger_and_not_two(pair, model):
    meets = checked(outcome("A knock.", do("create_npc", name="Pedlar", about="Soaked.")))
    model.rules(meets, meets)
    pair.rolls(WIN, WIN)
    await pair.say("ann", "I listen at the door")
    heard = await pair.say("bob", "I listen too")
    assert "only what was staked" not in heard
    assert (await pair.status()).text.count("Pedlar") == 1


async def test_a_large_round_shows_its_dice_before_any_of_its_outcomes(pair, model):
    others = ["cyd", "dee", "eve"]
    for who in others:
        await pair.say(who, "/join")
    model.rules(HAGGLE, *[{"kind": "attempt", "beat": [], "effects": [], "speak": []}] * 4)
    model.always["outcome"] = written("It is done.", gold(1))
    pair.rolls(WIN)
    for who in ["ann", "bob", *others]:
        await pair.say(who, "I pitch in")

    assert "This round is large" in model.shown("ruling")
    assert len(model.asked("outcome")) == 5
    assert "Gold: 15" in await pair.status()


async def test_a_keeper_who_approves_sees_every_outcome_before_the_dice(pair, model):
    await pair.say("ann", "/gm mode approve")
    model.rules(HAGGLE)
    await pair.say("bob", "I haggle")
    heard = await pair.say("ann", "/gm skip")
    await pair.engine.drain()

    asked = pair.heard.by_dm("ann")
    assert all(each in asked for each in ("He pays up.", "He cheats you.", "and grumbles."))
    assert not heard.of("roll")
    pair.rolls(LOSE)
    await pair.press("ann", asked.buttons[0], DM)
    await pair.engine.drain()
    assert len(model.asked("outcome")) == 3
    assert "He cheats you." in model.shown("narrator")


async def test_luck_is_spent_before_the_outcome_is_written(open_club, model):
    club = await open_club(model)
    for line in ("/rules coc7", ".st luck50 侦查20", "/newgame crypt"):
        await club.say("ann", line)
    model.rules(checked(outcome("A glint."), outcome("Only dust."), skill="spot_hidden"))
    club.rolls(27)
    offer = await club.say("ann", "I search")
    assert not model.asked("outcome")

    await club.press("ann", offer.button("7"))
    assert "A glint." in model.shown("narrator") and len(model.asked("outcome")) == 1


async def test_a_private_scenes_outcome_stays_in_it(pair, model):
    model.rules(checked(outcome("You palm the snuffbox.")))
    model.will("narrator", "The snuffbox is yours.")
    pair.rolls(WIN)
    heard = await pair.say("ann", "/whisper I steal something")
    assert "snuffbox" in heard.by_dm("ann") and not heard.in_chat().of("roll")
    assert "snuffbox" not in pair.heard.in_chat()


async def test_a_turn_settled_by_its_stakes_reads_in_chinese_and_can_be_undone(open_club, model):
    club = await open_club(model)
    await club.say("ann", "/newgame manor lang:zh")
    model.rules(checked(outcome(reveal("key"))))
    model.always["outcome"] = Fail()
    club.rolls(WIN)
    assert "事先定下的得失" in await club.say("ann", "我摸索墙壁")
    assert "成功了。" in model.shown("narrator")
    assert "silver key" in await club.status()

    await club.say("ann", "/undo")
    assert "silver key" not in await club.status()


async def test_a_model_that_writes_every_outcome_at_once_is_not_asked_again(club, model):
    model.will("ruling", json.dumps({"actions": [HAGGLE]}))
    club.rolls(MIXED)
    assert "10 → 11" in await club.say("ann", "I haggle")
    assert not model.asked("outcome")


@pytest.mark.parametrize(
    ("effect", "shown"),
    [
        (do("adjust", id="gold", by=2), "10 → 12"),
        (do("hint", id="key"), "The dust on one frame"),
        (do("reveal", id="dog", to=None), "tinker"),
        (do("add", variable="pack", value="candle"), "candle"),
    ],
)
async def test_effects_that_share_a_shape_in_the_schema_play_in_it(club, model, effect, shown):
    model.rules(attempt(effect))
    assert shown in await club.say("ann", "I rummage")
    assert len(model.asked("ruling")) == 1
    assert _fields_offered(model, effect["do"]) == [[*effect]]


async def test_an_npc_is_moved_in_the_shape_of_a_reveal(club, model):
    model.rules(attempt(errand := do("move_npc", id="grey", to="study")))
    await club.say("ann", "I send her away")
    await club.say("ann", "I wait")
    assert "grey (study" in model.asked("ruling")[-1].prompt
    assert _fields_offered(model, "move_npc") == [[*errand]]


def _fields_offered(model, name):
    outcome = model.asked("ruling")[0].schema["properties"]["actions"]["items"]["anyOf"][0]
    shapes = outcome["properties"]["effects"]["items"]["anyOf"]
    return [each["required"] for each in shapes if name in each["properties"]["do"]["enum"]]


async def test_a_turn_begins_as_the_last_one_did_until_the_latest_turns_are_cut_back(club, model):
    await club.wait_turns(1)
    model.rules(attempt(do("go", place="study"), do("create_npc", name="Pedlar")))
    await club.wait_turns(4)

    for role in ("ruling", "narrator"):
        *_, earlier, later = (each.body["messages"] for each in model.asked(role))
        assert len(earlier) > 6 and later[: len(earlier) - 1] == earlier[:-1]
    assert len({json.dumps(each.schema) for each in model.asked("ruling")}) == 1
