"""Features that each work alone, used together."""

import asyncio
from pathlib import Path

import pytest

from core.content.library import Library
from core.messages import Chat, Input, Outage, Person
from core.roles.preparing import needs_preparing
from tests.doubles.club import DM
from tests.doubles.databases import stored
from tests.doubles.model import Fail, held
from tests.doubles.rulings import attempt, do, talk

BUNDLED = Path(__file__).parents[2] / "seeds"
MANOR_TELLS = {"listed": [{"text": f"秘密{n}", "tells": [t]} for n, t in enumerate("钥毒债犬")]}
DAY = 24 * 3600


def in_other_words(lang):
    """A secret of `cyberpunk` that a new game can show no sign of, and a tell of it."""
    seed = Library().read("cyberpunk", lang)
    secret = [each for each in seed.secrets.values() if each.tells and not each.sealed][-1]
    return secret.text, secret.tells[0].replace("+", " ")


@pytest.mark.parametrize(
    ("began", "now", "leaked"), [("en", "zh", "zh"), ("zh", "en", "en"), ("en", "en", "zh")]
)
async def test_the_screen_knows_every_translation(open_club, model, began, now, leaked):
    club = await open_club(model)
    await club.say("ann", f"/newgame cyberpunk lang:{began}")
    await club.say("ann", f"/language {now}")
    text, tell = in_other_words(leaked)
    model.always["ruling"] = {"actions": [attempt(text, f"{tell}!", "Rain falls.")]}
    await club.say("ann", "I wait")

    assert "Rain falls" in model.shown("narrator")
    assert text not in model.shown("narrator")
    assert f"{tell}!" not in model.shown("narrator")
    assert not model.asked("preparation")


@pytest.mark.parametrize("name", [file.stem[:-3] for file in sorted(BUNDLED.glob("*.zh.md"))])
def test_a_bundled_seed_needs_no_model_to_be_screened_in_either_language(name):
    for read_in in ("en", "zh"):
        seed = Library().read_for_play(name, read_in)
        assert not needs_preparing(seed, "en")
        assert not needs_preparing(seed, "zh")


@pytest.mark.parametrize("typed", [["/newgame manor", "/language zh"], ["/newgame manor lang:zh"]])
async def test_tells_are_prepared_for_a_language_that_the_seed_lacks(open_club, model, typed):
    club = await open_club(model)
    model.will("preparation", MANOR_TELLS)
    for line in typed:
        await club.say("ann", line)
    model.always["ruling"] = {"actions": [attempt("茶里有毒。", "雨还在下。")]}
    await club.say("ann", "我等着")

    assert "雨还在下" in model.shown("narrator")
    assert "茶里有毒" not in model.shown("narrator")
    assert "grandson" not in model.shown("preparation")  # It is sealed.
    assert not club.heard.by_dm("ann")
    await club.say("bob", "/newgame manor lang:zh", "other")
    assert len(model.asked("preparation")) == 1


@pytest.mark.parametrize(
    "answer",
    [Fail(400), {}, {"listed": MANOR_TELLS["listed"][:1]}, {"listed": [{"tells": ["key"]}] * 4}],
)
async def test_the_keeper_is_told_once_if_that_fails_and_can_try_again(club, model, answer):
    model.always["preparation"] = answer
    assert "/\u2060language zh" not in (heard := await club.say("ann", "/language zh")).in_chat()
    assert "/language zh" in heard.by_dm("ann")
    played = await club.say("ann", "我等着")
    assert played.of("story") and not played.by_dm("ann")

    model.always["preparation"] = MANOR_TELLS
    assert not (await club.say("ann", "/language zh")).by_dm("ann")
    model.always["ruling"] = {"actions": [attempt("茶里有毒。")]}
    await club.say("ann", "我喝茶")
    assert "茶里有毒" not in model.shown("narrator")


async def stop_a_scene(club, model):
    model.rules(attempt("The pit is full of spiders."))
    model.will("narrator", grim := held("Spiders pour out."))
    turn = asyncio.create_task(club.say("ann", "I open the pit"))
    await grim.asked.wait()
    await club.say("ann", "/x")
    await turn
    model.requests.clear()
    model.always["narrator"] = lambda asked: "Spiders!" if "spiders" in asked.prompt else "Rain."


