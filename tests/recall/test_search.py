import pytest

from core.recall import Hit, Passage
from core.recall.postings import BLOCK


def fact(text, subject=None, readers=("table",)):
    return Passage(text, readers, "fact", subject)


def filler(count, text="Rain falls"):
    return [f"{text} {number}." for number in range(count)]


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("Mara coiled the ropes.", "Where is the rope?"),
        ("The thief hid it.", "What was he hiding?"),
        ("灯塔的门锁着。", "我走向灯塔"),
        ("他把剑放下了。", "剑在哪里？"),
        ("Grey说AI核心坏了。", "the ai"),
    ],
)
async def test_a_passage_is_found_by_its_words(game, text, query):
    await game.add(text, "Where is the rain?", "我在这里等雨。")
    assert await game.search(query, [None]) == [[Hit(text, 1, "story", None, ("table",))]]


async def test_nothing_is_found_without_a_shared_word(game, other_game):
    await game.add()
    assert await game.texts("rope") == []
    await game.add("It is in the well.")
    await other_game.add("A rope.")
    for query in ("rope", "", "is it in the", "* ! @table %"):
        assert await game.texts(query) == []
    assert await game.texts("well", limit=0) == []


async def test_each_viewer_finds_only_what_it_may_know(game):
    await game.add(
        "Key one.",
        fact("Key two.", readers=("pc2", "npc:old grey")),
        fact("Key three.", readers=()),
    )
    lists = await game.search("key", [["table"], ["table", "pc2"], ["npc:old grey"], [], None])
    assert [{hit.text for hit in hits} for hits in lists] == [
        {"Key one."},
        {"Key one.", "Key two."},
        {"Key two."},
        set(),
        {"Key one.", "Key two.", "Key three."},
    ]


async def test_recent_story_is_left_out_but_not_facts_or_lore(game):
    await game.add("Old key.")
    await game.add("New key.", fact("Key fact."), Passage("Key lore.", ("table",), "lore"))
    assert set(await game.texts("key", before_turn=2)) == {"Old key.", "Key fact.", "Key lore."}


async def test_a_passage_counts_while_its_entry_is_live(game):
    entry = await game.add("A key.")
    await game.set_live(entry, False)
    assert await game.texts("key") == []
    await game.set_live(entry, True)
    assert await game.texts("key") == ["A key."]


async def test_a_retold_turn_forgets_only_its_own_story(game):
    await game.add("A key.")
    entry = await game.add("A key.", "A bent key.", fact("Key fact."))
    async with game.recall() as recall:
        await recall.forget(entry, "story")
    [hits] = await game.search("key", [None])
    assert {(hit.text, hit.turn) for hit in hits} == {("A key.", 1), ("Key fact.", 2)}


async def test_hidden_and_dead_passages_take_no_places(game):
    wanted = filler(8, "A key")
    await game.add(*wanted)
    await game.add(*(fact(text, readers=()) for text in filler(300, "Secret brass key")))
    await game.set_live(await game.add(*filler(300, "Undone brass key")), False)
    assert await game.texts("brass key") == wanted[::-1]


async def test_a_newer_fact_takes_the_place_of_the_old(game):
    await game.add(fact("It lies in the cellar.", "Mara's key"))
    entry = await game.add(fact("It hangs in the attic.", "MARA’S-KEY!"))
    assert await game.texts("cellar") == await game.texts("key") == ["It hangs in the attic."]
    await game.set_live(entry, False)
    assert await game.texts("key") == ["It lies in the cellar."]
    assert await game.texts("attic") == []


async def test_a_fact_is_replaced_only_for_those_who_know(game):
    await game.add(fact("In the cellar.", "key"))
    await game.add(fact("In the attic.", "key", readers=("pc2",)))
    assert await game.texts("cellar") == ["In the cellar."]
    assert await game.texts("cellar", ["table", "pc2"]) == ["In the attic."]
    assert await game.texts("cellar", ["pc2"]) == []


async def test_a_fact_with_many_versions_takes_one_place(game):
    await game.add("A purse.")
    await game.add(*(fact(text, "purse") for text in filler(100, "Gold:")))
    assert await game.texts("gold purse") == ["Gold: 99.", "A purse."]


async def test_a_fact_can_become_true_again(game):
    for text in ("Open.", "Shut.", "Open."):
        await game.add(fact(text, "gate"))
    assert await game.search("gate", [None]) == [[Hit("Open.", 3, "fact", "gate", ("table",))]]


async def test_the_newer_wins_a_tie_and_repeats_appear_once(game):
    for text in ("Red key.", "Blue key.", "Green key.", "Red key."):
        await game.add(text, Passage(text, ("pc2",), "story"))
    assert await game.texts("key", None) == ["Red key.", "Green key.", "Blue key."]


async def test_a_common_word_does_not_fill_the_list(game):
    await game.add("An opal.", *filler(60))
    assert await game.texts("opal rain") == ["An opal.", "Rain falls 59.", "Rain falls 58."]


@pytest.mark.parametrize("sizes", [(BLOCK - 1,), (BLOCK,), (BLOCK - 1, 2), (2 * BLOCK + 1, 3)])
async def test_passages_are_found_on_both_sides_of_a_block_boundary(game, sizes):
    texts = filler(sum(sizes))
    await game.add(*texts[: sizes[0]])
    await game.add(*texts[sizes[0] :])
    for number in (0, BLOCK - 2, BLOCK - 1, BLOCK, 2 * BLOCK - 1, 2 * BLOCK, len(texts) - 1):
        assert await game.texts(str(number)) == texts[number : number + 1]
