"""Bounds what waits for a chat that cannot take it. The oldest goes first, and the chat is told."""

from core.locales import say
from core.messages import Chat, Output
from core.store import Transaction
from core.store.records import OutboxItem

MAX_MESSAGES = 200  # Messages that may wait for a chat. Past that the oldest go, and it is told.
MAX_FILES = 10  # Files that may wait for a chat. Past that, only the newest is kept.
MAX_FILE_BYTES = 25_000_000  # Bytes of files that may wait, beside the newest.

# Messages that are then kept: well under the limit, so that the notice is rare.
_KEPT_MESSAGES = 150


async def trim(db: Transaction, chat: Chat, lang: str) -> None:
    sizes = await db.outbox.file_sizes(chat)
    texts = [seq for seq, size in sizes.items() if not size]
    files = [seq for seq, size in sizes.items() if size]
    dropped = texts[:-_KEPT_MESSAGES] if len(texts) > MAX_MESSAGES else []
    if len(files) > MAX_FILES or sum(sizes[seq] for seq in files[:-1]) > MAX_FILE_BYTES:
        dropped += files[:-1]
    if dropped:
        await db.outbox.drop(dropped)
        text = say(lang, "delivery.dropped", count=len(dropped))
        await db.outbox.add(
            [OutboxItem(output=Output(to=chat, kind="notice", text=text, lang=lang))]
        )
