"""The actions that a table is offered as buttons."""

from collections.abc import Sequence

from core.locales import plain
from core.messages import Button, new_id
from core.store import notes
from core.store.records import Choice
from core.table.transaction import Replies, TableTx
from core.world.moves import MAX_SUGGESTIONS


def suggest(tx: TableTx, labels: Sequence[str]) -> None:
    """They are noted too, so that a rewind brings them back."""
    shown = tuple(labels[:MAX_SUGGESTIONS]) or (plain(tx.lang, "play.look"),)
    tx.update(suggestions=shown, suggested=new_id(), told_at=tx.now)
    tx.note(notes.BUTTONS, "\n".join(shown))


def suggested(tx: TableTx, to: Replies) -> tuple[Button, ...]:
    """They are for the table's scene, so a DM gets none."""
    labels = () if to.people else tx.game.suggestions
    choices = (Choice.of(each, "act", text=each) for each in labels)
    buttons = to.offer(*choices, epoch=tx.epoch, suggested=tx.game.suggested)
    return tuple(each.but(moment=tx.game.suggested) for each in buttons)
