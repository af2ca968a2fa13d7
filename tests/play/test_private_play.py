import pytest

from tests.doubles.club import DM
from tests.doubles.rulings import attempt, checked, do, go, outcome, reveal, talk


@pytest.fixture
async def trio(club):
    for who in ("bob", "cat"):
        await club.say(who, "/join")
    club.heard.clear()
    return club


def last(model, role):
    return model.asked(role)[-1].prompt


@pytest.mark.parametrize("chat", ["table", DM])
async def test_a_whisper_is_told_by_dm_and_stays_out_of_everything_else(trio, model, chat):
    pocket = checked(outcome("Bob pockets the snuffbox.", reveal("debt"), speak={"tom": "Gasps"}))
    model.rules(pocket)
    model.will("narrator", "The snuffbox is cold in your hand.")
    model.will("voice", "I saw the snuffbox, sir!")
    trio.rolls(20)
    heard = await trio.say("bob", "/whisper I quietly slip the old snuffbox into my coat", chat)
    assert heard.by_dm("bob").kinds == heard.kinds == ["roll", "story", "speech", "notice"]
    assert "Leeds" in heard

    model.requests.clear()
    model.always["ruling"] = {
        "actions": [attempt("I quietly slip the old snuffbox into my coat", speak={"tom": "Nods"})]
    }
    await trio.say("ann", "Tom, has anyone taken a snuffbox?")
    for typed in ("/recap", "/clues", "/status", "/ask what is in Bob's coat?"):
        await trio.say("ann", typed)
    assert "cold in your hand" in model.shown("ruling")
    others = (
        trio.heard.in_chat().text
        + trio.heard.by_dm("ann").text
        + model.shown("narrator", "voice", "guide")
    )
    for private in ("quietly slip", "cold in your hand", "I saw the", "Leeds", "pockets"):
        assert private not in others
    assert "cold in your hand" in (await trio.say("bob", "/recap")).by_dm("bob")


async def test_a_whisper_leaves_the_tables_buttons_and_clock_alone(trio):
    await trio.say("ann", "I wait")
    listen, before = trio.heard.in_chat().button("Listen"), await trio.status()
    await trio.say("bob", "/whisper I wink", DM)
    assert (await trio.status()).text == before.text
    assert (await trio.press("cat", listen)).in_chat().of("story")


async def test_a_whisper_that_the_chat_can_read_is_not_played(trio, model):
    assert "by DM instead" in await trio.say("bob", "/whisper I steal it", in_sight=True)
    assert (await trio.say("eve", "/whisper I steal it")).kinds == ["error"]
    assert not model.requests


async def test_going_off_in_a_whisper_splits_the_party_until_they_meet(trio, model):
    model.rules(attempt(go("study"), reveal("poison")))
    await trio.say("bob", "/whisper I slip into the study", DM)
    model.will("narrator", "The ledgers smell of mice.")
    assert (await trio.say("bob", "I sniff", DM)).by_dm("bob").of("story")
    assert "The study" in (await trio.say("bob", "/status", DM))[0].card.body
    assert "The hall" in (await trio.status())[0].card.body

    await trio.say("ann", "I wait")
    assert 'Player character: "bob"' not in last(model, "narrator")
    for private in ("Ledgers", "mice", "foxglove"):
        assert private not in last(model, "narrator") + trio.heard.in_chat().text

    await trio.say("ann", "Go to the study")
    assert (await trio.say("bob", "I wave")).in_chat().of("story")
    assert "/whisper" in await trio.say("bob", "I wave", DM)


async def test_those_who_split_together_share_scenes_but_not_older_secrets(trio, model):
    model.rules(attempt(reveal("debt")))
    model.will("narrator", "You read the banker's letter.")
    await trio.say("bob", "/whisper I read the letter", DM)
    await trio.say("ann", "/gm split bob and cat")
    heard = await trio.say("bob", "Was there a banker's letter?", DM)

    assert heard.by_dm("cat").of("story").text == heard.by_dm("bob").of("story").text
    assert not heard.in_chat()
    assert "Leeds" not in last(model, "narrator")
    assert "You read the banker" not in last(model, "narrator")
    assert (await trio.press("cat", heard.button("Listen"), DM)).by_dm("bob").of("story")
    assert (await trio.press("ann", heard.button("Listen"), DM)).kinds == ["error"]


async def test_luck_is_offered_and_spent_by_dm_in_a_private_scene(open_club, model):
    club = await open_club(model)
    await club.say("ann", "/newgame crypt coc7")
    await club.say("bob", "/join")
    await club.say("bob", ".st luck50 侦查20")
    club.heard.clear()
    model.rules(checked(outcome("A latch."), skill="spot_hidden"))
    club.rolls(27)
    offered = await club.say("bob", "/whisper I search", DM)
    assert (await club.press("bob", offered.button("7"), DM)).of("story")
    assert not club.heard.in_chat()


