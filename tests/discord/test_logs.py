"""Session logs on Discord."""

from tests.logs.reading import lines_of


async def exported(server):
    await server.ann.slash(server.table, "log", action="export")
    return lines_of(await server.seen()[-1].attachments[0].read())


async def test_a_log_follows_edits_and_deletions(dry_server):
    ann, bob, table = dry_server.ann, dry_server.bob, dry_server.table
    await ann.slash(table, "log", action="start", name="Night")
    assert "being recorded" in dry_server.seen() and "Intent" not in dry_server.seen()
    typo, stray = await bob.send(table, "I opne it"), await bob.send(table, "Wrong channel")
    purged = [await bob.send(table, "Spam") for _ in range(2)]
    await bob.edit(typo, "I open it")
    await bob.delete(stray)
    await dry_server.env.bot.http.delete_messages(table.id, [each.id for each in purged])
    await dry_server.env.settle()

    assert await exported(dry_server) == ["<bob> I open it"]


async def test_without_the_intent_the_chat_is_told_how_to_be_heard(open_server):
    async with open_server(reads_chatter=False) as server:
        await server.ann.slash(server.table, "log", action="start")
        assert "/act" in server.seen()
        await server.bob.slash(server.table, "act", text="I knock")
        assert "I knock" in server.seen()
        assert await exported(server) == ["<bob> I knock"]