@pytest.mark.parametrize(
    "then",
    [
        ["I walk on", "/undo"],
        ["/save here", "I walk on", "/load here"],
        ["/endgame", "/undo"],
        ["/retry"],
    ],
)
async def test_nothing_retells_a_stopped_scene(club, model, then):
    await stop_a_scene(club, model)
    for line in then:
        await club.say("ann", line)
    await club.restart()
    assert "Spiders" not in club.heard
    assert "Turn 1" in await club.status()


async def test_a_stopped_scene_stays_so_in_an_exported_game(club, model):
    await stop_a_scene(club, model)
    await club.say("ann", "I walk on")
    (file,) = (each.file for each in await club.say("ann", "/export game") if each.file)
    await club.say("ann", "/import", "elsewhere", file=file)
    assert "rewinds" in await club.say("ann", "/undo", "elsewhere")
    assert "not told again" in await club.say("ann", "/retry", "elsewhere")
    assert "Spiders" not in club.heard


async def test_a_scene_stopped_just_after_its_telling_is_not_shown_again(club, model):
    model.will("narrator", "Spiders pour out.")
    await club.say("ann", "I open the pit")
    await club.say("ann", "/x")
    club.heard.clear()
    for line in ("/retry", "/recap", "I walk on", "/recap", "/undo"):
        await club.say("ann", line)
    assert "Spiders" not in club.heard


async def test_a_stopped_story_that_had_not_yet_been_delivered_never_is(club, model):
    club.faults = [Outage(retry_after=3600)]
    model.will("narrator", "Spiders pour out.")
    await club.say("ann", "I open the pit")
    await club.say("ann", "/x")
    heard = await club.restart()
    assert "stopped this scene" in heard
    assert "Spiders" not in heard


async def test_a_scene_that_a_rewind_cut_short_is_told_when_one_returns_to_it(club, model):
    model.will("narrator", slow := held("Never."), "At last.")
    turn = asyncio.create_task(club.say("ann", "I wait"))
    await slow.asked.wait()
    for line in ("/save midway", "/undo"):
        await club.say("ann", line)
    await turn
    assert (await club.say("ann", "/load midway")).of("story").text == "At last."


@pytest.mark.parametrize("back", ["/undo", "/load before"])
async def test_no_rewind_changes_the_language(club, model, back):
    await club.say("ann", "/save before")
    await club.say("ann", "I wait")
    await club.say("ann", "/language zh")
    await club.say("ann", back)
    model.requests.clear()

    assert "回合" in await club.status()
    assert "接下来怎么做" in await club.say("ann", "I wait")
    assert "Simplified Chinese" in model.shown("narrator")


async def test_with_no_model_the_buttons_follow_the_language(dry_club):
    await dry_club.say("ann", "/newgame manor")
    await dry_club.say("ann", "Go to the study")
    await dry_club.say("ann", "/language zh")
    heard = await dry_club.say("ann", "/undo")
    assert not any("Go to" in button.label for button in heard.buttons)
    assert "Ledgers" in await dry_club.press("ann", "前往")


async def test_an_earlier_game_and_an_export_come_back_in_their_own_language(club):
    await club.say("ann", "/language zh")
    await club.say("ann", "/save first")
    (file,) = (each.file for each in await club.say("ann", "/export game") if each.file)
    await club.say("ann", "/newgame crypt lang:en", confirmed=True)
    await club.say("ann", "/load first")
    await club.say("ann", "/import", "elsewhere", file=file)
    assert "回合" in await club.status()
    assert "回合" in await club.status(chat="elsewhere")


async def test_a_save_loads_after_a_later_game_is_deleted(club):
    await club.say("ann", "I wait")
    for line in ("/save first", "/endgame", "/newgame crypt", "/endgame delete"):
        await club.say("ann", line)
    await club.press("ann", "Delete it")
    assert "Loaded" in await club.say("ann", "/load first")
    assert (await club.say("ann", "I wait")).of("story")
    assert "Turn 2" in await club.status()


async def test_an_initiative_order_ends_with_its_game_and_returns_with_it(club):
    for line in ("/init add basilisk", "/save fight", "/endgame"):
        await club.say("ann", line)
    assert "basilisk" not in await club.say("ann", "/init")
    await club.say("ann", "/init add sparring partner")
    await club.say("ann", "/newgame crypt")
    assert not any(name in club.heard[-1].text for name in ("basilisk", "sparring"))
    shown = await club.say("ann", "/init")
    assert "basilisk" not in shown and "sparring" not in shown

    await club.say("ann", "/load fight")
    assert "basilisk" in await club.say("ann", "/init")


