"""Private play: whispers, sharing a clue, and which table a DM speaks to."""

from core.commands.declaration import Call, Command, Option
from core.commands.playing import act
from core.commands.seating import require_seat
from core.locales import Refusal
from core.messages import bullets, join
from core.messages.words import phrase
from core.store.records import Choice, Game
from core.table.transaction import CHAT
from core.world.effects import Share
from core.world.views import view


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
    titles = [(await tx.db.games.world(game)).seed.title for game in games]
    if picked := call.option("game"):
        if picked not in (game.id for game in games):
            raise Refusal("play.stale_button")
        tx.configure(speaks_to=picked)
        call.reply.notice(
            "rounds.speaks_to", title=titles[[game.id for game in games].index(picked)]
        )
        return
    choices = (
        Choice.of(f"{title} · {game.keeper.name}", "table", game=game.id)
        for title, game in zip(titles, games, strict=True)
    )
    lines = [tx.say("rounds.speaks_to", title=titles[0])]
    lines += [tx.say("rounds.solo_first")] * tx.playing
    call.reply.ask(join(lines), *choices)


async def whisper(call: Call) -> None:
    if call.input.in_sight:
        raise Refusal("rounds.whisper_in_dm")
    await act(call, privately=True)


async def share(call: Call) -> None:
    """With no clue named, offer the sender's own, by DM."""
    tx, seat = call.tx, require_seat(call)
    world, wanted = await tx.world(), call.option("clue")
    public = view(world, "table").clues
    own = [clue for clue in view(world, (seat.character,)).clues if clue not in public]
    if not own:
        call.reply.notice("rounds.nothing_to_share")
        return
    fits = [
        clue for n, clue in enumerate(own, 1) if wanted == str(n) or phrase(wanted) in phrase(clue)
    ]
    if len(fits) == 1:
        await tx.edit(Share(text=fits[0]))
        tx.to(CHAT).notice(
            "rounds.shared", name=world.characters[seat.character].name, text=fits[0]
        )
        return
    choices = (Choice.of(clue, "share", clue=clue) for clue in own[:10])
    text = join([tx.say("rounds.share_which"), bullets(own)])
    call.reply.ask(text, *choices, kind="secret", epoch=tx.epoch)


COMMANDS = (
    Command(
        "whisper", whisper, (Option("text", True),), private=True, for_groups=True, in_order=True
    ),
    Command("share", share, (Option("clue"),), private=True, for_groups=True),
    Command("table", table),
)
