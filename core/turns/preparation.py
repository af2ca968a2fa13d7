"""Before a ruling, sees that the Screen has tells in the table's language."""

from contextlib import suppress

from core.delivery.drafts import Progress
from core.llm import ModelError
from core.roles.preparing import needs_preparing, prepare
from core.table.transaction import TableTx
from core.turns.steps import Answer, Step, TurnContext


async def is_due(tx: TableTx) -> bool:
    if not (tx.has_model and tx.playing) or tx.game.mode == "manual":
        return False
    return tx.lang not in tx.game.unprepared and needs_preparing((await tx.world()).seed, tx.lang)


async def step(tx: TableTx, context: TurnContext) -> Step | None:
    """Once for each seed and language. If it fails, the game goes on and its keeper is told."""
    is_ruled = tx.turn and tx.turn.phase not in ("gathering", "ruling")
    if is_ruled or not await is_due(tx) or (model := context.model(tx, ())) is None:
        return None
    world, source, lang = await tx.world(), tx.game.content, tx.lang
    prepared = f"{source}:{lang}"
    if await tx.db.games.has_content(prepared):
        tx.update(content=prepared)
        return await step(tx, context)  # It may still lack something.

    async def ask(_: Progress) -> Answer:
        seed = None
        with suppress(ModelError):
            seed = await prepare(model, world.seed, lang, model.deadline())

        async def record(tx: TableTx) -> None:
            tx.wake()  # The turn starts afresh, since it may be a private one.
            if seed and tx.game.content == source:  # Or else a card has been brought in since.
                tx.update(content=await tx.db.games.lock_content(seed, world.pack, prepared))
            if seed is None or needs_preparing(seed, lang):
                tx.update(unprepared=(*tx.game.unprepared, lang))
                title = world.seed.title
                tx.to(tx.game.keeper).notice("keeper.not_prepared", title=title, lang=lang)

        return record

    return Step(ask, tx.chat)
