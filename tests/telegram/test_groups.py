"""Groups, forum topics and privacy mode."""

import pytest

from tests.doubles.telegram import Group
from tests.telegram.stage import ANN, BOB, GROUP, until

STORY = "The rain keeps falling."
PRIVACY = "Privacy mode is on"
ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
AS_THE_GROUP = {"id": GROUP, "type": "supergroup"}


async def test_the_keepers_secrets_wait_for_the_deep_link_and_never_reach_the_group(stage):
    await stage.say(ANN, "/newgame@tale_bot seed:manor", GROUP)
    asked = await stage.say(ANN, "/secrets", GROUP)
    assert "looked behind the screen" in asked
    assert "press Start" in asked
    assert asked.button("Open the DM")[1]["url"] == "https://t.me/tale_bot?start=dm"
    assert stage.seen.at(ANN["id"]) == []

    opened = (await stage.say(ANN, "/start dm")).at(ANN["id"])
    assert "Your DMs are open" in opened
    assert len(opened.saying("foxglove")) == 1

    assert "Only this game's keeper" in await stage.say(BOB, "/secrets", GROUP)
    assert "foxglove" not in stage.seen.at(GROUP)


async def test_the_keeper_talks_with_the_referee_by_dm(narrated, model):
    await narrated.say(ANN, "/newgame manor", GROUP)
    await narrated.say(ANN, "/secrets")
    model.will("consult", "It was the foxglove.")
    (answer,) = await narrated.say(ANN, "What killed him?")
    assert (answer.chat, answer.text) == (ANN["id"], "It was the foxglove.")


async def test_a_keeper_who_blocked_the_bot_gets_the_secrets_after_unblocking(stage, telegram):
    await stage.say(ANN, "/start")
    await stage.say(ANN, "/newgame manor", GROUP)
    telegram.blocked_by.add(ANN["id"])
    assert "unblock me" in await stage.say(ANN, "/secrets", GROUP)
    telegram.blocked_by.clear()
    assert "foxglove" in (await stage.say(ANN, "/start")).at(ANN["id"])


async def test_the_link_that_adds_the_bot_to_a_group_offers_the_stories(stage):
    assert "Welcome" in await stage.say(ANN, "/start@tale_bot play", GROUP)


async def test_each_topic_is_a_table(stage):
    started = await stage.say(ANN, "/newgame manor", GROUP, topic=7)
    assert started == started.at(GROUP, 7) != []
    assert "No story is running" in (await stage.say(ANN, "/status", GROUP, topic=8)).at(GROUP, 8)
    assert "No story is running" in (await stage.say(ANN, "/status", GROUP)).at(GROUP)
    assert await stage.say(BOB, "just chatting", GROUP, topic=8) == []

    turn = await stage.tap(ANN, "Search the hall")
    assert turn == turn.at(GROUP, 7) != []


async def test_under_privacy_mode_the_group_is_told_once_how_to_act(narrated, model, telegram):
    telegram.groups[GROUP].bot_is_admin = False
    assert "/setprivacy" in narrated.announced[1]
    opening = await narrated.say(ANN, "/newgame manor", GROUP)
    assert PRIVACY in opening
    assert opening[-1].buttons

    assert await narrated.say(ANN, "I am not heard", GROUP) == []
    assert STORY in (await narrated.say(ANN, "I knock", GROUP, reply_to=opening[-1])).at(GROUP)
    assert STORY in await narrated.say(ANN, "/act@tale_bot I wait", GROUP)
    await narrated.say(ANN, "/roll 1d6", GROUP, topic=7)
    assert len(narrated.seen.saying(PRIVACY)) == 1


@pytest.mark.parametrize(("privacy", "admin"), [(True, True), (False, False)])
async def test_a_bot_that_hears_everything_says_nothing_of_privacy(
    open_stage, telegram, privacy, admin
):
    telegram.privacy, telegram.groups[GROUP].bot_is_admin = privacy, admin
    stage = await open_stage()
    await stage.say(ANN, "/newgame manor", GROUP)
    assert await stage.say(ANN, "search", GROUP)
    assert PRIVACY not in stage.seen
    assert len(stage.announced) == 1 + privacy


