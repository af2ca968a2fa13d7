"""Games in channels, threads and DMs."""

import asyncio

import discord
from simcord.enums import MessageType

from tests.discord.server import buttons_of
from tests.doubles.model import held


async def test_cyberpunk_is_played_to_an_ending_by_buttons_alone(dry_server):
    server, ann = dry_server, dry_server.ann
    started = await ann.slash(server.table, "newgame", seed="cyberpunk")
    assert started.response.content and not started.response.ephemeral
    assert "Rules-only mode" in server.seen()

    for _ in range(80):
        if "The end:" in (seen := server.seen()):
            break
        latest = seen.offer
        await ann.click(latest, custom_id=buttons_of(latest)[0].custom_id)

    assert "The end:" in server.seen()


async def test_turns_are_played_by_typing_by_command_and_by_button(server, model):
    model.will("narrator", "A board creaks.\n>> Lift the board", "It is dusty.", "Nobody answers.")

    await server.ann.send(server.table, "I pace the hall")
    await server.press(server.ann, "Lift the board")
    acted = await server.ann.slash(server.table, "act", text="I call out")

    assert acted.response.content == "▸ **ann**: I call out"
    told = server.seen().text
    assert told.index("A board creaks.") < told.index("It is dusty.") < told.index("Nobody answers")
    assert told.count("A board creaks.") == 1
    assert "I pace the hall" in model.asked("ruling")[0].prompt


async def test_a_roll_is_an_embed(dry_server):
    dry_server.dice.next = [57]
    rolled = await dry_server.ann.slash(dry_server.table, "roll", expression="1d100")

    [embed] = rolled.response.embeds
    assert "ann rolls" in embed.description and "57" in embed.description
    assert len(dry_server.seen()) == 1


async def test_status_is_an_embed_with_fields(server):
    [embed] = (await server.bob.slash(server.table, "status")).response.embeds

    assert embed.title == "Harrow Manor"
    assert any("Gold" in field.value for field in embed.fields)


async def test_a_thread_is_a_table_of_its_own(server):
    server.env.backend.create_thread(server.table.id, "side story", server.bob.id)
    [thread], before = server.table.threads, len(server.seen())

    nothing_yet = await server.bob.slash(thread, "status")
    await server.bob.slash(thread, "newgame", seed="manor")
    await server.bob.send(thread, "I wait")

    assert "No story is running here" in nothing_yet.response.content
    assert "bob is the keeper" in server.seen(channel=thread)
    assert "The rain keeps falling." in server.seen(channel=thread)
    assert len(server.seen()) == before


async def test_a_solo_game_is_played_in_a_dm(server):
    bob, before = server.bob.user, len(server.seen())

    await bob.slash("newgame", seed="manor")
    await bob.send_dm("I wait")
    warned = await bob.slash("secrets")
    assert "The rain keeps falling." in server.dms(server.bob)
    assert "will spoil" in warned.response.content and not warned.response.ephemeral
    assert "foxglove" not in server.dms(server.bob)

    await server.press(bob, "Show the secrets", bob.dm_channel)
    assert "foxglove" in server.dms(server.bob)
    assert len(server.seen()) == before


async def test_a_command_is_acknowledged_before_the_model_answers(server, model):
    await server.ann.send(server.table, "I wait")
    model.will("narrator", slow := held("At last, thunder."))

    retrying = asyncio.create_task(server.ann.slash(server.table, "retry"))
    await slow.asked.wait()
    assert server.seen()[-1].flags.loading
    slow.release.set()

    assert (await retrying).response is None  # Nothing answered it directly, so it is gone.
    assert "At last, thunder." in server.seen()


async def test_buttons_work_after_a_restart(server):
    await server.restart()
    await server.press(server.ann, "Search the hall")

    assert "▸ **ann**: Search the hall" in server.seen()
    assert "The rain keeps falling." in server.seen()


