"""A story's fight outside any turn: what a keeper does to it, and what a rewind leaves of it."""

from random import Random

from core.combat import describing, playing
from core.combat.combat import Combat
from core.combat.state import Fight
from core.games.suggestions import suggest
from core.messages import Markdown, join, prose
from core.table import showing, tracker
from core.table.transaction import CHAT, TableTx
from core.turns import closing, fights
from core.turns.checks import post_run
from core.turns.events import is_busy
from core.turns.settling import send_private_news
from core.turns.steps import Step
from core.world import moves
from core.world.aftermath import Aftermath
from core.world.fighting import stored
from core.world.news import news
from core.world.pacing import Pacing
from core.world.settle import MAX_BLOWS, Settling
from core.world.views import view


async def store(tx: TableTx, combat: Combat) -> Markdown:
    """Returns what has changed for the table. The Narrator tells of it with the next turn."""
    before = await tx.world()
    pacing = Pacing(stored(before, combat), next(iter(tx.game.party), None))
    if story := pacing.world.fight_story:
        events = (*story.events, *describing.facts(combat.events, tx.lang))[-MAX_BLOWS:]
        pacing.world = pacing.world.but(fight_story=story.but(events=events))
    if combat.result and combat.fight.has_started:
        Aftermath(combat, pacing, has_voices=False).conclude()
        pacing.follow_conditions()
        variant = tx.settings.variants.get(before.pack.id)
        settling = Settling(pacing.world, tx.game.cast(pacing.world), combat.dice, variant)
        for harm in settling.roll_harm(pacing):
            post_run(tx.to(CHAT), harm.name, harm.run)
    await tx.record(pacing.world)
    public = news(view(before, "table"), view(pacing.world, "table"))
    send_private_news(tx, before, pacing.world, public)
    return join([*map(prose, pacing.events), showing.changes(public, tx.lang)], "\n\n")


async def go_on(tx: TableTx, was: Fight) -> None:
    """Once a fight has ended, the story's own buttons come back."""
    world = await tx.world()
    if was.is_on and not (world.is_fighting or world.ending or tx.game.mode == "manual"):
        suggest(tx, moves.suggestions(world))
        closing.ask_what_next(tx, world, tx.to(CHAT), Markdown(""), tx.say("play.what_next"))
    await closing.end_if_over(tx)


async def catch_up(tx: TableTx, dice: Random) -> Step | None:
    """Reads a fight's rules after a restart, and offers its buttons again if they have lapsed."""
    world = await tx.world() if tx.playing else None
    if not (world and world.fight and world.fight.is_on):
        return None
    if step := fights.reading(tx, world):
        return step
    is_idle = not (is_busy(tx) or await tx.db.inbox.actions(tx.chat))
    if tracker.has_lapsed(tx) and is_idle and (combat := fights.combat_of(tx, world, dice)):
        if combat.manner.strict:
            await _take_over(tx, combat)
        tracker.show(tx, combat, anew=True)
        if not combat.fight.is_on:
            await go_on(tx, world.fight)
    return None


async def _take_over(tx: TableTx, combat: Combat) -> None:
    """A human keeper may have left off at a foe's turn, or with the last foe down."""
    before = combat.fight.copy()
    playing.play_on(combat)
    if combat.fight != before or (combat.result and combat.fight.has_started):
        changes, to = await store(tx, combat), tx.to(CHAT)
        tracker.post_events(to, combat.events, combat.book.pack)
        if changes:
            to.post("story", changes)