async def test_no_luck_is_spent_on_a_roll_of_a_game_that_has_ended(dry_club):
    await dry_club.say("ann", "/newgame vestry")
    dry_club.rolls(55)
    assert (await dry_club.say("ann", "/check listen")).buttons
    await dry_club.say("ann", "/endgame")
    await dry_club.say("ann", "/sheet luck 50")
    assert (await dry_club.say("ann", "/retake luck")).kinds == ["error"]


async def test_narration_spends_no_clock(open_club, model):
    club = await open_club(model)
    await club.say("ann", "/newgame under-throne")
    before = (await club.status())[0].card
    await club.say("ann", "/gm mode manual")
    for n in range(40):
        await club.say("ann", f"/gm narrate The torch gutters, {n}.")
    assert (await club.status())[0].card.fields == before.fields

    await club.say("ann", "/gm mode auto")
    heard = await club.say("ann", "I wait")
    assert heard.of("story") and not heard.of("ending")
    assert "gutters, 39" in model.shown("ruling")


async def test_narration_runs_no_countdown_down_and_is_undone_like_a_turn(club, model):
    model.rules(attempt(do("countdown", name="Fuse", turns=2, then="It blows.")))
    await club.say("ann", "I light it")
    for _ in range(3):
        await club.say("ann", "/gm narrate It hisses.")
    assert "Fuse: 2/2" in await club.status()
    assert "It blows" not in model.shown("narrator")
    assert "turn 3" in await club.say("ann", "/undo")


async def test_loading_an_earlier_game_rewinds_nobodys_role(club):
    for who in ("bob", "cat"):
        await club.say(who, "/join")
    await club.say("ann", "/secrets")
    await club.say("ann", "/save first")
    await club.say("ann", "/newgame crypt", confirmed=True)
    for who in ("bob", "cat"):
        await club.say(who, "/join")
    await club.say("ann", "/gm handover bob")
    await club.say("bob", "/gm remove cat")

    assert "bob is now the keeper" in await club.say("bob", "/load first")
    assert (await club.say("ann", "/secrets")).kinds == ["error"]
    assert "has looked" in await club.say("bob", "/secrets")
    assert "removed" in await club.say("cat", "/join")


@pytest.mark.parametrize(
    ("who", "chat", "text", "addressed"),
    [
        ("ann", "table", "// my quokka is ill", False),
        ("ann", "table", "ooc my quokka is ill", True),
        ("bob", "table", "my quokka is ill", False),
        ("bob", "no game here", "my quokka is ill", False),
    ],
)
async def test_table_talk_is_never_stored(club, database, who, chat, text, addressed):
    sender, where = Person(platform="club", id=who, name=who), Chat(platform="club", id=chat)
    talk = Input(id="talk", chat=where, sender=sender, text=text, addressed=addressed)
    await club.engine.accept(talk)
    assert b"quokka" not in await stored(database)
    await club.engine.handle(talk)
    assert b"quokka" not in await stored(database)


async def test_an_overheard_action_is_stored_before_it_is_handled(club):
    sender, where = Person(platform="club", id="ann", name="ann"), Chat(platform="club", id="table")
    await club.engine.accept(Input(id="a", chat=where, sender=sender, text="Go", addressed=False))
    assert (await club.restart()).of("story")


async def test_dead_buttons_expire_with_their_words_and_live_ones_stay(club, model, database):
    model.will("ruling", Fail(401))
    assert (await club.say("ann", "I feed the quokka", id="feeding")).kinds == ["error"]
    model.rules(talk(grey="Nods"))
    await club.say("ann", "Good evening")
    live = club.heard.button("Search")
    assert b"quokka" in await stored(database, rows_only=True)

    club.skipped = 91 * DAY
    await club.say("ann", "/help")
    assert b"quokka" not in await stored(database, rows_only=True)
    assert "moment that has passed" in await club.press("ann", "Try again")
    assert not await club.say("ann", "I feed the quokka", id="feeding")
    assert (await club.press("ann", live)).of("story")


async def test_a_long_game_does_not_pile_up_buttons(club, database):
    await club.wait_turns(4)
    assert (await stored(database, rows_only=True)).count(b'"label":"listen"') == 2


async def test_a_private_commands_answer_never_reaches_the_chat(club):
    for line in ("/secrets", "/gm", "/gm mind grey", "/keeper Who did it?", "/share"):
        heard = await club.say("ann", line)
        assert heard.by_dm("ann")
        assert all("has looked" in output.text for output in heard.in_chat())
    assert not (await club.say("ann", "/status", DM)).in_chat()


