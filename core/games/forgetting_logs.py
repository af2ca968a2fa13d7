"""Erases one person's part in a chat's session logs."""

from collections.abc import Collection

from core.games.redaction import Redactor
from core.messages import Person, escape
from core.store.logs import TYPED, LogLine
from core.table.transaction import TableTx


async def erase_from_logs(tx: TableTx, person: Person, played_as: Collection[str]) -> None:
    """Their own lines go, and their names go from the rest. `played_as` are those in games."""
    logs = await tx.db.logs.of_chat(tx.chat)
    rows = [row for log in logs for row in await tx.db.logs.rows(log.id)]
    theirs, others = {person.name, *played_as}, set[str]()
    if own := await tx.db.characters.current(tx.chat, tx.settings.rules, person):
        theirs.add(own.name)
    for _, _, line in rows:
        names = theirs if line.person == person.key else others
        names.add(line.player)
        (others if line.kind == "speech" else names).add(line.name)
    redactor = Redactor(_as_written(theirs), _as_written(others), (), seed={})

    def left_of(line: LogLine) -> str:
        if line.person == person.key:
            return ""
        is_anothers = line.kind in TYPED or line.person
        return (redactor.unnamed if is_anothers else redactor.without)(line.text)

    left = ((row, left_of(row.line)) for row in rows)
    await tx.db.logs.rewrite([(row, text) for row, text in left if text != row.line.text])


def _as_written(names: set[str]) -> set[str]:
    """People's lines have a name as it is typed, and the bot's have it escaped."""
    return {form for name in names if name for form in (name, escape(name))}
