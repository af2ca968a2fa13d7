"""Lets only a chat's latest fight tracker wait in the outbox, so a slow chat skips the rest."""

from collections.abc import Container, Sequence

from core.store import Transaction
from core.store.records import OutboxItem


async def supersede(
    db: Transaction, items: Sequence[OutboxItem], on_their_way: Container[str]
) -> list[OutboxItem]:
    """What to store of one transaction's messages. The trackers that they outdate are withdrawn."""
    trackers = [each.output for each in items if each.output.kind == "tracker"]
    latest = {each.to: each for each in trackers}
    for chat in latest:
        for queued in await db.outbox.waiting_of_kind(chat, "tracker"):
            if queued.item.output.id not in on_their_way:
                trackers.append(queued.item.output)
                await db.outbox.remove(queued)
    asked_for = {each.to for each in trackers if each.data.get("anew")}

    kept = []
    for item in items:
        output = item.output
        if output.kind != "tracker":
            kept.append(item)
        elif output is latest[output.to]:
            data = output.data | {"anew": output.to in asked_for}
            buttons = () if data.get("over") else output.buttons
            kept.append(item.but(output=output.but(data=data, buttons=buttons, bundle=None)))
    return kept
