"""The keeper's DM: looking behind the screen, and talking with the Referee."""

from functools import partial

from core.commands.declaration import Call, Command, ModelSession, Option, Slow, Step
from core.commands.parsing import require_short
from core.commands.play.whispers import games_of
from core.commands.rights import require_unblocked_at
from core.locales import Refusal
from core.memory import recollection
from core.messages import Card, Markdown, Output, bullets, join, prose
from core.roles import referee, storytellers
from core.store import notes
from core.store.notes import Note
from core.store.records import Game
from core.table import showing
from core.table.transaction import CHAT, TableTx
from core.world.state import World
from core.world.views import view

YES = ("confirm", "yes", "确认")


def would_spoil(table: TableTx) -> bool:
    """A solo game's keeper is its player, and is warned before their first look."""
    return table.chat.private and not table.game.keeper_looked


def look(call: Call, table: TableTx, notice: str = "keeper.looked") -> None:
    """A group is told of its keeper's first look, and of any that is asked for in its chat."""
    if not table.chat.private and (not table.game.keeper_looked or table is call.tx):
        table.to(CHAT).notice(notice, name=call.sender.name)
    table.update(keeper_looked=True)


def glance(call: Call) -> None:
    """The table is told only the first time that its keeper sees behind the screen."""
    if not call.tx.game.keeper_looked:
        look(call, call.tx)


async def kept_table(call: Call) -> TableTx | None:
    """The table that a keeper's DM speaks to: their game right here, or else their latest."""
    tx = call.tx
    if not tx.chat.private or tx.playing:
        return tx
    kept = (game for game in await games_of(call) if game.is_kept_by(call.sender))
    return await tx.visit(game.chat) if (game := next(kept, None)) else None


async def _keepers_table(call: Call) -> TableTx:
    tx = await kept_table(call)
    if tx is None:
        raise Refusal("keeper.no_table")
    call.require_keeper(tx.game)
    await require_unblocked_at(call, tx)
    if call.option("game") not in ("", tx.game.id):  # A button from another game's offer.
        raise Refusal("play.stale_button")
    call.tx.configure(lang=tx.lang)
    return tx


def _offer_spoilers(call: Call, game: Game, text: Markdown, id: str | None = None) -> None:
    show = call.tx.choice("keeper.show", "secrets", confirm="confirm", game=game.id)
    call.reply.post("notice", text, id, buttons=call.reply.offer(show, chat=call.sender.dm))


async def secrets(call: Call) -> None:
    table = await _keepers_table(call)
    if would_spoil(table) and call.option("confirm").lower() not in YES:
        _offer_spoilers(call, table.game, table.say("keeper.spoilers"))
        return
    world = await recollection.with_plan(table.db, table.game, await table.world())
    call.reply.post("secret", _behind_the_screen(table, world))
    look(call, table)


def _behind_the_screen(tx: TableTx, world: World) -> Card:
    seed, public = world.seed, view(world, "table")

    def secret(id: str) -> Markdown:
        finders = world.found.get(id)
        if finders is None:
            return tx.say("keeper.unfound", text=seed.secrets[id].text)
        who = [world.characters[each].name for each in finders if isinstance(finders, tuple)]
        key = "keeper.found_by" if who else "keeper.found"
        return tx.say(key, text=seed.secrets[id].text, names=", ".join(who))

    hidden = [each for each in view(world, "screen").variables if each not in public.variables]
    people = (npc for npc in world.npcs.values() if npc.truth)
    fields = {
        "secrets": bullets(map(secret, seed.secrets)),
        "hidden": join(showing.gauge(each, tx.lang) for each in hidden),
        "people": bullets(tx.say("status.described", name=n.name, about=n.truth) for n in people),
        "plot": bullets(
            [
                *(tx.say("keeper.found", text=text) for text in world.plot.values()),
                *(tx.say("keeper.ahead", text=step.text) for step in world.next_steps.values()),
            ]
        ),
        "endings": bullets(
            tx.say("keeper.found" if id == world.ending else "keeper.unfound", text=ending.title)
            for id, ending in seed.endings.items()
        ),
        "backstory": join((prose(section.text) for section in seed.hidden_sections), "\n\n"),
    }
    title = tx.say("keeper.title", title=seed.title)
    return showing.card(tx.lang, title, tx.say("keeper.from_now_on"), fields)


async def keeper(call: Call) -> Slow | None:
    table, question = await _keepers_table(call), require_short(call.option("text"))
    if not question:
        raise Refusal("keeper.empty")
    if not call.tx.has_model:
        _offer_spoilers(call, table.game, table.say("keeper.no_model"))
        return None
    await call.require_model_access(table)
    # What the DM spends is the table's, or a keeper could talk past its budget.
    return call.with_model(partial(_answer, table.game, await table.world(), question), table)


async def _answer(game: Game, world: World, question: str, session: ModelSession) -> Step:
    known = await session.recollect(game, world, question)
    message = Output(to=game.keeper.dm, kind="secret", text="", lang=world.lang)
    if game.keeper_looked:
        planned = world.but(planned=known.planned)
        prompt = referee.consultation(planned, known.referee, known.keeper_talk, question)
    else:
        prompt = storytellers.guidance(view(world, "table"), known.table, question, ())
    words = await session.answer("referee" if game.keeper_looked else "narrator", prompt, message)

    async def reply(call: Call) -> None:
        if not game.keeper_looked:
            text = join([prose(words), call.tx.say("keeper.no_spoilers")], "\n\n")
            _offer_spoilers(call, game, text, message.id)
            return
        call.reply.post("secret", prose(words), message.id)
        if (await call.tx.visit(game.chat)).epoch == game.epoch:  # Or it may have been erased.
            talk = f"Keeper: {question}\nReferee: {words}"
            call.tx.writes.notes.append(
                Note(game.id, game.last_turn, game.turn, notes.KEEPER, talk)
            )

    return reply


COMMANDS = (
    Command(
        "secrets", secrets, (Option("confirm", choices=("confirm",)),), private=True, common=True
    ),
    Command("keeper", keeper, (Option("text", required=True),), private=True),
)
