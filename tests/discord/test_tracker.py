"""A fight's one message."""

import pytest

from tests.discord.server import buttons_of, words_of
from tests.doubles.trackers import CROWD, TWELVE, said, script, tracker


def shown(server):
    return [(words_of(each), [b.label for b in buttons_of(each)]) for each in server.seen()]


async def test_a_fight_is_one_message_from_start_to_end(dry_server, monkeypatch):
    server = dry_server
    script(
        monkeypatch,
        [tracker("Round 1", "Attack")],
        [tracker("Round 2", "Dodge")],
        [tracker("Round 3", "Flee")],
        [tracker("Won", "Flee", over=True)],
    )
    await server.ann.slash(server.table, "recap")
    [first] = server.seen()
    await server.restart()

    assert (await server.press(server.ann, "Attack")).acknowledged
    assert shown(server) == [("Round 2", ["Dodge"])]
    assert (await server.ann.slash(server.table, "recap")).acknowledged
    assert shown(server) == [("Round 3", ["Flee"])]
    await server.press(server.ann, "Flee")
    assert shown(server) == [("Won", [])] and server.seen()[0].id == first.id


async def test_it_is_posted_again_if_deleted_asked_for_or_of_a_new_fight(dry_server, monkeypatch):
    ways = [{}, {}, {"anew": True}, {"fight": "f2"}]
    script(monkeypatch, *([tracker("Round 1", "Attack", **way)] for way in ways))
    await dry_server.ann.send(dry_server.table, "/recap")
    await dry_server.seen()[0].delete()
    ids = set()
    for _ in ways[1:]:
        await dry_server.bob.send(dry_server.table, "/recap")
        assert shown(dry_server) == [("Round 1", ["Attack"])]
        ids.add(dry_server.seen()[0].id)
    assert len(ids) == 3


async def test_a_post_that_is_repeated_does_not_delete_itself(dry_server):
    output = dry_server.output("Round 1", "tracker", data={"fight": "f1", "anew": True})
    await dry_server.sender.send(output)
    await dry_server.sender.send(output)
    assert shown(dry_server) == [("Round 1", [])]


@pytest.mark.parametrize("denied", [(), ("embed_links",)])
async def test_forty_fighters_and_twelve_buttons_fit(dry_server, monkeypatch, denied):
    script(monkeypatch, [tracker(CROWD, *TWELVE)])
    channel = dry_server.channel_without(*denied)
    await dry_server.ann.send(channel, "/recap")
    [message] = dry_server.seen(channel=channel)
    assert words_of(message).count("Goblin") == 40 and len(buttons_of(message)) == 12


async def test_dice_gather_past_an_edit_and_not_past_a_new_tracker(dry_server, monkeypatch):
    script(
        monkeypatch,
        [said("one"), tracker("Round 1", "Attack")],
        [said("two"), tracker("Round 2", "Attack"), said("three")],
        [said("four")],
    )
    await dry_server.ann.slash(dry_server.table, "recap")
    for _ in range(2):
        await dry_server.press(dry_server.ann, "Attack")
    assert [*map(words_of, dry_server.seen())] == ["one", "Round 2", "two\nthree\nfour"]
