"""Answers to actions that do not become part of the story."""

from collections.abc import Sequence

from core.games.suggestions import suggested
from core.messages import Markdown, bullets, join
from core.table.transaction import TableTx, readers_of
from core.world import moves
from core.world.state import World
from core.world.turn import Action, Attempt


def command_for(scene: Sequence[str]) -> str:
    """For a button in this scene. A whisper is its sender's alone, even in a split party."""
    return "whisper" if len(scene) == 1 else "act"


def offer_again(tx: TableTx, action: Action, text: Markdown) -> None:
    """Say that an action changed nothing, with a button that keeps the player's words."""
    if action.person:
        again = tx.choice("play.try_again", command_for(action.scene), text=action.text)
        to = tx.to(readers_of(tx.game, action.scene))
        to.ask(text, again, kind="error", owner=action.person.key, epoch=tx.epoch)


def decline(tx: TableTx, attempt: Attempt, world: World, rules_only: bool, last: bool) -> None:
    """Answer an action that is unclear, impossible or out of the fiction.

    If that is the `last` word this round, suggest others.
    """
    name = attempt.action.name
    if rules_only and world.seed.moves:
        labels = [move.label for move in (moves.options(world) | moves.pastimes(world)).values()]
        text = tx.say("play.no_match", name=name, options=bullets(labels))
    else:
        reason = " ".join(attempt.branches["success"].beat)
        text = join([tx.say(f"play.{attempt.kind}", name=name), reason])
    to = tx.to(readers_of(tx.game, world.scene))
    to.post("notice", text, buttons=suggested(tx, to) if last else ())
