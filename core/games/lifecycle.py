"""Which game is a table's own, who keeps it, and what outlasts it."""

from core.games.leaving_fights import clear_the_table
from core.games.write_back import write_back
from core.messages import Person, new_id
from core.rules import Initiative
from core.store.records import Game
from core.table import tracker
from core.table.transaction import TableTx
from core.world.state import World


async def begin(tx: TableTx, world: World, keeper: Person) -> None:
    id, content = new_id(), await tx.db.games.lock_content(world.seed, world.pack)
    head, size = await tx.db.games.append(id, None, world, None)
    size += len(world.seed.model_dump_json())
    game = Game(id=id, chat=tx.chat, content=content, head=head, last_turn=head, keeper=keeper)
    await switch_to(tx, game.but(left_in=world.lang, size=size))
    await tx.db.games.add_member(id, keeper)
    tx.edited = True


async def switch_to(tx: TableTx, game: Game) -> None:
    """The game before it is stored as it stands. The table takes this one's language and rules."""
    assert tx.turn is None, "A turn belongs to its game"
    if tx.last_game:
        tx.last_game = tx.last_game.but(left_in=tx.lang)
    await clear_the_table(tx)
    await tx.save()
    tx.last_game = game
    tx.configure(game=game.id, lang=game.left_in or tx.lang, initiative=Initiative())
    tx.configure(rules=(await tx.world()).pack.id)


async def close(tx: TableTx) -> None:
    """Players' own characters outlast the game, with what it did to them."""
    await write_back(tx)
    tx.update(over=True, suggestions=())


async def delete(tx: TableTx) -> None:
    if tx.playing:
        tracker.close(tx)
    await tx.save()
    game, tx.last_game = tx.game, None
    tx.configure(game=None)
    await tx.db.offers.remove_all(tx.chat)
    await tx.db.erase.game(game)


def with_keeper(game: Game, person: Person) -> Game:
    """A new keeper has seen nothing yet, so the game goes back to running itself, if it can."""
    past = (*dict.fromkeys((*game.past_keepers, game.keeper.key)),)
    mode = "manual" if game.blank else "auto"
    return game.but(keeper=person, past_keepers=past, keeper_looked=False, mode=mode)


def with_roles(game: Game, keeper: Person, latest: Game | None) -> Game:
    """An earlier game, for a table whose keeper and seats have changed since it was played."""
    if not game.is_kept_by(keeper):
        game = with_keeper(game, keeper)
    gone = {key: seat for key, seat in latest.seats.items() if not seat.present} if latest else {}
    seats = {
        key: seat.but(present=False, removed=seat.removed or gone[key].removed)
        for key, seat in game.seats.items()
        if key in gone
    }
    return game.but(seats=game.seats | seats)