async def test_a_double_press_plays_once_and_is_refused_to_the_presser_alone(server, model):
    offer = server.seen().offer
    server.fail("PATCH", f"/channels/*/messages/{offer.id}", 500)  # So the buttons stay.
    await server.ann.click(offer, label="Search the hall")
    again = await server.ann.click(offer, label="Search the hall")

    [refusal] = again.followups
    assert refusal.ephemeral and "already chosen" in refusal.content
    assert "already chosen" not in server.seen()
    assert len(model.asked("narrator")) == 1


async def test_editing_a_roll_does_not_roll_again(dry_server):
    typed = await dry_server.ann.send(dry_server.table, "/roll 1d100")
    await dry_server.ann.edit(typed, "/roll 1d100+50")

    assert len(dry_server.seen()) == 1


async def test_only_people_with_something_to_say_are_heard(server, model):
    before = len(server.seen())
    robot = server.guild.add_member(server.env.create_user("robot", bot=True))

    await robot.send(server.table, "/roll 1d6")
    await server.guild.create_webhook(server.table).send("/roll 1d6")
    server.guild.create_system_message(server.table, MessageType.NEW_MEMBER, author=server.ann)
    await server.ann.send(server.table, attachments=[("cat.png", b"meow")])
    await server.ann.send(server.table, "// back in five minutes")
    await server.ann.send(server.table, f"{robot.mention} roll 1d6")
    await server.ann.send(server.table, "!r 1d6")

    assert len(server.seen()) == before
    assert not model.asked("ruling")


async def test_chatter_with_no_game_is_let_be_but_a_mention_is_answered(dry_server):
    await dry_server.ann.send(dry_server.table, "Lovely weather")
    await dry_server.ann.send(dry_server.table, "/another_bots_command")
    assert not dry_server.seen()

    await dry_server.ann.send(dry_server.table, dry_server.bot.mention)
    assert "No story is running here" in dry_server.seen()


async def test_mentions_reach_the_referee_as_plain_names(server, model):
    cy = server.guild.add_member(server.env.create_user("cy", global_name="Cyrus"))
    guards = server.guild.create_role("Guards")
    action = f"I send {cy.mention} to the {guards.mention} in {server.table.mention} <:grin:123>"

    await server.ann.send(server.table, f"{server.bot.mention}, {action}")

    assert "I send @Cyrus to the Guards in #table :grin:" in model.shown("ruling")
    assert str(server.bot.id) not in model.shown("ruling")


async def test_everyone_and_markup_stay_text_in_names_actions_and_stories(server, model):
    eve = server.member("eve", nick="@everyone **x**")
    model.will("narrator", f"@here <@{server.bob.id}> [a](https://example.test)\n>> @everyone")

    await eve.slash(server.table, "act", text="@everyone ||boo|| `x`")
    await eve.slash(server.table, "roll", expression="1d6")

    seen = server.seen()
    assert r"▸ **@everyone \*\*x\*\***: @everyone \|\|boo\|\| \`x\`" in seen
    assert r"\[a\]" in seen
    for message in seen:
        assert not message.mention_everyone and not message.mentions
        assert "@everyone" not in message.content and "https://" not in message.content


async def test_a_chinese_server_is_answered_in_chinese(dry_server):
    guild = dry_server.env.create_guild(preferred_locale=discord.Locale.chinese.value)
    channel, lin = (
        guild.create_text_channel("桌"),
        guild.add_member(dry_server.env.create_user("林")),
    )

    await lin.send(channel, "/secrets")

    assert any("\u4e00" <= letter <= "\u9fff" for letter in dry_server.seen(lin, channel).text)


async def test_without_the_intent_play_goes_on_and_the_table_is_told_once(open_server, model):
    async with open_server(model, reads_chatter=False) as server:
        await server.ann.slash(server.table, "roll")
        assert "Message Content Intent" not in server.seen()

        await server.ann.slash(server.table, "newgame", seed="manor")
        await server.ann.send(server.table, "I go unheard")
        await server.ann.slash(server.table, "act", text="I knock")
        await server.ann.send(server.table, f"{server.bot.mention} I knock louder")

        assert len(model.asked("ruling")) == 2
        assert "unheard" not in model.shown("ruling")
        assert server.seen().text.count("Message Content Intent") == 1
