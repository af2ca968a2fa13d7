"""Applies a rolled turn to the world, and tells by DM what the table may not hear of it."""

from collections.abc import Sequence
from random import Random

from core.combat.events import Event
from core.memory.chronicle import record_facts, record_hidden
from core.messages import bullets, join, prose
from core.store.records import Turn
from core.table import showing, tracker
from core.table.transaction import CHAT, TableTx
from core.turns import fights
from core.turns.checks import dice_message, post_run
from core.turns.events import send, wants_review
from core.turns.machine import Settled, Wrote
from core.world import scenes
from core.world.basics import Audience
from core.world.news import News, news
from core.world.settle import Settling
from core.world.state import World
from core.world.views import view


async def settle(tx: TableTx, turn: Turn, dice: Random) -> None:
    before, plan = await tx.world(), turn.plan
    if not plan.scene:
        before = scenes.follow(before, plan.attempts[0].action.character)
    inside, variant = scenes.enter(before, plan.scene), tx.settings.variants.get(before.pack.id)
    # Those who acted count as seated, even if they have left since.
    actors = (each.action.character for each in plan.attempts if each.action.person)
    cast = list(dict.fromkeys((*tx.game.cast(inside), *actors)))
    fighting = None if plan.scene else fights.fighting(tx, inside, plan, dice)
    settled = Settling(inside, cast, dice, variant, fighting).settle(plan)
    for harm in settled.harms:
        post_run(dice_message(tx, turn), harm.name, harm.run)
    after = scenes.leave(settled.world, before)
    turn = await send(tx, Settled(settled.brief, wants_review(tx)))
    await tx.record(after, turn)
    if fighting:
        await _post_blows(tx, turn, fighting.events, after)
    await record_facts(tx, after, settled.brief, settled.facts, plan.scene)
    send_private_news(tx, before, after, settled.brief.news, turn)


async def _post_blows(tx: TableTx, turn: Turn, events: Sequence[Event], after: World) -> None:
    """An author's words for how a fight begins come before its dice. A Narrator's follow them."""
    begins = after.is_fighting and any(each.kind == "begins" for each in events)
    is_plain = turn.phase == "telling" and not turn.plan.by_model
    if begins and is_plain and turn.brief and (words := showing.plain_story(turn.brief, tx.lang)):
        await send(tx, Wrote(words, words, (), None))
        tx.to(CHAT, turn.entry).post("story", prose(words))
    tracker.post_events(dice_message(tx, turn), events, after.pack)


def send_private_news(
    tx: TableTx,
    before: World,
    after: World,
    public: Sequence[News],
    turn: Turn | None = None,
) -> None:
    """`public` is the news that is told anyway: to the table, or to those in a private scene."""
    plan, entry = (turn.plan, turn.entry) if turn else (None, None)
    scene, held_back = (plan.scene, plan.held_back) if plan else ((), ())

    shared = news(view(before, "table"), view(after, "table")) if scene else public

    def beyond_the_table(audience: Audience) -> list[News]:
        seen, known = news(view(before, audience), view(after, audience)), shared
        if isinstance(audience, tuple) and (before.elsewhere or after.elsewhere):
            there = (view(scenes.follow(each, audience[0]), "table") for each in (before, after))
            known = (*shared, *news(*there))
        return [item for item in seen if item not in known]

    title, hidden = after.seed.title, beyond_the_table("screen")
    record_hidden(tx, [item for item in hidden if item not in public])
    # Whatever one character learns is news behind the screen too, or else a clue shared anew.
    for seat in tx.game.seats.values() if hidden or before.found != after.found else ():
        if seat.character in scene or not seat.present:
            continue
        if changes := showing.changes(beyond_the_table((seat.character,)), tx.lang):
            tx.to(seat.person, entry).post(
                "secret", tx.say("play.for_you", title=title, news=changes)
            )
    if tx.game.keeper_looked:
        steps = [
            tx.say("keeper.plot", text=t) for id, t in after.plot.items() if id not in before.plot
        ]
        held = tx.say("keeper.held_back", lines=bullets(held_back)) if held_back else ""
        if report := join([showing.changes(hidden, tx.lang), *steps, held]):
            text = tx.say("keeper.report", title=title, news=report)
            tx.to(tx.game.keeper, entry).post("secret", text)
