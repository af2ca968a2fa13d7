"""Before a turn closes, has what players have learned translated, if the seed is foreign."""

import asyncio
from collections.abc import Container

from core.delivery.drafts import Progress
from core.locales.languages import needs_translating
from core.messages import join
from core.roles.translating import translation
from core.store.records import Turn
from core.table.transaction import TableTx
from core.table.translations import key_of, translated
from core.turns.steps import Answer, Step, TurnContext, chat_for
from core.world.basics import knows
from core.world.state import World

_AT_ONCE = 4


async def step(tx: TableTx, turn: Turn, context: TurnContext) -> Step | None:
    """Each passage is asked for once. One that fails stays as it was written."""
    world, lang = await tx.world(), tx.lang
    if turn.trouble or not (turn.plan.by_model and needs_translating(world.seed.lang, lang)):
        return None
    texts = [each for each in _learned(world) if key_of(each) not in tx.game.translations]
    model = context.model(tx, [each.action for each in turn.plan.attempts])
    if not (texts and model):
        return None

    async def ask(_: Progress) -> Answer:
        asked, by = texts[:_AT_ONCE], model.deadline()
        answers = await asyncio.gather(*(translation(model, each, lang, by) for each in asked))
        made = dict(zip(asked, answers, strict=True))

        async def record(tx: TableTx) -> None:
            if tx.lang == lang:
                added = {key_of(text): words for text, words in made.items()}
                tx.update(translations=tx.game.translations | added)
                _send_private_clues(tx, turn, world, {text for text in made if made[text]})

        return record

    return Step(ask, chat_for(tx, turn.plan.scene))


def _learned(world: World) -> list[str]:
    secrets, ending = world.seed.secrets, world.seed.endings.get(world.ending or "")
    texts = [secrets[id].text for id, finders in world.found.items() if finders != "screen"]
    texts += (secrets[id].hint for id in world.hinted if id not in world.found)
    texts += (ending.title, ending.text) if ending else ()
    return [*dict.fromkeys(filter(None, texts))]


def _send_private_clues(tx: TableTx, turn: Turn, world: World, new: Container[str]) -> None:
    """They were sent as written when the turn settled. A private scene closes with its own."""
    for seat in tx.game.seats.values():
        own = (
            world.seed.secrets[id].text
            for id, finders in world.found.items()
            if finders != "table" and knows((seat.character,), finders)
        )
        lines = [tx.say("news.clue", text=translated(tx.game, each)) for each in own if each in new]
        if lines and seat.present and seat.character not in turn.plan.scene:
            text = tx.say("play.for_you", title=world.seed.title, news=join(lines))
            tx.to(seat.person, turn.entry).post("secret", text)
