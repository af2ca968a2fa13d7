"""A fight, and each feature that was there before it."""

import asyncio

import pytest

from core.content import catalogues
from tests.conftest import OPEN_HOUSE
from tests.doubles.club import Heard
from tests.doubles.databases import stored
from tests.doubles.model import STORY, held
from tests.doubles.rulings import attempt, checked, do, go, outcome
from tests.fights.tables import SEEDS, attacks, numbers, story, table, values
from tests.logs.reading import file_in


async def against_a_zombie(club):
    """Ilvar is up, then Tor, then the zombie."""
    await club.say("ann", "/fight add zombie")
    club.rolls(20, 15, 1)
    await club.say("ann", "/fight start")
    return club


@pytest.fixture
async def pair(open_club, model):
    club = await story(await open_club(model, seeds=SEEDS), bob=True)
    await club.say("ann", "/save before")
    await club.say("ann", "/secrets")
    return await against_a_zombie(club)


@pytest.fixture
async def by_hand(open_club):
    """With no game, and Ann running it."""
    return await against_a_zombie(await table(await open_club(seeds=SEEDS), ann="cleric level:3"))


@pytest.fixture
def cold_start(monkeypatch):
    """Restarts a club as a new process would, with no catalogue read."""

    async def restart(club):
        await club.__aexit__()
        monkeypatch.setattr(catalogues, "_read", dict(catalogues._bundled).__getitem__)
        monkeypatch.setattr(catalogues, "_bundled", {})
        return await club.restart()

    return restart


async def settled(club, who, text):
    """With all that it sets going."""
    before = len(club.heard)
    await club.say(who, text, confirmed=True)
    await club.engine.drain()
    return Heard(club.heard[before:])


def is_closed(club):
    return club.heard.of("tracker")[-1].data["over"]


async def plays_on(club, who="ann"):
    """By the first button of the latest tracker."""
    club.rolls(2)
    return attacks(await club.press(who, club.heard.of("tracker")[-1].buttons[0]))


async def test_a_blow_is_undone_with_its_slot_and_the_old_buttons_are_dead(pair):
    await pair.say("ann", "/cast magic missile at zombie")
    tors = pair.heard.buttons[0]
    await pair.say("ann", "/undo")
    assert (await pair.press("bob", tors)).kinds == ["error"]
    assert (await numbers(pair, "ann"))["Zombie"]["hp"] == 22
    assert (await values(pair, "ann"))["slots_1"] == 2 and await plays_on(pair)


@pytest.mark.parametrize("away", ["/load before", "/newgame gatehouse", "/endgame"])
async def test_the_tracker_closes_when_the_fight_is_left_and_comes_back_with_it(
    pair, away, cold_start
):
    await pair.say("ann", "/save during")
    await settled(pair, "ann", away)
    assert is_closed(pair)
    await cold_start(pair)
    assert (await pair.say("ann", "/load during")).of("tracker")
    assert await plays_on(pair)


async def test_a_deleted_game_takes_its_tracker_with_it(pair):
    await pair.say("ann", "/endgame delete")
    await pair.press("ann", pair.heard.buttons[0])
    assert is_closed(pair)


async def test_telling_it_again_rolls_nothing(pair, model):
    await pair.press("ann", "Fire Bolt")
    heard = await pair.say("ann", "/retry")
    first, second = model.asked("narrator")
    assert not heard.of("roll") and "Ilvar casts Fire Bolt" in first.prompt
    assert "Ilvar casts Fire Bolt" in second.prompt and await plays_on(pair, "bob")


@pytest.mark.parametrize("typed", ["/x", "/gm mode manual", "/undo", "/gm handover bob"])
async def test_a_question_outlives_whatever_retires_its_buttons(pair, typed, cold_start):
    await pair.say("bob", "/pass")
    pair.rolls(2, 11)
    await pair.say("ann", "/attack zombie with quarterstaff")
    await pair.say("ann", "/gm narrate It lurches.")
    await cold_start(pair)
    await settled(pair, "ann", typed)
    assert "Zombie misses Ilvar" in await pair.press("ann", "Shield")


