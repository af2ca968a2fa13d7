"""What the asker knows. No turn passes, and what they alone know comes by DM."""

import re
from collections.abc import Callable
from functools import partial

from core.commands.declaration import Call, Command, ModelSession, Option, Slow, Step
from core.commands.parsing import require_short
from core.games.forgetting import is_removed
from core.games.suggestions import suggested
from core.locales import LANGUAGES, Refusal, nearest, plain
from core.memory import chapters, recollection
from core.memory.chapters import Chapter
from core.messages import Markdown, Output, bullets, join, prose
from core.messages.words import words
from core.roles import storytellers
from core.store import notes
from core.store.records import Game
from core.table import showing
from core.table.transaction import Replies, TableTx
from core.table.translations import translated, translated_view
from core.turns import rounds
from core.turns.events import is_busy
from core.world import moves
from core.world.basics import MAX_TEXT, Illegal
from core.world.changes.knowledge import MAX_REMEMBERED
from core.world.effects import Remember
from core.world.news import news
from core.world.scenes import follow
from core.world.state import World
from core.world.turn import Style
from core.world.views import View, view

AWAY_AFTER = 24 * 3600
MAX_QUESTION = 1000
MAX_TONE = 200
_FORGET = re.compile(r"(?:forget\b|忘记)\s*(.*)", re.IGNORECASE)
_LENGTHS = ("short", "medium", "long")
_RECAP_LINES = 8
_PREVIOUSLY_TOKENS = 150


async def _views(call: Call) -> tuple[View, View]:
    """The table's, of where the asker is, and the asker's own."""
    world, seat = await call.tx.world(), call.tx.game.seats.get(call.sender.key)
    public = view(follow(world, seat.character) if seat else world, "table")
    own = view(world, (seat.character,)) if seat else public
    return translated_view(call.tx.game, public), translated_view(call.tx.game, own)


def own_clues(game: Game, world: World, character: str) -> dict[str, str]:
    """Each as it is shown, and as the world has it."""
    public, own = view(world, "table").clues, view(world, (character,)).clues
    return {translated(game, clue): clue for clue in own if clue not in public}


def _whisper(call: Call, title: str, text: Markdown) -> None:
    if text:
        call.tx.to(call.sender).post("secret", call.tx.say("play.for_you", title=title, news=text))


async def status(call: Call) -> None:
    public, own = await _views(call)
    shown = (own if call.input.by_dm else public).without(call.tx.game.unplayed)
    call.reply.post("notice", showing.status(shown))
    if call.input.by_dm:
        return
    if not is_busy(call.tx) and (waiting := await rounds.open_actions(call.tx)):
        await rounds.show_awaited(call.tx, call.reply, waiting)
    _whisper(call, public.title, showing.changes(news(public, own), public.lang))


async def _list(key: str, items: Callable[[View], list[str]], call: Call) -> None:
    public, own = await _views(call)
    shown = items(public)
    heading = call.tx.say(f"knowing.{key}" if shown else f"knowing.no_{key}")
    call.reply.post("notice", join([heading, bullets(shown)]))
    _whisper(call, public.title, bullets(item for item in items(own) if item not in shown))


async def recap(call: Call, briefly: bool = False) -> None:
    tx, world = call.tx, await call.tx.world()
    title = world.seed.title
    story = await _story_so_far(tx, lines=0 if briefly else _RECAP_LINES, telling=True)
    text = join([tx.say("play.recap", title=title), story], "\n\n")
    # A fight's buttons are on its tracker.
    call.reply.post("notice", text, buttons=() if world.is_fighting else suggested(tx, call.reply))
    if not briefly and (seat := tx.game.seats.get(call.sender.key)):
        scenes = await tx.db.notes.last(tx.game.id, notes.scenes_of(seat.character), 2)
        _whisper(call, title, join((prose(note.text) for note in scenes), "\n\n"))
        _whisper(call, title, bullets(own_clues(tx.game, world, seat.character)))


async def previously(tx: TableTx, to: Replies) -> None:
    """For a player who has been away. Until a story has a past, it is the campaign's last one."""
    if story := await _story_so_far(tx, lines=3, telling=False):
        to.post("notice", join([tx.say("knowing.previously"), story]))
    elif earlier := await chapters.earlier(tx.db, tx.game.id, 1):
        look_back_on(tx, to, earlier[-1])


def look_back_on(tx: TableTx, to: Replies, chapter: Chapter) -> None:
    if gist := chapter.gist(_PREVIOUSLY_TOKENS):
        to.post("notice", join([tx.say("knowing.previously"), *map(prose, gist)]))


