"""The actions that a table is offered as buttons."""

from collections.abc import Sequence

from core.locales import plain
from core.messages import Button, Markdown, new_id
from core.store import notes
from core.store.records import Choice
from core.table.transaction import Replies, TableTx, readers_of
from core.world.moves import MAX_SUGGESTIONS
from core.world.turn import Action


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


def command_for(scene: Sequence[str]) -> str:
    """For a button in this scene. A whisper is its sender's alone, even in a split party."""
    return "whisper" if len(scene) == 1 else "act"


def offer_again(tx: TableTx, action: Action, text: Markdown) -> None:
    """Say that an action changed nothing, with a button that keeps the player's words."""
    if action.person:
        again = tx.choice("play.try_again", command_for(action.scene), text=action.text)
        to = tx.to(readers_of(tx.game, action.scene))
        to.ask(text, again, kind="error", owner=action.person.key, epoch=tx.epoch)
