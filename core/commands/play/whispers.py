"""Private play: whispers, sharing a clue, and which table a DM speaks to."""

from core.commands.declaration import Call, Command, Option
from core.commands.play.playing import act
from core.commands.play.status import own_clues
from core.locales import Refusal
from core.messages import bullets, join
from core.messages.words import phrase
from core.store.records import Choice, Game
from core.table.transaction import CHAT
from core.world.effects import Share


async def games_of(call: Call) -> list[Game]:
    """The tables' games in which the sender has a place; first the one that their DM speaks to."""
    stored, picked = call.tx.db.games, call.tx.settings.speaks_to
    games = [
        game
        for game in await stored.of_member(call.sender)
        if game.has_place_for(call.sender) and await stored.is_current(game)
    ]
    return sorted(games, key=lambda game: (game.over, game.id != picked))


async def group_games(call: Call) -> list[Game]:
    return [game for game in await games_of(call) if not (game.over or game.chat.private)]


async def table(call: Call) -> None:
    tx, games = call.tx, await group_games(call)
    if not tx.chat.private:
        raise Refusal("rounds.table_in_dm")
    if not games:
        raise Refusal("rounds.no_group")
    titles = {game.id: (await tx.db.games.world(game)).seed.title for game in games}
    if picked := call.option("game"):
        if picked not in titles:
            raise Refusal("play.stale_button")
        tx.configure(speaks_to=picked)
        call.reply.notice("rounds.speaks_to", title=titles[picked])
        return
    choices = (Choice.of(f"{titles[g.id]} · {g.keeper.name}", "table", game=g.id) for g in games)
    lines = [tx.say("rounds.speaks_to", title=titles[games[0].id])]
    lines += [tx.say("rounds.solo_first")] * tx.playing
    call.reply.ask(join(lines), *choices)


async def whisper(call: Call) -> None:
    if call.input.in_sight:
        raise Refusal("rounds.whisper_in_dm")
    await act(call, privately=True)


async def share(call: Call) -> None:
    """With no clue named, offer the sender's own, by DM."""
    tx, seat = call.tx, call.require_seat()
    world, wanted = await tx.world(), call.option("clue")
    own = own_clues(tx.game, world, seat.character)
    if not own:
        call.reply.notice("rounds.nothing_to_share")
        return
    fits = [
        clue for n, clue in enumerate(own, 1) if wanted == str(n) or phrase(wanted) in phrase(clue)
    ]
    if len(fits) == 1:
        await tx.edit(Share(text=own[fits[0]]))
        tx.to(CHAT).logged.notice(
            "rounds.shared", name=world.characters[seat.character].name, text=fits[0]
        )
        return
    choices = (Choice.of(clue, "share", clue=clue) for clue in [*own][:10])
    text = join([tx.say("rounds.share_which"), bullets(own)])
    call.reply.ask(text, *choices, kind="secret", epoch=tx.epoch)


COMMANDS = (
    Command(
        "whisper", whisper, (Option("text", True),), private=True, for_groups=True, in_order=True
    ),
    Command("share", share, (Option("clue"),), private=True, for_groups=True),
    Command("table", table),
)
