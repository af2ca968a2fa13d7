"""Limits what a chat or a person stores, and deletes what has long gone unused."""

from datetime import UTC, datetime

from core.games import lifecycle
from core.locales import Refusal
from core.logs import keeping
from core.messages import Chat, Person
from core.store import Transaction
from core.store.erasing import NOBODY
from core.store.ledger import DAY
from core.store.records import Game
from core.table.tables import Tables
from core.table.transaction import CHAT, TableTx

SWEEP_EVERY = 3600  # Seconds.
WARNING_DAYS = 30
INPUT_IDS_KEPT = 2000  # In each chat. A platform repeats only its latest.
BUTTON_MESSAGES_KEPT = 500

_LATE = 2 * DAY


async def require_room(tx: TableTx, person: Person, most: int, adding: int = 0) -> None:
    """Before something new is stored. `most` is in bytes, for the chat and for the person."""
    if await _full(tx.db, tx.chat, person, most - adding):
        for game in await tx.db.holdings.unreachable_of(tx.chat, person):
            await tx.db.erase.game(game)
        if whose := await _full(tx.db, tx.chat, person, most - adding):
            raise Refusal(f"access.{whose}_full", limit=most // 10**6)


async def _full(db: Transaction, chat: Chat, person: Person, room: int) -> str | None:
    if await db.holdings.of_person(person) > room:
        return "person"
    return "chat" if await db.holdings.of_chat(chat) > room else None


async def keep(tx: TableTx) -> None:
    """Someone has used a chat that was warned, so its games stay."""
    if not tx.settings.expires_at:
        return
    tx.configure(expires_at=None)
    if tx.last_game:
        tx.update()
    elif games := await tx.db.holdings.games_in(tx.chat):
        for game in games:
            await tx.db.games.save_game(game.but(touched_at=tx.now))
    else:
        return
    tx.to(CHAT).notice("saves.kept")


async def sweep(tables: Tables, platform: str, idle_days: int) -> None:
    """A transaction for each deletion, since every table waits on them."""
    now, store = tables.clock(), tables.store
    async with store.transaction() as db:
        await db.holdings.trim_inputs(platform, INPUT_IDS_KEPT)
        await db.holdings.trim_offers(platform, BUTTON_MESSAGES_KEPT)
        await db.ledger.forget_before(int(now // DAY) - WARNING_DAYS)
        left = await db.holdings.unreachable_since(platform, now - WARNING_DAYS * DAY)
        idle = await db.holdings.idle_since(platform, now - idle_days * DAY) if idle_days else []
    for game in left:
        async with store.transaction() as db:
            await db.erase.game(game)
    for chat in idle:
        async with tables.open(chat, background=True) as tx:
            await _expire(tx, now - idle_days * DAY)
    if idle_days:
        await keeping.sweep(tables, platform, idle_days, WARNING_DAYS)


async def _expire(tx: TableTx, idle_since: float) -> None:
    games, due = await tx.db.holdings.games_in(tx.chat), tx.settings.expires_at
    if not games or any(game.touched_at >= idle_since for game in games):
        return
    known = {game.keeper.key: game.keeper for game in games if game.keeper.id != NOBODY}
    keepers = [] if tx.chat.private else [*known.values()]
    # A day that is long past may have come while the bot was down, and nobody could answer.
    if due is None or tx.now > due + _LATE:
        await _warn(tx, games, keepers)
    elif all([await tx.db.outbox.file_sizes(to) for to in (tx.chat, *(k.dm for k in keepers))]):
        tx.configure(expires_at=tx.now + WARNING_DAYS * DAY)  # Nobody has had the warning yet.
    elif tx.now >= due:
        await _delete(tx, games)


async def _warn(tx: TableTx, games: list[Game], keepers: list[Person]) -> None:
    tx.configure(expires_at=(due := tx.now + WARNING_DAYS * DAY))
    titles = ", ".join(sorted({(await tx.db.games.world(game)).seed.title for game in games}))
    day = datetime.fromtimestamp(due, UTC).date()
    tx.to(CHAT).notice("saves.expiring", titles=titles, day=day)
    for keeper in keepers:
        tx.to(keeper).notice("saves.expiring_elsewhere", titles=titles, day=day)


async def _delete(tx: TableTx, games: list[Game]) -> None:
    if tx.playing:
        await lifecycle.close(tx)
    if tx.last_game:
        await lifecycle.delete(tx)
    for game in games:
        await tx.db.erase.game(game)
    tx.turn = None
    await tx.db.inbox.finish(tx.chat, [a.input_id for a in await tx.db.inbox.actions(tx.chat)])
    tx.configure(expires_at=None)