async def test_a_stopped_scene_reaches_no_prompt_summary_button_or_export(club, model):
    model.rules(attempt("Spiders pour out."))
    model.will("narrator", "Spiders pour out.\n>> Eat the Spiders")
    await club.say("ann", "I open the pit")
    await club.say("ann", "/x")
    model.requests.clear()

    assert "Spiders" not in await club.say("ann", "/recap")
    await club.say("ann", "/ask what was in the pit?")
    await club.wait_turns(10)
    assert model.asked("scribe")
    assert "Spiders" not in model.shown("guide", "narrator", "scribe", "ruling")
    assert b"Spiders" not in (await club.say("ann", "/export"))[0].file.data


async def test_x_takes_out_the_latest_scene_that_its_sender_could_read(club, model):
    await club.say("bob", "/join")
    model.will("narrator", "Spiders pour out.", "You pocket the ring.")
    await club.say("ann", "I open the pit")
    await club.say("bob", "/whisper I steal")
    await club.say("ann", "/x")
    assert "Spiders" not in await club.say("ann", "/recap")
    assert "pocket the ring" in await club.say("bob", "/recap", DM)


async def test_x_at_an_action_leaves_the_scene_before_it_alone(club, model):
    model.will("narrator", "A harmless picnic.")
    await club.say("ann", "I sit down")
    model.will("ruling", slow := held({"actions": []}))
    turn = asyncio.create_task(club.say("ann", "I do something vile"))
    await slow.asked.wait()
    await club.say("ann", "/x")
    await turn
    assert "picnic" in await club.say("ann", "/recap")


async def test_x_on_the_last_turn_still_ends_the_story(club, model):
    await club.say("ann", "/gm set dawn 19")
    await stop_a_scene(club, model)
    assert "The constable arrives" in club.heard.of("ending")
    assert "This story is over" in await club.say("ann", "I wait")


async def test_an_ending_that_was_never_told_can_be_loaded_and_approved(club):
    for line in ("/gm set dawn 19", "/gm mode approve", "I wait", "/gm accept", "/save end"):
        await club.say("ann", line)
    await club.say("ann", "/undo")
    await club.say("ann", "/load end")
    assert (await club.press("ann", "Accept", DM)).of("ending")


async def test_a_message_withdrawn_in_flight_takes_no_other_with_it(club):
    send, flying, release = club.send, asyncio.Event(), asyncio.Event()

    async def slow_story(output):
        if output.kind == "story":
            flying.set()
            await release.wait()
        await send(output)

    club.send = slow_story
    turn = asyncio.create_task(club.say("ann", "I wait"))
    await flying.wait()
    undo = asyncio.create_task(club.say("ann", "/undo"))
    await club.say("bob", "/roll 1d6", "dice")  # Meanwhile the undo commits.
    release.set()
    await asyncio.gather(turn, undo)
    assert "rewinds" in club.heard


async def test_a_roll_does_not_wait_for_someone_elses_dm(club):
    send, flying, release = club.send, asyncio.Event(), asyncio.Event()

    async def slow_dms(output):
        if output.kind == "story" and output.to.private:
            flying.set()
            await release.wait()
        await send(output)

    club.send = slow_dms
    await club.say("bob", "/join")
    whisper = asyncio.create_task(club.say("bob", "/whisper I peek", DM))
    await flying.wait()
    assert (await club.say("ann", "/roll 1d6")).kinds == ["roll"]
    release.set()
    assert (await whisper).by_dm("bob").of("story")


async def test_a_whisper_that_waited_for_a_preparation_is_typed_by_dm(club, model):
    await club.say("bob", "/join")
    model.will("preparation", slow := held(MANOR_TELLS))
    switch = asyncio.create_task(club.say("ann", "/language zh"))
    await slow.asked.wait()
    whisper = asyncio.create_task(club.say("bob", "/whisper 我偷看"))
    await asyncio.create_task(club.say("ann", "/roll 1d6"))  # By then the whisper is stored.
    club.typing_in.clear()
    slow.release.set()
    await asyncio.gather(switch, whisper)
    assert [chat.id for chat in club.typing_in] == ["bob"]


async def test_the_last_games_keeper_can_load_an_earlier_one_between_games(club):
    for line in ("/save first", "/endgame"):
        await club.say("ann", line)
    for line in ("/newgame crypt", "/endgame"):
        await club.say("bob", line)
    assert (await club.say("cat", "/load first")).kinds == ["error"]
    assert "bob is now the keeper" in await club.say("bob", "/load first")
