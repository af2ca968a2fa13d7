"""Writes what a transaction has said in the open to the chat's session log."""

from core.messages import Person
from core.store.ledger import DAY
from core.store.logs import LogLine
from core.table.transaction import CHAT, TableTx

MAX_LOG = 2_000_000  # Bytes. Its export must fit in a file that any chat can carry.


async def write(tx: TableTx) -> None:
    """Only for a table that is recording, and has something to record."""
    log = await tx.db.logs.get(tx.settings.log or "")
    assert log
    lines = [await _signed(tx, line, person) for line, person in tx.for_the_log]
    size = log.size + sum(line.size for line in lines)
    if size > MAX_LOG:
        tx.configure(recording=False)
        tx.to(CHAT).notice("logs.full", name=log.name, limit=MAX_LOG // 10**6)
        return
    if tx.now - log.announced_at > DAY:  # For those who have come since, or have forgotten.
        log = log.but(announced_at=tx.now)
        tx.to(CHAT).notice("logs.still_recording", name=log.name)
    await tx.db.logs.add(log.id, lines)
    await tx.db.logs.put(log.used(tx.now).but(size=size, lines=log.lines + len(lines)))


async def _signed(tx: TableTx, line: LogLine, person: Person | None) -> LogLine:
    """At the transaction's end, since their first action may have given them a seat."""
    if person is None:
        return line
    is_onlooker = tx.is_watched_by(person) or (tx.playing and not tx.game.has_place_for(person))
    return line._replace(
        kind="aside" if is_onlooker and line.kind == "talk" else line.kind,
        name=line.name or await _playing_as(tx, person),
        player=person.name,
        person=person.key,
    )


async def _playing_as(tx: TableTx, person: Person) -> str:
    seat = tx.game.seat_of(person) if tx.playing else None
    if seat and (played := (await tx.world()).characters.get(seat.character)):
        return played.name
    own = await tx.db.characters.current(tx.chat, tx.settings.rules, person)
    return (own and own.name) or await tx.db.characters.nickname(tx.chat, person) or person.name
