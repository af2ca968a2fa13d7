"""What follows a turn's last words: its memory, what changed, and the buttons or the ending."""

from core.games.suggestions import command_for, offer_again, suggest, suggested
from core.levels.experience import has_levels, is_due
from core.memory.chronicle import forget_telling, record_scene, record_telling
from core.messages import Button, Markdown, join, prose
from core.rules import out_of_play
from core.store.logs import LogLine
from core.store.records import Choice, Turn
from core.table import showing
from core.table.transaction import CHAT, Replies, TableTx, readers_of
from core.table.translations import translated_news, translated_view
from core.turns import fights
from core.turns.events import end_game
from core.world import moves
from core.world.state import World
from core.world.turn import Brief
from core.world.views import view


def telling_message(tx: TableTx, turn: Turn) -> Replies:
    """For the part that `turn` has just told. If that is its last, the closing goes with it."""
    to = tx.to(readers_of(tx.game, turn.plan.scene), turn.entry)
    return to.bundled(f"{turn.entry}:{turn.version}")


async def conclude(tx: TableTx, turn: Turn, world: World) -> None:
    assert turn.brief
    brief, to = turn.brief, telling_message(tx, turn)
    if turn.retold:
        await forget_telling(tx, turn.entry)
    if world.scene:
        await record_scene(tx, brief, turn.told, world.scene)
    elif not brief.put_off:
        await record_telling(tx, brief, turn.told)
    for deed in brief.deeds:
        if deed.void:
            offer_again(tx, deed.action, tx.say("play.void", name=deed.who))
    trouble = turn.trouble and tx.say("play.told_plainly", cause=tx.say(f"model.{turn.trouble}"))
    unwritten = (
        tx.say("play.by_stakes", name=each.action.name)
        for each in turn.plan.attempts
        if each.rolls and not each.hidden and any(branch.by_stakes for branch in each.outcomes)
    )
    news = translated_news(tx.game, brief.news)
    changes = showing.closing(brief.but(news=news), turn.told, tx.lang)
    if not world.scene:
        tx.log(LogLine(tx.now, "event", changes, entry=turn.entry), tx.game.author_of(turn))
    closing = join([changes, *unwritten, trouble or ""], "\n\n")
    labels = turn.suggestions or moves.suggestions(world)
    if world.ending:
        if closing:
            to.post("notice", closing)
        await end_if_over(tx)
    elif world.scene or turn.plan.source == "keeper":  # The table's own buttons stand.
        shown = labels[: moves.MAX_SUGGESTIONS] if world.scene else ()
        choices = (Choice.of(each, command_for(world.scene), text=each) for each in shown)
        if (buttons := to.offer(*choices, epoch=tx.epoch)) or closing:
            to.post("notice", closing or tx.say("play.what_next"), buttons=buttons)
    else:
        suggest(tx, moves.suggestions(world) if world.is_fighting else labels)
        if not fights.close_turn(tx, world, to, closing):
            ask_what_next(tx, world, to, closing, _what_next(tx, world, brief))


def ask_what_next(tx: TableTx, world: World, to: Replies, news: Markdown, asked: Markdown) -> None:
    due, level_up = _levels_due(tx, world, to)
    asked = tx.say("seed_fights.waits") if world.coming else asked
    to.post("notice", join([news, due, asked], "\n\n"), buttons=(*suggested(tx, to), *level_up))


def _levels_due(tx: TableTx, world: World, to: Replies) -> tuple[Markdown, tuple[Button, ...]]:
    """A button, for as long as anyone here has earned a level that they lack."""
    cast = (world.characters[id] for id in tx.game.cast(world) if id in world.characters)
    due = (each for each in cast if has_levels(world.pack) and is_due(world.pack, each.sheet))
    names = [each.name for each in due if not out_of_play(world.pack, each.sheet)]
    if not names:
        return Markdown(""), ()
    level_up = tx.choice("levels.level_up", "levelup", if_due="yes")
    text = tx.say("seed_fights.level_due", names=join(names, tx.say("status.comma")))
    return text, to.offer(level_up, reusable=True, epoch=tx.epoch)


def _what_next(tx: TableTx, world: World, brief: Brief) -> Markdown:
    """A split party is told whose scene this was."""
    here, parting = tx.game.cast(world), any(item.kind == "went" for item in brief.news)
    if parting or not (here and world.place and world.elsewhere.keys() & tx.game.party):
        return tx.say("play.what_next")
    names = join((world.characters[id].name for id in here), tx.say("status.comma"))
    return tx.say("play.what_next_there", place=world.places[world.place].name, names=names)


async def end_if_over(tx: TableTx) -> None:
    """If the story has reached an ending, whether or not its last turn was told."""
    ending = translated_view(tx.game, view(await tx.world(), "table")).ending
    if ending is None or tx.turn or not tx.playing:
        return
    chat = tx.to(CHAT, tx.game.last_turn).bundled("ending")
    suggest(tx, ())
    chat.post("ending", tx.say("play.ending", title=ending.name, text=prose(ending.about)))
    await end_game(tx)
    missed = tx.choice("play.missed", "secrets", confirm="confirm", game=tx.game.id)
    chat.ask(tx.say("play.after_ending"), missed)
