"""A real fight, by its buttons."""

from tests.telegram.stage import ANN, GROUP


async def test_a_turn_at_a_table_is_one_new_message_and_an_edit(stage):
    for text in ("/rules dnd5e", "/character new Tor class:fighter level:1", "/fight add zombie"):
        await stage.say(ANN, text, GROUP)
    stage.dice.next += [20, 1]
    await stage.tap(ANN, "Roll initiative")
    trackers = stage.seen.saying("⚔️ Round")

    stage.dice.next += [15, 8]
    [blow] = await stage.tap(ANN, "Longsword", among=trackers)
    assert "Tor hits Zombie" in blow.text and blow.buttons
    [tracker] = trackers
    assert "bloodied" in tracker.text

    await stage.say(ANN, "/fight end", GROUP)
    assert not tracker.buttons


async def test_a_turn_in_a_story_is_its_dice_and_its_telling(open_stage, model):
    stage = await open_stage(model)
    for text in ("/newgame manor", "/fight add brute hp 50", "/fight start"):
        await stage.say(ANN, text, GROUP)
    [tracker] = stage.seen.saying("⚔️ Round")

    dice, story = await stage.tap(ANN, "→ Brute")
    assert "Brute" in dice.text and "The rain" in story.text and story.buttons
    assert stage.seen.saying("⚔️ Round") == [tracker] and "Round 2" in tracker.text
