"""Makes one message of several, for the platforms on which each one buzzes a phone.

Outputs that share a `bundle`, and follow each other in a chat, are joined. Those of one transaction
are stored as one. Dice that come later are added to the message that is already there.
"""

from collections.abc import Callable, Sequence

from cachetools import LRUCache, TTLCache

from core.messages import Chat, Output
from core.store.records import OutboxItem

_GROWING_KINDS = ("notice", "roll")
_GROWS_FOR = 60  # Seconds. An edit notifies nobody, so its readers must still be looking.
_GROWS_TO = 1800  # UTF-16 units, so that it stays one message on any platform.


class Bundles:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.platforms: set[str] = set()  # Those that want them.
        # Each chat's last message, while it can grow. After a restart, a new one is begun.
        self._open: TTLCache[Chat, Output] = TTLCache(10_000, _GROWS_FOR, clock)
        self._fights: LRUCache[Chat, object] = LRUCache(10_000)  # Those whose trackers are up.

    def packed(self, items: Sequence[OutboxItem]) -> list[OutboxItem]:
        """One transaction's messages, as they are to be stored."""
        packed: list[OutboxItem] = []
        last: dict[Chat, int] = {}
        for item in items:
            chat = item.output.to
            at = last.get(chat) if chat.platform in self.platforms else None
            if at is not None and (both := _joined(packed[at].output, item.output)):
                packed[at] = packed[at].but(output=both)
            else:
                if item.output.kind != "tracker":  # It can wait until after the bundle.
                    last[chat] = len(packed)
                packed.append(item)
        return packed

    def grown(self, output: Output) -> Output:
        """What to send for `output`: itself, or the chat's last message with this added."""
        last = self._open.get(output.to)
        both = _joined(last, output) if last else None
        return both if both and _units(both.preface + both.text) <= _GROWS_TO else output

    def sent(self, output: Output) -> None:
        if output.bundle and output.kind in _GROWING_KINDS and output.to.platform in self.platforms:
            self._open[output.to] = output
        elif not self._is_an_edit(output):
            self.close(output.to)
        if output.kind == "tracker":
            self._fights[output.to] = output.data.get("fight")

    def close(self, chat: Chat) -> None:
        """Something else now stands below the chat's last message."""
        self._open.pop(chat, None)

    def _is_an_edit(self, output: Output) -> bool:
        """Of a message further up. A chat's first tracker since a restart is taken to be new."""
        if output.kind == "tracker" and not output.data.get("anew"):
            return self._fights.get(output.to) == output.data.get("fight")
        return output.kind == "status"


def _joined(first: Output, second: Output) -> Output | None:
    if not first.bundle or first.bundle != second.bundle or first.when is not None:
        return None
    if second.preface or any(each.file or each.card for each in (first, second)):
        return None
    if second.kind == "roll" and first.buttons and second.buttons:
        return None  # Nobody could tell whose Luck a button spends.
    buttons = (*second.buttons, *first.buttons)  # Those that answer its last words come first.
    both = first.but(buttons=buttons, when=second.when, reply_to=second.reply_to)
    if first.kind not in _GROWING_KINDS:
        return both.but(postscript="\n\n".join(filter(None, [first.postscript, second.text])))
    if (first.kind, second.kind) == ("notice", "roll"):
        return both.but(kind="roll", preface=first.text, text=second.text, parts=second.parts)
    return both.but(text=f"{first.text}\n{second.text}", parts=())


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2