async def _story_so_far(tx: TableTx, lines: int, telling: bool) -> Markdown:
    summary = notes.summary_of(notes.CHRONICLE)
    counts = {summary: int(lines > 3), notes.CHRONICLE: lines + telling, notes.STORY: int(telling)}
    found = await tx.db.notes.latest(tx.game.id, counts)
    latest = [note.turn for note in found[notes.STORY]]
    recent = recollection.since(found[summary], found[notes.CHRONICLE])
    chronicle = [note.text for note in recent if note.turn not in latest]
    if tx.game.translations:  # The chronicle quotes clues as they were written.
        for clue in view(await tx.world(), "table").clues:
            chronicle = [each.replace(clue, translated(tx.game, clue)) for each in chronicle]
    told = [
        prose(note.text.replace("> ", "▸ ", note.text.count("\n> ") + 1))
        for note in found[notes.STORY]
    ]
    return join([*(prose(note.text) for note in found[summary]), join(chronicle), *told], "\n\n")


async def remember(call: Call) -> None:
    """`subject: fact` replaces any older fact on that subject, and `forget subject` unpins."""
    tx, typed = call.tx, " ".join(call.option("fact").split())
    world = await tx.world()
    if not typed:
        heading = tx.say("knowing.pinned" if world.remembered else "knowing.remember_how")
        call.reply.post("notice", join([heading, bullets(world.remembered.values())]))
        return
    call.require_place()
    require_short(typed, MAX_TEXT)
    if forgetting := _FORGET.fullmatch(typed):
        rest = forgetting[1]
        exact = (each for each in world.remembered if words(each) == words(rest))
        subject = next(exact, None) or nearest(rest, world.remembered, cutoff=85)
        if subject is None:
            raise Refusal("knowing.not_pinned", subject=rest)
        await tx.edit(Remember(subject=subject, text=""))
        call.reply.notice("knowing.unpinned", name=call.sender.name, text=world.remembered[subject])
        return
    subject = typed.replace("：", ":").partition(":")[0]
    if not words(subject):
        raise Refusal("knowing.remember_how")
    try:
        await tx.edit(Remember(subject=subject, text=typed))
    except Illegal:
        raise Refusal("knowing.too_many_pinned", limit=MAX_REMEMBERED) from None
    call.reply.notice("knowing.now_pinned", name=call.sender.name, text=typed)


async def ask(call: Call) -> Slow | None:
    tx, question = call.tx, call.option("question")
    world = await tx.world()
    require_short(question, MAX_QUESTION)
    if is_removed(tx.game, call.sender):  # Though the game may be over.
        raise Refusal("rounds.removed")
    if question and tx.has_model:
        await call.require_model_access()
        return call.with_model(partial(_answer, tx.game, world, question))
    (hits,) = await tx.db.recall.search(
        tx.game.id,
        question,
        [[recollection.TABLE]],
        limit=3,
        before_turn=world.turn + 1,
        lang=tx.lang,
    )
    # A passage may begin or end inside the story's emphasis.
    if found := [hit.text.replace("*", "") for hit in hits if hit.kind != "lore"]:
        call.reply.post("notice", join([tx.say("knowing.found"), bullets(found)]))
    else:
        threads = [
            *view(world, "table").hints[-3:],
            *(moves.suggestions(world) or tx.game.suggestions),
        ]
        opening = tx.say("knowing.nudge" if threads else "knowing.no_nudge")
        call.reply.post("notice", join([opening, bullets(threads)]))
    return None


async def _answer(game: Game, world: World, question: str, session: ModelSession) -> Step:
    message = Output(to=game.chat, kind="notice", text="", lang=world.lang)
    past = (await session.recollect(game, world, question)).table
    prompt = storytellers.guidance(view(world, "table"), past, question, moves.suggestions(world))
    answer = await session.answer("narrator", prompt, message)

    async def post(call: Call) -> None:
        call.reply.post("notice", prose(answer), id=message.id)

    return post


async def style(call: Call) -> None:
    tx, now = call.tx, call.tx.settings.style
    length, tone = call.option("length"), call.option("tone")
    names = {plain(lang, f"knowing.{each}"): each for lang in LANGUAGES for each in _LENGTHS}
    first, *rest = re.split(r"[\s,，]+", length, maxsplit=1)  # It may be typed as `short, grim`.
    if first.lower() in names:
        length, tone = names[first.lower()], tone or "".join(rest)
    else:
        length, tone = "", tone or length
    require_short(tone, MAX_TONE)
    if length or tone:
        call.require_keeper_in_game()
        tone = "" if tone.lower() in ("none", "default") else tone or now.tone
        now = Style.model_validate({"length": length or now.length, "tone": tone})
        tx.configure(style=now)
    tone = now.tone or plain(tx.lang, "knowing.own_tone")
    call.reply.notice("knowing.style", length=plain(tx.lang, f"knowing.{now.length}"), tone=tone)


COMMANDS = (
    Command("status", status, from_dm=True, common=True),
    Command("recap", recap, from_dm=True, common=True),
    Command("clues", partial(_list, "clues", showing.clues), from_dm=True),
    Command("npcs", partial(_list, "npcs", showing.people), from_dm=True),
    Command("ask", ask, (Option("question"),)),
    Command("remember", remember, (Option("fact"),)),
    Command("style", style, (Option("length", choices=_LENGTHS), Option("tone"))),
)
