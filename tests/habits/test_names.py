"""The name that `.nn` gives."""

from tests.doubles.databases import stored
from tests.logs.reading import logged


async def test_it_outlasts_a_change_of_rules_in_its_own_chat(dry_club):
    for typed in (".nn 林夕", ".log new", ".set dnd", "我推门"):
        await dry_club.say("ann", typed)
    assert await logged(dry_club) == ["<林夕> 我推门"]
    for typed in (".r", ".ti", ".st 力量16", ".pc list"):
        assert "林夕" in await dry_club.say("ann", typed), typed
    assert "林夕" in (await dry_club.say("ann", ".rh")).in_chat()
    assert "林夕" not in await dry_club.say("ann", ".r", chat="other")


async def test_a_character_of_the_new_rules_keeps_its_own(dry_club):
    for typed in ("/rules dnd5e", "/character new Bo", ".set coc", ".nn 林夕", ".set dnd"):
        await dry_club.say("ann", typed)
    assert "Bo rolls" in await dry_club.say("ann", ".r")


async def test_it_is_cleared_under_any_rules(dry_club):
    for typed in (".nn 林夕", ".set dnd", ".nn clr"):
        await dry_club.say("ann", typed)
    assert "ann rolls" in await dry_club.say("ann", ".r")


async def test_it_is_forgotten_with_all_else_that_they_typed(dry_club):
    await dry_club.say("kp", "/newgame blank coc7")
    await dry_club.say("kp", "/deck add omen: raven")
    for typed in (".log new", ".nn Zelda", "/join", "/shortcut add pew 1d6 zap", ".pew", ".ri"):
        await dry_club.say("ann", typed)
    for typed in (".draw omen", ".drawh omen", "I knock", ".ob", "what a show", "/forgetme"):
        await dry_club.say("ann", typed, presumed=True)
    await dry_club.press("ann", "Forget me")
    await dry_club.say("kp", "Silence.")

    story = (await dry_club.say("kp", "/export story"))[0].file.data.decode()
    assert "🎲" not in story and await logged(dry_club, who="kp") == ["<kp> Silence."]
    kept = (await stored(dry_club.settings.database_url, rows_only=True)).decode()
    assert not [word for word in ("zelda", "zap", "knock", "what a show") if word in kept]