@pytest.mark.parametrize("role", ["ruling", "outcome", "narrator"])
async def test_a_crash_loses_no_blow_and_rolls_none_twice(pair, model, role, cold_start):
    stunt = checked(outcome("It burns.", do("foe", what="hurt", whom="Zombie")), skill="athletics")
    ruling = {"actions": [stunt]}
    waiting = held(STORY)
    model.always["ruling"] = ruling
    model.will(role, waiting)
    pair.rolls(20)
    before, acting = len(pair.heard), asyncio.create_task(pair.say("ann", "I kick the brazier"))
    await waiting.asked.wait()
    acting.cancel()
    await cold_start(pair)
    heard = Heard({each.id: each for each in pair.heard[before:]}.values())
    assert heard.text.count("Zombie takes") == 1 and len(heard.of("story")) == 1
    assert "**Tor**, your turn" in heard and await plays_on(pair, "bob")


async def test_the_wait_for_an_absent_player_runs_on_through_a_stop_and_a_restart(pair, cold_start):
    await pair.say("bob", "/attack zombie")
    await settled(pair, "bob", "/x")
    pair.skipped = 100
    pair.rolls(2, 2, 2)
    assert "Tor misses" in await cold_start(pair)


async def test_the_keeper_can_skip_whoever_is_up(pair):
    assert "Ilvar has not acted" in await pair.say("ann", "/gm skip")


async def test_a_keeper_who_approves_is_asked_only_about_words(pair, model):
    await pair.say("ann", "/gm mode approve")
    assert not (await pair.say("bob", "/attack zombie")).by_dm("ann").buttons
    pair.rolls(2, 2, 2)
    heard = await pair.press("ann", "Fire Bolt")
    assert len(attacks(heard)) == 3 and not heard.of("story")
    assert (await pair.press("ann", "Accept")).of("story") and await plays_on(pair)


async def test_code_takes_a_foes_turn_over_from_a_keeper(pair):
    await pair.say("ann", "/gm mode manual")
    for _ in ("Ilvar", "Tor"):
        await pair.say("ann", "/fight next")
    pair.rolls(2)
    assert "Zombie misses" in await pair.say("ann", "/gm mode auto") and await plays_on(pair)
    await pair.say("ann", "/gm mode manual")
    assert "no act to take back" in await pair.say("ann", "/fight undo")


async def test_a_fight_that_a_keeper_left_won_ends_when_code_takes_over(pair):
    await pair.say("ann", "/gm mode manual")
    await pair.say("ann", "/fight set zombie hp 0")
    assert "The fight is won" in await pair.say("ann", "/gm mode auto") and is_closed(pair)


async def test_nobody_is_played_for_while_the_game_is_paused(pair):
    await pair.say("bob", "/attack zombie")
    await pair.say("ann", "/gm pause")
    pair.skipped = 1000
    assert not await pair.restart() and "paused" in await pair.press("ann", "Fire Bolt")


async def test_a_blank_table_fights_by_hand_and_saves(dry_club):
    await table(dry_club)
    await dry_club.say("ann", "/newgame blank")
    for who in ("ann", "bob"):
        await dry_club.say(who, "/join")
    club = await against_a_zombie(dry_club)
    await club.say("ann", "/save start")
    await club.say("ann", "/apply damage 5 zombie")
    await club.say("ann", "/load start")
    assert "no act to take back" in await club.say("ann", "/fight undo")
    assert (await numbers(club, "ann"))["Zombie"]["hp"] == 22 and await plays_on(club)


@pytest.mark.parametrize(("who", "typed"), [("bob", "/leave"), ("ann", "/gm remove bob")])
async def test_nobody_waits_for_a_player_who_has_gone(pair, who, typed):
    await pair.press("ann", "Fire Bolt")
    pair.rolls(2, 2)
    assert "Tor misses" in await settled(pair, who, typed) and await plays_on(pair)