async def test_share_gives_one_clue_to_the_table(trio, model):
    note = do("fact", subject="Boots", text="Tom's boots are wet.", to="pc2")
    model.rules(attempt(reveal("debt"), note))
    await trio.say("bob", "/whisper I snoop", DM)
    assert not (await trio.say("bob", "/share")).in_chat()
    assert "Leeds" in (await trio.press("bob", "The estate owes", DM)).in_chat()
    assert "boots" not in await trio.say("ann", "/clues")
    assert "boots" in (await trio.say("bob", "/share boots", DM)).in_chat()
    assert "Leeds" not in (await trio.say("cat", "/share leeds")).in_chat()


async def test_a_dm_speaks_to_the_game_that_is_picked_and_never_confuses_a_solo_one(trio, model):
    await trio.say("dan", "/newgame voyage", "ship")
    await trio.say("bob", "/join", "ship")
    await trio.say("bob", "/newgame crypt freeform", DM)

    await trio.say("bob", "/whisper I lurk", DM)
    assert "The Voyage" in last(model, "ruling")
    await trio.say("bob", "/table", DM)
    await trio.press("bob", "Harrow Manor", DM)
    model.rules(talk(tom="Nods"))
    await trio.say("bob", "/whisper Psst", DM)
    assert "Harrow Manor" in last(model, "ruling")
    await trio.say("bob", "I go down", DM)
    assert "The Crypt" in last(model, "ruling")
    assert "Psst" not in last(model, "ruling")


@pytest.mark.parametrize("exit", [("cat", "/leave"), ("ann", "/gm remove cat")])
async def test_someone_who_has_gone_hears_no_more_of_a_split_party(trio, exit):
    await trio.say("ann", "/gm split bob cat")
    await trio.say(*exit)
    heard = await trio.say("bob", "I go on alone", DM)
    assert heard.by_dm("bob").of("story")
    assert heard.by_dm("bob") == heard


async def test_a_whisper_in_a_split_party_is_the_senders_alone_and_the_party_stays(trio):
    await trio.say("ann", "/gm split ann bob")
    heard = await trio.say("bob", "/whisper I pick her pocket", DM)
    assert heard.by_dm("bob").of("story")
    assert not heard.by_dm("ann")
    assert (await trio.say("ann", "/retry")).kinds == ["error"]
    assert (await trio.say("bob", "/retry")).by_dm("bob").of("story")
    assert (await trio.say("ann", "I lead the way", DM)).by_dm("bob").of("story")


async def test_someone_first_met_in_a_whisper_stays_unseen_until_they_step_out(trio, model):
    model.rules(attempt(do("create_npc", name="Fence", about="Smells of tar.", persona="Sly.")))
    await trio.say("bob", "/whisper I signal my contact", DM)
    await trio.say("ann", "I wait")
    await trio.say("ann", "/npcs")
    assert "Fence" not in trio.heard.in_chat().text + last(model, "narrator")
    await trio.say("bob", "/whisper I nod", DM)
    assert "Fence" in last(model, "narrator")

    model.rules(attempt(do("move_npc", npc="Fence", place="hall")))
    await trio.say("ann", "I pull the curtain")
    assert "Fence" in await trio.say("ann", "/npcs")


async def test_x_by_dm_stops_the_game_that_moved_last_and_names_it(trio):
    await trio.say("bob", "/newgame crypt freeform", DM)
    await trio.say("ann", "I wait")
    heard = await trio.say("bob", "/x", DM)
    assert "Harrow Manor" in heard.by_dm("bob")
    assert "stopped this scene" in heard.in_chat()
    await trio.say("bob", "I go down", DM)
    assert not (await trio.say("bob", "/x", DM)).in_chat()


async def test_an_earlier_whisper_cannot_be_written_where_the_table_reads(club, model):
    words = "I slip the garnet brooch into my left boot"
    await club.say("bob", "/join")
    await club.say("bob", f"/whisper {words}", DM)
    model.always["ruling"] = {"actions": [attempt(words, do("set", variable="mood", value=words))]}
    await club.say("bob", "/whisper I check on it", DM)
    assert words in model.asked("narrator")[-1].prompt.partition("# The brief")[2]
    assert "brooch" not in await club.status()


async def test_a_countdown_that_a_whisper_started_is_screened_from_the_table(club, model):
    then = "The stolen brooch is missed by the housekeeper"
    await club.say("bob", "/join")
    model.rules(attempt(do("countdown", name="Soon", turns=5, then=then)))
    assert "Soon" in await club.say("bob", "/whisper I take it", DM)
    model.always["ruling"] = {"actions": [attempt(then)]}
    await club.say("ann", "I wait")
    assert "brooch" not in model.asked("narrator")[-1].prompt
