"""Applies a rolled turn to the world, in the transaction that queues its dice and its DMs."""

from random import Random

from core.memory.chronicle import record_facts
from core.store.records import Turn
from core.table.replies import readers_of
from core.table.transaction import TableTx
from core.turns.checks import post_run
from core.turns.events import send, wants_review
from core.turns.machine import Settled
from core.turns.private_news import send_private_news
from core.world import scenes
from core.world.settle import Settling


async def settle(tx: TableTx, turn: Turn, dice: Random) -> None:
    before, plan = await tx.world(), turn.plan
    inside, variant = scenes.enter(before, plan.scene), tx.settings.variants.get(before.pack.id)
    # Those who acted count as seated, even if they have left since.
    actors = (each.action.character for each in plan.attempts if each.action.person)
    cast = list(dict.fromkeys((*tx.game.cast(inside), *actors)))
    settled = Settling(inside, cast, dice, variant).settle(plan)
    for harm in settled.harms:
        post_run(tx.to(readers_of(tx.game, plan.scene), turn.entry), harm.name, harm.run)
    after = scenes.leave(settled.world, before)
    turn = await send(tx, Settled(settled.brief, wants_review(tx)))
    await tx.record(after, turn)
    await record_facts(tx, after, settled.brief, settled.facts, plan.scene)
    send_private_news(tx, before, after, settled.brief.news, turn)