async def test_whoever_goes_away_is_not_promised_safety(pair):
    assert "Code plays their character" in await pair.say("bob", "/away")


async def test_a_character_is_swapped_or_led_off_only_once_it_has_fallen(pair):
    for who, typed in (("bob", "/character new Zed class:rogue"), ("ann", "/gm split bob")):
        assert "in the middle of a fight" in (await pair.say(who, typed)).of("error")
    await pair.say("ann", "/apply damage 99 Tor")
    await pair.say("bob", "/character new Zed class:rogue level:1")
    pair.rolls(10)
    assert "Zed will act" in await pair.say("bob", "/attack zombie")


async def test_a_newcomer_rolls_initiative_and_waits_for_their_turn(pair):
    heard = await pair.say("cat", "/attack zombie")
    assert "cat: initiative" in heard and not attacks(heard) and await plays_on(pair)


async def test_a_whisper_costs_no_turn_and_shows_the_chat_nothing(pair):
    assert not (await pair.say("ann", "/whisper I pocket the key")).in_chat()
    assert await plays_on(pair)


async def test_those_who_have_gone_elsewhere_play_on_and_stay_out_of_it(open_club, model):
    club = await story(await open_club(model, seeds=SEEDS), bob=True)
    await club.say("ann", "/gm set cleared true")
    model.rules(attempt(go("yard", who=["pc2"])))
    await club.say("bob", "I slip into the yard")
    model.rules(attempt(do("fight", against="zombie")))
    club.rolls(20, 1)
    heard = await club.say("ann", "I open the grave")
    assert "Tor" not in heard.of("tracker")
    assert "elsewhere" in await club.say("bob", "/attack zombie with longsword")
    assert (await club.say("bob", "I search the straw")).of("story")
    assert await plays_on(club)


async def test_it_goes_on_in_another_language(pair):
    await pair.say("ann", "/language zh")
    assert "火焰箭" in (await pair.press("ann", "Fire Bolt")).of("roll")


async def test_a_game_ends_the_tables_own_fight_and_what_it_did_to_them(by_hand):
    await by_hand.say("ann", "/fight effect Ilvar paralyzed for 2 rounds")
    await by_hand.say("ann", "/newgame gatehouse")
    assert is_closed(by_hand) and not (await values(by_hand, "ann")).get("paralyzed")
    await by_hand.say("ann", "/endgame")
    assert "No fight is on" in await by_hand.say("ann", "/fight")


async def test_a_character_that_is_put_down_leaves_the_fight_and_its_conditions(by_hand):
    await by_hand.say("ann", "/fight effect Tor restrained")
    await by_hand.say("bob", "/character new Zed class:rogue level:1")
    assert "Tor" not in await numbers(by_hand, "ann") and await plays_on(by_hand)
    await by_hand.say("bob", "/character use Tor")
    sheet = await by_hand.say("bob", "/sheet")
    assert "Tor" in sheet and "Restrained" not in sheet


async def test_the_turn_of_a_deleted_character_passes_on(by_hand):
    await by_hand.say("ann", "/character delete Ilvar")
    await by_hand.press("ann", "Delete")
    assert "**Tor**" in (await by_hand.say("bob", "/fight")).of("tracker")
    assert await plays_on(by_hand, "bob")


@pytest.mark.parametrize("typed", ["/endgame", "/campaign next gatehouse"])
async def test_no_condition_of_a_fight_follows_a_character_out_of_its_game(pair, typed):
    await pair.say("ann", "/fight effect Tor poisoned for 3 rounds")
    assert (await values(pair, "bob"))["poisoned"]
    await settled(pair, "ann", typed)
    sheet = await pair.say("bob", "/sheet")
    assert "Tor" in sheet and "Poisoned" not in sheet and is_closed(pair)


