from core.recall import Passage, Vector
from core.recall.postings import BLOCK

SEA = [0.5, -0.5] * 8
LAND = [-0.5, 0.5] * 8


async def embed(game, model="small", limit=2 * BLOCK, repeat=1):
    async with game.recall() as recall:
        waiting = await recall.unembedded(game.game, model, limit)
        vectors = {id: (SEA if "ship" in text else LAND) * repeat for id, text in waiting}
        await recall.set_vectors(game.game, model, vectors)
    return [text for _, text in waiting]


async def test_each_passage_is_embedded_once_for_each_model(game, other_game):
    await other_game.add("Elsewhere.")
    assert await embed(game) == []
    await game.add("One.", "Two.", "Three.")
    assert await embed(game, limit=2) == ["Three.", "Two."]
    assert await embed(game) == ["One."]
    assert await embed(game) == []
    assert len(await embed(game, "large")) == 3


async def test_likeness_joins_in_with_words(game):
    await game.add("A ship with a mast.", *(f"Field {number}." for number in range(BLOCK)))
    await embed(game)
    await game.add("A ship.", "A mast.")
    await embed(game)
    first, *rest = await game.texts("mast", vector=Vector("small", SEA))
    assert (first, set(rest)) == ("A ship with a mast.", {"A ship.", "A mast."})


async def test_vectors_of_another_model_or_size_are_ignored(game):
    await game.add("A ship.")
    await embed(game)
    assert await game.texts("boat", vector=Vector("small", SEA)) == ["A ship."]
    assert await game.texts("boat", vector=Vector("large", SEA)) == []
    assert await game.texts("boat", vector=Vector("small", SEA * 2)) == []
    await game.add("A new ship.")
    await embed(game, repeat=2)
    assert await game.texts("boat", vector=Vector("small", SEA * 2)) == ["A new ship."]
    assert await embed(game, repeat=2) == ["A ship."]


async def test_likeness_finds_nothing_hidden_dead_replaced_or_recent(game):
    await game.add(Passage("On the ship.", ("table",), "fact", "Mara"))
    await game.add(Passage("Ashore.", ("table",), "fact", "Mara"))
    await game.add(Passage("A secret ship.", (), "lore"))
    await game.set_live(await game.add(*(f"Undone ship {number}." for number in range(40))), False)
    await game.add("A recent ship.")
    await embed(game)
    found = await game.texts("boat", vector=Vector("small", SEA), before_turn=game.turn)
    assert found == ["Ashore."]
