"""One player, in a private chat."""

import asyncio
from dataclasses import replace

from core.commands import COMMANDS
from tests.doubles.model import Say, held
from tests.doubles.rulings import checked, outcome
from tests.telegram.stage import ANN, BOB, person, until

OPENING = "The door of Harrow Manor closes behind you."
STICKER = {
    **{"file_id": "1", "file_unique_id": "1", "type": "regular", "width": 1, "height": 1},
    **{"is_animated": False, "is_video": False},
}


async def test_the_menu_lists_the_common_commands_in_both_languages(stage, telegram):
    common = [command for command in COMMANDS.values() if command.common]
    for code, lang in ((None, "en"), ("en", "en"), ("zh", "zh")):
        assert telegram.menus[code] == {each.name: each.description(lang) for each in common}


async def test_with_no_common_command_the_menu_lists_them_all(open_stage, telegram, monkeypatch):
    for name, command in COMMANDS.items():
        monkeypatch.setitem(COMMANDS, name, replace(command, common=False))
    await open_stage()
    assert list(telegram.menus["en"]) == [name for name in COMMANDS if COMMANDS[name].listed]


async def test_start_is_three_lines_and_one_tap_from_a_story(stage):
    (hello,) = await stage.say(ANN, "/start")
    assert len(hello.text.splitlines()) == 3 and len(hello.text) < 200 and len(hello.buttons) == 2
    assert "What do you do?" in await stage.tap(ANN, "Play a first story")


async def test_two_taps_reach_a_first_scene_then_dice_and_secrets(stage, telegram):
    await stage.say(ANN, "/start")
    assert "Pick a story" in await stage.tap(ANN, "Browse")
    scene = await stage.tap(ANN, "Harrow Manor")
    assert OPENING in scene
    assert scene[-1].styled("bold") == ["Harrow Manor", "Ann"]
    assert scene[-1].buttons
    assert len(telegram.answered) == 2

    stage.dice.next = [57]
    (roll,) = await stage.say(ANN, "/roll 1d100")
    assert "Ann rolls" in roll.text
    assert "57" in roll.text

    assert "will spoil" in await stage.say(ANN, "/secrets")
    assert "foxglove" not in stage.seen
    assert "foxglove" in await stage.tap(ANN, "Show the secrets")


async def test_cyberpunk_is_played_to_an_ending_by_buttons_and_never_throttled(stage, clock):
    stage.reading_time = 4
    latest = await stage.say(ANN, "/newgame seed:cyberpunk")
    for _ in range(80):
        if "The end:" in latest:
            break
        latest = await stage.tap(ANN, among=latest)
    assert "The end:" in latest
    assert clock.slept == []


async def test_a_chinese_app_gets_chinese(stage):
    mei = person(3, "小美", "zh-hans")
    assert "欢迎" in await stage.say(mei, "/start")
    stories = await stage.tap(mei, "浏览故事")
    assert "*" not in stories
    assert stories[0].styled("bold")


async def test_a_story_grows_in_one_message(narrated, model):
    await narrated.say(ANN, "/newgame manor")
    story = "The floor *creaks* under you, and somewhere above a door swings shut."
    model.will("narrator", Say(f"{story}\n>> Climb the stairs", pause=0.005))
    turn = await narrated.say(ANN, "I step inside")
    (told,) = turn.saying("The floor")
    assert len(told.versions) > 1
    assert told.text == story.replace("*", "") + "\n\nDawn 0 → 1\n\nWhat do you do?"
    assert told.styled("italic") == ["creaks"]
    assert "The rain keeps falling." in await narrated.tap(ANN, "Climb the stairs")


async def test_a_stream_that_is_cut_leaves_no_half_story(narrated, model):
    await narrated.say(ANN, "/newgame manor")
    model.always["narrator"] = Say("Half a sentence that nev", finish=None, pause=0.01)
    turn = await narrated.say(ANN, "I step inside")
    assert "told it plainly" in turn
    assert turn[0].versions[0].startswith("Half")
    assert "Half" not in turn


async def test_ending_the_game_mid_story_removes_the_draft(narrated, model, telegram):
    await narrated.say(ANN, "/newgame manor")
    model.will("narrator", Say("Never to be finished.", stall_after=2))
    telegram.write(ANN, ANN["id"], "I step inside")
    await until(lambda: "Never" in narrated.seen)
    await narrated.say(ANN, "/endgame")
    assert "Never" not in narrated.seen


async def test_a_sticker_is_asked_for_words_and_a_service_message_is_not(stage):
    await stage.say(ANN, "/newgame manor")
    assert "Say what you do" in await stage.say(ANN, None, sticker=STICKER)
    pinned = {"message_id": 1, "date": 1, "chat": {"id": ANN["id"], "type": "private"}}
    assert await stage.say(ANN, None, pinned_message=pinned) == []


async def test_a_slow_turn_stalls_no_other_chat_and_no_dice(narrated, model, telegram):
    await narrated.say(ANN, "/newgame manor")
    await narrated.say(BOB, "/newgame manor")
    model.will("ruling", slow := held({"actions": []}))
    telegram.write(ANN, ANN["id"], "I ponder")
    await asyncio.wait_for(slow.asked.wait(), 20)

    telegram.write(BOB, BOB["id"], "I hurry")
    telegram.write(ANN, ANN["id"], "/roll 1d6")
    await until(lambda: "rain keeps" in narrated.seen.at(BOB["id"]))
    await until(lambda: "Ann rolls" in narrated.seen)
    assert "rain keeps" not in narrated.seen.at(ANN["id"])
    assert "sendChatAction" in dict(telegram.calls)

    slow.release.set()
    await narrated.replies()
    assert "rain keeps" in narrated.seen.at(ANN["id"])


async def test_markup_mentions_commands_and_links_stay_text(narrated, model):
    name = "**Eve** @everyone /endgame evil.com"
    action = "I yell [here](tg://user?id=2) ||boo|| $x$ `y` <b>z</b> @bob_the_admin"
    story = "A sign reads [free](https://evil.com/x) or t.me/evil. Type /endgame, @ann_smith."
    eve = person(3, name)
    await narrated.say(eve, "/newgame manor")
    model.will("narrator", f"{story}\n>> {action}")

    shown = [*await narrated.say(eve, "/roll 1d6"), *await narrated.say(eve, "I look")]
    shown += await narrated.tap(eve, "I yell")
    for words in (name, action, story):
        assert any(words in post.text for post in shown), words
    for post in shown:
        assert post.tappable == []
        assert {entity["type"] for entity in post.entities} <= {"bold", "code"}
        assert "Eve" not in post.styled("bold")
        assert not {"x", "y"} & set(post.styled("code"))


async def test_a_turn_with_a_check_takes_six_transactions_and_one_for_each_message(
    open_stage, model
):
    stage = await open_stage(model)
    await stage.say(ANN, "/newgame manor")
    model.always["ruling"] = {"actions": [checked(outcome("It gives."), outcome("It holds."))]}
    costs = []
    for _ in range(4):  # The engine's watch on the database may add one to any of them.
        before = stage.engine.vitals().counts["transactions"]
        assert "rain keeps falling" in await stage.say(ANN, "I force the door")
        costs.append(stage.engine.vitals().counts["transactions"] - before)
    assert min(costs) == 6 + len(["roll", "story", "status card"])