async def test_only_what_is_meant_for_the_bot_is_answered(stage):
    for overheard in ("hello", "/weather", "/roll@other_bot 1d6", "hi @tale_bot_fan", "@bob"):
        assert await stage.say(ANN, overheard, GROUP) == []
    assert "no command called weather" in await stage.say(ANN, "/weather@tale_bot", GROUP)
    assert "Ann rolls" in await stage.say(ANN, "/roll@Tale_Bot 1d6", GROUP)
    assert "Ann rolls" in (roll := await stage.say(ANN, "@tale_bot /roll 1d6", GROUP))
    assert "No story is running" in await stage.say(ANN, "你好@tale_bot在吗", GROUP)
    assert "No story is running" in await stage.say(ANN, "hello", GROUP, reply_to=roll[0])


async def test_a_mention_is_no_part_of_the_action(narrated, model):
    await narrated.say(ANN, "/newgame manor", GROUP)
    await narrated.say(ANN, "@tale_bot, I light the lamp", GROUP)
    assert "I light the lamp" in model.shown("ruling")
    assert "tale_bot" not in model.shown("ruling")


async def test_other_bots_and_channels_are_ignored(stage, telegram):
    channel = {"id": -5, "type": "channel"}
    telegram.write({"id": 9, "is_bot": True, "first_name": "Rival"}, GROUP, "/roll 1d6")
    telegram.write(ANONYMOUS, GROUP, "/roll 1d6", sender_chat=channel, is_automatic_forward=True)
    telegram.write(ANONYMOUS, GROUP, "just chatting", sender_chat=AS_THE_GROUP)
    telegram.push(channel_post={"message_id": 1, "date": 1, "chat": channel, "text": "/roll 1d6"})
    await stage.say(ANN, "/roll 1d6", GROUP)
    assert [post.text[:9] for post in stage.seen] == ["Ann rolls"]


async def test_an_anonymous_admin_is_told_why_they_cannot_play(stage, telegram):
    telegram.write(ANONYMOUS, GROUP, "/newgame manor", sender_chat=AS_THE_GROUP)
    await until(lambda: "Remain Anonymous" in stage.seen)
    assert "No story is running" in await stage.say(ANN, "/status", GROUP)


async def test_a_reply_follows_a_group_that_became_a_supergroup(stage, telegram):
    telegram.groups |= {-5: Group(moved_to=-1005), -1005: Group(bot_is_admin=True)}
    assert "Harrow Manor" in (await stage.say(ANN, "/newgame manor", -5)).at(-1005)
    tried = [fields["chat_id"] for method, fields in telegram.calls if method == "sendMessage"]
    assert tried.count("-5") == 1


async def test_a_game_carries_on_in_the_supergroup_across_a_restart(stage, telegram):
    telegram.groups[-5] = Group(bot_is_admin=True)
    await stage.say(ANN, "/newgame manor", -5)
    telegram.upgrade(ANN, -5, -1005)
    await stage.replies()
    await stage.restart()
    before = len(telegram.calls)

    # Its first message has the number that `/newgame` had in the old chat.
    assert "Ledgers" in (await stage.say(ANN, "Go to the study", -1005)).at(-1005)
    assert "Cold flagstones" in (await stage.tap(ANN, "hall", stage.seen.at(-1005))).at(-1005)

    assert "-5" not in [fields.get("chat_id") for _, fields in telegram.calls[before:]]
    (card,) = [post for post in stage.seen.at(-1005) if post.pinned]
    assert "Turn 2" in card.text


async def test_a_deleted_topics_messages_are_dropped_without_a_traceback(stage, caplog):
    assert await stage.say(ANN, "/roll 1d6", GROUP, topic=99) == []
    assert "has been deleted" in caplog.text and "Traceback" not in caplog.text


async def test_replies_wait_for_a_closed_topic_to_reopen(stage, telegram):
    telegram.groups[GROUP].closed_topics.add(7)
    assert await stage.say(ANN, "/roll 1d6", GROUP, topic=7) == []
    telegram.groups[GROUP].closed_topics.clear()
    assert len(await stage.say(ANN, "/roll 1d8", GROUP, topic=7)) == 2