async def test_aid_ends_with_a_long_rest_in_any_chat_and_only_once(by_hand):
    await by_hand.say("ann", "/cast aid at Tor")
    await by_hand.say("ann", "/fight end")
    assert "17/17" in await by_hand.say("bob", "/sheet")
    for typed in ("/rules dnd5e", "/character use Tor", "/rest long"):
        await by_hand.say("bob", typed, "yard")
    assert "12/12" in await by_hand.say("bob", "/sheet")
    await by_hand.say("bob", "/rest long me")
    assert "12/12" in await by_hand.say("bob", "/sheet")


async def test_a_log_has_the_blows_and_none_of_the_foes_numbers(by_hand):
    await by_hand.say("ann", "/log start")
    await by_hand.say("ann", "/apply damage 5 zombie")
    assert "17/22" in (await by_hand.say("ann", "/fight")).by_dm("ann")
    log = file_in(await by_hand.say("bob", "/log export")).data.decode()
    assert "Zombie takes 5" in log and "17/22" not in log


async def test_the_exported_story_has_the_blows(pair):
    await plays_on(pair)
    assert "Ilvar misses Zombie" in file_in(await pair.say("bob", "/export")).data.decode()


@pytest.mark.parametrize("in_a_game", [True, False])
async def test_whoever_is_forgotten_leaves_no_name_and_the_fight_goes_on(open_club, in_a_game):
    club = await open_club(seeds=SEEDS)
    await club.say("ann", "/newgame gatehouse" if in_a_game else "/rules dnd5e")
    await club.say("ann", "/character new Ilvar class:cleric level:1")
    await club.say("bobbin", "/character new Torvald class:fighter level:1")
    await club.say("ann", "/log start")
    await against_a_zombie(club)
    await club.say("bobbin", "/attack zombie")
    await club.press("ann", "More")
    assert "→ Torvald" in await club.press("ann", "Cure Wounds")
    await club.say("bobbin", "/forgetme")
    await club.press("bobbin", "Forget me")
    await club.engine.drain()
    left = await stored(club.settings.database_url, rows_only=True)
    assert b"torvald" not in left and b"bobbin" not in left
    assert "error" not in (await club.say("ann", "/fight next")).kinds


async def test_a_name_is_only_text_and_passes_the_word_filter(open_club):
    club = await table(await open_club(blocked_words=["grognard"]))
    await club.say("ann", "/fight add rat named @everyone **grognard**")
    club.rolls(20, 15, 1)
    await club.say("ann", "/fight start")
    club.rolls(2)
    await club.press("ann", "Fire Bolt")
    assert "grognard" not in club.heard and r"\*\*" in club.heard.of("roll")[-1].text
    assert not any("@everyone" in each.text for each in club.heard)


@pytest.mark.parametrize("in_a_game", [True, False])
async def test_a_press_every_four_seconds_is_never_too_fast(open_club, model, in_a_game):
    club = await open_club(model, seeds=SEEDS, access={"allow": OPEN_HOUSE["allow"]})
    await (story if in_a_game else table)(club, ann="fighter level:3")
    await club.say("ann", "/fight add post hp 9999 attack -20 damage 1")
    await club.say("ann", "/fight start")
    for _ in range(60):
        club.skipped += 4
        buttons = club.heard.of("tracker")[-1].buttons
        assert "error" not in (await club.press("ann", buttons[0 if in_a_game else -1])).kinds


@pytest.mark.parametrize("numbers", ["damage 999d999", "damage 1d6+99999", "attack 9999"])
async def test_a_number_that_would_jam_the_fight_is_refused(by_hand, numbers):
    assert (await by_hand.say("ann", f"/fight add imp hp 9 {numbers}")).kinds == ["error"]


async def test_the_odds_of_a_horde_are_given_up_on(by_hand, monkeypatch):
    monkeypatch.setattr("core.commands.fights.odds._SECONDS", 0.05)
    assert "too large" in await by_hand.say("ann", "/odds fight ancient red dragon 20, lich 15")
