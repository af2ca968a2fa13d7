"""Session logs on Telegram."""

from tests.logs.reading import lines_of
from tests.telegram.stage import ANN, BOB, GROUP


async def exported(stage):
    (post,) = await stage.say(ANN, "/log export", GROUP)
    return lines_of(post.file[2])


async def test_a_log_follows_an_edit_that_comes_on_its_messages_heels(stage, telegram):
    assert "Privacy" not in await stage.say(ANN, ".log new", GROUP)
    update = telegram.write(BOB, GROUP, "I opne it")
    telegram.push(edited_message=update["message"] | {"text": "I open it", "edit_date": 2})
    assert not await stage.replies()
    telegram.redeliver(update)
    await stage.replies()

    assert await exported(stage) == ["<Bob> I open it"]
    polls = [fields for method, fields in telegram.calls if method == "getUpdates"]
    assert "edited_message" in polls[-1]["allowed_updates"]


async def test_in_privacy_mode_the_group_is_told_what_is_recorded(stage, telegram):
    telegram.groups[GROUP].bot_is_admin = False
    notice = (await stage.say(ANN, "/log start", GROUP))[-1]
    assert "being recorded" in notice.text and "make me an admin" in notice.text
    await stage.say(BOB, "Unheard", GROUP)
    assert not await stage.say(BOB, "I knock", GROUP, reply_to=notice)
    await stage.say(BOB, "/act I wait", GROUP)

    assert await exported(stage) == ["<Bob> I knock", "<Bob> I wait"]
