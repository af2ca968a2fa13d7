"""A real fight, by its buttons."""

from tests.discord.server import buttons_of, words_of


def trackers(server):
    return [each for each in server.seen() if words_of(each).startswith("⚔️ **Round")]


async def test_a_turn_at_a_table_is_one_new_message_and_an_edit(dry_server):
    server, ann = dry_server, dry_server.ann
    await ann.send(server.table, "/rules dnd5e")
    await ann.send(server.table, "/character new Tor class:fighter level:1")
    await ann.slash(server.table, "fight", action="add", text="zombie")
    server.dice.next += [20, 1]
    await server.press(ann, "Roll initiative")
    [tracker], before = trackers(server), len(server.seen())

    server.dice.next += [15, 8]
    assert (await ann.click(tracker, custom_id=buttons_of(tracker)[0].custom_id)).acknowledged
    [blow] = server.seen()[before:]
    assert "Tor hits Zombie" in words_of(blow) and buttons_of(blow)
    [edited] = trackers(server)
    assert edited.id == tracker.id and "bloodied" in words_of(edited)

    await ann.slash(server.table, "fight", action="end")
    assert not trackers(server)


async def test_a_turn_in_a_story_is_its_dice_and_its_telling(open_server, model):
    async with open_server(model) as server:
        ann = server.ann
        await ann.send(server.table, "/newgame manor")
        await ann.send(server.table, "/fight add brute hp 50")
        await ann.send(server.table, "/fight start")
        [tracker], before = trackers(server), len(server.seen())

        await server.press(ann, "→ Brute")
        dice, story = server.seen()[before:]
        assert "Brute" in words_of(dice) and "The rain" in words_of(story) and buttons_of(story)
        assert [each.id for each in trackers(server)] == [tracker.id]


async def test_a_fight_that_begins_takes_away_the_buttons_of_the_scene(dry_server):
    server, ann = dry_server, dry_server.ann
    await ann.send(server.table, "/newgame long-shift")
    await ann.send(server.table, "We go to the adit")
    server.dice.next += [20, 1]
    await ann.send(server.table, "I attack the rats")
    labels = [button.label for each in server.seen() for button in buttons_of(each)]
    assert "End turn" in labels and "Creep past the nest" not in labels
